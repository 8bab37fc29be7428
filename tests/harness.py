"""Runs the built dtypemap. `make` sets DTM_BUILD; by hand it defaults to ./build."""

import json
import os
import shlex
import subprocess
from pathlib import Path

import pytest

SOURCE = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("DTM_BUILD", SOURCE / "build")).resolve()

# Going around libtool's wrapper script makes each run several times quicker.
_REAL = BUILD / ".libs" / "dtypemap"
PROGRAM = _REAL if _REAL.exists() else BUILD / "dtypemap"
ENVIRONMENT = {**os.environ, "LD_LIBRARY_PATH": str(BUILD / ".libs")}
ENVIRONMENT.pop("LD_PRELOAD", None)  # a sanitizer's, for Python; the program has its own
IS_SANITIZED = "sanitize" in os.environ.get("CFLAGS", "")


def run(*arguments, **options):
    """The finished process. One string is split as a shell would; several are taken as they are."""
    words = shlex.split(arguments[0]) if len(arguments) == 1 else arguments
    options = {"capture_output": True, "text": True, "env": ENVIRONMENT, "timeout": 300, **options}
    return subprocess.run([PROGRAM, *map(str, words)], check=False, **options)


NEEDS_AUDIT = pytest.mark.skipif(
    PROGRAM.exists() and run("help audit").returncode != 0, reason="built with --disable-audit"
)


def ask(*arguments, exits=(0, 1, 3)):
    """The JSON answer to a command."""
    words = shlex.split(arguments[0]) if len(arguments) == 1 else arguments
    result = run(*words, "--json")
    assert result.returncode in exits, (words, result.returncode, result.stderr)
    return json.loads(result.stdout)


def assert_error(result, *phrases):
    """The process gave exit status 2, no results, and one line that has every phrase."""
    assert (result.returncode, result.stdout or "") == (2, ""), result
    assert result.stderr.startswith("dtypemap: ") and result.stderr.count("\n") == 1, result.stderr
    for phrase in phrases:
        assert phrase in result.stderr
