package explain

import (
	"slices"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// Raise returns the program that a choice stands for. That has a node for each class that
// the roots need, -1 for the others, and no cycle. Functions that were not exported stay as they are.
func (g *EGraph) Raise(choice []int) (*mlir.File, error) {
	blocks := map[*lower.Block]exported{}
	var units []*lower.Unit
	for _, b := range g.blocks {
		blocks[b.block], units = b, append(units, b.block.Unit)
	}
	var outputs []*lower.Output
	for _, u := range slices.Compact(units) {
		out, err := u.Raise(func(block *lower.Block, out *lower.Output) (lower.Choice, error) {
			b := blocks[block]
			return b.Choice(g.selection(b, choice, block.Roots(out))), nil
		})
		if err != nil {
			return nil, err
		}
		outputs = append(outputs, out)
	}
	return g.file.Apply(lower.Edits(outputs...))
}

// selection returns the items that some roots need. The choice for an inner block may
// make a root of a value that Satin's own did not need. That is computed as in the input.
func (g *EGraph) selection(b exported, choice []int, roots []algebra.Term) []int {
	chosen := slices.Clone(b.Input)
	for i, it := range b.Items {
		if node := b.first + i; choice[g.Nodes[node].Class] == node {
			chosen[it.Class] = i
		}
	}
	return b.Needed(roots, chosen)
}
