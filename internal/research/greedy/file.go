// Package greedy applies rules destructively, as MLIR's pattern driver does:
// the first rule that applies to an op replaces it, whatever that costs, until
// none applies. It is the baseline that saturation is measured against, and
// shares lowering, the rules' evaluator, prices and raising with it.
//
// Rules that state equalities need not end. Where a rewrite leads back to a
// form that is being rewritten, the rule that the pass lists last gives way, at
// that place. A pass that only grows is run again without the rule to blame.
//
// A [Search] is a baseline that does look at cost: descent, or backtracking.
package greedy

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/rulelang"
)

// The reasons to stop, from best to worst. Worse still are [optimize.WorkLimit]
// and [optimize.TimeLimit], at which the unfinished pass is left out.
const (
	// FixedPoint says that each pass ran until none of its rules applied.
	FixedPoint egraph.Stop = "fixed point"
	// Cycled says that some still applied, but only to undo what the pass had done.
	Cycled egraph.Stop = "cycle"
	// StepLimit says that a pass did not come to rest, and was run again without the rule to blame.
	StepLimit egraph.Stop = "step limit"
)

// Worse returns the worse of two reasons to stop.
func Worse(a, b egraph.Stop) egraph.Stop {
	stops := []egraph.Stop{FixedPoint, LocalMinimum, Exhausted, Cycled, StepLimit, BudgetLimit, optimize.WorkLimit, optimize.TimeLimit}
	return stops[max(slices.Index(stops, a), slices.Index(stops, b))]
}

// A Result is a rewritten file, and how it came about. Unlike saturation's, it may be dearer than the input.
type Result struct {
	Edits         *mlir.Edits
	Before, After optimize.Price
	// Steps counts the rewrites, and Fired counts them by rule.
	Steps int
	Fired map[*rulelang.Rule]int
	// Work stands for the time that it took, in steps of the evaluator. It is the same on every machine.
	Work int
	// Changed says of each pass whether it changed the program.
	Changed []bool
	// Stop is the worst reason of any pass on any block.
	Stop egraph.Stop
	// Unknown counts the ops that were not understood, by name.
	Unknown map[string]int
	// Warnings name the cycles and the rules that ran away, each once.
	Warnings []diag.Diagnostic
}

type driver struct {
	Result
	file      *mlir.File
	config    *optimize.Config
	direction Direction
	evaluator *rulelang.Evaluator
	err       error // a mistake in a user's rule
}

// File runs the passes of an order on a file. Of the limits in config, only that on time holds.
func File(ctx context.Context, file *mlir.File, config optimize.Config, order Order, direction Direction) (*Result, error) {
	d := newDriver(file, config)
	d.direction, d.Changed = direction, make([]bool, len(order))
	return d.rewriteFile(ctx, func(ctx context.Context, prog *program) {
		for i := 0; i < len(order) && d.err == nil; i++ {
			d.Changed[i] = d.run(ctx, prog, order[i]) || d.Changed[i]
		}
	})
}

func newDriver(file *mlir.File, config optimize.Config) *driver {
	d := &driver{file: file, config: &config, evaluator: config.Rules.Program().NewEvaluator()}
	d.evaluator.SkipExplanations = true
	d.Result = Result{Fired: map[*rulelang.Rule]int{}, Stop: FixedPoint, Unknown: map[string]int{}}
	return d
}

// A rewriter changes the forms of a program. Its context ends at the time limit.
type rewriter func(context.Context, *program)

func (d *driver) rewriteFile(ctx context.Context, rewrite rewriter) (*Result, error) {
	config, rewriting := d.config, ctx
	if config.TimeLimit > 0 {
		var cancel context.CancelFunc
		rewriting, cancel = context.WithTimeout(ctx, config.TimeLimit)
		defer cancel()
	}
	var outputs []*lower.Output
	for _, u := range lower.Units(d.file) {
		if err := u.Lower(ctx, config.Lowering()); err != nil {
			return nil, err
		}
		out, err := u.Raise(func(b *lower.Block, out *lower.Output) (lower.Choice, error) {
			return d.block(ctx, b, out, func(prog *program) { rewrite(rewriting, prog) })
		})
		if err != nil {
			return nil, err
		}
		for name, n := range u.Unknown {
			d.Unknown[name] += n
		}
		outputs = append(outputs, out)
	}
	result := d.Result
	result.Work += d.evaluator.Steps
	result.Edits = lower.Edits(outputs...)
	return &result, ctx.Err()
}

func (d *driver) block(ctx context.Context, b *lower.Block, out *lower.Output, rewrite func(*program)) (lower.Choice, error) {
	d.Before.Add(optimize.Written(d.config, b))
	d.evaluator.Graph = b.Graph
	prog := newProgram(b, out)
	if rewrite(prog); d.err != nil {
		return nil, d.err
	}
	b.Discard()
	d.Work += prog.work()
	chooser, selection, err := prog.choose(ctx, d.config, out)
	if err != nil {
		return nil, err
	}
	d.After.Add(chooser.Price(selection))
	return chooser.Choice(selection), nil
}

// run runs a pass on a program, and reports whether that changed it.
func (d *driver) run(ctx context.Context, prog *program, pass Pass) bool {
	rules := pass.Rules
	p := newPass(ctx, d, prog, rules)
	forms := p.run()
	for p.stop == StepLimit {
		i := p.runaway()
		d.stopped(StepLimit, "pass %s does not end, so it runs without %s", pass.Name, rules[i].Name)
		rules = slices.Concat(rules[:i], rules[i+1:])
		p = newPass(ctx, d, prog, rules)
		forms = p.run()
	}
	if p.stop != "" {
		d.stopped(p.stop, "pass %s reached the %s, and is left out", pass.Name, p.stop)
		return false
	}
	for _, cycle := range p.cycles {
		d.stopped(Cycled, "in pass %s, %s", pass.Name, describe(cycle))
	}
	d.Steps += p.steps
	for i, n := range p.fired {
		if n > 0 {
			d.Fired[rules[i]] += n
		}
	}
	changed := slices.ContainsFunc(prog.roots, func(t algebra.Term) bool { return prog.Find(forms[t]) != prog.Find(prog.forms[t]) })
	prog.forms = forms
	return changed
}

func describe(cycle []*rulelang.Rule) string {
	names := lists.Map(cycle, func(r *rulelang.Rule) string { return r.Name })
	others, last := names[:len(names)-1], names[len(names)-1]
	switch slices.Sort(others); len(others) {
	case 0:
		return last + " undoes its own work, and stops there"
	case 1:
		return fmt.Sprintf("%s and %s undo each other; %[2]s gives way", others[0], last)
	}
	return fmt.Sprintf("%s and %s form a cycle; %[2]s gives way", strings.Join(others, ", "), last)
}

func (d *driver) stopped(stop egraph.Stop, format string, args ...any) {
	d.Stop = Worse(d.Stop, stop)
	if warning := d.file.Warningf(nil, format, args...); !slices.Contains(d.Warnings, warning) {
		d.Warnings = append(d.Warnings, warning)
	}
}
