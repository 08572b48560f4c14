"""Six published architectures, cut down in depth or width so that one call takes milliseconds."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

CLASSES = 10


class Residual(nn.Module):
    def __init__(self, *layers: nn.Module, scale: float = 1) -> None:
        super().__init__()
        self.branch, self.scale = nn.Sequential(*layers), scale

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = self.branch(x)
        return x + (y if self.scale == 1 else self.scale * y)


class Transposed(nn.Module):
    """Runs layers with tokens and channels swapped."""

    def __init__(self, *layers: nn.Module) -> None:
        super().__init__()
        self.inner = nn.Sequential(*layers)

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = self.inner(x.transpose(1, 2))
        return y.transpose(1, 2)


class Attention(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads, self.qkv, self.out = heads, nn.Linear(width, 3 * width), nn.Linear(width, width)

    def forward(self, x: Tensor) -> Tensor:
        batch, tokens, width = x.shape
        q, k, v = self.qkv(x).reshape(batch, tokens, 3, self.heads, -1).permute(2, 0, 3, 1, 4).unbind(0)
        scores = (q @ k.transpose(-2, -1) * (width // self.heads) ** -0.5).softmax(-1)
        y: Tensor = self.out((scores @ v).transpose(1, 2).reshape(batch, tokens, width))
        return y


def mlp(width: int, hidden: int, activation: nn.Module) -> nn.Module:
    return nn.Sequential(nn.Linear(width, hidden), activation, nn.Linear(hidden, width))


def conv_norm(inputs: int, outputs: int, size: int, stride: int = 1, groups: int = 1) -> nn.Module:
    return nn.Sequential(nn.Conv2d(inputs, outputs, size, stride, size // 2, groups=groups, bias=False), nn.BatchNorm2d(outputs))


def classifier(channels: int) -> nn.Module:
    return nn.Sequential(nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(channels, CLASSES))


def mobilenet_v2() -> nn.Module:
    """Sandler et al., 2018: inverted residuals around depthwise convolutions."""
    layers, channels = [conv_norm(3, 16, 3, stride=2), nn.ReLU6()], 16
    for outputs, stride in [(24, 2), (24, 1), (32, 2), (32, 1), (64, 2), (64, 1), (96, 1)]:
        wide = 6 * channels
        block = [conv_norm(channels, wide, 1), nn.ReLU6(), conv_norm(wide, wide, 3, stride, wide), nn.ReLU6(), conv_norm(wide, outputs, 1)]
        layers += [Residual(*block)] if stride == 1 and outputs == channels else block
        channels = outputs
    return nn.Sequential(*layers, conv_norm(channels, 384, 1), nn.ReLU6(), classifier(384))


class UNet(nn.Module):
    """Ronneberger et al., 2015: each level joins its own features to those from the level below."""

    def __init__(self, inputs: int, widths: list[int]) -> None:
        super().__init__()
        width, *below = widths
        self.down = self.twice(inputs, width)
        self.below = UNet(width, below) if below else None
        self.up = self.twice(width + below[0], width) if below else nn.Identity()

    @staticmethod
    def twice(inputs: int, outputs: int) -> nn.Module:
        return nn.Sequential(conv_norm(inputs, outputs, 3), nn.ReLU(), conv_norm(outputs, outputs, 3), nn.ReLU())

    def forward(self, x: Tensor) -> Tensor:
        x = self.down(x)
        if self.below is not None:
            x = self.up(torch.cat([x, F.interpolate(self.below(F.max_pool2d(x, 2)), scale_factor=2)], 1))
        return x


def unet() -> nn.Module:
    return nn.Sequential(UNet(3, [16, 32, 64]), nn.Conv2d(16, 2, 1))


class DenseLayer(nn.Module):
    GROWTH = 16

    def __init__(self, inputs: int) -> None:
        super().__init__()
        narrow = 4 * self.GROWTH
        self.grow = nn.Sequential(
            nn.BatchNorm2d(inputs),
            nn.ReLU(),
            conv_norm(inputs, narrow, 1),
            nn.ReLU(),
            nn.Conv2d(narrow, self.GROWTH, 3, padding=1, bias=False),
        )

    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([x, self.grow(x)], 1)


def densenet() -> nn.Module:
    """Huang et al., 2017: each layer reads the features of all before it in its block."""
    layers, channels = [conv_norm(3, 32, 7, stride=2), nn.ReLU(), nn.MaxPool2d(3, 2, 1)], 32
    for block in range(3):
        if block > 0:
            layers += [nn.BatchNorm2d(channels), nn.ReLU(), nn.Conv2d(channels, channels // 2, 1, bias=False), nn.AvgPool2d(2)]
            channels //= 2
        for _ in range(3):
            layers.append(DenseLayer(channels))
            channels += DenseLayer.GROWTH
    return nn.Sequential(*layers, nn.BatchNorm2d(channels), nn.ReLU(), classifier(channels))


class VisionTransformer(nn.Module):
    """Dosovitskiy et al., 2021: attention over 64 patches and a class token."""

    def __init__(self, width: int = 192) -> None:
        super().__init__()
        self.patches = nn.Conv2d(3, width, 16, 16)
        self.token, self.positions = nn.Parameter(torch.zeros(1, 1, width)), nn.Parameter(torch.zeros(1, 65, width))
        self.layers = nn.Sequential()
        for _ in range(3):
            self.layers.append(Residual(nn.LayerNorm(width), Attention(width, heads=3)))
            self.layers.append(Residual(nn.LayerNorm(width), mlp(width, 4 * width, nn.GELU())))
        self.norm, self.head = nn.LayerNorm(width), nn.Linear(width, CLASSES)

    def forward(self, image: Tensor) -> Tensor:
        x = torch.cat([self.token, self.patches(image).flatten(2).transpose(1, 2)], 1) + self.positions
        y: Tensor = self.head(self.norm(self.layers(x))[:, 0])
        return y


class Mixer(nn.Module):
    """Tolstikhin et al., 2021: perceptrons across 64 patches and across channels, in turn."""

    def __init__(self, width: int = 192) -> None:
        super().__init__()
        self.patches = nn.Conv2d(3, width, 8, 8)
        self.layers = nn.Sequential()
        for _ in range(4):
            self.layers.append(Residual(nn.LayerNorm(width), Transposed(mlp(64, 128, nn.GELU()))))
            self.layers.append(Residual(nn.LayerNorm(width), mlp(width, 4 * width, nn.GELU())))
        self.norm, self.head = nn.LayerNorm(width), nn.Linear(width, CLASSES)

    def forward(self, image: Tensor) -> Tensor:
        y: Tensor = self.head(self.norm(self.layers(self.patches(image).flatten(2).transpose(1, 2))).mean(1))
        return y


def conformer(width: int = 144) -> nn.Module:
    """Gulati et al., 2020: attention and a depthwise convolution over time, between two half-step perceptrons."""
    layers: list[nn.Module] = [nn.Linear(80, width)]
    for _ in range(2):
        gate = nn.Conv1d(width, 2 * width, 1), nn.GLU(dim=1)
        depthwise = nn.Conv1d(width, width, 15, padding=7, groups=width), nn.BatchNorm1d(width), nn.SiLU()
        layers += [
            Residual(nn.LayerNorm(width), mlp(width, 4 * width, nn.SiLU()), scale=0.5),
            Residual(nn.LayerNorm(width), Attention(width, heads=4)),
            Residual(nn.LayerNorm(width), Transposed(*gate, *depthwise, nn.Conv1d(width, width, 1))),
            Residual(nn.LayerNorm(width), mlp(width, 4 * width, nn.SiLU()), scale=0.5),
            nn.LayerNorm(width),
        ]
    return nn.Sequential(*layers)
