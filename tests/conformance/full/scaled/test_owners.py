"""Each encoding, as the package that owns it packs and decodes it.

The bits are equal, but for the differences that have a test here.
"""

import dtypemap as dm
import gguf
import mlx.core as mx
import numpy as np
import pytest
import torch
from conformance.full.scaled.owners import MAKERS, Size, ggml_function, make

# The second has partial blocks, and more than one tile of every swizzle and band.
SHAPES = {"small": (5, 96), "large": (136, 1120)}
LARGE = Size(*SHAPES["large"])

# ggml and ModelOpt look FP4 up in tables without it; the others decode only through a product.
LOSE_NEGATIVE_ZERO = ("gguf-mxfp4", "gguf-nvfp4", "modelopt-nvfp4", "gptq-", "ort-")
ROUND_TWICE = ("torchao-nvfp4", "torchao-nvfp4-swizzled", "modelopt-nvfp4", "comfy-nvfp4")


def bits(values):
    return np.asarray(values, np.float32).view(np.int32)


def by_ggml(name, blocks, count):
    values = np.zeros(count, np.float32)
    ggml_function("dequantize", gguf.GGMLQuantizationType[name])(blocks, values, count)
    return values


def test_the_rows_marked_run_are_those_with_an_owner_here():
    made = {make(name, Size(*SHAPES["small"])).encoding for name in MAKERS}
    assert made == {encoding.name for encoding in dm.encodings() if encoding.checked == "run"}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("name", MAKERS)
def test_the_values_are_the_owners(name, shape):
    sample = make(name, Size(*SHAPES[shape], exact=name in ROUND_TWICE))
    ours, theirs = sample.dequantized(), sample.values
    assert ours.shape == theirs.shape and len(np.unique(theirs)) > 15
    if name.startswith(LOSE_NEGATIVE_ZERO):
        ours, theirs = ours + 0, theirs + 0
    np.testing.assert_array_equal(bits(ours), bits(theirs))


@pytest.mark.parametrize("name", ROUND_TWICE)
def test_nvfp4s_owners_round_the_product_of_the_two_scales(name):
    sample = make(name, LARGE)
    codes, scales, second = sample.parts()

    def values(scales):
        parts = [codes, scales, torch.ones_like(second)]
        return dm.dequantize(sample.encoding, parts, "float64")

    ones = torch.ones(scales.shape).to(scales.dtype)
    elements, block_scales = values(ones), values(scales) / values(ones)
    exact = values(scales) * second.double()
    np.testing.assert_array_equal(sample.dequantized(), exact.float())
    twice = elements * (block_scales.nan_to_num() * second.double()).float()
    np.testing.assert_array_equal(sample.values, twice.float())
    assert set(np.abs(bits(sample.dequantized() + 0) - bits(sample.values + 0)).ravel()) == {0, 1}


def test_mlx_rounds_the_product_and_then_the_sum_in_float16():
    sample = make("mlx-affine4", LARGE)
    codes, scales, biases = (part.numpy() for part in sample.parts())
    theirs = mx.dequantize(*map(mx.array, (codes, scales, biases)), group_size=32, bits=4)
    products = dm.dequantize("mlx/affine4@32", [codes, scales, 0 * biases], "float16")
    np.testing.assert_array_equal(theirs, products + biases.repeat(32, 1))
    exact = dm.dequantize("mlx/affine4@32", [codes, scales, biases], "float64")
    np.testing.assert_array_equal(sample.dequantized("float16"), exact.astype(np.float16))
    assert (sample.dequantized("float16") != np.array(theirs)).any()


def test_transformers_takes_the_block_from_the_shapes_and_so_misreads_a_partial_one():
    from compressed_tensors.quantization import QuantizationArgs, dequantize
    from transformers.integrations.finegrained_fp8 import Fp8Dequantize

    codes, scales = torch.ones(192, 128).to(torch.float8_e4m3fn), torch.tensor([[2.0], [3.0]])
    ours = dm.dequantize("hf/fp8-block@128x128", [codes, scales])
    blocks = QuantizationArgs(type="float", strategy="block", block_structure=[128, 128])
    assert torch.equal(ours, dequantize(codes, scales, args=blocks))
    theirs = Fp8Dequantize(None)._dequantize_one(codes, scales, torch.float32)
    assert (ours != theirs).any(1).nonzero().ravel().tolist() == list(range(96, 128))


def test_ggml_reads_the_mx_scale_that_is_nan_as_a_number():
    block = np.uint8([0xFF, 0, 1, 2, *[0] * 13])
    assert by_ggml("MXFP4", block, 32)[:3].tolist() == [0, 2.0**127, np.inf]
    assert np.isnan(dm.dequantize("gguf/mxfp4", [block], shape=(1, 32))).all()
    parts = dm.repack("gguf/mxfp4", [block], "mlx/mxfp4", shape=(1, 32))
    by_mlx = mx.dequantize(*(mx.array(part[None]) for part in parts), mode="mxfp4")
    assert mx.isnan(by_mlx).all()


def test_ggml_reads_nvfp4s_scales_without_their_sign_or_nan():
    block = np.uint8([0x38, 0xB8, 0x7F, 0xFF, *[0x22] * 32])  # every element is 1
    assert by_ggml("NVFP4", block, 64)[::16].tolist() == [1, 1, 0, 480]
    ours = dm.dequantize("gguf/nvfp4", [block], shape=(1, 64))
    np.testing.assert_array_equal(ours[0, ::16], [1, -1, np.nan, np.nan])


def test_gptq_v1s_highest_stored_zero_point_is_16():
    from auto_round_extension.torch.qlinear_torch_zp import QuantLinear

    layer = QuantLinear(4, 32, 32, 32, False)
    layer.qzeros.fill_(-1)
    layer.scales = torch.ones_like(layer.scales, dtype=torch.float32)
    ours = dm.dequantize("gptq/v1@32", [layer.qweight, None, layer.qzeros, layer.scales])
    assert torch.equal(ours, layer(torch.eye(32)).T) and (ours == -16).all()


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("awq-gemm", "gptq-v2-int4"),
        ("gptq-v2-int4", "awq-gemm"),
        ("torchao-mxfp4", "torchao-mxfp4-swizzled"),
        ("torchao-mxfp8-swizzled", "torchao-mxfp8"),
        ("torchao-nvfp4", "torchao-nvfp4-swizzled"),
        ("modelopt-nvfp4", "comfy-nvfp4"),
    ],
)
def test_a_repack_gives_the_bytes_that_the_targets_owner_packs(source, target):
    here, there = (make(name, Size(160, 320, exact=True)) for name in (source, target))
    repacked = dm.repack(here.encoding + here.block, here.parts(), there.encoding)
    for ours, theirs in zip(repacked, there.parts(), strict=True):
        if ours is not None or theirs is not None:
            assert torch.equal(ours.view(torch.uint8), theirs.reshape(-1).view(torch.uint8))


@pytest.mark.parametrize(
    "name", ["gptoss-mxfp4", "torchao-mxfp4-swizzled", "mlx-mxfp4", "mlx-nvfp4"]
)
def test_ggml_reads_what_was_repacked_for_it(name):
    sample, kind = make(name, Size(136, 1152)), "NVFP4" if "nvfp4" in name else "MXFP4"
    blocks = dm.repack(sample.encoding, sample.parts(), f"ggml:{kind}", to="numpy")[0]
    np.testing.assert_array_equal(by_ggml(kind, blocks, sample.values.size), sample.values.ravel())
