package lower

import (
	"cmp"
	"slices"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

// This file is the vocabulary in which dialects write their views.

// Class returns the class of a value.
func (v *Viewer) Class(value *mlir.Value) algebra.Term { return v.block.class(value) }

// In returns the class of an operand.
func (v *Viewer) In(i int) algebra.Term { return v.Class(v.Op.Operands[i]) }

// Operands returns the classes of the operands from some position on.
func (v *Viewer) Operands(first int) []algebra.Term { return lists.Map(v.Op.Operands[first:], v.Class) }

// Reifies reports whether size queries are to be answered.
func (v *Viewer) Reifies() bool { return v.Unit.options.Reify }

// Held returns what an integer or a shape is known to hold.
func (v *Viewer) Held(value *mlir.Value) []index.Expr {
	_, sizes := v.Unit.Describe(value)
	return sizes
}

// Size returns what an integer holds, which may be invalid.
func (v *Viewer) Size(value *mlir.Value) index.Expr {
	if sizes := v.Held(value); len(sizes) == 1 {
		return sizes[0]
	}
	return index.Invalid
}

// Mixed merges lists of static sizes with the operands that fill their gaps.
func (v *Viewer) Mixed(operands []*mlir.Value, groups ...[]int64) [][]index.Expr {
	return lists.Map(groups, func(list []int64) []index.Expr {
		return lists.Map(list, func(n int64) index.Expr {
			if n != mlir.Dynamic {
				return index.Const(n)
			}
			operand := operands[0]
			operands = operands[1:]
			return v.Size(operand)
		})
	})
}

// Sharpened returns a shape with the result type's static sizes in place.
func (v *Viewer) Sharpened(shape []index.Expr) []index.Expr {
	shape = slices.Clone(shape)
	for d, n := range v.Result.Type.Shape {
		if n != mlir.Dynamic && d < len(shape) && !shape[d].Static() {
			v.Assume(shape[d], index.Const(n))
			shape[d] = index.Const(n)
		}
	}
	return shape
}

// Assume records that the op requires two sizes to be equal. After an op that may
// stop the run, perhaps to test just that, the ops before it could not rely on it.
func (v *Viewer) Assume(a, b index.Expr) {
	if !v.block.guarded {
		v.Sizes.Assume(a, b)
	}
}

// Agree records that the op requires two shapes to be the same.
func (v *Viewer) Agree(a, b []index.Expr) {
	for d := range min(len(a), len(b)) {
		v.Assume(a[d], b[d])
	}
}

// Require records that the op needs sizes to be at least 0.
func (v *Viewer) Require(sizes ...index.Expr) {
	for _, n := range sizes {
		if n.Valid() && !n.NonNegative() {
			v.block.required = append(v.block.required, n)
		}
	}
}

// Reshaped views x under a shape, unless it has that rank already.
func (v *Viewer) Reshaped(x algebra.Term, shape []index.Expr) algebra.Term {
	if x == algebra.Refused || len(v.Shape(x)) == len(shape) {
		return x
	}
	return v.Make(algebra.Reshape{Sizes: shape}, x)
}

// Axes returns an attribute that is a list of integers.
func (v *Viewer) Axes(attr string) []int { return lists.Convert[int](v.Op.Attrs.Ints(attr)) }

// Axis returns one that is an integer.
func (v *Viewer) Axis(attr string) int {
	n, _ := v.Op.Attrs.Int(attr)
	return int(n)
}

// Spread views an op that only copies x, whose axes it reads as an indexing map says.
func (v *Viewer) Spread(x algebra.Term, axes []int, sizes []index.Expr) algebra.Term {
	var kept []index.Expr
	for d, a := range axes {
		if a != algebra.UnitAxis {
			kept = append(kept, v.Shape(x)[d])
		}
	}
	x, axes = v.Reshaped(x, kept), lists.Without(axes, algebra.UnitAxis)
	if !algebra.DistinctAxes(axes, len(sizes)) {
		return algebra.Refused
	}
	v.Agree(kept, lists.Pick(sizes, axes))
	if len(axes) == len(sizes) {
		return v.Make(algebra.Transpose{Perm: lists.Inverse(axes)}, x)
	}
	sizes = slices.Clone(sizes)
	for d, a := range axes {
		sizes[a] = kept[d]
	}
	return v.Make(algebra.Broadcast{Axes: axes, Sizes: sizes}, x)
}

// Concat views an op that joins its operands.
func (v *Viewer) Concat(axis int) algebra.Term {
	xs := v.Operands(0)
	t := v.Make(algebra.Concat{Axis: axis}, xs...)
	if t != algebra.Refused {
		others := lists.Without(lists.Range(len(v.Shape(t))), axis)
		for _, x := range xs {
			v.Agree(lists.Pick(v.Shape(x), others), lists.Pick(v.Shape(t), others))
		}
	}
	return t
}

// ElementsOf returns the data of a constant op, or nil.
func ElementsOf(op *mlir.Op) *mlir.Elements {
	for _, a := range op.Attrs {
		if data, ok := a.Value.(*mlir.Elements); ok {
			return data
		}
	}
	return nil
}

// ViewElements views an op that holds a constant tensor.
func ViewElements(v *Viewer) algebra.Term {
	typ, data := v.Result.Type, ElementsOf(v.Op)
	if data == nil || data.Load == nil || typ.Kind != mlir.TensorType || !data.Type.Equal(typ) || v.Partial {
		return algebra.Refused
	}
	t, err := v.Types.Tensor(typ.Elem, index.Consts(typ.Shape))
	if err != nil {
		return algebra.Refused
	}
	if data.Splat {
		return v.Make(algebra.Splat{Type: t, Bits: dense.Of(data.Load(), algebra.Width(typ.Elem), nil).First()})
	}
	key, known := [2]string{typ.Text, cmp.Or(data.Resource, data.Source)}, v.Unit.constants
	if known[key] == nil {
		known[key] = algebra.NewData(t, algebra.Blob{Load: data.Load, Name: data.Resource, Alignment: data.Alignment})
	}
	return v.Make(algebra.Constant{Contents: known[key]})
}

// Reshape views an op that gives its first operand some sizes, of which its type may know more.
func (v *Viewer) Reshape(sizes []index.Expr) algebra.Term {
	if len(sizes) != len(v.Result.Type.Shape) {
		return algebra.Refused
	}
	sizes = v.Sharpened(sizes)
	v.Assume(index.Product(v.Shape(v.In(0))), index.Product(sizes))
	return v.Make(algebra.Reshape{Sizes: sizes}, v.In(0))
}

// Contents returns the integer in a tensor of rank 0, as a leaf of sizes. The dialect that asks must spell that leaf itself.
func (v *Viewer) Contents(value *mlir.Value) index.Expr {
	info := v.Unit.values[value]
	if info == nil {
		return index.Invalid
	}
	if info.sizes == nil {
		info.sizes = []index.Expr{v.Unit.newSizeLeaf(value, -1)}
	}
	return info.sizes[0]
}
