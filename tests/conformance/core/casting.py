"""dtm_cast on NumPy arrays, through ctypes. The cast benchmark uses it too."""

import ctypes
from ctypes import byref, c_size_t, c_uint8, c_uint16, c_uint32, c_uint64, c_void_p

import ml_dtypes  # noqa: F401 (gives NumPy its names)
import numpy as np
from harness import BUILD

LIBRARY = ctypes.CDLL(BUILD / ".libs/libdtypemap.so")
LIBRARY.dtm_kernel_name.restype = ctypes.c_char_p
ROUNDS = (None, "nearest-even", "nearest-away", "toward-zero", "up", "down")
OVERFLOWS = (None, "error", "saturate", "nonfinite")
PACKINGS = (None, "packed", "packed-high", "split", "padded")


class Layout(ctypes.Structure):
    _fields_ = (("order", c_uint8), ("packing", c_uint8), ("lanes", c_uint16), ("_", c_uint32))


class Conversion(ctypes.Structure):
    _fields_ = (
        ("source", c_uint32),
        ("target", c_uint32),
        ("source_layout", Layout),
        ("target_layout", Layout),
        ("like", c_uint64 * 6),
        ("round", c_uint32),
        ("overflow", c_uint32),
        ("_", c_uint32 * 10),
        ("first_index", c_uint64),
        ("kernel", c_uint32),
        ("reserved", c_uint32 * 7),
    )


def type_and_layout(name):
    """Of "int4", one to a byte as in ml_dtypes, or of "int4/packed"."""
    name, _, packing = name.partition("/")
    number = LIBRARY.dtm_type_find(name.encode(), c_size_t(len(name)))
    if not packing and not LIBRARY.dtm_cell_bits(number, byref(Layout())):
        packing = "padded"
    return number, Layout(packing=PACKINGS.index(packing or None))


def conversion(source, target, rounding=None, overflow=None, like=None, kernel=0):
    made = Conversion(
        round=ROUNDS.index(rounding), overflow=OVERFLOWS.index(overflow), kernel=kernel
    )
    made.source, made.source_layout = type_and_layout(source)
    made.target, made.target_layout = type_and_layout(target)
    if like:
        text, none = (like.encode(), c_size_t(len(like))), (None, c_size_t(0))
        assert LIBRARY.dtm_view_parse(*text, *none, made.like, None) == 0
    return made


def arguments(made, source, target, count, counts=None):
    """Those of dtm_cast."""
    buffers = [(c_void_p(a.ctypes.data), c_size_t(a.nbytes)) for a in (source, target)]
    return byref(made), *buffers[0], *buffers[1], c_uint64(count), counts, None


def has_rule(like, target):
    made, nothing = conversion("float32", target, like=like), np.empty(0)
    return LIBRARY.dtm_cast(*arguments(made, nothing, nothing, 0)) == 0


def cast(array, target, **rule):
    array, result = np.ascontiguousarray(array), np.empty(len(array), target)
    made, counts = conversion(array.dtype.name, target, **rule), (c_uint64 * 8)()
    status = LIBRARY.dtm_cast(*arguments(made, array, result, len(array), counts))
    assert status == 0, (status, array.dtype, target, rule, array[counts[0]])
    return result
