package linalg

import (
	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

func init() {
	Dialect.Op("tensor.cast", lower.OpInfo{View: viewCast, Kind: cost.Cast, MergesInto: func(op *mlir.Op, to *mlir.Type) bool {
		// These may be more static than their operands show.
		return (op.Name == "tensor.pad" || op.Name == "tensor.concat") && algebra.Refines(to, op.Results[0].Type)
	}})
	Dialect.Op("tensor.bitcast", lower.OpInfo{Kind: cost.Reshape, Shape: func(v *lower.Viewer) []index.Expr { return v.Shape(v.In(0)) }})
	lower.Spell(Dialect, lower.Speller[algebra.Cast]{Name: "tensor.cast", Emit: lower.EmitCast})
}

func viewCast(v *lower.Viewer) algebra.Term {
	if !v.Result.Type.Equal(v.Op.Operands[0].Type) {
		return v.Retype(v.In(0), v.Result.Type)
	}
	return v.Make(algebra.Cast{Dims: algebra.Dims(v.Result.Type)}, v.In(0))
}

// asserted returns x with the static sizes that an op's other operands show.
func asserted(v *lower.Viewer, x algebra.Term, shape []index.Expr) algebra.Term {
	if x == algebra.Refused || !v.HasRank(x, len(shape)) {
		return x
	}
	dims, more := algebra.Dims(v.Type(x).MLIR), false
	for d, n := range v.Shape(x) {
		if !n.Static() && shape[d].Static() {
			dims[d], more = int(shape[d].Int()), true
		}
	}
	if !more {
		return x
	}
	return v.Make(algebra.Cast{Dims: dims}, x)
}
