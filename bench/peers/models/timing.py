"""Run compiled models in turn, each in a process of its own so that its memory is its own."""

import multiprocessing
import os
import re
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from backends import Backend
from program import Signature, Tensor

# A sample repeats a fast model until this much CPU time has passed.
SAMPLE_SECONDS = 0.2


class Run(NamedTuple):
    """A model's outputs, its peak bytes over one call, and its CPU seconds a call in each round."""

    outputs: list[Tensor]
    peak: int
    seconds: list[float]


def interleave(
    backend: Backend, artifacts: Sequence[Path], signature: Signature, rounds: int
) -> list[Run]:
    """Warm each artifact up, then sample them in the order AB BA AB..., which cancels drift."""
    spawn = multiprocessing.get_context("spawn")
    with ExitStack() as stack:
        workers = [stack.enter_context(ProcessPoolExecutor(1, spawn)) for _ in artifacts]
        turns = [
            (worker, worker.submit(warm_up, backend, artifact, signature).result())
            for worker, artifact in zip(workers, artifacts, strict=True)
        ]
        for i in range(rounds):
            for worker, run in reversed(turns) if i % 2 else turns:
                run.seconds.append(worker.submit(sample).result())
        return [run for _, run in turns]


# The rest runs in a worker, which holds one model.

call: Callable[[], list[Tensor]]


def warm_up(backend: Backend, artifact: Path, signature: Signature) -> Run:
    global call
    # Cores differ in speed from minute to minute, so all workers share one.
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    backend.start()
    idle = memory("VmRSS")
    call = backend.load(artifact, signature)
    outputs = call()
    return Run(outputs, memory("VmHWM") - idle, [])


def sample() -> float:
    start, calls = time.process_time(), 0
    while (elapsed := time.process_time() - start) < SAMPLE_SECONDS:
        call()
        calls += 1
    return elapsed / calls


def memory(field: str) -> int:
    status = Path("/proc/self/status").read_text()
    return 1024 * int(re.findall(rf"{field}:\s*(\d+) kB", status)[0])
