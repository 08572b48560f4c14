// Package linalg views and spells the ops of the tensor and linalg dialects, which complete each other.
package linalg

import (
	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// Dialect is tensor and linalg.
var Dialect = &lower.Dialect{
	Prefixes: []string{"tensor", "linalg"}, ScalarBodies: true, Destination: destination,
	Convert: func(r *lower.Raiser, v *mlir.Value, to *algebra.Type) *mlir.Value {
		return r.Add("tensor.cast", to.MLIR, lower.Values(v))
	},
}

func init() {
	Dialect.Op("linalg.index linalg.yield tensor.yield", lower.OpInfo{Effects: lower.Local})
}

func destination(op *mlir.Op) int {
	switch op.Name {
	case "linalg.pack", "linalg.unpack", "tensor.pack", "tensor.unpack", "tensor.insert", "tensor.insert_slice", "tensor.scatter":
		return 1
	}
	first := len(op.Operands) - len(op.Results)
	if first < 0 || op.Dialect() != "linalg" || !op.Operands[first].Type.Equal(op.Results[0].Type) {
		return -1
	}
	return first
}

// view describes an op by its view, its kind where that fails, and the attributes that the view understands.
func view(names string, kind cost.Kind, build func(*lower.Viewer) algebra.Term, attrs ...string) {
	Dialect.Op(names, lower.OpInfo{View: build, Kind: kind, Attrs: attrs})
}
