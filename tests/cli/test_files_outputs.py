"""What `convert` does to the folder that it writes in, and what it says in an index."""

import json
import os
from pathlib import Path

import pytest
from cli.model_files import floats, load_safetensors, safetensors, saved
from harness import ENVIRONMENT, ask, assert_error, run

from cli import model_files as m

pytestmark = [m.NEEDS_FILES, pytest.mark.usefixtures("here")]

TENSORS = {"a": ("F32", [2], floats(1, 2)), "b": ("U8", [3], b"abc")}
SHARDS = {"one": {"a": TENSORS["a"]}, "two": {"b": TENSORS["b"]}}
OUTPUTS = ["o.safetensors", "o.safetensors.index.json", "o.npz"]


@pytest.fixture(autouse=True)
def source(here):
    saved(Path("m.safetensors"), safetensors(TENSORS))


def succeeds(command):
    return ask(command, exits=(0,))


@pytest.mark.parametrize("output", OUTPUTS)
@pytest.mark.parametrize("mode", [0o660, 0o444, 0o777])
def test_force_keeps_mode_and_owner(output, mode):
    old = saved(Path(output), b"old")
    if os.geteuid() == 0:  # nobody else can give a file away
        os.chown(old, 1234, 5678)
    old.chmod(mode)
    before = old.stat()
    result = run(f"convert m.safetensors {output} --force", preexec_fn=lambda: os.umask(0o027))
    after = old.stat()
    assert result.returncode == 0 and old.read_bytes() != b"old"
    assert (after.st_mode & 0o777, after.st_uid, after.st_gid) == (
        mode,
        before.st_uid,
        before.st_gid,
    )


@pytest.mark.parametrize("exists", [True, False])
def test_force_writes_through_links(exists):
    target = saved(Path("far/blob"), b"old")
    if not exists:
        target.unlink()
    Path("far/link").symlink_to("blob")
    Path("o.safetensors").symlink_to("far/link")
    assert_error(run("convert m.safetensors o.safetensors"), "--force")
    succeeds("convert m.safetensors o.safetensors --force")
    assert os.readlink("o.safetensors") == "far/link" and load_safetensors(target)[0] == TENSORS
    assert sorted(os.listdir("far")) == ["blob", "link"]


def test_links_that_cannot_be_written_through():
    Path("loop.npz").symlink_to("loop.npz")
    assert_error(run("convert m.safetensors loop.npz --force"), "symbolic links")
    index, blob = m.sharded(Path("in"), SHARDS), saved(Path("blob"), b"old")
    for number in "12":
        Path(f"o-0000{number}-of-00002.safetensors").symlink_to(blob)
    assert_error(run(f"convert {index} o.index.json --force"), "lead to one file")
    assert blob.read_bytes() == b"old"


@pytest.mark.parametrize("output", OUTPUTS)
def test_a_missing_folder_is_named(output):
    for folder in ["absent/", "m.safetensors/"]:
        assert_error(run(f"convert m.safetensors {folder}{output}"), f"dtypemap: {folder}: cannot")


def test_npz_is_the_same_in_every_time_zone():
    contents = set()
    for zone in ["UTC0", "EAST-14", "WEST+12", "AEST-10AEDT,M10.1.0,M4.1.0/3"]:
        run("convert m.safetensors o.npz --force", env={**ENVIRONMENT, "TZ": zone})
        contents.add(Path("o.npz").read_bytes())
        os.unlink("o.npz")
    assert len(contents) == 1


def test_stale_shards_are_named_and_spared():
    succeeds(f"convert {m.sharded(Path('in'), SHARDS)} o.index.json")
    assert succeeds("convert in/model.safetensors.index.json o.index.json -f")["warnings"] == []
    found = succeeds("convert m.safetensors o.index.json --force")["warnings"]
    for warning, number in zip(found, "12", strict=True):
        name = f"o-0000{number}-of-00002.safetensors"
        assert warning["kind"] == "stale" and name in warning["message"] and Path(name).exists()


@pytest.mark.parametrize(("options", "size", "parameters"), [("", 11, 4), ("--only b", 3, 3)])
def test_totals_are_recounted_when_tensors_are_left_out(options, size, parameters):
    notes = {"é": [1, -0.5, None, True, {"k": "v"}]}
    index = m.sharded(Path("in"), SHARDS, {"total_parameters": 4, "total_size": 11, **notes})
    succeeds(f"convert {index} o.index.json {options}")
    metadata = json.loads(Path("o.index.json").read_text())["metadata"]
    assert metadata == {"total_size": size, "total_parameters": parameters, **notes}
