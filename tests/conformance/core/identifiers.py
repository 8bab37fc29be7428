"""Compares what a package says its identifiers are with what dtypemap says, both ways."""

import re
import sys
from pathlib import Path

from conformance import snapshots
from harness import ask

INCLUDE = Path(sys.prefix) / "include"


def view(system, version):
    """The system at a package's version, which may be older or newer than the tables'."""
    return f"{system}@{re.match(r'[0-9.]*[0-9]', version)[0]}"


def rows(system, *options):
    return ask("list", system, *options)["rows"]


def read(system, spelling):
    """The identifier that dtypemap takes this text for."""
    return ask("map", f"{system}:{spelling}", "--to", system)["from"]


def assert_reads(system, types):
    """Each text, as source code or a repr has it, means its type; None is a refusal."""
    assert {text: read(system, text)["type"] for text in types} == types


def _is_among(spelling, found):
    if spelling[-1] not in "#*":
        return spelling in found
    family = re.escape(spelling[:-1]) + {"#": r"\d+", "*": ".*"}[spelling[-1]]
    return any(re.fullmatch(family, text) for text in found)


def assert_same_identifiers(system, types, codes=None):
    """`types` has every spelling of the package, and `codes` the numbers of those with one.

    dtypemap must read each alike, and a row is marked `run` if, and only if, the package has all
    of its spellings. What the package said is the test's snapshot.
    """
    assert_reads(system, types)
    for spelling, code in (codes or {}).items():
        by_number = read(system, code)
        assert read(system, spelling)["code"] == by_number["code"] == code, spelling
        assert by_number["type"] == types[spelling], spelling
    for row in rows(system):
        missing = [
            spelling
            for form, spelling in row["spellings"].items()
            if form != "code" and not _is_among(spelling, types)
        ]
        assert row["checked"] == ("read" if missing else "run"), (row["name"], missing)
    said = {spelling: {"type": type_name} for spelling, type_name in types.items()}
    for spelling, code in (codes or {}).items():
        said[spelling]["code"] = code
    snapshots.keep(system, said)


def enumerators(source, opening):
    """The names and values of the C enum whose declaration matches `opening`."""
    body = re.sub(r"//.*|/\*[\s\S]*?\*/", "", source)
    values, value = {}, -1
    for entry in re.search(opening + r"\s*\{(.*?)\}", body, re.DOTALL)[1].split(","):
        name, _, given = (part.strip() for part in entry.partition("="))
        if name:
            given = given.rstrip("U") or value + 1
            values[name] = value = values[given] if given in values else int(given)
    return values
