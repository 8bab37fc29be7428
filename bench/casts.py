"""Every cast that NumPy, ml_dtypes or torch has, against them: on one thread, into ready buffers.

Usage: casts.py FOLDER [KERNEL]. Prints Markdown tables, and draws a heat map into the folder.
"""

import ctypes
import itertools
import statistics
import sys
import time
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import matplotlib.pyplot as plt
import ml_dtypes
import numkong
import numpy as np
import torch
from conformance.core.casting import LIBRARY, arguments, conversion
from matplotlib.colors import TwoSlopeNorm

COUNT = 64 << 10  # values, which stay in the cache
TRAFFIC = 192 << 20  # bytes read and written, which do not
REAL = (
    "bool int8 uint8 int16 uint16 int32 uint32 int64 uint64 float64 float32 float16 bfloat16 "
    "float8_e4m3fn float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz float8_e4m3 float8_e3m4 "
    "float8_e4m3b11fnuz float8_e5m3fnu float8_e8m0fnu float6_e2m3fn float6_e3m2fn float4_e2m1fn "
    "int4 uint4 int2 uint2 int1 uint1"
).split()
PARTS = {
    "complex128": "float64",
    "complex64": "float32",
    "complex32": "float16",
    "bcomplex32": "bfloat16",
}
HEADLINES = (
    "float32 float8_e4m3fn, float32 float8_e5m2, float32 float8_e8m0fnu, float32 float4_e2m1fn, "
    "float32 float16, float32 bfloat16, float8_e4m3fn float32, float8_e5m2 float32, "
    "float16 float32, bfloat16 float32, float64 float32, float64 bfloat16, int64 int32, "
    "uint16 int32, int8 float32, float32 int8, int4 int8, complex64 complex128"
).split(", ")
NUMKONG = {"float8_e4m3fn": "e4m3", "float8_e5m2": "e5m2", "float16": "f16", "bfloat16": "bf16"}
PEERS = ("NumPy", "torch", "NumKong")  # NumPy's casts of the narrow types are those of ml_dtypes
VARIANTS = {"counting": 1.25, "swapped": 2.0, "packed": 2.0, "rounding up": 2.0, "ties away": 2.0}
BIG_ENDIAN = 2

Work = Callable[[], object]


class Pair(NamedTuple):
    source: str
    target: str

    def __str__(self) -> str:
        return f"{self.source} to {self.target}"


class Result(NamedTuple):
    speeds: dict[str, float]  # 10^9 values a second, by contender
    peer: str  # the fastest

    @property
    def ratio(self) -> float:
        return self.speeds["dtypemap"] / self.speeds[self.peer]


def best_times(contenders: dict[str, Work], seconds: float, warms: bool) -> dict[str, float]:
    """In nanoseconds, from turns taken in rotation. Warming brings buffers back into the cache."""
    best = dict.fromkeys(contenders, float("inf"))
    end = time.perf_counter() + seconds
    for turn in itertools.count():
        if turn > 1 and time.perf_counter() > end:
            break
        for name, work in contenders.items():
            for _ in range(3 if warms else 1):
                start = time.perf_counter_ns()
                work()
                best[name] = min(best[name], time.perf_counter_ns() - start)
    return best


def aligned(size: int) -> Any:
    """Bytes that start on a cache line, as torch's own tensors do."""
    memory = np.ones(size + 64, np.uint8)
    return memory[-memory.ctypes.data % 64 :][:size]


def typed(memory: Any, name: str, count: int) -> Any:
    return memory[: count * np.dtype(name).itemsize].view(name)


def limits(name: str) -> tuple[float, float]:
    if name == "bool":
        return 0, 1
    info = ml_dtypes.iinfo(name) if "int" in name else ml_dtypes.finfo(PARTS.get(name, name))
    return float(info.min), float(info.max)


def bits_of(name: str) -> int:
    return int(ml_dtypes.iinfo(name).bits if "int" in name else ml_dtypes.finfo(name).bits)


def ours(pair: Pair, source: Any, target: Any, kernel: int, variant: str = "") -> Work:
    rounding = {"rounding up": "up", "ties away": "nearest-away"}.get(variant)
    made = conversion(*pair, rounding, kernel=kernel)
    if variant in ("swapped", "packed"):
        names = [name + "/packed" if variant == "packed" and is_packable(name) else name for name in pair]
        order = BIG_ENDIAN * (variant == "swapped")
        made, storing = conversion(*names, kernel=kernel), conversion(pair.source, names[0])
        made.source_layout.order = made.target_layout.order = storing.target_layout.order = order
        stored = aligned(source.nbytes).view(source.dtype)
        LIBRARY.dtm_cast(*arguments(storing, source, stored, len(source)))
        source = stored
    counts = (ctypes.c_uint64 * 8)() if variant == "counting" else None
    work = partial(LIBRARY.dtm_cast, *arguments(made, source, target, len(source), counts))
    work.__dict__["buffer"] = source  # keeps it alive
    if work():
        sys.exit(f"the cast from {pair} failed")
    return work


def is_packable(name: str) -> bool:
    return name == "bool" or (name not in PARTS and bits_of(name) < 8)


def fill(source: Any, pair: Pair, large: bool) -> bool:
    """Normal values, scaled into the range that both types have. False if there is none."""
    lows, highs = zip(*map(limits, pair), strict=True)
    low, high = max(lows), min(highs)
    is_whole = [name == "bool" or "int" in name for name in pair]
    if low > 0:  # a type without zero
        low = 1 if any(is_whole) else 0.5
    scale = (high / 8 if large else min(high / 4, 1000)) if any(is_whole) else 1
    values = np.random.default_rng(0).standard_normal(COUNT * (1 + (pair.source in PARTS)))
    values = np.clip((values if low < 0 else np.abs(values)) * max(scale, 1), low, high * 0.87)
    if "bool" in pair or high <= 1:
        values = np.clip(np.round(values), low, high)
    making = conversion("float64", PARTS.get(pair.source, pair.source), "toward-zero")
    return low <= high and not LIBRARY.dtm_cast(*arguments(making, values, source, len(values)))


def tensor_on(array: Any) -> Any:
    return torch.from_numpy(array.view(np.uint8)).view(getattr(torch, array.dtype.name))


def numkong_on(array: Any) -> Any:
    name = NUMKONG.get(array.dtype.name, "f32")
    return numkong.from_pointer(array.ctypes.data, array.shape, name, owner=array)


def peers(pair: Pair, source: Any, target: Any) -> dict[str, Work]:
    """Those that have the cast, but for any that takes five times as long as another."""
    candidates: dict[str, Work] = {"NumPy": partial(np.copyto, target, source, "unsafe")}
    if all(hasattr(torch, name) for name in pair):
        candidates["torch"] = partial(tensor_on(target).copy_, tensor_on(source))
    if "float32" in pair and set(pair) & set(NUMKONG):
        out = numkong_on(target)
        candidates["NumKong"] = partial(numkong.astype, numkong_on(source), out.dtype, out=out)
    times: dict[str, float] = {}
    for name, work in candidates.items():
        try:
            times |= best_times({name: work}, 0, warms=False)
        except (TypeError, RuntimeError):
            continue
    return {name: candidates[name] for name in times if times[name] < 5 * min(times.values())}


def in_cache(pair: Pair, memory: list[Any], kernel: int, large: bool = False) -> Result | None:
    source, target = (typed(*given, COUNT) for given in zip(memory, pair, strict=True))
    rivals = fill(source, pair, large) and peers(pair, source, target)
    if not rivals:
        return None
    applies = {
        "swapped": max(source.itemsize, target.itemsize) > 1,
        "packed": any(map(is_packable, pair)),
    }
    variants = [name for name in VARIANTS if applies.get(name, True) and not large]
    own = {name or "dtypemap": ours(pair, source, target, kernel, name) for name in ("", *variants)}
    times = best_times(own | rivals, 0.025, warms=True)
    if times["dtypemap"] > 0.8 * min(times[name] for name in rivals):  # close, so look longer
        again = best_times(own | rivals, 0.1, warms=True)
        times = {name: min(times[name], again[name]) for name in times}
    speeds = {name: COUNT / nanoseconds for name, nanoseconds in times.items()}
    return Result(speeds, max(rivals, key=speeds.__getitem__))


def out_of_cache(pair: Pair, memory: list[Any], kernel: int) -> float:
    """The bytes read and written each second, as a share of memcpy's."""
    count = TRAFFIC // sum(np.dtype(name).itemsize for name in pair) // COUNT * COUNT
    source, target = (typed(*given, count) for given in zip(memory, pair, strict=True))
    fill(source, pair, large=False)
    source.view(np.uint8).reshape(count // COUNT, -1)[1:] = source[:COUNT].view(np.uint8)
    half = (source.nbytes + target.nbytes) // 2
    copy = partial(np.copyto, memory[1][-half:], memory[0][-half:])
    times = best_times({"cast": ours(pair, source, target, kernel), "copy": copy}, 0, warms=False)
    return times["copy"] / times["cast"]


def memory_limits(memory: list[Any]) -> str:
    """What the C library's own loops reach when they only read, or only write."""
    libc, size = ctypes.CDLL(None), ctypes.c_size_t(TRAFFIC)
    source, target = (ctypes.c_void_p(part.ctypes.data) for part in memory)
    memory[0].fill(1)
    contenders: dict[str, Work] = {
        "memcpy": partial(np.copyto, memory[1][: TRAFFIC // 2], memory[0][: TRAFFIC // 2]),
        "memchr": partial(libc.memchr, source, 0, size),
        "memset": partial(libc.memset, target, 0, size),
    }
    times = best_times(contenders, 0.3, warms=False)
    reading, writing = (times["memcpy"] / times[name] for name in ("memchr", "memset"))
    return (
        f"memcpy moves {TRAFFIC / times['memcpy']:.0f} GB a second. Of that, reading alone (memchr) "
        f"reaches {reading:.0%}, and writing alone (memset) {writing:.0%}."
    )


def print_table(heading: str, rows: list[list[str]]) -> None:
    print(f"| {heading} |\n|---" + "|--:" * heading.count("|") + "|")
    print("".join("| " + " | ".join(row) + " |\n" for row in rows))


def print_pairs(pairs: list[Pair], results: dict[Pair, Result], shares: dict[Pair, float]) -> None:
    rows = []
    for pair in pairs:
        speeds, peer = results[pair]
        rows.append([str(pair), f"{speeds['dtypemap']:.1f}", f"{speeds['counting']:.1f}"])
        rows[-1] += [f"{speeds[peer]:.1f} {peer}", f"{results[pair].ratio:.2f}x"]
        rows[-1] += [f"{shares[pair]:.0%}"]
    print_table("Cast | dtypemap | with counts | fastest peer | ratio | out of cache", rows)


def summary(name: str, figures: dict[Pair, float], target: float, form: str, least: bool) -> list[str]:
    worst = (min if least else max)(figures, key=figures.__getitem__)
    met = sum(figure >= target if least else figure <= target for figure in figures.values())
    return [
        name,
        form.format(statistics.geometric_mean(figures.values())),
        f"{form.format(figures[worst])}, {worst}",
        ("at least " if least else "at most ") + form.format(target),
        f"{met} of {len(figures)}",
    ]


def print_summary(
    results: dict[Pair, Result], large: dict[Pair, Result], shares: dict[Pair, float]
) -> None:
    rows = [
        summary(name, {pair: found[pair].ratio for pair in found}, 1, "{:.2f}x", least=True)
        for name, found in (("Speed, to the fastest peer", results), ("With large integers", large))
    ]
    for name, target in VARIANTS.items():
        costs = {
            pair: speeds["dtypemap"] / speeds[name]
            for pair, (speeds, _) in results.items()
            if name in speeds
        }
        rows.append(summary(f"Time, {name}", costs, target, "{:.2f}x", least=False))
    rows.append(summary("Traffic out of cache, to memcpy", shares, 0.9, "{:.0%}", least=True))
    print_table("Over all pairs | Geometric mean | Worst | Target | Pairs that meet it", rows)


def draw_heat_map(results: dict[Pair, Result], kernel_name: str, path: Path) -> None:
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "dtypemap", "font.size": 8})
    names = [*REAL, *PARTS]
    figure, axes = plt.subplots(figsize=(10.5, 9.5), layout="constrained")
    grid = np.full((len(names), len(names)), np.nan)
    for pair, result in results.items():
        row, column = map(names.index, pair)
        grid[row, column] = np.log2(result.ratio)
        text = f"{result.ratio:.0f}" if result.ratio >= 9.95 else f"{result.ratio:.1f}"
        colour = "white" if result.ratio > 20 else "black"
        axes.text(column, row, text, ha="center", va="center", fontsize=6.5, color=colour)
    image = axes.imshow(grid, cmap="RdBu", norm=TwoSlopeNorm(0, -2, 7), interpolation="none")
    axes.set_xticks(range(len(names)), names, rotation=60, ha="right", rotation_mode="anchor")
    axes.set_yticks(range(len(names)), names)
    axes.set(xlabel="to", ylabel="from")
    axes.set_title(f"Speed of dtypemap ({kernel_name}) over that of the fastest peer, in cache")
    axes.spines[:].set_visible(False)
    ticks = (-2, -1, 0, 1, 3, 5, 7)
    scale = figure.colorbar(image, shrink=0.6)
    scale.set_ticks(ticks, labels=[f"{2.0**tick:g}x" for tick in ticks])
    figure.savefig(path, metadata={"Date": None, "Creator": None})


def main(folder: str, forced: str = "") -> None:
    kernel = [LIBRARY.dtm_kernel_name(number).decode() for number in range(16)].index(forced)
    kernel_name = LIBRARY.dtm_kernel_name(kernel or LIBRARY.dtm_kernel_best()).decode()
    if forced == "avx2":  # NumPy, torch and the C library are held back by the environment
        for capability in ("skylake", "icelake", "genoa", "turin", "sapphire"):
            numkong.disable_capability(capability)
    torch.set_num_threads(1)
    warnings.simplefilter("ignore")
    memory = [aligned(TRAFFIC), aligned(TRAFFIC)]
    pairs = [Pair(*two) for names in (REAL, PARTS) for two in itertools.permutations(names, 2)]
    results = {pair: found for pair in pairs if (found := in_cache(pair, memory, kernel))}
    large = {
        pair: found
        for pair in results
        if any(name.endswith(("int32", "int64")) for name in pair)
        and any(name in ("float64", "float32", "bfloat16") for name in pair)
        and (found := in_cache(pair, memory, kernel, large=True))
    }
    shares = {pair: out_of_cache(pair, memory, kernel) for pair in results}

    print(f"Kernel: {kernel_name}\n")
    print_summary(results, large, shares)
    print(memory_limits(memory) + "\n")
    print_pairs([Pair(*names.split()) for names in HEADLINES], results, shares)
    print("The ten worst pairs:\n")
    print_pairs(sorted(results, key=lambda pair: results[pair].ratio)[:10], results, shares)
    draw_heat_map(results, kernel_name, Path(folder, f"cast-speed{forced and '-'}{forced}.svg"))


if __name__ == "__main__":
    main(*sys.argv[1:])
