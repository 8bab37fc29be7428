"""Model files, in the formats that the command reads and writes."""

from __future__ import annotations

import functools
import os
import warnings
from collections.abc import Iterable, Mapping

from . import _frameworks, _native
from ._arguments import Path, Words, contiguous, verdicts, words
from ._arrays import deliver, take
from ._errors import Error, FileWarning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _encoded(text: str) -> bytes:
    if not isinstance(text, str):
        raise TypeError(f"names and metadata must be str, not {type(text).__name__}")
    return text.encode(errors="surrogateescape")


def _warn(path: Path, findings: Iterable[tuple[str | None, str]]) -> None:
    for name, message in findings:
        about = "" if name is None else f"tensor {name!r}: "
        warnings.warn(f"{os.fspath(path)}: {about}{message}", FileWarning, stacklevel=3)


def _mapped(path: bytes) -> memoryview:
    import mmap

    with open(path, "rb") as file:
        return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY))


def load(
    source: Path | bytes | bytearray | memoryview,
    to: str = "ml_dtypes",
    *,
    only: Words = None,
    holds: Words = None,
    allow: Words = None,
    dequantize: object = None,
    encoding: Words = None,
    round: str | None = None,
    overflow: str | None = None,
    mmap: bool = False,
) -> dict[str, Any]:
    """The tensors of a model file or folder, or of a file's bytes, as arrays of the framework `to`.

    A carrier whose tag is recorded becomes what it holds. `only` has globs of names, and `holds`
    has "TAG" or "GLOB=TAG" for carriers that are not recorded. Nothing is read unless every
    tensor's plan is allowed.

    With `dequantize`, a float type, each scaled weight is one array of its values, rounded once as
    by `cast`. `encoding` has "NAME" or "GLOB=NAME" for those that the model does not declare.

    With `mmap`, arrays share the file's pages (privately) or the given bytes where they can. The
    file must then stay as it is: as with any mapping, the process dies if it shrinks.
    """
    if dequantize is None and (encoding or round or overflow):
        raise Error("encoding, round and overflow need dequantize")
    path: Path
    if isinstance(source, str | os.PathLike):
        path, buffer = source, None
        os.stat(path)  # raises the usual FileNotFoundError
    else:
        path, buffer = "buffer", contiguous(source)
    view_of = (
        functools.cache(lambda file: _mapped(file) if buffer is None else buffer) if mmap else None
    )
    globs, tags, names = (tuple(map(_encoded, words(given))) for given in (only, holds, encoding))
    plain = None if dequantize is None else _frameworks.spelling_of(dequantize)
    rule = {"round": round, "overflow": overflow}
    allow, view = verdicts(allow), _frameworks.receiver(to).view
    tensors, findings = _native.load(
        os.fsencode(path), buffer, view, allow, globs, tags, names, plain, rule, view_of
    )
    _warn(path, findings)
    # Taking each out of the list frees it as soon as it is converted.
    tensors.reverse()
    popped = (tensors.pop() for _ in range(len(tensors)))
    return {name: deliver(array, to, allow)[0] for name, array in popped}


def save(
    path: Path,
    tensors: Mapping[str, object],
    *,
    allow: Words = None,
    holds: Mapping[str, str] | None = None,
    metadata: Mapping[str, str] | None = None,
    force: bool = True,
) -> None:
    """Writes arrays of any framework to the format that the path's extension names.

    The file appears whole or not at all, and replaces an old one unless `force` is false. `holds`
    has the tags of those arrays that are carriers. With "storage" allowed, a type that the format
    lacks goes in a carrier, and its tag is recorded for `load`.
    """
    if not isinstance(tensors, Mapping):
        raise TypeError(f"tensors must map names to arrays, not be a {type(tensors).__name__}")
    holds = holds or {}
    if stray := [name for name in holds if name not in tensors]:
        raise Error(f"holds names {stray[0]!r}, which is not among the tensors")
    arrays = []
    for name, array in tensors.items():
        try:
            arrays.append((_encoded(name), take(array, holds.get(name))))
        except (Error, TypeError) as error:
            error.args = (f"tensor {name!r}: {error}",)
            raise
    pairs = tuple((_encoded(key), _encoded(value)) for key, value in (metadata or {}).items())
    _warn(path, _native.save(os.fsencode(path), tuple(arrays), pairs, verdicts(allow), force))
