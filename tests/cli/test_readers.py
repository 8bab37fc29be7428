"""Files that their own libraries read, or refuse, in ways that are easy to get wrong."""

import struct
import zipfile

import pytest
from cli.model_files import external, floats, npy, onnx, packed, raw, saved, tensor
from harness import ask, assert_error, run

from cli import model_files as m

pytestmark = m.NEEDS_FILES

FOUR = floats(1, 2, 3, 4)


def converted(path):
    out = path.with_name("out.safetensors")
    ask("convert", path, out, "--force", exits=(0,))
    return m.load_safetensors(out)[0]


def findings(path, status):
    report = ask("inspect", path, exits=(status,))
    return [(found["kind"], found["severity"], found["name"]) for found in report["findings"]]


# ---- NumPy ----


def test_npz_name_that_libzip_does_not_read(tmp_path):
    path = saved(tmp_path / "m.npz", m.npz({"é\x01": ("<f4", [4], FOUR)}))
    assert_error(run("inspect", path), "a name with a control character")


@pytest.mark.parametrize("name", ["a\x01b", "a\x1fb", "a\x7fb", "a\tb", "é"])
def test_npz_names_keep_their_bytes(tmp_path, name):
    path = saved(tmp_path / "m.npz", m.npz({name: ("<f4", [4], FOUR)}))
    assert converted(path) == {name: ("F32", [4], FOUR)}


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_npz_members_are_known_by_their_magic(tmp_path, method):
    array = npy("<f4", [4], FOUR)
    members = [("w", array), ("x.bin", array), ("__MACOSX/._w.npy", b"\0\5\26\7"), ("short", b"x")]
    path = saved(tmp_path / "m.npz", m.zipped(members, method))
    assert converted(path) == {"w": ("F32", [4], FOUR), "x.bin": ("F32", [4], FOUR)}
    assert findings(path, 0) == [("member", "warning", None)] * 2


def test_npz_member_beside_its_twin_with_a_suffix(tmp_path):
    members = [("w", npy("|u1", [], b"a")), ("w.npy", npy("|u1", [], b"b"))]
    path = saved(tmp_path / "m.npz", m.zipped(members))
    assert converted(path) == {"w": ("U8", [], b"b")}
    assert findings(path, 0) == [("member", "warning", None)]


@pytest.mark.parametrize(
    "descr", ["|O", "|O4", "|O8", "T", [("a", "<i4"), ("b", "|O")], [("a", [("b", "|O8", (2,))])]]
)
def test_objects_anywhere_are_a_pickle(tmp_path, descr):
    path = saved(tmp_path / "w.npy", npy(descr, [1], b"\x80\x02pickle"))
    assert findings(path, 1) == [("pickle", "fault", "w")]


@pytest.mark.parametrize("descr", ["|O2", "<M8[eon]", f"<U{2**30}", [("a", "<f3")], [("a",)], 4])
def test_descr_that_numpy_refuses(tmp_path, descr):
    path = saved(tmp_path / "w.npy", npy(descr, [0], b""))
    assert findings(path, 1) == [("label", "fault", "w")]


ITEM_SIZES = [
    ("<U2", 8),
    ("|S5", 5),
    ("|V3", 3),
    ("<M8[ns]", 8),
    ("<f16", 16),
    ([("a", "<i2", (2, 3)), ("", "|V1"), (("title", "b"), [("c", "<U1")])], 17),
]


@pytest.mark.parametrize(("descr", "size"), ITEM_SIZES)
def test_sizes_of_types_that_are_not_numbers(tmp_path, descr, size):
    path = saved(tmp_path / "w.npy", npy(descr, [3], bytes(3 * size + 1)))
    assert ask("inspect", path)["tensors"][0]["bytes"] == 3 * size
    assert ("trailing", "warning", "w") in findings(path, 0)
    assert_error(run("inspect", saved(path, npy(descr, [3], bytes(3 * size - 1)))), "truncated")
    assert_error(run("inspect", saved(path, npy(descr, [2**62], b""))), "overflows")


def test_shape_that_is_not_a_tuple(tmp_path):
    header = "{'descr': '<f4', 'fortran_order': False, 'shape': (4)}"
    path = saved(tmp_path / "w.npy", m.npy_framed(header, FOUR))
    assert findings(path, 1) == [("header", "fault", "w")]


# ---- ONNX ----


@pytest.mark.parametrize(
    ("code", "entries", "label", "data", "read_as"),
    [
        (m.INT8, packed(5, 255), "I8", b"\xff", -1),
        (m.UINT8, packed(5, -128), "U8", b"\x80", 128),
        (5, packed(5, 0x8000), "I16", b"\0\x80", -32768),
        (m.UINT32, packed(11, -1), "U32", b"\xff" * 4, 2**32 - 1),
    ],
)
def test_integer_entry_of_the_other_signedness(tmp_path, code, entries, label, data, read_as):
    path = saved(tmp_path / "m.onnx", onnx(tensor("w", code, [1], entries)))
    assert findings(path, 0) == [("range", "warning", "w")]
    assert f"read as {read_as}\n" in run("inspect", path).stdout
    assert converted(path) == {"w": (label, [1], data)}


def test_entry_that_loses_bits_is_still_a_fault(tmp_path):
    path = saved(tmp_path / "m.onnx", onnx(tensor("w", m.INT8, [2], packed(5, 255, 256))))
    assert findings(path, 1) == [("range", "fault", "w")]


def test_external_data_may_overlap(tmp_path):
    saved(tmp_path / "d.bin", FOUR)
    spans = {"w": (0, 4), "second": (4, 1), "last": (12, 1), "empty": (8, 0)}
    tensors = (
        tensor(k, m.FLOAT, [n], external("d.bin", offset=at)) for k, (at, n) in spans.items()
    )
    path = saved(tmp_path / "m.onnx", onnx(*tensors))
    assert findings(path, 0) == [("overlap", "warning", "second"), ("overlap", "warning", "last")]
    assert converted(path) == {
        name: ("F32", [n], FOUR[at : at + 4 * n]) for name, (at, n) in spans.items()
    }


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (tensor("w", m.BFLOAT16, [1, 2], raw(b"abcd")), {"w": ("BF16", [1, 2], b"abcd")}),
        (tensor("", m.INT64, [], packed(7, 5)), {"input_0": ("I64", [], struct.pack("<q", 5))}),
        (packed(1, 4) + tensor("w", m.FLOAT, [], raw(FOUR)), {"w": ("F32", [4], FOUR)}),
    ],
)
def test_tensor_alone_in_a_file(tmp_path, content, expected):
    path = saved(tmp_path / "input_0.pb", content)
    assert converted(path) == expected and findings(path, 0) == []
    assert_error(run("inspect", saved(path, content[:-1])), "truncated")


# ---- Paddle ----


@pytest.mark.parametrize(
    ("name", "more"), [("a", b', "OA": [0, 1, 0]'), ("a__non_persistable", b"")]
)
def test_parameter_that_is_not_persistable_has_no_record(tmp_path, name, more):
    program = m.pir_program([(name, "0.t_ui8", []), ("w", "0.t_f32", [4])])
    saved(tmp_path / "m.json", program.replace(b'"#": "p"', b'"#": "p"' + more, 1))
    path = saved(tmp_path / "m.pdiparams", m.paddle_record(5, [4], FOUR))
    assert converted(path) == {"w": ("F32", [4], FOUR)} and findings(path, 0) == []
