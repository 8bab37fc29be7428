"""What an audit finds, and how it says so."""

import json

import pytest
from harness import NEEDS_AUDIT, ask, assert_error, run

pytestmark = NEEDS_AUDIT

SAFETENSORS_TO_NUMPY = """F64 float64\nF32 float32\nF16 float16\nI64 int64\nU64 uint64\nI32 int32
    U32 uint32\nI16 int16\nU16 uint16\nI8 int8\nU8 uint8\nBOOL bool\nC64 complex64\n"""


def audit(text, options):
    return run(f"audit - {options} --platform lp64-le", input=text)


def findings(text, options):
    """All but the missing rows."""
    answer = json.loads(audit(text, options + " --json").stdout)
    return [finding for finding in answer["findings"] if finding["kind"] != "missing"]


def test_a_clean_table_passes_strictly():
    result = audit(SAFETENSORS_TO_NUMPY, "--from safetensors --to numpy --strict")
    assert (result.returncode, result.stdout) == (0, "13 rows, 0 errors, 0 warnings\n")
    result = audit(SAFETENSORS_TO_NUMPY, "--from safetensors --to numpy --json")
    expected = {"findings": [], "rows": 13, "errors": 0, "warnings": 0, "passed": True}
    assert json.loads(result.stdout).items() >= expected.items()


def test_text_is_what_editors_annotate(tmp_path):
    (tmp_path / "t.tsv").write_text(SAFETENSORS_TO_NUMPY.replace("U8 uint8", "U8 int16"))
    result = run("audit t.tsv --from safetensors --to numpy", cwd=tmp_path)
    wrong, collision, totals = result.stdout.splitlines()
    assert wrong.startswith("t.tsv:11: error: U8 -> int16: ") and wrong.endswith(" [wrong]")
    assert collision.startswith("t.tsv:11: warning: ") and "I16 on line 8" in collision
    assert (result.returncode, totals) == (1, "13 rows, 1 error, 1 warning")


@pytest.mark.parametrize(
    ("systems", "row", "kind", "phrase"),
    [
        ("torch onnx", "float8_e4m3fnuz FLOAT8E4M3FN", "wrong", "0x40 is 1.0 as float8_e4m3fnuz"),
        ("torch onnx", "bfloat16 UINT16", "wrong", "use onnx:BFLOAT16"),
        ("torch onnx", "float16 FLOAT", "wrong", "use onnx:FLOAT16"),
        ("torch onnx", "int64 INT32", "wrong", "would lose "),
        ("cuda cuda-cpp", "CUDA_R_4I int4", "wrong", "is int32, not int4"),
        ("onnx torch", "INT8 qint8", "wrong", "use torch:int8"),
        ("onnx torch", "UNDEFINED complex32", "wrong", "never set"),
        ("numpy paddle", "uint16 uint16", "wrong", "is bfloat16"),
        ("safetensors numpy", "BF16 float16 storage", "wrong", "1.875 as float16"),
        ("torch onnx", "torch.flaot16 FLOAT16", "unknown", "did you mean float16"),
        ("torch onnx", "float8_e5m2 tensor(float8_e5m2)", "unknown", "tensor(float8e5m2)?"),
        ("torch onnx", "int8 seq(tensor(int8))", "unknown", "no identifier"),
        ("torch onnx", "{None: INT8}", "unknown", 'no identifier "None"'),
        ("torch onnx", "kChar => {\n  a + b\n}", "unknown", 'no identifier "{ a + b }"'),
        ("torch onnx", "int8 BYTE", "unknown", "right row is int8 -> INT8"),
        ("torch onnx@opset18", "float8_e5m2 19", "unknown", "since opset19"),
        ("safetensors numpy", "BF16 uint16", "storage", '"dtypemap: storage"'),
        ("safetensors numpy", "BF16 int16 widen", "storage", "travel as int16"),
        ("safetensors numpy", "BF16 float32", "widen", "keeps every value"),
        ("safetensors numpy", "F32 >f4", "repack", "swapped"),
        ("onnx tensorrt", "DOUBLE kFLOAT", "cast", '"dtypemap: cast"'),
        ("onnx tensorrt", "UINT64 kINT32", "cast", "nothing that holds uint64"),
        ("onnx tensorrt", "INT16 kHALF", "wrong", "use tensorrt:kINT32 (widen)"),
        ("ggml ggml", "Q4_0 Q8_0", "wrong", "not the same"),
        ("ggml onnx", "Q4_0 STRING", "wrong", "not the same"),
        ("torch tensorflow", "qint8 DT_QUINT8", "wrong", "not the same"),
        ("torch ggml", "qint8 Q8_0", "wrong", "not the same"),
        ("onnx ml_dtypes", "INT4 int4", "repack", "packed to padded"),
        ("torch bytes", "bfloat16 4", "wrong", "takes 2 bytes, not 4 bytes"),
        ("torch bytes", "int64 sizeof(int32_t)", "wrong", "takes 8 bytes"),
        ("torch bytes", "int64 eight", "unknown", "no size"),
        ("torch bits", "bool 1", "wrong", "takes 8 bits, not 1 bit"),
        ("onnx bytes", "INT4 1", "wrong", "takes 0.5 bytes"),
        ("dlpack bits", "2,16,4 16", "wrong", "takes 64 bits"),
    ],
)
def test_finding(systems, row, kind, phrase):
    options = "--from {} --to {}".format(*systems.split())
    (finding,) = findings(row, options)
    assert (finding["kind"], finding["line"]) == (kind, 1)
    assert phrase in finding["message"]
    is_error = kind in ("wrong", "unknown")
    assert finding["severity"] == ("error" if is_error else "warning")
    assert audit(row, options).returncode == is_error


@pytest.mark.parametrize(
    ("systems", "text"),
    [
        ("safetensors numpy", "BF16,uint16,Storage\nU16,uint16"),
        ("safetensors numpy", '"BF16": np.uint16,  # dtypemap: storage, the tag is in the header'),
        ("safetensors numpy", "// dtypemap: widen\nBF16 => float32,"),
        ("safetensors numpy", "case BF16:\n  return float16; /* dtypemap: ignore */"),
        ("safetensors numpy", '[{"from": "BF16", "to": "uint16", "verdict": "storage"}]'),
        ("numpy paddle-pir", "uint16 BFLOAT16 storage"),
        ("onnx torch", "INT4 uint8 storage\nUINT4 uint8 storage\nUINT8 uint8"),
        ("onnx numpy", "INT4 int8 widen"),
        ("onnx ml_dtypes", "INT4 int4 repack"),
        ("torch onnx", "half FLOAT16\nfloat16 10\nfloat16 FLOAT16"),
        ("paddle-vartype paddle-pir", "STRING PSTRING"),
        ("onnx bytes", "INT4 0.5\nFLOAT6E2M3 0.75\nDOUBLE 8.0\nFLOAT sizeof(float)\nSTRING 32"),
        ("onnx bytes", "INT4;0,5"),
        ("onnx tensorrt", "DOUBLE kFLOAT cast\nFLOAT kFLOAT"),
        ("torch onnx", "case kLong:\n  out = INT32; // dtypemap: cast\n  break;"),
        ("ggml ggml", "Q4_0 GGML_TYPE_Q4_0"),
        ("torch tensorflow", "qint8 DT_QINT8"),
        ("onnx triton", "STRING BYTES"),
        ("tensorflow onnx", "DT_VARIANT UNDEFINED"),
        ("torch onnx", 'int8,INT8,"a note\nof ""two"" lines, really"\nint64,INT64,'),
        ("ml_dtypes bits", "int4 4\nuint4 8"),
        ("torch bytes", "float4_e2m1fn_x2 1"),
    ],
)
def test_no_finding(systems, text):
    assert findings(text, "--from {} --to {}".format(*systems.split())) == []


def test_wrong_advice_is_never_a_carrier():
    (finding,) = findings("DOUBLE kINT32", "--from onnx --to tensorrt")
    assert (finding["kind"], finding["right"]) == ("wrong", None)
    assert "use" not in finding["message"]


def test_labels_have_no_packing_and_strings_match():
    text, options = "int4 INT4\nobject STRING\n>f4 FLOAT", "--from ml_dtypes --to onnx"
    assert [f["kind"] for f in findings(text, options)] == ["repack", "repack"]
    assert findings(text, options + " --label-only") == []
    assert "add uint4 -> UINT4 [missing]" in audit(text, options + " --label-only").stdout


@pytest.mark.parametrize(
    "row",
    [
        "BF16,,ignore",
        "BF16 nonsense ignore",
        '{"BF16": pick(a, b),  # dtypemap: ignore\n"F32": float32}',
        "// dtypemap: ignore\ncase BF16: return f(x) + 1;\ncase F32: return float32;",
    ],
)
def test_an_ignored_row_is_not_missing(row):
    said = audit(row, "--from safetensors --to torch").stdout
    assert "add F16" in said and "BF16" not in said


def test_a_mark_is_for_one_row():
    text = "{\nF8_E5M2: uint8,  # dtypemap: storage\nF8_E4M3: uint8,\n}"
    found = findings(text, "--from safetensors --to numpy")
    assert [(f["line"], f["kind"]) for f in found] == [(3, "storage"), (3, "collision")]


@pytest.mark.parametrize(
    ("to", "text", "phrase"),
    [
        ("onnx", "half FLOAT16\nint8 3\nfloat16 BFLOAT16", "BFLOAT16 here, and FLOAT16 on line 1"),
        ("bytes", "half 2\nint8 1\nfloat16 4", "4 bytes here, and 2 bytes on line 1"),
    ],
)
def test_a_key_with_two_answers_even_by_an_alias(to, text, phrase):
    wrong, duplicate = findings(text, f"--from torch --to {to}")
    assert (wrong["kind"], duplicate["kind"], duplicate["line"]) == ("wrong", "duplicate", 3)
    assert phrase in duplicate["message"]


def test_missing_is_what_both_sides_have_in_their_versions():
    def missing(options):
        answer = json.loads(audit(SAFETENSORS_TO_NUMPY, options + " --json").stdout)
        return [(f["kind"], f["line"], f["from"], f["right"]) for f in answer["findings"]]

    assert missing("--from safetensors@0.7 --to ml_dtypes@0.4") == [
        ("missing", 13, "BF16", "bfloat16"),
        ("missing", 13, "F8_E5M2", "float8_e5m2"),
        ("missing", 13, "F8_E4M3", "float8_e4m3fn"),
    ]
    assert "no row for BF16, which takes 16 bits" in (
        audit("F32 32", "--from safetensors --to bits").stdout
    )


def test_strict_fails_on_warnings_and_letter_case():
    options = "--from safetensors --to numpy"
    other_case = SAFETENSORS_TO_NUMPY.replace("BOOL", "Bool")
    for text in (SAFETENSORS_TO_NUMPY + "BF16 uint16", other_case):
        assert audit(text, options).returncode == 0
        assert audit(text, options + " --strict").returncode == 1
    assert findings(other_case, options) == []
    (finding,) = findings(other_case, options + " --strict")
    assert (finding["kind"], finding["line"]) == ("case", 12)


def test_none_is_no_answer_even_where_a_system_has_none():
    assert findings('{"F32": "f32", "BF16": None}', "--from safetensors --to mlir --strict") == []


def test_the_way_back(tmp_path):
    save, load = tmp_path / "save", tmp_path / "load"
    save.write_text("float32 F32\nhalf F16\nint8 I8\nbfloat16 BF16\ncomplex128 F64 storage\n")
    load.write_text("F32 float\nF16 float16\nI8 uint8\nBOOL bool\n")
    answer = ask("audit", save, "--reverse", load, "--from", "torch", "--to", "safetensors")
    found = [f for f in answer["findings"] if f["severity"] == "error"]
    assert [(f["file"], f["line"], f["kind"]) for f in found] == [
        (str(save), 3, "asymmetric"),
        (str(save), 4, "asymmetric"),
        (str(load), 3, "wrong"),
        (str(load), 3, "asymmetric"),
        (str(load), 4, "asymmetric"),
    ]
    assert "leads back to uint8, on its line 3" in found[0]["message"]
    assert "no answer for BF16" in found[1]["message"]


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("", "no rows"),
        ("# float32 F32\n\n", "no rows"),
        ("torch,safetensors\n", "no rows"),
        ("TABLE = {\n}\n", "no rows"),
        ("F32 torch.float32\nF16 torch.float16", "swap the two systems"),
        ("{\nDType.HALF: Other.HALF}", "<stdin>:2: no rows"),
        ("float32 F32".encode("utf-16-le").decode(), "UTF-8"),
        ("{kFloat, F32},\n/* {kHalf, BF16},", "<stdin>:2: this comment is never closed"),
        ("case kFloat: " * 2001 + "return F32;", "more than 2000 keys"),
        ("6 F32\n" * 1_000_001, "a million rows"),
    ],
    ids=range(10),
)
def test_what_cannot_be_audited(text, phrase):
    assert_error(audit(text, "--from torch --to safetensors --json"), phrase)


@pytest.mark.parametrize(
    ("arguments", "phrase"),
    [
        ("- --from torch", "needs --to"),
        ("- --from torch --to onxx", "onnx"),
        ("no/such --from torch --to onnx", "no/such: No such file"),
        ("no/such", "no/such: No such file"),
        (". --reverse - --from torch --to onnx", "one file"),
        ("- --format xml", "text, json, github and sarif"),
        ("- --format sarif --json", "two formats"),
        ("- --baseline no/such", "--json"),
        ("- --reverse - --from torch --to onnx", "standard input"),
        ("- --reverse-name T --from torch --to onnx", "needs --reverse"),
        ("- --reverse /dev/null --from torch --to bytes", "no reverse"),
        ("/dev/zero --from torch --to onnx", "binary"),
    ],
)
def test_bad_usage(arguments, phrase):
    assert_error(run("audit " + arguments, input="int8 3"), phrase)


def test_text_from_the_table_stays_text(tmp_path):
    path = tmp_path / "a\033[2J"
    path.write_bytes(b'int8\t3\n\033[31m\xff"\t1\n')
    assert "\033" not in run("audit", path, "--from", "torch", "--to", "onnx").stdout
    first = ask("audit", path, "--from", "torch", "--to", "onnx")["findings"][0]
    assert r"\x1b[31m\xff" in first["message"]
