"""convert --correct into the formats that are written whole. test_graphs_correct.py has ONNX."""

import struct

import pytest
from harness import ask, assert_error, run

from cli import model_files as m

pytestmark = m.NEEDS_FILES

BYTES = bytes([0x00, 0x38, 0x40, 0xB8])  # 0, 1, 2 and -1 as float8_e4m3fn; half that as fnuz
WEIGHTS = {"w": ("F8_E4M3", [2, 2], BYTES), "b": ("F32", [1], m.floats(1))}
FNUZ = "w=float8_e4m3fnuz"


@pytest.fixture
def source(tmp_path):
    return m.saved(tmp_path / "m.safetensors", m.safetensors(WEIGHTS, {"format": "pt"}))


def test_only_the_label_changes(source, tmp_path):
    out = tmp_path / "o.safetensors"
    answer = ask("convert", source, out, "--correct", FNUZ, exits=(0,))
    corrected = {**WEIGHTS, "w": ("F8_E4M3FNUZ", [2, 2], BYTES)}
    assert m.load_safetensors(out) == (corrected, {"format": "pt"})
    assert answer["corrected"] == [
        {
            "name": "w",
            "from": "float8_e4m3fn",
            "to": "float8_e4m3fnuz",
            "index": 1,
            "before": "1",
            "after": "0.5",
        }
    ]


def test_the_report_shows_a_value_both_ways(source, tmp_path):
    result = run("convert", source, tmp_path / "o.safetensors", "--correct", "w=F8_E4M3FNUZ")
    assert "element 1 was read as 1, and is now 0.5" in result.stdout


def test_shards(tmp_path):
    shards = {"1.safetensors": {"b": WEIGHTS["b"]}, "2.safetensors": {"w": WEIGHTS["w"]}}
    out = tmp_path / "o.safetensors.index.json"
    ask("convert", m.sharded(tmp_path, shards), out, "--correct", FNUZ, exits=(0,))
    tensors, _ = m.load_safetensors(tmp_path / "o-00002-of-00002.safetensors")
    assert tensors == {"w": ("F8_E4M3FNUZ", [2, 2], BYTES)}


def test_a_carrier_needs_permission_and_then_stays(source, tmp_path):
    carried, again = tmp_path / "1.npz", tmp_path / "2.npz"
    assert run("convert", source, carried, "--correct", FNUZ).returncode == 3
    ask("convert", source, carried, "--correct", FNUZ, "--allow", "storage", exits=(0,))
    assert m.load_npz(carried)[1] == {"w": "dtypemap 1 float8_e4m3fnuz"}
    for name, descr, tags in [
        ("float8_e5m2", "|u1", {"w": "dtypemap 1 float8_e5m2"}),
        ("int8", "|i1", {}),
    ]:
        ask("convert", carried, again, "--correct", f"w={name}", "--force", exits=(0,))
        arrays, comments = m.load_npz(again)
        assert (arrays["w"], comments) == ((descr, [2, 2], BYTES), tags)


def test_byte_order_and_memory_order_are_undone_as_ever(tmp_path):
    stored = m.npy(">i4", [2, 2], struct.pack(">4f", 1, 3, 2, 4), fortran=True)
    out = tmp_path / "o.npy"
    ask("convert", m.saved(tmp_path / "w.npy", stored), out, "--correct", "*=float32", exits=(0,))
    assert m.parse_npy(out.read_bytes()) == ("<f4", [2, 2], m.floats(1, 2, 3, 4))


def test_typed_fields_and_packed_types(tmp_path):
    content = m.onnx(
        m.tensor("h", m.FLOAT16, [1], m.packed(5, 0x3F80)),
        m.tensor("q", m.INT4, [4], m.raw(b"\x21\xf7")),
    )
    out = tmp_path / "o.safetensors"
    corrections = ["--correct", "h=bfloat16", "--correct", "q=float4_e2m1fn"]
    ask("convert", m.saved(tmp_path / "m.onnx", content), out, *corrections, exits=(0,))
    expected = {"h": ("BF16", [1], b"\x80\x3f"), "q": ("F4", [4], b"\x21\xf7")}
    assert m.load_safetensors(out)[0] == expected


def test_a_cast_starts_from_the_corrected_type(source, tmp_path):
    out = tmp_path / "o.safetensors"
    ask("convert", source, out, "--correct", FNUZ, "--cast", "float8_e4m3fnuz=float32", exits=(0,))
    assert m.load_safetensors(out)[0]["w"] == ("F32", [2, 2], m.floats(0, 0.5, 1, -0.5))


@pytest.mark.parametrize(
    ("descr", "data", "name", "phrase"),
    [
        ("<f4", bytes(4), "float16", "float32 has 32 bits and float16 has 16"),
        ("|V2", bytes(2), "bfloat16", "--holds bfloat16"),
        (">c8", bytes(8), "float64", "big-endian"),
    ],
)
def test_refusals(tmp_path, descr, data, name, phrase):
    source, out = m.saved(tmp_path / "w.npy", m.npy(descr, [1], data)), tmp_path / "o.safetensors"
    result = run("convert", source, out, "--correct", f"w={name}")
    assert (result.returncode, out.exists()) == (1, False) and phrase in result.stderr


@pytest.mark.parametrize(
    ("options", "phrase"),
    [
        ("--correct w", "takes a glob and a type"),
        ("--correct x=int8", "matches no tensor"),
        ("--correct w=int8 --only b", "matches no tensor"),
        ("--correct w=int8 --correct w*=uint8", "two types"),
        ("--correct w=onnx:STRING", "not a fixed-width number"),
    ],
)
def test_usage(source, tmp_path, options, phrase):
    assert_error(run("convert", source, tmp_path / "o.npz", *options.split()), phrase)
