"""Satin optimizes tensor programs in MLIR by equality saturation.

This package carries the satin binary and calls it:

    text, report = satin.optimize(module, cost="iree")

    @satin.jit
    def step(x): ...
"""

from ._jax import jit
from ._optimize import BINARY, Module, Options, optimize
from ._report import Diagnostic, Error, Measure, Report, Result, SatinWarning, UsageError

__all__ = [
    "BINARY",
    "Diagnostic",
    "Error",
    "Measure",
    "Module",
    "Options",
    "Report",
    "Result",
    "SatinWarning",
    "UsageError",
    "jit",
    "optimize",
]
