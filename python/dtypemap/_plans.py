"""Questions about dtypes, where no data moves."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable

from . import _frameworks, _native
from ._arguments import Paths, Shape, Words, dims, paths, verdicts, words
from ._errors import NotAllowed, Refused
from ._records import Encoding, Identifier, Plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, ParamSpec

    Arguments = ParamSpec("Arguments")


def identify(dtype: object) -> Identifier:
    """What a dtype object or a spelling is: its system, canonical type and layout."""
    return _native.identify(_frameworks.spelling_of(dtype))


def _remembered(ask: Callable[Arguments, Plan]) -> Callable[Arguments, Plan]:
    """Keeps recent answers, since an exporter asks the same thing for each of its tensors."""
    # `typed`, because the enums of different frameworks can be equal to each other.
    cached: Callable[..., Plan] = functools.lru_cache(maxsize=1024, typed=True)(ask)

    @functools.wraps(ask)
    def answer(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Plan:
        if "table" not in keywords:  # a file can change
            try:
                return cached(*arguments, **keywords)
            except TypeError:  # an argument cannot be hashed
                pass
        return ask(*arguments, **keywords)

    return answer


@_remembered
def map(
    dtype: object,
    to: str,
    *,
    allow: Words = None,
    among: Iterable[object] | None = None,
    holds: str | None = None,
    shape: Shape | None = None,
    via: Words = None,
    op: str | None = None,
    label_only: bool = False,
    spelling: str | None = None,
    platform: str | None = None,
    table: Paths = None,
) -> Plan:
    """Plans how a dtype gets into the system `to`, such as "torch" or "onnx@opset21".

    `dtype` is a framework's dtype object, or a spelling such as "safetensors:BF16" or "onnx:16".
    The keywords are the options of `dtypemap map`. Only an exact plan is returned unasked: another
    raises NotAllowed unless `allow` has its verdict, and none at all raises Refused.
    """
    if among is not None:
        among = [among] if isinstance(among, str) else among
        among = tuple(_frameworks.text_of(item) for item in among)
    source, route = _frameworks.spelling_of(dtype), (*words(via), to)
    common = verdicts(allow), holds, dims(shape), label_only, platform, paths(table)
    return _native.map(source, route, *common, among, op, spelling)


@_remembered
def relabel(
    dtype: object,
    label: object,
    *,
    allow: Words = None,
    holds: str | None = None,
    shape: Shape | None = None,
    label_only: bool = False,
    platform: str | None = None,
    table: Paths = None,
) -> Plan:
    """Returns the plan if bytes of `dtype` may take `label`, and else raises as `map` does.

    Both may be encodings instead, such as "encoding:gptq/v1".
    """
    if any(
        isinstance(end, str | Encoding) and str(end).lower().startswith("encoding:")
        for end in (dtype, label)
    ):
        return _native.relabel_encoding(str(dtype), str(label), verdicts(allow))
    source, target = _frameworks.spelling_of(dtype), _frameworks.spelling_of(label)
    common = verdicts(allow), holds, dims(shape), label_only, platform, paths(table)
    return _native.relabel(source, target, *common)


def table(
    from_: str,
    to: str,
    *,
    allow: Words = None,
    among: Iterable[object] | None = None,
    op: str | None = None,
    label_only: bool = False,
    from_spelling: str | None = None,
    spelling: str | None = None,
    platform: str | None = None,
    table: Paths = None,
) -> dict[Any, Any]:
    """The dict that one would write by hand, with each dtype of `from_` whose plan is allowed.

    Both sides are as in Identifier.dtype, for the installed release of a framework unless a
    version is given. A spelling form, such as "name", gives text in that form and imports nothing.
    """
    source = from_ if from_spelling else _frameworks.as_installed(from_)
    target = to if spelling else _frameworks.as_installed(to)
    among = among if among is None or isinstance(among, str) else tuple(among)
    ask = functools.partial(
        map,
        to=target,
        allow=words(allow),
        among=among,
        op=op,
        label_only=label_only,
        spelling=spelling,
        platform=platform,
        table=table,
    )
    found = {}
    for row, role, spelled in _native.rows(source, from_spelling or "name", platform, paths(table)):
        if role == "alias" and not from_spelling:
            continue
        try:
            answer = ask(f"{source}:{row.name}").to
            key = spelled if from_spelling else row.dtype
            found[key] = answer.name if spelling else answer.dtype
        except (Refused, NotAllowed):  # no plan, or the framework has no object for one end
            continue
    return found
