"""Dequantising one large weight, against ggml and against the Python packages that own encodings.

Usage: scaled.py [KERNEL]. Prints Markdown tables. Every contender has one thread, and the values of
each are checked in tests/conformance/full/scaled.
"""

import ctypes
import itertools
import sys
import time
from collections.abc import Callable, Iterator
from ctypes import byref, c_size_t, c_uint32, c_uint64, c_void_p
from functools import partial
from typing import Any

import dtypemap as dm
import gguf
import mlx.core as mx
import numpy as np
import torch
from conformance.core.casting import LIBRARY, Layout, type_and_layout
from conformance.full.scaled import owners

SIZE = owners.Size(4096, 4096)
GROUP = 128
GGML_TARGETS = {
    **dict.fromkeys(("Q4_0", "Q4_1", "Q5_0", "Q5_1", "Q8_0", "Q4_K", "Q5_K"), 1),
    **dict.fromkeys(("Q6_K", "MXFP4", "NVFP4"), 2),
}

Work = Callable[[], object]


class Tensor(ctypes.Structure):
    _fields_ = (("data", c_void_p), ("size", c_size_t), ("_", c_uint32 * 2))


class Weight(ctypes.Structure):
    _fields_ = (
        ("encoding", c_uint64 * 4),
        ("shape", c_uint64 * 3),
        ("tensors", Tensor * 8),
        ("_", c_uint64 * 8),
    )


class Dequantization(ctypes.Structure):
    _fields_ = (("to", c_uint32), ("kernel", c_uint32), ("layout", Layout), ("_", c_uint64 * 21))


def best_times(seconds: float, *contenders: Work) -> list[float]:
    """In milliseconds, from turns taken in rotation. Each has two in a row, to warm the caches."""
    best = [float("inf")] * len(contenders)
    end = time.perf_counter() + seconds
    for turn in itertools.count():
        if turn > 1 and time.perf_counter() > end:
            break
        for index, work in enumerate(contenders):
            for _ in range(2):
                start = time.perf_counter()
                work()
                best[index] = min(best[index], 1e3 * (time.perf_counter() - start))
    return best


def into_buffer(name: str, blocks: Any, values: Any, kernel: int) -> Work:
    weight = Weight(shape=(1, *values.shape), tensors=(Tensor(blocks.ctypes.data, blocks.size),))
    how = Dequantization(type_and_layout("float32")[0], kernel)
    LIBRARY.dtm_encoding_parse(name.encode(), c_size_t(len(name)), weight.encoding, None)
    out = c_void_p(values.ctypes.data), c_size_t(values.nbytes)
    work = partial(LIBRARY.dtm_dequantize, byref(weight), byref(how), *out, None, None)
    if work():
        sys.exit(f"dequantising {name} failed")
    return work


def against_ggml(kernel: int) -> None:
    print("| To float32 | dtypemap | ggml | Ratio | Target | In cache |\n|---|--:|--:|--:|--:|--:|")
    for name, target in GGML_TARGETS.items():
        few = owners.ggml(owners.Size(32, SIZE.columns), name).parts()[0]
        theirs = owners.ggml_function("dequantize", gguf.GGMLQuantizationType[name])
        times = []
        for blocks in (np.tile(few, (SIZE.rows // len(few), 1)), few):
            values = torch.ones(len(blocks), SIZE.columns).numpy()
            ours = into_buffer(f"ggml:{name}", blocks, values, kernel)
            times.append(best_times(0.5, ours, partial(theirs, blocks, values, values.size)))
        (large, large_peer), (small, small_peer) = times
        print(
            f"| {name} | {large:.1f} ms | {large_peer:.1f} ms | {large_peer / large:.2f}x "
            f"| {target}x | {small_peer / small:.2f}x |"
        )


def python_peers() -> Iterator[tuple[str, list[Any], str, Work, int]]:
    """An encoding, its tensors, its peer's name and call, and the target."""
    from auto_round_extension.torch.qlinear_torch import QuantLinear
    from compressed_tensors.compressors.pack_quantized.helpers import unpack_from_int32
    from compressed_tensors.quantization import QuantizationArgs, dequantize
    from transformers.integrations.finegrained_fp8 import Fp8Dequantize

    owners.import_awq()
    from awq.utils.packing_utils import dequantize_gemm

    parts = owners.transformers_fp8(SIZE, (128, 128)).parts()
    work: Work = partial(Fp8Dequantize(None)._dequantize_one, *parts, torch.bfloat16)
    yield "hf/fp8-block", parts, "transformers", work, 20

    awq = owners.awq(SIZE, GROUP).parts()
    yield f"awq/gemm@{GROUP}", awq, "AutoAWQ", partial(dequantize_gemm, *awq, 4, GROUP), 10

    layer = QuantLinear(4, GROUP, SIZE.columns, SIZE.rows, False)
    parts = [layer.qweight, None, layer.qzeros, layer.scales]
    for part, values in zip(parts, dm.repack(f"awq/gemm@{GROUP}", awq, "gptq/v2"), strict=True):
        if part is not None:
            part.view(-1).copy_(values)
    one_input = torch.ones(1, SIZE.columns, dtype=torch.float16)  # it only decodes to multiply
    yield f"gptq/v2@{GROUP}", parts, "auto-round", partial(layer, one_input), 10

    codes, _, scales = dm.repack(f"awq/gemm@{GROUP}", awq, "ct/int4")
    codes, scales = codes.view(SIZE.rows, -1), scales.view(SIZE.rows, -1).bfloat16()
    groups = QuantizationArgs(num_bits=4, strategy="group", group_size=GROUP)
    shape = torch.Size((SIZE.rows, SIZE.columns))

    def decompress() -> object:
        return dequantize(unpack_from_int32(codes, 4, shape), scales, args=groups)

    yield f"ct/int4@{GROUP}", [codes, None, scales], "compressed-tensors", decompress, 10

    parts = owners.mlx(SIZE, "affine", 4, 64).parts()
    arrays = [mx.array(part.numpy()) for part in parts]
    yield "mlx/affine4@64", parts, "MLX", lambda: mx.eval(mx.dequantize(*arrays, 64, 4)), 10


def against_python() -> None:
    print("| From Python | To | dtypemap | Peer | Ratio | Target |\n|---|---|--:|--:|--:|--:|")
    for name, parts, peer, theirs, target in python_peers():
        to = torch.float16 if parts[-1].dtype == torch.float16 else torch.bfloat16
        ours, its = best_times(1.5, partial(dm.dequantize, name, parts, to), theirs)
        print(
            f"| `{name}` | {str(to).removeprefix('torch.')} | {ours:.1f} ms "
            f"| {peer}, {its:.0f} ms | {its / ours:.1f}x | {target}x |"
        )


def main() -> None:
    kernels = [LIBRARY.dtm_kernel_name(number).decode() for number in range(6)]
    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    against_ggml(kernels.index(sys.argv[1]) if sys.argv[1:] else 0)
    if not sys.argv[1:]:
        print()
        against_python()


if __name__ == "__main__":
    main()
