"""Fits a cost table for 'satin opt --cost FILE.json' to IREE on this machine."""

import argparse
import json
import statistics
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import kernels
from function import Program
from kernels import Kernel, Pair
from tree import LEAST_RATE, Range, Sample, leaves, rounded

Times = Mapping[Program, float]
Conditions = dict[str, Sequence[str] | Range | bool]
Row = dict[str, Conditions | float]

COMPUTING = ["convolution", "contraction", "reduction"]
# Kinds that are not timed, by the kind whose rates they take.
LIKE = {"fill": ["splat"], "transpose": ["pack", "unpack"]}
LAUNCHES = 256
LEAST_SHARE = 0.05  # a copy is never quite free, so that one that is not needed still goes


@dataclass(frozen=True)
class Suite:
    kernels: Sequence[Kernel]
    steps: Sequence[Kernel]
    pairs: Sequence[Pair]

    def families(self) -> list[list[Program]]:
        """Groups the programs, so that a change to one family leaves the modules of the others as they are."""
        timed = [*grouped(self.kernels).values(), self.steps]
        groups = [[k.program for k in family] for family in timed]
        groups.append([k.baseline for family in timed for k in family] + [kernels.idle(p.copy) for p in self.pairs])
        groups.append([program for p in self.pairs for program in (p.together, p.copy, p.compute)])
        groups.append([kernels.launches(1), kernels.launches(1 + LAUNCHES)])
        return [list(dict.fromkeys(group)) for group in groups]


def suite(scale: int) -> Suite:
    return Suite(kernels.kernels(scale), list(kernels.steps(scale)), kernels.pairs(scale))


def grouped(timed: Sequence[Kernel]) -> dict[tuple[str, tuple[str, ...]], list[Kernel]]:
    groups = defaultdict(list)
    for kernel in timed:
        groups[kernel.kind, kernel.names].append(kernel)
    return groups


def rows(timed: Suite, times: Times) -> Iterator[Row]:
    """Fits a rate for arithmetic to ops that compute, and a rate for bytes to the others."""
    net = {k.program: times[k.program] - times[k.baseline] for k in [*timed.kernels, *timed.steps] if k.program in times}
    compiled = [k for k in timed.kernels if k.program in net]
    launch = rounded(max(times[kernels.launches(1 + LAUNCHES)] - times[kernels.launches(1)], 0) / LAUNCHES)
    step = rounded(max(statistics.median(net[k.program] / k.arithmetic for k in timed.steps), LEAST_RATE))
    streamed = [net[k.program] / k.bytes for k in compiled if k.kind == "elementwise" and not k.features["strided"]]
    byte = rounded(max(statistics.median(streamed), LEAST_RATE))

    def sample(k: Kernel) -> Sample:
        if k.kind in COMPUTING:
            return Sample(k.features, max((net[k.program] - byte * k.bytes) / k.arithmetic, LEAST_RATE))
        return Sample(k.features, max(net[k.program] / k.bytes, byte))

    def row(kind: str, conditions: Conditions, rate: float) -> Row:
        conditions = {"kind": [kind, *LIKE.get(kind, [])], **conditions}
        if kind in COMPUTING:
            return {"if": conditions, "launch": launch, "byte": byte, "arithmetic": rounded(rate)}
        if kind == "elementwise":
            return {"if": conditions, "byte": rounded(rate), "arithmetic": step}
        return {"if": conditions, "launch": launch, "byte": rounded(rate)}

    def fitted(kinds: Sequence[str]) -> Iterator[Row]:
        for (kind, names), family in grouped([k for k in compiled if k.kind in kinds]).items():
            named: Conditions = {"name": names} if names else {}
            for ranges, rate in leaves([sample(k) for k in family], {}):
                yield row(kind, {**named, **ranges}, rate)

    def mean(kind: str) -> float:
        return statistics.fmean(sample(k).rate for k in compiled if k.kind == kind)

    yield {"if": {"kind": ["scalar", "constant", "empty", "cast", "reshape"]}}
    yield {"if": {"kind": ["broadcast"], "growth": (None, 1)}}
    # IREE computes ahead what comes from weights alone, unless that would make them larger.
    yield from fitted(["fill", "broadcast"])
    yield row("broadcast", {"kind": ["elementwise"], "known": True, "growth": (16, None)}, mean("broadcast"))
    yield {"if": {"known": True}}
    yield from fitted(["elementwise", "transpose", "slice", "insert", "concat", "pad", *COMPUTING])
    yield row("convolution", {}, mean("convolution"))
    yield {"launch": launch, "byte": rounded(mean("transpose")), "arithmetic": step}


def fused(pairs: Sequence[Pair], times: Times) -> Iterator[Row]:
    """A copy's share is the part of its time that it adds to its neighbour's."""
    # The kernels that compute were timed with their fills.
    yield {"producer": {"kind": ["fill", "splat"]}, "consumer": {"kind": COMPUTING}, "producer_share": 0}
    # IREE adds a bias that a sum starts from after it, which those kernels do too.
    yield {"producer": {"kind": ["broadcast"]}, "consumer": {"kind": COMPUTING}, "producer_share": LEAST_SHARE}
    shares = defaultdict(list)
    for p in pairs:
        alone = max(times[p.copy] - times[kernels.idle(p.copy)], 1)
        shares[p.producer, p.consumer].append((times[p.together] - times[p.compute]) / alone)
    for (producer, consumer), measured in shares.items():
        share = round(max(statistics.median(measured), LEAST_SHARE), 2)
        if share < 1:
            side = "consumer_share" if consumer == "insert" else "producer_share"
            yield {"producer": {"kind": [producer]}, "consumer": {"kind": [consumer]}, side: share}


def table(timed: Suite, times: Times, description: str) -> str:
    """Returns the JSON, with a row to a line."""

    def lines(items: Iterator[Row]) -> str:
        return "[\n" + ",\n".join(f"    {json.dumps(item)}" for item in items) + "\n  ]"

    members = {
        "version": "1",
        "description": json.dumps(description),
        "ops": lines(rows(timed, times)),
        "fused": lines(fused(timed.pairs, times)),
    }
    return "{\n" + ",\n".join(f'  "{key}": {value}' for key, value in members.items()) + "\n}\n"


def mean_times(runs: Sequence[Times]) -> Times:
    """Leaves out the programs that some run lacks."""
    return {p: statistics.fmean(run[p] for run in runs) for p in runs[0] if all(p in run for run in runs)}


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="The table goes to standard output.")
    parser.add_argument("--cache", type=Path, required=True, help="a folder for compiled kernels and their times")
    parser.add_argument("--scale", type=positive, default=1, help="time this many times as many kernels")
    parser.add_argument("--passes", type=positive, default=12, help="how often to time each kernel (default: 12)")
    parser.add_argument("--flag", action="append", default=[], help="one more flag for iree-compile, as in --flag=--iree-opt-data-tiling")
    parser.add_argument("--cpu", action="append", help="what to compile for (default: host); with several, a kernel takes its mean time")
    options = parser.parse_args()
    try:
        from clock import Clock
    except ModuleNotFoundError as error:
        sys.exit(f"{error}: install the packages in requirements.txt")
    clocks, timed = [Clock(options.cache, cpu, options.flag) for cpu in options.cpu or ["host"]], suite(options.scale)
    times = mean_times([clock.times(timed.families(), options.passes) for clock in clocks])
    print(table(timed, times, "; ".join(clock.backend for clock in clocks)), end="")


if __name__ == "__main__":
    main()
