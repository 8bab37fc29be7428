"""A faulty cast rule stops the generator."""

import shutil
import subprocess

import pytest
from harness import BUILD, SOURCE

ROW = {
    "system": "numpy",
    "types": "float16",
    "since": "-",
    "round": "up",
    "overflow": "error",
    "infinity": "-",
    "underflow": "-",
    "zero": "-",
    "range-first": "-",
    "source": "numpy/numpy",
    "checked": "read",
}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({}, None),
        ({"system": "nunpy"}, "unknown system"),
        ({"types": "bfloat16"}, "would never apply"),
        ({"system": "torch"}, "would never apply"),
        ({"system": "onnx", "since": "opset24"}, "written like the newest version"),
        ({"round": "-"}, "needs one of"),
        ({"overflow": "wrap"}, "wrap"),
        ({"source": "-"}, "upstream source"),
    ],
)
def test_an_added_row(change, cause, tmp_path):
    tables = shutil.copytree(SOURCE / "tables", tmp_path / "t", copy_function=shutil.copyfile)
    path = tables / "cast-rules.tsv"
    lines = [*path.read_text().splitlines(), "\t".join({**ROW, **change}.values())]
    path.write_text("\n".join(lines))
    result = subprocess.run(
        [BUILD / "tools/tablegen", tables], capture_output=True, text=True, check=False
    )
    assert result.returncode == bool(cause), result.stderr
    assert not cause or (
        result.stderr.startswith(f"{path}:{len(lines)}: ") and cause in result.stderr
    )
