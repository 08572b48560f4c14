package eqsat

import (
	"slices"

	"github.com/satin/satin/egraph"
)

// A flattener turns the core's proofs, in which a congruence stands for the
// proofs of its children, into chains of whole terms.
//
// It numbers terms with a second graph that has no unions, so the numbers count
// from 0, and two terms are the same just if their numbers are.
type flattener struct {
	graph    *Graph
	distinct *Graph
	terms    []numberedTerm          // by number
	numbers  map[egraph.ID]egraph.ID // from the IDs of graph
	chains   map[[2]egraph.ID]chain  // by their ends, as IDs of graph
}

type numberedTerm struct {
	Term
	children []egraph.ID
}

// A chain is an [Explanation] by the numbers of its terms.
type chain []link

type link struct {
	term     egraph.ID
	reason   egraph.Reason
	backward bool
}

func newFlattener(g *Graph) *flattener {
	return &flattener{graph: g, distinct: New(Options{}), numbers: map[egraph.ID]egraph.ID{}, chains: map[[2]egraph.ID]chain{}}
}

// betweenTerms also joins terms that the graph lacks, but that are equal by congruence.
func (f *flattener) betweenTerms(from, to Term) (chain, bool) {
	g := f.graph
	if a, ok := g.Lookup(from); ok {
		if b, ok := g.Lookup(to); ok && g.Find(a) == g.Find(b) {
			return f.between(a, b), true
		}
		return nil, false
	}
	if from.Op != to.Op || len(from.Children) != len(to.Children) {
		return nil, false
	}
	inner, starts := make([]chain, len(from.Children)), make([]egraph.ID, len(from.Children))
	for i := range inner {
		var ok bool
		if inner[i], ok = f.betweenTerms(from.Children[i], to.Children[i]); !ok {
			return nil, false
		}
		starts[i] = inner[i][0].term
	}
	links := chain{{term: f.number(from.Op, starts)}}
	for i := range inner {
		links = f.within(links, i, inner[i])
	}
	return links, true
}

func (f *flattener) between(from, to egraph.ID) chain {
	if links, ok := f.chains[[2]egraph.ID{from, to}]; ok {
		return links
	}
	core, links := f.graph.core, chain{{term: f.numberOf(from)}}
	if links[0].term == f.numberOf(to) {
		return links
	}
	proof, _ := core.Explain(from, to)
	for _, s := range proof {
		if s.Reason != egraph.Congruence {
			links = append(links, link{f.numberOf(s.To), s.Reason, s.Backward})
			continue
		}
		_, before := core.Term(s.From)
		_, after := core.Term(s.To)
		for i := range before {
			links = f.within(links, i, f.between(before[i], after[i]))
		}
	}
	links = links.withoutLoops()
	f.chains[[2]egraph.ID{from, to}] = links
	return links
}

// within extends a chain by rewriting one child of its last term, as inner does.
func (f *flattener) within(links chain, child int, inner chain) chain {
	last := f.terms[links[len(links)-1].term]
	for _, l := range inner[1:] {
		children := slices.Clone(last.children)
		children[child] = l.term
		links = append(links, link{f.number(last.Op, children), l.reason, l.backward})
	}
	return links
}

// numberOf returns the number of the term that an ID of the graph names.
func (f *flattener) numberOf(id egraph.ID) egraph.ID {
	n, ok := f.numbers[id]
	if !ok {
		head, ids := f.graph.core.Term(id)
		children := make([]egraph.ID, len(ids))
		for i, child := range ids {
			children[i] = f.numberOf(child)
		}
		n = f.number(f.graph.symbols[head].op, children)
		f.numbers[id] = n
	}
	return n
}

func (f *flattener) number(op string, children []egraph.ID) egraph.ID {
	n := f.distinct.AddNode(op, children...)
	if int(n) == len(f.terms) {
		t := Term{Op: op}
		for _, child := range children {
			t.Children = append(t.Children, f.terms[child].Term)
		}
		f.terms = append(f.terms, numberedTerm{t, children})
	}
	return n
}

// withoutLoops drops the links between two visits to one term.
func (c chain) withoutLoops() (kept chain) {
	last := map[egraph.ID]int{}
	for i, l := range c {
		last[l.term] = i
	}
	for i := 0; i < len(c); i = last[c[i].term] + 1 {
		kept = append(kept, c[i])
	}
	return kept
}
