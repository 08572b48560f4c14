package check

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/satin/satin/internal/eval"
	"github.com/satin/satin/internal/mlir"
)

const (
	// enoughWork is the steps after which a function that has passed a trial gets no more.
	enoughWork = 1 << 26
	// A search gives up after this many steps or runs without progress. It
	// makes more runs while no input is known to work.
	searchWork                 = 1 << 24
	firstRepairs, laterRepairs = 250, 30
	// maxSize bounds the sizes and positions that a search tries.
	maxSize = 1 << 16
	maxRank = 8
	// These bound the elements of a tensor whose sizes are a guess, or a better one.
	firstVolume, laterVolume, maxAimedVolume = float64(1 << 16), 1 << 12, 1 << 22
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
}

func (c *comparison) trials(f, g *mlir.Op, elided pairing) Verdict {
	t := &contest{comparison: c, f: f, g: g, elided: elided, random: rand.New(rand.NewPCG(c.opts.Seed, 0))}
	hint, _ := parseArgs(Hint(c.a.file), parameters(f)) // a hint may be meant for another function
	if c.opts.Args != "" && f != nil {
		var err error
		if t.fixed, err = parseArgs(c.opts.Args, parameters(f)); err != nil {
			return *unknown("the arguments do not fit: %v", err)
		}
	}
	var (
		passed   int
		telling  bool  // some trial computed more than NaNs
		working  knobs // of the latest input on which f was defined
		obstacle error // the first reason why it was not
	)
	for i := range cmp.Or(c.opts.Trials, DefaultTrials) {
		if c.opts.Trials == 0 && (telling && t.work > enoughWork || t.work > cmp.Or(c.opts.Work, eval.DefaultWork)) {
			break
		}
		in := t.plannedInput(i, hint)
		first, err := t.search(in, working)
		if failure := kindOf(err); failure == eval.UndefinedBehavior || failure == eval.OverLimit {
			if obstacle == nil {
				obstacle = err
			}
			if failure == eval.OverLimit && !slices.ContainsFunc(in.used, isNumber) {
				break // no input is smaller
			}
			continue
		}
		if err != nil {
			return *unknown("%s", describe(c.a, err))
		}
		if v := t.replay(first); v != nil {
			if v.Trials = passed; v.Kind == Different {
				v.Args, v.Inputs = formatArgs(parameters(f), first.args), first.args
			}
			return *v
		}
		passed, working, telling = passed+1, in.knobs, telling || !first.onlyNaNs()
		if len(first.args) == 0 && len(first.effects) == 0 {
			telling = true
			break
		}
	}
	switch {
	case passed == 0 && kindOf(obstacle) == eval.UndefinedBehavior:
		return *unknown("found no input on which the first program is defined: %s", describe(c.a, obstacle))
	case passed == 0:
		return *unknown("too large to run: %s", describe(c.a, obstacle))
	case !telling:
		return *unknown("the first program computes nothing but NaN on the inputs tried")
	}
	return Verdict{Trials: passed}
}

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

// search changes an input until the first program is defined on it. It climbs:
// a change is kept if the run then gets further, or misses by less. If that
// fails, it falls back on settings that are known to work, if there are any.
func (t *contest) search(in *input, working knobs) (*record, error) {
	first, err := t.record(in)
	stuck, ok := errors.AsType[*eval.Error](err)
	if !ok || stuck.Kind != eval.UndefinedBehavior {
		return first, err
	}
	repairs, volume, limit := firstRepairs, firstVolume, t.work+searchWork
	if working != nil {
		repairs, volume = laterRepairs, laterVolume
	}
	free := t.freeKnobs(in)
	var aimed knobs // the next settings to try, if the last try suggested some
	for left := repairs; left > 0 && len(free) > 0 && t.work < limit; left-- {
		before, guessed := in.knobs, aimed == nil
		var turned knob
		if in.knobs, aimed = aimed, nil; guessed {
			in.knobs = maps.Clone(before)
			turned = t.mutate(in.knobs, free, stuck)
			// A large tensor is slow to try, so only the very size that an op asked for may make one.
			asked := before[turned] == stuck.Got && in.knobs[turned] == stuck.Want
			if in.knobs[turned] == before[turned] || !asked && in.knobs.volume() > max(2*before.volume(), volume) {
				in.knobs = before
				continue
			}
		}
		first, err := t.record(in)
		next, ok := errors.AsType[*eval.Error](err)
		if !ok || next.Kind == eval.Unsupported {
			return first, err
		}
		level := next.Kind == eval.UndefinedBehavior && next.Progress == stuck.Progress
		if level && guessed {
			aimed = aim(before, in.knobs, turned, gap(stuck), gap(next))
		}
		switch {
		case next.Kind == eval.UndefinedBehavior && next.Progress > stuck.Progress:
			left, limit = repairs, t.work+searchWork
		case !level, math.Abs(gap(next)) > math.Abs(gap(stuck)) && t.random.IntN(8) > 0:
			in.knobs = before
			continue
		}
		stuck, free = next, t.freeKnobs(in)
	}
	if working != nil {
		in.knobs = maps.Clone(working)
		return t.record(in)
	}
	return nil, stuck
}

func gap(e *eval.Error) float64 { return float64(e.Want) - float64(e.Got) }

// aim returns the settings that would close a gap, if it is linear in a knob
// whose turning changed it. Otherwise it returns nil.
func aim(before, after knobs, k knob, gapBefore, gapAfter float64) knobs {
	n := math.Ceil(float64(before[k]) + gapBefore*float64(after[k]-before[k])/(gapBefore-gapAfter))
	if gapBefore == gapAfter || n < 1 || n > maxSize || k.kind != sizeKnob && k.kind != scalarKnob {
		return nil
	}
	aimed := maps.Clone(after)
	if aimed[k] = int64(n); aimed.volume() > max(2*before.volume(), maxAimedVolume) {
		return nil
	}
	return aimed
}

func (t *contest) freeKnobs(in *input) []knob {
	return slices.DeleteFunc(slices.Clone(in.used), func(k knob) bool {
		_, fixed := t.fixed[k]
		return fixed
	})
}

// mutate turns a knob, guided by the two numbers that should have been equal.
// It returns that knob, which at times it leaves as it was.
func (t *contest) mutate(set knobs, free []knob, stuck *eval.Error) knob {
	r, got, want := t.random, stuck.Got, stuck.Want
	if r.IntN(2) == 0 {
		got, want = want, got
	}
	suspects := slices.DeleteFunc(slices.Clone(free), func(k knob) bool {
		if got == want {
			return k.kind != tameKnob
		}
		return k.kind == tameKnob || set[k] != got
	})
	if len(suspects) == 0 || r.IntN(3) == 0 {
		suspects = free
	}
	k := suspects[r.IntN(len(suspects))]
	old := set[k]
	n := old + want - got
	switch choice := r.IntN(8); {
	case k.kind == tameKnob:
		n = 1 + r.Int64N(tamings-1)
	case old == got && got != want && choice < 6:
	case choice < 2 && got != 0 && old*want%got == 0:
		n = old * want / got
	case choice < 4 && got != want:
	case choice == 4:
		n = old + (want-got)/(2+r.Int64N(3))
	case choice == 5:
		n = old*2 + r.Int64N(2)
	default:
		n = r.Int64N(5)
	}
	// An empty tensor satisfies most constraints and shows little, so it is a last resort.
	if n == old || n < 0 || n > maxSize || k.kind == rankKnob && n > maxRank || k.kind == sizeKnob && n == 0 && r.IntN(16) > 0 {
		return k
	}
	set[k] = n
	// An earlier op may need this knob to equal others, or to keep its product with one.
	switch mate := free[r.IntN(len(free))]; r.IntN(4) {
	case 0:
		for _, other := range free {
			if set[other] == old && other.kind == k.kind {
				set[other] = n
			}
		}
	case 1:
		if mate != k && mate.kind == k.kind && k.kind != tameKnob && k.kind != rankKnob && n > 0 && set[mate]*old%n == 0 {
			set[mate] = set[mate] * old / n
		}
	}
	return k
}

// volume returns the largest product of the dynamic sizes of one value.
func (set knobs) volume() float64 {
	products, largest := map[int]float64{}, 1.0
	for k, size := range set {
		if k.kind == sizeKnob && size > 0 {
			products[k.value] = cmp.Or(products[k.value], 1) * float64(size)
			largest = max(largest, products[k.value])
		}
	}
	return largest
}
