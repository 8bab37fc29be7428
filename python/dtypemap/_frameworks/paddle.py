"""Paddle. Its tensors have the enum of paddle-pir, which has types that its strings lack."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy  # noqa: F401  # if Paddle is imported before NumPy, Python hangs at exit
import paddle
from paddle.base import core

from .. import _native, _plans
from .._errors import Refused
from . import attribute, not_on_cpu

if TYPE_CHECKING:
    from .._records import Identifier

_ENUMS = {"paddle-pir": core.DataType, "paddle-vartype": core.VarDesc.VarType}


def spelling_of(dtype: Any) -> str | None:
    systems = (system for system, enum in _ENUMS.items() if isinstance(dtype, enum))
    return next((f"{system}:{dtype.name}" for system in systems), None)


def take_array(tensor: Any) -> _native.Array | None:
    if not isinstance(tensor, core.eager.Tensor):
        return None
    if not tensor.is_dense() or tensor.is_dist():
        raise Refused("the tensor is sparse or distributed; make it a plain, dense one first")
    if tensor.size and not tensor._is_initialized():
        raise Refused("the tensor has no data yet")
    if tensor.size and not tensor.place.is_cpu_place():
        raise not_on_cpu(tensor.place, "pass tensor.cpu()")
    # A tensor of its own on the same memory, which stays if the original is given other memory.
    alias = tensor.detach() if tensor.size else tensor
    spelling, shape = spelling_of(alias.dtype) or "", tuple(alias.shape)
    if not alias.size:
        return _native.from_address(alias, spelling, 0, shape, None, 1, False)
    return _native.from_address(
        alias, spelling, alias.data_ptr(), shape, tuple(alias.strides), alias.element_size(), False
    )


def array_system(system: str) -> str:
    return "paddle-pir"


def version(system: str) -> str | None:
    return None if paddle.__version__ == "0.0.0" else str(paddle.__version__)  # a nightly build


def make_dtype(identifier: Identifier) -> Any:
    if identifier.system not in _ENUMS:  # a string, which stands for a member of the enum
        identifier = _plans.map(identifier, "paddle-pir").to
    enum, name = _ENUMS[identifier.system or ""], _native.row_name(str(identifier))
    return attribute(enum, name, f"Paddle {paddle.__version__}")


def make_array(array: _native.Array, identifier: Identifier) -> Any:
    return paddle.from_dlpack(array)
