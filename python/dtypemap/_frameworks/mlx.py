"""MLX, whose memory the processor can always read."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import mlx.core as mx

from .. import _native
from . import attribute
from .buffer import contiguous

if TYPE_CHECKING:
    from .._records import Identifier

_NAMES = {dtype: name for name, dtype in vars(mx).items() if isinstance(dtype, mx.Dtype)}


def spelling_of(dtype: Any) -> str | None:
    return f"mlx:{_NAMES[dtype]}" if isinstance(dtype, mx.Dtype) else None


def take_array(array: Any) -> _native.Array | None:
    if not isinstance(array, mx.array):
        return None
    # The label is MLX's own, because its buffers call bfloat16 a byte. The second array on the
    # same memory stays as it is when the first is assigned to.
    view = contiguous(memoryview(mx.array(array)))
    return _native.from_buffer(view, spelling_of(array.dtype) or "", tuple(array.shape))


def make_dtype(identifier: Identifier) -> Any:
    return attribute(mx, _native.row_name(str(identifier)), "MLX")
