"""Compare two runs of a model, as a row of a Markdown table."""

from collections.abc import Sequence

import numpy as np

from timing import Run

# An inexact back end's outputs may differ by this share of their largest value.
TOLERANCE = 1e-3

COLUMNS = {
    "Model": "---",
    "Back end": "---",
    "ms before": "--:",
    "ms after": "--:",
    "After/before (quartiles)": "--:",
    "MB before": "--:",
    "MB after": "--:",
    "Outputs": "---",
}


def row(cells: Sequence[str]) -> str:
    """A row, filled out with empty cells."""
    return "| " + " | ".join([*cells, *[""] * (len(COLUMNS) - len(cells))]) + " |"


def header() -> str:
    return row(list(COLUMNS)) + "\n" + row(list(COLUMNS.values()))


def figures(before: Run, after: Run) -> list[str]:
    # The two samples of a round are neighbours in time, so their ratio is steadier than either.
    low, ratio, high = np.percentile(np.divide(after.seconds, before.seconds), [25, 50, 75])
    return [
        milliseconds(before),
        milliseconds(after),
        f"{ratio:.2f} ({low:.2f} to {high:.2f})",
        f"{before.peak / 1e6:.1f}",
        f"{after.peak / 1e6:.1f}",
    ]


def milliseconds(run: Run) -> str:
    """The median, and half of the interquartile range."""
    low, median, high = 1000 * np.percentile(run.seconds, [25, 50, 75])
    return f"{median:.1f} ± {(high - low) / 2:.1f}"


def agreement(before: Run, after: Run, exact: bool) -> tuple[bool, str]:
    """Whether the outputs agree, and how closely."""
    pairs = list(zip(before.outputs, after.outputs, strict=True))
    if any(a.shape != b.shape for a, b in pairs):
        return False, "**WRONG**: shapes differ"
    if not all(np.isfinite(a).all() and (a != a.flat[0]).any() for a, _ in pairs):
        return False, "**UNCHECKED**: the original's output is constant or not finite"
    if all(a.tobytes() == b.tobytes() for a, b in pairs):
        return True, "same bits"
    gaps = np.array([np.abs(a - b).max() for a, b in pairs])
    scales = np.array([np.abs(a).max() for a, _ in pairs])
    close = not exact and bool((gaps <= TOLERANCE * scales).all())
    return close, f"{'' if close else '**WRONG**: '}differ by {gaps.max():.1e}"
