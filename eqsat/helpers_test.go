package eqsat_test

import (
	"context"
	"strconv"

	"github.com/stretchr/testify/require"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/eqsat"
)

func parse(t require.TestingT, text string) eqsat.Term {
	term, err := eqsat.Parse(text)
	require.NoError(t, err)
	return term
}

func saturate(t require.TestingT, g *eqsat.Graph, rules ...eqsat.Rule) {
	stop, err := g.Saturate(context.Background(), rules, egraph.Limits{Iterations: 1000})
	require.NoError(t, err)
	require.Equal(t, egraph.Saturated, stop)
}

func best(t require.TestingT, g *eqsat.Graph, class egraph.ID) string {
	term, _, err := g.Best(class, nil)
	require.NoError(t, err)
	return term.String()
}

// holds reports whether a class represents a term.
func holds(t require.TestingT, g *eqsat.Graph, class egraph.ID, text string) bool {
	id, ok := g.Lookup(parse(t, text))
	return ok && g.Find(id) == g.Find(class)
}

// A constant is an integer modulo 2^64, if it is known.
type constant struct {
	value int64
	known bool
}

func evaluate(op string, args []constant) constant {
	if len(args) == 0 {
		if n, err := strconv.ParseInt(op, 10, 64); err == nil {
			return constant{n, true}
		}
	} else if len(args) == 2 && args[0].known && args[1].known {
		switch a, b := args[0].value, args[1].value; op {
		case "+":
			return constant{a + b, true}
		case "-":
			return constant{a - b, true}
		case "*":
			return constant{a * b, true}
		}
	}
	return constant{}
}

func literal(c constant) (eqsat.Term, bool) {
	if !c.known {
		return eqsat.Term{}, false
	}
	return eqsat.Term{Op: strconv.FormatInt(c.value, 10)}, true
}

var folding = eqsat.Analysis[constant]{Name: "fold", Make: evaluate, Modify: literal}

var ringLaws = []eqsat.Rule{
	{Name: "commute-add", Left: "(+ ?a ?b)", Right: "(+ ?b ?a)"},
	{Name: "commute-mul", Left: "(* ?a ?b)", Right: "(* ?b ?a)"},
	{Name: "associate-add", Left: "(+ (+ ?a ?b) ?c)", Right: "(+ ?a (+ ?b ?c))"},
	{Name: "associate-mul", Left: "(* (* ?a ?b) ?c)", Right: "(* ?a (* ?b ?c))"},
	{Name: "distribute", Left: "(* ?a (+ ?b ?c))", Right: "(+ (* ?a ?b) (* ?a ?c))"},
	{Name: "factor", Left: "(+ (* ?a ?b) (* ?a ?c))", Right: "(* ?a (+ ?b ?c))"},
	{Name: "subtract", Left: "(- ?a ?b)", Right: "(+ ?a (* -1 ?b))"},
	{Name: "subtract-self", Left: "(- ?a ?a)", Right: "0"},
	{Name: "add-zero", Left: "(+ ?a 0)", Right: "?a"},
	{Name: "times-zero", Left: "(* ?a 0)", Right: "0"},
	{Name: "times-one", Left: "(* ?a 1)", Right: "?a"},
}
