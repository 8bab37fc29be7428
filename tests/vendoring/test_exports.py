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
    "lean": "--from onnx --to numpy --lean",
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
mod awkward; mod lean; mod names; mod nothing_allowed; mod registry;
mod numbers { include!("numbers.rs"); }
fn main() {
    assert_eq!((names::map("BF16"), names::map("BF17")), (Some("uint16"), None));
    assert_eq!((numbers::map(18), numbers::map(8)), (Some(26), None));
    assert_eq!((lean::map("FLOAT"), lean::map("INT4")), (Some("float32"), None));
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
#include "lean.h"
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


RUST_TYPES = """
trait Element { const NAME: &'static str; }
macro_rules! element {
    ($t:ty, $name:expr) => { impl Element for $t { const NAME: &'static str = $name; } }
}
include!("elements.rs");
include!("one.rs");
include!("two.rs");
elements!(element);
fn main() {
    println!("{} {} {:?} {}", f32::NAME, u8::NAME, one("INT8"), TWO_PLANS[1].from);
}
"""


def test_rust_exports_with_prefixes_share_a_module_and_implement_a_trait(rustc, tmp_path):
    types = "--from rust --to onnx --among FLOAT,UINT8,BOOL --symbols --spelling type-string"
    options = {
        "elements": f"{types} --prefix elements",
        "one": "--from onnx --to torch --prefix one",
        "two": "--from onnx --to torch --prefix two",
    }
    write_exports(tmp_path, "rust", "rs", options)
    (tmp_path / "main.rs").write_text(RUST_TYPES)
    output_of(rustc, "-Dwarnings", "--edition=2021", "main.rs", cwd=tmp_path)
    assert output_of(tmp_path / "main") == 'tensor(float) tensor(uint8) Some("int8") FLOAT\n'


TYPES = r"""
#include <cstring>
#include <limits>
#include <dtypemap/types.h>
template <dtm_type> struct traits;
#define TRAIT(id, name, kind, bits, sign, exponent, mantissa, bias, ...) \
    template <> struct traits<id> { \
        enum { width = bits, digits = mantissa + 1, lowest = 2 - bias }; };
DTM_FOR_EACH_TYPE(TRAIT)
static_assert(traits<DTM_TYPE_FLOAT64>::digits == std::numeric_limits<double>::digits, "");
static_assert(traits<DTM_TYPE_FLOAT32>::lowest == std::numeric_limits<float>::min_exponent, "");
static_assert(traits<DTM_TYPE_LAST>::width > 0 && traits<DTM_TYPE_INT4>::width == 4, "");
int main() {
    dtm_type count = 0;
#define COMPARE(id, name, kind, bits, sign, exponent, mantissa, bias, inf, nan, zero, part) { \
    const dtm_type_info info = {name, id, part, bias, kind, bits, sign, exponent, mantissa, \
                                inf, nan, zero}; \
    if (std::memcmp(&info, dtm_type_get(++count), sizeof info)) return 1; }
    DTM_FOR_EACH_TYPE(COMPARE)
    return count != dtm_type_count();
}
"""


def test_the_headers_own_macro_of_types_makes_traits_and_equals_the_library(installed, tmp_path):
    (tmp_path / "types.cpp").write_text(TYPES)
    flags = ["-std=c++11", *STRICT, *installed.flags("--cflags", "--libs")]
    output_of("g++", "types.cpp", *flags, "-o", "types", cwd=tmp_path)
    installed.output_of(tmp_path / "types")
