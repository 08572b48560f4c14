package rulecheck

import (
	"context"
	"fmt"
	"slices"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/dialect"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/verify/build"
)

// This file has the makers of constants, of scalars, and of the ops that the algebra does not know.

func scalar(g *generator, _ *line, want build.Type) *build.Value {
	if literal := g.mentionedScalar(want.Elem); literal != "" {
		return g.Number(want.Elem, literal)
	}
	if build.IsFloat(want.Elem) && g.Chance(15) {
		return g.Number(want.Elem, "-0.0")
	}
	return g.Number(want.Elem, build.Numeral(want.Elem, pick(g, 0, 1, 0, 7, -1)))
}

func constant(g *generator, _ *line, want build.Type) *build.Value { return g.Varied(want) }

func splat(g *generator, l *line, want build.Type) *build.Value {
	return g.Dense(want, scalar(g, l, want).Literal)
}

// sizesOf spells the sizes of a type that an op is free to give.
func (g *generator) sizesOf(want build.Type) []build.Index {
	return lists.Map(want.Axes(), func(d int) build.Index {
		switch {
		case want.Dynamic == nil:
			return g.Amount(want.Shape[d])
		case want.Dynamic[d]:
			return g.Hide(want.Shape[d])
		}
		return build.Literal(want.Shape[d])
	})
}

func fill(g *generator, l *line, want build.Type) *build.Value {
	return g.Fill(g.operand(l, "value", build.Scalar(want.Elem)), g.sizesOf(want))
}

func empty(g *generator, _ *line, want build.Type) *build.Value {
	return g.Empty(want.Elem, g.sizesOf(want))
}

func elements(g *generator, l *line, want build.Type) *build.Value {
	n := want.Count()
	need(0 < n && n <= 12 || g.in[longLists] && 0 < n && n <= 2*mentionedLength)
	return g.FromElements(want.Shape, g.operands(l, slices.Repeat([]build.Type{build.Scalar(want.Elem)}, n), false)...)
}

// position spells a place in a shape.
func (g *generator) position(l *line, shape []int) []build.Index {
	need(lists.Product(shape) > 0)
	return lists.Map(g.parameter(l, "position", lists.Map(shape, g.Choose)), g.Amount)
}

func extract(g *generator, l *line, want build.Type) *build.Value {
	x := g.bound[l.vars["x"]]
	if x == nil {
		x = g.operand(l, "x", build.Tensor(want.Elem, g.shape(g.rank())))
	}
	return g.Extract(x, g.position(l, x.Shape)...)
}

func apply(g *generator, l *line, want build.Type) *build.Value {
	return g.Apply(g.Operator(want.Elem), g.operands(l, []build.Type{want, want}, false)...)
}

func index(g *generator, _ *line, _ build.Type) *build.Value {
	return g.Apply("arith.addi", g.Hide(g.draw(sizes)).Value(), g.Operand(g.Amount(g.draw(sizes))).Value())
}

// foreign writes an op that has no view, but can take other types.
func foreign(g *generator, l *line, want build.Type) *build.Value {
	dest := g.operand(l, "dest", want)
	return g.InsertElement(g.source(build.Scalar(want.Elem)), dest, g.position(l, want.Shape)...)
}

// declared writes an op of a rule file. Nothing says which operands give a
// result, so it guesses, and asks the declaration what that gives.
func declared(g *generator, l *line, want build.Type) *build.Value {
	guess := func() build.Type {
		if !g.Chance(40) {
			return build.Tensor(want.Elem, want.Shape)
		}
		return build.Tensor(want.Elem, g.shape(pick(g, want.Rank(), g.rank())))
	}
	var xs []*build.Value
	var attrs []string
	args := make([]algebra.Value, len(l.sig.Args))
	for i, arg := range l.sig.Args {
		switch first := len(xs); arg.Kind {
		case algebra.TermKind:
			x := g.bound[l.vars[arg.Name]]
			if x == nil {
				x = g.operand(l, arg.Name, guess())
			}
			xs, args[i] = append(xs, x), algebra.Int(first)
		case algebra.TermsKind:
			xs = append(xs, g.operands(l, lists.Map(lists.Range(max(g.length(1, 2, 3), len(l.members))), func(int) build.Type { return guess() }), false)...)
			args[i] = algebra.Ints(lists.Range(len(xs))[first:])
		case algebra.IntKind:
			n := g.parameter(l, arg.Name, g.around(amounts, []int{1}))[0]
			attrs, args[i] = append(attrs, fmt.Sprintf("%s = %d : i64", arg.Name, n)), algebra.Int(n)
		default:
			ns := g.Permutation(want.Rank())
			if g.Chance(70) {
				ns = g.around(pick(g, amounts, sizes, strides), want.Shape)
			}
			ns = g.parameter(l, arg.Name, ns)
			attrs, args[i] = append(attrs, arg.Name+" = "+build.Array(ns)), algebra.Ints(ns)
		}
	}
	want = build.Tensor(xs[0].Elem, infer(l.sig, args, lists.Map(xs, func(x *build.Value) string { return x.Static().String() })))
	static := infer(l.sig, args, lists.Map(build.TypesOf(xs), build.Type.String))
	need(len(static) == want.Rank())
	want = want.Hiding(func(d int) bool { return static[d] < 0 })
	return g.Define(want, "%q(%s) {%s} : (%s) ->", l.sig.Declaration.MLIR, build.Join(xs), build.Join(attrs), build.Types(xs))
}

// infer returns the static sizes of a declared op on operands of some types, which args give by position.
func infer(sig *algebra.Signature, args []algebra.Value, operands []string) []int {
	params := lists.Map(lists.Range(len(operands)), func(i int) string { return fmt.Sprintf("%%x%d: %s", i, operands[i]) })
	file, err := mlir.Parse("", "func.func @f("+build.Join(params)+") { return }")
	need(err == nil)
	b, err := lowered(context.Background(), file, lower.Options{Dialects: dialect.All})
	need(err == nil)
	t := b.Construct(sig, args) // a block's arguments are its first classes
	need(t != algebra.Refused)
	return algebra.Dims(b.Type(t).MLIR)
}
