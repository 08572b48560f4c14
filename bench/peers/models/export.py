"""Export pretrained networks to linalg on tensors, with their real weights.

Writes DIR/NAME.mlir, and DIR/elided/NAME.mlir without the weights' data.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import onnx
from iree.compiler.tools.binaries import find_tool

from networks import NETWORKS, Network

# torch-mlir's own pipelines, which IREE's compiler carries. They inline the
# weights, so a last pass turns those back into resources.
PIPELINE = (
    "builtin.module(torch-onnx-to-torch-backend-pipeline,"
    "torch-backend-to-linalg-on-tensors-backend-pipeline,"
    "iree-util-import-resources)"
)


def lower(model: onnx.ModelProto) -> str:
    """Return the model as MLIR whose one function is @forward."""
    model.graph.name = "forward"
    with tempfile.TemporaryDirectory() as tmp:
        source, imported = Path(tmp, "model.onnx"), Path(tmp, "torch.mlir")
        onnx.save(model, source)
        importer = [sys.executable, "-m", "iree.compiler.tools.import_onnx"]
        subprocess.run([*importer, source, "--opset-version=17", "-o", imported], check=True)
        opt = [find_tool("iree-opt"), "--mlir-disable-threading", f"--pass-pipeline={PIPELINE}"]
        return subprocess.check_output([*opt, imported], encoding="utf-8")


def export(name: str, network: Network, directory: Path) -> None:
    header = [f"args: {network.args}", f"ranges: {network.ranges}", *network.credit.splitlines()]
    text = "".join(f"// {line}\n" for line in header) + lower(network.load())
    code, _, _ = text.partition("\n{-#")
    (directory / f"{name}.mlir").write_text(text, encoding="utf-8")
    (directory / "elided" / f"{name}.mlir").write_text(code, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", metavar="DIR", type=Path)
    parser.add_argument("--models", nargs="+", choices=NETWORKS, default=list(NETWORKS))
    options = parser.parse_args()
    (options.directory / "elided").mkdir(parents=True, exist_ok=True)
    for name in options.models:
        print(f"exporting {name}", file=sys.stderr)
        export(name, NETWORKS[name], options.directory)


if __name__ == "__main__":
    main()
