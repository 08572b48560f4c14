"""Runs Satin, and other programs that read MLIR from standard input."""

import re
import shlex
import subprocess
from dataclasses import dataclass

from model import Fault


def run(command: list[str], text: str) -> subprocess.CompletedProcess[str]:
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False)
    if done.returncode != 0:
        error = re.search(r"error: .{0,200}", done.stderr)
        raise Fault(f"{command[0]}: {error[0] if error else f'exit status {done.returncode}'}")
    return done


@dataclass(frozen=True)
class Satin:
    path: str

    def optimize(self, text: str, flags: str) -> str:
        return run([self.path, "opt", *shlex.split(flags)], text).stdout

    def estimate(self, text: str, cost: str) -> float:
        """Returns what a program costs as it stands."""
        stats = run([self.path, "opt", "--rules", "none", "--cost", cost, "--stats"], text).stderr
        return float(re.findall(r"^ *cost +(\S+)", stats, re.MULTILINE)[0])
