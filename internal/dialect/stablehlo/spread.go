package stablehlo

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// StableHLO's ops have no indexing maps. What a node's maps ask for, more ops do before or after it.

// A move is an op that gives one tensor another layout.
type move struct {
	name  string
	attrs []mlir.NamedAttr
	work  algebra.Work
}

// moves follow each other.
type moves []move

func (ms moves) describe(m *lower.Meter, known bool) []cost.Op {
	return lists.Map(ms, func(mv move) cost.Op {
		op := m.Describe(mv.name, mv.work)
		op.Known = known
		return op
	})
}

func (ms moves) emit(r *lower.Raiser, x *mlir.Value) *mlir.Value {
	for _, mv := range ms {
		x = r.Add(mv.name, mv.work.Out.MLIR, lower.Values(x), mv.attrs...)
	}
	return x
}

func reshaping(g *algebra.Graph, t *algebra.Type, shape []index.Expr) moves {
	if slices.Equal(t.Shape, shape) {
		return nil
	}
	return moves{{"stablehlo.reshape", nil, algebra.Work{Kind: cost.Reshape, In: []*algebra.Type{t}, Out: tensorOf(g, t, shape)}}}
}

// solid returns the positions of the sizes that are not 1.
func solid(shape []index.Expr) []int {
	return lists.Filter(lists.Range(len(shape)), func(d int) bool { return !shape[d].Is(1) })
}

// canSpread reports whether a map reads no diagonal.
func canSpread(axes []int, loops int) bool {
	return algebra.DistinctAxes(lists.Without(axes, algebra.UnitAxis), loops)
}

// spreading returns the moves that make the axes of an operand those of a shape, as a map says.
func spreading(g *algebra.Graph, x algebra.Term, axes []int, shape []index.Expr) moves {
	return spreadingType(g, g.Type(x), axes, shape)
}

func spreadingType(g *algebra.Graph, t *algebra.Type, axes []int, shape []index.Expr) (ms moves) {
	out := tensorOf(g, t, shape)
	if !t.IsTensor() && len(shape) > 0 {
		return moves{{"stablehlo.broadcast_in_dim", []mlir.NamedAttr{lower.IntsAttr("broadcast_dimensions", nil)}, algebra.Work{Kind: cost.Fill, Out: out}}}
	}
	if slices.Equal(lists.Pick(axes, solid(t.Shape)), solid(shape)) {
		return reshaping(g, t, shape)
	}
	if slices.Contains(axes, algebra.UnitAxis) {
		ms = reshaping(g, t, lists.Pick(t.Shape, solid(t.Shape)))
		t, axes = ms[0].work.Out, lists.Pick(axes, solid(t.Shape))
	}
	work := algebra.Work{Kind: cost.Broadcast, In: []*algebra.Type{t}, Out: out, Maps: [][]int{axes}}
	if len(axes) < len(shape) {
		return append(ms, move{"stablehlo.broadcast_in_dim", []mlir.NamedAttr{lower.IntsAttr("broadcast_dimensions", axes)}, work})
	}
	work.Kind = cost.Transpose
	return append(ms, move{"stablehlo.transpose", []mlir.NamedAttr{lower.IntsAttr("permutation", lists.Inverse(axes))}, work})
}
