"""A model's file, with made-up data for its weights and arguments."""

import math
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Tensor = NDArray[np.float32] | NDArray[np.int64]

WEIGHT = re.compile(r"dense_resource<([^>]+)>[}>]* : tensor<((?:\d+x)*)f32>")
STORED = re.compile(r'[\s,{]([^\s:,{]+): "0x')


class Fault(Exception):
    """A program cannot be read, optimized, compiled or run, or its results are wrong."""


@dataclass(frozen=True)
class Model:
    text: str
    # Two lists of arguments, which show how much of a result depends on them.
    arguments: tuple[list[Tensor], list[Tensor]]


def read(path: Path) -> Model:
    text = path.read_text(encoding="utf-8-sig")
    return Model(with_weights(text), (arguments(text, seed=0), arguments(text, seed=1)))


def with_weights(text: str) -> str:
    """Appends data for the f32 resources that have none."""
    stored = set(STORED.findall(text))
    missing = {name: sizes for name, sizes in WEIGHT.findall(text) if name not in stored}
    if not missing:
        return text
    rng = np.random.default_rng(0)
    alignment = (4).to_bytes(4, "little")
    entries = [f'{name}: "0x{(alignment + weight(rng, shape_of(sizes)).tobytes()).hex()}"' for name, sizes in missing.items()]
    return text + resources(entries)


def resources(entries: list[str]) -> str:
    return "\n{-# dialect_resources: { builtin: {\n" + ",\n".join(entries) + "\n} } #-}\n"


def weight(rng: np.random.Generator, shape: list[int]) -> Tensor:
    """Draws data that keeps activations near 1. What has one value for each channel is positive, since it may be a variance."""
    size = math.prod(shape)
    if size == max(shape, default=1):
        return rng.uniform(0.5, 1.0, size).astype(np.float32)
    terms = size // shape[0] if len(shape) > 2 and shape[0] > 1 else max(shape)  # of each sum in a convolution, or in a product
    return rng.normal(0, math.sqrt(2 / terms), size).astype(np.float32)


def arguments(text: str, seed: int) -> list[Tensor]:
    """Draws a tensor for each type of the line `// args:`, within the bounds of the line `// ranges:` if there is one."""
    types = header(text, "args")
    ranges = header(text, "ranges") or ["-2..2"] * len(types)
    if not types or len(ranges) != len(types):
        raise Fault("want a line such as `// args: 1x3x8xf32, 4xi64`, and no `// ranges:` or one for each argument")
    rng = np.random.default_rng(seed)
    return [argument(rng, spelling, bounds) for spelling, bounds in zip(types, ranges, strict=True)]


def argument(rng: np.random.Generator, spelling: str, bounds: str) -> Tensor:
    match = re.fullmatch(r"((?:\d+x)*)(f32|i64) (-?\d+)\.\.(-?\d+)", f"{spelling} {bounds}")
    if not match:
        raise Fault(f"cannot draw {spelling} in {bounds}: want sizes, f32 or i64, and whole bounds")
    shape, low, high = shape_of(match[1]), int(match[3]), int(match[4])
    if match[2] == "i64":
        return rng.integers(low, high, shape, dtype=np.int64, endpoint=True)
    return rng.uniform(low, high, shape).astype(np.float32)


def header(text: str, key: str) -> list[str]:
    line = re.search(rf"^// {key}:(.*)", text, re.MULTILINE)
    return [item.strip() for item in line[1].split(",")] if line else []


def shape_of(sizes: str) -> list[int]:
    return [int(size) for size in sizes.split("x")[:-1]]
