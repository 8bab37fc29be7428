"""NumPy's names, letters, type strings and classes, alone and with ml_dtypes."""

import contextlib
import string
import warnings

import ml_dtypes
import numpy as np
import pytest
from conformance.core.identifiers import assert_reads, assert_same_identifiers, read, rows, view
from harness import run

NUMPY, ML_DTYPES = view("numpy", np.__version__), view("ml_dtypes", ml_dtypes.__version__)

ADDED = {
    name: np.dtype(scalar)
    for name, scalar in vars(ml_dtypes).items()
    if isinstance(scalar, type) and issubclass(scalar, np.generic) and name[0] != "_"
}
CODES = [
    letter + size
    for letter in string.ascii_letters + "?"
    for size in ("", "1", "2", "3", "4", "8", "12", "16", "24", "32")
]


def type_of(dtype):
    """None unless it is a number with one format on every machine."""
    portable = dtype.type not in (np.longdouble, np.clongdouble)
    return dtype.name if dtype.kind in "biufc" and portable else None


def numpy_types():
    names = [name for name in np.sctypeDict if isinstance(name, str) and name not in ADDED]
    codes = [mark + code for code in CODES for mark in ("", "<", ">", "=", "|")]
    types = {}
    for text in [*names, *codes, "datetime64[ns]", "<M8[D]", "timedelta64[s]", "<m8[s]"]:
        with contextlib.suppress(TypeError), warnings.catch_warnings(action="ignore"):
            types[text] = type_of(np.dtype(text))
    for name in np.dtypes.__all__:
        if name.endswith("DType"):
            types[name] = type_of(np.dtype(getattr(np.dtypes, name).type))
    return types


def unloadable_type_strings():
    """What numpy.save writes for ml_dtypes' types, none of which names its type."""
    return {mark + dtype.str[1:]: None for dtype in ADDED.values() for mark in ("", "<", "|")}


def test_numpy():
    assert_same_identifiers(NUMPY, numpy_types() | unloadable_type_strings())


def test_ml_dtypes():
    added = {name: dtype.name for name, dtype in ADDED.items()}
    assert_same_identifiers(ML_DTYPES, numpy_types() | unloadable_type_strings() | added)


def test_numpy_alone_lacks_the_types_of_ml_dtypes():
    assert [name for name in ADDED if run("show", f"{NUMPY}:{name}").returncode != 2] == []


def test_a_code_that_numpy_rejects_is_never_a_type():
    for code in set(CODES) - set(numpy_types()):
        assert run("map", f"{NUMPY}:{code}", "--to", NUMPY).returncode in (1, 2), code


def test_byte_order_marks():
    for text, name in numpy_types().items():
        if name and text[0] in "<>=|":
            assert read(NUMPY, text).get("byte_order") == {">": "big"}.get(np.dtype(text).str[0])


def test_reprs_and_attributes():
    types = {}
    for name in np.sctypeDict.keys() & vars(np).keys():
        dtype = np.dtype(name)
        texts = [f"np.{name}", f"numpy.{name}", f'np.dtype("{name}")', f"np.dtype(np.{name})"]
        texts += map(repr, (dtype, dtype.newbyteorder(), dtype.type, type(dtype)))
        types |= dict.fromkeys(texts, type_of(dtype))
    for name, type_name in numpy_types().items():
        if name.endswith("DType"):
            types[f"np.dtypes.{name}"] = type_name
    assert_reads(NUMPY, types)


def test_reprs_and_attributes_of_ml_dtypes():
    for name, dtype in ADDED.items():
        texts = [f"ml_dtypes.{name}", f"np.dtype(ml_dtypes.{name})", repr(dtype), repr(dtype.type)]
        assert_reads(ML_DTYPES, dict.fromkeys(texts, name))


@pytest.mark.parametrize("platform", ["llp64", "ilp32"])
def test_rows_of_other_platforms_do_not_claim_to_be_run(platform):
    here = {(row["name"], row["type"]) for row in rows(NUMPY)}
    others = [
        row for row in rows(NUMPY, "--platform", platform) if (row["name"], row["type"]) not in here
    ]
    assert {row["checked"] for row in others} == {"read"}
