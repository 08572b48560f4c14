"""JAX programs of the kinds that people write, each with the shapes of its arguments. No rule or cost was chosen by them: keep it so."""

from collections.abc import Callable

import jax
import jax.numpy as jnp
from jax import Array

Program = tuple[Callable[..., Array], list[tuple[int, ...]]]


def burgers(u: Array) -> Array:
    """Four upwind steps on a torus."""
    for _ in range(4):
        west, east, north, south = (jnp.roll(u, shift, axis) for axis in (0, 1) for shift in (1, -1))
        u = u - 0.01 * u * (2 * u - west - north) + 0.02 * (west + east + north + south - 4 * u)
    return u


def total_variation(image: Array) -> Array:
    across, down = image[:, 1:, :-1] - image[:, :-1, :-1], image[:, :-1, 1:] - image[:, :-1, :-1]
    return jnp.sum(jnp.sqrt(across**2 + down**2 + 0.01))


def multigrid(u: Array, f: Array) -> Array:
    """One V-cycle of three levels for Poisson's equation."""

    def neighbours(v: Array) -> Array:
        wide = jnp.pad(v, 1)
        return wide[2:, 1:-1] + wide[:-2, 1:-1] + wide[1:-1, 2:] + wide[1:-1, :-2]

    def cycle(v: Array, rhs: Array, levels: int) -> Array:
        v = (neighbours(v) - rhs) / 4
        if levels > 1:
            coarse = (rhs - neighbours(v) + 4 * v)[::2, ::2]
            v = v + cycle(jnp.zeros_like(coarse), coarse, levels - 1).repeat(2, 0).repeat(2, 1)
        return (neighbours(v) - rhs) / 4

    return cycle(u, f, 3)


def wavelet(image: Array) -> Array:
    """Shrinks the details of a Haar transform, and transforms back."""

    def split(x: Array) -> Array:
        return jnp.concatenate([x[0::2] + x[1::2], x[0::2] - x[1::2]]).T / 2

    def join(x: Array) -> Array:
        mean, detail = jnp.split(x.T, 2)
        return jnp.stack([mean + detail, mean - detail], 1).reshape(x.T.shape)

    bands = split(split(image))
    return join(join(jnp.sign(bands) * jnp.maximum(jnp.abs(bands) - 0.1, 0)))


def grouped_attention(x: Array, qkv: Array, keys: Array, values: Array) -> Array:
    """A decoding step: eight heads with rotary positions share two that are cached."""

    def rotated(heads: Array) -> Array:
        first, second = jnp.split(heads, 2, -1)
        return 0.6 * heads + 0.8 * jnp.concatenate([-second, first], -1)

    q, k, v = jnp.split((x @ qkv / 16).reshape(12, 1, 64), [8, 10])
    keys, values = (jnp.concatenate(pair, 1).repeat(4, 0) for pair in ([keys, rotated(k)], [values, v]))
    return (jax.nn.softmax(rotated(q) @ keys.swapaxes(1, 2) / 8) @ values).reshape(1, 512)


def mixer(image: Array, embedding: Array, tokens: Array, channels: Array) -> Array:
    """Patches, and two layers that mix along each of their axes."""
    x = image.reshape(4, 16, 8, 16, 8, 3).swapaxes(2, 3).reshape(4, 256, 192) @ embedding / 14
    for _ in range(2):
        x = x + jnp.tanh(x.swapaxes(1, 2) @ tokens / 16).swapaxes(1, 2)
        x = x + jnp.tanh(x @ channels / 11)
    return x.mean(1)


PROGRAMS: dict[str, Program] = {
    "burgers": (burgers, [(512, 512)]),
    "total-variation gradient": (jax.grad(total_variation), [(3, 384, 384)]),
    "multigrid": (multigrid, [(512, 512), (512, 512)]),
    "wavelet": (wavelet, [(512, 512)]),
    "grouped attention": (grouped_attention, [(1, 256), (256, 768), (2, 1023, 64), (2, 1023, 64)]),
    "mixer": (mixer, [(4, 128, 128, 3), (192, 128), (256, 256), (128, 128)]),
}
