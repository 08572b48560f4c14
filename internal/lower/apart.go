package lower

import (
	"maps"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/mlir"
)

// A Part is a pure op of the input, in a block whose e-graph records.
type Part struct {
	// Node is a [Kept] with a term of its own, over the terms of the values in Uses.
	algebra.Node
	Uses []*mlir.Value
	// Answered marks an op whose result is known without running it.
	Answered bool
}

// Separate makes the block go by terms, not by classes, so that a [Choice] can
// compute one value in several ways, as a program halfway to its optimized form
// does. Find then calls current, which says what has replaced a term.
// Separate returns the pure ops in order.
func (b *Block) Separate(current func(algebra.Term) algebra.Term) (parts []Part) {
	b.current = current
	newest := algebra.Term(-1)
	for _, s := range b.sources {
		for i, v := range s.uses {
			if info := b.Unit.values[v]; info != nil && info.block == b && !b.Unit.forward.Contains(v) {
				s.in[i] = info.class
			}
		}
		if s.pinned {
			continue
		}
		if n := b.Root(s.class); s.class <= newest || n.IsLeaf() { // the op's view is another value
			s.class = b.Restate(n)
			b.Unit.values[s.op.Results[0]].class = s.class
		} else {
			newest = s.class
		}
		kept := algebra.Node{Head: &algebra.Head{Op: Kept{s}, Type: b.Type(s.class)}, In: s.in}
		parts = append(parts, Part{kept, s.uses, s.answered})
	}
	return parts
}

// Find returns the canonical name of a class, unless [Block.Separate] says otherwise.
func (b *Block) Find(t algebra.Term) algebra.Term {
	if b.current != nil {
		return b.current(t)
	}
	return b.Graph.Find(t)
}

// Find is that of the block.
func (r *Raiser) Find(t algebra.Term) algebra.Term { return r.block.Find(t) }

// Term returns the op's class or, if the e-graph records, its view.
func (op Kept) Term() algebra.Term { return op.source.class }

// Spell returns the ops that raising would put at an op of the input for one
// node, and the value that is its result. The terms that it may read have the given heads and values.
func (b *Block) Spell(n algebra.Node, terms []algebra.Term, heads []*algebra.Head, operands []*mlir.Value, at *mlir.Op) ([]*mlir.Op, *mlir.Value) {
	r := newRaiser(b, func(algebra.Term) algebra.Node { return algebra.Node{} })
	r.at = &source{op: &mlir.Op{Opaque: true}} // it has no destination
	dialect, _ := b.Unit.options.Dialects.find(at)
	r.dialect = max(dialect, 0)
	r.origin = r.at
	for i, t := range terms {
		if r.raised[b.Find(t)] = operands[i]; heads[i] != n.Head {
			r.helpers[heads[i]] = operands[i]
		}
	}
	result := r.emit(n)
	return r.ops, result
}

// Clone returns an output that further blocks can be added to by itself.
func (out *Output) Clone() *Output {
	return &Output{mlir.Edits{Blocks: maps.Clone(out.edits.Blocks), Uses: maps.Clone(out.edits.Uses)}, out.live.Copy()}
}
