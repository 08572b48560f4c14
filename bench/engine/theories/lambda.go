package main

import (
	"strconv"
	"strings"

	"github.com/satin/satin/eqsat"
)

// lambda evaluates by explicit substitution, and folds sums. (Fn x b) binds the
// (Var x) in b, and (Subst x v b) is b with v in their place. A substitution
// that would capture a name waits until its value no longer depends on that name.
func lambda(g *eqsat.Graph) []eqsat.Rule {
	eqsat.Analyze(g, folding)
	free := eqsat.Analyze(g, eqsat.Analysis[names]{Make: freeNames, Merge: func(a, b names) names { return a & b }})
	absent := func(m eqsat.Match, name, term string) bool { return free(m.Class(name))&free(m.Class(term)) == 0 }
	return []eqsat.Rule{
		{Name: "beta", Left: "(Call (Fn ?x ?b) ?v)", Right: "(Subst ?x ?v ?b)"},
		{Name: "hit", Left: "(Subst ?x ?v (Var ?x))", Right: "?v"},
		{Name: "miss", Left: "(Subst ?x ?v ?b)", Right: "?b",
			If: func(m eqsat.Match) bool { return absent(m, "?x", "?b") }},
		{Name: "into-call", Left: "(Subst ?x ?v (Call ?a ?b))", Right: "(Call (Subst ?x ?v ?a) (Subst ?x ?v ?b))"},
		{Name: "into-add", Left: "(Subst ?x ?v (Add ?a ?b))", Right: "(Add (Subst ?x ?v ?a) (Subst ?x ?v ?b))"},
		{Name: "into-fn", Left: "(Subst ?x ?v (Fn ?y ?b))", Right: "(Fn ?y (Subst ?x ?v ?b))",
			If: func(m eqsat.Match) bool { return absent(m, "?y", "?x") && absent(m, "?y", "?v") }},
	}
}

// names is a set of the names v0 to v63, a bit for each.
type names uint64

// freeNames returns the names that may matter to a node's value. For a name, that is itself.
func freeNames(op string, children []names) (free names) {
	switch op {
	case "Fn":
		return children[1] &^ children[0]
	case "Subst":
		return children[1] | children[2]&^children[0]
	}
	if digits, ok := strings.CutPrefix(op, "v"); ok {
		if i, err := strconv.ParseUint(digits, 10, 6); err == nil {
			return 1 << i
		}
	}
	for _, child := range children {
		free |= child
	}
	return free
}
