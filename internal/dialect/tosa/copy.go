package tosa

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

func init() {
	view("tosa.transpose", cost.Transpose, func(v *lower.Viewer) algebra.Term { return v.Make(algebra.Transpose{Perm: v.Axes("perms")}, v.In(0)) }, "perms")
	view("tosa.identity", cost.Transpose, func(v *lower.Viewer) algebra.Term {
		return v.Make(algebra.Transpose{Perm: lists.Range(len(v.Shape(v.In(0))))}, v.In(0))
	})
	view("tosa.tile", cost.Broadcast, viewTile)
	view("tosa.concat", cost.Concat, func(v *lower.Viewer) algebra.Term { return v.Concat(v.Axis("axis")) }, "axis")
	view("tosa.pad", cost.Pad, viewPad)
	view("tosa.reverse", cost.Slice, func(v *lower.Viewer) algebra.Term { return v.Make(algebra.Reverse{Axis: v.Axis("axis")}, v.In(0)) }, "axis")
	view("tosa.gather", cost.Slice, func(v *lower.Viewer) algebra.Term { return v.Make(lookup, v.Operands(0)...) })
	spell(lower.Speller[algebra.Gather]{Name: "tosa.gather", Can: canGather, Emit: emitGather})
	spell(lower.Speller[algebra.Transpose]{Name: "tosa.transpose", Can: canTranspose, Emit: emitTranspose})
	spell(lower.Speller[algebra.Broadcast]{Name: "tosa.tile", Can: canTile, Describe: describeTile, Emit: emitTile})
	spell(lower.Speller[algebra.Concat]{Name: "tosa.concat", Can: canConcat, Emit: emitConcat})
	spell(lower.Speller[algebra.Pad]{Name: "tosa.pad", Can: canPad, Emit: emitPad})
	spell(lower.Speller[algebra.Reverse]{Name: "tosa.reverse", Can: canReverse, Emit: emitReverse})
}

func sameShape(v *lower.Viewer) []index.Expr { return v.Shape(v.In(0)) }

func canTranspose(b *lower.Block, op algebra.Transpose, n algebra.Node) bool {
	return slices.IsSorted(op.Perm) || copies(b, "", n.Type.Elem())
}

func emitTranspose(r *lower.Raiser, op algebra.Transpose, n algebra.Node) *mlir.Value {
	x := r.Operand(n.In[0])
	if slices.IsSorted(op.Perm) {
		return r.Add("tosa.identity", n.Type.MLIR, lower.Values(x))
	}
	return r.Add("tosa.transpose", n.Type.MLIR, lower.Values(x), lower.Attr("perms", mlir.IntArray{Width: 32, Values: lists.Convert[int64](op.Perm)}))
}

// A tile of an axis of size n by m is a broadcast to m x n, flattened.
func viewTile(v *lower.Viewer) algebra.Term {
	x, multiples := v.In(0), v.Held(v.Op.Operands[1])
	if len(multiples) != len(v.Shape(x)) {
		return algebra.Refused
	}
	var sizes, tiled []index.Expr
	var axes []int
	for d, n := range v.Shape(x) {
		m := multiples[d]
		if !m.Is(1) {
			sizes = append(sizes, m)
		}
		if tiled = append(tiled, n.Mul(m)); n.Is(1) && !m.Is(1) {
			axes = append(axes, algebra.UnitAxis)
		} else {
			axes, sizes = append(axes, len(sizes)), append(sizes, n)
		}
	}
	return v.Reshaped(v.Spread(x, axes, sizes), tiled)
}

func canTile(b *lower.Block, op algebra.Broadcast, n algebra.Node) bool {
	repeats := lists.Pick(op.Sizes, lists.Without(lists.Range(len(op.Sizes)), op.Axes...))
	return len(op.Sizes) > 0 && canAlign(b, n.In[0], op.Axes, len(op.Sizes)) && algebra.AllStatic(repeats) && copies(b, "", n.Type.Elem())
}

func describeTile(m *lower.Meter, op algebra.Broadcast, n algebra.Node, usage cost.Op) []cost.Op {
	return append(describeAligned(m, n.In[0], op.Axes, len(op.Sizes)), usage)
}

func emitTile(r *lower.Raiser, op algebra.Broadcast, n algebra.Node) *mlir.Value {
	multiples := algebra.StaticSizes(op.Sizes)
	for _, a := range op.Axes {
		multiples[a] = 1
	}
	return r.Add("tosa.tile", n.Type.MLIR, lower.Values(aligned(r, n.In[0], op.Axes, len(op.Sizes)), shapeOf(r, multiples)))
}

func canConcat(b *lower.Block, _ algebra.Concat, n algebra.Node) bool {
	return len(n.In) <= limitsOf.Of(b.Unit).pieces && copies(b, "tosa.concat", n.Type.Elem())
}

func emitConcat(r *lower.Raiser, op algebra.Concat, n algebra.Node) *mlir.Value {
	return r.Add("tosa.concat", n.Type.MLIR, lists.Map(n.In, r.Operand), lower.IntAttr("axis", 32, op.Axis))
}

func viewPad(v *lower.Viewer) algebra.Term {
	amounts := v.Held(v.Op.Operands[1])
	var op algebra.Pad
	for pair := range slices.Chunk(amounts, 2) {
		op.Low, op.High = append(op.Low, pair[0]), append(op.High, pair[len(pair)-1])
	}
	return v.Make(op, v.In(0), v.Uniform(v.In(2)))
}

func canPad(b *lower.Block, op algebra.Pad, n algebra.Node) bool {
	return len(op.Low) > 0 && 2*len(op.Low) <= limitsOf.Of(b.Unit).shapeLength &&
		algebra.AllStatic(op.Low, op.High) && b.IsConstant(n.In[1]) && copies(b, "", n.Type.Elem())
}

func emitPad(r *lower.Raiser, op algebra.Pad, n algebra.Node) *mlir.Value {
	var amounts []int64
	for d := range op.Low {
		amounts = append(amounts, op.Low[d].Int(), op.High[d].Int())
	}
	return r.Add("tosa.pad", n.Type.MLIR, lower.Values(r.Operand(n.In[0]), shapeOf(r, amounts), splat(r, n.In[1], algebra.Ones(1))))
}

func canReverse(b *lower.Block, _ algebra.Reverse, n algebra.Node) bool {
	return copies(b, "", n.Type.Elem())
}

func emitReverse(r *lower.Raiser, op algebra.Reverse, n algebra.Node) *mlir.Value {
	return r.Add("tosa.reverse", n.Type.MLIR, lower.Values(r.Operand(n.In[0])), lower.IntAttr("axis", 32, op.Axis))
}

// lookup is the one gather that TOSA has.
var lookup = algebra.Gather{Axis: 1, Batch: 1}

func canGather(b *lower.Block, op algebra.Gather, n algebra.Node) bool {
	return op == lookup && b.HasRank(n.In[0], 3) && b.HasRank(n.In[1], 2) && b.Elem(n.In[1]).Text == "i32" &&
		n.Type.Elem().Text != "i1" && copies(b, "", n.Type.Elem())
}

func emitGather(r *lower.Raiser, _ algebra.Gather, n algebra.Node) *mlir.Value {
	return r.Add("tosa.gather", n.Type.MLIR, lists.Map(n.In, r.Operand))
}
