"""Writes small MLIR functions on f32 tensors."""

from collections.abc import Sequence
from dataclasses import dataclass

Shape = tuple[int, ...]


def tensor(shape: Shape) -> str:
    return "tensor<" + "".join(f"{size}x" for size in shape) + "f32>"


@dataclass(frozen=True)
class Value:
    name: str
    shape: Shape


@dataclass(frozen=True)
class Program:
    """The text of a function after its name, and the shapes of its arguments."""

    text: str
    arguments: tuple[Shape, ...]


def operands(values: Sequence[Value]) -> str:
    return ", ".join(v.name for v in values) + " : " + ", ".join(tensor(v.shape) for v in values)


class Function:
    """A function under construction. Axes are named by letters, as in einsum."""

    def __init__(self) -> None:
        self.arguments: list[Value] = []
        self.lines = ["%zero = arith.constant 0.0 : f32"]

    def argument(self, shape: Shape) -> Value:
        self.arguments.append(Value(f"%arg{len(self.arguments)}", shape))
        return self.arguments[-1]

    def returning(self, result: Value) -> Program:
        signature = ", ".join(f"{v.name}: {tensor(v.shape)}" for v in self.arguments)
        body = "\n".join([*self.lines, f"return {operands([result])}"])
        return Program(f"({signature}) -> {tensor(result.shape)} {{\n{body}\n}}", tuple(v.shape for v in self.arguments))

    def op(self, text: str, shape: Shape) -> Value:
        """Adds an op whose text ends before the type of its result."""
        result = Value(f"%v{len(self.lines)}", shape)
        self.lines.append(f"{result.name} = {text} {tensor(shape)}")
        return result

    def empty(self, shape: Shape) -> Value:
        return self.op("tensor.empty() :", shape)

    def zeros(self, shape: Shape) -> Value:
        return self.op(f"linalg.fill ins(%zero : f32) outs({operands([self.empty(shape)])}) ->", shape)

    def named(self, head: str, inputs: Sequence[Value], shape: Shape) -> Value:
        return self.onto(head, inputs, self.zeros(shape))

    def onto(self, head: str, inputs: Sequence[Value], dest: Value) -> Value:
        return self.op(f"{head} ins({operands(inputs)}) outs({operands([dest])}) ->", dest.shape)

    def generic(self, equation: str, inputs: Sequence[Value], steps: Sequence[str]) -> Value:
        """Each step is an arith op and its operands: %x0 and on for inputs, %s0 and on for steps, or %out."""
        left, result = equation.split("->")
        sizes = {a: n for axes, x in zip(left.split(","), inputs, strict=True) for a, n in zip(axes, x.shape, strict=True)}
        shape = tuple(sizes[a] for a in result)
        iterators = ['"parallel"'] * len(result) + ['"reduction"'] * (len(sizes) - len(result))
        dest = self.zeros(shape) if len(sizes) > len(result) else self.empty(shape)
        arguments = "".join(f"%x{i}: f32, " for i in range(len(inputs)))
        body = "".join(f"%s{i} = arith.{step} : f32\n" for i, step in enumerate(steps))
        last = f"%s{len(steps) - 1}" if steps else "%x0"
        return self.op(
            f"linalg.generic {{indexing_maps = {maps(equation)}, iterator_types = [{', '.join(iterators)}]}} "
            f"ins({operands(inputs)}) outs({operands([dest])}) {{\n^bb0({arguments}%out: f32):\n{body}linalg.yield {last} : f32\n}} ->",
            shape,
        )

    def broadcast(self, vector: Value, shape: Shape, axis: int) -> Value:
        added = [d for d in range(len(shape)) if d != axis]
        operation = f"linalg.broadcast ins({operands([vector])}) outs({operands([self.empty(shape)])}) dimensions = {added}"
        result = Value(f"%v{len(self.lines)}", shape)
        self.lines.append(f"{result.name} = {operation}")
        return result

    def activate(self, x: Value, axes: str, channel: str) -> Value:
        """Adds a bias and clamps, as networks do after a product or a convolution."""
        bias = self.argument((x.shape[axes.index(channel)],))
        return self.generic(f"{axes},{channel}->{axes}", [x, bias], ["addf %x0, %x1", "maximumf %s0, %zero"])

    def pad(self, x: Value, amounts: Shape) -> Value:
        indexes = ", ".join(f"%i{d}: index" for d in range(len(amounts)))
        region = f"{{\n^bb0({indexes}):\ntensor.yield %zero : f32\n}}"
        shape = tuple(n + 2 * amount for n, amount in zip(x.shape, amounts, strict=True))
        return self.op(f"tensor.pad {x.name} low{list(amounts)} high{list(amounts)} {region} : {tensor(x.shape)} to", shape)

    def slice(self, x: Value, offsets: Shape, shape: Shape, strides: Shape) -> Value:
        return self.op(f"tensor.extract_slice {x.name}{list(offsets)} {list(shape)} {list(strides)} : {tensor(x.shape)} to", shape)

    def insert(self, x: Value, dest: Value, offsets: Shape) -> Value:
        place = f"{list(offsets)} {list(x.shape)} {[1] * len(offsets)}"
        return self.op(f"tensor.insert_slice {x.name} into {dest.name}{place} : {tensor(x.shape)} into", dest.shape)

    def concat(self, pieces: Sequence[Value], axis: int) -> Value:
        shape = replaced(pieces[0].shape, axis, sum(x.shape[axis] for x in pieces))
        names, types = ", ".join(x.name for x in pieces), ", ".join(tensor(x.shape) for x in pieces)
        return self.op(f"tensor.concat dim({axis}) {names} : ({types}) ->", shape)


def replaced(shape: Shape, axis: int, size: int) -> Shape:
    return (*shape[:axis], size, *shape[axis + 1 :])


def maps(equation: str) -> str:
    """Returns the indexing maps of an equation such as "mk,kn->mn"."""
    left, result = equation.split("->")
    loops = ", ".join(dict.fromkeys(result + left.replace(",", "")))
    return "[" + ", ".join(f"affine_map<({loops}) -> ({', '.join(axes)})>" for axes in [*left.split(","), result]) + "]"
