package eval

import (
	"math"
	"math/rand/v2"

	"github.com/satin/satin/internal/mlir"
)

// Rounding asks a run about its rounding errors. The zero value asks nothing.
type Rounding struct {
	// Watch has the run fill in [Outcome.Flags].
	Watch bool
	// Noise, if it is not 0, seeds a random error of a few units in the last
	// place, which goes into each float argument and each result of float
	// arithmetic. Seeds n and -n give opposite errors. How far the results then
	// move shows how much they depend on rounding, as in Monte Carlo arithmetic.
	Noise int64
}

// Flags say what happened in the float arithmetic of a run.
type Flags struct {
	// Inexact says that some op rounded, or took an operand with so many
	// digits after the point that it may itself have been rounded.
	Inexact bool
	// Overflow says that finite operands gave an infinity or a NaN.
	Overflow bool
}

// NoiseULPs is the largest error that [Rounding.Noise] adds to one op, in units in the last place.
const NoiseULPs = 4

// An fpu makes the kernels of float arithmetic, and holds what they share during a run.
type fpu struct {
	Rounding
	flags Flags
	noise rand.PCG
}

func (u *fpu) reset(r Rounding) {
	*u = fpu{Rounding: r}
	u.noise.Seed(uint64(max(r.Noise, -r.Noise)), 0)
}

// An exactness reports whether r is the true result of an op on a and b.
type exactness func(r, a, b float64) bool

func exactSum(r, a, b float64) bool { return r-a == b && r-b == a }

func exactCopy(r, a, _ float64) bool { return r == a }

// exactInteger doubts an integer that may have lost digits on its way to a float64.
func exactInteger(r, a, _ float64) bool { return r == a && math.Abs(a) < 1<<53 }

// exactnesses leaves out the functions that are taken to round always. It
// has nil for those that never do, as they only select or cut off digits.
var exactnesses = map[string]exactness{
	"addf": exactSum,
	"subf": func(r, a, b float64) bool { return exactSum(r, a, -b) },
	"mulf": func(r, a, b float64) bool { return math.FMA(a, b, -r) == 0 },
	"divf": func(r, a, b float64) bool { return math.FMA(r, b, -a) == 0 },
	"sqrt": func(r, a, _ float64) bool { return math.FMA(r, r, -a) == 0 },

	"maximumf": nil, "minimumf": nil, "maxnumf": nil, "minnumf": nil, "remf": nil,
	"ceil": nil, "floor": nil, "trunc": nil, "round": nil, "roundeven": nil,
}

func neverExact(_, _, _ float64) bool { return false }

// exactnessOf returns nil for an op that never rounds.
func exactnessOf(name string) exactness {
	if e, ok := exactnesses[name]; ok {
		return e
	}
	return neverExact
}

// finish takes the result r of an op on a and b. It raises the flags and adds the noise that the run asks for.
func (u *fpu) finish(f *format, r Scalar, a, b float64, isExact exactness) Scalar {
	if u.Rounding == (Rounding{}) {
		return r
	}
	return u.observe(f, r, a, b, isExact)
}

func (u *fpu) observe(f *format, r Scalar, a, b float64, isExact exactness) Scalar {
	if isExact == nil || !isFinite(a) || !isFinite(b) {
		return r
	}
	x := f.decode(r.Bits)
	if r.State != Exact || !isFinite(x) {
		u.flags = Flags{Inexact: true, Overflow: true}
		return r
	}
	if !u.flags.Inexact {
		u.flags.Inexact = !f.isShort(a) || !f.isShort(b) || !isExact(x, a, b)
	}
	if u.Noise == 0 || x == 0 && (a == 0 || isExact(x, a, b)) {
		return r
	}
	return exact(u.disturb(f, r.Bits, NoiseULPs))
}

func isFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// isShort reports whether at most a third of a format's digits follow the
// point in x. A constant that was folded from others, and rounded, has more.
func (f *format) isShort(x float64) bool {
	x *= power2(int(f.fraction / 3))
	return x == math.Trunc(x)
}

// disturb moves a finite number up or down by 1 to ulps places, and keeps it finite.
func (u *fpu) disturb(f *format, b uint64, ulps int64) uint64 {
	draw, magnitude := u.noise.Uint64(), b&^f.sign()
	step := 1 + int64(draw>>32*uint64(ulps)>>32)
	if (draw&1 == 0) != (u.Noise < 0) {
		step = -step
	}
	moved := uint64(min(max(int64(magnitude)+step, 0), int64(f.largest())))
	if moved == 0 {
		return 0
	}
	return b&f.sign() | moved
}

// disturbAll adds noise to the finite numbers in a tensor, other than zeros.
func (u *fpu) disturbAll(t *Tensor, ulps int64) *Tensor {
	f := formats[t.Elem.Text]
	for i := range t.Len() {
		if s := t.At(i); f != nil && s.State == Exact && f.decode(s.Bits) != 0 && isFinite(f.decode(s.Bits)) {
			t.Set(i, exact(u.disturb(f, s.Bits, ulps)))
		}
	}
	return t
}

// ULP returns the distance from a finite float to the next one toward zero, or for a zero, away from it.
func (s Scalar) ULP(t *mlir.Type) float64 {
	f := formatOf(t)
	magnitude := max(s.Bits&^f.sign(), 1)
	return f.decode(magnitude) - f.decode(magnitude-1)
}

// HasArithmetic reports whether a type is a float that the interpreter can compute with.
func HasArithmetic(t *mlir.Type) bool { return formats[t.Text] != nil }
