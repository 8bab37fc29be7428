"""Each type's parameters, limits and bit patterns, against NumPy and ml_dtypes."""

import ctypes
import math

import ml_dtypes
import numpy as np
import pytest
import torch
from conformance.core.samples import TYPES, bits_of, comparable, component_of, patterns
from harness import BUILD, SOURCE, ask

CARDS = {card["name"]: card for card in ask("list --types")["types"]}
REAL = [name for name in TYPES if "complex" not in name]
FLOATS = [name for name in REAL if "float" in name]

LIBRARY = ctypes.CDLL(BUILD / ".libs/libdtypemap.so")


class Number(ctypes.Structure):
    _fields_ = (
        ("significand", ctypes.c_uint64),
        ("exponent", ctypes.c_int32),
        ("category", ctypes.c_uint8),
        ("negative", ctypes.c_uint8),
        ("reserved", ctypes.c_uint16),
    )


def decode(name, bits):
    number = Number()
    assert LIBRARY.dtm_decode(CARDS[name]["id"], ctypes.c_uint64(bits), ctypes.byref(number)) == 0
    if name not in FLOATS:
        magnitude = number.significand << number.exponent
    elif number.category:
        magnitude = (math.inf, math.nan)[number.category - 1]
    else:
        magnitude = math.ldexp(number.significand, number.exponent)
    return -magnitude if number.negative else magnitude


def every_value(name):
    """Of a type wider than 16 bits, the edges and a sample."""
    cells = patterns(name, 2 ** min(bits_of(name), 16))
    return dict(zip(cells.tolist(), map(comparable, cells.view(name).tolist()), strict=True))


def test_the_types_marked_run_are_those_of_numpy_and_ml_dtypes():
    lines = (SOURCE / "tables/types.tsv").read_text().splitlines()
    header, *rows = (line.split("\t") for line in lines if not line.startswith("#"))
    checked = {row[header.index("name")]: row[header.index("checked")] for row in rows}
    assert checked == {name: "run" if name in TYPES else "read" for name in [*CARDS, *TYPES]}


@pytest.mark.parametrize("name", TYPES)
def test_width_and_component(name):
    card = CARDS[name]
    assert (card["bits"], card.get("component", name)) == (bits_of(name), component_of(name))


@pytest.mark.parametrize("name", [name for name in REAL if "int" in name])
def test_integer_limits(name):
    info, card = ml_dtypes.iinfo(name), CARDS[name]
    limits = {key: int(limit["value"]) for key, limit in card["limits"].items()}
    assert (limits, card["signed"]) == ({"min": info.min, "max": info.max}, info.min < 0)


@pytest.mark.parametrize("name", FLOATS)
def test_float_parameters_and_limits(name):
    info, card, values = ml_dtypes.finfo(name), CARDS[name], set(every_value(name).values())
    assert (card["exponent"], card["mantissa"]) == (info.nexp, info.nmant)
    assert card["signed"] == (float(info.min) < 0)
    # Without a zero there are no subnormals, and the lowest exponent field is a normal one.
    assert card["bias"] == (0 in values) - info.minexp

    expected = {"max": float(info.max), "min_normal": float(info.smallest_normal)}
    if float(info.smallest_subnormal) != expected["min_normal"]:
        expected["min_subnormal"] = float(info.smallest_subnormal)
    specials = {"infinity": math.inf, "nan": "nan", "negative_zero": "-0.0"}
    expected |= {key: value for key, value in specials.items() if value in values}
    assert {k: comparable(float(v["value"])) for k, v in card["limits"].items()} == expected
    for key, limit in card["limits"].items():
        cell = np.array(int(limit["bits"], 16), f"u{np.dtype(name).itemsize}")
        assert comparable(cell.view(name).item()) == expected[key], key


@pytest.mark.parametrize("name", [name for name in FLOATS if hasattr(torch, name)])
def test_torch_agrees_on_limits(name):
    info, limits = torch.finfo(getattr(torch, name)), CARDS[name]["limits"]
    assert (info.max, info.tiny) == tuple(float(limits[k]["value"]) for k in ("max", "min_normal"))


@pytest.mark.parametrize("name", REAL)
def test_bit_patterns(name):
    expected = every_value(name)
    assert {bits: comparable(decode(name, bits)) for bits in expected} == expected


def test_which_types_hold_which():
    """A type of up to 16 bits holds another exactly when its values include the other's."""
    values = {name: set(every_value(name).values()) for name in REAL if bits_of(name) <= 16}
    for wide in values:
        for narrow in values:
            holds = LIBRARY.dtm_type_holds(CARDS[wide]["id"], CARDS[narrow]["id"])
            assert holds == (values[narrow] <= values[wide]), (wide, narrow)
