package algebra

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/dense"
)

// Concat joins tensors along an axis.
type Concat struct{ Axis int }

var _ = Define[Concat]("concat", "xs...", "axis")

func (op Concat) Infer(g *Graph, in []Term) (*Type, error) {
	if len(in) == 0 || op.Axis < 0 || op.Axis >= len(g.Shape(in[0])) {
		return nil, ErrMismatch
	}
	shape := slices.Clone(g.Shape(in[0]))
	for _, x := range in[1:] {
		if !g.HasRank(x, len(shape)) || !g.Elem(x).Equal(g.Elem(in[0])) {
			return nil, ErrMismatch
		}
		for d, n := range g.Shape(x) {
			switch {
			case d == op.Axis:
				shape[d] = shape[d].Add(n)
			case g.Differ(shape[d:d+1], g.Shape(x)[d:d+1]):
				return nil, ErrMismatch
			case n.Static():
				shape[d] = n
			}
		}
	}
	return g.Types.Tensor(g.Elem(in[0]), shape)
}

func (Concat) Work(g *Graph, n Node) Work { return g.Reads(cost.Concat, n, n.In...) }

func (op Concat) fold(in []dense.Tensor, shape []int) dense.Tensor {
	result, offsets := dense.New(in[0].Width, shape), make([]int, len(shape))
	for _, x := range in {
		result.Slice(offsets, x.Shape, nil).Set(x)
		offsets[op.Axis] += x.Shape[op.Axis]
	}
	return result
}
