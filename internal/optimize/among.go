package optimize

import (
	"context"

	"github.com/satin/satin/extract"
)

// Among solves a problem with only some of its nodes. The solution numbers them as the problem does.
func Among(ctx context.Context, p *extract.Problem, allowed func(node int) bool) (*extract.Solution, error) {
	part := &extract.Problem{Classes: p.Classes, Roots: p.Roots}
	var numbers []int
	for i, n := range p.Nodes {
		if allowed(i) {
			part.Nodes, numbers = append(part.Nodes, n), append(numbers, i)
		}
	}
	solution, err := extract.Search(ctx, part, extract.Options{})
	if err != nil {
		return nil, err
	}
	for class, i := range solution.Choice {
		if i >= 0 {
			solution.Choice[class] = numbers[i]
		}
	}
	return solution, nil
}
