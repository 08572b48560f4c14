"""Times a StableHLO program under XLA's CPU back end, for `satin tune`. It prints the milliseconds of processor time for a call."""

import argparse
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

import jax
import numpy as np
from jax.extend.backend import get_backend
from jax.extend.mlir import ir
from jax.interpreters.mlir import make_ir_context
from numpy.typing import NDArray

Arrays = list[NDArray[np.generic]]
SECONDS = 0.3
ELEMENTS = {"i1": "bool", "bf16": "bfloat16"}
ROUNDING = {"float16": 2e-3, "bfloat16": 2e-2}
KINDS = {"f": "float", "i": "int", "ui": "uint"}


def arguments(text: str, seed: int) -> Arrays:
    """Floats come from the normal distribution, and integers are 0 or 1."""
    draw, arrays = np.random.default_rng(seed), []
    with make_ir_context():
        module = ir.Module.parse(text)
        for argument in ir.SymbolTable(module.operation)["main"].regions[0].blocks[0].arguments:
            tensor = ir.RankedTensorType(argument.type)
            name = str(tensor.element_type)
            kind = name.rstrip("0123456789")
            dtype = jax.numpy.dtype(ELEMENTS.get(name) or KINDS[kind] + name.removeprefix(kind))
            arrays.append((draw.standard_normal(tensor.shape) if "f" in kind else draw.integers(0, 2, tensor.shape)).astype(dtype))
    return arrays


def compiled(text: str) -> Callable[[list[jax.Array]], list[jax.Array]]:
    backend = get_backend("cpu")
    execute: Callable[[list[jax.Array]], list[jax.Array]] = backend.compile_and_load(text, backend.devices()[:1]).execute
    return execute


def agree(got: NDArray[np.generic], want: NDArray[np.generic], other: NDArray[np.generic]) -> bool:
    """Floats may differ by 0.1% of how far the result moves on other data, or by what rounding explains."""
    if not jax.numpy.issubdtype(want.dtype, jax.numpy.floating):
        return np.array_equal(got, want)
    b, c = (np.nan_to_num(x.astype(np.float64), posinf=0, neginf=0) for x in (want, other))
    rounding = ROUNDING.get(want.dtype.name, 2e-5)
    tolerance = max(1e-3 * np.abs(b - c).max(initial=0), rounding * np.abs(b).max(initial=0))
    return np.allclose(got.astype(np.float64), want.astype(np.float64), rtol=0, atol=tolerance, equal_nan=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m satin.xla", description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("original", type=Path, nargs="?", help="a program whose results it must have")
    options = parser.parse_args()
    if sys.platform == "linux":  # XLA sizes its thread pool by the cores that it may use
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    jax.config.update("jax_enable_x64", True)  # type: ignore[no-untyped-call]
    text = options.program.read_text(encoding="utf-8-sig")
    run, data = compiled(text), [[jax.device_put(a) for a in arguments(text, seed)] for seed in range(2)]
    if options.original and options.original != options.program:
        original = compiled(options.original.read_text(encoding="utf-8-sig"))
        results = (map(np.asarray, r) for r in (run(data[0]), original(data[0]), original(data[1])))
        if not all(agree(*three) for three in zip(*results, strict=True)):
            sys.exit("its results differ from the input's")
    times, end = list[float](), time.monotonic() + SECONDS
    while len(times) < 3 or time.monotonic() < end:
        start = time.process_time()
        for result in run(data[0]):
            result.block_until_ready()
        times.append(time.process_time() - start)
    print(1e3 * min(times))


if __name__ == "__main__":
    main()
