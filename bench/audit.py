"""Times an audit of real trees against `ruff check`, and shows that it is linear in odd texts."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

MIB = 1 << 20
RUFF = "ruff==0.17.8"
TREES = ["transformers==5.27.1", "sympy==1.14.0", "keras==3.16.0"]
TURNS = 3
SMALL_TABLE = "{F32: np.float32, I8: np.int8, U8: np.uint8, BF16: np.float16}"

# The name and start of each text, and its nth piece.
TEXTS: dict[str, tuple[str, str, Callable[[int], str]]] = {
    "Two columns": ("a.tsv", "", lambda n: "torch.bfloat16\tBFLOAT16\n"),
    "One dict": ("a.py", "T = {", lambda n: "    torch.bfloat16: onnx.TensorProto.BFLOAT16,\n"),
    "Small tables": ("a.py", "", lambda n: f"T{n} = {SMALL_TABLE}\n"),
    "Pairs on one line": ("a.cc", "{", lambda n: "{at::kHalf, FLOAT16}, "),
    "Switch": ("a.cc", "", lambda n: "case at::kHalf:\n    out = 10;\n    break;\n"),
    "Brackets 60 deep": ("a.py", "{", lambda n: "(" * 60 + f"f32, x{n}" + ",y)" * 60 + ","),
    "Brackets never closed": ("a.py", "{torch.half: ", lambda n: "("),
    "Quotes never closed": ("a.py", "", lambda n: "\\'\\\"<a "),
}


def measure(command: Sequence[str | Path]) -> tuple[float, float]:
    """The least processor seconds of a few turns, and the peak MiB."""
    seconds = []
    one_thread = {**os.environ, "RAYON_NUM_THREADS": "1"}
    for _ in range(TURNS):
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=one_thread) as process:
            _, status, usage = os.wait4(process.pid, 0)
        if os.waitstatus_to_exitcode(status) not in (0, 1):
            sys.exit(f"{command[0]} did not run to its end")
        seconds.append(usage.ru_utime + usage.ru_stime)
    return min(seconds), usage.ru_maxrss / 1024


def install(package: str, folder: Path) -> Path:
    options = ["--quiet", "--no-deps", "--no-compile", "--root-user-action=ignore"]
    pip = [sys.executable, "-m", "pip", "install", *options, "--target", str(folder), package]
    subprocess.run(pip, check=True)
    return folder


def compare_trees(program: str, folder: Path) -> None:
    ruff = install(RUFF, folder / "ruff") / "bin" / "ruff"
    print("| Tree | Python | dtypemap | Peak | Against `ruff check` |\n|---|--:|--:|--:|--:|")
    for package in TREES:
        tree = install(package, folder / package)
        size = sum(path.stat().st_size for path in tree.rglob("*.py"))
        ours, peak = measure([program, "audit", tree])
        theirs, _ = measure([ruff, "check", "--isolated", "--no-cache", "--silent", tree])
        cells = (
            f"{size / 1e6:.0f} MB | {ours:.2f} s | {peak:.0f} MiB | {theirs / ours:.1f}x as fast"
        )
        print(f"| {package.replace('==', ' ')} | {cells} |", flush=True)


def write(path: Path, start: str, piece: Callable[[int], str], size: int) -> None:
    with path.open("w") as file:
        written, count = file.write(start), 0
        while written + len(text := piece(count)) <= size:
            written += file.write(text)
            count += 1


def compare_sizes(program: str, folder: Path) -> None:
    print("\n| Text | 16 MiB | Against 8 times 2 MiB | Peak |\n|---|--:|--:|--:|")
    for title, (name, start, piece) in TEXTS.items():
        path = folder / name
        write(path, start, piece, 2 * MIB)
        small, _ = measure([program, "audit", path])
        write(path, start, piece, 16 * MIB - 1)
        large, peak = measure([program, "audit", path])
        cells = f"{large:.1f} s | {large / (8 * small):.1f}x | {peak:.0f} MiB"
        print(f"| {title} | {cells} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        compare_trees(sys.argv[1], Path(scratch))
        compare_sizes(sys.argv[1], Path(scratch))
