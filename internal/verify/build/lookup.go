package build

import (
	"slices"
	"strconv"

	"github.com/satin/satin/internal/lists"
)

// This file has the ops that read a tensor at other positions than their own.

// Integers writes a constant tensor of integers, in row-major order.
func (b *Builder) Integers(elem string, shape, ns []int) *Value {
	return b.Table(Tensor(elem, shape), func(i int) string { return strconv.Itoa(ns[i]) })
}

// Lookup writes a generic of some sizes that reads x with tensor.extract. The position may depend on an element of each input.
func (b *Builder) Lookup(x *Value, sizes []Index, ins []Operand, position func(elements []*Value) []Index) *Value {
	dest := b.Empty(x.Elem, sizes)
	return b.Generic(dest.Axes(), ins, []Operand{Pointwise(dest)}, func(args []*Value) []*Value {
		return []*Value{b.Extract(x, position(args[:len(ins)])...)}
	})[0]
}

// Resample writes a Lookup that reads an axis at the first positions of a formula.
func (b *Builder) Resample(x *Value, axis, count int, f *Formula) *Value {
	sizes := b.Dims(x)
	sizes[axis] = Literal(count)
	return b.Lookup(x, sizes, nil, func([]*Value) []Index {
		return lists.Map(x.Axes(), func(d int) Index {
			if d == axis {
				return b.Evaluate(f, d)
			}
			return b.Position(d)
		})
	})
}

// Take writes a Lookup that reads an axis at some indices, whose own axes take its place. An index is first given to adjust, unless that is nil.
func (b *Builder) Take(x *Value, axis int, indices *Value, adjust func(*Value) *Value) *Value {
	sizes := slices.Replace(b.Dims(x), axis, axis+1, b.Dims(indices)...)
	loops := lists.Range(len(sizes))
	own := loops[axis:][:indices.Rank()]
	return b.Lookup(x, sizes, []Operand{Access(indices, own)}, func(elements []*Value) []Index {
		index := elements[0]
		if adjust != nil {
			index = adjust(index)
		}
		return slices.Insert(lists.Map(lists.Without(loops, own...), b.Position), axis, b.ToIndex(index))
	})
}

// TensorGather writes a tensor.gather of a static x. The last axis of the indices has a
// position for each of some axes, which the result drops or else keeps with size 1.
func (b *Builder) TensorGather(x, indices *Value, axes []int, drop bool) *Value {
	shape := slices.Clone(indices.Shape[:indices.Rank()-1])
	for d, n := range x.Shape {
		if !slices.Contains(axes, d) {
			shape = append(shape, n)
		} else if !drop {
			shape = append(shape, 1)
		}
	}
	return b.Define(Tensor(x.Elem, shape), "tensor.gather %s[%s] gather_dims(%s) : (%s, %s) ->", x, indices, List(axes), x.Type, indices.Type)
}

// TosaGather reads, in each batch of a tensor of rank 3, the rows that a matrix of indices names.
func (b *Builder) TosaGather(x, indices *Value) *Value {
	t := x.Of(x.Elem)
	t.Shape[1], t.Dynamic[1] = indices.Shape[1], indices.Dynamic[1]
	return b.Tosa("gather", t, "", x, indices)
}

// A Zoom is how tosa.resize scales one axis: by Up over Down. Offset and Border move its two ends, in units of 1/Up.
type Zoom struct{ Up, Down, Offset, Border int }

// TosaResize scales the height and the width of an image. Bilinear interpolation widens integers.
func (b *Builder) TosaResize(x *Value, height, width Zoom, bilinear bool) *Value {
	t, mode := x.Of(x.Elem), "NEAREST_NEIGHBOR"
	if bilinear {
		t.Elem, mode = accumulator(x.Elem), "BILINEAR"
	}
	for i, z := range []Zoom{height, width} {
		t.Shape[1+i] = ((x.Shape[1+i]-1)*z.Up-z.Offset+z.Border)/z.Down + 1
	}
	return b.Tosa("resize", t, "mode = "+mode, x, b.tosaShape([]int{height.Up, height.Down, width.Up, width.Down}),
		b.tosaShape([]int{height.Offset, width.Offset}), b.tosaShape([]int{height.Border, width.Border}))
}
