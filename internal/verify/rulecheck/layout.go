package rulecheck

import (
	"fmt"
	"slices"
	"strings"
)

// This file has the makers of the ops that move data.

// least returns the smallest size that an op should leave of n.
func (g *generator) least(n int) int {
	if g.chance(g.hollows) {
		return 0
	}
	return min(n, 1)
}

// given returns the shape of a line's operand, if an earlier line has made that.
func (g *generator) given(l *line, arg string, rank int) ([]int, bool) {
	x := g.bound[l.vars[arg]]
	if x == nil {
		return nil, false
	}
	need(x.rank() == rank)
	return x.shape, true
}

func pad(g *generator, l *line, want form) *value {
	rank := want.rank()
	low, high := g.within(amounts, want.shape), g.within(amounts, want.shape)
	if g.in[equalSizes] && g.chance(50) { // the operand's sizes are equal too
		total := 1 + g.choose(g.side-1)
		for d := range rank {
			low[d] = g.choose(total + 1)
			high[d] = total - low[d]
		}
	}
	inner, given := g.given(l, "x", rank)
	if !given {
		for d, n := range want.shape {
			room := n - g.least(n)
			if low[d]+high[d] > room && g.chance(40) {
				high[d] = min(high[d], room)
				low[d] = room - high[d]
			}
			low[d] = min(low[d], room)
			high[d] = min(high[d], room-low[d])
		}
	}
	low, high = g.parameter(l, "low", low), g.parameter(l, "high", high)
	g.remember(amounts, low)
	g.remember(amounts, high)
	if given {
		want.shape = each(upTo(rank), func(d int) int { return low[d] + inner[d] + high[d] })
	}
	inner = each(upTo(rank), func(d int) int { return want.shape[d] - low[d] - high[d] })
	need(rank == 0 || slices.Min(inner) >= 0)
	x, v := g.operand(l, "x", tensorOf(want.elem, inner)), g.operand(l, "value", scalarOf(want.elem))
	if g.tosa && rank > 0 && v.literal != "" {
		var pairs []int
		for d := range rank {
			pairs = append(pairs, low[d], high[d])
		}
		want.dynamic = x.dynamic
		return g.tosaOp("pad", want, "", x, g.tosaShape(pairs), g.dense(tensorOf(want.elem, []int{1}), v.literal))
	}
	lows, highs := each(low, g.spell), each(high, g.spell)
	want = want.hiding(func(d int) bool { return x.dynamic[d] || lows[d].isDynamic() || highs[d].isDynamic() })
	return g.define(want, "tensor.pad %s low[%s] high[%s] {\n^bb0(%s):\n  tensor.yield %s\n} : %s to",
		x, join(lows), join(highs), positions(rank), typed(v), x.typ())
}

// positions spells the arguments of a region that is given its position.
func positions(rank int) string {
	return join(each(upTo(rank), func(d int) string { return fmt.Sprintf("%%i%d: index", d) }))
}

var factors = slices.Concat([]int{2, 3, 4, 6}, largeNumbers)

// split returns a shape of which each size of another is a group.
func (g *generator) split(shape []int) (finer []int, groups [][]int) {
	rank, percent := usualRank, 40
	if g.in[highRank] {
		rank, percent = highestRank, 60
	}
	for d, n := range shape {
		first := len(finer)
		for len(finer)+len(shape)-d < max(rank, len(shape)+1) && g.chance(percent) {
			factor := pick(g, append(filter(factors, func(k int) bool { return n%k == 0 && k <= max(n, 6) }), 1)...)
			finer, n = append(finer, factor), n/factor
		}
		finer = append(finer, n)
		groups = append(groups, upTo(len(finer))[first:])
	}
	if len(shape) == 0 {
		finer = slices.Repeat([]int{1}, g.choose(3))
	}
	return finer, groups
}

// merge returns a shape whose sizes are groups of another.
func (g *generator) merge(shape []int) (coarser []int, groups [][]int) {
	if product(shape) == 1 && g.chance(40) {
		return nil, nil
	}
	for d := range shape {
		if d == 0 || !g.chance(50) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], d)
	}
	return each(groups, func(axes []int) int { return product(at(shape, axes)) }), groups
}

func reassociation(groups [][]int) string {
	return "[" + join(each(groups, func(axes []int) string { return "[" + join(axes) + "]" })) + "]"
}

func reshape(g *generator, l *line, want form) *value {
	spelling := g.choose(3)
	from, groups := want.shape, [][]int(nil)
	if spelling > 0 {
		from, groups = g.merge(from)
	}
	if spelling != 1 {
		from, groups = g.split(from)
	}
	if x := g.bound[l.vars["x"]]; x != nil {
		if spelling, from = 2, x.shape; product(from) != product(want.shape) {
			want.shape, _ = g.merge(from)
			want.shape, _ = g.split(want.shape)
		}
	}
	x := g.operand(l, "x", tensorOf(want.elem, from))
	switch {
	case g.tosa:
		sizes := slices.Clone(want.shape)
		if len(sizes) > 0 && slices.Contains(x.dynamic, true) {
			sizes[g.choose(len(sizes))] = -1
		}
		return g.tosaOp("reshape", want.hiding(func(d int) bool { return sizes[d] < 0 }), "", x, g.tosaShape(sizes))
	case spelling == 0 && x.rank() > want.rank():
		want = want.hiding(func(d int) bool { return slices.Contains(at(x.dynamic, groups[d]), true) })
		return g.define(want, "tensor.collapse_shape %s %s : %s into", x, reassociation(groups), x.typ())
	case spelling == 1 && x.rank() < want.rank():
		return g.expand(x, groups, want.shape)
	}
	sizes := each(want.shape, g.spell)
	list := g.define(tensorOf("index", []int{len(sizes)}).static(), "tensor.from_elements %s :", join(each(sizes, g.index)))
	return g.define(sized(want.elem, sizes), "tensor.reshape %s(%s) : (%s, %s) ->", x, list, x.typ(), list.typ())
}

// expand hides one size of each group whose source is hidden, or at times more.
func (g *generator) expand(x *value, groups [][]int, shape []int) *value {
	sizes := each(shape, literal)
	for i, axes := range groups {
		if !x.dynamic[i] {
			continue
		}
		d := pick(g, axes...)
		if others := product(at(shape, without(axes, []int{d}))); others > 0 && !g.chance(50) {
			sizes[d].text = g.emit("arith.divui %s, %s : index", g.dim(x, i), g.index(literal(others)))
			continue
		}
		for _, a := range axes {
			sizes[a] = g.spell(shape[a])
		}
		sizes[d] = g.hide(shape[d])
	}
	return g.define(sized(x.elem, sizes), "tensor.expand_shape %s %s output_shape [%s] : %s into", x, reassociation(groups), join(sizes), x.typ())
}

func transpose(g *generator, l *line, want form) *value {
	perm := g.order(l, "perm", want.rank())
	from, given := g.given(l, "x", want.rank())
	if !given {
		from = at(want.shape, inverse(perm))
	}
	x := g.operand(l, "x", tensorOf(want.elem, from))
	want.shape, want.dynamic = at(x.shape, perm), at(x.dynamic, perm)
	if g.tosa && len(perm) > 0 {
		return g.tosaOp("transpose", want, "{perms = array<i32: "+join(perm)+">}", x)
	}
	dest := g.empty(x.elem, at(g.dims(x), perm))
	if len(perm) == 0 || g.chance(15) {
		return g.copy(x, inverse(perm), dest)
	}
	return &value{form: want, name: g.emit("linalg.transpose ins(%s) outs(%s) permutation = [%s]", typed(x), typed(dest), join(perm))}
}

// copy writes a linalg.generic that only yields its operand.
func (g *generator) copy(x *value, axes []int, dest *value) *value {
	n := &nest{form: dest.form, loops: dest.shape, xs: []*value{x}, maps: [][]string{loopNames(axes)}}
	return g.define(dest.form, "linalg.generic {%s} ins(%s) outs(%s) {\n^bb0(%%a: %s, %%out: %[4]s):\n  linalg.yield %%a : %[4]s\n} ->",
		n.attributes(), typed(x), typed(dest), x.elem)
}

func broadcast(g *generator, l *line, want form) *value {
	rank := want.rank()
	need(rank > 0)
	kept := max(g.choose(rank), g.choose(rank))
	if g.in[equalSizes] && g.chance(70) { // a cycle takes three
		kept = rank - 1
	}
	axes := g.permutation(rank)[:kept]
	if g.tosa || !g.chance(30) && !g.in[equalSizes] {
		slices.Sort(axes)
	}
	axes = g.parameter(l, "axes", axes)
	need(len(without(axes, upTo(rank))) == 0)
	added := without(upTo(rank), axes)
	if g.tosa && g.lines[l.vars["x"]] == nil { // the view of a tile has a reshape before its broadcast
		from, multiples := slices.Clone(want.shape), slices.Repeat([]int{1}, rank)
		for _, d := range added {
			from[d], multiples[d] = 1, from[d]
		}
		x := g.source(tensorOf(want.elem, from))
		want.dynamic = x.dynamic
		return g.tosaOp("tile", want, "", x, g.tosaShape(multiples))
	}
	x, sizes := g.operand(l, "x", tensorOf(want.elem, at(want.shape, axes))), each(want.shape, g.spell)
	for d, a := range axes {
		sizes[a] = g.dim(x, d)
	}
	dest := g.empty(x.elem, sizes)
	if !slices.IsSorted(axes) {
		return g.copy(x, axes, dest)
	}
	return &value{form: dest.form, name: g.emit("linalg.broadcast ins(%s) outs(%s) dimensions = [%s]", typed(x), typed(dest), join(added))}
}

func cast(g *generator, l *line, want form) *value {
	from := tensorOf(want.elem, want.shape)
	if g.lines[l.vars["x"]] == nil && g.bound[l.vars["x"]] == nil {
		from = from.hiding(func(int) bool { return g.chance(30) })
	}
	x := g.operand(l, "x", from)
	if want.dynamic == nil {
		want = want.hiding(func(int) bool { return g.chance(60) })
	}
	return g.define(want, "tensor.cast %s to", typed(x))
}

// A box is the part of a tensor that a slice reads or an insert writes.
type box struct{ offsets, sizes, strides []int }

func (g *generator) box(offsets, sizes, strides []int) box {
	b := box{offsets, sizes, strides}
	if g.tosa {
		b.strides = slices.Repeat([]int{1}, len(sizes))
	}
	for d := range sizes {
		b.offsets[d] = max(b.offsets[d], -b.span(d))
	}
	return b
}

// span returns how far the last position on an axis is from the first.
func (b box) span(d int) int { return max(b.sizes[d]-1, 0) * b.strides[d] }

// end returns the least size that an axis must have.
func (b box) end(d int) int { return b.offsets[d] + max(b.span(d), 0) + min(b.sizes[d], 1) }

// squeeze makes a box fit a shape, if its sizes do.
func (b box) squeeze(shape []int) {
	for d, n := range shape {
		if max(b.span(d), -b.span(d)) >= n {
			b.strides[d] = 1
		}
		b.offsets[d] = max(b.offsets[d]-max(b.end(d)-n, 0), 0)
	}
}

// settle binds a line's variables to a box, or the box to them.
func (g *generator) settle(l *line, b box) box {
	b.offsets, b.strides = g.parameter(l, "offsets", b.offsets), g.parameter(l, "strides", b.strides)
	g.remember(strides, b.strides)
	g.remember(amounts, b.offsets)
	if len(b.sizes) > 0 { // where the box's neighbour starts
		next, d := slices.Clone(b.offsets), g.choose(len(b.sizes))
		next[d] = max(next[d]+b.sizes[d]*b.strides[d], 0)
		g.remember(amounts, next)
	}
	return b
}

func (g *generator) spellBox(b box, sizes []number, whole form) string {
	offsets := each(b.offsets, g.spell)
	for d, n := range whole.shape {
		need(b.end(d) <= n && b.offsets[d]+b.span(d) >= 0)
		if b.offsets[d] == n && !whole.dynamic[d] { // which MLIR refuses if it can see it, even with no elements
			offsets[d] = g.hide(n)
		}
	}
	strides := each(b.strides, func(n int) number {
		if n < 1 {
			return g.hide(n)
		}
		return g.spell(n)
	})
	return fmt.Sprintf("[%s] [%s] [%s]", join(offsets), join(sizes), join(strides))
}

func slice(g *generator, l *line, want form) *value {
	b := g.box(g.around(amounts, want.shape), want.shape, g.around(strides, want.shape))
	from, given := g.given(l, "x", want.rank())
	if given {
		b.squeeze(from)
	}
	if b = g.settle(l, b); !given {
		beyond := g.list(amounts, want.rank())
		from = each(upTo(want.rank()), func(d int) int { return b.end(d) + beyond[d] })
		if len(from) > 0 && g.in[equalSizes] && g.chance(60) {
			from = slices.Repeat([]int{slices.Max(from)}, len(from))
		}
		if len(from) > 0 && (g.in[largeSizes] || g.in[longLists]) && g.chance(30) {
			d := g.choose(len(from))
			from[d] = max(from[d], g.shape(1)[0])
		}
	}
	x := g.operand(l, "x", tensorOf(want.elem, from))
	sizes := each(upTo(want.rank()), func(d int) number {
		if b.sizes[d] == from[d] && !g.tosa && !g.chance(25) {
			return g.dim(x, d)
		}
		return g.spell(b.sizes[d])
	})
	text := g.spellBox(b, sizes, x.form)
	if g.tosa && want.rank() > 0 {
		return g.tosaOp("slice", want.static(), "", x, g.tosaShape(b.offsets), g.tosaShape(b.sizes))
	}
	return g.define(sized(x.elem, sizes), "tensor.extract_slice %s%s : %s to", x, text, x.typ())
}

func insert(g *generator, l *line, want form) *value {
	b := g.box(g.within(amounts, want.shape), g.list(sizes, want.rank()), g.within(strides, want.shape))
	for d, n := range want.shape {
		if g.in[largeSizes] && n > 6 && g.chance(60) {
			b.sizes[d] = g.large(n)
		}
		b.sizes[d] = min(b.sizes[d], n)
		if g.chance(25) { // it reaches the end
			b.sizes[d] = max(n-b.offsets[d], g.least(n))
		}
		if b.strides[d] > 3 { // which is too rare to give up
			b.sizes[d] = min(b.sizes[d], (n+b.strides[d]-1)/b.strides[d])
		}
	}
	b.squeeze(want.shape)
	b = g.settle(l, b)
	g.remember(sizes, b.sizes)
	dest, x := g.operand(l, "dest", want), g.operand(l, "x", tensorOf(want.elem, b.sizes))
	return g.define(dest.form, "tensor.insert_slice %s into %s%s : %s into", x, dest, g.spellBox(b, g.dims(x), dest.form), x.typ())
}

func concat(g *generator, l *line, want form) *value {
	axes := upTo(want.rank())
	if len(axes) > 0 && (g.in[longLists] || g.isLarge()) { // the longest is the likeliest
		axes = append(axes, slices.Repeat([]int{longest(want.shape)}, 3*len(axes))...)
	}
	axis := g.axis(l, axes)
	pieces, rest := make([]form, max(g.length(2, 2, 3, 1), len(l.members))), want.shape[axis]
	for i := range pieces {
		n := rest
		if later := len(pieces) - 1 - i; later > 0 {
			room := max(rest-later, 0)
			if n = min(g.draw(sizes), room); g.isLarge() && g.chance(50) {
				n = g.large(room)
			}
		}
		pieces[i], rest = tensorOf(want.elem, slices.Clone(want.shape)), rest-n
		pieces[i].shape[axis] = n
	}
	xs := g.operands(l, pieces, false)
	want = want.hiding(func(d int) bool {
		hidden := len(filter(xs, func(x *value) bool { return x.dynamic[d] }))
		return hidden == len(xs) || d == axis && hidden > 0
	})
	if g.tosa {
		return g.tosaOp("concat", want, fmt.Sprintf("{axis = %d : i32}", axis), xs...)
	}
	return g.define(want, "tensor.concat dim(%d) %s : (%s) ->", axis, join(xs), types(xs))
}

func tiling(tiled, perm []int, tiles []number) string {
	text := fmt.Sprintf("inner_dims_pos = [%s] inner_tiles = [%s]", join(tiled), join(tiles))
	if !slices.IsSorted(perm) {
		text = "outer_dims_perm = [" + join(perm) + "] " + text
	}
	return text
}

// tiled returns some of the axes below rank.
func (g *generator) tiled(l *line, rank, count int) []int {
	tiled := g.parameter(l, "tiled", g.permutation(rank)[:count])
	need(len(without(upTo(rank), tiled)) == rank-count)
	return tiled
}

func pack(g *generator, l *line, want form) *value {
	need(want.rank() >= 2)
	rank := want.rank() - 1 - g.choose(want.rank()/2)
	tiled, perm, tiles := g.tiled(l, rank, want.rank()-rank), g.order(l, "perm", rank), want.shape[rank:]
	need(slices.Min(tiles) > 0)
	plain, padded := at(want.shape, inverse(perm)), g.chance(60)
	for k, d := range tiled {
		if plain[d] *= tiles[k]; padded && plain[d] > 0 {
			plain[d] -= g.choose(tiles[k])
		}
	}
	x, padding := g.operand(l, "x", tensorOf(want.elem, plain)), ""
	if padded {
		padding = " padding_value(" + typed(g.operands(l, []form{scalarOf(x.elem)}, false)...) + ")"
	}
	sizes := append(at(g.dims(x), perm), each(tiles, g.spell)...)
	for k, d := range tiled {
		i := slices.Index(perm, d)
		if sizes[i] = literal(want.shape[i]); x.dynamic[d] || sizes[rank+k].isDynamic() {
			sizes[i].text = g.emit("arith.ceildivui %s, %s : index", g.index(g.dim(x, d)), g.index(sizes[rank+k]))
		}
	}
	dest := g.empty(x.elem, sizes)
	return g.define(dest.form, "linalg.pack %s%s %s into %s : %s ->", x, padding, tiling(tiled, perm, sizes[rank:]), dest, x.typ())
}

func unpack(g *generator, l *line, want form) *value {
	rank := want.rank()
	need(rank > 0)
	tiled, perm := g.tiled(l, rank, min(rank, pick(g, 1, 2, 1, 2, 3))), g.order(l, "perm", rank)
	counts, tiles := slices.Clone(want.shape), each(tiled, func(int) int {
		if g.isLarge() && g.chance(50) {
			return g.large(max(slices.Max(want.shape), 8))
		}
		if g.in[equalSizes] {
			return pick(g, g.side, 1)
		}
		return pick(g, 2, 3, 4, 1)
	})
	for k, d := range tiled {
		counts[d] = (counts[d] + tiles[k] - 1) / tiles[k]
	}
	x := g.operand(l, "x", tensorOf(want.elem, append(at(counts, perm), tiles...)))
	sizes := at(g.dims(x), inverse(perm))
	for _, d := range tiled {
		sizes[d] = g.spell(want.shape[d])
	}
	dest := g.empty(x.elem, sizes)
	return g.define(dest.form, "linalg.unpack %s %s into %s : %s ->", x, tiling(tiled, perm, g.dims(x)[rank:]), dest, x.typ())
}

func isFloat(elem string) bool { return strings.Contains(elem, "f") }
