package algebra

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/index"
)

// Pack cuts the axes Tiled of a tensor into tiles. The result has the given
// sizes: first the counts of tiles, permuted by Perm, and then the tiles.
// A second operand, if there is one, fills what the last tiles lack.
type Pack struct {
	Tiled, Perm []int
	Sizes       []index.Expr
}

// Unpack undoes a [Pack] of a tensor with the given sizes.
//
// MLIR's lowering pads or cuts whatever dynamic sizes do not fit, although its
// definitions forbid them. So neither op is taken as proof that they do.
type Unpack struct {
	Tiled, Perm []int
	Sizes       []index.Expr
}

var (
	_ = Define[Pack]("pack", "x", "values...", "tiled", "perm", "sizes")
	_ = Define[Unpack]("unpack", "x", "tiled", "perm", "sizes")
)

// checkTiling refuses shapes that are known not to be each other's packed and plain form.
func checkTiling(g *Graph, plain, packed []index.Expr, tiled, perm []int, padding bool) error {
	rank := len(plain)
	if len(perm) != rank || len(packed) != rank+len(tiled) || !DistinctAxes(perm, rank) || !DistinctAxes(tiled, rank) {
		return ErrMismatch
	}
	for i, d := range perm {
		tile := index.Const(1)
		if k := slices.Index(tiled, d); k >= 0 {
			tile = packed[rank+k]
		}
		extra := packed[i].Mul(tile).Sub(plain[d])
		if g.Negative(extra, tile.Sub(extra).Sub(index.Const(1))) || !padding && g.Negative(index.Expr{}.Sub(extra)) ||
			!padding && plain[d].Static() && tile.Static() && !plain[d].Div(tile).Valid() {
			return Refusal("the tiles do not just cover the tensor")
		}
		if !padding && !tile.Static() && plain[d].Static() && packed[i].Is(0) {
			return Refusal("MLIR's verifier would divide by the count of tiles, which is 0")
		}
	}
	return nil
}

func (op Pack) Infer(g *Graph, in []Term) (*Type, error) {
	if !g.HasRank(in[0]) || len(in) > 2 || len(in) == 2 && !g.Type(in[1]).MLIR.Equal(g.Elem(in[0])) {
		return nil, ErrMismatch
	}
	if err := checkTiling(g, g.Shape(in[0]), op.Sizes, op.Tiled, op.Perm, len(in) == 2); err != nil {
		return nil, err
	}
	return g.Types.Tensor(g.Elem(in[0]), op.Sizes)
}

func (op Unpack) Infer(g *Graph, in []Term) (*Type, error) {
	if !g.HasRank(in[0]) {
		return nil, ErrMismatch
	}
	if err := checkTiling(g, op.Sizes, g.Shape(in[0]), op.Tiled, op.Perm, true); err != nil {
		return nil, err
	}
	return g.Types.Tensor(g.Elem(in[0]), op.Sizes)
}

func (Pack) Work(g *Graph, n Node) Work   { return g.Reads(cost.Pack, n, n.In[0]) }
func (Unpack) Work(g *Graph, n Node) Work { return g.Reads(cost.Unpack, n, n.In[0]) }
