"""The Python package against its peers, on one thread. Prints a Markdown table."""

import os
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import dtypemap as dm
import ml_dtypes
import numpy as np
import onnx_ir
import safetensors.numpy
import safetensors.torch
import torch

Work = Callable[[], object]


def best_seconds(*contenders: Work, turns: int, before: Work = lambda: None) -> list[float]:
    """The best turn of each. They take turns, so that a busy moment slows them alike."""
    best = [float("inf")] * len(contenders)
    for _ in range(turns):
        for index, work in enumerate(contenders):
            before()
            start = time.perf_counter()
            result = work()
            best[index] = min(best[index], time.perf_counter() - start)
            del result
    return best


def report(job: str, ours: float, peer: str, theirs: float, target: str) -> None:
    time_taken = f"{ours * 1e9:.0f} ns" if ours < 1e-6 else f"{ours * 1e3:.3g} ms"
    print(f"| {job} | {time_taken} | {theirs / ours:.3g}x {peer} | {target} |", flush=True)


def lookups() -> None:
    for name in "float32", "float8_e4m3fn":
        scope = {"dm": dm, "DataType": onnx_ir.DataType, "dtype": np.dtype(name)}
        ours, theirs = (
            min(timeit.repeat(call, globals=scope, number=20000, repeat=25)) / 20000
            for call in ("dm.map(dtype, 'onnx')", "DataType.from_numpy(dtype)")
        )
        report(f"`dm.map` of {name}, repeated", ours, "`onnx_ir`", theirs, "1x")


def imports() -> None:
    with tempfile.TemporaryDirectory() as cache:
        # As when installed: with compiled bytecode.
        environment = {**os.environ, "PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        run = partial(subprocess.run, check=True, env=environment)
        programs = "pass", "import dtypemap", "import onnx"
        bare, ours, theirs = best_seconds(
            *(partial(run, [sys.executable, "-c", program]) for program in programs), turns=20
        )
    report("`import dtypemap`", ours - bare, "`import onnx`", theirs - bare, "10x")


def casts() -> None:
    wide = np.random.default_rng(0).normal(size=1 << 20).astype(np.float32)
    for name in "float8_e4m3fn", "float8_e5m2":
        narrow = wide.astype(getattr(ml_dtypes, name))
        for array, to in (wide, name), (narrow, "float32"):
            tensor, job = (dm.asarray(array, "torch"), f"`dm.cast`, {array.dtype} to {to}")
            ours, theirs = best_seconds(
                partial(dm.cast, array, to), partial(array.astype, to), turns=40
            )
            report(job, ours, "ml_dtypes", theirs, "20x")
            ours, theirs = best_seconds(
                partial(dm.cast, tensor, to), partial(tensor.to, getattr(torch, to)), turns=100
            )
            report(job, ours, "torch", theirs, "3x")


def summed(load: Callable[[], dict[str, Any]]) -> object:
    """Uses the data, which a loader that maps its file has not read yet."""
    tensors = load()
    return tensors, [float(tensor.sum()) for tensor in tensors.values()]


def files(folder: Path) -> None:
    random = np.random.default_rng(0)
    arrays = {f"layer.{i}": random.random((512, 64 << i % 6), np.float32) for i in range(200)}
    tensors = {name: torch.from_numpy(array) for name, array in arrays.items()}
    path = folder / "model.safetensors"
    for to, peer, model in (
        ("numpy", safetensors.numpy, arrays),
        ("torch", safetensors.torch, tensors),
    ):
        ours, theirs = best_seconds(
            partial(dm.save, path, model),
            partial(peer.save_file, model, path),
            turns=6,
            before=partial(path.unlink, missing_ok=True),
        )
        report(f"`dm.save`, 260 MiB from {to}", ours, "safetensors", theirs, "1x")
        loaders = partial(dm.load, path, to), partial(peer.load_file, path)
        ours, theirs = best_seconds(*loaders, turns=6)
        report(f"`dm.load` into {to}", ours, "safetensors", theirs, "1x")
        ours, theirs = best_seconds(*(partial(summed, load) for load in loaders), turns=6)
        report("The same, and a sum of each tensor", ours, "safetensors", theirs, "1x")
        ours, theirs = best_seconds(partial(dm.load, path, to, mmap=True), loaders[1], turns=6)
        report(f"`dm.load` into {to}, with `mmap=True`", ours, "safetensors", theirs, "1x")


def main() -> None:
    torch.set_num_threads(1)
    print("| Job | dtypemap | Times as fast as | Target |\n|---|--:|--:|--:|")
    lookups()
    imports()
    casts()
    with tempfile.TemporaryDirectory() as folder:
        files(Path(folder))


if __name__ == "__main__":
    main()
