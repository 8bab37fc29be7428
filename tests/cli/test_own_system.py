"""--table gives every verb a system of the user's own."""

import json
import re
import struct

import pytest
from harness import NEEDS_AUDIT, SOURCE, ask, assert_error, run

ACME = SOURCE / "examples" / "acme.tsv"
TABLE = f"--table '{ACME}'"
VERBS = re.findall(r"^  ([a-z]+)  ", run("--help").stdout.split("Identifiers:")[0], re.MULTILINE)
needs_files = pytest.mark.skipif("inspect" not in VERBS, reason="built with --disable-files")


def test_map_in_out_and_through():
    plan = ask(f"map onnx:18 --to acme {TABLE}")
    assert (plan["verdict"], plan["to"]["name"], plan["to"]["code"]) == ("exact", "ACME_FP8", 8)
    assert ask(f"map acme:acme::DType::ACME_Q4 --to onnx {TABLE}")["verdict"] == "repack"
    plan = ask(f"map torch:bfloat16 --via acme@1.0 --to onnx --allow widen {TABLE}")
    assert plan["to"]["name"] == "FLOAT"
    assert run(f"map float16 --to acme -q --spelling config {TABLE}").stdout == "fp16\n"


def test_relabel():
    plan = ask(f"relabel torch:float8_e4m3fn acme:8 {TABLE}")
    assert plan["verdict"] == "refused" and "0x38 is 1.0" in plan["reason"]


def test_show_and_list():
    assert "ACME_BF16" in run(f"show bfloat16 {TABLE}").stdout
    assert "float8_e4m3fnuz" in run(f"show acme:fp8 {TABLE}").stdout
    assert "Acme runtime" in run(f"list {TABLE}").stdout
    assert "ACME_HALF" in run(f"list acme {TABLE}").stdout
    assert "ACME_I32" in run(f"list safetensors --to acme {TABLE}").stdout


def test_cast():
    # With a bias of 8, 1.0 has the exponent field 8.
    assert ask(f"cast 1 --to acme:ACME_FP8 {TABLE}")["results"][0]["bits"] == "0x40"


@NEEDS_AUDIT
def test_audit():
    result = run(f"audit - --from acme --to onnx {TABLE}", input="case ACME_FP8: return 17;")
    assert result.returncode == 1 and "use onnx:FLOAT8E4M3FNUZ" in result.stdout


def test_export():
    result = run(f"export --format tsv --from onnx --to acme {TABLE}")
    assert "\nBFLOAT16\tACME_BF16\texact" in result.stdout


@needs_files
def test_inspect(tmp_path):
    header = json.dumps({"w": {"dtype": "BF16", "shape": [1], "data_offsets": [0, 2]}}).encode()
    path = tmp_path / "w.safetensors"
    path.write_bytes(struct.pack("<Q", len(header)) + header + b"\x80\x3f")
    assert run(f"inspect {path} --to acme {TABLE}").returncode == 0
    assert run(f"inspect {path} --to acme@1.0 {TABLE}").returncode == 3


@pytest.mark.parametrize("verb", VERBS)
def test_every_verb_refuses_a_faulty_table_by_line(verb, tmp_path):
    path = tmp_path / "mine.tsv"
    path.write_text("# dtypemap-table 1\nname\ttype\nA\tflaot32\n")
    operands = {"list": [], "export": [], "relabel": "ab", "convert": "ab", "diff": "ab"}
    assert_error(run(verb, *operands.get(verb, "a"), "--table", path), "mine.tsv:3: ", "flaot32")


def test_two_tables_map_to_each_other_but_cannot_share_a_name(tmp_path):
    path = tmp_path / "other.csv"
    path.write_text("# dtypemap-table 1\nname,type\nH,float16\n")
    assert run(f"map other:H --to acme -q --table {path} {TABLE}").stdout == "ACME_F16\n"
    assert_error(run(f"list {TABLE} {TABLE}"), "already loaded")


@pytest.mark.parametrize("separator", [",", ";", "|"])
def test_as_a_spreadsheet_saves_it(separator, tmp_path):
    lines = ACME.read_text().splitlines()
    header = next(i for i, line in enumerate(lines) if line.startswith("name"))
    lines[header : header + 1] = ["Our types", "\t\t", lines[header].upper()]
    quoted = [separator.join(f'"{cell}"' for cell in line.split("\t")) for line in lines]
    path = tmp_path / "Acme.csv"
    path.write_bytes("\r\n".join(quoted).encode("utf-8-sig"))
    assert ask("list", "acme", "--table", path) == ask(f"list acme {TABLE}")
