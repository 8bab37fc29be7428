"""`convert --salvage` mends a file only if no tensor is in doubt, and says what it did."""

import json
import os
import struct
from pathlib import Path

import pytest
from cli.model_files import entry, floats, framed, load_safetensors, safetensors, saved
from harness import ask, assert_error, run

from cli import model_files as m

pytestmark = [m.NEEDS_FILES, pytest.mark.usefixtures("here")]

DATA = floats(1.5, -2)
TENSORS = {"w": ("F32", [2], DATA)}
W = '"w":{"dtype":"F32","shape":[2],"data_offsets":[0,8]}'
GOOD = safetensors(TENSORS)


def unpadded(header, rest):
    return struct.pack("<Q", len(header)) + header.encode() + rest


def with_metadata(text):
    return framed(f'{{"__metadata__":{text},{W}}}', DATA)


def with_shape(shape, data=DATA):
    return m.npy_framed(f"{{'descr': '<f4', 'fortran_order': False, 'shape': {shape}, }}", data)


def salvaged(path):
    """Checks that all verbs refuse the file and name the way out. Returns what that reports."""
    for command in [f"inspect {path}", f"diff {path} {path}", f"convert {path} o.safetensors"]:
        assert_error(run(command), "convert --salvage")
    messages = ask(f"convert {path} o.safetensors --salvage --strict", exits=(0,))["salvaged"]
    stderr = run(f"convert {path} o.safetensors --salvage --force").stderr
    assert [line for line in stderr.splitlines() if "unaligned" not in line] == [
        f"dtypemap: salvaged: {message}" for message in messages
    ]
    assert ask("inspect o.safetensors", exits=(0,))["findings"] == []
    assert load_safetensors(Path("o.safetensors"))[0] == TENSORS
    return messages


@pytest.mark.parametrize(
    ("name", "content", "phrases"),
    [
        ("m.safetensors", unpadded(f"{{{W}}}\0\0", DATA), ["2 NULs"]),
        ("m.safetensors", framed(f"{{{W}}} \n" + "\0 " * 5000, DATA), ["5000 NULs"]),
        ("m.safetensors", GOOD + b"signature", ["9 trailing bytes", 'are "signature"']),
        ("m.safetensors", GOOD + b"\x1b[2J" * 9, ["36 trailing", r'start "\x1b[2J']),
        ("m.safetensors", GOOD + b"\n", ["1 trailing"]),
        ("m.safetensors", with_metadata('"notes"'), ["not an object", "left out"]),
        ("m.safetensors", with_metadata('[1,{"a":2}]'), ["not an object", "left out"]),
        ("w.npy", with_shape("(np.int64(2),)"), ["np.int64(2)"]),
        ("w.npy", with_shape("( np.uint32( 2 ) , )"), ["NumPy scalars"]),
        ("m.npz", m.zipped([("w.npy", with_shape("(np.int64(2),)"))]), ['"w"', "np.int64(2)"]),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_one_flaw(name, content, phrases):
    (message,) = salvaged(saved(Path(name), content))
    assert all(phrase in message for phrase in [name, *phrases]), message


def test_metadata_keeps_its_text():
    values = ["3", "0.10", "1e999", "true", "null", "[]", '[1,"é\\"",{"a":{},"b":[2]}]', "[4,4]"]
    texts = dict(zip([*"abcdefg", "shape"], values, strict=True))
    members = ",".join(f'"{key}": {text}' for key, text in texts.items())
    messages = salvaged(saved(Path("m.safetensors"), with_metadata(f'{{{members},"s":"x"}}')))
    assert all(f'"{key}"' in message for key, message in zip(texts, messages, strict=True))
    assert load_safetensors(Path("o.safetensors"))[1] == {**texts, "s": "x"}


def test_much_metadata_shares_a_message():
    numbers = {f"k{i}": i for i in range(100)}
    messages = salvaged(saved(Path("m.safetensors"), with_metadata(json.dumps(numbers))))
    assert len(messages) == 11 and "90 more" in messages[-1]
    assert load_safetensors(Path("o.safetensors"))[1] == {k: str(v) for k, v in numbers.items()}


def test_several_flaws_in_a_shard():
    index = m.sharded(Path(), {"1.safetensors": TENSORS})
    saved(Path("1.safetensors"), framed(f'{{"__metadata__":{{"n":1}},{W}}}\0', DATA + b"end"))
    assert [message.split(":")[0] for message in salvaged(index)] == ["1.safetensors"] * 3


def test_a_sound_file_is_converted_as_ever():
    saved(Path("m.safetensors"), GOOD)
    assert ask("convert m.safetensors o.safetensors --salvage", exits=(0,))["salvaged"] == []


def test_zeros_at_both_ends_are_no_sign_of_padding():
    tensors = {"ids": ("I64", [2], struct.pack("<2q", 0, 1))}
    saved(Path("m.safetensors"), safetensors(tensors) + bytes(8))
    ask("convert m.safetensors o.safetensors --salvage", exits=(0,))
    assert load_safetensors(Path("o.safetensors"))[0] == tensors


LINES = safetensors({"w": ("U8", [5000], (b"x" * 999 + b"\n") * 5)})
DOUBTFUL = {
    "spaces outside the length": (unpadded(f"{{{W}}}", b"  " + DATA), "may have moved"),
    "NULs outside the length": (unpadded(f"{{{W}}}", b"\0\0" + DATA), "may have moved"),
    "text mode": (LINES.replace(b"\n", b"\r\n"), "text mode"),
    "NULs, and truncated": (framed(f"{{{W}}}\0\0", DATA[:-1]), "truncated"),
    "a number, and truncated": (with_metadata('{"k":1}')[:-4], "truncated"),
    "a gap": (framed({"w": entry("F32", [2], 4, 12)}, bytes(4) + DATA + b"end"), "gap"),
    "an overlap": (framed({k: entry("F32", [2], 0, 8) for k in "ab"}, DATA * 2), "overlaps"),
    "a wrong size": (
        framed({"w": entry("F32", [2], 0, 8), "x": entry("F32", [2], 8, 12)}, DATA * 2),
        '"x" is in doubt',
    ),
    "text after NULs": (framed(f"{{{W}}}\0x\0", DATA), "expected the end"),
    "a tag that is no string": (with_metadata('{"dtypemap:w":1}'), "not a string"),
    "a tensor called __metadata__": (framed({"__metadata__": entry("U8", [1], 0, 1)}, b"x"), "cla"),
    "a scalar, and truncated": (with_shape("(np.int64(3),)"), "truncated"),
    "a negative scalar": (with_shape("(np.int64(-2),)"), "negative"),
    "a float scalar": (with_shape("(np.float64(2),)"), "not a number"),
    "another call": (with_shape("(np.prod(2),)"), "not a number"),
}


@pytest.mark.parametrize("case", DOUBTFUL)
def test_doubt_is_never_salvaged(case):
    content, phrase = DOUBTFUL[case]
    saved(Path("in"), content)
    for command in ["inspect in", "convert in o.safetensors --salvage --only w"]:
        result = run(command)
        assert_error(result, phrase)
        assert "--salvage" not in result.stderr
    assert os.listdir() == ["in"]
