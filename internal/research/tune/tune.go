// Package tune picks among the programs of an e-graph by measuring them.
//
// The search climbs from the program that the cost model likes best. Each step
// overrules the model on one kind of op, such as the transposes with some
// permutation, and optimizes the input again. If the new program measures lower,
// the decision stays. A network's layers repeat, so one decision covers many ops.
//
// The search is a function of the measurements. So a [Log] resumes it by
// answering the same questions again.
package tune

import (
	"cmp"
	"context"
	"math"
	"os"
	"slices"
	"time"

	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
)

// Options steer [File].
type Options struct {
	Config   optimize.Config
	Measurer Measurer
	// Budget is how many distinct programs may be measured, the input among them.
	Budget int
	// Timeout limits one measurement. If it is 0, the input has no limit, and the others one in proportion to it.
	Timeout time.Duration
	// Log may be nil.
	Log *Log

	// OnWork hears what is about to take time, OnMeasurement of each measurement, OnTrial of each
	// candidate's outcome, and OnWarnings those of the first optimization. All must be set.
	OnWork        func(string)
	OnMeasurement func(Measurement)
	OnTrial       func(Trial)
	OnWarnings    func([]diag.Diagnostic)
}

// A Trial is the outcome for one candidate.
type Trial struct {
	// Number counts the programs. The input is the first.
	Number int
	// Decision is what set the candidate apart from its rival.
	Decision string
	// Value is its measure. Rival is that of the program that it had to beat, if HasRival.
	Value, Rival float64
	HasRival     bool
	// Kept says that it won.
	Kept bool
	// Dropped is why it has no value.
	Dropped error
}

// A Measurement is one answer of the measurer.
type Measurement struct {
	// Program is numbered as in a [Trial]. So is the Rival with which it took turns, which is 0 if it had none.
	Program, Rival int
	Answer
	// Logged says that it came from the log.
	Logged bool
}

// A Result is the best program so far.
type Result struct {
	Text string
	// Improved says that it is not the input. Before and After are then the measures of the two.
	Improved      bool
	Before, After float64
	// Trials leave out the input's own.
	Trials []Trial
	// Programs counts those that were measured.
	Programs int
	// Exhausted says that no decision was left to try, and Interrupted that an error ended the search.
	Exhausted, Interrupted bool
}

// File returns the program that measures lowest. If ctx ends, or the
// search fails after a gain, it returns the best so far with the error.
func File(ctx context.Context, file *mlir.File, options Options) (*Result, error) {
	dir, err := os.MkdirTemp("", "satin-tune-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	s := &search{Options: options, tried: set.New[string](0), drawn: set.New[string](0), losses: map[string]int{}}
	s.timer = timer{Options: &s.Options, dir: dir, input: newCandidate(file)}
	s.best, s.timer.input.number = s.timer.input, 1
	err = s.run(ctx)
	if err != nil && ctx.Err() == nil && s.best == s.timer.input {
		return nil, err
	}
	s.Text, s.Improved, s.Interrupted = s.best.file.Text, s.best != s.timer.input, err != nil
	s.Before, s.After = s.timer.input.value, s.best.value
	return &s.Result, err
}

type search struct {
	Options
	Result
	timer timer

	// base is where the climb stands, by these decisions, and options are the steps from there.
	base      *candidate
	decisions []decision
	options   []option
	// best is the input, until a base beats that.
	best *candidate

	tried  *set.Set[string] // decisions
	drawn  *set.Set[string] // programs
	losses map[string]int   // by target
}

func (s *search) run(ctx context.Context) error {
	input := s.timer.input
	s.OnWork("measuring the input")
	if err := s.timer.start(ctx); err != nil {
		return err
	}
	s.Programs = 1
	s.OnTrial(Trial{Number: 1, Decision: "the input", Value: input.value})
	for s.Programs < s.Budget && !s.Exhausted {
		if err := s.step(ctx); err != nil {
			return err
		}
	}
	if s.best == input {
		return nil
	}
	// Of many trials, one may win by luck. These measurements have chosen nothing.
	s.OnWork("measuring the best against the input")
	won, err := s.timer.duel(ctx, s.best, input)
	if err == nil && !won {
		s.report(Trial{Decision: "the best against the input, once more", Rival: input.value, HasRival: true}, s.best)
		s.best = input
	}
	return err
}

func (s *search) step(ctx context.Context) error {
	if s.base == nil {
		return s.start(ctx)
	}
	s.options = lists.Filter(s.options, func(o option) bool { return !s.tried.Contains(o.String()) })
	if s.Exhausted = len(s.options) == 0; s.Exhausted {
		return nil
	}
	// Each loss makes the other decisions against the same layout half as urgent.
	urgency := func(o option) float64 { return math.Ldexp(o.stake, -s.losses[o.target]) }
	next := slices.MaxFunc(s.options, func(a, b option) int { return cmp.Compare(urgency(a), urgency(b)) })
	s.tried.Insert(next.String())
	return s.try(ctx, next)
}

// start makes the cost model's choice the base, even if it loses to the input: one decision may mend it.
func (s *search) start(ctx context.Context) error {
	const name = "the cost model's choice"
	model := bias(s.Config.Model, nil)
	result, err := s.optimize(ctx, name, model)
	if err != nil {
		return err
	}
	s.OnWarnings(result.Warnings)
	c := s.admit(result.Output)
	if c != s.timer.input {
		won, err := s.contest(ctx, name, c, s.timer.input)
		if err != nil {
			return err
		}
		if won {
			s.best = c
		}
	}
	return s.moveTo(ctx, c, model)
}

func (s *search) try(ctx context.Context, o option) error {
	model := bias(s.Config.Model, append(slices.Clip(s.decisions), o.decision))
	result, err := s.optimize(ctx, o.String(), model)
	if err != nil {
		if ctx.Err() == nil {
			s.report(Trial{Decision: o.String()}, &candidate{dropped: err})
		}
		return ctx.Err()
	}
	c := s.admit(result.Output)
	if c == nil {
		return nil
	}
	won, err := s.contest(ctx, o.String(), c, s.base)
	if err != nil {
		return err
	}
	if !won {
		s.losses[o.target]++
		s.timer.forget(c)
		return nil
	}
	if s.best != s.base && s.best != c {
		if won, err = s.timer.beats(ctx, c, s.best); err != nil {
			return err
		}
		s.checkBest()
	}
	if won {
		s.best = c
	}
	s.timer.forget(s.base)
	return s.moveTo(ctx, c, model)
}

func (s *search) optimize(ctx context.Context, name string, model *biased) (*optimize.Result, error) {
	s.OnWork("extracting: " + name)
	config := s.Config
	config.Model = model.model()
	return optimize.File(ctx, s.timer.input.file, config)
}

// admit returns the candidate for a program, or nil if that was drawn before.
func (s *search) admit(file *mlir.File) *candidate {
	c := newCandidate(file)
	switch {
	case !s.drawn.Insert(c.id):
		return nil
	case c.id == s.timer.input.id:
		return s.timer.input
	}
	return c
}

// contest measures a candidate against a rival, and reports the trial.
func (s *search) contest(ctx context.Context, name string, c, rival *candidate) (won bool, err error) {
	s.OnWork("measuring: " + name)
	if c == s.timer.input {
		name += " (the input again)"
	} else {
		c.number = s.Programs + 1
		if c.value, err = s.timer.measure(ctx, c, nil); err != nil {
			return false, err
		}
		s.Programs++
	}
	if won, err = s.timer.beats(ctx, c, rival); err != nil {
		return false, err
	}
	s.report(Trial{Decision: name, Rival: rival.value, HasRival: rival.dropped == nil, Kept: won}, c)
	s.checkBest()
	return won, nil
}

// checkBest goes back to the input if the best program failed when it was measured again.
func (s *search) checkBest() {
	if s.best.dropped != nil {
		s.report(Trial{Decision: "the best so far"}, s.best)
		s.best = s.timer.input
	}
}

func (s *search) report(t Trial, c *candidate) {
	t.Number, t.Value, t.Dropped = s.Programs, c.value, c.dropped
	s.Trials = append(s.Trials, t)
	s.OnTrial(t)
}

func (s *search) moveTo(ctx context.Context, c *candidate, model *biased) (err error) {
	s.base, s.decisions = c, model.decisions
	s.options, err = optionsFor(ctx, c.file, s.Config, model.products)
	return err
}
