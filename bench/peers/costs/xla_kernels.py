"""The kernels that XLA's table is fitted to. Their sizes are drawn with fixed seeds, and come from no model."""

import math
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

import jax
import jax.numpy as jnp
from jax import lax

Shape = tuple[int, ...]
Copy = Callable[[jax.Array, int], jax.Array]
F32 = 4
COPIES = 3  # of one tensor, in a layer
LAYERS = 2


@dataclass(frozen=True)
class Program:
    function: Callable[..., jax.Array]
    arguments: tuple[Shape, ...]


@dataclass(frozen=True)
class Kernel:
    """A program that has some ops of one kind more than its baseline, with their bytes and arithmetic in all."""

    kind: str
    program: Program
    baseline: Program | None
    bytes: int
    arithmetic: int = 0
    features: Mapping[str, int] = field(default_factory=dict)


def size(*shapes: Shape) -> int:
    return F32 * sum(map(math.prod, shapes))


def squares(count: int, seed: int) -> Iterator[Shape]:
    draw = random.Random(seed)
    return ((n, n) for n in (8 * draw.randint(16, 56) + draw.randint(0, 1) for _ in range(count)))


def layers(copy: Copy, x: jax.Array) -> jax.Array:
    """Sums a few copies of a tensor, again and again. XLA fuses a copy with what comes before and after, so it has no time alone."""
    for _ in range(LAYERS):
        x = x * 0.5 + sum((copy(x, i) * (i + 2.0) for i in range(1, COPIES)), copy(x, 0))
    return x


def in_layers(kind: str, copy: Copy, shape: Shape, moved: int, features: Mapping[str, int]) -> Kernel:
    without = Program(partial(layers, lambda x, _: x), (shape,))
    return Kernel(kind, Program(partial(layers, copy), (shape,)), without, LAYERS * COPIES * moved, features=features)


def shifted(axis: int, x: jax.Array, i: int) -> jax.Array:
    return lax.pad(x, 0.0, [(i + 1, -i - 1, 0) if d == axis else (0, 0, 0) for d in range(x.ndim)])


def rolled(axis: int, x: jax.Array, i: int) -> jax.Array:
    return jnp.roll(x, i + 1, axis)


def assembled(x: jax.Array, i: int) -> jax.Array:
    """Builds a tensor from a large piece and two thin ones, as the optimizer's inserts do."""
    n = len(x) - i - 1
    result = lax.dynamic_update_slice(jnp.zeros_like(x), x[:n, :n], (i + 1, i + 1))
    return lax.dynamic_update_slice(lax.dynamic_update_slice(result, x[n:], (0, 0)), x[:n, n:], (i + 1, 0))


def windows(step: int, x: jax.Array) -> jax.Array:
    """Sums slices of an argument, which a step of 0 makes all the same."""
    n = len(x) - COPIES
    return sum((x[i * step :, i * step :][:n, :n] * (i + 2.0) for i in range(1, COPIES)), x[:n, :n])


def chain(length: int, x: jax.Array, y: jax.Array) -> jax.Array:
    for i in range(length):
        x = x * y if i % 2 else x + y
    return x


def copies(scale: int) -> Iterator[Kernel]:
    for shape in squares(6 * scale, 1):
        whole, rows = size(shape), shape[0]
        for axis in range(2):
            yield in_layers("pad", partial(shifted, axis), shape, 2 * whole, {})
            yield in_layers("concat", partial(rolled, axis), shape, 2 * whole, {"runs": rows if axis else 1})
        yield in_layers("insert", assembled, shape, 2 * whole, {})
        yield Kernel("slice", Program(partial(windows, 1), (shape,)), Program(partial(windows, 0), (shape,)), 2 * (COPIES - 1) * whole)
        yield Kernel("elementwise", Program(partial(chain, 17), (shape, shape)), Program(partial(chain, 1), (shape, shape)), 16 * 3 * whole)


def alone(scale: int) -> Iterator[Kernel]:
    """Copies that are written out, as they are before a product."""
    draw = random.Random(2)
    for _ in range(6 * scale):
        shape = (draw.randint(4, 40), draw.randint(20, 120), 16 * draw.randint(2, 8))
        for order, strided in (((1, 0, 2), 0), ((0, 2, 1), 1)):
            yield Kernel(
                "transpose", Program(partial(jnp.transpose, axes=order), (shape,)), None, 2 * size(shape), features={"strided": strided}
            )
        repeat = partial(lax.broadcast_in_dim, shape=shape, broadcast_dimensions=(0, 2))
        yield Kernel("broadcast", Program(repeat, (shape[::2],)), None, size(shape, shape[::2]))
        for axis in (1, 2):
            reduction = Program(partial(jnp.sum, axis=axis), (shape,))
            yield Kernel("reduction", reduction, None, size(shape), math.prod(shape), {"horizontal": axis - 1})


def product(spec: str, sizes: Mapping[str, int]) -> Program:
    """Multiplies factors whose axes have some letters. The result has the order of dot_general."""
    a, b = spec.split(",")
    pair = [([a.index(c) for c in shared], [b.index(c) for c in shared]) for shared in ("k", "b" if "b" in a else "")]
    shapes = tuple(tuple(sizes[c] for c in factor) for factor in (a, b))
    return Program(partial(lax.dot_general, dimension_numbers=(pair[0], pair[1])), shapes)


def products(scale: int) -> Iterator[Kernel]:
    draw = random.Random(3)
    for i in range(12 * scale):
        rows = (1, draw.randint(2, 8), draw.randint(16, 200))[i % 3]
        sizes = {"b": draw.randint(2, 12), "m": rows, "n": 16 * draw.randint(3, 24), "k": 16 * draw.randint(2, 24)}
        for spec in ("mk,kn", "mk,nk", "bmk,bkn", "bmk,bnk"):
            program, batch = product(spec, sizes), sizes["b"] if "b" in spec else 1
            result = (batch, rows, sizes["n"])
            features = {"rows": rows, "strided": int(spec.endswith("k"))}
            yield Kernel("contraction", program, None, size(*program.arguments, result), 2 * math.prod(result) * sizes["k"], features)
        # XLA transposes a factor whose batch is not outermost.
        yield Kernel("hidden copy", product("bmk,kbn", sizes), product("bmk,bkn", sizes), 2 * size((sizes["b"], sizes["k"], sizes["n"])))


def convolutions(scale: int) -> Iterator[Kernel]:
    draw = random.Random(4)
    for i in range(12 * scale):
        side, window, features = draw.randint(10, 40), (1, 3, 3)[i % 3], 16 * draw.randint(1, 6)
        groups = features if i % 3 == 2 else 1
        image, weights = (1, side, side, features), (window, window, features // groups, features)
        convolve = partial(
            lax.conv_general_dilated,
            window_strides=(1, 1),
            padding="SAME",
            dimension_numbers=("NHWC", "HWIO", "NHWC"),
            feature_group_count=groups,
        )
        arithmetic, facts = 2 * side * side * math.prod(weights), {"window": window * window, "channels": features // groups}
        yield Kernel("convolution", Program(convolve, (image, weights)), None, size(image, image, weights), arithmetic, facts)


def kernels(scale: int) -> Sequence[Kernel]:
    return [*copies(scale), *alone(scale), *products(scale), *convolutions(scale)]


def launches(count: int) -> Program:
    def run(x: jax.Array) -> jax.Array:
        for _ in range(count):
            x = x @ x
        return x

    return Program(run, ((4, 4),))
