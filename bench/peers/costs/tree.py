"""A regression tree, whose leaves become the rows of a table."""

import math
import statistics
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

# The optimizer seeks out every step in a table, so a split must be well founded.
MIN_LEAF = 4
MIN_GAIN = 0.3  # in squared error of logarithms
MIN_F = 6  # the gain over the variance that is left
# A rate can only rise (1) or fall (-1) with these. A step the other way comes from the sizes that were drawn.
TRENDS = {"loops": 1, "reductions": 1, "rows": -1, "inner_rows": -1, "reduced": -1, "inner": -1, "inner_alignment": -1}
LEAST_RATE = 1e-3  # noise can make a difference of two times negative

Range = tuple[int | None, int | None]


@dataclass(frozen=True)
class Sample:
    features: Mapping[str, int]
    rate: float


def rounded(rate: float) -> float:
    return float(f"{rate:.3g}")


def mean(samples: Sequence[Sample]) -> float:
    return statistics.fmean(s.rate for s in samples)


def error(samples: Sequence[Sample]) -> float:
    return len(samples) * statistics.pvariance([math.log(s.rate) for s in samples])


def leaves(samples: Sequence[Sample], conditions: Mapping[str, Range]) -> Iterator[tuple[Mapping[str, Range], float]]:
    """Yields conditions and mean rates, for the first match to win. So the last has only the given conditions."""
    whole = error(samples)
    least, best = min(whole - MIN_GAIN, whole / (1 + MIN_F / len(samples))), None
    for feature in samples[0].features:
        for limit in sorted({s.features[feature] for s in samples}):
            low = [s for s in samples if s.features[feature] <= limit]
            high = [s for s in samples if s.features[feature] > limit]
            if min(len(low), len(high)) < MIN_LEAF or TRENDS.get(feature, 0) * (mean(high) - mean(low)) < 0:
                continue
            if error(low) + error(high) < least:
                least, best = error(low) + error(high), (feature, limit, low, high)
    if best is None:
        yield conditions, mean(samples)
        return
    feature, limit, low, high = best
    # The limit goes halfway to the next value, but 1 is a case of its own: one row, one run, no stride.
    between = limit if limit == 1 else math.isqrt(limit * min(s.features[feature] for s in high))
    yield from leaves(low, {**conditions, feature: (None, between)})
    yield from leaves(high, conditions)
