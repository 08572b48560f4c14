package main

import (
	"context"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/research/bench"
	"github.com/satin/satin/internal/research/explain"
	"github.com/satin/satin/internal/research/explore"
	present "github.com/satin/satin/internal/research/report"
)

// htmlFlag is in every command that can draw its result. Unless it is set, its methods do nothing.
type htmlFlag struct {
	HTML string `placeholder:"FILE" help:"Also draw the result, as one page that needs no network."`
}

func (f htmlFlag) checkPage(ctx context.Context, inputs ...string) error {
	return output{"--html", f.HTML, disposable}.check(ctx, inputs...)
}

func (f htmlFlag) drawSweep(ctx context.Context, records []bench.Record) error {
	if f.HTML == "" {
		return nil
	}
	return writeFile(ctx, f.HTML, present.Sweep(records).Write)
}

func (f htmlFlag) drawExplanation(ctx context.Context, e *explain.Explanation) error {
	if f.HTML == "" {
		return nil
	}
	return writeFile(ctx, f.HTML, present.Explanation(e).Write)
}

func (f htmlFlag) drawExploration(ctx context.Context, r *explore.Result, file *mlir.File, config optimize.Config) error {
	if f.HTML == "" {
		return nil
	}
	e, err := explain.File(ctx, file, config, nil)
	if err != nil {
		return err
	}
	return writeFile(ctx, f.HTML, present.Exploration(r, e).Write)
}
