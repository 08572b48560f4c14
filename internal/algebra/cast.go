package algebra

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/types"
)

// Cast gives a tensor a type with the static sizes Dims, where -1 is "?".
// It asserts the sizes that its source's type lacks.
type Cast struct{ Dims []int }

var _ = Define[Cast]("cast", "x", "dims[]")

// Dims returns the static sizes of a type, with -1 for "?".
func Dims(t *types.Type) []int {
	return lists.Map(t.Shape, func(n int64) int { return int(max(n, -1)) })
}

func (op Cast) Infer(g *Graph, in []Term) (*Type, error) {
	if !g.HasRank(in[0], len(op.Dims)) {
		return nil, ErrMismatch
	}
	dims := lists.Convert[int64](op.Dims)
	for d, n := range g.Shape(in[0]) {
		if dims[d] < 0 {
			dims[d] = types.Dynamic
		} else if n.Static() && !n.Is(dims[d]) {
			return nil, Refusal("a cast contradicts its source")
		}
	}
	return g.Types.Of(types.Tensor(dims, g.Elem(in[0])), g.Shape(in[0])), nil
}

func (Cast) Work(g *Graph, n Node) Work { return g.Reads(cost.Cast, n, n.In...) }

// Refines reports whether a has every static size that b has.
func Refines(a, b *types.Type) bool {
	return slices.EqualFunc(a.Shape, b.Shape, func(m, n int64) bool { return n == types.Dynamic || m == n })
}

// Retype returns t, behind a cast if its type is more or less static than the given one.
func (g *Graph) Retype(t Term, to *types.Type) Term {
	switch {
	case t == Refused || g.Type(t).MLIR.Equal(to):
		return t
	case to.Kind != types.TensorType || !g.Elem(t).Equal(to.Elem):
		return g.refuse(Refusal("the types differ by more than a cast"))
	}
	return g.Make(Cast{Dims(to)}, t)
}

// CanFoldCast answers whether a node is a cast that can fold into its
// consumers: it only forgets sizes, so its source may stand in for it. A cast
// that adds information must stay, or the assertion would be lost.
func (g *Graph) CanFoldCast(n Node) bool {
	_, isCast := n.Op.(Cast)
	return isCast && Refines(g.Type(n.In[0]).MLIR, n.Type.MLIR)
}

// FoldCasts returns a node with the source of each foldable cast in place of
// that operand. The result's type may be sharper than the node's, and whoever
// replaces the node must then cast back. It returns [Refused] if no operand
// is such a cast, or the op cannot take their sources.
func (g *Graph) FoldCasts(n Node) Term {
	op, in := n.Op, lists.Map(n.In, g.CastSource)
	if foreign, ok := op.(Foreign); ok {
		if foreign.Type = foreign.Prototype.Over(g, n, in); foreign.Type == nil {
			return g.refuse(Refusal("the op cannot take other types"))
		}
		op = foreign
	}
	if slices.Equal(in, n.In) {
		return g.refuse(Refusal("no operand is a cast that can fold"))
	}
	return g.Make(op, in...)
}

// CastSource returns the most static tensor of which t is a foldable cast, or t.
func (g *Graph) CastSource(t Term) Term {
	if !slices.Contains(g.Type(t).MLIR.Shape, types.Dynamic) {
		return t
	}
	for _, n := range g.Members(t) {
		if g.CanFoldCast(n) && !g.Type(n.In[0]).MLIR.Equal(n.Type.MLIR) {
			return g.CastSource(g.Find(n.In[0]))
		}
	}
	return t
}
