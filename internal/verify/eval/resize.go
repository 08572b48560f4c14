package eval

import (
	"slices"

	"github.com/satin/satin/internal/mlir"
)

// A sample is where one row or column of a resized image lies in the input: between two
// of its own, which have weights. Those of integers add up to the numerator of the scale.
type sample struct {
	before, after int64
	weights       [2]Scalar
	// nearest is before or after.
	nearest int64
}

// resize follows MLIR's lowering, which differs from TOSA's text at negative
// positions: for integers it rounds them toward 0, and for floats it keeps the remainder negative.
func resize(x exec) {
	t, scale, offset, border := x.tensor(0), x.tensor(1).ints(), x.tensor(2).ints(), x.tensor(3).ints()
	elem, shape := x.resultElem(), slices.Clone(t.Shape)
	for d := range 2 {
		x.atLeast(t.Shape[1+d], 1, "size")
		x.atLeast(min(scale[2*d], scale[2*d+1]), 1, "scale")
		if shape[1+d] = x.resultType().Shape[1+d]; shape[1+d] == mlir.Dynamic {
			shape[1+d] = ((t.Shape[1+d]-1)*scale[2*d]-offset[d]+border[d])/scale[2*d+1] + 1
		}
	}
	if scale[0] == scale[1] && scale[2] == scale[3] && slices.Equal(slices.Concat(offset, border), make([]int64, 4)) && t.Elem.Equal(elem) {
		x.give(t) // MLIR folds it, and so adds no products with 0
		return
	}
	result := x.allocResult(shape)
	rows, columns := x.samples(t.Shape[1], shape[1], scale[:2], offset[0]), x.samples(t.Shape[2], shape[2], scale[2:], offset[1])
	input, bilinear := whole(x.cast(t, elem, false)), enumAttr(x.op, "mode") == "BILINEAR"
	across, down := x.blend(t.Shape[2]), x.blend(t.Shape[1])
	x.each(shape, func(i int64, point []int64) {
		at := func(row, column int64) Scalar {
			return input.At(input.offset([]int64{point[0], row, column, point[3]}))
		}
		r, c := rows[point[1]], columns[point[2]]
		if !bilinear {
			result.Set(i, at(r.nearest, c.nearest))
			return
		}
		result.Set(i, down(r, across(c, at(r.before, c.before), at(r.before, c.after)), across(c, at(r.after, c.before), at(r.after, c.after))))
	})
	x.give(result)
}

// samples places each of count positions on an axis of some size. The scale is a fraction.
func (x exec) samples(size, count int64, scale []int64, offset int64) []sample {
	elem, unit := x.resultElem(), scale[0]
	samples := make([]sample, count)
	for i := range samples {
		position := int64(i)*scale[1] + offset
		if size == 1 {
			position = 0
		}
		before, rest := position/unit, position%unit
		s, roundsUp := &samples[i], 2*rest >= unit
		if isFloat(elem) {
			share := Float(elem, Float(elem, float64(rest)).Value(elem)/Float(elem, float64(unit)).Value(elem))
			s.weights = [2]Scalar{Float(elem, 1-share.Value(elem)), share}
			before, roundsUp = floorDiv(position, unit), share.Value(elem) >= 0.5
		} else {
			s.weights = [2]Scalar{Int(elem, unit-rest), Int(elem, rest)}
		}
		s.before, s.after = min(max(before, 0), size-1), min(max(before+1, 0), size-1)
		if s.nearest = s.before; roundsUp {
			s.nearest = s.after
		}
	}
	return samples
}

// blend returns the weighted sum of two neighbours on an axis of some size.
func (x exec) blend(size int64) func(s sample, before, after Scalar) Scalar {
	elem := x.resultElem()
	if size == 1 && isFloat(elem) {
		return func(_ sample, only, _ Scalar) Scalar { return only }
	}
	add, mul := x.linalgFunction("add", elem), x.linalgFunction("mul", elem)
	return func(s sample, before, after Scalar) Scalar {
		return add(mul(before, s.weights[0], Scalar{}), mul(after, s.weights[1], Scalar{}), Scalar{})
	}
}
