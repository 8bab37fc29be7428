"""What is particular to ONNX, Paddle and sharded checkpoints, and `inspect --to`."""

import json
import os
import struct

import pytest
from cli.model_files import external, field, floats, node, onnx, packed, raw, saved, tensor
from harness import ask, assert_error, run

from cli import model_files as m

pytestmark = m.NEEDS_FILES

SIX = floats(0, 1, 2, 3, 4, 5)
SIGNALLING_NAN = b"\1\0\x80\x7f"


def converted(path, *options):
    out = path.with_name("out.safetensors")
    ask("convert", path, out, "--force", "--allow", "storage", *options, exits=(0,))
    return m.load_safetensors(out)[0]


# ---- ONNX ----

TYPED = {
    "float": (m.FLOAT, [7], field(4, SIX + SIGNALLING_NAN), "F32", SIX + SIGNALLING_NAN),
    "float-unpacked": (m.FLOAT, [3], field(4, 0.0, floats(1), 2.0), "F32", SIX[:12]),
    "complex": (m.COMPLEX64, [3], field(4, SIX), "C64", SIX),
    "double": (m.DOUBLE, [2], field(10, b"abcdefgh", b"ijklmnop"), "F64", b"abcdefghijklmnop"),
    "float16": (m.FLOAT16, [2], packed(5, 0x3C00, 0xFC01), "F16", b"\0\x3c\1\xfc"),
    "bfloat16": (m.BFLOAT16, [], packed(5, 49024), "BF16", b"\x80\xbf"),
    "fnuz": (m.E4M3FNUZ, [2], field(5, 0x80, 0x7F), "F8_E4M3FNUZ", b"\x80\x7f"),
    "int8": (m.INT8, [2], packed(5, -128, 127), "I8", b"\x80\x7f"),
    "int32": (m.INT32, [2], packed(5, -2, 2**32 - 3), "I32", struct.pack("<2i", -2, -3)),
    "int64": (m.INT64, [2], packed(7, -(2**63), 5), "I64", struct.pack("<2q", -(2**63), 5)),
    "uint32": (m.UINT32, [1], packed(11, 2**32 - 1), "U32", b"\xff" * 4),
    "bool": (m.BOOL, [2], packed(5, 1, 0), "BOOL", b"\1\0"),
    "float6": (m.E2M3, [4], packed(5, 1, 2, 3, 0x3F), "F6_E2M3", b"\x81\x30\xfc"),
}


def test_typed_fields(tmp_path):
    content = onnx(*(tensor(name, *case[:3]) for name, case in TYPED.items()))
    assert converted(saved(tmp_path / "m.onnx", content)) == {
        name: (label, dims, data) for name, (_, dims, _, label, data) in TYPED.items()
    }


def test_typed_field_that_is_longer_than_a_piece(tmp_path):
    values = range(-20_000, 20_000)
    content = onnx(tensor("w", m.INT64, [len(values)], packed(7, *values)))
    data = converted(saved(tmp_path / "m.onnx", content))["w"][2]
    assert data == struct.pack(f"<{len(values)}q", *values)


def test_subgraphs_constants_and_functions(tmp_path):
    def branch(value):
        return field(6, m.graph(tensor("w", m.UINT8, [], raw(value))))

    def constant(output, value):
        return node("Constant", output, value=field(5, tensor("", m.UINT8, [], raw(value))))

    nodes = [
        constant("c", b"c"),
        node("If", "y", then_branch=branch(b"t"), else_branch=branch(b"e")),
        node("Constant", "ints", value_ints=field(8, 1, -1)),
        node("Constant", "one", value_float=field(2, 1.0)),
    ]
    function = field(1, "scale") + field(7, constant("k", b"k"))
    main = m.graph(tensor("w", m.UINT8, [], raw(b"m")), nodes=nodes)
    path = saved(tmp_path / "m.onnx", m.model(main, more=field(25, function)))
    assert [(t["name"], t["location"]) for t in ask("inspect", path)["tensors"]] == [
        ("c", "graph"),
        ("ints", "graph"),
        ("one", "graph"),
        ("w", "graph"),
        ("graph/If[1].then_branch/w", "graph/If[1].then_branch"),
        ("graph/If[1].else_branch/w", "graph/If[1].else_branch"),
        ("k", "function[0].scale"),
    ]
    assert converted(path) == {
        "c": ("U8", [], b"c"),
        "ints": ("I64", [2], struct.pack("<2q", 1, -1)),
        "one": ("F32", [], floats(1)),
        "w": ("U8", [], b"m"),
        "graph/If[1].then_branch/w": ("U8", [], b"t"),
        "graph/If[1].else_branch/w": ("U8", [], b"e"),
        "k": ("U8", [], b"k"),
    }


def sparse_model(index_dims, indices, dims):
    values = tensor("w", m.FLOAT, [2], raw(floats(7, 8)))
    halves = values, tensor("", m.INT64, index_dims, packed(7, *indices))
    return m.model(m.graph(sparse=[m.sparse(*halves, dims)]))


@pytest.mark.parametrize(("dims", "indices"), [([2], [1, 99_999]), ([2, 2], [0, 1, 1, 49_999])])
def test_sparse_tensor_is_read_as_dense(tmp_path, dims, indices):
    path = saved(tmp_path / "m.onnx", sparse_model(dims, indices, [2, 50_000]))
    assert ask("inspect", path)["tensors"][0]["flags"] == ["sparse"]
    assert converted(path) == {"w": ("F32", [2, 50_000], floats(0, 7, *[0] * 99_997, 8))}


@pytest.mark.parametrize("indices", [[1, 6], [3, 3], [4, 1], [0, -1]])
def test_sparse_indices_are_checked(tmp_path, indices):
    path = saved(tmp_path / "m.onnx", sparse_model([2], indices, [2, 3]))
    assert_error(run("convert", path, tmp_path / "m.npz"), '"w"', "sparse index 1")


def test_sparse_limits(tmp_path):
    path = saved(tmp_path / "m.onnx", sparse_model([2], [0, 1], [2**40]))
    assert_error(run("inspect", path), '"w"', "2^36")
    saved(path, sparse_model([3], [0, 1, 2], [6]))
    assert ask("inspect", path, exits=(1,))["findings"][0]["kind"] == "sparse"


def test_strings_are_listed_and_compared_but_not_converted(tmp_path):
    a, b = (
        saved(tmp_path / f"{text}.onnx", onnx(tensor("s", m.STRING, [2], field(6, "x", text))))
        for text in "ab"
    )
    assert ask("inspect", a, exits=(0,))["tensors"][0]["type"] is None
    assert ask("diff", a, a)["equal"] and ask("diff", a, b)["differences"][0]["kind"] == "bits"
    assert run("convert", a, tmp_path / "m.npz").returncode == 1


E8M0_USES = {
    "initializer": m.graph(tensor("x", m.E8M0, [1], raw(b"\x7f"))),
    "input": m.graph(inputs=[field(1, "x") + field(2, field(1, field(1, m.E8M0)))]),
    "cast": m.graph(nodes=[node("Cast", "x", to=field(3, m.E8M0))]),
}


@pytest.mark.parametrize("use", E8M0_USES)
@pytest.mark.parametrize(
    ("ir", "opset", "is_old"), [(12, 13, True), (8, 24, True), (12, 24, False)]
)
def test_type_newer_than_the_model(tmp_path, use, ir, opset, is_old):
    path = saved(tmp_path / "m.onnx", m.model(E8M0_USES[use], ir, opset))
    findings = ask("inspect", path, exits=(int(is_old),))["findings"]
    assert [finding["kind"] for finding in findings] == ["version"] * is_old
    assert (
        not is_old or "FLOAT8E8M0 needs at least ONNX 1.19 ir12 opset24" in findings[0]["message"]
    )


def test_external_data(tmp_path):
    """As in a Hugging Face cache, both files are links to elsewhere."""
    content = onnx(
        tensor("a", m.FLOAT, [2], external("sub/w.bin", offset=16, length=8)),
        tensor("tied", m.FLOAT, [2], external("sub/w.bin", offset=16, length=8)),
        tensor("b", m.FLOAT, [4], external("sub/w.bin")),
    )
    (tmp_path / "model/sub").mkdir(parents=True)
    (tmp_path / "model/m.onnx").symlink_to(saved(tmp_path / "blobs/1", content))
    (tmp_path / "model/sub/w.bin").symlink_to(saved(tmp_path / "blobs/2", SIX))
    assert converted(tmp_path / "model/m.onnx") == {
        "a": ("F32", [2], SIX[16:]),
        "tied": ("F32", [2], SIX[16:]),
        "b": ("F32", [4], SIX[:16]),
    }


@pytest.mark.parametrize(
    ("data", "keys", "phrases"),
    [
        (SIX[:7], {}, ["truncated", "8 bytes, found 7"]),
        (SIX, {"offset": 20}, ["truncated", "28 bytes, found 24"]),
        (SIX, {"offset": -1}, ['"-1"']),
        (SIX, {"offset": 2**64}, [f"{2**64}"]),
        (m.LFS_POINTER, {}, ["Git LFS pointer"]),
    ],
)
def test_bad_external_data(tmp_path, data, keys, phrases):
    saved(tmp_path / "w.bin", data)
    first = tensor("w", m.FLOAT, [2], external("w.bin", **keys))
    content = onnx(first, tensor("a", m.FLOAT, [1], external("w.bin")))
    assert_error(run("inspect", saved(tmp_path / "m.onnx", content)), '"w"', *phrases)


def test_paths_stay_inside_the_models_folder(tmp_path):
    outside = saved(tmp_path / "outside", m.safetensors({"w": ("F32", [6], SIX)}))
    (tmp_path / "model/sub").mkdir(parents=True)
    for location in ["../outside", "sub/../../outside", str(outside), "..\\outside", ""]:
        content = onnx(tensor("w", m.FLOAT, [1], external(location)))
        index = json.dumps({"weight_map": {"w": location}}).encode()
        for path in (
            saved(tmp_path / "model/m.onnx", content),
            saved(tmp_path / "model/i.json", index),
        ):
            assert_error(run("inspect", path), '"w"', "inside the model's folder")


# ---- Paddle ----

RECORDS = [m.paddle_record(22, [], b"\x80\x3f"), m.paddle_record(5, [2, 3], SIX)]
PROGRAMS = {
    "m.json": m.pir_program([("w_2", "0.t_f32", [2, 3]), ("w_10", "0.t_bf16", [])]),
    "m.pdmodel": m.legacy_program([("w_2", 5, [2, 3], 1), ("x", 5, [-1], 0), ("w_10", 22, [], 1)]),
}


@pytest.mark.parametrize("program", PROGRAMS)
def test_paddle_records_take_the_programs_sorted_names(tmp_path, program):
    saved(tmp_path / program, PROGRAMS[program])
    path = saved(tmp_path / "m.pdiparams", b"".join(RECORDS))
    assert converted(path) == {"w_10": ("BF16", [], b"\x80\x3f"), "w_2": ("F32", [2, 3], SIX)}
    assert_error(run("inspect", saved(path, RECORDS[0])), '"w_2"', "2 records, found 1")
    report = ask("inspect", saved(path, b"".join(reversed(RECORDS))), exits=(1,))
    assert [listed["name"] for listed in report["tensors"]] == ["0", "1"]
    assert '"w_10" 1 elements, but record 0 has 6' in report["findings"][0]["message"]
    report = ask("inspect", saved(path, m.paddle_record(4, [], b"ab") + RECORDS[1]), exits=(1,))
    assert (
        "stored as float16, but the program declares bfloat16" in report["findings"][0]["message"]
    )


def test_paddle_records_without_a_program(tmp_path):
    path = saved(tmp_path / "m.pdiparams", m.paddle_record(5, [6], SIX, lod=[bytes(16)]))
    assert [f["kind"] for f in ask("inspect", path, exits=(0,))["findings"]] == ["lod", "names"]
    assert converted(path) == {"0": ("F32", [6], SIX)}


# ---- Shards ----

SHARDS = {"two": {"c": ("I8", [1], b"c")}, "one": {"a": ("F32", [6], SIX), "b": ("U8", [], b"b")}}


def test_shard_for_shard(tmp_path):
    source = m.sharded(tmp_path / "in", SHARDS, {"total_size": 26, "total_parameters": 8})
    assert [(t["name"], t["location"]) for t in ask("inspect", source)["tensors"]] == [
        ("a", "one"),
        ("b", "one"),
        ("c", "two"),
    ]
    index = tmp_path / "half.safetensors.index.json"
    ask("convert", source, index, "--cast", "float32=float16", exits=(0,))
    first, second = (f"half-0000{i}-of-00002.safetensors" for i in "12")
    assert sorted(os.listdir(tmp_path)) == [first, second, index.name, "in"]
    assert json.loads(index.read_text()) == {
        "metadata": {"total_size": 14, "total_parameters": 8},
        "weight_map": {"a": first, "b": first, "c": second},
    }
    assert m.load_safetensors(tmp_path / first) == (
        {"a": ("F16", [6], struct.pack("<6e", *range(6))), "b": ("U8", [], b"b")},
        {"format": "pt"},
    )
    assert m.load_safetensors(tmp_path / second) == (SHARDS["two"], {"format": "pt"})


def test_shards_merge_unless_their_metadata_disagrees(tmp_path):
    source = m.sharded(tmp_path, SHARDS)
    assert converted(source) == {**SHARDS["one"], **SHARDS["two"]}
    saved(tmp_path / "two", m.safetensors(SHARDS["two"], {"format": "np"}))
    refused = run("convert", source, tmp_path / "m.npz")
    assert refused.returncode == 1 and 'disagree on the metadata "format"' in refused.stderr
    ask("convert", source, tmp_path / "m.npz", "--drop-metadata", exits=(0,))


def test_one_existing_shard_stops_them_all(tmp_path):
    source = m.sharded(tmp_path / "in", SHARDS)
    old = saved(tmp_path / "out/m-00002-of-00002.safetensors", b"old")
    assert_error(
        run("convert", source, old.with_name("m.safetensors.index.json")), old.name, "--force"
    )
    assert os.listdir(old.parent) == [old.name] and old.read_bytes() == b"old"


def test_index_as_windows_saves_it(tmp_path):
    index = m.sharded(tmp_path, SHARDS)
    clean, text = ask("inspect", index), index.read_text()
    saved(index, text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert ask("inspect", index) == clean
    assert_error(run("inspect", saved(index, text.encode("utf-16"))), "UTF-16")


def test_index_and_shards_disagree(tmp_path):
    index = m.sharded(tmp_path, SHARDS, {"total_size": 27})
    assert "total_size is 27" in ask("inspect", index, exits=(0,))["findings"][0]["message"]
    saved(tmp_path / "two", m.safetensors({**SHARDS["two"], "d": ("U8", [], b"d")}))
    assert "names 3 tensors, but its shards have 4" in run("inspect", index).stdout
    for content, phrases in [
        (m.safetensors({"d": ("U8", [], b"d")}), ['"c"', "does not have it"]),
        (m.safetensors({**SHARDS["two"], "b": ("U8", [], b"b")}), ['"b"', "duplicate"]),
        (m.LFS_POINTER, ['"c"', "Git LFS pointer"]),
        (b"", ["empty"]),
    ]:
        saved(tmp_path / "two", content)
        assert_error(run("inspect", index), "two", *phrases)
    (tmp_path / "two").unlink()
    assert_error(run("inspect", index), '"c"', "two", "No such file")


# ---- What would not cross ----


@pytest.mark.parametrize(
    ("options", "status", "plans"),
    [
        ("--to onnx", 0, ["exact FLOAT", "exact FLOAT8E4M3FN"]),
        ("--to onnx@opset18", 3, ["exact FLOAT", "storage UINT8"]),
        ("--to numpy --allow widen --platform lp64-le", 0, ["exact float32", "widen float16"]),
        ("--to onnx --among FLOAT16", 1, ["refused", "widen FLOAT16"]),
    ],
)
def test_inspect_to(tmp_path, options, status, plans):
    tensors = {"a": ("F32", [6], SIX), "q": ("F8_E4M3", [1], b"x")}
    path = saved(tmp_path / "m.safetensors", m.safetensors(tensors))
    found = [t["plan"] for t in ask("inspect", path, *options.split(), exits=(status,))["tensors"]]
    assert [p["verdict"] + (f" {p['to']['name']}" if p["to"] else "") for p in found] == plans
    shown = run("inspect", path, "--summary", *options.split()).stdout
    assert ("every tensor crosses" in shown) == (status == 0)
    assert ("q (F8_E4M3): " in shown and "allow " in shown) == (status != 0)
