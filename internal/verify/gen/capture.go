package gen

import (
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

// capture writes a generic, a generate or a pad whose body reads a tensor from outside.
func capture(g *generator, x *value) *value {
	if x.Rank() == 0 || x.Count() == 0 {
		return nil
	}
	table := g.table(x)
	read := func(position []index) *value { return g.lookup(table, position) }
	switch g.Choose(4) {
	case 0:
		return g.Generate(x.Elem, g.Dims(x), read)
	case 1:
		b := g.border(x)
		low := build.Literals(b.low)
		return g.surrounds(g.Pad(x, low, build.Literals(b.high), read), x, low)
	}
	return g.Nest(build.Pointwise(x), build.Pointwise(g.destination(x, x.Elem)), func(in, _ *value) *value {
		found := read([]index{g.Position(g.Choose(x.Rank()))})
		if g.Chance(50) {
			return g.Combine(in, found)
		}
		return found
	})
}

// table returns a tensor for a body to read: x, a constant or another, perhaps through a cast or a layout op.
func (g *generator) table(x *value) *value {
	table := x
	switch shape := []int{g.between(1, 4), g.between(1, 3)}[:g.between(1, 2)]; g.Choose(3) {
	case 0:
		table = g.constant(build.Tensor(x.Elem, shape))
	case 1:
		table = g.partner(x.Elem, shape)
	}
	if g.Chance(60) {
		if y := pick(g, cast, cast, cast, transpose, duplicate, slice, collapse)(g, table); y != nil {
			return y
		}
	}
	return table
}

// lookup reads an element of a table, at places that are fixed or follow from some positions.
func (g *generator) lookup(table *value, positions []index) *value {
	if g.Chance(15) {
		table = g.retyped(table, lists.Map(table.Dynamic, func(bool) bool { return g.Chance(50) }))
	}
	at := lists.Map(table.Axes(), func(d int) index {
		if g.Chance(30) {
			return build.Literal(g.Choose(table.Shape[d]))
		}
		return g.Arith("remui", pick(g, positions...), g.Dim(table, d), 0)
	})
	return g.Extract(table, at...)
}
