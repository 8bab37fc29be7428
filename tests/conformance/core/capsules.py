"""Reads and writes the struct inside a DLPack capsule."""

import ctypes
import math
from ctypes import POINTER, c_char_p, c_int32, c_int64, c_uint8, c_uint16, c_uint64, c_void_p

CPU = 1


class ManagedTensor(ctypes.Structure):
    """DLManagedTensor, with its nested structs written out."""

    _fields_ = (
        ("data", c_void_p),
        ("device_type", c_int32),
        ("device_id", c_int32),
        ("ndim", c_int32),
        ("code", c_uint8),
        ("bits", c_uint8),
        ("lanes", c_uint16),
        ("shape", POINTER(c_int64)),
        ("strides", POINTER(c_int64)),
        ("byte_offset", c_uint64),
        ("manager_ctx", c_void_p),
        ("deleter", c_void_p),
    )


_NAME = b"dltensor"
_new = ctypes.PYFUNCTYPE(ctypes.py_object, c_void_p, c_char_p, c_void_p)(
    ("PyCapsule_New", ctypes.pythonapi)
)
_pointer = ctypes.PYFUNCTYPE(POINTER(ManagedTensor), ctypes.py_object, c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)

# The capsules have no deleter, so what they point at stays for the run.
_kept = []


def read(producer):
    """The triple, shape and bytes of a contiguous tensor's capsule."""
    capsule = producer.__dlpack__()
    tensor = _pointer(capsule, _NAME).contents
    shape = tuple(tensor.shape[: tensor.ndim])
    size = math.prod(shape) * tensor.bits * tensor.lanes // 8
    data = ctypes.string_at(tensor.data + tensor.byte_offset, size)
    return f"{tensor.code},{tensor.bits},{tensor.lanes}", shape, data


class Producer:
    """Offers these bytes, under this triple and shape, to any from_dlpack."""

    def __init__(self, triple, shape, data):
        code, bits, lanes = map(int, triple.split(","))
        buffer = ctypes.create_string_buffer(data, max(len(data), 64))
        strides = [math.prod(shape[axis + 1 :]) for axis in range(len(shape))]
        arrays = ((c_int64 * len(shape))(*values) for values in (shape, strides))
        self.tensor = ManagedTensor(
            ctypes.addressof(buffer), CPU, 0, len(shape), code, bits, lanes, *arrays
        )
        _kept.append((self.tensor, buffer))

    def __dlpack__(self, **_):
        return _new(ctypes.addressof(self.tensor), _NAME, None)

    def __dlpack_device__(self):
        return CPU, 0
