"""TensorFlow's DataType, by its proto, C header, Python names and graph runtime."""

from functools import partial
from pathlib import Path

import tensorflow as tf
from conformance.ledger import Ledger, c_enum
from tensorflow.core.framework import types_pb2
from tensorflow.python.framework import dtypes


def read(code, data, count):
    graph = tf.compat.v1.GraphDef()
    node = graph.node.add(name="c", op="Const")
    node.attr["dtype"].type = node.attr["value"].tensor.dtype = code
    node.attr["value"].tensor.tensor_content = data
    node.attr["value"].tensor.tensor_shape.dim.add(size=count)
    with tf.Graph().as_default(), tf.compat.v1.Session() as session:
        tf.import_graph_def(graph, name="")
        return session.run("c:0").tolist()


def test_types():
    header = Path(tf.sysconfig.get_include(), "tensorflow/c/tf_datatype.h")
    with Ledger(f"tensorflow@{tf.__version__}") as ledger:
        for name, code in types_pb2.DataType.items():
            ledger.has(name, code)
        for name, code in c_enum(header.read_text(), "TF_FLOAT").items():
            ledger.holds(name, ledger.has(str(code))["type"], code)
        for name, dtype in dtypes._STRING_TO_TF.items():
            code = dtype.as_datatype_enum
            ledger.has(name, code)
            if (
                dtype.is_quantized
                or not dtype.is_numpy_compatible
                or code > 100
                or dtype == tf.string
            ):
                ledger.holds(name, None)
            else:
                ledger.reads(name, partial(read, code))
