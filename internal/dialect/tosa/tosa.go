// Package tosa views and spells the ops of TOSA. It also defines the few that have no counterpart in the algebra.
package tosa

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// Dialect is TOSA. It has no cast, but a reshape to the same shape may have any compatible type.
var Dialect = &lower.Dialect{Prefixes: []string{"tosa"}, LooseTypes: true, Convert: reshape}

func init() {
	Dialect.Op("tosa.custom tosa.yield", lower.OpInfo{Effects: lower.Unknown})
	view("tosa.const", cost.Constant, lower.ViewElements, "values")
	spell(lower.Speller[algebra.Splat]{Name: "tosa.const", Emit: emitConstant[algebra.Splat]})
	spell(lower.Speller[algebra.Constant]{Name: "tosa.const", Emit: emitConstant[algebra.Constant]})
	spell(lower.Speller[algebra.Fill]{
		Can: func(b *lower.Block, op algebra.Fill, n algebra.Node) bool {
			return algebra.AllStatic(op.Sizes) && b.IsConstant(n.In[0])
		},
		Describe: func(m *lower.Meter, _ algebra.Fill, n algebra.Node, _ cost.Op) []cost.Op {
			return []cost.Op{describeSplat(m, n.Type)}
		},
		Emit: func(r *lower.Raiser, op algebra.Fill, n algebra.Node) *mlir.Value { return splat(r, n.In[0], op.Sizes) },
	})
	// An empty tensor stands for the destination that a TOSA op lacks, and is never written.
	lower.Spell(Dialect, lower.Speller[algebra.Empty]{Name: "tensor.empty", Emit: func(r *lower.Raiser, op algebra.Empty, n algebra.Node) *mlir.Value {
		return r.Add("tensor.empty", n.Type.MLIR, r.Dynamic(op.Sizes))
	}})
	// No other dialect has scalars with a sign.
	lower.Spell(Dialect, lower.Speller[algebra.Scalar]{
		Name: "tensor.extract",
		Can:  func(_ *lower.Block, op algebra.Scalar, _ algebra.Node) bool { return op.Type.HasSign() },
		Emit: func(r *lower.Raiser, op algebra.Scalar, _ algebra.Node) *mlir.Value {
			t, _ := r.Types.Tensor(op.Type, nil)
			return r.Add("tensor.extract", op.Type, lower.Values(r.Shared(algebra.Splat{Type: t, Bits: op.Bits})))
		},
	})
}

// view describes an op by its view, its kind where that fails, and the attributes that the view understands.
func view(names string, kind cost.Kind, build func(*lower.Viewer) algebra.Term, attrs ...string) {
	Dialect.Op(names, lower.OpInfo{View: build, Kind: kind, Attrs: attrs})
}

// spell adds a speller, for nodes whose tensors TOSA can have: none without elements, of indexes, or past the level's rank.
// It writes TOSA 1.0, so older TOSA gains no op.
func spell[T algebra.Op](s lower.Speller[T]) {
	can := s.Can
	s.Can = func(b *lower.Block, op T, n algebra.Node) bool {
		rank := limitsOf.Of(b.Unit).rank
		fits := func(t *algebra.Type) bool {
			return !slices.Contains(t.Shape, index.Const(0)) && t.Elem().Kind != mlir.IndexType && len(t.Shape) <= rank
		}
		return b.Unit.Syntax().Has(mlir.Tosa1) && fits(n.Type) && lists.All(n.In, func(x algebra.Term) bool { return fits(b.Type(x)) }) && (can == nil || can(b, op, n))
	}
	lower.Spell(Dialect, s)
}

func emitConstant[T algebra.Op](r *lower.Raiser, _ T, n algebra.Node) *mlir.Value {
	return r.Add("tosa.const", n.Type.MLIR, nil, lower.Attr("values", r.Elements(n)))
}

// splat returns a constant tensor that repeats a constant scalar.
func splat(r *lower.Raiser, scalar algebra.Term, shape []index.Expr) *mlir.Value {
	t, _ := r.Types.Tensor(r.Elem(scalar), shape)
	return r.Shared(algebra.Splat{Type: t, Bits: r.Data(scalar).Bits})
}

func describeSplat(m *lower.Meter, t *algebra.Type) cost.Op {
	usage := m.Describe("tosa.const", algebra.Work{Kind: cost.Splat, Out: t})
	usage.Known = true
	return usage
}
