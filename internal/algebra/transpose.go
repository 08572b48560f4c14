package algebra

import (
	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/lists"
)

// Transpose makes axis Perm[i] of a tensor its axis i. A copy is the identity transpose.
type Transpose struct{ Perm []int }

var _ = Define[Transpose]("transpose", "x", "perm[]")

func (op Transpose) Infer(g *Graph, in []Term) (*Type, error) {
	if !g.HasRank(in[0], len(op.Perm)) || !DistinctAxes(op.Perm, len(op.Perm)) {
		return nil, ErrMismatch
	}
	return g.Types.Tensor(g.Elem(in[0]), lists.Pick(g.Shape(in[0]), op.Perm))
}

func (op Transpose) Work(g *Graph, n Node) Work {
	work := g.Reads(cost.Transpose, n, n.In...)
	work.Maps = [][]int{lists.Inverse(op.Perm)}
	return work
}

func (op Transpose) fold(in []dense.Tensor, shape []int) dense.Tensor {
	return in[0].Broadcast(lists.Inverse(op.Perm), shape)
}
