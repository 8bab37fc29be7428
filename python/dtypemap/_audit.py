"""Auditing a live dict. The command audits source files."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from . import _native
from ._arguments import Paths, paths
from ._errors import Error
from ._plans import identify, map
from ._records import Audit, make

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _is_object(side: object) -> bool:
    return not (side is None or isinstance(side, str) or type(side) is int)


def _system_of(sides: Iterable[object], stated: str) -> str:
    """The stated system, or the one of its family that every side is of: paddle-pir for paddle."""
    name, at, version = stated.partition("@")
    found = {identify(s).system if _is_object(s) else name for s in sides if s is not None}
    own = found.pop() if len(found) == 1 else None
    return own + at + version if own and own.startswith(f"{name}-") else stated


def _spelled(side: object, system: str) -> str:
    """A key or an answer in the system's own words. Another's word could mean another type."""
    if not _is_object(side):
        return str(side)
    identifier = identify(side)
    if identifier.system == system.partition("@")[0]:
        return identifier.name
    try:
        return map(identifier, system, label_only=True).to.name
    except Error:
        return f"<{identifier}>"  # reported as unknown


def audit(
    mapping: Mapping[Any, Any],
    from_: str,
    to: str,
    *,
    reverse: Mapping[Any, Any] | None = None,
    marks: Mapping[Any, str] | None = None,
    strict: bool = False,
    label_only: bool = False,
    platform: str | None = None,
    table: Paths = None,
) -> Audit:
    """Checks a hand-written table from one system to another, or to "bytes" or "bits".

    Keys and answers are dtype objects, spellings or numbers, and an answer of None says that there
    is none on purpose. `marks` has, by key, the fallback that a row takes on purpose: "storage".
    """
    back, marked = reverse or {}, marks or {}
    from_ = _system_of([*mapping, *back.values()], from_)
    to = _system_of([*mapping.values(), *back], to)

    def rows(pairs: Mapping[Any, Any], keys: str, answers: str) -> _native.Rows:
        return tuple(
            (_spelled(k, keys), None if a is None else _spelled(a, answers), marked.get(k))
            for k, a in pairs.items()
        )

    tables = (rows(mapping, from_, to), None if reverse is None else rows(reverse, to, from_))
    findings, count, skipped, passed = _native.audit(
        *tables, from_, to, strict, label_only, platform, paths(table)
    )
    fields = {"passed": passed, "rows": count, "skipped": skipped, "findings": tuple(findings)}
    result: Audit = make("Audit", fields)
    return result
