package eqsat

import (
	"errors"

	"github.com/satin/satin/egraph"
)

// Options steer a [Graph]. The zero value is ready for use.
type Options struct {
	// Explanations keeps what [Graph.Explain] needs, which costs time and memory.
	Explanations bool
}

// A Graph is an e-graph of terms. The zero value is not ready for use: call [New].
//
// Congruence holds whenever Saturate is not running, so there is no rebuilding
// to ask for.
type Graph struct {
	core       *egraph.Graph
	options    Options
	heads      map[symbol]egraph.Head
	symbols    []symbol // by head
	reasons    []string // by [egraph.Reason]
	modifiers  []modifier
	saturating bool
}

// A symbol has one head in the core, whose number is also its operator's.
type symbol struct {
	op    string
	arity int
}

var errSaturating = errors.New("eqsat: a rule or an analysis may not saturate, extract or explain")

// New returns an empty graph.
func New(options Options) *Graph {
	g := &Graph{core: egraph.New(), options: options, heads: map[symbol]egraph.Head{}}
	if options.Explanations {
		g.core.Record()
	}
	return g
}

// Add adds a term with its subterms, and returns its class.
func (g *Graph) Add(t Term) egraph.ID {
	children := make([]egraph.ID, len(t.Children))
	for i, child := range t.Children {
		children[i] = g.Add(child)
	}
	return g.AddNode(t.Op, children...)
}

// AddNode adds an operator applied to classes, and returns its class.
func (g *Graph) AddNode(op string, children ...egraph.ID) egraph.ID {
	return g.core.Add(g.head(op, len(children)), children...)
}

// Lookup returns the class of a term, if the graph represents that term.
func (g *Graph) Lookup(t Term) (egraph.ID, bool) {
	head, ok := g.heads[symbol{t.Op, len(t.Children)}]
	children := make([]egraph.ID, len(t.Children))
	for i := 0; ok && i < len(children); i++ {
		children[i], ok = g.Lookup(t.Children[i])
	}
	if !ok {
		return 0, false
	}
	return g.core.Lookup(head, children...)
}

// Find returns the canonical ID of a class. Two IDs name one class if it is the same for both.
func (g *Graph) Find(id egraph.ID) egraph.ID { return g.core.Find(id) }

// Union makes two classes one. Explanations give the reason as they give a rule's name.
func (g *Graph) Union(a, b egraph.ID, reason string) {
	previous := g.core.Because(g.reason(reason))
	g.core.Union(a, b)
	g.core.Because(previous)
	if !g.saturating {
		g.core.Rebuild()
	}
}

// Size returns the numbers of classes and nodes.
func (g *Graph) Size() (classes, nodes int) { return g.core.Size() }

func (g *Graph) head(op string, arity int) egraph.Head {
	s := symbol{op, arity}
	head, ok := g.heads[s]
	if !ok {
		head = g.core.NewHead(egraph.Op(len(g.symbols)), arity)
		g.heads[s], g.symbols = head, append(g.symbols, s)
	}
	return head
}

func (g *Graph) reason(name string) egraph.Reason {
	if !g.options.Explanations {
		return 0
	}
	g.reasons = append(g.reasons, name)
	return egraph.Reason(len(g.reasons) - 1)
}
