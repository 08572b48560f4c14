"""Prints the time of JAX programs under satin.jit over that under jax.jit, as Markdown. It needs jax and Satin's wheel."""

import os
import sys
import time
from collections.abc import Callable, Sequence
from statistics import geometric_mean, median

import jax
import numpy as np
import satin

from programs import PROGRAMS

SETTINGS: dict[str, satin.Options] = {"`satin.jit`": {}, '`cost="xla", inexact=True`': {"cost": "xla", "inexact": True}}
LOADS = 5  # where the buffers land can change a time by several percent
SECONDS = 0.4


def milliseconds(function: Callable[..., jax.Array], arguments: Sequence[jax.Array]) -> float:
    start = time.process_time_ns()
    function(*arguments).block_until_ready()
    return (time.process_time_ns() - start) / 1e6


def compare(plain: Callable[..., jax.Array], optimized: Callable[..., jax.Array], shapes: Sequence[tuple[int, ...]]) -> tuple[float, float]:
    """Returns the plain time, and the ratio. Each is the median over sets of arguments of the median over turns."""
    draw, times, ratios = np.random.default_rng(0), list[float](), list[float]()
    for _ in range(LOADS):
        arguments = [jax.device_put(draw.standard_normal(shape, np.float32)) for shape in shapes]
        want = np.asarray(plain(*arguments))
        np.testing.assert_allclose(optimized(*arguments), want, rtol=0, atol=1e-4 * np.abs(want).max())
        turns, end = list[tuple[float, float]](), time.monotonic() + SECONDS
        while time.monotonic() < end:
            turns.append((milliseconds(plain, arguments), milliseconds(optimized, arguments)))
        times.append(median(before for before, _ in turns))
        ratios.append(median(after / before for before, after in turns))
    return median(times), median(ratios)


def main() -> None:
    if sys.platform == "linux":  # XLA sizes its thread pool by the cores that it may use
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    print(f"| Program | `jax.jit`, ms | {' | '.join(SETTINGS)} |\n|---|--:|{'--:|' * len(SETTINGS)}")
    rows = []
    for name, (function, shapes) in PROGRAMS.items():
        times, ratios = zip(
            *(compare(jax.jit(function), satin.jit(function, **options), shapes) for options in SETTINGS.values()), strict=True
        )
        print(f"| {name} | {median(times):.2f} |", *(f"{ratio:.2f} |" for ratio in ratios))
        rows.append(ratios)
    for title, summary in ("Geometric mean", geometric_mean), ("Worst", max):
        print(f"| {title} | |", *(f"{summary(column):.2f} |" for column in zip(*rows, strict=True)))


if __name__ == "__main__":
    main()
