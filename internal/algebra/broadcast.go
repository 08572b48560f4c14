package algebra

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
)

// Broadcast makes axis i of a tensor axis Axes[i] of a result with the given
// sizes, and repeats it along the others. The axes may be in any order.
type Broadcast struct {
	Axes  []int
	Sizes []index.Expr
}

var _ = Define[Broadcast]("broadcast", "x", "axes[]", "sizes")

func (op Broadcast) Infer(g *Graph, in []Term) (*Type, error) {
	if !g.HasRank(in[0], len(op.Axes)) || !DistinctAxes(op.Axes, len(op.Sizes)) || g.Differ(g.Shape(in[0]), lists.Pick(op.Sizes, op.Axes)) {
		return nil, ErrMismatch
	}
	return g.Types.Tensor(g.Elem(in[0]), op.Sizes)
}

func (op Broadcast) Work(g *Graph, n Node) Work {
	work := g.Reads(cost.Broadcast, n, n.In...)
	if work.Maps = [][]int{op.Axes}; op.onlyTransposes() {
		work.Kind = cost.Transpose
	}
	return work
}

// onlyTransposes reports whether the op repeats no element, but changes their order.
func (op Broadcast) onlyTransposes() bool {
	long := lists.Filter(lists.Range(len(op.Sizes)), func(a int) bool { return !op.Sizes[a].Is(1) })
	moved := lists.Filter(op.Axes, func(a int) bool { return slices.Contains(long, a) })
	return len(moved) == len(long) && !slices.IsSorted(moved)
}

func (op Broadcast) fold(in []dense.Tensor, shape []int) dense.Tensor {
	return in[0].Broadcast(op.Axes, shape)
}
