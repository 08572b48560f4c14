"""Tests of the installed wheel."""

import pickle
import re
import subprocess
import sys
import sysconfig
import tempfile
import unittest
from pathlib import Path

import satin

PADS = """\
func.func @f(%x: tensor<4xf32>) -> tensor<6xf32> { // größer
  %zero = arith.constant 0.0 : f32
  %0 = tensor.pad %x low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %zero : f32
  } : tensor<4xf32> to tensor<5xf32>
  %1 = tensor.pad %0 low[0] high[1] {
  ^bb0(%i: index):
    tensor.yield %zero : f32
  } : tensor<5xf32> to tensor<6xf32>
  return %1 : tensor<6xf32>
}
"""


class OptimizeTest(unittest.TestCase):
    def file(self, name: str, text: str) -> Path:
        path = Path(self.enterContext(tempfile.TemporaryDirectory()), name)
        path.write_text(text, encoding="utf-8")
        return path

    def test_text_gives_text_and_a_report(self) -> None:
        text, report = satin.optimize(PADS)
        self.assertIn("low[1] high[1]", text)
        self.assertEqual((report.before.ops, report.after.ops, report.stop, report.warnings), (2, 1, "saturated", []))

    def test_no_rules_change_no_byte(self) -> None:
        text = PADS.replace("\n", "\r\n")
        self.assertEqual(satin.optimize(text, rules="none").text, text)

    def test_options(self) -> None:
        self.assertEqual(satin.optimize(PADS, cost="ops", time_limit=60, check=True, inexact=False, jobs=None).report.after.cost, 1)
        self.assertEqual(satin.optimize(PADS, rules=["transpose", "concat"], time_limit="1m").text, PADS)

    def test_every_flag_is_an_option(self) -> None:
        usage = subprocess.check_output([satin.BINARY, "opt", "--help"], text=True)
        flags = set(re.findall(r"^ {2,6}(?:-\w, )?--([\w-]+)", usage, re.MULTILINE)) - {"help", "version", "output", "stats", "json"}
        self.assertEqual(flags, {name.replace("_", "-") for name in satin.Options.__annotations__})

    def test_an_error_has_its_position(self) -> None:
        path = self.file("-bad one.mlir", PADS.replace("pad %0", "pad %missing"))
        with self.assertRaisesRegex(satin.Error, "%missing is not defined") as raised:
            satin.optimize(path)
        error = pickle.loads(pickle.dumps(raised.exception))
        self.assertEqual((error.file, error.line, error.column), (str(path), 7, 19))

    def test_an_error_in_a_rule_file_has_its_position(self) -> None:
        path = self.file("mine, too.rules", "\nrule broken [simplify]\n  match r = pad(x, lo, hi, v)\n  => y\n")
        with self.assertRaises(satin.Error) as raised:
            satin.optimize(PADS, rules=["default", path])
        self.assertEqual((raised.exception.file, raised.exception.line), (str(path), 4))

    def test_bad_options(self) -> None:
        for options, message in ({"rules": "padd"}, "padd"), ({"max_nodes": -1}, "--max-nodes"), ({"output": "x"}, "no option 'output'"):
            with self.subTest(options), self.assertRaisesRegex(satin.UsageError, message):
                satin.optimize(PADS, **options)

    def test_a_list_for_one_value(self) -> None:
        with self.assertRaisesRegex(satin.UsageError, "'cost' takes one value"):
            satin.optimize(PADS, cost=["iree", "ops"])

    def test_what_is_no_module(self) -> None:
        with self.assertRaisesRegex(TypeError, "not function"):
            satin.optimize(lambda x: x)

    def test_warnings(self) -> None:
        text = PADS.replace("return", '%2 = "tensor.cast"() : () -> tensor<4xf32>\n  return')
        with self.assertWarnsRegex(satin.SatinWarning, "tensor.cast is left as it is"):
            self.assertEqual([w.line for w in satin.optimize(text).report.warnings], [11])
        with self.assertRaises(satin.Error):
            satin.optimize(text, strict=True)

    def test_the_command(self) -> None:
        for command in [Path(sysconfig.get_path("scripts"), "satin")], [sys.executable, "-P", "-m", "satin"]:
            self.assertIn("low[1] high[1]", subprocess.check_output([*command, "opt"], input=PADS, encoding="utf-8"))

    def test_importing_needs_no_jax(self) -> None:
        subprocess.run([sys.executable, "-P", "-c", "import satin, sys; assert 'jax' not in sys.modules"], check=True)
