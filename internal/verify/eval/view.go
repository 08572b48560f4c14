package eval

import (
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

// A view places the points of a box in a tensor: point p is the element at
// base + p[0]*strides[0] + p[1]*strides[1] + ...
type view struct {
	*Tensor
	base    int64
	strides []int64
}

func whole(t *Tensor) view {
	strides := make([]int64, len(t.Shape))
	stride := int64(1)
	for d, size := range slices.Backward(t.Shape) {
		strides[d] = stride
		stride *= size
	}
	return view{t, 0, strides}
}

// from returns the view whose origin is a point of v.
func (v view) from(origin []int64) view {
	v.base = v.offset(origin)
	return v
}

func (v view) offset(point []int64) int64 {
	offset := v.base
	for d, i := range point {
		offset += i * v.strides[d]
	}
	return offset
}

func permute(list, order []int64) []int64 {
	return lists.Map(order, func(d int64) int64 { return list[d] })
}

// rows visits a box in row-major order, a row at a time. It passes the row's
// first point, with the offset of that point in each view and the stride along the row.
func rows(box []int64, views []view, visit func(point, offsets, strides []int64, length int64)) {
	if Count(box) == 0 {
		return
	}
	n, last := len(views), len(box)-1
	space := make([]int64, 2*n+len(box))
	offsets, strides, point := space[:n], space[n:2*n], space[2*n:]
	length := int64(1)
	for i, v := range views {
		if offsets[i] = v.base; last >= 0 {
			strides[i] = v.strides[last]
		}
	}
	if last >= 0 {
		length = box[last]
	}
	for {
		visit(point, offsets, strides, length)
		d := last - 1
		for ; d >= 0 && point[d] == box[d]-1; d-- {
			for i := range views {
				offsets[i] -= point[d] * views[i].strides[d]
			}
			point[d] = 0
		}
		if d < 0 {
			return
		}
		point[d]++
		for i := range views {
			offsets[i] += views[i].strides[d]
		}
	}
}

// points visits the points of a box in row-major order, with their offsets in some views.
func (m *machine) points(box []int64, views []view, visit func(point, offsets []int64)) {
	m.afford(Count(box))
	offsets := make([]int64, len(views))
	rows(box, views, func(point, first, strides []int64, length int64) {
		m.spend(length)
		copy(offsets, first)
		for i := range length {
			if len(point) > 0 {
				point[len(point)-1] = i
			}
			visit(point, offsets)
			for v, stride := range strides {
				offsets[v] += stride
			}
		}
	})
}

// each visits the points of a box in row-major order, and numbers them.
func (m *machine) each(box []int64, visit func(i int64, point []int64)) {
	var i int64
	m.points(box, nil, func(point, _ []int64) {
		visit(i, point)
		i++
	})
}

// move copies a box from one view to another.
func (m *machine) move(to, from view, box []int64) {
	m.spend(Count(box))
	rows(box, []view{to, from}, func(_, offsets, strides []int64, length int64) {
		for i := range length {
			to.Set(offsets[0]+i*strides[0], from.At(offsets[1]+i*strides[1]))
		}
	})
}

// gather copies a box out of a view.
func (m *machine) gather(from view, box []int64) *Tensor {
	t := m.alloc(from.Elem, box)
	m.move(whole(t), from, box)
	return t
}

// window returns the view of a strided box in a tensor, which must hold it.
// Without steps, each is 1.
func (m *machine) window(t *Tensor, origin, box, steps []int64) view {
	v := whole(t).from(origin)
	for d, size := range box {
		step := int64(1)
		if steps != nil {
			step = steps[d]
		}
		m.atLeast(size, 0, "size")
		if size == 0 {
			m.inBounds(origin[d], t.Shape[d]+1)
			continue
		}
		m.inBounds(origin[d], t.Shape[d])
		if Count([]int64{size - 1, max(step, -step)}) > 1<<62 {
			fail(UndefinedBehavior, "a slice of size %d and stride %d is out of bounds", size, step)
		}
		m.inBounds(origin[d]+(size-1)*step, t.Shape[d])
		v.strides[d] *= step
	}
	return v
}

// pad surrounds a tensor with a value.
func (m *machine) pad(t *Tensor, low, high []int64, value Scalar) *Tensor {
	shape := make([]int64, len(t.Shape))
	for d, size := range t.Shape {
		m.atLeast(low[d], 0, "padding")
		m.atLeast(high[d], 0, "padding")
		shape[d] = sum(low[d], size, high[d])
	}
	padded := m.alloc(t.Elem, shape).fill(value)
	m.move(whole(padded).from(low), whole(t), t.Shape)
	return padded
}

func (m *machine) transpose(t *Tensor, order []int64) *Tensor {
	return m.gather(view{t, 0, permute(whole(t).strides, order)}, permute(t.Shape, order))
}

func (m *machine) reshape(t *Tensor, shape []int64) *Tensor {
	for _, size := range shape {
		m.atLeast(size, 0, "size")
	}
	m.sameSize(Count(shape), t.Len(), "the number of elements")
	return t.reshaped(shape)
}

func (m *machine) concat(parts []*Tensor, axis int64) *Tensor {
	shape := slices.Clone(parts[0].Shape)
	shape[axis] = mlir.Dynamic
	var total int64
	for _, part := range parts {
		m.sameShape(part.Shape, shape)
		total = sum(total, part.Shape[axis])
	}
	shape[axis] = total
	to := whole(m.alloc(parts[0].Elem, shape))
	for _, part := range parts {
		m.move(to, whole(part), part.Shape)
		to.base += part.Shape[axis] * to.strides[axis]
	}
	return to.Tensor
}

// pointwise applies a kernel to operands that have one shape, or are scalars.
func (m *machine) pointwise(elem *mlir.Type, k kernel, operands ...*Tensor) *Tensor {
	shape := operands[len(operands)-1].Shape
	for _, t := range operands {
		if len(t.Shape) > 0 {
			m.sameShape(t.Shape, shape)
		}
	}
	return m.broadcasting(elem, k, operands...)
}

// broadcasting applies a kernel to operands whose sizes of 1 stretch to fit.
func (m *machine) broadcasting(elem *mlir.Type, k kernel, operands ...*Tensor) *Tensor {
	var shape []int64
	for _, t := range operands {
		for len(shape) < len(t.Shape) {
			shape = append(shape, 1)
		}
	}
	views := make([]view, len(operands))
	for i, t := range operands {
		views[i] = whole(t.reshaped(slices.Concat(slices.Repeat([]int64{1}, len(shape)-len(t.Shape)), t.Shape)))
		for d, size := range views[i].Shape {
			switch {
			case size == 1:
				views[i].strides[d] = 0
			case shape[d] == 1:
				shape[d] = size
			default:
				m.sameSize(size, shape[d], "size")
			}
		}
	}
	result := m.alloc(elem, shape)
	var next int64
	m.points(shape, views, func(_, offsets []int64) {
		var in [3]Scalar
		for i, t := range operands {
			in[i] = t.At(offsets[i])
		}
		result.Set(next, k(in[0], in[1], in[2]))
		next++
	})
	return result
}

// cast converts the elements of a tensor, as linalg's named ops do.
func (m *machine) cast(t *Tensor, elem *mlir.Type, unsigned bool) *Tensor {
	if t.Elem.Equal(elem) {
		return t
	}
	return m.pointwise(elem, m.convert(t.Elem, elem, unsigned), t)
}
