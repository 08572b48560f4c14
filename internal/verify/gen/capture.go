package gen

// capture writes a generic, a generate or a pad whose body reads a tensor from outside.
func capture(g *generator, x *value) *value {
	if x.rank() == 0 || x.count() == 0 {
		return nil
	}
	table, loops := g.table(x), upTo(x.rank())
	var y *value
	switch kind := g.random.IntN(4); kind {
	case 0:
		y = like(x, x.elem)
		g.define(y, "tensor.generate %s {", join(filter(g.sizes(x), index.dynamic)))
		g.yieldingFrom(table, x.rank())
		g.end(" : " + y.typ())
	case 1:
		b := g.border(x)
		y = b.around(x)
		g.define(y, "tensor.pad %s low[%s] high[%s] {", x, join(b.low), join(b.high))
		g.yieldingFrom(table, x.rank())
		g.end(" : " + x.typ() + " to " + y.typ())
		return undoable(y, x, func(g *generator, v *value) *value { return g.cutBack(v, each(b.low, literal), x) })
	default:
		y = g.generic(x.rank(), []operand{{x, loops}}, []operand{{g.destination(x, x.elem), loops}}, func(args []string) []string {
			read := g.lookup(table, []string{g.emit("linalg.index %d : index", pick(g, loops...))})
			if kind == 2 {
				read = g.combine(args[0], read, x.elem)
			}
			return []string{read}
		})[0]
	}
	y.undo = x.undo
	return y
}

// table returns a tensor for a body to read: x, a constant or another, perhaps through a cast or a layout op.
func (g *generator) table(x *value) *value {
	table := x
	switch shape := []int64{g.between(1, 4), g.between(1, 3)}[:g.between(1, 2)]; g.random.IntN(3) {
	case 0:
		table = g.constant(tensor(x.elem, each(shape, literal)))
	case 1:
		table = g.partner(x.elem, shape)
	}
	if g.chance(60) {
		if y := pick(g, cast, cast, cast, transpose, duplicate, slice, collapse)(g, table); y != nil {
			return y
		}
	}
	return table
}

// lookup reads an element of a table, at places that are fixed or follow from some positions.
func (g *generator) lookup(table *value, positions []string) string {
	if g.chance(15) {
		table = g.retyped(table, each(table.dynamic, func(bool) bool { return g.chance(50) }))
	}
	at := each(upTo(table.rank()), func(d int) string {
		if g.chance(30) {
			return g.named(literal(g.between(0, table.shape[d]-1)))
		}
		return g.emit("arith.remui %s, %s : index", pick(g, positions...), g.named(g.sizeOf(table, d)))
	})
	return g.emit("tensor.extract %s[%s] : %s", table, join(at), table.typ())
}

// yieldingFrom writes the block of a pad or a generate that yields elements of a table.
func (g *generator) yieldingFrom(table *value, rank int) {
	at := each(upTo(rank), func(int) string { return g.name() })
	g.line("^bb0(%s):", join(each(at, func(name string) string { return name + ": index" })))
	g.nested(func() { g.line("tensor.yield %s : %s", g.lookup(table, at), table.elem) })
}
