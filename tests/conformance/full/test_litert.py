"""The enums of .tflite files and of LiteRT's C interface, by loading a file of each type."""

import ctypes
from ctypes import byref, c_size_t, c_void_p
from functools import partial
from pathlib import Path

import flatbuffers
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from conformance.ledger import Ledger

CODES = {name: code for name, code in vars(schema.TensorType).items() if name.isupper()}
# CAST does not read these.
NAMED = {
    "STRING": None,
    "RESOURCE": None,
    "VARIANT": None,
    "FLOAT8_E4M3FN": "float8_e4m3fn",
    "FLOAT8_E5M2": "float8_e5m2",
}
NOT_IN_NUMPY = {"BFLOAT16", "INT4", "UINT4", "INT2"}


def model_file(code, data=b"", count=1, cast=False):
    """A model whose output is one tensor, or with `cast` that tensor as float32."""
    graph = schema.SubGraphT(
        tensors=[schema.TensorT(shape=[count], type=code, buffer=1, name="x")],
        inputs=[] if data else [0],
        outputs=[int(cast)],
        operators=[],
    )
    if cast:
        graph.tensors.append(schema.TensorT(shape=[count], type=CODES["FLOAT32"], name="y"))
        graph.operators.append(schema.OperatorT(inputs=[0], outputs=[1]))
    operator = schema.BuiltinOperator.CAST
    model = schema.ModelT(
        version=3,
        subgraphs=[graph],
        operatorCodes=[schema.OperatorCodeT(deprecatedBuiltinCode=operator, builtinCode=operator)],
        buffers=[schema.BufferT(), schema.BufferT(data=list(data) or None)],
    )
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    return bytes(builder.Output())


def read(name, data, count):
    cast = name in NOT_IN_NUMPY
    interpreter = Interpreter(
        model_content=model_file(CODES[name], data, count, cast),
        experimental_op_resolver_type=OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES,
    )
    interpreter.allocate_tensors()
    interpreter.invoke()
    return interpreter.get_tensor(int(cast)).tolist()


def runtime_code(file_code):
    library = ctypes.CDLL(Path(schema.__file__).with_name("libLiteRt.so"))

    def make(function, *arguments):
        made = c_void_p()
        assert function(*arguments, byref(made)) == 0
        return made

    content = model_file(file_code)
    environment = make(library.LiteRtCreateEnvironment, 0, None)
    model = make(library.LiteRtCreateModelFromBuffer, environment, content, c_size_t(len(content)))
    graph = make(library.LiteRtGetModelSubgraph, model, c_size_t(0))
    tensor = make(library.LiteRtGetSubgraphInput, graph, c_size_t(0))
    tensor_type = (ctypes.c_int * 64)()  # the element type, and room for the layout after it
    assert library.LiteRtGetRankedTensorType(tensor, tensor_type) == 0
    return tensor_type[0]


def test_file_enum():
    with Ledger("tflite") as ledger:
        for name, code in CODES.items():
            ledger.has(name, code)
            ledger.has(f"TensorType_{name}", code)  # flatc's rule for C++
            if name in NAMED:
                ledger.holds(name, NAMED[name])
            else:
                ledger.reads(name, partial(read, name))


def test_runtime_enum():
    in_files = Ledger("tflite")
    with Ledger("litert", apart={"name", "element-type", "cpp"}) as ledger:
        for name, file_code in CODES.items():
            expected, code = in_files.has(name), runtime_code(file_code)
            row = ledger.holds(str(code), expected["type"], code)
            assert row["layout"] == expected["layout"]
            assert row["name"].upper() == "KTFLITE" + name.replace("_", "")
