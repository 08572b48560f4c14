// Package hlogen writes random StableHLO programs for tests.
//
// A program is a small DAG with static sizes, in custom and generic syntax. It is valid, and
// its arithmetic is exact, so that two interpreters must agree on every bit. Start indices
// are often out of range. Ops often take what an earlier one made, or its twin, so that rewrites meet.
package hlogen

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

// Function is the name of the public function of each program.
const Function = "main"

const (
	maxRank     = 4
	maxElements = 200
)

type (
	value = build.Value
	// A step applies some op to a value. It returns nil if the op does not suit the value.
	step func(g *generator, x *value) *value
)

type generator struct {
	*build.Builder
	elem  string
	steps []step
	// generic is the percentage of ops in generic syntax.
	generic int
	// indices are the start indices that only a run knows. They have one type.
	indices   []*value
	indexElem string
	// callees are the private functions so far.
	callees *[]callee
	// nested says that this is inside a region or a callee.
	nested bool
}

type callee struct {
	name, text string
	from, to   build.Type
}

func pick[T any](g *generator, choices ...T) T { return build.Pick(g.Tape, choices...) }

// between returns a number from low to high, both included.
func (g *generator) between(low, high int) int { return low + g.Choose(high-low+1) }

// Program returns the program of a seed.
func Program(seed uint64) string {
	g := &generator{Builder: build.New(&build.Tape{Random: rand.New(rand.NewPCG(seed, 0x410))}), callees: new([]callee)}
	g.Reversed, g.generic = 80, pick(g, 0, 0, 30, 100)
	g.elem, g.indexElem = pick(g, "f32", "f32", "f32", "i32", "i32", "f64", "f16", "i8", "ui8", "i64"), pick(g, "i32", "i32", "i64", "i8", "ui32")
	g.steps = []step{
		reshape, reshape, transpose, transpose, broadcast, reverse, slice, slice, pad, pad, concatenate, concatenate,
		dynamicSlice, update, gather, take, scatter, unary, binary, binary, twins, twins, choose, convert,
		dot, reduce, reduceWindow, convolution, call, call, loop, branch,
	}
	for range 3 { // a few kinds of op are favoured, so that they meet each other
		g.steps = append(g.steps, slices.Repeat([]step{pick(g, g.steps...)}, 8)...)
	}
	results := []*value{g.chain(g.source(g.shape()), g.between(2, pick(g, 4, 8, 12)))}
	if g.Chance(30) {
		results = append(results, pick(g, g.Values...))
	}
	return g.Func(Function, results...) + strings.Join(lists.Map(*g.callees, func(c callee) string { return c.text }), "")
}

// chain applies some steps, and at times goes back to an earlier value.
func (g *generator) chain(x *value, length int) *value {
	for tries := 4 * length; length > 0 && tries > 0; tries-- {
		if g.Chance(10) && len(g.Values) > 0 {
			x = pick(g, g.Values...)
		}
		if y := pick(g, g.steps...)(g, x); y != nil && y.Count() <= maxElements && y.Rank() <= maxRank && (y.Count() > 0 || g.Chance(20)) {
			x, length, g.Values = y, length-1, append(g.Values, y)
		}
	}
	return x
}

func (g *generator) shape() []int {
	return lists.Map(lists.Range(pick(g, 1, 2, 2, 3, 3, 0)), func(int) int { return pick(g, 2, 3, 4, 1, 6) })
}

func (g *generator) tensor(shape []int) build.Type { return build.Tensor(g.elem, shape) }

// source returns some value of a shape.
func (g *generator) source(shape []int) *value {
	t := g.tensor(shape)
	old := lists.Filter(g.Values, func(v *value) bool { return v.Fits(t) })
	var v *value
	switch kind := g.Choose(10); {
	case len(old) > 0 && g.Chance(50):
		return pick(g, old...)
	case kind == 0:
		v = g.constant(t, g.literal())
	case kind == 1:
		v = g.spread(g.scalar(), nil, shape)
	case kind == 2 && t.Count() > 0 && len(shape) > 0:
		v = g.op(t, "iota", nil, fmt.Sprintf("dim = %d : %s", len(shape)-1, t), fmt.Sprintf("iota_dimension = %d : i64", len(shape)-1))
	case kind == 3 || g.nested:
		v = g.table(t, func(int) string { return g.literal() })
	default:
		v = g.Argument(t)
	}
	g.Values = append(g.Values, v)
	return v
}

func (g *generator) literal() string {
	switch {
	case build.IsFloat(g.elem):
		return pick(g, "0.0", "0.0", "0.0", "-0.0", "1.0", "-2.5", "3.0")
	case g.elem[0] == 'u':
		return pick(g, "0", "0", "1", "200")
	}
	return pick(g, "0", "0", "1", "-3", "7")
}

// scalar returns a tensor of rank 0, which is mostly constant.
func (g *generator) scalar() *value {
	if !g.nested && g.Chance(20) {
		return g.source(nil)
	}
	return g.constant(g.tensor(nil), g.literal())
}

func (g *generator) constant(t build.Type, literal string) *value {
	if t.Count() == 0 {
		literal = ""
	}
	text := fmt.Sprintf("dense<%s> : %s", literal, t)
	return g.op(t, "constant", nil, text, "value = "+text)
}

// table returns a constant with an element for each position, in row-major order.
func (g *generator) table(t build.Type, element func(i int) string) *value {
	items := lists.Map(lists.Range(t.Count()), element)
	if len(items) == 0 {
		return g.constant(t, "")
	}
	for _, n := range slices.Backward(t.Shape) {
		items = lists.Map(slices.Collect(slices.Chunk(items, n)), build.List)
	}
	return g.constant(t, items[0])
}

// op writes an op with its custom syntax, in which "$" stands for its function type, or else with its attributes and regions.
func (g *generator) op(result build.Type, name string, xs []*value, custom, attrs string, regions ...string) *value {
	signature := fmt.Sprintf("(%s) -> %s", build.Types(xs), result)
	if custom != "" && !g.Chance(g.generic) {
		return g.Op(result, "stablehlo.%s %s", name, strings.Replace(custom, "$", signature, 1))
	}
	if attrs != "" {
		attrs = " <{" + attrs + "}>"
	}
	if len(regions) > 0 {
		attrs += " (" + build.Join(regions) + ")"
	}
	return g.Op(result, `"stablehlo.%s"(%s)%s : %s`, name, build.Join(xs), attrs, signature)
}

// plain writes an op that has no attributes.
func (g *generator) plain(result build.Type, name string, xs ...*value) *value {
	types := "$"
	if name != "select" && name != "reshape" && name != "dynamic_update_slice" && lists.All(xs, func(x *value) bool { return x.Fits(result) }) {
		types = result.String()
	}
	return g.op(result, name, xs, build.Join(xs)+" : "+types, "")
}

// region returns one with some arguments, which gives what a function returns.
func (g *generator) region(args []*value, write func() []*value) string {
	nested, indices := g.nested, g.indices
	defer func() { g.nested, g.indices = nested, indices }()
	return g.Region(args, func() {
		g.nested = true
		g.Line("stablehlo.return %s", build.Typed(write()...))
	})
}

// keeping applies a few steps to a value, and pads or cuts the result to the shape that it had.
func (g *generator) keeping(x *value) *value {
	y := g.chain(x, g.between(1, 3))
	if y.Fits(x.Type) {
		return y
	}
	flat := g.padded(g.plain(g.tensor([]int{y.Count()}), "reshape", y), g.scalar(), []int{0}, []int{x.Count() - y.Count()}, []int{0})
	return g.plain(x.Type, "reshape", flat)
}

// call calls a new private function, or an earlier one.
func call(g *generator, x *value) *value {
	fitting := lists.Filter(*g.callees, func(c callee) bool { return x.Fits(c.from) })
	if len(fitting) == 0 || g.Chance(40) {
		if g.nested && g.Chance(80) {
			return nil
		}
		inner := *g
		inner.Builder, inner.indices, inner.nested = build.New(g.Tape), nil, true
		from := inner.Argument(x.Type)
		to := pad(&inner, from)
		if border := inner.Argument(g.tensor(nil)); to == nil || g.Chance(50) {
			to = inner.chain(inner.padded(from, border, inner.amounts(x, 0, 1), inner.amounts(x, 0, 1), inner.amounts(x, 0)), g.Choose(3))
		}
		name := fmt.Sprint("callee", len(*g.callees))
		fitting = []callee{{name, strings.Replace(inner.Func(name, to), "func.func", "func.func private", 1), x.Type, to.Type}}
		*g.callees = append(*g.callees, fitting...)
	}
	c, border := pick(g, fitting...), g.scalar()
	return g.Define(c.to, "func.call @%s(%s, %s) : (%s, %s) ->", c.name, x, border, x.Type, border.Type)
}

func loop(g *generator, x *value) *value {
	if g.nested {
		return nil
	}
	counter := build.Tensor(g.indexElem, nil)
	start, limit, one := g.constant(counter, "0"), g.constant(counter, pick(g, "2", "3", "0")), g.constant(counter, "1")
	args := []*value{g.Fresh(counter), g.Fresh(x.Type)}
	cond := g.region(args, func() []*value { return []*value{g.compare("LT", args[0], limit)} })
	body := g.region(args, func() []*value {
		g.indices = append(slices.Clip(g.indices), args[0])
		return []*value{g.plain(counter, "add", args[0], one), g.keeping(args[1])}
	})
	if g.Chance(g.generic) {
		return g.Results(build.TypesOf(args), `"stablehlo.while"(%s, %s) (%s, %s) : (%s) -> (%[5]s)`, start, x, cond, body, build.Types(args))[1]
	}
	unlabelled := func(region string) string { return "{\n" + strings.SplitN(region, "\n", 3)[2] }
	return g.Results(build.TypesOf(args), "stablehlo.while(%s = %s, %s = %s) : %s\ncond %s do %s",
		args[0], start, args[1], x, build.Types(args), unlabelled(cond), unlabelled(body))[1]
}

func branch(g *generator, x *value) *value {
	if g.nested {
		return nil
	}
	name, which := "case", g.plain(build.Tensor("i32", nil), "convert", g.index(2))
	if g.Chance(50) {
		name, which = "if", g.compare("GT", g.index(2), g.index(2))
	}
	arm := func() string { return g.region(nil, func() []*value { return []*value{g.keeping(x)} }) }
	return g.op(x.Type, name, []*value{which}, "", "", arm(), arm())
}
