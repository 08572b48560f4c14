package lower

import (
	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/internal/mlir"
)

// An Output collects the raised blocks of one unit, in the order of [Unit.Blocks].
type Output struct {
	edits mlir.Edits
	live  *set.Set[*mlir.Value] // what the raised blocks use of other blocks
}

// NewOutput returns an output that has no block yet.
func NewOutput() *Output {
	return &Output{mlir.Edits{Blocks: map[*mlir.Block][]*mlir.Op{}, Uses: map[*mlir.Value]*mlir.Value{}}, set.New[*mlir.Value](0)}
}

// HasEdits reports whether anything has changed.
func (out *Output) HasEdits() bool { return len(out.edits.Blocks)+len(out.edits.Uses) > 0 }

// Edits joins the outputs of a file's units.
func Edits(outputs ...*Output) *mlir.Edits {
	all := NewOutput().edits
	for _, out := range outputs {
		for block, ops := range out.edits.Blocks {
			all.Blocks[block] = ops
		}
		for from, to := range out.edits.Uses {
			for out.edits.Uses[to] != nil { // to a value that an outer block replaced in turn
				to = out.edits.Uses[to]
			}
			all.Uses[from] = to
		}
	}
	return &all
}
