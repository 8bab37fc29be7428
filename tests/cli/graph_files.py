"""Builds graphs with typed values: ONNX's by onnx.proto, and one Paddle program."""

import json

from cli.model_files import field
from harness import ask

from cli import model_files as m

WIDTHS = {m.FLOAT: 4, m.INT32: 4, m.DOUBLE: 8, m.INT64: 8, m.FLOAT16: 2, m.BFLOAT16: 2}


def type_of(element):
    """A TypeProto, from an element type's number or from a TypeProto."""
    return field(1, field(1, element)) if isinstance(element, int) else element


def sequence(element):
    return field(4, field(1, type_of(element)))


def optional(element):
    return field(9, field(1, type_of(element)))


def weight(name, code):
    """An initializer with one element."""
    return m.tensor(name, code, [1], m.raw(b"\x38" * WIDTHS.get(code, 1)))


def integer(value):
    return field(3, value) + field(20, 2)


def subgraph(body):
    return field(6, body) + field(20, 5)


def reference(name):
    return field(21, name) + field(20, 2)


def node(op, inputs, outputs, name="", **attributes):
    """`op` may have a domain in front. Names are separated by spaces, and "-" is one left out."""
    domain, _, op = op.rpartition(".")
    operands = ("" if word == "-" else word for word in inputs.split())
    first, *others = outputs.split()
    own = m.node(op, first, **attributes) + field(2, *others)
    return field(1, *operands) + own + field(3, name) + field(7, domain)


def declared(number, values):
    return field(number, *(field(1, name) + field(2, type_of(t)) for name, t in values.items()))


def graph(inputs, nodes, outputs, *weights, infos=None):
    """`inputs`, `outputs` and `infos` map names to types; b"" is no type."""
    values = declared(11, inputs) + declared(12, outputs) + declared(13, infos or {})
    return m.graph(*weights, nodes=nodes) + values


def function(name, inputs, nodes, outputs, infos=None):
    """The model's field for a function of the domain "local"."""
    operands = field(4, *inputs.split()) + field(5, *outputs.split())
    body = field(7, *nodes) + field(10, "local") + declared(12, infos or {})
    return field(25, field(1, name) + operands + body)


def paddle_program(*parameters):
    def dense(element):
        return {"#": "0.t_dtensor", "D": [{"#": element}, [1]]}

    name = [{"N": "name", "AT": {"D": "x"}}]
    pair = {"#": "0.t_vec", "D": [dense("0.t_f64"), dense("0.t_f32")]}
    body = {"args": [{"#": -1, "TT": dense("0.t_f64")}], "ops": []}
    program = json.loads(m.pir_program(parameters))
    program["program"]["regions"][0]["blocks"][0]["ops"] += [
        {"#": "1.data", "A": name, "O": [{"%": 2, "TT": dense("0.t_f64")}]},
        {"#": "0.combine", "O": [{"%": 3, "TT": pair}]},
        {
            "#": "1.while",
            "O": [{"%": 4, "TT": {"#": "2.t_stack"}}],
            "regions": [{"blocks": [body]}],
        },
    ]
    return json.dumps(program).encode()


def findings(path):
    """(kind, message) of each. The exit status must say whether there is a fault."""
    found = ask("inspect", path)["findings"]
    ask("inspect", path, exits=(int(any(f["severity"] == "fault" for f in found)),))
    return [(finding["kind"], finding["message"]) for finding in found]
