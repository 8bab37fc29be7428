"""Encodings. Expected values are worked out here from each format's definition."""

import random
import struct

import dtypemap as dm
import numpy as np
import pytest
from conformance.encoding import TYPES, value_of
from scaled_values import exact_values, parts_by_encoding, rounded

RANDOM = np.random.default_rng(1)


def gptq_weight():
    """8 outputs by 16 inputs in groups of 8."""
    elements, zeros = RANDOM.integers(0, 16, (16, 8)), RANDOM.integers(1, 16, (2, 8))
    scales = RANDOM.random((2, 8)).astype(np.float16)
    shifts = 4 * np.arange(8)
    qweight = (elements.reshape(2, 8, 8) << shifts[:, None]).sum(1).astype(np.uint32)
    qzeros = (zeros << shifts).sum(1, keepdims=True).astype(np.uint32)
    values = (elements - zeros.repeat(8, 0)) * scales.repeat(8, 0).astype(np.float64)
    return {
        "qweight": qweight.view(np.int32),
        "qzeros": qzeros.view(np.int32),
        "scales": scales,
    }, values.T


def in_order(encoding, parts):
    return [parts.get(name) for name in dm.encoding(encoding).tensors]


def random_tensor(parts, chance):
    """The type and bytes of a tensor of 16 by 32 values, or of one record, in groups of 16."""
    part = parts[0]
    if part["record_stride"]:
        return "uint8", chance.randbytes(part["record_stride"] * 2)
    if part["part"] == "group":
        return "int32", struct.pack("<32i", *chance.choices(range(2), k=32))
    type = chance.choice(part["types"].split(","))
    bits, order = int(TYPES[type]["bits"]), part["order"]
    cells = {"1x1": 512, "all": 1, "1x32": 16}.get(part["block"], 32)
    data = bytearray(chance.randbytes((512 if order.startswith("n/128") else cells) * bits // 8))
    if bits > 8 and chance.random() < 0.7:  # most are near 1, where sums cancel and round
        data[bits // 8 - 1 :: bits // 8] = [
            top & 0x81 | 0x3C for top in data[bits // 8 - 1 :: bits // 8]
        ]
    return type, bytes(data)


@pytest.mark.parametrize("name", [encoding.name for encoding in dm.encodings()])
def test_any_bytes_give_the_exact_values_rounded_once(name):
    """NaN, infinities, subnormals and overflow included."""
    chance, parts = random.Random(name), parts_by_encoding()[name]
    first, names = parts[0], dm.encoding(name).tensors
    shape = (16, 32)
    if first["record_stride"]:
        shape = (2, 8 * first["record_bytes"] // int(TYPES[first["types"]]["bits"]))
    tensors = {
        own: random_tensor([p for p in parts if p["tensor"] == own], chance) for own in names
    }
    stored = {
        own: (None if type == "uint8" else type, data) for own, (type, data) in tensors.items()
    }
    exact = exact_values(name, shape, (1, 16), stored)
    arrays = [
        dm.frombuffer(data, type if int(TYPES[type]["bits"]) > 7 else "uint8", to="dlpack")
        for type, data in tensors.values()
    ]
    declared = name + "@16" * any(part["block"].endswith("G") for part in parts)
    for type in ("float64", "float32", "bfloat16", "float16"):
        values = dm.dequantize(
            declared, arrays, type, shape=shape, to="dlpack", overflow="nonfinite"
        )
        patterns = np.frombuffer(
            dm.tobytes(values, "onnx")[0], f"<u{int(TYPES[type]['bits']) // 8}"
        )
        got = [value_of(TYPES[type], pattern) for pattern in patterns.tolist()]
        assert list(map(repr, got)) == [repr(rounded(value, type)) for value in exact]


def test_a_ggml_block_is_dequantised_from_its_bytes():
    block = struct.pack("<e32b", 0.5, *range(-16, 16))
    values = dm.dequantize("ggml:Q8_0", [block * 6], np.float16, shape=(3, 2, 32))
    assert (values.dtype, values.shape) == (np.float16, (3, 2, 32))
    assert values[2, 1].tolist() == [n / 2 for n in range(-16, 16)]


def test_tensors_may_be_strided_or_big_endian():
    parts, expected = gptq_weight()
    parts["scales"] = np.asfortranarray(parts["scales"].astype(">f2"))
    values = dm.dequantize("gptq/v2@8", in_order("gptq/v2", parts), "float64")
    assert values.tolist() == expected.tolist()


def test_a_repacked_weight_has_the_same_values():
    parts, expected = gptq_weight()
    with pytest.raises(dm.NotAllowed) as caught:
        dm.relabel("encoding:gptq/v2", dm.encoding("awq/gemm"))
    assert caught.value.plan.verdict == "repack"
    repacked = dm.repack("gptq/v2@8", in_order("gptq/v2", parts), "awq/gemm")
    assert (
        dm.dequantize("awq/gemm@8", repacked, "float64", shape=(8, 16)).tolist()
        == expected.tolist()
    )


def test_an_encoding_is_described():
    mxfp4 = dm.encoding("gptoss/mxfp4")
    assert [(part.role, part.types[0]) for part in mxfp4.parts] == [
        ("element", "float4_e2m1fn"),
        ("multiply", "float8_e8m0fnu"),
    ]
    assert mxfp4.parts[1].block == "1x32" and mxfp4 in dm.encodings()


@pytest.mark.parametrize(
    ("call", "error", "phrase"),
    [
        (lambda: dm.encoding("gptq/v9"), dm.Unknown, "gptq/v1"),
        (lambda: dm.relabel("encoding:ct/nvfp4", "encoding:ct/mxfp4"), dm.Refused, None),
        (lambda: dm.dequantize("ggml:Q8_0", [bytes(33)], shape=(1, 32)), dm.Error, "34"),
        (lambda: dm.dequantize("ggml:Q8_0", [bytes(34)], shape=32), dm.Error, "two dimensions"),
        (lambda: dm.dequantize("ggml:Q8_0", [bytes(34)], "int8", shape=(1, 32)), dm.Error, "float"),
        (lambda: dm.dequantize("ggml:Q8_0", [None], shape=(1, 32)), dm.Error, None),
        (lambda: dm.dequantize("gptq/v2@8", {}), dm.Error, "qweight"),
    ],
)
def test_bad_input_names_its_cause(call, error, phrase):
    with pytest.raises(error, match=phrase):
        call()
