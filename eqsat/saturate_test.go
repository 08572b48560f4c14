package eqsat_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/eqsat"
)

// eitherWay runs a test on a graph with explanations, and on one without.
func eitherWay(t *testing.T, test func(*testing.T, *eqsat.Graph)) {
	for _, options := range []eqsat.Options{{}, {Explanations: true}} {
		t.Run(fmt.Sprintf("%+v", options), func(t *testing.T) { test(t, eqsat.New(options)) })
	}
}

func TestPatterns(t *testing.T) {
	for _, c := range []struct{ left, right, start, want string }{
		{"(- ?a ?a)", "0", "(f (- x x) (- x y))", "(f 0 (- x y))"},
		{"(- ?a)", "?a", "(- (- x) y)", "(- x y)"},
		{"(* ?a 1)", "?a", "(* (* x 1) 2)", "(* x 2)"},
		{"(if true ?a ?b)", "?a", "(if true (if false x y) z)", "(if false x y)"},
		{"?a", "(id ?a)", "(id (id x))", "x"},
	} {
		eitherWay(t, func(t *testing.T, g *eqsat.Graph) {
			root := g.Add(parse(t, c.start))
			saturate(t, g, eqsat.Rule{Left: c.left, Right: c.right})
			assert.Equal(t, c.want, best(t, g, root))
		})
	}
}

func TestEveryBadRuleIsReportedAndNoneApplied(t *testing.T) {
	g := eqsat.New(eqsat.Options{})
	root := g.Add(parse(t, "(f x)"))
	_, err := g.Saturate(t.Context(), []eqsat.Rule{
		{Name: "good", Left: "(f ?a)", Right: "?a"},
		{Name: "unbound", Left: "(f ?a)", Right: "(g ?b)"},
		{Left: "(?f x)", Right: "x"},
		{Name: "bare", Left: "(f ?)", Right: "x"},
		{Name: "half", Left: "x"},
		{Name: "both", Left: "x", Right: "y", Compute: func(m eqsat.Match) (egraph.ID, bool) { return m.Root(), true }},
		{Name: "long", Left: nested(256, "?a"), Right: "?a"},
	}, egraph.Limits{})
	require.Error(t, err)
	for _, want := range []string{
		"unbound (right):1:4: error: \"?b\" does not occur on the left\n(g ?b)\n   ^",
		`rule 3 (left):1:2: error: got "?f", want an operator`,
		`bare (left):1:4: error: a variable needs a name after "?"`,
		`half (right):1:1: error: got the end of the text, want an operator`,
		`both: got both Right and Compute, want one`,
		`long (left):1:769: error: a side of a rule may have at most 256 words`,
	} {
		assert.ErrorContains(t, err, want)
	}
	assert.False(t, holds(t, g, root, "x"))
}

func TestWidestRuleKeepsItsVariables(t *testing.T) {
	var words []string
	for i := range 255 {
		words = append(words, fmt.Sprint("?v", i))
	}
	left := "(f " + strings.Join(words, " ") + ")"
	g := eqsat.New(eqsat.Options{})
	root := g.Add(parse(t, strings.ReplaceAll(left, "?", "")))
	saturate(t, g, eqsat.Rule{Left: left, Right: "?v200", If: func(m eqsat.Match) bool {
		return holds(t, g, m.Class("?v254"), "v254") && m.Root() == root
	}})
	assert.Equal(t, "v200", best(t, g, root))
}

func TestConditionReadsFacts(t *testing.T) {
	eitherWay(t, func(t *testing.T, g *eqsat.Graph) {
		value := eqsat.Analyze(g, folding)
		root := g.Add(parse(t, "(f (/ (* x 2) (+ 1 1)) (/ (* x 0) 0) (/ (* x y) y))"))
		cancel := eqsat.Rule{Left: "(/ (* ?a ?b) ?b)", Right: "?a", If: func(m eqsat.Match) bool { return value(m.Class("?b")).value != 0 }}
		saturate(t, g, cancel)
		assert.Equal(t, "(f x (/ (* x 0) 0) (/ (* x y) y))", best(t, g, root))

		g.Union(g.AddNode("y"), g.AddNode("3"), "given")
		saturate(t, g, cancel)
		assert.Equal(t, "(f x (/ (* x 0) 0) x)", best(t, g, root))
	})
}

func TestConditionOnDistantClassesIsAskedAgain(t *testing.T) {
	eitherWay(t, func(t *testing.T, g *eqsat.Graph) {
		root, far := g.Add(parse(t, "(f x (f y z))")), g.AddNode("a")
		saturate(t, g,
			eqsat.Rule{Left: "(f ?a ?b)", Right: "?b", BackOff: 1, If: func(eqsat.Match) bool { return holds(t, g, far, "d") }},
			eqsat.Rule{Left: "(f ?a ?b)", Right: "never", BackOff: 1, If: func(eqsat.Match) bool { return false }},
			eqsat.Rule{Left: "a", Right: "b"}, eqsat.Rule{Left: "b", Right: "c"}, eqsat.Rule{Left: "c", Right: "d"})
		assert.Equal(t, "z", best(t, g, root))
		assert.False(t, holds(t, g, root, "never"))
	})
}

func TestCompute(t *testing.T) {
	eitherWay(t, func(t *testing.T, g *eqsat.Graph) {
		value := eqsat.Analyze(g, folding)
		root := g.Add(parse(t, "(f (* x 8) (* x 6))"))
		saturate(t, g, eqsat.Rule{Left: "(* ?a ?n)", Compute: func(m eqsat.Match) (egraph.ID, bool) {
			for shift := range 63 {
				if value(m.Class("?n")).value == 1<<shift {
					return g.AddNode("<<", m.Class("?a"), g.AddNode(fmt.Sprint(shift))), true
				}
			}
			return 0, false
		}})
		assert.True(t, holds(t, g, root, "(f (<< x 3) (* x 6))"))
		_, nodes := g.Size()
		assert.Equal(t, 8, nodes)
	})
}

func TestUnknownVariableInAMatchIsAnError(t *testing.T) {
	for _, rule := range []eqsat.Rule{
		{Name: "typo", Left: "(f ?a)", Right: "?a", If: func(m eqsat.Match) bool { return m.Class("a") == m.Root() }},
		{Name: "typo", Left: "(f ?a)", Compute: func(m eqsat.Match) (egraph.ID, bool) { m.Class("a"); return m.Class("?a"), true }},
	} {
		g := eqsat.New(eqsat.Options{})
		root := g.Add(parse(t, "(f x)"))
		_, err := g.Saturate(t.Context(), []eqsat.Rule{rule}, egraph.Limits{})
		require.EqualError(t, err, `typo: "a" does not occur on the left`)
		assert.Equal(t, "(f x)", best(t, g, root))
	}
}

func TestRulesCannotReenter(t *testing.T) {
	g := eqsat.New(eqsat.Options{Explanations: true})
	x := parse(t, "x")
	g.Add(x)
	var errs [3]error
	saturate(t, g, eqsat.Rule{Left: "x", Right: "y", If: func(m eqsat.Match) bool {
		_, errs[0] = g.Saturate(t.Context(), nil, egraph.Limits{})
		_, _, errs[1] = g.Best(m.Root(), nil)
		_, errs[2] = g.Explain(x, x)
		return true
	}})
	for _, err := range errs {
		assert.ErrorContains(t, err, "may not saturate, extract or explain")
	}
}

func TestStops(t *testing.T) {
	canceled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range []struct {
		ctx    context.Context
		limits egraph.Limits
		want   egraph.Stop
	}{
		{t.Context(), egraph.Limits{Nodes: 50}, egraph.NodeLimit},
		{t.Context(), egraph.Limits{Iterations: 5}, egraph.IterationLimit},
		{t.Context(), egraph.Limits{Matches: 5}, egraph.MatchLimit},
		{canceled, egraph.Limits{}, egraph.Canceled},
	} {
		g := eqsat.New(eqsat.Options{})
		eqsat.Analyze(g, folding)
		root := g.Add(parse(t, "(f 0)"))
		stop, err := g.Saturate(c.ctx, []eqsat.Rule{{Left: "(f ?a)", Right: "(f (+ ?a 1))"}}, c.limits)
		require.NoError(t, err)
		assert.Equal(t, c.want, stop)
		assert.Equal(t, stop != egraph.Canceled, holds(t, g, root, "(f 5)"))
	}
}
