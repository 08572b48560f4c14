package tensor

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// Extract reads one element of a tensor.
type Extract struct{ Position []index.Expr }

// Elements is a tensor made of scalars, in row-major order.
type Elements struct{ Sizes []index.Expr }

var (
	_ = define[Extract]("extract", "x", "position")
	_ = define[Elements]("elements", "xs...", "sizes")
	_ = views("tensor.extract", func(v *viewer) Term { return v.Make(Extract{each(v.op.Operands[1:], v.size)}, v.in(0)) })
	_ = views("tensor.from_elements", func(v *viewer) Term {
		return v.Make(Elements{index.Consts(v.result.Type.Shape)}, each(v.op.Operands, v.class)...)
	})
)

func (op Extract) infer(g *Graph, in []Term) (*Type, error) {
	if !g.hasRank(in[0], len(op.Position)) {
		return nil, errMismatch
	}
	for d, n := range g.Shape(in[0]) {
		if g.negative(op.Position[d], n.Sub(op.Position[d]).Sub(index.Const(1))) {
			return nil, refusal("a position is out of bounds")
		}
	}
	return g.typed(g.elem(in[0]), nil), nil
}

func (op Elements) infer(g *Graph, in []Term) (*Type, error) {
	misfit := func(x Term) bool { return !g.Type(x).MLIR.Equal(g.elem(in[0])) }
	if len(in) == 0 || !index.Product(op.Sizes).Is(int64(len(in))) || slices.ContainsFunc(in, misfit) {
		return nil, errMismatch
	}
	return g.tensor(g.elem(in[0]), op.Sizes)
}

func (Extract) usage(*Meter, Node) cost.Op      { return cost.Op{Name: "tensor.extract"} }
func (Elements) usage(m *Meter, n Node) cost.Op { return m.moves("tensor.from_elements", n) }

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

func (op Extract) emit(r *raiser, n Node) *mlir.Value {
	return r.add("tensor.extract", n.Type.MLIR, append(list(r.value(n.In[0])), each(op.Position, r.size)...))
}

func (Elements) emit(r *raiser, n Node) *mlir.Value {
	return r.add("tensor.from_elements", n.Type.MLIR, each(n.In, r.value))
}
