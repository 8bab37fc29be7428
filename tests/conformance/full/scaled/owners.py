"""One layer, `l`, in each encoding: packed, and then decoded, by the package that owns it.

Wherever a decoder lets us, it is given float32 scales, so that it rounds only once.
"""

import ctypes
import json
import sys
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from types import ModuleType, SimpleNamespace

import dtypemap as dm
import gguf
import numpy as np
import torch
from safetensors.torch import save_file

GGML = ctypes.CDLL(Path(sys.prefix, "lib/libggml-base.so"))


@dataclass
class Sample:
    encoding: str
    tensors: dict
    values: np.ndarray  # the owner's, as float32
    config: dict | None = None
    metadata: dict | None = None
    name: str = "l.weight"
    options: list = field(default_factory=list)  # where the format has no way to declare it
    dtype: str = "float32"  # that the owner decodes to
    block: str = ""  # what the config declares, as it follows an encoding's name

    def parts(self):
        """The tensors in the order of the encoding's, found by the names that the table gives."""
        stem, _, own = self.name.rpartition(".")
        found = []
        for names in dm.encoding(self.encoding).tensors:
            choices = [f"{stem}.{name.replace('*', own)}".lstrip(".") for name in names.split("|")]
            part = next((self.tensors[name] for name in choices if name in self.tensors), None)
            found.append(part[0] if isinstance(part, tuple) else part)
        return found

    def dequantized(self, dtype=None):
        """By dtypemap, as float32. Only GGUF keeps the shape apart from the tensors."""
        shape = self.values.shape if self.encoding.startswith("gguf/") else None
        values = dm.dequantize(
            self.encoding + self.block,
            self.parts(),
            dtype or self.dtype,
            shape=shape,
            to="ml_dtypes",
        )
        return values.astype(np.float32)

    def save(self, stem):
        """Returns the path. The config is the caller's to place."""
        if not self.encoding.startswith("gguf/"):
            path = Path(f"{stem}.safetensors")
            save_file({k: v.contiguous() for k, v in self.tensors.items()}, path, self.metadata)
            return path
        writer = gguf.GGUFWriter(f"{stem}.gguf", "test")
        for name, (data, kind) in self.tensors.items():
            writer.add_tensor(name, data, raw_dtype=kind)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()
        return Path(f"{stem}.gguf")


@dataclass
class Size:
    """`rows` and `columns` are the least that an encoding takes; it may round them up."""

    rows: int
    columns: int
    exact: bool = False  # makes each second scale a power of two, so that no owner rounds twice

    def weights(self, rows=1, columns=1):
        shape = (-(-self.rows // rows) * rows, -(-self.columns // columns) * columns)
        generator = torch.Generator().manual_seed(shape[0] * shape[1])
        spread = torch.rand(shape[0], 1, generator=generator) + 0.05
        return torch.randn(shape, generator=generator) * spread * 0.04

    def second_scale(self, weights):
        scale = weights.abs().max() / (6 * 448)
        return scale.log2().ceil().exp2() if self.exact else scale


def quantization(**members):
    return {"quantization_config": members}


def transformers_fp8(size, block=(16, 32), scale_fmt="float"):
    from transformers import FineGrainedFP8Config
    from transformers.integrations.finegrained_fp8 import Fp8Dequantize, Fp8Quantize

    config = FineGrainedFP8Config(weight_block_size=block, scale_fmt=scale_fmt)
    quantizer = SimpleNamespace(quantization_config=config)
    tensors = Fp8Quantize(quantizer).convert({"l.weight": size.weights(*(block or ()))})
    values = Fp8Dequantize(quantizer)._dequantize_one(*tensors.values(), torch.float32)
    described = json.loads(config.to_json_string(use_diff=False))
    name, declared = ("hf/fp8-block", "@{}x{}".format(*block)) if block else ("hf/fp8", "")
    return Sample(name, tensors, values, quantization(**described), block=declared)


def transformers_fp4(size, encoding):
    """transformers reads these two, and has no packer for a CPU; the codes are torchao's."""
    from transformers.integrations.finegrained_fp8 import Fp8Dequantize
    from transformers.integrations.mxfp4 import convert_moe_packed_tensors

    scales, codes = sorted(torchao_mx(size, "mxfp4").tensors.items(), reverse=True)
    scales, codes = scales[1].view(torch.uint8), codes[1].view(torch.uint8)
    if encoding == "hf/mxfp4":
        tensors = {"l.weight": codes.view(torch.int8), "l.scale": scales}
        values = Fp8Dequantize(None)._dequantize_one(*tensors.values(), torch.float32)
        config = quantization(quant_method="fp8", weight_block_size=[128, 128], expert_dtype="fp4")
        return Sample(encoding, tensors, values, config)
    scales = scales.reshape(2, -1, scales.shape[1])
    tensors = {"l_blocks": codes.reshape(*scales.shape, 16), "l_scales": scales}
    values = convert_moe_packed_tensors(*tensors.values(), dtype=torch.float32).transpose(1, 2)
    return Sample(encoding, tensors, values, quantization(quant_method="mxfp4"), name="l")


def calibrate(module, exact=False):
    """Sets the scales of a compressed-tensors module from the extremes of its weights."""
    from compressed_tensors.quantization.utils import calculate_qparams, generate_gparam

    arguments, weight = module.quantization_scheme.weights, module.weight.data.float()
    rows, columns = {
        "tensor": weight.shape,
        "channel": (1, weight.shape[1]),
        "block": arguments.block_structure,
    }.get(arguments.strategy, (1, arguments.group_size))
    padded = torch.nn.functional.pad(
        weight, (0, -weight.shape[1] % columns, 0, -len(weight) % rows)
    )
    blocks = padded.reshape(len(padded) // rows, rows, -1, columns)
    overall = None
    if hasattr(module, "weight_global_scale"):
        overall = generate_gparam(weight.min(), weight.max())
        overall = module.weight_global_scale.data = (
            overall.log2().floor().exp2() if exact else overall
        )
    scale, zero = calculate_qparams(blocks.amin((1, 3)), blocks.amax((1, 3)), arguments, overall)
    module.weight_scale.data.copy_(scale.reshape(module.weight_scale.shape))
    if hasattr(module, "weight_zero_point"):
        module.weight_zero_point.data.copy_(zero.reshape(module.weight_zero_point.shape))


def compress(model, weights, folder, format=None, ignore=(), exact=False):
    """Quantises the linear layers in place, writes their config, and returns the compressor."""
    from compressed_tensors import ModelCompressor
    from compressed_tensors.quantization import QuantizationConfig, apply_quantization_config

    group = {"targets": ["Linear"], "weights": weights}
    config = QuantizationConfig(config_groups={"group_0": group}, ignore=list(ignore))
    apply_quantization_config(model, config)
    for module in model.modules():
        if hasattr(module, "weight_scale"):
            calibrate(module, exact)
    compressor = ModelCompressor.from_pretrained_model(model, format)
    compressor.compress_model(model)
    if hasattr(model, "save_pretrained"):
        model.save_pretrained(folder, max_shard_size="100MB")
    compressor.update_config(folder)
    return compressor


def compressed_tensors(size, encoding, format, **weights):
    from tempfile import TemporaryDirectory

    values = size.weights(1, weights.get("group_size", 1))
    model = torch.nn.ModuleDict({"l": torch.nn.Linear(*reversed(values.shape), bias=False)})
    model.l.weight.data = values
    with TemporaryDirectory() as folder:
        compressor = compress(model, weights, folder, format, exact=size.exact)
        config = json.loads(Path(folder, "config.json").read_text())
    tensors = {name: tensor.clone() for name, tensor in model.state_dict().items()}
    compressor.decompress_model(model)
    sides = weights.get("block_structure") or [weights.get("group_size")]
    block = "@" + "x".join(map(str, sides)) if sides[0] else ""
    return Sample(encoding, tensors, model.l.weight.data, config, block=block)


def torchao_sample(encoding, tensor):
    from torchao.prototype.safetensors.safetensors_support import flatten_tensor_state_dict

    tensors, metadata = flatten_tensor_state_dict({"l.weight": tensor})
    return Sample(encoding, tensors, tensor.dequantize(torch.float32), metadata=metadata)


def torchao_mx(size, kind, swizzled=False):
    from torchao.prototype.mx_formats.mx_tensor import MXTensor

    element = torch.float4_e2m1fn_x2 if kind == "mxfp4" else torch.float8_e4m3fn
    tensor = MXTensor.to_mx(size.weights(2, 32), element, is_swizzled_scales=swizzled)
    return torchao_sample(f"torchao/{kind}" + "-swizzled" * swizzled, tensor)


def torchao_nvfp4(size, swizzled=False):
    from torchao.prototype.mx_formats.nvfp4_tensor import NVFP4Tensor

    weights = size.weights(1, 16)
    tensor = NVFP4Tensor.to_nvfp4(
        weights, per_tensor_scale=size.second_scale(weights), is_swizzled_scales=swizzled
    )
    return torchao_sample("torchao/nvfp4" + "-swizzled" * swizzled, tensor)


def torchao_fp8(size):
    from torchao.quantization import Float8Tensor

    return torchao_sample("torchao/fp8", Float8Tensor.from_hp(size.weights()))


def modelopt_fp8(size):
    from modelopt.torch.quantization.qtensor import FP8QTensor

    tensor, scale = FP8QTensor.quantize(size.weights())
    tensors = {"l.weight": tensor._quantized_data, "l.weight_scale": scale}
    config = quantization(quant_method="modelopt", quant_algo="FP8")
    return Sample("modelopt/fp8", tensors, tensor.dequantize(torch.float32, scale=scale), config)


def modelopt_nvfp4(size):
    from modelopt.torch.quantization.qtensor import NVFP4QTensor

    weights = size.weights(1, 16)
    tensor, scale, second = NVFP4QTensor.quantize(
        weights, 16, weights_scaling_factor_2=size.second_scale(weights)
    )
    tensors = {
        "l.weight": tensor._quantized_data,
        "l.weight_scale": scale,
        "l.weight_scale_2": second,
    }
    values = tensor.dequantize(
        torch.float32, scale=scale, double_scale=second, block_sizes={-1: 16}
    )
    config = quantization(quant_method="modelopt", quant_algo="NVFP4", group_size=16)
    return Sample("modelopt/nvfp4", tensors, values, config)


def comfy(size, kind):
    from comfy_kitchen.backends.eager import quantization as kitchen

    weights = size.weights(*(() if kind == "fp8" else (32, 32)))
    layers = json.dumps({"format_version": "1.0", "layers": {"l": {"format": kind}}})
    if kind == "fp8":
        scale = weights.abs().max() / 448
        codes = kitchen.quantize_per_tensor_fp8(weights, scale)
        marker = torch.empty(0, dtype=torch.float8_e4m3fn)
        tensors = {"l.weight": codes, "l.scale_weight": scale, "scaled_fp8": marker}
        return Sample(
            "comfy/fp8", tensors, kitchen.dequantize_per_tensor_fp8(codes, scale, torch.float32)
        )
    if kind == "mxfp8":
        codes, scales = kitchen.quantize_mxfp8(weights)
        marker = torch.tensor(list(b'{"format": "mxfp8"}'), dtype=torch.uint8)
        tensors = {"l.weight": codes, "l.weight_scale": scales, "l.comfy_quant": marker}
        return Sample(
            "comfy/mxfp8", tensors, kitchen.dequantize_mxfp8(codes, scales, torch.float32)
        )
    second = size.second_scale(weights)
    codes, scales = kitchen.quantize_nvfp4(weights, second)
    tensors = {"l.weight": codes, "l.weight_scale": scales, "l.weight_scale_2": second}
    values = kitchen.dequantize_nvfp4(codes, second, scales, torch.float32)
    metadata = {"_quantization_metadata": layers}
    return Sample("comfy/nvfp4", tensors, values, metadata=metadata)


def mlx(size, mode, bits, group):
    import mlx.core as mx

    weights = mx.array(size.weights(1, group).numpy())
    arguments = {"group_size": group, "bits": bits, "mode": mode}
    parts = mx.quantize(weights.astype(mx.float16), **arguments)
    wide = [part.astype(mx.float32) if part.dtype == mx.float16 else part for part in parts]
    values = np.array(mx.dequantize(*wide, **arguments, dtype=mx.float32))
    names = ("l.weight", "l.scales", "l.biases")
    tensors = {
        name: torch.from_numpy(np.array(part)) for name, part in zip(names, parts, strict=False)
    }
    name = f"mlx/affine{bits}" if mode == "affine" else f"mlx/{mode}"
    return Sample(name, tensors, values, {"quantization": arguments}, block=f"@{group}")


def integer_layer(size, bits, group):
    """A layer on a grid of scales and zero points, none of which GPTQ v1 cannot store."""
    weights = size.weights(32, group)
    scales = (
        (weights.reshape(len(weights), -1, group).abs().amax(2) / 2 ** (bits - 1)).half().float()
    )
    generator = torch.Generator().manual_seed(bits)
    zeros = torch.randint(1, 2**bits, scales.shape, generator=generator)
    codes = torch.randint(0, 2**bits, weights.shape, generator=generator)
    layer = torch.nn.Linear(*reversed(weights.shape), bias=False)
    layer.weight.data = (codes - zeros.repeat_interleave(group, 1)) * scales.repeat_interleave(
        group, 1
    )
    return layer, scales, zeros


def gptq(size, version, bits, reordered=False, group=32):
    from auto_round_extension.torch import qlinear_torch, qlinear_torch_zp

    layer, scales, zeros = integer_layer(size, bits, group)
    kind = (qlinear_torch_zp if version == 1 else qlinear_torch).QuantLinear
    packed = kind(bits, group, layer.in_features, layer.out_features, False)
    packed.device = "cpu"
    packed.pack(layer, scales, zeros, device="cpu")
    if reordered:
        order = torch.randperm(layer.in_features, generator=torch.Generator().manual_seed(0))
        packed.register_buffer("g_idx", (order // group).int())
    tensors = {f"l.{name}": tensor for name, tensor in packed.state_dict().items()}
    packed.scales = packed.scales.float()
    config = quantization(quant_method="gptq", bits=bits, group_size=group, desc_act=reordered)
    if version == 2:
        config["quantization_config"]["checkpoint_format"] = "gptq_v2"
    name = f"gptq/v{version}" + f"-int{bits}" * (bits != 4)
    return Sample(name, tensors, packed(torch.eye(layer.in_features)).T, config, block=f"@{group}")


def import_awq():
    """Its __init__ imports models that today's transformers no longer has."""
    from importlib.util import find_spec

    if "awq" not in sys.modules:
        package = ModuleType("awq")
        package.__path__ = find_spec("awq").submodule_search_locations
        sys.modules["awq"] = package


def awq(size, group=32):
    import_awq()
    from awq.modules.linear.gemm import WQLinear_GEMM
    from awq.utils.packing_utils import dequantize_gemm

    layer, scales, zeros = integer_layer(size, 4, group)
    packed = WQLinear_GEMM.from_linear(layer, 4, group, scales=scales.T, zeros=zeros.T)
    tensors = {f"l.{name}": tensor for name, tensor in packed.state_dict().items()}
    values = dequantize_gemm(packed.qweight, packed.qzeros, packed.scales.float(), 4, group).T
    config = quantization(quant_method="awq", version="gemm", bits=4, group_size=group)
    return Sample("awq/gemm", tensors, values, config, block=f"@{group}")


def matmul_nbits(size, group=32):
    """Returns the model too. Its parts go in safetensors, since an ONNX file is only guarded."""
    import onnxruntime
    from onnx import TensorProto, helper, numpy_helper
    from onnxruntime.capi._pybind_state import quantize_matmul_4bits

    weights = size.weights(1, group).numpy()
    rows, columns = weights.shape
    codes = np.zeros((rows, columns // group, group // 2), np.uint8)
    scales = np.zeros(codes.shape[:2], np.float32)
    zeros = np.zeros((rows, -(-columns // group // 2)), np.uint8)
    quantize_matmul_4bits(codes, weights.T.copy(), scales, zeros, group, rows, columns, False)
    parts = {"l.B": codes, "l.scales": scales, "l.zero_points": zeros}
    node = helper.make_node(
        "MatMulNBits",
        ["x", *parts],
        ["y"],
        domain="com.microsoft",
        K=columns,
        N=rows,
        bits=4,
        block_size=group,
    )
    ends = [[helper.make_tensor_value_info(name, TensorProto.FLOAT, None)] for name in "xy"]
    graph = helper.make_graph(
        [node], "g", *ends, [numpy_helper.from_array(v, k) for k, v in parts.items()]
    )
    opsets = [helper.make_opsetid("", 21), helper.make_opsetid("com.microsoft", 1)]
    model = helper.make_model(graph, opset_imports=opsets, ir_version=10)
    session = onnxruntime.InferenceSession(model.SerializeToString())
    values = session.run(None, {"x": np.eye(columns, dtype=np.float32)})[0].T
    tensors = {name: torch.from_numpy(part.reshape(rows, -1)) for name, part in parts.items()}
    options = ["--encoding", f"ort/nbits4@{group}"]
    return Sample("ort/nbits4", tensors, values, options=options, block=f"@{group}"), model


def onnx_mxfp4(size):
    """Likewise."""
    import ml_dtypes
    from onnx import TensorProto, helper, numpy_helper
    from onnx.reference import ReferenceEvaluator

    weights = size.weights(1, 32).numpy()
    scales = (np.abs(weights).reshape(len(weights), -1, 32).max(2) / 4).astype(
        ml_dtypes.float8_e8m0fnu
    )
    codes = (weights / scales.astype(np.float32).repeat(32, 1)).astype(ml_dtypes.float4_e2m1fn)
    parts = [numpy_helper.from_array(codes, "l.x"), numpy_helper.from_array(scales, "l.x_scale")]
    node = helper.make_node(
        "DequantizeLinear",
        ["l.x", "l.x_scale"],
        ["y"],
        axis=1,
        block_size=32,
        output_dtype=TensorProto.FLOAT,
    )
    output = helper.make_tensor_value_info("y", TensorProto.FLOAT, None)
    model = helper.make_model(helper.make_graph([node], "g", [], [output], parts))
    labels = (torch.float4_e2m1fn_x2, torch.float8_e8m0fnu)
    tensors = {
        part.name: torch.tensor(list(part.raw_data), dtype=torch.uint8)
        .reshape(len(weights), -1)
        .view(label)
        for part, label in zip(parts, labels, strict=True)
    }
    values = ReferenceEvaluator(model).run(None, {})[0]
    return Sample("onnx/mxfp4", tensors, values, options=["--encoding", "onnx/mxfp4"]), model


def ggml_function(verb, kind):
    suffix = kind.name.lower().replace("_k", "_K")
    function = getattr(GGML, f"{verb}_row_{suffix}" + "_ref" * (verb == "quantize"))
    function.argtypes, function.restype = [ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int64], None
    return lambda source, target, count: function(source.ctypes.data, target.ctypes.data, count)


def ggml(size, name):
    kind = gguf.GGMLQuantizationType[name]
    elements, size_of_block = gguf.GGML_QUANT_SIZES[kind]
    weights = size.weights(1, elements).numpy() * (64 if name == "NVFP4" else 1)
    blocks = np.zeros((len(weights), weights.shape[1] // elements * size_of_block), np.uint8)
    values = np.zeros_like(weights)
    ggml_function("quantize", kind)(weights, blocks, weights.size)
    ggml_function("dequantize", kind)(blocks, values, weights.size)
    tensors = {"l.weight": (blocks, kind)}
    if name == "NVFP4":  # llama.cpp applies this to the layer's result
        tensors["l.scale"] = (np.float32([0.0123]), None)
        values *= np.float32(0.0123)
    return Sample("gguf/" + name.lower(), tensors, values)


def _compressed(encoding, format, kind, bits, strategy, **more):
    weights = {"type": kind, "num_bits": bits, "strategy": strategy, **more}
    return partial(compressed_tensors, encoding=encoding, format=format, **weights)


_FP8 = partial(_compressed, "ct/fp8", "float-quantized", "float", 8)
_MX = {"group_size": 32, "scale_dtype": torch.uint8}
_UNEVEN = {"symmetric": False}

# Each takes a Size, and gives a Sample.
MAKERS = {
    "hf-fp8-block": transformers_fp8,
    "hf-fp8-block-ue8m0": partial(transformers_fp8, scale_fmt="ue8m0"),
    "hf-fp8": partial(transformers_fp8, block=None),
    "hf-mxfp4": partial(transformers_fp4, encoding="hf/mxfp4"),
    "gptoss-mxfp4": partial(transformers_fp4, encoding="gptoss/mxfp4"),
    "ct-fp8-tensor": _FP8("tensor"),
    "ct-fp8-channel": _FP8("channel"),
    "ct-fp8-block": _FP8("block", block_structure=[8, 64]),
    "ct-int8": _compressed("ct/int8", "int-quantized", "int", 8, "channel", **_UNEVEN),
    "ct-int4-channel": _compressed("ct/int4", "pack-quantized", "int", 4, "channel"),
    **{
        f"ct-int{bits}" + "-packed" * (bits == 8): _compressed(
            f"ct/int{bits}" + "-packed" * (bits == 8),
            *("pack-quantized", "int", bits, "group"),
            group_size=32,
            symmetric=32 % bits != 0,
        )
        for bits in range(2, 9)
    },
    "ct-mxfp4": _compressed("ct/mxfp4", "mxfp4-pack-quantized", "float", 4, "group", **_MX),
    "ct-mxfp8": _compressed("ct/mxfp8", "mxfp8-quantized", "float", 8, "group", **_MX),
    "ct-nvfp4": _compressed(
        *("ct/nvfp4", "nvfp4-pack-quantized", "float", 4, "tensor_group"),
        group_size=16,
        scale_dtype=torch.float8_e4m3fn,
    ),
    "torchao-fp8": torchao_fp8,
    **{
        f"torchao-{kind}" + "-swizzled" * swizzled: partial(make, swizzled=swizzled)
        for kind, make in [
            ("mxfp4", partial(torchao_mx, kind="mxfp4")),
            ("mxfp8", partial(torchao_mx, kind="mxfp8")),
            ("nvfp4", torchao_nvfp4),
        ]
        for swizzled in (False, True)
    },
    "modelopt-fp8": modelopt_fp8,
    "modelopt-nvfp4": modelopt_nvfp4,
    **{f"comfy-{kind}": partial(comfy, kind=kind) for kind in ("fp8", "mxfp8", "nvfp4")},
    **{
        f"mlx-affine{bits}": partial(mlx, mode="affine", bits=bits, group=32)
        for bits in (2, 3, 4, 5, 6, 8)
    },
    "mlx-mxfp4": partial(mlx, mode="mxfp4", bits=4, group=32),
    "mlx-mxfp8": partial(mlx, mode="mxfp8", bits=8, group=32),
    "mlx-nvfp4": partial(mlx, mode="nvfp4", bits=4, group=16),
    **{
        f"gptq-v{version}-int{bits}": partial(gptq, version=version, bits=bits)
        for version in (1, 2)
        for bits in (2, 4, 8)
    },
    "gptq-v1-reordered": partial(gptq, version=1, bits=4, reordered=True),
    "awq-gemm": awq,
    "ort-nbits4": lambda size: matmul_nbits(size)[0],
    "onnx-mxfp4": lambda size: onnx_mxfp4(size)[0],
    **{
        f"gguf-{name.lower()}": partial(ggml, name=name)
        for name in (
            "Q4_0",
            "Q4_1",
            "Q5_0",
            "Q5_1",
            "Q8_0",
            "Q4_K",
            "Q5_K",
            "Q6_K",
            "MXFP4",
            "NVFP4",
        )
    },
}


def make(name, size):
    with torch.no_grad():
        sample = MAKERS[name](size)
    if isinstance(sample.values, torch.Tensor):
        sample.dtype = str(sample.values.dtype).removeprefix("torch.")
        sample.values = sample.values.float().numpy()
    sample.values = np.ascontiguousarray(sample.values)
    return sample
