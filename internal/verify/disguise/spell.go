package disguise

import (
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

// This file has the moves that disguises are made of. Each picks one of its spellings.

// maxParts bounds the number of parts that one axis is cut into.
const maxParts = 8

// divisor returns one of n, other than 1 and n, with which neither factor is over maxParts. It is 0 if there is none.
func (g *generator) divisor(n int) int {
	divisors := lists.Filter(lists.Range(maxParts + 1)[2:], func(k int) bool { return k < n && n%k == 0 && n/k <= maxParts })
	if len(divisors) == 0 {
		return 0
	}
	return pick(g, divisors...)
}

func resized(x *value, axis int, sizes ...int) []int {
	return slices.Replace(slices.Clone(x.Shape), axis, axis+1, sizes...)
}

// along returns a box of x that is whole on all axes but one.
func along(x *value, axis, offset, size, stride int) build.Box {
	box := build.BoxAt(build.Literals(make([]int, x.Rank())), build.Literals(resized(x, axis, size)))
	box.Offsets[axis], box.Strides[axis] = build.Literal(offset), build.Literal(stride)
	return box
}

// split makes two axes of one.
func (g *generator) split(x *value, axis, outer int) *value {
	shape := resized(x, axis, outer, x.Shape[axis]/outer)
	if g.TOSA || g.Chance(10) {
		return g.Reshape(x, shape)
	}
	return g.Expand(x, build.Joining(len(shape), axis), build.Literals(shape))
}

// merged makes one axis of it and the next.
func (g *generator) merged(x *value, axis int) *value {
	if g.TOSA || g.Chance(10) {
		return g.Reshape(x, slices.Replace(slices.Clone(x.Shape), axis, axis+2, x.Shape[axis]*x.Shape[axis+1]))
	}
	return g.Collapse(x, build.Joining(x.Rank(), axis))
}

// widened inserts an axis of size 1.
func (g *generator) widened(x *value, axis int) *value {
	if axis == x.Rank() {
		return g.split(x, axis-1, x.Shape[axis-1])
	}
	return g.split(x, axis, 1)
}

// moved takes an axis to another place.
func (g *generator) moved(x *value, from, to int) *value {
	if from == to {
		return x
	}
	return g.Transpose(x, slices.Insert(lists.Without(x.Axes(), from), to, from))
}

// filled returns a constant that is like x but for one size.
func (g *generator) filled(x *value, axis, size int) *value {
	literal, shape := build.Numeral(x.Elem, g.Choose(3)), resized(x, axis, size)
	if g.TOSA {
		return g.Dense(build.Tensor(x.Elem, shape), literal)
	}
	return g.Fill(g.Number(x.Elem, literal), build.Literals(shape))
}

func (g *generator) padded(x *value, axis, low, high int) *value {
	lows, highs := make([]int, x.Rank()), make([]int, x.Rank())
	lows[axis], highs[axis] = low, high
	switch literal := build.Numeral(x.Elem, g.Choose(3)); {
	case low > 0 && high > 0 && g.Chance(30):
		return g.joined(axis, g.filled(x, axis, low), x, g.filled(x, axis, high))
	case g.TOSA:
		return g.TosaPad(x, lows, highs, g.Single(x.Elem, literal))
	case g.Chance(30):
		return g.Insert(x, g.filled(x, axis, low+x.Shape[axis]+high), along(x, axis, low, x.Shape[axis], 1))
	default:
		return g.Pad(x, build.Literals(lows), build.Literals(highs), build.Always(g.Number(x.Elem, literal)))
	}
}

// repeated inserts an axis along which x does not vary.
func (g *generator) repeated(x *value, axis, times int) *value {
	if g.TOSA {
		return g.TosaTile(g.widened(x, axis), slices.Insert(slices.Repeat([]int{1}, x.Rank()), axis, times))
	}
	return g.Broadcast(x, lists.Without(lists.Range(x.Rank()+1), axis), build.Literals(slices.Insert(slices.Clone(x.Shape), axis, times)))
}

func (g *generator) tiled(x *value, axis, times int) *value {
	switch kind := g.Choose(5); {
	case kind == 0:
		return g.computed(x, axis, times*x.Shape[axis], counter.By("mod", x.Shape[axis]))
	case kind == 1:
		return g.joined(axis, slices.Repeat([]*value{x}, times)...)
	case kind > 2 && g.TOSA:
		return g.TosaTile(x, slices.Insert(slices.Repeat([]int{1}, x.Rank()-1), axis, times))
	}
	return g.merged(g.repeated(x, axis, times), axis)
}

func (g *generator) cut(x *value, axis, offset, size int) *value {
	return g.Slice(x, along(x, axis, offset, size, 1))
}

// blocks cuts an axis into equal parts.
func (g *generator) blocks(x *value, axis, count int) []*value {
	size := x.Shape[axis] / count
	return lists.Map(lists.Range(count), func(i int) *value { return g.cut(x, axis, i*size, size) })
}

// phase takes every kth element of an axis.
func (g *generator) phase(x *value, axis, first, k int) *value {
	size := x.Shape[axis] / k
	switch {
	case g.Chance(5):
		return g.computed(x, axis, size, counter.By("*", k).By("+", first))
	case g.TOSA || g.Chance(15):
		return g.merged(g.cut(g.split(x, axis, size), axis+1, first, 1), axis)
	}
	return g.Slice(x, along(x, axis, first, size, k))
}

func (g *generator) phases(x *value, axis, k int) []*value {
	return lists.Map(lists.Range(k), func(first int) *value { return g.phase(x, axis, first, k) })
}

// joined concatenates.
func (g *generator) joined(axis int, parts ...*value) *value {
	switch {
	case len(parts) > 2 && g.Chance(20):
		half := 1 + g.Choose(len(parts)-2)
		return g.joined(axis, append(slices.Clone(parts[:half]), g.joined(axis, parts[half:]...))...)
	case g.TOSA || g.Chance(55):
		return g.Concat(axis, parts...)
	}
	size := 0
	boxes := lists.Map(parts, func(part *value) build.Box {
		size += part.Shape[axis]
		return along(part, axis, size-part.Shape[axis], part.Shape[axis], 1)
	})
	return g.inserted(parts, boxes, axis, size)
}

// interleaved takes an element of each part in turn.
func (g *generator) interleaved(axis int, parts []*value) *value {
	k, size := len(parts), parts[0].Shape[axis]
	if g.TOSA || g.Chance(35) {
		return g.merged(g.joined(axis+1, lists.Map(parts, func(part *value) *value { return g.widened(part, axis+1) })...), axis)
	}
	g.note("strided inserts")
	return g.inserted(parts, lists.Map(lists.Range(k), func(i int) build.Box { return along(parts[i], axis, i, size, k) }), axis, k*size)
}

// inserted writes parts, in any order, to boxes that together cover an axis of some size.
func (g *generator) inserted(parts []*value, boxes []build.Box, axis, size int) (y *value) {
	g.note("inserts in any order")
	if g.Chance(25) {
		y = g.filled(parts[0], axis, size)
	} else {
		y = g.Empty(parts[0].Elem, build.Literals(resized(parts[0], axis, size)))
	}
	for _, i := range g.Shuffled(len(parts)) {
		y = g.Insert(parts[i], y, boxes[i])
	}
	return y
}

// computed reads an axis at the first positions of a formula.
func (g *generator) computed(x *value, axis, count int, f *build.Formula) *value {
	if g.TOSA || g.Chance(30) {
		return g.gathered(x, axis, f.Positions(count))
	}
	g.note("tensor.extract at computed positions")
	return g.Resample(x, axis, count, f)
}

// gathered reads an axis at positions that a constant lists.
func (g *generator) gathered(x *value, axis int, positions []int) *value {
	count := len(positions)
	switch {
	case g.TOSA:
		g.note("tosa.gather")
		batches := lists.Product(x.Shape[:axis])
		rows := g.Reshape(x, []int{batches, x.Shape[axis], lists.Product(x.Shape[axis+1:])})
		return g.Reshape(g.TosaGather(rows, g.Integers("i32", []int{batches, count}, slices.Repeat(positions, batches))), resized(x, axis, count))
	case g.Chance(30):
		g.note("tensor.gather")
		return g.moved(g.TensorGather(x, g.Integers("index", []int{count, 1}, positions), []int{axis}, true), 0, axis)
	}
	g.note("tensor.extract at listed positions")
	return g.Take(x, axis, g.Integers(pick(g, "i64", "i32", "index"), []int{count}, positions), nil)
}

func (g *generator) transposed(x *value, perm []int) *value {
	switch to := g.Choose(x.Rank()); {
	case x.Shape[perm[to]] <= maxParts && g.Chance(45):
		return g.restacked(x, perm, to)
	case g.Chance(15):
		g.note("transpose by a flat gather")
		return g.Reshape(g.gathered(g.Reshape(x, []int{x.Count()}), 0, flatPositions(x.Shape, perm)), lists.Pick(x.Shape, perm))
	case !g.TOSA && g.Chance(20):
		g.note("tensor.extract at computed positions")
		return g.Lookup(x, lists.Pick(g.Dims(x), perm), nil, func([]*value) []build.Index { return lists.Map(lists.Inverse(perm), g.Position) })
	}
	return g.Transpose(x, perm)
}

// restacked transposes each plane of one axis, and stacks them where that axis is to be.
func (g *generator) restacked(x *value, perm []int, to int) *value {
	g.note("unstack and stack")
	from, others := perm[to], lists.Without(x.Axes(), perm[to])
	order := lists.Map(lists.Without(perm, from), func(d int) int { return slices.Index(others, d) })
	return g.joined(to, lists.Map(lists.Range(x.Shape[from]), func(i int) *value {
		plane := g.Slice(x, along(x, from, i, 1, 1), from)
		if g.TOSA {
			plane = g.Reshape(plane, lists.Pick(x.Shape, others))
		}
		if !slices.IsSorted(order) {
			plane = g.Transpose(plane, order)
		}
		return g.widened(plane, to)
	})...)
}

// flatPositions returns where each element of a transpose is in its operand, in row-major order.
func flatPositions(shape, perm []int) []int {
	positions := []int{0}
	for _, d := range perm {
		var next []int
		for _, p := range positions {
			for i := range shape[d] {
				next = append(next, p+i*lists.Product(shape[d+1:]))
			}
		}
		positions = next
	}
	return positions
}
