package gen

import (
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

// Each of these steps has x as its destination.
var loopSteps = []weighted{{60, forLoop}, {12, whileLoop}, {14, forall}, {10, (*generator).updated}, {4, capture}}

// iterate writes the updates of a loop's body.
func (g *generator) iterate(carried []*value) []*value {
	// Reading a tensor after it is updated makes bufferization copy it, so the body seldom sees the outer ones.
	if g.Chance(70) {
		g.Values = nil
	}
	next := slices.Clone(carried)
	for i := range next {
		if i > 0 && g.Chance(60) {
			g.Values = append(slices.Clip(g.Values), pick(g, next[i-1], next[i-1], carried[i-1]))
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
	if g.Chance(30) {
		inits[0] = g.redundant(x)
	}
	if g.Chance(25) {
		inits = append(inits, pick(g, remake, duplicate, (*generator).fresh, (*generator).sibling)(g, x))
	}
	return inits
}

// renamed returns new values with the types of some others.
func (g *generator) renamed(values ...*value) []*value {
	return lists.Map(build.TypesOf(values), g.Fresh)
}

func bindings(carried, inits []*value) string {
	return build.Join(lists.Map(lists.Range(len(inits)), func(i int) string { return carried[i].Name + " = " + inits[i].Name }))
}

// offer returns the first result of an op, and offers the others to later steps.
func (g *generator) offer(results []*value) *value {
	g.Values = append(g.Values, results[1:]...)
	return results[0]
}

func forLoop(g *generator, x *value) *value {
	if g.tooDeep() || x.Count() == 0 {
		return nil
	}
	return g.counted(g.inits(x), g.iterate)
}

// counted writes an scf.for.
func (g *generator) counted(inits []*value, body func(carried []*value) []*value) *value {
	trips, carried := g.Operand(g.amount(pick(g, 0, 1, 2, 2, 2, 3, 3))), g.renamed(inits...)
	counter := g.counter(max(trips.N-1, 0))
	return g.offer(g.Results(build.TypesOf(inits), "scf.for %s = %s to %s step %s iter_args(%s) -> (%s) %s",
		counter, g.Operand(build.Literal(0)), trips, g.Operand(build.Literal(1)), bindings(carried, inits), build.Types(inits),
		g.yielding(nil, func() []*value {
			g.counters = append(g.counters, counter)
			return body(carried)
		})))
}

// counter names an index whose last value is n.
func (g *generator) counter(n int) index {
	return index{Text: g.Fresh(build.Scalar("index")).Name, N: n}
}

func whileLoop(g *generator, x *value) *value {
	if g.tooDeep() || x.Count() == 0 {
		return nil
	}
	inits, trips := append([]*value{g.Operand(build.Literal(0)).Value()}, g.inits(x)...), g.amount(g.between(1, 3))
	tested, carried := g.renamed(inits...), g.renamed(inits...)
	test := g.Region(nil, func() {
		g.Line("scf.condition(%s) %s", g.Compare(tested[0], g.Operand(trips).Value()), build.Typed(tested...))
	})
	body := g.yielding(carried, func() []*value {
		counter := index{Text: carried[0].Name, N: trips.N - 1}
		g.counters = append(g.counters, counter)
		return append([]*value{g.Compute(counter, "+", build.Literal(1)).Value()}, g.iterate(carried[1:])...)
	})
	return g.offer(g.Results(build.TypesOf(inits), "scf.while (%s) : (%s) -> (%[2]s) %s do %s", bindings(tested, inits), build.Types(inits), test, body)[1:])
}

// forall updates the tiles of x along one dim.
func forall(g *generator, x *value) *value {
	if g.tooDeep() || x.Rank() == 0 || x.Count() == 0 {
		return nil
	}
	d, shared := g.Choose(x.Rank()), g.Fresh(x.Type)
	size := g.Factor(x.Shape[d])
	thread := g.counter(x.Shape[d]/size - 1)
	return g.Op(x.Type, "scf.forall (%s) in (%s) shared_outs(%s = %s) -> (%s) %s", thread, g.amount(thread.N+1), shared, x, x.Type, g.nested(nil, func() {
		b := g.Whole(x)
		b.Offsets[d], b.Sizes[d] = g.Compute(thread, "*", build.Literal(size)), build.Literal(size)
		tile := g.iterate([]*value{g.sliced(shared, b, g.Chance(30))})[0]
		g.Line("scf.forall.in_parallel {\n  tensor.parallel_insert_slice %s into %s%s : %s into %s\n}", tile, shared, b, tile.Type, x.Type)
	}))
}

func unchanged(_ *generator, x *value) *value { return x }

// conditional updates x in one branch or in both.
func conditional(g *generator, x *value) *value {
	return g.branched(x, (*generator).updated, pick(g, (*generator).updated, unchanged))
}
