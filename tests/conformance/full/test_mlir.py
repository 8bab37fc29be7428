"""MLIR's builtin types, by its lexer's keywords and its parser of raw dense attributes."""

import re
from functools import partial
from pathlib import Path

import pytest
import tensorflow as tf
from conformance.ledger import Ledger
from jaxlib.mlir import ir

KEYWORDS = Path(
    tf.sysconfig.get_include(), "external/llvm-project/mlir/lib/AsmParser/TokenKinds.def"
)
OTHERS = (
    "i128",
    "si24",
    "ui9",
    "complex<i8>",
    "tensor<f32>",
    "memref<f32>",
    "vector<2xf32>",
    "tuple<>",
)


@pytest.fixture(autouse=True)
def context():
    with ir.Context(), ir.Location.unknown():
        yield


def dense(name, data, count):
    return f'dense<"0x{data.hex()}"> : tensor<{count}x{name}>'


def read(name, data, count):
    # This raises unless that many elements take that many bytes.
    ir.Module.parse(f"module attributes {{test.data = {dense(name, data, count)}}} {{}}")
    element = ir.Type.parse(name)
    if isinstance(element, ir.ComplexType):
        parts = read(str(element.element_type), data, 2 * count)
        return map(complex, parts[::2], parts[1::2])
    size = len(data) // count
    scalars = (dense(name, data[at : at + size], 1) for at in range(0, len(data), size))
    return [ir.Attribute.parse(text).get_splat_value().value for text in scalars]


def test_types():
    keywords = re.findall(r"TOK_KEYWORD\(([bt]?f\d\w*|index|none)\)", KEYWORDS.read_text())
    floats = [str(kind.get()) for kind in ir.FloatType.__subclasses__()]
    assert len(keywords) > 20 and len(floats) > 15
    with Ledger("mlir") as ledger:
        for name in keywords + floats:
            ledger.has(name)
        for name in ledger.spellings():
            assert str(ir.Type.parse(name)) == name
            ledger.reads(name, partial(read, name))
        for name in OTHERS:
            ledger.holds(str(ir.Type.parse(name)), None)
