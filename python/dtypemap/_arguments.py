"""The forms that arguments may have, brought to the one that the extension takes."""

from __future__ import annotations

import operator
import os
from collections.abc import Iterable

from ._errors import Error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

Words = str | Iterable[str] | None
Shape = int | Iterable[int]
Path = str | os.PathLike[str]
Paths = Path | Iterable[Path] | None


def words(given: Words) -> tuple[str, ...]:
    return () if given is None else (given,) if isinstance(given, str) else tuple(given)


def verdicts(allow: Words) -> str:
    return ",".join(words(allow))


def dims(shape: Shape | None) -> tuple[int, ...] | None:
    if shape is None:
        return None
    return tuple(map(operator.index, shape if isinstance(shape, Iterable) else [shape]))


def paths(given: Paths) -> tuple[bytes, ...]:
    if isinstance(given, str | os.PathLike):
        given = [given]
    return tuple(map(os.fsencode, given or ()))


def contiguous(data: Any) -> memoryview:
    view = memoryview(data)
    if not view.c_contiguous:
        raise Error("the buffer is not contiguous; pass its bytes, or use asarray for an array")
    return view
