// Arithmetic simplifies a term with constant folding and a conditional rule, and says why.
package main

import (
	"context"
	"fmt"
	"log"
	"math/big"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/eqsat"
)

// fold returns the value of a node, or nil if it is not a constant.
func fold(op string, args []*big.Int) *big.Int {
	if op == "+" && len(args) == 2 && args[0] != nil && args[1] != nil {
		return new(big.Int).Add(args[0], args[1])
	}
	n, _ := new(big.Int).SetString(op, 10)
	return n
}

func main() {
	g := eqsat.New(eqsat.Options{Explanations: true})
	literal := func(n *big.Int) (eqsat.Term, bool) { return eqsat.Term{Op: n.String()}, n != nil }
	value := eqsat.Analyze(g, eqsat.Analysis[*big.Int]{Name: "folding", Make: fold, Modify: literal})
	nonzero := func(m eqsat.Match) bool { n := value(m.Class("?a")); return n != nil && n.Sign() != 0 }

	start, err := eqsat.Parse("(/ (* 2 (+ x 0)) (+ 1 1))")
	check(err)
	root := g.Add(start)
	_, err = g.Saturate(context.Background(), []eqsat.Rule{
		{Name: "add-zero", Left: "(+ ?a 0)", Right: "?a"},
		{Name: "commute", Left: "(* ?a ?b)", Right: "(* ?b ?a)"},
		{Name: "cancel", Left: "(/ (* ?b ?a) ?a)", Right: "?b", If: nonzero},
	}, egraph.Limits{Nodes: 10_000})
	check(err)
	best, _, err := g.Best(root, nil)
	check(err)
	why, err := g.Explain(start, best)
	check(err)
	fmt.Println(why)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
