"""Calls that move data. They need no permission for byte order, strides or packing."""

from __future__ import annotations

from . import _frameworks, _native
from ._arguments import Shape, Words, contiguous, dims, verdicts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from typing_extensions import Buffer

    from ._records import Plan


def take(array: object, holds: str | None) -> _native.Array:
    taken = _frameworks.take_array(array)
    return taken.holding(holds) if holds else taken


def deliver(array: _native.Array, to: str, allow: Words, **cast: Any) -> tuple[Any, str]:
    """The array as the framework `to` has it, and the tag of what that hides."""
    receiver = _frameworks.receiver(to)
    result, dtype, tag = array.convert(
        receiver.view, verdicts(allow), receiver.takes_any_memory, **cast
    )
    return receiver.make_array(result, dtype), tag


def asarray(array: object, to: str, *, allow: Words = None, holds: str | None = None) -> Any:
    """The array in the framework `to`: "numpy", "ml_dtypes", "torch", "paddle" or "dlpack".

    It shares the memory if the bytes can stay as they are, and `to` can use them where they lie.
    `holds` is the tag of what a carrier holds. Raises NotAllowed if `to` lacks the type: allow
    "widen", or use `carry`.
    """
    return deliver(take(array, holds), to, allow)[0]


def carry(array: object, to: str, *, holds: str | None = None) -> tuple[Any, str]:
    """Like `asarray`, but puts the bits in a carrier where `to` lacks the type.

    Returns the array and its tag, which is empty if no carrier was needed. Pass the tag as `holds`
    to get the original back.
    """
    return deliver(take(array, holds), to, "storage")


def frombuffer(
    data: Buffer,
    dtype: object,
    shape: Shape | None = None,
    to: str = "ml_dtypes",
    *,
    allow: Words = None,
    holds: str | None = None,
) -> Any:
    """An array of `to` from all the bytes of a tensor, laid out as the system of `dtype` has them.

    Without a shape it has one dimension. Memory is shared as in `asarray`.
    """
    array = _native.from_buffer(contiguous(data), _frameworks.spelling_of(dtype), dims(shape))
    return deliver(array.holding(holds), to, allow)[0]


def tobytes(
    array: object, to: str, *, allow: Words = None, holds: str | None = None
) -> tuple[bytes, Plan]:
    """The array's bytes as the system `to` stores them: dense, packed, and in its byte order.

    The plan has their label, `plan.to`, and their shape, `plan.shape`.
    """
    return take(array, holds).tobytes(to, verdicts(allow))


def cast(
    array: object,
    dtype: object,
    *,
    round: str | None = None,
    overflow: str | None = None,
    like: str | None = None,
    to: str | None = None,
    allow: Words = None,
    holds: str | None = None,
) -> Any:
    """A new array of the type that `dtype` means, with each value rounded once.

    It rounds to nearest even and raises Refused for a value out of range, unless `round`,
    `overflow` or `like` gives another rule. The result is of the array's own framework where this
    package can make such arrays and else NumPy's, unless `to` names one.
    """
    rule = {"round": round, "overflow": overflow, "like": like}
    spelling = _frameworks.spelling_of(dtype)
    to = to or _frameworks.home_of(array, spelling)
    return deliver(take(array, holds), to, allow, cast=spelling, rule=rule)[0]
