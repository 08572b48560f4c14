package optimize

import (
	"context"
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// A Listing is a file that was lowered anew, for questions about single ops.
type Listing struct{ program *program }

// List lowers the input or the output of an optimization, at the sizes that both were priced at.
func (r *Result) List(ctx context.Context, file *mlir.File) (Listing, error) {
	config, like := *r.output.config, r.output
	config.Record, config.OnMatch, config.OnIteration = true, nil, nil
	if file != r.Output {
		like = nil
	}
	p, err := load(ctx, file, &config, like)
	return Listing{p}, err
}

// An OpPrice is an op's part of the price of its file.
type OpPrice struct {
	Kind        cost.Kind
	Cost, Bytes float64
}

// Prices returns those of the pure ops under some model. They add up to the price of the file:
// an op counts once for each call of a small function, and what fusion saves goes to the consumer.
func (l Listing) Prices(model cost.Model) map[*mlir.Op]OpPrice {
	config, prices := *l.program.config, map[*mlir.Op]OpPrice{}
	config.Model = model
	for u, calls := range l.program.repeats() {
		for _, b := range l.program.units[u].Blocks {
			items := b.Written()
			for i, price := range Pricers(&config, b)[0].each(items, b.Roots(lower.NewOutput())) {
				prices[items[i].Op.(lower.Kept).MLIR()] = OpPrice{items[i].Kind, price.Cost * float64(calls), price.Bytes * float64(calls)}
			}
		}
	}
	return prices
}

// each returns the terms of the sum that [Pricer.Program] gives.
func (p Pricer) each(items []lower.Item, roots []algebra.Term) []Price {
	users := map[algebra.Term]int{}
	for _, t := range roots {
		users[t]++
	}
	for _, it := range items {
		for _, t := range slices.Compact(slices.Sorted(slices.Values(it.Needs))) {
			users[t]++
		}
	}
	model, fuses := p.model.(cost.FusingModel)
	producers, unpaired := map[algebra.Term]algebra.Node{}, map[algebra.Term][]cost.Op{}
	return lists.Map(items, func(it lower.Item) Price {
		ops := p.ops(it.Node, it.Class, func(t algebra.Term) algebra.Node { return producers[t] })
		if producers[it.Class].Head == nil {
			producers[it.Class] = it.Node
		}
		price, saved := p.price(ops), 0.0
		for _, t := range it.In {
			if fuses && users[t] == 1 {
				saved = max(saved, saving(model, unpaired[t], ops))
			}
		}
		if price.Cost -= saved; saved == 0 {
			unpaired[it.Class] = ops
		}
		return price
	})
}

// Saturate saturates the blocks that hold some ops, and selects each as it is written. Ask for [Listing.Prices] first.
func (l Listing) Saturate(ctx context.Context, ops []*mlir.Op) (results []BlockResult, err error) {
	config := l.program.config
	if config.TimeLimit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, config.TimeLimit)
		defer cancel()
	}
	saturator := NewSaturator(config)
	isWanted := func(b *lower.Block) bool {
		return slices.ContainsFunc(ops, func(op *mlir.Op) bool { return op.Parent == b.MLIR })
	}
	for _, u := range l.program.units {
		if !slices.ContainsFunc(u.Blocks, isWanted) {
			continue
		}
		_, err := u.Raise(func(b *lower.Block, out *lower.Output) (_ lower.Choice, err error) {
			r := BlockResult{Block: b}
			if isWanted(b) {
				if r.Stop, r.Iterations, err = saturator.Saturate(ctx, b); err != nil {
					return nil, err
				}
			}
			r.Chooser = NewChooser(config, b, out)
			r.Selection = r.Chooser.Needed(r.Chooser.Roots, r.Chooser.Input)
			if r.Price = r.Chooser.Price(r.Selection); isWanted(b) {
				results = append(results, r)
			}
			return r.Chooser.Choice(r.Selection), nil
		})
		if err != nil {
			return nil, err
		}
	}
	return results, nil
}
