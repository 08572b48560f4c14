"""The decorator for JAX, which is imported only when it is used."""

from __future__ import annotations

import dataclasses
import functools
import warnings
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ParamSpec, TypeVar, Unpack, cast, overload

from ._optimize import Options, optimize
from ._report import Report, SatinWarning

if TYPE_CHECKING:
    from jax import Array

P = ParamSpec("P")
R = TypeVar("R")


class JitOptions(Options, total=False):
    static_argnums: int | Sequence[int] | None
    static_argnames: str | Sequence[str] | None
    donate_argnums: int | Sequence[int] | None
    donate_argnames: str | Sequence[str] | None
    on_report: Callable[[Report], object] | None
    """Hears of each program that is optimized."""


@overload
def jit(function: Callable[P, R], /, **options: Unpack[JitOptions]) -> Callable[P, R]: ...
@overload
def jit(**options: Unpack[JitOptions]) -> Callable[[Callable[P, R]], Callable[P, R]]: ...
def jit(function: Callable[P, R] | None = None, /, **options: Unpack[JitOptions]) -> Callable[..., object]:
    """Like `jax.jit`, but Satin optimizes the program before XLA compiles it, once for each set of shapes.

    To optimize a derivative, decorate that: the derivative of a decorated function is the plain one.
    """
    if function is None:
        return functools.partial(jit, **options)

    import jax

    compiled = functools.partial(
        jax.jit,
        static_argnums=options.pop("static_argnums", None),
        static_argnames=options.pop("static_argnames", None),
        donate_argnums=options.pop("donate_argnums", None),
        donate_argnames=options.pop("donate_argnames", None),
    )
    on_report = options.pop("on_report", None)

    def rewrite(text: str) -> str:
        text, report = optimize(text, **cast(Options, options))
        if on_report:
            on_report(report)
        return text

    @functools.wraps(function)
    def twin(*args: P.args, **kwargs: P.kwargs) -> R:
        # The arguments that are not static are now among the constants of the trace, as tracers.
        closed, shapes = jax.make_jaxpr(lambda: function(*args, **kwargs), return_shape=True)()

        def plain(*inputs: Array) -> list[Array]:
            rest = iter(inputs)
            return jax.core.eval_jaxpr(closed.jaxpr, [next(rest) if isinstance(c, jax.core.Tracer) else c for c in closed.consts])

        if closed.effects:  # which JAX cannot export
            warnings.warn(f"{twin.__name__} is not optimized, as it has side effects", SatinWarning, stacklevel=1)
        results = (plain if closed.effects else _optimized(plain, rewrite))(*(c for c in closed.consts if isinstance(c, jax.core.Tracer)))
        return cast(R, jax.tree.unflatten(jax.tree.structure(shapes), results))

    return compiled(twin)


def _optimized(plain: Callable[..., list[Array]], rewrite: Callable[[str], str]) -> Callable[..., list[Array]]:
    """Return a function that runs the rewritten StableHLO of a plain one, and that JAX can transform."""
    import jax
    from jax.extend.mlir import serialize_portable_artifact
    from jaxlib.mlir.dialects import stablehlo

    @jax.custom_batching.custom_vmap
    def call(*inputs: Array) -> list[Array]:
        exported = jax.export.export(jax.jit(plain))(*inputs)
        serialized = serialize_portable_artifact(rewrite(exported.mlir_module()), stablehlo.get_current_version(), True)
        rewritten: Callable[..., list[Array]] = dataclasses.replace(exported, mlir_module_serialized=serialized).call
        return rewritten(*inputs)

    @call.def_vmap
    def _(size: int, batched: Sequence[bool], *inputs: Array) -> tuple[list[Array], list[bool]]:
        results = _optimized(jax.vmap(plain, [0 if b else None for b in batched], axis_size=size), rewrite)(*inputs)
        return results, [True] * len(results)

    differentiable = jax.custom_jvp(lambda *inputs: call(*inputs))
    differentiable.defjvp(functools.partial(jax.jvp, plain))
    return differentiable
