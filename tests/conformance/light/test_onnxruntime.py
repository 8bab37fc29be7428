"""ONNX Runtime's numbers, by its C library. Its header is in full/test_onnxruntime_header.py."""

import ctypes
from ctypes import byref, c_int, c_size_t, c_void_p
from functools import partial
from pathlib import Path

import numpy as np
import onnxruntime
import pytest
from conformance.ledger import Ledger
from onnx import TensorProto, helper

# Places in OrtApi, a table of functions that only ever grows.
SLOTS = {
    "GetErrorMessage": 2,
    "CreateEnv": 3,
    "DisableTelemetryEvents": 6,
    "CreateSessionFromArray": 8,
    "Run": 9,
    "CreateTensorAsOrtValue": 48,
    "CreateTensorWithDataAsOrtValue": 49,
    "GetTensorMutableData": 51,
    "CreateCpuMemoryInfo": 69,
    "GetAllocatorWithDefaultOptions": 78,
}
NOT_MADE = {"UNDEFINED", "COMPLEX64", "COMPLEX128"}


class Runtime:
    def __init__(self):
        (path,) = Path(onnxruntime.__file__).parent.glob("capi/libonnxruntime.so*")
        library = ctypes.CDLL(path)
        table = ctypes.POINTER(c_void_p)
        library.OrtGetApiBase.restype = table
        self._api = ctypes.CFUNCTYPE(table, c_int)(library.OrtGetApiBase()[0])(1)
        self._environment = self.make("CreateEnv", c_int(4), b"test")
        self._call("DisableTelemetryEvents", self._environment)

    def _call(self, name, *arguments):
        function = ctypes.CFUNCTYPE(c_void_p)(self._api[SLOTS[name]])
        function.argtypes = None
        return function(*arguments)

    def make(self, name, *arguments):
        made = c_void_p()
        if status := self._call(name, *arguments, byref(made)):
            raise RuntimeError(ctypes.string_at(self._call("GetErrorMessage", c_void_p(status))))
        return made

    def can_make(self, code):
        allocator = self.make("GetAllocatorWithDefaultOptions")
        try:
            return self.make("CreateTensorAsOrtValue", allocator, *shape(8), c_int(code))
        except RuntimeError:
            return None

    def _wrap(self, code, data, count):
        memory = self.make("CreateCpuMemoryInfo", c_int(0), c_int(0))
        return self.make(
            "CreateTensorWithDataAsOrtValue",
            memory,
            data,
            c_size_t(len(data)),
            *shape(count),
            c_int(code),
        )

    def run(self, model, output, code, data, count):
        """The address of the output. It fails unless `code` is the number of the input's type."""
        session = self.make(
            "CreateSessionFromArray", self._environment, model, c_size_t(len(model)), None
        )
        x, y, one = ctypes.c_char_p(b"x"), ctypes.c_char_p(output), c_size_t(1)
        tensor = self._wrap(code, data, count)
        result = self.make("Run", session, None, byref(x), byref(tensor), one, byref(y), one)
        return self.make("GetTensorMutableData", result)

    def read(self, name, code, data, count):
        wide = name if name in ("INT64", "UINT64") else "DOUBLE"
        address = self.run(model(name, wide), b"y", code, data, count)
        return np.frombuffer(ctypes.string_at(address, 8 * count), wide.lower()).tolist()


def shape(count):
    return byref(ctypes.c_int64(count)), c_size_t(1)


def model(name, cast_to=None):
    """It takes ONNX's type `name`, and returns its input, or a cast of it."""
    inputs = outputs = [helper.make_tensor_value_info("x", getattr(TensorProto, name), [None])]
    nodes = []
    if cast_to:
        to = getattr(TensorProto, cast_to)
        nodes = [helper.make_node("Cast", ["x"], ["y"], to=to)]
        outputs = [helper.make_tensor_value_info("y", to, [None])]
    graph = helper.make_graph(nodes, "g", inputs, outputs)
    opsets = [helper.make_opsetid("", 25)]
    return helper.make_model(graph, ir_version=13, opset_imports=opsets).SerializeToString()


def test_numbers_and_bytes():
    onnxruntime.disable_telemetry_events()
    runtime = Runtime()
    with Ledger(f"onnxruntime@{onnxruntime.__version__}", apart={"c", *NOT_MADE}) as ledger:
        for code in filter(runtime.can_make, range(64)):
            name = ledger.has(str(code))["name"]
            assert name not in NOT_MADE
            ledger.has(name, code)
            ledger.has(onnxruntime.InferenceSession(model(name)).get_inputs()[0].type, same_as=name)
            if name == "STRING":
                ledger.holds(name, None)
            elif name == "FLOAT4E2M1":  # no CPU operator reads its values
                assert ledger.holds(name, "float4_e2m1fn")["layout"] == "packed"
                runtime.run(model(name), b"x", code, bytes(4), 8)
                with pytest.raises(RuntimeError, match="not enough space"):
                    runtime.run(model(name), b"x", code, bytes(3), 8)
            else:
                ledger.reads(name, partial(runtime.read, name, code))
