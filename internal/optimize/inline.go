package optimize

import (
	"context"
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/rulelang"
)

// acrossCalls goes on from an optimized file, with calls to small functions inlined. Each function was at its best by
// itself, so whatever is gained now is owed to that.
func (r *Result) acrossCalls(ctx, saturation context.Context) error {
	for range maxRuns {
		best, err := r.output.bestInlining(ctx, saturation)
		if err != nil || best == nil || best.result.After.Cost >= r.After.Cost {
			return err
		}
		r.continueWith(best.run, best.result)
	}
	return nil
}

// bestInlining returns nil if none gains. The calls whose ops all come through unchanged are tried as calls again.
func (p *program) bestInlining(ctx, saturation context.Context) (*trial, error) {
	calls, config := p.calls.calls, p.config
	if len(calls) == 0 || !config.Rules.HasStep(rulelang.Inline) {
		return nil, nil
	}
	best, err := p.tryInlining(ctx, saturation, calls)
	if err != nil {
		return nil, err
	}
	// A scalar op that folds away, as the convert in JAX's pad does, is no reason to inline.
	scalars := 0
	for _, in := range best.run.Inlined {
		scalars += len(in.Ops) - len(lists.Filter(in.Ops, makesTensor))
	}
	enough := best.gain() - float64(scalars)*max(config.Model.Cost(cost.Op{Kind: cost.Elementwise, Count: 1}), config.Model.Cost(cost.Op{Kind: cost.Scalar}))
	if enough <= novelty {
		return nil, nil
	}
	if changed := best.changedCalls(); 0 < len(changed) && len(changed) < len(calls) {
		fewer, err := p.tryInlining(ctx, saturation, changed)
		if err != nil {
			return nil, err
		}
		if fewer.gain() >= enough-novelty {
			best = fewer
		}
	}
	return best, nil
}

// A trial is a run that inlines some calls, and the optimization of what it made.
type trial struct {
	run    *Run
	result *Result
}

func (p *program) tryInlining(ctx, saturation context.Context, calls []*mlir.Op) (*trial, error) {
	run := p.inline(calls)
	file, err := p.file.Apply(run.Edits)
	if err != nil {
		return nil, err
	}
	result, err := fixedPoint(ctx, saturation, file, p.config, p)
	if err != nil {
		return nil, err
	}
	run.Before, run.After = p.price(), result.Before
	return &trial{run, result}, nil
}

func (t *trial) gain() float64 { return t.result.Before.Cost - t.result.After.Cost }

// changedCalls returns the calls of which some op that makes a tensor is gone in the end.
func (t *trial) changedCalls() (calls []*mlir.Op) {
	runs := append([]*Run{t.run}, t.result.Runs...)
	files := append(lists.Map(runs[1:], func(r *Run) *mlir.File { return r.File }), t.result.Output)
	next := map[*mlir.Op]*mlir.Op{}
	for i, run := range runs {
		follow(next, run.Edits, run.File.Body, files[i].Body)
	}
	gone := func(op *mlir.Op) bool {
		for range runs {
			op = next[op]
		}
		return op == nil
	}
	for _, in := range t.run.Inlined {
		if tensors := lists.Filter(in.Ops, makesTensor); len(tensors) == 0 || slices.ContainsFunc(tensors, gone) {
			calls = append(calls, in.Call)
		}
	}
	return calls
}

// follow notes, for each op of an edited block at any depth, the op that it is once the text is read again.
func follow(next map[*mlir.Op]*mlir.Op, edits *mlir.Edits, old, now *mlir.Block) {
	ops, edited := edits.Blocks[old]
	if !edited {
		ops = old.Ops
	}
	for i, op := range ops[:min(len(ops), len(now.Ops))] {
		next[op] = now.Ops[i]
		before, after := slices.Collect(op.Blocks), slices.Collect(now.Ops[i].Blocks)
		for j := range min(len(before), len(after)) {
			follow(next, edits, before[j], after[j])
		}
	}
}

// makesTensor reports whether an op makes more than one element out of operands that have more than one.
func makesTensor(op *mlir.Op) bool {
	many := func(v *mlir.Value) bool {
		return v.Type.IsTensor() && slices.ContainsFunc(v.Type.Shape, func(n int64) bool { return n != 1 })
	}
	return slices.ContainsFunc(op.Results, many) && slices.ContainsFunc(op.Operands, many)
}

// continueWith appends a run, and the optimization of its output.
func (r *Result) continueWith(run *Run, next *Result) {
	r.Runs = append(r.Runs, run)
	for _, later := range next.Runs {
		r.add(later)
	}
	r.output, r.Output, r.After, r.Bound, r.Optimal = next.output, next.Output, next.After, next.Bound, next.Optimal
	r.stopped(next.Stop)
}
