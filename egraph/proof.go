package egraph

import "slices"

// A Reason says why two terms were made equal. A language numbers its own from 0.
type Reason int

// Congruence is the reason why two terms with one head and equal children are equal.
const Congruence Reason = -1

// A Step of a proof leads from one term to an equal one. If its reason is
// [Congruence], the proofs for the children are found by [Graph.Explain] in
// turn. Those consist of earlier steps, so that comes to an end.
type Step struct {
	From, To ID
	Reason   Reason
	// Backward is set if the union was of To with From.
	Backward bool
	// Fresh is the first ID made for the match, if a rule took the step.
	// The subterms with smaller IDs stand for the rule's variables.
	Fresh ID
}

func (s Step) reversed() Step {
	s.From, s.To, s.Backward = s.To, s.From, !s.Backward
	return s
}

// A recorder holds a proof forest (Nieuwenhuis and Oliveras, 2005): a tree for
// each class, whose vertices are its terms and whose edges are its unions.
type recorder struct {
	terms  []term // by ID
	termOf map[*row]ID
	reason Reason
	// While a rule is applied, these are the rule, its pattern, its match, and [Step.Fresh].
	rule    *Rule
	pattern Pattern
	match   *Match
	fresh   ID
}

type term struct {
	head     Head
	children []ID
	class    ID   // the ID that a graph that does not record gives instead
	up       Step // towards the root, which has a step to itself
}

// Record makes a graph, which must still be empty, keep the reason for each union.
//
// An ID then names one term, besides its class: Add and Lookup return a new
// ID each time, for the head applied to the terms that the children name.
// Use [Graph.Find] to compare classes.
func (g *Graph) Record() {
	if g.rows.len > 0 {
		panic("egraph: Record on a graph that has nodes")
	}
	g.proofs = &recorder{termOf: map[*row]ID{}}
}

// Because gives the reason for the calls of Union and AddTo that follow, and
// returns the reason so far. A [Runner] calls it with [Rule.Reason].
func (g *Graph) Because(reason Reason) (previous Reason) {
	if p := g.proofs; p != nil {
		previous, p.reason = p.reason, reason
	}
	return previous
}

// Term returns the term that an ID names in a graph that records.
// The slice is the graph's own: do not change it.
func (g *Graph) Term(id ID) (Head, []ID) {
	t := &g.proofs.terms[id]
	return t.head, t.children
}

// Explain returns the steps that lead from one term to another in a graph that
// records, and whether the two are known to be equal.
func (g *Graph) Explain(from, to ID) (steps []Step, equal bool) {
	if g.Find(from) != g.Find(to) {
		return nil, false
	}
	up, down := g.proofs.toRoot(from), g.proofs.toRoot(to)
	for len(up) > 0 && len(down) > 0 && up[len(up)-1] == down[len(down)-1] {
		up, down = up[:len(up)-1], down[:len(down)-1]
	}
	for _, s := range slices.Backward(down) {
		up = append(up, s.reversed())
	}
	return up, true
}

func (p *recorder) toRoot(id ID) (steps []Step) {
	for s := p.terms[id].up; s.From != s.To; s = p.terms[s.To].up {
		steps = append(steps, s)
	}
	return steps
}

// link joins two trees. The end of the step becomes the root of its own first.
func (p *recorder) link(step Step) {
	for _, s := range p.toRoot(step.To) {
		p.terms[s.To].up = s.reversed()
	}
	p.terms[step.To].up = step.reversed()
}

// add notes the term of the newest ID, as a tree of its own.
func (p *recorder) add(head Head, children []ID, class ID) ID {
	id := ID(len(p.terms))
	p.terms = append(p.terms, term{head, slices.Clone(children), class, Step{From: id, To: id}})
	return id
}

// classes undoes the effect of recording on some IDs, so that it has none on the graph.
func (p *recorder) classes(ids []ID) []ID {
	classes := make([]ID, len(ids))
	for i, id := range ids {
		classes[i] = p.terms[id].class
	}
	return classes
}

// newTerm returns a new ID in an old class. The caller links it.
func (g *Graph) newTerm(head Head, children []ID, class ID) ID {
	g.parent = append(g.parent, class)
	for _, a := range g.analyses {
		a.skip()
	}
	return g.proofs.add(head, children, class)
}

// instance returns a new ID for a row's head over children that equal the row's.
func (g *Graph) instance(r *row, children []ID, class ID) ID {
	id := g.newTerm(r.head, children, class)
	g.proofs.link(Step{From: g.proofs.termOf[r], To: id, Reason: Congruence})
	return id
}

// justify records a union. If a rule gives a class that it matched, it means the term that it matched.
func (g *Graph) justify(from, to ID) {
	p, root := g.proofs, -1
	for i, atom := range p.pattern {
		if from < p.fresh && g.Find(p.match.Classes[atom.Class]) == g.Find(from) && (root < 0 || p.pattern.isChild(p.pattern[root].Class)) {
			root = i
		}
	}
	if root >= 0 {
		from = g.matched(root, nil)
	}
	p.link(Step{From: from, To: to, Reason: p.reason, Fresh: p.fresh})
}

// matched returns the term that an atom and those below it match. A pattern may have cycles.
func (g *Graph) matched(atom int, above []int) ID {
	pattern, m := g.proofs.pattern, g.proofs.match
	a, r := pattern[atom], g.rows.at(m.Nodes[atom])
	above = append(above, atom)
	children := slices.Clone(g.children(r))
	for i, child := range children {
		for j, below := range pattern {
			inPlace := i < len(a.Children) && a.Children[i] == below.Class
			among := i >= g.proofs.rule.amongFrom(len(a.Children)) && slices.Contains(a.Among, below.Class) && m.Classes[below.Class] == child
			if (inPlace || among) && !slices.Contains(above, j) {
				children[i] = g.matched(j, above)
				break
			}
		}
	}
	return g.instance(r, children, r.class)
}

// recorded returns a rule that does what another does, a match at a time, and says so.
func (g *Graph) recorded(rule *Rule) *Rule {
	p, w := g.proofs, rule.rewrite
	return &Rule{Apply: func(m *Match) {
		if rule.If != nil && !rule.If(m) {
			return
		}
		previous := g.Because(rule.Reason)
		p.rule, p.pattern, p.match, p.fresh = rule, rule.Pattern, m, ID(len(p.terms))
		if w != nil && len(w.left) == 0 { // the left side is a variable
			p.pattern = nil
		}
		if rule.Apply != nil {
			rule.Apply(m)
		}
		if w != nil {
			w.apply(m)
		}
		p.reason, p.pattern, p.fresh = previous, nil, 0
	}}
}
