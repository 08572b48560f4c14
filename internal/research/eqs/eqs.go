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
	graph      *egraph.Graph
	rules      []*egraph.Rule
	iterations int // at most
}

// Counts describe the end of a run. Every correct engine gives the same.
type Counts struct {
	Iterations int `json:"iterations"`
	Classes    int `json:"classes"`
	Nodes      int `json:"nodes"`
}

// Run applies the rules as often as the file asks, or until nothing changes.
func (w *Workload) Run(ctx context.Context) (Counts, error) {
	runner := egraph.NewRunner(w.graph, egraph.Limits{Iterations: w.iterations})
	if w.iterations > 0 && runner.Saturate(ctx, w.rules) == egraph.Canceled {
		return Counts{}, ctx.Err()
	}
	classes, nodes := w.graph.Size()
	return Counts{runner.Iterations(), classes, nodes}, nil
}
