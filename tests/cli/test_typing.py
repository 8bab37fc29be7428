"""Spellings as people type them, many items at once, and output for a terminal."""

import contextlib
import fcntl
import json
import os
import pty
import struct
import subprocess
import termios

import pytest
from harness import ENVIRONMENT, PROGRAM, ask, assert_error, run

NICKNAMES = {
    **{"pytorch": "torch", "np": "numpy", "tf": "tensorflow", "ort": "onnxruntime"},
    **{"trt": "tensorrt", "gguf": "ggml", "kserve": "triton", "hlo": "xla", "jax": "ml_dtypes"},
}


@pytest.mark.parametrize("nickname", NICKNAMES)
def test_a_nickname_names_its_system_and_needs_no_to(nickname):
    assert ask(f"map fp32 {nickname}") == ask(f"map float32 --to {NICKNAMES[nickname]}")


def test_a_type_can_be_typed_freely_wherever_one_is_wanted():
    assert ask("map uint16 onnx --holds BF16")["to"]["code"] == 16
    assert ask("map uint8 onnx --holds F4 --shape 2")["shape"] == [4]
    assert ask("map bf16 onnx --among fp16,F32 --allow widen")["to"]["name"] == "FLOAT"
    assert ask("cast 1 --from F32 --to torch.half")["results"][0]["bits"] == "0x3c00"
    assert ask("relabel BF16 torch.half")["verdict"] == "refused"
    assert_error(run("map uint8 onnx --holds fp8"), "ambiguous", "float8_e4m3fnuz")


MISTYPED = {
    "mpa": "did you mean map?",
    "--verison": "did you mean --version?",
    "map bool onnx --alow widen": "did you mean --allow?",
    "map bool onnx --colour": "did you mean --color?",
    "map bool onnx --a widen": "did you mean --allow or --among?",
    "map bool onnx --json=yes": "--json takes no value",
    "map bool onnx --color=red": "auto, always or never",
    "list onnx --label-only": "need --to",
}


@pytest.mark.parametrize("command", MISTYPED)
def test_a_mistyped_verb_or_option_gets_advice(command):
    assert_error(run(command), MISTYPED[command])


def test_many_items_give_the_plans_that_each_gives_alone():
    items = ["bf16", "onnx:STRING", "torch.int64"]
    plans = ask("map", *items, "--via", "dlpack", "numpy", exits=[1])["plans"]
    assert [plan.pop("input") for plan in plans] == items
    assert plans == [ask("map", item, "--via", "dlpack", "numpy") for item in items]


@pytest.mark.parametrize(
    ("items", "status"),
    [("F32 F16", 0), ("F32 BF16", 3), ("BF16 onnx:8 BF16", 1), ("onnx:8 nonsense F32", 2)],
)
def test_many_items_exit_with_the_worst_status(items, status):
    assert run(f"map {items} --to numpy").returncode == status


@pytest.mark.parametrize("command", ["map - onnx", "map --to onnx"])
def test_items_come_from_standard_input_and_one_failure_hides_no_other(command):
    text = "\ufeff# types\r\n bf16 \r\n\r\nflaot32\r\nc:unsigned char"
    result = run(f"{command} -q --spelling code", input=text)
    assert (result.returncode, result.stdout) == (2, "16\n\n2\n")
    assert result.stderr.startswith("dtypemap: <stdin>:4: ") and "float32?" in result.stderr
    plans = json.loads(run(f"{command} --json", input=text).stdout)["plans"]
    assert ["error" in plan for plan in plans] == [False, True, False]
    assert len(json.loads(run(f"{command} --json", input="bf16").stdout)["plans"]) == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [("\n", "has no items"), ("a\0b", "binary"), ("x\n" * (2**20 + 1), "more than 1048576 items")],
    ids=range(3),
)
def test_bad_standard_input_is_named(text, cause):
    assert_error(run("map - onnx", input=text), cause)


def test_labels_without_data():
    plan = ask("map np.object_ onnx --label-only")
    assert (plan["to"]["code"], plan["to"]["family"], plan["label_only"]) == (8, "text", True)
    assert "without --label-only" in run("map numpy:object onnx").stdout
    assert ask("map onnx:FLOAT4E2M1 safetensors --label-only --shape 3")["verdict"] == "exact"
    assert ask("map numpy:str onnx --label-only --among FLOAT", exits=[1])["to"] is None
    pairs = run("list ml_dtypes --to onnx --label-only -q").stdout
    assert "\nint4\tINT4\n" in pairs and "\nobject\tSTRING\n" in pairs


def on_a_terminal(width, command, **environment):
    controller, terminal = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, width, 0, 0))
    environment = {**ENVIRONMENT, "TERM": "xterm", "NO_COLOR": "", "COLUMNS": "", **environment}
    subprocess.run([PROGRAM, *command.split()], stdout=terminal, env=environment, check=False)
    os.close(terminal)
    text = b""
    # On Linux, reading past the end of a terminal is an error.
    with open(controller, "rb", buffering=0) as screen, contextlib.suppress(OSError):
        while chunk := screen.read(4096):
            text += chunk
    return text.decode()


@pytest.mark.parametrize(("width", "columns"), [(56, ""), (200, "56")])
def test_explanations_wrap_on_a_terminal_and_lose_no_word(width, columns):
    command = "map safetensors:F6_E2M3 --via onnx numpy --allow storage --color never"
    wrapped, piped = on_a_terminal(width, command, COLUMNS=columns), run(command).stdout
    assert max(map(len, wrapped.splitlines())) <= 56 < max(map(len, piped.splitlines()))
    assert wrapped.split() == piped.split()


def test_color_overrides_the_terminal():
    for option in ("--color", "--color=always", "--color always"):
        assert "\x1b[32mexact" in run(f"map {option} bool onnx").stdout
    assert "\x1b" not in on_a_terminal(80, "map bool onnx --color never")
    assert "\x1b" in on_a_terminal(80, "map bool onnx --color always", NO_COLOR="1")
    assert "\x1b" not in run("map bool onnx --color --json").stdout


def own_table(folder, name, text="name\ttype\nMINE\tfloat32\n"):
    (folder / f"{name}.tsv").write_text(f"# dtypemap-table 1\n{text}")
    return f"--table '{folder / name}.tsv'"


@pytest.mark.parametrize("name", ["hip", "go", "js", "jax", "tf"])
def test_a_users_table_wins_over_a_later_system_or_nickname(name, tmp_path):
    table = own_table(tmp_path, name)
    assert ask(f"map float32 {name} {table}")["to"]["name"] == "MINE"
    assert run(f"list -q {table}").stdout.split().count(name) == 1
    assert [plan["system"] for plan in ask(f"show MINE {table}")["plans"]].count(name) == 1


def test_a_users_table_cannot_take_a_name_of_the_first_release(tmp_path):
    assert_error(run(f"list {own_table(tmp_path, 'torch')}"), "is a built-in system")


def test_a_users_table_has_nicknames_families_and_a_say_in_what_is_ambiguous(tmp_path):
    text = "#: nicknames ac\nname\ttype\tfamily\nSTR\t-\ttext\nbf16\tuint16\n"
    table = own_table(tmp_path, "acme", text)
    assert ask(f"map onnx:8 ac --label-only {table}")["to"]["name"] == "STR"
    assert_error(run(f"show bf16 {table}"), "uint16 (acme:bf16)")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("A\t-\tprose", 'acme.tsv:3: unknown family "prose"; use one of: text bytes'),
        ("A\tint8\tqint8", "only a row whose type is -"),
        ("A\t-\ttext\nB\t-\ttext", "acme.tsv:4: text has two rows to emit"),
    ],
)
def test_a_faulty_family_is_rejected(rows, cause, tmp_path):
    table = own_table(tmp_path, "acme", f"name\ttype\tfamily\n{rows}\n")
    assert_error(run(f"list {table}"), cause)
