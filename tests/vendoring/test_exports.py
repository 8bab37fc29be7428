"""Each exported format, given to the tool that will read it."""

import json
import os
import sys

import jsonschema
import pytest
from consumers import STRICT, output_of
from exports import as_text, export, export_json, tables_of, write_awkward_table
from harness import SOURCE

EXPORTS = {
    "registry": "",
    "names": "--from safetensors --to numpy --allow storage",
    "numbers": "--from onnx --from-spelling code --to torch --spelling code",
    "awkward": "--from odd-one --to odd-one",
    "nothing_allowed": "--from onnx --to onnx --among STRING",
}


@pytest.fixture
def options(tmp_path):
    table = write_awkward_table(tmp_path)
    return {name: f"{words} --table {table}" for name, words in EXPORTS.items()}


def write_exports(folder, format, suffix, options):
    for name, words in options.items():
        (folder / f"{name}.{suffix}").write_text(export(format, words), "utf-8")


def test_json_follows_its_schema(options):
    schema = json.loads((SOURCE / "docs/export.schema.json").read_text())
    jsonschema.Draft202012Validator.check_schema(schema)
    for record in (schema, *schema["$defs"].values()):
        record["additionalProperties"] = False  # so that no field goes undescribed
    validator = jsonschema.Draft202012Validator(schema)
    for words in (*options.values(), "--from tvm --platform ilp32-be"):
        validator.validate(export_json(words))
    rounded = export_json("--from onnx")
    rounded["types"][0]["max"] = 1
    assert not validator.is_valid(rounded)


def test_python_passes_mypy(options, tmp_path):
    write_exports(tmp_path, "python", "py", options)
    (tmp_path / "numbers.py").rename(tmp_path / "codes.py")  # the standard library has that name
    command = [sys.executable, "-m", "mypy", "--strict", f"--cache-dir={os.devnull}", "."]
    assert f"no issues found in {len(EXPORTS)} source" in output_of(*command, cwd=tmp_path)


def texts(records, *columns):
    return "".join(" ".join(as_text(record[name]) for name in columns) + "\n" for record in records)


RUST = """
mod awkward; mod names; mod nothing_allowed; mod registry;
mod numbers { include!("numbers.rs"); }
fn main() {
    assert_eq!((names::map("BF16"), names::map("BF17")), (Some("uint16"), None));
    assert_eq!((numbers::map(18), numbers::map(8)), (Some(26), None));
    for plan in awkward::PLANS { assert_eq!(awkward::map(plan.from), plan.to); }
    for row in registry::ROWS { println!("{} {}", row.name, row.note.unwrap_or("")); }
}
"""


def test_rust_compiles_without_a_warning_and_keeps_its_text(options, rustc, tmp_path):
    write_exports(tmp_path, "rust", "rs", options)
    (tmp_path / "main.rs").write_text(RUST)
    output_of(rustc, "-Dwarnings", "--crate-type=lib", "names.rs", cwd=tmp_path)
    output_of(rustc, "-Dwarnings", "--edition=2021", "main.rs", cwd=tmp_path)
    rows = export_json(options["registry"])["rows"]
    assert output_of(tmp_path / "main", encoding="utf-8") == texts(rows, "name", "note")


C = r"""
#include <stdio.h>
#include "awkward.h"
#include "names.h"
#include "nothing_allowed.h"
#include "numbers.h"
#include "registry.h"
#define CASE(from, to) case from: return to;
static int to_torch(int code) { switch (code) { DTYPEMAP_ONNX_TO_TORCH(CASE) } return -1; }
static void show(const char *first, const char *second) { printf("%s %s\n", first, second); }
#define PAIR(from, to) show(from, to);
#define SPELLING(system, name, row, form, spelling) show(system, spelling);
#define COUNT(...) +1
int main(void) {
    printf("%d %d %d %d\n", to_torch(18), to_torch(8), DTYPEMAP_ROWS(COUNT), DTYPEMAP_TYPES(COUNT));
    DTYPEMAP_ODD_ONE_TO_ODD_ONE(PAIR)
    DTYPEMAP_SPELLINGS(SPELLING)
}
"""


@pytest.mark.parametrize("compiler", ["gcc -std=c99", "clang++ -x c++ -std=c++11"])
def test_xmacros_compile_together_and_keep_their_text(compiler, options, tmp_path):
    write_exports(tmp_path, "xmacro", "h", options)
    (tmp_path / "main.c").write_text(C)
    output_of(*compiler.split(), *STRICT, "main.c", "-o", "main", cwd=tmp_path)
    registry = tables_of(export_json(options["registry"]))
    pairs = [plan for plan in export_json(options["awkward"])["plans"] if plan["to"]]
    assert output_of(tmp_path / "main", encoding="utf-8") == (
        f"26 -1 {len(registry['rows'])} {len(registry['types'])}\n"
        + texts(pairs, "from", "to")
        + texts(registry["spellings"], "system", "spelling")
    )
