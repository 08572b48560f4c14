"""The pretrained networks, each fetched from Hugging Face and given as ONNX."""

from __future__ import annotations

import io
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import onnx
import onnx.utils
from huggingface_hub import hf_hub_download

if TYPE_CHECKING:
    import torch


@dataclass(frozen=True)
class Network:
    """A network, the argument types at which it is timed, and their values' ranges."""

    credit: str
    args: str
    ranges: str
    load: Callable[[], onnx.ModelProto]


def resnet18() -> onnx.ModelProto:
    import timm

    net = timm.create_model("resnet18.a1_in1k", pretrained=True)
    return trace(net, (2, 3, 64, 64), dynamic={0: "batch"})


def dinov2() -> onnx.ModelProto:
    import torch
    import transformers

    side = 70
    net = transformers.Dinov2Model.from_pretrained(
        "facebook/dinov2-small", attn_implementation="eager"
    )
    # The position table is trained for 518 pixels. Resample it once, here,
    # as the network would on every call.
    embeddings = net.embeddings
    tokens = torch.empty(1, 1 + (side // net.config.patch_size) ** 2, net.config.hidden_size)
    table = embeddings.interpolate_pos_encoding(tokens, side, side).detach()
    embeddings.interpolate_pos_encoding = lambda *_: table
    return trace(net, (1, 3, side, side))


def minilm() -> onnx.ModelProto:
    model = onnx.load(hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"))
    return cut(model, {i.name: (1, 32) for i in model.graph.input}, ["last_hidden_state"])


# VITS as a whole has no linalg form: between these two halves it draws random
# numbers, scatters, and computes sizes from data.


def vits_encoder() -> onnx.ModelProto:
    mean, log_scale = "/enc_p/Split_output_0", "/enc_p/Split_output_1"
    return cut(piper(), {"input": (1, 48), "input_lengths": (1,)}, [mean, log_scale])


def vits_decoder() -> onnx.ModelProto:
    latent, mask = "/Add_output_0", "/Cast_2_output_0"
    model = piper()
    model.graph.value_info.extend(
        onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None)
        for name in (latent, mask)
    )
    return cut(model, {latent: (1, 192, 12), mask: (1, 1, 12)}, ["output"])


def piper() -> onnx.ModelProto:
    voice = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
    return onnx.load(hf_hub_download("rhasspy/piper-voices", voice))


def trace(
    net: torch.nn.Module, shape: Sequence[int], dynamic: Mapping[int, str] | None = None
) -> onnx.ModelProto:
    """Export a PyTorch network of one float argument."""
    import torch

    out = io.BytesIO()
    torch.onnx.export(
        net.eval(),
        (torch.zeros(shape),),
        out,
        input_names=["image"],
        dynamic_axes={"image": dynamic or {}},
        opset_version=17,
        dynamo=False,
    )
    return onnx.load_from_string(out.getvalue())


def cut(
    model: onnx.ModelProto, inputs: Mapping[str, Sequence[int]], outputs: list[str]
) -> onnx.ModelProto:
    """Take the part of a model between the named values, at fixed input shapes."""
    model = onnx.shape_inference.infer_shapes(model)
    part = onnx.utils.Extractor(model).extract_model(list(inputs), outputs)
    for arg in part.graph.input:
        element = arg.type.tensor_type.elem_type
        arg.type.CopyFrom(onnx.helper.make_tensor_type_proto(element, inputs[arg.name]))
    del part.graph.value_info[:]
    for result in part.graph.output:
        for dim in result.type.tensor_type.shape.dim:
            dim.Clear()
    return part


PIPER = "Piper's en_US-ljspeech-medium voice (rhasspy/piper-voices), MIT licence."

NETWORKS = {
    "resnet18": Network(
        credit="ResNet-18 by He, Zhang, Ren and Sun, as trained by Wightman, Touvron and Jegou\n"
        "(timm/resnet18.a1_in1k on Hugging Face), Apache License 2.0.",
        args="2x3x64x64xf32",
        ranges="-2..2",
        load=resnet18,
    ),
    "dinov2": Network(
        credit="DINOv2 ViT-S/14 by Oquab et al. (facebook/dinov2-small), Apache License 2.0.",
        args="1x3x70x70xf32",
        ranges="-2..2",
        load=dinov2,
    ),
    "minilm": Network(
        credit="sentence-transformers/all-MiniLM-L6-v2, in ONNX by Xenova, Apache License 2.0.",
        args="1x32xi64, 1x32xi64, 1x32xi64",
        ranges="1000..30521, 0..1, 0..1",
        load=minilm,
    ),
    "vits-encoder": Network(
        credit=f"The text encoder of {PIPER}",
        args="1x48xi64, 1xi64",
        ranges="0..129, 45..45",
        load=vits_encoder,
    ),
    "vits-decoder": Network(
        credit=f"The flow and vocoder of {PIPER}",
        args="1x192x12xf32, 1x1x12xf32",
        ranges="-2..2, 1..1",
        load=vits_decoder,
    ),
}
