package optimize

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/rulelang"
)

// maxRuns bounds the runs on a file.
const maxRuns = 10

// The reasons to stop that concern a whole file.
const (
	RunLimit egraph.Stop = "run limit"
	// ConstantLimit says that folding was cut back, as the file's constants grew too much.
	ConstantLimit egraph.Stop = "constant limit"
)

// A Result is an optimized file, and how it came about.
type Result struct {
	Summary
	// Output is the program, as it is read from its text.
	Output *mlir.File
	// Runs lead from the input to the output. Each but the first changed something.
	Runs []*Run
	// Main is the first of them that had all rules.
	Main *Run
	// Rules sums the statistics of the runs.
	Rules    map[*rulelang.Rule]*RuleStats
	Warnings []diag.Diagnostic

	output *program
}

// FileAfter returns what one of the runs made.
func (r *Result) FileAfter(run int) *mlir.File {
	if run+1 < len(r.Runs) {
		return r.Runs[run+1].File
	}
	return r.Output
}

// A Summary has the figures of an optimization.
type Summary struct {
	Before, After Price
	// Stop is the first limit that was reached, if any was.
	Stop egraph.Stop
	// Classes and Nodes are summed over the first run's blocks, and Iterations is the most that one took.
	Classes, Nodes, Iterations int
	Bound                      float64
	Optimal                    bool
	// Unknown counts the ops that were not understood, by name.
	Unknown map[string]int
	// Unviewed counts the pure ops on tensors that no rule can see.
	Unviewed map[string]int
}

// NewSummary returns the summary of nothing.
func NewSummary() Summary {
	return Summary{Stop: egraph.Saturated, Optimal: true, Unknown: map[string]int{}, Unviewed: map[string]int{}}
}

// Add adds the summary of another program.
func (s *Summary) Add(t Summary) {
	s.Before.Add(t.Before)
	s.After.Add(t.After)
	s.stopped(t.Stop)
	s.Classes, s.Nodes, s.Iterations = s.Classes+t.Classes, s.Nodes+t.Nodes, max(s.Iterations, t.Iterations)
	s.Bound, s.Optimal = s.Bound+t.Bound, s.Optimal && t.Optimal
	addCounts(s.Unknown, t.Unknown)
	addCounts(s.Unviewed, t.Unviewed)
}

func (s *Summary) stopped(stop egraph.Stop) {
	if s.Stop == egraph.Saturated {
		s.Stop = stop
	}
}

// File optimizes a file, until another run would change nothing.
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
	growth := config.MaxGrowth
	for {
		r, err := fixedPoint(ctx, saturation, file, &config, nil)
		if err == nil {
			err = r.acrossCalls(ctx, saturation)
		}
		if err != nil {
			return nil, err
		}
		if r.After.ConstantBytes <= 2*r.Before.ConstantBytes+float64(growthAllowances*growth) || config.MaxGrowth == algebra.NoFolding {
			if config.MaxGrowth != growth {
				r.stopped(ConstantLimit)
			}
			if warning, wrong := WrongLevel(file.Unabridged(), &config); wrong {
				r.Warnings, r.Optimal = append(r.Warnings, warning), false
			}
			return r, nil
		}
		if config.MaxGrowth == 0 {
			config.MaxGrowth = algebra.NoFolding
		} else {
			config.MaxGrowth /= 8
		}
	}
}

// fixedPoint runs again on the units that a run changed. Their text may show
// what the e-graph did not: a value that an outer block made constant, or a
// helper op that equals another.
func fixedPoint(ctx, saturation context.Context, file *mlir.File, config *Config, input *program) (*Result, error) {
	p, err := load(ctx, file, config, input)
	if err != nil {
		return nil, err
	}
	r := &Result{Summary: NewSummary(), Rules: map[*rulelang.Rule]*RuleStats{}}
	r.Before = p.price()
	if p, err = r.open(ctx, saturation, p); err != nil {
		return nil, err
	}
	latest := make([]*UnitResult, len(p.units))
	unsettled := func(i int) bool { return latest[i].isUnsettled() }
	for n := 0; slices.ContainsFunc(lists.Range(len(latest)), unsettled); n++ {
		if n == maxRuns {
			r.stopped(RunLimit)
			break
		}
		run, next, err := p.run(ctx, saturation, unsettled)
		if err != nil {
			return nil, err
		}
		for i, u := range run.Units {
			latest[i] = cmp.Or(u, latest[i])
		}
		if n == 0 {
			r.Main = run
		}
		if n == 0 || next != p {
			r.add(run)
		}
		if p = next; len(p.units) != len(latest) { // a region at the top no longer captures anything
			latest = make([]*UnitResult, len(p.units))
		}
	}
	r.output, r.Output, r.After = p, p.file, p.price()
	r.Bound = r.After.Cost
	for _, u := range slices.DeleteFunc(latest, func(u *UnitResult) bool { return u == nil }) {
		r.stopped(u.stop())
		for _, b := range u.Blocks {
			r.Bound, r.Optimal = max(r.Bound-b.Gap, 0), r.Optimal && b.Optimal
		}
	}
	return r, nil
}

// open gives the rules tagged "first" their own run, so that the others start from one
// form of what they rewrite, and not from each. It returns the program to go on with.
func (r *Result) open(ctx, saturation context.Context, p *program) (*program, error) {
	config := p.config
	first := lists.Filter(config.Rules.Rules(), func(rule *rulelang.Rule) bool { return rule.First })
	if len(first) == 0 || config.NoOpening {
		return p, nil
	}
	config.opening = true
	defer func() { config.opening = false }()
	run, next, err := p.run(ctx, saturation, func(int) bool { return true })
	if err != nil {
		return nil, err
	}
	if next != p && slices.ContainsFunc(first, run.fired) {
		r.add(run)
		return next, nil
	}
	return load(ctx, p.file, config, nil)
}

func (r *Result) add(run *Run) {
	r.Runs = append(r.Runs, run)
	for _, u := range run.Units {
		if u == nil {
			continue
		}
		r.Warnings = append(r.Warnings, u.warnings...)
		if run != r.Main {
			continue
		}
		addCounts(r.Unknown, u.Unit.Unknown)
		addCounts(r.Unviewed, u.Unit.Unviewed)
		for _, b := range u.Blocks {
			classes, nodes := b.Block.E.Size()
			r.Classes, r.Nodes, r.Iterations = r.Classes+classes, r.Nodes+nodes, max(r.Iterations, b.Iterations)
		}
	}
	for _, stats := range run.stats {
		for rule, s := range stats {
			if r.Rules[rule] == nil {
				r.Rules[rule] = &RuleStats{Refusals: map[rulelang.Position]int{}}
			}
			r.Rules[rule].add(s)
		}
	}
}

func addCounts[K comparable](to, from map[K]int) {
	for key, n := range from {
		to[key] += n
	}
}
