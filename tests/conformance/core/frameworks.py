"""One interface to each real framework. Nothing here asks dtypemap.

A framework has a `system` and the `types` that it can hold, and it can:

    make(array)                    a tensor with the values of a NumPy or ml_dtypes array
    export(tensor)                 the label, shape and bytes that it says the tensor has
    receive(label, shape, data)    a tensor from those three alone
    values(tensor)                 the numbers that it reads in the tensor, flattened
"""

import io
import json
import struct
import tempfile
from typing import NamedTuple

import numpy as np
import onnx
import paddle
import safetensors
import safetensors.numpy
import torch
from conformance.core import capsules
from conformance.core.identifiers import view
from conformance.core.samples import TYPES, bits_of, pack, sample, unpack
from paddle.base import core
from paddle.base.proto import framework_pb2
from torch.onnx._internal.exporter._type_casting import unpack_float4x2_as_uint8


class Parcel(NamedTuple):
    label: str
    shape: tuple
    data: bytes


class Framework:
    spelling = "name"
    options = ()

    def __str__(self):
        return self.system

    def holds(self, name, shape):
        return name in self.types


class MlDtypes(Framework):
    system = "ml_dtypes"
    types = TYPES

    def make(self, array):
        return array

    def export(self, tensor):
        return Parcel(str(tensor.dtype), tensor.shape, tensor.tobytes())

    def receive(self, label, shape, data):
        return np.frombuffer(data, label).reshape(shape)

    def values(self, tensor):
        return tensor.ravel().tolist()


class Numpy(MlDtypes):
    system = "numpy"
    types = tuple(name for name in TYPES if np.dtype(name).type.__module__ == "numpy")


class BigEndianNumpy(Numpy):
    """Only ever a sender: plans never choose the other byte order."""

    def __str__(self):
        return "numpy-big-endian"

    def make(self, array):
        return array.astype(array.dtype.newbyteorder(">"))


class Onnx(Framework):
    system = "onnx"
    spelling = "code"
    types = tuple(
        onnx.helper.tensor_dtype_to_np_dtype(code).name
        for code in onnx.helper.get_all_tensor_dtypes()
        if code != onnx.TensorProto.STRING
    )

    def make(self, array):
        return onnx.numpy_helper.from_array(array)

    def export(self, tensor):
        return Parcel(str(tensor.data_type), tuple(tensor.dims), tensor.raw_data)

    def receive(self, label, shape, data):
        tensor = onnx.TensorProto(data_type=int(label), dims=shape, raw_data=data)
        onnx.checker.check_tensor(tensor)
        return tensor

    def values(self, tensor):
        return onnx.numpy_helper.to_array(tensor).ravel().tolist()


class Torch(Framework):
    system = view("torch", torch.__version__)
    types = (
        *(name for name in TYPES if hasattr(torch, name) and bits_of(name) >= 8),
        "float4_e2m1fn",
    )

    def holds(self, name, shape):
        in_pairs = shape and shape[-1] % 2 == 0
        return name in self.types and (name != "float4_e2m1fn" or bool(in_pairs))

    def make(self, array):
        if array.dtype.name != "float4_e2m1fn":
            return self.receive(array.dtype.name, array.shape, array.tobytes())
        pairs = (*array.shape[:-1], array.shape[-1] // 2)
        return self.receive("float4_e2m1fn_x2", pairs, pack(array.tobytes(), 4))

    def export(self, tensor):
        data = tensor.reshape(-1).view(torch.uint8).numpy().tobytes()
        return Parcel(str(tensor.dtype).removeprefix("torch."), tuple(tensor.shape), data)

    def receive(self, label, shape, data):
        return torch.frombuffer(bytearray(data), dtype=getattr(torch, label)).reshape(shape)

    def values(self, tensor):
        if tensor.dtype != torch.float4_e2m1fn_x2:
            return tensor.reshape(-1).tolist()
        # torch has no CPU cast from it, but its ONNX exporter knows the order of a pair.
        return unpack_float4x2_as_uint8(tensor).view("float4_e2m1fn").ravel().tolist()


def _saves(name):
    try:
        return bool(safetensors.numpy.save({"x": np.zeros(2, name)}))
    except safetensors.SafetensorError:
        return False


class Safetensors(Framework):
    """A tensor is a whole file."""

    system = "safetensors"
    # The writer takes no NumPy array of these.
    PACKED = (("float4_e2m1fn", "F4"), ("float6_e2m3fn", "F6_E2M3"), ("float6_e3m2fn", "F6_E3M2"))
    types = (*filter(_saves, TYPES), *dict(PACKED))

    def holds(self, name, shape):
        if name not in dict(self.PACKED):
            return name in self.types
        try:
            return bool(self.export(self.make(sample(name, shape))))
        except safetensors.SafetensorError:
            return False

    def make(self, array):
        name = array.dtype.name
        if label := dict(self.PACKED).get(name):
            return self.receive(label, array.shape, pack(array.tobytes(), bits_of(name)))
        return safetensors.numpy.save({"x": array})

    def export(self, tensor):
        entry = safetensors.deserialize(tensor)[0][1]
        return Parcel(entry["dtype"], tuple(entry["shape"]), bytes(entry["data"]))

    def receive(self, label, shape, data):
        entry = {"dtype": label, "shape": shape, "data_offsets": [0, len(data)]}
        header = json.dumps({"x": entry}).encode()
        return struct.pack("<Q", len(header)) + header + data

    def values(self, tensor):
        label, shape, data = self.export(tensor)
        count = int(np.prod(shape))
        for name, packed_label in self.PACKED:
            # No loader reads the 6-bit types: this is the order that plans say they assume.
            if label == packed_label and bits_of(name) == 6:
                return np.frombuffer(unpack(data, 6, count), name).tolist()
        with tempfile.NamedTemporaryFile() as file:
            file.write(self.receive(label, (count,), data))  # flat: torch needs whole pairs of F4
            file.flush()
            with safetensors.safe_open(file.name, "pt") as loaded:
                return Torch().values(loaded.get_tensor("x"))


class PaddleVarType(Framework):
    """Tensors come and go as the records of a parameter file."""

    system = "paddle-vartype"
    spelling = "code"
    types = tuple(name for name in TYPES if name.upper() in core.DataType.__members__)
    PREAMBLE = struct.Struct("<IQIi")  # version, LoD levels, version, length of the descriptor

    def make(self, array):
        cells = np.frombuffer(array.tobytes(), np.uint8)
        return self.view(cells, core.DataType.__members__[array.dtype.name.upper()], array.shape)

    def view(self, cells, dtype, shape):
        tensor = paddle.to_tensor(cells).view(dtype)
        tensor.get_tensor()._set_dims(shape)  # reshape has no kernel for uint16, 32 and 64
        return tensor

    def export(self, tensor):
        file = io.BytesIO()
        paddle.save(tensor, file, use_binary_format=True)
        file.seek(0)
        length = self.PREAMBLE.unpack(file.read(self.PREAMBLE.size))[-1]
        descriptor = framework_pb2.VarType.TensorDesc.FromString(file.read(length))
        return Parcel(str(descriptor.data_type), tuple(descriptor.dims), file.read())

    def receive(self, label, shape, data):
        fields = framework_pb2.VarType.TensorDesc(data_type=int(label), dims=shape)
        descriptor, tensor = fields.SerializeToString(), core.DenseTensor()
        record = self.PREAMBLE.pack(0, 0, 0, len(descriptor)) + descriptor + data
        core.load_dense_tensor_from_memory(tensor, record)
        return core.eager.Tensor(tensor)

    def values(self, tensor):
        # numpy() gives only the bits of these.
        narrow = tensor.dtype.name.startswith(("BFLOAT", "FLOAT8"))
        return (tensor.cast("float32") if narrow else tensor).numpy().ravel().tolist()


class PaddlePir(PaddleVarType):
    system = "paddle-pir"

    def export(self, tensor):
        return super().export(tensor)._replace(label=str(tensor.dtype.value))

    def receive(self, label, shape, data):
        return self.view(np.frombuffer(data, np.uint8), core.DataType(int(label)), shape)


class PaddleStrings(PaddleVarType):
    system = "paddle"
    spelling = "name"
    types = tuple(n for n in PaddleVarType.types if n not in ("uint16", "uint32", "uint64"))

    def export(self, tensor):
        return super().export(tensor)._replace(label=tensor.dtype.name.lower())

    def receive(self, label, shape, data):
        return self.view(np.frombuffer(data, np.uint8), label, shape)


class Dlpack(Framework):
    """A framework through its capsules. It takes the triples that it gives, and no others."""

    system = "dlpack"
    spelling = "code"

    def __init__(self, framework, from_dlpack):
        self.framework, self.from_dlpack = framework, from_dlpack
        self.make, self.values = framework.make, framework.values
        self.types, self.options = [], []
        for name in framework.types:
            try:
                self.options += ["--among", self.export(self.make(sample(name, (2,)))).label]
                self.types.append(name)
            except BufferError:
                continue

    def __str__(self):
        return f"dlpack-{self.framework}"

    def holds(self, name, shape):
        return name in self.types and self.framework.holds(name, shape)

    def export(self, tensor):
        return Parcel(*capsules.read(tensor))

    def receive(self, label, shape, data):
        return self.from_dlpack(capsules.Producer(label, shape, data))


DLPACK = [
    # NumPy makes an import read-only, and will not export that again.
    Dlpack(MlDtypes(), lambda producer: np.from_dlpack(producer).copy()),
    Dlpack(Torch(), torch.from_dlpack),
    Dlpack(PaddlePir(), paddle.from_dlpack),
]
RECEIVERS = [
    *(Numpy(), MlDtypes(), Onnx(), Safetensors(), Torch()),
    *(PaddleStrings(), PaddleVarType(), PaddlePir(), *DLPACK),
]
SENDERS = [*RECEIVERS, BigEndianNumpy()]
