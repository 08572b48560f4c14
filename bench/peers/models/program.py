"""What the measurement needs to know of an exported model's text."""

import re
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Tensor = NDArray[np.float32] | NDArray[np.int64]

ELEMENTS = {"f32": "float32", "i64": "int64"}


class Result(NamedTuple):
    """The type of a result, whose sizes may be known only after the call."""

    rank: int
    dtype: str


class Signature(NamedTuple):
    """How to call @forward: the same seeded arguments every time, and the result types."""

    args: list[Tensor]
    results: list[Result]


def signature(path: Path) -> Signature:
    code, _ = split(path)
    header = re.match(r"// args: (.*)\n// ranges: (.*)\n", code)
    function = re.search(r"func\.func @forward\(.*\) -> (.*) \{", code)
    if not header or not function:
        raise ValueError(f"{path}: want `// args:` and `// ranges:` lines, then func @forward")
    rng = np.random.default_rng(0)
    types, ranges = (line.split(", ") for line in header.groups())
    return Signature(
        [draw(rng, *arg) for arg in zip(types, ranges, strict=True)],
        [
            Result(sizes.count("x"), ELEMENTS[element])
            for sizes, element in re.findall(r"tensor<((?:[\d?]+x)*)(\w+)>", function[1])
        ],
    )


def draw(rng: np.random.Generator, spelling: str, bounds: str) -> Tensor:
    """Draw a tensor of a type such as 1x32xi64, uniform in a range such as 0..9."""
    *sizes, element = spelling.split("x")
    shape = [int(size) for size in sizes]
    low, high = map(int, bounds.split(".."))
    if ELEMENTS[element] == "int64":
        return rng.integers(low, high, shape, dtype=np.int64, endpoint=True)
    return rng.uniform(low, high, shape).astype(np.float32)


def split(path: Path) -> tuple[str, str]:
    """Return a file's operations, and the section that holds its resources."""
    code, _, resources = path.read_text(encoding="utf-8").partition("\n{-#")
    return code, resources


def blobs(resources: str) -> dict[str, bytes]:
    """Decode each resource, less the four bytes that state its alignment."""
    entries = re.finditer(r'"?([^\s":,{]+)"?: "0x[0-9A-Fa-f]{8}([^"]*)"', resources)
    return {entry[1]: bytes.fromhex(entry[2]) for entry in entries}
