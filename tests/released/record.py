"""Records a release's answers to FOLDER/commands.txt: python3 record.py PROGRAM FOLDER.

Run it once, with the program of that release. test_released.py holds later ones to the record.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

# Text for people, and what tells one release of the tables from another.
MAY_CHANGE = {
    *("reason", "message", "note", "from_note", "to_note", "title", "source", "checked"),
    *("newest", "since", "until", "release", "table_version"),
}


def promised(value):
    """A JSON value in which what may change is only said to be there."""
    if isinstance(value, dict):
        return {k: "..." if k in MAY_CHANGE else promised(v) for k, v in value.items()}
    return [promised(item) for item in value] if isinstance(value, list) else value


def answer(program, folder, command, environment=None):
    """The exit status and output of one command, run on a copy of the folder's files."""
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(folder / "files", f"{scratch}/files", copy_function=shutil.copyfile)
        Path(scratch, "files").chmod(0o700)
        platform = [] if "--platform" in command else ["--platform", "lp64-le"]
        result = subprocess.run(
            [program, *command.split(), *platform],
            cwd=scratch,
            env=environment,
            capture_output=True,
            text=True,
            check=False,
        )
    is_json = result.stdout.startswith("{")
    output = promised(json.loads(result.stdout)) if is_json else result.stdout
    return {"command": command, "exit": result.returncode, "output": output}


def options(program, environment=None):
    """Each verb's options, with their letters: {"map": ["--to", "-q", ...]}."""

    def help_of(*verb):
        return subprocess.check_output([program, *verb, "--help"], env=environment, text=True)

    verbs = re.findall(r"^  (\w+) ", help_of().split("Verbs:")[1].split("\n\n")[0], re.M)
    pattern = re.compile(r"^ +(?:(-\w), )?(--[\w-]+)", re.M)
    return {
        verb: [name for names in pattern.findall(help_of(verb)) for name in names if name]
        for verb in verbs
    }


def identifiers(program, environment=None):
    """For each system, the type and number of each name that it has had in some version."""
    command = [program, "export", "--format", "json"]
    rows = json.loads(subprocess.check_output(command, env=environment))["rows"]
    found = {}
    for row in rows:
        found.setdefault(row["system"], set()).add(f"{row['name']} {row['type']} {row['code']}")
    return {system: sorted(rows) for system, rows in found.items()}


def write_lines(path, records):
    path.write_text("".join(json.dumps(record, separators=(",", ":")) + "\n" for record in records))


if __name__ == "__main__":
    program, folder = (Path(word).resolve() for word in sys.argv[1:])
    commands = (folder / "commands.txt").read_text().splitlines()
    write_lines(folder / "answers.jsonl", (answer(program, folder, line) for line in commands))
    write_lines(folder / "options.jsonl", options(program).items())
    write_lines(folder / "identifiers.jsonl", identifiers(program).items())
