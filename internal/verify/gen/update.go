package gen

import (
	"slices"
)

// updated returns a tensor of the type of x that bufferization can keep in the buffer of x.
func (g *generator) updated(x *value) *value {
	if x.count() == 0 {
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
			y.undo = x.undo
			return y
		}
	}
}

// redundant moves x about, at times computes on it, and brings it back to its type.
func (g *generator) redundant(x *value) *value {
	start := *x
	start.undo = nil
	if y := pick(g, transpose, transpose, transpose, pad, expand, collapse, concat)(g, &start); y != nil {
		undo := y.undo
		if g.chance(30) {
			y = namedPointwise(g, y)
		}
		if y = undo(g, y); y != nil && slices.Equal(y.shape, x.shape) {
			return g.retyped(y, x.dynamic)
		}
	}
	return duplicate(g, x)
}

// fresh returns a new tensor of the type of x.
func (g *generator) fresh(x *value) *value { return g.retyped(g.source(x.elem, x.shape), x.dynamic) }

// sibling returns a tensor of the type of x, which may be in scope already.
func (g *generator) sibling(x *value) *value { return g.retyped(g.partner(x.elem, x.shape), x.dynamic) }

// replacement returns new contents for x, in a buffer of their own.
func (g *generator) replacement(x *value) *value {
	y := pick(g, namedPointwise, namedPointwise, namedPointwise, (*generator).sibling, (*generator).redundant, remake)(g, x)
	if g.chance(35) {
		y = g.redundant(y)
	}
	return g.retyped(y, x.dynamic)
}

func copyInto(g *generator, x *value) *value {
	from, loops := g.replacement(x), upTo(x.rank())
	if g.chance(25) {
		return g.movement(operand{from, loops}, operand{x, loops})
	}
	return g.define(like(x, x.elem), "linalg.copy ins(%s) outs(%s) -> %s", typed(from), typed(x), x.typ())
}

func computeInto(g *generator, x *value) *value {
	own := x
	if g.chance(50) {
		own = g.redundant(x)
	}
	ins := slices.Insert([]*value{own}, g.random.IntN(2), g.sibling(x))
	return g.define(like(x, x.elem), "linalg.%s ins(%s) outs(%s) -> %s", pick(g, "add", "sub", "mul", "max"), typed(ins...), typed(x), x.typ())
}

func accumulateInto(g *generator, x *value) *value {
	return g.generic(x.rank(), []operand{g.input(x.elem, x.shape)}, []operand{{x, upTo(x.rank())}}, func(args []string) []string {
		return []string{g.combine(args[0], args[1], x.elem)}
	})[0]
}

func transposeInto(g *generator, x *value) *value {
	if x.rank() < 2 {
		return nil
	}
	order := g.order(x.rank())
	from := g.transposed(pick(g, (*generator).replacement, func(*generator, *value) *value { return x })(g, x), inverse(order))
	if g.chance(40) {
		from = namedPointwise(g, from)
	}
	return g.define(like(x, x.elem), "linalg.transpose ins(%s) outs(%s) permutation = [%s]", typed(from), typed(x), join(order))
}

func broadcastInto(g *generator, x *value) *value {
	if x.rank() == 0 {
		return nil
	}
	added := g.random.IntN(x.rank())
	kept := slices.Delete(upTo(x.rank()), added, added+1)
	from := g.retyped(g.partner(x.elem, permute(x.shape, kept)), permute(x.dynamic, kept))
	return g.define(like(x, x.elem), "linalg.broadcast ins(%s) outs(%s) dimensions = [%d]", typed(from), typed(x), added)
}

// fillInto fills x, and most often goes on to update it.
func fillInto(g *generator, x *value) *value {
	y := g.define(like(x, x.elem), "linalg.fill ins(%s : %s) outs(%s) -> %s", g.scalar(x.elem), x.elem, typed(x), x.typ())
	if g.chance(70) {
		return g.updated(y)
	}
	return y
}

func multiplyInto(g *generator, x *value) *value {
	if x.rank() != 2 {
		return nil
	}
	k := g.between(1, 3)
	a, b := g.partner(x.elem, []int64{x.shape[0], k}), g.partner(x.elem, []int64{k, x.shape[1]})
	return g.define(like(x, x.elem), "linalg.matmul ins(%s) outs(%s) -> %s", typed(a, b), typed(x), x.typ())
}

// tile returns a box in x, which often moves with the counter of a loop.
func (g *generator) tile(x *value) box {
	b := g.box(x)
	if len(g.counters) > 0 && g.chance(60) {
		if d, counter := g.random.IntN(x.rank()), pick(g, g.counters...); counter.n < x.shape[d] {
			b.origin[d], b.sizes[d], b.steps[d] = counter, literal(g.between(1, x.shape[d]-counter.n)), literal(1)
		}
	}
	return b
}

func updateSlice(g *generator, x *value) *value {
	if x.rank() == 0 {
		return nil
	}
	b := g.tile(x)
	return g.inserted(g.updated(g.sliced(x, b, g.chance(30))), x, b)
}

// insertInto writes a chain of insertions, of other tensors or of parts of x.
func insertInto(g *generator, x *value) *value {
	if x.rank() == 0 {
		return nil
	}
	for range g.between(1, 3) {
		b := g.tile(x)
		if g.chance(40) {
			x = g.inserted(g.replacement(g.sliced(x, b, false)), x, b)
		} else {
			x = g.inserted(g.sibling(tensor(x.elem, b.sizes)), x, b)
		}
	}
	return x
}

func updateReshaped(g *generator, x *value) *value {
	groups := g.groups(x.rank())
	if len(groups) == x.rank() {
		return nil
	}
	return g.expanded(g.updated(g.collapsed(x, groups)), groups, g.sizes(x))
}

func updateCast(g *generator, x *value) *value {
	y := cast(g, x)
	if y == nil {
		return nil
	}
	return g.retyped(g.updated(y), x.dynamic)
}
