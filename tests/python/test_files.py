"""Files, read back by NumPy and by readers that follow the specifications."""

import io
import pathlib

import dtypemap as dm
import numpy as np
import pytest

from cli import model_files as m
from cli import scaled_files as s

pytestmark = m.NEEDS_FILES

BITS = np.uint16([0x3F80, 0x4000])
TENSORS = {"t": np.arange(6, dtype=">i2").reshape(2, 3).T, "é": np.float32(1), "none": np.zeros(0)}


def described(tensors):
    return {name: (a.dtype.name, a.shape, a.tolist()) for name, a in tensors.items()}


def test_safetensors_gets_labels_and_metadata(tmp_path):
    path = tmp_path / "m.safetensors"
    dm.save(path, {**TENSORS, "b": BITS}, holds={"b": "bfloat16"}, metadata={"format": "pt"})
    assert m.load_safetensors(path) == (
        {
            "t": ("I16", [3, 2], np.array([0, 3, 1, 4, 2, 5], "<i2").tobytes()),
            "é": ("F32", [], m.floats(1)),
            "none": ("F64", [0], b""),
            "b": ("BF16", [2], b"\x80\x3f\x00\x40"),
        },
        {"format": "pt"},
    )
    with pytest.raises(dm.NotAllowed, match=r'tensor "b": numpy.* no bfloat16'):
        dm.load(path, "numpy")
    assert described(dm.load(path, "numpy", allow="widen"))["b"] == ("float32", (2,), [1, 2])
    assert list(dm.load(path, "numpy", only="t*")) == ["t"]


@pytest.mark.parametrize("name", ["m.npz", "m.safetensors", "m.safetensors.index.json"])
def test_a_recorded_tag_brings_the_type_back(name, tmp_path):
    tensors = {**TENSORS, "z": np.array([1 + 2j])}
    dm.save(tmp_path / name, tensors, allow="storage")
    loaded = dm.load(tmp_path / name, "numpy")
    assert described(loaded) == described(tensors) and loaded["t"].flags.writeable


def test_numpy_reads_ours_and_we_read_its_bytes(tmp_path):
    dm.save(tmp_path / "m.npz", TENSORS)
    assert described(np.load(tmp_path / "m.npz")) == described(TENSORS)
    stream = io.BytesIO()
    np.savez_compressed(stream, **TENSORS)
    assert described(dm.load(stream.getvalue(), "numpy")) == described(TENSORS)


@pytest.mark.parametrize("name", ["m.npz", "m.safetensors", "m.safetensors.index.json"])
def test_a_mapped_file_gives_the_same_and_is_never_written(name, tmp_path):
    dm.save(tmp_path / name, TENSORS)
    mapped = dm.load(tmp_path / name, "numpy", mmap=True)
    assert described(mapped) == described(TENSORS)
    mapped["t"][0, 0] = 99
    assert described(dm.load(tmp_path / name, "numpy")) == described(TENSORS)


def test_given_bytes_are_shared_only_on_request():
    data = bytearray(m.npy("<u2", [2], BITS.tobytes()))
    (copied,), (shared,) = (dm.load(data, "numpy", mmap=mmap).values() for mmap in (False, True))
    data[-1] = 0
    assert (copied[1], shared[1]) == (0x4000, 0)


def test_a_tag_that_npy_cannot_record_is_a_warning(tmp_path):
    with pytest.warns(dm.FileWarning, match="bfloat16"):
        dm.save(tmp_path / "w.npy", {"w": BITS}, holds={"w": "bfloat16"}, allow="storage")
    loaded = dm.load(tmp_path / "w.npy", "numpy", holds="bf16", allow="widen")
    assert described(loaded) == {"w": ("float32", (2,), [1, 2])}


def test_a_finding_is_a_warning(tmp_path):
    path = m.saved(tmp_path / "w.npy", m.npy("<f4", [1], m.floats(1)) + b"more")
    with pytest.warns(dm.FileWarning, match="w.npy"):
        assert dm.load(path, "numpy")["w"].tolist() == [1]


@pytest.mark.parametrize(
    ("name", "tensors", "options", "error", "phrase"),
    [
        ("m.safetensors", {"z": np.array([1j])}, {}, dm.NotAllowed, 'tensor "z"'),
        ("m.safetensors", {"s": np.array(["a"])}, {}, dm.Refused, "tensor 's'"),
        ("m.safetensors", {"l": [1]}, {}, TypeError, "tensor 'l'"),
        ("m.safetensors", {1: BITS}, {}, TypeError, "must be str"),
        ("m.safetensors", {"__metadata__": BITS}, {}, dm.Refused, "__metadata__"),
        ("m.safetensors", {"b": BITS}, {"holds": {"c": "bf16"}}, dm.Error, "not among"),
        ("m.safetensors", {"b": BITS}, {"metadata": {"n": 1}}, TypeError, "must be str"),
        ("m.safetensors", {"b": BITS}, {"force": False}, OSError, "exists"),
        ("m.safetensors", BITS, {}, TypeError, "map names"),
        ("m.pt", {"b": BITS}, {}, dm.Error, ".npz"),
        ("no/m.npz", {"b": BITS}, {}, OSError, "no"),
    ],
)
def test_a_failed_save_leaves_the_old_file(name, tensors, options, error, phrase, tmp_path):
    old = m.saved(tmp_path / "m.safetensors", b"old")
    with pytest.raises(error, match=phrase):
        dm.save(tmp_path / name, tensors, **options)
    assert list(tmp_path.iterdir()) == [old] and old.read_bytes() == b"old"


@pytest.mark.parametrize(
    ("source", "error"),
    [
        (pathlib.Path("no such file"), FileNotFoundError),
        (m.safetensors({"w": ("F32", [2], m.floats(1, 2))})[:-1], dm.Damaged),
        (m.safetensors({"w": ("F32", [3], m.floats(1, 2))}), dm.Damaged),
        (m.safetensors({"w": ("F99", [2], m.floats(1, 2))}), dm.Refused),
        (b"no model at all", dm.Unknown),
    ],
)
def test_a_bad_file_is_an_error(source, error):
    with pytest.raises(error):
        dm.load(source, "numpy")


@pytest.mark.parametrize("mmap", [False, True])
def test_a_folder_is_dequantised(tmp_path, mmap):
    layer = s.gptq()
    s.checkpoint(tmp_path, layer.tensors | {"n": ("F32", [1], m.floats(3))}, layer.quantization)
    assert dm.load(tmp_path, "numpy").keys() == {*layer.tensors, "n"}
    weight = ("float32", (8, 32), np.reshape(layer.values, layer.shape).tolist())
    loaded = dm.load(tmp_path, "numpy", dequantize=np.float32, mmap=mmap)
    assert described(loaded) == {"l.weight": weight, "n": ("float32", (1,), [3])}
    assert list(dm.load(tmp_path, "numpy", dequantize="float16", only="l.weight")) == ["l.weight"]


def test_an_encoding_in_doubt_must_be_named():
    layer = s.nvfp4("comfy")
    content = m.safetensors(layer.tensors)
    with pytest.raises(dm.Unknown, match="modelopt/nvfp4, comfy/nvfp4"):
        dm.load(content, "numpy", dequantize="float32")
    loaded = dm.load(content, "numpy", dequantize="float32", encoding="comfy/nvfp4")
    assert loaded["l.weight"].ravel().tolist() == layer.values
    with pytest.raises(dm.Unknown, match="fits no weight"):
        dm.load(content, "numpy", dequantize="float32", encoding=["comfy/nvfp4", "gptq/v1"])
    with pytest.raises(dm.Error, match="need dequantize"):
        dm.load(content, "numpy", encoding="comfy/nvfp4")
    for wrong in ["int8", "onnx:STRING"]:
        with pytest.raises(dm.Error, match="float type"):
            dm.load(content, "numpy", dequantize=wrong)


def test_dequantising_follows_the_rule_and_warns(tmp_path):
    layer = s.gptq(zero_points=[16])
    layer.tensors["l.scales"] = ("F32", [2, 8], m.floats(*[1e6] * 16))
    s.checkpoint(tmp_path, layer.tensors, layer.quantization)
    with pytest.raises(dm.Refused, match="outside the range"):
        dm.load(tmp_path, "numpy", dequantize="float16")
    with pytest.warns(dm.FileWarning, match="zero points"):
        loaded = dm.load(tmp_path, "numpy", dequantize="float16", overflow="saturate")
    assert (loaded["l.weight"] == -65504).all()


def test_gguf():
    blocks, values = s.q4_0()
    loaded = dm.load(s.gguf([blocks]), "numpy", dequantize="float32")
    assert loaded["w"].ravel().tolist() == values
    with pytest.raises(dm.Refused, match="dequantize"):
        dm.load(s.gguf([blocks]), "numpy")


def test_a_buffer_with_gaps_is_an_error():
    with pytest.raises(dm.Error, match="not contiguous"):
        dm.load(memoryview(bytes(64))[::2])
