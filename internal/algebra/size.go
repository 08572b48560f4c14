package algebra

import (
	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/types"
)

// Size is an index, as an expression in sizes and other indexes. Asking a
// tensor for a size therefore never keeps that tensor alive.
type Size struct{ Value index.Expr }

var _ = Define[Size]("index", "value")

func (op Size) Infer(g *Graph, _ []Term) (*Type, error) {
	if !op.Value.Valid() {
		return nil, ErrMismatch
	}
	return g.Types.Of(types.Index, nil), nil
}

func (op Size) data(t *Type, _ []*Data) *Data {
	if !op.Value.Static() {
		return nil
	}
	return splatData(t, uint64(op.Value.Int()))
}

func (Size) Work(g *Graph, n Node) Work { return g.Reads(cost.Scalar, n) }
