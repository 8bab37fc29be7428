"""Arrays of NumPy, the buffer protocol and DLPack."""

import array
import ctypes
import struct

import dtypemap as dm
import numpy as np
import pytest

BASE = np.arange(2 * 20 * 33, dtype=np.int16).reshape(2, 20, 33)
FIELD = np.array([(1, 2.5), (3, -4.5)], "u1,<f4")["f1"]  # unaligned, with strides of 5
VIEWS = [BASE, BASE.T, BASE[::-1, 3:, ::2], BASE[1, 2, 3, ...], BASE[:, :0], FIELD]
VIEWS += [np.broadcast_to(BASE[0, 0], (3, 33)), BASE.astype(">i2").T, np.float64(0.1)]


@pytest.mark.parametrize("view", VIEWS, ids=range(len(VIEWS)))
def test_bytes_are_dense_and_little_endian(view):
    raw, plan = dm.tobytes(view, "onnx")
    little = np.asarray(view).astype(view.dtype.newbyteorder("<"))
    assert (raw, plan.shape, plan.to.type) == (little.tobytes(), view.shape, view.dtype.name)
    back = dm.frombuffer(raw, plan.to, plan.shape, "numpy")
    assert (back.dtype, back.shape, back.tolist()) == (little.dtype, view.shape, view.tolist())


@pytest.mark.parametrize("view", VIEWS, ids=range(len(VIEWS)))
def test_an_exact_array_shares_its_memory(view):
    result = dm.asarray(view, "numpy")
    assert (result.dtype.name, result.tolist()) == (view.dtype.name, view.tolist())
    assert result.dtype.isnative
    if view.size and isinstance(view, np.ndarray):
        assert np.shares_memory(result, view) == view.dtype.isnative
        assert result.flags.writeable == (view.flags.writeable or not view.dtype.isnative)


@pytest.mark.parametrize("view", VIEWS, ids=range(len(VIEWS)))
def test_dlpack_goes_both_ways(view):
    for result in (
        np.from_dlpack(dm.asarray(view, "dlpack")),
        dm.asarray(dm.asarray(view, "dlpack"), "numpy"),
    ):
        assert (result.dtype.name, result.shape, result.tolist()) == (
            view.dtype.name,
            view.shape,
            view.tolist(),
        )


def test_a_capsule_is_used_once():
    capsule = BASE.T.__dlpack__()
    assert np.shares_memory(dm.asarray(capsule, "numpy"), BASE)
    with pytest.raises(dm.Error, match="used already"):
        dm.asarray(capsule, "numpy")


def test_a_tensor_on_another_device_is_refused():
    capsule = BASE.__dlpack__()
    pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
        ("PyCapsule_GetPointer", ctypes.pythonapi)
    )(capsule, b"dltensor")
    ctypes.c_int32.from_address(pointer + ctypes.sizeof(ctypes.c_void_p)).value = 2  # kDLCUDA
    with pytest.raises(dm.Refused, match="not on the CPU"):
        dm.asarray(capsule, "numpy")


@pytest.mark.parametrize(
    ("source", "dtype", "values"),
    [
        (array.array("d", [1, 2]), "float64", [1, 2]),
        (b"\1\2", "uint8", [1, 2]),
        (memoryview(array.array("h", [1, 2, -3]))[::-2], "int16", [-3, 1]),
        ((ctypes.c_int32.__ctype_be__ * 2 * 1)((1, -2)), "int32", [[1, -2]]),
        (ctypes.c_bool(True), "bool", True),
    ],
)
def test_the_buffer_protocol_gives_label_and_shape(source, dtype, values):
    result = dm.asarray(source, "numpy")
    assert (result.dtype, result.tolist()) == (dtype, values)


def test_packed_bytes_are_widened_or_carried():
    wide = dm.frombuffer(b"\x21\xf3\x08", "onnx:INT4", 5, "numpy", allow="widen")
    assert (wide.dtype, wide.tolist()) == (np.int8, [1, 2, 3, -1, -8])
    carrier, tag = dm.carry(np.frombuffer(b"\x21\xf3", np.uint8), "numpy", holds="int4/packed")
    assert (carrier.dtype, tag) == (np.uint8, "int4/packed")
    raw, plan = dm.tobytes(carrier, "onnx", holds=tag)
    assert (raw, plan.to.name, plan.shape) == (b"\x21\xf3", "INT4", (4,))
    with pytest.raises(dm.NotAllowed, match="has no int4"):
        dm.asarray(carrier, "numpy", holds=tag)
    assert dm.carry(BASE, "numpy")[1] == ""


def test_a_cast_rounds_once_and_refuses_overflow():
    values = np.array([[1 + 2**-11 + 2**-40, 1e6], [0.1, -1e6]]).T
    with pytest.raises(dm.Refused, match="element 2") as caught:
        dm.cast(values, np.float16)
    assert caught.value.plan is None
    half = dm.cast(values, "fp16", overflow="saturate")
    assert half.dtype == np.float16
    assert half.tobytes() == struct.pack("<4H", 0x3C01, 0x2E66, 0x7BFF, 0xFBFF)
    assert dm.cast(np.float32([2.5, -2.5]), "int8", round="up").tolist() == [3, -2]
    assert dm.cast(np.uint16([0x3FC0]), "float32", holds="bfloat16").tolist() == [1.5]
    assert not np.shares_memory(dm.cast(BASE, BASE.dtype), BASE)


@pytest.mark.parametrize(
    ("call", "error", "phrase"),
    [
        (lambda: dm.frombuffer(b"abc", "float32", (1,), "numpy"), dm.Error, "4 bytes, but .* 3"),
        (lambda: dm.frombuffer(b"abcde", "float32", to="numpy"), dm.Error, "4 bytes, but .* 5"),
        (lambda: dm.frombuffer(b"", "float32", (-1,), "numpy"), dm.Error, "dimension"),
        (lambda: dm.frombuffer(b"", "float32", (2**62, 2**62), "numpy"), dm.Error, "63 bits"),
        (lambda: dm.frombuffer(b"", "int8", [1] * 65, "numpy"), dm.Error, "64 dimensions"),
        (lambda: dm.frombuffer(bytes(8), "numpy:object", 1, "numpy"), dm.Refused, "object"),
        (lambda: dm.frombuffer(BASE.T, "int16", to="numpy"), dm.Error, "not contiguous"),
        (lambda: dm.asarray(np.array([None]), "numpy"), dm.Refused, "numpy"),
        (lambda: dm.asarray(np.ma.array([1], mask=[1]), "numpy"), dm.Refused, "mask"),
        (lambda: dm.asarray(BASE, "onnx"), dm.Error, "use tobytes"),
        (lambda: dm.asarray(BASE, "nunpy"), dm.Unknown, "numpy"),
        (lambda: dm.asarray([1, 2], "numpy"), TypeError, "not a list"),
        (lambda: dm.asarray(BASE, "numpy", holds="float8_e5m2"), dm.Refused, "float8_e5m2"),
        (lambda: dm.asarray(BASE, "numpy", allow="all"), dm.Error, "storage"),
        (lambda: dm.cast(BASE, "int8", overflow="wrap"), dm.Error, "saturate"),
        (lambda: dm.cast(BASE, "onnx:STRING"), dm.Refused, "fixed-width"),
        (lambda: dm.cast(np.complex64([1]), "float32"), dm.Refused, "complex"),
        (
            lambda: dm.tobytes(np.broadcast_to(BASE[0, 0, 0], [2**30] * 2), "onnx"),
            MemoryError,
            None,
        ),
        (lambda: dm.cast(np.broadcast_to(BASE[0, 0, 0], [2**29] * 2), "int32"), MemoryError, None),
    ],
)
def test_bad_input_names_its_cause(call, error, phrase):
    with pytest.raises(error, match=phrase):
        call()
