package gen

import (
	"fmt"
	"slices"

	"github.com/satin/satin/internal/verify/build"
)

// detour takes some steps from x, and back to its type.
func detour(g *generator, x *value) *value {
	back, y := x, x
	for range g.between(1, 3) {
		if y.Count() <= maxElements {
			y = g.advance(y)
		}
	}
	for range 4 {
		if y.Elem == x.Elem && slices.Equal(y.Shape, x.Shape) {
			back = y
			break
		}
		if g.undo[y] != nil {
			if z := g.undo[y](g, y); z != nil {
				y = z
			}
		}
	}
	if back == x {
		back = namedPointwise(g, x)
	}
	return g.retyped(back, x.Dynamic)
}

// tooDeep says that regions are nested as deep as they may be.
func (g *generator) tooDeep() bool { return g.depth > 1 }

// nested returns a region of control flow.
func (g *generator) nested(args []*value, write func()) string {
	defer func(counters []index) { g.depth, g.counters = g.depth-1, counters }(g.counters)
	g.depth++
	return g.Region(args, write)
}

// yielding returns a region of control flow that yields some values.
func (g *generator) yielding(args []*value, write func() []*value) string {
	return g.nested(args, func() { g.Line("scf.yield %s", build.Typed(write()...)) })
}

func loop(g *generator, x *value) *value {
	if g.tooDeep() {
		return nil
	}
	return g.counted([]*value{x}, func(carried []*value) []*value { return []*value{detour(g, carried[0])} })
}

func branch(g *generator, x *value) *value { return g.branched(x, detour, detour) }

// branched writes an scf.if whose branches each take a step from x that keeps its type.
func (g *generator) branched(x *value, then, otherwise step) *value {
	if g.tooDeep() {
		return nil
	}
	var condition *value
	if len(g.counters) > 0 && g.Chance(60) {
		condition = g.test(pick(g, g.counters...), "eq", build.Literal(g.Choose(2)))
	} else {
		condition = g.Argument(build.Scalar("i1"))
	}
	region := func(s step) string { return g.yielding(nil, func() []*value { return []*value{s(g, x)} }) }
	return g.Op(x.Type, "scf.if %s -> (%s) %s else %s", condition, x.Type, region(then), region(otherwise))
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
	if !build.IsFloat(x.Elem) {
		convert, add = map[string]string{"i8": "trunci", "i32": "bitcast", "i64": "extsi"}[x.Elem], "addi"
	}
	g.helpers = append(g.helpers, fmt.Sprintf(bump, name, x.Type, convert, x.Elem, add))
	var y *value
	for range pick(g, 1, 1, 2) {
		y = g.Define(x.Type, "func.call @%s(%s) : (%s) ->", name, x, x.Type)
	}
	return y
}
