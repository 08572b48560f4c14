package algebra

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
)

// Slice reads a strided box of a tensor. It keeps the rank: a rank-reducing
// slice is viewed as a reshape of one.
type Slice struct{ Offsets, Sizes, Strides []index.Expr }

// Insert overwrites a strided box of dest with x, which has dest's rank.
type Insert struct{ Offsets, Strides []index.Expr }

var (
	_ = Define[Slice]("slice", "x", "offsets[]", "sizes[]", "strides[]")
	_ = Define[Insert]("insert", "x", "dest", "offsets[]", "strides[]")
)

// End returns the position after the last that the box has on an axis.
func (op Slice) End(d int) index.Expr {
	one := index.Const(1)
	return op.Offsets[d].Add(op.Sizes[d].Sub(one).Mul(op.Strides[d])).Add(one)
}

// check refuses a box that MLIR's verifier would, or that is known to be nonsense.
func (op Slice) check(g *Graph, of Term) error {
	if !g.HasRank(of, len(op.Offsets), len(op.Sizes), len(op.Strides)) {
		return ErrMismatch
	}
	one := index.Const(1)
	for d, n := range g.Shape(of) {
		if g.Negative(op.Offsets[d], op.Sizes[d], op.Strides[d].Sub(one), n.Sub(op.End(d))) ||
			n.Static() && op.Offsets[d].Static() && (n.Int() <= op.Offsets[d].Int() || op.End(d).Static() && op.End(d).Int() < 0) {
			return Refusal("a slice is out of bounds")
		}
	}
	return nil
}

func (op Slice) Infer(g *Graph, in []Term) (*Type, error) {
	if err := op.check(g, in[0]); err != nil {
		return nil, err
	}
	return g.Types.Tensor(g.Elem(in[0]), op.Sizes)
}

func (op Slice) normal(*Graph) Op { return op.Normal() }

// Normal gives a stride of 1 to each axis with fewer than two elements, where it does not matter.
func (op Slice) Normal() Slice {
	op.Strides = slices.Clone(op.Strides)
	for d := range min(len(op.Sizes), len(op.Strides)) {
		if op.Sizes[d].Is(0) || op.Sizes[d].Is(1) {
			op.Strides[d] = index.Const(1)
		}
	}
	return op
}

// Box returns the part of the destination that x overwrites.
func (op Insert) Box(g *Graph, x Term) Slice { return Slice{op.Offsets, g.Shape(x), op.Strides} }

func (op Insert) Infer(g *Graph, in []Term) (*Type, error) {
	if !g.HasRank(in[0]) || !g.Elem(in[0]).Equal(g.Elem(in[1])) {
		return nil, ErrMismatch
	}
	if err := op.Box(g, in[0]).check(g, in[1]); err != nil {
		return nil, err
	}
	return g.Types.Tensor(g.Elem(in[1]), g.Shape(in[1]))
}

func (op Slice) Work(g *Graph, n Node) Work {
	work := g.Reads(cost.Slice, n, n.In...)
	work.Strides = op.Strides
	return work
}

func (op Insert) Work(g *Graph, n Node) Work {
	work := g.Reads(cost.Insert, n, n.In[0])
	work.Strides = op.Strides
	return work
}

func (op Slice) fold(in []dense.Tensor, shape []int) dense.Tensor {
	return in[0].Slice(ints(op.Offsets), shape, ints(op.Strides))
}

func (op Insert) fold(in []dense.Tensor, _ []int) dense.Tensor {
	result := in[1].Clone()
	result.Slice(ints(op.Offsets), in[0].Shape, ints(op.Strides)).Set(in[0])
	return result
}
