package check

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/satin/satin/internal/verify/eval"
)

// This file judges floats under [Options.Inexact].

const (
	// An element may be off by margin times the most that it moved in up to noisyRuns runs.
	margin, noisyRuns = 4, 16
	// A comparison shows nothing if the tolerances add up to this share of the results.
	vagueShare = 0.5
)

// A tolerance says how far the second program may be from one run of the first.
//
// A bound on the worst case would grow with each layer of a network until it
// allowed anything. So the tolerance is measured: the first program runs again
// with noise in its arithmetic, which reaches each element in proportion to
// the magnitudes that went into it. That is done only as far as is needed.
type tolerance struct {
	*contest
	in    *input
	first *record
	// exact says that neither program rounded, so that there is nothing to allow for.
	exact bool
	runs  int64
	// moved has, for each float tensor of first, the most that noise moved each element.
	moved map[*eval.Tensor][]float64
	// failure is why a noisy run could not be made, if that is not the noise's doing.
	failure error
}

// mismatch returns the first position at which b may not replace a, or -1.
// A nil tolerance demands the same bits.
func (tol *tolerance) mismatch(a, b *eval.Tensor) int64 {
	inexact := tol != nil && eval.HasArithmetic(a.Elem)
	overflowed := inexact && tol.first.Flags.Overflow && !allFinite(a)
	for i := range a.Len() {
		if !a.At(i).Allows(b.At(i), a.Elem) && (!inexact || !tol.allows(a, i, b.At(i), overflowed)) {
			return i
		}
	}
	return -1
}

// allows judges an element whose bits differ. If a has overflowed, the data is not ordinary.
func (tol *tolerance) allows(a *eval.Tensor, i int64, s eval.Scalar, overflowed bool) bool {
	x, y := a.At(i).Value(a.Elem), s.Value(a.Elem)
	switch {
	case s.State == eval.Undefined:
		return false
	case x == y, a.At(i).State == eval.AnyNaN:
		return true
	case !isFinite(x) || !isFinite(y):
		return overflowed
	case tol.exact:
		return false
	}
	for math.Abs(x-y) > tol.at(a, i) {
		if tol.runs == noisyRuns || tol.failure != nil {
			return false
		}
		tol.widen()
	}
	return true
}

// at returns the tolerance of a finite element, as far as it has been measured.
func (tol *tolerance) at(a *eval.Tensor, i int64) float64 {
	if tol.exact {
		return 0
	}
	moved := a.At(i).ULP(a.Elem)
	if list := tol.moved[a]; list != nil {
		moved = max(moved, list[i])
	}
	return margin * moved
}

// describe returns the end of the message about an element that differs.
func (tol *tolerance) describe(a, b *eval.Tensor, i int64) string {
	switch {
	case tol == nil || !eval.HasArithmetic(a.Elem) || b.At(i).State == eval.Undefined:
		return ""
	case !isFinite(a.At(i).Value(a.Elem)) || !isFinite(b.At(i).Value(b.Elem)):
		return ""
	case tol.exact:
		return ", though neither rounds"
	}
	return fmt.Sprintf(", and rounding explains at most %.2g", tol.at(a, i))
}

// widen makes one more noisy run. They come in opposite pairs, so that one of
// each crosses a nearby threshold, such as the 0 of a ReLU.
func (tol *tolerance) widen() {
	noisy := *tol.in
	noisy.knobs, noisy.used, noisy.perturbed = maps.Clone(noisy.knobs), nil, tol.first.perturbed
	if noisy.noise = 1 + tol.runs/2; tol.runs%2 == 1 {
		noisy.noise = -noisy.noise
	}
	tol.runs++
	again, err := tol.record(&noisy)
	if err != nil && !refuses(err) {
		tol.failure = err
		return
	}
	moved := again.observed()
	for name, a := range tol.first.observed() {
		b := moved[name]
		if b == nil || !eval.HasArithmetic(a.Elem) || !a.Elem.Equal(b.Elem) || !slices.Equal(a.Shape, b.Shape) {
			continue
		}
		if tol.moved[a] == nil {
			tol.moved[a] = make([]float64, a.Len())
		}
		for i, most := range tol.moved[a] {
			if distance := math.Abs(a.At(int64(i)).Value(a.Elem) - b.At(int64(i)).Value(a.Elem)); distance > most {
				tol.moved[a][i] = distance
			}
		}
	}
}

// isVague reports whether the tolerance of some tensor had to be so wide that a wrong one could have passed.
func (tol *tolerance) isVague() bool {
	for a, moved := range tol.moved {
		var allowed, magnitude float64
		for i, distance := range moved {
			if s := a.At(int64(i)); s.State != eval.Undefined && isFinite(s.Value(a.Elem)) && isFinite(distance) {
				allowed, magnitude = allowed+margin*distance, magnitude+math.Abs(s.Value(a.Elem))
			}
		}
		if allowed > vagueShare*magnitude {
			return true
		}
	}
	return false
}

// A place names a tensor that a run shows.
type place struct {
	kind    string
	of, nth int
}

// observed returns the tensors that are compared with the second program's.
func (r *record) observed() map[place]*eval.Tensor {
	found := map[place]*eval.Tensor{}
	add := func(kind string, of int, tensors ...*eval.Tensor) {
		for i, t := range tensors {
			found[place{kind, of, i}] = t
		}
	}
	add("result", 0, r.Results...)
	add("memref", 0, r.memory...)
	for i, e := range r.effects {
		add("operand", i, e.operands...)
	}
	for name, global := range r.Globals {
		add("global "+name, 0, global.Final)
	}
	return found
}

func isFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

func allFinite(t *eval.Tensor) bool {
	for i := range t.Len() {
		if s := t.At(i); s.State != eval.Undefined && !isFinite(s.Value(t.Elem)) {
			return false
		}
	}
	return true
}
