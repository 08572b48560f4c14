package check

import (
	"cmp"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/verify/eval"
)

const (
	// enoughWork is the steps after which a function that has passed a trial gets no more.
	enoughWork = 1 << 26
	// A function with more arguments than this is taken for a network that is passed its weights.
	maxPlainArguments = 12
)

// A plan says how a trial starts: with what data, and with what value for the
// nth size or index that it meets.
type plan struct {
	flavor Flavor
	start  func(r *rand.Rand, n int64) int64
	// hinted starts from the file's own sizes, if it states some.
	hinted bool
}

func always(size int64) func(*rand.Rand, int64) int64 {
	return func(*rand.Rand, int64) int64 { return size }
}

func oneOf(sizes ...int64) func(*rand.Rand, int64) int64 {
	return func(r *rand.Rand, _ int64) int64 { return sizes[r.IntN(len(sizes))] }
}

// plans are tried in turn. The most telling come first, as a slow function gets only a few.
var plans = []plan{
	{Distinct, func(_ *rand.Rand, n int64) int64 { return 2 + n%4 }, true},
	{Special, always(4), true},
	{Distinct, oneOf(0, 1, 2, 3), false},
	{Sprinkled, oneOf(1, 2, 3, 4, 5), false},
	{Small, oneOf(2, 3), true},
	{Distinct, always(1), false},
	{Distinct, always(0), false},
	{Distinct, oneOf(4, 6, 8, 12), false},
	{Special, oneOf(1, 1, 2, 5), false},
	{Sprinkled, always(3), true},
	{Distinct, oneOf(0, 2, 4, 7), false},
	{Special, oneOf(-1, 1, 2, 3), false},
	{Distinct, oneOf(1, 3, 9, 16), false},
	{Sprinkled, oneOf(0, 1, 4), false},
	{Special, always(2), true},
	{Distinct, oneOf(-2, 0, 1, 2, 3, 4, 5, 6, 7), false},
}

// A contest is the comparison of two functions, under one pairing of elided constants.
type contest struct {
	*comparison
	f, g   *mlir.Op
	elided pairing
	random *rand.Rand
	// fixed holds the knobs that the caller has set.
	fixed knobs
	work  int64

	passed    int
	telling   bool  // some trial computed more than NaNs
	vague     bool  // some trial passed only as its tolerance was wide
	sized     bool  // some trial chose a size or an integer
	exhausted bool  // no other input is worth trying
	working   knobs // of the latest input on which f was defined
	obstacle  error // the first reason why it was not
	// largest has the largest size that passed, then the largest that two sizes
	// reached at once, and so on. freeSizes is the most that one tensor has.
	largest   []int64
	freeSizes int
	// lostAssertion is the verdict, if g did not follow f to a failed assertion.
	lostAssertion *Verdict
}

func (c *comparison) trials(f, g *mlir.Op, elided pairing) Verdict {
	t := &contest{comparison: c, f: f, g: g, elided: elided, random: rand.New(rand.NewPCG(c.opts.Seed, 0))}
	hint, _ := parseArgs(Hint(c.a.file), parameters(f)) // a hint may be meant for another function
	if c.opts.Args != "" && f != nil && (c.opts.Function == "" || c.opts.Function == eval.SymbolName(f)) {
		var err error
		if t.fixed, err = parseArgs(c.opts.Args, parameters(f)); err != nil {
			return *unknown("the arguments do not fit: %v", err)
		}
	}
	verdict := t.ordinaryTrials(hint)
	if verdict == nil {
		verdict = t.cornerTrials()
	}
	switch {
	case verdict != nil:
		verdict.Trials = t.passed
		return *verdict
	case t.passed == 0 && refuses(t.obstacle):
		return *unknown("found no input on which the first program is defined: %s", describe(c.a, t.obstacle))
	case t.passed == 0:
		return *unknown("too large to run: %s", describe(c.a, t.obstacle))
	case !t.telling && t.vague:
		return *unknown("rounding alone changes the first program's results too much to compare them")
	case !t.telling:
		return *unknown("the first program computes nothing but NaN on the inputs tried")
	}
	return Verdict{Trials: t.passed}
}

// ordinaryTrials follows the plans. It returns nil if no input settles the verdict.
func (t *contest) ordinaryTrials(hint knobs) *Verdict {
	for i := range min(cmp.Or(t.opts.Trials, DefaultTrials), DefaultTrials) {
		if t.exhausted || t.tooSlow() {
			break
		}
		if v := t.try(t.plannedInput(i, hint)); v != nil {
			return v
		}
	}
	return nil
}

// cornerTrials tries inputs made of the programs' constants, for as long as that
// is quick. If the caller asks for more inputs than those, the plans are repeated.
func (t *contest) cornerTrials() *Verdict {
	if t.exhausted || t.tooSlow() || t.opts.Trials > 0 && t.opts.Trials <= DefaultTrials {
		return nil
	}
	constants, trial := t.constants(), DefaultTrials
	for _, stage := range []struct {
		corners []*corner
		work    int64
	}{
		{surround(constants, t.random), surroundWork},
		{t.tableCorners(), surroundWork},
		{t.cubes(constants), surroundWork},
		{mixes(constants, t.random), mixWork},
		{extremes(parameters(t.f), t.random), mixWork},
	} {
		limit := t.work + stage.work
		for _, c := range stage.corners {
			if trial == t.opts.Trials || t.opts.Trials == 0 && t.work > limit {
				break
			}
			in := t.plannedInput(trial, nil)
			in.corner, in.start, in.flavor = c, c.index, c.flavor
			if v := t.try(in); v != nil {
				return v
			}
			trial++
		}
	}
	for ; trial < t.opts.Trials; trial++ {
		if v := t.try(t.plannedInput(trial, nil)); v != nil {
			return v
		}
	}
	if t.opts.Trials > 0 {
		return nil
	}
	return t.unreached()
}

func (t *contest) tooSlow() bool {
	return t.opts.Trials == 0 && (t.telling && t.work > enoughWork || t.work > cmp.Or(t.opts.Work, eval.DefaultWork))
}

// try compares the functions on an input, or on one near it on which the
// first is defined. It returns nil unless that settles the verdict.
func (t *contest) try(in *input) *Verdict {
	first, err := t.search(in)
	t.sized = t.sized || slices.ContainsFunc(in.used, isNumber)
	switch {
	case t.lostAssertion != nil:
		return t.lostAssertion
	case excusable(err):
		if t.obstacle == nil {
			t.obstacle = err
		}
		t.exhausted = kindOf(err) == eval.OverLimit && !t.sized // no input is smaller
		return nil
	case err != nil:
		return cannotRun(t.a, err)
	}
	if v := t.judge(in, first); v != nil {
		return v
	}
	t.noteSizes(in)
	t.exhausted = len(first.args) == 0 && len(first.effects) == 0
	t.passed, t.working, t.vague = t.passed+1, in.knobs, t.vague || first.vague
	t.telling = t.telling || !first.vague && (t.exhausted || !first.onlyNaNs())
	return nil
}

// attempt runs the first program. If an assertion fails, one must in the second too.
func (t *contest) attempt(in *input) (*record, error) {
	first, err := t.record(in)
	if first.assertion != nil && t.lostAssertion == nil {
		t.lostAssertion = t.judge(in, first)
	}
	return first, err
}

// refuses reports whether an error says that an input is not one that a program takes.
func refuses(err error) bool {
	return kindOf(err) == eval.UndefinedBehavior || kindOf(err) == eval.AssertionFailed
}

// excusable reports whether another input may be free of an error.
func excusable(err error) bool { return refuses(err) || kindOf(err) == eval.OverLimit }

func isNumber(k knob) bool { return k.kind != tameKnob }

// kindOf returns 0 for no error, and for one that is not the interpreter's.
func kindOf(err error) eval.Failure {
	if e, ok := errors.AsType[*eval.Error](err); ok {
		return e.Kind
	}
	return 0
}

func (t *contest) plannedInput(trial int, hint knobs) *input {
	p := plans[trial%len(plans)]
	in := &input{seed: t.random.Uint64(), flavor: p.flavor, knobs: knobs{}, weights: len(parameters(t.f)) > maxPlainArguments}
	in.ordinary = t.opts.Inexact
	for earlier := range trial {
		if plans[earlier%len(plans)].flavor == p.flavor {
			in.round++
		}
	}
	if p.hinted && trial < len(plans) {
		maps.Copy(in.knobs, hint)
		if p.flavor != Distinct {
			maps.DeleteFunc(in.knobs, func(k knob, _ int64) bool { return k.kind == bitsKnob })
		}
	}
	maps.Copy(in.knobs, t.fixed)
	n := int64(-1)
	in.start = func() int64 {
		n++
		return p.start(t.random, n)
	}
	return in
}
