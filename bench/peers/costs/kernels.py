"""The kernels that a table is fitted to. Their sizes are drawn at random, from no model."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from function import Function, Program, Shape, maps, replaced

CHANNELS = (8, 16, 24, 32, 40, 48, 58, 64, 96, 116, 128, 192, 256, 384, 512)
WIDTHS = {1: (50, 100, 128, 250, 512), 2: (3, 4, 6, 7, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48, 56, 64), 3: (4, 6, 8, 14, 16)}
# Past these a table has no step, as it would make splitting a product look like a gain.
MANY_ROWS, MANY_COLUMNS, MANY_TERMS = 64, 32, 64


@dataclass(frozen=True)
class Kernel:
    """An op as a cost table sees it. Its time is that of the program, less that of the baseline."""

    kind: str
    names: tuple[str, ...]  # none for any op of the kind
    features: dict[str, int]
    bytes: int
    arithmetic: int
    program: Program
    baseline: Program


def idle(program: Program) -> Program:
    """Returns a program that takes as many arguments, and does nothing."""
    f = Function()
    arguments = [f.argument((1,)) for _ in program.arguments]
    return f.returning(arguments[0])


def traffic(*shapes: Shape) -> int:
    return 4 * sum(map(math.prod, shapes))


def alignment(size: int) -> int:
    return size & -size


def result_features(shape: Shape) -> dict[str, int]:
    *_, second, inner = 1, 1, *(n for n in shape if n > 1)
    return {"inner": inner, "second": second, "inner_alignment": alignment(inner), "second_alignment": alignment(second)}


def loop_features(equation: str, sizes: dict[str, int]) -> dict[str, int]:
    """Returns the features of a nest of loops. As in Satin, axes of size 1 do not count."""
    left, result = "".join(a for a in equation if sizes.get(a) != 1).split("->")
    inputs, inner = left.split(","), result[-1]
    holder = next(axes for axes in reversed(inputs) if inner in axes)
    reduced = [a for a in set("".join(inputs)) if a not in result]
    return {
        "strided": sum(inner in axes[:-1] for axes in inputs),
        "horizontal": sum(axes[-1] in reduced for axes in inputs),
        "reduced": min(math.prod(sizes[a] for a in reduced), MANY_TERMS),
        "inner": min(sizes[inner], MANY_COLUMNS),
        "inner_alignment": min(alignment(sizes[inner]), MANY_COLUMNS),
        "rows": min(math.prod(sizes[a] for a in result if a not in holder), MANY_ROWS),
        "inner_rows": 1 if len(result) < 2 or result[-2] in holder else min(sizes[result[-2]], MANY_ROWS),
        "reductions": len(reduced),
        "loops": len(result) + len(reduced),
    }


@dataclass(frozen=True)
class Layout:
    """A convolution or a pool. In its axes, "s" stands for all the spatial ones."""

    names: tuple[str, ...]  # the first is timed, and the others are lowered to it
    rank: int
    image: str
    filter: str
    result: str


PLAIN = (
    Layout(("linalg.conv_2d_nchw_fchw",), 2, "ncs", "fcs", "nfs"),
    Layout(("linalg.conv_2d_nhwc_hwcf",), 2, "nsc", "scf", "nsf"),
    Layout(("linalg.conv_2d_nhwc_fhwc", "tosa.conv2d"), 2, "nsc", "fsc", "nsf"),
    Layout(("linalg.conv_1d_ncw_fcw",), 1, "ncs", "fcs", "nfs"),
    Layout(("linalg.conv_1d_nwc_wcf",), 1, "nsc", "scf", "nsf"),
    Layout(("linalg.conv_3d_ncdhw_fcdhw",), 3, "ncs", "fcs", "nfs"),
    Layout(("linalg.conv_3d_ndhwc_dhwcf", "tosa.conv3d"), 3, "nsc", "scf", "nsf"),
)
GROUPED = (
    Layout(("linalg.conv_2d_ngchw_gfchw", "linalg.conv_2d_ngchw_fgchw"), 2, "ngcs", "gfcs", "ngfs"),
    Layout(("linalg.conv_2d_nhwgc_gfhwc",), 2, "nsgc", "gfsc", "nsgf"),
)
DEPTHWISE = (
    Layout(("linalg.depthwise_conv_2d_nchw_chw",), 2, "nfs", "fs", "nfs"),
    Layout(("linalg.depthwise_conv_2d_nhwc_hwc",), 2, "nsf", "sf", "nsf"),
    Layout(("linalg.depthwise_conv_2d_nhwc_hwcm", "tosa.depthwise_conv2d"), 2, "nsf", "sfn", "nsfn"),
    Layout(("linalg.depthwise_conv_1d_ncw_cw",), 1, "nfs", "fs", "nfs"),
    Layout(("linalg.depthwise_conv_1d_nwc_wc",), 1, "nsf", "sf", "nsf"),
)
POOLS = (
    Layout(("linalg.pooling_nchw_max",), 2, "nfs", "s", "nfs"),
    Layout(("linalg.pooling_nhwc_max", "linalg.pooling_nhwc_min", "tosa.max_pool2d"), 2, "nsf", "s", "nsf"),
    Layout(("linalg.pooling_nchw_sum",), 2, "nfs", "s", "nfs"),
    Layout(("linalg.pooling_nhwc_sum", "tosa.avg_pool2d"), 2, "nsf", "s", "nsf"),
)


def convolution(layout: Layout, draw: Random, window: int, stride: int) -> Kernel:
    """Draws sizes until the op is large enough to time, and small enough to time quickly."""
    is_pool = layout in POOLS
    while True:
        width, filters = draw.choice(WIDTHS[layout.rank]), draw.choice(CHANNELS)
        channels = draw.choice((3, 3, *CHANNELS)) if "c" in layout.filter else 1
        groups = draw.choice((2, 4, 8)) if "g" in layout.filter else 1
        arithmetic = (1 if is_pool else 2) * groups * filters * channels * (width * window) ** layout.rank
        if (2e6 < arithmetic < 4e7) if channels > 1 else (1e5 < arithmetic < 4e6):
            break

    def shape(axes: str, spatial: int) -> Shape:
        sizes = {"n": [1], "g": [groups], "c": [channels], "f": [filters], "s": [spatial] * layout.rank}
        return tuple(n for a in axes for n in sizes[a])

    f = Function()
    image, weights = f.argument(shape(layout.image, (width - 1) * stride + window)), f.argument(shape(layout.filter, window))
    vector = f"tensor<{layout.rank}xi64>"
    head = f"{layout.names[0]} {{dilations = dense<1> : {vector}, strides = dense<{stride}> : {vector}}}"
    result = f.named(head, [image, weights], shape(layout.result, width))
    axes = "u" + layout.result[1:].replace("s", "xyz"[: layout.rank])
    program = f.returning(result if is_pool else f.activate(result, axes, "f"))
    features = {"window": window**layout.rank, "stride": stride, "channels": channels, "channel_alignment": alignment(channels)}
    features |= result_features(result.shape)
    return Kernel(
        "convolution", layout.names, features, traffic(image.shape, weights.shape, result.shape), arithmetic, program, idle(program)
    )


def convolutions(scale: int) -> Iterator[Kernel]:
    """The layouts of one op get the same sizes, so that chance does not rank them."""
    plain = [(1, 1), (3, 1), (3, 2), (1, 1), (3, 1), (5, 1), (1, 2), (3, 1), (2, 2), (3, 2), (7, 2), (4, 4)]
    for layouts, windows, count in (
        (PLAIN[:2], plain, 96),
        (PLAIN[2:3], plain, 24),
        (PLAIN[3:5], plain, 24),
        (PLAIN[5:], plain, 6),
        (GROUPED, [(3, 1), (1, 1), (3, 2)], 6),
        (DEPTHWISE[:3], [(3, 1), (3, 2), (5, 1), (7, 1)], 16),
        (DEPTHWISE[3:], [(3, 1), (3, 2), (5, 1), (7, 1)], 4),
        (POOLS, [(2, 2), (3, 2), (3, 1), (5, 1)], 4),
    ):
        for layout in layouts:
            for i in range(scale * count):
                yield convolution(layout, Random(i), *windows[i % len(windows)])


def products(scale: int) -> Iterator[Kernel]:
    """IREE compiles a matmul, a linalg.contract and a generic alike, so only the maps tell them apart."""
    plain = ["mk,kn->mn", "mk,nk->mn", "km,kn->mn", "km,nk->mn"]
    batched = ["bmk,bkn->bmn", "bmk,bnk->bmn", "bkm,bkn->bmn", "mbk,nbk->bmn", "bmk,kbn->mbn", "bmk,kn->bmn", "bmk,bkn->mn"]
    nested = ["bhmk,bhkn->bhmn", "bhmk,bkhn->bmhn", "bmhk,bnhk->bhmn", "bmhk,nk->bhmn", "hbmk,kn->bmhn"]
    one_row = plain[:2]
    # IREE cannot merge the loops of these: two are reduced, or the last two that are rows are small.
    scattered = ["bmk,bkn->mn", "hbmk,bkn->hmn", "mbhk,kn->bmhn", "bhmk,kn->mbhn"]
    for equations, count in ((plain, 20), (batched, 8), (nested, 8), (one_row, 24), (scattered, 12)):
        for i in range(scale * count):
            draw = Random(i)
            while True:
                sizes = {a: draw.choice((*CHANNELS[1:], 768, 1024)) for a in "kn"}
                sizes["m"] = 1 if i % 4 == 0 or equations is one_row else draw.choice((4, 9, 16, 36, 49, 64, 100, 144, 196, 256, 576, 1024))
                sizes["b"] = draw.choice((2, 4, 8, 12)) if equations in (batched, nested, scattered) else 1
                sizes["h"] = draw.choice((2, 3, 4, 7)) if equations in (nested, scattered) else 1
                arithmetic = 2 * math.prod(sizes.values())
                if (1e5 < arithmetic < 2e6) if sizes["m"] == 1 else (1e6 < arithmetic < 4e7):
                    break
            for equation in equations:
                *inputs, result = (tuple(sizes[a] for a in axes) for axes in equation.replace("->", ",").split(","))
                f = Function()
                product = f.named(f"linalg.contract indexing_maps = {maps(equation)}", [f.argument(s) for s in inputs], result)
                program = f.returning(f.activate(product, equation.partition("->")[2], "n"))
                arithmetic = 2 * math.prod(n for a, n in sizes.items() if a in equation)
                yield Kernel(
                    "contraction", (), loop_features(equation, sizes), traffic(*inputs, result), arithmetic, program, idle(program)
                )


def taps(scale: int) -> Iterator[Kernel]:
    """Times nine products that read slices of one image, each going on from the one before."""
    for i in range(48 * scale):
        draw, stride = Random(i), 1 + i % 3 // 2
        while True:
            width = draw.choice(WIDTHS[2])
            sizes = {"x": width, "y": width, "k": draw.choice((3, 3, 4, 12, *CHANNELS)), "n": draw.choice((12, *CHANNELS))}
            if 2e6 < (arithmetic := 18 * math.prod(sizes.values())) < 4e7:
                break
        f, side, part, matrix = Function(), (width - 1) * stride + 3, (width, width, sizes["k"]), (sizes["k"], sizes["n"])
        image, result = f.argument((side, side, sizes["k"])), f.zeros((width, width, sizes["n"]))
        for place in range(9):
            factors = [f.slice(image, (*divmod(place, 3), 0), part, (stride, stride, 1)), f.argument(matrix)]
            result = f.onto(f"linalg.contract indexing_maps = {maps('xyk,kn->xyn')}", factors, result)
        program = f.returning(f.activate(result, "xyn", "n"))
        features = loop_features("xyk,kn->xyn", sizes)
        yield Kernel("contraction", (), features, 9 * traffic(part, matrix, result.shape), arithmetic, program, idle(program))


def activation(draw: Random) -> Shape:
    """Draws the shape of an image, with channels first or last."""
    while True:
        channels, width = draw.choice(CHANNELS), draw.choice(WIDTHS[2])
        if 2e4 < channels * width * width < 2e5:
            return draw.choice([(channels, width, width), (width, width, channels)])


def loops(scale: int) -> Iterator[Kernel]:
    for i in range(8 * scale):
        sizes = dict(zip("abc", activation(Random(i)), strict=True))
        for kind, equation, steps in (
            ("transpose", ("bac->abc", "bca->abc", "cab->abc", "acb->abc")[i % 4], []),
            ("transpose", ("cab->abc", "bac->abc", "bca->abc")[i % 3], []),
            ("reduction", "abc->ab", ["addf %x0, %out"]),
            ("reduction", ("abc->bc", "abc->ac")[i % 2], ["addf %x0, %out"]),
        ):
            f = Function()
            x = f.argument(tuple(sizes[a] for a in equation[:3]))
            result = f.generic(equation, [x], steps)
            program, features = f.returning(result), loop_features(equation, sizes)
            if kind == "transpose":
                features = {"inner": features["inner"]}
            yield Kernel(kind, (), features, traffic(x.shape, result.shape), len(steps) * math.prod(x.shape), program, idle(program))


def chain(sizes: dict[str, int], links: list[str], steps: int = 1) -> Program:
    """Adds a bias to a tensor, and then multiplies it, in some steps, by an operand with each of some axes."""
    f = Function()
    x = f.activate(f.argument(tuple(sizes.values())), "abc", "b")
    for axes in links:
        operand = f.argument(tuple(sizes[a] for a in axes))
        x = f.generic(f"abc,{axes}->abc", [x, operand], ["mulf %x0, %x1", *(f"mulf %s{i}, %x1" for i in range(steps - 1))])
    return f.returning(x)


def elementwise(scale: int) -> Iterator[Kernel]:
    """IREE fuses whole chains, so an op takes the time that it adds to one."""
    for i in range(8 * scale):
        shape = activation(Random(i))
        sizes = dict(zip("abc", shape, strict=True))
        for axes in ("abc", ("bca", "cab")[i % 2]):
            features = {"strided": loop_features(f"abc,{axes}->abc", sizes)["strided"]}
            yield Kernel("elementwise", (), features, traffic(shape, shape, shape), 0, chain(sizes, [axes]), chain(sizes, []))


def steps(scale: int) -> Iterator[Kernel]:
    """These add arithmetic to a chain, and no bytes."""
    for i in range(4 * scale):
        sizes = dict(zip("abc", activation(Random(i)), strict=True))
        yield Kernel("elementwise", (), {}, 0, 16 * math.prod(sizes.values()), chain(sizes, ["abc"], 17), chain(sizes, ["abc"]))


def alone(kind: str, features: dict[str, int], size: int, program: Program) -> Kernel:
    return Kernel(kind, (), features, size, 0, program, idle(program))


def copies(scale: int) -> Iterator[Kernel]:
    for i in range(12 * scale):
        shape, axis = activation(Random(i)), i % 3
        whole = replaced(shape, axis, 2 * shape[axis])
        features = {"runs": math.prod(shape[:axis])}

        f = Function()
        yield alone("concat", features, traffic(whole, whole), f.returning(f.concat([f.argument(shape), f.argument(shape)], axis)))

        f = Function()
        half = f.insert(f.argument(shape), f.empty(whole), (0, 0, 0))
        full = f.insert(f.argument(shape), half, replaced((0, 0, 0), axis, shape[axis]))
        yield alone("insert", features, traffic(whole, whole), f.returning(full))

        f, stride = Function(), 1 + i % 2
        part = f.slice(f.argument(whole), replaced((0, 0, 0), axis, 1), shape, replaced((1, 1, 1), axis, stride))
        yield alone("slice", {"run": math.prod(shape[axis + stride - 1 :])}, traffic(shape, shape), f.returning(part))

        f = Function()
        padded = f.pad(f.argument(shape), (1, 1, 0) if shape[0] == shape[1] else (0, 1, 1))
        yield alone("pad", {"inner": padded.shape[-1]}, traffic(shape, padded.shape), f.returning(padded))


def fills(scale: int) -> Iterator[Kernel]:
    for i in range(4 * scale):
        shape = activation(Random(i))
        f = Function()
        f.argument((1,))
        yield alone("fill", {}, traffic(shape), f.returning(f.zeros(shape)))
        f = Function()
        yield alone("broadcast", {}, traffic(shape), f.returning(f.broadcast(f.argument((shape[i % 3],)), shape, i % 3)))


def kernels(scale: int) -> list[Kernel]:
    return [kernel for family in (convolutions, products, taps, loops, elementwise, copies, fills) for kernel in family(scale)]


def launches(count: int) -> Program:
    """Returns a program of some dispatches that do next to nothing."""
    f = Function()
    x = f.argument((4, 4))
    weights = f.argument((4, 4))
    for _ in range(count):
        x = f.named("linalg.matmul", [x, weights], x.shape)
    return f.returning(x)


@dataclass(frozen=True)
class Pair:
    """A copy next to an op that computes, the copy alone, and that op alone."""

    producer: str
    consumer: str
    together: Program
    copy: Program
    compute: Program


def pair(producer: str, consumer: str, shape: Shape, axis: int) -> Pair:
    whole = replaced(shape, axis, 2 * shape[axis])

    def build(*kinds: str) -> Program:
        f = Function()
        x = f.argument({"slice": whole, "broadcast": (shape[axis],)}.get(kinds[0], shape))
        for kind in kinds:
            match kind:
                case "slice":
                    x = f.slice(x, replaced((0, 0, 0), axis, 1), shape, (1, 1, 1))
                case "broadcast":
                    x = f.broadcast(x, shape, axis)
                case "insert":
                    x = f.insert(x, f.empty(whole), (0, 0, 0))
                case "elementwise":
                    x = f.generic("abc,abc,b->abc", [x, f.argument(shape), f.argument(shape[1:2])], ["addf %x0, %x1", "mulf %s0, %x2"])
                case _:
                    x = f.named("linalg.batch_matmul", [x, f.argument((shape[0], shape[2], 8))], (*shape[:2], 8))
        return f.returning(x)

    copy, compute = (consumer, producer) if consumer == "insert" else (producer, consumer)
    return Pair(producer, consumer, build(producer, consumer), build(copy), build(compute))


def pairs(scale: int) -> list[Pair]:
    """A slice and an elementwise op are no pair: the slice ends a chain, and its time stands for starting the next."""
    kinds = [("slice", "contraction"), ("broadcast", "elementwise"), ("elementwise", "insert")]
    return [pair(producer, consumer, activation(Random(i)), i % 3) for producer, consumer in kinds for i in range(6 * scale)]
