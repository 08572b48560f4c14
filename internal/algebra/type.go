package algebra

import (
	"slices"

	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/types"
)

// A Type is an MLIR type and, for a ranked tensor, its sizes. A size is static
// wherever the MLIR type is, and perhaps elsewhere. [Types] interns them.
type Type struct {
	MLIR  *types.Type
	Shape []index.Expr
	// Results are the types of an op with several, whose class has no MLIR type.
	Results []*Type
	sizes   Value
	static  bool
	number  int // from 1, once it is asked for
}

// Sizes returns the shape as rules see it.
func (t *Type) Sizes() Value { return t.sizes }

// Rules see no tensor of a higher rank, and no op with more operands.
const (
	MaxRank     = 32
	maxOperands = 1024
)

// Untyped is the type of a value whose type is not known.
var Untyped = &types.Type{Text: "<unknown>"}

// IsTensor reports whether t is a ranked tensor.
func (t *Type) IsTensor() bool { return t.MLIR.Kind == types.TensorType }

// Elem returns the element type of a tensor, and any other type itself.
func (t *Type) Elem() *types.Type { return ElemOf(t.MLIR) }

// ElemOf is [Type.Elem] for an MLIR type.
func ElemOf(t *types.Type) *types.Type {
	if t.IsTensor() {
		return t.Elem
	}
	return t
}

// IsVague reports whether the MLIR type has a "?" for a size that we know.
func (t *Type) IsVague() bool {
	for d, n := range t.Shape {
		if n.Static() && t.MLIR.Shape[d] == types.Dynamic {
			return true
		}
	}
	return slices.ContainsFunc(t.Results, (*Type).IsVague)
}

// Tuple returns the type of an op with these results: that of the only one, if there is just one.
func Tuple(results []*Type) *Type {
	if len(results) == 1 {
		return results[0]
	}
	return &Type{MLIR: Untyped, Results: results, static: true}
}

// ResultTypes undoes [Tuple].
func ResultTypes(t *Type) []*Type {
	if t.Results != nil {
		return t.Results
	}
	return []*Type{t}
}

// Types interns the types of graphs that share values.
type Types struct {
	all, sharp map[typeKey]*Type
	key        []byte
	numbered   int
}

type typeKey struct{ text, shape string }

// NewTypes returns an empty table.
func NewTypes() *Types { return &Types{all: map[typeKey]*Type{}, sharp: map[typeKey]*Type{}} }

// Of pairs an MLIR type with sizes, where it has none of its own.
func (ts *Types) Of(t *types.Type, shape []index.Expr) *Type {
	shape = slices.Clone(shape)
	for d := range shape {
		if t.Shape[d] != types.Dynamic {
			shape[d] = index.Const(t.Shape[d])
		}
	}
	key := typeKey{t.Text, string(ts.shapeKey(shape))}
	if ts.all[key] == nil {
		ts.all[key] = &Type{MLIR: t, Shape: shape, sizes: Sizes(shape), static: AllStatic(shape)}
	}
	return ts.all[key]
}

// Tensor returns the sharpest type of a shape.
func (ts *Types) Tensor(elem *types.Type, shape []index.Expr) (*Type, error) {
	if t := ts.sharp[typeKey{elem.Text, string(ts.shapeKey(shape))}]; t != nil {
		return t, nil
	}
	if len(shape) > MaxRank {
		return nil, Limitation("the rank is too high")
	}
	elements := index.Const(1)
	for _, n := range shape {
		if n.Static() {
			elements = elements.Mul(n)
		}
		if !n.Valid() || !elements.Valid() || n.Static() && n.Int() < 0 {
			return nil, Limitation("a size is negative or too large")
		}
	}
	t := ts.Of(types.Tensor(StaticSizes(shape), elem), shape)
	ts.sharp[typeKey{elem.Text, string(ts.shapeKey(shape))}] = t
	return t, nil
}

func (ts *Types) number(t *Type) int {
	if t.number == 0 {
		ts.numbered++
		t.number = ts.numbered
	}
	return t.number
}

func (ts *Types) shapeKey(shape []index.Expr) []byte {
	ts.key = ts.key[:0]
	for _, n := range shape {
		ts.key = n.AppendKey(ts.key)
	}
	return ts.key
}

// StaticSizes returns sizes as a type or an attribute spells them.
func StaticSizes(sizes []index.Expr) []int64 {
	ns := make([]int64, len(sizes))
	for i, n := range sizes {
		if ns[i] = types.Dynamic; n.Static() {
			ns[i] = n.Int()
		}
	}
	return ns
}

// AllStatic reports whether all sizes are constants.
func AllStatic(sizes ...[]index.Expr) bool {
	return lists.All(sizes, func(ns []index.Expr) bool { return lists.All(ns, index.Expr.Static) })
}

func ints(sizes []index.Expr) []int { return lists.Convert[int](StaticSizes(sizes)) }

// Ones returns n sizes of 1.
func Ones(n int) []index.Expr { return slices.Repeat([]index.Expr{index.Const(1)}, n) }

// DistinctAxes reports whether no axis is repeated or outside a rank.
func DistinctAxes(axes []int, rank int) bool {
	for i, a := range axes {
		if a < 0 || a >= rank || slices.Contains(axes[:i], a) {
			return false
		}
	}
	return true
}

// Bits returns the bits of an element. One of unknown size counts as 64.
func Bits(elem *types.Type) int {
	if elem.Kind == types.IntType || elem.Kind == types.FloatType {
		return elem.Width
	}
	return 64
}

// Width returns the bytes that an element takes.
func Width(elem *types.Type) int { return (Bits(elem) + 7) / 8 }

// Arithmetic returns the arithmetic of a type, if we know it.
func Arithmetic(t *types.Type) (dense.Number, bool) {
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
