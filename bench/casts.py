"""Every cast that NumPy, ml_dtypes or torch has, against them: on one thread, into ready buffers.

Usage: casts.py FOLDER [KERNEL]. Prints Markdown tables, and draws a heat map into the folder.
"""

import ctypes
import itertools
import math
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
REAL = [
    "bool",
    "int8",
    "uint8",
    "int16",
    "uint16",
    "int32",
    "uint32",
    "int64",
    "uint64",
    "float64",
    "float32",
    "float16",
    "bfloat16",
    "float8_e4m3fn",
    "float8_e4m3fnuz",
    "float8_e5m2",
    "float8_e5m2fnuz",
    "float8_e4m3",
    "float8_e3m4",
    "float8_e4m3b11fnuz",
    "float8_e5m3fnu",
    "float8_e8m0fnu",
    "float6_e2m3fn",
    "float6_e3m2fn",
    "float4_e2m1fn",
    "int4",
    "uint4",
    "int2",
    "uint2",
    "int1",
    "uint1",
]
PARTS = {
    "complex128": "float64",
    "complex64": "float32",
    "complex32": "float16",
    "bcomplex32": "bfloat16",
}
HEADLINES = [
    "float32 float8_e4m3fn",
    "float32 float8_e5m2",
    "float32 float8_e8m0fnu",
    "float32 float4_e2m1fn",
    "float32 float16",
    "float32 bfloat16",
    "float8_e4m3fn float32",
    "float8_e5m2 float32",
    "float16 float32",
    "bfloat16 float32",
    "float64 float32",
    "float64 bfloat16",
    "int64 int32",
    "uint16 int32",
    "int8 float32",
    "float32 int8",
    "int4 int8",
    "complex64 complex128",
]
NUMKONG = {"float8_e4m3fn": "e4m3", "float8_e5m2": "e5m2", "float16": "f16", "bfloat16": "bf16"}
PEERS = ("NumPy", "torch", "NumKong")  # NumPy's casts of the narrow types are those of ml_dtypes
# The most time that each may take, over the plain case. Counting may cost a quarter of the speed.
VARIANTS = {"counting": 4 / 3, "swapped": 2.0, "packed": 2.0, "rounding up": 2.0, "ties away": 2.0}
LEAST_TRAFFIC = 0.9  # of memcpy's
PASSES = 4
BIG_ENDIAN = 2

Work = Callable[[], object]


class Pair(NamedTuple):
    source: str
    target: str

    def __str__(self) -> str:
        return f"{self.source} to {self.target}"


class Result(NamedTuple):
    speeds: dict[str, float]  # 10^9 values a second, by contender

    @property
    def peer(self) -> str:
        """The fastest."""
        return max(self.speeds.keys() & {*PEERS, "memcpy"}, key=self.speeds.__getitem__)

    @property
    def ratio(self) -> float:
        return self.speeds["dtypemap"] / self.speeds[self.peer]

    @property
    def costs(self) -> dict[str, float]:
        plain = self.speeds["dtypemap"]
        return {name: plain / self.speeds[name] for name in VARIANTS if name in self.speeds}


Results = dict[Pair, Result]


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
        names = [
            name + "/packed" if variant == "packed" and is_packable(name) else name for name in pair
        ]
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


def copy_of_traffic(source: Any, target: Any, memory: list[Any]) -> Work:
    """A memcpy that reads and writes as many bytes as the cast."""
    half = (source.nbytes + target.nbytes) // 2
    return partial(np.copyto, memory[1][:half], memory[0][:half])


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
    own["limit"] = copy_of_traffic(source, target, memory)
    times = best_times(own | rivals, 0.008, warms=True)
    return Result({name: COUNT / nanoseconds for name, nanoseconds in times.items()})


def out_of_cache(pair: Pair, memory: list[Any], kernel: int) -> Result:
    count = TRAFFIC // sum(np.dtype(name).itemsize for name in pair) // COUNT * COUNT
    source, target = (typed(*given, count) for given in zip(memory, pair, strict=True))
    fill(source, pair, large=False)
    source.view(np.uint8).reshape(count // COUNT, -1)[1:] = source[:COUNT].view(np.uint8)
    copy = copy_of_traffic(source, target, memory)
    times = best_times({"dtypemap": ours(pair, source, target, kernel), "memcpy": copy}, 0, False)
    return Result({name: count / nanoseconds for name, nanoseconds in times.items()})


def measure_all(
    pairs: list[Pair], measure: Callable[[Pair], Result | None], close: float
) -> Results:
    """A neighbour on the same core slows a virtual machine for seconds at a time. So the pairs
    whose ratio is below `close` get more passes, and every contender keeps its best speed."""
    results = {pair: found for pair in pairs if (found := measure(pair))}
    for _ in range(PASSES - 1):
        for pair, result in results.items():
            if result.ratio < close and (again := measure(pair)):
                for name, speed in again.speeds.items():
                    result.speeds[name] = max(speed, result.speeds.get(name, 0))
    return results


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
        f"memcpy moves {TRAFFIC / times['memcpy']:.0f} GB a second. Of that, reading alone "
        f"(memchr) reaches {reading:.0%}, and writing alone (memset) {writing:.0%}."
    )


def print_table(heading: str, rows: list[list[str]]) -> None:
    print(f"| {heading} |\n|---" + "|--:" * heading.count("|") + "|")
    print("".join("| " + " | ".join(row) + " |\n" for row in rows))


def print_pairs(pairs: list[Pair], results: Results, shares: Results) -> None:
    rows = []
    for pair in pairs:
        speeds, peer = results[pair].speeds, results[pair].peer
        rows.append([str(pair), f"{speeds['dtypemap']:.1f}", f"{speeds['counting']:.1f}"])
        rows[-1] += [f"{speeds[peer]:.1f} {peer}", f"{results[pair].ratio:.2f}x"]
        rows[-1] += [f"{speeds['limit']:.1f}", f"{shares[pair].ratio:.0%}"]
    print_table(
        "Cast | dtypemap | with counts | fastest peer | ratio | memcpy | out of cache", rows
    )


def summary(
    name: str, figures: dict[Pair, float], target: float, form: str, least: bool
) -> list[str]:
    worst = (min if least else max)(figures, key=figures.__getitem__)
    met = sum(figure >= target if least else figure <= target for figure in figures.values())
    return [
        name,
        form.format(statistics.geometric_mean(figures.values())),
        f"{form.format(figures[worst])}, {worst}",
        ("at least " if least else "at most ") + form.format(target),
        f"{met} of {len(figures)}",
    ]


def ratios(results: Results) -> dict[Pair, float]:
    return {pair: result.ratio for pair, result in results.items()}


def print_summary(results: Results, large: Results, shares: Results) -> None:
    rows = [
        summary("Speed, to the fastest peer", ratios(results), 1, "{:.2f}x", least=True),
        summary("With large integers", ratios(large), 1, "{:.2f}x", least=True),
    ]
    for name, target in VARIANTS.items():
        costs = {pair: found.costs[name] for pair, found in results.items() if name in found.costs}
        rows.append(summary(f"Time, {name}", costs, target, "{:.2f}x", least=False))
    traffic = ratios(shares)
    rows.append(summary("Traffic out of cache, to memcpy", traffic, LEAST_TRAFFIC, "{:.0%}", True))
    print_table("Over all pairs | Geometric mean | Worst | Target | Pairs that meet it", rows)


def draw_heat_map(results: Results, kernel_name: str, path: Path) -> None:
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
    results = measure_all(pairs, partial(in_cache, memory=memory, kernel=kernel), close=math.inf)
    wide = [
        pair
        for pair in results
        if any(name.endswith(("int32", "int64")) for name in pair)
        and any(name in ("float64", "float32", "bfloat16") for name in pair)
    ]
    large = measure_all(wide, partial(in_cache, memory=memory, kernel=kernel, large=True), math.inf)
    shares = measure_all([*results], partial(out_of_cache, memory=memory, kernel=kernel), 1)

    print(f"Kernel: {kernel_name}\n")
    print_summary(results, large, shares)
    print(memory_limits(memory) + "\n")
    print_pairs([Pair(*names.split()) for names in HEADLINES], results, shares)
    print("The ten worst pairs:\n")
    print_pairs(sorted(results, key=lambda pair: results[pair].ratio)[:10], results, shares)
    draw_heat_map(results, kernel_name, Path(folder, f"cast-speed{forced and '-'}{forced}.svg"))


if __name__ == "__main__":
    main(*sys.argv[1:])
