package rulecheck

import (
	"fmt"
	"slices"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

// This file has the maker of generics whose bodies are formulas that a rule mentions.

// spellings has the op for each of a formula's, on floats and on integers.
var spellings = map[string][2]string{
	"add": {"arith.addf", "arith.addi"}, "sub": {"arith.subf", "arith.subi"}, "mul": {"arith.mulf", "arith.muli"}, "div": {"arith.divf", "arith.divsi"},
	"neg": {"arith.negf"}, "abs": {"math.absf", "math.absi"}, "max": {"arith.maximumf", "arith.maxsi"}, "min": {"arith.minimumf", "arith.minsi"},
	"andi": {1: "arith.andi"}, "ori": {1: "arith.ori"}, "xori": {1: "arith.xori"},
	"sqrt": {"math.sqrt"}, "exp": {"math.exp"}, "log": {"math.log"}, "tanh": {"math.tanh"}, "floor": {"math.floor"}, "ceil": {"math.ceil"},
	"widen": {"extf", "extsi"}, "widen_unsigned": {1: "extui"}, "narrow": {"truncf", "trunci"},
}

var byWidth = [][]string{{"f16", "f32", "f64"}, {"bf16", "f32", "f64"}, {"i8", "i16", "i32", "i64"}}

// typed is a formula with the type of each part.
type typed struct {
	algebra.Formula
	elem string
	args []typed
}

// typed gives a formula types, and notes those of its operands. A wildcard becomes the first operand.
func (g *generator) typed(x algebra.Formula, elem string, operands map[int]string) typed {
	if x.Kind == algebra.AnyFormula {
		x.Kind = algebra.OperandFormula
	}
	if x.Kind == algebra.OperandFormula {
		need(operands[int(x.N)] == "" || operands[int(x.N)] == elem)
		operands[int(x.N)] = elem
	}
	t := typed{Formula: x, elem: elem}
	for i, arg := range x.Args {
		from := elem
		switch x.Op {
		case "select":
			from = []string{"i1", elem, elem}[i]
		case "widen", "widen_unsigned", "narrow":
			family := pick(g, byWidth...)
			at := slices.Index(family, elem)
			others := map[bool][]string{true: family[at+1:], false: family[:max(at, 0)]}[x.Op == "narrow"]
			need(at >= 0 && len(others) > 0)
			from = pick(g, others...)
		}
		t.args = append(t.args, g.typed(arg, from, operands))
	}
	return t
}

// steps writes a formula on the scalars of a body, of which the last is the accumulator.
func (g *generator) steps(t typed, scalars []*build.Value) *build.Value {
	args := lists.Map(t.args, func(arg typed) *build.Value { return g.steps(arg, scalars) })
	name := spellings[t.Op][0]
	if !build.IsFloat(t.elem) {
		name = spellings[t.Op][1]
	}
	switch {
	case t.Kind == algebra.OperandFormula:
		return scalars[t.N]
	case t.Kind == algebra.AccumulatorFormula:
		return scalars[len(scalars)-1]
	case t.Kind == algebra.NumberFormula:
		need(t.elem != "i1" && max(t.N, -t.N) < 128)
		return g.Number(t.elem, build.Numeral(t.elem, int(t.N)))
	case t.Op == "select":
		return g.Select(args[0], args[1], args[2])
	case t.Op == "neg" && name == "":
		return g.Apply("arith.subi", g.Number(t.elem, "0"), args[0])
	}
	if need(name != ""); args[0].Elem != t.elem {
		return g.Convert(name, args[0], t.elem)
	}
	return g.Apply(name, args...)
}

// formula writes a linalg.generic that computes one of the formulas that the rule mentions.
func (g *generator) formula(l *line, n *nest) *build.Value {
	x, elems := pick(g, g.formulas...), map[int]string{}
	t, accumulates := g.typed(x, n.Elem, elems), x.Has(algebra.AccumulatorFormula)
	if accumulates {
		n.loops = slices.Concat(n.Shape, g.shape(pick(g, 1, 1, 2)))
	}
	loops := lists.Range(len(n.loops))
	var wants []build.Type
	for i := range len(elems) {
		need(elems[i] != "")
		axes := loops
		if i > 0 && g.Chance(15) || g.Chance(10) {
			axes = lists.Filter(g.Permutation(len(loops)), func(a int) bool { return a >= n.Rank() || g.Chance(70) })
		}
		n.maps, wants = append(n.maps, build.Loops(axes)), append(wants, build.Tensor(elems[i], lists.Pick(n.loops, axes)))
	}
	isScalar := func(name string) bool { return g.lines[name].op() == "scalar" }
	if need(len(wants) > 0); slices.ContainsFunc(l.members, isScalar) && !accumulates {
		i := g.Choose(len(wants))
		n.maps[i], wants[i] = nil, build.Scalar(wants[i].Elem)
	}
	n.xs = g.operands(l, wants, false)
	dest := g.destination(l, n, accumulates, false)
	if accumulates && g.lines[l.vars["init"]] == nil && g.Chance(40) {
		dest = g.Fill(scalar(g, l, n.Type), g.Dims(dest))
	}
	return g.Generic(loops, n.operands(), []build.Operand{build.Pointwise(dest)}, func(scalars []*build.Value) []*build.Value {
		return []*build.Value{g.steps(t, scalars)}
	})[0]
}

// mentionedScalar returns the literal of a small number that the rule mentions, or "".
func (g *generator) mentionedScalar(elem string) string {
	small := lists.Filter(g.numbers, func(n int) bool { return n < 128 })
	if !g.in[formulas] || len(small) == 0 || elem == "i1" || g.Chance(50) {
		return ""
	}
	return fmt.Sprint(pick(g, "", "", "-"), build.Numeral(elem, pick(g, small...)))
}
