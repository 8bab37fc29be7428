"""torch's dtypes, and the enum and constants of its C++ headers."""

import re

import pytest
import torch
from conformance.core.identifiers import INCLUDE, assert_reads, assert_same_identifiers, rows, view

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

TORCH = view("torch", torch.__version__)
DTYPES = {name: value for name, value in vars(torch).items() if isinstance(value, torch.dtype)}


def type_of(dtype):
    name = str(dtype).removeprefix("torch.").removesuffix("_x2")
    return None if name.startswith(("q", "bits")) else name


def code_of(dtype):
    return torch.ops.prim.dtype(torch.empty(0, dtype=dtype))


def scalar_types():
    """The dtype of each c10::ScalarType, which the header numbers by position."""
    header = (INCLUDE / "torch/headeronly/core/ScalarType.h").read_text()
    macro = re.search(r"#define AT_FORALL_SCALAR_TYPES_WITH_COMPLEX_AND_QINTS(.*\\\n)+.*", header)
    by_code = {code_of(dtype): dtype for dtype in DTYPES.values()}
    return {name: by_code[code] for code, name in enumerate(re.findall(r", (\w+)\)", macro[0]))}


def constants():
    """The dtype of kFloat16, kI8 and the like."""
    header = (INCLUDE / "torch/csrc/api/include/torch/types.h").read_text()
    dtypes = {f"k{name}": dtype for name, dtype in scalar_types().items()}
    for name, other in re.findall(r"constexpr auto (\w+) = (?:at::)?(\w+);", header):
        dtypes[name] = dtypes[other]
    return dtypes


def test_torch():
    dtypes = DTYPES | scalar_types() | constants()
    assert_same_identifiers(
        TORCH,
        {name: type_of(dtype) for name, dtype in dtypes.items()},
        {name: code_of(dtype) for name, dtype in dtypes.items()},
    )


def test_names_in_source_code():
    dtypes = {f"torch.{name}": dtype for name, dtype in DTYPES.items()}
    dtypes |= {f"c10::ScalarType::{name}": dtype for name, dtype in scalar_types().items()}
    dtypes |= {f"torch::{name}": dtype for name, dtype in constants().items()}
    dtypes |= {torch.empty(0, dtype=dtype).type(): dtype for dtype in DTYPES.values()}
    for storage in torch._storage_classes - {torch.TypedStorage, torch.UntypedStorage}:
        dtypes[f"{storage.__module__}.{storage.__name__}"] = storage.dtype
    assert_reads(TORCH, {text: type_of(dtype) for text, dtype in dtypes.items()})


def can_hold_a_value(dtype):
    try:
        return torch.ones(1).to(dtype).tolist() == [1]
    except RuntimeError:
        return False


def test_placeholders_are_the_integers_that_cannot_hold_a_value():
    integers = {name: dtype for name, dtype in DTYPES.items() if "int" in (type_of(dtype) or "")}
    unusable = {name for name, dtype in integers.items() if not can_hold_a_value(dtype)}
    assert {row["name"] for row in rows(TORCH) if row["role"] == "placeholder"} == unusable
