package algebra

import (
	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
)

// A Work says what an op does when the program runs, with symbolic sizes. It does not refer to a graph.
type Work struct {
	Kind cost.Kind
	// In are the operands that it reads, which a destination is not.
	In  []*Type
	Out *Type
	// Maps gives the loop for each axis of each of In, if the op is a nest of
	// loops: first the axes of Out, and then those with the sizes Reduced.
	Maps    [][]int
	Reduced []index.Expr
	// Steps counts the scalar operations in each iteration.
	Steps int
	// Strides are those of a slice or an insert.
	Strides []index.Expr
	// Bytes, if set, is what the op moves, whatever its kind.
	Bytes *index.Expr
}

// Reads returns the work of a node that reads some of its operands.
func (g *Graph) Reads(kind cost.Kind, n Node, operands ...Term) Work {
	return Work{Kind: kind, In: lists.Map(operands, g.Type), Out: n.Type}
}
