import csv
import json

import pytest
from harness import SOURCE, ask, assert_error, run

LINES = (SOURCE / "tests/portable/cast_cases.tsv").read_text().splitlines()
CASES = list(csv.DictReader((line for line in LINES if line[0] != "#"), delimiter="\t"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["arguments"])
def test_case(case):
    result = run(*case["arguments"].split(" "), "--json")
    assert result.returncode == int(case["exit"]), result
    assert (json.loads(result.stdout)["results"][0]["bits"] or "-") == case["bits"]


def test_each_value_shows_its_bits_and_outcome():
    result = run("cast 448 0.1 -1e-5 1e5 --to safetensors:F8_E4M3")
    assert [line.split() for line in result.stdout.splitlines()] == [
        ["input", "float8_e4m3fn", "bits", "outcome", "precisely"],
        ["448", "448", "0x7e", "exact"],
        ["0.1", "0.1", "0x1d", "rounded", "0.1015625"],
        ["-1e-5", "-0", "0x80", "flushed"],
        ["1e5", "-", "-", "refused"],
    ]
    assert result.returncode == 1
    assert "100000 is outside" in result.stderr and "saturate or nonfinite" in result.stderr


def test_json_has_the_rule_that_was_followed():
    assert ask("cast 1e5 --to float8_e5m2 --like Paddle --round TOWARD-ZERO") == {
        "type": "float8_e5m2",
        "round": "toward-zero",
        "overflow": "saturate",
        "results": [
            {
                "bits": "0x7b",
                "value": "57344",
                "precise": "57344",
                "outcome": "clamped",
                "reason": None,
                "from": {
                    "type": "float64",
                    "bits": "0x40f86a0000000000",
                    "value": "100000",
                    "outcome": "exact",
                },
            }
        ],
    }


@pytest.mark.parametrize(
    ("arguments", "bits", "value"),
    [
        ("9007199254740993 --to int64", "0x0020000000000001", "9007199254740993"),
        ("18446744073709551615 --to uint64", "0xffffffffffffffff", "18446744073709551615"),
        ("0.1 --from float16 --to float32", "0x3dccc000", "0.099975586"),
        ("-inf --to bfloat16", "0xff80", "-inf"),
        ("1-2j --to complex32", "0x3c00,0xc000", "1-2j"),
        ("3C00,0xc000 --bits --from complex32 --to bcomplex32", "0x3f80,0xc000", "1-2j"),
        ("7fa00001 --bits --from float32 --to float32", "0x7fa00001", "nan(0x200001)"),
        ("1.5 --to float8_e8m0fnu --like onnx --round nearest-away", "0x80", "2"),
        ("-2.7 --to int8 --like torch", "0xfe", "-2"),
        ("true --to float16", "0x3c00", "1"),
    ],
)
def test_ways_to_write_a_value(arguments, bits, value):
    (result,) = ask("cast " + arguments, exits=[0])["results"]
    assert (result["bits"], result["value"]) == (bits, value)


@pytest.mark.parametrize(
    ("arguments", "bits", "outcome"),
    [
        ("1e-400 --to float32", "0x00000000", "flushed"),
        ("1e-400 --to float32 --round up", "0x00000001", "rounded"),
        ("0.9999999999999999999 --to int8 --round down", "0x00", "flushed"),
        ("1.9999999999999999999 --to int8 --round down", "0x01", "rounded"),
        ("1.00048828125000000001 --to float16", "0x3c01", "rounded"),
        ("1.00048828125000000001+1e-400j --to complex32", "0x3c01,0x0000", "flushed"),
        ("0x1.00200000000000001p0 --to float16", "0x3c01", "rounded"),
        ("0.1 --to float64", "0x3fb999999999999a", "rounded"),
        ("0.1 --to float64 --round down", "0x3fb9999999999999", "rounded"),
        ("9007199254740992.5 --to int64 --round up", "0x0020000000000001", "rounded"),
        ("1e400 --to float16 --overflow saturate", "0x7bff", "clamped"),
        ("1.0000000000000000001 --to bool", None, "refused"),
        ("-9223372036854775809 --to int64", None, "refused"),
    ],
)
def test_text_is_rounded_once(arguments, bits, outcome):
    (result,) = ask("cast " + arguments)["results"]
    assert (result["bits"], result["outcome"]) == (bits, outcome)


def test_a_reading_that_rounds_is_reported():
    command = "cast 0.5 0.1 1e-400 --from float16 --to float32"
    readings = [result["from"]["outcome"] for result in ask(command)["results"]]
    assert readings == ["exact", "rounded", "flushed"]
    result = run(command)
    assert [line.split()[:2] for line in result.stdout.splitlines()] == [
        ["input", "read-as"],
        ["0.5", "0.5"],
        ["0.1", "0.0999755859375"],
        ["1e-400", "0"],
    ]
    assert result.returncode == 0 and result.stderr.count("warning") == 2


@pytest.mark.parametrize("operands", ["", "-"])
def test_values_come_from_standard_input(operands):
    text = "\ufeff# weights\r\n1 2\t-3\r\n\r\n300\r\n"
    result = run(f"cast {operands} --to int8 --json", input=text)
    values = [item["value"] for item in json.loads(result.stdout)["results"]]
    assert values == ["1", "2", "-3", None]
    assert result.returncode == 1 and "<stdin>:4: 300 is outside" in result.stderr
    assert_error(run(f"cast {operands} --to int8", input="1\n1,5\n"), "<stdin>:2:", "1,5")


def test_a_refused_reading_advises_no_rule():
    """--overflow governs the cast alone."""
    assert "saturate" not in run("cast 300 --from int8 --to float32").stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("-1 --to float8_e8m0fnu --overflow saturate", "no negative values"),
        ("nan --to int8 --overflow saturate", "no NaN"),
        ("300 --from int8 --to float32", "outside the range of int8"),
        ("1 --from complex64 --to float32", "complex types cast only to each other"),
        ("1 --to onnx:STRING", "cannot be cast"),
    ],
)
def test_refusals(arguments, cause):
    result = run("cast " + arguments)
    assert result.returncode == 1 and cause in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("1", "needs --to"),
        ("1 1,5 --to float16", '"1,5" is not a real number'),
        ("'\x1b[2J' --to float16", "\\x1b[2J"),
        ("0x100 --bits --from int8 --to int16", "at most 8 bits"),
        ("-1 --bits --to int16", "not a bit pattern of float64"),
        ("0x1 --bits --to complex64", "REAL,IMAGINARY"),
        ("1 --to float16 --round even", "nearest-even, nearest-away, toward-zero, up or down"),
        ("1 --to float16 --overflow wrap", "error, saturate or nonfinite"),
        ("1 --to float4_e2m1fn --like paddle", "or cast like onnx or ml_dtypes"),
        ("1 --to float16 --like tourch", "torch"),
    ],
)
def test_bad_usage(arguments, cause):
    assert_error(run("cast " + arguments), cause)
