package eval

import (
	"math"
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

// stablehloCopies are the ops of StableHLO that move data.
var stablehloCopies = map[string]func(exec){
	"stablehlo.reshape":          func(x exec) { x.give(x.reshape(x.tensor(0), x.resultType().Shape)) },
	"stablehlo.transpose":        func(x exec) { x.give(x.transpose(x.tensor(0), x.ints("permutation"))) },
	"stablehlo.concatenate":      func(x exec) { x.give(x.concat(x.tensors(0), x.int("dimension"))) },
	"stablehlo.broadcast_in_dim": func(x exec) { x.broadcastInDim(x.ints("broadcast_dimensions")) },
	"stablehlo.broadcast": func(x exec) {
		x.broadcastInDim(lists.Convert[int64](lists.Range(len(x.resultType().Shape)))[len(x.ints("broadcast_sizes")):])
	},
	"stablehlo.reverse": func(x exec) { x.give(x.gather(backwards(whole(x.tensor(0)), x.ints("dimensions")), x.tensor(0).Shape)) },
	"stablehlo.slice": func(x exec) {
		starts, strides, box := x.ints("start_indices"), x.ints("strides"), slices.Clone(x.ints("limit_indices"))
		for d := range box {
			box[d] = ceilDiv(box[d]-starts[d], strides[d])
		}
		x.give(x.gather(x.window(x.tensor(0), starts, box, strides), box))
	},
	"stablehlo.dynamic_slice": func(x exec) {
		box := x.ints("slice_sizes")
		x.give(x.gather(x.clamped(x.tensor(0), x.starts(1), box), box))
	},
	"stablehlo.dynamic_update_slice": func(x exec) {
		t, update := x.clone(x.tensor(0)), x.tensor(1)
		x.move(x.clamped(t, x.starts(2), update.Shape), whole(update), update.Shape)
		x.give(t)
	},
	"stablehlo.pad": func(x exec) {
		x.give(x.spaced(x.tensor(0), x.ints("edge_padding_low"), x.ints("edge_padding_high"), x.ints("interior_padding"), x.tensor(1).At(0)))
	},
	"stablehlo.gather":  stablehloGather,
	"stablehlo.scatter": stablehloScatter,
}

func (x exec) broadcastInDim(axes []int64) {
	from, shape := whole(x.tensor(0)), x.resultType().Shape
	strides := make([]int64, len(shape))
	for d, axis := range axes {
		if from.Shape[d] != 1 {
			x.sameSize(from.Shape[d], shape[axis], "size")
			strides[axis] = from.strides[d]
		}
	}
	x.give(x.gather(view{from.Tensor, 0, strides}, shape))
}

// backwards turns some axes of the view of a whole tensor around.
func backwards(v view, axes []int64) view {
	for _, d := range axes {
		v.base += (v.Shape[d] - 1) * v.strides[d]
		v.strides[d] = -v.strides[d]
	}
	return v
}

// position reads an index. One that is too large for an int64 is beyond every tensor anyway.
func position(t *Tensor, i int64) int64 {
	if lacksSign(t.Elem) {
		return int64(min(defined(t.At(i)), math.MaxInt64))
	}
	return widthOf(t.Elem).signed(defined(t.At(i)))
}

func (x exec) starts(from int) []int64 {
	return lists.Map(x.tensors(from), func(t *Tensor) int64 { return position(t, 0) })
}

// clamped returns the view of the box in a tensor that is nearest to some origin.
func (m *machine) clamped(t *Tensor, origin, box []int64) view {
	for d := range origin {
		origin[d] = min(max(origin[d], 0), t.Shape[d]-box[d])
	}
	return m.window(t, origin, box, nil)
}

// spaced puts a value around and between the elements of a tensor. A negative amount cuts some off.
func (m *machine) spaced(t *Tensor, low, high, gaps []int64, value Scalar) *Tensor {
	shape := make([]int64, len(t.Shape))
	for d, n := range t.Shape {
		shape[d] = low[d] + n + max(n-1, 0)*gaps[d] + high[d]
	}
	result := whole(m.alloc(t.Elem, shape).fill(value))
	to := make([]int64, len(shape))
	m.each(t.Shape, func(i int64, at []int64) {
		for d := range at {
			to[d] = low[d] + at[d]*(gaps[d]+1)
		}
		if holds(shape, to) {
			result.Set(result.offset(to), t.At(i))
		}
	})
	return result.Tensor
}

func holds(shape, point []int64) bool {
	for d, i := range point {
		if i < 0 || i >= shape[d] {
			return false
		}
	}
	return true
}

// eachInWindows visits the elements of the windows of a gather or a scatter. Each is at the
// sum of a start, which may be anywhere, and an offset within its window.
func (x exec) eachInWindows(indices *Tensor, shape []int64, visit func(i int64, start, offset []int64)) {
	w, rank := mlir.WindowsOf(x.op), len(x.tensor(0).Shape)
	if w.Vector == len(indices.Shape) {
		indices = indices.reshaped(append(slices.Clip(indices.Shape), 1))
	}
	axes := func(n int, but ...int64) []int64 { return lists.Without(lists.Convert[int64](lists.Range(n)), but...) }
	outer, inner, table := axes(len(shape), w.Kept...), axes(rank, slices.Concat(w.Dropped, w.Batch)...), whole(indices)
	x.each(shape, func(i int64, at []int64) {
		place := slices.Insert(permute(at, outer), w.Vector, 0)
		start, offset := make([]int64, rank), make([]int64, rank)
		for k, d := range w.Starts {
			place[w.Vector] = int64(k)
			start[d] = position(indices, table.offset(place))
		}
		for k, d := range w.Batch {
			offset[d] = place[w.IndexBatch[k]]
		}
		for k, d := range inner {
			offset[d] = at[w.Kept[k]]
		}
		visit(i, start, offset)
	})
}

func stablehloGather(x exec) {
	from, box, result := x.tensor(0), x.ints("slice_sizes"), x.allocResult(x.resultType().Shape)
	x.eachInWindows(x.tensor(1), result.Shape, func(i int64, start, offset []int64) {
		result.Set(i, from.At(x.clamped(from, start, box).offset(offset)))
	})
	x.give(result)
}

// stablehloScatter skips each element that is out of bounds, and applies the others in order.
func stablehloScatter(x exec) {
	n := len(x.out)
	results, updates := lists.Map(x.tensors(0)[:n], x.clone), x.tensors(n+1)
	combine, to := x.combiner(), whole(results[0])
	x.eachInWindows(x.tensor(n), updates[0].Shape, func(i int64, start, offset []int64) {
		for d := range start {
			start[d] = min(start[d], to.Shape[d]) + offset[d]
		}
		if holds(to.Shape, start) {
			combine(results, to.offset(start), updates, i)
		}
	})
	x.give(results...)
}
