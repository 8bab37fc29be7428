"""`convert --dry-run`, and `convert --to` for an older reader."""

import os
from pathlib import Path

import pytest
from cli.model_files import floats, load_safetensors, safetensors, saved
from harness import ask, assert_error, run

from cli import model_files as m

pytestmark = [m.NEEDS_FILES, pytest.mark.usefixtures("here")]

WEIGHTS = {
    "w": ("F32", [4], floats(0.1, 0.2, 1, 500)),
    "long": ("BF16", [300_000], bytes(600_000)),
    "q": ("F8_E4M3", [2], b"\x38\x7e"),  # 1 and 448
}


def tree():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("m.safetensors o.safetensors --cast float32=bfloat16", 0),
        ("m.safetensors o.npz --allow storage --cast float32=float16", 0),
        ("m.safetensors o.npy --only long --allow storage", 0),
        ("m.safetensors o.index.json", 0),
        ("m.safetensors old.safetensors --force", 0),
        ("folder new --cast float32=bfloat16", 0),
        ("folder old --force", 0),
        ("m.onnx o.onnx --correct w=float8_e4m3fnuz", 0),
        ("m.safetensors o.safetensors --cast float32=float8_e4m3fn", 1),
        ("m.safetensors o.npy --only long --allow storage --strict", 1),
        ("names.safetensors o.npz", 1),
        ("m.safetensors old.safetensors", 2),
        ("m.safetensors none/o.safetensors", 2),
        ("crc.npz o.safetensors", 2),
        ("m.safetensors o.npz", 3),
    ],
)
def test_a_dry_run_says_what_the_real_one_does(arguments, status):
    for path in ["m", "old", "folder/model", "old/model"]:
        saved(Path(f"{path}.safetensors"), safetensors(WEIGHTS))
    saved(Path("folder/more/notes.txt"), b"notes")
    saved(Path("names.safetensors"), safetensors({"a\x01": WEIGHTS["w"]}))
    saved(Path("m.onnx"), m.onnx(m.tensor("w", m.E4M3FN, [1], m.raw(b"\x40"))))
    archive = m.npz({"w": ("|u1", [10_000], b"x" * 9999 + b"?")})
    saved(Path("crc.npz"), archive.replace(b"x?", b"x!"))
    before = tree()
    dry, as_json = run(f"convert {arguments} --dry-run"), run(f"convert {arguments} -n --json")
    assert tree() == before and '"written":true' not in as_json.stdout
    real = run(f"convert {arguments}")
    assert (dry.returncode, as_json.returncode, real.returncode) == (status,) * 3
    assert (dry.stdout, dry.stderr) == (real.stdout.replace("wrote", "would write"), real.stderr)
    assert ("would write" in dry.stdout) == (status == 0)


@pytest.mark.parametrize("reader", ["safetensors@0.4.0", "torch@2.0"])
def test_a_reader_without_float8(reader):
    saved(Path("m.safetensors"), safetensors(WEIGHTS))
    command = f"convert m.safetensors o.safetensors --force --to {reader}"
    refused = run(command)
    assert refused.returncode == 3 and "has no float8_e4m3fn" in refused.stderr
    assert os.listdir() == ["m.safetensors"]

    ask(f"{command} --allow widen", exits=(0,))
    widened = {**WEIGHTS, "q": ("F16", [2], b"\x00\x3c\x00\x5f")}
    assert load_safetensors(Path("o.safetensors"))[0] == widened

    ask(f"{command} --only w --cast float32=float8_e5m2", exits=(3,))


def test_an_older_version_takes_a_carrier_and_the_way_back_needs_no_option():
    saved(Path("m.safetensors"), safetensors(WEIGHTS))
    ask("convert m.safetensors o.safetensors --to safetensors@0.4.0 --allow storage", exits=(0,))
    tensors, metadata = load_safetensors(Path("o.safetensors"))
    assert tensors == {**WEIGHTS, "q": ("U8", [2], b"\x38\x7e")}
    assert metadata["dtypemap:q"] == "dtypemap 1 float8_e4m3fn"
    ask("convert o.safetensors back.safetensors", exits=(0,))
    assert load_safetensors(Path("back.safetensors"))[0] == WEIGHTS


def test_a_reader_that_has_every_type_changes_nothing():
    saved(Path("m.safetensors"), safetensors(WEIGHTS))
    ask("convert m.safetensors o.safetensors --to safetensors@0.4.1", exits=(0,))
    assert load_safetensors(Path("o.safetensors"))[0] == WEIGHTS


def test_bad_readers():
    saved(Path("m.onnx"), m.onnx(m.tensor("w", m.E4M3FN, [1], m.raw(b"\x40"))))
    assert_error(run("convert m.onnx o.safetensors --to safetensor"), "safetensors")
    assert_error(run("convert m.onnx o.onnx --correct w=float8_e5m2 --to onnx@opset19"), "option")
