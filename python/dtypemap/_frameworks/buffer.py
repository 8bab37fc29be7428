"""Whatever has Python's buffer protocol."""

from __future__ import annotations

from typing import Any

from .. import _native


def contiguous(view: memoryview) -> memoryview:
    """The stable ABI of Python 3.10 gives the address of no other buffer, so those are copied."""
    return view if view.c_contiguous else memoryview(view.tobytes())


def take_array(source: Any) -> _native.Array | None:
    try:
        view = memoryview(source)
    except TypeError:
        return None
    return _native.from_buffer(contiguous(view), f"buffer:{view.format}", view.shape)
