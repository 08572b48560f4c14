package algebra

import (
	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
)

// Pad surrounds a tensor with a scalar. The amounts are not negative, which
// is assumed of those that are unknown.
type Pad struct{ Low, High []index.Expr }

var _ = Define[Pad]("pad", "x", "low[]", "high[]", "value")

// Padded returns a shape with amounts added.
func Padded(shape, low, high []index.Expr) []index.Expr {
	return lists.Map(lists.Range(len(shape)), func(d int) index.Expr { return shape[d].Add(low[d]).Add(high[d]) })
}

func (op Pad) Infer(g *Graph, in []Term) (*Type, error) {
	if !g.HasRank(in[0], len(op.Low), len(op.High)) || !g.Type(in[1]).MLIR.Equal(g.Elem(in[0])) {
		return nil, ErrMismatch
	}
	if g.Negative(op.Low...) || g.Negative(op.High...) {
		return nil, Refusal("an amount is negative")
	}
	return g.Types.Tensor(g.Elem(in[0]), Padded(g.Shape(in[0]), op.Low, op.High))
}

func (Pad) Work(g *Graph, n Node) Work { return g.Reads(cost.Pad, n, n.In[0]) }

func (op Pad) fold(in []dense.Tensor, shape []int) dense.Tensor {
	result := in[1].Broadcast(nil, shape).Clone()
	result.Slice(ints(op.Low), in[0].Shape, nil).Set(in[0])
	return result
}
