"""ONNX's enum and type strings, and the first release, IR version and opset of each type."""

import re
from pathlib import Path

import onnx
from conformance.core.identifiers import assert_reads, assert_same_identifiers, rows, view
from onnx import TensorProto

ONNX = view("onnx", onnx.__version__)
CODES = dict(TensorProto.DataType.items())


def type_of(name):
    if name in ("UNDEFINED", "STRING"):
        return None
    return onnx.helper.tensor_dtype_to_np_dtype(CODES[name]).name


def first_opsets():
    """For each tensor type string, the first opset in which a standard operator takes it."""
    first = {}
    for schema in onnx.defs.get_all_schemas_with_history():
        for constraint in schema.type_constraints if schema.domain == "" else ():
            for text in constraint.allowed_type_strs:
                if text.startswith("tensor("):
                    first[text] = min(first.get(text, schema.since_version), schema.since_version)
    return first


def first_ir_versions():
    """The types that onnx.proto's history of IR versions names."""
    proto = (Path(onnx.__file__).parent / "onnx.proto").read_text()
    history = re.findall(r"// IR VERSION (\d+) published(.*?)= 0x", proto, re.DOTALL)
    return {
        name: int(ir) for ir, notes in history for name in CODES if re.search(rf"\b{name}\b", notes)
    }


def test_onnx():
    types = {name: type_of(name) for name in CODES}
    types |= {text: type_of(text.removeprefix("tensor(")[:-1].upper()) for text in first_opsets()}
    assert_same_identifiers(ONNX, types, CODES)


def test_first_versions():
    opsets, expected = first_opsets(), {}
    for name, ir in first_ir_versions().items():
        release = next(entry[0] for entry in onnx.helper.VERSION_TABLE if entry[1] == ir)
        opset = opsets[f"tensor({name.lower()})"]
        expected[name] = f"{release.rpartition('.')[0]} ir{ir} opset{opset}"
    assert {row["name"]: row["since"] for row in rows(ONNX) if row["since"]} == expected


def test_the_installed_ir_version_and_opset_have_every_type():
    assert rows(f"onnx@ir{onnx.IR_VERSION}") == rows(ONNX)
    assert rows(f"onnx@opset{onnx.defs.onnx_opset_version()}") == rows(ONNX)


def test_names_in_source_code():
    prefixes = ["onnx.TensorProto.", "ONNX_NAMESPACE::TensorProto_DataType_", "ir.DataType."]
    assert_reads(ONNX, {prefix + name: type_of(name) for prefix in prefixes for name in CODES})
