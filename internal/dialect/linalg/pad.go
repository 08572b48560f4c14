package linalg

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

func init() {
	view("tensor.pad", cost.Pad, viewPad, "static_low", "static_high") // but not nofold
	lower.Spell(Dialect, lower.Speller[algebra.Pad]{Name: "tensor.pad", Emit: emitPad})
}

func viewPad(v *lower.Viewer) algebra.Term {
	amounts := v.Mixed(v.Op.Operands[1:], v.Op.Attrs.Ints("static_low"), v.Op.Attrs.Ints("static_high"))
	low, high, x := amounts[0], amounts[1], v.In(0)
	v.Require(slices.Concat(low, high)...)
	// Where the result's type says more, it fixes an amount.
	for d, size := range v.Sharpened(algebra.Padded(v.Shape(x), low, high)) {
		if !high[d].Static() {
			high[d] = size.Sub(low[d]).Sub(v.Shape(x)[d])
		}
	}
	value := invariant(v, v.Op.Regions[0].Blocks[0])
	if value == algebra.Refused {
		value, v.Partial = v.Make(v.Scalar(v.Elem(x), 0)), true
	}
	return v.Make(algebra.Pad{Low: low, High: high}, x, value)
}

// invariant returns the scalar that a region yields, if it is the same at all positions.
func invariant(v *lower.Viewer, region *mlir.Block) algebra.Term {
	yielded := region.Ops[len(region.Ops)-1].Operands[0]
	switch {
	case yielded.Block == region:
		return algebra.Refused
	case yielded.Def == nil || yielded.Def.Parent != region:
		return v.Class(yielded)
	}
	if n, ok := yielded.Def.Attrs.Get("value").(mlir.Number); ok && yielded.Def.Name == "arith.constant" {
		return v.Make(v.Scalar(n.Type, n.Bits))
	}
	return algebra.Refused
}

func emitPad(r *lower.Raiser, op algebra.Pad, n algebra.Node) *mlir.Value {
	x, value := r.Operand(n.In[0]), r.Value(n.In[1])
	result := r.Add("tensor.pad", n.Type.MLIR, append(lower.Values(x), r.Dynamic(op.Low, op.High)...),
		lower.SizesAttr("static_low", op.Low), lower.SizesAttr("static_high", op.High))
	region := result.Def.AddRegion(slices.Repeat([]*mlir.Type{mlir.Index}, len(op.Low))...)
	region.Ops = []*mlir.Op{mlir.NewOp("tensor.yield", lower.Values(value), nil)}
	return result
}
