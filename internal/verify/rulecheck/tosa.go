package rulecheck

import (
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

// This file has the makers of TOSA's compute ops.

func (g *generator) tosaElementwise(l *line, want build.Type) *build.Value {
	name, wants := pick(g, "sub", "maximum", "mul", "abs"), []build.Type{build.Tensor(want.Elem, want.Shape)}
	if g.in[layers] && build.IsFloat(want.Elem) && want.Rank() > 0 { // a scale or a bias
		other := append(slices.Repeat([]int{1}, want.Rank()-1), pick(g, 1, want.Shape[want.Rank()-1], want.Shape[want.Rank()-1]))
		return g.TosaMap(pick(g, "mul", "add", "sub"), want.Elem, g.beside(l, []build.Type{wants[0], build.Tensor(want.Elem, other)}, 0)...)
	}
	bitwise := map[string][]string{"i1": {"logical_xor", "logical_and", "logical_or"}, "i8": {"bitwise_xor", "bitwise_and"}}[want.Elem]
	if bitwise != nil { // TOSA has no arithmetic on these
		name = pick(g, bitwise...)
	}
	switch {
	case build.IsFloat(want.Elem) && g.Chance(20):
		name = pick(g, "exp", "reciprocal")
	case want.Elem == "i32" && g.Chance(20):
		name = "intdiv"
		fallthrough
	case name != "abs":
		other := lists.Map(want.Shape, func(n int) int { return pick(g, n, n, 1) })
		wants = slices.Insert(wants, g.Choose(2), build.Tensor(want.Elem, other))
	}
	if elem := narrower[want.Elem].elem; name == "abs" && elem != "" && g.Chance(50) {
		name, wants[0].Elem = "cast", elem
	}
	if want.Elem == "i1" && g.Chance(40) {
		name, wants[0].Elem, wants[1].Elem = "greater", "f32", "f32"
	}
	return g.TosaMap(name, want.Elem, g.operands(l, wants, false)...)
}

func tosaReduce(g *generator, l *line, want build.Type) *build.Value {
	axis, from := g.axis(l, lists.Filter(want.Axes(), func(d int) bool { return want.Shape[d] == 1 })), slices.Clone(want.Shape)
	from[axis] = g.shape(1)[0]
	x := g.operand(l, "x", build.Tensor(want.Elem, from))
	names := []string{"sum", "max", "product"}
	switch want.Elem {
	case "i1":
		names = []string{"any", "all"}
	case "i8":
		names = []string{"max", "min"}
	}
	return g.TosaReduce(pick(g, names...), x, axis)
}

// factors returns the element type that a product of some type is made of, and a zero point for each factor.
func (g *generator) factors(elem string) (string, [2]string) {
	need(elem == "f32" || elem == "f16" || elem == "i32")
	if build.IsFloat(elem) {
		return elem, [2]string{"0.0", "0.0"}
	}
	return "i8", [2]string{pick(g, "0", "3"), pick(g, "0", "-5")}
}

func tosaMatmul(g *generator, l *line, want build.Type) *build.Value {
	need(want.Rank() == 3)
	elem, zeros := g.factors(want.Elem)
	s, k := want.Shape, g.shape(1)[0]
	a, b := g.operand(l, "a", build.Tensor(elem, []int{s[0], s[1], k})), g.operand(l, "b", build.Tensor(elem, []int{s[0], k, s[2]}))
	return g.TosaMatmul(a, b, g.Single(elem, zeros[0]), g.Single(elem, zeros[1]))
}

// lowest has the value that a maximum pool pads with.
var lowest = map[string]string{"f32": "0xFF7FFFFF", "f16": "0xFBFF", "i32": "-2147483648", "i8": "-128"}

func tosaConvolve(g *generator, l *line, want build.Type) *build.Value {
	return g.tosaWindow(pick(g, "conv2d", "depthwise_conv2d", "max_pool2d"), l, want)
}

func (g *generator) tosaWindow(name string, l *line, want build.Type) *build.Value {
	need(want.Rank() == 4)
	elem, zeros := g.factors(want.Elem)
	border, channels := zeros[0], want.Shape[3]
	if name == "max_pool2d" {
		elem, border = want.Elem, lowest[want.Elem]
	}
	if variable := l.vars["value"]; variable != "" && g.bound[variable] == nil && !g.Chance(20) {
		g.bound[variable] = g.Number(elem, border)
	}
	from := slices.Clone(want.Shape)
	var w build.Window
	for d := 1; d <= 2; d++ {
		k, s := pick(g, 2, 3, 1, 2, 3, 5), pick(g, 1, 2)
		if g.enlarges(strides) {
			s = g.large(8)
		}
		low, high := min(g.draw(amounts), k-1), min(g.draw(amounts), k-1)
		if l.op() == "convolution" && g.lines[l.vars["x"]] != nil { // whose view would have a pad in between
			low, high = 0, 0
		}
		w.Kernel, w.Stride, w.Pad = append(w.Kernel, k), append(w.Stride, s), append(w.Pad, low, high)
		from[d] = (from[d]-1)*s + k - low - high
		need(from[d] > 0)
	}
	x := g.operand(l, "x", build.Tensor(elem, from))
	weights := []int{channels, w.Kernel[0], w.Kernel[1], channels}
	switch name {
	case "max_pool2d":
		return g.TosaWindow(name, w, x)
	case "depthwise_conv2d":
		weights = []int{w.Kernel[0], w.Kernel[1], channels, 1}
	}
	return g.TosaWindow(name, w, x, g.weight(&line{}, "", build.Tensor(elem, weights).Static()), g.weight(&line{}, "", build.Tensor(want.Elem, []int{channels}).Static()),
		g.Single(elem, zeros[0]), g.Single(elem, zeros[1]))
}
