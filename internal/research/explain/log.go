package explain

import (
	"slices"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/rulelang"
)

// A shape is a side of an equality: a tree of nodes, whose leaves may be variables.
type shape struct {
	// head is nil for a variable.
	head *algebra.Head
	in   []*shape
	// name is the class as it was at the match, or a draft. Equal names are one value.
	name algebra.Term
	// node is set by [proofs.resolve].
	node *enode
}

// An equality is what one match proved.
type equality struct {
	rule        *rulelang.Rule
	left, right *shape
	// time is its position in the log.
	time int
}

// A log holds what happened to the e-graph of one block.
type log struct {
	// lowered lists the nodes before saturation, oldest first, and classes
	// gives the names that the input's classes had then.
	lowered    []placed
	classes    map[algebra.Term]algebra.Term
	views      map[lower.Kept]algebra.Node
	equalities []equality
	// found are the nodes that the rule being evaluated made, and the e-graph had.
	found []placed
}

// A placed is a node with its class.
type placed struct {
	algebra.Node
	class algebra.Term
}

// record makes an optimization keep a log of each block.
func record(config *optimize.Config) *byBlock[log] {
	logs, onMatch := &byBlock[log]{}, config.OnMatch
	config.OnLowered = func(b *lower.Block) { logs.set(b, newLog(b)) }
	config.OnMatch = func(m optimize.Match) {
		if logs.get(m.Block).add(m); onMatch != nil {
			onMatch(m)
		}
	}
	return logs
}

func newLog(b *lower.Block) *log {
	l := &log{classes: map[algebra.Term]algebra.Term{}, views: map[lower.Kept]algebra.Node{}}
	for n := range b.E.Nodes() {
		l.lowered = append(l.lowered, placed{b.Node(n), algebra.Term(b.E.Class(n))})
	}
	for _, it := range b.Written() {
		l.views[it.Op.(lower.Kept)] = b.Members(it.Class)[0]
	}
	for _, class := range b.Lowered() {
		l.classes[class] = b.Find(class)
	}
	b.OnFound = func(n algebra.Node, class algebra.Term) { l.found = append(l.found, placed{n, class}) }
	return l
}

func (l *log) add(m optimize.Match) {
	for _, e := range m.Equalities {
		root := len(m.Nodes) - 1
		for root >= 0 && m.Block.Find(m.Classes[m.Variant.Pattern[root].Class]) != e.Class {
			root--
		}
		if root >= 0 {
			l.equalities = append(l.equalities, equality{m.Variant.Rule, matched(m, root, 0), made(m.Block, e.Term, l.found), len(l.equalities)})
		}
	}
	l.found = l.found[:0]
}

// matched returns the part of a match that is at and below an atom. Bit i of above is set if atom i is above it.
func matched(m optimize.Match, atom int, above uint32) *shape {
	pattern, n := m.Variant.Pattern, m.Nodes[atom]
	class := func(v egraph.Var) algebra.Term { return m.Block.Find(m.Classes[v]) }
	s := &shape{head: n.Head, name: class(pattern[atom].Class)}
	above |= 1 << atom
	for i, t := range n.In {
		operand := &shape{name: m.Block.Find(t)}
		for j, below := range pattern {
			here := i < len(pattern[atom].Children) && pattern[atom].Children[i] == below.Class ||
				slices.Contains(pattern[atom].Among, below.Class) && class(below.Class) == operand.name
			if here && above&(1<<j) == 0 {
				operand = matched(m, j, above)
				break
			}
		}
		s.in = append(s.in, operand)
	}
	return s
}

// made returns a term as the rule built it, whether or not its nodes were new.
func made(b *lower.Block, t algebra.Term, found []placed) *shape {
	var n algebra.Node
	if t < 0 {
		n = b.Draft(t)
	} else {
		t = b.Find(t)
		for len(found) > 0 && n.Head == nil {
			if last := found[len(found)-1]; last.class == t {
				n = last.Node
			}
			found = found[:len(found)-1]
		}
	}
	return &shape{head: n.Head, name: t, in: each(n.In, func(x algebra.Term) *shape { return made(b, x, found) })}
}
