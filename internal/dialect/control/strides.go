package control

import (
	"slices"

	"github.com/satin/satin/internal/mlir"
)

// A rewrite can put a value in a buffer with other strides: a view of a larger
// one becomes a buffer of its own, or the reverse. Two kinds of op notice.
//
//   - A collapse or a tensor.reshape copies a buffer that may have gaps. If a
//     loop carries that buffer, it then does so in each iteration.
//   - Where a slice drops some of its axes of size 1, MLIR 22 tells which by their
//     strides. If one of them has a step, it may guess wrong and reject the program.

// keepStrides pins the ops that decide the strides of such buffers.
func (a *aliasAnalysis) keepStrides() {
	var flattened, kept []*mlir.Value
	for op := range a.file.Body.Walk {
		switch {
		case op.Opaque:
		case op.Name == "tensor.collapse_shape" || op.Name == "tensor.reshape":
			flattened = append(flattened, op.Operands[0])
		case op.Name == "tensor.extract_slice" && isAmbiguous(op, op.Results[0].Type):
			kept = append(kept, op.Operands[0])
		case (op.Name == "tensor.insert_slice" || op.Name == "tensor.parallel_insert_slice") && isAmbiguous(op, op.Operands[0].Type):
			kept = append(kept, op.Operands[1])
		}
	}
	kept = append(kept, initialValues(a.origins(flattened, nil))...)
	for len(kept) > 0 {
		origins := a.origins(kept, nil)
		for _, v := range origins {
			if v.Def != nil {
				a.pinned.Insert(v.Def)
			}
		}
		kept = initialValues(origins)
	}
}

// isAmbiguous reports whether a slice keeps some axes of size 1, drops others, and has a step on one.
func isAmbiguous(op *mlir.Op, slice *mlir.Type) bool {
	sizes, stepped := op.Attrs.Ints("static_sizes"), false
	for d, step := range op.Attrs.Ints("static_strides") {
		stepped = stepped || sizes[d] == 1 && step != 1
	}
	return stepped && len(slice.Shape) < len(sizes) && slices.Contains(slice.Shape, 1)
}

// initialValues returns what loops may start with, for those of some values that they carry.
func initialValues(values []*mlir.Value) (initial []*mlir.Value) {
	for _, v := range values {
		if v.Def != nil || v.Type == nil || !isLoop(v.Block.Parent.Parent) {
			continue
		}
		for _, operand := range v.Block.Parent.Parent.Operands {
			if operand.Type != nil && operand.Type.Equal(v.Type) {
				initial = append(initial, operand)
			}
		}
	}
	return initial
}

func isLoop(op *mlir.Op) bool {
	return !op.Opaque && (op.Name == "scf.for" || op.Name == "scf.while" || op.Name == "scf.forall")
}
