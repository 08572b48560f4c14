"""Measure exported models before and after Satin, and print a Markdown table.

Exits with 1 if outputs disagree, or if a model cannot be optimized, compiled or run.
"""

import argparse
import shlex
import subprocess
import sys
from concurrent.futures import BrokenExecutor
from pathlib import Path

import program
import report
from backends import BACKENDS, Backend, build
from timing import interleave


def compare(
    backend: Backend, before: Path, after: Path, cache: Path, rounds: int
) -> tuple[bool, list[str]]:
    """Return whether the two programs agree, and the table's cells."""
    try:
        signature = program.signature(before)
        artifacts = [build(backend, source, cache) for source in (before, after)]
        old, new = interleave(backend, artifacts, signature, rounds)
    except (subprocess.CalledProcessError, BrokenExecutor, RuntimeError, ValueError) as error:
        print(f"{before}: error: {error}", file=sys.stderr)
        return False, ["**FAILED** to compile or run"]
    agree, verdict = report.agreement(old, new, backend.exact)
    return agree, [*report.figures(old, new), verdict]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", metavar="MODEL", nargs="+", type=Path, help="from export.py")
    parser.add_argument("--satin", default="satin", help="the binary (default: %(default)s)")
    parser.add_argument("--flags", default=[], type=shlex.split, help="more flags for `satin opt`")
    parser.add_argument("--backends", nargs="+", choices=BACKENDS, default=list(BACKENDS))
    parser.add_argument("--rounds", type=int, default=5, help="samples (default: %(default)s)")
    parser.add_argument("--cache", type=Path, help="default: cache/ beside the first model")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    return options


def main() -> int:
    options = parse_arguments()
    cache = (options.cache or options.models[0].parent / "cache").resolve()
    cache.mkdir(parents=True, exist_ok=True)
    sound = True
    print(report.header(), flush=True)
    for before in options.models:
        after = cache / f"{before.stem}.after.mlir"
        after.unlink(missing_ok=True)
        optimize = [options.satin, "opt", before, "-o", after, *options.flags]
        if subprocess.run(optimize, stdout=sys.stderr, check=False).returncode != 0:
            print(report.row([before.stem, "", "**FAILED** to optimize"]), flush=True)
            sound = False
            continue
        for name in options.backends:
            agree, cells = compare(BACKENDS[name], before, after, cache, options.rounds)
            print(report.row([before.stem, name, *cells]), flush=True)
            sound &= agree
    return 0 if sound else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except OSError as error:
        sys.exit(f"error: {error}")
