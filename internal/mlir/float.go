package mlir

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
)

// specials says how a float format spends its bit patterns on non-numbers.
type specials uint8

const (
	ieee         specials = iota // infinities and NaNs at the top exponent
	nanAllOnes                   // no infinity; all ones is NaN
	nanMinusZero                 // no infinity; the pattern of -0 is NaN
	finiteOnly                   // neither
	exponentOnly                 // no sign, zero or infinity; all ones is NaN
)

// A floatFormat describes a binary float of at most 64 bits.
type floatFormat struct {
	exponent, fraction, bias int
	specials                 specials
}

var floatFormats = map[string]floatFormat{
	"f64":           {11, 52, 1023, ieee},
	"f32":           {8, 23, 127, ieee},
	"tf32":          {8, 10, 127, ieee},
	"bf16":          {8, 7, 127, ieee},
	"f16":           {5, 10, 15, ieee},
	"f8E5M2":        {5, 2, 15, ieee},
	"f8E4M3":        {4, 3, 7, ieee},
	"f8E3M4":        {3, 4, 3, ieee},
	"f8E4M3FN":      {4, 3, 7, nanAllOnes},
	"f8E5M2FNUZ":    {5, 2, 16, nanMinusZero},
	"f8E4M3FNUZ":    {4, 3, 8, nanMinusZero},
	"f8E4M3B11FNUZ": {4, 3, 11, nanMinusZero},
	"f8E8M0FNU":     {8, 0, 127, exponentOnly},
	"f6E2M3FN":      {2, 3, 1, finiteOnly},
	"f6E3M2FN":      {3, 2, 3, finiteOnly},
	"f4E2M1FN":      {2, 1, 1, finiteOnly},
}

func (f floatFormat) width() int {
	if f.specials == exponentOnly {
		return f.exponent
	}
	return 1 + f.exponent + f.fraction
}

// signBit is the bit above the exponent.
func (f floatFormat) signBit() uint64 { return 1 << (f.exponent + f.fraction) }

// largest returns the bits of the largest finite value.
func (f floatFormat) largest() uint64 {
	switch f.specials {
	case ieee:
		return f.signBit() - 1<<f.fraction - 1
	case nanAllOnes, exponentOnly:
		return f.signBit() - 2
	default:
		return f.signBit() - 1
	}
}

// encode rounds x, which is no NaN, to the nearest value, ties to even.
// MLIR too reads every literal as a double first.
func (f floatFormat) encode(x float64) uint64 {
	var magnitude uint64
	switch abs := math.Abs(x); {
	case f.fraction == 52:
		return math.Float64bits(x)
	case math.IsInf(x, 0):
		magnitude = f.signBit()
	case abs == 0:
	case f.specials == exponentOnly:
		fraction, exp := math.Frexp(abs)
		magnitude = uint64(max(exp-2+int(math.RoundToEven(2*fraction))+f.bias, 0))
	default:
		_, exp := math.Frexp(abs)
		biased := max(exp-1+f.bias, 1)
		// The leading 1, and any carry out of the fraction, add to the exponent.
		magnitude = uint64(biased-1)<<f.fraction + uint64(math.RoundToEven(math.Ldexp(abs, f.fraction+f.bias-biased)))
	}
	if magnitude > f.largest() {
		magnitude = f.largest()
		if f.specials != finiteOnly {
			magnitude++ // infinity or NaN
		}
	}
	if !math.Signbit(x) || f.specials == exponentOnly || f.specials == nanMinusZero && magnitude == 0 {
		return magnitude
	}
	return magnitude | f.signBit()
}

// decode returns the value of bits, if it is finite.
func (f floatFormat) decode(bits uint64) (x float64, finite bool) {
	magnitude := bits & (f.signBit() - 1)
	if magnitude > f.largest() || f.specials == nanMinusZero && bits == f.signBit() {
		return 0, false
	}
	biased, fraction := int(magnitude>>f.fraction), magnitude&(1<<f.fraction-1)
	if biased > 0 || f.specials == exponentOnly {
		fraction |= 1 << f.fraction
	} else {
		biased = 1
	}
	x = math.Ldexp(float64(fraction), biased-f.bias-f.fraction)
	if bits&f.signBit() != 0 {
		x = -x
	}
	return x, true
}

// spell writes bits as MLIR does: with six digits if that loses nothing, else
// with all that the format needs, else in hexadecimal.
func (f floatFormat) spell(bits uint64) string {
	hex := func() string { return fmt.Sprintf("0x%X", bits) }
	x, finite := f.decode(bits)
	if !finite {
		return hex()
	}
	sign := ""
	if math.Signbit(x) {
		sign = "-"
	}
	if x == 0 {
		return sign + "0.000000e+00"
	}
	exact := func(text string) bool {
		y, err := strconv.ParseFloat(text, 64)
		return err == nil && f.encode(y) == bits
	}
	digits, exp := decimalDigits(x, 6)
	if text := fmt.Sprintf("%s%s.%se%+03d", sign, digits[:1], (digits + "000000")[1:7], exp); exact(text) {
		return text
	}
	precision := 2 + (f.fraction+1)*59/196
	digits, exp = decimalDigits(x, precision)
	var text string
	switch zeros := exp + 1 - len(digits); {
	case zeros > 3 || zeros >= 0 && exp >= precision || exp < -3:
		text = fmt.Sprintf("%s.%sE%+d", digits[:1], (digits + "0")[1:max(len(digits), 2)], exp)
	case zeros >= 0:
		return hex() // a whole number would read as an integer
	case exp >= 0:
		text = digits[:exp+1] + "." + digits[exp+1:]
	default:
		text = "0." + strings.Repeat("0", -exp-1) + digits
	}
	if !exact(sign + text) {
		return hex()
	}
	return sign + text
}

// decimalDigits returns at most precision digits of x, and the power of ten of
// the first. Like LLVM it cuts most excess digits off before it rounds, which
// is why 1e-5 is spelled 9.99999974E-6.
func decimalDigits(x float64, precision int) (digits string, exp int) {
	power := func(base int64, n int) *big.Int { return new(big.Int).Exp(big.NewInt(base), big.NewInt(int64(n)), nil) }
	fraction, twos := math.Frexp(math.Abs(x))
	n := big.NewInt(int64(math.Ldexp(fraction, 53)))
	twos += int(n.TrailingZeroBits()) - 53
	n.Rsh(n, n.TrailingZeroBits())
	if twos >= 0 {
		n.Lsh(n, uint(twos))
	} else {
		n.Mul(n, power(5, -twos))
		exp = twos
	}
	if excess := (n.BitLen() - (precision*196+58)/59) * 59 / 196; excess > 0 {
		n.Quo(n, power(10, excess))
		exp += excess
	}
	if excess := len(n.String()) - precision; excess > 0 {
		n.Quo(n, power(10, excess-1)).Add(n, big.NewInt(5)).Quo(n, big.NewInt(10))
		exp += excess
	}
	digits = n.String()
	return strings.TrimRight(digits, "0"), exp + len(digits) - 1
}
