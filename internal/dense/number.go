package dense

import (
	"math"

	"github.com/x448/float16"
)

// A Number is a type whose arithmetic we know. Its values are bit patterns,
// zero-extended.
type Number struct {
	format format
	bits   int
}

type format uint8

const (
	integer format = iota
	ieee
	brain
)

// The float types.
var (
	F16  = Number{ieee, 16}
	F32  = Number{ieee, 32}
	F64  = Number{ieee, 64}
	BF16 = Number{brain, 16}
)

// Int returns the two's complement type of a width from 1 to 64.
func Int(bits int) Number { return Number{integer, bits} }

func (t Number) wrap(x uint64) uint64 { return x << (64 - t.bits) >> (64 - t.bits) }

func (t Number) signed(x uint64) int64 { return int64(x) << (64 - t.bits) >> (64 - t.bits) }

func (t Number) signBit() uint64 { return 1 << (t.bits - 1) }

func (t Number) decode(x uint64) float64 {
	switch t {
	case F16:
		return float64(float16.Frombits(uint16(x)).Float32())
	case BF16:
		return float64(math.Float32frombits(uint32(x) << 16))
	case F32:
		return float64(math.Float32frombits(uint32(x)))
	}
	return math.Float64frombits(x)
}

// Round returns the float of type t that is nearest to x. The 16-bit types
// round by way of f32. That is exact for one IEEE operation on their own
// values, since each wider type has more than twice the precision.
func (t Number) Round(x float64) uint64 {
	single := math.Float32bits(float32(x))
	switch {
	case t == F16:
		return uint64(float16.Fromfloat32(float32(x)).Bits())
	case t == BF16 && x != x:
		return uint64(single>>16 | 0x40)
	case t == BF16:
		return uint64((single + 0x7FFF + single>>16&1) >> 16)
	case t == F32:
		return uint64(single)
	}
	return math.Float64bits(x)
}

// Lowest returns the least finite value.
func (t Number) Lowest() uint64 {
	if t.format == integer {
		return t.signBit()
	}
	return t.Round(math.Inf(-1)) - 1
}

// Integer returns the integer that a number is, if any. -0.0 is none.
func (t Number) Integer(x uint64) (int64, bool) {
	if t.format == integer {
		return t.signed(x), true
	}
	f := t.decode(x)
	if math.Abs(f) >= 1<<62 || f != math.Trunc(f) || x == t.signBit() {
		return 0, false
	}
	return int64(f), true
}

// FromInteger returns the number that is nearest to an integer, or that wraps around to it.
func (t Number) FromInteger(n int64) uint64 {
	if t.format == integer {
		return t.wrap(uint64(n))
	}
	return t.Round(float64(n))
}
