package lower

import (
	"maps"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/mlir"
)

// A Part is a pure op of the input, or one of its several results.
type Part struct {
	// Node is a [Kept] or a [Result], over twins.
	algebra.Node
	// Class is the one that lowering gave it.
	Class, Twin algebra.Term
	Source      *mlir.Op
	// Uses are the values that the operands of a Kept stand for.
	Uses []*mlir.Value
	// Answered marks an op whose result is known without running it.
	Answered bool
}

// Lowered lists the classes that lowering gave to the operands and results of the block's ops.
func (b *Block) Lowered() (classes []algebra.Term) {
	for _, s := range b.sources {
		if classes = append(classes, s.in...); !s.pinned {
			classes = append(classes, s.class)
		}
		for _, v := range s.op.Results {
			classes = append(classes, b.Unit.values[v].class)
		}
	}
	return classes
}

// Separate moves each pure op of the input to a twin, and returns them in
// order. From then on, the block's roots and choices are in terms of twins.
func (b *Block) Separate() []Part {
	var parts []Part
	for _, s := range b.sources {
		for i, v := range s.uses {
			if info := b.Unit.values[v]; info != nil && info.block == b && !b.Unit.forward.Contains(v) {
				s.in[i] = info.class
			}
		}
		if s.pinned {
			continue
		}
		whole := Part{algebra.Node{Head: &algebra.Head{Op: Kept{s}, Type: b.Type(s.class)}, In: s.in}, s.class, b.Twin(Kept{s}, s.class), s.op, s.uses, s.answered}
		parts, s.class = append(parts, whole), whole.Twin
		for i, v := range s.op.Results {
			info, part := b.Unit.values[v], whole
			if len(s.op.Results) > 1 {
				n := algebra.Node{Head: b.Head(algebra.Result{Position: i}, whole.Type.Results[i], 1), In: []algebra.Term{whole.Twin}}
				part = Part{n, info.class, b.Twin(n.Op, info.class), s.op, nil, false}
				parts = append(parts, part)
			}
			info.class = part.Twin
		}
	}
	return parts
}

// Spell returns the ops that raising would put at an op of the input for one
// node, and the value that is its result. Its operands have the given heads and values.
func (b *Block) Spell(n algebra.Node, heads []*algebra.Head, operands []*mlir.Value, at *mlir.Op) ([]*mlir.Op, *mlir.Value) {
	r := newRaiser(b, func(algebra.Term) algebra.Node { return algebra.Node{} })
	r.at = &source{op: &mlir.Op{Opaque: true}} // it has no destination
	dialect, _ := b.Unit.options.Dialects.find(at)
	r.dialect = max(dialect, 0)
	r.origin = r.at
	for i, t := range n.In {
		r.raised[b.Find(t)], r.helpers[heads[i]] = operands[i], operands[i]
	}
	result := r.emit(n)
	return r.ops, result
}

// Clone returns an output that further blocks can be added to by itself.
func (out *Output) Clone() *Output {
	return &Output{mlir.Edits{Blocks: maps.Clone(out.edits.Blocks), Uses: maps.Clone(out.edits.Uses)}, out.live.Copy()}
}
