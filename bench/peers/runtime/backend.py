"""Compiles programs with IREE for this CPU, and loads them to run on one thread."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import iree.runtime
from iree.compiler.tools.binaries import find_tool

import tools
from model import Fault, Tensor

FLAGS = [
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
    "--iree-opt-level=O2",
    "--iree-llvmcpu-stack-allocation-limit=1048576",
]
OPTIONS = {
    "channels last": "--iree-preprocessing-pass-pipeline=builtin.module(iree-preprocessing-convert-conv-to-channels-last)",
    "data tiling": "--iree-opt-data-tiling",
}
TOSA_PASSES = "tosa-to-linalg-named, tosa-to-linalg, tosa-to-arith{include-apply-rescale}, tosa-to-scf, tosa-to-tensor"
LOWER_TOSA = ["mlir-opt-22", f"--pass-pipeline=builtin.module(func.func({TOSA_PASSES}), symbol-dce, cse)"]


@dataclass(frozen=True)
class Module:
    path: Path
    options: Sequence[str]
    temporary_bytes: int


def option_sets(text: str) -> list[list[str]]:
    """Returns the options, besides none, that may make a program faster."""
    if "linalg.conv" in text or "conv2d" in text or "linalg.depthwise" in text:
        return [["data tiling"], ["channels last"], ["channels last", "data tiling"]]
    return [["data tiling"]]


def build(text: str, options: Sequence[str], cache: Path) -> Module:
    """Compiles a program, unless the cache has it."""
    flags = [*FLAGS, *(OPTIONS[name] for name in options)]
    folder = cache / hashlib.sha256("\n".join([version("iree-base-compiler"), *flags, text]).encode()).hexdigest()
    if not folder.exists():
        if "tosa." in text:
            text = tools.run(LOWER_TOSA, text).stdout
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            statistics = ["--iree-scheduling-dump-statistics-format=json", f"--iree-scheduling-dump-statistics-file={scratch}/stats.json"]
            tools.run([find_tool("iree-compile"), *flags, *statistics, "-o", f"{scratch}/module.vmfb", "-"], text)
            shutil.move(scratch, folder)
    execution = json.loads((folder / "stats.json").read_text())["stream-aggregate"]["execution"]
    return Module(folder / "module.vmfb", options, execution["transient-memory-size"])


class Instance:
    """A loaded module, with its arguments in place. Its function is @main, or else @forward."""

    def __init__(self, module: Module, arguments: Sequence[Tensor]) -> None:
        config = iree.runtime.Config("local-sync")
        code = iree.runtime.VmModule.mmap(config.vm_instance, str(module.path))
        entries = [name for name in ("main", "forward") if name in code.function_names]
        if not entries:
            raise Fault("there is no function @main or @forward")
        self.module = iree.runtime.load_vm_module(code, config)
        self.function = self.module[entries[0]]
        self.arguments = [iree.runtime.asdevicearray(config.device, tensor) for tensor in arguments]

    def __call__(self) -> None:
        self.function(*self.arguments)

    def results(self) -> list[Tensor]:
        try:
            returned = self.function(*self.arguments)
        except (RuntimeError, ValueError) as error:
            raise Fault(f"IREE's runtime: {str(error).splitlines()[0]}") from error
        return [tensor.to_host().copy() for tensor in (returned if isinstance(returned, tuple) else [returned])]
