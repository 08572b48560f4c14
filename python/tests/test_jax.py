"""Tests of the installed wheel with JAX."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import satin

try:
    import jax
    import jax.numpy as jnp
    import numpy as np
except ImportError:
    if os.environ.get("CI"):
        raise
    raise unittest.SkipTest("JAX is not installed") from None

X = np.arange(12, dtype=np.float32).reshape(3, 4)


def smooth(x: jax.Array) -> jax.Array:
    border = [(1, 1, 0)] * 2
    wide = jax.lax.pad(jax.lax.pad(x, 0.0, border), 0.0, border)
    return wide[1:, :].T * wide[:-1, :].T


class JaxTest(unittest.TestCase):
    def same(self, got: object, want: object) -> None:
        jax.tree.map(lambda a, b: np.testing.assert_array_equal(a, b, strict=True), got, want)

    def test_modules(self) -> None:
        table = np.arange(3000, dtype=np.float32)
        function = jax.jit(lambda x: x + table)
        lowered = function.lower(table)
        for module in lowered, lowered.compiler_ir(), jax.export.export(function)(table):
            self.assertIn(table.tobytes().hex().upper(), satin.optimize(module).text)

    def test_optimizes_once_for_each_shape(self) -> None:
        reports: list[satin.Report] = []
        twin = satin.jit(smooth, on_report=reports.append)
        for x in X, X + 1, X[:2]:
            self.same(twin(x), smooth(x))
        self.assertEqual(len(reports), 2)
        self.assertLess(reports[0].after.bytes, reports[0].before.bytes)

    def test_what_runs_is_what_satin_wrote(self) -> None:
        def sabotage(text: str) -> satin.Result:
            return satin.optimize(text.replace("stablehlo.add", "stablehlo.subtract"))

        with mock.patch("satin._jax.optimize", sabotage):
            twin = satin.jit(lambda x: x + 1)
            self.same(twin(X), X - 1)
            self.same(jax.vmap(twin)(X), X - 1)

    def test_trees_keywords_and_static_arguments(self) -> None:
        def step(state: dict[str, jax.Array], unused: jax.Array, *, width: int, rate: float = 0.5) -> object:
            return {"x": jnp.pad(state["x"], width) * rate, "key": jax.random.key_data(jax.random.fold_in(state["key"], 1))}, None, 3

        state = {"x": X, "key": jax.random.key(0)}
        twin = satin.jit(static_argnames="width", inexact=True)(step)
        self.same(twin(state, X, width=2, rate=2.0), jax.jit(step, static_argnames="width")(state, X, width=2, rate=2.0))
        self.assertEqual(twin.__name__, "step")

    def test_transformations(self) -> None:
        def loss(x: jax.Array, n: int) -> jax.Array:
            return smooth(x).sum() * n

        for transform in (
            jax.grad,
            jax.hessian,
            lambda f: lambda x, n: jax.vmap(f, (0, None))(jnp.stack([x, -x]), n),
            lambda f: jax.grad(lambda x, n: jax.vmap(f, (None, 0))(x, jnp.arange(3)).sum()),
            lambda f: lambda x, n: jax.lax.scan(lambda c, _: (c + f(x, n), None), 0.0, length=2),
        ):
            self.same(transform(satin.jit(loss))(X, 2), transform(loss)(X, 2))
        self.same(satin.jit(jax.grad(loss))(X, 2), jax.grad(loss)(X, 2))

    def test_closing_over_a_tracer(self) -> None:
        self.same(jax.jit(lambda x: satin.jit(lambda: x * X)())(X), X * X)

    def test_a_weak_type_stays_weak(self) -> None:
        self.assertTrue(satin.jit(lambda x: x * 2)(1.5).weak_type)

    def test_side_effects_still_happen(self) -> None:
        seen: list[jax.Array] = []
        with self.assertWarnsRegex(satin.SatinWarning, "has side effects"):
            satin.jit(lambda x: jax.debug.callback(seen.append, x))(X)
        jax.effects_barrier()
        self.same(seen, [X])

    def test_a_bad_option(self) -> None:
        with self.assertRaises(satin.UsageError):
            satin.jit(smooth, cost="nonsense")(X)


class TuneTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "in.mlir").write_text(jax.jit(smooth).lower(X).as_text())

    def python(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        return subprocess.run(
            [sys.executable, "-m", *arguments],
            cwd=self.folder,
            env=os.environ | {"PATH": path},
            capture_output=True,
            text=True,
            check=False,
        )

    def test_tunes_under_xla(self) -> None:
        done = self.python("satin", "tune", "--cost", "xla", "--budget", "1", "in.mlir")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertRegex(done.stderr, r"under XLA(.|\n)*\[1/1\] +[0-9.e-]+  the input")

    def test_refuses_other_results(self) -> None:
        (self.folder / "other.mlir").write_text(jax.jit(lambda x: smooth(x) * 1.01).lower(X).as_text())
        self.assertIn("results differ", self.python("satin.xla", "other.mlir", "in.mlir").stderr)
