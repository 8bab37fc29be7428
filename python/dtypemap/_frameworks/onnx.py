"""ONNX. Its own package has plain numbers for types, and onnx_ir has an enum."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .._records import Identifier


def spelling_of(dtype: Any) -> str | None:
    return f"onnx:{int(dtype)}" if type(dtype).__name__ == "DataType" else None


def make_dtype(identifier: Identifier) -> Any:
    return identifier.code
