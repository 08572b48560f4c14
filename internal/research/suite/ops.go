package suite

import (
	"fmt"
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

// A value is a tensor of f32, or one f32.
type value = *build.Value

// A shape lists sizes, offsets or amounts.
type shape = []int

// unknown is a size of an argument that only tensor.dim can tell.
const unknown = -1

// A builder has short forms of the ops that layers are made of. Like a front end, it shares and simplifies nothing.
type builder struct {
	*build.Builder
	results []value
}

func (b *builder) output(vs ...value) { b.results = append(b.results, vs...) }

func with(s shape, axis, n int) shape { return slices.Replace(slices.Clone(s), axis, axis+1, n) }

// sized records the sizes of a value, so that no later op asks for them.
func sized(v value, sizes ...build.Index) value {
	v.Sizes = sizes
	return v
}

func (b *builder) arg(sizes ...int) value {
	v := b.Argument(build.Tensor("f32", sizes).Hiding(func(d int) bool { return sizes[d] == unknown }))
	return sized(v, b.Dims(v)...)
}

func (b *builder) scalar(x float64) value { return b.Number("f32", fmt.Sprintf("%.3f", x)) }

func (b *builder) empty(sizes ...int) value { return b.Empty("f32", build.Literals(sizes)) }

func (b *builder) fill(x float64, sizes ...int) value {
	return b.Fill(b.scalar(x), build.Literals(sizes))
}

// table writes a constant matrix.
func (b *builder) table(rows, columns int) value {
	return b.Table(build.Tensor("f32", shape{rows, columns}), func(i int) string {
		return fmt.Sprintf("%d.5", (3*(i/columns)+i%columns+b.Names())%7)
	})
}

func (b *builder) pad(x value, low, high shape) value {
	return b.Pad(x, build.Literals(low), build.Literals(high), build.Always(b.scalar(0)))
}

// expand splits one axis.
func (b *builder) expand(x value, axis int, pieces ...int) value {
	sizes := slices.Replace(b.Dims(x), axis, axis+1, build.Literals(pieces)...)
	return sized(b.Expand(x, groups(len(sizes), axis, len(pieces)), sizes), sizes...)
}

// collapse merges an axis with the next.
func (b *builder) collapse(x value, axis int) value { return b.Collapse(x, groups(x.Rank(), axis, 2)) }

// groups returns the reassociation in which only n axes from first on are together.
func groups(rank, first, n int) [][]int {
	axes := lists.Range(rank)
	return slices.Replace(slices.Collect(slices.Chunk(axes, 1)), first, first+n, axes[first:first+n])
}

func (b *builder) transpose(x value, perm ...int) value { return b.Transpose(x, perm) }

// broadcast inserts a new axis of size n.
func (b *builder) broadcast(x value, axis, n int) value {
	sizes := slices.Insert(b.Dims(x), axis, build.Literal(n))
	return b.Broadcast(x, lists.Without(lists.Range(len(sizes)), axis), sizes)
}

// slice takes n steps of an axis.
func (b *builder) slice(x value, axis, offset, n int) value {
	return b.box(x, with(make(shape, x.Rank()), axis, offset), with(x.Shape, axis, n))
}

func (b *builder) box(x value, offsets, sizes shape) value {
	return b.Slice(x, build.BoxAt(build.Literals(offsets), build.Literals(sizes)))
}

func (b *builder) insert(x, dest value, offsets ...int) value {
	return b.Insert(x, dest, build.BoxAt(build.Literals(offsets), b.Dims(x)))
}

func (b *builder) extract(x value, at ...int) value { return b.Extract(x, build.Literals(at)...) }

func tiling(tiles shape) build.Tiling {
	return build.Tiling{Axes: shape{0, 1}, Tiles: build.Literals(tiles), Perm: shape{0, 1}}
}

// pack cuts a matrix into whole tiles.
func (b *builder) pack(x value, tiles ...int) value { return b.Pack(x, tiling(tiles), nil) }

func (b *builder) unpack(x value) value {
	s := x.Shape
	return b.Unpack(x, tiling(s[2:]), build.Literals(shape{s[0] * s[2], s[1] * s[3]}))
}

// generic writes a linalg.generic of one op, which reads %a, %b or %out. An input of lower rank has
// the last axes, and an output of lower rank the first.
func (b *builder) generic(op string, out value, xs ...value) value {
	loops := lists.Range(max(xs[0].Rank(), out.Rank()))
	ins := lists.Map(xs, func(x value) build.Operand { return build.Access(x, loops[len(loops)-x.Rank():]) })
	return b.Generic(loops, ins, []build.Operand{build.Access(out, out.Axes())}, func([]value) []value {
		b.Line("%%r = %s : f32", op)
		return []value{{Type: build.Scalar("f32"), Name: "%r"}}
	})[0]
}

// each writes an elementwise linalg.generic.
func (b *builder) each(name string, xs ...value) value {
	return b.generic(name+" "+build.Join([]string{"%a", "%b"}[:len(xs)]), b.Empty("f32", b.Dims(xs[0])), xs...)
}

func (b *builder) relu(x value) value {
	return b.each(fmt.Sprintf("arith.maximumf %s,", b.scalar(0)), x)
}

// reduce folds the last axis.
func (b *builder) reduce(name string, start float64, x value) value {
	return b.generic(name+" %a, %out", b.fill(start, x.Shape[:x.Rank()-1]...), x)
}

// named writes an elementwise named op, such as linalg.add.
func (b *builder) named(name string, xs ...value) value {
	return b.Named(name, b.empty(xs[0].Shape...), xs...)
}

func (b *builder) matmul(x, y value) value {
	last := x.Rank() - 1
	sizes := b.Dims(x)
	sizes[last] = b.Dim(y, last)
	return b.Named(build.Products[x.Rank()].Name, b.Fill(b.scalar(0), sizes), x, y)
}
