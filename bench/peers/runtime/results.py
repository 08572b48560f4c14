"""Decides whether two programs compute the same, though a back end may round them differently."""

from collections.abc import Sequence

import numpy as np

from model import Fault, Tensor

# With made-up weights, most of a result can be bias. So an error is measured against the change
# that other arguments make, and against the result itself only as far as rounding needs.
SHARE_OF_CHANGE, SHARE_OF_RESULT = 1e-3, 2e-5


def tolerances(results: Sequence[Tensor], on_other_arguments: Sequence[Tensor]) -> list[float]:
    """Returns the error that each result may have. Results against which a wrong program could pass are a fault."""
    changes = [largest(a - b) for a, b in zip(results, on_other_arguments, strict=True)]
    roundings = [SHARE_OF_RESULT * largest(a) for a in results]
    if not np.isfinite(changes).all():
        raise Fault("the input's results are not finite")
    if all(change <= rounding for change, rounding in zip(changes, roundings, strict=True)):
        raise Fault("the input's results do not depend on its arguments")
    return [max(SHARE_OF_CHANGE * change, rounding) for change, rounding in zip(changes, roundings, strict=True)]


def check(got: Sequence[Tensor], want: Sequence[Tensor], allowed: Sequence[float]) -> None:
    if [a.shape for a in got] != [a.shape for a in want]:
        raise Fault("the results have other shapes")
    for i, (a, b, tolerance) in enumerate(zip(got, want, allowed, strict=True)):
        if not (error := largest(a - b)) <= tolerance:
            raise Fault(f"result {i} is off by {error:.2g}, where {tolerance:.2g} is allowed")


def largest(tensor: Tensor) -> float:
    return float(np.max(np.abs(tensor), initial=0))
