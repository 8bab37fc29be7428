"""Unusual and damaged model files: each is read rightly, or refused with its tensor and numbers."""

import json
import os
import resource
import struct
import zipfile
import zlib

import pytest
from cli.model_files import entry, floats, framed, npy, onnx, raw, safetensors, tensor
from harness import IS_SANITIZED, ask, assert_error, run

from cli import model_files as m

pytestmark = m.NEEDS_FILES

SIX = floats(0, 1, 2, 3, 4, 5)


def inspect(tmp_path, name, content, exits=0):
    return ask("inspect", m.saved(tmp_path / name, content), exits=(exits,))


def converted(path, *options):
    out = path.with_name("out.safetensors")
    ask("convert", path, out, "--force", *options, exits=(0,))
    return m.load_safetensors(out)[0]


def the_finding(report, kind, name, *phrases):
    (finding,) = report["findings"]
    assert (finding["kind"], finding["name"]) == (kind, name)
    for phrase in phrases:
        assert phrase in finding["message"]


@pytest.mark.parametrize("version", [1, 2, 3])
@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("fortran", [False, True])
def test_npy_versions_and_orders(tmp_path, version, order, fortran):
    data = struct.pack(f"{order}6f", *([0, 3, 1, 4, 2, 5] if fortran else range(6)))
    report = inspect(tmp_path, "w.npy", npy(f"{order}f4", [2, 3], data, fortran, version))
    (listed,) = report["tensors"]
    flags = ["big-endian"] * (order == ">") + ["fortran-order"] * fortran
    assert (report["version"], listed["label"]) == (f"{version}.0", f"{order}f4")
    assert listed.get("flags", []) == flags
    assert converted(tmp_path / "w.npy") == {"w": ("F32", [2, 3], SIX)}


def test_npy_header_as_python_2_or_another_writer_has_it(tmp_path):
    header = '{"shape":(2L, 3L),"fortran_order":False,"descr":"<f4"}'
    path = m.saved(tmp_path / "W.NPY", m.npy_framed(header, SIX))
    assert converted(path) == {"W": ("F32", [2, 3], SIX)}


def test_npz_compressed(tmp_path):
    content = m.npz({"w": ("<f4", [6], SIX)}, zipfile.ZIP_DEFLATED)
    assert inspect(tmp_path, "m.npz", content)["tensors"][0]["flags"] == ["compressed"]
    assert converted(tmp_path / "m.npz") == {"w": ("F32", [6], SIX)}


def test_npz_that_is_zip64_by_its_entry_count(tmp_path):
    array = npy("|u1", [], b"x")
    content = m.zipped([(f"t{i}.npy", array) for i in range(65536)])
    assert b"PK\6\6" in content[-200:]
    report = ask("inspect", m.saved(tmp_path / "m.npz", content), "--summary", exits=(0,))
    assert [(row["type"], row["tensors"]) for row in report["summary"]] == [("uint8", 65536)]


def test_a_hundred_thousand_tensors_get_a_summary(tmp_path):
    tensors = {f"t{i}": ("I8" if i % 4 else "BOOL", [1], b"\1") for i in range(100_000)}
    report = ask("inspect", m.saved(tmp_path / "m.safetensors", safetensors(tensors)), "-s")
    assert "tensors" not in report
    assert report["summary"] == [
        {"label": "BOOL", "type": "bool", "tensors": 25000, "elements": 25000, "bytes": 25000},
        {"label": "I8", "type": "int8", "tensors": 75000, "elements": 75000, "bytes": 75000},
    ]


def test_unaligned_header_is_a_warning(tmp_path):
    tensors = {"w": ("F32", [6], SIX)}
    report = inspect(tmp_path, "m.safetensors", safetensors(tensors, align=False))
    the_finding(report, "alignment", None, "unaligned")
    assert converted(tmp_path / "m.safetensors") == tensors


def test_unaligned_tensor_is_a_warning(tmp_path):
    content = safetensors({"b": ("U8", [1], b"x"), "w": ("F32", [6], SIX)})
    the_finding(inspect(tmp_path, "m.safetensors", content), "alignment", "w", "4 bytes")


ODD_NAMES = [
    "",
    "权重é",
    "a\nb",
    "a\0b",
    "a\0c",
    "/a../..b",
    "\x1b[2J",
    'q"\\',
    "[x]",
    "allow_pickle",
]


def test_odd_names_are_kept_and_escaped(tmp_path):
    tensors = {name: ("U8", [1], bytes([i])) for i, name in enumerate(ODD_NAMES)}
    report = inspect(tmp_path, "m.safetensors", safetensors(tensors, {"\x1b": "\0\n"}))
    assert [listed["name"] for listed in report["tensors"]] == ODD_NAMES
    assert report["metadata"] == {"\x1b": "\0\n"}
    assert converted(tmp_path / "m.safetensors") == tensors
    shown = run("inspect", tmp_path / "m.safetensors").stdout
    assert "\x1b" not in shown and "\0" not in shown
    assert all(name in shown for name in [r"a\x0ab", r"a\x00b", r"\x1b[2J", "权重é"])


def test_odd_names_go_into_npz(tmp_path):
    names = [name for name in ODD_NAMES if "\0" not in name and "\x1b" not in name]
    source = m.saved(tmp_path / "m.safetensors", safetensors({n: ("U8", [], b"x") for n in names}))
    ask("convert", source, tmp_path / "m.npz", exits=(0,))
    assert list(m.load_npz(tmp_path / "m.npz")[0]) == names
    assert ask("diff", source, tmp_path / "m.npz")["equal"]


def test_name_that_is_not_utf8_is_marked_in_json(tmp_path):
    (listed,) = inspect(tmp_path, "m.onnx", onnx(tensor(b"\xff", m.FLOAT, [0])))["tensors"]
    assert (listed["name"], listed["name_is_escaped"]) == (r"\xff", True)


def test_npz_lists_every_member(tmp_path):
    names = ["allow_pickle", "w", "w.npy"]
    content = m.npz({name: ("|u1", [], bytes([i])) for i, name in enumerate(names)})
    assert converted(m.saved(tmp_path / "m.npz", content)) == {
        name: ("U8", [], bytes([i])) for i, name in enumerate(names)
    }


def test_npz_member_that_is_no_array(tmp_path):
    content = m.zipped([("notes.txt", b"hello"), ("w.npy", npy("<f4", [6], SIX))])
    the_finding(inspect(tmp_path, "m.npz", content), "member", None, "notes.txt")


def test_unknown_dtype_is_flagged_and_the_rest_listed(tmp_path):
    content = safetensors({"w": ("F32", [6], SIX), "x": ("F7_E3M3", [2], b"ab")})
    report = inspect(tmp_path, "m.safetensors", content, exits=1)
    assert [(t["label"], t["type"]) for t in report["tensors"]] == [
        ("F32", "float32"),
        ("F7_E3M3", None),
    ]
    the_finding(report, "label", "x", "F7_E3M3")
    refused = run("convert", tmp_path / "m.safetensors", tmp_path / "m.npz")
    assert refused.returncode == 1 and "F7_E3M3" in refused.stderr
    assert list(converted(tmp_path / "m.safetensors", "--only", "w")) == ["w"]


def test_npy_trailing_bytes_are_a_warning(tmp_path):
    report = inspect(tmp_path, "w.npy", npy("<f4", [6], SIX + b"abc"))
    the_finding(report, "trailing", "w", "3 trailing bytes")
    assert converted(tmp_path / "w.npy") == {"w": ("F32", [6], SIX)}


def test_format_goes_by_content_where_the_name_does_not_tell(tmp_path):
    files = {
        "safetensors": framed("{}" + " " * 638),  # its length reads as a pickle's first bytes
        "npy": npy("<f4", [6], SIX),
        "npz": m.npz({}),
        "onnx": onnx(),
    }
    for name, content in files.items():
        assert inspect(tmp_path, "blob", content)["format"] == name


W = json.dumps(entry("F32", [1], 0, 4))
TWO = safetensors({"a": ("F32", [6], SIX), "w": ("F32", [6], SIX)})
ARRAY = npy("<f4", [6], SIX)
MODEL = onnx(tensor("a", m.FLOAT, [6], raw(SIX)), tensor("w", m.FLOAT, [6], raw(SIX)))


def nested(depth):
    graph = m.graph(tensor("w", m.FLOAT, [0]))
    for _ in range(depth):
        graph = m.graph(nodes=[m.node("Loop", "y", body=m.field(6, graph))])
    return m.model(graph)


# name: (content, what the message says)
DAMAGED = {
    "metadata-clash.safetensors": (
        safetensors({"__metadata__": ("F32", [6], SIX)}),
        'named "__metadata__"',
    ),
    "duplicate.safetensors": (
        framed(f'{{"w":{W},"\\u0077":{W.replace("F32", "I32")}}}', bytes(4)),
        '"w": duplicate',
    ),
    "duplicate-field.safetensors": (
        framed(f'{{"w":{W[:-1]},"dtype":"I32"}}}}'),
        '"w"',
        "duplicate",
    ),
    "truncated.safetensors": (TWO[:-5], '"w"', "truncated", f"{len(TWO)}", f"{len(TWO) - 5}"),
    "cut-header.safetensors": (TWO[:20], "truncated", f"{len(TWO) - 48} bytes, found 20"),
    "trailing.safetensors": (TWO + b"abc", "3 trailing", f"{len(TWO)}", f"{len(TWO) + 3}"),
    "overlap.safetensors": (
        framed({"a": entry("U8", [8], 0, 8), "w": entry("U8", [8], 4, 12)}, bytes(12)),
        '"w": it overlaps "a"',
        "[4,12]",
        "[0,8]",
    ),
    "gap.safetensors": (framed({"w": entry("U8", [8], 4, 12)}, bytes(12)), '"w"', "gap"),
    "overflow.safetensors": (
        framed({"w": entry("F32", [2**62, 4], 0, 0)}),
        '"w"',
        f"[{2**62},4] overflows",
    ),
    "huge-number.safetensors": (framed({"w": entry("U8", [2**64], 0, 0)}), '"w"', "overflows"),
    "huge-header.safetensors": (struct.pack("<Q", 2**40) + b"{}", f"{2**40}", "100000000"),
    "negative.safetensors": (framed({"w": entry("U8", [-1], 0, 0)}), '"w"', "negative: -1"),
    "backwards.safetensors": (framed({"w": entry("U8", [0], 4, 0)}), '"w"', "[4,0]"),
    "real-dimension.safetensors": (framed({"w": entry("U8", [1.0], 0, 1)}, b"x"), "whole numbers"),
    "rank.safetensors": (framed({"w": entry("U8", [1] * 65, 0, 1)}, b"x"), "64 dimensions"),
    "number-metadata.safetensors": (framed({"__metadata__": {"k": 1}}), '"k" is not a string'),
    "nul-padding.safetensors": (framed("{}\0\0"), "2 NULs"),
    "pickle.safetensors": (b"\x80\x04\x95\x10\0\0\0\0\0\0\0}", "pickle"),
    "pickle.pdparams": (b"\x80\x02}q\0(X\1\0\0\0", "pickle"),
    "small.pdparams": (b"\x80\x04\x95\x10\0\0\0\0\0\0\0}", "pickle", "paddle.jit.save"),
    "small.pkl": (b"\x80\x04\x95\x10\0\0\0\0\0\0\0}", "pickle"),
    "checkpoint.pt": (m.zipped([("archive/data.pkl", b"\x80\x02")]), "pickle"),
    "page.onnx": (b"<!DOCTYPE html><html>", "web page"),
    "notes.txt": (b"some notes", "unknown format"),
    "truncated.npy": (ARRAY[:-4], '"truncated"', "152 bytes, found 148"),
    "overflow.npy": (npy("<f4", [2**62, 4], b""), f"[{2**62},4] overflows"),
    "huge.npy": (npy("<f4", [2**42], b""), "truncated", f"{2**44 + 128}"),
    "negative.npy": (npy("<f4", [-1], b""), "negative"),
    "keyless.npy": (m.npy_framed("{'descr': '<f4'}"), "needs descr, fortran_order and shape"),
    "version.npy": (npy("<f4", [6], SIX, version=4), "version 4.0"),
    "truncated.npz": (m.npz({"w": ("<f4", [6], SIX)})[:-30], "truncated"),
    "short-member.npz": (m.npz({"w": ("<f4", [7], SIX)}), '"w"', "156 bytes, found 152"),
    "duplicate.npz": (m.zipped([("w.npy", ARRAY)] * 2), '"w"', "duplicate"),
    "truncated.onnx": (MODEL[:-9], '"w"', "truncated", f"found {len(MODEL) - 9}"),
    "graphless.onnx": (MODEL[:2], "truncated", "no graph"),
    "negative.onnx": (onnx(tensor("w", m.FLOAT, [-1])), '"w"', "negative: -1"),
    "overflow.onnx": (onnx(tensor("w", m.FLOAT, [2**62, 4])), '"w"', f"[{2**62},4] overflows"),
    "duplicate.onnx": (onnx(*[tensor("w", m.FLOAT, [0])] * 2), '"w"', "duplicate"),
    "nested.onnx": (nested(33), "nested more than 100"),
    "garbage.onnx": (b"\x08\x07\x3f\xff", "bad protobuf at byte 2"),
    "truncated.pdiparams": (m.paddle_record(5, [6], SIX[:-1]), '"0"', "48 bytes, found 47"),
    "unknown-type.pdiparams": (m.paddle_record(99, [6], SIX), "type 99", "byte 24"),
    "config.json": (b'{"hidden_size": 384}', 'no "weight_map"'),
}
for extension in ["safetensors", "index.json", "npy", "npz", "onnx", "pdiparams"]:
    DAMAGED[f"empty.{extension}"] = (b"", "the file is empty")
    DAMAGED[f"lfs.{extension}"] = (m.LFS_POINTER, "Git LFS pointer", "90868376")


@pytest.mark.parametrize("name", DAMAGED)
def test_damaged_file(tmp_path, name):
    content, *phrases = DAMAGED[name]
    path = m.saved(tmp_path / name, content)
    assert_error(run("inspect", path), name, *phrases)
    assert_error(run("convert", path, tmp_path / "out.npz"), *phrases)
    assert os.listdir(tmp_path) == [name]


def test_graphs_nest_as_deep_as_onnx_itself_loads(tmp_path):
    assert len(inspect(tmp_path, "m.onnx", nested(32))["tensors"]) == 1


def test_what_is_no_file(tmp_path):
    os.mkfifo(tmp_path / "pipe.npy")
    assert_error(run("inspect", tmp_path / "pipe.npy"), "pipe or a device")
    assert_error(run("inspect", tmp_path), "a folder")
    assert_error(run("inspect", tmp_path / "absent\n"), r"absent\x0a", "No such file")


# name: (content, the kind of finding, what it says)
FAULTY = {
    "size.safetensors": (safetensors({"w": ("F32", [2], SIX[:6])}), "size", "8 bytes", "has 6"),
    "odd-f4.safetensors": (safetensors({"w": ("F4", [3], b"ab")}), "size", "do not end on a byte"),
    "w.npy": (npy("|O", [1], b"\x80\x04pickle"), "pickle", "never read"),
    "short.onnx": (onnx(tensor("w", m.FLOAT, [6], raw(SIX[:20]))), "size", "24 bytes", "has 20"),
    "mislabelled.onnx": (onnx(tensor("w", m.FLOAT16, [6], raw(SIX))), "size", "12", "32 bits"),
    "unpacked.onnx": (onnx(tensor("w", m.INT4, [4], raw(b"\1\2\3\4"))), "size", "looks unpacked"),
    "unpacked-field.onnx": (
        onnx(tensor("w", m.INT4, [4], m.packed(5, 1, 2, 3, 4))),
        "size",
        "looks unpacked",
    ),
    "field.onnx": (
        onnx(tensor("w", m.FLOAT16, [1], m.field(4, 1.0))),
        "field",
        "in float_data",
        "in int32_data",
    ),
    "both.onnx": (onnx(tensor("w", m.INT8, [1], m.packed(5, 1) + raw(b"x"))), "field", "raw_data"),
    "count.onnx": (onnx(tensor("w", m.INT64, [3], m.packed(7, 1, 2))), "size", "take 3", "are 2"),
    "range.onnx": (onnx(tensor("w", m.UINT8, [2], m.packed(5, 1, 300))), "range", "entry 1", "300"),
    "bool.onnx": (onnx(tensor("w", m.BOOL, [1], m.packed(5, 2))), "range", "0 to 1"),
    "untyped.onnx": (onnx(tensor("w", 0, [1], raw(b"x"))), "label", "never set"),
}


@pytest.mark.parametrize("name", FAULTY)
def test_faulty_tensor_is_listed_but_never_read(tmp_path, name):
    content, kind, *phrases = FAULTY[name]
    report = inspect(tmp_path, name, content, exits=1)
    the_finding(report, kind, "w", *phrases)
    assert report["tensors"][0]["flags"] == ["unreadable"]
    assert_error(run("convert", tmp_path / name, tmp_path / "out.npz"), '"w"', *phrases)
    assert_error(run("diff", tmp_path / name, tmp_path / name), '"w"', *phrases)


def test_inspect_reads_no_data_and_convert_checks_the_crc(tmp_path):
    data = bytes(range(256)) * 64
    content = m.npz({"w": ("|u1", [len(data)], data)}).replace(data, data[:-1] + b"!")
    assert inspect(tmp_path, "m.npz", content)["findings"] == []
    assert_error(run("convert", tmp_path / "m.npz", tmp_path / "w.npy"), '"w"', "CRC")
    assert os.listdir(tmp_path) == ["m.npz"]


def test_nothing_is_allocated_on_the_word_of_a_zip_directory(tmp_path):
    """A deflated member in Fortran order, which is read whole, claims 3 GiB and has 24 bytes."""
    array = npy("|u1", [3, 2**30], SIX, fortran=True)
    content = m.zipped([("w.npy", array)], zipfile.ZIP_DEFLATED)
    at = content.index(struct.pack("<I", zlib.crc32(array)), content.index(b"PK\1\2")) + 8
    content = content[:at] + struct.pack("<I", 128 + 3 * 2**30) + content[at + 4 :]
    path = m.saved(tmp_path / "m.npz", content)

    def limit_memory():
        if not IS_SANITIZED:  # a sanitizer reserves terabytes
            resource.setrlimit(resource.RLIMIT_AS, (2**28, 2**28))

    result = run("convert", path, tmp_path / "w.npy", preexec_fn=limit_memory)
    assert_error(result, '"w"', "truncated")
