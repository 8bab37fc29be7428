"""For tests of `dtypemap export`: readers of its formats, and a table that is hard on them."""

import csv
import json
import re

from harness import run

# Text that would end or change a string, comment or cell in one of the formats.
AWKWARD_NAMES = ['"quoted', "back\\", "*/ ??/ ??!", "naïve→😀", "#hash", "%s{0}$x'", "type: int"]


def write_awkward_table(folder):
    quoted = ['"' + name.replace('"', '""') + '"' for name in AWKWARD_NAMES]
    types = ["float32", "bfloat16", "int8", "uint8", "int16", "uint16", "-"]
    rows = [
        f"{code - 3}\t{name}\t{type}\t{name}\n"
        for code, (name, type) in enumerate(zip(quoted, types, strict=True))
    ]
    path = folder / "odd-one.tsv"
    path.write_text("# dtypemap-table 1\ncode\tname\ttype\tnote\n" + "".join(rows), "utf-8")
    return path


def export(format, options=""):
    result = run(f"export --format {format} {options}", encoding="utf-8")
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def export_json(options=""):
    return json.loads(export("json", options))


def tables_of(document):
    return {name: value for name, value in document.items() if isinstance(value, list)}


def read_tsv(text):
    """The records, less the apostrophe that keeps a spreadsheet from seeing a formula."""
    lines = [line for line in text.splitlines() if not line.startswith("#")]
    heading, *rows = csv.reader(lines, delimiter="\t")
    rows = [[re.sub(r"^'(?=[' ]*[-=+@])", "", cell) for cell in row] for row in rows]
    return [dict(zip(heading, row, strict=True)) for row in rows]


def as_text(cell):
    """A JSON cell as TSV has it."""
    return "" if cell is None else cell if isinstance(cell, str) else json.dumps(cell)
