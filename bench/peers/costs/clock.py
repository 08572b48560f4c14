"""Times functions under IREE's CPU back end, on one thread."""

import ctypes
import hashlib
import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib.metadata import version
from pathlib import Path

import iree.runtime
import numpy as np
from iree.compiler.tools.binaries import find_tool

from function import Program

FLAGS = [
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-opt-level=O2",
    "--iree-llvmcpu-stack-allocation-limit=1048576",
    "--mlir-disable-threading",
]
BATCH = 12  # functions in a module
TURN_NS = 1.5e6  # how long a function is called for in each pass
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3


class Clock:
    """Keeps modules and timings in a folder. A later run compiles only what is new, and can only lower a timing."""

    def __init__(self, cache: Path, cpu: str, flags: Sequence[str]) -> None:
        self.cache, self.flags = cache, [*FLAGS, f"--iree-llvmcpu-target-cpu={cpu}", *flags]
        self.backend = " ".join([f"IREE {version('iree-base-compiler')}", *self.flags])
        self.config = iree.runtime.Config("local-sync")
        cache.mkdir(parents=True, exist_ok=True)
        # Or glibc returns results to the system, and page faults take longer than most kernels.
        for option in (M_TRIM_THRESHOLD, M_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(option, 32 << 20)

    def times(self, families: Sequence[Sequence[Program]], passes: int) -> dict[Program, float]:
        """Returns the least CPU time of a call, in nanoseconds, for each program that compiles.

        Each pass goes over all of them, so that no busy spell covers every call of one.
        """
        batches = [family[i : i + BATCH] for family in families for i in range(0, len(family), BATCH)]
        modules: list[tuple[Path, Sequence[Program]]] = []
        for i, batch in enumerate(batches):
            print(f"compiling module {i + 1} of {len(batches)}", file=sys.stderr)
            modules += self.compile(batch)
        log = self.cache / "times.json"
        best: dict[str, float] = json.loads(log.read_text()) if log.exists() else {}
        for i in range(passes):
            print(f"timing, pass {i + 1} of {passes}", file=sys.stderr)
            for path, programs in modules:
                for program, ns in zip(programs, self.run(path, programs), strict=True):
                    key = self.digest(program.text)
                    best[key] = min(best.get(key, ns), ns)
        log.write_text(json.dumps(best))
        return {p: best[self.digest(p.text)] for _, programs in modules for p in programs}

    def digest(self, text: str) -> str:
        return hashlib.sha256((self.backend + text).encode()).hexdigest()

    def compile(self, programs: Sequence[Program]) -> list[tuple[Path, Sequence[Program]]]:
        """Returns one module, or several if some programs do not compile."""
        source = "\n".join(f"func.func @f{i}{p.text}" for i, p in enumerate(programs))
        path = self.cache / f"{self.digest(source)}.vmfb"
        if path.exists():
            return [(path, programs)]
        done = subprocess.run([find_tool("iree-compile"), *self.flags, "-"], input=source.encode(), capture_output=True, check=False)
        if done.returncode == 0:
            path.write_bytes(done.stdout)
            return [(path, programs)]
        if half := len(programs) // 2:
            return self.compile(programs[:half]) + self.compile(programs[half:])
        print("left out a kernel:", done.stderr.decode().partition("\n")[0], file=sys.stderr)
        return []

    def run(self, path: Path, programs: Sequence[Program]) -> Iterator[int]:
        code = iree.runtime.VmModule.copy_buffer(self.config.vm_instance, path.read_bytes())
        module = iree.runtime.load_vm_module(code, self.config)
        for i, program in enumerate(programs):
            arguments = [iree.runtime.asdevicearray(self.config.device, np.ones(shape, np.float32)) for shape in program.arguments]
            yield fastest(partial(module[f"f{i}"], *arguments))


def fastest(call: Callable[[], object]) -> int:
    times: list[int] = []
    while sum(times) < TURN_NS:
        start = time.process_time_ns()
        call()
        times.append(time.process_time_ns() - start)
    return min(times)
