package check

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"slices"

	"github.com/satin/satin/internal/verify/eval"
)

const (
	// A search gives up after this many steps or runs without progress. It
	// makes more runs while no input is known to work.
	searchWork                 = 1 << 24
	firstRepairs, laterRepairs = 250, 30
	// maxSize bounds the sizes and positions that a search tries.
	maxSize = 1 << 16
	maxRank = 8
	// These bound the elements of a tensor whose sizes are a guess, or a better one.
	firstVolume, laterVolume, maxAimedVolume = float64(1 << 16), 1 << 12, 1 << 22
)

// search changes an input until the first program is defined on it. It climbs:
// a change is kept if the run then gets further, or misses by less. If that
// fails, it falls back on settings that are known to work, if there are any.
func (t *contest) search(in *input) (*record, error) {
	first, err := t.attempt(in)
	stuck, ok := errors.AsType[*eval.Error](err)
	if !ok || !refuses(stuck) {
		return first, err
	}
	repairs, volume, patience := firstRepairs, firstVolume, int64(searchWork)
	if t.working != nil || in.corner != nil {
		repairs, volume = laterRepairs, laterVolume
	}
	if in.corner != nil {
		patience = cornerSearchWork
	}
	limit := t.work + patience
	free := t.freeKnobs(in)
	var aimed knobs // the next settings to try, if the last try suggested some
	for left := repairs; left > 0 && len(free) > 0 && t.work < limit && t.lostAssertion == nil; left-- {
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
		first, err := t.attempt(in)
		next, ok := errors.AsType[*eval.Error](err)
		if !ok || !excusable(next) {
			return first, err
		}
		level := refuses(next) && next.Progress == stuck.Progress
		if level && guessed {
			aimed = aim(before, in.knobs, turned, gap(stuck), gap(next))
		}
		switch {
		case refuses(next) && next.Progress > stuck.Progress:
			left, limit = repairs, t.work+patience
		case !level, math.Abs(gap(next)) > math.Abs(gap(stuck)) && t.random.IntN(8) > 0:
			in.knobs = before
			continue
		}
		stuck, free = next, t.freeKnobs(in)
	}
	if t.working != nil {
		in.knobs = maps.Clone(t.working)
		return t.attempt(in)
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
