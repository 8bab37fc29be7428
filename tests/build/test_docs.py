"""The examples in the manual run as shown, and its generated parts are current."""

import os
import re
import shlex
import shutil
import subprocess

import pytest
from harness import BUILD, ENVIRONMENT, PROGRAM, SOURCE, run

PAGES = [
    "README.md",
    "docs/verdicts.md",
    "docs/spellings.md",
    "docs/c-interface.md",
    "docs/encodings.md",
    "docs/graphs.md",
]
VERBS = re.findall(r"^  (\w+) ", run("--help").stdout.split("Verbs:")[1].split("\n\n")[0], re.M)
HAS_FILES = "convert" in VERBS


def blocks(language):
    for page in PAGES:
        for found in re.finditer(
            rf"^```{language}\n(.*?)^```", (SOURCE / page).read_text(), re.M | re.S
        ):
            yield pytest.param(found[1], id=f"{page}-{found[1].splitlines()[0][:50]}")


@pytest.mark.parametrize("block", blocks("console"))
def test_commands_print_what_is_shown(block, tmp_path):
    if not HAS_FILES and re.search(r"dtypemap (inspect|convert|diff)", block):
        pytest.skip("built with --disable-files")
    (tmp_path / "examples").symlink_to(SOURCE / "examples")
    environment = {**ENVIRONMENT, "PATH": f"{PROGRAM.parent}:{os.environ['PATH']}"}
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
        # scripts/run only adds installing and building, which scripts/test shares.
        result = subprocess.run(
            ["bash", "-c", command.replace("scripts/run", "dtypemap")],
            cwd=tmp_path,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        assert result.stdout == shown, command


@pytest.mark.parametrize("block", blocks("c"))
def test_c_prints_what_its_comment_says(block, tmp_path):
    (tmp_path / "example.c").write_text(
        f"#include <dtypemap/dtypemap.h>\n#include <stdio.h>\nint main(void) {{\n{block}}}\n"
    )
    compiler = shlex.split(
        " ".join(
            os.environ.get(name, default)
            for name, default in [("CC", "cc"), ("CFLAGS", ""), ("LDFLAGS", "")]
        )
    )
    flags = ["-Wall", "-Wextra", "-Werror", f"-I{SOURCE}/include", f"-L{BUILD}/.libs"]
    subprocess.run([*compiler, *flags, "example.c", "-ldtypemap"], cwd=tmp_path, check=True)
    printed = subprocess.check_output(["./a.out"], cwd=tmp_path, env=ENVIRONMENT, text=True)
    assert printed == re.search(r"/\* Prints: (.*) \*/", block)[1] + "\n"


@pytest.mark.parametrize("verb", ["show", "map", "relabel", "list"])
def test_help_examples_succeed(verb):
    examples = re.findall(r"^  dtypemap (.*)", run(verb, "--help").stdout, re.M)
    assert examples and [example for example in examples if run(example).returncode] == []


@pytest.mark.parametrize(
    ("script", "page"), [("write-man", "cli/dtypemap.1"), ("write-matrix", "docs/support.md")]
)
def test_generated_pages_are_current(script, page):
    if script == "write-man" and not HAS_FILES:
        pytest.skip("built with --disable-files")
    written = subprocess.check_output(
        [SOURCE / "scripts" / script, PROGRAM], env=ENVIRONMENT, text=True
    )
    assert written == (SOURCE / page).read_text(), "run make docs"


@pytest.mark.skipif(not shutil.which("groff"), reason="groff is not installed")
def test_the_man_page_formats_without_warnings():
    result = subprocess.run(
        ["groff", "-man", "-ww", "-z", SOURCE / "cli/dtypemap.1"], capture_output=True, check=True
    )
    assert result.stderr == b""


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    if not anchor or not target.exists():
        return target.exists()
    headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
    return anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]


def test_links_between_pages_lead_somewhere():
    pages = [SOURCE / "README.md", *(SOURCE / "docs").glob("*.md")]
    links = [
        (page, link)
        for page in pages
        for link in re.findall(r"\]\((?!https?:)([^)]+)", page.read_text())
    ]
    assert links and [link for page, link in links if not leads_somewhere(page, link)] == []
