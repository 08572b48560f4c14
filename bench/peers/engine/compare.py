#!/usr/bin/env python3
"""Builds Satin, egg and egglog, runs workloads on each, and prints Markdown tables."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
WORKLOADS = [ROOT / f"bench/engine/{name}.eqs" for name in ("ac12", "ring9", "bool8", "matchain80", "sparse")]
WORKLOADS += [ROOT / f"bench/engine/{name}.term" for name in ("arithmetic10", "lambda-compose400", "lambda-church9")]
PEERS = ("egg", "egglog")


class Engine(NamedTuple):
    name: str
    threads: int = 1
    conditional: bool = False


class Table(NamedTuple):
    title: str
    suffix: str  # of its workloads
    engines: tuple[Engine, ...]  # Satin first
    wall: bool = False
    memory: bool = False


SERIAL = tuple(Engine(name) for name in ("Satin", *PEERS))
TABLES = {
    "rewrite": Table("Rewrites, in CPU time", ".eqs", SERIAL, memory=True),
    "conditional": Table("Conditional rewrites, in CPU time", ".eqs", tuple(e._replace(conditional=True) for e in SERIAL)),
    "parallel": Table("Two threads, in wall time", ".eqs", (Engine("Satin", 2), *SERIAL, Engine("egglog", 2)), wall=True),
    "analyses": Table("Analyses and conditions, in CPU time", ".term", SERIAL),
}


class Run(NamedTuple):
    counts: tuple[int, ...]  # iterations, classes, nodes
    seconds: float
    user_seconds: float
    wall_seconds: float
    mebibytes: float


def build(scratch: Path) -> dict[str, list[str]]:
    """Returns the command of each engine, and of Satin's driver for theories."""
    target = HERE / os.environ.get("CARGO_TARGET_DIR", "target")
    subprocess.run(["cargo", "build", "--release", "--locked"], cwd=HERE, check=True)
    subprocess.run(["go", "build", "-o", scratch, "./cmd/satin", "./bench/engine/theories"], cwd=ROOT, check=True)
    satin = {"Satin": [str(scratch / "satin"), "bench", "engine", "--json"], "theories": [str(scratch / "theories")]}
    return satin | {peer: [str(target / "release" / peer)] for peer in PEERS}


def measure(commands: dict[str, list[str]], engine: Engine, workload: Path) -> Run:
    """Runs a process, and returns its times and peak resident memory."""
    theory = workload.suffix == ".term"
    flags = ["--conditional"] * engine.conditional + ["--parallel"] * (engine.threads > 1)
    command = [*commands["theories" if theory and engine.name == "Satin" else engine.name], *flags, str(workload)]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | {"GOMAXPROCS": str(engine.threads)}) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - start
    if status != 0:
        sys.exit(f"error: {' '.join(command)} failed")
    report = json.loads(output)
    # The engines learn a fact at different moments, so a theory fixes only the saturated graph.
    counts = (0 if theory else report["iterations"], report["classes"], report["nodes"])
    mebibytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(counts, usage.ru_utime + usage.ru_stime, usage.ru_utime, wall, mebibytes)


def compare(commands: dict[str, list[str]], engines: list[Engine], workload: Path, repeats: int) -> dict[Engine, Run]:
    """Returns each engine's medians. The engines take turns, so that they share any noise."""
    runs: dict[Engine, list[Run]] = {engine: [] for engine in engines}
    for _ in range(repeats):
        for engine, own in runs.items():
            own.append(measure(commands, engine, workload))
    for conditional in (False, True):
        counts = {(engine, run.counts) for engine in runs if engine.conditional == conditional for run in runs[engine]}
        # On two threads, egglog may take one more iteration to see that nothing changes.
        iterations = {count[0] for engine, count in counts if engine != Engine("egglog", 2)}
        if len(iterations) > 1 or len({count[1:] for _, count in counts}) > 1:
            sys.exit(f"error: {workload}: the engines disagree: {sorted(counts)}")
    return {engine: Run(own[0].counts, *map(statistics.median, zip(*(run[1:] for run in own)))) for engine, own in runs.items()}


def show(table: Table, results: dict[Path, dict[Engine, Run]]) -> None:
    """Prints a table. Each ratio is against the best of the peers' columns."""
    ours, peers = table.engines[0], [engine for engine in table.engines if engine.name in PEERS]
    names = [engine.name + (f" on {engine.threads}" if table.wall else "") for engine in table.engines]
    header = ["Workload", "Nodes", *(f"{name}, s" if table.wall else f"{name} s" for name in names), "Faster by"]
    if table.memory:
        header += [*(f"{name} MiB" for name in names), "Leaner by"]
    print(f"\n{table.title}:\n\n| {' | '.join(header)} |\n|---|" + "--:|" * (len(header) - 1))
    speedups, user_speedups = [], []
    for workload, runs in results.items():
        seconds = {engine: runs[engine].wall_seconds if table.wall else runs[engine].seconds for engine in table.engines}
        speedups.append(min(seconds[peer] for peer in peers) / seconds[ours])
        user_speedups.append(max(min(runs[peer].user_seconds for peer in peers), 1e-3) / max(runs[ours].user_seconds, 1e-3))
        cells = [workload.stem, f"{runs[ours].counts[2]:,}", *(f"{s:.2f}" for s in seconds.values()), f"{speedups[-1]:.1f}x"]
        if table.memory:
            leaner = min(runs[peer].mebibytes for peer in peers) / runs[ours].mebibytes
            cells += [*(f"{runs[engine].mebibytes:.0f}" for engine in table.engines), f"{leaner:.1f}x"]
        print(f"| {' | '.join(cells)} |")
    in_user_time = "" if table.wall else f", and {statistics.geometric_mean(user_speedups):.1f}x in user time alone"
    print(f"\nGeometric mean: {statistics.geometric_mean(speedups):.1f}x faster than the faster peer{in_user_time}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="*", type=Path, default=WORKLOADS, metavar="FILE", help="an .eqs or .term file")
    parser.add_argument("--repeats", type=int, default=3, help="runs of each engine on each workload (default 3)")
    parser.add_argument("--table", action="append", choices=TABLES, help="make only this table; may be repeated")
    args = parser.parse_args()
    if args.repeats < 1:
        parser.error("--repeats must be at least 1")

    tables: dict[Table, dict[Path, dict[Engine, Run]]] = {TABLES[name]: {} for name in args.table or TABLES}
    loads = []
    with tempfile.TemporaryDirectory() as scratch:
        commands = build(Path(scratch))
        for workload in args.workloads:
            own = [table for table in tables if table.suffix == (".term" if workload.suffix == ".term" else ".eqs")]
            if not own:
                continue
            runs = compare(commands, [engine for table in own for engine in table.engines], workload, args.repeats)
            for table in own:
                tables[table][workload] = runs
            loads.append(os.getloadavg()[0])
            print(f"{workload.stem}: done, at a load of {loads[-1]:.1f}", file=sys.stderr)
    if not loads:
        parser.error("no workload belongs in these tables")
    for table, results in tables.items():
        if results:
            show(table, results)
    print(f"\nLoad average: {min(loads):.1f} to {max(loads):.1f}, this run included, on {os.cpu_count()} processors.")


if __name__ == "__main__":
    main()
