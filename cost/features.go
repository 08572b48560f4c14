package cost

import (
	"slices"

	"github.com/satin/satin/internal/lists"
)

// features are the numbers by which a [Table] tells layouts and sizes apart. Axes of size 1 count for none.
var features = map[string]func(*Detail) float64{
	"elements":         func(d *Detail) float64 { return product(d.Result.Shape) },
	"growth":           (*Detail).growth,
	"inner":            (*Detail).inner,
	"second":           (*Detail).second,
	"inner_alignment":  func(d *Detail) float64 { return alignment(d.inner()) },
	"second_alignment": func(d *Detail) float64 { return alignment(d.second()) },

	"loops":      func(d *Detail) float64 { return loops(d.Result.Shape) + loops(d.Reduced) },
	"reductions": func(d *Detail) float64 { return loops(d.Reduced) },
	"reduced":    func(d *Detail) float64 { return product(d.Reduced) },
	"strided":    (*Detail).strided,
	"horizontal": (*Detail).horizontal,
	"inner_rows": (*Detail).innerRows,
	"rows":       (*Detail).rows,

	"window":            func(d *Detail) float64 { return product(d.Reduced[:d.spatialAxes()]) },
	"channels":          (*Detail).channels,
	"channel_alignment": func(d *Detail) float64 { return alignment(d.channels()) },
	"stride":            (*Detail).stride,

	"runs": func(d *Detail) float64 { outer, _ := d.part(); return product(outer) },
	"run":  func(d *Detail) float64 { _, adjacent := d.part(); return product(adjacent) },
}

func product(sizes []float64) float64 {
	p := 1.0
	for _, n := range sizes {
		p *= n
	}
	return p
}

func loops(sizes []float64) float64 { return count(sizes, func(n float64) bool { return n > 1 }) }

// alignment returns the largest power of two that divides a size.
func alignment(size float64) float64 {
	n := int64(min(size, 1<<62))
	return float64(n & -n)
}

// innermost returns the last axis that is longer than 1, or -1.
func (t Tensor) innermost() int {
	axis := len(t.Shape) - 1
	for axis >= 0 && t.Shape[axis] <= 1 {
		axis--
	}
	return axis
}

// inner returns the size of that axis.
func (t Tensor) inner() float64 {
	if axis := t.innermost(); axis >= 0 {
		return t.Shape[axis]
	}
	return 1
}

// outer returns the axes before it.
func (t Tensor) outer() Tensor { return Tensor{Shape: t.Shape[:max(t.innermost(), 0)]} }

// innermostLoop returns the loop that runs along an input's innermost axis, or -1.
func (t Tensor) innermostLoop() int {
	if axis := t.innermost(); axis >= 0 && axis < len(t.Map) {
		return t.Map[axis]
	}
	return -1
}

// growth returns how many times as many elements the result has as the first input.
func (d *Detail) growth() float64 {
	if len(d.Inputs) == 0 {
		return product(d.Result.Shape)
	}
	return product(d.Result.Shape) / max(product(d.Inputs[0].Shape), 1)
}

func (d *Detail) inner() float64  { return d.Result.inner() }
func (d *Detail) second() float64 { return d.Result.outer().inner() }

func (d *Detail) strided() float64 {
	return count(d.Inputs, d.IsStrided)
}

// IsStrided reports whether an input is read with a stride along the result's innermost axis.
func (d *Detail) IsStrided(input Tensor) bool {
	loop := d.Result.innermost()
	return loop >= 0 && slices.Contains(input.Map, loop) && input.innermostLoop() != loop
}

// horizontal counts the inputs whose innermost axis is reduced.
func (d *Detail) horizontal() float64 {
	return count(d.Inputs, func(t Tensor) bool { return t.innermostLoop() >= len(d.Result.Shape) })
}

// rowAxes returns the result's axes that the right factor lacks, which is the last input that has the innermost one.
func (d *Detail) rowAxes() []int {
	for _, t := range slices.Backward(d.Inputs) {
		if slices.Contains(t.Map, d.Result.innermost()) {
			return lists.Without(lists.Range(len(d.Result.Shape)), t.Map...)
		}
	}
	return nil
}

func (d *Detail) rows() float64 { return product(lists.Pick(d.Result.Shape, d.rowAxes())) }

// innerRows returns the rows that a tile of the result's last two axes can have.
func (d *Detail) innerRows() float64 {
	if outer := d.Result.outer(); slices.Contains(d.rowAxes(), outer.innermost()) {
		return outer.inner()
	}
	return 1
}

// spatialAxes returns how many of a convolution's reduced loops go over its window.
func (d *Detail) spatialAxes() int {
	n := len(d.Strides)
	if n == 0 {
		n = max(len(d.Result.Shape)-2, 0)
	}
	return min(n, len(d.Reduced))
}

func (d *Detail) channels() float64 { return product(d.Reduced[d.spatialAxes():]) }

func (d *Detail) stride() float64 {
	if len(d.Strides) == 0 {
		return 1
	}
	return slices.Max(d.Strides)
}

// part divides the shape of what a slice reads, or of the first piece that an insert or a concat
// writes. The elements along the adjacent axes are next to each other in the whole tensor too.
func (d *Detail) part() (outer, adjacent []float64) {
	part, whole := d.Result.Shape, d.Result.Shape
	if len(d.Inputs) > 0 {
		whole = d.Inputs[0].Shape
	}
	if product(part) > product(whole) {
		part, whole = whole, part
	}
	if len(part) != len(whole) {
		return nil, part
	}
	for axis, n := range slices.Backward(part) {
		if n > 1 && axis < len(d.Strides) && d.Strides[axis] != 1 {
			return part[:axis+1], part[axis+1:]
		}
		if n != whole[axis] {
			return part[:axis], part[axis:]
		}
	}
	return nil, part
}

func count[T any](xs []T, holds func(T) bool) (n float64) {
	for _, x := range xs {
		if holds(x) {
			n++
		}
	}
	return n
}
