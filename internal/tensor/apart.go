package tensor

import (
	"maps"

	"github.com/satin/satin/internal/mlir"
)

// A [Choice] has one node for a class, but a program halfway to its optimized
// form may compute one value in several ways. So an explanation gives each of
// its ops a twin: a class of its own, with the facts of the real one.

type twin struct {
	Op
	value *Data
}

func (op twin) data(*Type, []*Data) *Data { return op.value }

// Twin returns a new class for an op of the given one. What no op computes is its own twin.
func (g *Graph) Twin(op Op, class Term) Term {
	f := g.fact(class)
	if _, leaf := op.(Leaf); leaf || f.iota {
		return class
	}
	head := &Head{ID: g.E.NewHead(0, 0), Op: twin{op, f.data}, Type: f.typ}
	g.heads = append(g.heads, head)
	return Term(g.E.Add(head.ID))
}

// A Part is a pure op of the input, or one of its several results.
type Part struct {
	// Node is a [Kept] or a [Result], over twins.
	Node
	// Class is the one that lowering gave it.
	Class, Twin Term
	Source      *mlir.Op
	// Uses are the values that the operands of a Kept stand for.
	Uses []*mlir.Value
	// Answered marks an op whose result is known without running it.
	Answered bool
}

// Lowered lists the classes that lowering gave to the operands and results of the block's ops.
func (b *Block) Lowered() (classes []Term) {
	for _, s := range b.sources {
		if classes = append(classes, s.in...); !s.pinned {
			classes = append(classes, s.class)
		}
		for _, v := range s.op.Results {
			classes = append(classes, b.values[v].class)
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
			if info := b.values[v]; info != nil && info.block == b && !b.forward.Contains(v) {
				s.in[i] = info.class
			}
		}
		if s.pinned {
			continue
		}
		whole := Part{Node{&Head{Op: Kept{s}, Type: b.Type(s.class)}, s.in}, s.class, b.Twin(Kept{s}, s.class), s.op, s.uses, s.answered}
		parts, s.class = append(parts, whole), whole.Twin
		for i, v := range s.op.Results {
			info, part := b.values[v], whole
			if len(s.op.Results) > 1 {
				n := Node{b.head(Result{i}, whole.Type.Results[i], 1), []Term{whole.Twin}}
				part = Part{n, info.class, b.Twin(n.Op, info.class), s.op, nil, false}
				parts = append(parts, part)
			}
			info.class = part.Twin
		}
	}
	return parts
}

// Mentions returns the classes other than its operands that a new op may refer to.
func (b *Block) Mentions(h *Head) []Term { return b.mentions(h) }

// Spell returns the ops that raising would put at an op of the input for one
// node, and the value that is its result. Its operands have the given heads and values.
func (b *Block) Spell(n Node, heads []*Head, operands []*mlir.Value, at *mlir.Op) ([]*mlir.Op, *mlir.Value) {
	r := newRaiser(b, func(Term) Node { return Node{} })
	r.at = &source{op: &mlir.Op{Name: dialect(at), Opaque: true}} // it gives the dialect, and no destination
	r.origin = r.at
	for i, t := range n.In {
		r.raised[b.Find(t)], r.spares[heads[i]] = operands[i], operands[i]
	}
	result := n.Op.emit(r, n)
	return r.ops, result
}

// Clone returns an output that further blocks can be added to by itself.
func (out *Output) Clone() *Output {
	return &Output{mlir.Edits{Blocks: maps.Clone(out.edits.Blocks), Uses: maps.Clone(out.edits.Uses)}, out.live.Copy()}
}
