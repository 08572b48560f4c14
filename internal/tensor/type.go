package tensor

import (
	"slices"

	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// A Type is an MLIR type and, for a ranked tensor, its sizes. A size is static
// wherever the MLIR type is, and perhaps elsewhere. A [Unit] interns its types.
type Type struct {
	MLIR  *mlir.Type
	Shape []index.Expr
	// Results are the types of an op with several, whose class has no MLIR type.
	Results []*Type
	sizes   Value
}

// Sizes returns the shape as rules see it.
func (t *Type) Sizes() Value { return t.sizes }

// Rules see no tensor of a higher rank, and no op with more operands.
const (
	maxRank     = 32
	maxOperands = 1024
)

var untyped = &mlir.Type{Text: "<unknown>"}

// IsTensor reports whether t is a ranked tensor.
func (t *Type) IsTensor() bool { return t.MLIR.Kind == mlir.TensorType }

// Elem returns the element type of a tensor, and any other type itself.
func (t *Type) Elem() *mlir.Type { return elemOf(t.MLIR) }

func elemOf(t *mlir.Type) *mlir.Type {
	if t.Kind == mlir.TensorType || t.Kind == mlir.UnrankedType {
		return t.Elem
	}
	return t
}

// vague reports whether the MLIR type has a "?" for a size that we know.
func (t *Type) vague() bool {
	for d, n := range t.Shape {
		if n.Static() && t.MLIR.Shape[d] == mlir.Dynamic {
			return true
		}
	}
	return slices.ContainsFunc(t.Results, (*Type).vague)
}

type typeKey struct{ text, shape string }

// typed pairs an MLIR type with sizes, where it has none of its own.
func (u *Unit) typed(t *mlir.Type, shape []index.Expr) *Type {
	shape = slices.Clone(shape)
	for d := range shape {
		if t.Shape[d] != mlir.Dynamic {
			shape[d] = index.Const(t.Shape[d])
		}
	}
	key := typeKey{t.Text, string(u.shapeKey(shape))}
	if u.types[key] == nil {
		u.types[key] = &Type{MLIR: t, Shape: shape, sizes: Sizes(shape)}
	}
	return u.types[key]
}

// tensor returns the sharpest type of a shape.
func (u *Unit) tensor(elem *mlir.Type, shape []index.Expr) (*Type, error) {
	if t := u.sharp[typeKey{elem.Text, string(u.shapeKey(shape))}]; t != nil {
		return t, nil
	}
	if len(shape) > maxRank {
		return nil, refusal("the rank is too high")
	}
	elements := index.Const(1)
	for _, n := range shape {
		if n.Static() {
			elements = elements.Mul(n)
		}
		if !n.Valid() || !elements.Valid() || n.Static() && n.Int() < 0 {
			return nil, refusal("a size is negative or too large")
		}
	}
	t := u.typed(mlir.Tensor(staticSizes(shape), elem), shape)
	u.sharp[typeKey{elem.Text, string(u.shapeKey(shape))}] = t
	return t, nil
}

func (u *Unit) shapeKey(shape []index.Expr) []byte {
	u.key = u.key[:0]
	for _, n := range shape {
		u.key = n.AppendKey(u.key)
	}
	return u.key
}

// staticSizes returns sizes as a type or an attribute spells them.
func staticSizes(sizes []index.Expr) []int64 {
	ns := make([]int64, len(sizes))
	for i, n := range sizes {
		if ns[i] = mlir.Dynamic; n.Static() {
			ns[i] = n.Int()
		}
	}
	return ns
}

func allStatic(sizes ...[]index.Expr) bool {
	return !slices.ContainsFunc(slices.Concat(sizes...), func(n index.Expr) bool { return !n.Static() })
}

func ints(sizes []index.Expr) []int { return convert[int](staticSizes(sizes)) }

func convert[To, From int | int64](from []From) []To {
	to := make([]To, len(from))
	for i, n := range from {
		to[i] = To(n)
	}
	return to
}

func pick[T any](xs []T, positions []int) []T {
	picked := make([]T, len(positions))
	for i, p := range positions {
		picked[i] = xs[p]
	}
	return picked
}

// count returns 0, 1, ..., n-1.
func count(n int) []int {
	ns := make([]int, n)
	for i := range ns {
		ns[i] = i
	}
	return ns
}

func ones(n int) []index.Expr { return slices.Repeat([]index.Expr{index.Const(1)}, n) }

// distinctAxes reports whether no axis is repeated or outside a rank.
func distinctAxes(axes []int, rank int) bool {
	for i, a := range axes {
		if a < 0 || a >= rank || slices.Contains(axes[:i], a) {
			return false
		}
	}
	return true
}

func inverse(perm []int) []int {
	inv := make([]int, len(perm))
	for i, p := range perm {
		inv[p] = i
	}
	return inv
}

// width returns the bytes that an element takes. One of unknown size counts as 8.
func width(elem *mlir.Type) int {
	if elem.Kind == mlir.IntType || elem.Kind == mlir.FloatType {
		return (elem.Width + 7) / 8
	}
	return 8
}

// number returns the arithmetic of a type, if we know it.
func number(t *mlir.Type) (dense.Number, bool) {
	switch t.Text {
	case "f16":
		return dense.F16, true
	case "bf16":
		return dense.BF16, true
	case "f32":
		return dense.F32, true
	case "f64":
		return dense.F64, true
	}
	return dense.Int(t.Width), t.Text[0] == 'i' && 0 < t.Width && t.Width <= 64
}
