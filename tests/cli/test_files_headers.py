"""Headers of every kind and length, and items of every size."""

import json
import resource
import struct
from pathlib import Path

import pytest
from cli.model_files import entry, framed, npy, saved
from cli.safetensors_headers import FAULT, HEADERS, STRICTER, content
from harness import IS_SANITIZED, ask, assert_error, run

from cli import model_files as m

pytestmark = [m.NEEDS_FILES, pytest.mark.usefixtures("here")]

ALL_HEADERS = {**HEADERS, **STRICTER}
PIECE = 16384  # of the JSON that is parsed at once


@pytest.mark.parametrize("name", ALL_HEADERS)
def test_header(name):
    header, status = ALL_HEADERS[name]
    result = run("inspect", saved(Path("m.safetensors"), content(header)))
    assert result.returncode == status, result


def test_convert_cleans_a_header_that_only_safetensors_refuses():
    saved(Path("m.safetensors"), content(HEADERS["byte-order mark"][0]))
    (finding,) = ask("inspect m.safetensors", exits=(FAULT,))["findings"]
    assert finding["kind"] == "header" and "byte-order mark" in finding["message"]
    ask("convert m.safetensors o.safetensors", exits=(0,))
    assert m.load_safetensors(Path("o.safetensors")) == ({"w": ("U8", [2], b"ab")}, {})


def test_tokens_may_span_pieces():
    """Moves the end of the first piece through every byte of a tensor's description."""
    text = '"é\\ud83d\\ude00":{"dtype":"U8","shape":[12],"data_offsets":[0,12]}}'
    for cut in range(len(text) + 1):
        saved(Path("m.safetensors"), framed("{" + " " * (PIECE - 1 - cut) + text, bytes(12)))
        (tensor,) = ask("inspect m.safetensors", exits=(0,))["tensors"]
        assert (tensor["name"], tensor["shape"]) == ("é\U0001f600", [12])
    for cut in range(1, 10):
        saved(Path("m.safetensors"), framed("{" + " " * (PIECE - 1 - cut) + '"\\ud800x":{}}'))
        assert_error(run("inspect m.safetensors"), "surrogate")


def test_a_string_may_be_longer_than_many_pieces():
    metadata = {"notes": 'a"é' * 100_000}
    saved(Path("m.safetensors"), m.safetensors({}, metadata))
    assert ask("inspect m.safetensors", exits=(0,))["metadata"] == metadata


def within(mebibytes):
    def limit_memory():
        if not IS_SANITIZED:  # a sanitizer reserves terabytes
            resource.setrlimit(resource.RLIMIT_AS, (mebibytes << 20, mebibytes << 20))

    return limit_memory


def test_unknown_fields_are_not_built():
    field = ',"x":[' + "{}," * 1_000_000 + "0]"
    saved(
        Path("m.safetensors"),
        framed('{"w":' + json.dumps(entry("U8", [0], 0, 0))[:-1] + field + "}}"),
    )
    saved(Path("m.json"), ('{"weight_map":{"w":"m.safetensors"}' + field + "}").encode())
    assert run("inspect m.json", preexec_fn=within(48)).returncode == 0


def test_an_index_keeps_its_metadata_as_text():
    notes = "[" + "{}," * 1_000_000 + "0.10]"
    saved(Path("m.safetensors"), m.safetensors({"w": ("U8", [0], b"")}))
    index = f'{{"metadata":{{"notes":{notes}}},"weight_map":{{"w":"m.safetensors"}}}}'
    saved(Path("m.json"), index.encode())
    assert run("convert m.json o.json", preexec_fn=within(48)).returncode == 0
    assert f'"notes": {notes}' in Path("o.json").read_text()


def test_long_listings_are_streamed():
    count = 15_000
    for name, label in [("a", "U8"), ("b", "I8")]:
        tensors = {f"t{i}": (label, [1], b"\xff") for i in range(count)}
        saved(Path(f"{name}.safetensors"), m.safetensors(tensors))
    for command, key in [
        ("inspect a.safetensors --to onnx", "tensors"),
        ("diff a.safetensors b.safetensors", "differences"),
    ]:
        result = run(f"{command} --json", preexec_fn=within(48))
        assert [row["name"] for row in json.loads(result.stdout)[key]] == list(tensors)


def test_tensors_that_share_a_shape_do_not_share_faults_or_tags():
    tensors = {name: ("U8", [2], b"ab") for name in "abd"} | {"c": ("U8", [2], b"abc")}
    saved(Path("m.safetensors"), m.safetensors(tensors, {"dtypemap:b": "dtypemap 1 int4/packed"}))
    listed = ask("inspect m.safetensors", exits=(1,))["tensors"]
    assert [(t.get("held_shape"), t.get("flags")) for t in listed] == [
        (None, None),
        ([4], None),
        (None, None),
        (None, ["unreadable"]),
    ]
    ask("convert m.safetensors o.safetensors --only [ad]", exits=(0,))
    assert m.load_safetensors(Path("o.safetensors"))[0] == {name: tensors[name] for name in "ad"}


@pytest.mark.parametrize(
    ("descr", "size"),
    [
        ("<f16", 16),
        ("<M8[ns]", 8),
        ("<U2", 8),
        ("|V8", 8),
        ("|S3", 3),
        ("<c16", 16),
        ([("a", "<i4"), ("b", "|u1")], 5),
    ],
    ids=str,
)
def test_fortran_order_is_undone_for_items_of_any_size(descr, size):
    side = 60  # so that a reader's piece ends within an item
    items = [(struct.pack("<H", i) * size)[:size] for i in range(side * side)]
    rows, columns = b"".join(items), b"".join(b"".join(items[i::side]) for i in range(side))
    saved(Path("rows.npy"), npy(descr, [side, 1, side], rows))
    saved(Path("copy.npy"), npy(descr, [side, 1, side], columns, fortran=True))
    saved(Path("transposed.npy"), npy(descr, [side, 1, side], rows, fortran=True))
    assert ask("diff rows.npy copy.npy")["equal"]
    assert not ask("diff rows.npy transposed.npy")["equal"]
