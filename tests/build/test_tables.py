"""The generator: its committed output is current, and a faulty table stops it."""

import shutil
import subprocess

import pytest
from harness import BUILD, SOURCE


def generate(*folders):
    return subprocess.run(
        [BUILD / "tools/tablegen", *folders], capture_output=True, text=True, check=False
    )


@pytest.mark.skipif(not shutil.which("gperf"), reason="gperf is not installed")
def test_generated_files_are_current(tmp_path):
    for folder in ("lib/generated", "include/dtypemap", "cli/export"):
        (tmp_path / folder).mkdir(parents=True)
    assert generate(SOURCE / "tables", tmp_path).returncode == 0
    written = {path.relative_to(tmp_path) for path in tmp_path.rglob("*.[ch]")}
    assert {path.relative_to(SOURCE) for path in SOURCE.glob("lib/generated/*.[ch]")} <= written
    stale = [
        str(path)
        for path in written
        if (tmp_path / path).read_bytes() != (SOURCE / path).read_bytes()
    ]
    assert not stale, "run make tables"


ONNX_18 = "FLOAT8E4M3FNUZ\t18\tfloat8_e4m3fnuz"
FAULTS = {
    "tensorrt_4856_as_a_number": (
        "systems/onnx.tsv",
        (ONNX_18, "FLOAT8E4M3FNUZ\t17\tfloat8_e4m3fnuz"),
        "the number has two meanings",
    ),
    "tensorrt_4856_as_a_type": (
        "systems/onnx.tsv",
        (ONNX_18, "FLOAT8E4M3FNUZ\t18\tfloat8_e4m3fn"),
        "float8_e4m3fn has two rows to emit",
    ),
    "unknown_type": ("systems/onnx.tsv", (ONNX_18, ONNX_18 + "z"), "unknown type"),
    "no_source": (
        "systems/ml_dtypes.tsv",
        ("jax-ml/ml_dtypes ml_dtypes/__init__.py", "-"),
        "source",
    ),
    "renumbered_id": ("types.tsv", ("\n13\tbfloat16", "\n99\tbfloat16"), "id must be 13"),
    "wrong_width": (
        "types.tsv",
        ("bfloat16\tfloat\t16\tyes\t8", "bfloat16\tfloat\t16\tyes\t9"),
        "add up",
    ),
    "informal_name_twice": ("informal-names.tsv", ("half\tfloat16", "fp16\tfloat16"), "twice"),
    "informal_canonical_name": ("informal-names.tsv", ("fp32\t", "float32\t"), "canonical name"),
    "unknown_family": ("families.tsv", ("text bytes", "text blobs"), "unknown family"),
    "released_system_gone": ("reserved-systems.tsv", ("zarr\t", "zar\t"), "has no table"),
    "swapped_ids": ("released-ids.tsv", ("2\tint8\n3\tint16", "2\tint16\n3\tint8"), "renumbered"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_planted_fault_fails_generation_by_file_and_line(name, tmp_path):
    file, (good, bad), cause = FAULTS[name]
    tables = tmp_path / "tables"
    shutil.copytree(SOURCE / "tables", tables, copy_function=shutil.copyfile)
    text = (tables / file).read_text()
    line = text[: text.index(good) + 1].count("\n") + 1
    (tables / file).write_text(text.replace(good, bad, 1))
    result = generate(tables, tmp_path)
    assert result.returncode == 1
    assert result.stderr.startswith(f"{tables / file}:{line}: ") and cause in result.stderr


def test_a_nickname_that_names_another_system_fails_generation(tmp_path):
    tables = tmp_path / "tables"
    shutil.copytree(SOURCE / "tables", tables, copy_function=shutil.copyfile)
    torch = tables / "systems/torch.tsv"
    torch.write_text(torch.read_text().replace("nicknames pytorch", "nicknames np"))
    result = generate(tables)
    assert result.returncode == 1 and "also names numpy" in result.stderr
