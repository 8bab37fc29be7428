"""What the real packages said, kept in tests/portable/upstream for a driver that has none of them.

Each test owns one section of its system's file. With UPDATE_SNAPSHOTS=1 it rewrites that section;
otherwise the committed one must be what the package says today.
"""

import os
import re

from harness import SOURCE

FOLDER = SOURCE / "tests/portable/upstream"
HEADING = """\
# Written by the conformance tests from the real packages. Do not edit: see docs/conformance.md.
# Spelling, number, type and layout. "-" is none, and "?" is what the package did not say.
"""
UNSAID = "?"


def _title(view, platform):
    test = re.search(r"\w+\.py::\w+", os.environ["PYTEST_CURRENT_TEST"])[0]
    return f"[{view} {platform}] {test}\n"


def _line(spelling, facts):
    cells = (facts.get(key, UNSAID) for key in ("code", "type", "layout"))
    return "\t".join([spelling, *("-" if cell is None else str(cell) for cell in cells)]) + "\n"


def keep(view, said, platform="lp64"):
    """`said` gives each spelling a dict of those of "code", "type" and "layout" that are known."""
    path = FOLDER / f"{view.partition('@')[0]}.tsv"
    text = path.read_text() if path.exists() else ""
    _, *parts = re.split(r"^(\[[^\t\n]*\n)", text, flags=re.MULTILINE)
    sections = dict(zip(parts[::2], parts[1::2], strict=True))
    title = _title(view, platform)
    lines = "".join(_line(spelling, said[spelling]) for spelling in sorted(said))
    if os.environ.get("UPDATE_SNAPSHOTS") == "1":
        sections[title] = lines
        path.write_text(HEADING + "".join(key + sections[key] for key in sorted(sections)))
    else:
        assert sections.get(title) == lines, f"{path.name} is stale: run with UPDATE_SNAPSHOTS=1"
