package tune

import (
	"context"
	"fmt"
	"io"
	"os/exec"
)

// XLA is a [Measurer]: the milliseconds of processor time that a call of @main takes on one core.
// It fails for a program whose results are not those of the input. The Python package does the work.
type XLA struct{}

func (XLA) String() string { return "XLA" }

func timeUnderXLA(ctx context.Context, arguments ...string) *exec.Cmd {
	return exec.CommandContext(ctx, "python3", append([]string{"-P", "-m", "satin.xla"}, arguments...)...)
}

// FindXLA says what the Python on the PATH lacks.
func FindXLA(ctx context.Context) error {
	if err := run(timeUnderXLA(ctx, "--help"), io.Discard); err != nil {
		return fmt.Errorf("to time under XLA, python3 needs jax and Satin's wheel; install them, or give --measure (%w)", err)
	}
	return nil
}

// Measure implements [Measurer].
func (XLA) Measure(ctx context.Context, program, input string) (float64, error) {
	return lastNumber(timeUnderXLA(ctx, program, input))
}
