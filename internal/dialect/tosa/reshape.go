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

func init() {
	Dialect.Op("tosa.reshape", lower.OpInfo{View: viewReshape, Kind: cost.Reshape, MergesInto: func(op *mlir.Op, _ *mlir.Type) bool {
		return op.Dialect() == "tosa" && op.Name != "tosa.const"
	}})
	spell(lower.Speller[algebra.Reshape]{
		Name: "tosa.reshape",
		Can: func(b *lower.Block, _ algebra.Reshape, n algebra.Node) bool {
			return canReshape(b, n.Type.Elem(), n.Type.Shape)
		},
		Emit: func(r *lower.Raiser, _ algebra.Reshape, n algebra.Node) *mlir.Value {
			return reshape(r, r.Operand(n.In[0]), n.Type)
		},
	})
	spell(lower.Speller[algebra.Cast]{
		Name: "tosa.reshape",
		Can: func(b *lower.Block, _ algebra.Cast, n algebra.Node) bool {
			return !b.Unit.Uses("tensor") && !b.Unit.Uses("linalg") && canReshape(b, n.Type.Elem(), n.Type.Shape)
		},
		Emit: lower.EmitCast,
	})
}

func viewReshape(v *lower.Viewer) algebra.Term {
	sizes := slices.Clone(v.Held(v.Op.Operands[1]))
	if d := slices.Index(sizes, index.Const(-1)); d >= 0 {
		sizes[d] = index.Const(1)
		if rest := index.Product(sizes); rest.Static() && !rest.Is(0) {
			sizes[d] = index.Product(v.Shape(v.In(0))).FloorDiv(rest)
		} else {
			sizes[d] = index.Invalid
		}
	}
	return v.Reshape(sizes)
}

// canReshape allows one size that is not static, which TOSA infers.
func canReshape(b *lower.Block, elem *mlir.Type, to []index.Expr) bool {
	return len(to)-len(lists.Filter(to, index.Expr.Static)) <= 1 && copies(b, "", elem)
}

func reshape(r *lower.Raiser, x *mlir.Value, to *algebra.Type) *mlir.Value {
	sizes := lists.Map(algebra.StaticSizes(to.Shape), func(n int64) int64 { return max(n, -1) })
	return r.Add("tosa.reshape", to.MLIR, lower.Values(x, shapeOf(r, sizes)))
}

// alignment returns the type that lets TOSA broadcast x along the axes that a map leaves out, or nil if x has that shape.
func alignment(g *algebra.Graph, x algebra.Term, axes []int, rank int) *algebra.Type {
	shape := algebra.Ones(rank)
	for d, a := range axes {
		if a != algebra.UnitAxis {
			shape[a] = g.Shape(x)[d]
		}
	}
	if slices.Equal(shape, g.Shape(x)) {
		return nil
	}
	t, _ := g.Types.Tensor(g.Elem(x), shape)
	return t
}

func canAlign(b *lower.Block, x algebra.Term, axes []int, rank int) bool {
	var order []int
	for d, a := range axes {
		if !b.Shape(x)[d].Is(1) {
			order = append(order, a)
		}
	}
	if !algebra.DistinctAxes(order, rank) || !slices.IsSorted(order) {
		return false
	}
	t := alignment(b.Graph, x, axes, rank)
	return t == nil || canReshape(b, t.Elem(), t.Shape)
}

func describeAligned(m *lower.Meter, x algebra.Term, axes []int, rank int) []cost.Op {
	t := alignment(m.Block.Graph, x, axes, rank)
	if t == nil {
		return nil
	}
	usage := m.Describe("tosa.reshape", algebra.Work{Kind: cost.Reshape, In: []*algebra.Type{m.Block.Type(x)}, Out: t})
	usage.Known = m.Block.IsKnown(x)
	return []cost.Op{usage}
}

func aligned(r *lower.Raiser, x algebra.Term, axes []int, rank int) *mlir.Value {
	if t := alignment(r.Graph, x, axes, rank); t != nil {
		return reshape(r, r.Value(x), t)
	}
	return r.Value(x)
}
