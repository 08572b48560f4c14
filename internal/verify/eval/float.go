package eval

import (
	"math"
	"math/bits"

	"github.com/satin/satin/internal/mlir"
)

// A format is a binary float format. Arithmetic is done in float64 and
// rounded once more. For +, -, *, / and sqrt that equals rounding once, since
// float64 has over twice the digits of each narrower format.
type format struct {
	exponent, fraction uint
	bias               int
	special            specials
}

// specials says which bit patterns of a format are not numbers.
type specials uint8

const (
	ieee       specials = iota // the top exponent holds infinities and NaNs
	nanAllOnes                 // no infinities
	nanNegZero                 // no infinities, and one zero
	finiteOnly
)

var (
	f32     = &format{8, 23, 127, ieee}
	f64     = &format{11, 52, 1023, ieee}
	f32Type = &mlir.Type{Kind: mlir.FloatType, Text: "f32", Width: 32}
)

var formats = map[string]*format{
	"f32":           f32,
	"f64":           f64,
	"f16":           {5, 10, 15, ieee},
	"bf16":          {8, 7, 127, ieee},
	"tf32":          {8, 10, 127, ieee},
	"f8E5M2":        {5, 2, 15, ieee},
	"f8E4M3":        {4, 3, 7, ieee},
	"f8E3M4":        {3, 4, 3, ieee},
	"f8E4M3FN":      {4, 3, 7, nanAllOnes},
	"f8E5M2FNUZ":    {5, 2, 16, nanNegZero},
	"f8E4M3FNUZ":    {4, 3, 8, nanNegZero},
	"f8E4M3B11FNUZ": {4, 3, 11, nanNegZero},
	"f6E2M3FN":      {2, 3, 1, finiteOnly},
	"f6E3M2FN":      {3, 2, 3, finiteOnly},
	"f4E2M1FN":      {2, 1, 1, finiteOnly},
}

func formatOf(t *mlir.Type) *format {
	f := formats[t.Text]
	if f == nil {
		fail(Unsupported, "no arithmetic on %s", t)
	}
	return f
}

func (f *format) sign() uint64 { return 1 << (f.exponent + f.fraction) }

// largest returns the bits of the largest finite value.
func (f *format) largest() uint64 {
	switch f.special {
	case ieee:
		return f.sign() - 1<<f.fraction - 1
	case nanAllOnes:
		return f.sign() - 2
	}
	return f.sign() - 1
}

func (f *format) nan() uint64 {
	switch f.special {
	case ieee:
		return f.sign() - 1<<(f.fraction-1)
	case nanNegZero:
		return f.sign()
	}
	return f.sign() - 1
}

func (f *format) decode(b uint64) float64 {
	if f == f32 {
		return float64(math.Float32frombits(uint32(b)))
	}
	return f.decodeAny(b)
}

func (f *format) decodeAny(b uint64) float64 {
	if f == f64 {
		return math.Float64frombits(b)
	}
	magnitude := b &^ f.sign()
	var x float64
	switch e := int(magnitude >> f.fraction); {
	case f.special == ieee && magnitude == f.largest()+1:
		x = math.Inf(1)
	case magnitude > f.largest(), f.special == nanNegZero && b == f.sign():
		return math.NaN()
	case e == 0:
		x = float64(magnitude) * power2(1-f.bias-int(f.fraction))
	default:
		x = float64(magnitude&(1<<f.fraction-1)|1<<f.fraction) * power2(e-f.bias-int(f.fraction))
	}
	if b != magnitude {
		return -x
	}
	return x
}

func power2(e int) float64 { return math.Float64frombits(uint64(e+1023) << 52) }

// encode rounds to the nearest value, and on a tie to the even one.
func (f *format) encode(x float64) uint64 {
	switch {
	case math.IsNaN(x):
		return f.nan()
	case f == f32:
		return uint64(math.Float32bits(float32(x)))
	case f == f64:
		return math.Float64bits(x)
	}
	abs := min(math.Abs(x), 0x1p200)
	e := max(int(math.Float64bits(abs)>>52)-1023, 1-f.bias)
	// A carry out of the digits steps the exponent, as it should.
	b := uint64(e+f.bias-1)<<f.fraction + uint64(math.RoundToEven(abs*power2(int(f.fraction)-e)))
	if b > f.largest() {
		switch f.special {
		case ieee:
			b = f.largest() + 1
		case finiteOnly:
			b = f.largest()
		default:
			return f.nan()
		}
	}
	if math.Signbit(x) && (b != 0 || f.special != nanNegZero) {
		b |= f.sign()
	}
	return b
}

// round returns the result of arithmetic whose value is x.
func (f *format) round(x float64) Scalar {
	if f == f32 && !math.IsNaN(x) {
		return exact(uint64(math.Float32bits(float32(x))))
	}
	b := f.encode(x)
	switch {
	case f.special == finiteOnly && math.IsNaN(x):
		return Scalar{}
	case f.special != finiteOnly && b == f.nan():
		return Scalar{b, AnyNaN}
	}
	return exact(b)
}

// fromInt converts an integer. For a narrow format, the digits that float64
// lacks are gathered in its last one, so that only the final rounding counts.
func (f *format) fromInt(magnitude uint64, negative bool) Scalar {
	if extra := bits.Len64(magnitude) - 53; extra > 0 && f != f64 && magnitude&(1<<extra-1) != 0 {
		magnitude = (magnitude>>extra | 1) << extra
	}
	if negative {
		return f.round(-float64(magnitude))
	}
	return f.round(float64(magnitude))
}

// fma returns a*b+c, rounded once.
func (f *format) fma(a, b, c float64) Scalar {
	sum := math.FMA(a, b, c)
	if f == f64 || math.IsInf(sum, 0) || math.IsNaN(sum) {
		return f.round(sum)
	}
	// The product is exact, so the error of the sum can be found, and kept
	// in the last digit.
	product := float64(a * b)
	part := sum - product
	if lost := (product - (sum - part)) + (c - part); lost != 0 && math.Float64bits(sum)&1 == 0 {
		sum = math.Nextafter(sum, math.Copysign(math.Inf(1), lost))
	}
	return f.round(sum)
}
