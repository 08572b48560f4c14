package algebra

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/types"
)

// Gather reads one axis of x at some positions, which are signed and in bounds. The result has
// the axes of the positions in place of that axis. Their first Batch axes are those of x too.
type Gather struct{ Axis, Batch int }

var _ = Define[Gather]("gather", "x", "positions", "axis", "batch")

// Infer implements [Op].
func (op Gather) Infer(g *Graph, in []Term) (*Type, error) {
	x, positions := g.Shape(in[0]), g.Shape(in[1])
	if kind := g.Elem(in[1]).Kind; !g.HasRank(in[1]) || kind != types.IntType && kind != types.IndexType || g.Elem(in[1]).HasSign() {
		return nil, ErrMismatch
	}
	if op.Batch < 0 || op.Batch > min(op.Axis, len(positions)) || op.Axis >= len(x) || g.Differ(x[:op.Batch], positions[:op.Batch]) {
		return nil, ErrMismatch
	}
	return g.Types.Tensor(g.Elem(in[0]), slices.Concat(x[:op.Axis], positions[op.Batch:], x[op.Axis+1:]))
}

// Work is that of a slice, which reads only what it writes, and of reading the positions.
func (Gather) Work(g *Graph, n Node) Work {
	bytes := func(t *Type) index.Expr { return index.Product(t.Shape).Mul(index.Const(int64(Width(t.Elem())))) }
	work := g.Reads(cost.Slice, n, n.In...)
	if moved := bytes(n.Type).Add(bytes(n.Type)).Add(bytes(work.In[1])); moved.Valid() {
		work.Bytes = &moved
	}
	return work
}

// Where a position is out of bounds, the program is undefined, and any result will do.
func (op Gather) fold(in []dense.Tensor, shape []int) dense.Tensor {
	x, positions := in[0], Positions(in[1])
	batches, between, size, inner := lists.Product(x.Shape[:op.Batch]), lists.Product(x.Shape[op.Batch:op.Axis]), x.Shape[op.Axis], lists.Product(x.Shape[op.Axis+1:])
	if size == 0 || lists.Product(shape) == 0 {
		return dense.New(x.Width, shape)
	}
	from, row, each := x.Bytes(), inner*x.Width, len(positions)/batches
	result := make([]byte, 0, lists.Product(shape)*x.Width)
	for outer := range batches * between {
		for _, p := range positions[outer/between*each:][:each] {
			result = append(result, from[(outer*size+min(max(p, 0), size-1))*row:][:row]...)
		}
	}
	return dense.Of(result, x.Width, shape)
}

// Positions returns the elements of a tensor of signed integers, in order.
func Positions(t dense.Tensor) (positions []int) {
	unused := 64 - 8*t.Width
	t.Clone().Update(func(elements []uint64) uint64 {
		positions = append(positions, int(int64(elements[0])<<unused>>unused))
		return 0
	})
	return positions
}
