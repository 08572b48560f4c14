package gen

import (
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

var tosaSteps = []weighted{
	{10, pad}, {10, reshape}, {6, slice}, {4, concat}, {3, tile}, {2, tosaIdentity},
	{7, tosaUnary}, {10, tosaBinary}, {3, tosaReduce}, {4, tosaMatmul}, {5, tosaConv}, {3, tosaPool}, {1, call},
}

func tile(g *generator, x *value) *value {
	if x.Rank() == 0 || x.Rank() > 4 && g.family != Profiles {
		return nil
	}
	times := lists.Map(x.Shape, func(size int) int {
		if size == 1 {
			return g.between(1, 3)
		}
		return pick(g, 1, 1, 1, 2)
	})
	return g.undoable(g.TosaTile(x, times), x, func(v *value) *value {
		return g.Slice(v, build.BoxAt(build.Literals(make([]int, x.Rank())), g.sizes(x)))
	})
}

func tosaIdentity(g *generator, x *value) *value { return g.TosaMap("identity", x.Elem, x) }

func tosaUnary(g *generator, x *value) *value {
	switch kind := g.Choose(10); {
	case kind < 3 && build.IsFloat(x.Elem):
		return g.TosaClamp(x, pick(g, "0.0", "0.0", "-1.0", "0.5"))
	case kind < 5 && build.IsFloat(x.Elem):
		return g.TosaMap("negate", x.Elem, x)
	case kind == 5:
		return g.TosaMap("cast", map[string]string{"f32": "f16", "f16": "f32", "i32": "f32"}[x.Elem], x)
	case build.IsFloat(x.Elem):
		return g.TosaMap(pick(g, "abs", "floor", "reciprocal", "rsqrt", "exp"), x.Elem, x)
	}
	return g.TosaMap(pick(g, "abs", "bitwise_not", "clz"), x.Elem, x)
}

func tosaBinary(g *generator, x *value) *value {
	shape := slices.Clone(x.Shape)
	if g.Chance(45) {
		shape = lists.Map(shape, func(size int) int { return pick(g, 1, 1, size) })
	}
	other := g.partner(x.Elem, shape)
	operands := slices.Insert([]*value{x}, g.Choose(2), other)
	name := pick(g, "add", "add", "add", "sub", "mul", "mul", "maximum", "minimum", "select")
	if name == "select" {
		operands = []*value{g.TosaMap("greater", "i1", operands...), x, other}
	}
	return g.TosaMap(name, x.Elem, operands...)
}

func tosaReduce(g *generator, x *value) *value {
	if x.Rank() == 0 {
		return nil
	}
	return g.TosaReduce(pick(g, "sum", "sum", "max", "min", "product"), x, g.Choose(x.Rank()))
}

// batched returns x at a rank, with no size dynamic but the first, or nil.
func (g *generator) batched(x *value, rank int) *value {
	if build.IsFloat(x.Elem) && x.Rank() == rank-1 {
		x = g.reshaped(x, slices.Insert(slices.Clone(x.Shape), 0, 1))
	}
	if !build.IsFloat(x.Elem) || x.Rank() != rank || slices.Contains(x.Dynamic[1:], true) {
		return nil
	}
	return x
}

func tosaMatmul(g *generator, x *value) *value {
	if x = g.batched(x, 3); x == nil {
		return nil
	}
	return g.multiplied(x)
}

// multiplied writes a matmul that has x on either side.
func (g *generator) multiplied(x *value) *value {
	n, zero := g.between(1, 4), g.Zero(x.Elem)
	if g.Chance(50) {
		return g.TosaMatmul(g.partner(x.Elem, []int{x.Shape[0], n, x.Shape[1]}), x, zero, zero)
	}
	return g.TosaMatmul(x, g.partner(x.Elem, []int{x.Shape[0], x.Shape[2], n}), zero, zero)
}

// window returns one that fits x exactly.
func (g *generator) window(x *value) (w build.Window) {
	for _, n := range x.Shape[1:3] {
		size, stride := g.between(1, min(3, n)), 1
		low, high := g.Choose(size)*g.Choose(2), g.Choose(size)*g.Choose(2)
		if (n+low+high-size)%2 == 0 && g.Chance(30) {
			stride = 2
		}
		w.Kernel, w.Stride, w.Pad = append(w.Kernel, size), append(w.Stride, stride), append(w.Pad, low, high)
	}
	return w
}

func tosaConv(g *generator, x *value) *value {
	if x = g.batched(x, 4); x == nil {
		return nil
	}
	w, n := g.window(x), g.between(1, 3)
	name, shape, channels := "conv2d", []int{n, w.Kernel[0], w.Kernel[1], x.Shape[3]}, n
	if g.Chance(25) {
		name, shape, channels = "depthwise_conv2d", []int{w.Kernel[0], w.Kernel[1], x.Shape[3], n}, x.Shape[3]*n
	}
	// MLIR lowers these ops only if their weights are static.
	dynamic := g.Dynamic
	g.Dynamic = 0
	weights, bias := g.source(x.Elem, shape), g.source(x.Elem, []int{channels})
	g.Dynamic = dynamic
	zero := g.Zero(x.Elem)
	return g.TosaWindow(name, w, x, weights, bias, zero, zero)
}

func tosaPool(g *generator, x *value) *value {
	if x = g.batched(x, 4); x == nil {
		return nil
	}
	if g.Chance(50) {
		return g.TosaWindow("max_pool2d", g.window(x), x)
	}
	zero := g.Zero(x.Elem)
	return g.TosaWindow("avg_pool2d", g.window(x), x, zero, zero)
}
