package gen

import (
	"fmt"
	"slices"
)

// argument returns a new index argument that is n on the stated arguments.
func (g *generator) argument(n int64) index {
	return index{g.param("index", fmt.Sprint("index=", n)), n}
}

// assert compares two indices. No two assertions in a program have the same message.
func (g *generator) assert(a index, predicate string, b index) {
	holds := g.emit("arith.cmpi %s, %s, %s : index", predicate, g.named(a), g.named(b))
	g.line(`cf.assert %s, "assertion %d"%s`, holds, g.names, g.location())
}

const measure = `func.func private @%s(%%x: %s) -> index {
  %%d = arith.constant %d : index
  %%n = tensor.dim %%x, %%d : %[2]s
  return %%n : index
}
`

// measured asks a function for a size.
func (g *generator) measured(x *value, d int) index {
	name := "measure" + g.name()[1:]
	g.helpers = append(g.helpers, fmt.Sprintf(measure, name, x.typ(), d))
	return index{g.emit("func.call @%s(%s) : (%s) -> index", name, x, x.typ()), x.shape[d]}
}

// assertSize slices x by an argument, asserts the size of the slice, and then relies on it.
func assertSize(g *generator, x *value) *value {
	if x.rank() == 0 || x.count() == 0 {
		return nil
	}
	d, b := g.random.IntN(x.rank()), g.whole(x)
	b.sizes[d] = g.argument(pick(g, x.shape[d], g.between(1, x.shape[d])))
	part := g.sliced(x, b, false)
	size := b.sizes[d]
	switch g.random.IntN(3) {
	case 0:
		size = g.dim(part, d)
	case 1:
		size = g.measured(part, d)
	}
	g.assert(size, "eq", literal(size.n))
	if g.chance(50) {
		if y := pick(g, reshape, namedPointwise, matmul)(g, part); y != nil {
			return y
		}
	}
	return g.retyped(part, make([]bool, x.rank()))
}

// assertDivisor divides a size, or each element of x, by an argument that is asserted not to be zero.
func assertDivisor(g *generator, x *value) *value {
	divisor := g.argument(g.between(1, 3))
	if isFloat(x.elem) || g.chance(25) {
		if x.rank() == 0 || x.count() == 0 {
			return nil
		}
		d, b := g.random.IntN(x.rank()), g.whole(x)
		g.assert(divisor, "ne", literal(0))
		b.sizes[d] = index{g.emit("arith.ceildivui %s, %s : index", g.named(b.sizes[d]), divisor), (x.shape[d] + divisor.n - 1) / divisor.n}
		return g.sliced(x, b, false)
	}
	by, loops := g.fromIndex(divisor.text, x.elem), upTo(x.rank())
	g.assert(divisor, "ne", literal(0))
	y := g.generic(x.rank(), []operand{{x, loops}}, []operand{{g.destination(x, x.elem), loops}}, func(args []string) []string {
		return []string{g.emit("arith.%s %s, %s : %s", pick(g, "divsi", "divui", "remsi"), args[0], by, x.elem)}
	})[0]
	y.undo = x.undo
	return y
}

// whole returns the box that covers x.
func (g *generator) whole(x *value) box {
	return box{slices.Repeat([]index{literal(0)}, x.rank()), g.sizes(x), slices.Repeat([]index{literal(1)}, x.rank())}
}
