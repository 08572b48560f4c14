package gen

import (
	"fmt"
	"slices"
)

var tosaSteps = []weighted{
	{10, pad}, {10, reshape}, {12, transpose}, {6, tosaSlice}, {4, concat}, {3, tile}, {2, tosaIdentity}, {1, reverse},
	{7, tosaUnary}, {10, tosaBinary}, {3, tosaReduce}, {4, tosaMatmul}, {5, tosaConv}, {3, tosaPool}, {1, call},
}

func attrs(format string, args ...any) string { return " {" + fmt.Sprintf(format, args...) + "}" }

// shapeElem marks a value that is a TOSA shape.
const shapeElem = "shape"

func tosaType(v *value) string {
	if v.elem == shapeElem {
		return fmt.Sprintf("!tosa.shape<%d>", v.shape[0])
	}
	return v.typ()
}

func (g *generator) tosaOp(y *value, name, attrs string, operands ...*value) *value {
	return g.define(y, "tosa.%s %s%s : (%s) -> %s", name, join(operands), attrs, join(each(operands, tosaType)), y.typ())
}

func (g *generator) tosaShape(sizes []int64) *value {
	list := ""
	if len(sizes) > 0 {
		list = "[" + join(sizes) + "]"
	}
	v := &value{elem: shapeElem, shape: []int64{int64(len(sizes))}}
	return g.define(v, "tosa.const_shape {values = dense<%s> : tensor<%dxindex>} : () -> %s", list, len(sizes), tosaType(v))
}

// single returns a constant of one element: a pad value, a zero point or a shift.
func (g *generator) single(elem, number string) *value {
	return g.constantOf(tensor(elem, []index{literal(1)}), "dense<"+number+">")
}

func (g *generator) zero(elem string) *value {
	if isFloat(elem) {
		return g.single(elem, "0.0")
	}
	return g.single(elem, "0")
}

func (g *generator) tosaPad(x, y *value, b border) *value {
	var pairs []int64
	for d := range b.low {
		pairs = append(pairs, b.low[d], b.high[d])
	}
	g.tosaOp(y, "pad", "", x, g.tosaShape(pairs), g.single(x.elem, g.number(x.elem)))
	return undoable(y, x, func(g *generator, v *value) *value { return g.cutBack(v, each(b.low, literal), x) })
}

func (g *generator) tosaSliced(x *value, origin, shape []int64) *value {
	return g.tosaOp(tensor(x.elem, each(shape, literal)), "slice", "", x, g.tosaShape(origin), g.tosaShape(shape))
}

func tosaSlice(g *generator, x *value) *value {
	if x.rank() == 0 {
		return nil
	}
	origin, shape := make([]int64, x.rank()), slices.Clone(x.shape)
	for d, size := range shape {
		if g.chance(50) {
			origin[d] = g.between(0, size-1)
			shape[d] = g.between(1, size-origin[d])
		}
	}
	return g.tosaSliced(x, origin, shape)
}

// tosaReshaped leaves the first size to be inferred if x is dynamic.
func (g *generator) tosaReshaped(x *value, shape []int64) *value {
	y, stated := tensor(x.elem, each(shape, literal)), slices.Clone(shape)
	if !x.static() {
		if len(shape) == 0 {
			return nil
		}
		y.dynamic[0], stated[0] = true, -1
	}
	g.tosaOp(y, "reshape", "", x, g.tosaShape(stated))
	return undoable(y, x, func(g *generator, v *value) *value { return g.tosaReshaped(v, x.shape) })
}

func tile(g *generator, x *value) *value {
	if x.rank() == 0 || x.rank() > 4 && g.family != Profiles {
		return nil
	}
	y, times := like(x, x.elem), each(x.shape, func(size int64) int64 {
		if size == 1 {
			return g.between(1, 3)
		}
		return pick[int64](g, 1, 1, 1, 2)
	})
	for d := range times {
		y.shape[d] *= times[d]
	}
	g.tosaOp(y, "tile", "", x, g.tosaShape(times))
	return undoable(y, x, func(g *generator, v *value) *value { return g.tosaSliced(v, make([]int64, x.rank()), x.shape) })
}

// mapped writes an op whose result has the sizes of x.
func (g *generator) mapped(x *value, elem, name, attrs string, operands ...*value) *value {
	y := like(x, elem)
	y.undo = x.undo
	return g.tosaOp(y, name, attrs, operands...)
}

func tosaIdentity(g *generator, x *value) *value { return g.mapped(x, x.elem, "identity", "", x) }

func reverse(g *generator, x *value) *value {
	if x.rank() == 0 {
		return nil
	}
	return g.mapped(x, x.elem, "reverse", attrs("axis = %d : i32", g.random.IntN(x.rank())), x)
}

func tosaUnary(g *generator, x *value) *value {
	switch kind := g.random.IntN(10); {
	case kind < 3 && isFloat(x.elem):
		bounds := attrs("min_val = %s : %s, max_val = 6.0 : %[2]s", pick(g, "0.0", "0.0", "-1.0", "0.5"), x.elem)
		return g.mapped(x, x.elem, "clamp", bounds, x)
	case kind < 5 && isFloat(x.elem):
		return g.mapped(x, x.elem, "negate", "", x, g.zero(x.elem), g.zero(x.elem))
	case kind == 5:
		return g.mapped(x, map[string]string{"f32": "f16", "f16": "f32", "i32": "f32"}[x.elem], "cast", "", x)
	case isFloat(x.elem):
		return g.mapped(x, x.elem, pick(g, "abs", "floor", "reciprocal", "rsqrt", "exp"), "", x)
	}
	return g.mapped(x, x.elem, pick(g, "abs", "bitwise_not", "clz"), "", x)
}

func tosaBinary(g *generator, x *value) *value {
	shape := slices.Clone(x.shape)
	if g.chance(45) {
		shape = each(shape, func(size int64) int64 { return pick(g, 1, 1, size) })
	}
	other, y := g.partner(x.elem, shape), like(x, x.elem)
	for d := range shape {
		y.dynamic[d] = (x.dynamic[d] || x.shape[d] == 1) && (other.dynamic[d] || shape[d] == 1) && (x.dynamic[d] || other.dynamic[d])
	}
	y.undo = x.undo
	operands := slices.Insert([]*value{x}, g.random.IntN(2), other)
	switch name := pick(g, "add", "add", "add", "sub", "mul", "mul", "maximum", "minimum", "select"); name {
	case "mul":
		return g.tosaOp(y, name, "", append(operands, g.zero("i8"))...)
	case "select":
		return g.tosaOp(y, name, "", g.tosaOp(like(y, "i1"), "greater", "", operands...), x, other)
	default:
		return g.tosaOp(y, name, "", operands...)
	}
}

func tosaReduce(g *generator, x *value) *value {
	if x.rank() == 0 {
		return nil
	}
	y, axis := like(x, x.elem), g.random.IntN(x.rank())
	y.shape[axis], y.dynamic[axis] = 1, false
	return g.tosaOp(y, "reduce_"+pick(g, "sum", "sum", "max", "min", "product"), attrs("axis = %d : i32", axis), x)
}

// batched returns x at a rank, with no size dynamic but the first, or nil.
func (g *generator) batched(x *value, rank int) *value {
	switch {
	case !isFloat(x.elem) || x.rank() > rank || x.rank() < rank-1 || slices.Contains(x.dynamic[1:], true):
		return nil
	case x.rank() < rank:
		return g.tosaReshaped(x, slices.Insert(slices.Clone(x.shape), 0, 1))
	}
	return x
}

func tosaMatmul(g *generator, x *value) *value {
	if x = g.batched(x, 3); x == nil {
		return nil
	}
	y, n, zero := like(x, x.elem), g.between(1, 4), g.zero(x.elem)
	if g.chance(50) {
		y.shape[1] = n
		return g.tosaOp(y, "matmul", "", g.partner(x.elem, []int64{x.shape[0], n, x.shape[1]}), x, zero, zero)
	}
	y.shape[2] = n
	return g.tosaOp(y, "matmul", "", x, g.partner(x.elem, []int64{x.shape[0], x.shape[2], n}), zero, zero)
}

// slide picks a window that fits x exactly. It returns the result, the window, and the pad and stride attributes.
func (g *generator) slide(x *value) (y *value, window []int64, text string) {
	y = like(x, x.elem)
	var pads, strides []int64
	for d := 1; d <= 2; d++ {
		size := g.between(1, min(3, x.shape[d]))
		low, high := g.between(0, size-1)*g.between(0, 1), g.between(0, size-1)*g.between(0, 1)
		room, stride := x.shape[d]+low+high-size, int64(1)
		if room%2 == 0 && g.chance(30) {
			stride = 2
		}
		y.shape[d] = room/stride + 1
		window, pads, strides = append(window, size), append(pads, low, high), append(strides, stride)
	}
	return y, window, fmt.Sprintf("pad = array<i64: %s>, stride = array<i64: %s>", join(pads), join(strides))
}

func tosaConv(g *generator, x *value) *value {
	if x = g.batched(x, 4); x == nil {
		return nil
	}
	y, window, text := g.slide(x)
	name, n := "conv2d", g.between(1, 3)
	shape := []int64{n, window[0], window[1], x.shape[3]}
	if y.shape[3] = n; g.chance(25) {
		name, shape, y.shape[3] = "depthwise_conv2d", []int64{window[0], window[1], x.shape[3], n}, x.shape[3]*n
	}
	// MLIR lowers these ops only if their weights are static.
	dynamic := g.dynamic
	g.dynamic = 0
	weights, bias := g.source(x.elem, shape), g.source(x.elem, y.shape[3:])
	g.dynamic = dynamic
	zero := g.zero(x.elem)
	return g.tosaOp(y, name, attrs("acc_type = %s, dilation = array<i64: 1, 1>, %s", x.elem, text), x, weights, bias, zero, zero)
}

func tosaPool(g *generator, x *value) *value {
	if x = g.batched(x, 4); x == nil {
		return nil
	}
	y, window, text := g.slide(x)
	if g.chance(50) {
		return g.tosaOp(y, "max_pool2d", attrs("kernel = array<i64: %s>, %s", join(window), text), x)
	}
	zero := g.zero(x.elem)
	return g.tosaOp(y, "avg_pool2d", attrs("acc_type = f32, kernel = array<i64: %s>, %s", join(window), text), x, zero, zero)
}
