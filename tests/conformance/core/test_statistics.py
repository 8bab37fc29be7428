"""`inspect --values` and `diff` with tolerances, against NumPy and ml_dtypes."""

import numpy as np
import pytest
from conformance.core.samples import TYPES, bits_of, component_of, pack, patterns, sample
from harness import ask

from cli import model_files as m

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

LONG = 150_001  # more than one piece of any type, and not a whole number of vectors
KNOWN = {row["name"]: row for row in ask("list --types")["types"]}


def kind_of(name):
    return next(word for word in ["complex", "float", "int", "bool"] if word in name)


def save(path, arrays):
    """In carriers with recorded tags, which serves every type. Narrow types are packed."""
    members = []
    for name, array in arrays.items():
        tag, bits = array.dtype.name, bits_of(array.dtype.name)
        descr, shape, data = f"<u{array.itemsize}", array.shape, array.tobytes()
        if bits < 8:
            data = pack(data, bits)
            tag, shape = f"{tag}/packed[{array.size}]", [len(data)]
        elif tag in ["bool", "complex64", "complex128"] or "int" in tag:
            tag, descr = "", array.dtype.str
        elif "complex" in tag:
            descr = "|V4"
        record = f"dtypemap 1 {tag}".encode() if tag else b""
        members.append((f"{name}.npy", m.npy(descr, shape, data), record))
    return m.saved(path, m.zipped(members))


def parts(array):
    return array.view(component_of(array.dtype.name))


def keeps(name, array):
    if kind_of(name) in ("int", "bool"):
        bits, values = KNOWN[name]["bits"], [int(array.min()), int(array.max())]
        low = -(2 ** (bits - 1)) if name.startswith("int") else 0
        return all(low <= value < low + 2**bits for value in values)
    wide = np.unique(parts(array).astype(np.float64).view(np.uint64)).view(np.float64)
    back = wide.astype(component_of(name)).astype(np.float64)
    same = (back == wide) & (np.signbit(back) == np.signbit(wide))
    return bool((same | (np.isnan(back) & np.isnan(wide))).all())


def check(tensor, array):
    name, kind = array.dtype.name, kind_of(array.dtype.name)
    values = parts(array).astype(np.float64).reshape(array.size, -1)
    assert tensor["nan"] == np.isnan(values).any(1).sum()
    assert tensor["infinite"] == np.isinf(values).any(1).sum()
    finite = values[np.isfinite(values)]
    if kind == "complex" or not finite.size:
        assert (tensor["min"], tensor["max"]) == (None, None)
    elif kind == "float":
        assert (tensor["min"], tensor["max"]) == (finite.min(), finite.max())
    else:
        assert (tensor["min"], tensor["max"]) == (int(array.min()), int(array.max()))
    # ml_dtypes lacks some of our types. The limits of integers are plain arithmetic.
    rivals = [other for other in (KNOWN if kind == "int" else TYPES) if kind_of(other) == kind]
    fitting = [other for other in rivals if keeps(other, array)]
    least = min(KNOWN[other]["bits"] for other in fitting)
    narrowest = [other for other in fitting if KNOWN[other]["bits"] == least]
    if tensor["fits"] in rivals:
        assert tensor["fits"] in ([name] if name in narrowest else narrowest)
    else:
        assert kind_of(tensor["fits"]) == kind and KNOWN[tensor["fits"]]["bits"] <= least


def check_all(path, arrays):
    report = ask("inspect", save(path, arrays), "--values", exits=(0,))
    assert [tensor["name"] for tensor in report["tensors"]] == list(arrays)
    for tensor in report["tensors"]:
        check(tensor, arrays[tensor["name"]])
    assert report["values"]["nan"] == sum(tensor["nan"] for tensor in report["tensors"])


@pytest.mark.parametrize("name", TYPES)
def test_random_bits_and_single_values(tmp_path, name):
    arrays = {f"random{count}": sample(name, (count,)) for count in [1, 7, 64, 65, LONG]}
    singles = sample(name, (64 if bits_of(name) > 8 else min(256, 2 ** bits_of(name)),))
    arrays |= {f"single{i}": singles[i : i + 1] for i in range(singles.size)}
    check_all(tmp_path / "m.npz", arrays)


@pytest.mark.parametrize("wide", ["float64", "float32", "bfloat16", "float16", "int64", "uint32"])
def test_values_that_came_from_a_narrower_type(tmp_path, wide):
    arrays = {}
    for narrow in TYPES:
        if kind_of(narrow) == kind_of(wide) and bits_of(narrow) <= bits_of(wide):
            array = patterns(narrow, 1000).view(narrow).astype(np.float64).astype(wide)
            arrays[narrow] = array
            arrays[f"finite {narrow}"] = array[np.isfinite(array.astype(np.float64))]
    check_all(tmp_path / "m.npz", arrays)


@pytest.mark.parametrize("name", ["float64", "float32", "bfloat16", "complex64"])
def test_one_value_decides_wherever_it_is(tmp_path, name):
    arrays = {}
    for odd in [-0.0, np.nan, -np.inf, 1 + 2.0**-7, 2.0**-24, 3 * 2.0**-25, 2.0**-133, 65536.0]:
        for at in [9, 70_000, LONG - 1]:
            arrays[f"{odd} at {at}"] = array = np.resize(np.array([0, 7, 240], name), LONG)
            array[at] = odd
    check_all(tmp_path / "m.npz", arrays)


def test_byte_order_memory_order_and_compression(tmp_path):
    array = np.random.default_rng(0).integers(-30_000, 900, (300, 400))
    arrays = {"big": array.astype(">i8"), "fortran": np.asfortranarray(array.astype(">f4"))}
    np.savez_compressed(tmp_path / "m.npz", **arrays)
    for tensor in ask("inspect", tmp_path / "m.npz", "--values")["tensors"]:
        array = arrays[tensor["name"]]
        check(tensor, np.ascontiguousarray(array, array.dtype.name))


@pytest.mark.parametrize(
    ("rtol", "atol"), [(0, 0), (2.0**-8, 0), (1e-3, 0), (0, 1e-4), (0.02, 1e-3), (0.07, 1e-3)]
)
def test_tolerances(tmp_path, rtol, atol):
    weights = (np.random.default_rng(0).standard_normal(LONG) / 50).astype(np.float32)
    weights[[5, 50_000, 90_000]] = np.nan, np.inf, -0.0
    names = ["float32", "float64", "bfloat16", "float16", "float8_e4m3fn", "float8_e5m2fnuz"]
    casts = {name: weights.astype(name) for name in names}
    a = save(tmp_path / "a.npz", dict.fromkeys(names, weights))
    b = save(tmp_path / "b.npz", casts)
    report = ask("diff", a, b, "--rtol", rtol, "--atol", atol)
    expected, errors = {}, {}
    for name, cast in casts.items():
        x, y = weights.astype(np.float64), cast.astype(np.float64)
        # NumPy's rtol is relative to its second operand, and ours to the larger.
        close = np.isclose(x, y, rtol, atol, True) | np.isclose(y, x, rtol, atol, True)
        if not close.all():
            expected[name] = ("values", (~close).sum(), np.argmin(close))
        errors[name] = np.abs(x - y)[np.isfinite(x - y)].max()
    found = {d["name"]: (d["kind"], d["count"], d["first"]) for d in report["differences"]}
    assert found == expected
    summary = report["summary"]
    assert (summary["identical"], summary["close"]) == (1, len(names) - 1 - len(expected))
    assert summary["max_absolute"] == errors[summary["max_absolute_in"]] == max(errors.values())
