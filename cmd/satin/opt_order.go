package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/research/greedy"
)

// orderFlags put a baseline in the place of saturation.
type orderFlags struct {
	Order    []string `placeholder:"PASS" help:"Do not saturate, but rewrite greedily with these sets or rules in turn, whatever it costs. 'a+b' is one pass with both, and 'all' has every rule."`
	BottomUp bool     `help:"With --order, visit consumers before their producers."`
	Strategy string   `enum:"saturate,descent,backtrack" default:"saturate" placeholder:"NAME" help:"saturate (the default); descent, which takes only rewrites that lower the cost; or backtrack, TASO's search."`

	searchFlags `embed:""`
}

// searches reports whether the strategy is a [greedy.Method].
func (f *orderFlags) searches() bool { return f.Strategy != "saturate" }

// run optimizes a part as the flags say.
func (f *orderFlags) run(ctx context.Context, p *part, config optimize.Config) (err error) {
	if err := f.checkBounds(); err != nil {
		return err
	}
	switch {
	case f.Order == nil && f.BottomUp:
		return misuse{errors.New("--bottom-up needs --order")}
	case f.Order != nil && f.searches():
		return misuse{fmt.Errorf("--order and --strategy %s exclude each other", f.Strategy)}
	case f.Order != nil:
		p.greedy, err = f.runOrder(ctx, p.file, config)
	case f.searches():
		p.greedy, err = f.search(greedy.Method(f.Strategy)).File(ctx, p.file, config)
	default:
		p.result, err = optimize.File(ctx, p.file, config)
	}
	if p.greedy == nil || err != nil {
		return err
	}
	summary := optimize.Summary{Before: p.greedy.Before, After: p.greedy.After, Stop: p.greedy.Stop}
	p.result = &optimize.Result{Summary: summary, Warnings: p.greedy.Warnings}
	if warning, wrong := optimize.WrongLevel(p.file, &config); wrong {
		p.result.Warnings = append(p.result.Warnings, warning)
	}
	p.result.Output, err = p.file.Apply(p.greedy.Edits)
	return err
}

func (f *orderFlags) runOrder(ctx context.Context, file *mlir.File, config optimize.Config) (*greedy.Result, error) {
	order, err := greedy.NewOrder(config.Rules, f.Order)
	if err != nil {
		return nil, misuse{err}
	}
	direction := greedy.TopDown
	if f.BottomUp {
		direction = greedy.BottomUp
	}
	return greedy.File(ctx, file, config, order, direction)
}

func printGreedyStats(out io.Writer, parts []part, memory *peaks) {
	var before, after optimize.Price
	steps, stop, fired := 0, greedy.FixedPoint, map[string]int{}
	for _, p := range parts {
		before.Add(p.greedy.Before)
		after.Add(p.greedy.After)
		steps, stop = steps+p.greedy.Steps, greedy.Worse(stop, p.greedy.Stop)
		for rule, n := range p.greedy.Fired {
			fired[rule.Name] += n
		}
	}
	printPrices(out, before, after, memory)
	fmt.Fprintf(out, "  stopped: %s\n  rewrites: %d\n", stop, steps)
	for _, name := range slices.Sorted(maps.Keys(fired)) {
		fmt.Fprintf(out, "    %s: %d\n", name, fired[name])
	}
}
