"""`convert`, `diff` and `inspect` against cp, cmp, cat and Python: whole processes, cached files.

Usage: files.py PROGRAM [casts|scaled|diff|values|inspect|memory]...
"""

import json
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

import ml_dtypes
import numpy as np
import onnx
from huggingface_hub import hf_hub_download
from safetensors.numpy import save_file

ROUNDS = 5
TYPES = ["bfloat16", "float8_e4m3fn"]

TORCH_CAST = """
import sys, torch
from safetensors.torch import load_file, save_file
dtype = getattr(torch, sys.argv[3])
save_file({name: w.to(dtype) for name, w in load_file(sys.argv[1]).items()}, sys.argv[2])
"""

PYTHON_LIST = """
import sys
from safetensors import safe_open
with safe_open(sys.argv[1], "numpy") as file:
    for name in file.keys():
        part = file.get_slice(name)
        print(name, part.get_dtype(), part.get_shape())
"""

PYTHON_CHECK = "import sys, onnx; onnx.checker.check_model(sys.argv[1], full_check=True)"

Command = list[str | Path]


def seconds(command: Command) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def peak_mib(command: Command) -> float:
    """By GNU time: a child of this process would be charged with this process's memory."""
    timed = subprocess.run(
        ["time", "-f", "%M", *command],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        check=True,
    )
    return int(timed.stderr.split()[-1]) / 1024


def remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    path.unlink(missing_ok=True)


def race(commands: list[Command], output: Path, rounds: int) -> list[float]:
    """The best time of each. They take turns, and none has to wait for another's writes."""
    times = []
    for command in commands * rounds:
        remove(output)
        times.append(seconds(command))
    remove(output)
    return [min(times[i :: len(commands)]) for i in range(len(commands))]


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def bench_casts(program: str, folder: Path) -> None:
    source, ours, theirs = (folder / f"{name}.safetensors" for name in ["in", "ours", "theirs"])
    random = np.random.default_rng(0)
    save_file({f"w{i}": random.standard_normal((2048, 2048), "f4") / 50 for i in range(64)}, source)
    os.sync()
    for name in TYPES:
        convert: Command = [program, "convert", source, ours, "--cast", f"float32={name}"]
        torch: Command = [sys.executable, "-c", TORCH_CAST, source, theirs, name]
        memory, torch_memory = peak_mib(convert), peak_mib(torch)
        seconds([program, "diff", ours, theirs])  # fails unless they have the same bits
        theirs.unlink()
        copy: Command = ["cp", "--reflink=never", source, ours]
        our_time, copy_time = race([convert, copy], ours, ROUNDS)
        (torch_time,) = race([torch], theirs, 3)
        job, took = f"1 GiB of float32 to {name}", f"{our_time:.2f} s"
        row(job, took, f"{our_time / copy_time:.2f}x the time of `cp`", "at most 1.2x")
        row(job, took, f"{torch_time / our_time:.1f}x as fast as torch with safetensors", "5x")
        row(job, f"{memory:.0f} MiB", f"torch takes {torch_memory:.0f} MiB", "at most 64 MiB")


def random_scales(*shape: int) -> np.ndarray:
    return np.random.default_rng(0).random(shape, "f4") / 100 + 0.001


def random_words(*shape: int, mask: int = 0xFFFFFFFF) -> np.ndarray:
    return np.random.default_rng(0).integers(2**32, size=shape, dtype="u4") & np.uint32(mask)


def scaled_weight(encoding: str, rows: int, columns: int) -> dict[str, np.ndarray]:
    """Random codes, none of them NaN, by the endings of their tensors' names."""
    groups = columns // 128
    if encoding == "hf/fp8-block":
        codes = random_words(rows, columns // 4, mask=0xFEFEFEFE).view(ml_dtypes.float8_e4m3fn)
        return {".weight": codes, ".weight_scale_inv": random_scales(rows // 128, groups)}
    if encoding == "gptoss/mxfp4":
        shape = (rows // 1024, 1024, columns // 32)
        powers = (random_scales(*shape) * 500 + 118).astype("u1")
        return {"_blocks": random_words(*shape, 4).view("u1"), "_scales": powers}
    packed = (columns, rows // 8) if encoding == "awq/gemm" else (columns // 8, rows)
    return {
        ".qweight": random_words(*packed).view("i4"),
        ".qzeros": random_words(groups, rows // 8, mask=0x77777777).view("i4"),
        ".scales": random_scales(groups, rows).astype("f2"),
    }


def save_q4_k(path: Path, count: int, rows: int, columns: int) -> None:
    blocks = random_words(rows * columns // 256, 36).view("f2")
    blocks[:, :2] = random_scales(len(blocks), 2)
    header = struct.pack("<4sIQQ", b"GGUF", 3, count, 0)
    for i in range(count):
        header += struct.pack("<Q2sIQQIQ", 2, b"%02d" % i, 2, columns, rows, 12, i * blocks.nbytes)
    path.write_bytes(header + bytes(-len(header) % 32) + blocks.tobytes() * count)


INTEGERS = {"bits": 4, "group_size": 128}
# A job's name: its encoding, its quantization_config, and its model_type.
SCALED: dict[str, tuple[str, dict[str, object], str]] = {
    "block FP8": ("hf/fp8-block", {"quant_method": "fp8", "weight_block_size": [128, 128]}, ""),
    "MXFP4": ("gptoss/mxfp4", {"quant_method": "mxfp4"}, ""),
    "MXFP4, transposed": ("gptoss/mxfp4", {"quant_method": "mxfp4"}, "gpt_oss"),
    "GPTQ": ("gptq/v1", {"quant_method": "gptq", **INTEGERS}, ""),
    "AWQ": ("awq/gemm", {"quant_method": "awq", **INTEGERS}, ""),
    "Q4_K": ("gguf/q4_k", {}, ""),
}


def save_scaled(folder: Path, job: str, count: int, rows: int, columns: int) -> None:
    encoding, quantization, model_type = SCALED[job]
    folder.mkdir()
    if not quantization:
        save_q4_k(folder / "model.gguf", count, rows, columns)
        return
    parts = scaled_weight(encoding, rows, columns)
    tensors = {f"l{i}{ending}": part for i in range(count) for ending, part in parts.items()}
    save_file(tensors, folder / "model.safetensors")
    config = {"model_type": model_type, "quantization_config": quantization}
    (folder / "config.json").write_text(json.dumps(config))


def bench_scaled(program: str, folder: Path) -> None:
    source, copy = folder / "in", folder / "copy"
    for job, (count, *shape) in product(SCALED, [(32, 4096, 4096), (1, 16384, 32768)]):
        save_scaled(source, job, count, *shape)
        out = folder / ("out" if SCALED[job][1] else "out.safetensors")
        convert: Command = [program, "convert", source, out, "--dequantize", "bfloat16"]
        memory = peak_mib(convert)
        if not copy.exists():
            shutil.copyfile(out / "model.safetensors", copy)
        remove(out)
        os.sync()
        ours, cp = race([convert, ["cp", "--reflink=never", copy, out]], out, 3)
        name = f"{job}, {count} of {shape} to 1 GiB of bfloat16"
        against = f"{ours / cp:.2f}x the time of `cp`"
        row(name, f"{ours:.2f} s, {memory:.0f} MiB", against, "at most 1.2x, 64 MiB")
        remove(source)


def bench_diff(program: str, folder: Path) -> None:
    a, b = folder / "a.safetensors", folder / "b.safetensors"
    for count, size in [(64, "8 MiB"), (8192, "64 KiB"), (65536, "8 KiB")]:
        data = np.ones(2**27 // count, "f4")
        save_file({f"w{i}": data for i in range(count)}, a)
        shutil.copyfile(a, b)
        ours, cmp = race([[program, "diff", a, b], ["cmp", a, b]], folder / "none", 3)
        job = f"`diff`, 512 MiB of equal tensors of {size}"
        row(job, f"{ours:.2f} s", f"{ours / cmp:.2f}x the time of `cmp`", "at most 1.2x")


def bench_values(program: str, folder: Path) -> None:
    path = folder / "values.safetensors"
    weights = np.random.default_rng(0).standard_normal(2**21) / 50
    tensors = {
        "float32": weights.astype("f4"),
        "bfloat16": weights.astype(ml_dtypes.bfloat16),
        "float8_e4m3fn": (weights * 5000).clip(-448, 448).astype(ml_dtypes.float8_e4m3fn),
        "int64": (weights * 5000).astype("i8"),
        "float32 that fits bfloat16": weights.astype(ml_dtypes.bfloat16).astype("f4"),
        "float64 that fits float32": weights.astype("f4").astype("f8"),
        "float32, half of it -inf": np.where(weights < 0, -np.inf, weights).astype("f4"),
    }
    for name, data in tensors.items():
        save_file({f"w{i}": data for i in range(2**29 // data.nbytes)}, path)
        commands: list[Command] = [[program, "inspect", path, "--values"], ["cat", path]]
        ours, cat = race(commands, folder / "none", ROUNDS)
        job = f"`inspect --values`, 512 MiB of {name}"
        row(job, f"{ours * 1e3:.0f} ms", f"{ours / cat:.2f}x the time of `cat`", "at most 1.5x")


def save_experts(path: Path, count: int, prefix: str = "model.layers.") -> float:
    """Returns the mean length of a name."""
    names = [f"{prefix}{i // 1000}.mlp.experts.{i % 1000}.weight" for i in range(count)]
    save_file(dict.fromkeys(names, np.zeros((2, 2), "f4")), path)
    return sum(map(len, names)) / count


def bench_inspect(program: str, folder: Path) -> None:
    path = folder / "experts.safetensors"
    for count, rounds, target in [(1_000, 20, "10x"), (100_000, ROUNDS, "3x")]:
        save_experts(path, count)
        commands: list[Command] = [
            [program, "inspect", path],
            [program, "inspect", path, "--json"],
            [sys.executable, "-c", PYTHON_LIST, path],
        ]
        *ours, python = race(commands, folder / "none", rounds)
        for verb, took in zip(["inspect", "inspect --json"], ours, strict=True):
            against = f"{python / took:.1f}x as fast as Python with safetensors"
            row(f"`{verb}`, {count:,} tensors", f"{took * 1e3:.1f} ms", against, target)


def bench_memory(program: str, folder: Path) -> None:
    one, many = folder / "one.safetensors", folder / "many.safetensors"
    save_experts(one, 1)
    for count in [100_000, 1_000_000]:
        name_length = save_experts(many, count, prefix="")  # or the header would pass its limit
        for verb in ["inspect", "inspect --json"]:
            least, peak = (peak_mib([program, *verb.split(), path]) for path in [one, many])
            each = (peak - least) * 2**20 / count - name_length
            against = f"{each:.0f} bytes a tensor beyond its name"
            row(f"`{verb}`, {count:,} tensors", f"{peak:.0f} MiB", against, "at most 250")


def save_chain(path: Path, count: int) -> None:
    """A graph of Add nodes, each with a name and a declared output, as exporters write them."""
    value = onnx.helper.make_tensor_value_info
    first, last = (
        value(f"/layer.{i}/Add_output_0", onnx.TensorProto.FLOAT, [1]) for i in (0, count)
    )
    model = onnx.helper.make_model(onnx.helper.make_graph([], "chain", [first], [last]))
    for i in range(count):
        before, after = (f"/layer.{n}/Add_output_0" for n in (i, i + 1))
        model.graph.node.add(
            name=f"/layer.{i}/Add", op_type="Add", input=[before, first.name], output=[after]
        )
        model.graph.value_info.add(name=after, type=first.type)
    onnx.save(model, path)


def bench_graphs(program: str, folder: Path) -> None:
    for name in ["model", "model_quantized"]:
        model = hf_hub_download("Xenova/all-MiniLM-L6-v2", f"onnx/{name}.onnx")
        commands: list[Command] = [
            [program, "inspect", model, "--to", "onnxruntime"],
            [sys.executable, "-c", PYTHON_CHECK, model],
        ]
        ours, python = race(commands, folder / "none", ROUNDS)
        against = f"{python / ours:.0f}x as fast as Python with onnx's full checker"
        row(f"`inspect`, MiniLM's `{name}.onnx`", f"{ours * 1e3:.1f} ms", against, "10x")
    for count in [10_000, 100_000, 1_000_000]:
        save_chain(folder / "chain.onnx", count)
        inspect: Command = [program, "inspect", folder / "chain.onnx"]
        (ours,) = race([inspect], folder / "none", 3)
        each = (
            f"{ours / count * 1e6:.2f} µs and {peak_mib(inspect) * 2**20 / count:.0f} bytes a node"
        )
        row(f"`inspect`, {count:,} ONNX nodes", f"{ours * 1e3:.0f} ms", each, "linear growth")


BENCHMARKS = {
    "graphs": bench_graphs,
    "casts": bench_casts,
    "scaled": bench_scaled,
    "diff": bench_diff,
    "values": bench_values,
    "inspect": bench_inspect,
    "memory": bench_memory,
}


def main(program: str, *names: str) -> None:
    row("Model files", "dtypemap", "Against", "Target")
    row(*["---"] * 4)
    for name in names or BENCHMARKS:
        with tempfile.TemporaryDirectory() as folder:
            BENCHMARKS[name](program, Path(folder))


if __name__ == "__main__":
    main(*sys.argv[1:])
