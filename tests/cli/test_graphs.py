"""The types of ONNX graphs and Paddle programs in `inspect`, and `map --op`.

What each operator takes is from ONNX's docs/Changelog.md.
"""

import pytest
from cli.graph_files import (
    findings,
    function,
    graph,
    integer,
    node,
    optional,
    paddle_program,
    reference,
    sequence,
    subgraph,
    weight,
)
from cli.model_files import BFLOAT16, BOOL, DOUBLE, E4M3FN, E4M3FNUZ, FLOAT, FLOAT16, INT4, INT64
from harness import ask, assert_error, run

from cli import model_files as m

pytestmark = m.NEEDS_FILES


@pytest.fixture
def save(tmp_path):
    return lambda *parts, **options: m.saved(tmp_path / "m.onnx", m.model(*parts, **options))


# ---- map --op ----


def test_an_operator_narrows_the_target():
    plan = ask("map bfloat16 --to onnx@opset20 --op Conv", exits=(3,))
    assert (plan["to"]["name"], plan["operator"]["first_opset"]) == ("FLOAT", 22)
    assert "first takes bfloat16 in opset 22" in plan["reason"]
    assert ask("map bfloat16 --to onnx@opset22 --op Conv.W", exits=(0,))["to"]["name"] == "BFLOAT16"
    assert_error(run("map float32 --to onnx --op Conw"), "did you mean Conv")


# ---- Findings ----


def branches(then, otherwise):
    def branch(code):
        return subgraph(graph({}, [node("Cast", "x", "b", to=integer(code))], {"b": b""}))

    choice = node("If", "c", "y", then_branch=branch(then), else_branch=branch(otherwise))
    return graph({"c": BOOL, "x": FLOAT}, [choice], {"y": FLOAT})


def loop(leaving):
    steps = [node("Identity", "go", "again"), node("Cast", "s", "t", to=integer(leaving))]
    body = graph({"i": b"", "go": b"", "s": b""}, steps, {"again": b"", "t": b""})
    return graph({"x": FLOAT}, [node("Loop", "- - x", "y", body=subgraph(body))], {"y": FLOAT})


def scan(scanned):
    body = graph({"s": b"", "e": b""}, [node("Add", "s e", "t")], {"t": b""})
    walk = node("Scan", "x all", "y", body=subgraph(body), num_scan_inputs=integer(1))
    return graph({"x": FLOAT, "all": scanned}, [walk], {"y": FLOAT})


def from_outside(code):
    inner = subgraph(graph({}, [node("Add", "x w", "b")], {"b": b""}, weight("w", code)))
    choice = node("If", "c", "y", then_branch=inner)
    return graph({"c": BOOL, "x": FLOAT}, [choice], {"y": FLOAT})


def containers(code):
    nodes = [node("OptionalGetElement", "o", "s"), node("SequenceAt", "s i", "y")]
    return graph({"o": optional(sequence(FLOAT)), "i": INT64}, nodes, {"y": code})


def chain(code):
    """Out of order, and with a declaration for each value."""
    nodes = [node("Add", f"v{i} w", f"v{i + 1}") for i in reversed(range(9))]
    infos = {f"v{i}": FLOAT for i in range(1, 9)}
    return graph({"v0": FLOAT}, nodes, {"v9": FLOAT}, weight("w", code), infos=infos)


# Each gives a sound graph for FLOAT. Then: the wrong type, and the one finding that it makes.
FAULTS = {
    "initializer and input": (
        lambda code: graph({"w": code}, [], {}, weight("w", FLOAT)),
        FLOAT16,
        "type",
        'the initializer "w" is FLOAT, but the graph input "w" is declared FLOAT16',
    ),
    "attribute and output": (
        lambda code: graph(
            {"x": INT64}, [node("Cast", "x", "y", "c1", to=integer(code))], {"y": FLOAT}
        ),
        DOUBLE,
        "type",
        'Cast node "c1" gives "y" the type DOUBLE',
    ),
    "value_info": (
        lambda code: graph(
            {"x": FLOAT},
            [node("Relu", "x", "t"), node("Relu", "t", "y")],
            {"y": FLOAT},
            infos={"t": code},
        ),
        DOUBLE,
        "type",
        'the value_info of "t" is declared DOUBLE',
    ),
    "no type": (
        lambda code: graph({"x": FLOAT}, [node("Relu", "x", "y")], {"y": code}),
        0,
        "type",
        'the graph output "y" has no element type; give it FLOAT',
    ),
    "constraint": (
        lambda code: graph({"x": code}, [node("Conv", "x x", "y")], {"y": code}),
        BFLOAT16,
        "operator",
        "opset 22 first takes BFLOAT16",
    ),
    "one weight, many nodes": (chain, FLOAT16, "operator", '"w" is FLOAT16'),
    "If": (lambda code: branches(FLOAT, code), DOUBLE, "operator", "If node 0 needs one type"),
    "Loop": (loop, DOUBLE, "operator", "Loop node 0 needs one type"),
    "Scan": (scan, DOUBLE, "operator", '"graph/Scan[0].body": Add node 0'),
    "an enclosing graph's value": (from_outside, DOUBLE, "operator", '"x" is FLOAT and "w" is'),
    "sequence in an optional": (containers, DOUBLE, "type", 'gives "y" the type FLOAT'),
}


@pytest.mark.parametrize(("build", "wrong", "kind", "phrase"), FAULTS.values(), ids=FAULTS)
def test_one_cause_is_one_finding(save, build, wrong, kind, phrase):
    assert findings(save(build(FLOAT), opset=20)) == []
    ((found, message),) = findings(save(build(wrong), opset=20))
    assert found == kind and phrase in message, message


def test_two_causes_are_two_findings(save):
    main = graph({"a": FLOAT, "b": FLOAT}, [], {}, weight("a", DOUBLE), weight("b", DOUBLE))
    assert len(findings(save(main))) == 2


def test_a_finding_names_the_correction(save):
    ((_, message),) = findings(save(graph({"w": E4M3FNUZ}, [], {}, weight("w", E4M3FN))))
    assert "really are float8_e4m3fnuz" in message and "convert --correct" in message


def test_each_call_of_a_function_has_its_own_types(save):
    cast = function("F", "a", [node("Cast", "a", "b", to=reference("into"))], "b")
    calls = [
        node("local.F", "x", "y", into=integer(DOUBLE)),
        node("local.F", "y", "z", into=integer(INT64)),
    ]
    assert findings(save(graph({"x": FLOAT}, calls, {"y": DOUBLE, "z": INT64}), more=cast)) == []
    ((_, message),) = findings(save(graph({"x": FLOAT}, calls, {"z": DOUBLE}), more=cast))
    assert 'gives "z" the type INT64' in message


def test_a_fault_in_a_function_is_reported_once(save):
    root = function("F", "a", [node("Sqrt", "a", "b")], "b")
    calls = [node("local.F", name, name * 2) for name in "xy"]
    ((_, message),) = findings(save(graph({"x": INT64, "y": INT64}, calls, {}), more=root))
    assert message.startswith('in "function[0].F": "a" is INT64')


@pytest.mark.parametrize(("op", "opset"), [("com.example.Make", 20), ("Relu", 999)])
def test_what_is_not_known_is_counted_and_never_blamed(save, op, opset):
    nodes = [node(op, "x", "t"), node(op, "t", "y")]
    report = ask("inspect", save(graph({"x": BOOL}, nodes, {"y": FLOAT}), opset=opset), exits=(0,))
    assert (report["graph"]["unchecked_nodes"], report["graph"]["unknown_values"]) == (2, 1)
    assert f"(first {op}); 1 value of unknown type" in report["graph"]["not_checked"]


def test_the_opset_does_not_bind_a_custom_operator(save):
    def uses(op):
        return save(graph({}, [node(op, "w", "y")], {}, weight("w", INT4)), ir=10, opset=17)

    assert findings(uses("com.microsoft.DequantizeLinear")) == []
    assert [kind for kind, _ in findings(uses("Identity"))] == ["version"]


def test_names_stay_text(save):
    result = run("inspect", save(graph({"\x1b[2J": DOUBLE}, [], {}, weight("\x1b[2J", FLOAT))))
    assert result.returncode == 1 and "\x1b" not in result.stdout


# ---- --to ----


def test_to_covers_every_typed_value(save):
    nodes = [node("SequenceAt", "x i", "t"), node("Cast", "t", "y", to=integer(FLOAT))]
    path = save(graph({"x": sequence(DOUBLE), "i": INT64}, nodes, {"y": FLOAT}))
    types = ask("inspect", path, "--to", "tensorrt", exits=(3,))["graph"]["types"]
    (stuck,) = (found for found in types if not found["plan"]["allowed"])
    assert [(v["name"], v["role"]) for v in stuck["values"]] == [("x", "input"), ("t", "value")]
    text = run("inspect", path, "--to", "tensorrt").stdout
    assert "input x, value t (DOUBLE)" in text and "every" not in text.replace("every value", "")
    assert text.endswith("whether a runtime has a kernel for each operator and type\n")
    assert run("inspect", path, "--to", "onnxruntime").returncode == 0


@pytest.mark.parametrize(
    ("target", "excess"),
    [
        ("onnx@1.16", None),
        ("onnx@1.15", "its IR version is 10, and the limit is 9; its opset is 21"),
        ("onnx@opset20", "its opset is 21, and the limit is 20"),
        ("onnxruntime@1.17", "its IR version is 10"),
        ("onnxruntime@1.18", None),
    ],
)
def test_to_covers_the_models_versions(save, target, excess):
    path = save(graph({"x": FLOAT}, [], {}), ir=10, opset=21)
    too_new = ask("inspect", path, "--to", target, exits=(int(bool(excess)),))["graph"]["too_new"]
    assert excess in too_new if excess else too_new is None


def test_only_leaves_the_graph_out_and_says_so(save):
    path = save(graph({"x": DOUBLE}, [], {}, weight("w", FLOAT)))
    report = ask("inspect", path, "--to", "tensorrt", "--only", "w", exits=(0,))
    assert "because of --only" in report["graph"]["not_checked"]


# ---- Limits ----


def test_calls_nest_to_a_limit(save):
    def nested(depth):
        functions = (
            function(f"F{i}", "a", [node(f"local.F{i + 1}", "a", "b")], "b") for i in range(depth)
        )
        main = graph({"x": FLOAT}, [node("local.F0", "x", "y")], {})
        return save(main, more=b"".join(functions))

    assert findings(nested(100)) == []
    assert_error(run("inspect", nested(101)), "nested more than 100 deep")


def test_calls_that_multiply_meet_the_limit_of_nodes(save):
    functions = (
        function(f"F{i}", "", [node(f"local.F{i + 1}", "", name) for name in "ab"], "")
        for i in range(60)
    )
    path = save(graph({}, [node("local.F0", "", "y")], {}), more=b"".join(functions))
    assert_error(run("inspect", path), "more than 2000000 nodes")


def test_cycles_end(save):
    itself = function("F", "a", [node("local.F", "a", "b")], "b")
    nodes = [node("Relu", "p", "q"), node("Relu", "q", "p"), node("local.F", "p", "r")]
    assert ask("inspect", save(graph({}, nodes, {}), more=itself))["graph"]["unknown_values"] == 5


# ---- Paddle ----


@pytest.mark.parametrize("has_parameters", [True, False])
def test_to_covers_a_paddle_program(tmp_path, has_parameters):
    parameters = [("w", "0.t_f32", [1])] * has_parameters
    path = m.saved(tmp_path / "m.json", paddle_program(*parameters))
    if has_parameters:
        assert_error(run("inspect", path), "give the .pdiparams")
        path = m.saved(tmp_path / "m.pdiparams", m.paddle_record(5, [1], m.floats(1)))
    found = ask("inspect", path, "--to", "tensorrt", exits=(3,))["graph"]
    assert {
        t["type"]: (t["plan"]["allowed"], [v["name"] for v in t["values"]]) for t in found["types"]
    } == {"float64": (False, ["x", "%3", "%-1"]), "float32": (True, ["%3"])}
    assert found["unknown_values"] == 1
    assert "the type constraints of its operators" in found["not_checked"]
