"""The reference cast against gfloat, and against exact arithmetic."""

import math
from fractions import Fraction

import gfloat
import ml_dtypes
import numpy as np
import pytest
from conformance.core.cast_samples import FLOATS, REAL, boundaries, differ, every_value
from conformance.core.casting import ROUNDS, cast
from conformance.core.samples import bits_of, patterns

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

REFERENCE = 1
MODES = {
    "nearest-even": gfloat.RoundMode.TiesToEven,
    "nearest-away": gfloat.RoundMode.TiesToAway,
    "toward-zero": gfloat.RoundMode.TowardZero,
    "up": gfloat.RoundMode.TowardPositive,
    "down": gfloat.RoundMode.TowardNegative,
}
INTEGERS = [name for name in REAL if "int" in name]


def format_of(name):
    """From what ml_dtypes says of the type."""
    facts = ml_dtypes.finfo(name)
    values = every_value(name).astype(np.float64)
    ieee, signed, has_zero = bool(np.isinf(values).any()), facts.min < 0, (values == 0).any()
    has_negative_zero = bool(np.signbit(values[values == 0]).any())
    high_nans = 2**facts.nmant - 1 if ieee else np.isnan(values).any() and "uz" not in name
    return gfloat.FormatInfo(
        name,
        facts.bits,
        facts.nmant + 1,
        bias=int(has_zero) - facts.minexp,
        is_signed=bool(signed),
        domain=gfloat.Domain.Extended if ieee else gfloat.Domain.Finite,
        has_nz=has_negative_zero,
        num_high_nans=int(high_nans),
        has_subnormals=bool(has_zero),
        is_twos_complement=False,
    )


@pytest.mark.parametrize("target", [name for name in FLOATS if name != "float64"])
@pytest.mark.parametrize("rounding", ROUNDS[1:])
def test_floats_round_as_in_gfloat(target, rounding):
    form = format_of(target)
    assert form.max == float(ml_dtypes.finfo(target).max)
    sources = [every_value("float16"), every_value("bfloat16"), every_value("int16")]
    for array in [boundaries(target, "float64"), boundaries(target, "float32"), *sources]:
        value = array.astype(np.float64)
        # gfloat leaves what is below an unsigned type's range undefined.
        kept = ~np.isnan(value) & (form.is_signed | (value >= float(form.min)))
        if array.dtype.name == target or bits_of(target) > bits_of(array.dtype.name):
            kept &= np.isfinite(value)  # widening keeps infinity
        theirs = gfloat.round_ndarray(form, value[kept], MODES[rounding], sat=True).astype(target)
        ours = cast(array[kept], target, rounding=rounding, overflow="saturate", kernel=REFERENCE)
        wrong = differ(ours, theirs)
        assert not wrong.any(), (array.dtype, array[kept][wrong], ours[wrong], theirs[wrong])


def whole(number, rounding):
    away = math.floor(abs(number) + Fraction(1, 2)) * (-1 if number < 0 else 1)
    return {
        "nearest-even": round(number),
        "nearest-away": away,
        "toward-zero": math.trunc(number),
        "up": math.ceil(number),
        "down": math.floor(number),
    }[rounding]


def around_powers_of_two(name):
    """Whole numbers that are at, or beside, a power of two or a tie of a narrower mantissa."""
    limits = ml_dtypes.iinfo(name)
    ties = {
        (1 << top) + (odd << top >> below)
        for top in range(65)
        for below in (3, 4, 8, 11, 24, 53)
        for odd in (0, 1, 3)
    }
    near = {sign * (tie + step) for tie in ties for step in (-1, 0, 1) for sign in (1, -1)}
    return np.array(sorted(n for n in near if limits.min <= n <= limits.max), name)


@pytest.mark.parametrize("target", INTEGERS)
def test_integers_round_once_and_never_wrap(target):
    limits = ml_dtypes.iinfo(target)
    edges = np.ldexp(1.0, np.arange(-2, 66))[:, None] + np.arange(-1.5, 2, 0.25)
    doubles = np.concatenate([edges.ravel(), np.nextafter(edges.ravel(), 0), [5e-324, 1e308]])
    for array in (doubles, -doubles, around_powers_of_two("int64"), around_powers_of_two("uint64")):
        exact = [Fraction(value) for value in array.tolist()]
        for rounding in ROUNDS[1:] if array.dtype == np.float64 else ROUNDS[1:2]:
            wanted = [min(max(whole(n, rounding), limits.min), limits.max) for n in exact]
            ours = cast(array, target, rounding=rounding, overflow="saturate", kernel=REFERENCE)
            assert ours.tolist() == wanted


@pytest.mark.parametrize("target", ["float64", "float32", "bfloat16", "float16", "float8_e5m2"])
@pytest.mark.parametrize("source", ["int64", "uint64"])
def test_wide_integers_do_not_pass_through_a_double(source, target):
    facts = ml_dtypes.finfo(target)
    array = np.concatenate([around_powers_of_two(source), patterns(source, 200).view(source)])
    for rounding in ROUNDS[1:]:
        wanted = []
        for number in array.tolist():
            step = 1 << max(abs(number).bit_length() - facts.nmant - 1, 0)
            rounded = whole(Fraction(number, step), rounding) * step
            wanted.append(min(max(rounded, int(facts.min)), int(facts.max)))
        ours = cast(array, target, rounding=rounding, overflow="saturate", kernel=REFERENCE)
        assert [int(value) for value in ours.tolist()] == wanted


@pytest.mark.parametrize("source", [name for name in REAL if name != "float64"])
def test_every_value_decodes_as_in_ml_dtypes(source):
    array = every_value(source)
    assert not differ(cast(array, "float64"), array.astype(np.float64)).any()


def test_complex_parts_cast_apart():
    parts = boundaries("float16", "float64")
    ours = cast(parts.view(np.complex128), "complex32", overflow="nonfinite")
    assert not differ(ours.view(np.float16), parts.astype(np.float16)).any()
