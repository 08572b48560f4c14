// Package stablehlo views and spells the ops of StableHLO, where their sizes are static.
package stablehlo

import (
	"slices"
	"strings"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// Dialect is StableHLO.
var Dialect = &lower.Dialect{Prefixes: []string{"stablehlo"}, ScalarBodies: true, FusesSlices: true}

func init() {
	Dialect.Op("stablehlo.return", lower.OpInfo{Effects: lower.Local})
	Dialect.Op("stablehlo.while stablehlo.if", lower.OpInfo{Effects: lower.Stops})
}

// alone says that a unit has no dialect with scalars of its own. A scalar of the algebra is then
// written as a tensor of rank 0. Otherwise that would confuse the others, and only constant ones are written.
var alone = &lower.Survey[bool]{Find: func(u *lower.Unit) bool {
	return !slices.ContainsFunc([]string{"arith", "math", "index", "affine", "tensor", "linalg", "tosa"}, u.Uses)
}}

// view describes an op by its view, its kind where that fails, and the attributes that the view understands.
func view(names string, kind cost.Kind, build func(*lower.Viewer) algebra.Term, attrs ...string) {
	Dialect.Op(names, lower.OpInfo{Kind: kind, Attrs: attrs, View: func(v *lower.Viewer) algebra.Term {
		plain := func(x *mlir.Value) bool { return x.Type.Kind == mlir.TensorType && isPlain(x.Type) }
		if len(v.Op.Results) != 1 || !plain(v.Result) || !lists.All(v.Op.Operands, plain) {
			return algebra.Refused
		}
		return build(v)
	}})
}

// spell adds a speller, for nodes whose types are plain.
func spell[T algebra.Op](s lower.Speller[T]) {
	can := s.Can
	s.Can = func(b *lower.Block, op T, n algebra.Node) bool {
		plain := func(x algebra.Term) bool { return isPlain(b.Type(x).MLIR) || b.IsIota(x) }
		return isPlain(n.Type.MLIR) && lists.All(n.In, plain) && (can == nil || can(b, op, n))
	}
	lower.Spell(Dialect, s)
}

// isPlain reports whether a type has static sizes, and elements that are numbers and not quantized.
func isPlain(t *mlir.Type) bool {
	elem := algebra.ElemOf(t)
	isNumber := elem.IsNumber() && elem.Kind != mlir.IndexType && elem.Text[0] != 's' || isComplex(elem)
	return isNumber && !slices.Contains(t.Shape, mlir.Dynamic)
}

func isComplex(elem *mlir.Type) bool { return strings.HasPrefix(elem.Text, "complex<") }

func resultShape(v *lower.Viewer) []index.Expr { return index.Consts(v.Result.Type.Shape) }

func sizesOf(v *lower.Viewer, attr string) []index.Expr { return index.Consts(v.Op.Attrs.Ints(attr)) }

func zeros(n int) []index.Expr { return make([]index.Expr, n) }

func allAre(sizes []index.Expr, n int64) bool {
	return lists.All(sizes, func(size index.Expr) bool { return size.Is(n) })
}

// tensorOf returns the type with the elements of another, and some sizes that are known to be valid.
func tensorOf(g *algebra.Graph, like *algebra.Type, shape []index.Expr) *algebra.Type {
	return g.Types.Of(mlir.Tensor(algebra.StaticSizes(shape), like.Elem()), shape)
}
