"""convert --correct from ONNX to ONNX. The right output is the model built with the right type."""

import pytest
from cli.graph_files import function, graph, integer, node, sequence, subgraph, weight
from cli.model_files import BOOL, E4M3FN, E4M3FNUZ, FLOAT, INT8, UINT8, field
from harness import ask, assert_error, run

from cli import model_files as m

pytestmark = m.NEEDS_FILES

FNUZ = "w=float8_e4m3fnuz"
TO_FLOAT = node("Cast", "w", "y", to=integer(FLOAT))


def correct(folder, content, *options):
    """The process, and the output's bytes or None."""
    out = folder / "o.onnx"
    result = run("convert", m.saved(folder / "m.onnx", content), out, "--correct", *options)
    return result, out.read_bytes() if out.exists() else None


def declarations(code):
    nodes = [node("Identity", "w", "t"), node("Identity", "t", "u")]
    others = {"other": E4M3FN}
    main = graph({"w": code} | others, nodes, {"u": code}, weight("w", code), infos={"t": code})
    return m.model(main, more=field(99, "a field that ONNX does not have"))


def constant(code):
    nodes = [node("Constant", "", "w", value=field(5, weight("", code)))]
    return m.model(graph({}, nodes, {"w": code}))


def in_a_branch(code):
    branch = subgraph(graph({}, [node("Identity", "w", "b")], {"b": code}))
    choice = node("If", "c", "y", then_branch=branch, else_branch=branch)
    return m.model(graph({"c": BOOL}, [choice], {"y": code}, weight("w", code)))


def in_a_function(code):
    same = function("F", "a", [node("Identity", "a", "b")], "b", infos={"b": code})
    return m.model(
        graph({}, [node("local.F", "w", "y")], {"y": code}, weight("w", code)), more=same
    )


def typed_field(code):
    return m.model(graph({}, [TO_FLOAT], {}, m.tensor("w", code, [2], m.packed(5, 0x38, 0xB8))))


def sparse(code):
    indices = m.tensor("", m.INT64, [1], m.packed(7, 2))
    return m.model(m.graph(sparse=[m.sparse(weight("w", code), indices, [4])]))


@pytest.mark.parametrize(
    "build",
    [declarations, constant, in_a_branch, in_a_function, typed_field, sparse, weight],
    ids=lambda build: build.__name__,
)
def test_labels_and_their_declarations_change_and_nothing_else(tmp_path, build):
    before, after = (build("w", c) if build is weight else build(c) for c in [E4M3FN, E4M3FNUZ])
    result, written = correct(tmp_path, before, FNUZ)
    assert (result.returncode, result.stderr, written) == (0, "", after)
    assert "was read as 1, and is now 0.5" in result.stdout


def test_a_declaration_follows_inside_a_sequence(tmp_path):
    def build(code):
        nodes = [node("SequenceConstruct", "w", "s")]
        return m.model(graph({}, nodes, {"s": sequence(code)}, weight("w", code)))

    assert correct(tmp_path, build(INT8), "w=uint8")[1] == build(UINT8)


@pytest.mark.parametrize(("code", "name"), [(E4M3FNUZ, "fnuz"), (E4M3FN, "fn")])
def test_either_side_of_a_mismatch_may_be_the_right_one(tmp_path, code, name):
    def build(label, declared):
        return m.model(graph({"w": declared}, [TO_FLOAT], {"y": FLOAT}, weight("w", label)))

    result, written = correct(tmp_path, build(E4M3FN, E4M3FNUZ), f"w=float8_e4m3{name}", "--json")
    assert written == build(code, code) and f'"declarations":{int(code == E4M3FN)}' in result.stdout


def test_external_data_stays_or_is_copied(tmp_path):
    def build(code):
        return m.onnx(m.tensor("w", code, [2], m.external("data", offset=1, length=2)))

    data = m.saved(tmp_path / "data", b"\1\x38\x40\2")
    stamp = data.stat().st_mtime_ns
    assert correct(tmp_path, build(E4M3FN), FNUZ)[1] == build(E4M3FNUZ)
    (tmp_path / "other").mkdir()
    ask("convert", tmp_path / "m.onnx", tmp_path / "other/m.onnx", "--correct", FNUZ, exits=(0,))
    assert (tmp_path / "other/data").read_bytes() == data.read_bytes() == b"\1\x38\x40\2"
    assert data.stat().st_mtime_ns == stamp


def dequantizes(code):
    weights = [weight("w", code), weight("scale", FLOAT), weight("w_zero", code)]
    return m.model(graph({}, [node("DequantizeLinear", "w scale w_zero", "y")], {}, *weights))


def test_labels_that_must_agree_change_together(tmp_path):
    result, written = correct(tmp_path, dequantizes(E4M3FN), FNUZ)
    assert (result.returncode, written) == (1, None) and "correct both" in result.stderr
    assert correct(tmp_path, dequantizes(E4M3FN), "w*=float8_e4m3fnuz")[1] == dequantizes(E4M3FNUZ)


def two_calls():
    same = function("F", "a", [node("Identity", "a", "b")], "b", infos={"b": E4M3FN})
    calls = [node("local.F", "x", "y"), node("local.F", "w", "z")]
    return m.model(graph({"x": E4M3FN}, calls, {}, weight("w", E4M3FN)), more=same)


def uses(op, **options):
    return m.model(graph({"x": INT8}, [node(op, "w x", "y")], {}, weight("w", INT8)), **options)


REFUSALS = {
    "width": (declarations(E4M3FN), "w=float16", "has 8 bits and float16 has 16"),
    "no such type": (declarations(E4M3FN), "w=float8_e3m4", "ONNX has no float8_e3m4"),
    "an input": (uses("Add"), "w=uint8", 'needs one type, but "w" is UINT8 and "x" is INT8'),
    "a constraint": (uses("Add"), FNUZ, "the input A of Add node 0"),
    "the opset": (uses("Add", opset=18), FNUZ, "FLOAT8E4M3FNUZ is newer than the model's"),
    "another call": (two_calls(), FNUZ, "would break the graph"),
    "another field": (m.onnx(m.tensor("w", FLOAT, [1], field(4, 1.0))), "w=int32", "float_data"),
    "negative bits": (m.onnx(m.tensor("w", INT8, [1], m.packed(5, -1))), FNUZ, "int32_data"),
    "no label": (
        m.model(graph({}, [node("Constant", "", "w", value_float=field(2, 1.0))], {})),
        "w=int32",
        "has no label to correct",
    ),
}


@pytest.mark.parametrize(("content", "correction", "phrase"), REFUSALS.values(), ids=REFUSALS)
def test_refusals(tmp_path, content, correction, phrase):
    result, written = correct(tmp_path, content, correction)
    assert (result.returncode, written) == (1, None) and phrase in result.stderr, result.stderr


def beside(inputs, other, **options):
    return m.model(graph(inputs, [], {}, weight("w", INT8), other), **options)


WARNINGS = {
    "a custom operator": (uses("com.example.Use"), "what it takes is not known"),
    "a type": (beside({"v": FLOAT}, weight("v", INT8)), 'another fault: the initializer "v"'),
    "a version": (beside({}, weight("v", E4M3FN), opset=18), "another fault: FLOAT8E4M3FN is"),
    "a size": (beside({}, m.tensor("v", FLOAT, [2], m.raw(b"x"))), 'another fault: "v": FLOAT'),
}


@pytest.mark.parametrize(("content", "phrase"), WARNINGS.values(), ids=WARNINGS)
def test_warnings(tmp_path, content, phrase):
    assert correct(tmp_path, content, "w=uint8", "--strict")[1] is None
    result, written = correct(tmp_path, content, "w=uint8")
    assert result.returncode == 0 and written and phrase in result.stderr, result.stderr


def test_usage(tmp_path):
    content = declarations(E4M3FN)
    assert_error(correct(tmp_path, content, FNUZ, "--cast", "int8=int16")[0], "takes no option")
    source = tmp_path / "m.onnx"
    assert_error(run("convert", source, tmp_path / "o.onnx"), "only from ONNX, with --correct")
    assert_error(run("convert", source, source, "--correct", FNUZ, "--force"), "this is the input")
    other = m.saved(tmp_path / "w.npy", m.npy("|u1", [1], b"8"))
    assert_error(run("convert", other, tmp_path / "o.onnx", "--correct", FNUZ), "only from ONNX")
    assert source.read_bytes() == content
