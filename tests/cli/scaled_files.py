"""Builds small scaled checkpoints and GGUF files, with the values that they must give.

Codes are seeded and scales are short, so that each value is exact in a Python float.
"""

import json
import random
import struct
from dataclasses import dataclass, field

from cli import model_files as m

E2M1 = [0, 0.5, 1, 1.5, 2, 3, 4, 6, -0.0, -0.5, -1, -1.5, -2, -3, -4, -6]


def e4m3(code, bias=7):
    exponent, fraction = code >> 3 & 15, code & 7
    size = (fraction + (8 if exponent else 0)) * 2.0 ** (max(exponent, 1) - bias - 3)
    return -size if code & 128 else size


def halves(values, order="<"):
    return struct.pack(f"{order}{len(values)}e", *values)


def nibbles(codes):
    return bytes(low | high << 4 for low, high in zip(codes[::2], codes[1::2], strict=True))


def flat(rows):
    return [item for row in rows for item in row]


def grid(rows, columns, choices):
    generator = random.Random(rows * columns + len(choices))
    return [generator.choices(choices, k=columns) for _ in range(rows)]


SCALES = [n / 64 for n in range(1, 40)]
FINITE_E4M3 = [code for code in range(256) if code & 127 != 127]


@dataclass
class Layer:
    """The tensors of one weight, as `model_files.safetensors` takes them."""

    name: str
    shape: list
    values: list
    tensors: dict
    quantization: dict = field(default_factory=dict)

    @property
    def plain(self):
        return {self.name: ("F32", self.shape, m.floats(*self.values))}


def block_fp8(layer="l", rows=6, columns=12, block=(4, 8)):
    """By default the blocks at both edges are partial, so that the shapes do not give them."""
    high, wide = block
    codes = grid(rows, columns, FINITE_E4M3)
    scales = grid(-(-rows // high), -(-columns // wide), SCALES)
    values = [
        e4m3(codes[n][k]) * scales[n // high][k // wide]
        for n in range(rows)
        for k in range(columns)
    ]
    tensors = {
        f"{layer}.weight": ("F8_E4M3", [rows, columns], bytes(flat(codes))),
        f"{layer}.weight_scale_inv": (
            "F32",
            [len(scales), len(scales[0])],
            m.floats(*flat(scales)),
        ),
    }
    config = {"quant_method": "fp8", "weight_block_size": list(block)}
    return Layer(f"{layer}.weight", [rows, columns], values, tensors, config)


def gptq(layer="l", rows=8, columns=32, group=16, version=1, zero_points=range(1, 16)):
    codes = grid(rows, columns, range(16))
    zeros, scales = (grid(columns // group, rows, choices) for choices in (zero_points, SCALES))
    values = [
        (codes[n][k] - zeros[k // group][n]) * scales[k // group][n]
        for n in range(rows)
        for k in range(columns)
    ]
    words = flat(row[k : k + 8] for k in range(0, columns, 8) for row in codes)
    stored_zeros = [zero - (version == 1) for zero in flat(zeros)]
    tensors = {
        f"{layer}.qweight": ("I32", [columns // 8, rows], nibbles(words)),
        f"{layer}.qzeros": ("I32", [columns // group, rows // 8], nibbles(stored_zeros)),
        f"{layer}.scales": ("F16", [columns // group, rows], halves(flat(scales))),
    }
    config = {"quant_method": "gptq", "bits": 4, "group_size": group}
    config |= {"checkpoint_format": "gptq_v2"} if version == 2 else {}
    return Layer(f"{layer}.weight", [rows, columns], values, tensors, config)


def experts(name="mlp.up", count=2, rows=3, columns=64):
    """gpt-oss's MXFP4."""
    codes = flat(grid(count * rows, columns, range(16)))
    powers = flat(grid(count * rows, columns // 32, range(120, 130)))
    values = [E2M1[code] * 2.0 ** (powers[i // 32] - 127) for i, code in enumerate(codes)]
    tensors = {
        f"{name}_blocks": ("U8", [count, rows, columns // 32, 16], nibbles(codes)),
        f"{name}_scales": ("U8", [count, rows, columns // 32], bytes(powers)),
    }
    return Layer(name, [count, rows, columns], values, tensors, {"quant_method": "mxfp4"})


def nvfp4(owner):
    """The two owners' tensors have the same names, dtypes and shapes."""
    rows, columns = 128, 64
    codes, scales = flat(grid(rows, columns, range(16))), grid(rows, 4, range(0x20, 0x50))
    values = [E2M1[code] * e4m3(scales[i // 64][i % 64 // 16]) / 4 for i, code in enumerate(codes)]
    if owner == "comfy":
        codes = [codes[i ^ 1] for i in range(len(codes))]
        scales = [scales[32 * (i % 4) + i // 4] for i in range(rows)]
    tensors = {
        "l.weight_scale_2": ("F32", [], m.floats(0.25)),
        "l.weight": ("U8", [rows, columns // 2], nibbles(codes)),
        "l.weight_scale": ("F8_E4M3", [rows, 4], bytes(flat(scales))),
    }
    config = {"quant_method": "modelopt", "quant_algo": "NVFP4", "group_size": 16}
    return Layer("l.weight", [rows, columns], values, tensors, config)


def config(quantization=None, **keys):
    keys |= {"quantization_config": quantization} if quantization else {}
    return json.dumps(keys, indent=2).encode()


def checkpoint(folder, tensors, quantization=None, metadata=None, **keys):
    """Saves a folder, with a config unless there is nothing to put in it."""
    m.saved(folder / "model.safetensors", m.safetensors(tensors, metadata))
    if quantization or keys:
        m.saved(folder / "config.json", config(quantization, **keys))
    return folder


# ---- GGUF ----

F32, F16, Q4_0, Q8_0, Q2_K, I32, BF16 = 0, 1, 2, 8, 10, 26, 30
U8, U16, U32, INT32, FLOAT32, BOOL, STRING, ARRAY, U64 = 0, 2, 4, 5, 6, 7, 8, 9, 10
_FORMATS = dict(enumerate("BbHhIif?..Qqd"))


def gguf_value(kind, value, order="<"):
    """An array's value is (kind, items)."""
    if kind == STRING:
        text = value.encode() if isinstance(value, str) else value
        return struct.pack(f"{order}Q", len(text)) + text
    if kind == ARRAY:
        kind, items = value
        lead = struct.pack(f"{order}IQ", kind, len(items))
        return lead + b"".join(gguf_value(kind, item, order) for item in items)
    return struct.pack(order + _FORMATS[kind], value)


def gguf(tensors=(), pairs=(), order="<", version=3, alignment=32):
    """`tensors` are (name, type, shape, bytes[, offset]), and `pairs` are (key, kind, value)."""
    header = b"GGUF" + struct.pack(f"{order}IQQ", version, len(tensors), len(pairs))
    for key, kind, value in pairs:
        header += gguf_value(STRING, key, order) + struct.pack(f"{order}I", kind)
        header += gguf_value(kind, value, order)
    data = b""
    for name, kind, shape, content, *offset in tensors:
        header += gguf_value(STRING, name, order)
        numbers = (len(shape), *reversed(shape), kind, *(offset or [len(data)]))
        header += struct.pack(f"{order}I{len(shape)}QIQ", *numbers)
        data += content + bytes(-len(content) % alignment)
    return header + bytes(-len(header) % alignment) + data


def q4_0(name="w", shape=(2, 64), order="<"):
    """A tensor for `gguf`, and its values."""
    count = 1
    for size in shape:
        count *= size
    blocks, scales = grid(count // 32, 32, range(16)), grid(1, count // 32, SCALES)[0]
    data, values = b"", []
    for codes, scale in zip(blocks, scales, strict=True):
        data += halves([scale], order) + bytes(codes[i] | codes[i + 16] << 4 for i in range(16))
        values += [(code - 8) * scale for code in codes]
    return (name, Q4_0, shape, data), values


def splits(*parts, stem="m"):
    """Maps file names to the GGUF files that have these lists of tensors."""
    total = ("split.tensors.count", INT32, sum(map(len, parts)))
    return {
        f"{stem}-{i + 1:05}-of-{len(parts):05}.gguf": gguf(
            tensors, [("split.no", U16, i), ("split.count", U16, len(parts)), total]
        )
        for i, tensors in enumerate(parts)
    }
