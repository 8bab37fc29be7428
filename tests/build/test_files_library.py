"""libdtypemap-files as a C programmer links it."""

import os
import re
import shlex
import subprocess

from harness import BUILD, SOURCE

from cli import model_files as m

pytestmark = m.NEEDS_FILES

LIBRARIES = BUILD / ".libs"
HEADERS = ["diff", "files", "graphs", "statistics", "weights"]


def output_of(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, check=True, **options).stdout


def defined_symbols(library, *options):
    lines = output_of("nm", "--defined-only", "--extern-only", *options, LIBRARIES / library)
    return set(re.findall(r"^\w+ [A-Z] ([a-z]\w+)$", lines, re.MULTILINE))


def test_it_exports_its_header_and_nothing_else():
    header = "".join((SOURCE / f"include/dtypemap/{name}.h").read_text() for name in HEADERS)
    declared = set(re.findall(r"^DTM_(?:API|CHECKED) [^(]*?(\w+)\(", header, re.MULTILINE))
    assert defined_symbols("libdtypemap-files.so", "--dynamic") == declared


def test_the_archives_share_only_whole_objects():
    """Those are linked once, whichever archive comes first. Another shared name would clash."""
    shared = defined_symbols("libdtypemap-files.a") & defined_symbols("libdtypemap.a")
    assert shared == defined_symbols("../lib/files/.libs/libtext.a")


def test_the_manuals_program_links_statically(tmp_path):
    (code,) = re.findall(r"```c\n(.*?)```", (SOURCE / "docs/files.md").read_text(), re.DOTALL)
    (tmp_path / "first.c").write_text(code)
    folders = f"{BUILD}/lib:{BUILD}/lib/files"
    flags = output_of(
        *["pkg-config", "--static", "--libs-only-l", "dtypemap-files"],
        env={**os.environ, "PKG_CONFIG_PATH": folders},
    ).split()
    ours = [LIBRARIES / f"lib{flag[2:]}.a" for flag in flags if "dtypemap" in flag]
    # What libzip needs in turn is its own package's business.
    others = [flag for flag in flags if re.search("jansson|yajl|zip|nanopb", flag)]
    compiler = shlex.split(f"{os.environ.get('CC', 'cc')} {os.environ.get('CFLAGS', '')}")
    output_of(
        *compiler, f"-I{SOURCE}/include", "first.c", *ours, *others, "-o", "first", cwd=tmp_path
    )
    m.saved(tmp_path / "m.onnx", m.onnx(m.tensor("w", m.FLOAT, [1], m.raw(m.floats(1)))))
    output_of("./first", "m.onnx", "m.npz", cwd=tmp_path)
    assert m.load_npz(tmp_path / "m.npz") == (
        {"w": ("<u2", [1], b"\x80\x3f")},
        {"w": "dtypemap 1 bfloat16"},
    )
