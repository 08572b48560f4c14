package linalg

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

func init() {
	attrs := []string{"static_offsets", "static_sizes", "static_strides"}
	view("tensor.extract_slice", cost.Slice, viewSlice, attrs...)
	view("tensor.insert_slice", cost.Insert, viewInsert, attrs...)
	lower.Spell(Dialect, lower.Speller[algebra.Slice]{Name: "tensor.extract_slice", Emit: emitSlice})
	lower.Spell(Dialect, lower.Speller[algebra.Insert]{Name: "tensor.insert_slice", Emit: emitInsert})
}

// boxOf reads the slice that an op takes of its operand i.
func boxOf(v *lower.Viewer, i int) algebra.Slice {
	attrs := v.Op.Attrs
	parts := v.Mixed(v.Op.Operands[i+1:], attrs.Ints("static_offsets"), attrs.Ints("static_sizes"), attrs.Ints("static_strides"))
	box := algebra.Slice{Offsets: parts[0], Sizes: parts[1], Strides: parts[2]}
	for d, n := range v.Shape(v.In(i)) {
		v.Require(box.Offsets[d], box.Sizes[d], n.Sub(box.End(d)))
	}
	return box
}

// reduced returns the sizes that a rank-reduced type keeps.
func reduced(sizes []index.Expr, static []int64, t *mlir.Type) (kept []index.Expr) {
	for d, n := range static {
		if len(kept) < len(t.Shape) && t.Shape[len(kept)] == n {
			kept = append(kept, sizes[d])
		}
	}
	return kept
}

// dropsUnitAxes reports whether a type is a rank-reduced form of another.
func dropsUnitAxes(full, reduced *mlir.Type) bool {
	rest := reduced.Shape
	for _, n := range full.Shape {
		if len(rest) > 0 && rest[0] == n {
			rest = rest[1:]
		} else if n != 1 {
			return false
		}
	}
	return len(rest) == 0
}

func viewSlice(v *lower.Viewer) algebra.Term {
	box := boxOf(v, 0)
	return v.Reshaped(v.Make(box, v.In(0)), reduced(box.Sizes, v.Op.Attrs.Ints("static_sizes"), v.Result.Type))
}

func viewInsert(v *lower.Viewer) algebra.Term {
	box := boxOf(v, 1)
	kept := reduced(box.Sizes, v.Op.Attrs.Ints("static_sizes"), v.Op.Operands[0].Type)
	v.Agree(v.Shape(v.In(0)), kept)
	return v.Make(algebra.Insert{Offsets: box.Offsets, Strides: box.Normal().Strides}, v.Reshaped(asserted(v, v.In(0), kept), box.Sizes), v.In(1))
}

func emitSlice(r *lower.Raiser, op algebra.Slice, n algebra.Node) *mlir.Value {
	return emitBox(r, op, "tensor.extract_slice", n, r.Operand(n.In[0]))
}

func emitInsert(r *lower.Raiser, op algebra.Insert, n algebra.Node) *mlir.Value {
	x := r.Operand(n.In[0])
	// MLIR 22 can crash as it lowers a rank-reducing insertion that has strides.
	contiguous := slices.Equal(op.Strides, algebra.Ones(len(op.Strides)))
	if def := x.Def; contiguous && def != nil && def.Parent == nil && def.Name == "tensor.expand_shape" && dropsUnitAxes(x.Type, def.Operands[0].Type) {
		x = def.Operands[0] // the op adds axes of size 1 by itself
	}
	return emitBox(r, op.Box(r.Graph, n.In[0]), "tensor.insert_slice", n, x, r.Operand(n.In[1]))
}

func emitBox(r *lower.Raiser, op algebra.Slice, name string, n algebra.Node, tensors ...*mlir.Value) *mlir.Value {
	return r.Add(name, n.Type.MLIR, append(tensors, r.Dynamic(op.Offsets, op.Sizes, op.Strides)...),
		lower.SizesAttr("static_offsets", op.Offsets), lower.SizesAttr("static_sizes", op.Sizes), lower.SizesAttr("static_strides", op.Strides))
}
