package satin

import (
	"slices"

	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
)

// A Report says what [Optimize] did.
type Report struct {
	Before, After Measure
	// Stop is "saturated", or the first limit that a block reached.
	Stop string
	// Classes and Nodes are summed over the e-graphs of all blocks, and
	// Iterations is the most that one took.
	Classes, Nodes, Iterations int
	// Optimal says that the e-graphs hold no cheaper program. Bound is a
	// cost that none of their programs is below.
	Optimal bool
	Bound   float64
	// Unknown counts the ops that were passed through because Satin does not know them.
	Unknown map[string]int
	// Warnings are about known ops in a form that was passed through, and about
	// a program of which too little was understood. That one is never Optimal.
	// Of warnings that are alike, the first stands for all, with their count.
	Warnings []error
}

// A Measure sums up the ops of a program that have no effects.
// Unknown sizes count as [Options.NominalSize].
type Measure struct {
	// Cost is in the units of the cost model.
	Cost float64
	// Bytes are read and written when each op materializes its result.
	Bytes float64
	// ConstantBytes are stored in constants that are not splats.
	ConstantBytes float64
	// Ops counts the ops on tensors, constants and tensor.empty aside.
	Ops int
	// EarlyPads counts the reshapes of a pad's result.
	EarlyPads int
}

func newReport(file *mlir.File, config optimize.Config, result *optimize.Result) *Report {
	summary := result.Summary
	r := &Report{
		Before: Measure(summary.Before), After: Measure(summary.After), Stop: string(summary.Stop),
		Classes: summary.Classes, Nodes: summary.Nodes, Iterations: summary.Iterations,
		Optimal: summary.Optimal, Bound: summary.Bound, Unknown: result.Unknown,
	}
	for _, warning := range diag.Grouped(slices.Concat(config.Rules.Warnings(), file.Warnings, result.Warnings)) {
		r.Warnings = append(r.Warnings, warning)
	}
	return r
}
