"""The back ends by name, and the cache of what they compile."""

import hashlib
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from iree_cpu import Iree
from program import Signature, Tensor
from stock import Stock


class Backend(Protocol):
    @property
    def exact(self) -> bool:
        """Whether equal programs must give the same bits."""

    def recipe(self) -> list[str]:
        """The tool versions and flags on which an artifact depends."""

    def compile(self, source: Path, artifact: Path) -> None:
        """Compile ahead of time. The artifact's directory is scratch space."""

    def start(self) -> None:
        """Load the runtime, whose memory is not the model's."""

    def load(self, artifact: Path, signature: Signature) -> Callable[[], list[Tensor]]:
        """Return a function that runs the model once."""


BACKENDS: dict[str, Backend] = {
    "stock": Stock(first=(), exact=True),
    "fused": Stock(first=("--linalg-fuse-elementwise-ops",), exact=False),
    "iree": Iree(),
}


def build(backend: Backend, source: Path, cache: Path) -> Path:
    """Return the compiled model, compiling it only if this text and recipe are new."""
    digest = hashlib.sha256(repr(backend.recipe()).encode())
    digest.update(source.read_bytes())
    artifact = cache / digest.hexdigest()
    if not artifact.exists():
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            fresh = Path(scratch, "artifact")
            backend.compile(source, fresh)
            fresh.replace(artifact)
    return artifact
