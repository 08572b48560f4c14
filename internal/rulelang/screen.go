package rulelang

import (
	"slices"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/algebra"
)

// Where two ops of a pattern share an operand, every pair of its users matches. So the parts
// of guards that concern one op alone are tested on that op, before others are joined to it.

// screens compiles those parts, as a variant without results for each atom that has any.
// The scope is that of the whole variant.
func (s *scope) screens(v *Variant, ops []*Expr) []*Variant {
	if !hasSiblings(v.Pattern) || len(s.mistakes) > 0 {
		return nil
	}
	var conditions []*Expr
	for _, c := range v.Rule.Decl.Clauses {
		if c.Name == nil {
			conditions = append(conditions, conjuncts(c.Value)...)
		}
	}
	screens := make([]*Variant, len(ops))
	lines := slices.DeleteFunc(slices.Clone(v.Rule.Decl.Binds), func(b *Bind) bool { return b.Among != nil })
	for i, line := range lines {
		alone, screen := s.scope(s.fileScope, s.owner), &Variant{Rule: v.Rule}
		alone.atom(screen, alone.class(screen, line.Name), ops[i], map[string]int{})
		for _, condition := range conditions {
			if !s.needsMore(condition, alone) {
				screen.clauses, screens[i] = then(screen.clauses, alone.clauses([]*Clause{{Value: condition}})), screen
			}
		}
	}
	return screens
}

func hasSiblings(p egraph.Pattern) bool {
	var seen []egraph.Var
	for _, a := range p {
		operands := slices.Concat(a.Children, a.Among)
		if slices.ContainsFunc(operands, func(v egraph.Var) bool { return slices.Contains(seen, v) }) {
			return true
		}
		seen = append(seen, operands...)
	}
	return false
}

func conjuncts(e *Expr) []*Expr {
	if e.Kind == Operator && e.Text == "and" {
		return append(conjuncts(e.Args[0]), conjuncts(e.Args[1])...)
	}
	return []*Expr{e}
}

// needsMore reports whether an expression has a variable of this scope that another lacks.
func (s *scope) needsMore(e *Expr, other *scope) bool {
	if e.Kind == Name {
		_, here := s.lookup(e.Text)
		_, there := other.lookup(e.Text)
		return here && !there
	}
	return slices.ContainsFunc(e.Args, func(arg *Expr) bool { return s.needsMore(arg, other) })
}

// IsScreened reports whether [Evaluator.Admits] may refuse a node for some atom.
func (v *Variant) IsScreened() bool { return v.screens != nil }

// Admits reports whether the rule may fire on some match that has a node of the e-graph for an atom.
func (e *Evaluator) Admits(v *Variant, atom int, id egraph.Node) bool {
	screen := v.screens[atom]
	if screen == nil {
		return true
	}
	n, classes := e.Graph.Node(id), make([]algebra.Term, len(screen.classSlots))
	classes[0] = algebra.Term(e.Graph.E.Class(id))
	for i, child := range screen.Pattern[0].Children {
		classes[child] = n.In[i]
	}
	e.recall(screen, []algebra.Node{n}, classes)
	// A part may rely on the guards before it, or on the other ops that the pattern matches.
	return !e.stopped() || e.refusal.Bug || e.refusal.cause != nil
}
