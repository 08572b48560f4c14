package greedy

import (
	"slices"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/rulelang"
)

// A candidate is a form of a block that a search has reached. It never changes.
//
// Unlike in a pass, an op keeps its name when an operand is replaced, as it does in
// MLIR. So a rewrite changes only the ops next to it, and candidates share the rest.
type candidate struct {
	ops   []*op // each after its operands, and no two alike
	roots []algebra.Term
	cost  float64
	// hash is the same for candidates that differ only in their names.
	hash    uint64
	history *history
}

// An op computes the value that a term of the store names, from other ops of its candidate.
type op struct {
	name     algebra.Term
	views    []algebra.Node
	operands []algebra.Term // of all views, each once
	key      uint64         // a hash of the first view
}

func newOp(name algebra.Term, views []algebra.Node) *op {
	o := &op{name: name, views: views, key: hashNode(uint64(views[0].ID), views[0].In)}
	for _, n := range views {
		o.operands = append(o.operands, n.In...)
	}
	slices.Sort(o.operands)
	o.operands = slices.Compact(o.operands)
	return o
}

// on returns the op on other operands, or itself if they are the same.
func (o *op) on(replace func(algebra.Term) algebra.Term) *op {
	changed := false
	for _, t := range o.operands {
		changed = replace(t) != t || changed
	}
	if !changed {
		return o
	}
	return newOp(o.name, lists.Map(o.views, func(n algebra.Node) algebra.Node { return algebra.Node{Head: n.Head, In: lists.Map(n.In, replace)} }))
}

func (o *op) isLike(other *op) bool {
	return other != nil && o.views[0].Head == other.views[0].Head && slices.Equal(o.views[0].In, other.views[0].In)
}

func mix(hash, n uint64) uint64 {
	hash = (hash ^ n + 0x9e3779b97f4a7c15) * 0xff51afd7ed558ccd
	return hash ^ hash>>32
}

func hashNode(head uint64, in []algebra.Term) uint64 {
	hash := mix(0, head)
	for _, t := range in {
		hash = mix(hash, uint64(t))
	}
	return hash
}

// A move is a rewrite that a candidate allows. Each term replaces the op that its class names.
type move struct {
	rule       *rulelang.Rule
	equalities []rulelang.Equality
}

// A history lists the moves that led to a candidate, the last one first.
type history struct {
	rule *rulelang.Rule
	// replaced has the results of the move, and the ops that then were like others.
	replaced []rulelang.Equality
	before   *history
}

// A builder makes the candidate that follows from a move.
type builder struct {
	*workspace
	move   *move
	next   *candidate
	cyclic bool
}

// A mark is what a builder knows of a name. It holds for one round.
type mark struct {
	round  int
	result algebra.Term // unbound while it is being visited
	hash   uint64
}

// after returns the candidate that a move makes of the loaded one, and loads it. It
// returns nil, with nothing loaded, if a value would then depend on itself.
func (w *workspace) after(c *candidate, m *move) *candidate {
	b := builder{workspace: w, move: m, next: &candidate{ops: make([]*op, 0, len(c.ops)+8), history: &history{rule: m.rule, before: c.history}}}
	w.round++
	clear(w.byKey)
	b.next.roots = lists.Map(c.roots, b.visit)
	if b.cyclic {
		w.load(&candidate{})
		return nil
	}
	for _, root := range b.next.roots {
		b.next.hash = mix(b.next.hash, w.marks[root].hash)
	}
	b.next.cost = w.load(b.next)
	return b.next
}

// visit returns the name that stands for another in the next candidate.
func (b *builder) visit(name algebra.Term) algebra.Term {
	if m := b.marks[name]; m.round == b.round {
		if m.result == unbound {
			b.cyclic = true
			return name
		}
		return m.result
	}
	b.marks[name] = mark{round: b.round, result: unbound}
	result := name
	if i := slices.IndexFunc(b.move.equalities, func(e rulelang.Equality) bool { return e.Class == name }); i >= 0 {
		result = b.visit(b.move.equalities[i].Term)
	} else if o := b.opOf(name).on(b.visit); o.isLike(b.byKey[o.key]) {
		result = b.byKey[o.key].name
	} else {
		hash := mix(0, uint64(o.views[0].ID))
		for _, t := range o.views[0].In {
			hash = mix(hash, b.marks[t].hash)
		}
		b.marks[name].hash, b.byKey[o.key], b.next.ops = hash, o, append(b.next.ops, o)
	}
	if b.marks[name].result = result; result != name {
		b.next.history.replaced = append(b.next.history.replaced, rulelang.Equality{Class: name, Term: result})
	}
	return result
}

// adopt makes a candidate the current form of the program.
func (p *program) adopt(c *candidate) {
	forms := map[algebra.Term]algebra.Term{}
	for _, o := range c.ops {
		p.Now = p.Origin(o.name)
		forms[o.name] = p.add(o.views, forms)
	}
	for h := c.history; h != nil; h = h.before {
		for _, e := range h.replaced {
			if form, ok := forms[e.Term]; ok {
				forms[e.Class] = form
			}
		}
	}
	for i, t := range p.forms {
		if form, ok := forms[p.Find(t)]; ok {
			p.forms[i] = form
		}
	}
}
