"""Lookups, plans and value routines use no heap, lock or output: their code cannot call any."""

import re
import subprocess

from harness import BUILD

FORBIDDEN = re.compile(
    r"alloc|free|strdup|pthread|exit|abort|assert|\b_*f?(printf|puts|write|open)"
)


def test_the_core_calls_nothing_that_allocates_locks_prints_or_exits():
    layers = ("registry", "plan", "values", "generated")
    objects = [path for layer in layers for path in (BUILD / "lib" / layer).rglob("*.o")]
    called = set(subprocess.check_output(["nm", "-uj", *objects], text=True).split())
    assert "dtm_fill_dtype" in called
    ours_or_a_sanitizers = re.compile(r"dtm_|__(a|ub)san_|.*:$")
    assert not [
        name for name in called if FORBIDDEN.search(name) and not ours_or_a_sanitizers.match(name)
    ]
