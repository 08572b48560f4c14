package rulecheck

import (
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

// This file has the makers of the ops that move data.

// least returns the smallest size that an op should leave of n.
func (g *generator) least(n int) int {
	if g.Chance(g.hollows) {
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
	need(x.Rank() == rank)
	return x.Shape, true
}

func pad(g *generator, l *line, want build.Type) *build.Value {
	rank := want.Rank()
	low, high := g.within(amounts, want.Shape), g.within(amounts, want.Shape)
	if g.in[equalSizes] && g.Chance(50) { // the operand's sizes are equal too
		total := 1 + g.Choose(g.side-1)
		for d := range rank {
			low[d] = g.Choose(total + 1)
			high[d] = total - low[d]
		}
	}
	inner, given := g.given(l, "x", rank)
	if !given && g.quotesOperand() {
		inner, given = want.Shape, true
	}
	if !given {
		for d, n := range want.Shape {
			room := n - g.least(n)
			if low[d]+high[d] > room && g.Chance(40) {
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
		want.Shape = lists.Map(lists.Range(rank), func(d int) int { return low[d] + inner[d] + high[d] })
	}
	inner = lists.Map(lists.Range(rank), func(d int) int { return want.Shape[d] - low[d] - high[d] })
	need(rank == 0 || slices.Min(inner) >= 0)
	x, v := g.operand(l, "x", build.Tensor(want.Elem, inner)), g.operand(l, "value", build.Scalar(want.Elem))
	if g.TOSA && rank > 0 && v.Literal != "" {
		return g.TosaPad(x, low, high, g.Single(v.Elem, v.Literal))
	}
	return g.Pad(x, lists.Map(low, g.Amount), lists.Map(high, g.Amount), build.Always(v))
}

// split returns a shape of which each size of another is a group.
func (g *generator) split(shape []int) (finer []int, groups [][]int) {
	if g.in[highRank] {
		return g.Split(shape, highestRank, 60)
	}
	return g.Split(shape, usualRank, 40)
}

func reshape(g *generator, l *line, want build.Type) *build.Value {
	if t := g.lines[l.vars["x"]]; g.in[layers] && t.op() == "transpose" {
		return g.shuffle(l, t, want)
	}
	spelling := g.Choose(3)
	from, groups := want.Shape, [][]int(nil)
	if spelling > 0 {
		from, groups = g.Merge(from)
	}
	if spelling != 1 {
		from, groups = g.split(from)
	}
	if x := g.bound[l.vars["x"]]; x != nil {
		if spelling, from = 2, x.Shape; lists.Product(from) != want.Count() {
			want.Shape, _ = g.Merge(from)
			want.Shape, _ = g.split(want.Shape)
		}
	}
	x := g.operand(l, "x", build.Tensor(want.Elem, from))
	switch {
	case g.TOSA:
	case spelling == 0 && x.Rank() > want.Rank():
		return g.Collapse(x, groups)
	case spelling == 1 && x.Rank() < want.Rank():
		return g.Expand(x, groups, g.ExpandedSizes(x, groups, want.Shape))
	}
	return g.Reshape(x, want.Shape)
}

// mover returns the maker of an op whose parameters package build draws.
func mover(m build.Mover) maker {
	return func(g *generator, l *line, want build.Type) *build.Value {
		move := m.Draw(g.Builder, want.Rank(), func(arg string, drawn []int) []int { return g.parameter(l, arg, drawn) })
		need(move != nil)
		from, given := g.given(l, "x", want.Rank())
		switch {
		case given:
		case g.quotesOperand():
			from = want.Shape
		default:
			from = move.From(want.Shape)
		}
		return move.Write(g.operand(l, "x", build.Tensor(want.Elem, from)))
	}
}

func broadcast(g *generator, l *line, want build.Type) *build.Value {
	rank := want.Rank()
	need(rank > 0)
	kept := max(g.Choose(rank), g.Choose(rank))
	if g.in[equalSizes] && g.Chance(70) { // a cycle takes three
		kept = rank - 1
	}
	axes := g.Permutation(rank)[:kept]
	if g.TOSA || !g.Chance(30) && !g.in[equalSizes] {
		slices.Sort(axes)
	}
	axes = g.parameter(l, "axes", axes)
	need(len(lists.Without(axes, lists.Range(rank)...)) == 0)
	if g.TOSA && g.lines[l.vars["x"]] == nil { // the view of a tile has a reshape before its broadcast
		from, multiples := slices.Clone(want.Shape), slices.Repeat([]int{1}, rank)
		for _, d := range lists.Without(lists.Range(rank), axes...) {
			from[d], multiples[d] = 1, from[d]
		}
		return g.TosaTile(g.source(build.Tensor(want.Elem, from)), multiples)
	}
	return g.Broadcast(g.operand(l, "x", build.Tensor(want.Elem, lists.Pick(want.Shape, axes))), axes, lists.Map(want.Shape, g.Amount))
}

func cast(g *generator, l *line, want build.Type) *build.Value {
	from := build.Tensor(want.Elem, want.Shape)
	if g.lines[l.vars["x"]] == nil && g.bound[l.vars["x"]] == nil {
		from = from.Hiding(func(int) bool { return g.Chance(30) })
	}
	x := g.operand(l, "x", from)
	if want.Dynamic == nil {
		want = want.Hiding(func(int) bool { return g.Chance(60) })
	}
	return g.Cast(x, want.Dynamic)
}

// A box is the part of a tensor that a slice reads or an insert writes.
type box struct{ offsets, sizes, strides []int }

func (g *generator) box(offsets, sizes, strides []int) box {
	b := box{offsets, sizes, strides}
	if g.TOSA {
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
		next, d := slices.Clone(b.offsets), g.Choose(len(b.sizes))
		next[d] = max(next[d]+b.sizes[d]*b.strides[d], 0)
		g.remember(amounts, next)
	}
	return b
}

func (g *generator) spellBox(b box, sizes []build.Index, whole *build.Value) build.Box {
	offsets := lists.Map(b.offsets, g.Amount)
	for d, n := range whole.Shape {
		need(b.end(d) <= n && b.offsets[d]+b.span(d) >= 0)
		if b.offsets[d] == n && !whole.Dynamic[d] { // which MLIR refuses if it can see it, even with no elements
			offsets[d] = g.Hide(n)
		}
	}
	strides := lists.Map(b.strides, func(n int) build.Index {
		if n < 1 {
			return g.Hide(n)
		}
		return g.Amount(n)
	})
	return build.Box{Offsets: offsets, Sizes: sizes, Strides: strides}
}

func slice(g *generator, l *line, want build.Type) *build.Value {
	b := g.box(g.around(amounts, want.Shape), want.Shape, g.around(strides, want.Shape))
	from, given := g.given(l, "x", want.Rank())
	if given {
		b.squeeze(from)
	}
	if b = g.settle(l, b); !given {
		beyond := g.list(amounts, want.Rank())
		from = lists.Map(want.Axes(), func(d int) int { return b.end(d) + beyond[d] })
		if len(from) > 0 && g.in[equalSizes] && g.Chance(60) {
			from = slices.Repeat([]int{slices.Max(from)}, len(from))
		}
		if len(from) > 0 && (g.in[largeSizes] || g.in[longLists]) && g.Chance(30) {
			d := g.Choose(len(from))
			from[d] = max(from[d], g.shape(1)[0])
		}
	}
	x := g.operand(l, "x", build.Tensor(want.Elem, from))
	sizes := lists.Map(want.Axes(), func(d int) build.Index {
		if b.sizes[d] == from[d] && !g.TOSA && !g.Chance(25) {
			return g.Dim(x, d)
		}
		return g.Amount(b.sizes[d])
	})
	return g.Slice(x, g.spellBox(b, sizes, x))
}

func insert(g *generator, l *line, want build.Type) *build.Value {
	b := g.box(g.within(amounts, want.Shape), g.list(sizes, want.Rank()), g.within(strides, want.Shape))
	for d, n := range want.Shape {
		if g.in[largeSizes] && n > 6 && g.Chance(60) {
			b.sizes[d] = g.large(n)
		}
		b.sizes[d] = min(b.sizes[d], n)
		if g.Chance(25) { // it reaches the end
			b.sizes[d] = max(n-b.offsets[d], g.least(n))
		}
		if b.strides[d] > 3 { // which is too rare to give up
			b.sizes[d] = min(b.sizes[d], (n+b.strides[d]-1)/b.strides[d])
		}
	}
	b.squeeze(want.Shape)
	b = g.settle(l, b)
	g.remember(sizes, b.sizes)
	dest, x := g.operand(l, "dest", want), g.operand(l, "x", build.Tensor(want.Elem, b.sizes))
	return g.Insert(x, dest, g.spellBox(b, g.Dims(x), dest))
}

func concat(g *generator, l *line, want build.Type) *build.Value {
	axes := want.Axes()
	if len(axes) > 0 && (g.in[longLists] || g.isLarge()) { // the longest is the likeliest
		axes = append(axes, slices.Repeat([]int{longest(want.Shape)}, 3*len(axes))...)
	}
	axis := g.axis(l, axes)
	switch ops := lists.Map(l.members, func(name string) string { return g.lines[name].op() }); {
	case slices.Equal(ops, []string{"slice", "slice"}) && g.Chance(40):
		return g.roll(want, axis)
	case slices.Equal(ops, []string{""}) && g.Chance(70):
		return g.halo(l.members[0], want, axis)
	}
	pieces, rest := make([]build.Type, max(g.length(2, 2, 3, 1), len(l.members))), want.Shape[axis]
	for i := range pieces {
		n := rest
		if later := len(pieces) - 1 - i; later > 0 {
			room := max(rest-later, 0)
			if n = min(g.draw(sizes), room); g.isLarge() && g.Chance(50) {
				n = g.large(room)
			}
		}
		need(!g.TOSA || n > 0)
		pieces[i], rest = build.Tensor(want.Elem, slices.Clone(want.Shape)), rest-n
		pieces[i].Shape[axis] = n
	}
	return g.Concat(axis, g.operands(l, pieces, false)...)
}

// tiled returns some of the axes below rank.
func (g *generator) tiled(l *line, rank, count int) []int {
	tiled := g.parameter(l, "tiled", g.Permutation(rank)[:count])
	need(len(lists.Without(lists.Range(rank), tiled...)) == rank-count)
	return tiled
}

func pack(g *generator, l *line, want build.Type) *build.Value {
	need(want.Rank() >= 2)
	rank := want.Rank() - 1 - g.Choose(want.Rank()/2)
	tiled, perm, tiles := g.tiled(l, rank, want.Rank()-rank), g.order(l, "perm", rank), want.Shape[rank:]
	need(slices.Min(tiles) > 0)
	plain, padded := lists.Pick(want.Shape, lists.Inverse(perm)), g.Chance(60)
	for k, d := range tiled {
		if plain[d] *= tiles[k]; padded && plain[d] > 0 {
			plain[d] -= g.Choose(tiles[k])
		}
	}
	if g.in[equalSizes] && g.depth == 1 && g.Chance(60) { // the operand's sizes are equal, and not the result's
		plain, tiles = slices.Repeat([]int{g.side}, rank), lists.Map(tiles, func(int) int { return pick(g, g.side, 1) })
	}
	x := g.operand(l, "x", build.Tensor(want.Elem, plain))
	var padding *build.Value
	if padded {
		padding = g.operands(l, []build.Type{build.Scalar(x.Elem)}, false)[0]
	}
	return g.Pack(x, build.Tiling{Axes: tiled, Tiles: lists.Map(tiles, g.Amount), Perm: perm}, padding)
}

func unpack(g *generator, l *line, want build.Type) *build.Value {
	rank := want.Rank()
	need(rank > 0)
	tiled, perm := g.tiled(l, rank, min(rank, pick(g, 1, 2, 1, 2, 3))), g.order(l, "perm", rank)
	counts, tiles := slices.Clone(want.Shape), lists.Map(tiled, func(int) int {
		if g.isLarge() && g.Chance(50) {
			return g.large(max(slices.Max(want.Shape), 8))
		}
		if g.in[equalSizes] {
			return pick(g, g.side, 1)
		}
		return pick(g, 2, 3, 4, 1)
	})
	for k, d := range tiled {
		counts[d] = (counts[d] + tiles[k] - 1) / tiles[k]
	}
	x := g.operand(l, "x", build.Tensor(want.Elem, append(lists.Pick(counts, perm), tiles...)))
	sizes := lists.Pick(g.Dims(x), lists.Inverse(perm))
	for _, d := range tiled {
		sizes[d] = g.Amount(want.Shape[d])
	}
	return g.Unpack(x, build.Tiling{Axes: tiled, Tiles: g.Dims(x)[rank:], Perm: perm}, sizes)
}
