"""The audit in CI: folders, exclusions, baselines and formats."""

import json
import os
import pty
import re
import subprocess

import pytest
from harness import NEEDS_AUDIT, SOURCE, ask, assert_error, run

pytestmark = [NEEDS_AUDIT, pytest.mark.usefixtures("here")]

RIGHT = 'T = {\n"F32": torch.float32, "I8": torch.int8, "U8": torch.uint8, "I64": torch.int64,\n}\n'
WRONG = RIGHT.replace("}", '"BF16": torch.float16}')


def write(**files):
    """Two underscores in a name are a slash."""
    for name, text in files.items():
        path = name.replace("__", "/").replace("_", ".")
        os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
        with open(path, "w") as file:
            file.write(text)


def files_with_errors(*arguments):
    return [finding["file"] for finding in ask("audit", *arguments)["findings"]]


def test_a_tree_without_tables_passes():
    write(a_py="print(1)\n")
    result = run("audit .")
    assert (result.returncode, result.stdout) == (
        0,
        "1 file, 0 tables, 0 rows, 0 errors, 0 warnings\n",
    )
    assert run("audit . --from torch --to onnx").returncode == 0


def test_folders_are_read_in_order_without_what_is_hidden_or_binary():
    write(b_py=WRONG, a__z_py=WRONG, a__ok_py=RIGHT, _git__x_py=WRONG, c_bin="\0" + WRONG)
    os.symlink(".", "loop")
    os.mkfifo("pipe")
    result = run("audit . --json")
    answer = json.loads(result.stdout)
    assert (result.returncode, result.stderr, answer["files"]) == (1, "", 3)
    assert [finding["file"] for finding in answer["findings"]] == ["a/z.py", "b.py"]
    assert answer["tables"][0] == {
        "file": "a/ok.py", "line": 2, "name": "T", "from": None, "to": "torch",
        "rows": 4, "skipped": 0,
    }  # fmt: skip
    assert files_with_errors("b.py", "./a/", ".git") == ["b.py", "a/z.py", ".git/x.py"]


def test_given_systems_pick_their_tables_out_of_a_tree():
    write(a_py=WRONG, b_py="T = {F32: 4, I8: 1, U8: 1, I64: 8}\nx = {'F32': 1}")
    answer = ask("audit . --from safetensors --to torch")
    assert ([table["file"] for table in answer["tables"]], answer["errors"]) == (["a.py"], 1)


@pytest.mark.parametrize(
    ("pattern", "left"),
    [
        ("vendor", ["a.py", "src/vendored.py"]),
        ("./src/vendor/", ["a.py", "src/vendored.py"]),
        ("*.py", []),
        ("src/*", ["a.py"]),
        ("a.py", ["src/vendored.py"]),
    ],
)
def test_exclude(pattern, left):
    write(a_py=WRONG, src__vendor__a_py=WRONG, src__vendored_py=WRONG)
    assert files_with_errors(".", "--exclude", pattern) == left
    assert (
        files_with_errors("a.py", "src/vendor/a.py", "src/vendored.py", "--exclude", pattern)
        == left
    )


def test_a_file_that_cannot_be_read_is_a_warning():
    write(big_py=" " * (16 << 20) + WRONG, ok_py=RIGHT)
    os.symlink("nowhere", "broken.py")
    result = run("audit . --json")
    answer = json.loads(result.stdout)
    assert (result.returncode, answer["rows"]) == (0, 4)
    assert [entry["file"] for entry in answer["unread"]] == ["big.py", "broken.py"]
    assert "warning: big.py: " in result.stderr and "16 MiB" in result.stderr
    assert run("audit .").stdout.endswith("; 2 files not read\n")
    assert run("audit . --strict").returncode == 1
    assert_error(run("audit big.py"), "16 MiB")


def test_a_baseline_passes_known_findings_wherever_they_move():
    write(a_py=WRONG)
    write(known_json=run("audit . --json").stdout)
    write(a_py="\n\n# moved\n" + WRONG)
    for path in (".", "./a.py"):
        result = run("audit", path, "--baseline", "known.json")
        assert (
            result.returncode == 0
            and "0 errors, 0 warnings; 1 more in the baseline" in result.stdout
        )
    for text in (
        WRONG.replace("}", ', "BF16": torch.float16}'),
        WRONG.replace("}", ', "F64": torch.double, "U16": torch.int16}'),
    ):
        write(a_py=text)
        answer = ask("audit . --baseline known.json")
        assert (answer["errors"], answer["baselined"], answer["passed"]) == (1, 1, False)
    write(a_py=RIGHT, b_py=WRONG)
    assert files_with_errors(".", "--baseline", "known.json") == ["b.py"]


@pytest.mark.parametrize("text", ["", "{}", '{"findings": [1]}'])
def test_a_baseline_is_a_report(text):
    write(known_json=text)
    assert_error(run("audit . --baseline known.json"), "known.json", "--json")


def test_github_annotations_keep_a_path_as_text():
    write(**{"::a,b%\n_py": WRONG})
    commands = [
        line for line in run("audit . --format github").stdout.splitlines() if line[:2] == "::"
    ]
    assert len(commands) == 1
    assert commands[0].startswith(
        "::error file=%3A%3Aa%2Cb%25%0A.py,line=3,title=dtypemap (wrong)::BF16 -> "
    )


def test_sarif():
    write(**{"a b_py": WRONG, "ok_py": RIGHT})
    result = run("audit . --format sarif")
    (only,) = json.loads(result.stdout)["runs"]
    (finding,) = only["results"]
    assert (result.returncode, finding["ruleId"], finding["level"]) == (1, "wrong", "error")
    assert {"id": "wrong"} in only["tool"]["driver"]["rules"]
    place = {"artifactLocation": {"uri": "a%20b.py"}, "region": {"startLine": 3}}
    assert finding["locations"] == [{"physicalLocation": place}]
    assert json.loads(run("audit ok.py --format sarif").stdout)["runs"][0]["results"] == []


def test_a_terminal_gets_a_bar_that_is_erased():
    write(a_py=RIGHT, b_py=RIGHT)
    reader, terminal = pty.openpty()
    run("audit .", capture_output=False, stdout=subprocess.DEVNULL, stderr=terminal)
    os.close(terminal)
    shown = os.read(reader, 1000).decode()
    os.close(reader)
    assert "50% of 2 files" in shown and shown.endswith(" \r")


def test_the_hook_runs_this_verb():
    write(a_py=WRONG)
    (entry,) = re.findall("entry: dtypemap (.*)", (SOURCE / ".pre-commit-hooks.yaml").read_text())
    assert run(f"{entry} a.py").returncode == 1
