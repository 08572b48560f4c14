"""Fits a cost table for 'satin opt --cost FILE.json' to XLA's CPU back end on this machine."""

import argparse
import json
import os
import statistics
import sys
import time
from collections.abc import Iterator, Mapping, Sequence

import jax
import numpy as np

from tree import LEAST_RATE, Range, Sample, leaves, rounded
from xla_kernels import Kernel, Program, kernels, launches

Row = dict[str, Mapping[str, Sequence[str] | Range | bool] | float]

COMPUTING = ["contraction", "convolution", "reduction"]
# These only add to the loop of a neighbour, and launch nothing.
FUSED = ["elementwise", "slice"]
LAUNCHES = 64
TURN_NS = 4e6  # how long a program is called for in each pass
IDLE = launches(1)


def timings(programs: Sequence[Program], passes: int) -> dict[Program, float]:
    """Returns the least CPU time of a call, in nanoseconds. Each pass goes over all, so that no busy spell covers every call of one."""
    print(f"compiling {len(programs)} kernels", file=sys.stderr)
    compiled = {p: jax.jit(p.function).lower(*(np.ones(shape, np.float32) for shape in p.arguments)).compile() for p in programs}
    best = dict.fromkeys(programs, float("inf"))
    for i in range(passes):
        print(f"timing, pass {i + 1} of {passes}", file=sys.stderr)
        for program, call in compiled.items():
            arguments, spent = [jax.device_put(np.ones(shape, np.float32)) for shape in program.arguments], 0
            while spent < TURN_NS:
                start = time.process_time_ns()
                call(*arguments).block_until_ready()
                took = time.process_time_ns() - start
                best[program], spent = min(best[program], took), spent + took
    return best


def rows(timed: Sequence[Kernel], times: Mapping[Program, float], launch: float) -> Iterator[Row]:
    """Fits a rate for arithmetic to ops that compute, and a rate for bytes to the others."""

    def of(kind: str) -> list[Kernel]:
        return [k for k in timed if k.kind == kind]

    def net(k: Kernel) -> float:
        return times[k.program] - times[k.baseline or IDLE]

    def per_byte(kind: str) -> float:
        return rounded(max(statistics.median(net(k) / k.bytes for k in of(kind)), LEAST_RATE))

    # Bytes are what tells a product with a hidden copy from one without.
    byte = {"contraction": per_byte("hidden copy"), "convolution": per_byte("elementwise"), "reduction": per_byte("elementwise")}

    def sample(k: Kernel) -> Sample:
        rate = (net(k) - byte[k.kind] * k.bytes) / k.arithmetic if k.kind in COMPUTING else net(k) / k.bytes
        return Sample(k.features, max(rate, LEAST_RATE))

    yield {"if": {"kind": ["scalar", "constant", "empty", "cast", "reshape", "fill", "splat"]}}
    yield {"if": {"kind": ["broadcast"], "growth": (None, 1)}}
    for kind in FUSED:
        yield {"if": {"kind": [kind]}, "byte": per_byte(kind)}
    # A product calls a library, which takes far longer than any other launch.
    slope = statistics.linear_regression([k.arithmetic for k in of("contraction")], [net(k) for k in of("contraction")]).slope
    call = min(map(net, of("contraction")))
    yield {"if": {"kind": ["contraction"]}, "launch": rounded(max(call, launch)), "byte": byte["contraction"], "arithmetic": rounded(slope)}
    for kind in ["broadcast", "transpose", "pad", "concat", "insert", "convolution", "reduction"]:
        for ranges, rate in leaves([sample(k) for k in of(kind)], {}):
            rates = {"byte": byte[kind], "arithmetic": rounded(rate)} if kind in COMPUTING else {"byte": rounded(rate)}
            yield {"if": {"kind": [kind], **ranges}, "launch": launch, **rates}
    yield {"launch": launch, "byte": per_byte("transpose")}


def table(timed: Sequence[Kernel], passes: int) -> str:
    """Returns the JSON, with a row to a line."""
    many = launches(1 + LAUNCHES)
    times = timings([IDLE, many, *(p for k in timed for p in (k.program, k.baseline) if p)], passes)
    launch = rounded(max(times[many] - times[IDLE], 0) / LAUNCHES)
    ops = ",\n".join(f"    {json.dumps(row)}" for row in rows(timed, times, launch))
    # An elementwise op reads a broadcast in place. It is never quite free, so that one that is not needed still goes.
    pair = {"producer": {"kind": ["broadcast"]}, "consumer": {"kind": ["elementwise"]}, "producer_share": 0.05}
    description = json.dumps(f"XLA's CPU back end in jax {jax.__version__}, on one core")
    return f'{{\n  "version": 1,\n  "description": {description},\n  "ops": [\n{ops}\n  ],\n  "fused": [\n    {json.dumps(pair)}\n  ]\n}}'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="The table goes to standard output.")
    parser.add_argument("--scale", type=int, choices=range(1, 9), default=1, help="time this many times as many kernels")
    parser.add_argument(
        "--passes", type=int, choices=range(1, 101), default=12, metavar="N", help="how often to time each kernel (default: 12)"
    )
    options = parser.parse_args()
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})  # XLA sizes its thread pool by the cores that it may use
    print(table(kernels(options.scale), options.passes))


if __name__ == "__main__":
    main()
