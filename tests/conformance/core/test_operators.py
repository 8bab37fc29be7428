"""tables/onnx against the installed onnx and ONNX Runtime."""

import subprocess
import sys

import onnx
import onnxruntime
import pytest
from harness import SOURCE, ask
from onnx import helper

TABLES = SOURCE / "tables/onnx"


def limits(system):
    rows = [line.split("\t") for line in (TABLES / "limits.tsv").read_text().splitlines()]
    return {release(row[1]): row[2:] for row in rows if row[0] == system}


def release(text):
    return tuple(map(int, text.split(".")[:2]))


def test_the_committed_tables_are_what_onnx_defs_gives(tmp_path):
    subprocess.run([sys.executable, SOURCE / "tools/onnx_tables.py", tmp_path], check=True)
    for name in ["operators.tsv", "type-sets.tsv"]:
        assert (tmp_path / name).read_text() == (TABLES / name).read_text()


def test_op_gives_the_types_of_the_schemas():
    """One parameter of every third schema, read from onnx.defs and not through the script."""
    schemas = [s for s in onnx.defs.get_all_schemas_with_history() if not s.domain]
    for i, schema in enumerate(sorted(schemas, key=lambda s: (s.name, s.since_version))[::3]):
        parameters = [*schema.inputs, *schema.outputs]
        parameter = parameters[i % len(parameters)]
        name = f"{schema.name}.{parameter.name.rstrip('.')}"
        plan = ask("map", "float32", "--to", f"onnx@opset{schema.since_version}", "--op", name)
        elements = {text.rsplit("(", 1)[1].rstrip(")").upper() for text in parameter.types}
        assert plan["operator"]["since"] == schema.since_version, name
        assert set(plan["operator"]["types"]) == elements, name


def test_the_rules_name_real_attributes():
    schemas = onnx.defs.get_all_schemas_with_history()
    known = {(schema.name, name) for schema in schemas for name in ["-", *schema.attributes]}
    lines = (TABLES / "type-rules.tsv").read_text().splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")][1:]
    assert {(row[0], row[2]) for row in rows} - known == set()


def test_limits_of_onnx():
    table = {release(row[0]): list(map(str, row[1:4])) for row in helper.VERSION_TABLE}
    assert limits("onnx") == table


def load(ir, opset):
    x, y = (helper.make_tensor_value_info(name, onnx.TensorProto.BOOL, []) for name in "xy")
    graph = helper.make_graph([helper.make_node("Not", ["x"], ["y"])], "g", [x], [y])
    model = helper.make_model(graph, ir_version=ir, opset_imports=[helper.make_opsetid("", opset)])
    onnxruntime.InferenceSession(model.SerializeToString())


def test_limits_of_onnx_runtime():
    rows = limits("onnxruntime")
    ir, opset = map(int, rows[max(v for v in rows if v <= release(onnxruntime.__version__))][:2])
    load(ir, opset)
    with pytest.raises(Exception, match="IR version"):
        load(ir + 1, opset)
    with pytest.raises(Exception, match=r"(?i)opset"):
        load(ir, opset + 1)
