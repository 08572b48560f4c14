"""Fits a table to a made-up machine, so it needs no IREE."""

import json
import unittest

import fit
import kernels
from tree import Sample, leaves

CALL, LAUNCH, BYTE = 5000.0, 200.0, 0.01


def arithmetic_rate(kernel: kernels.Kernel) -> float:
    return 0.5 if kernel.features.get("rows") == 1 and kernel.kind == "contraction" else 0.02


def made_up_times(suite: fit.Suite) -> fit.Times:
    times = {program: CALL for family in suite.families() for program in family}
    for k in [*suite.kernels, *suite.steps]:
        times[k.program] = CALL + BYTE * k.bytes + arithmetic_rate(k) * k.arithmetic
    for p in suite.pairs:
        times[p.together] = times[p.compute] + 400 * (1 if p.producer == "slice" else 3)
        times[p.copy] = CALL + 800
    times[kernels.launches(1 + fit.LAUNCHES)] += fit.LAUNCHES * LAUNCH
    return times


class FitTest(unittest.TestCase):
    def test_recovers_the_rates(self) -> None:
        suite = fit.suite(1)
        table = json.loads(fit.table(suite, made_up_times(suite), "made up"))
        self.assertEqual(
            [row for row in table["ops"] if row.get("if", {}).get("kind") == ["contraction"]],
            [
                {"if": {"kind": ["contraction"], "rows": [None, 1]}, "launch": LAUNCH, "byte": BYTE, "arithmetic": 0.5},
                {"if": {"kind": ["contraction"]}, "launch": LAUNCH, "byte": BYTE, "arithmetic": 0.02},
            ],
        )
        self.assertNotIn("if", table["ops"][-1])
        shares = [(pair["producer"]["kind"], pair["producer_share"]) for pair in table["fused"]]
        self.assertEqual(shares, [(["fill", "splat"], 0), (["broadcast"], 0.05), (["slice"], 0.5)])

    def test_a_kernel_takes_its_mean_time_on_all_cpus(self) -> None:
        one, two = kernels.launches(1), kernels.launches(2)
        self.assertEqual(fit.mean_times([{one: 1, two: 5}, {one: 3}]), {one: 2})

    def test_noise_makes_no_split(self) -> None:
        samples = [Sample({"inner": n}, 1.1 if n > 8 else 0.9) for n in range(1, 17)]
        self.assertEqual(list(leaves(samples, {})), [({}, 1.0)])

    def test_more_loops_are_never_cheaper(self) -> None:
        for slow, rows in ((2, 1), (3, 2)):
            samples = [Sample({"loops": n}, 4 if n == slow else 1) for n in (2, 3) * 4]
            self.assertEqual(len(list(leaves(samples, {}))), rows)

    def test_features_leave_out_axes_of_size_one(self) -> None:
        features = kernels.loop_features("mk,nk->mn", {"m": 1, "k": 16, "n": 32})
        sizes = {"reduced": 16, "inner": 32, "inner_alignment": 32, "rows": 1, "inner_rows": 1}
        self.assertEqual(features, {"strided": 1, "horizontal": 2, "reductions": 1, "loops": 2, **sizes})
