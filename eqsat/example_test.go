package eqsat_test

import (
	"context"
	"fmt"
	"log"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/eqsat"
)

func Example() {
	ctx, g := context.Background(), eqsat.New(eqsat.Options{Explanations: true})
	start, err := eqsat.Parse("(* (+ x 0) 1)")
	if err != nil {
		log.Fatal(err)
	}
	root := g.Add(start)
	stop, err := g.Saturate(ctx, []eqsat.Rule{
		{Name: "add-zero", Left: "(+ ?a 0)", Right: "?a"},
		{Name: "times-one", Left: "(* ?a 1)", Right: "?a"},
	}, egraph.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	best, cost, err := g.Best(root, nil)
	if err != nil {
		log.Fatal(err)
	}
	why, err := g.Explain(start, best)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s: %v costs %v\n%v\n", stop, best, cost, why)
	// Output:
	// saturated: x costs 1
	//   (* (+ x 0) 1)
	// = (+ x 0)  by times-one
	// = x  by add-zero
}
