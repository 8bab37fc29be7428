"""Core ML's MIL DataType, by coremltools' proto, type names and unpacking of weights."""

from functools import partial

import numpy as np
from conformance.ledger import Ledger
from coremltools.converters.mil.mil.types import type_mapping as mapping
from coremltools.optimize._utils import restore_elements_from_packed_bits
from coremltools.proto import MIL_pb2

# Only the proto has these.
NAMED = {
    "UNUSED_TYPE": None,
    "BFLOAT16": "bfloat16",
    "FLOAT8E4M3FN": "float8_e4m3fn",
    "FLOAT8E5M2": "float8_e5m2",
}


def read(builtin, data, count):
    if not mapping.is_sub_byte(builtin):
        return np.frombuffer(data, mapping.nptype_from_builtin(builtin)).tolist()
    packed, bits = np.frombuffer(data, np.uint8), builtin.get_bitwidth()
    return restore_elements_from_packed_bits(
        packed, bits, count, not builtin.is_unsigned()
    ).tolist()


def test_types():
    with Ledger("coreml") as ledger:
        for name, code in MIL_pb2.DataType.items():
            ledger.has(name, code)
        for name, type_name in NAMED.items():
            ledger.holds(name, type_name)
        for name, builtin in mapping._STRINGS_TO_TYPES.items():
            code = mapping.BUILTIN_TO_PROTO_TYPES.get(builtin)
            assert (ledger.has(name, code)["role"] == "placeholder") == (code is None)
            if name == "string":
                ledger.holds(name, None)
            else:
                ledger.reads(name, partial(read, builtin))
