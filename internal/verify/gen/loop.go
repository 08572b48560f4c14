package gen

import (
	"slices"
)

// Each of these steps has x as its destination.
var loopSteps = []weighted{{60, forLoop}, {12, whileLoop}, {14, forall}, {10, (*generator).updated}, {4, capture}}

// iterate writes the updates of a loop's body.
func (g *generator) iterate(carried []*value) []*value {
	// Reading a tensor after it is updated makes bufferization copy it, so the body seldom sees the outer ones.
	if g.chance(70) {
		g.values = nil
	}
	next := slices.Clone(carried)
	for i := range next {
		if i > 0 && g.chance(60) {
			g.values = append(slices.Clip(g.values), pick(g, next[i-1], next[i-1], carried[i-1]))
		}
		for range pick(g, 1, 1, 2) {
			next[i] = g.updated(next[i])
		}
	}
	return next
}

// inits returns the initial values of a loop: x or what is computed from it, and at times one more.
func (g *generator) inits(x *value) []*value {
	inits := []*value{x}
	if g.chance(30) {
		inits[0] = g.redundant(x)
	}
	if g.chance(25) {
		inits = append(inits, pick(g, remake, duplicate, (*generator).fresh, (*generator).sibling)(g, x))
	}
	return inits
}

// renamed returns new values with the types of some others.
func (g *generator) renamed(values []*value) []*value {
	return each(values, func(v *value) *value {
		y := like(v, v.elem)
		y.name = g.name()
		return y
	})
}

func bindings(carried, inits []*value) string {
	return join(each(upTo(len(inits)), func(i int) string { return carried[i].name + " = " + inits[i].name }))
}

// offer returns the first result of a loop over x, and offers the others to later steps.
func (g *generator) offer(results []*value, x *value) *value {
	g.values = append(g.values, results[1:]...)
	results[0].undo = x.undo
	return results[0]
}

func forLoop(g *generator, x *value) *value {
	if g.tooDeep() || x.count() == 0 {
		return nil
	}
	inits, trips := g.inits(x), g.amount(pick[int64](g, 0, 1, 2, 2, 2, 3, 3))
	results, carried, counter := g.renamed(inits), g.renamed(inits), index{g.name(), max(trips.n-1, 0)}
	g.line("%s = scf.for %s = %s to %s step %s iter_args(%s) -> (%s) {", join(results), counter,
		g.named(literal(0)), g.named(trips), g.named(literal(1)), bindings(carried, inits), join(each(inits, (*value).typ)))
	g.nested(func() {
		g.counters = append(g.counters, counter)
		g.line("scf.yield %s", typed(g.iterate(carried)...))
	})
	g.end("")
	return g.offer(results, x)
}

func whileLoop(g *generator, x *value) *value {
	if g.tooDeep() || x.count() == 0 {
		return nil
	}
	inits, trips := g.inits(x), g.amount(g.between(1, 3))
	results, tested, carried := g.renamed(inits), g.renamed(inits), g.renamed(inits)
	types, done, counter := "index, "+join(each(inits, (*value).typ)), g.name(), index{g.name(), trips.n - 1}
	g.line("%s, %s = scf.while (%s = %s, %s) : (%s) -> (%[6]s) {",
		g.name(), join(results), done, g.named(literal(0)), bindings(tested, inits), types)
	g.nested(func() {
		more := g.emit("arith.cmpi slt, %s, %s : index", done, g.named(trips))
		g.line("scf.condition(%s) %s, %s : %s", more, done, join(tested), types)
	})
	g.line("} do {")
	g.line("^bb0(%s: index, %s):", counter, join(each(carried, func(v *value) string { return v.name + ": " + v.typ() })))
	g.nested(func() {
		g.counters = append(g.counters, counter)
		g.line("scf.yield %s, %s : %s", g.compute(counter, "+", literal(1)), join(g.iterate(carried)), types)
	})
	g.line("}%s%s", g.dictionary(" attributes"), g.location())
	return g.offer(results, x)
}

// forall updates the tiles of x along one dim.
func forall(g *generator, x *value) *value {
	if g.tooDeep() || x.rank() == 0 || x.count() == 0 {
		return nil
	}
	d, thread, shared := g.random.IntN(x.rank()), g.name(), g.renamed([]*value{x})[0]
	size := g.divisor(x.shape[d])
	threads := x.shape[d] / size
	y := g.define(like(x, x.elem), "scf.forall (%s) in (%s) shared_outs(%s = %s) -> (%s) {", thread, g.amount(threads), shared, x, x.typ())
	g.nested(func() {
		b := g.whole(x)
		b.origin[d], b.sizes[d] = g.compute(index{thread, threads - 1}, "*", literal(size)), literal(size)
		tile := g.iterate([]*value{g.sliced(shared, b, g.chance(30))})[0]
		g.line("scf.forall.in_parallel {")
		g.line("  tensor.parallel_insert_slice %s into %s%s : %s into %s", tile, shared, b, tile.typ(), x.typ())
		g.line("}")
	})
	g.end("")
	y.undo = x.undo
	return y
}

// conditional updates x in one branch or in both.
func conditional(g *generator, x *value) *value {
	if g.tooDeep() {
		return nil
	}
	var condition string
	if len(g.counters) > 0 && g.chance(60) {
		condition = g.emit("arith.cmpi eq, %s, %s : index", pick(g, g.counters...), g.named(literal(g.between(0, 1))))
	} else {
		condition = g.param("i1", "i1")
	}
	y := g.define(like(x, x.elem), "scf.if %s -> (%s) {", condition, x.typ())
	g.nested(func() { g.line("scf.yield %s", typed(g.updated(x))) })
	g.line("} else {")
	g.nested(func() {
		if g.chance(50) {
			x = g.updated(x)
		}
		g.line("scf.yield %s", typed(x))
	})
	g.end("")
	return y
}
