// Package eqs reads and runs saturation workloads, in a format that any
// e-graph engine can run:
//
//	op Add 2
//	rule (Add ?a ?b) => (Add ?b ?a)
//	term (Add v0 v1)
//	run fixpoint
//
// docs/engine.md defines it.
package eqs

import (
	"context"

	"github.com/satin/satin/egraph"
)

// A Workload is a graph that holds a file's terms, and the rules to run on it.
type Workload struct {
	graph         *egraph.Graph
	rules         []*egraph.Rule
	withVariables []*egraph.Rule
	iterations    int // at most
}

// Counts describe the end of a run. Every correct engine gives the same.
type Counts struct {
	Iterations int `json:"iterations"`
	Classes    int `json:"classes"`
	Nodes      int `json:"nodes"`
}

// Options vary how a workload runs.
type Options struct {
	// Conditional gives each rule that has a variable a condition: its first
	// variable is not the matched class itself.
	Conditional bool
	// Parallel is as in [egraph.Runner].
	Parallel bool
}

// Run applies the rules as often as the file asks, or until nothing changes.
func (w *Workload) Run(ctx context.Context, options Options) (Counts, error) {
	if options.Conditional {
		for _, rule := range w.withVariables {
			root := rule.Pattern[0].Class
			rule.If = func(m *egraph.Match) bool { return m.Classes[0] != m.Classes[root] }
		}
	}
	runner := egraph.NewRunner(w.graph, egraph.Limits{Iterations: w.iterations})
	runner.Parallel = options.Parallel
	if w.iterations > 0 && runner.Saturate(ctx, w.rules) == egraph.Canceled {
		return Counts{}, ctx.Err()
	}
	classes, nodes := w.graph.Size()
	return Counts{runner.Iterations(), classes, nodes}, nil
}
