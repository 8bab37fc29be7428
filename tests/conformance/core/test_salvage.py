"""Files that the real libraries refuse, and load once they are salvaged."""

import numpy as np
import pytest
import safetensors
import safetensors.numpy
from harness import ask, run

from cli import model_files as m

ARRAYS = {"w": np.linspace(-1, 1, 600, dtype="f4").reshape(20, 30), "ids": np.arange(5)}
GOOD = safetensors.numpy.save(ARRAYS, {"format": "np", "epoch": "3"})
START = 8 + int.from_bytes(GOOD[:8], "little")
HEADER, DATA = GOOD[8:START].decode().rstrip(), GOOD[START:]


@pytest.mark.parametrize(
    "content",
    [
        m.framed(HEADER + "\0" * 11, DATA),
        GOOD + b"signature",
        GOOD + bytes(4096),
        m.framed(HEADER.replace('"3"', "3"), DATA),
    ],
    ids=["NULs", "signature", "zeros", "number"],
)
def test_safetensors(tmp_path, content):
    broken, mended = m.saved(tmp_path / "in.safetensors", content), tmp_path / "out.safetensors"
    with pytest.raises(safetensors.SafetensorError):
        safetensors.numpy.load_file(broken)
    assert "--salvage" in run("inspect", broken).stderr
    ask("convert", broken, mended, "--salvage", exits=(0,))
    np.testing.assert_equal(safetensors.numpy.load_file(mended), ARRAYS)
    with safetensors.safe_open(mended, "numpy") as file:
        assert file.metadata() == {"format": "np", "epoch": "3"}


@pytest.mark.parametrize("scalar", [np.int64, np.int32, np.uint8, np.intp, np.longlong])
def test_a_shape_of_numpy_scalars(tmp_path, scalar):
    array, broken, mended = ARRAYS["w"], tmp_path / "in.npy", tmp_path / "out.npy"
    header = {"descr": "<f4", "fortran_order": False, "shape": tuple(map(scalar, array.shape))}
    m.saved(broken, m.npy_framed(repr(header), array.tobytes()))
    with pytest.raises(ValueError, match="malformed"):
        np.load(broken)
    assert "--salvage" in run("inspect", broken).stderr
    ask("convert", broken, mended, "--salvage", exits=(0,))
    np.testing.assert_array_equal(np.load(mended), array, strict=True)
