"""The values of a scaled weight in exact arithmetic, from `export` and docs/encodings.md alone.

A finite nonzero number is a Fraction. Zeros, infinities and NaN are floats, which have their signs.
"""

import math
import re
from fractions import Fraction
from functools import cache

from conformance.encoding import TYPES, value_of
from exports import export_json


@cache
def parts_by_encoding():
    parts = {}
    for part in export_json("--encodings")["parts"]:
        parts.setdefault(part["encoding"], []).append(part)
    return parts


def _number(value):
    return Fraction(value) if value and math.isfinite(value) else float(value)


def _times(a, b):
    return _number(a * b)


def _over(a, b):
    return _number(a / b) if b else _times(a, math.copysign(math.inf, b))


def _plus(a, b):
    return _number(a + b) if a and b else a or b or a + b


def rounded(value, type):
    """To the nearest of an IEEE float type, ties to even, as a Python float."""
    if isinstance(value, float):
        return value
    bias, mantissa = (int(TYPES[type][field]) for field in ("bias", "mantissa"))
    size = abs(value)
    exponent = size.numerator.bit_length() - size.denominator.bit_length()
    unit = Fraction(2) ** (max(exponent - (size < Fraction(2) ** exponent), 1 - bias) - mantissa)
    size = round(size / unit) * unit
    return (math.inf if size >= 2 ** (bias + 1) else float(size)) * (1 if value > 0 else -1)


class Part:
    """One part of a weight of `shape`, whose checkpoint declares `block`."""

    def __init__(self, row, shape, block, type=None, data=None):
        self.role, self.row, self.data = row["part"], row, data
        self.type = row["types"] and (type or row["types"].split(",")[0])
        self.bits = self.type and int(TYPES[self.type]["bits"])
        sides = row["block"].split("x") if row["block"] != "all" else ["all", "all"]
        self.block = [
            length if side == "all" else declared if side in "BG" else int(side)
            for side, declared, length in zip(sides, block, shape, strict=True)
        ]
        self.cells = {
            axis: -(-length // side)
            for axis, length, side in zip("nk", shape, self.block, strict=True)
        }
        self.digits = re.findall(r"(-?)\b([nk])\b(?:/(\d+))?(?:%(\d+))?", row["order"])

    def _place(self, at):
        """The cell's line, its index in that, and the number of cells in a line."""
        index, in_line = 0, 1
        for reverses, axis, divisor, modulus in self.digits[1:]:
            digit = at[axis] // int(divisor or 1)
            base = int(modulus or -(-self.cells[axis] // int(divisor or 1)))
            index = index * base + (base - 1 - digit % base if reverses else digit % base)
            in_line *= base
        _, axis, divisor, _ = self.digits[0]
        return at[axis] // int(divisor or 1), index, in_line

    def _six_bits(self, n, k):
        start = (n * self.cells["k"] + k) // 8 * self.row["record_stride"] + self.row[
            "record_offset"
        ]
        packed, j, is_minimum = self.data[start : start + 12], k % 8, self.role == "minimum"
        if j < 4:
            return packed[j + 4 * is_minimum] % 64
        return packed[j + 4] // 16**is_minimum % 16 + packed[j - 4 + 4 * is_minimum] // 64 * 16

    def _pattern(self, n, k):
        if not self.digits:
            return self._six_bits(n, k)
        line, index, in_line = self._place({"n": n, "k": k})
        if self.row["record_stride"]:
            record, bit = divmod((line * in_line + index) * self.bits, 8 * self.row["record_bytes"])
            bit += 8 * (record * self.row["record_stride"] + self.row["record_offset"])
        else:
            word = int(TYPES[self.row["carrier"] or "uint8"]["bits"])
            bit = line * -(-in_line * self.bits // word) * word + index * self.bits
        return (int.from_bytes(self.data[bit // 8 :][:5], "little") >> bit % 8) % 2**self.bits

    def value(self, n, k, group=None):
        if self.data is None:
            return self.row["constant"]
        pattern = self._pattern(n // self.block[0], k // self.block[1] if group is None else group)
        value = value_of(TYPES[self.type], pattern)
        return value + self.row["stored_less"] if self.row["stored_less"] else value


def exact_value(parts, n, k):
    element, group, minimum = parts[0].value(n, k), None, []
    for part in parts[1:]:
        operand = part.value(n, k, group)
        match part.role:
            case "high":
                element += operand << parts[0].bits
            case "group":
                group = operand
            case "subtract":
                element -= operand
            case "minimum":
                minimum.append(_number(operand))
            case role:
                step = {"multiply": _times, "divide": _over, "add": _plus}[role]
                element = step(_number(element), _number(operand))
    return _plus(element, -_times(*minimum)) if minimum else element


def exact_values(encoding, shape, block, tensors):
    """Row by row. `tensors` has a type and the bytes of each that is present, by its names."""
    rows = parts_by_encoding()[encoding]
    parts = [Part(row, shape, block, *tensors.get(row["tensor"], ())) for row in rows]
    return [exact_value(parts, n, k) for n in range(shape[0]) for k in range(shape[1])]
