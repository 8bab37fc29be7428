"""Inputs at which casts go wrong."""

from functools import cache

import numpy as np
from conformance.core.samples import TYPES, bits_of, patterns

REAL = [name for name in TYPES if "complex" not in name]
FLOATS = [name for name in REAL if "float" in name]


def every_value(name):
    """Of a type wider than 16 bits, the edges and a sample."""
    return patterns(name, 2 ** min(bits_of(name), 16)).view(name)


@cache
def boundaries(target, source):
    """Each value of the target and each tie, one step past both ends too, with their neighbours."""
    grid = np.unique(np.abs(every_value(target).astype(np.float64)))
    grid = grid[np.isfinite(grid)]
    if bits_of(target) > 16:  # a sample has no neighbours, so they are added
        grid = np.union1d(grid[::16], grid[-1:])
        above = np.nextafter(grid.astype(target), np.inf) if target in FLOATS else grid + 1
        grid = np.union1d(grid, above)
    grid = np.union1d(grid, [0, grid[0] / 2, 2 * grid[-1] - grid[-2], 2 * grid[-1], np.inf, np.nan])
    points = np.concatenate([grid, grid[:-1] / 2 + grid[1:] / 2]).astype(source)
    points = np.concatenate([points, np.nextafter(points, 0), np.nextafter(points, np.inf)])
    return np.concatenate([points, -points])


def differ(a, b):
    """Where two arrays of one type have other bits, unless both are NaN."""
    cell = f"u{a.itemsize}"
    return (a.view(cell) != b.view(cell)) & ~(np.isnan(a.astype("f8")) & np.isnan(b.astype("f8")))
