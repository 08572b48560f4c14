package extract_test

import (
	"context"
	"fmt"
	"log"

	"github.com/satin/satin/extract"
)

// Two products of one matrix are cheaper as slices of one wide product, but
// only if both of them change.
func Example() {
	const q, k, wide = 0, 1, 2
	p := &extract.Problem{
		Classes: 3,
		Roots:   []int{q, k},
		Nodes: []extract.Node{
			{Class: q, Cost: 3},
			{Class: q, Cost: 1, Children: []int{wide}},
			{Class: k, Cost: 3},
			{Class: k, Cost: 1, Children: []int{wide}},
			{Class: wide, Cost: 3},
		},
	}
	s, err := extract.Search(context.Background(), p, extract.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Choice, s.Cost, s.Optimal)
	// Output: [1 3 4] 5 true
}
