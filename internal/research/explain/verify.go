package explain

import (
	"context"
	"fmt"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/verify/check"
)

// A Checker runs the program after each step against the one before it.
type Checker struct {
	last    *mlir.File
	options check.Options
	// Doubts are about the steps that could not be judged.
	Doubts []string
}

// NewChecker returns a checker for the steps from an input.
func NewChecker(input *mlir.File, options check.Options) *Checker {
	return &Checker{last: input, options: options}
}

// Check takes the steps in order. It is an error if one gives a different program.
func (c *Checker) Check(ctx context.Context, number int, step Step, next *mlir.File) error {
	name := fmt.Sprintf("step %d (%s)", number, step.Rule)
	verdict := check.Programs(ctx, c.last, next, c.options)
	switch c.last = next; verdict.Kind {
	case check.Different:
		return fmt.Errorf("%s, at line %d, is wrong.\n%s", name, step.Line, verdict)
	case check.Unknown:
		c.Doubts = append(c.Doubts, fmt.Sprintf("%s: %s", name, verdict))
	}
	return ctx.Err()
}
