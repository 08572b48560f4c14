"""Exports the held-out architectures to MLIR, without the data of their weights."""

import argparse
import itertools
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import torch
import torch_mlir.fx
from iree.compiler.tools.binaries import find_tool
from iree.turbine import aot
from torch import Tensor, nn

import architectures
import model
import tools


def through_torch_mlir(output_type: str, network: nn.Module, x: Tensor) -> str:
    return str(torch_mlir.fx.export_and_import(network, x, output_type=output_type, func_name="main"))


def through_turbine(network: nn.Module, x: Tensor) -> str:
    return tools.run([find_tool("iree-opt"), "--torch-to-iree"], str(aot.export(network, x).mlir_module)).stdout


class Export(NamedTuple):
    network: Callable[[], nn.Module]
    shape: tuple[int, ...]
    exporter: Callable[[nn.Module, Tensor], str]


LINALG, TOSA = partial(through_torch_mlir, "linalg-on-tensors"), partial(through_torch_mlir, "tosa")
EXPORTS = {
    "conformer": Export(architectures.conformer, (1, 128, 80), LINALG),
    "densenet": Export(architectures.densenet, (1, 3, 96, 96), LINALG),
    "mixer-tosa": Export(architectures.Mixer, (1, 3, 64, 64), TOSA),
    "mobilenet-v2": Export(architectures.mobilenet_v2, (1, 3, 96, 96), LINALG),
    "unet": Export(architectures.unet, (1, 3, 48, 48), LINALG),
    "vit": Export(architectures.VisionTransformer, (1, 3, 128, 128), through_turbine),
}


def export(how: Export) -> str:
    torch.manual_seed(0)
    network = how.network().eval().requires_grad_(False)
    for tensor in network.state_dict().values():
        if tensor.is_floating_point():
            tensor.uniform_(0.5, 1)  # or exporters would fold the ones and zeros that layers start with
    text = how.exporter(network, torch.zeros(how.shape))
    return f"// args: {'x'.join(map(str, how.shape))}xf32\n{without_weights(text)}"


def without_weights(text: str) -> str:
    """Drops the data of f32 resources, and of the large constants that an exporter has folded from them."""
    code, _, section = text.partition("\n{-#")
    numbers = itertools.count()
    code = re.sub(r'dense<"0x\w*">(?= : tensor<[\dx]*f32>)', lambda _: f"dense_resource<folded_{next(numbers)}>", code)
    weights = dict(model.WEIGHT.findall(code))
    kept = [f"{name}: {data}" for name, data in re.findall(r'(\S+): ("0x\w*")', section) if name not in weights]
    return code.rstrip() + "\n" + (model.resources(kept) if kept else "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--models", nargs="+", choices=EXPORTS, default=list(EXPORTS))
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for name in options.models:
        (options.folder / f"{name}.mlir").write_text(export(EXPORTS[name]), encoding="utf-8")


if __name__ == "__main__":
    main()
