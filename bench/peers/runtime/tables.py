"""What was measured, by the name of each model, and its tables in Markdown."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from statistics import geometric_mean
from typing import NamedTuple

CLEAR = 1.10  # the ratio of times above which an estimate must order two programs rightly
NOISE = 1.03  # the ratio of times below which neither of two programs has won
PAGE = 4096  # is added to temporary bytes, so that they have a ratio where a program needs none


class Contender(NamedTuple):
    """The input or an output of Satin's, with IREE's default flags and with its best."""

    time: float  # over the input's
    temporary_bytes: int
    best_options: Sequence[str]
    best_time: float  # over the input's with its best flags; for the input, with the default


class Speed(NamedTuple):
    milliseconds: float
    input: Contender
    outputs: Mapping[str, Contender]  # by Satin's flags

    def memory(self, flags: str) -> float:
        return (self.outputs[flags].temporary_bytes + PAGE) / (self.input.temporary_bytes + PAGE)


class Estimate(NamedTuple):
    label: str
    cost: float
    time: float


class Orders(NamedTuple):
    """Times over the input's."""

    saturation: float
    greedy: Mapping[str, float]

    def lead(self) -> float:
        return self.saturation / min(self.greedy.values())


def speed(models: Mapping[str, Speed]) -> str:
    speeds = list(models.values())
    summary = [["The input", "Best", "Default", *mean_and_worst([s.input.best_time for s in speeds]), ""]]
    details = []
    for flags in speeds[0].outputs:
        outputs, memory = [s.outputs[flags] for s in speeds], geometric_mean(s.memory(flags) for s in speeds)
        summary.append([command(flags), "Default", "Default", *mean_and_worst([c.time for c in outputs]), f"{memory:.2f}"])
        summary.append([command(flags), "Best", "Best", *mean_and_worst([c.best_time for c in outputs]), ""])
        header = ["Model", "IREE, ms", "Best flags", f"After {command(flags)}", "Both, over best flags", "Temporaries, MB", "After"]
        details.append(table(header, [speed_row(name, s, flags) for name, s in models.items()]))
    header = ["Program", "IREE's flags", "Over the input with", "Time, geometric mean", "Worst", "Temporary memory"]
    return "\n".join([table(header, summary, labels=3), *details])


def speed_row(name: str, s: Speed, flags: str) -> list[str]:
    def best(c: Contender) -> str:
        return f"{c.best_time:.2f} ({', '.join(c.best_options) or 'default'})"

    output = s.outputs[flags]
    megabytes = [f"{c.temporary_bytes / 1e6:.2f}" for c in (s.input, output)]
    return [name, f"{s.milliseconds:.2f}", best(s.input), f"{output.time:.2f}", best(output), *megabytes]


def estimates(models: Mapping[str, Sequence[Estimate]]) -> str:
    """Counts the pairs of programs that the estimate orders as the clock does. A tie is a miss."""
    counts, misses = {}, []
    for name, programs in models.items():
        pairs = [(fast, slow) for fast, slow in combinations(sorted(programs, key=lambda p: p.time), 2) if slow.time > CLEAR * fast.time]
        wrong = [(fast, slow) for fast, slow in pairs if fast.cost >= slow.cost]
        counts[name] = len(programs), len(pairs), len(pairs) - len(wrong)
        misses += [[name, a.label, b.label, f"{a.time / b.time:.2f}", f"{a.cost / b.cost:.2f}"] for a, b in wrong]
    totals = [sum(column) for column in zip(*counts.values(), strict=True)]
    rows = [
        [name, str(programs), str(pairs), str(right), f"{right / pairs:.0%}" if pairs else ""]
        for name, (programs, pairs, right) in [*counts.items(), ("All", totals)]
    ]
    text = table(["Model", "Distinct programs", f"Pairs that differ by over {CLEAR - 1:.0%}", "Ordered rightly", "Share"], rows)
    return text + "\n" + table(["Missed in", "Faster", "Slower", "Ratio of times", "Of estimates"], misses, labels=3) if misses else text


def orders(models: Mapping[str, Orders]) -> str:
    figures = {name: [o.saturation, *o.greedy.values(), o.lead()] for name, o in models.items()}
    columns = list(zip(*figures.values(), strict=True))
    totals = [("Geometric mean", [geometric_mean(c) for c in columns]), ("Worst", [max(c) for c in columns])]
    rows = [[name, *(f"{x:.2f}" for x in row)] for name, row in [*figures.items(), *totals]]
    header = ["Model", "Saturation", *(f"`--order {order}`" for order in next(iter(models.values())).greedy), "Saturation over best greedy"]
    wins, losses = sum(o.lead() < 1 / NOISE for o in models.values()), sum(o.lead() > NOISE for o in models.values())
    verdict = f"By over {NOISE - 1:.0%}, saturation beats the best greedy run on {wins} of {len(models)} models, and loses on {losses}."
    return f"{table(header, rows)}\n{verdict}\n"


def command(flags: str) -> str:
    return "`" + f"satin opt {flags}".strip() + "`"


def mean_and_worst(ratios: Sequence[float]) -> list[str]:
    return [f"{geometric_mean(ratios):.2f}", f"{max(ratios):.2f}"]


def table(header: Sequence[str], rows: Iterable[Sequence[str]], labels: int = 1) -> str:
    """The columns after the labels are aligned to the right."""
    lines = ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |\n" for row in [header, *rows]]
    return "".join([lines[0], "|" + "---|" * labels + "--:|" * (len(header) - labels) + "\n", *lines[1:]])
