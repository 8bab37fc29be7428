"""XLA's PrimitiveType, by its proto, FFI header and HLO parser; and PJRT's, by its header."""

from pathlib import Path

import jaxlib.version
import tensorflow as tf
from conformance.encoding import sample
from conformance.ledger import Ledger, c_enum
from jaxlib import _hlo
from tensorflow.compiler.xla import xla_data_pb2
from tensorflow.compiler.xla.service import hlo_pb2

# A literal of these cannot be serialised.
NAMED = dict.fromkeys(["PRIMITIVE_TYPE_INVALID", "TUPLE", "OPAQUE_TYPE", "TOKEN", "BUFFER"])
NAMED |= {"F6E2M3FN": "float6_e2m3fn", "F6E3M2FN": "float6_e3m2fn"}


def parse(instruction):
    module = _hlo.hlo_module_from_text(f"HloModule m\nENTRY e {{ ROOT r = {instruction} }}")
    proto = hlo_pb2.HloModuleProto.FromString(module.as_serialized_hlo_module_proto())
    return proto.computations[0].instructions[0]


def assert_encodes(row):
    """XLA turns the row's values, as text, into the row's bytes."""
    data, values = sample(row, nans=False)
    words = (f"({v.real}, {v.imag})" if isinstance(v, complex) else str(v) for v in values)
    hlo = row["spellings"]["hlo"]
    literal = parse(f"{hlo}[{len(values)}] constant({{{', '.join(words)}}})").literal
    stored = getattr(literal, hlo + "s")
    if isinstance(stored, bytes):
        assert stored == data, hlo
    elif hlo[0] == "c":
        assert list(map(complex, stored[::2], stored[1::2])) == values
    else:
        assert list(stored) == values


def test_xla():
    header = Path(jaxlib.__file__).parent / "include/xla/ffi/api/c_api.h"
    with Ledger(f"xla@{jaxlib.version.__version__}") as ledger:
        for name, code in c_enum(header.read_text(), "XLA_FFI_DataType_INVALID").items():
            ledger.has(name, code)
        for name, code in xla_data_pb2.PrimitiveType.items():
            row = ledger.has(name, code)
            if hlo := row["spellings"].get("hlo"):
                ledger.has(hlo, parse(f"{hlo}[] parameter(0)").shape.element_type)
            if name not in NAMED:
                assert_encodes(row)
            ledger.holds(name, NAMED.get(name, row["type"]))


def test_pjrt():
    header = Path(tf.sysconfig.get_include(), "xla/pjrt/c/pjrt_c_api.h")
    xla = {row["name"].removeprefix("PRIMITIVE_TYPE_"): row for row in Ledger("xla").rows}
    with Ledger("pjrt") as ledger:
        for name, code in c_enum(header.read_text(), "PJRT_Buffer_Type_INVALID").items():
            bare = name.removeprefix("PJRT_Buffer_Type_")
            assert ledger.holds(bare, xla[bare]["type"], code)["layout"] == xla[bare]["layout"]
            ledger.has(name, same_as=bare)
