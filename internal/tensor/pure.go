package tensor

import (
	"slices"
	"strings"

	"github.com/satin/satin/internal/mlir"
)

// isPure reports whether an op's only effect is its results.
func (u *Unit) isPure(op *mlir.Op) bool {
	if op.Opaque || len(op.Results) == 0 || len(op.Successors) > 0 {
		return false
	}
	if _, ok := u.options.Declared[op.Name]; ok && !mlir.Knows(op.Name) {
		return len(op.Regions) == 0
	}
	isBuffer := func(v *mlir.Value) bool { return v.Type == nil || strings.HasPrefix(v.Type.Text, "memref<") }
	if !isPureName(op.Name) && u.options.Declared[op.Name] == nil || slices.ContainsFunc(op.Operands, isBuffer) {
		return false
	}
	for block := range blocksOf(op) {
		for _, inner := range block.Ops {
			if !isYield(inner) && inner.Name != "linalg.index" && !u.isPure(inner) {
				return false
			}
		}
	}
	return len(op.Regions) == 0 || hasScalarBody(op)
}

func isPureName(name string) bool {
	switch name {
	case "affine.apply", "affine.min", "affine.max":
		return true
	case "linalg.index", "tosa.custom", "tosa.variable_read":
		return false
	}
	dialect, _, _ := strings.Cut(name, ".")
	return mlir.Knows(name) && slices.Contains([]string{"arith", "math", "index", "tensor", "linalg", "tosa"}, dialect)
}

func isYield(op *mlir.Op) bool { return op.Name == "linalg.yield" || op.Name == "tensor.yield" }

// hasScalarBody reports whether an op's region computes one element.
func hasScalarBody(op *mlir.Op) bool {
	return mlir.Knows(op.Name) && (dialect(op) == "linalg" || dialect(op) == "tensor")
}

// isUnderstood reports whether a pinned op is pinned for a reason that we know.
func isUnderstood(op *mlir.Op) bool {
	return !op.Opaque && mlir.Knows(op.Name) && slices.Contains([]string{"builtin", "func", "scf", "cf", "linalg", "tensor", "memref"}, dialect(op))
}

// firstDestination returns the position of the first operand that gives a
// result its type, or -1 if the op is not destination-style.
func firstDestination(op *mlir.Op) int {
	switch op.Name {
	case "linalg.pack", "linalg.unpack", "tensor.pack", "tensor.unpack", "tensor.insert", "tensor.insert_slice", "tensor.scatter":
		return 1
	}
	first := len(op.Operands) - len(op.Results)
	if op.Opaque || !mlir.Knows(op.Name) || first < 0 || dialect(op) != "linalg" && op.Name != "scf.forall" || !op.Operands[first].Type.Equal(op.Results[0].Type) {
		return -1
	}
	return first
}
