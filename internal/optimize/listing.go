package optimize

import (
	"context"
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/egraph"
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
	prices, repeats := map[*mlir.Op]OpPrice{}, l.program.repeats()
	for u, once := range l.once(model) {
		for op, price := range once {
			prices[op] = OpPrice{price.Kind, price.Cost * float64(repeats[u]), price.Bytes * float64(repeats[u])}
		}
	}
	return prices
}

// Shares divides the cost of the file otherwise than [Listing.Prices]: a call of a small function
// that fails a test pays for all that it runs, and the function's own ops pay only for the other calls.
func (l Listing) Shares(stays func(call *mlir.Op) bool) map[*mlir.Op]float64 {
	p, g := l.program, l.program.calls
	once := l.once(p.config.Model)
	var runs func(call *mlir.Op) float64
	runs = func(call *mlir.Op) (sum float64) {
		fn := g.callee[call]
		for _, op := range bodyOf(fn).Ops {
			if sum += once[g.unit[fn]][op].Cost; g.callee[op] != nil {
				sum += runs(op)
			}
		}
		return sum
	}
	repeats, shares := g.repeats(len(p.units), stays), map[*mlir.Op]float64{}
	for u, prices := range once {
		for op, price := range prices {
			shares[op] = price.Cost * float64(repeats[u])
		}
	}
	for _, call := range g.calls {
		if !stays(call) {
			shares[call] = runs(call) * float64(repeats[g.unit[call]])
		}
	}
	return shares
}

// once returns the prices of each unit's pure ops, for a single run of it.
func (l Listing) once(model cost.Model) []map[*mlir.Op]OpPrice {
	config := *l.program.config
	config.Model = model
	return lists.Map(l.program.units, func(u *lower.Unit) map[*mlir.Op]OpPrice {
		prices := map[*mlir.Op]OpPrice{}
		for _, b := range u.Blocks {
			items := b.Written()
			for i, price := range Pricers(&config, b)[0].each(items, b.Roots(lower.NewOutput())) {
				prices[items[i].Op.(lower.Kept).MLIR()] = OpPrice{items[i].Kind, price.Cost, price.Bytes}
			}
		}
		return prices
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
	saturator := newSaturator(config)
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
				if r.Stop, r.Iterations, err = saturator.saturate(ctx, b, func() egraph.Stop { return egraph.NodeLimit }); err != nil {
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
