"""Times models under IREE, before and after Satin, and prints Markdown.

Exits with 1 if a program cannot be optimized, compiled or run, or if its results differ from the input's.
"""

import argparse
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

import model
import tables
from model import Fault
from race import Race
from tables import Contender, Estimate, Orders, Speed, command
from tools import Satin

TUNED = "--cost iree --inexact"
GREEDY = ["all", "all --bottom-up"]
VARIED = ["", "--inexact", "--cost early-pads", "--cost iree", TUNED, "--order all", *(f"--inexact --order {order}" for order in GREEDY)]

Row = TypeVar("Row")


def speed(race: Race, options: argparse.Namespace) -> Speed:
    best = race.with_best_options(race.model.text)
    gain = race.compare(best, race.input)
    outputs = {}
    for flags in options.flags or ["", TUNED]:
        text = options.satin.optimize(race.model.text, flags)
        plain, tuned = race.enter(text), race.with_best_options(text)
        outputs[flags] = Contender(
            race.compare(plain, race.input).ratio, plain.temporary_bytes, tuned.options, race.compare(tuned, best).ratio
        )
    return Speed(gain.baseline_ms, Contender(1, race.input.temporary_bytes, best.options, gain.ratio), outputs)


def estimates(race: Race, options: argparse.Namespace) -> list[Estimate]:
    programs = {race.input.path: Estimate("The input", options.satin.estimate(race.model.text, options.cost), 1)}
    for flags in options.flags or VARIED:
        text = options.satin.optimize(race.model.text, flags)
        if (module := race.enter(text)).path not in programs:
            programs[module.path] = Estimate(
                command(flags), options.satin.estimate(text, options.cost), race.compare(module, race.input).ratio
            )
    return list(programs.values())


def orders(race: Race, options: argparse.Namespace) -> Orders:
    def time(flags: str) -> float:
        return race.compare(race.enter(options.satin.optimize(race.model.text, flags)), race.input).ratio

    return Orders(time(options.flags), {order: time(f"{options.flags} --order {order}") for order in options.order or GREEDY})


def report(
    options: argparse.Namespace, measure: Callable[[Race, argparse.Namespace], Row], show: Callable[[Mapping[str, Row]], str]
) -> int:
    """Measures each model, and prints the table of those without a fault, and then the faults."""
    paths = [path for place in options.models for path in (sorted(place.glob("*.mlir")) if place.is_dir() else [place])]
    if not paths or len({path.stem for path in paths}) < len(paths):
        sys.exit("error: want at least one .mlir file, and no two of one name")
    options.cache.mkdir(parents=True, exist_ok=True)
    rows, faults = {}, []
    for i, path in enumerate(paths):
        print(f"{path.stem} ({i + 1} of {len(paths)})", file=sys.stderr)
        try:
            rows[path.stem] = measure(Race(model.read(path), options.cache, options.seconds), options)
        except (Fault, UnicodeError) as fault:
            print(f"{path}: error: {fault}", file=sys.stderr)
            faults.append([path.stem, str(fault)])
    parts = [show(rows)] if rows else []
    if faults:
        parts.append(tables.table(["Left out", "Fault"], faults, labels=2))
    print("\n".join(parts), end="")
    return 1 if faults else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    modes = parser.add_subparsers(required=True, dest="mode")

    def add_mode(name: str, summary: str) -> argparse.ArgumentParser:
        mode = modes.add_parser(name, help=summary, description=summary)
        mode.add_argument("models", metavar="MODEL", nargs="+", type=Path, help="an MLIR file, or a folder of them")
        mode.add_argument("--satin", type=Satin, default="satin", help="the binary (default: %(default)s)")
        mode.add_argument("--cache", type=Path, default=Path.home() / ".cache/satin/runtime", help="for compiled programs (%(default)s)")
        mode.add_argument("--seconds", type=float, default=0.7, help="how long each of a pair's three loads runs (%(default)s)")
        return mode

    mode = add_mode("speed", "run time and temporary memory, beside IREE's default and best flags")
    mode.add_argument("--flags", action="append", help=f"of satin opt, once for each output (default: none, and '{TUNED}')")
    mode = add_mode("estimates", "how often the estimate agrees with the clock on which of two programs is faster")
    mode.add_argument("--flags", action="append", help=f"of satin opt, once for each output (default: {VARIED})")
    mode.add_argument("--cost", default="iree", help="the table that estimates (default: %(default)s)")
    mode = add_mode("orders", "greedy rewriting against saturation")
    mode.add_argument("--flags", default=TUNED, help="of every run of satin opt (default: %(default)s)")
    mode.add_argument("--order", action="append", help=f"what follows --order, once for each greedy run (default: {GREEDY})")

    options = parser.parse_args()
    if options.mode == "speed":
        return report(options, speed, tables.speed)
    if options.mode == "estimates":
        return report(options, estimates, tables.estimates)
    return report(options, orders, tables.orders)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except OSError as error:
        sys.exit(f"error: {error}")
