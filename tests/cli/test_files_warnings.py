"""`convert` warns when it does what was asked but probably not what was meant."""

import os
import struct
from pathlib import Path

import pytest
from cli.model_files import floats, load_safetensors, safetensors, saved
from harness import ask, assert_error, run

from cli import model_files as m

pytestmark = [m.NEEDS_FILES, pytest.mark.usefixtures("here")]

ONES = ("F32", [2], floats(1, 1))


def warnings(tensors, options, output="o.safetensors", metadata=None):
    """Checks that stderr, the JSON and --strict agree, and returns the kinds and messages."""
    saved(Path("m.safetensors"), safetensors(tensors, metadata))
    command = f"convert m.safetensors {output} {options}"
    found = ask(command, exits=(0,))["warnings"]
    lines = [f"dtypemap: warning: {warning['message']}" for warning in found]
    assert run(f"{command} --force").stderr.splitlines() == lines
    saved(Path(output), b"old")
    strict = ask(f"{command} --force --strict", exits=(1 if found else 0,))
    assert (strict["written"], strict["warnings"]) == (not found, found)
    assert (Path(output).read_bytes() == b"old") == bool(found)
    assert sorted(os.listdir()) == ["m.safetensors", output]
    return [(warning["kind"], warning["message"]) for warning in found]


@pytest.mark.parametrize(
    ("options", "phrase"),
    [
        ("--cast float32=bfloat16 --keep *nrom*", "*nrom*"),
        ("--cast float32=bfloat16 --keep norm --keep W", '"W"'),
        ("--cast float32=bfloat16 --cast float16=bfloat16", "none is float16"),
        ("--cast float32=bfloat16 --keep *", "--keep spares all"),
        ("--cast uint16=int32 --only w", "none is uint16"),
        ("--holds idz=bfloat16", "idz=bfloat16"),
        ("--holds float8_e5m2", "cannot hold"),
    ],
)
def test_option_that_matches_nothing(options, phrase):
    ((kind, message),) = warnings({"w": ONES, "norm": ONES, "ids": ("U16", [1], b"ab")}, options)
    assert kind == "unmatched" and phrase in message


def test_options_that_match_give_no_warning():
    options = "--cast float32=bfloat16 --keep n* --keep norm --keep *m --only w"
    assert warnings({"w": ONES, "norm": ONES}, options) == []


@pytest.mark.parametrize(
    ("values", "counts"),
    [
        ([0.02, -0.02, 3], "2 of the 3"),
        ([0.02, 3], None),
        ([0, -0.0] * 5000 + [0.02], "1 of the 1"),
        ([0.02] * 5000 + [0] * 5000 + [3] * 5000, None),
        ([0.02] * 5001 + [0] * 5000 + [3] * 5000, "5001 of the 10001"),
        ([0, 0], None),
    ],
    ids=range(6),
)
def test_flushed_means_more_than_half_of_the_nonzero_values(values, counts):
    tensors = {"norm": ONES, "w": ("F32", [len(values)], floats(*values))}
    found = warnings(tensors, "--cast float32=int8")
    assert [kind for kind, _ in found] == ["flushed"] * bool(counts)
    assert not counts or f'{counts} nonzero values of "w"' in found[0][1]


@pytest.mark.parametrize(
    ("tensor", "cast"),
    [
        (("F64", [2], struct.pack("<2d", 5e-324, 0)), "float64=float32"),
        (("F4", [4], b"\x10\x81"), "float4_e2m1fn=int8"),
        (("C64", [2], floats(1e-20, 1e-20, 1, 0)), "complex64=complex32 --allow storage"),
    ],
    ids=range(3),
)
def test_flushed_from_any_type(tensor, cast):
    assert [kind for kind, _ in warnings({"w": tensor}, f"--cast {cast}", "o.npz")] == ["flushed"]


def test_many_flushed_tensors_share_a_warning():
    tensors = {f"w{i}": ("F32", [1], floats(0.02)) for i in range(25)}
    found = warnings(tensors, "--cast float32=int8")
    assert len(found) == 11 and "15 more" in found[-1][1]


def test_what_a_npy_file_cannot_record():
    found = warnings({"w": ("BF16", [1], b"ab")}, "--allow storage", "o.npy", {"format": "pt"})
    assert [kind for kind, _ in found] == ["tag", "metadata"]


def test_globs_are_also_names_and_only_must_match():
    names = ["a", "a\0b", "[x]", "x", "b.0", "b.1"]
    saved(Path("m.safetensors"), safetensors(dict.fromkeys(names, ONES)))
    ask("convert m.safetensors o.safetensors --only a --only [x] --only b.[1-9]", exits=(0,))
    assert list(load_safetensors(Path("o.safetensors"))[0]) == ["a", "[x]", "x", "b.1"]
    assert_error(run("inspect m.safetensors --only * --only c*"), 'named like "c*"')
