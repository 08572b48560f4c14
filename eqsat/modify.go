package eqsat

import (
	"cmp"
	"context"
	"slices"

	"github.com/satin/satin/egraph"
)

// A modifier carries out an [Analysis.Modify].
type modifier struct {
	// watch matches every node, so a runner shows it those whose facts are new.
	watch *egraph.Rule
	// addTerms deals with the classes that watch has seen, and reports whether any has a term.
	addTerms func() bool
}

// modify adds the terms that the analyses know, until those bring no new facts.
// It returns what cut that short, or "".
func (g *Graph) modify(ctx context.Context, watcher *egraph.Runner, nodeLimit int) egraph.Stop {
	for again := true; again; {
		again = false
		for _, m := range g.modifiers {
			if stop := watcher.Iterate(ctx, []*egraph.Rule{m.watch}); stop == egraph.Canceled {
				return stop
			}
			again = m.addTerms() || again
			g.core.Rebuild()
		}
		if _, nodes := g.Size(); again && nodeLimit > 0 && nodes >= nodeLimit {
			return egraph.NodeLimit
		}
	}
	return ""
}

// A folder adds one analysis's terms to their classes.
type folder[F comparable] struct {
	graph    *Graph
	analysis Analysis[F]
	facts    *egraph.Facts[F]
	reason   egraph.Reason
	seen     []lastFact[F] // by class
	open     []egraph.ID   // classes whose facts Modify has yet to see
}

// A lastFact is the last fact of a class that Modify has seen.
type lastFact[F comparable] struct {
	fact  F
	valid bool
}

func newModifier[F comparable](g *Graph, a Analysis[F], facts *egraph.Facts[F]) modifier {
	f := &folder[F]{graph: g, analysis: a, facts: facts, reason: g.reason(cmp.Or(a.Name, "analysis"))}
	return modifier{&egraph.Rule{Pattern: egraph.Pattern{{Op: egraph.AnyOp}}, Apply: f.see}, f.addTerms}
}

func (f *folder[F]) see(m *egraph.Match) {
	class := m.Classes[0]
	if missing := int(class) + 1 - len(f.seen); missing > 0 {
		f.seen = append(f.seen, make([]lastFact[F], missing)...)
	}
	if now := (lastFact[F]{f.facts.Of(class), true}); f.seen[class] != now {
		f.seen[class], f.open = now, append(f.open, class)
	}
}

// A fold is a term that is due in a class.
type fold struct {
	class egraph.ID
	term  Term
	// sources name the class's nodes that show its fact by themselves. Only explanations need them.
	sources []egraph.ID
}

func (f *folder[F]) addTerms() bool {
	slices.Sort(f.open) // children tend to be older
	var folds []fold
	for _, class := range f.open {
		if term, ok := f.analysis.Modify(f.facts.Of(class)); ok {
			folds = append(folds, fold{class, term, f.sources(class)})
		}
	}
	f.open = f.open[:0]

	// An explanation should read (+ 1 1) = 2, whatever else the children equal. So a
	// fold waits for those of its children, unless all that are left are waiting.
	core := f.graph.core
	defer core.Because(core.Because(f.reason))
	for left, patient := folds, true; len(left) > 0; {
		before := len(left)
		left = slices.DeleteFunc(left, func(d fold) bool {
			from, ok := f.origin(d)
			if ok || !patient {
				core.Union(from, f.graph.Add(d.term))
			}
			return ok || !patient
		})
		patient = len(left) < before
	}
	return len(folds) > 0
}

func (f *folder[F]) sources(class egraph.ID) (sources []egraph.ID) {
	g := f.graph
	if !g.options.Explanations {
		return nil
	}
	for n := range g.core.Members(class) {
		var children []F
		for _, child := range g.core.Children(n) {
			children = append(children, f.facts.Of(child))
		}
		if f.analysis.Make(g.symbols[g.core.Head(n)].op, children) == f.facts.Of(class) {
			sources = append(sources, g.core.Add(g.core.Head(n), g.core.Children(n)...))
		}
	}
	return sources
}

// origin returns the term at which a fold's step starts: a source over its
// children's own terms. It reports false if that has to wait for other folds.
func (f *folder[F]) origin(d fold) (egraph.ID, bool) {
	core := f.graph.core
	for _, source := range d.sources {
		head, children := core.Term(source)
		if children, ok := f.folded(children); ok {
			id := core.Add(head, children...)
			defer core.Because(core.Because(egraph.Congruence))
			core.Union(source, id) // as Rebuild would, but the folds above cannot wait
			return id, true
		}
	}
	return d.class, len(d.sources) == 0
}

// folded names each child by the term that Modify gives it, if any. It reports
// false if such a term is not in its class yet.
func (f *folder[F]) folded(children []egraph.ID) ([]egraph.ID, bool) {
	g := f.graph
	children = slices.Clone(children)
	for i, child := range children {
		if term, ok := f.analysis.Modify(f.facts.Of(child)); ok {
			if children[i], ok = g.Lookup(term); !ok || g.Find(children[i]) != g.Find(child) {
				return nil, false
			}
		}
	}
	return children, true
}
