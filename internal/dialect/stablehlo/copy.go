package stablehlo

import (
	"math"
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

func init() {
	view("stablehlo.reshape", cost.Reshape, func(v *lower.Viewer) algebra.Term { return v.Reshape(resultShape(v)) })
	view("stablehlo.transpose", cost.Transpose, func(v *lower.Viewer) algebra.Term {
		return v.Make(algebra.Transpose{Perm: v.Axes("permutation")}, v.In(0))
	}, "permutation")
	view("stablehlo.broadcast_in_dim", cost.Broadcast, func(v *lower.Viewer) algebra.Term {
		return viewBroadcast(v, v.Axes("broadcast_dimensions"))
	}, "broadcast_dimensions")
	view("stablehlo.broadcast", cost.Broadcast, func(v *lower.Viewer) algebra.Term {
		return viewBroadcast(v, lists.Range(len(v.Result.Type.Shape))[len(v.Axes("broadcast_sizes")):])
	}, "broadcast_sizes")
	view("stablehlo.concatenate", cost.Concat, func(v *lower.Viewer) algebra.Term { return v.Concat(v.Axis("dimension")) }, "dimension")
	view("stablehlo.reverse", cost.Slice, func(v *lower.Viewer) algebra.Term { return reversed(v, v.In(0), v.Axes("dimensions")) }, "dimensions")
	view("stablehlo.pad", cost.Pad, viewPad, "edge_padding_low", "edge_padding_high", "interior_padding")

	spell(lower.Speller[algebra.Reshape]{Name: "stablehlo.reshape", Emit: func(r *lower.Raiser, _ algebra.Reshape, n algebra.Node) *mlir.Value {
		return r.Add("stablehlo.reshape", n.Type.MLIR, lower.Values(r.Value(n.In[0])))
	}})
	spellAlong("stablehlo.transpose", func(op algebra.Transpose) mlir.NamedAttr { return lower.IntsAttr("permutation", op.Perm) })
	spellAlong("stablehlo.broadcast_in_dim", func(op algebra.Broadcast) mlir.NamedAttr { return lower.IntsAttr("broadcast_dimensions", op.Axes) })
	spellAlong("stablehlo.concatenate", func(op algebra.Concat) mlir.NamedAttr { return lower.IntAttr("dimension", 64, op.Axis) })
	spellAlong("stablehlo.reverse", func(op algebra.Reverse) mlir.NamedAttr { return lower.IntsAttr("dimensions", []int{op.Axis}) })
	spell(lower.Speller[algebra.Pad]{
		Name: "stablehlo.pad",
		Can: func(b *lower.Block, op algebra.Pad, n algebra.Node) bool {
			return algebra.AllStatic(op.Low, op.High) && canWrite(b, n.In[1])
		},
		Emit: func(r *lower.Raiser, op algebra.Pad, n algebra.Node) *mlir.Value {
			return emitPad(r, n, value(r, n.In[1]), op, zeros(len(op.Low)))
		},
	})
}

// spellAlong adds the speller of an op that has the node's operands, and one attribute.
func spellAlong[T algebra.Op](name string, attr func(T) mlir.NamedAttr) {
	spell(lower.Speller[T]{Name: name, Emit: func(r *lower.Raiser, op T, n algebra.Node) *mlir.Value {
		return r.Add(name, n.Type.MLIR, lists.Map(n.In, r.Value), attr(op))
	}})
}

// An axis of size 1 may stretch.
func viewBroadcast(v *lower.Viewer, axes []int) algebra.Term {
	x, shape := v.In(0), resultShape(v)
	if slices.Equal(lists.Pick(axes, solid(v.Shape(x))), solid(shape)) {
		v.Departures = 1
		return v.Reshape(shape)
	}
	if allAre(v.Shape(x), 1) {
		if fill := v.Make(algebra.Fill{Sizes: shape}, scalarIn(v, x)); fill != algebra.Refused {
			return fill
		}
	}
	for d, a := range axes {
		if v.Shape(x)[d] != shape[a] {
			axes[d] = algebra.UnitAxis
		}
	}
	return v.Spread(x, axes, shape)
}

func reversed(v *lower.Viewer, x algebra.Term, axes []int) algebra.Term {
	for _, axis := range slices.Sorted(slices.Values(axes)) {
		x = v.Make(algebra.Reverse{Axis: axis}, x)
	}
	return x
}

func viewPad(v *lower.Viewer) algebra.Term {
	return padded(v, v.In(0), scalarIn(v, v.In(1)), v.Op.Attrs.Ints("edge_padding_low"), v.Op.Attrs.Ints("edge_padding_high"), v.Op.Attrs.Ints("interior_padding"))
}

// padded views a pad whose amounts may be negative, and that may leave gaps between the elements.
// It is a pad of what is left of x or, with gaps, a strided insert into a fill.
func padded(v *lower.Viewer, x, border algebra.Term, low, high, gaps []int64) algebra.Term {
	var left algebra.Slice
	var to algebra.Insert
	var shape []index.Expr
	for d, n := range algebra.StaticSizes(v.Shape(x)) {
		stride := gaps[d] + 1
		cut := func(amount int64) int64 { return min((max(-amount, 0)+stride-1)/stride, n) }
		if max(stride, -low[d], -high[d]) > math.MaxInt32 || stride < 1 {
			return algebra.Refused
		}
		shape = append(shape, index.Const(low[d]+n+max(n-1, 0)*gaps[d]+high[d]))
		left.Offsets, left.Sizes = append(left.Offsets, index.Const(cut(low[d]))), append(left.Sizes, index.Const(max(n-cut(low[d])-cut(high[d]), 0)))
		if to.Offsets = append(to.Offsets, index.Const(low[d]+cut(low[d])*stride)); left.Sizes[d].Int() < 2 {
			stride = 1
		}
		to.Strides = append(to.Strides, index.Const(stride))
	}
	if slices.Contains(left.Sizes, index.Const(0)) {
		v.Departures = 1
		return v.Make(algebra.Fill{Sizes: shape}, border)
	}
	if left.Strides = algebra.Ones(len(shape)); !slices.Equal(left.Sizes, v.Shape(x)) {
		if x = v.Make(left, x); slices.Equal(left.Sizes, shape) {
			v.Departures = 1
			return x
		}
	}
	if allAre(to.Strides, 1) {
		high := lists.Map(lists.Range(len(shape)), func(d int) index.Expr { return shape[d].Sub(left.Sizes[d]).Sub(to.Offsets[d]) })
		return v.Make(algebra.Pad{Low: to.Offsets, High: high}, x, border)
	}
	spaced := v.Make(to, x, v.Make(algebra.Fill{Sizes: shape}, border))
	if spaced != algebra.Refused {
		v.Costs(to, algebra.Work{Kind: cost.Pad, In: []*algebra.Type{v.Type(x)}, Out: v.Type(spaced)})
	}
	return spaced
}

func emitPad(r *lower.Raiser, n algebra.Node, border *mlir.Value, op algebra.Pad, gaps []index.Expr) *mlir.Value {
	return r.Add("stablehlo.pad", n.Type.MLIR, lower.Values(r.Value(n.In[0]), border),
		lower.SizesAttr("edge_padding_low", op.Low), lower.SizesAttr("edge_padding_high", op.High), lower.SizesAttr("interior_padding", gaps))
}
