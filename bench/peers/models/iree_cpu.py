"""IREE's CPU back end, on one thread."""

import subprocess
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

import iree.runtime
from iree.compiler.tools.binaries import find_tool

from program import Signature, Tensor

DRIVER = "local-sync"
FLAGS = [
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
    "--iree-opt-level=O2",
    "--mlir-disable-threading",
]


class Iree:
    """IREE tiles and reorders reductions, so equal programs may differ in their last bits."""

    exact = False

    def recipe(self) -> list[str]:
        return [version("iree-base-compiler"), *FLAGS]

    def compile(self, source: Path, artifact: Path) -> None:
        subprocess.run([find_tool("iree-compile"), *FLAGS, source, "-o", artifact], check=True)

    def start(self) -> None:
        iree.runtime.get_device(DRIVER)

    def load(self, artifact: Path, signature: Signature) -> Callable[[], list[Tensor]]:
        forward = iree.runtime.load_vm_flatbuffer_file(str(artifact), driver=DRIVER).forward

        def call() -> list[Tensor]:
            out = forward(*signature.args)
            results = out if len(signature.results) > 1 else [out]
            return [result.to_host().copy() for result in results]

        return call
