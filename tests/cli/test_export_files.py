"""`dtypemap export -o` and `--check`, and the command that every export records."""

import json
import os
import re
import resource
import shutil
import signal
import subprocess

import pytest
from exports import export
from harness import SOURCE, assert_error, run

FORMATS = ["json", "tsv", "xmacro", "python", "rust", "vectors"]
PAIR = "--from torch --to onnx@opset21"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "types.h"


def write(path, options):
    result = run(f"export {options} -o {path}")
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


def check(path, **options):
    """Runs --check, which must leave the folder as it was."""

    def state():
        return {p: (p.stat().st_mtime_ns, p.stat().st_size) for p in path.parent.iterdir()}

    before = state()
    result = run("export", "--check", path, **options)
    assert state() == before
    return result


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize("format", FORMATS)
def test_check_passes_a_fresh_file_and_shows_a_changed_row(format, path):
    write(path, f"--format {format} {PAIR}")
    assert path.read_text() == export(format, PAIR)
    assert check(path).returncode == 0
    edit(path, "FLOAT8E5M2FNUZ", "FLOAT8E5M2")
    result = check(path)
    rows = [line for line in result.stdout.splitlines() if line.startswith(("- ", "+ "))]
    assert result.returncode == 1 and {row[0] for row in rows} == {"-", "+"}
    assert all(("FLOAT8E5M2FNUZ" in row) == (row[0] == "+") for row in rows)
    assert f"dtypemap export --format {format} {PAIR}\n" in result.stdout


@pytest.mark.parametrize("format", FORMATS)
def test_check_ignores_line_endings_and_the_release_but_no_other_constant(format, path):
    write(path, f"--format {format} {PAIR}")
    release, tables = re.match(r"\w+ (\S+) \(tables (\w+)", run("--version").stdout).groups()
    edit(path, tables, "0123456789abcdef")
    edit(path, release, "0.10.12")
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert check(path).returncode == 0
    edit(path, "lp64-le", "lp64-be")
    assert check(path).returncode == 1


@pytest.mark.parametrize(
    "change",
    [
        lambda lines: lines[:-1],
        lambda lines: [*lines, "#define MORE"],
        lambda lines: [*lines[:12], lines[13], lines[12], *lines[14:]],
        lambda lines: [*lines[:13], *lines[12:]],
        lambda lines: [*lines[:12], lines[12].rstrip("\\"), *lines[13:]],
    ],
    ids=["cut", "extended", "reordered", "repeated", "continuation_lost"],
)
def test_check_notices_any_other_edit(change, path):
    write(path, f"--format xmacro {PAIR} --symbols --lean")
    path.write_text("\n".join(change(path.read_text().splitlines())) + "\n")
    assert check(path).returncode == 1


def test_check_shows_only_the_row_that_a_table_gained(path):
    table = shutil.copy(SOURCE / "examples/acme.tsv", path.parent)
    write(path, f"--format xmacro --table {table} --from acme --to onnx --lean")
    with open(table, "a") as file:
        file.write("ACME_U64\t77\tuint64\n")
    result = check(path)
    assert result.returncode == 1
    assert result.stdout.splitlines()[:-2] == ['+ X("ACME_U64", "UINT64") /* dtypemap: exact */']
    os.unlink(table)
    assert_error(check(path), "acme.tsv, which is not a file here")


def test_check_takes_many_files(tmp_path):
    paths = [tmp_path / format for format in FORMATS]
    for path in paths:
        write(path, f"--format {path.name} {PAIR} --among FLOAT")
    assert run("export", "--check", *paths).stdout.count("is up to date") == len(paths)
    edit(paths[2], '"FLOAT"', '"DOUBLE"')
    result = run("export", "--check", *paths)
    assert result.returncode == 1 and result.stdout.count("is up to date") == len(paths) - 1


def test_the_same_request_records_the_same_command():
    typed = export("xmacro", "--lean --to=onnx --platform lp64 --prefix A --from torch -o -")
    assert typed == export("xmacro", "--from torch --to onnx --prefix A --lean")


@pytest.mark.parametrize("format", FORMATS)
def test_a_recorded_path_is_inert_and_reads_back(format, path):
    table = path.parent / "a b*/\n\t'\"$(x)`y`??/é=\\/acme.tsv"
    table.parent.mkdir(parents=True)
    shutil.copy(SOURCE / "examples/acme.tsv", table)
    words = ["--format", format, "--from", "acme", "--to", "onnx", "--among", "tensor(float)"]
    words += ["--table", str(table)]
    assert run("export", *words, "-o", path).returncode == 0
    assert check(path).returncode == 0
    text = path.read_text()
    if format == "json":
        command = json.loads(text)["command"]
    else:
        command = re.search(r"Command: (.*?)( \*/)?$", text, re.M)[1]
    assert re.fullmatch(r"[\w @.,:/()$'\\-]+", command, re.ASCII) and command[-1] == "'"
    pasted = subprocess.check_output(["bash", "-c", f"printf '%s\\0' {command}"], text=True)
    assert pasted.split("\0") == ["dtypemap", "export", *words, ""]


@pytest.mark.parametrize(
    "more",
    [
        "-o made",
        "--output made",
        "--out made",
        "--output=made",
        "--check types.h",
        "--help",
        "; touch made",
        "> made",
        "--prefix $(touch made)",
        "--prefix 'unclosed",
        "--prefix $'\\x00'",
        "--prefix",
        "operand",
    ],
)
def test_a_recorded_command_is_only_ever_export_options(more, path):
    write(path, f"--format python {PAIR}")
    edit(path, PAIR, f"{PAIR} {more}")
    assert_error(check(path, cwd=path.parent), "types.h: the recorded command has")


def test_check_names_what_is_wrong_with_a_file(path):
    assert_error(check(path), "cannot read", "No such file")
    assert_error(run(f"export --check {path.parent}"), "directory")
    for text, phrase in (
        ("", "records no command"),
        ('{"plans": []}', "records no command"),
        ('{"command": "dtypemap', "cannot read the recorded command"),
        ("# Command: dtypemap convert a.npy b.npy", "the recorded command has"),
        ("# Command: dtypemap export", "the recorded command has"),
        ("#\0 \0C\0", "not UTF-8 text"),
    ):
        path.write_text(text)
        assert_error(check(path), phrase)


def test_a_failed_export_leaves_the_old_file_and_nothing_else(path):
    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    path.write_text("old")
    assert_error(run(f"export --format json --from onxx -o {path}"), "onxx")
    for options in ("--format json", f"--format python {PAIR} --lean"):  # in a write; in the flush
        assert_error(run(f"export {options} -o {path}", preexec_fn=limit_file_size), "too large")
    assert (os.listdir(path.parent), path.read_text()) == (["types.h"], "old")


def test_output_keeps_a_link_and_its_targets_mode(path):
    path.write_text("old")
    path.chmod(0o660)
    link = path.parent / "link.h"
    link.symlink_to(path.name)
    write(link, f"--format xmacro {PAIR}")
    assert link.is_symlink() and path.stat().st_mode & 0o777 == 0o660
    assert path.read_text() == export("xmacro", PAIR)


def test_output_refuses_what_it_must_not_replace(tmp_path):
    table = shutil.copy(SOURCE / "examples/acme.tsv", tmp_path)
    assert_error(run(f"export --format tsv --table {table} -o {table}"), "--table reads")
    assert_error(run(f"export --format tsv -o {tmp_path}"), "not a regular file")
    assert_error(run(f"export --format tsv -o {tmp_path}/no/a.tsv"), "folder does not exist")
    assert os.listdir(tmp_path) == ["acme.tsv"]
