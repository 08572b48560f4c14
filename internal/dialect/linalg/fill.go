package linalg

import (
	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

func init() {
	view("linalg.fill", cost.Fill, func(v *lower.Viewer) algebra.Term { return v.Make(algebra.Fill{Sizes: v.Shape(v.In(1))}, v.In(0)) })
	view("tensor.splat", cost.Fill, func(v *lower.Viewer) algebra.Term { return v.Make(algebra.Fill{Sizes: ownSizes(v, 1)}, v.In(0)) })
	view("tensor.empty", cost.Empty, func(v *lower.Viewer) algebra.Term { return v.Make(v.Empty(v.Result.Type.Elem, ownSizes(v, 0))) })
	lower.Spell(Dialect, lower.Speller[algebra.Empty]{Name: "tensor.empty", Emit: emitEmpty})
	lower.Spell(Dialect, lower.Speller[algebra.Fill]{Describe: describeFill, Emit: emitFill})
}

// ownSizes returns the result's sizes, of an op whose operands from the given one on are its dynamic ones.
func ownSizes(v *lower.Viewer, first int) []index.Expr {
	sizes := v.Mixed(v.Op.Operands[first:], v.Result.Type.Shape)[0]
	v.Require(sizes...)
	return sizes
}

func emitEmpty(r *lower.Raiser, op algebra.Empty, n algebra.Node) *mlir.Value {
	return r.Add("tensor.empty", n.Type.MLIR, r.Dynamic(op.Sizes))
}

func describeFill(m *lower.Meter, _ algebra.Fill, _ algebra.Node, usage cost.Op) []cost.Op {
	if m.Block.Unit.Uses("linalg") {
		return lower.Renamed(usage, "linalg.fill")
	}
	return lower.Renamed(usage, "tensor.splat")
}

func emitFill(r *lower.Raiser, op algebra.Fill, n algebra.Node) *mlir.Value {
	if r.Unit.Uses("linalg") {
		return r.Add("linalg.fill", n.Type.MLIR, lower.Values(r.Value(n.In[0]), r.Scratch(n.Type)))
	}
	return r.Add("tensor.splat", n.Type.MLIR, append(lower.Values(r.Value(n.In[0])), r.Dynamic(op.Sizes)...))
}
