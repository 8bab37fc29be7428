"""Reading GGUF."""

import json
import struct

import pytest
from harness import ask, assert_error, run

from cli import model_files as m
from cli import scaled_files as s

pytestmark = [m.NEEDS_FILES, pytest.mark.usefixtures("here")]

PLAIN = ("p", s.F32, [2, 3], m.floats(*range(6)))
BLOCKS, VALUES = s.q4_0()


@pytest.fixture
def save(tmp_path):
    return lambda content, name="m.gguf": m.saved(tmp_path / name, content)


def dequantized(tmp_path, name="m.gguf"):
    assert run(f"convert {name} o.safetensors --dequantize float32 -f").returncode == 0
    return m.load_safetensors(tmp_path / "o.safetensors")


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("order", "<>")
def test_versions_and_byte_orders(save, tmp_path, version, order):
    blocks, values = s.q4_0(shape=[2, 3, 64], order=order)
    plain = ("p", s.F16, [1, 2], s.halves([1, 2], order))
    pairs = [("n", s.U32, 258), ("general.file_type", s.U32, 2)]
    save(s.gguf([plain, blocks], pairs, order, version), "blob")
    report = ask("inspect blob", exits=(0,))
    assert (report["format"], report["version"]) == ("gguf", str(version))
    assert [(t["label"], t["type"], t["shape"], t["bytes"]) for t in report["tensors"]] == [
        ("F16", "float16", [1, 2], 4),
        ("Q4_0", None, [2, 3, 64], 12 * 18),
    ]
    assert [(w["encoding"], w["parts"]) for w in report["scaled"]] == [("gguf/q4_0", ["w"])]
    assert dequantized(tmp_path, "blob") == (
        {"p": ("F16", [1, 2], s.halves([1, 2])), "w": ("F32", [2, 3, 64], m.floats(*values))},
        {"n": "258"},
    )


def test_the_two_byte_orders_are_equal(save):
    for name, order in [("a.gguf", "<"), ("b.gguf", ">")]:
        save(s.gguf([s.q4_0(shape=[800, 32], order=order)[0]], order=order), name)
    assert ask("diff a.gguf b.gguf")["equal"]


def test_metadata_is_text(save):
    nested = (s.ARRAY, [(s.INT32, [-1, 2]), (s.FLOAT32, [float("inf")])])
    pairs = [
        ("name", s.STRING, 'a "b"\n'),
        ("flag", s.BOOL, True),
        ("large", s.U64, 2**64 - 1),
        ("epsilon", s.FLOAT32, 0.25),
        ("tokens", s.ARRAY, (s.STRING, ['"\n', "é", b"\xff"])),
        ("nested", s.ARRAY, nested),
    ]
    save(s.gguf([PLAIN], pairs))
    metadata = ask("inspect m.gguf", exits=(0,))["metadata"]
    assert metadata.pop("name") == 'a "b"\n'
    assert {key: json.loads(text) for key, text in metadata.items()} == {
        "flag": True,
        "large": 2**64 - 1,
        "epsilon": 0.25,
        "tokens": ['"\n', "é", "<0xFF>"],
        "nested": [[-1, 2], ["inf"]],
    }


def test_splits(save, tmp_path):
    first, second = (save(data, f"in/{name}") for name, data in s.splits([PLAIN], [BLOCKS]).items())
    assert dequantized(tmp_path, "in") == (
        {"p": ("F32", [2, 3], PLAIN[3]), "w": ("F32", [2, 64], m.floats(*VALUES))},
        {},
    )
    assert "open the first" in ask("inspect", second)["findings"][0]["message"]
    second.write_bytes(s.gguf([BLOCKS]))
    assert_error(run("inspect", first), second.name, "not 2 of 2")
    second.unlink()
    assert_error(run("inspect", first), second.name, "No such file")
    assert_error(run("inspect", first.rename("m.gguf")), "-00001-of-00002.gguf")


def test_blocks_need_dequantize_and_some_are_refused_by_name(save, tmp_path):
    save(s.gguf([BLOCKS, ("k", s.Q2_K, [1, 256], bytes(84))]))
    assert [w["encoding"] for w in ask("inspect m.gguf")["scaled"]] == ["gguf/q4_0", "gguf/q2_k"]
    for options, phrase in [("--only w", "--dequantize"), ("--dequantize float32", "Q2_K")]:
        refused = run(f"convert m.gguf o.safetensors {options}")
        assert refused.returncode == 1 and phrase in refused.stderr
    assert_error(run("convert m.gguf o.gguf"), "must end in")
    assert len(list(tmp_path.iterdir())) == 1


def test_a_type_of_a_later_release_is_a_fault(save):
    save(s.gguf([PLAIN, ("new", 200, [32], bytes(32))]))
    findings = ask("inspect m.gguf", exits=(1,))["findings"]
    assert {(f["name"], f["kind"]) for f in findings} == {("new", "label"), ("new", "size")}
    assert run("convert m.gguf o.npz --only p").returncode == 0


@pytest.mark.parametrize(
    "content",
    [
        s.gguf([("n" * 64, *PLAIN[1:])]),
        s.gguf([("p", s.F32, [1] * 5, bytes(4))]),
        s.gguf([(*PLAIN, 32)]) + bytes(32),
        s.gguf([PLAIN])[:-8],
        s.gguf([PLAIN], [("general.alignment", s.U32, 24)], alignment=24),
    ],
    ids=["name", "rank", "gap", "padding", "alignment"],
)
def test_what_only_ggml_refuses_is_a_warning(save, content):
    save(content)
    assert [f["kind"] for f in ask("inspect m.gguf", exits=(0,))["findings"]] == ["ggml"]


def counted(tensors, pairs, rest=b""):
    return b"GGUF" + struct.pack("<IQQ", 3, tensors, pairs) + rest


def nested(depth):
    return (s.ARRAY, [nested(depth - 1)]) if depth else (s.U8, [])


KEY = s.gguf_value(s.STRING, "k")
DAMAGED = {
    "version 1": (s.gguf(version=1), ["version 1"]),
    "magic": (b"GGML" + bytes(20), ["GGML"]),
    "tensor count": (counted(2**60, 0), [str(2**60), "8 bytes are left"]),
    "key count": (counted(0, 2**63), [str(2**63)]),
    "name": (counted(0, 1, struct.pack("<Q", 2**40) + bytes(9)), [str(2**40)]),
    "array": (counted(0, 1, KEY + struct.pack("<IIQ", 9, 10, 2**61)), [str(2**61)]),
    "value type": (counted(0, 1, KEY + struct.pack("<IQ", 13, 0)), ['"k"', "type 13"]),
    "nesting": (s.gguf([], [("k", s.ARRAY, nested(100))]), ["more than 100"]),
    "keys": (counted(0, 65537, bytes(13 * 65537)), ["more than 65536"]),
    "values": (
        counted(0, 1, KEY + struct.pack("<IIQ", 9, 0, 8_000_001) + bytes(8_000_001)),
        ["more than 8000000"],
    ),
    "same key": (s.gguf([], [("k", s.U8, 1)] * 2), ["duplicate"]),
    "same name": (s.gguf([PLAIN] * 2), ['"p"', "duplicate"]),
    "alignment 0": (s.gguf([], [("general.alignment", s.U32, 0)]), ["alignment is 0"]),
    "rank": (s.gguf([("p", s.F32, [1] * 65, bytes(4))]), ["65 dimensions"]),
    "size": (s.gguf([("p", s.F32, [2**40, 2**40], b"")]), ['"p"', "overflows"]),
    "partial block": (s.gguf([("w", s.Q4_0, [32, 48], bytes(864))]), ['"w"', "48", "32"]),
    "unaligned": (s.gguf([(*PLAIN, 4)]), ["offset 4", "alignment 32"]),
    "far": (s.gguf([(*PLAIN, 2**64 - 32)]), [str(2**64 - 32)]),
    "overlap": (s.gguf([PLAIN, (*BLOCKS, 0)]), ["overlaps", "[0,72]", "[0,24]"]),
    "truncated": (s.gguf([BLOCKS])[:-40], ['"w"', "168", "152"]),
}


@pytest.mark.parametrize("name", DAMAGED)
def test_damage_is_named_with_its_numbers(save, name):
    content, phrases = DAMAGED[name]
    save(content)
    assert_error(run("inspect m.gguf"), *phrases)


def test_a_cut_anywhere_in_the_header_is_damage(save):
    content = s.gguf([PLAIN], [("k", s.ARRAY, (s.STRING, ["a"]))])
    for length in range(4, len(content) - 8, 5):
        save(content[:length])
        assert_error(run("inspect m.gguf"), "truncated")


def test_metadata_never_becomes_a_recorded_tag(save, tmp_path):
    save(s.gguf([PLAIN], [("dtypemap:p", s.STRING, "1 bfloat16")]))
    result = run("convert m.gguf o.safetensors")
    assert result.returncode == 1 and "recorded tag" in result.stderr
    assert not (tmp_path / "o.safetensors").exists()
    assert run("convert m.gguf o.safetensors --drop-metadata").returncode == 0
