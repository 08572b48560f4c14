package build

import (
	"fmt"
	"slices"
)

// MaxTosaRank is the limit of TOSA's level 8K.
const MaxTosaRank = 6

// Tosa writes an op of that dialect.
func (b *Builder) Tosa(name string, result Type, attributes string, xs ...*Value) *Value {
	if attributes != "" {
		attributes = " {" + attributes + "}"
	}
	return b.Define(result, "tosa.%s %s%s : (%s) ->", name, Join(xs), attributes, Types(xs))
}

func tosaAxis(axis int) string { return fmt.Sprintf("axis = %d : i32", axis) }

func (b *Builder) tosaShape(ns []int) *Value {
	t, contents := Scalar(fmt.Sprintf("!tosa.shape<%d>", len(ns))), ""
	if len(ns) > 0 {
		contents = List(ns)
	}
	return b.Define(t, "tosa.const_shape {values = dense<%s> : tensor<%dxindex>} : () ->", contents, len(ns))
}

// Single writes a constant of one element: a border, a zero point or a shift.
func (b *Builder) Single(elem, literal string) *Value {
	return b.Dense(Tensor(elem, []int{1}), literal)
}

// Zero is the Single that holds 0.
func (b *Builder) Zero(elem string) *Value { return b.Single(elem, Numeral(elem, 0)) }

// TosaTile repeats a tensor along each axis.
func (b *Builder) TosaTile(x *Value, multiples []int) *Value {
	t := x.Of(x.Elem)
	for d, n := range multiples {
		t.Shape[d] *= n
	}
	return b.Tosa("tile", t, "", x, b.tosaShape(multiples))
}

// TosaMap writes an elementwise op that gives a type of element. Its operands broadcast their sizes of 1.
// Where one shows a size that another hides, the result may do either.
func (b *Builder) TosaMap(name, elem string, xs ...*Value) *Value {
	t, shows := xs[0].Of(elem), b.Chance(50)
	for d := range t.Shape {
		shown := false
		for _, x := range xs {
			t.Shape[d], t.Dynamic[d] = max(t.Shape[d], x.Shape[d]), t.Dynamic[d] || x.Dynamic[d]
			shown = shown || !x.Dynamic[d] && x.Shape[d] > 1
		}
		t.Dynamic[d] = t.Dynamic[d] && (!shown || !shows)
	}
	switch name {
	case "mul":
		xs = append(slices.Clip(xs), b.Zero("i8"))
	case "negate":
		xs = append(slices.Clip(xs), b.Zero(elem), b.Zero(elem))
	}
	return b.Tosa(name, t, "", xs...)
}

// TosaClamp keeps the elements of a tensor of floats between a bound and 6.
func (b *Builder) TosaClamp(x *Value, low string) *Value {
	return b.Tosa("clamp", x.Type, fmt.Sprintf("min_val = %s : %s, max_val = 6.0 : %[2]s", low, x.Elem), x)
}

// TosaReduce writes a reduction of some kind, such as "sum".
func (b *Builder) TosaReduce(kind string, x *Value, axis int) *Value {
	t := x.Of(x.Elem)
	t.Shape[axis], t.Dynamic[axis] = 1, false
	return b.Tosa("reduce_"+kind, t, tosaAxis(axis), x)
}

// accumulator returns the type of element in which TOSA sums the products of another.
func accumulator(elem string) string {
	switch elem {
	case "i8":
		return "i32"
	case "i16":
		return "i48"
	}
	return elem
}

// TosaMatmul multiplies batches of matrices, each with its zero point.
func (b *Builder) TosaMatmul(x, y, xZero, yZero *Value) *Value {
	t := x.Of(accumulator(x.Elem))
	t.Shape[2], t.Dynamic[2] = y.Shape[2], y.Dynamic[2]
	return b.Tosa("matmul", t, "", x, y, xZero, yZero)
}

// A Window slides over axes 1 and 2 of an image, and fits it exactly. Pad has the low and high amount of each.
type Window struct{ Kernel, Stride, Pad []int }

// TosaWindow writes a convolution or a pool. The others are its weights, bias and zero points, as it has them.
func (b *Builder) TosaWindow(name string, w Window, x *Value, others ...*Value) *Value {
	t := x.Of(x.Elem).Hiding(func(d int) bool { return d == 0 && x.Dynamic[0] })
	for i, size := range w.Kernel {
		t.Shape[i+1] = (x.Shape[i+1]+w.Pad[2*i]+w.Pad[2*i+1]-size)/w.Stride[i] + 1
	}
	attributes := "kernel = " + Array(w.Kernel)
	switch name {
	case "max_pool2d":
	case "avg_pool2d":
		attributes = "acc_type = f32, " + attributes
	default:
		t.Elem, t.Shape[3] = accumulator(x.Elem), others[1].Shape[0]
		attributes = "acc_type = " + t.Elem + ", dilation = array<i64: 1, 1>"
	}
	attributes += ", pad = " + Array(w.Pad) + ", stride = " + Array(w.Stride)
	return b.Tosa(name, t, attributes, append([]*Value{x}, others...)...)
}
