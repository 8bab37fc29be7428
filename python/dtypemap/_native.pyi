"""The extension, whose source is python/native. Its arguments are in their one plain form."""

from collections.abc import Callable
from typing import Any, TypeAlias, final

from ._frameworks import Spelling
from ._records import Encoding, Finding, Identifier, Plan

_Dims: TypeAlias = tuple[int, ...]
Rows: TypeAlias = tuple[tuple[str, str | None, str | None], ...]  # key, answer and mark
_Findings: TypeAlias = list[tuple[str | None, str]]  # the tensor's name, and a message

version: str
table_version: str

@final
class Array:
    """Memory with a label."""

    def describe(self) -> tuple[int, _Dims, _Dims | None, bool]:
        """The address, the shape, any strides in bytes, and whether it is read-only."""

    def label(self) -> str: ...
    def holding(self, tag: str | None, /) -> Array: ...
    def viewed_as(self, dtype: Spelling, /) -> Array: ...
    def convert(
        self,
        to: str,
        allow: str,
        takes_any_memory: bool,
        cast: Spelling = ...,
        rule: dict[str, str | None] = ...,
    ) -> tuple[Array, Identifier, str]:
        """The array in another system, with its label and its tag."""

    def dense(self) -> Array:
        """What it really is: row-major, little-endian and packed. Copies only if it must."""

    def tobytes(self, to: str, allow: str, /) -> tuple[bytes, Plan]: ...
    def __dlpack__(
        self,
        *,
        stream: Any = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> Any: ...
    def __dlpack_device__(self) -> tuple[int, int]: ...

def identify(dtype: Spelling, /) -> Identifier: ...
def row_name(dtype: Spelling, /) -> str: ...
def view_name(system: str, /) -> str: ...
def rows(
    system: str, form: str, platform: str | None, tables: tuple[bytes, ...], /
) -> list[tuple[Identifier, str, str]]:
    """Each row that has a spelling in the form, with its role and that spelling."""

def map(
    dtype: Spelling,
    route: tuple[str, ...],
    allow: str,
    holds: str | None,
    shape: _Dims | None,
    label_only: bool,
    platform: str | None,
    tables: tuple[bytes, ...],
    among: tuple[str, ...] | None,
    op: str | None,
    spelling: str | None,
    /,
) -> Plan: ...
def relabel(
    dtype: Spelling,
    label: Spelling,
    allow: str,
    holds: str | None,
    shape: _Dims | None,
    label_only: bool,
    platform: str | None,
    tables: tuple[bytes, ...],
    /,
) -> Plan: ...
def from_buffer(view: memoryview, dtype: Spelling, shape: _Dims | None, /) -> Array: ...
def from_dlpack(capsule: object, /) -> Array: ...
def from_address(
    owner: object,
    dtype: Spelling,
    address: int,
    shape: _Dims,
    strides: _Dims | None,
    stride_unit: int,
    is_read_only: bool,
    /,
) -> Array:
    """The caller vouches that the memory is there for as long as the owner is."""

def audit(
    rows: Rows,
    reverse: Rows | None,
    from_: str,
    to: str,
    strict: bool,
    label_only: bool,
    platform: str | None,
    tables: tuple[bytes, ...],
    /,
) -> tuple[list[Finding], int, int, bool]:
    """The findings, the rows read and skipped, and whether the table passes."""

def encoding(name: str, /) -> Encoding: ...
def encodings() -> list[Encoding]: ...
def relabel_encoding(from_: str, to: str, allow: str, /) -> Plan: ...
def dequantize(
    encoding: str,
    tensors: tuple[Array | None, ...],
    shape: _Dims | None,
    dtype: Spelling,
    rule: dict[str, str | None],
    /,
) -> Array: ...
def repack(
    encoding: str, tensors: tuple[Array | None, ...], shape: _Dims | None, to: str, /
) -> list[Array | None]: ...
def load(
    path: bytes,
    buffer: memoryview | None,
    to: str,
    allow: str,
    only: tuple[bytes, ...],
    holds: tuple[bytes, ...],
    encodings: tuple[bytes, ...],
    dequantize: Spelling | None,
    rule: dict[str, str | None],
    view_of: Callable[[bytes], memoryview] | None,
    /,
) -> tuple[list[tuple[str, Array]], _Findings]: ...
def save(
    path: bytes,
    tensors: tuple[tuple[bytes, Array], ...],
    metadata: tuple[tuple[bytes, bytes], ...],
    allow: str,
    replaces: bool,
    /,
) -> _Findings: ...
