"""The manual's Python runs, and its recipes mend the packages that they are for."""

import ast
import inspect
import re
from pathlib import Path

import dtypemap as dm
import numpy as np
import onnx
import onnx_graphsurgeon as gs
import paddle
import pytest
import safetensors.numpy
from conformance.core.frameworks import Numpy, Onnx, Safetensors
from conformance.core.samples import TYPES, sample
from harness import SOURCE
from onnx_graphsurgeon.exporters import onnx_exporter
from paddle.base import core, data_feeder

BLOCKS = re.findall(
    r"^```python\n(.*?)^```", (SOURCE / "docs/python.md").read_text(), re.MULTILINE | re.DOTALL
)


def recipe(name, most_lines=5):
    (code,) = (block for block in BLOCKS if block.startswith(f"def {name}("))
    assert code.count("\n") <= most_lines
    scope = {"dm": dm, "np": np}
    exec(code, scope)
    return scope[name]


@pytest.mark.parametrize("block", [b for b in BLOCKS if b.startswith("import")], ids=len)
def test_the_examples_run(block, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "assert " in block
    exec(block, {})


def outcome(function, *arguments):
    try:
        return function(*arguments)
    except (KeyError, TypeError, ValueError):
        return "raises"


def test_graphsurgeon_exports_fnuz_as_fnuz(monkeypatch):
    def exported(array):
        weight = gs.Constant("w", array)
        return gs.export_onnx(gs.Graph(outputs=[weight], opset=21)).graph.initializer[0]

    dtypes = [*map(np.dtype, TYPES), np.dtype(object), np.dtype("U3"), np.dtype(">f4"), np.half, 7]
    ones = np.ones(2, "float8_e4m3fnuz")
    old = [outcome(onnx_exporter.dtype_to_onnx, dtype) for dtype in dtypes]
    assert onnx.numpy_helper.to_array(exported(ones)).tolist() == [2, 2]

    monkeypatch.setattr(onnx_exporter, "dtype_to_onnx", recipe("dtype_to_onnx"))
    new = [outcome(onnx_exporter.dtype_to_onnx, dtype) for dtype in dtypes]
    changed = {str(d): (a, b) for d, a, b in zip(dtypes, old, new, strict=True) if a != b}
    assert changed == {"float8_e4m3fnuz": (17, 18)}
    assert sum(code != "raises" for code in new) == len(Onnx.types) + 4
    tensor = exported(ones)
    assert (tensor.data_type, onnx.numpy_helper.to_array(tensor).tolist()) == (18, [1, 1])
    with pytest.raises(dm.NotAllowed):
        exported(np.ones(2, ">f4"))


@pytest.mark.parametrize("name", Safetensors.types)
@pytest.mark.parametrize("shape", [(4, 64), (0, 4)])
def test_safetensors_loads_every_type_into_numpy(name, shape, monkeypatch):
    def loaded(file):
        array = safetensors.numpy.load(file)["x"]
        return array.dtype, array.shape, array.tobytes(), array.flags.writeable

    array = sample(name, shape)
    file, right = Safetensors().make(array), (array.dtype, shape, array.tobytes(), True)
    assert outcome(loaded, file) == (right if name in Numpy.types else "raises")
    monkeypatch.setattr(safetensors.numpy, "_view2np", recipe("_view2np"))
    assert loaded(file) == right


def paddles_allow_lists():
    found = {"float32"}  # one caller passes a bare string
    for path in (Path(paddle.__file__).parent / "tensor").glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            name = getattr(getattr(node, "func", None), "id", "")
            if re.fullmatch("check_(variable_and_)?dtype", name) and isinstance(
                node.args[2], ast.List
            ):
                found.add(tuple(getattr(word, "value", "bool") for word in node.args[2].elts))
    return [*found, ("int8", "int4")]


def test_paddle_no_longer_takes_uint16_for_bfloat16(monkeypatch):
    old_test = "convert_dtype(input_dtype) not in expected_dtype"
    source = inspect.getsource(data_feeder.check_dtype)
    assert old_test in source
    monkeypatch.setattr(data_feeder, "in_dygraph_mode", lambda: False)
    scope = {**vars(data_feeder), "is_allowed": recipe("is_allowed", most_lines=4)}
    exec(source.replace(old_test, "not is_allowed(input_dtype, expected_dtype)"), scope)

    enums = [*core.DataType.__members__.values(), *core.VarDesc.VarType.__members__.values()]
    dtypes = [*enums, "float32", "bfloat16", "uint16", "int4", np.float16, np.dtype("int64"), bool]
    lists, mended = paddles_allow_lists(), set()
    assert len(lists) > 90 and any("unit8" in words for words in lists)
    for words in lists:
        for dtype in dtypes:
            old, new = (
                outcome(check, dtype, "x", words, "op")
                for check in (data_feeder.check_dtype, scope["check_dtype"])
            )
            if old != new:
                mended.add((getattr(dtype, "name", dtype), "passes" if new is None else new))
    # Lists that spell it "bfloat16" alone refused that type too.
    assert mended - {(name, "passes") for name in ("BFLOAT16", "BF16", "bfloat16", "uint16")} == {
        ("UINT16", "raises")
    }
