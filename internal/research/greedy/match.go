package greedy

import (
	"slices"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/rulelang"
)

// A plan matches a pattern from an op that no other op of the pattern uses.
type plan struct {
	*rulelang.Variant
	number    int   // its position among the plans of its pass
	priority  int   // the rule's position in its pass
	atoms     []int // each shares a value with one before it
	variables int
	// climbs says that it also goes from a value to another consumer.
	climbs bool
}

// A planIndex has the plans of some rules, in the order of their priority.
type planIndex struct {
	all  []*plan
	byOp map[egraph.Op][]*plan
}

// at returns the plans that may start at an op with some views.
func (x *planIndex) at(views []algebra.Node) []*plan {
	if len(views) != 1 {
		return x.all
	}
	op := views[0].Sig.Op
	plans, ok := x.byOp[op]
	if !ok {
		plans = lists.Filter(x.all, func(p *plan) bool {
			want := p.Pattern[p.atoms[0]].Op
			return want == op || want == egraph.AnyOp
		})
		x.byOp[op] = plans
	}
	return plans
}

func newPlanIndex(rules []*rulelang.Rule) *planIndex {
	var plans []*plan
	for priority, rule := range rules {
		for _, v := range rule.Variants {
			var used []egraph.Var
			for _, atom := range v.Pattern {
				used = append(used, operands(atom)...)
			}
			for i, atom := range v.Pattern {
				if !slices.Contains(used, atom.Class) {
					plans = append(plans, newPlan(v, len(plans), priority, i))
				}
			}
		}
	}
	return &planIndex{plans, map[egraph.Op][]*plan{}}
}

// newPlan goes from ops to their producers where it can, and else to other consumers.
func newPlan(v *rulelang.Variant, number, priority, first int) *plan {
	p := &plan{Variant: v, number: number, priority: priority}
	var bound []egraph.Var
	isBound := func(x egraph.Var) bool { return slices.Contains(bound, x) }
	for next := first; next >= 0; {
		p.atoms, p.climbs = append(p.atoms, next), p.climbs || next != first && !isBound(v.Pattern[next].Class)
		bound = append(append(bound, v.Pattern[next].Class), operands(v.Pattern[next])...)
		next = -1
		for i, atom := range v.Pattern {
			if !slices.Contains(p.atoms, i) && (isBound(atom.Class) || next < 0 && slices.ContainsFunc(operands(atom), isBound)) {
				next = i
			}
		}
	}
	p.variables = int(slices.Max(bound)) + 1
	return p
}

func operands(atom egraph.Atom) []egraph.Var { return slices.Concat(atom.Children, atom.Among) }

const unbound = algebra.Refused

// A matcher finds the matches of a plan in a program.
type matcher struct {
	*program
	// nodesOf returns the views of an op.
	nodesOf func(algebra.Term) []algebra.Node
	// users lists the consumers of a value that a pattern may reach up to.
	users func(algebra.Term) []algebra.Term
	// accept is called on each match, until it returns true.
	accept func() bool

	plan    *plan
	nodes   []algebra.Node // by atom
	classes []algebra.Term // by variable
	trail   []egraph.Var   // the variables that are bound, in order
}

// match reports whether a match that starts at t was accepted.
func (m *matcher) match(p *plan, t algebra.Term) bool {
	m.plan, m.trail = p, m.trail[:0]
	m.nodes = slices.Grow(m.nodes[:0], len(p.atoms))[:len(p.atoms)]
	m.classes = m.classes[:0]
	for range p.variables {
		m.classes = append(m.classes, unbound)
	}
	return m.atomAt(0, t)
}

// from matches the atoms from the ith of the plan on.
func (m *matcher) from(i int) bool {
	if i == len(m.plan.atoms) {
		return m.accept()
	}
	atom := &m.plan.Pattern[m.plan.atoms[i]]
	if t := m.classes[atom.Class]; t != unbound {
		return m.atomAt(i, t)
	}
	shared := operands(*atom)
	x := shared[slices.IndexFunc(shared, func(x egraph.Var) bool { return m.classes[x] != unbound })]
	return slices.ContainsFunc(m.users(m.classes[x]), func(t algebra.Term) bool { return m.atomAt(i, t) })
}

func (m *matcher) atomAt(i int, t algebra.Term) bool {
	atom, mark := &m.plan.Pattern[m.plan.atoms[i]], len(m.trail)
	for _, n := range m.nodesOf(t) {
		if atom.Op != egraph.AnyOp && atom.Op != n.Sig.Op || len(n.In) < len(atom.Children) {
			continue
		}
		fits := m.bind(atom.Class, t)
		for j, x := range atom.Children {
			fits = fits && m.bind(x, n.In[j])
		}
		if m.nodes[m.plan.atoms[i]] = n; fits && m.among(i, atom.Among, n.In[len(atom.Children):]) {
			return true
		}
		m.undo(mark)
	}
	return false
}

// among binds variables to any of some operands, and goes on to the next atom.
func (m *matcher) among(i int, variables []egraph.Var, in []algebra.Term) bool {
	if len(variables) == 0 {
		return m.from(i + 1)
	}
	mark := len(m.trail)
	for _, t := range in {
		if m.bind(variables[0], t) && m.mayDefine(variables[0]) && m.among(i, variables[1:], in) {
			return true
		}
		m.undo(mark)
	}
	return false
}

// mayDefine reports whether a variable's value comes from the kind of op that
// the pattern wants. Asking early spares trying all pairs of a long list.
func (m *matcher) mayDefine(x egraph.Var) bool {
	for _, atom := range m.plan.Pattern {
		if atom.Class == x && atom.Op != egraph.AnyOp {
			return slices.ContainsFunc(m.nodesOf(m.classes[x]), func(n algebra.Node) bool { return n.Sig.Op == atom.Op })
		}
	}
	return true
}

func (m *matcher) bind(x egraph.Var, t algebra.Term) bool {
	if t = m.Find(t); m.classes[x] == unbound {
		m.classes[x], m.trail = t, append(m.trail, x)
	}
	return m.classes[x] == t
}

func (m *matcher) undo(mark int) {
	for _, x := range m.trail[mark:] {
		m.classes[x] = unbound
	}
	m.trail = m.trail[:mark]
}
