"""One call of `satin opt`."""

import json
import os
import subprocess
import sys
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, Protocol, TypedDict, Unpack, runtime_checkable

from ._report import Diagnostic, Error, Measure, Report, Result, SatinWarning, UsageError

BINARY = Path(__file__).parent / "bin" / ("satin.exe" if sys.platform == "win32" else "satin")

Name = str | os.PathLike[str]


class Options(TypedDict, total=False):
    """The flags of `satin opt`, with "_" for "-". None leaves one at its default."""

    rules: Name | Sequence[Name] | None
    disable: str | Sequence[str] | None
    inexact: bool
    cost: Name | None
    extract: Literal["greedy", "search", "ilp"] | None
    max_nodes: int | None
    max_iterations: int | None
    time_limit: float | str | None
    """Seconds, or a time with its unit."""
    max_constant_growth: int | None
    nominal_size: int | None
    jobs: int | None
    mlir_version: int | None
    check: bool
    strict: bool
    split_input_file: bool
    order: str | Sequence[str] | None
    bottom_up: bool
    strategy: Literal["saturate", "descent", "backtrack"] | None
    alpha: float | None
    budget: int | None


@runtime_checkable
class Operation(Protocol):
    """A module or an op of any build of MLIR's bindings, such as torch-mlir's or IREE's."""

    @property
    def operation(self) -> object: ...


@runtime_checkable
class Lowered(Protocol):
    """What `jax.jit(f).lower(...)` returns."""

    def as_text(self) -> str: ...


@runtime_checkable
class Exported(Protocol):
    """What `jax.export.export(f)(...)` and `iree.turbine.aot.export(...)` return."""

    @property
    def mlir_module(self) -> object: ...


Module = str | os.PathLike[str] | Operation | Lowered | Exported


def optimize(module: Module, /, **options: Unpack[Options]) -> Result:
    """Return the text of an optimized program, and a report.

    The module is MLIR text, a path (not a str), or a module of JAX, torch-mlir or IREE. It is left as it is.
    Bad input raises `Error`, and a bad option `UsageError`.
    """
    path, text = (os.fspath(module), "") if isinstance(module, os.PathLike) else ("-", _text(module))
    done = subprocess.run([BINARY, "opt", "--json", *_flags(options), "--", path], input=text.encode(), capture_output=True, check=False)
    document = json.loads(done.stdout or "{}")
    diagnostics = [Diagnostic(**fields) for fields in document.get("diagnostics", ())]
    if done.returncode:
        message = done.stderr.decode(errors="replace").strip() or f"satin ended with the status {done.returncode}"
        misused = done.returncode == 2 and "satin: error:" in message  # a crash of Go's has that code too
        raise (UsageError if misused else Error)(message, [d for d in diagnostics if d.severity == "error"])
    for diagnostic in diagnostics:
        warnings.warn(diagnostic.text, SatinWarning, stacklevel=2)
    report = document["report"]
    report.update(before=Measure(**report["before"]), after=Measure(**report["after"]))
    return Result(document["program"], Report(**report, warnings=diagnostics))


def _text(module: object) -> str:
    match module:
        case str():
            return module
        case Operation():
            return str(module)
        case Lowered():
            return module.as_text()
        case Exported():
            return _text(module.mlir_module() if callable(module.mlir_module) else module.mlir_module)
    raise TypeError(f"expected MLIR text, a path, or a module of JAX, torch-mlir or IREE, not {type(module).__name__}")


def _flags(options: Options) -> Iterator[str]:
    for name, value in options.items():
        if name not in Options.__annotations__:
            raise UsageError(f"there is no option {name!r}")
        if isinstance(value, list | tuple) and name not in ("rules", "disable", "order"):
            raise UsageError(f"the option {name!r} takes one value")
        if name == "time_limit" and isinstance(value, int | float):
            value = f"{value:f}s"
        for item in value if isinstance(value, list | tuple) else [value]:
            if isinstance(item, os.PathLike):
                item = os.fspath(item).replace(",", "\\,") if name == "rules" else os.fspath(item)  # a comma would end the name
            if item is not None:
                yield f"--{name.replace('_', '-')}={item}"
