package rulecheck

import (
	"fmt"
	"slices"
)

// This file has the makers of TOSA's compute ops.

func (g *generator) tosaOp(name string, result form, attributes string, xs ...*value) *value {
	if attributes != "" {
		attributes += " "
	}
	return g.define(result, "tosa.%s %s %s: (%s) ->", name, join(xs), attributes, types(xs))
}

func (g *generator) tosaShape(ns []int) *value {
	contents := ""
	if len(ns) > 0 {
		contents = "[" + join(ns) + "]"
	}
	return g.define(scalarOf(fmt.Sprintf("!tosa.shape<%d>", len(ns))), "tosa.const_shape {values = dense<%s> : tensor<%dxindex>} : () ->", contents, len(ns))
}

func (g *generator) tosaElementwise(l *line, want form) *value {
	name, wants := pick(g, "sub", "maximum", "mul", "abs"), []form{tensorOf(want.elem, want.shape)}
	bitwise := map[string][]string{"i1": {"logical_xor", "logical_and", "logical_or"}, "i8": {"bitwise_xor", "bitwise_and"}}[want.elem]
	if bitwise != nil { // TOSA has no arithmetic on these
		name = pick(g, bitwise...)
	}
	switch {
	case isFloat(want.elem) && g.chance(20):
		name = pick(g, "exp", "reciprocal")
	case want.elem == "i32" && g.chance(20):
		name = "intdiv"
		fallthrough
	case name != "abs":
		other := each(want.shape, func(n int) int { return pick(g, n, n, 1) })
		wants = slices.Insert(wants, g.choose(2), tensorOf(want.elem, other))
	}
	if elem := narrower[want.elem].elem; name == "abs" && elem != "" && g.chance(50) {
		name, wants[0].elem = "cast", elem
	}
	if want.elem == "i1" && g.chance(40) {
		name, wants[0].elem, wants[1].elem = "greater", "f32", "f32"
	}
	xs := g.operands(l, wants, false)
	want = want.hiding(func(d int) bool { return slices.ContainsFunc(xs, func(x *value) bool { return x.dynamic[d] }) })
	if name == "mul" {
		xs = append(xs, g.dense(tensorOf("i8", []int{1}), "0"))
	}
	return g.tosaOp(name, want, "", xs...)
}

func tosaReduce(g *generator, l *line, want form) *value {
	axis, from := g.axis(l, filter(upTo(want.rank()), func(d int) bool { return want.shape[d] == 1 })), slices.Clone(want.shape)
	from[axis] = g.shape(1)[0]
	x := g.operand(l, "x", tensorOf(want.elem, from))
	want = want.hiding(func(d int) bool { return x.dynamic[d] && d != axis })
	names := []string{"reduce_sum", "reduce_max", "reduce_product"}
	switch want.elem {
	case "i1":
		names = []string{"reduce_any", "reduce_all"}
	case "i8":
		names = []string{"reduce_max", "reduce_min"}
	}
	return g.tosaOp(pick(g, names...), want, fmt.Sprintf("{axis = %d : i32}", axis), x)
}

// factors returns the element type that a product of some type is made of, and a zero point for each factor.
func (g *generator) factors(elem string) (string, [2]string) {
	need(elem == "f32" || elem == "f16" || elem == "i32")
	if isFloat(elem) {
		return elem, [2]string{"0.0", "0.0"}
	}
	return "i8", [2]string{pick(g, "0", "3"), pick(g, "0", "-5")}
}

func tosaMatmul(g *generator, l *line, want form) *value {
	need(want.rank() == 3)
	elem, zeros := g.factors(want.elem)
	s, k, point := want.shape, g.shape(1)[0], tensorOf(elem, []int{1})
	a, b := g.operand(l, "a", tensorOf(elem, []int{s[0], s[1], k})), g.operand(l, "b", tensorOf(elem, []int{s[0], k, s[2]}))
	want.dynamic = []bool{a.dynamic[0], a.dynamic[1], b.dynamic[2]}
	return g.tosaOp("matmul", want, "", a, b, g.dense(point, zeros[0]), g.dense(point, zeros[1]))
}

// lowest has the value that a maximum pool pads with.
var lowest = map[string]string{"f32": "0xFF7FFFFF", "f16": "0xFBFF", "i32": "-2147483648", "i8": "-128"}

func tosaConvolve(g *generator, l *line, want form) *value {
	need(want.rank() == 4)
	name := pick(g, "conv2d", "depthwise_conv2d", "max_pool2d")
	elem, zeros := g.factors(want.elem)
	border, channels := zeros[0], want.shape[3]
	if name == "max_pool2d" {
		elem, border = want.elem, lowest[want.elem]
	}
	if variable := l.vars["value"]; variable != "" && g.bound[variable] == nil && !g.chance(20) {
		g.bound[variable] = g.number(elem, border)
	}
	from := slices.Clone(want.shape)
	var kernel, stride, padding []int
	for d := 1; d <= 2; d++ {
		k, s := pick(g, 2, 3, 1, 2, 3, 5), pick(g, 1, 2)
		if g.enlarges(strides) {
			s = g.large(8)
		}
		low, high := min(g.draw(amounts), k-1), min(g.draw(amounts), k-1)
		kernel, stride, padding = append(kernel, k), append(stride, s), append(padding, low, high)
		from[d] = (from[d]-1)*s + k - low - high
		need(from[d] > 0)
	}
	x := g.operand(l, "x", tensorOf(elem, from))
	want.dynamic = []bool{x.dynamic[0], false, false, false}
	window := "pad = " + array(padding) + ", stride = " + array(stride)
	weights := []int{channels, kernel[0], kernel[1], channels}
	switch name {
	case "max_pool2d":
		return g.tosaOp(name, want, "{kernel = "+array(kernel)+", "+window+"}", x)
	case "depthwise_conv2d":
		weights = []int{kernel[0], kernel[1], channels, 1}
	}
	point := tensorOf(elem, []int{1})
	return g.tosaOp(name, want, "{acc_type = "+want.elem+", dilation = array<i64: 1, 1>, "+window+"}",
		x, g.source(tensorOf(elem, weights).static()), g.source(tensorOf(want.elem, []int{channels}).static()),
		g.dense(point, zeros[0]), g.dense(point, zeros[1]))
}
