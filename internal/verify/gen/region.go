package gen

import (
	"fmt"
	"slices"
)

// detour writes a region's ops: some steps from x, and back to its type.
func (g *generator) detour(x *value) {
	back, y := x, x
	for range g.between(1, 3) {
		if y.count() <= maxElements {
			y = g.advance(y)
		}
	}
	for range 4 {
		if y.elem == x.elem && slices.Equal(y.shape, x.shape) {
			back = y
			break
		}
		if y.undo != nil {
			if z := y.undo(g, y); z != nil {
				y = z
			}
		}
	}
	if back == x {
		back = namedPointwise(g, x)
	}
	g.line("scf.yield %s", typed(g.retyped(back, x.dynamic)))
}

// tooDeep says that regions are nested as deep as they may be.
func (g *generator) tooDeep() bool { return len(g.indent) > 4 }

func loop(g *generator, x *value) *value {
	if g.tooDeep() {
		return nil
	}
	y, carried := like(x, x.elem), like(x, x.elem)
	y.undo, carried.name = x.undo, g.name()
	g.define(y, "scf.for %s = %s to %s step %s iter_args(%s = %s) -> (%s) {",
		g.name(), g.named(literal(0)), g.named(g.amount(pick[int64](g, 0, 1, 2, 2, 3))), g.named(literal(1)), carried, x, x.typ())
	g.nested(func() { g.detour(carried) })
	g.end("")
	return y
}

func branch(g *generator, x *value) *value {
	if g.tooDeep() {
		return nil
	}
	y := g.define(like(x, x.elem), "scf.if %s -> (%s) {", g.param("i1", "i1"), x.typ())
	g.nested(func() { g.detour(x) })
	g.line("} else {")
	g.nested(func() { g.detour(x) })
	g.end("")
	y.undo = x.undo
	return y
}

const counter = `memref.global "private" @calls : memref<i32> = dense<0>
`

// bump is a function that adds to each element the number of calls so far.
const bump = `func.func private @%s(%%x: %s) -> %[2]s {
  %%calls = memref.get_global @calls : memref<i32>
  %%old = memref.load %%calls[] : memref<i32>
  %%one = arith.constant 1 : i32
  %%new = arith.addi %%old, %%one : i32
  memref.store %%new, %%calls[] : memref<i32>
  %%n = arith.%s %%new : i32 to %s
  %%y = linalg.map ins(%%x : %[2]s) outs(%%x : %[2]s) (%%in: %[4]s, %%out: %[4]s) {
    %%sum = arith.%[5]s %%in, %%n : %[4]s
    linalg.yield %%sum : %[4]s
  }
  return %%y : %[2]s
}
`

// call passes x through a function with an effect, so that calls may not be merged, dropped or reordered.
func call(g *generator, x *value) *value {
	if !slices.Contains(g.helpers, counter) {
		g.helpers = append(g.helpers, counter)
	}
	name, convert, add := fmt.Sprint("bump", len(g.helpers)), "sitofp", "addf"
	if !isFloat(x.elem) {
		convert, add = map[string]string{"i8": "trunci", "i32": "bitcast", "i64": "extsi"}[x.elem], "addi"
	}
	g.helpers = append(g.helpers, fmt.Sprintf(bump, name, x.typ(), convert, x.elem, add))
	var y *value
	for range pick(g, 1, 1, 2) {
		y = g.define(like(x, x.elem), "func.call @%s(%s) : (%s) -> %[3]s", name, x, x.typ())
	}
	y.undo = x.undo
	return y
}
