package egraph

import (
	"math"
	"slices"
)

// A Term is a side of a rewrite: a [Var], or a head applied to terms by [Head.Of].
type Term interface{ isTerm() }

type application struct {
	head     Head
	children []Term
}

func (Var) isTerm()         {}
func (application) isTerm() {}

// Of returns the term that applies a head to children.
func (h Head) Of(children ...Term) Term { return application{h, slices.Clone(children)} }

// Rewrite returns the rule, for this graph only, that makes whatever matches
// left equal to right. Each variable of right must occur in left.
//
// The rule needs no Apply: a [Runner] rewrites many matches at once. If it is
// given one, that is called too, for each match, before the match is rewritten.
// There and in [Rule.If], Nodes[0] is the root of left, and Classes[v] is the
// class of each of its variables v from 0 to 255.
func (g *Graph) Rewrite(left, right Term) *Rule {
	w := &rewrite{g: g, names: map[Var]Var{}}
	w.keepNumbers(left)
	w.from = w.flatten(left, &w.left)
	bound := len(w.names)
	w.to = w.flatten(right, &w.right)
	if len(w.names) > bound {
		panic("egraph: a variable occurs only on the right of a rewrite")
	}

	var pattern Pattern
	slices.Reverse(w.left) // the root first
	for _, n := range w.left {
		pattern = append(pattern, Atom{Op: g.heads[n.head].op, Class: n.class, Children: n.children})
	}
	if pattern == nil {
		pattern = Pattern{{Op: AnyOp, Class: w.from}}
	}
	return &Rule{Pattern: pattern, rewrite: w}
}

// A rewrite holds its two sides flat, with a variable for each subterm.
type rewrite struct {
	g           *Graph
	left, right []subterm
	from, to    Var         // the roots of the sides
	names       map[Var]Var // from the caller's variables to ours
	variables   Var
}

type subterm struct {
	head     Head
	class    Var
	children []Var
}

// keepNumbers lets the variables of t keep their numbers, unless those are too
// large to index a match with.
func (w *rewrite) keepNumbers(t Term) {
	switch t := t.(type) {
	case Var:
		if t >= 0 && t <= math.MaxUint8 {
			w.names[t], w.variables = t, max(w.variables, t+1)
		}
	case application:
		for _, child := range t.children {
			w.keepNumbers(child)
		}
	}
}

// flatten appends the subterms of t to side, children first, and returns t's variable.
func (w *rewrite) flatten(t Term, side *[]subterm) Var {
	switch t := t.(type) {
	case Var:
		if v, ok := w.names[t]; ok {
			return v
		}
		w.names[t] = w.variables
	case application:
		w.g.checkArity(t.head, len(t.children))
		children := make([]Var, len(t.children))
		for i, child := range t.children {
			children[i] = w.flatten(child, side)
		}
		*side = append(*side, subterm{t.head, w.variables, children})
	}
	w.variables++
	return w.variables - 1
}

// specialize adds to a plan what the left side says beyond its pattern.
func (w *rewrite) specialize(plan []step) {
	if len(w.left) == 0 {
		return
	}
	for i := range plan {
		plan[i].exact, plan[i].head = true, w.left[plan[i].atom].head
	}
	last := &plan[len(plan)-1]
	t := w.left[last.atom]
	last.flat = len(t.children) < 2 || len(t.children) == 2 && t.children[0] != t.children[1]
	for _, other := range w.left {
		for _, v := range append([]Var{other.class}, other.children...) {
			if v != t.class && !slices.Contains(t.children, v) && !slices.Contains(last.others, v) {
				last.others = append(last.others, v)
			}
		}
	}
}

// apply rewrites one match, without a batch.
func (w *rewrite) apply(m *Match) {
	ids := make([]ID, w.variables)
	copy(ids, m.Classes)
	for _, t := range w.right {
		children := make([]ID, len(t.children))
		for i, v := range t.children {
			children[i] = ids[v]
		}
		ids[t.class] = w.g.Add(t.head, children...)
	}
	w.g.Union(ids[w.from], ids[w.to])
}
