package gen

import (
	"fmt"

	"github.com/satin/satin/internal/verify/build"
)

// test compares two indices.
func (g *generator) test(a index, predicate string, b index) *value {
	return g.Op(build.Scalar("i1"), "arith.cmpi %s, %s, %s : index", predicate, g.Operand(a), g.Operand(b))
}

// assert compares two indices. No two assertions in a program have the same message.
func (g *generator) assert(a index, predicate string, b index) {
	g.Line(`cf.assert %s, "assertion %d"%s`, g.test(a, predicate, b), g.Names(), g.location())
}

const measure = `func.func private @%s(%%x: %s) -> index {
  %%d = arith.constant %d : index
  %%n = tensor.dim %%x, %%d : %[2]s
  return %%n : index
}
`

// measured asks a function for a size.
func (g *generator) measured(x *value, d int) index {
	name := fmt.Sprint("measure", len(g.helpers))
	g.helpers = append(g.helpers, fmt.Sprintf(measure, name, x.Type, d))
	return g.IndexOp(x.Shape[d], "func.call @%s(%s) : (%s) -> index", name, x, x.Type)
}

// assertSize slices x by an argument, asserts the size of the slice, and then relies on it.
func assertSize(g *generator, x *value) *value {
	if x.Rank() == 0 || x.Count() == 0 {
		return nil
	}
	d, b := g.Choose(x.Rank()), g.Whole(x)
	b.Sizes[d] = g.IndexArgument(pick(g, x.Shape[d], g.between(1, x.Shape[d])))
	part := g.sliced(x, b, false)
	size := b.Sizes[d]
	switch g.Choose(3) {
	case 0:
		size = g.Measure(part, d)
	case 1:
		size = g.measured(part, d)
	}
	g.assert(size, "eq", build.Literal(size.N))
	if g.Chance(50) {
		if y := pick(g, reshape, namedPointwise, matmul)(g, part); y != nil {
			return y
		}
	}
	return g.retyped(part, make([]bool, x.Rank()))
}

// assertDivisor divides a size, or each element of x, by an argument that is asserted not to be zero.
func assertDivisor(g *generator, x *value) *value {
	divisor := g.IndexArgument(g.between(1, 3))
	if build.IsFloat(x.Elem) || g.Chance(25) {
		if x.Rank() == 0 || x.Count() == 0 {
			return nil
		}
		d, b := g.Choose(x.Rank()), g.Whole(x)
		g.assert(divisor, "ne", build.Literal(0))
		b.Sizes[d] = g.Compute(b.Sizes[d], "ceildiv", divisor)
		return g.sliced(x, b, false)
	}
	by := g.FromIndex(divisor, x.Elem)
	g.assert(divisor, "ne", build.Literal(0))
	return g.Nest(build.Pointwise(x), build.Pointwise(g.destination(x, x.Elem)), func(in, _ *value) *value {
		return g.Apply(pick(g, "arith.divsi", "arith.divui", "arith.remsi"), in, by)
	})
}
