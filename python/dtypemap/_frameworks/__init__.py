"""Finds the file for an object's framework. Each turns objects into labels and memory, or back.

A framework's file is imported only when one of its objects is seen or must be made. It may have:

    spelling_of(dtype)          what a dtype object is, or None if the object is none
    take_array(array)           the array's memory and label, or None if the object is none
    make_dtype(identifier)      the dtype object
    make_array(array, dtype)    the framework's array on the same memory
    array_system(system)        the system whose identifiers its arrays have
    version(system)             the installed release
"""

from __future__ import annotations

import functools
import importlib
from collections.abc import Callable
from types import ModuleType

from .. import _native
from .._errors import Error, Refused
from .._records import Identifier

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


# Text that the library parses, perhaps with whether the bytes are big-endian.
Spelling = str | tuple[str, bool]

_FILE_OF_PACKAGE = {
    **{name: name for name in ("numpy", "torch", "paddle", "jax", "tensorflow", "mlx")},
    "ml_dtypes": "numpy",
    "jaxlib": "jax",
    "onnx_ir": "onnx",
}
_FILE_OF_SYSTEM = {
    **{name: name for name in ("numpy", "torch", "paddle", "tensorflow", "mlx", "onnx", "dlpack")},
    "ml_dtypes": "numpy",
    "paddle-pir": "paddle",
    "paddle-vartype": "paddle",
}


@functools.cache
def _imported(file: str | None) -> ModuleType | None:
    return importlib.import_module(f"{__name__}.{file}") if file else None


@functools.lru_cache(maxsize=256)
def _file_of_class(kind: Any) -> ModuleType | None:
    packages = (str(base.__module__).partition(".")[0] for base in kind.__mro__)
    return _imported(next((_FILE_OF_PACKAGE[p] for p in packages if p in _FILE_OF_PACKAGE), None))


def _file_of(thing: Any) -> ModuleType | None:
    return _file_of_class(thing.__class__)


def _ask(file: ModuleType | None, question: str, *arguments: object) -> Any:
    function = getattr(file, question, None)
    return function(*arguments) if function else None


def _class_name(thing: object) -> str:
    return f"{type(thing).__module__}.{type(thing).__qualname__}".removeprefix("builtins.")


def spelling_of(dtype: object) -> Spelling:
    if isinstance(dtype, str):
        return dtype
    if isinstance(dtype, Identifier):
        return (str(dtype), dtype.byte_order == "big") if dtype.byte_order else str(dtype)
    file = _file_of(dtype)
    if isinstance(dtype, type) and not file:
        if dtype.__module__ == "builtins":
            return dtype.__name__  # bool has one meaning; the library lists those of float
        file = _file_of_class(dtype)
    spelling: Spelling | None = _ask(file, "spelling_of", dtype)
    if spelling:
        return spelling
    if type(dtype) is int:
        raise Error(f'the number {dtype} needs its system, as in f"onnx:{{code}}"')
    advice = "; pass its .dtype" if hasattr(dtype, "dtype") else ""
    raise TypeError(f"expected a dtype or its spelling, not a {_class_name(dtype)}{advice}")


def text_of(dtype: object) -> str:
    spelling = spelling_of(dtype)
    return spelling if isinstance(spelling, str) else spelling[0]


def take_array(array: object) -> _native.Array:
    for file in (_file_of(array), _imported("dlpack"), _imported("buffer")):
        taken: _native.Array | None = _ask(file, "take_array", array)
        if taken:
            return taken
    raise TypeError(
        f"expected an array, or an object with DLPack or the buffer protocol, "
        f"not a {_class_name(array)}"
    )


def not_on_cpu(device: object, remedy: str) -> Refused:
    return Refused(f"the array is on {device}, not on the CPU; {remedy}")


def make_dtype(identifier: Identifier) -> Any:
    file = _imported(_FILE_OF_SYSTEM.get(identifier.system or ""))
    made = _ask(file, "make_dtype", identifier)
    return identifier.name if made is None else made


def attribute(module: Any, name: str, release: str) -> Any:
    """A dtype of a framework, which an older release of that may lack."""
    try:
        return getattr(module, name)
    except AttributeError:
        raise Refused(
            f"the installed {release} has no {name}; upgrade it, or plan for its version"
        ) from None


def as_installed(system: str) -> str:
    """The system with the installed release of its framework, unless it has a version already."""
    try:
        name = _native.view_name(system)
        version = _ask(_imported(_FILE_OF_SYSTEM.get(name)), "version", name)
        return (
            _native.view_name(f"{name}@{'.'.join(version.split('.')[:2])}") if version else system
        )
    except Error:  # a loaded table's system, or a release beyond the tables
        return system


class Receiver:
    """A framework whose arrays can be made."""

    def __init__(self, to: str) -> None:
        system, at, version = _native.view_name(to).partition("@")
        file = _imported(_FILE_OF_SYSTEM.get(system))
        if not file or not hasattr(file, "make_array"):
            raise Error(
                f"cannot make arrays of {system}; choose numpy, ml_dtypes, torch, paddle or "
                "dlpack, or use tobytes"
            )
        self.view = as_installed((_ask(file, "array_system", system) or system) + at + version)
        self.takes_any_memory: bool = getattr(file, "TAKES_ANY_MEMORY", False)
        self.make_array: Callable[[_native.Array, Identifier], Any] = file.make_array


receiver = functools.lru_cache(maxsize=64)(Receiver)


def home_of(array: object, result: Spelling) -> str:
    """Where a cast of the array goes by default: NumPy alone, if that has the resulting type."""
    file = _file_of(array)
    name = file.__name__.rpartition(".")[2] if file and hasattr(file, "make_array") else "numpy"
    return name if name != "numpy" else str(_ask(_imported("numpy"), "system_with", result))
