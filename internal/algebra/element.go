package algebra

import (
	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
)

// Extract reads one element of a tensor.
type Extract struct{ Position []index.Expr }

// Elements is a tensor made of scalars, in row-major order.
type Elements struct{ Sizes []index.Expr }

var (
	_ = Define[Extract]("extract", "x", "position[]")
	_ = Define[Elements]("elements", "xs...", "sizes")
)

func (op Extract) Infer(g *Graph, in []Term) (*Type, error) {
	if !g.HasRank(in[0], len(op.Position)) {
		return nil, ErrMismatch
	}
	for d, n := range g.Shape(in[0]) {
		if g.Negative(op.Position[d], n.Sub(op.Position[d]).Sub(index.Const(1))) {
			return nil, Refusal("a position is out of bounds")
		}
	}
	return g.Types.Of(g.Elem(in[0]), nil), nil
}

func (op Elements) Infer(g *Graph, in []Term) (*Type, error) {
	fits := func(x Term) bool { return g.Type(x).MLIR.Equal(g.Elem(in[0])) }
	if !AllStatic(op.Sizes) {
		return nil, Limitation("the sizes are not static")
	}
	if len(in) == 0 || !index.Product(op.Sizes).Is(int64(len(in))) || !lists.All(in, fits) {
		return nil, ErrMismatch
	}
	return g.Types.Tensor(g.Elem(in[0]), op.Sizes)
}

func (Extract) Work(g *Graph, n Node) Work  { return g.Reads(cost.Scalar, n) }
func (Elements) Work(g *Graph, n Node) Work { return g.Reads(cost.Fill, n) }

func (op Extract) fold(in []dense.Tensor, _ []int) dense.Tensor {
	return in[0].Slice(ints(op.Position), nil, nil)
}

func (Elements) fold(in []dense.Tensor, shape []int) dense.Tensor {
	var bytes []byte
	for _, x := range in {
		bytes = append(bytes, x.Bytes()...)
	}
	return dense.Of(bytes, in[0].Width, shape)
}
