package optimize

import (
	"context"
	"slices"

	"github.com/satin/satin/extract"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
)

// A Chooser picks from the menu of one block. A selection is an item for each class, or -1.
type Chooser struct {
	*lower.Menu
	// Pricers start with the nominal one.
	Pricers []Pricer
	config  *Config
}

// NewChooser returns the chooser for a block, once out has the blocks before it.
func NewChooser(config *Config, b *lower.Block, out *lower.Output) *Chooser {
	return &Chooser{b.Menu(out), Pricers(config, b), config}
}

// Choice returns a selection as raising takes it.
func (c *Chooser) Choice(selection []int) lower.Choice {
	return func(class algebra.Term) algebra.Node {
		if i := selection[class]; i >= 0 {
			return c.Items[i].Node
		}
		return algebra.Node{}
	}
}

// Price returns the price of a selection that holds only what is needed, at the nominal size.
func (c *Chooser) Price(selection []int) Price {
	return c.Pricers[0].Program(c.program(selection), c.Roots)
}

// Needed returns a selection without the classes that some roots do not need.
func (c *Chooser) Needed(roots []algebra.Term, selection []int) []int {
	return needed(c.Menu, lists.Convert[int](roots), selection)
}

// program returns the items of a selection, each after those that it needs.
func (c *Chooser) program(selection []int) []lower.Item {
	classes := lists.Filter(lists.Range(c.Classes), func(class int) bool { return selection[class] >= 0 })
	return lists.Pick(c.Items, ordered(c.Menu, classes, selection))
}

// Problem prices the menu for an extractor, at the nominal size.
func (c *Chooser) Problem() *Problem { return newProblem(c.Menu, c.Pricers[0]) }

// Flat returns the menu with one node for each item, at its price next to a selection, and without the preference for the input.
func (c *Chooser) Flat(selection []int) *extract.Problem {
	return &extract.Problem{Classes: c.Classes, Roots: lists.Convert[int](c.Roots), Nodes: lists.Map(c.Items, func(it lower.Item) extract.Node {
		price := c.Pricers[0].Node(it.Node, it.Class, c.Choice(selection))
		return extract.Node{Class: int(it.Class), Cost: price.Cost, Children: lists.Convert[int](it.Needs)}
	})}
}

// An Extraction is the selection for a block.
type Extraction struct {
	Selection []int
	Price     Price
	// Gap is how much cheaper the best selection may be. It is 0 if that is proved.
	Gap     float64
	Optimal bool
}

// Choose returns the cheapest selection that it finds among those that are no
// dearer than the input, at small sizes and at large ones.
func (c *Chooser) Choose(ctx context.Context) (Extraction, error) {
	input := c.Needed(c.Roots, c.Input)
	written := c.Price(input)
	best, bound := Extraction{Selection: input, Price: written}, 0.0
	// If a selection is dearer at some size, the next attempt is priced at that size.
	for tried := []int{0}; ; {
		at := tried[len(tried)-1]
		selection, solution, err := c.searchHard(ctx, c.Pricers[at], input)
		if err != nil {
			return best, err
		}
		if at == 0 {
			bound = solution.Bound - novelty*float64(len(lists.Filter(selection, func(i int) bool { return i >= 0 && c.Items[i].IsNew() })))
		}
		price, dearer := c.Price(selection), 0
		if price.Cost <= written.Cost {
			dearer = c.dearerAt(selection, input)
		}
		if dearer < 0 {
			best = Extraction{Selection: selection, Price: price, Optimal: solution.Optimal && at == 0}
		}
		if dearer < 0 || slices.Contains(tried, dearer) || len(tried) == maxAttempts {
			break
		}
		tried = append(tried, dearer)
	}
	if !best.Optimal {
		best.Gap = max(best.Price.Cost-bound, 0)
	}
	return best, nil
}

const maxAttempts = 4

// searchHard runs the extractor. A gain is searched again by the next run, but to find none
// is the last word. So then it tries harder, while the bound leaves room for much.
func (c *Chooser) searchHard(ctx context.Context, pricer Pricer, input []int) (selection []int, solution *extract.Solution, err error) {
	const room, stepsPerNode = 0.03, 300
	problem := newProblem(c.Menu, pricer)
	price := func(selection []int) float64 { return pricer.Program(c.program(selection), c.Roots).Cost }
	bound := 0.0
	for _, effort := range []int{0, 10_000_000, 40_000_000} {
		if effort > 0 && effort <= stepsPerNode*len(problem.Nodes) { // the default was about as much
			continue
		}
		if selection, solution, err = problem.solve(ctx, c.config.Extract, nil, input, effort); err != nil {
			return nil, nil, err
		}
		bound = max(bound, solution.Bound)
		if solution.Bound = bound; bound >= (1-room)*solution.Cost || price(selection) < price(input) {
			break
		}
	}
	return selection, solution, nil
}

// dearerAt returns the first pricer after the nominal one by which a selection is dearer than the input, or -1.
func (c *Chooser) dearerAt(selection, input []int) int {
	if len(c.Pricers) == 1 || slices.Equal(selection, input) {
		return -1
	}
	chosen, written := c.program(selection), c.program(input)
	for i, p := range c.Pricers {
		if i > 0 && p.Program(chosen, c.Roots).Cost > p.Program(written, c.Roots).Cost {
			return i
		}
	}
	return -1
}
