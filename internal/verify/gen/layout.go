package gen

import (
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

// mover returns the step of an op whose parameters package build draws.
func mover(m build.Mover) step {
	return func(g *generator, x *value) *value {
		move := m.Draw(g.Builder, x.Rank(), func(_ string, drawn []int) []int { return drawn })
		if move == nil || x.Rank() < m.UsualRank || g.family == Profiles && !slices.Contains(movable, x.Elem) {
			return nil
		}
		return g.undoable(move.Write(x), x, move.Undo)
	}
}

var transpose = mover(build.Transposes)

// A border is the amounts of a pad.
type border struct{ low, high []int }

func (g *generator) border(x *value) border {
	b := border{make([]int, x.Rank()), make([]int, x.Rank())}
	unit := pick(g, 1, 1, 1, 2, 2, 4)
	for d := range b.low {
		if d == 0 && g.Chance(40) || g.Chance(40) {
			b.low[d], b.high[d] = unit*pick(g, 0, 0, 1, 1), unit*pick(g, 0, 1, 1, 2)
		}
	}
	return b
}

func pad(g *generator, x *value) *value {
	if x.Rank() == 0 {
		return nil
	}
	return g.padded(x, g.border(x))
}

func (g *generator) padded(x *value, b border) (y *value) {
	g.padding = &b
	low, high := lists.Map(b.low, g.amount), lists.Map(b.high, g.amount)
	switch {
	case g.TOSA:
		y = g.TosaPad(x, b.low, b.high, g.Single(x.Elem, g.number(x.Elem)))
	case g.Chance(92):
		y = g.Pad(x, low, high, build.Always(g.scalar(x.Elem)))
	default:
		y = g.Pad(x, low, high, g.byPosition(x.Elem))
	}
	return g.surrounds(y, x, low)
}

// surrounds records that y has x at some offsets. Its undo is a slice there, or one off.
func (g *generator) surrounds(y, x *value, offsets []index) *value {
	return g.undoable(y, x, func(v *value) *value {
		b := build.BoxAt(slices.Clone(offsets), g.sizes(x))
		if d := g.Choose(x.Rank()); g.Chance(20) && offsets[d].N > 0 {
			b.Offsets[d] = build.Literal(offsets[d].N - 1)
		}
		return g.sliced(v, b, g.Chance(10))
	})
}

func (g *generator) box(x *value) build.Box {
	b := build.BoxAt(build.Literals(make([]int, x.Rank())), g.sizes(x))
	for d, n := range x.Shape {
		if n == 0 || g.Chance(50) {
			continue
		}
		offset, stride := g.Choose(n)*g.Choose(2), 1
		if !g.TOSA {
			stride = pick(g, 1, 1, 1, 1, 2, 3)
		}
		b.Offsets[d], b.Strides[d] = g.amount(offset), g.amount(stride)
		b.Sizes[d] = g.amount(g.between(1, (n-offset+stride-1)/stride))
	}
	return b
}

// sliced extracts a box, and if asked drops some of its unit sizes.
func (g *generator) sliced(x *value, b build.Box, reduce bool) *value {
	if !lists.All(x.Axes(), func(d int) bool { return b.Offsets[d].N < x.Shape[d] }) {
		return nil // MLIR rejects even offset 0 in a size of 0
	}
	y := g.Slice(x, b, lists.Filter(x.Axes(), func(d int) bool { return reduce && b.Sizes[d].Text == "1" && g.Chance(70) })...)
	if g.TOSA {
		return y
	}
	return g.undoable(y, x, func(v *value) *value {
		dest := x
		if v.Elem != x.Elem || g.Chance(40) {
			dest = g.fill(v.Elem, g.Dims(x))
		}
		return g.inserted(g.retyped(v, y.Dynamic), dest, b)
	})
}

func slice(g *generator, x *value) *value {
	if x.Rank() == 0 || x.Count() == 0 {
		return nil
	}
	return g.sliced(x, g.box(x), g.Chance(40))
}

func (g *generator) inserted(x, dest *value, b build.Box) *value {
	return g.undoable(g.Insert(x, dest, b), x, func(v *value) *value { return g.sliced(v, b, x.Rank() < dest.Rank()) })
}

// insert puts x into a larger tensor, or another tensor into x.
func insert(g *generator, x *value) *value {
	if x.Rank() == 0 || x.Count() == 0 {
		return nil
	}
	if g.Chance(35) {
		b := g.box(x)
		return g.inserted(g.exactly(build.Sized(x.Elem, b.Sizes)), x, b)
	}
	around := g.border(x)
	b := build.BoxAt(lists.Map(around.low, g.amount), g.Dims(x))
	sizes := lists.Map(x.Axes(), func(d int) index {
		return g.Compute(g.Compute(b.Sizes[d], "+", b.Offsets[d]), "+", build.Literal(around.high[d]))
	})
	switch whole := build.Numbers(sizes); {
	case lists.Product(whole) == x.Count():
		return g.inserted(x, g.Empty(x.Elem, sizes), b)
	case g.Chance(30):
		return g.inserted(x, g.partner(x.Elem, whole), b)
	}
	return g.inserted(x, g.fill(x.Elem, sizes), b)
}

func concat(g *generator, x *value) *value {
	if x.Rank() == 0 {
		return nil
	}
	axis, parts, offsets := g.Choose(x.Rank()), []*value{x}, build.Literals(make([]int, x.Rank()))
	for range pick(g, 0, 1, 1, 1, 1, 1, 2, 2) {
		sizes := g.sizes(x)
		sizes[axis] = g.amount(pick(g, g.size(), 1, x.Shape[axis]))
		var part *value
		switch {
		case g.Chance(65):
			part = g.partner(x.Elem, build.Numbers(sizes))
		case g.TOSA:
			part = g.Dense(build.Sized(x.Elem, sizes), g.number(x.Elem))
		default:
			part = g.fill(x.Elem, sizes)
		}
		if g.Chance(50) {
			parts = append(parts, part)
		} else {
			parts, offsets[axis] = slices.Insert(parts, 0, part), g.Compute(g.sizes(part)[axis], "+", offsets[axis])
		}
	}
	return g.surrounds(g.Concat(axis, parts...), x, offsets)
}

// retyped casts x so that the given sizes are dynamic, if they are not already.
func (g *generator) retyped(x *value, dynamic []bool) *value {
	if slices.Equal(x.Dynamic, dynamic) {
		return x
	}
	return g.Cast(x, dynamic)
}

func cast(g *generator, x *value) *value {
	if y := g.retyped(x, lists.Map(x.Dynamic, func(was bool) bool { return was != g.Chance(50) })); y != x {
		return y
	}
	return nil
}

func collapse(g *generator, x *value) *value {
	_, groups := g.Merge(x.Shape)
	if len(groups) == x.Rank() || groups == nil && !x.IsStatic() {
		return nil
	}
	y := g.Collapse(x, groups)
	return g.undoable(y, x, func(v *value) *value {
		sizes := g.Dims(x)
		if len(groups) > 0 && g.Chance(20) {
			group := pick(g, groups...)
			slices.Reverse(sizes[group[0] : group[0]+len(group)])
		}
		return g.expanded(g.retyped(v, y.Dynamic), groups, sizes)
	})
}

func (g *generator) expanded(x *value, groups [][]int, sizes []index) *value {
	y := g.Expand(x, groups, sizes)
	return g.undoable(y, x, func(v *value) *value {
		if groups == nil {
			v = g.retyped(v, y.Dynamic)
		}
		return g.Collapse(v, groups)
	})
}

func expand(g *generator, x *value) *value {
	shape, groups := g.Split(x.Shape, min(x.Rank()+2, maxRank), 45)
	if len(shape) == x.Rank() || len(shape) > maxRank {
		return nil
	}
	return g.expanded(x, groups, g.ExpandedSizes(x, groups, shape))
}

func reshape(g *generator, x *value) *value {
	shape, _ := g.Merge(x.Shape)
	if shape, _ = g.Split(shape, maxRank-1, 30); len(shape) > maxRank {
		return nil
	}
	return g.reshaped(x, shape)
}

func (g *generator) reshaped(x *value, shape []int) *value {
	if len(shape) == 0 && (!g.TOSA || !x.IsStatic()) {
		return nil
	}
	return g.undoable(g.Reshape(x, shape), x, func(v *value) *value { return g.reshaped(v, x.Shape) })
}

func broadcast(g *generator, x *value) *value {
	if x.Rank() >= maxRank-1 {
		return nil
	}
	rank := x.Rank() + pick(g, 1, 1, 1, 2)
	axes := slices.Sorted(slices.Values(g.Shuffled(rank)[:x.Rank()]))
	return g.Broadcast(x, axes, lists.Map(lists.Range(rank), func(int) index { return g.amount(min(g.size(), 4)) }))
}

func duplicate(g *generator, x *value) *value { return g.Copy(x, g.destination(x, x.Elem)) }

// tiling returns one without its tiles.
func (g *generator) tiling(rank, tiled int) build.Tiling {
	t := build.Tiling{Axes: g.Shuffled(rank)[:tiled], Perm: lists.Range(rank)}
	if g.Chance(35) {
		t.Perm = g.Permutation(rank)
	}
	return t
}

func pack(g *generator, x *value) *value {
	if x.Rank() == 0 || x.Rank() >= maxRank || x.Count() == 0 {
		return nil
	}
	t := g.tiling(x.Rank(), min(pick(g, 1, 2), x.Rank(), maxRank-x.Rank()))
	t.Tiles = lists.Map(t.Axes, func(d int) index { return build.Literal(pick(g, g.Factor(x.Shape[d]), g.Factor(x.Shape[d]), 2, 4)) })
	return g.packed(x, t)
}

func (g *generator) packed(x *value, t build.Tiling) *value {
	var padding *value
	for i, d := range t.Axes {
		if x.Shape[d]%t.Tiles[i].N != 0 || g.Chance(15) {
			padding = g.scalar(x.Elem)
		}
	}
	y := g.Pack(x, t, padding)
	return g.undoable(y, x, func(v *value) *value { return g.unpacked(g.retyped(v, y.Dynamic), t, g.Dims(x)) })
}

// unpack takes the last dims of x for tiles.
func unpack(g *generator, x *value) *value {
	tiled := min(pick(g, 1, 2), x.Rank()/2)
	rank := x.Rank() - tiled
	if tiled == 0 || x.Count() == 0 || slices.Contains(x.Dynamic[rank:], true) {
		return nil
	}
	t := g.tiling(rank, tiled)
	t.Tiles = build.Literals(x.Shape[rank:])
	sizes := lists.Pick(g.Dims(x), lists.Inverse(t.Perm))
	for i, d := range t.Axes {
		sizes[d] = g.Compute(g.Compute(sizes[d], "*", t.Tiles[i]), "-", build.Literal(g.Choose(t.Tiles[i].N)*g.Choose(2)))
	}
	return g.unpacked(x, t, sizes)
}

func (g *generator) unpacked(x *value, t build.Tiling, sizes []index) *value {
	return g.undoable(g.Unpack(x, t, sizes), x, func(v *value) *value { return g.packed(v, t) })
}
