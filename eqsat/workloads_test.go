package eqsat_test

import (
	"fmt"
	"math/bits"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/eqsat"
)

// arithmetic runs ring laws with constant folding, and a division that cancels
// only a factor that is known not to be zero.
func arithmetic(t testing.TB, start string, iterations int) (*eqsat.Graph, egraph.ID) {
	g := eqsat.New(eqsat.Options{})
	value := eqsat.Analyze(g, folding)
	root := g.Add(parse(t, start))
	rules := []eqsat.Rule{{Left: "(/ (* ?a ?b) ?b)", Right: "?a", If: func(m eqsat.Match) bool { return value(m.Class("?b")).value != 0 }}}
	for _, law := range ringLaws {
		law.If = func(m eqsat.Match) bool { return !value(m.Root()).known } // a constant needs no other forms
		if law.Name == "subtract-self" {
			law.If = nil
		}
		rules = append(rules, law)
	}
	_, err := g.Saturate(t.Context(), rules, egraph.Limits{Iterations: iterations})
	require.NoError(t, err)
	return g, root
}

func TestArithmetic(t *testing.T) {
	for start, want := range map[string]string{
		"(- (* (+ x 1) 3) (* 3 x))":        "3",
		"(/ (+ (* 2 x) (* x 3)) (- 7 2))":  "x",
		"(/ (* x (- y y)) (- y y))":        "(/ 0 0)",
		"(+ (+ (+ 1 x) (+ 2 (* y 0))) -3)": "x",
	} {
		g, root := arithmetic(t, start, 8)
		assert.Equal(t, want, best(t, g, root), start)
	}
}

func BenchmarkArithmetic(b *testing.B) {
	for b.Loop() {
		g, root := arithmetic(b, "(/ (* (* (* (+ x 1) (+ y 2)) (+ z 3)) 5) (+ 2 3))", 8)
		require.True(b, holds(b, g, root, "(* (* (+ y 2) (+ z 3)) (+ 1 x))"))
		reportSize(b, g)
	}
}

func reportSize(b *testing.B, g *eqsat.Graph) {
	_, nodes := g.Size()
	b.ReportMetric(float64(nodes), "nodes")
}

// names is a set of the names a to z, a bit for each.
type names uint32

// scope is what is known about a class of the lambda calculus.
type scope struct {
	name names // if the class is a name
	free names // no other name matters to its value
}

func scopeOf(op string, children []scope) (s scope) {
	switch {
	case len(op) == 1 && 'a' <= op[0] && op[0] <= 'z':
		s.name = 1 << (op[0] - 'a')
	case op == "var":
		s.free = children[0].name
	case op == "fn":
		s.free = children[1].free &^ children[0].name
	case op == "subst":
		s.free = children[1].free | children[2].free&^children[0].name
	default:
		for _, child := range children {
			s.free |= child.free
		}
	}
	return s
}

// lambda evaluates by explicit substitution. (fn x b) binds the (var x) in b, and
// (subst x v b) is b with v in their place.
func lambda(t testing.TB, start string) (*eqsat.Graph, egraph.ID) {
	g := eqsat.New(eqsat.Options{})
	eqsat.Analyze(g, folding)
	of := eqsat.Analyze(g, eqsat.Analysis[scope]{Make: scopeOf, Merge: func(a, b scope) scope {
		return scope{a.name | b.name, a.free & b.free}
	}})
	occurs := func(m eqsat.Match, name, term string) bool { return of(m.Class(name)).name&of(m.Class(term)).free != 0 }
	needed := func(m eqsat.Match) bool { return occurs(m, "?x", "?a") || occurs(m, "?x", "?b") }
	entersFn := func(m eqsat.Match) bool { return m.Class("?x") != m.Class("?y") && occurs(m, "?x", "?b") }
	rename := func(m eqsat.Match) (egraph.ID, bool) {
		x, v, y, b := m.Class("?x"), m.Class("?v"), m.Class("?y"), m.Class("?b")
		unused := bits.TrailingZeros32(^uint32(of(x).name | of(v).free | of(b).free))
		if unused >= 26 {
			return 0, false
		}
		z := g.AddNode(string(rune('a' + unused)))
		return g.AddNode("fn", z, g.AddNode("subst", x, v, g.AddNode("subst", y, g.AddNode("var", z), b))), true
	}
	root := g.Add(parse(t, start))
	saturate(t, g, []eqsat.Rule{
		{Name: "beta", Left: "(call (fn ?x ?b) ?v)", Right: "(subst ?x ?v ?b)"},
		{Name: "hit", Left: "(subst ?x ?v (var ?x))", Right: "?v"},
		{Name: "miss", Left: "(subst ?x ?v ?b)", Right: "?b", If: func(m eqsat.Match) bool { return !occurs(m, "?x", "?b") }},
		{Name: "into-call", Left: "(subst ?x ?v (call ?a ?b))", Right: "(call (subst ?x ?v ?a) (subst ?x ?v ?b))", If: needed},
		{Name: "into-sum", Left: "(subst ?x ?v (+ ?a ?b))", Right: "(+ (subst ?x ?v ?a) (subst ?x ?v ?b))", If: needed},
		{Name: "into-fn", Left: "(subst ?x ?v (fn ?y ?b))", Right: "(fn ?y (subst ?x ?v ?b))",
			If: func(m eqsat.Match) bool { return entersFn(m) && !occurs(m, "?y", "?v") }},
		{Name: "rename", Left: "(subst ?x ?v (fn ?y ?b))", Compute: rename,
			If: func(m eqsat.Match) bool { return entersFn(m) && occurs(m, "?y", "?v") }},
	}...)
	return g, root
}

// composed adds 1 to 0 through n compositions of a function.
func composed(n int) string {
	const compose = "(fn f (fn g (fn x (call (var f) (call (var g) (var x))))))"
	chain := strings.Repeat("(call (call (var c) (var i)) ", n-1) + "(var i)" + strings.Repeat(")", n-1)
	return fmt.Sprintf("(subst c %s (subst i (fn y (+ (var y) 1)) (call %s 0)))", compose, chain)
}

func TestLambda(t *testing.T) {
	for start, want := range map[string]string{
		"(call (fn x (+ (var x) (var x))) 21)":             "42",
		"(call (fn x (fn x (var x))) 1)":                   "(fn x (var x))",
		"(call (fn x (fn y (+ (var x) (var y)))) (var y))": "(fn a (+ (var y) (var a)))",
		composed(5): "5",
	} {
		g, root := lambda(t, start)
		assert.Equal(t, want, best(t, g, root), start)
	}
}

func BenchmarkLambda(b *testing.B) {
	for b.Loop() {
		g, root := lambda(b, composed(200))
		require.True(b, holds(b, g, root, "200"))
		reportSize(b, g)
	}
}
