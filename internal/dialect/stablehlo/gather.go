package stablehlo

import (
	"cmp"
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// A gather whose indices are constant and evenly spaced is a slice, and such a scatter that only writes is an insert.

func init() {
	view("stablehlo.gather", cost.Slice, viewGather, "dimension_numbers", "slice_sizes", "indices_are_sorted")
	view("stablehlo.scatter", cost.Insert, viewScatter, "scatter_dimension_numbers", "indices_are_sorted", "unique_indices")
}

// A lattice is the elements of an operand that the windows of an op hold.
type lattice struct {
	// box has them, in order but for the axes that run backwards.
	box       algebra.Slice
	backwards []int
	// The box, cut into the sizes split, has these axes of the tensor of all windows.
	split []index.Expr
	axes  []int
}

// A run is an axis of the tensor of all windows, which goes along some axis of the operand.
type run struct {
	axis       int
	size, step int64
}

// latticeOf returns that of the op, given its tensor of all windows, or nil if they lie otherwise.
// A window that is out of bounds is clamped, or else there is none.
func latticeOf(v *lower.Viewer, windows []int64, clamps bool) *lattice {
	w, whole := mlir.WindowsOf(v.Op), v.Op.Operands[0].Type.Shape
	values := indices(v.Graph, v.In(1))
	if values == nil || slices.Contains(windows, 0) || slices.Contains(whole, 0) {
		return nil
	}
	runs, limits := make([][]run, len(whole)), lists.Map(whole, func(n int64) int64 { return n - 1 })
	for i, d := range lists.Without(lists.Range(len(whole)), lists.Convert[int](slices.Concat(w.Dropped, w.Batch))...) {
		runs[d], limits[d] = []run{{int(w.Kept[i]), windows[w.Kept[i]], 1}}, whole[d]-windows[w.Kept[i]]
	}
	outer := lists.Without(lists.Range(len(windows)), lists.Convert[int](w.Kept)...)
	places := lists.Pick(windows, outer)
	origin, moving := make([]int64, len(whole)), make([]bool, len(outer))
	for d := range whole {
		starts := startsAlong(w, int64(d), places, values)
		if !clamps && (slices.Min(starts) < 0 || slices.Max(starts) > limits[d]) {
			return nil
		}
		starts = lists.Map(starts, func(n int64) int64 { return min(max(n, 0), limits[d]) })
		steps := stepsOf(starts, places)
		if steps == nil {
			return nil
		}
		origin[d] = starts[0]
		for p, step := range steps {
			if step != 0 && moving[p] { // a diagonal
				return nil
			}
			if step != 0 {
				runs[d], moving[p] = append(runs[d], run{outer[p], places[p], step}), true
			}
		}
	}
	return joinRuns(origin, runs)
}

// startsAlong returns where each window starts along an axis of the operand, before any clamp.
func startsAlong(w mlir.Windows, d int64, places, values []int64) []int64 {
	product := func(sizes []int64) int64 { return index.Product(index.Consts(sizes)).Int() }
	starts, inner := make([]int64, product(places)), product(places[w.Vector:])
	k, batch := slices.Index(w.Starts, d), slices.Index(w.Batch, d)
	for i := range int64(len(starts)) {
		if k >= 0 {
			starts[i] = values[(i/inner*int64(len(w.Starts))+int64(k))*inner+i%inner]
		} else if batch >= 0 {
			p := int(w.IndexBatch[batch])
			if p > w.Vector {
				p--
			}
			starts[i] = i / product(places[p+1:]) % places[p]
		}
	}
	return starts
}

// stepsOf returns by how much numbers grow along each axis of their shape, or nil if that varies.
func stepsOf(numbers, shape []int64) []int64 {
	steps, span := make([]int64, len(shape)), int64(1)
	for d, size := range slices.Backward(shape) {
		if size > 1 {
			steps[d] = numbers[span] - numbers[0]
		}
		for i := span; i < span*size; i++ {
			if numbers[i] != numbers[i-span]+steps[d] {
				return nil
			}
		}
		span *= size
	}
	return steps
}

// joinRuns returns the lattice with some runs along each axis, if each there spans one step of the next.
func joinRuns(origin []int64, runs [][]run) *lattice {
	var l lattice
	for d, along := range runs {
		along = lists.Filter(along, func(r run) bool { return r.size > 1 })
		slices.SortFunc(along, func(a, b run) int { return cmp.Compare(max(b.step, -b.step), max(a.step, -a.step)) })
		size, step := int64(1), int64(1)
		for i, r := range along {
			if i > 0 && step != r.step*r.size {
				return nil
			}
			size, step = size*r.size, r.step
			l.split, l.axes = append(l.split, index.Const(r.size)), append(l.axes, r.axis)
		}
		if step < 0 {
			l.backwards = append(l.backwards, d)
		}
		l.box.Offsets = append(l.box.Offsets, index.Const(min(origin[d], origin[d]+(size-1)*step)))
		l.box.Sizes, l.box.Strides = append(l.box.Sizes, index.Const(size)), append(l.box.Strides, index.Const(max(step, -step)))
	}
	return &l
}

// arranged views x with its axes at some of a shape, by no op that does nothing.
func arranged(v *lower.Viewer, x algebra.Term, split []index.Expr, axes []int, shape []index.Expr) algebra.Term {
	reshaped := func(to []index.Expr) algebra.Term {
		if x == algebra.Refused || slices.Equal(v.Shape(x), to) {
			return x
		}
		return v.Make(algebra.Reshape{Sizes: to}, x)
	}
	if slices.Equal(axes, solid(shape)) || x == algebra.Refused {
		return reshaped(shape)
	}
	return v.Spread(reshaped(split), axes, shape)
}

func viewGather(v *lower.Viewer) algebra.Term {
	l := latticeOf(v, v.Result.Type.Shape, true)
	if l == nil {
		if t := viewTake(v); t != algebra.Refused {
			return t
		}
		return viewListedGather(v)
	}
	v.Departures = 1
	return arranged(v, reversed(v, v.Make(l.box, v.In(0)), l.backwards), l.split, l.axes, resultShape(v))
}

func viewScatter(v *lower.Viewer) algebra.Term {
	body, updates := v.Op.Regions[0].Blocks[0], v.In(2)
	if len(body.Ops) != 1 || !v.Elem(updates).Equal(v.Result.Type.Elem) {
		return algebra.Refused
	}
	if written := body.Ops[0].Operands[0]; written != body.Args[1] {
		if written == body.Args[0] || !v.IsConstant(v.Class(written)) || !v.Elem(v.Class(written)).Equal(v.Elem(updates)) {
			return algebra.Refused
		}
		if updates = v.Make(algebra.Fill{Sizes: v.Shape(updates)}, v.Uniform(v.Class(written))); updates == algebra.Refused {
			return updates
		}
	}
	l, moving := latticeOf(v, v.Op.Operands[2].Type.Shape, false), solid(v.Shape(updates))
	if l == nil {
		return viewListedScatter(v, updates)
	}
	if len(l.axes) != len(moving) { // some element is written twice
		return algebra.Refused
	}
	axes := lists.Map(moving, func(a int) int { return slices.Index(l.axes, a) })
	x := arranged(v, updates, lists.Pick(v.Shape(updates), moving), axes, l.split)
	v.Departures = 1
	x = reversed(v, arranged(v, x, nil, solid(l.box.Sizes), l.box.Sizes), l.backwards)
	return v.Make(algebra.Insert{Offsets: l.box.Offsets, Strides: l.box.Strides}, x, v.In(0))
}
