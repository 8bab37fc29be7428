"""What worked with a release works today. Each folder here is one release, and is never edited."""

import json
import shutil
from pathlib import Path

import pytest
from consumers import CC, FLAGS, output_of
from harness import BUILD, ENVIRONMENT, PROGRAM
from released import record

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/commands.txt"))
OPTIONS = record.options(PROGRAM, ENVIRONMENT)

# Lists that gain entries as the tables do. Any other keeps its length.
GROWING = {"systems", "types", "rows", "spellings", "plans", "findings"}

# Rows of a release that were wrong, and have been corrected since.
CORRECTED = {}


def records(name):
    for release in RELEASES:
        for line in (release / f"{name}.jsonl").read_text().splitlines():
            yield release, json.loads(line)


def losses(then, now, path=""):
    """Where today's JSON lacks or changes something that the release gave."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            yield from losses(value, now.get(key, "no such field"), f"{path}.{key}")
    elif isinstance(then, list) and isinstance(now, list) and path.split(".")[-1] in GROWING:
        for item in then:
            if all(any(losses(item, other)) for other in now):
                yield f"{path} lacks {item}"
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from losses(*pair, f"{path}[{index}]")
    elif then != now or type(then) is not type(now):
        yield f"{path} was {then!r} and is {now!r}"


def need(verb):
    if verb not in OPTIONS:
        pytest.skip(f"this build has no {verb}")


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_program_built_on_its_headers_runs(release, tmp_path):
    layers = ["-DWITH_AUDIT"] * ("audit" in OPTIONS)
    layers += ["-DWITH_FILES", "-ldtypemap-files"] * ("convert" in OPTIONS)
    paths = [f"-I{release}/include", f"-L{BUILD}/.libs"]
    output_of(*CC, *FLAGS, *paths, release / "program.c", *layers, "-ldtypemap", cwd=tmp_path)
    shutil.copytree(release / "files", tmp_path / "files")
    assert output_of("./a.out", cwd=tmp_path, env=ENVIRONMENT) == ""


@pytest.mark.parametrize(
    ("release", "then"), [pytest.param(*r, id=r[1]["command"]) for r in records("answers")]
)
def test_a_command_gives_the_same_status_and_fields(release, then):
    need(then["command"].split()[0])
    now = record.answer(PROGRAM, release, then["command"], ENVIRONMENT)
    assert list(losses(then, now)) == []


@pytest.mark.parametrize(("verb", "options"), [entry for _, entry in records("options")])
def test_every_option_remains(verb, options):
    need(verb)
    assert set(options) - set(OPTIONS[verb]) == set()


def test_every_identifier_keeps_its_type_and_number():
    today = record.identifiers(PROGRAM, ENVIRONMENT)
    lost = {system: set(rows) - set(today[system]) for _, (system, rows) in records("identifiers")}
    assert {system: rows for system, rows in lost.items() if rows} == CORRECTED
