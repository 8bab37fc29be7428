"""What a person at the terminal, or a script around the program, relies on."""

import os
import pty
import re
import subprocess

import pytest
from harness import ENVIRONMENT, PROGRAM, ask, assert_error, run

BAD_USAGE = {
    "frobnicate": "unknown verb",
    "show": "usage: dtypemap show ID",
    "show ''": '"" is not the name of a type',
    "show onnx:": 'no identifier ""',
    "show f16": "is ambiguous",
    "show flaot32": "did you mean float32?",
    "show onxx:FLOAT": "did you mean onnx?",
    "show safetensors:BF61": "did you mean BF16?",
    "show safetensors:zzz": "dtypemap list safetensors",
    "show zzz:F32": "dtypemap list shows the systems",
    "show safetensors:F8_E4M3FN": "did you mean F8_E4M3",
    "show onnx:float32": "it spells that type FLOAT",
    "show onnx@ir8:17": "onnx has it since ir9",
    "show numpy:float_": "numpy has it before 2.0",
    "show onnx:99999999999999999999999": "no identifier",
    "show dlpack:17,8,1": "a width that the code has",
    "show onnx@19:1": "did you mean onnx@opset19?",
    "show onnx@latest:1": "is not a version of onnx",
    "show float32 float64": 'unexpected "float64"',
    "show float32 --frob": 'unknown option "--frob"',
    "show float32 --platform arm": "is not a platform",
    "map float32": "needs --to",
    "map float32 --to": "a value must follow",
    "map float32 --to onnx --to torch": "--to is given twice",
    "map float32 --to onnx --allow everything": "takes repack, storage and widen",
    "map float32 --to onnx --among ''": "no identifier",
    "map float32 --to onnx --shape 2,-1": "is not a valid shape",
    "map float32 --to onnx --shape 99999999999999999999": "too large",
    "map float32 --to onnx --shape " + ",".join("1" * 65): "at most 64 dimensions",
    "map float32 --to onnx --spelling typestr": "it has name, code, type-string",
    "map uint8 --to onnx --holds int4": "add /packed",
    "map uint8 --to onnx --holds ''": "needs a tag",
    "list --to onnx": "needs a system to start from",
    "list onnx --table missing.tsv": "missing.tsv: No such file",
}


@pytest.mark.parametrize("command", BAD_USAGE)
def test_bad_usage_is_one_line_that_helps(command):
    assert_error(run(command), BAD_USAGE[command])


@pytest.mark.parametrize("text", ["\x1b[2J\n", "x" * 100_000, "\udcff\u202e"], ids=range(3))
def test_hostile_text_stays_one_short_line(text):
    for words in (
        [text, "x"],
        ["show", text],
        ["show", f"onnx:{text}"],
        ["list", f"onnx@{text}"],
        ["list", "--table", text],
        ["map", "uint8", "--to", "onnx", "--holds", text],
        ["map", "uint8", "--to", "onnx", "--shape", text],
        ["map", "uint8", "--to", "onnx", "--allow", text],
    ):
        result = run(*words)
        assert_error(result)
        assert len(result.stderr) < 1100 and result.stderr[:-1].isprintable()


def test_results_that_cannot_be_written_are_an_error():
    def show(**options):
        return run("show float32", capture_output=False, stderr=subprocess.PIPE, **options)

    assert_error(show(preexec_fn=lambda: os.close(1)), "standard output is closed")
    with open("/dev/full", "w") as full:
        assert_error(show(stdout=full), "No space left")
    reading_end, writing_end = os.pipe()
    os.close(reading_end)
    assert_error(show(stdout=writing_end), "Broken pipe")
    os.close(writing_end)


def on_a_terminal(**environment):
    controller, terminal = pty.openpty()
    environment = {**ENVIRONMENT, "TERM": "xterm", "NO_COLOR": "", **environment}
    subprocess.run(
        [PROGRAM, "map", "bool", "--to", "onnx"], stdout=terminal, env=environment, check=True
    )
    return os.read(controller, 4096)


def test_colour_is_only_for_a_terminal_that_wants_it():
    assert b"\x1b[32mexact" in on_a_terminal()
    assert b"\x1b" not in on_a_terminal(NO_COLOR="1")
    assert "\x1b" not in run("show bfloat16").stdout


def test_quiet_prints_the_identifier_only_when_allowed():
    assert run("map safetensors:BF16 --to onnx -q").stdout == "BFLOAT16\n"
    assert run("map -q --spelling code --to dlpack safetensors:BF16").stdout == "4,16,1\n"
    result = run("map safetensors:BF16 --to numpy -q")
    assert (result.returncode, result.stdout) == (3, "")
    assert "allow storage" in result.stderr


def test_json_has_the_documented_fields():
    plan = ask("map safetensors:BF16 --to numpy --shape 2,8", exits=[3])
    assert plan.pop("reason").startswith("numpy has no bfloat16")
    assert plan.pop("instead")["to"]["name"] == "float32"
    assert plan == {
        "verdict": "storage",
        "allowed": False,
        "type": "bfloat16",
        "tag": "bfloat16",
        "from": {"system": "safetensors", "name": "BF16", "code": None, "type": "bfloat16"},
        "to": {"system": "numpy", "name": "uint16", "code": None, "type": "uint16"},
        "steps": [],
        "assumed": False,
        "shape": [2, 8],
        "bytes": 32,
    }
    assert ask("map onnx:STRING --to numpy", exits=[1])["to"] is None
    route = ask("map safetensors:F8_E5M2 --via numpy --to paddle --allow storage")
    assert [(hop["verdict"], hop["to"]["name"]) for hop in route["hops"]] == [
        ("storage", "uint8"),
        ("exact", "float8_e5m2"),
    ]


def test_a_plan_shows_the_notes_on_its_ends():
    assert "means bfloat16" in ask("map paddle:uint16 --to onnx")["from_note"]
    assert "(this is the fn type" in run("map onnx:17 --to safetensors").stdout


def test_a_version_before_a_table_begins_is_an_error(tmp_path):
    table = tmp_path / "acme.tsv"
    table.write_text("# dtypemap-table 1\n#: newest 3.1\n#: oldest 2.5\nname\ttype\nF\tfloat32\n")
    assert run("show", "acme@2.5:F", "--table", table).returncode == 0
    assert_error(run("show", "acme@2.4:F", "--table", table), "older than the oldest known, 2.5")


def test_each_dlpack_triple_takes_its_own_among():
    assert (
        ask("map float16 --to dlpack --among 2,64 --among 2,32 --allow widen")["to"]["bits"] == 32
    )


def test_a_refusal_says_what_is_wrong_what_would_happen_and_what_to_use():
    text = run("relabel torch:float8_e4m3fn onnx:18").stdout
    assert "onnx:FLOAT8E4M3FNUZ is float8_e4m3fnuz, not float8_e4m3fn" in text
    assert "0x38 is 1.0 as float8_e4m3fn and 0.5 as float8_e4m3fnuz" in text
    assert "use onnx:FLOAT8E4M3FN\n" in text


def test_show_draws_the_fields_and_gives_limits_and_plans():
    text = run("show onnx:17").stdout
    assert "S EEEE MMM" in text and re.search(r"max +0x7e +448\n", text)
    assert re.search(r"\nnumpy +storage +uint8 ", text)
    answer = ask("show int64")
    assert answer["card"]["limits"]["max"]["value"] == str(2**63 - 1)
    assert {plan["system"]: plan["to"]["name"] for plan in answer["plans"]}["safetensors"] == "I64"
    assert len(ask("show int64 --all")["plans"]) == len(ask("list")["systems"])
    refused = run("show torch:qint8")
    assert refused.returncode == 0 and "quantised" in refused.stdout


def test_list_follows_the_version():
    codes = [row["code"] for row in ask("list onnx@ir10")["rows"]]
    assert codes == list(range(23))
    plans = ask("list safetensors@0.4 --to numpy")["plans"]
    assert [plan["from"]["name"] for plan in plans if not plan["allowed"]] == ["BF16"]
    assert "F32\t1\n" in run("list safetensors --to onnx -q --spelling code").stdout


def test_version():
    assert re.fullmatch(
        r"dtypemap \d+\.\d+\.\d+ \(tables [0-9a-f]{16}\)\n", run("--version").stdout
    )
