"""`dtypemap export`. tests/vendoring compiles the source formats."""

import itertools
import random
import re
import struct

import pytest
from exports import (
    AWKWARD_NAMES,
    as_text,
    export,
    export_json,
    read_tsv,
    tables_of,
    write_awkward_table,
)
from harness import SOURCE, ask, assert_error, run

FORMATS = ["json", "tsv", "xmacro", "python", "rust"]
BLOCK_NOTE = "it is quantised in blocks of {} values in {} bytes, scales included"


@pytest.fixture(scope="module")
def registry():
    return export_json()


@pytest.fixture
def awkward(tmp_path):
    return f"--table {write_awkward_table(tmp_path)}"


def plans(options):
    return {plan["from"]: plan for plan in export_json(options)["plans"]}


def fields(record, names):
    return tuple(record[name] for name in names.split())


def test_the_registry_has_every_row_of_every_table_file(registry):
    files = sorted(SOURCE.glob("tables/systems/*.tsv"))
    assert {system["name"] for system in registry["systems"]} == {file.stem for file in files}
    columns = "name type since until source checked note"
    exported = {(row["system"], *fields(row, columns)) for row in registry["rows"]}
    blocks = {fields(block, "system name block_values block_bytes") for block in registry["blocks"]}
    for file in files:
        lines = [line.split("\t") for line in file.read_text("utf-8").splitlines()]
        heading, *rows = [cells for cells in lines if cells[0] and cells[0][0] != "#"]
        for cells in rows:
            row = {key: cell for key, cell in zip(heading, cells, strict=False) if cell != "-"}
            if "block" in row:
                values, size = map(int, row["block"].split("/"))
                assert (file.stem, row["name"], values, size) in blocks
                row["note"] = f"{BLOCK_NOTE.format(values, size)}; {row['note']}"
            assert (file.stem, *(row.get(key) or None for key in columns.split())) in exported


def test_rows_have_layouts_platforms_and_spellings(registry):
    def rows(system, name):
        return [row for row in registry["rows"] if fields(row, "system name") == (system, name)]

    (f4,) = rows("safetensors", "F4")
    assert fields(f4, "bits packing lanes whole_bytes") == (4, "packed", 1, True)
    assert fields(rows("torch", "float4_e2m1fn_x2")[0], "code lanes") == (45, 2)
    assert [fields(row, "type role platforms") for row in rows("numpy", "long")] == [
        ("int64", "alias", "lp64"),
        ("int32", "alias", "llp64,ilp32"),
    ]
    index = registry["rows"].index(rows("onnx", "BFLOAT16")[0])
    assert {s["form"]: s["spelling"] for s in registry["spellings"] if s["row"] == index} == {
        "name": "BFLOAT16",
        "code": "16",
        "type-string": "tensor(bfloat16)",
    }


def test_families_point_at_their_rows(registry):
    families = {fields(f, "system name"): f for f in registry["families"]}
    assert families["onnx", "STRING"]["family"] == "text" and ("onnx", "FLOAT") not in families
    assert all(fields(registry["rows"][f["row"]], "system name") == k for k, f in families.items())


def test_limits_are_strings_and_bit_patterns(registry):
    types = {type["name"]: type for type in registry["types"]}
    assert fields(types["int64"], "min max") == (str(-(2**63)), str(2**63 - 1))
    assert fields(types["uint64"], "max max_bits") == (str(2**64 - 1), "0x" + "f" * 16)
    e4m3fn = fields(types["float8_e4m3fn"], "min max max_bits infinity_bits nan_bits nan epsilon")
    assert e4m3fn == ("-448", "448", "0x7e", None, "0x7f", "all-ones", "0.125")
    for name, letter in (("float16", "e"), ("float32", "f"), ("float64", "d"), ("complex64", "f")):
        for limit in ("min", "max", "min_normal", "min_subnormal"):
            pattern = bytes.fromhex(types[name][limit + "_bits"][2:])
            assert (float(types[name][limit]),) == struct.unpack(">" + letter, pattern)


def test_from_alone_narrows_the_registry_to_one_version():
    document = export_json("--from onnx@opset19")
    assert document["from_system"] == "onnx@opset19"
    assert [row["code"] for row in document["rows"]] == list(range(21))


@pytest.mark.parametrize("format", [*FORMATS, "vectors"])
def test_output_is_repeatable_and_carries_the_table_version(format):
    version = run("--version").stdout.split()[-1].rstrip(")")
    for options in ("--from onnx --to numpy", "--from paddle"):
        text = export(format, options)
        assert version in text and text == export(format, options + " --platform lp64-le")


def test_the_platform_is_honoured():
    assert plans("--from numpy --to onnx --platform llp64")["long"]["to"] == "INT32"
    swapped = plans("--from numpy --to onnx --platform lp64-be")["float32"]
    assert fields(swapped, "verdict steps") == ("repack", "swap")


def test_a_mapping_gives_a_target_only_where_it_is_allowed():
    columns = "to verdict allowed tag"
    pair = "--from safetensors --to numpy"
    assert fields(plans(pair)["F16"], columns) == ("float16", "exact", True, None)
    assert fields(plans(pair)["BF16"], columns) == (None, "storage", False, "bfloat16")
    stored, widened = (plans(f"{pair} --allow {verdict}") for verdict in ("storage", "widen"))
    assert fields(stored["BF16"], columns) == ("uint16", "storage", True, "bfloat16")
    assert fields(widened["BF16"], columns) == ("float32", "widen", True, None)
    string = plans("--from onnx --to torch")["STRING"]
    assert fields(string, columns) == (None, "refused", False, None)
    assert "no fixed width" in string["reason"]


def test_a_mapping_honours_versions_lists_and_spellings():
    old = plans("--from torch --to onnx@opset13")["float8_e4m3fnuz"]
    assert fields(old, "to to_code verdict") == (None, None, "storage")
    assert "INT4" not in plans("--from onnx@opset19 --to torch")
    listed = plans("--from torch --to onnx --among FLOAT,INT64 --allow widen")
    assert {plan["to"] for plan in listed.values()} == {"FLOAT", "INT64", None}
    assert plans("--from onnx --from-spelling code --to torch --spelling code")[18]["to"] == 26
    assert plans("--from onnx --to dlpack --spelling code")["BFLOAT16"]["to"] == "4,16,1"
    letters = plans("--from onnx --to ml_dtypes --spelling char")
    assert letters["FLOAT"]["to"] == "f"
    assert letters["INT4"]["to"] is None


@pytest.mark.parametrize(
    "target", ["ml_dtypes --spelling typestr", "torch --spelling constant", "tvm --spelling short"]
)
@pytest.mark.parametrize("allow", ["exact", "repack,storage,widen"])
def test_a_plan_is_allowed_only_if_its_target_can_be_spelled(target, allow):
    for plan in plans(f"--from onnx --to {target} --allow {allow}").values():
        assert plan["allowed"] == (plan["to"] is not None)
        assert plan["allowed"] or (plan["verdict"] != "exact" and plan["to_code"] is None)


def test_a_target_without_the_spelling_gives_way_to_a_fallback():
    options = "--from safetensors --to ml_dtypes --spelling typestr"
    plan = plans(options)["BF16"]
    assert fields(plan, "to allowed") == (None, False)
    assert "bfloat16 has no spelling in the form typestr" in plan["reason"]
    plan = plans(f"{options} --allow widen")["BF16"]
    assert fields(plan, "to verdict") == ("<f4", "widen")
    assert plans(f"{options} --among bfloat16")["BF16"]["verdict"] == "refused"


def test_no_key_is_a_pattern(registry):
    for system in registry["systems"]:
        forms = {s["form"] for s in registry["spellings"] if s["system"] == system["name"]}
        if not any(
            r["name"][-1] in "#*" for r in registry["rows"] if r["system"] == system["name"]
        ):
            continue
        for form in forms - {"code"}:
            keys = plans(f"--from {system['name']} --from-spelling {form} --to onnx")
            assert keys and not [key for key in keys if len(key) > 1 and key[-1] in "#*"]


def test_keys_are_what_numpy_prints():
    options = "--from numpy --from-spelling typestr --to onnx"
    assert {"|O", "<f16", "<c32", "|V2", "|b1", "<f4"} <= plans(options).keys()
    assert {"|O", ">f16", ">f4"} <= plans(f"{options} --platform lp64-be").keys()
    assert all(key[0] in "<|" for key in plans(options))


def test_label_only_maps_strings_and_ignores_packing():
    options = "--from ml_dtypes --to onnx"
    assert [plans(options)[key]["to"] for key in ("object", "int4")] == [None, None]
    labels = plans(f"{options} --label-only")
    assert fields(labels["object"], "to verdict") == ("STRING", "exact")
    assert fields(labels["int4"], "to verdict") == ("INT4", "exact")
    assert plans(f"{options} --label-only --from-spelling typestr")["|O"]["to"] == "STRING"
    assert export_json(f"{options} --label-only")["label_only"] == "yes"
    back = plans("--from onnx --to numpy --label-only --spelling typestr")["STRING"]
    assert fields(back, "to allowed") == ("|O", True)


def test_keys_are_the_listed_ones_in_their_order():
    listed = plans("--from numpy --from-spelling typestr --to onnx --keys '>f4,int8' --keys object")
    assert [(key, plan["verdict"]) for key, plan in listed.items()] == [
        (">f4", "repack"),
        ("|i1", "exact"),
        ("|O", "refused"),
    ]
    assert "X(long, 7)" in export("xmacro --from c --keys long --to onnx --spelling code --symbols")


def test_lanes_are_keys_where_the_target_has_them():
    assert plans("--from dlpack --from-spelling code --to torch")["17,4,2"]["to_code"] == 45
    assert plans("--from tvm --to cuda-cpp")["float16x2"]["to"] == "__half2"


def test_no_cell_of_tsv_is_a_formula(tmp_path):
    notes = ["=1+1", "+SUM(A1)", "-1+A1", "@A1", "'=1", '="a"', "-2.5e-3", "it's 1+1"]
    table = tmp_path / "sums.tsv"
    rows = "".join(f"=N{i}\t-\t{note}\n" for i, note in enumerate(notes))
    table.write_text(f"# dtypemap-table 1\nname\ttype\tnote\n{rows}")
    for format, options in (("tsv", ""), ("tsv", "--to onnx"), ("vectors", "--to onnx")):
        text = export(format, f"--table {table} --from sums {options}")
        for cell in re.split(r"[\t\n]", text):
            assert not cell.startswith(tuple("=+-@")) or float(cell) < 0
    records = read_tsv(export("tsv", f"--table {table} --from sums"))
    assert [record["note"] for record in records if record["table"] == "rows"] == notes


@pytest.mark.parametrize("format", FORMATS)
def test_a_lean_mapping_has_only_the_allowed_pairs(format):
    options = "--from onnx --to numpy --allow storage"
    pairs = {key: plan["to"] for key, plan in plans(options).items() if plan["allowed"]}
    text = export(format, f"{options} --lean")
    assert "STRING" not in text and "reason" not in text and "PLANS" not in text
    lines = [line for line in text.splitlines() if re.search(r"\b(exact|storage)\b", line)]
    found = [
        [w for w in re.findall(r"\w+", line) if w in {*pairs, *pairs.values()}] for line in lines
    ]
    assert dict(pair for pair in found if pair) == pairs
    assert_passes_audit(
        format, "--from safetensors --to onnx", "--lean --allow repack,storage,widen"
    )


def test_python_exports_with_prefixes_share_a_namespace():
    module = {}
    exec(export("python", "--from onnx --to torch --prefix TO_TORCH"), module)
    exec(export("python", "--from onnx --to numpy --prefix to_numpy --lean"), module)
    exec(export("python", "--from onnx --prefix acme"), module)
    assert module["TO_TORCH"]["BFLOAT16"] == "bfloat16" and "BFLOAT16" not in module["to_numpy"]
    assert isinstance(module["TO_TORCH_PLANS"][0], module["ToTorchPlan"])
    assert isinstance(module["ACME_ROWS"][0], module["AcmeRow"])
    assert not {"MAPPING", "PLANS", "RELEASE", "Plan"} & set(module)


SYMBOLS = {
    "xmacro --from torch --to onnxruntime": (
        "X(c10::ScalarType::BFloat16, ONNX_TENSOR_ELEMENT_DATA_TYPE_BFLOAT16)"
    ),
    "xmacro --from torch --to dlpack": "X(c10::ScalarType::BFloat16, kDLBfloat, 16, 1)",
    "xmacro --from torch --to dlpack --spelling code": "X(c10::ScalarType::BFloat16, 4, 16, 1)",
    "xmacro --from dlpack --to paddle-pir": "X(kDLFloat, 32, 1, phi::DataType::FLOAT32)",
    "xmacro --from safetensors --to torch": 'X("BF16", c10::ScalarType::BFloat16)',
    "xmacro --from torch --to onnx --spelling code": "X(c10::ScalarType::BFloat16, 16)",
    "xmacro --from torch --to onnx --spelling type-string": '::Half, "tensor(float16)")',
    "xmacro --from c --to tensorflow --spelling c": "X(float, TF_FLOAT)",
    "xmacro --from torch --from-qualifier at::k --to onnx --qualifier ''": "X(at::kHalf, FLOAT16)",
    "rust --from safetensors --to dlpack": "::BF16 => Some((DLDataTypeCode::kDLBfloat, 16, 1))",
    "rust --from rust --to safetensors": "$x!(half::bf16, safetensors::Dtype::BF16);",
}


@pytest.mark.parametrize(("options", "line"), SYMBOLS.items())
def test_symbols_are_written_as_their_headers_have_them(options, line):
    assert line in export(options, "--symbols --lean")


def test_three_arguments_never_hide_dlpacks_padded_flag():
    options = "--from cuda-cpp --to dlpack --among 17,4,1,padded --among 2,32,1"
    assert plans(options)["__nv_fp4_e2m1"]["to"].endswith(",padded")
    text = export("xmacro", f"{options} --symbols --lean")
    assert "X(float, kDLFloat, 32, 1)" in text and "__nv_fp4_e2m1" not in text


def test_a_table_of_ones_own_has_symbols_but_cannot_smuggle_code(awkward):
    options = f"--table {SOURCE}/examples/acme.tsv --from acme --to onnx --symbols"
    assert "X(acme::ACME_F32, onnx::TensorProto::FLOAT)" in export(
        "xmacro", f"{options} --from-qualifier acme::"
    )
    assert_error(run(f"export --format rust {options}"), "--from-qualifier DataType::")
    result = run(f"export --format xmacro {awkward} --from odd-one --to onnx --symbols")
    assert_error(result, "quoted", "is not a symbol")


def test_a_key_appears_once():
    for options in ("", "--from-spelling char", "--from-spelling typestr"):
        keys = [plan["from"] for plan in export_json(f"--from numpy --to onnx {options}")["plans"]]
        assert len(keys) == len(set(keys)) > 14


@pytest.mark.parametrize("options", ["", "--from odd-one --to odd-one"])
def test_tsv_and_python_hold_what_json_holds(options, awkward):
    options = f"{options} {awkward}"
    tables = tables_of(export_json(options))
    names = [
        record["from"] if "plans" in tables else record["name"]
        for record in tables.get("plans") or tables["rows"]
    ]
    assert names[-len(AWKWARD_NAMES) :] == AWKWARD_NAMES

    module = {}
    exec(export("python", options), module)
    lines = read_tsv(export("tsv", options))
    for name, records in tables.items():
        assert module[name.upper()] == [tuple(record.values()) for record in records]
        own = [line for line in lines if line.get("table", name) == name]
        for line, record in zip(own, records, strict=True):
            assert {key: line[key] for key in record} == {
                key: as_text(cell) for key, cell in record.items()
            }
    if "plans" in tables:
        assert module["MAPPING"] == {name: name for name in AWKWARD_NAMES} | {"type: int": None}


def assert_passes_audit(format, pair, options=""):
    table = export(format, f"{pair} {options}")
    result = run(f"audit - {pair} --strict --platform lp64-le", input=table, encoding="utf-8")
    assert result.returncode == 0, (format, pair, options, result.stdout, result.stderr)


@pytest.mark.parametrize("format", FORMATS)
def test_a_mapping_passes_audit(format, registry):
    core = [system["name"] for system in registry["systems"] if system["core"]]
    names = [system["name"] for system in registry["systems"]]
    chance = random.Random(format)
    pairs = chance.sample([*itertools.permutations(core, 2)], 30)
    pairs += chance.sample([*itertools.permutations(names, 2)], 30)
    pairs += [("xla", "arrow"), ("pjrt", "mlir")]  # these have identifiers named null and none
    allowances = itertools.cycle(["exact", "storage", "widen", "repack,storage,widen", "repack"])
    for (source, target), allow in zip(pairs, allowances, strict=False):
        assert_passes_audit(format, f"--from {source} --to {target}", f"--allow {allow}")
    assert_passes_audit(
        format, "--from onnx@ir9 --to dlpack", "--from-spelling code --spelling code"
    )
    assert_passes_audit(format, "--from torch --to onnx", "--among FLOAT,INT64 --allow widen")
    assert_passes_audit(format, "--from torch --to numpy", "--spelling typestr --allow storage")
    assert_passes_audit(format, "--from torch --to onnx@opset13", "--spelling code --allow widen")


@pytest.mark.parametrize("format", FORMATS)
def test_audit_really_reads_the_mapping(format):
    pair = "--from torch --to onnx"
    table = export(format, pair).replace("FLOAT8E4M3FNUZ", "FLOAT8E4M3FN")
    result = run(f"audit - {pair}", input=table)
    assert result.returncode == 1 and "float8_e4m3fnuz" in result.stdout


def test_vectors_have_refusals_shapes_sizes_and_the_way_back():
    vectors = read_tsv(export("vectors", "--from onnx --to numpy"))
    answers = {
        fields(vector, "from allow holds from_shape"): fields(
            vector, "status verdict to tag to_shape bytes"
        )
        for vector in vectors
    }
    every, huge, tag = "repack,storage,widen", f"[{2**62},4]", "int4/packed[3,3]"
    assert answers["STRING", "exact", "", ""] == ("refused", "refused", "", "", "", "")
    assert answers["FLOAT", "exact", "", "[]"] == ("ok", "exact", "float32", "", "[]", "4")
    assert answers["FLOAT", "exact", "", huge][:2] == ("too large", "refused")
    assert answers["BFLOAT16", "exact", "", ""][:3] == ("not allowed", "storage", "uint16")
    assert answers["BFLOAT16", "widen", "", "[2,8]"] == (
        "ok",
        "widen",
        "float32",
        "",
        "[2,8]",
        "64",
    )
    assert answers["INT4", "storage", "", "[3,3]"] == ("ok", "storage", "uint8", tag, "[5]", "5")
    assert answers["uint8", every, tag, "[5]"] == ("ok", "exact", "INT4", "", "[3,3]", "5")
    narrowed = read_tsv(export("vectors", "--from onnx --to numpy --allow widen --among float32"))
    assert {fields(vector, "allow to") for vector in narrowed} == {
        ("widen", "float32"),
        ("widen", ""),
    }


def test_vectors_cover_every_plan_and_replay_through_map(registry):
    vectors = read_tsv(export("vectors", "--from torch"))
    rows = [row["name"] for row in export_json("--from torch")["rows"]]
    asked = {fields(v, "from to_system") for v in vectors if v["from_system"] == "torch"}
    assert asked >= set(itertools.product(rows, [system["name"] for system in registry["systems"]]))
    for vector in random.Random(1).sample([v for v in vectors if v["status"] != "too large"], 60):
        words = ["map", f"{vector['from_system']}:{vector['from']}", "--to", vector["to_system"]]
        words += ["--allow", vector["allow"], "--platform", "lp64-le"]
        words += ["--holds", vector["holds"]] if vector["holds"] else []
        words += ["--shape", vector["from_shape"]] if vector["from_shape"] else []
        plan = ask(*words)
        answer = (plan["verdict"], plan["to"] and plan["to"]["name"], plan.get("bytes"))
        assert tuple(map(as_text, answer)) == fields(vector, "verdict to bytes"), words


@pytest.mark.parametrize(
    ("options", "phrase"),
    [
        ("", "needs --format"),
        ("--format yaml", "use json, tsv"),
        ("--format json --to onnx", "add --from"),
        ("--format json --allow widen", "--from and --to"),
        ("--format json --from onnx --among FLOAT", "needs --to"),
        ("--format json --spelling code", "for a mapping"),
        ("--format tsv --from onxx", "onnx"),
        ("--format tsv --from onnx --to numpy --spelling code", "code"),
        ("--format tsv --from onnx --to numpy --from-spelling nope", "type-string"),
        ("--format json --lean", "add --from and --to"),
        ("--format json --prefix A", "for source code"),
        ("--format xmacro --prefix A(X)", "not a valid prefix"),
        ("--format xmacro --prefix 2D", "not a valid prefix"),
        ("--format python --from onnx --to torch --symbols", "xmacro and rust"),
        ("--format xmacro --from numpy --to safetensors --symbols", "neither numpy nor"),
        ("--format xmacro --from onnx --to torch --qualifier at::", "needs --symbols"),
        ("--format xmacro --from onnx --to torch --symbols --qualifier a;b", "valid qualifier"),
        (
            "--format rust --from onnx --to torch --symbols --qualifier A:: --spelling code",
            "number",
        ),
        ("--format tsv --from torch --to cuda --keys bool --lean", "--lean would leave out"),
        ("--format tsv --from torch --to cuda --keys nope", "nope"),
        ("--format tsv --from torch --to cuda --keys bool --from-spelling constant", "constant"),
        ("--format vectors --label-only", "for a mapping"),
        ("--format tsv onnx", "unexpected"),
        ("--check a.h --lean", "no other option"),
        ("--format vectors --to onnx@99", "later major"),
        ("--format vectors --allow all", "cannot allow"),
        ("--format vectors --from onnx --to torch --spelling code", "vectors use names"),
    ],
)
def test_bad_usage_is_one_line_and_no_output(options, phrase):
    assert_error(run(f"export {options}"), phrase)
