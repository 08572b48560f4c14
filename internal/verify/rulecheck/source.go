package rulecheck

import (
	"context"
	"fmt"
	"math/bits"
	"slices"
	"strconv"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/tensor"
)

// This file has the makers of constants, of scalars, and of the ops that the algebra does not know.

// element spells a number in a type.
func element(elem string, n int) string {
	if elem == "i1" {
		return strconv.Itoa(bits.OnesCount(uint(n)) % 2) // which has no period for a layout to hide in
	}
	if isFloat(elem) {
		return strconv.Itoa(n) + ".0"
	}
	return strconv.Itoa(n)
}

func (g *generator) number(elem, text string) *value {
	v := g.define(scalarOf(elem), "arith.constant %s :", text)
	v.literal = text
	return v
}

func scalar(g *generator, _ *line, want form) *value {
	if isFloat(want.elem) && g.chance(15) {
		return g.number(want.elem, "-0.0")
	}
	return g.number(want.elem, element(want.elem, pick(g, 0, 1, 0, 7, -1)))
}

// dense writes a constant tensor.
func (g *generator) dense(of form, contents string) *value {
	if of = of.static(); g.tosa {
		return g.define(of, `"tosa.const"() <{values = dense<%s> : %s}> : () ->`, contents, of.typ())
	}
	return g.define(of, "arith.constant dense<%s> :", contents)
}

func constant(g *generator, _ *line, want form) *value {
	if product(want.shape) == 0 {
		return g.dense(want, "")
	}
	next := g.choose(8)
	var nested func(shape []int) string
	nested = func(shape []int) string {
		if len(shape) == 0 {
			next++
			return element(want.elem, next%101*(1-next%3/2*2))
		}
		return "[" + join(each(upTo(shape[0]), func(int) string { return nested(shape[1:]) })) + "]"
	}
	return g.dense(want, nested(want.shape))
}

func splat(g *generator, l *line, want form) *value { return g.dense(want, scalar(g, l, want).literal) }

// sizesOf spells the sizes of a form that an op is free to give.
func (g *generator) sizesOf(want form) []number {
	return each(upTo(want.rank()), func(d int) number {
		switch {
		case want.dynamic == nil:
			return g.spell(want.shape[d])
		case want.dynamic[d]:
			return g.hide(want.shape[d])
		}
		return literal(want.shape[d])
	})
}

func fill(g *generator, l *line, want form) *value {
	v, sizes := g.operand(l, "value", scalarOf(want.elem)), g.sizesOf(want)
	switch hidden := filter(sizes, number.isDynamic); {
	case v.literal != "" && len(hidden) == 0 && (g.tosa || g.chance(40)):
		return g.dense(want, v.literal)
	case g.chance(50):
		return g.define(sized(v.elem, sizes), "linalg.fill ins(%s) outs(%s) ->", typed(v), typed(g.empty(v.elem, sizes)))
	case len(hidden) > 0:
		return g.define(sized(v.elem, sizes), "tensor.splat %s[%s] :", v, join(hidden))
	}
	return g.define(want.static(), "tensor.splat %s :", v)
}

func empty(g *generator, _ *line, want form) *value { return g.empty(want.elem, g.sizesOf(want)) }

func elements(g *generator, l *line, want form) *value {
	n := product(want.shape)
	need(0 < n && n <= 12 || g.in[longLists] && 0 < n && n <= 2*mentionedLength)
	return g.define(want.static(), "tensor.from_elements %s :", join(g.operands(l, slices.Repeat([]form{scalarOf(want.elem)}, n), false)))
}

// position spells a place in a shape.
func (g *generator) position(l *line, shape []int) string {
	need(product(shape) > 0)
	place := g.parameter(l, "position", each(shape, g.choose))
	return join(each(each(place, g.spell), g.index))
}

func extract(g *generator, l *line, want form) *value {
	x := g.bound[l.vars["x"]]
	if x == nil {
		x = g.operand(l, "x", tensorOf(want.elem, g.shape(g.rank())))
	}
	return &value{form: scalarOf(x.elem), name: g.emit("tensor.extract %s[%s] : %s", x, g.position(l, x.shape), x.typ())}
}

func apply(g *generator, l *line, want form) *value {
	return g.define(want, "%s %s :", g.arithmetic(want.elem), join(g.operands(l, []form{want, want}, false)))
}

func index(g *generator, _ *line, want form) *value {
	return g.define(want, "arith.addi %s, %s :", g.hide(g.draw(sizes)), g.index(g.spell(g.draw(sizes))))
}

// foreign writes an op that has no view, but can take other types.
func foreign(g *generator, l *line, want form) *value {
	dest := g.operand(l, "dest", want)
	return g.define(dest.form, "tensor.insert %s into %s[%s] :", g.source(scalarOf(want.elem)), dest, g.position(l, want.shape))
}

// declared writes an op of a rule file. Nothing says which operands give a
// result, so it guesses, and asks the declaration what that gives.
func declared(g *generator, l *line, want form) *value {
	guess := func() form {
		if !g.chance(40) {
			return tensorOf(want.elem, want.shape)
		}
		return tensorOf(want.elem, g.shape(pick(g, want.rank(), g.rank())))
	}
	var xs []*value
	var attrs []string
	args := make([]tensor.Value, len(l.sig.Args))
	for i, arg := range l.sig.Args {
		switch first := len(xs); arg.Kind {
		case tensor.TermKind:
			x := g.bound[l.vars[arg.Name]]
			if x == nil {
				x = g.operand(l, arg.Name, guess())
			}
			xs, args[i] = append(xs, x), tensor.Int(first)
		case tensor.TermsKind:
			xs = append(xs, g.operands(l, each(upTo(max(g.length(1, 2, 3), len(l.members))), func(int) form { return guess() }), false)...)
			args[i] = tensor.Ints(upTo(len(xs))[first:])
		case tensor.IntKind:
			n := g.parameter(l, arg.Name, g.around(amounts, []int{1}))[0]
			attrs, args[i] = append(attrs, fmt.Sprintf("%s = %d : i64", arg.Name, n)), tensor.Int(n)
		default:
			ns := g.permutation(want.rank())
			if g.chance(70) {
				ns = g.around(pick(g, amounts, sizes, strides), want.shape)
			}
			ns = g.parameter(l, arg.Name, ns)
			attrs, args[i] = append(attrs, arg.Name+" = "+array(ns)), tensor.Ints(ns)
		}
	}
	want = tensorOf(xs[0].elem, infer(l.sig, args, each(xs, func(x *value) string { return x.static().typ() })))
	static := infer(l.sig, args, each(xs, (*value).typ))
	need(len(static) == want.rank())
	want = want.hiding(func(d int) bool { return static[d] < 0 })
	return g.define(want, "%q(%s) {%s} : (%s) ->", l.sig.Declaration.MLIR, join(xs), join(attrs), types(xs))
}

func array(ns []int) string {
	if len(ns) == 0 {
		return "array<i64>"
	}
	return "array<i64: " + join(ns) + ">"
}

// infer returns the static sizes of a declared op on operands of some types, which args give by position.
func infer(sig *tensor.Signature, args []tensor.Value, operands []string) []int {
	params := each(upTo(len(operands)), func(i int) string { return fmt.Sprintf("%%x%d: %s", i, operands[i]) })
	file, err := mlir.Parse("", "func.func @f("+join(params)+") { return }")
	need(err == nil)
	b, err := lower(context.Background(), file, tensor.Options{})
	need(err == nil)
	t := b.Construct(sig, args) // a block's arguments are its first classes
	need(t != tensor.Refused)
	return tensor.Dims(b.Type(t).MLIR)
}
