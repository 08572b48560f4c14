// Package greedy applies rules destructively, as MLIR's pattern driver does.
package greedy

import (
	"context"
	"errors"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/rulelang"
)

// The reasons to stop, from best to worst. There is also [optimize.TimeLimit].
const (
	// FixedPoint says that each pass ran until none of its rules applied.
	FixedPoint egraph.Stop = "fixed point"
	// Cycled says that some still applied, but only to undo what the pass had done.
	Cycled egraph.Stop = "cycle"
	// StepLimit says that a pass did not come to rest.
	StepLimit egraph.Stop = "step limit"
)

// A Result is a rewritten file, and how it came about. Unlike saturation's, it may be dearer than the input.
type Result struct {
	Edits         *mlir.Edits
	Before, After optimize.Price
	// Steps counts the rewrites, and Fired counts them by rule.
	Steps int
	Fired map[*rulelang.Rule]int
	// Stop is the worst reason of any pass on any block.
	Stop egraph.Stop
	// Unknown counts the ops that were not understood, by name.
	Unknown map[string]int
	// Warnings name the cycles, each once.
	Warnings []mlir.Diagnostic
}

// File runs the passes of an order on a file.
func File(_ context.Context, _ *mlir.File, _ optimize.Config, _ Order, _ Direction) (*Result, error) {
	return nil, errors.ErrUnsupported
}
