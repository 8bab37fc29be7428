"""Shows that an audit's time and memory are linear: 16 MiB of each text against 2 MiB of it."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

MIB = 1 << 20
FIRST_ROW = "{torch.float32: 1,\n"

# The start of each text, and its nth piece.
TEXTS: dict[str, tuple[str, Callable[[int], str]]] = {
    "Two columns": ("", lambda n: "torch.bfloat16\tBFLOAT16\n"),
    "Dict": (FIRST_ROW, lambda n: "    torch.bfloat16: onnx.TensorProto.BFLOAT16,\n"),
    "Pairs on one line": ("{", lambda n: "{at::kHalf, 10}, "),
    "Switch": ("", lambda n: "case at::kHalf:\n    out = 10;\n    break;\n"),
    "Every row wrong": ("", lambda n: "torch.bfloat16\tFLOAT16\n"),
    "Every key unknown": ("float32\t1\n", lambda n: f"torch.float{n}x\tFLOAT16\n"),
    "Brackets 60 deep": (FIRST_ROW, lambda n: "(" * 60 + f"x{n}" + ",y)" * 60 + ","),
    "Brackets never closed": (FIRST_ROW + "torch.half: ", lambda n: "("),
    "Quotes never closed": (FIRST_ROW, lambda n: "\\'\\\"<a "),
}


def measure(program: str, path: Path) -> tuple[float, float]:
    """Processor seconds, and peak MiB."""
    command = [program, "audit", str(path), "--from", "torch", "--to", "onnx"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit("the audit did not run to its end")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def write(path: Path, start: str, piece: Callable[[int], str], size: int) -> None:
    with path.open("w") as file:
        written, count = file.write(start), 0
        while written + len(text := piece(count)) <= size:
            written += file.write(text)
            count += 1


def main() -> None:
    print("| Text | Seconds for 16 MiB | Against 8 times 2 MiB | Peak MiB |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table"
        for name, (start, piece) in TEXTS.items():
            write(path, start, piece, 2 * MIB)
            small, _ = measure(sys.argv[1], path)
            write(path, start, piece, 16 * MIB)
            large, peak = measure(sys.argv[1], path)
            print(f"| {name} | {large:.1f} | {large / (8 * small):.1f} | {peak:.0f} |", flush=True)


if __name__ == "__main__":
    main()
