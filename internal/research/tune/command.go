package tune

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/satin/satin/internal/diag"
)

// A Command is a [Measurer]: a line for sh, in which {} stands for the file. Its last word of output is the measure.
type Command string

func (c Command) String() string { return string(c) }

// plainPath matches the paths that mean the same to a shell inside any quotes, and outside them.
var plainPath = regexp.MustCompile(`^[\w/.:-]+$`)

// Measure implements [Measurer].
func (c Command) Measure(ctx context.Context, program, _ string) (float64, error) {
	word := filepath.ToSlash(program)
	if !plainPath.MatchString(word) {
		word = `"$SATIN_PROGRAM"`
	}
	cmd := exec.CommandContext(ctx, "sh", "-c", strings.ReplaceAll(string(c), "{}", word))
	cmd.Env = append(cmd.Environ(), "SATIN_PROGRAM="+program)
	return lastNumber(cmd)
}

// lastNumber runs a command, and returns the last word of its output.
func lastNumber(cmd *exec.Cmd) (float64, error) {
	var output tail
	if err := run(cmd, &output); err != nil {
		return 0, fmt.Errorf("the command failed: %w", err)
	}
	words := strings.Fields(string(output))
	if len(words) == 0 {
		return 0, errors.New("the command printed nothing to standard output: want a number")
	}
	last := words[len(words)-1]
	value, err := strconv.ParseFloat(last, 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, fmt.Errorf("the command's output ends in %q: want a number", diag.Clip(last, 40))
	}
	return value, nil
}

// run runs a command, and leaves none of its children behind to slow the next. An error quotes its complaint.
func run(cmd *exec.Cmd, stdout io.Writer) error {
	var stderr tail
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = stdout, &stderr, time.Second
	killAsGroup(cmd)
	if err := cmd.Start(); err != nil {
		return err
	}
	err := cmd.Wait()
	_ = cmd.Cancel() // most often nothing is left
	if err == nil || errors.Is(err, exec.ErrWaitDelay) {
		return nil
	}
	if line := complaint(string(stderr)); line != "" {
		return fmt.Errorf("%w: %s", err, line)
	}
	return err
}

// complaint returns a compiler's first error, or else the last line.
func complaint(text string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	i := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "error:") })
	if i < 0 {
		i = len(lines) - 1
	}
	return diag.Clip(strings.TrimSpace(lines[i]), 300)
}

// A tail keeps the end of what is written to it, as a command may print without end.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	const kept = 1 << 20
	if *t = append(*t, p...); len(*t) > 2*kept {
		*t = slices.Clone((*t)[len(*t)-kept:])
	}
	return len(p), nil
}
