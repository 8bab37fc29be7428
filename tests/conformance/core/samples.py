"""Arrays of every type, and their bytes in each layout, by NumPy and ml_dtypes alone."""

import math

import ml_dtypes
import numpy as np

TYPES = sorted(
    {
        np.dtype(scalar).name
        for scalar in np.sctypeDict.values()
        if scalar.__module__ == "ml_dtypes"
        or (np.dtype(scalar).kind in "biufc" and scalar not in (np.longdouble, np.clongdouble))
    }
)


def component_of(name):
    """The type of a complex type's parts, or the type itself."""
    return ml_dtypes.finfo(name).dtype.name if "complex" in name else name


def bits_of(name):
    if name == "bool" or "complex" in name:
        return 8 * np.dtype(name).itemsize
    return (ml_dtypes.iinfo if "int" in name else ml_dtypes.finfo)(name).bits


def patterns(name, count):
    """Bit patterns of a real type: all of them if `count` allows, else the edges and a sample."""
    bits = 1 if name == "bool" else bits_of(name)
    cell = np.dtype(f"u{np.dtype(name).itemsize}")
    random = np.random.default_rng(bits)
    if 2**bits <= count:
        return np.resize(random.permutation(2**bits), count).astype(cell)
    sign = 1 << (bits - 1)
    edges = [sign - 1, sign, 1, 2 * sign - 1, 0]
    if "float" in name and bits > 8:
        largest = ml_dtypes.finfo(name).max
        edges += np.array([largest, -largest, np.inf, -np.inf], name).view(cell).tolist()
    return np.append(np.array(edges, cell), random.integers(2**bits, size=count, dtype=cell))[
        :count
    ]


def sample(name, shape):
    part = component_of(name)
    return patterns(part, math.prod(shape) * (1 if part == name else 2)).view(name).reshape(shape)


def comparable(value):
    """A Python number as something whose == tells -0 from 0, and makes all NaNs one value."""
    if isinstance(value, complex):
        return comparable(value.real), comparable(value.imag)
    if isinstance(value, float) and (math.isnan(value) or repr(value) == "-0.0"):
        return repr(value)
    return value


def pack(cells, bits):
    """One element per byte into a bit stream, element 0 in the low bits."""
    planes = np.unpackbits(np.frombuffer(cells, np.uint8)[:, None], 1, bits, bitorder="little")
    return np.packbits(planes, bitorder="little").tobytes()


def unpack(stream, bits, count):
    planes = np.unpackbits(np.frombuffer(stream, np.uint8), count=count * bits, bitorder="little")
    return np.packbits(planes.reshape(count, bits), 1, bitorder="little").tobytes()
