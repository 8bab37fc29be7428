"""NumPy, and the types that ml_dtypes adds to it."""

from __future__ import annotations

import functools
import importlib
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

import numpy as np

from .. import _native, _plans
from .._errors import NotAllowed, Refused, Unknown
from . import Spelling, attribute

if TYPE_CHECKING:
    from .._records import Identifier

TAKES_ANY_MEMORY = True


def spelling_of(dtype: Any) -> Spelling | None:
    if isinstance(dtype, type) and issubclass(dtype, np.generic):
        dtype = np.dtype(dtype)
    if not isinstance(dtype, np.dtype):
        return None
    if dtype.names is not None or dtype.subdtype:
        return "numpy:void"  # also an integer with fields, which stands for some other type
    package, is_big = dtype.type.__module__.partition(".")[0], dtype.str[0] == ">"
    if package == "ml_dtypes":
        return f"ml_dtypes:{dtype.type.__name__}", is_big
    if not type(dtype).__module__.startswith("numpy") or dtype.isbuiltin == 2:
        raise Unknown(f"{dtype!r} is a dtype of {package}, which dtypemap does not know")
    if dtype.str[0] not in "<>|":
        return f"numpy:{dtype.char}"
    return _spelling_of_type_string(dtype.str), is_big


@functools.lru_cache(maxsize=256)  # NumPy takes microseconds to make a name
def _spelling_of_type_string(text: str) -> str:
    dtype = np.dtype(text)
    return f"numpy:{dtype.name if dtype.isnative and dtype.kind in 'biufc' else text}"


def take_array(array: Any) -> _native.Array | None:
    if not isinstance(array, np.ndarray | np.generic):
        return None
    if hasattr(array, "mask"):
        raise Refused("a masked array would lose its mask; pass array.filled() or array.data")
    array = np.asarray(array)
    address, is_read_only = array.__array_interface__["data"]
    spelling = spelling_of(array.dtype) or ""
    return _native.from_address(
        array, spelling, address, array.shape, array.strides, 1, is_read_only
    )


def version(system: str) -> str:
    return str(importlib.import_module(system).__version__)


@functools.lru_cache(maxsize=256)
def system_with(dtype: Spelling) -> str:
    try:
        _plans.map(_native.identify(dtype), "numpy", allow="repack")
    except NotAllowed:
        return "ml_dtypes"
    except Refused:
        pass  # no number, which the call that follows will say
    return "numpy"


def make_dtype(identifier: Identifier) -> Any:
    name = identifier.name
    if name.endswith("DType"):  # a class, whose name numpy.dtype does not take
        return getattr(np.dtypes, name)()
    if identifier.system == "ml_dtypes" and system_with(str(identifier)) == "ml_dtypes":
        package = importlib.import_module("ml_dtypes")
        if identifier.type:
            name = attribute(package, identifier.type, f"ml_dtypes {package.__version__}")
    dtype = np.dtype(name)
    is_swapped = identifier.type and (dtype.str[0] == ">") != (identifier.byte_order == "big")
    return dtype.newbyteorder() if is_swapped else dtype


_dtype_of = functools.lru_cache(maxsize=256)(make_dtype)


def make_array(array: _native.Array, identifier: Identifier) -> Any:
    address, shape, strides, is_read_only = array.describe()
    dtype = _dtype_of(identifier)
    interface = {
        "version": 3,
        "data": (address, is_read_only),
        "typestr": f"|V{dtype.itemsize}",
        "shape": shape,
        "strides": strides,
    }
    # NumPy keeps this object as the array's base, and so the memory.
    return np.asarray(SimpleNamespace(__array_interface__=interface, owner=array)).view(dtype)
