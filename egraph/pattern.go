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
	atom int
	op   Op
	ops  opSet
	// old admits only rows that the rule has seen. A match is thereby found
	// once, by the plan that starts from its first changed atom.
	old      bool
	class    slot
	children []slot
	among    []slot
	// Earlier steps have bound the class if down, and the children in up.
	// If those are all its children, the step is keyed.
	down, keyed bool
	up          []Var

	// The left side of a rewrite asks for an exact head, not just its operator.
	exact bool
	head  Head
	// A flat step is the last of a rewrite, and has at most two children and
	// no variable twice. Earlier steps have bound the others.
	flat   bool
	others []Var
}

type slot struct {
	v     Var
	bound bool // by an earlier slot, so it is checked, not set
}

func (p Pattern) variables() int {
	var last Var
	for _, a := range p {
		last = max(last, a.Class)
		for _, vars := range [][]Var{a.Children, a.Among} {
			for _, v := range vars {
				last = max(last, v)
			}
		}
	}
	return int(last) + 1
}

// isChild reports whether a variable is a child of some atom.
func (p Pattern) isChild(v Var) bool {
	return slices.ContainsFunc(p, func(a Atom) bool { return slices.Contains(a.Children, v) || slices.Contains(a.Among, v) })
}

// plan orders the atoms, starting from one, with the narrowest first.
func (p Pattern) plan(first int) []step {
	bound, done := make([]bool, p.variables()), make([]bool, len(p))
	bind := func(v Var) slot {
		s := slot{v, bound[v]}
		bound[v] = true
		return s
	}
	steps := make([]step, 0, len(p))
	for i := first; ; i = p.narrowest(bound, done) {
		a := &p[i]
		s := step{atom: i, op: a.Op, ops: setOf(a.Op), old: i < first, down: bound[a.Class], keyed: a.keyed(bound)}
		vars := slices.Concat(a.Children, a.Among)
		for _, v := range vars {
			if bound[v] {
				s.up = append(s.up, v)
			}
		}
		s.class = bind(a.Class)
		slots := make([]slot, len(vars))
		for j, v := range vars {
			slots[j] = bind(v)
		}
		s.children, s.among = slots[:len(a.Children)], slots[len(a.Children):]
		done[i] = true
		if steps = append(steps, s); len(steps) == len(p) {
			return steps
		}
	}
}

func (a *Atom) keyed(bound []bool) bool {
	return len(a.Children) > 0 && !slices.ContainsFunc(a.Children, func(v Var) bool { return !bound[v] })
}

// narrowest returns the atom that is likely to have the fewest candidates.
func (p Pattern) narrowest(bound, done []bool) int {
	isBound := func(v Var) bool { return bound[v] }
	results := make([]bool, len(bound))
	for i, a := range p {
		results[a.Class] = results[a.Class] || done[i]
	}
	isResult := func(v Var) bool { return results[v] }
	best, bestRank := 0, 0
	for i, a := range p {
		rank := 0
		switch {
		case done[i]:
		case a.keyed(bound) && (len(a.Children) > 1 || bound[a.Class] || results[a.Children[0]]):
			rank = 4
		case bound[a.Class]:
			rank = 3
		case slices.ContainsFunc(a.Children, isResult) || slices.ContainsFunc(a.Among, isResult): // a sibling may be one of thousands
			rank = 2
		case slices.ContainsFunc(a.Children, isBound) || slices.ContainsFunc(a.Among, isBound):
			rank = 1
		}
		if rank > bestRank {
			best, bestRank = i, rank
		}
	}
	if bestRank == 0 {
		panic("egraph: the atoms of a pattern are not connected")
	}
	return best
}
