package gen

import (
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

// pureSteps have neither effects nor control flow.
var pureSteps = []weighted{
	{12, pad}, {6, slice}, {3, insert}, {4, concat}, {4, cast}, {7, collapse}, {7, expand}, {2, reshape},
	{4, broadcast}, {2, duplicate}, {3, pack}, {2, unpack},
	{10, pointwise}, {6, namedPointwise}, {3, reduce}, {5, matmul}, {3, convolution},
	{2, remake}, {1, element},
}

var linalgSteps = slices.Concat(pureSteps, []weighted{{2, loop}, {1, branch}, {1, call}})

// first stands in place of a loop for the constant 0.
const first = -1

// exactly returns a partner that has a type.
func (g *generator) exactly(t build.Type) *value {
	return g.retyped(g.partner(t.Elem, t.Shape), t.Dynamic)
}

// destination returns an output with the type of x: empty, or at times a tensor that gets overwritten.
func (g *generator) destination(x *value, elem string) *value {
	if g.Chance(10) {
		return g.exactly(x.Of(elem))
	}
	return g.Empty(elem, g.Dims(x))
}

func (g *generator) transform(a *value) *value {
	switch {
	case g.Chance(60):
		return g.Combine(a, g.scalar(a.Elem))
	case build.IsFloat(a.Elem):
		return g.Apply(pick(g, "arith.negf", "arith.negf", "math.absf", "math.floor", "math.sqrt", "math.exp"), a)
	}
	return g.Apply(pick(g, "arith.divsi", "arith.remui", "arith.shli"), a, g.Number(a.Elem, "3"))
}

// conversions gives for each element type another, and the op that leads to it.
var conversions = map[string][][2]string{
	"f32": {{"f16", "truncf"}, {"bf16", "truncf"}, {"f64", "extf"}}, "f16": {{"f32", "extf"}}, "bf16": {{"f32", "extf"}},
	"f64": {{"f32", "truncf"}}, "i8": {{"i32", "extsi"}, {"i32", "extui"}}, "i32": {{"i8", "trunci"}, {"f32", "sitofp"}},
	"i64": {{"i32", "trunci"}},
}

// input returns one more input for loops of some sizes. It may be permuted or broadcast.
func (g *generator) input(elem string, sizes []int) build.Operand {
	loops := lists.Range(len(sizes))
	switch kind := g.Choose(100); {
	case kind < 20:
		loops = g.Permutation(len(sizes))
	case kind < 35:
		loops = lists.Filter(loops, func(int) bool { return g.Chance(50) })
	case kind < 45:
		loops = lists.Map(loops, func(d int) int { return pick(g, d, first) })
	}
	return build.Access(g.partner(elem, lists.Map(loops, func(d int) int {
		if d == first {
			return 1
		}
		return sizes[d]
	})), loops)
}

func pointwise(g *generator, x *value) *value {
	ins := []build.Operand{build.Access(x, lists.Map(x.Axes(), func(d int) int {
		if x.Shape[d] == 1 && !x.Dynamic[d] && g.Chance(30) {
			return first
		}
		return d
	}))}
	for range pick(g, 0, 0, 0, 1, 1, 2) {
		ins = slices.Insert(ins, g.Choose(len(ins)+1), g.input(x.Elem, x.Shape))
	}
	to, read := [2]string{x.Elem}, len(ins)
	var out build.Operand
	switch {
	case g.Chance(8):
		out, read = build.Pointwise(g.partner(x.Elem, x.Shape)), read+1
	case g.Chance(12):
		perm := g.Permutation(x.Rank())
		out = build.Access(g.Empty(x.Elem, lists.Pick(g.Dims(x), perm)), perm)
	case g.Chance(15):
		to = pick(g, conversions[x.Elem]...)
		fallthrough
	default:
		out = build.Pointwise(g.destination(x, to[0]))
	}
	outs := []build.Operand{out}
	if g.Chance(7) {
		outs = append(outs, build.Pointwise(g.destination(x, x.Elem)))
	}
	if g.Chance(40) {
		g.scalar(x.Elem) // for the body to capture
	}
	results := g.Generic(x.Axes(), ins, outs, func(args []*value) []*value {
		r, others := args[0], lists.Filter(args[1:read], func(*value) bool { return g.Chance(95) })
		if x.Rank() > 0 && g.Chance(8) {
			others = append(others, g.FromIndex(g.Position(g.Choose(x.Rank())), x.Elem))
		}
		for _, other := range others {
			r = g.Combine(r, other)
		}
		if len(others) == 0 && to[1] == "" || g.Chance(20) {
			r = g.transform(r)
		}
		if to[1] != "" {
			r = g.Convert(to[1], r, to[0])
		}
		if len(outs) > 1 {
			return []*value{r, g.transform(args[0])}
		}
		return []*value{r}
	})
	return g.offer(results)
}

func namedPointwise(g *generator, x *value) *value {
	name, ins := pick(g, "negf", "abs", "floor", "square", "sqrt", "exp"), []*value{x}
	if !build.IsFloat(x.Elem) || g.Chance(65) {
		name, ins = pick(g, "add", "add", "sub", "mul", "max", "min"), slices.Insert(ins, g.Choose(2), g.sibling(x))
	}
	switch kind := g.Choose(10); {
	case kind == 0 && len(ins) == 2:
		return g.MapOp(g.Operator(x.Elem), g.destination(x, x.Elem), ins...)
	case kind == 1 && len(ins) == 2:
		return g.Apply(g.Operator(x.Elem), ins...)
	case kind >= 4 || x.Rank() == 0:
	case len(ins) == 2 && g.Chance(50):
		loops := g.Permutation(x.Rank())[g.Choose(x.Rank()):]
		other := build.Access(g.partner(x.Elem, lists.Pick(x.Shape, loops)), loops)
		return g.Mapped(build.Elementwise(name), x.Rank(), build.Pointwise(g.destination(x, x.Elem)), build.Pointwise(x), other)
	default:
		name = build.Elementwise(name)
	}
	return g.Named(name, g.destination(x, x.Elem), ins...)
}

// accumulator returns the initial value of a reduction.
func (g *generator) accumulator(elem string, sizes []index) *value {
	if g.Chance(20) {
		return g.partner(elem, build.Numbers(sizes))
	}
	return g.fill(elem, sizes)
}

func reduce(g *generator, x *value) *value {
	loops := x.Axes()
	kept := lists.Filter(loops, func(int) bool { return g.Chance(55) })
	if len(kept) == x.Rank() {
		return nil
	}
	acc := g.retyped(g.accumulator(x.Elem, lists.Pick(g.Dims(x), kept)), lists.Pick(x.Dynamic, kept))
	if g.Chance(50) {
		return g.Reduce(g.Operator(x.Elem), x, acc, lists.Without(loops, kept...))
	}
	return g.accumulate(build.Pointwise(x), build.Access(acc, kept))
}

// accumulate writes a generic that combines its input with its output.
func (g *generator) accumulate(in, out build.Operand) *value {
	return g.Nest(in, out, func(in, out *value) *value { return g.Combine(in, out) })
}

var contractions = slices.Concat(build.Products, []build.Contraction{
	build.Products[2],
	{Name: "vecmat", A: []int{1}, B: []int{1, 0}, Out: []int{0}},
	{Name: "contract", A: []int{0, 2, 3}, B: []int{3, 1, 2}, Out: []int{1, 0}},
})

// wider has the types in which narrow products may be summed.
var wider = map[string]string{"i8": "i32", "f16": "f32", "bf16": "f32"}

func matmul(g *generator, x *value) *value {
	if x.Rank() == 0 || x.Rank() > 3 {
		return nil
	}
	c := pick(g, lists.Filter(contractions, func(c build.Contraction) bool { return len(c.A) == x.Rank() })...)
	maps, mapped := [][]int{slices.Clone(c.A), slices.Clone(c.B)}, c.Name == "contract"
	if strings.HasSuffix(c.Name, "matmul") && g.Chance(30) {
		slices.Reverse(pick(g, maps...)[x.Rank()-2:])
		c.Name, mapped = pick(g, c.Name, "contract"), true
	}
	own := 0
	if len(c.B) == x.Rank() {
		own = g.Choose(2)
	}
	sizes := lists.Map(lists.Range(1+slices.Max(slices.Concat(maps...))), func(int) index { return build.Literal(min(g.size(), 4)) })
	for d, loop := range maps[own] {
		sizes[loop] = g.Dim(x, d)
	}
	ins := slices.Insert([]*value{g.partner(x.Elem, build.Numbers(lists.Pick(sizes, maps[1-own])))}, own, x)
	elem := x.Elem
	if wider[elem] != "" && g.Chance(50) {
		elem = wider[elem]
	}
	acc := g.accumulator(elem, lists.Pick(sizes, c.Out))
	if mapped {
		return g.Mapped(c.Name, len(sizes), build.Access(acc, c.Out), build.Access(ins[0], maps[0]), build.Access(ins[1], maps[1]))
	}
	return g.Named(c.Name, acc, ins...)
}

// remake uses nothing of x but its sizes.
func remake(g *generator, x *value) *value {
	return g.fill(x.Elem, lists.Map(x.Axes(), func(d int) index {
		if g.Chance(50) {
			return g.Measure(x, d)
		}
		return g.Dim(x, d)
	}))
}

// element reads an element, which later ops may use as a scalar, and writes it elsewhere.
func element(g *generator, x *value) *value {
	if x.Count() == 0 {
		return nil
	}
	s := g.Extract(x, g.position(x)...)
	if g.Scalars = append(g.Scalars, s); g.Chance(50) {
		return g.fill(x.Elem, g.Dims(x))
	}
	return g.InsertElement(s, x, g.position(x)...)
}

// position returns a place in x.
func (g *generator) position(x *value) []index {
	return lists.Map(lists.Map(x.Shape, g.Choose), g.amount)
}
