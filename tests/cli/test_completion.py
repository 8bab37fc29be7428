import re
import subprocess

import pytest
from harness import ENVIRONMENT, PROGRAM, SOURCE


def complete(line):
    """What bash would offer; it passes the text after its last word break."""
    script = (
        'source "$1"; COMP_LINE=$3 COMP_POINT=${#3}; _dtypemap "$2" "$4"; echo "${COMPREPLY[@]}"'
    )
    arguments = [SOURCE / "cli/completion.bash", PROGRAM, line, re.split("[ :]", line)[-1]]
    return subprocess.check_output(
        ["bash", "-c", script, "bash", *arguments], env=ENVIRONMENT, text=True
    ).split()


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("re", ["relabel"]),
        ("show safe", ["safetensors:"]),
        ("show float4", ["float4_e2m1fn"]),
        ("show safetensors:F8_E5", ["F8_E5M2", "F8_E5M2FNUZ"]),
        ("relabel bool onnx@ir8:FLOAT", ["FLOAT", "FLOAT16"]),
        ("map bool --to paddle-", ["paddle-vartype", "paddle-pir"]),
        ("map bool --allow repack,w", ["repack,widen"]),
        ("map bool --holds bf", ["bfloat16"]),
        ("map bool --q", ["--quiet"]),
        ("map --json bf", ["bfloat16"]),
        ("map bool --shape ", []),
        ("map bool --color a", ["auto", "always"]),
        ("list ml_", ["ml_dtypes"]),
    ],
)
def test_completion(line, expected):
    assert complete("dtypemap " + line) == expected
