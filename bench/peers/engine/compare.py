#!/usr/bin/env python3
"""Builds Satin, egg and egglog, runs workloads on each, and prints a Markdown table."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
WORKLOADS = [ROOT / f"bench/engine/{name}.eqs" for name in ("ac12", "ring9", "bool8", "matchain80", "sparse")]
PEERS = ("egg", "egglog")


class Run(NamedTuple):
    counts: tuple[int, ...]  # iterations, classes, nodes
    seconds: float
    mebibytes: float


def build(scratch: Path) -> dict[str, list[str]]:
    """Returns the command of each engine."""
    target = HERE / os.environ.get("CARGO_TARGET_DIR", "target")
    subprocess.run(["cargo", "build", "--release", "--locked"], cwd=HERE, check=True)
    subprocess.run(["go", "build", "-o", scratch / "satin", "./cmd/satin"], cwd=ROOT, check=True)
    satin = [str(scratch / "satin"), "bench", "engine", "--json"]
    return {"Satin": satin} | {peer: [str(target / "release" / peer)] for peer in PEERS}


def measure(command: list[str]) -> Run:
    """Runs a process on one thread, and returns its CPU time and peak resident memory."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | {"GOMAXPROCS": "1"}) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"error: {' '.join(command)} failed")
    report = json.loads(output)
    counts = tuple(report[key] for key in ("iterations", "classes", "nodes"))
    return Run(counts, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def compare(engines: dict[str, list[str]], workload: Path, repeats: int) -> dict[str, Run]:
    """Returns each engine's medians. The engines take turns, so that they share any noise."""
    runs: dict[str, list[Run]] = {name: [] for name in engines}
    for _ in range(repeats):
        for name, command in engines.items():
            runs[name].append(measure([*command, str(workload)]))
    counts = {(name, run.counts) for name in runs for run in runs[name]}
    if len({count for _, count in counts}) > 1:
        sys.exit(f"error: {workload}: the engines disagree: {sorted(counts)}")
    return {
        name: Run(own[0].counts, statistics.median(r.seconds for r in own), statistics.median(r.mebibytes for r in own))
        for name, own in runs.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="*", type=Path, default=WORKLOADS, metavar="FILE.eqs")
    parser.add_argument("--repeats", type=int, default=3, help="runs of each engine on each workload (default 3)")
    args = parser.parse_args()
    if args.repeats < 1:
        parser.error("--repeats must be at least 1")

    with tempfile.TemporaryDirectory() as scratch:
        engines = build(Path(scratch))
        times, memories = (" | ".join(f"{name} {unit}" for name in engines) for unit in ("s", "MiB"))
        print(f"| Workload | Nodes | {times} | Faster by | {memories} | Leaner by |")
        print("|---|" + "--:|" * (2 * len(engines) + 3))
        speedups = []
        for workload in args.workloads:
            runs = compare(engines, workload, args.repeats)
            satin = runs["Satin"]
            speedups.append(min(runs[peer].seconds for peer in PEERS) / satin.seconds)
            leaner = min(runs[peer].mebibytes for peer in PEERS) / satin.mebibytes
            cells = [workload.stem, f"{satin.counts[2]:,}"]
            cells += [f"{run.seconds:.2f}" for run in runs.values()] + [f"{speedups[-1]:.1f}x"]
            cells += [f"{run.mebibytes:.0f}" for run in runs.values()] + [f"{leaner:.1f}x"]
            print(f"| {' | '.join(cells)} |", flush=True)
        print(f"\nGeometric mean: {statistics.geometric_mean(speedups):.1f}x faster than the faster peer.")


if __name__ == "__main__":
    main()
