package gen

import (
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

// updated returns a tensor of the type of x that bufferization can keep in the buffer of x.
func (g *generator) updated(x *value) *value {
	if x.Count() == 0 {
		return nil
	}
	updates := []step{
		copyInto, copyInto, copyInto, computeInto, computeInto, accumulateInto, transposeInto, transposeInto, broadcastInto,
		fillInto, multiplyInto, updateSlice, updateSlice, updateSlice, insertInto, insertInto, updateReshaped, updateCast,
		forLoop, forall, conditional,
	}
	if g.family == Buffers {
		updates = append(updates, materializeInto, materializeInto, materializeInto)
	}
	for {
		if y := pick(g, updates...)(g, x); y != nil {
			return y
		}
	}
}

// redundant moves x about, at times computes on it, and brings it back to its type.
func (g *generator) redundant(x *value) *value {
	if y := pick(g, transpose, transpose, transpose, pad, expand, collapse, concat)(g, x); y != nil {
		undo := g.undo[y]
		if g.Chance(30) {
			y = namedPointwise(g, y)
		}
		if y = undo(g, y); y != nil && slices.Equal(y.Shape, x.Shape) {
			return g.retyped(y, x.Dynamic)
		}
	}
	return duplicate(g, x)
}

// fresh returns a new tensor of the type of x.
func (g *generator) fresh(x *value) *value { return g.retyped(g.source(x.Elem, x.Shape), x.Dynamic) }

// sibling returns a tensor of the type of x, which may be in scope already.
func (g *generator) sibling(x *value) *value { return g.exactly(x.Type) }

// replacement returns new contents for x, in a buffer of their own.
func (g *generator) replacement(x *value) *value {
	y := pick(g, namedPointwise, namedPointwise, namedPointwise, (*generator).sibling, (*generator).redundant, remake)(g, x)
	if g.Chance(35) {
		y = g.redundant(y)
	}
	return g.retyped(y, x.Dynamic)
}

func copyInto(g *generator, x *value) *value { return g.Copy(g.replacement(x), x) }

func computeInto(g *generator, x *value) *value {
	own := x
	if g.Chance(50) {
		own = g.redundant(x)
	}
	ins := slices.Insert([]*value{own}, g.Choose(2), g.sibling(x))
	return g.Named(pick(g, "add", "sub", "mul", "max"), x, ins...)
}

func accumulateInto(g *generator, x *value) *value {
	return g.accumulate(g.input(x.Elem, x.Shape), build.Pointwise(x))
}

func transposeInto(g *generator, x *value) *value {
	if x.Rank() < 2 {
		return nil
	}
	order := g.Permutation(x.Rank())
	from := g.Transpose(pick(g, (*generator).replacement, unchanged)(g, x), lists.Inverse(order))
	if g.Chance(40) {
		from = namedPointwise(g, from)
	}
	return g.TransposeInto(from, x, order)
}

func broadcastInto(g *generator, x *value) *value {
	if x.Rank() == 0 {
		return nil
	}
	kept := lists.Without(x.Axes(), g.Choose(x.Rank()))
	return g.BroadcastInto(g.exactly(x.Pick(kept)), x, kept)
}

// fillInto fills x, and most often goes on to update it.
func fillInto(g *generator, x *value) *value {
	y := g.Named("fill", x, g.scalar(x.Elem))
	if g.Chance(70) {
		return g.updated(y)
	}
	return y
}

func multiplyInto(g *generator, x *value) *value {
	if x.Rank() != 2 {
		return nil
	}
	k := g.between(1, 3)
	a, b := g.partner(x.Elem, []int{x.Shape[0], k}), g.partner(x.Elem, []int{k, x.Shape[1]})
	return g.Named("matmul", x, a, b)
}

// tile returns a box in x, which often moves with the counter of a loop.
func (g *generator) tile(x *value) build.Box {
	b := g.box(x)
	if len(g.counters) > 0 && g.Chance(60) {
		if d, counter := g.Choose(x.Rank()), pick(g, g.counters...); counter.N < x.Shape[d] {
			b.Offsets[d], b.Sizes[d], b.Strides[d] = counter, build.Literal(g.between(1, x.Shape[d]-counter.N)), build.Literal(1)
		}
	}
	return b
}

func updateSlice(g *generator, x *value) *value {
	if x.Rank() == 0 {
		return nil
	}
	b := g.tile(x)
	return g.Insert(g.updated(g.sliced(x, b, g.Chance(30))), x, b)
}

// insertInto writes a chain of insertions, of other tensors or of parts of x.
func insertInto(g *generator, x *value) *value {
	if x.Rank() == 0 {
		return nil
	}
	for range g.between(1, 3) {
		b := g.tile(x)
		if g.Chance(40) {
			x = g.Insert(g.replacement(g.sliced(x, b, false)), x, b)
		} else {
			x = g.Insert(g.exactly(build.Sized(x.Elem, b.Sizes)), x, b)
		}
	}
	return x
}

func updateReshaped(g *generator, x *value) *value {
	_, groups := g.Merge(x.Shape)
	if len(groups) == x.Rank() || groups == nil {
		return nil
	}
	return g.Expand(g.updated(g.Collapse(x, groups)), groups, g.Dims(x))
}

func updateCast(g *generator, x *value) *value {
	y := cast(g, x)
	if y == nil {
		return nil
	}
	return g.retyped(g.updated(y), x.Dynamic)
}
