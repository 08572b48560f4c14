// Package control describes the ops around the computation: functions, loops, branches and memory.
// They are never rewritten, but they say what must stay, and in what order.
package control

import (
	"slices"

	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// Dialect is builtin, func, scf, cf and memref.
var Dialect = &lower.Dialect{
	Prefixes: []string{"builtin", "func", "scf", "cf", "memref"}, Common: true,
	Unlisted: lower.OpInfo{Effects: lower.Ordered}, Destination: destination, Pins: inPlaceOps, Weights: constantLoads,
}

func init() {
	Dialect.Op("cf.assert func.call", lower.OpInfo{Effects: lower.Stops})
	Dialect.Op("scf.for", lower.OpInfo{Effects: lower.Ordered, Shape: carriedShape})
}

func destination(op *mlir.Op) int {
	if op.Name != "scf.forall" {
		return -1
	}
	return len(op.Operands) - len(op.Results)
}

// carriedShape gives a loop's result the shape that it starts with, if each iteration keeps that.
func carriedShape(v *lower.Viewer) []index.Expr {
	body := v.Op.Regions[0].Blocks[0]
	before, _ := v.Unit.Describe(body.Args[1+v.Result.Index])
	after, _ := v.Unit.Describe(yielded(body)[v.Result.Index])
	if before == nil || after == nil || !slices.Equal(before.Shape, after.Shape) {
		return nil
	}
	return v.Shape(v.In(3 + v.Result.Index))
}
