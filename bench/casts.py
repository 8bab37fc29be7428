"""Casts against torch, ml_dtypes, NumKong and memcpy, on one thread and into ready buffers.

Usage: casts.py CHART.svg [KERNEL]. Prints a Markdown table, and draws the chart.
"""

import ctypes
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import matplotlib.pyplot as plt
import numkong
import numpy as np
import torch
from conformance.core.casting import LIBRARY, arguments, conversion

SMALL, LARGE = 64 << 10, 32 << 20
TYPES = (
    "float8_e4m3fn",
    "float8_e4m3fnuz",
    "float8_e5m2",
    "float8_e5m2fnuz",
    "float8_e8m0fnu",
    "float4_e2m1fn",
    "float16",
    "bfloat16",
)
NUMKONG = {"float8_e4m3fn": "e4m3", "float8_e5m2": "e5m2", "float16": "f16", "bfloat16": "bf16"}
PEERS = ("torch", "ml_dtypes", "NumKong")

Work = Callable[[], object]


class Row(NamedTuple):
    source: str
    target: str
    small: dict[str, float]  # 10^9 values a second, by contender
    large: dict[str, float]
    traffic: float  # bytes read and written for each value


def rates(contenders: dict[str, Work], count: int) -> dict[str, float]:
    """The best of many short turns each, in this thread's CPU time."""
    best = dict.fromkeys(contenders, float("inf"))
    turns, calls = (150, 10) if count == SMALL else (5, 1)
    for _ in range(turns):
        for name, work in contenders.items():
            if count == SMALL:
                work()  # brings its buffers back into the cache
            start = time.thread_time_ns()
            for _ in range(calls):
                work()
            best[name] = min(best[name], (time.thread_time_ns() - start) / calls)
    return {name: count / nanoseconds for name, nanoseconds in best.items()}


def aligned(count: int, name: str) -> Any:
    """Zeroed, and on a cache line as torch's own tensors are."""
    size = count * np.dtype(name).itemsize
    memory = np.full(size + 64, 0, np.uint8)
    return memory[-memory.ctypes.data % 64 :][:size].view(name)


def tensor_on(array: Any) -> Any:
    return torch.from_numpy(array.view(np.uint8)).view(getattr(torch, array.dtype.name))


def numkong_on(array: Any) -> Any:
    name = NUMKONG.get(array.dtype.name, "f32")
    return numkong.from_pointer(array.ctypes.data, array.shape, name, owner=array)


def peers(source: Any, target: Any) -> dict[str, Work]:
    narrow = min(source, target, key=lambda array: array.itemsize).dtype.name
    found: dict[str, Work] = {"ml_dtypes": partial(np.copyto, target, source, "unsafe")}
    if hasattr(torch, narrow):
        found["torch"] = partial(tensor_on(target).copy_, tensor_on(source))
    if narrow in NUMKONG:
        out = numkong_on(target)
        found["NumKong"] = partial(numkong.astype, numkong_on(source), out.dtype, out=out)
    return found


def ours(source: Any, target: Any, kernel: int, counts: Any = None) -> Work:
    names = [array.dtype.name.replace("e2m1fn", "e2m1fn/packed") for array in (source, target)]
    made = conversion(*names, kernel=kernel)
    work = partial(LIBRARY.dtm_cast, *arguments(made, source, target, len(source), counts))
    if work():
        sys.exit(f"the cast from {names[0]} to {names[1]} failed")
    return work


def measure(source_name: str, target_name: str, values: Any, kernel: int) -> Row:
    found = []
    for count in (SMALL, LARGE):
        source, target = aligned(count, source_name), aligned(count, target_name)
        source.reshape(-1, SMALL)[:] = values.astype(source_name)
        wide = source if source_name == "float32" else target
        contenders: dict[str, Work] = {
            "dtypemap": ours(source, target, kernel),
            "counting": ours(source, target, kernel, (ctypes.c_uint64 * 8)()),
            "memcpy": partial(np.copyto, aligned(count, "float32"), wide),
        }
        found.append(rates({**contenders, **peers(source, target)}, count))
    narrow_bytes = (
        0.5 if "float4" in source_name + target_name else min(source.itemsize, target.itemsize)
    )
    return Row(source_name, target_name, found[0], found[1], 4 + narrow_bytes)


def fastest_peer(found: dict[str, float]) -> float:
    return max(found.get(peer, 0) for peer in PEERS)


def print_table(rows: list[Row]) -> None:
    heading = ["Cast", "dtypemap", "with counts", *PEERS, "memcpy", "to best peer"]
    heading += ["32 Mi: dtypemap", "to best peer", "to memcpy"]
    print("| " + " | ".join(heading) + " |\n|---" + "|--:" * (len(heading) - 1) + "|")
    for source, target, small, large, traffic in rows:
        names = ("dtypemap", "counting", *PEERS, "memcpy")
        cells = [f"{source} to {target}"]
        cells += [f"{small[name]:.2f}" if name in small else "-" for name in names]
        cells += [f"{small['dtypemap'] / fastest_peer(small):.1f}x", f"{large['dtypemap']:.2f}"]
        cells += [f"{large['dtypemap'] / fastest_peer(large):.1f}x"]
        cells += [f"{large['dtypemap'] * traffic / (large['memcpy'] * 8):.0%}"]
        print("| " + " | ".join(cells) + " |")


def draw_chart(rows: list[Row], path: str) -> None:
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "dtypemap", "font.size": 9})
    figure, panels = plt.subplots(
        1, 2, figsize=(9, 4.8), sharex=True, sharey=True, layout="constrained"
    )
    colours = {
        "dtypemap": "#0b6bcb",
        "torch": "#e8863a",
        "NumKong": "#6aa84f",
        "ml_dtypes": "#888888",
    }
    for panel, title, shown in zip(
        panels,
        ("from float32", "to float32"),
        (rows[: len(TYPES)], rows[len(TYPES) :]),
        strict=True,
    ):
        for place, (name, colour) in enumerate(colours.items()):
            speeds = [row.small.get(name, 0) for row in shown]
            bars = panel.barh(
                np.arange(len(shown)) + 0.2 * place - 0.3, speeds, 0.2, color=colour, label=name
            )
            panel.bar_label(
                bars, [f"{speed:.1f}" if speed else "" for speed in speeds], padding=2, fontsize=7
            )
        panel.set(title=title, xlabel="billions of values a second, in cache")
        panel.spines[["top", "right"]].set_visible(False)
    panels[0].set_yticks(range(len(TYPES)), TYPES)
    panels[0].invert_yaxis()
    figure.legend(
        *panels[0].get_legend_handles_labels(), loc="outside upper center", ncols=4, frameon=False
    )
    figure.savefig(path, metadata={"Date": None, "Creator": None})


def main(chart: str, kernel_name: str = "") -> None:
    kernel = [LIBRARY.dtm_kernel_name(number).decode() for number in range(16)].index(kernel_name)
    torch.set_num_threads(1)
    normal = np.random.default_rng(0).standard_normal(SMALL, np.float32)
    values = {name: np.abs(normal) if "e8m0" in name else normal for name in TYPES}
    rows = [measure("float32", name, values[name], kernel) for name in TYPES]
    rows += [measure(name, "float32", values[name], kernel) for name in TYPES]
    print(f"Kernel: {LIBRARY.dtm_kernel_name(kernel or LIBRARY.dtm_kernel_best()).decode()}\n")
    print_table(rows)
    draw_chart(rows, chart)


if __name__ == "__main__":
    main(*sys.argv[1:])
