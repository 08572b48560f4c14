"""Tests what needs no IREE: the data, the check of results and the tables."""

import unittest

import numpy as np

import model
import results
import tables
from model import Fault, Tensor
from tables import Contender, Estimate, Orders, Speed


def floats(*values: float) -> list[Tensor]:
    return [np.array(values, np.float32)]


class ModelTest(unittest.TestCase):
    def test_only_missing_floats_get_data(self) -> None:
        text = """
            %0 = arith.constant dense_resource<kept> : tensor<1xf32>
            %1 = "tosa.const"() <{values = dense_resource<w.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
            %2 = arith.constant dense_resource<w.0> : tensor<2x3xf32>
            %3 = arith.constant dense_resource<ints> : tensor<2xi64>
            {-# dialect_resources: { builtin: { kept: "0x0400000000000000" } } #-}"""
        full = model.with_weights(text)
        self.assertRegex(full.removeprefix(text), r'^[^"]*\nw\.0: "0x04000000[0-9a-f]{48}"[^"]*$')
        self.assertEqual(model.with_weights(full), full)

    def test_variances_are_positive(self) -> None:
        self.assertGreater(model.weight(np.random.default_rng(0), [1, 500, 1, 1]).min(), 0)

    def test_arguments_follow_the_header(self) -> None:
        image, tokens = model.arguments("// args: 2x3xf32, 50xi64\r\n// ranges: -1..1, 7..8\r\n", seed=0)
        self.assertEqual((image.shape, image.dtype), ((2, 3), np.float32))
        self.assertEqual(set(tokens.tolist()), {7, 8})

    def test_bad_headers_are_faults(self) -> None:
        for text in ["", "// args: ?xf32", "// args: 2xf16", "// args: 2xf32\n// ranges: 0..1, 0..1"]:
            with self.subTest(text), self.assertRaises(Fault):
                model.arguments(text, seed=0)


class ResultsTest(unittest.TestCase):
    def test_a_bias_hides_no_error(self) -> None:
        want = floats(100, 101)
        allowed = results.tolerances(want, floats(101, 100))
        results.check(floats(100.001, 101), want, allowed)
        for got in [floats(100.01, 101), floats(np.nan, 101), floats(100), []]:
            with self.subTest(got), self.assertRaises(Fault):
                results.check(got, want, allowed)

    def test_results_that_show_nothing_are_faults(self) -> None:
        for other in [floats(1, 2), floats(np.inf, 3)]:
            with self.subTest(other), self.assertRaises(Fault):
                results.tolerances(floats(1, 2), other)


class TablesTest(unittest.TestCase):
    def test_speed(self) -> None:
        def row(time: float, temporary_bytes: int) -> Speed:
            return Speed(5, Contender(1, 4096, ["data tiling"], 0.5), {"--inexact": Contender(time, temporary_bytes, [], 0.9)})

        text = tables.speed({"a": row(0.125, 0), "b": row(2, 0)})
        self.assertIn("| `satin opt --inexact` | Default | Default | 0.50 | 2.00 | 0.50 |", text)
        self.assertIn("| b | 5.00 | 0.50 (data tiling) | 2.00 | 0.90 (default) |", text)

    def test_estimates_skip_close_pairs_and_miss_ties(self) -> None:
        text = tables.estimates({"m": [Estimate("a", 10, 1), Estimate("b", 8, 1.05), Estimate("c", 8, 0.5)]})
        self.assertIn("| All | 3 | 2 | 1 | 50% |", text)
        self.assertIn("| m | c | b | 0.48 | 1.00 |", text)

    def test_orders_count_against_the_best_greedy_run(self) -> None:
        times = {"win": 0.5, "tie": 0.99, "loss": 1.2}
        text = tables.orders({name: Orders(time, {"all": 2, "pad": 1}) for name, time in times.items()})
        self.assertIn("| Worst | 1.20 | 2.00 | 1.00 | 1.20 |", text)
        self.assertIn("on 1 of 3 models, and loses on 1.", text)
