"""Times programs that should compute what one model does."""

import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

import backend
import results
from backend import Instance, Module
from model import Fault, Model

LOADS = 3  # where a module's buffers land can change its time by several percent
LEAST_TURNS = 7


class Timing(NamedTuple):
    """The time of one program over that of a baseline."""

    ratio: float
    baseline_ms: float


class Race:
    def __init__(self, model: Model, cache: Path, seconds: float) -> None:
        self.model, self.cache, self.seconds = model, cache, seconds
        self.input = backend.build(model.text, [], cache)
        self.want, others = (Instance(self.input, arguments).results() for arguments in model.arguments)
        self.tolerances = results.tolerances(self.want, others)
        self.timings: dict[tuple[Path, Path], Timing] = {}

    def enter(self, text: str, options: Sequence[str] = ()) -> Module:
        """Compiles a program, and checks its results against the input's."""
        module = backend.build(text, options, self.cache)
        results.check(Instance(module, self.model.arguments[0]).results(), self.want, self.tolerances)
        return module

    def with_best_options(self, text: str) -> Module:
        modules = [self.enter(text)]
        for options in backend.option_sets(text):
            try:
                modules.append(self.enter(text, options))
            except Fault as fault:
                print(f"  left out {' and '.join(options)}: {fault}", file=sys.stderr)
        times = [median(column) for column in zip(*self.turns(modules), strict=True)]
        return modules[times.index(min(times))]

    def compare(self, module: Module, baseline: Module) -> Timing:
        """Returns the median over loads of the median over turns. Two programs run at a time, since more would crowd the caches."""
        key = module.path, baseline.path
        if key not in self.timings:
            loads = [self.turns([module, baseline]) for _ in range(LOADS)]
            self.timings[key] = Timing(
                ratio=median(median(own / base for own, base in turns) for turns in loads),
                baseline_ms=median(base for turns in loads for _, base in turns),
            )
        return self.timings[key]

    def turns(self, modules: Sequence[Module]) -> list[list[float]]:
        """Loads modules afresh and calls them in turn, so that noise falls on all alike. A row has each one's CPU milliseconds."""
        instances = [Instance(module, self.model.arguments[0]) for module in modules]
        rows: list[list[float]] = []
        deadline = time.monotonic() + self.seconds
        while len(rows) <= LEAST_TURNS or time.monotonic() < deadline:
            rows.append([milliseconds(instance) for instance in instances])
        return rows[1:]  # the first turn pages the weights in


def milliseconds(instance: Instance) -> float:
    start = time.process_time_ns()
    instance()
    return (time.process_time_ns() - start) / 1e6
