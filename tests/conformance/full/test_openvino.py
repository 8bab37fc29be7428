"""OpenVINO's types in whichever release is installed, by its headers and its IR reader."""

import re
from functools import partial
from pathlib import Path

import openvino as ov
from conformance.ledger import Ledger, c_enum

try:
    from openvino import opset13 as opset
except ImportError:  # before 2025
    from openvino.runtime import opset13 as opset

INCLUDE = Path(ov.__file__).parent / "include/openvino"
SYSTEM = "openvino@" + re.match(r"\d+\.\d+", ov.get_version())[0]
IR = """<net name="constant" version="11"><layers>
<layer id="0" name="c" type="Const" version="opset1">
  <data element_type="{name}" shape="{count}" offset="0" size="{size}"/>
  <output><port id="0" precision="UNSPECIFIED"><dim>{count}</dim></port></output></layer>
<layer id="1" name="r" type="Result" version="opset1">
  <input><port id="0"><dim>{count}</dim></port></input></layer>
</layers><edges><edge from-layer="0" from-port="0" to-layer="1" to-port="0"/></edges></net>"""


def constant(name, data, count):
    """Older releases name u2, u3 and u6 in files but not in Python."""
    text = IR.format(name=name, count=count, size=len(data))
    return ov.Core().read_model(text.encode(), data).get_ordered_ops()[0]


def read(name, data, count):
    node = constant(name, data, count)
    if not node.get_element_type().is_real():
        return map(int, node.get_value_strings())
    return node.get_vector() if name == "f64" else widened(node, count)


def widened(node, count):
    result = [ov.Tensor(ov.Type.f32, [count])]
    ov.Model([opset.convert(node, ov.Type.f32)], []).evaluate(result, [])
    return result[0].data.tolist()


def precision_in_file(name, path):
    kind = getattr(ov.Type, name, None) or constant(name, bytes(6), 8).get_element_type()
    parameter = opset.parameter([1], kind)
    model = ov.Model([opset.result(parameter)], [parameter])
    ov.serialize(model, path)
    return re.search(r'precision="(\w+)"', path.read_text())[1]


def test_types(tmp_path):
    names = c_enum((INCLUDE / "core/type/element_type.hpp").read_text(), "dynamic")
    with Ledger(SYSTEM) as ledger:
        for name, code in c_enum((INCLUDE / "c/ov_common.h").read_text(), "DYNAMIC").items():
            ledger.has(name, code)
        if names["boolean"] == 1:
            renamed = re.search(r"#define BOOLEAN (\w+)", (INCLUDE / "c/openvino.h").read_text())
            ledger.holds(renamed[1], "bool", 1)
        for name, code in names.items():
            row = ledger.has(name, code)
            if row["type"]:
                ledger.reads(name, partial(read, name))
            if "precision" in row["spellings"]:
                ledger.has(precision_in_file(name, tmp_path / "model.xml"), same_as=name)
