"""Test data for a row: bytes in its layout, and the values that its type says they hold.

The values are worked out here from the parameters in types.tsv, and not by the library.
"""

import csv
import math
import random

from harness import SOURCE

_LINES = (SOURCE / "tables/types.tsv").read_text().splitlines()
TYPES = {
    entry["name"]: entry
    for entry in csv.DictReader((line for line in _LINES if line[0] != "#"), delimiter="\t")
}
COUNT = 264  # every 8-bit pattern, and a whole number of any system's groups and vectors


def _float_value(entry, pattern):
    exponent_bits, mantissa_bits = int(entry["exponent"]), int(entry["mantissa"])
    sign, magnitude = divmod(pattern, 1 << (exponent_bits + mantissa_bits))
    exponent, mantissa = divmod(magnitude, 1 << mantissa_bits)
    top = exponent == (1 << exponent_bits) - 1
    if {
        "ieee": top and mantissa,
        "all-ones": top and mantissa == (1 << mantissa_bits) - 1,
        "negative-zero": sign and not magnitude,
        "none": False,
    }[entry["nan"]]:
        return math.nan
    if top and entry["infinity"] == "yes":
        return -math.inf if sign else math.inf
    if exponent or entry["zero"] == "none":
        mantissa += 1 << mantissa_bits
    else:
        exponent = 1
    return (-1) ** sign * math.ldexp(mantissa, exponent - int(entry["bias"]) - mantissa_bits)


def value_of(entry, pattern):
    bits = int(entry["bits"])
    if entry["kind"] == "float":
        return _float_value(entry, pattern)
    return pattern - (pattern >> (bits - 1) << bits) if entry["signed"] == "yes" else pattern


def _patterns(entry, nans):
    """Every pattern of a narrow type, and finite ones at random of a wide one."""
    bits = 1 if entry["kind"] == "bool" else int(entry["bits"])
    chance = random.Random(bits)
    if bits <= 8:
        every = [p for p in range(1 << bits) if nans or not math.isnan(value_of(entry, p))]
        return every + chance.choices(every, k=COUNT - len(every))
    drawn = (chance.getrandbits(bits) for _ in range(2 * COUNT))
    return [p for p in drawn if math.isfinite(value_of(entry, p))][:COUNT]


def _stream(patterns, bits, order):
    first_low = patterns if order == "little" else patterns[::-1]
    number = sum(pattern << (index * bits) for index, pattern in enumerate(first_low))
    return number.to_bytes(len(patterns) * bits // 8, order)


def _split(patterns, bits):
    low, group = bits * 2 // 3, 24 // bits
    return b"".join(
        _stream([p % (1 << low) for p in patterns[at : at + group]], low, "big")
        + _stream([p >> low for p in patterns[at : at + group]], bits - low, "big")
        for at in range(0, len(patterns), group)
    )


def _pack(entry, packing, patterns):
    bits = 1 if packing and entry["kind"] == "bool" else int(entry["bits"])
    match packing:
        case None | "packed":
            return _stream(patterns, bits, "little")
        case "packed-high":
            return _stream(patterns, bits, "big")
        case "split":
            return _split(patterns, bits)
        case "padded":
            return bytes(patterns)
        case "padded-dirty":
            return bytes((pattern | 0xFF << bits) & 0xFF for pattern in patterns)
    raise ValueError(f"no bytes can be made in the layout {packing}")


def sample(row, nans=True):
    """Little-endian bytes and their values."""
    entry = TYPES[row["type"]]
    part = TYPES.get(entry["component"], entry)
    patterns = _patterns(part, nans)
    values = [value_of(part, pattern) for pattern in patterns]
    if part is not entry:
        values = list(map(complex, values[::2], values[1::2]))
    return _pack(part, row.get("packing"), patterns), values
