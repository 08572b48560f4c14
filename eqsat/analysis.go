package eqsat

import (
	"cmp"

	"github.com/satin/satin/egraph"
)

// An Analysis derives a fact of type F about each class, such as its constant
// value. Facts must form a semilattice of finite height. The functions must not
// change the graph.
type Analysis[F comparable] struct {
	// Name stands for Modify in explanations. The default is "analysis".
	Name string
	// Make returns what one node shows, given the facts of its children.
	Make func(op string, children []F) F
	// Merge joins two facts about one class. The default keeps the first that
	// is not the zero value, which suits facts that are either known or not.
	Merge func(a, b F) F
	// Modify, if set, may return a term that equals every class with this
	// fact, such as the constant itself. [Graph.Saturate] adds it to those classes.
	Modify func(fact F) (Term, bool)
}

// Analyze attaches an analysis to a graph, and returns the function that gives
// the current fact about a class. It panics unless the graph is still empty.
func Analyze[F comparable](g *Graph, a Analysis[F]) func(egraph.ID) F {
	if a.Merge == nil {
		a.Merge = func(a, b F) F { return cmp.Or(a, b) }
	}
	facts := egraph.Analyze(g.core, &coreAnalysis[F]{g, a})
	if a.Modify != nil {
		g.modifiers = append(g.modifiers, newModifier(g, a, facts))
	}
	return facts.Of
}

// A coreAnalysis is an analysis in the core's terms.
type coreAnalysis[F comparable] struct {
	graph    *Graph
	analysis Analysis[F]
}

func (c *coreAnalysis[F]) Make(head egraph.Head, children []F) F {
	return c.analysis.Make(c.graph.symbols[head].op, children)
}

func (c *coreAnalysis[F]) Merge(a, b F) F { return c.analysis.Merge(a, b) }
