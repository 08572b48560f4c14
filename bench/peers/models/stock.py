"""MLIR's stock pipeline: bufferization, plain loops and LLVM, to a shared library."""

import ctypes
import re
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import program
from program import Signature, Tensor

OPT = ["mlir-opt-22", "--mlir-disable-threading"]
LOWERING = [
    "--canonicalize",
    "--cse",
    "--one-shot-bufferize=bufferize-function-boundaries"
    " function-boundary-type-conversion=identity-layout-map",
    "--buffer-deallocation-pipeline",
    "--optimize-allocation-liveness",  # Without it, nothing is freed before the return.
    "--convert-linalg-to-loops",
    "--expand-strided-metadata",
    "--lower-affine",
    "--convert-scf-to-cf",
    "--llvm-request-c-wrappers",
    "--convert-math-to-llvm",
    "--convert-math-to-libm",
    "--convert-to-llvm",
    "--reconcile-unrealized-casts",
]
# A network is one function of a thousand loops. With unrolling, LLVM takes minutes over it.
CLANG = ["clang-22", "-O2", "-fno-unroll-loops", "-march=native", "-ffp-contract=off"]
RUNTIME = "/usr/lib/llvm-22/lib/libmlir_c_runner_utils.so"
LINK = ["-fPIC", "-shared", "-Wno-override-module", "-Wl,-z,defs", "-lm", RUNTIME]

WEIGHT = re.compile(
    r'llvm\.mlir\.global private constant @(\w+)\(dense_resource<"?([^">]+)"?> : tensor<\w+>\)'
)


@dataclass(frozen=True)
class Stock:
    """The pipeline, after the passes in `first`."""

    first: tuple[str, ...]
    exact: bool

    def recipe(self) -> list[str]:
        versions = [subprocess.check_output([t[0], "--version"], text=True) for t in (OPT, CLANG)]
        return [*versions, *self.first, *LOWERING, *CLANG, *LINK]

    def compile(self, source: Path, artifact: Path) -> None:
        code, resources = program.split(source)
        lowered = pipe([*OPT, *self.first, *LOWERING], code)
        # LLVM's text would spell each weight out, so they go to the assembler as they are.
        directory = artifact.parent
        assembly = assemble(WEIGHT.findall(lowered), program.blobs(resources), directory)
        lowered = WEIGHT.sub(r"llvm.mlir.global external constant @\1()", lowered)
        llvm = pipe(["mlir-translate-22", "--mlir-to-llvmir"], lowered)
        (directory / "model.ll").write_text(llvm, encoding="utf-8")
        (directory / "weights.s").write_text(assembly, encoding="utf-8")
        link = [*CLANG, "model.ll", "weights.s", *LINK, "-o", artifact.name]
        subprocess.run(link, cwd=directory, check=True)

    def start(self) -> None:
        ctypes.CDLL(RUNTIME)

    def load(self, artifact: Path, signature: Signature) -> Callable[[], list[Tensor]]:
        forward = ctypes.CDLL(str(artifact))["_mlir_ciface_forward"]
        forward.restype = None

        def call() -> list[Tensor]:
            args = [arg.copy() for arg in signature.args]  # The callee may write to them.
            memrefs = [describe(arg) for arg in args]
            lengths = [3 + 2 * result.rank for result in signature.results]
            out = np.zeros(sum(lengths), np.int64)
            forward(out.ctypes, *(memref.ctypes for memref in memrefs))
            parts = np.split(out, np.cumsum(lengths)[:-1])
            return [take(p.tolist(), r) for p, r in zip(parts, signature.results, strict=True)]

        return call


def pipe(command: list[str], text: str) -> str:
    return subprocess.check_output(command, input=text, encoding="utf-8")


def assemble(weights: list[tuple[str, str]], blobs: dict[str, bytes], directory: Path) -> str:
    """Write the blob of each (symbol, resource) to a file, and return assembly that defines it."""
    lines = ['.section .note.GNU-stack,"",@progbits', ".section .rodata"]
    for i, (symbol, resource) in enumerate(weights):
        if resource not in blobs:
            raise ValueError(f"resource {resource} has no data")
        (directory / f"{i}.bin").write_bytes(blobs[resource])
        lines += [f".globl {symbol}", ".balign 64", f'{symbol}: .incbin "{i}.bin"']
    return "\n".join(lines) + "\n"


# A memref descriptor is a row of 64-bit words: the allocated pointer, the
# aligned pointer, an offset, the sizes and the strides.


def describe(tensor: Tensor) -> Tensor:
    address = tensor.ctypes.data
    strides = [stride // tensor.itemsize for stride in tensor.strides]
    return np.array([address, address, 0, *tensor.shape, *strides], np.int64)


def take(memref: list[int], result: program.Result) -> Tensor:
    """Copy a returned memref, which is contiguous, and free it."""
    allocated, aligned, _, *rest = memref
    tensor = np.empty(rest[: result.rank], result.dtype)
    ctypes.memmove(tensor.ctypes.data, aligned, tensor.nbytes)
    ctypes.CDLL(None).free(ctypes.c_void_p(allocated))
    return tensor
