package egraph

import "slices"

// A Var stands for a class in a pattern. Variables count from 0.
type Var int

// AnyOp in an [Atom] matches every operator.
const AnyOp = ^Op(0)

// An Atom matches one node.
type Atom struct {
	Op Op
	// Class is the node's class.
	Class Var
	// Children are the node's first children. It may have more.
	Children []Var
	// Among are children at any position.
	Among []Var
}

// A Pattern is a set of atoms that shared variables connect. It need not be a
// tree: f(g(x), x) is {g, 1, [0]}, {f, 2, [1, 0]}.
type Pattern []Atom

// A Match binds a pattern. It is valid only during the call that receives it.
type Match struct {
	Classes []ID   // by variable
	Nodes   []Node // by atom
}

// A step of a plan finds the candidates for one atom, and binds or checks its variables.
type step struct {
	atom  int
	op    Op
	route route
	from  Var
	// old admits only rows that the rule has seen. A match is thereby found
	// once, by the plan that starts from its first changed atom.
	old      bool
	class    slot
	children []slot
	among    []slot
}

type slot struct {
	v     Var
	bound bool // by an earlier slot, so it is checked, not set
}

type route uint8

const (
	fromLog     route = iota // the changed rows: the first step
	fromMembers              // down from a class
	fromUsers                // up from a child
	fromKey                  // up, with all children known
)

func (p Pattern) variables() int {
	var last Var
	for _, a := range p {
		last = slices.Max(slices.Concat([]Var{last, a.Class}, a.Children, a.Among))
	}
	return int(last) + 1
}

// plan orders the atoms, starting from one, with the narrowest route first.
func (p Pattern) plan(first int) []step {
	bound := make([]bool, p.variables())
	done := make([]bool, len(p))
	bind := func(vars ...Var) (slots []slot) {
		for _, v := range vars {
			slots = append(slots, slot{v, bound[v]})
			bound[v] = true
		}
		return slots
	}
	var steps []step
	for s := (step{atom: first}); ; s = p.next(bound, done) {
		a := p[s.atom]
		s.op, s.old = a.Op, s.atom < first
		s.class, s.children, s.among = bind(a.Class)[0], bind(a.Children...), bind(a.Among...)
		done[s.atom] = true
		if steps = append(steps, s); len(steps) == len(p) {
			return steps
		}
	}
}

func (p Pattern) next(bound, done []bool) step {
	isBound := func(v Var) bool { return bound[v] }
	var best step
	bestRank := 0
	for i, a := range p {
		s, rank := step{atom: i}, 0
		children := slices.Concat(a.Children, a.Among)
		known := slices.IndexFunc(children, isBound)
		switch {
		case done[i]:
		case known >= 0 && len(a.Among) == 0 && !slices.ContainsFunc(children, func(v Var) bool { return !bound[v] }):
			s.route, s.from, rank = fromKey, children[known], 3
		case bound[a.Class]:
			s.route, s.from, rank = fromMembers, a.Class, 2
		case known >= 0:
			s.route, s.from, rank = fromUsers, children[known], 1
		}
		if rank > bestRank {
			best, bestRank = s, rank
		}
	}
	if bestRank == 0 {
		panic("egraph: the atoms of a pattern are not connected")
	}
	return best
}
