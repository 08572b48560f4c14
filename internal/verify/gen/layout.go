package gen

import (
	"slices"
)

// A border is the amounts of a pad.
type border struct{ low, high []int64 }

func (g *generator) border(x *value) border {
	b := border{make([]int64, x.rank()), make([]int64, x.rank())}
	unit := pick[int64](g, 1, 1, 1, 2, 2, 4)
	for d := range b.low {
		if d == 0 && g.chance(40) || g.chance(40) {
			b.low[d], b.high[d] = unit*pick[int64](g, 0, 0, 1, 1), unit*pick[int64](g, 0, 1, 1, 2)
		}
	}
	return b
}

// around describes x with the border added.
func (b border) around(x *value) *value {
	y := like(x, x.elem)
	for d := range y.shape {
		y.shape[d] += b.low[d] + b.high[d]
	}
	return y
}

func pad(g *generator, x *value) *value {
	if x.rank() == 0 {
		return nil
	}
	return g.padded(x, g.border(x))
}

func (g *generator) padded(x *value, b border) *value {
	g.padding = &b
	y := b.around(x)
	if g.tosa {
		return g.tosaPad(x, y, b)
	}
	low, high := each(b.low, g.amount), each(b.high, g.amount)
	for d := range y.shape {
		y.dynamic[d] = x.dynamic[d] || low[d].dynamic() || high[d].dynamic()
	}
	element, nofold := "", ""
	if g.chance(92) {
		element = g.scalar(x.elem)
	}
	if g.chance(2) {
		nofold = " nofold"
	}
	g.define(y, "tensor.pad %s%s low[%s] high[%s] {", x, nofold, join(low), join(high))
	g.yielding(y, element)
	g.end(" : " + x.typ() + " to " + y.typ())
	return undoable(y, x, func(g *generator, v *value) *value { return g.cutBack(v, low, x) })
}

// cutBack takes a slice of v that has the sizes of x, at an origin or one off it.
func (g *generator) cutBack(v *value, origin []index, x *value) *value {
	origin = slices.Clone(origin)
	if d := g.random.IntN(len(origin)); g.chance(20) && origin[d].n > 0 {
		origin[d] = literal(origin[d].n - 1)
	}
	if g.tosa {
		return g.tosaSliced(v, each(origin, func(i index) int64 { return i.n }), x.shape)
	}
	return g.sliced(v, box{origin, g.sizes(x), slices.Repeat([]index{literal(1)}, x.rank())}, g.chance(10))
}

// A box is the part of a tensor that a slice names.
type box struct{ origin, sizes, steps []index }

func (b box) String() string {
	return "[" + join(b.origin) + "] [" + join(b.sizes) + "] [" + join(b.steps) + "]"
}

func (g *generator) box(x *value) box {
	var b box
	for d, n := range x.shape {
		var size index
		origin, step := literal(0), literal(1)
		if n == 0 || g.chance(50) {
			size = g.sizeOf(x, d)
		} else {
			origin = g.amount(g.between(0, n-1) * g.between(0, 1))
			step = g.amount(pick[int64](g, 1, 1, 1, 1, 2, 3))
			size = g.amount(g.between(1, (n-origin.n+step.n-1)/step.n))
		}
		b = box{append(b.origin, origin), append(b.sizes, size), append(b.steps, step)}
	}
	return b
}

// sliced extracts a box, and if asked drops some of its unit sizes.
func (g *generator) sliced(x *value, b box, reduce bool) *value {
	if x.count() == 0 {
		return nil // MLIR rejects offset 0 in a size of 0
	}
	for d, origin := range b.origin {
		if origin.n >= x.shape[d] {
			return nil
		}
	}
	y := tensor(x.elem, filter(b.sizes, func(i index) bool { return !reduce || i.text != "1" || g.chance(30) }))
	g.define(y, "tensor.extract_slice %s%s : %s to %s", x, b, x.typ(), y.typ())
	return undoable(y, x, func(g *generator, v *value) *value {
		dest := x
		if v.elem != x.elem || g.chance(40) {
			dest = g.fill(v.elem, g.sizes(x))
		}
		return g.inserted(g.retyped(v, y.dynamic), dest, b)
	})
}

func slice(g *generator, x *value) *value {
	if x.rank() == 0 || x.count() == 0 {
		return nil
	}
	return g.sliced(x, g.box(x), g.chance(40))
}

func (g *generator) inserted(x, dest *value, b box) *value {
	y := g.define(like(dest, x.elem), "tensor.insert_slice %s into %s%s : %s into %s", x, dest, b, x.typ(), dest.typ())
	return undoable(y, x, func(g *generator, v *value) *value { return g.sliced(v, b, x.rank() < y.rank()) })
}

// insert puts x into a larger tensor, or another tensor into x.
func insert(g *generator, x *value) *value {
	if x.rank() == 0 || x.count() == 0 {
		return nil
	}
	if g.chance(35) {
		b := g.box(x)
		part := tensor(x.elem, b.sizes)
		return g.inserted(g.retyped(g.partner(x.elem, part.shape), part.dynamic), x, b)
	}
	around := g.border(x)
	b := box{each(around.low, g.amount), g.sizes(x), slices.Repeat([]index{literal(1)}, x.rank())}
	sizes := each(upTo(x.rank()), func(d int) index {
		return g.compute(g.compute(b.sizes[d], "+", b.origin[d]), "+", literal(around.high[d]))
	})
	switch whole := tensor(x.elem, sizes); {
	case whole.count() == x.count():
		return g.inserted(x, g.empty(x.elem, sizes), b)
	case g.chance(30):
		return g.inserted(x, g.partner(x.elem, whole.shape), b)
	}
	return g.inserted(x, g.fill(x.elem, sizes), b)
}

func concat(g *generator, x *value) *value {
	if x.rank() == 0 {
		return nil
	}
	axis, y := g.random.IntN(x.rank()), like(x, x.elem)
	parts, origin := []*value{x}, slices.Repeat([]index{literal(0)}, x.rank())
	for range pick(g, 0, 1, 1, 1, 1, 1, 2, 2) {
		shape := slices.Clone(x.shape)
		shape[axis] = pick(g, g.size(), 1, x.shape[axis])
		var part *value
		switch {
		case g.chance(65):
			part = g.partner(x.elem, shape)
		case g.tosa:
			part = g.constantOf(tensor(x.elem, each(shape, literal)), "dense<"+g.number(x.elem)+">")
		default:
			sizes := g.sizes(x)
			sizes[axis] = g.amount(shape[axis])
			part = g.fill(x.elem, sizes)
		}
		y.shape[axis] += shape[axis]
		for d := range y.dynamic {
			y.dynamic[d] = y.dynamic[d] && part.dynamic[d] || d == axis && (y.dynamic[d] || part.dynamic[d])
		}
		if g.chance(50) {
			parts = append(parts, part)
		} else if parts = slices.Insert(parts, 0, part); g.tosa {
			origin[axis] = literal(origin[axis].n + shape[axis])
		} else {
			origin[axis] = g.compute(g.sizeOf(part, axis), "+", origin[axis])
		}
	}
	if g.tosa {
		g.tosaOp(y, "concat", attrs("axis = %d : i32", axis), parts...)
	} else {
		g.define(y, "tensor.concat dim(%d) %s : (%s) -> %s", axis, join(parts), join(each(parts, (*value).typ)), y.typ())
	}
	return undoable(y, x, func(g *generator, v *value) *value { return g.cutBack(v, origin, x) })
}

// retyped casts x so that the given sizes are dynamic, if they are not already.
func (g *generator) retyped(x *value, dynamic []bool) *value {
	if slices.Equal(x.dynamic, dynamic) {
		return x
	}
	y := &value{elem: x.elem, shape: x.shape, dynamic: dynamic, undo: x.undo}
	return g.define(y, "tensor.cast %s to %s", typed(x), y.typ())
}

func cast(g *generator, x *value) *value {
	if y := g.retyped(x, each(x.dynamic, func(was bool) bool { return was != g.chance(50) })); y != x {
		return y
	}
	return nil
}

// groups splits n dims into runs.
func (g *generator) groups(n int) (groups [][]int) {
	for d := range n {
		if d == 0 || g.chance(45) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], d)
	}
	return groups
}

func spellGroups(groups [][]int) string {
	return "[" + join(each(groups, func(group []int) string { return "[" + join(group) + "]" })) + "]"
}

func collapse(g *generator, x *value) *value {
	groups := g.groups(x.rank())
	if x.static() && x.count() == 1 && g.chance(50) {
		groups = nil
	}
	if len(groups) == x.rank() {
		return nil
	}
	return g.collapsed(x, groups)
}

func (g *generator) collapsed(x *value, groups [][]int) *value {
	y := &value{elem: x.elem}
	for _, group := range groups {
		y.shape = append(y.shape, product(permute(x.shape, group)))
		y.dynamic = append(y.dynamic, slices.Contains(permute(x.dynamic, group), true))
	}
	g.define(y, "tensor.collapse_shape %s %s : %s into %s", x, spellGroups(groups), x.typ(), y.typ())
	return undoable(y, x, func(g *generator, v *value) *value {
		sizes := g.sizes(x)
		if len(groups) > 0 && g.chance(20) {
			group := pick(g, groups...)
			slices.Reverse(sizes[group[0] : group[0]+len(group)])
		}
		return g.expanded(g.retyped(v, y.dynamic), groups, sizes)
	})
}

func (g *generator) expanded(x *value, groups [][]int, sizes []index) *value {
	y := tensor(x.elem, sizes)
	g.define(y, "tensor.expand_shape %s %s output_shape [%s] : %s into %s", x, spellGroups(groups), join(sizes), x.typ(), y.typ())
	return undoable(y, x, func(g *generator, v *value) *value {
		if groups == nil {
			return g.collapsed(g.retyped(v, y.dynamic), nil)
		}
		return g.collapsed(v, groups)
	})
}

// divisor returns a number that divides n, if possible other than 1 and n.
func (g *generator) divisor(n int64) int64 {
	proper := filter([]int64{2, 2, 3, 4, 4, 5, 6, 8}, func(k int64) bool { return n%k == 0 && k != n })
	if len(proper) == 0 || g.chance(20) {
		return pick(g, 1, max(n, 1))
	}
	return pick(g, proper...)
}

func expand(g *generator, x *value) *value {
	if x.rank() >= maxRank {
		return nil
	}
	if x.rank() == 0 {
		return g.expanded(x, nil, slices.Repeat([]index{literal(1)}, pick(g, 1, 2)))
	}
	var groups [][]int
	var sizes []index
	chosen := g.random.IntN(x.rank())
	for d, size := range g.sizes(x) {
		parts := []index{size}
		if d == chosen || x.rank() < 3 && g.chance(25) {
			factor := literal(g.divisor(size.n))
			if parts = []index{g.compute(size, "floordiv", factor), factor}; g.chance(25) {
				slices.Reverse(parts)
			}
		}
		groups = append(groups, upTo(len(sizes) + len(parts))[len(sizes):])
		sizes = append(sizes, parts...)
	}
	return g.expanded(x, groups, sizes)
}

// refactor returns another shape with as many elements.
func (g *generator) refactor(shape []int64) []int64 {
	var sizes []int64
	for _, group := range g.groups(len(shape)) {
		n := product(permute(shape, group))
		if k := g.divisor(n); len(shape)+len(sizes) < 2*maxRank-2 && len(sizes) < maxRank-2 && g.chance(40) {
			sizes, n = append(sizes, n/k), k
		}
		sizes = append(sizes, n)
	}
	if len(sizes) == 0 {
		return []int64{1}
	}
	return sizes
}

func reshape(g *generator, x *value) *value {
	shape := g.refactor(x.shape)
	if len(shape) > maxRank {
		return nil
	}
	return g.reshaped(x, shape)
}

func (g *generator) reshaped(x *value, shape []int64) *value {
	if g.tosa {
		return g.tosaReshaped(x, shape)
	}
	if len(shape) == 0 {
		return nil
	}
	sizes, list := each(shape, g.amount), tensor("index", []index{literal(int64(len(shape)))})
	y := tensor(x.elem, sizes)
	if y.static() && g.chance(60) {
		g.constantOf(list, "dense<["+join(shape)+"]>")
	} else {
		g.define(list, "tensor.from_elements %s : %s", join(each(sizes, g.named)), list.typ())
	}
	g.define(y, "tensor.reshape %s(%s) : (%s, %s) -> %s", x, list, x.typ(), list.typ(), y.typ())
	return undoable(y, x, func(g *generator, v *value) *value { return g.reshaped(v, x.shape) })
}

// order returns a permutation, often the last one of its rank or the inverse.
func (g *generator) order(rank int) []int {
	if last := g.orders[rank]; last != nil && g.chance(50) {
		return pick(g, last, inverse(last))
	}
	g.orders[rank] = g.random.Perm(rank)
	if slices.IsSorted(g.orders[rank]) && g.chance(80) {
		slices.Reverse(g.orders[rank])
	}
	return g.orders[rank]
}

func transpose(g *generator, x *value) *value {
	if x.rank() < 2 {
		return nil
	}
	return g.transposed(x, g.order(x.rank()))
}

func (g *generator) transposed(x *value, order []int) *value {
	y := &value{elem: x.elem, shape: permute(x.shape, order), dynamic: permute(x.dynamic, order)}
	if loops := upTo(x.rank()); g.tosa {
		g.tosaOp(y, "transpose", attrs("perms = array<i32: %s>", join(order)), x)
	} else if dest := g.empty(x.elem, permute(g.sizes(x), order)); g.chance(60) {
		g.define(y, "linalg.transpose ins(%s) outs(%s) permutation = [%s]", typed(x), typed(dest), join(order))
	} else if g.chance(50) {
		y = g.movement(operand{x, loops}, operand{dest, order})
	} else {
		y = g.movement(operand{x, inverse(order)}, operand{dest, loops})
	}
	return undoable(y, x, func(g *generator, v *value) *value { return g.transposed(v, inverse(order)) })
}

func broadcast(g *generator, x *value) *value {
	if x.rank() >= maxRank-1 {
		return nil
	}
	n := pick(g, 1, 1, 1, 2)
	added := g.random.Perm(x.rank() + n)[:n]
	slices.Sort(added)
	return g.broadcasted(x, added, each(added, func(int) index { return g.amount(min(g.size(), 4)) }))
}

// broadcasted adds dims, which are sorted, with some sizes.
func (g *generator) broadcasted(x *value, added []int, by []index) *value {
	sizes := g.sizes(x)
	for i, d := range added {
		sizes = slices.Insert(sizes, d, by[i])
	}
	dest, loops := g.empty(x.elem, sizes), upTo(len(sizes))
	if g.chance(40) {
		return g.movement(operand{x, filter(loops, func(d int) bool { return !slices.Contains(added, d) })}, operand{dest, loops})
	}
	return g.define(like(dest, x.elem), "linalg.broadcast ins(%s) outs(%s) dimensions = [%s]", typed(x), typed(dest), join(added))
}

func duplicate(g *generator, x *value) *value {
	y, dest := like(x, x.elem), g.destination(x, x.elem)
	if g.chance(50) {
		y = g.movement(operand{x, upTo(x.rank())}, operand{dest, upTo(x.rank())})
	} else {
		g.define(y, "linalg.copy ins(%s) outs(%s) -> %s", typed(x), typed(dest), y.typ())
	}
	y.undo = x.undo
	return y
}

// A tiling is the attributes of a pack or an unpack.
type tiling struct {
	dims  []int
	tiles []int64
	order []int // of the outer dims, or nil
}

func (t tiling) String() string {
	text := "inner_dims_pos = [" + join(t.dims) + "] inner_tiles = [" + join(t.tiles) + "]"
	if t.order != nil {
		return "outer_dims_perm = [" + join(t.order) + "] " + text
	}
	return text
}

func (g *generator) tiling(rank, tiled int) tiling {
	t := tiling{dims: g.random.Perm(rank)[:tiled]}
	if rank > 1 && g.chance(35) {
		t.order = g.order(rank)
	}
	return t
}

func pack(g *generator, x *value) *value {
	if x.rank() == 0 || x.rank() >= maxRank || x.count() == 0 {
		return nil
	}
	t := g.tiling(x.rank(), min(pick(g, 1, 2), x.rank(), maxRank-x.rank()))
	t.tiles = each(t.dims, func(d int) int64 { return pick(g, g.divisor(x.shape[d]), g.divisor(x.shape[d]), 2, 4) })
	return g.packed(x, t)
}

func (g *generator) packed(x *value, t tiling) *value {
	sizes, padding := g.sizes(x), ""
	for i, d := range t.dims {
		if x.shape[d]%t.tiles[i] != 0 || g.chance(15) {
			padding = " padding_value(" + g.scalar(x.elem) + " : " + x.elem + ")"
		}
		sizes[d] = g.compute(sizes[d], "ceildiv", literal(t.tiles[i]))
	}
	if t.order != nil {
		sizes = permute(sizes, t.order)
	}
	dest := g.empty(x.elem, append(sizes, each(t.tiles, literal)...))
	y := g.define(like(dest, x.elem), "linalg.pack %s%s %s into %s : %s -> %s", x, padding, t, dest, x.typ(), dest.typ())
	return undoable(y, x, func(g *generator, v *value) *value { return g.unpacked(g.retyped(v, y.dynamic), t, g.sizes(x)) })
}

// unpack takes the last dims of x for tiles.
func unpack(g *generator, x *value) *value {
	tiled := min(pick(g, 1, 2), x.rank()/2)
	rank := x.rank() - tiled
	if tiled == 0 || x.count() == 0 || slices.Contains(x.dynamic[rank:], true) {
		return nil
	}
	t, sizes := g.tiling(rank, tiled), g.sizes(x)[:rank]
	if t.tiles = x.shape[rank:]; t.order != nil {
		sizes = permute(sizes, inverse(t.order))
	}
	for i, d := range t.dims {
		sizes[d] = g.compute(g.compute(sizes[d], "*", literal(t.tiles[i])), "-", literal(g.between(0, t.tiles[i]-1)*g.between(0, 1)))
	}
	return g.unpacked(x, t, sizes)
}

func (g *generator) unpacked(x *value, t tiling, sizes []index) *value {
	dest := g.empty(x.elem, sizes)
	y := g.define(like(dest, x.elem), "linalg.unpack %s %s into %s : %s -> %s", x, t, dest, x.typ(), dest.typ())
	return undoable(y, x, func(g *generator, v *value) *value { return g.packed(v, t) })
}
