package lower

import (
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

// Info returns what its dialect says of an op.
func (u *Unit) Info(op *mlir.Op) *OpInfo {
	_, info := u.options.Dialects.find(op)
	return info
}

// dialect returns that of an op that we understand, and else one that says nothing.
func (u *Unit) dialect(op *mlir.Op) *Dialect {
	if i, info := u.options.Dialects.find(op); info.Effects != Unknown {
		return u.options.Dialects[i]
	}
	return core
}

// IsPure reports whether an op's only effect is its results.
func (u *Unit) IsPure(op *mlir.Op) bool {
	if op.Opaque || len(op.Results) == 0 || len(op.Successors) > 0 {
		return false
	}
	if u.options.Declared[op.Name] != nil && len(op.Regions) == 0 {
		return true
	}
	isBuffer := func(v *mlir.Value) bool { return v.Type == nil || strings.HasPrefix(v.Type.Text, "memref<") }
	if u.Info(op).Effects != Pure || slices.ContainsFunc(op.Operands, isBuffer) {
		return false
	}
	for block := range op.Blocks {
		if !lists.All(block.Ops, func(inner *mlir.Op) bool { return u.Info(inner).Effects == Local || u.IsPure(inner) }) {
			return false
		}
	}
	return len(op.Regions) == 0 || u.dialect(op).ScalarBodies
}

// mayStop reports whether an op may stop the run. What follows it may be
// undefined in the runs that it stops. So the ops before it cannot rely on
// sizes that later ops require, and cannot use a later op that may trap.
func (u *Unit) mayStop(op *mlir.Op) bool {
	for block := range op.Blocks {
		if slices.ContainsFunc(block.Ops, u.mayStop) {
			return true
		}
	}
	return u.Info(op).Effects >= Stops && !u.IsPure(op)
}

// Destinations returns the operands that give a destination-style op's results their types, and else nil.
func (u *Unit) Destinations(op *mlir.Op) []*mlir.Value {
	if first := u.firstDestination(op); first >= 0 {
		return op.Operands[first:][:len(op.Results)]
	}
	return nil
}

func (u *Unit) firstDestination(op *mlir.Op) int {
	if d := u.dialect(op); d.Destination != nil && len(op.Results) > 0 {
		return d.Destination(op)
	}
	return -1
}
