package tune

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/satin/satin/internal/mlir"
)

// A Measurer gives programs a number, of which lower is better.
type Measurer interface {
	// Measure measures the program in a file, which should compute what the one in input does.
	// Each file has a folder of its own, where the measurer may keep things.
	Measure(ctx context.Context, program, input string) (float64, error)
	// String tells its measurements from those of others in a log.
	String() string
}

// A candidate is a program in the race.
type candidate struct {
	file *mlir.File
	id   string
	// number counts the programs that were measured, from 1.
	number int
	// value is its latest measure, unless it was dropped.
	value   float64
	dropped error
}

func newCandidate(file *mlir.File) *candidate {
	hash := sha256.New()
	_, _ = io.WriteString(hash, file.Text) // a hash takes all
	return &candidate{file: file, id: fmt.Sprintf("%x", hash.Sum(nil))}
}

// A timer measures candidates, and says which is better. A candidate that fails
// is marked as dropped. Errors are for what ends the search, as a failure of the input does.
type timer struct {
	*Options
	dir   string
	input *candidate
	// inputTook is how long the input's first measurement took.
	inputTook time.Duration
}

// By default, a candidate may take this many times as long as the input, and at least this long.
const (
	patience     = 10
	leastTimeout = time.Minute
)

// start measures the input.
func (t *timer) start(ctx context.Context) (err error) {
	if err := t.write(t.input); err != nil {
		return err
	}
	t.input.value, err = t.measure(ctx, t.input, nil)
	return err
}

func (t *timer) path(c *candidate) string { return filepath.Join(t.dir, c.id[:16], "program.mlir") }

func (t *timer) write(c *candidate) error {
	if err := os.MkdirAll(filepath.Dir(t.path(c)), 0o777); err != nil {
		return err
	}
	return os.WriteFile(t.path(c), []byte(c.file.Text), 0o666)
}

// forget frees the disk of a candidate's files, which hold all its weights.
func (t *timer) forget(c *candidate) {
	if c != t.input {
		_ = os.RemoveAll(filepath.Dir(t.path(c))) // all goes at the end
	}
}

// measure takes one measurement, from the log if it can. In a duel there is a rival.
func (t *timer) measure(ctx context.Context, c, rival *candidate) (float64, error) {
	question := Question{Measurer: t.Measurer.String(), Input: t.input.id, Program: c.id}
	taken := Measurement{Program: c.number}
	if rival != nil {
		question.Rival, taken.Rival = rival.id, rival.number
	}
	answer, logged := t.Log.take(question)
	if !logged {
		var err error
		if answer, err = t.ask(ctx, c); err != nil {
			return 0, err
		}
		if err := t.Log.append(question, answer); err != nil {
			return 0, err
		}
	}
	taken.Answer, taken.Logged = answer, logged
	t.OnMeasurement(taken)
	if answer.Dropped != "" {
		c.dropped = errors.New(answer.Dropped)
	}
	if c == t.input && rival == nil {
		t.inputTook = time.Duration(answer.Seconds * float64(time.Second))
	}
	return answer.Value, nil
}

func (t *timer) ask(ctx context.Context, c *candidate) (Answer, error) {
	if err := t.write(c); err != nil { // each time, as a command may change its file
		return Answer{}, err
	}
	limited, timeout := ctx, t.Timeout
	if c != t.input {
		timeout = cmp.Or(timeout, max(patience*t.inputTook, leastTimeout))
	}
	if timeout > 0 {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeout(ctx, timeout)
		defer cancel()
	}
	start := time.Now()
	value, err := t.Measurer.Measure(limited, t.path(c), t.path(t.input))
	seconds := time.Since(start).Round(time.Millisecond).Seconds()
	if err != nil && limited.Err() != nil {
		err = fmt.Errorf("no answer within %v; --timeout allows more", timeout.Round(time.Millisecond))
	}
	switch {
	case ctx.Err() != nil:
		return Answer{}, ctx.Err()
	case err == nil:
		return Answer{Value: value, Seconds: seconds}, nil
	case c == t.input:
		return Answer{}, fmt.Errorf("cannot measure the input: %w", err)
	}
	return Answer{Dropped: err.Error(), Seconds: seconds}, nil
}

// leastGain is the share below which a gain counts as noise, however steady it is.
const leastGain = 0.01

func gains(value, rival float64) bool { return value < rival-leastGain*math.Abs(rival) }

// beats reports whether a candidate that was measured once is better than a rival. Only one that looks so gets a duel.
func (t *timer) beats(ctx context.Context, c, rival *candidate) (bool, error) {
	if c.dropped == nil && rival.dropped == nil && !gains(c.value, rival.value) {
		// The machine may have slowed down since the rival's turn.
		value, err := t.measure(ctx, rival, c)
		if err != nil {
			return false, err
		}
		rival.value = value
	}
	if c.dropped != nil || rival.dropped != nil {
		return c.dropped == nil, nil
	}
	if !gains(c.value, rival.value) {
		return false, nil
	}
	return t.duel(ctx, c, rival)
}

// A duel is a Mann-Whitney test. An upset is a pair of measurements in which the challenger
// is not the lower. Of two equal programs, one passes the short test in 1.4% of duels, and the long one in 0.7%.
const (
	shortDuel  = 4 // rounds, without an upset
	longDuel   = 8
	mostUpsets = 9 // in a long duel, which leaves room for an outlier
)

// duel measures two programs in turns, so that they share any drift, and gives each its median.
func (t *timer) duel(ctx context.Context, c, rival *candidate) (won bool, err error) {
	sides := [2]*candidate{c, rival}
	var values [2][]float64
	for round := 1; ; round++ {
		for _, side := range []int{round % 2, 1 - round%2} { // neither is always first
			value, err := t.measure(ctx, sides[side], sides[1-side])
			if err != nil {
				return false, err
			}
			if sides[side].dropped != nil {
				return c.dropped == nil, nil
			}
			values[side] = append(values[side], value)
		}
		n := upsets(values[0], values[1])
		if n > mostUpsets || round == shortDuel && n == 0 || round == longDuel {
			c.value, rival.value = median(values[0]), median(values[1])
			return n <= mostUpsets && gains(c.value, rival.value), nil
		}
	}
}

func upsets(values, rivals []float64) (n int) {
	for _, value := range values {
		for _, rival := range rivals {
			if value >= rival {
				n++
			}
		}
	}
	return n
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
