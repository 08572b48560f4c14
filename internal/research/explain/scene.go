package explain

import (
	"context"
	"slices"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/rulelang"
)

// A scene is a saturated block, to be questioned.
type scene struct {
	block
	// origins give the op of the input that each class is, or came from.
	origins map[algebra.Term]*mlir.Op
	// views give the node that lowering made of each op.
	views map[lower.Kept]algebra.Node
	// focus lists the classes asked about, or is nil for all.
	focus []algebra.Term
}

func newScene(b block, l *log, ops []*mlir.Op) *scene {
	s := &scene{block: b, origins: map[algebra.Term]*mlir.Op{}, views: l.views}
	if b.Block.OnFound = nil; ops != nil {
		s.focus = []algebra.Term{}
	}
	for _, it := range b.Block.Written() {
		op := it.Op.(lower.Kept).MLIR()
		if s.origins[it.Class] == nil {
			s.origins[it.Class] = op
		}
		if slices.Contains(ops, op) {
			s.focus, s.origins[it.Class] = append(s.focus, it.Class), op
		}
	}
	p := newProofs(b.Block, l)
	var inherit func(sh *shape, origin *mlir.Op)
	inherit = func(sh *shape, origin *mlir.Op) {
		if sh.node != nil && s.origins[sh.node.class] == nil {
			s.origins[sh.node.class] = origin
		}
		for _, operand := range sh.in {
			inherit(operand, origin)
		}
	}
	for _, n := range slices.Backward(l.lowered) {
		for _, t := range n.In {
			if t = p.Find(t); s.origins[t] == nil {
				s.origins[t] = s.origins[p.Find(n.class)]
			}
		}
	}
	for _, e := range l.equalities {
		p.resolve(e.right, nil)
		inherit(e.right, s.origins[p.Find(e.left.name)])
	}
	return s
}

// A match is a copy of the engine's.
type match struct {
	variant *rulelang.Variant
	nodes   []algebra.Node
	classes []algebra.Term
	// at are the classes of the nodes.
	at []algebra.Term
}

// search returns the matches of a variant's first atoms that touch the focus.
func (s *scene) search(ctx context.Context, v *rulelang.Variant, pattern egraph.Pattern) (matches []match) {
	b := s.Block
	rule := &egraph.Rule{Pattern: pattern, Apply: func(m *egraph.Match) {
		at := each(m.Nodes, func(n egraph.Node) algebra.Term { return algebra.Term(b.E.Class(n)) })
		inFocus := func(t algebra.Term) bool { return s.focus == nil || slices.Contains(s.focus, t) }
		if slices.ContainsFunc(at, inFocus) && !slices.ContainsFunc(m.Nodes, b.IsIdle) {
			matches = append(matches, match{v, each(m.Nodes, b.Node), each(m.Classes, func(id egraph.ID) algebra.Term { return algebra.Term(id) }), at})
		}
	}}
	egraph.NewRunner(b.E, egraph.Limits{Matches: mostMatches}).Iterate(ctx, []*egraph.Rule{rule})
	return matches
}

const mostMatches = 1_000_000

// offset says where in the file a match is.
func (s *scene) offset(m match) int {
	if op := s.origins[m.at[len(m.at)-1]]; op != nil {
		return op.Offset
	}
	return s.Block.MLIR.Ops[0].Offset
}

// isWritten reports whether an item is an op of the input whose view is the given node.
func (s *scene) isWritten(it lower.Item, n algebra.Node) bool {
	kept, ok := it.Op.(lower.Kept)
	view := s.views[kept]
	return ok && view.Head == n.Head && slices.Equal(each(view.In, s.Block.Find), n.In)
}
