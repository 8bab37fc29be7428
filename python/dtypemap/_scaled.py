"""Scaled and block types, for importers that have a weight's tensors in memory."""

from __future__ import annotations

from collections.abc import Sequence

from . import _frameworks, _native
from ._arguments import Shape, dims
from ._arrays import deliver, take
from ._errors import Error
from ._records import Encoding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def encoding(name: str) -> Encoding:
    """Describes an encoding, such as "gptq/v1@128" or "ggml:Q4_0"."""
    return _native.encoding(name)


def encodings() -> list[Encoding]:
    """Every encoding that is known."""
    return _native.encodings()


def _weight(
    encoding: str | Encoding, tensors: Sequence[object], shape: Shape | None
) -> tuple[str, tuple[_native.Array | None, ...], tuple[int, ...] | None]:
    names = _native.encoding(str(encoding)).tensors
    if not isinstance(tensors, Sequence) or not 0 < len(tensors) <= len(names):
        raise Error(f"{encoding} takes a list of its tensors: {', '.join(names)}")
    taken = [None if tensor is None else take(tensor, None).dense() for tensor in tensors]
    return (str(encoding), (*taken, *[None] * (len(names) - len(taken))), dims(shape))


def dequantize(
    encoding: str | Encoding,
    tensors: Sequence[object],
    dtype: object = "float32",
    *,
    shape: Shape | None = None,
    to: str | None = None,
    round: str | None = None,
    overflow: str | None = None,
) -> Any:
    """The weight's exact values, each rounded once to `dtype`.

    `tensors` are arrays, in the order of the encoding's own `tensors`; an optional one may be None,
    or be left off the end. Unless they have the shapes that a checkpoint stores, give the weight's
    `shape`: any leading axes, then outputs, then inputs. Plain bytes then do for a tensor that has
    only one possible type. The result's framework is chosen as by `cast`, from the first tensor.
    """
    spelling, rule = (_frameworks.spelling_of(dtype), {"round": round, "overflow": overflow})
    values = _native.dequantize(*_weight(encoding, tensors, shape), spelling, rule)
    return deliver(values, to or _frameworks.home_of(tensors[0], spelling), None)[0]


def repack(
    encoding: str | Encoding,
    tensors: Sequence[object],
    target: str | Encoding,
    *,
    shape: Shape | None = None,
    to: str | None = None,
) -> list[Any]:
    """The same weight as the tensors of `target`, if that only permutes it; else raises Refused.

    Each result has one dimension, and the label of a checkpoint's. One that is not needed is None.
    """
    arrays = _native.repack(*_weight(encoding, tensors, shape), str(target))

    def delivered(array: _native.Array) -> Any:
        return deliver(array, to or _frameworks.home_of(tensors[0], array.label()), None)[0]

    return [None if array is None else delivered(array) for array in arrays]
