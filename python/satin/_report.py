"""What `satin opt --json` prints, as Python values."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple


@dataclass(frozen=True)
class Diagnostic:
    """A message about a place in a file. Lines and columns count from 1, columns in bytes. Both are 0 if there is no place."""

    file: str
    line: int
    column: int
    severity: Literal["error", "warning"]
    message: str
    text: str
    """All of the above, with the line and a caret."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Measure:
    """The figures of one program. The cost is in the units of the cost model."""

    cost: float
    bytes: float
    constant_bytes: float
    ops: int
    early_pads: int


@dataclass(frozen=True)
class Report:
    """The figures of `satin opt --stats`."""

    before: Measure
    after: Measure
    stop: str
    """Either "saturated", or the first limit that was reached."""
    classes: int
    nodes: int
    iterations: int
    optimal: bool
    """Whether the e-graphs hold no cheaper program."""
    bound: float
    """A cost that none of their programs is below."""
    unknown: dict[str, int]
    """How many ops of each name were passed through."""
    warnings: Sequence[Diagnostic]


class Result(NamedTuple):
    text: str
    report: Report


class Error(Exception):
    """Satin refused a program or a rule file, or failed. The position is that of the first error, if it has one."""

    def __init__(self, message: str, diagnostics: Sequence[Diagnostic] = ()) -> None:
        super().__init__(message)
        self.diagnostics = diagnostics
        first = next((d for d in diagnostics if d.line), None)
        self.file = first.file if first else None
        self.line = first.line if first else None
        self.column = first.column if first else None


class UsageError(Error, ValueError):
    """An option is unknown, or has a value that it cannot have."""


class SatinWarning(UserWarning):
    """Satin passed over some part of a program or of a rule file."""
