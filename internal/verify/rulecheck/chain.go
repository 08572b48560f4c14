package rulecheck

import (
	"slices"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

// This file has the makers of chains of copies, and of gathers.

// longestChain is how many copies may come before an op of the pattern.
const longestChain = 3

// copied writes any op that only moves data.
func (g *generator) copied(want build.Type) *build.Value {
	name := pick(g, "transpose", "reshape", "slice", "concat", "reverse", "insert", "pad", "broadcast", "gather")
	sigs := algebra.Signatures()
	return g.make(&line{sig: sigs[slices.IndexFunc(sigs, func(sig *algebra.Signature) bool { return sig.Name == name })]}, want)
}

// roll writes the concat of the two ends of a tensor, in the other order. The result of a pattern may get a longer axis.
func (g *generator) roll(want build.Type, axis int) *build.Value {
	shape := slices.Clone(want.Shape)
	if g.depth == 1 {
		shape[axis] += pick(g, 8, 0, 16)
	}
	need(shape[axis] > 2)
	x, cut := g.source(build.Tensor(want.Elem, shape)), pick(g, 1, 2, shape[axis]-1, shape[axis]-2)
	section := func(first, n int) *build.Value {
		offsets, sizes := make([]int, len(shape)), g.Dims(x)
		offsets[axis], sizes[axis] = first, build.Literal(n)
		return g.Slice(x, build.BoxAt(build.Literals(offsets), sizes))
	}
	return g.Concat(axis, section(cut, shape[axis]-cut), section(0, cut))
}

// halo writes the concat of one of the pattern's variables with a piece on either side.
func (g *generator) halo(name string, want build.Type, axis int) *build.Value {
	x := g.bound[name]
	if x == nil {
		x = g.variable(name, want)
	}
	need(axis < x.Rank())
	side := func() *build.Value {
		shape := slices.Clone(x.Shape)
		shape[axis] = g.draw(sizes)
		need(!g.TOSA || !slices.Contains(shape, 0))
		return g.source(build.Tensor(x.Elem, shape))
	}
	return g.Concat(axis, side(), x, side())
}

func gather(g *generator, l *line, want build.Type) *build.Value {
	need(want.Rank() > 0 && !slices.Contains(want.Shape, 0))
	axis := g.Choose(want.Rank())
	end := axis + g.Choose(min(want.Rank()-axis, 2)+1)
	picks := want.Shape[axis:end]
	if g.TOSA {
		need(want.Rank() == 3 && want.Elem != "i1")
		axis, end, picks = 1, 2, want.Shape[:2]
	}
	size := pick(g, 3, 2, 4, 1)
	x := g.operand(l, "x", build.Tensor(want.Elem, slices.Concat(want.Shape[:axis], []int{size}, want.Shape[end:])))
	first, step, repeats := g.Choose(size), g.Choose(size), pick(g, 1, 1, 2)
	ns := lists.Map(lists.Range(lists.Product(picks)), func(i int) int { return (first + i/repeats*step) % size })
	positions := g.Integers("i32", picks, ns)
	if g.TOSA {
		return g.TosaGather(x, positions)
	}
	return g.Take(x, axis, positions, nil)
}
