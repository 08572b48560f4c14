package algebra

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
)

// Reverse turns one axis of a tensor around.
type Reverse struct{ Axis int }

var _ = Define[Reverse]("reverse", "x", "axis")

func (op Reverse) Infer(g *Graph, in []Term) (*Type, error) {
	if op.Axis < 0 || op.Axis >= len(g.Shape(in[0])) {
		return nil, ErrMismatch
	}
	return g.Types.Tensor(g.Elem(in[0]), g.Shape(in[0]))
}

// Work is that of a slice of everything with a stride of -1.
func (op Reverse) Work(g *Graph, n Node) Work {
	work := g.Reads(cost.Slice, n, n.In...)
	work.Strides = Ones(len(n.Type.Shape))
	work.Strides[op.Axis] = index.Const(-1)
	return work
}

func (op Reverse) fold(in []dense.Tensor, shape []int) dense.Tensor {
	offsets, strides := make([]int, len(shape)), slices.Repeat([]int{1}, len(shape))
	offsets[op.Axis], strides[op.Axis] = max(shape[op.Axis]-1, 0), -1
	return in[0].Slice(offsets, shape, strides)
}
