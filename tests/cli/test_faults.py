"""Every allocation, write, rename and close fails in turn (tests/faults/inject.c).

Each run must end as the undisturbed one does, or with exit 2 and nothing half-written. To cover a
new option or format, add a line to COMMANDS, and its input to INPUTS.
"""

import json
import os
import platform
import shlex
import subprocess
import zipfile
from collections import namedtuple
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from cli.model_files import floats, npy, safetensors
from harness import BUILD, ENVIRONMENT, IS_SANITIZED

from cli import graph_files as g
from cli import model_files as m
from cli import scaled_files as s

pytestmark = [
    m.NEEDS_FILES,
    pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="faults are injected into glibc"),
]

SIX = floats(0, 0.02, 0.02, 0.02, 4, 5)
WEIGHTS = {
    "a name that is longer than a small buffer": ("F32", [2, 3], SIX),
    "é\n": ("BF16", [6000], bytes(12000)),
}
FP8 = s.block_fp8()


def index(weights, **metadata):
    return json.dumps({"metadata": metadata, "weight_map": weights}).encode()


def onnx_graph():
    """With a subgraph, a function, a custom operator, external data and two faults."""
    branch = g.subgraph(g.graph({}, [g.node("local.F", "w", "b")], {"b": m.INT8}))
    nodes = [g.node("If", "c", "y", then_branch=branch), g.node("com.example.Use", "w", "z")]
    weights = [m.tensor("w", m.INT8, [24], m.external("data")), g.weight("v", m.E4M3FN)]
    main = g.graph({"c": m.BOOL, "v": m.DOUBLE}, nodes, {"y": m.INT8, "z": 0}, *weights)
    return m.model(main, more=g.function("F", "a", [g.node("Identity", "a", "b")], "b"))


# A folder's name, and its files.
INPUTS = {
    "safetensors": {
        "m.safetensors": safetensors(WEIGHTS, {"format": "pt"}),
        "other.safetensors": safetensors(
            {"é\n": ("F16", [6000], b"\1" * 12000), "x": ("U8", [], b"x")}
        ),
        "old.npz": b"old",
        "empty.safetensors": safetensors({}),
    },
    "flawed": {
        # The metadata outgrows the first buffer of a memory stream.
        "m.safetensors": m.framed(
            {"__metadata__": {"n": [1, "x" * 9000]}, "w": m.entry("F32", [6], 0, 24)}, SIX + b"end"
        ),
    },
    "shards": {
        "m.index.json": index({"a": "1.safetensors", "b": "2.safetensors"}, notes={"k": [1, 0.5]}),
        "1.safetensors": safetensors({"a": ("F32", [6], SIX)}),
        "2.safetensors": safetensors({"b": ("F32", [6], SIX)}),
        "o.index.json": index({"a": "o-00001-of-00002.safetensors", "b": "stale.safetensors"}),
        "o-00001-of-00002.safetensors": b"old",
        "stale.safetensors": b"old",
    },
    "numpy": {
        "m.npz": m.zipped(
            [
                ("w.npy", npy("<u2", [2], b"abcd"), b"dtypemap 1 bfloat16"),
                ("f", npy(">f4", [2, 3], SIX, fortran=True)),
            ],
            zipfile.ZIP_DEFLATED,
            b'dtypemap 1 metadata {"format":"pt"}',
        ),
        "raw.npy": npy("|V2", [2], b"abcd"),
    },
    "onnx": {
        "m.onnx": m.onnx(
            m.tensor("typed", m.INT8, [2], m.packed(5, 1, 2)),
            m.tensor("outside", m.FLOAT, [6], m.external("data")),
        ),
        "data": SIX,
    },
    "graph": {"m.onnx": onnx_graph(), "data": SIX, "other/file": b""},
    "program": {"m.json": g.paddle_program()},
    "paddle": {
        "m.pdiparams": m.paddle_record(5, [6], SIX),
        "m.json": m.pir_program([("linear_0.weight", "0.t_f32", [6])]),
    },
    "folder": {
        "in/model.safetensors": safetensors(FP8.tensors, {"format": "pt"}),
        "in/config.json": s.config(FP8.quantization, dtype="float32"),
        "in/notes/a.txt": b"a",
        "old/model.safetensors": b"old",
    },
    "undeclared": {"m.safetensors": safetensors(s.gptq().tensors)},
    "gguf": s.splits([s.q4_0()[0]], [("p", s.F32, [6], SIX)])
    | {"big.gguf": s.gguf([s.q4_0(order=">")[0]], [("k", s.ARRAY, (s.STRING, ["a"]))], ">")},
    "table": {
        "table.py": b'TYPES = {"F32": torch.float32, "BF16": torch.float16, "I8": torch.int8}\n',
    },
}

COMMANDS = [
    ("safetensors", "inspect m.safetensors --to numpy --only *"),
    ("safetensors", "inspect m.safetensors --only a* --json"),
    ("safetensors", "diff m.safetensors other.safetensors"),
    ("safetensors", "diff m.safetensors other.safetensors --only x --json"),
    (
        "safetensors",
        "convert m.safetensors o.safetensors --cast float32=int8 --keep z --json",
    ),
    ("safetensors", "convert m.safetensors old.npz --allow storage --force"),
    ("safetensors", "convert m.safetensors o.npz"),
    ("safetensors", "convert empty.safetensors o.npz"),
    ("shards", "convert m.index.json o.index.json --force"),
    ("shards", "convert m.index.json new.index.json"),
    ("shards", "convert m.index.json o.index.json --force --to torch@2.0 --dry-run"),
    ("shards", "inspect m.index.json --values --to onnx --among FLOAT16"),
    ("shards", "diff m.index.json 1.safetensors --rtol 0.1 --summary"),
    ("flawed", "convert m.safetensors o.npz --salvage"),
    ("numpy", "convert m.npz o.safetensors"),
    ("numpy", "convert raw.npy o.npy --holds raw=bfloat16 --allow storage"),
    ("onnx", "convert m.onnx o.safetensors"),
    ("graph", "inspect m.onnx --to tensorrt"),
    ("graph", "inspect m.onnx --to onnx@1.12 --json"),
    ("graph", "convert m.onnx other/o.onnx --correct w=uint8"),
    ("graph", "convert m.onnx o.npz --correct w=uint8 --only w --json"),
    ("program", "inspect m.json --to tensorrt"),
    ("paddle", "inspect m.pdiparams"),
    ("folder", "convert in new --dequantize bfloat16 --only l.weight"),
    ("folder", "convert in old --force --cast float8_e4m3fn=float8_e4m3fnuz --rescale"),
    ("undeclared", "inspect m.safetensors --summary"),
    ("undeclared", "convert m.safetensors o.npz --dequantize float32 --encoding l*=gptq/v1@16"),
    ("gguf", "convert m-00001-of-00002.gguf o.safetensors --dequantize float16"),
    ("gguf", "convert big.gguf o.safetensors --dequantize float16"),
    ("table", "audit table.py --from safetensors --to torch"),
]

# Runs under a sanitizer are slow. ALLOCATION_STEP=1 fails every allocation there too.
ALLOCATION_STEP = int(os.environ.get("ALLOCATION_STEP", 5 if IS_SANITIZED else 1))

Run = namedtuple("Run", "status stdout stderr files")


class Program:
    """Runs one command again and again, each time on the same files."""

    def __init__(self, folder, files, command):
        self.folder, self.files = folder / "work", files
        self.folder.mkdir()
        self.restore({})
        # Looking for leaks takes most of a run's time. ASAN_OPTIONS=detect_leaks=1 brings it back.
        options = f"detect_leaks=0:{os.environ.get('ASAN_OPTIONS', '')}"
        self.server = subprocess.Popen(
            [BUILD / "tests/faults/dtypemap", *shlex.split(command)],
            cwd=self.folder,
            env={**ENVIRONMENT, "ASAN_OPTIONS": options},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )

    def restore(self, found):
        for name in found.keys() - self.files.keys():
            (self.folder / name).unlink()
        for parent, _, _ in os.walk(self.folder, topdown=False):
            if parent != str(self.folder) and not os.listdir(parent):
                os.rmdir(parent)
        for name, content in self.files.items():
            if found.get(name) != content:
                m.saved(self.folder / name, content)

    def run(self, order):
        """The outcome, and how many calls could have failed."""
        self.server.stdin.write(f"{order}\n".encode())
        status, calls = map(int, self.server.stdout.readline().split())
        files = {
            os.path.relpath(path, self.folder): Path(path).read_bytes()
            for parent, _, names in os.walk(self.folder)
            for path in (os.path.join(parent, name) for name in names)
        }
        self.restore(files)
        stdout, stderr = (self.folder.with_name(name).read_bytes() for name in ["stdout", "stderr"])
        return Run(status, stdout, stderr, files), calls

    def sweep(self, family, manner):
        """The undisturbed run, and then each call's number with the run in which it fails."""
        right, calls = self.run(f"{family} {manner} 0")
        assert right.status in (0, 1, 3) and calls, right
        numbers = range(1, calls + 1, ALLOCATION_STEP if family == "memory" else 1)
        return right, [(n, self.run(f"{family} {manner} {n}")[0]) for n in numbers]


@pytest.fixture
def start():
    """Starts a Program. Thousands of runs are far quicker on a disk that is in memory."""
    with ExitStack() as stack:
        in_memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
        folder = Path(stack.enter_context(TemporaryDirectory(dir=in_memory)))

        def start_program(inputs, command):
            program = Program(folder, INPUTS[inputs], command)
            stack.enter_context(program.server)
            return program

        yield start_program


@pytest.mark.parametrize(("family", "cause"), [("memory", b"memory"), ("disk", b"Input/output")])
@pytest.mark.parametrize(("inputs", "command"), COMMANDS, ids=[command for _, command in COMMANDS])
def test_one_failure(start, inputs, command, family, cause):
    program = start(inputs, command)
    right, runs = program.sweep(family, "once")
    for number, run in runs:
        if run != right:
            assert run.status == 2 and cause in run.stderr.splitlines()[-1], (
                number,
                run[:3],
            )
            # The report comes after the output is in place, and may be what failed.
            assert run.files in (program.files, right.files), (
                number,
                run.stderr,
                list(run.files),
            )
            assert right.stdout.startswith(run.stdout), number
    assert any(run.status == 2 for _, run in runs) or not right.stdout


@pytest.mark.parametrize("manner", ["kill", "from then on"])
def test_an_index_never_stands_over_a_mixture_of_shards(start, manner):
    program = start("shards", "convert m.index.json o.index.json --force")
    right, runs = program.sweep("disk", manner)
    seen = set()
    for number, run in runs:
        visible = {name: data for name, data in run.files.items() if not name.startswith(".")}
        state = "old" if visible == program.files else "new" if visible == right.files else "none"
        assert state != "none" or "o.index.json" not in visible, number
        assert state == "new" or set(program.files.values()) <= set(run.files.values()), number
        seen.add(state)
    assert seen == {"old", "new", "none"}


@pytest.mark.parametrize("manner", ["kill", "from then on"])
def test_a_folder_is_never_a_mixture(start, manner):
    program = start("folder", "convert in old --force --dequantize bfloat16")
    right, runs = program.sweep("disk", manner)

    def within(files):
        return {name: data for name, data in files.items() if name.startswith("old/")}

    states = [within(program.files), within(right.files), {}]
    seen = {states.index(within(run.files)) for _, run in runs}
    assert seen == {0, 1, 2}
    assert all(within(run.files) or b"old" in run.files.values() for _, run in runs)
