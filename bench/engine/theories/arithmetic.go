package main

import (
	"strconv"

	"github.com/satin/satin/eqsat"
)

// arithmetic has the laws of a semiring, and divides only by a constant that is not zero.
func arithmetic(g *eqsat.Graph) []eqsat.Rule {
	value := eqsat.Analyze(g, folding)
	nonzero := func(m eqsat.Match) bool { return value(m.Class("?d")).value != 0 }
	divides := func(m eqsat.Match) bool {
		a, d := value(m.Class("?a")), value(m.Class("?d"))
		return a.known && d.value != 0 && a.value%d.value == 0
	}
	return []eqsat.Rule{
		{Name: "commute-add", Left: "(Add ?a ?b)", Right: "(Add ?b ?a)"},
		{Name: "commute-mul", Left: "(Mul ?a ?b)", Right: "(Mul ?b ?a)"},
		{Name: "associate-add", Left: "(Add (Add ?a ?b) ?c)", Right: "(Add ?a (Add ?b ?c))"},
		{Name: "associate-mul", Left: "(Mul (Mul ?a ?b) ?c)", Right: "(Mul ?a (Mul ?b ?c))"},
		{Name: "distribute", Left: "(Mul ?a (Add ?b ?c))", Right: "(Add (Mul ?a ?b) (Mul ?a ?c))"},
		{Name: "factor", Left: "(Add (Mul ?a ?b) (Mul ?a ?c))", Right: "(Mul ?a (Add ?b ?c))"},
		{Name: "divide", Left: "(Div (Mul ?a ?b) ?d)", Right: "(Mul (Div ?a ?d) ?b)", If: divides},
		{Name: "split", Left: "(Div (Add ?a ?b) ?d)", Right: "(Add (Div ?a ?d) (Div ?b ?d))", If: nonzero},
	}
}

// A constant is an integer, if it is known.
type constant struct {
	value int64
	known bool
}

var folding = eqsat.Analysis[constant]{Make: evaluate, Modify: literal}

func evaluate(op string, args []constant) constant {
	if len(args) == 0 {
		n, err := strconv.ParseInt(op, 10, 64)
		return constant{n, err == nil}
	}
	if len(args) == 2 && args[0].known && args[1].known {
		switch a, b := args[0].value, args[1].value; {
		case op == "Add":
			return constant{a + b, true}
		case op == "Mul":
			return constant{a * b, true}
		case op == "Div" && b != 0 && a%b == 0:
			return constant{a / b, true}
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
