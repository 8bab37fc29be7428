"""`convert` and `diff`: nothing is lost, and nothing changes unasked."""

import os
import pty
import resource
import signal
import struct
import subprocess
import time
from pathlib import Path

import pytest
from cli.model_files import floats, load_npz, load_safetensors, npy, safetensors, saved
from harness import ENVIRONMENT, PROGRAM, ask, assert_error, run

from cli import model_files as m

pytestmark = [m.NEEDS_FILES, pytest.mark.usefixtures("here")]

SIX = floats(0, 1, 2, 3, 4, 5)
EVERY_BYTE = bytes(range(256))
BF16_ONE_TWO = b"\x80\x3f\x00\x40"

NARROW = {
    "bf16": ("BF16", [2, 64], EVERY_BYTE),
    "e4m3": ("F8_E4M3", [256], EVERY_BYTE),
    "fnuz": ("F8_E5M2FNUZ", [], b"\x80"),
    "none": ("F8_E8M0", [0, 3], b""),
    "rows": ("F4", [2, 4], b"abcd"),
    "flat": ("F4", [2, 3], b"abc"),
    "six": ("F6_E3M2", [2, 4], b"abcdef"),
    "plain": ("U16", [2], b"abcd"),
}


def source(tensors, metadata=None, name="m.safetensors"):
    return saved(Path(name), safetensors(tensors, metadata))


def succeeds(command):
    return ask(command, exits=(0,))


# ---- Plans and tags ----


def test_only_exact_is_allowed_unasked():
    source(NARROW)
    result = run("convert m.safetensors m.npz")
    assert (result.returncode, result.stdout, os.listdir()) == (3, "", ["m.safetensors"])
    assert '"bf16": numpy has no bfloat16' in result.stderr and "1 more like it" in result.stderr
    report = ask("convert m.safetensors m.npz", exits=(3,))
    assert not report["written"]
    assert [t["name"] for t in report["tensors"] if t["allowed"]] == ["plain"]


def test_storage_is_recorded_and_undone_with_no_option():
    metadata = {"format": "pt", "ünï": 'a"\n'}
    source(NARROW, metadata)
    succeeds("convert m.safetensors m.npz --allow storage")
    arrays, comments = load_npz(Path("m.npz"))
    assert arrays["bf16"] == ("<u2", [2, 64], EVERY_BYTE)
    assert (arrays["rows"], arrays["flat"]) == (("|u1", [2, 2], b"abcd"), ("|u1", [3], b"abc"))
    assert comments["bf16"] == "dtypemap 1 bfloat16" and "plain" not in comments
    assert comments["flat"] == "dtypemap 1 float4_e2m1fn/packed[2,3]"
    succeeds("convert m.npz again.npz")
    assert Path("again.npz").read_bytes() == Path("m.npz").read_bytes()
    succeeds("convert m.npz back.safetensors")
    assert load_safetensors(Path("back.safetensors")) == (NARROW, metadata)
    assert succeeds("diff m.safetensors m.npz")["equal"]


def test_storage_in_safetensors():
    arrays = {"z": ("<c16", [1], b"0123456789abcdef")}
    saved(Path("m.npz"), m.npz(arrays))
    succeeds("convert m.npz m.safetensors --allow storage")
    assert load_safetensors(Path("m.safetensors")) == (
        {"z": ("F64", [1, 2], arrays["z"][2])},
        {"format": "pt", "dtypemap:z": "dtypemap 1 complex128"},
    )
    succeeds("convert m.safetensors back.npz")
    assert load_npz(Path("back.npz")) == (arrays, {})


@pytest.mark.parametrize("name", ["carriers.safetensors", "carriers.npz"])
def test_files_of_version_1_stay_readable(name):
    """Never write these files again: they stand for those that users have."""
    path = Path(__file__).with_name("recorded-v1") / name
    report = ask("inspect", path, exits=(0,))
    assert (report["findings"], report["metadata"]) == ([], {"format": "pt"})
    assert {t["name"]: (t["type"], t.get("held_shape", t["shape"])) for t in report["tensors"]} == {
        "bfloat16": ("bfloat16", [2]),
        "complex": ("complex128", [1]),
        "e3m4": ("float8_e3m4", [2]),
        "flat": ("int4", [3]),
        "padded": ("int2", [2]),
        "rows": ("uint4", [1, 4]),
    }
    ask("convert", path, "wide.npz", "--allow", "widen", exits=(0,))
    assert load_npz(Path("wide.npz"))[0] == {
        "bfloat16": ("<f4", [2], floats(1, 2)),
        "complex": ("<c16", [1], struct.pack("<2d", 1, -2)),
        "e3m4": ("<f2", [2], struct.pack("<2e", 1, 15.5)),
        "flat": ("|i1", [3], struct.pack("3b", 1, -2, 3)),
        "padded": ("|i1", [2], struct.pack("2b", -1, 1)),
        "rows": ("|u1", [1, 4], bytes([1, 2, 3, 15])),
    }


@pytest.mark.parametrize(
    ("record", "phrase"),
    [
        ("dtypemap 2 bfloat16", "version 2"),
        ("dtypemap 1 float8_e4m3fn", "cannot hold"),
        ("dtypemap 1 float99", "not a valid tag"),
    ],
)
def test_bad_record_is_never_taken_for_integers(record, phrase):
    source({"w": ("U16", [2], BF16_ONE_TWO)}, {"dtypemap:w": record})
    assert ask("inspect m.safetensors", exits=(1,))["findings"][0]["kind"] == "tag"
    assert_error(run("convert m.safetensors m.npz"), '"w"', phrase)


def test_lone_npy_says_that_it_cannot_record():
    tensors = {"w": ("BF16", [2], BF16_ONE_TWO)}
    source({**tensors, "other": ("U8", [], b"x")})
    assert_error(run("convert m.safetensors w.npy --allow storage"), "one tensor, not 2")
    result = run("convert m.safetensors w.npy --allow storage --only w")
    assert result.returncode == 0 and "--holds bfloat16" in result.stderr
    assert m.parse_npy(Path("w.npy").read_bytes()) == ("<u2", [2], BF16_ONE_TWO)
    succeeds("convert w.npy back.safetensors --holds bfloat16")
    assert load_safetensors(Path("back.safetensors")) == (tensors, {})
    assert succeeds("diff back.safetensors w.npy --holds bfloat16")["equal"]
    assert_error(run("inspect w.npy --holds float8_e5m2"), "fits no tensor")
    assert_error(run("inspect w.npy --holds int4"), "/packed")


def test_holds_names_what_numpy_save_forgot():
    arrays = {
        "w": (">V2", [2], b"\x3f\x80\x40\x00"),
        "ids": ("<u2", [1], b"ab"),
        "e5m2": ("<f1", [1], b"<"),
        "q": ("|V1", [2], b"\1\2"),
    }
    saved(Path("m.npz"), m.npz(arrays))
    assert [f["kind"] for f in succeeds("inspect m.npz")["findings"]] == ["opaque"] * 3
    assert run("convert m.npz m.safetensors").returncode == 1
    holds = "--holds bfloat16 --holds e5*=float8_e5m2 --holds q=float4_e2m1fn/padded"
    assert succeeds(f"inspect m.npz {holds}")["findings"] == []
    assert run(f"convert m.npz m.safetensors {holds}").returncode == 3
    succeeds(f"convert m.npz m.safetensors {holds} --allow repack")
    assert load_safetensors(Path("m.safetensors"))[0] == {
        "w": ("BF16", [2], BF16_ONE_TWO),
        "ids": ("U16", [1], b"ab"),
        "e5m2": ("F8_E5M2", [1], b"<"),
        "q": ("F4", [2], b"\x21"),
    }
    assert succeeds(f"diff m.npz m.safetensors {holds}")["equal"]
    assert_error(run("inspect m.npz --holds ids=float8_e5m2"), '"ids"', "cannot hold")


@pytest.mark.parametrize(
    ("names", "output", "phrase"),
    [
        (["a\0b"], "m.npz", "NUL"),
        (["w", "w.npy"], "m.npz", 'numpy.load would give the tensor "w"'),
        (["x" * 65532], "m.npz", "65531"),
        (["__MACOSX/x"], "m.npz", "drop it"),
        (["../up"], "m.npz", "lead out"),
        (["a\\..\\up"], "m.npz", "lead out"),
        ([b"\xff"], "m.npz", "UTF-8"),
        ([b"\xff"], "m.safetensors", "UTF-8"),
        (["__metadata__"], "m.safetensors", "clashes"),
    ],
    ids=range(9),
)
def test_names_that_the_target_cannot_keep_are_refused(names, output, phrase):
    saved(Path("m.onnx"), m.onnx(*(m.tensor(name, m.FLOAT, [0]) for name in names)))
    result = run("convert", "m.onnx", output)
    assert (result.returncode, os.listdir()) == (1, ["m.onnx"]) and phrase in result.stderr


@pytest.mark.parametrize(
    ("shape", "output", "status"),
    [
        ([2**40, 2**40, 0], "o.safetensors", 1),
        ([0, 2**40, 2**40], "o.safetensors", 0),
        ([0, 2**40, 2**40], "o.npz", 1),
        ([0, 2**61], "o.npy", 1),
        ([0, 2**61 - 1], "o.npy", 0),
    ],
)
def test_an_empty_shape_that_the_targets_library_refuses_is_not_written(shape, output, status):
    saved(Path("m.onnx"), m.onnx(m.tensor("w", m.FLOAT, shape)))
    result = run("convert", "m.onnx", output)
    assert (result.returncode, Path(output).exists()) == (status, not status)
    assert ("dimensions overflow" in result.stderr) == bool(status)


def test_metadata_that_npz_cannot_keep_is_refused():
    source({}, {"notes": "x" * 70_000})
    result = run("convert m.safetensors m.npz")
    assert result.returncode == 1 and "65535" in result.stderr
    succeeds("convert m.safetensors m.npz --drop-metadata")
    assert load_npz(Path("m.npz")) == ({}, {})


def test_bad_usage():
    source({"w": ("F32", [6], SIX)})
    for options, phrase in [
        ("m.onnx", "must end in"),
        ("absent/m.npz", "No such file"),
        ("m.npz --only x", 'named like "x"'),
        ("m.npz --cast float16", "two types"),
        ("m.npz --cast float32=float17", "float17"),
        ("m.npz --cast float32=float16 --cast float32=int8", "two targets"),
    ]:
        assert_error(run(f"convert m.safetensors {options}"), phrase)


# ---- Casts ----


def test_cast_reports_what_was_rounded_and_clamped():
    source({"w": ("F32", [5], floats(1, 1.0625, 1e-9, 500, -1e9)), "norm": ("F32", [6], SIX)})
    command = "convert m.safetensors o.safetensors --cast float32=float8_e4m3fn --keep n*"
    refused = run(command)
    assert refused.returncode == 1 and '"w"' in refused.stderr and "500" in refused.stderr
    assert os.listdir() == ["m.safetensors"]
    report = succeeds(f"{command} --overflow saturate")
    assert [report[key] for key in ["rounded", "flushed", "clamped", "nonfinite"]] == [1, 1, 2, 0]
    assert load_safetensors(Path("o.safetensors"))[0] == {
        "w": ("F8_E4M3", [5], b"\x38\x38\x00\x7e\xfe"),
        "norm": ("F32", [6], SIX),
    }
    shown = run(f"{command} --overflow saturate --force").stdout
    assert "of 5 values, 1 rounded, 1 flushed, 2 clamped" in shown


def test_cast_then_fallback_over_many_pieces():
    """Odd rows of 4 bits, a piece of which ends in the middle of a row."""
    count = 3 * 100_001
    source({"w": ("F32", [3, 100_001], floats(-7.25, 1, 2.5) * 100_001)})
    assert run("convert m.safetensors m.npz --cast float32=int4").returncode == 3
    report = succeeds("convert m.safetensors m.npz --cast float32=int4 --allow storage")
    assert (report["rounded"], report["tensors"][0]["tag"]) == (200_002, "int4/packed[3,100001]")
    packed = (b"\x19\x92\x21" * 50_000 + b"\x19\x02")[: (count + 1) // 2]
    assert load_npz(Path("m.npz"))[0]["w"][2] == packed
    succeeds("convert m.safetensors wide.npy --cast float32=int4 --allow widen")
    assert m.parse_npy(Path("wide.npy").read_bytes())[2] == b"\xf9\1\2" * 100_001


def test_cast_goes_by_what_a_carrier_holds():
    source({"w": ("U16", [2], BF16_ONE_TWO)}, {"dtypemap:w": "dtypemap 1 bfloat16"})
    assert (
        "applies to none" in run("convert m.safetensors a.safetensors --cast uint16=int32").stderr
    )
    succeeds("convert m.safetensors b.safetensors --cast bfloat16=float32")
    assert load_safetensors(Path("b.safetensors")) == ({"w": ("F32", [2], floats(1, 2))}, {})


# ---- Nothing is lost ----

OUTPUTS = ["o.safetensors", "o.safetensors.index.json", "o.npy", "o.npz"]


def assert_untouched(output):
    assert sorted(os.listdir()) == ["m.safetensors", output]
    assert Path(output).read_bytes() == b"old"


@pytest.mark.parametrize("output", OUTPUTS)
def test_old_output_survives_all_but_a_forced_success(output):
    source({"w": ("F32", [200_000], bytes(799_996) + floats(1e9))})
    saved(Path(output), b"old").chmod(0o600)
    command = f"convert m.safetensors {output}"
    assert_error(run(command), output, "--force")
    assert_untouched(output)

    refused = run(f"{command} --force --cast float32=float16")
    assert refused.returncode == 1 and "199999" in refused.stderr
    assert_untouched(output)

    for room in [50, 500_000, 800_001]:
        limit = resource.RLIMIT_FSIZE, (room, room)
        full = run(f"{command} --force", preexec_fn=lambda limit=limit: resource.setrlimit(*limit))
        assert_error(full, "File too large")
        assert_untouched(output)

    succeeds(f"{command} --force")
    assert ask("diff", "m.safetensors", output)["equal"]
    assert Path(output).stat().st_mode & 0o777 == 0o600


def test_the_input_is_never_the_output():
    before = source({"w": ("F32", [6], SIX)}).read_bytes()
    Path("link.safetensors").symlink_to("m.safetensors")
    for output in ["m.safetensors", "link.safetensors"]:
        assert_error(run(f"convert m.safetensors {output} --force"), "this is the input")
    assert Path("m.safetensors").read_bytes() == before


@pytest.mark.parametrize(
    ("output", "number"),
    [
        ("o.safetensors", signal.SIGINT),
        ("o.npz", signal.SIGTERM),
        ("o.npy", signal.SIGHUP),
        ("o.npy", signal.SIGUSR1),
        ("o.npz", signal.SIGALRM),
        ("o.npy", signal.SIGRTMAX),
    ],
)
def test_signal_leaves_nothing_behind(output, number):
    size = 2**34  # a hole, which takes no room and far longer to copy than the signal to come
    path = saved(Path("m.safetensors"), m.framed({"w": m.entry("U8", [size], 0, size)}))
    os.truncate(path, path.stat().st_size + size)
    saved(Path(output), b"old")
    process = subprocess.Popen(
        [PROGRAM, "convert", path, output, "--force"],
        env=ENVIRONMENT,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    )
    while len(os.listdir()) == 2 and process.poll() is None:
        time.sleep(0.001)
    process.send_signal(number)
    assert process.wait() == -number
    assert_untouched(output)


def test_progress_shows_only_on_a_terminal():
    source({"w": ("F32", [6], SIX)})
    assert run("convert m.safetensors a.npz").stderr == ""
    screen, terminal = pty.openpty()
    run(
        "convert m.safetensors b.npz", capture_output=False, stdout=subprocess.PIPE, stderr=terminal
    )
    os.write(terminal, b"end")
    shown = b""
    while not shown.endswith(b"end"):
        shown += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert b"0% of 24 bytes" in shown and shown.endswith(b"  \rend")


# ---- diff ----


def difference(a, b):
    source({"w": a}, name="a.safetensors")
    source({"w": b}, name="b.safetensors")
    (found,) = ask("diff a.safetensors b.safetensors", exits=(1,))["differences"]
    return found


def test_diff_missing():
    source({"both": ("U8", [], b"x"), "left": ("U8", [], b"x")})
    saved(Path("m.npz"), m.npz({"right": ("|u1", [], b"x"), "both": ("|u1", [], b"x")}))
    report = ask("diff m.safetensors m.npz", exits=(1,))
    assert [(d["name"], d["kind"], d["message"]) for d in report["differences"]] == [
        ("left", "missing", "not in m.npz"),
        ("right", "missing", "not in m.safetensors"),
    ]
    assert succeeds("diff m.safetensors m.npz --only both")["equal"]


def test_diff_same_bytes_under_another_label():
    found = difference(("F8_E4M3", [2], b"\0\x38"), ("F8_E4M3FNUZ", [2], b"\0\x38"))
    assert (found["kind"], found["same_bytes"], found["count"]) == ("label", True, 1)
    assert (found["max_absolute"], found["max_relative"]) == (0.5, 0.5)
    assert "same bytes, other type" in run("diff a.safetensors b.safetensors").stdout


def test_diff_equal_values_under_another_label():
    found = difference(("BF16", [2], BF16_ONE_TWO), ("I64", [2], struct.pack("<2q", 1, 2)))
    assert (found["kind"], found["same_bytes"], found["count"]) == ("label", False, 0)


def test_diff_shape():
    found = difference(("F32", [2, 3], SIX), ("F32", [3, 2], SIX))
    assert (found["kind"], found["message"]) == ("shape", "[2,3] against [3,2]; the same bytes")


INF, PAD = float("inf"), bytes(40_000)


@pytest.mark.parametrize(
    ("label", "count", "a", "b", "expected"),
    [
        ("F32", 10_003, PAD + floats(1, 8, 100), PAD + floats(1, 6, 110), (2, 10_001, 0, 10, 0.25)),
        ("F32", 1, floats(0), floats(-0.0), (1, 0, 0, 0, 0)),
        ("F32", 2, b"\1\0\x80\x7f" + floats(INF), b"\2\0\x80\x7f" + floats(1), (2, 0, 2, 0, 0)),
        ("I64", 1, struct.pack("<q", -(2**62)), struct.pack("<q", 1 - 2**62), (1, 0, 0, 1, 2**-62)),
        ("F64", 1, struct.pack("<d", 1e308), struct.pack("<d", -1e308), (1, 0, 0, None, 2)),
        ("C64", 2, floats(1, 2, 3, 4), floats(1, 2, 2, 8), (1, 1, 0, 4, 0.5)),
        ("F4", 2, b"\x21", b"\x41", (1, 1, 0, 1, 0.5)),
    ],
    ids=range(7),
)
def test_diff_bits(label, count, a, b, expected):
    found = difference((label, [count], a), (label, [count], b))
    keys = ["count", "first", "nonfinite", "max_absolute", "max_relative"]
    assert (found["kind"], *map(found.get, keys)) == ("bits", *expected)


def test_diff_ignores_names_of_lone_arrays_and_their_order():
    saved(Path("a.npy"), npy("<f4", [2, 3], SIX))
    saved(Path("b.npy"), npy(">f4", [2, 3], struct.pack(">6f", 0, 3, 1, 4, 2, 5), fortran=True))
    assert run("diff a.npy b.npy").stdout == "equal: 1 tensor\n"
