package optimize

import (
	"context"
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/extract"
	"github.com/satin/satin/internal/tensor"
)

// novelty is what an op costs for not being in the input. It only breaks ties.
const novelty = 1.0 / 4096

// A Price is what a program costs, with unknown sizes at the nominal value.
type Price struct {
	Cost          float64
	Bytes         float64
	ConstantBytes float64
	Ops           int
	EarlyPads     int
}

// Add adds another price.
func (p *Price) Add(q Price) {
	p.Cost += q.Cost
	p.Bytes += q.Bytes
	p.ConstantBytes += q.ConstantBytes
	p.Ops += q.Ops
	p.EarlyPads += q.EarlyPads
}

func priceOf(model cost.Model, op cost.Op) Price {
	p := Price{model.Cost(op), op.Bytes, op.ConstantBytes, op.Count, 0}
	if op.EarlyPad {
		p.EarlyPads = 1
	}
	return p
}

// A Chooser picks from the menu of one block. A selection is an item for each class, or -1.
type Chooser struct {
	*tensor.Menu
	// Meters start with the nominal one.
	Meters []*tensor.Meter
	config *Config
}

// NewChooser returns the chooser for a block, once out has the blocks before it.
func NewChooser(config *Config, b *tensor.Block, out *tensor.Output) *Chooser {
	return &Chooser{b.Menu(out), b.Meters(config.NominalSize), config}
}

// Choice returns a selection as raising takes it.
func (c *Chooser) Choice(selection []int) tensor.Choice {
	return func(class tensor.Term) tensor.Node {
		if i := selection[class]; i >= 0 {
			return c.Items[i].Node
		}
		return tensor.Node{}
	}
}

// Needed returns a selection without the classes that the roots do not need.
func (c *Chooser) Needed(selection []int) []int {
	needed := slices.Repeat([]int{-1}, c.Classes)
	for stack := slices.Clone(c.Roots); len(stack) > 0; {
		class := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; needed[class] < 0 {
			needed[class] = selection[class]
			stack = append(stack, c.Items[selection[class]].Needs...)
		}
	}
	return needed
}

// Price returns the price of a selection that holds only what is needed.
func (c *Chooser) Price(selection []int, meter *tensor.Meter) (p Price) {
	producer := c.Choice(selection)
	for _, i := range selection {
		if i >= 0 {
			p.Add(priceOf(c.config.Model, meter.Usage(c.Items[i].Node, producer)))
		}
	}
	return p
}

// Written returns the price of a block as it was written.
func Written(config *Config, b *tensor.Block) (p Price) {
	meter, producers := b.Meters(config.NominalSize)[0], map[tensor.Term]tensor.Node{}
	for _, it := range b.Written() {
		p.Add(priceOf(config.Model, meter.Usage(it.Node, func(t tensor.Term) tensor.Node { return producers[t] })))
		if producers[it.Class].Head == nil {
			producers[it.Class] = it.Node
		}
	}
	return p
}

// Problem prices the menu for an extractor. Whether a pad is early depends on
// what is chosen next to it, so that is judged as in a likely selection.
func (c *Chooser) Problem(meter *tensor.Meter, likely []int) *extract.Problem {
	likely = slices.Clone(likely)
	needs := 0
	for i, it := range c.Items {
		if needs += len(it.Needs); likely[it.Class] < 0 {
			likely[it.Class] = i
		}
	}
	pool := make([]int, 0, needs+len(c.Roots))
	classes := func(terms []tensor.Term) []int {
		for _, t := range terms {
			pool = append(pool, int(t))
		}
		return slices.Clip(pool[len(pool)-len(terms):])
	}
	p := &extract.Problem{Classes: c.Classes, Roots: classes(c.Roots), Nodes: make([]extract.Node, len(c.Items))}
	producer := c.Choice(likely)
	for i, it := range c.Items {
		p.Nodes[i] = extract.Node{Class: int(it.Class), Cost: c.config.Model.Cost(meter.Usage(it.Node, producer)), Children: classes(it.Needs)}
		if it.IsNew() {
			p.Nodes[i].Cost += novelty
		}
	}
	return p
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
	input := c.Needed(c.Input)
	best := Extraction{Selection: input, Price: c.Price(input, c.Meters[0])}
	meter, likely, bound := c.Meters[0], input, 0.0
	const attempts = 4
	for attempt := range attempts {
		problem := c.Problem(meter, likely)
		solution, err := c.config.Extract(ctx, problem, extract.Options{Start: best.Selection})
		if err != nil {
			return best, err
		}
		likely = solution.Choice
		price, expected := c.Price(likely, meter), 0.0
		for _, i := range likely {
			if i >= 0 && c.Items[i].IsNew() {
				expected += novelty
			}
		}
		if attempt == 0 {
			bound = solution.Bound - expected
		}
		dearer := func(m *tensor.Meter) bool { return m != meter && c.Price(likely, m).Cost > c.Price(input, m).Cost }
		if i := slices.IndexFunc(c.Meters, dearer); i >= 0 {
			meter = c.Meters[i]
			continue
		}
		nominal := price
		if meter != c.Meters[0] {
			nominal = c.Price(likely, c.Meters[0])
		}
		if nominal.Cost <= best.Price.Cost {
			best = Extraction{Selection: likely, Price: nominal, Optimal: solution.Optimal && meter == c.Meters[0]}
		}
		if price.Cost+expected <= solution.Cost { // no pad turned out earlier than it was priced
			break
		}
	}
	if !best.Optimal {
		best.Gap = max(best.Price.Cost-bound, 0)
	}
	return best, nil
}

// Unbiased is [Chooser.Problem] at the nominal size and without the preference
// for the input, so that the likely selection costs its [Price].
func (c *Chooser) Unbiased(likely []int) *extract.Problem {
	p := c.Problem(c.Meters[0], likely)
	for i, it := range c.Items {
		if it.IsNew() {
			p.Nodes[i].Cost = max(p.Nodes[i].Cost-novelty, 0)
		}
	}
	return p
}
