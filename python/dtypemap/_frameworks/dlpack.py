"""Whatever speaks DLPack."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .. import _native

if TYPE_CHECKING:
    from .._records import Identifier


def take_array(producer: Any) -> _native.Array | None:
    if type(producer).__name__ == "PyCapsule":
        return _native.from_dlpack(producer)
    if isinstance(producer, type) or not hasattr(producer, "__dlpack__"):
        return None
    try:
        capsule = producer.__dlpack__(max_version=(1, 1))
    except TypeError:  # the protocol's own way to tell a producer from before DLPack 1
        capsule = producer.__dlpack__()
    return _native.from_dlpack(capsule)


def make_array(array: _native.Array, identifier: Identifier) -> Any:
    return array
