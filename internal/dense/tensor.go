// Package dense computes with constant tensors, bit for bit.
//
// A [Tensor] is a strided view of bytes, so a transpose, a broadcast, a slice
// and a splat cost nothing, and [Tensor.Set] is the one loop that moves data.
// [Operation] gives the scalar arithmetic that is exactly defined.
package dense

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/satin/satin/internal/lists"
)

// A Tensor views elements of Width little-endian bytes each.
type Tensor struct {
	Shape   []int
	Width   int
	data    []byte
	offset  int   // in elements
	strides []int // likewise
}

// Of views bytes as a row-major tensor.
func Of(data []byte, width int, shape []int) Tensor {
	return Tensor{Shape: shape, Width: width, data: data, strides: lists.Strides(shape)}
}

// New returns a row-major tensor of zeros.
func New(width int, shape []int) Tensor {
	return Of(make([]byte, width*lists.Product(shape)), width, shape)
}

// Splat returns a tensor whose elements all share one place.
func Splat(bits uint64, width int, shape []int) Tensor {
	return Of(binary.LittleEndian.AppendUint64(nil, bits)[:width], width, nil).Broadcast(nil, shape)
}

// Broadcast views axis d of t as axis axes[d] of a larger shape, and repeats
// it along the others. An axis of size 1 may have the place -1, which drops it.
func (t Tensor) Broadcast(axes, shape []int) Tensor {
	strides := make([]int, len(shape))
	for d, axis := range axes {
		if axis >= 0 {
			strides[axis] += t.strides[d]
		}
	}
	t.Shape, t.strides = shape, strides
	return t
}

// Slice views a box of t. Nil strides are all 1.
func (t Tensor) Slice(offsets, sizes, strides []int) Tensor {
	t.Shape, t.strides = sizes, slices.Clone(t.strides)
	for d, offset := range offsets {
		t.offset += offset * t.strides[d]
		if strides != nil {
			t.strides[d] *= strides[d]
		}
	}
	return t
}

// Reshape views the elements of t, in order, under another shape.
func (t Tensor) Reshape(shape []int) Tensor {
	if !slices.ContainsFunc(t.strides, func(s int) bool { return s != 0 }) {
		return t.Broadcast(nil, shape)
	}
	return Of(t.Bytes(), t.Width, shape)
}

// Bytes returns the elements in row-major order. They may be t's own.
func (t Tensor) Bytes() []byte {
	if n := lists.Product(t.Shape); n > 0 && slices.Equal(t.strides, lists.Strides(t.Shape)) {
		return t.data[t.offset*t.Width : (t.offset+n)*t.Width]
	}
	return t.Clone().data
}

// Clone returns a row-major copy.
func (t Tensor) Clone() Tensor {
	c := New(t.Width, t.Shape)
	c.Set(t)
	return c
}

// IsUniform reports whether t has elements, and all are the same.
func (t Tensor) IsUniform() bool {
	data := t.Bytes()
	return len(data) > 0 && bytes.Equal(data[t.Width:], data[:len(data)-t.Width])
}

// First returns the first element.
func (t Tensor) First() uint64 { return t.load(t.offset) }

func (t *Tensor) load(i int) uint64 {
	if t.Width == 4 {
		return uint64(binary.LittleEndian.Uint32(t.data[4*i:]))
	}
	var word [8]byte
	copy(word[:], t.data[i*t.Width:(i+1)*t.Width])
	return binary.LittleEndian.Uint64(word[:])
}

func (t *Tensor) store(i int, bits uint64) {
	if t.Width == 4 {
		binary.LittleEndian.PutUint32(t.data[4*i:], uint32(bits))
		return
	}
	var word [8]byte
	binary.LittleEndian.PutUint64(word[:], bits)
	copy(t.data[i*t.Width:(i+1)*t.Width], word[:])
}

// Set overwrites the elements that t views with those of a tensor of its shape.
func (t Tensor) Set(from Tensor) {
	eachRow([]Tensor{t, from}, func(at, step []int, n int) {
		if w := t.Width; step[0] == 1 && step[1] == 1 {
			copy(t.data[at[0]*w:(at[0]+n)*w], from.data[at[1]*w:])
			return
		}
		for i := range n {
			t.store(at[0]+i*step[0], from.load(at[1]+i*step[1]))
		}
	})
}

// Update visits the positions of t in row-major order, and sets each element
// to f of the elements there: t's own, then those of the operands, which have
// t's shape. Where t repeats an element, that is a reduction.
func (t Tensor) Update(f func(elements []uint64) uint64, operands ...Tensor) {
	all := append([]Tensor{t}, operands...)
	elements := make([]uint64, len(all))
	eachRow(all, func(at, step []int, n int) {
		for i := range n {
			for k := range all {
				elements[k] = all[k].load(at[k] + i*step[k])
			}
			t.store(at[0]+i*step[0], f(elements))
		}
	})
}

// eachRow visits the innermost rows of tensors of one shape, with where each
// tensor's row starts, its stride and its length.
func eachRow(ts []Tensor, visit func(at, step []int, n int)) {
	shape := ts[0].Shape
	if lists.Product(shape) == 0 {
		return
	}
	at, step := make([]int, len(ts)), make([]int, len(ts))
	inner, n := len(shape)-1, 1
	for inner > 0 && shape[inner] == 1 {
		inner--
	}
	for k, t := range ts {
		if at[k] = t.offset; inner >= 0 {
			step[k], n = t.strides[inner], shape[inner]
		}
	}
	var walk func(d int)
	walk = func(d int) {
		if d >= inner {
			visit(at, step, n)
			return
		}
		for range shape[d] {
			walk(d + 1)
			for k := range ts {
				at[k] += ts[k].strides[d]
			}
		}
		for k := range ts {
			at[k] -= shape[d] * ts[k].strides[d]
		}
	}
	walk(0)
}
