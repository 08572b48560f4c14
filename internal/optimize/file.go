package optimize

import (
	"context"
	"maps"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/internal/tensor"
)

// A Result is an optimized file, and how it came about.
type Result struct {
	Edits  *mlir.Edits
	Blocks []BlockResult
	// Rules sums the statistics of all blocks.
	Rules map[*rulelang.Rule]*RuleStats
	// Unknown counts the ops that were not understood, by name.
	Unknown  map[string]int
	Warnings []mlir.Diagnostic
	// Foreign says that too little was understood to speak of an optimum.
	Foreign bool
}

// A BlockResult is the part of a result that concerns one block.
type BlockResult struct {
	Block      *tensor.Block
	Stop       egraph.Stop
	Iterations int
	Before     Price
	Extraction
}

// File optimizes a file.
func File(ctx context.Context, file *mlir.File, config Config) (*Result, error) {
	saturation := ctx
	if config.TimeLimit > 0 {
		var cancel context.CancelFunc
		saturation, cancel = context.WithTimeout(ctx, config.TimeLimit)
		defer cancel()
		config.Extract = until(time.Now().Add(config.TimeLimit), config.Extract)
	}
	// No block knows what the others fold. If together they store too much,
	// all try again with less growth, and at last with no folding of data.
	allowance := float64(growthAllowances * config.MaxGrowth)
	for {
		result, err := units(ctx, saturation, tensor.Units(file), &config)
		if err != nil {
			return nil, err
		}
		if s := result.Summary(); s.After.ConstantBytes <= 2*s.Before.ConstantBytes+allowance || config.MaxGrowth == tensor.NoFolding {
			if warning, foreign := Foreign(file, &config); foreign {
				result.Warnings, result.Foreign = append(result.Warnings, warning), true
			}
			return result, nil
		}
		if config.MaxGrowth == 0 {
			config.MaxGrowth = tensor.NoFolding
		} else {
			config.MaxGrowth /= 8
		}
	}
}

func units(ctx, saturation context.Context, units []*tensor.Unit, config *Config) (*Result, error) {
	saturators := make(chan *Saturator, config.Jobs)
	for range config.Jobs {
		saturators <- nil // made when first needed
	}
	results, outputs := make([]Result, len(units)), make([]*tensor.Output, len(units))
	errs := make([]error, len(units))
	var group errgroup.Group
	group.SetLimit(config.Jobs)
	for i, u := range units {
		group.Go(func() error {
			s := <-saturators
			if s == nil {
				s = NewSaturator(config)
			}
			outputs[i], errs[i] = unit(ctx, saturation, u, s, &results[i])
			saturators <- s
			return errs[i]
		})
	}
	if group.Wait() != nil {
		return nil, firstOf(errs)
	}
	close(saturators)
	all := &Result{Edits: tensor.Edits(outputs...), Rules: map[*rulelang.Rule]*RuleStats{}, Unknown: map[string]int{}}
	for i, u := range units {
		all.Blocks, all.Warnings = append(all.Blocks, results[i].Blocks...), append(all.Warnings, results[i].Warnings...)
		addCounts(all.Unknown, u.Unknown)
	}
	for s := range saturators {
		if s != nil {
			all.addStats(s.Stats)
		}
	}
	return all, nil
}

func unit(ctx, saturation context.Context, u *tensor.Unit, s *Saturator, result *Result) (*tensor.Output, error) {
	if err := u.Lower(ctx, s.config.Lowering()); err != nil {
		return nil, err
	}
	out := tensor.NewOutput()
	for _, b := range u.Blocks {
		if b.IsAllPinned() {
			b.Raise(out, func(tensor.Term) tensor.Node { return tensor.Node{} })
			continue
		}
		if s.config.OnLowered != nil {
			s.config.OnLowered(b)
		}
		stop, iterations, err := s.Saturate(saturation, b)
		if err != nil {
			return nil, err
		}
		chooser := NewChooser(s.config, b, out)
		extraction, err := chooser.Choose(ctx)
		if err != nil {
			return nil, err
		}
		if s.config.OnChoice != nil {
			s.config.OnChoice(b, chooser)
		}
		b.Raise(out, chooser.Choice(extraction.Selection))
		result.Blocks = append(result.Blocks, BlockResult{b, stop, iterations, chooser.Written(), extraction})
	}
	result.Warnings, s.Warnings = s.Warnings, nil
	return out, ctx.Err()
}

// firstOf returns the error that one job would have met first.
func firstOf(errs []error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

func addCounts[K comparable](to, from map[K]int) {
	for key, n := range from {
		to[key] += n
	}
}

func (r *Result) addStats(stats map[*rulelang.Rule]*RuleStats) {
	for rule, s := range stats {
		if sum := r.Rules[rule]; sum == nil {
			r.Rules[rule] = &RuleStats{s.Matches, s.Equalities, maps.Clone(s.Refusals)}
		} else {
			sum.Matches += s.Matches
			sum.Equalities += s.Equalities
			addCounts(sum.Refusals, s.Refusals)
		}
	}
}

// A Summary sums up the blocks of a result.
type Summary struct {
	Before, After Price
	// Stop is why the first block that did not saturate stopped.
	Stop           egraph.Stop
	Classes, Nodes int
	Iterations     int // the most of any block
	Bound          float64
	Optimal        bool
}

// Summary sums up the blocks.
func (r *Result) Summary() Summary {
	s := Summary{Stop: egraph.Saturated, Optimal: !r.Foreign}
	for _, b := range r.Blocks {
		classes, nodes := b.Block.E.Size()
		s.Classes, s.Nodes, s.Iterations = s.Classes+classes, s.Nodes+nodes, max(s.Iterations, b.Iterations)
		s.Bound, s.Optimal = s.Bound+b.Price.Cost-b.Gap, s.Optimal && b.Optimal
		s.Before.Add(b.Before)
		s.After.Add(b.Price)
		if s.Stop == egraph.Saturated {
			s.Stop = b.Stop
		}
	}
	return s
}
