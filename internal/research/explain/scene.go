package explain

import (
	"context"
	"slices"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/rulelang"
)

// A scene is a saturated block, to be questioned.
type scene struct {
	optimize.BlockResult
	// origins give the op of the input that each class is, or came from.
	origins map[algebra.Term]*mlir.Op
	// focus lists the classes asked about, or is nil for all.
	focus []algebra.Term
}

func newScene(b optimize.BlockResult, ops []*mlir.Op) *scene {
	s := &scene{BlockResult: b, origins: map[algebra.Term]*mlir.Op{}}
	if ops != nil {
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
	var inherit func(n algebra.Node, origin *mlir.Op)
	inherit = func(n algebra.Node, origin *mlir.Op) {
		for _, class := range n.In {
			if s.origins[class] == nil && origin != nil {
				s.origins[class] = origin
				inherit(s.node(class), origin)
			}
		}
	}
	for n := range b.Block.E.Nodes() {
		inherit(b.Block.Node(n), s.origins[algebra.Term(b.Block.E.Class(n))])
	}
	return s
}

// node returns the root of a term, over classes.
func (s *scene) node(t algebra.Term) algebra.Node {
	n := s.Block.Root(t)
	return algebra.Node{Head: n.Head, In: lists.Map(n.In, s.Block.Find)}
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
	rule := &egraph.Rule{Pattern: pattern, AmongRest: true, Apply: func(m *egraph.Match) {
		at := lists.Map(m.Nodes, func(n egraph.Node) algebra.Term { return algebra.Term(b.E.Class(n)) })
		inFocus := func(t algebra.Term) bool { return s.focus == nil || slices.Contains(s.focus, t) }
		if slices.ContainsFunc(at, inFocus) && !slices.ContainsFunc(m.Nodes, b.IsIdle) {
			matches = append(matches, match{v, lists.Map(m.Nodes, b.Node), lists.Map(m.Classes, func(id egraph.ID) algebra.Term { return algebra.Term(id) }), at})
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
	if !ok {
		return false
	}
	view := s.node(kept.Term())
	return view.Head == n.Head && slices.Equal(view.In, n.In)
}
