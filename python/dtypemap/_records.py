"""The results that the extension makes: plain data, which cannot be changed and can be pickled."""

from __future__ import annotations

from ._errors import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Literal

    Verdict = Literal["exact", "repack", "storage", "widen", "refused"]


class Record:
    """What a frozen dataclass would be, without the time that importing dataclasses takes."""

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"

    def __str__(self) -> str:
        return " ".join(f"{name}={value!r}" for name, value in vars(self).items())


def make(class_name: str, fields: dict[str, Any]) -> Any:
    record = object.__new__(globals()[class_name])
    vars(record).update(fields)
    return record


class Identifier(Record):
    """One dtype of one system. It can be passed wherever a dtype is taken."""

    system: str | None  # None for a canonical type alone
    name: str
    code: int | None  # the system's number, if it has one
    type: str | None  # the canonical type; None if this is no fixed-width number
    family: str | None  # without a type, what it is for labels alone, such as "text"
    bits: int | None
    lanes: int
    packing: str | None
    byte_order: Literal["little", "big"] | None  # None for a byte or less

    @property
    def dtype(self) -> Any:
        """What the system's Python code uses: its dtype object, ONNX's number, or else the name.

        This imports the framework.
        """
        from ._frameworks import make_dtype

        return make_dtype(self)

    def __str__(self) -> str:
        return f"{self.system}:{self.name}" if self.system else self.name


class Alternative(Identifier):
    """The target of another plan, or after a refused relabel the right label."""

    verdict: Verdict

    @property
    def to(self) -> Identifier:
        fields = {name: value for name, value in vars(self).items() if name != "verdict"}
        target: Identifier = make("Identifier", fields)
        return target


class Operator(Record):
    """The types that one input or output of an ONNX operator takes, at one opset."""

    domain: str
    name: str
    parameter: str
    opset: int
    since: int  # the opset that last changed the operator
    types: tuple[str, ...]
    first_opset: int | None  # the first in which it takes the plan's source type


class Plan(Record):
    """How a dtype gets into another system. The fields are those of the command's JSON."""

    verdict: Verdict
    allowed: bool
    assumed: bool  # it rests on a convention, or on a layout that is unverified
    reason: str
    type: str | None  # what the target's bytes really are
    tag: str  # what the target's label hides; empty if nothing
    from_: Identifier
    _to: Identifier | None
    steps: tuple[Literal["swap", "repack", "cast", "reshape"], ...]
    shape: tuple[int, ...] | None  # the target's, if the source's is known
    bytes: int | None
    count_multiple: int | None
    last_multiple: int | None
    instead: Alternative | None
    from_note: str | None
    to_note: str | None
    hops: tuple[Plan, ...] = ()  # with `via`
    operator: Operator | None = None  # with `op`

    @property
    def to(self) -> Identifier:
        """The target. Only the plan of a refused map has none, and raises Refused again."""
        if self._to is None:
            raise Refused(self.reason, self)
        return self._to

    def __repr__(self) -> str:
        tag = f", tag {self.tag}" if self.tag else ""
        shape = "" if self.shape is None else f", shape {self.shape}"
        return f"<Plan {self.verdict}: {self.from_} -> {self._to or 'nothing'}{tag}{shape}>"

    def __str__(self) -> str:
        return f"{repr(self)[len('<Plan ') : -1]}\n{self.reason}"


class Finding(Record):
    """Something wrong or doubtful in an audited table. docs/audit.md lists the kinds."""

    kind: str
    severity: Literal["error", "warning"]
    message: str
    in_reverse: bool
    line: int  # the row's place in its table, from 1
    from_: Identifier | None
    to: Identifier | None
    right: Identifier | None  # the answer that the row should give

    def __str__(self) -> str:
        return f"{self.severity}: {self.message} [{self.kind}]"


class Audit(Record):
    """The result of an audit."""

    passed: bool
    rows: int
    skipped: int  # rows that were not understood, and so not judged
    findings: tuple[Finding, ...]

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "error"]

    @property
    def warnings(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "warning"]

    def __repr__(self) -> str:
        return (
            f"<Audit of {self.rows} rows: {len(self.errors)} errors, {len(self.warnings)} warnings>"
        )

    def __str__(self) -> str:
        return "\n".join([*map(str, self.findings), repr(self)[1:-1]])


class Part(Record):
    """One term of an encoding's values. docs/encodings.md explains the fields."""

    role: str
    tensor: str | None  # one of the encoding's `tensors`; None for a constant
    constant: int | None
    stored_less: int
    types: tuple[str, ...]
    carrier: str | None
    block: str
    order: str | None


class Encoding(Record):
    """How a weight's values are spread over elements, scales and zero points."""

    name: str
    family: str
    label: str | None  # the identifier that stands for it, such as ggml:Q4_0
    parts: tuple[Part, ...]
    tensors: tuple[str, ...]  # their names beside the weight, whose own is *; | parts alternatives
    source: str
    checked: Literal["run", "read"]
    note: str | None

    def __str__(self) -> str:
        return f"encoding:{self.name}"
