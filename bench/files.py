"""`convert` and `inspect` against cp and Python, as whole processes on files in the page cache."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

ROUNDS = 5
TYPES = ["bfloat16", "float8_e4m3fn"]

TORCH_CAST = """
import sys, torch
from safetensors.torch import load_file, save_file
dtype = getattr(torch, sys.argv[3])
save_file({name: w.to(dtype) for name, w in load_file(sys.argv[1]).items()}, sys.argv[2])
"""

PYTHON_LIST = """
import sys
from safetensors import safe_open
with safe_open(sys.argv[1], "numpy") as file:
    for name in file.keys():
        part = file.get_slice(name)
        print(name, part.get_dtype(), part.get_shape())
"""

Command = list[str | Path]


def seconds(command: Command) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def peak_mib(command: Command) -> float:
    """By GNU time: a child of this process would be charged with this process's memory."""
    timed = subprocess.run(["time", "-f", "%M", *command], capture_output=True, check=True)
    return int(timed.stderr.split()[-1]) / 1024


def race(commands: list[Command], output: Path, rounds: int) -> list[float]:
    """The best time of each. They take turns, and none has to wait for another's writes."""
    times = []
    for command in commands * rounds:
        output.unlink(missing_ok=True)
        times.append(seconds(command))
    output.unlink(missing_ok=True)
    return [min(times[i :: len(commands)]) for i in range(len(commands))]


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def bench_casts(program: str, folder: Path) -> None:
    source, ours, theirs = (folder / f"{name}.safetensors" for name in ["in", "ours", "theirs"])
    random = np.random.default_rng(0)
    save_file({f"w{i}": random.standard_normal((2048, 2048), "f4") / 50 for i in range(64)}, source)
    os.sync()
    for name in TYPES:
        convert: Command = [program, "convert", source, ours, "--cast", f"float32={name}"]
        torch: Command = [sys.executable, "-c", TORCH_CAST, source, theirs, name]
        memory, torch_memory = peak_mib(convert), peak_mib(torch)
        seconds([program, "diff", ours, theirs])  # fails unless they have the same bits
        theirs.unlink()
        copy: Command = ["cp", "--reflink=never", source, ours]
        our_time, copy_time = race([convert, copy], ours, ROUNDS)
        (torch_time,) = race([torch], theirs, 3)
        job, took = f"1 GiB of float32 to {name}", f"{our_time:.2f} s"
        row(job, took, f"{our_time / copy_time:.2f}x the time of `cp`", "at most 1.2x")
        row(job, took, f"{torch_time / our_time:.1f}x as fast as torch with safetensors", "5x")
        row(job, f"{memory:.0f} MiB", f"torch takes {torch_memory:.0f} MiB", "at most 64 MiB")


def bench_inspect(program: str, folder: Path) -> None:
    for count in [1_000, 10_000, 100_000]:
        path = folder / f"{count}.safetensors"
        save_file({f"layers.{i}.weight": np.zeros((2, 2), "f4") for i in range(count)}, path)
        commands: list[Command] = [
            [program, "inspect", path],
            [sys.executable, "-c", PYTHON_LIST, path],
        ]
        ours, python = race(commands, folder / "none", 20 if count == 1_000 else ROUNDS)
        row(
            f"`inspect`, {count:,} tensors",
            f"{ours * 1e3:.1f} ms, {ours / count * 1e6:.1f} µs each",
            f"{python / ours:.1f}x as fast as Python with safetensors",
            "10x" if count == 1_000 else "linear growth",
        )


def main(program: str) -> None:
    row("Model files", "dtypemap", "Against", "Target")
    row(*["---"] * 4)
    with tempfile.TemporaryDirectory() as folder:
        bench_casts(program, Path(folder))
        bench_inspect(program, Path(folder))


if __name__ == "__main__":
    main(sys.argv[1])
