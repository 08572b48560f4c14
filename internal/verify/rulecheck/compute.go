package rulecheck

import (
	"fmt"
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

// This file has the makers of the op "generic", in each of its spellings.

// A nest is a structured op under construction. Its loops are the result's axes, and then the reductions.
type nest struct {
	build.Type
	loops []int
	xs    []*build.Value
	maps  [][]string
}

func (n *nest) operands() []build.Operand {
	return lists.Map(lists.Range(len(n.xs)), func(i int) build.Operand { return build.Operand{Value: n.xs[i], Map: n.maps[i]} })
}

// mapped writes a named op that states its maps.
func (g *generator) mapped(name string, n *nest, dest *build.Value) *build.Value {
	return g.Mapped(name, len(n.loops), build.Pointwise(dest), n.operands()...)
}

// read asks for operands that some loops index.
func (g *generator) read(l *line, n *nest, maps [][]int, alike bool) {
	n.maps = lists.Map(maps, build.Loops)
	n.xs = g.operands(l, lists.Map(maps, func(axes []int) build.Type { return build.Tensor(n.Elem, lists.Pick(n.loops, axes)) }), alike)
}

// destination returns a nest's "outs". With exact, its sizes are hidden just where the operands' are.
func (g *generator) destination(l *line, n *nest, accumulates, exact bool) *build.Value {
	sizes := lists.Map(n.Shape, g.Amount)
	for d, name := range build.Loops(n.Axes()) {
		for i, m := range n.maps {
			if a := slices.Index(m, name); a >= 0 && (exact || !g.Chance(10)) {
				sizes[d] = g.Dim(n.xs[i], a)
			}
		}
	}
	if accumulates || g.Chance(10) {
		want := build.Sized(n.Elem, sizes)
		if !exact {
			want.Dynamic = nil
		}
		return g.operand(l, "init", want)
	}
	return g.Empty(n.Elem, sizes)
}

// arity returns a number of operands that leaves room for a line's members.
func (g *generator) arity(l *line) int { return max(g.length(1, 2, 2, 3), len(l.members)) }

func generic(g *generator, l *line, want build.Type) *build.Value {
	n := &nest{Type: build.Tensor(want.Elem, want.Shape), loops: want.Shape}
	switch {
	case slices.ContainsFunc(l.members, g.isIota):
		return g.linalgGeneric(l, n)
	case g.in[formulas] && len(g.formulas) > 0 && !g.Chance(5):
		return g.formula(l, n)
	case g.TOSA:
		return g.tosaElementwise(l, want)
	case g.in[layers]:
		return g.layer(l, n)
	}
	if g.in[longLists] && !g.Chance(30) {
		return pick(g, g.linalgGeneric, g.linalgGeneric, g.linalgMap)(l, n)
	}
	if g.in[booleans] && g.Chance(35) {
		return g.predicate(l, n)
	}
	return pick(g, g.linalgGeneric, g.linalgGeneric, g.linalgGeneric, g.linalgGeneric, g.contraction, g.contraction,
		g.namedElementwise, g.namedElementwise, g.arith, g.linalgMap, g.linalgReduce, g.generate)(l, n)
}

// access returns a map for an operand of a nest, and the shape that it reads.
func (g *generator) access(n *nest, axes []int) (m []string, shape []int) {
	m, shape = build.Loops(axes), lists.Pick(n.loops, axes)
	switch d := g.Choose(len(axes) + 1); {
	case g.Chance(8):
		return slices.Insert(m, d, "0"), slices.Insert(shape, d, 1)
	case d < len(axes) && g.Chance(6): // a diagonal
		return append(m, m[d]), append(shape, shape[d])
	case d < len(axes) && axes[d] < n.Rank() && lists.Product(n.loops) > 0 && g.Chance(20): // a window
		if other := g.Choose(len(n.loops)); other != axes[d] {
			m[d], shape[d] = fmt.Sprintf("%s + d%d", m[d], other), shape[d]+n.loops[other]-1
		} else {
			m[d], shape[d] = m[d]+" * 2", 2*shape[d]-1
		}
	}
	return m, shape
}

// narrower gives another type that an op with some result may read.
var narrower = map[string]struct{ elem, widen string }{
	"f32": {"f16", "extf"}, "i32": {"i8", "extsi"},
	"i8": {"i1", "extui"},
}

func (g *generator) linalgGeneric(l *line, n *nest) *build.Value {
	n.loops = slices.Concat(n.Shape, g.shape(pick(g, 0, 0, 0, 0, 1, 1, 2)))
	loops, reductions := lists.Range(len(n.loops)), lists.Range(len(n.loops))[n.Rank():]
	order := loops
	if g.Chance(20) {
		order = g.Permutation(len(loops))
	}
	var wants []build.Type
	for i := range g.arity(l) {
		axes := loops
		if g.Chance(35) || g.in[equalSizes] && g.Chance(50) {
			axes = g.Permutation(len(loops))
		}
		if g.Chance(35) {
			axes = lists.Filter(axes, func(a int) bool { return i == 0 && slices.Contains(reductions, a) || g.Chance(50) })
		}
		m, shape := g.access(n, axes)
		n.maps, wants = append(n.maps, m), append(wants, build.Tensor(n.Elem, shape))
		if len(m) == 0 && g.Chance(50) {
			wants[i] = build.Scalar(n.Elem)
		}
	}
	narrow := narrower[n.Elem]
	if narrow.elem != "" && g.Chance(20) {
		wants[0].Elem = narrow.elem
	}
	n.xs = g.operands(l, wants, false)
	accumulates := len(reductions) > 0 || g.Chance(20) || g.lines[l.vars["init"]] != nil && g.lines[l.vars["init"]].op() != "empty"
	dest := g.destination(l, n, accumulates, false)
	indexed := len(loops) > 0 && (g.Chance(15) || slices.ContainsFunc(l.members, g.isIota))
	return g.Generic(order, n.operands(), []build.Operand{build.Pointwise(dest)}, g.genericBody(n, order, accumulates, indexed))[0]
}

// genericBody returns a body that combines the inputs of a nest, and as asked its output and a position.
func (g *generator) genericBody(n *nest, order []int, accumulates, indexed bool) build.Body {
	var captured []*build.Value
	if g.Chance(15) {
		captured = append(captured, g.source(build.Scalar(n.Elem)))
	}
	var table *build.Value
	loop := g.Choose(max(len(order), 1))
	if indexed && g.Chance(30) { // a look-up, in a tensor that no map describes
		table = g.source(build.Tensor(n.Elem, []int{n.loops[order[loop]]}))
	}
	return func(scalars []*build.Value) []*build.Value {
		if !accumulates {
			scalars = scalars[:len(n.xs)]
		}
		if scalars[0].Elem != n.Elem {
			scalars[0] = g.Convert(narrower[n.Elem].widen, scalars[0], n.Elem)
		}
		if table != nil {
			scalars = append(scalars, g.Extract(table, g.Position(loop)))
		} else if indexed {
			scalars = append(scalars, g.FromIndex(g.Position(loop), n.Elem))
		}
		return []*build.Value{g.Combine(append(scalars, captured...)...)}
	}
}

func (g *generator) generate(_ *line, n *nest) *build.Value {
	need(n.Rank() > 0)
	return g.Generate(n.Elem, lists.Map(n.Shape, g.Amount), func(position []build.Index) *build.Value {
		return g.Combine(g.FromIndex(pick(g, position...), n.Elem))
	})
}

func (n *nest) pointwise(operands int) [][]int {
	return slices.Repeat([][]int{n.Axes()}, operands)
}

func (g *generator) arith(l *line, n *nest) *build.Value {
	g.read(l, n, n.pointwise(2), true)
	return g.Apply(g.Operator(n.Elem), n.xs...)
}

// predicate writes a comparison, whose result has another type than its operands, or a choice by a mask.
func (g *generator) predicate(l *line, n *nest) *build.Value {
	mask := build.Tensor("i1", n.Shape)
	if n.Elem != "i1" || g.Chance(25) {
		xs := g.operands(l, []build.Type{mask, n.Type, n.Type}, true)
		return g.Select(xs[0], xs[1], xs[2])
	}
	compared := build.Tensor(pick(g, "f32", "i32"), n.Shape)
	xs := g.operands(l, []build.Type{compared, compared}, true)
	return g.Compare(xs[0], xs[1])
}

func (g *generator) linalgMap(l *line, n *nest) *build.Value {
	g.read(l, n, n.pointwise(g.arity(l)), true)
	return g.Map(g.destination(l, n, false, true), n.xs, func(scalars []*build.Value) []*build.Value {
		return []*build.Value{g.Combine(scalars[:len(n.xs)]...)}
	})
}

func (g *generator) linalgReduce(l *line, n *nest) *build.Value {
	n.loops = slices.Concat(n.Shape, g.shape(1+g.Choose(2)))
	reduced := g.Shuffled(len(n.loops))[n.Rank():]
	slices.Sort(reduced)
	g.read(l, n, [][]int{lists.Inverse(append(lists.Without(lists.Range(len(n.loops)), reduced...), reduced...))}, false)
	return g.Reduce(g.Operator(n.Elem), n.xs[0], g.destination(l, n, true, true), reduced)
}

func (g *generator) namedElementwise(l *line, n *nest) *build.Value {
	name, maps := pick(g, "sub", "div", "mul"), n.pointwise(2)
	if n.Elem == "i1" {
		name = pick(g, "add", "mul")
	}
	if build.IsFloat(n.Elem) && g.Chance(30) {
		name, maps = pick(g, "negf", "exp", "square"), maps[:1]
	}
	mapped := g.Chance(25)
	if mapped {
		maps[0] = g.Permutation(n.Rank())[g.Choose(n.Rank()+1):]
	}
	g.read(l, n, maps, false)
	dest := g.destination(l, n, false, false)
	if mapped {
		return g.mapped(build.Elementwise(name), n, dest)
	}
	return g.Named(name, dest, n.xs...)
}

func (g *generator) contraction(l *line, n *nest) *build.Value {
	if n.Rank() < len(build.Products) && !g.Chance(30) {
		c := build.Products[n.Rank()]
		n.loops = slices.Concat(n.Shape, g.shape(1))
		g.read(l, n, [][]int{c.A, c.B}, false)
		return g.Named(c.Name, g.destination(l, n, true, false), n.xs...)
	}
	n.loops = slices.Concat(n.Shape, g.shape(pick(g, 1, 1, 2)))
	lacks := lists.Map(n.Shape, func(int) int { return g.Choose(3) }) // the factor without this axis, if any
	g.read(l, n, lists.Map(lists.Range(2), func(i int) []int {
		return lists.Filter(g.Permutation(len(n.loops)), func(a int) bool { return a >= n.Rank() || lacks[a] != i })
	}), false)
	return g.mapped("contract", n, g.destination(l, n, true, false))
}

// result writes a linalg.generic with two results, which is also the line that its operand names.
func result(g *generator, l *line, want build.Type) *build.Value {
	op := g.lines[l.vars["op"]]
	if op == nil {
		op = &line{}
	}
	xs := g.operands(op, slices.Repeat([]build.Type{build.Tensor(want.Elem, want.Shape)}, 3), false)
	operands := lists.Map(xs, build.Pointwise)
	return pick(g, g.Generic(want.Axes(), operands[:1], operands[1:], func(scalars []*build.Value) []*build.Value {
		first := g.Combine(scalars[:2]...)
		return []*build.Value{first, g.Combine(scalars[2], first)}
	})...)
}
