package eval

import (
	"cmp"
	"math"
	"math/bits"
	"strings"

	"github.com/satin/satin/internal/mlir"
)

// A kernel is a scalar function of up to three operands. It ignores those
// that it does not take.
type kernel func(a, b, c Scalar) Scalar

func identity(a, _, _ Scalar) Scalar { return a }

func choose(cond, a, b Scalar) Scalar {
	switch {
	case cond.State == Undefined:
		return Scalar{}
	case cond.Bits != 0:
		return a
	}
	return b
}

// unary makes a kernel that is undefined where its operand is.
func unary(f func(a uint64) Scalar) kernel {
	return func(a, _, _ Scalar) Scalar {
		if a.State == Undefined {
			return Scalar{}
		}
		return f(a.Bits)
	}
}

// binary makes a kernel that is undefined where either operand is.
func binary(f func(a, b uint64) Scalar) kernel {
	return func(a, b, _ Scalar) Scalar {
		if a.State == Undefined || b.State == Undefined {
			return Scalar{}
		}
		return f(a.Bits, b.Bits)
	}
}

// A width is the bits of an integer type.
type width uint

// widthOf gives 64 bits to a type whose values are only ever moved.
func widthOf(t *mlir.Type) width {
	if t.Width <= 0 || t.Width > 64 {
		return 64
	}
	return width(t.Width)
}

func intWidth(t *mlir.Type) width {
	if !isInt(t) || t.Width < 1 || t.Width > 64 {
		fail(Unsupported, "no integer arithmetic on %s", t)
	}
	return width(t.Width)
}

func (w width) mask() uint64          { return math.MaxUint64 >> (64 - w) }
func (w width) signed(b uint64) int64 { return int64(b<<(64-w)) >> (64 - w) }
func (w width) wrap(n int64) Scalar   { return exact(uint64(n) & w.mask()) }
func (w width) lowest() int64         { return -1 << (w - 1) }
func (w width) highest() int64        { return ^w.lowest() }

func (w width) saturate(n int64) Scalar { return w.wrap(min(max(n, w.lowest()), w.highest())) }

func floorDiv(a, b int64) int64 {
	if a%b != 0 && (a < 0) != (b < 0) {
		return a/b - 1
	}
	return a / b
}

func ceilDiv(a, b int64) int64 {
	if a%b != 0 && (a < 0) == (b < 0) {
		return a/b + 1
	}
	return a / b
}

func ceilDivUnsigned(a, b uint64) uint64 { return a/b + min(a%b, 1) }

// The integer ops, by their names in arith and math. Results are wrapped.
var (
	unsignedOps = map[string]func(a, b uint64) uint64{
		"addi":      func(a, b uint64) uint64 { return a + b },
		"subi":      func(a, b uint64) uint64 { return a - b },
		"muli":      func(a, b uint64) uint64 { return a * b },
		"andi":      func(a, b uint64) uint64 { return a & b },
		"ori":       func(a, b uint64) uint64 { return a | b },
		"xori":      func(a, b uint64) uint64 { return a ^ b },
		"maxui":     func(a, b uint64) uint64 { return max(a, b) },
		"minui":     func(a, b uint64) uint64 { return min(a, b) },
		"divui":     func(a, b uint64) uint64 { return a / b },
		"remui":     func(a, b uint64) uint64 { return a % b },
		"ceildivui": ceilDivUnsigned,
		"shli":      func(a, b uint64) uint64 { return a << b },
		"shrui":     func(a, b uint64) uint64 { return a >> b },
	}
	signedOps = map[string]func(a, b int64) int64{
		"maxsi":      func(a, b int64) int64 { return max(a, b) },
		"minsi":      func(a, b int64) int64 { return min(a, b) },
		"divsi":      func(a, b int64) int64 { return a / b },
		"remsi":      func(a, b int64) int64 { return a % b },
		"ceildivsi":  ceilDiv,
		"floordivsi": floorDiv,
		"shrsi":      func(a, b int64) int64 { return a >> uint64(b) },
		"ipowi":      power,
	}
	unaryIntOps = map[string]func(w width, a uint64) int64{
		"absi":  func(w width, a uint64) int64 { return max(w.signed(a), -w.signed(a)) },
		"ctlz":  func(w width, a uint64) int64 { return int64(w) - int64(bits.Len64(a)) },
		"cttz":  func(w width, a uint64) int64 { return min(int64(w), int64(bits.TrailingZeros64(a))) },
		"ctpop": func(_ width, a uint64) int64 { return int64(bits.OnesCount64(a)) },
	}
)

func power(base, exponent int64) int64 {
	if exponent < 0 {
		if base == 0 {
			fail(UndefinedBehavior, "division by zero")
		}
		base, exponent = 1/base, 2+exponent&1
	}
	result := int64(1)
	for ; exponent > 0; base, exponent = base*base, exponent>>1 {
		if exponent&1 == 1 {
			result *= base
		}
	}
	return result
}

func intKernel(name string, t *mlir.Type) kernel {
	w := intWidth(t)
	var k kernel
	if f := unaryIntOps[name]; f != nil {
		return unary(func(a uint64) Scalar { return w.wrap(f(w, a)) })
	} else if f := unsignedOps[name]; f != nil {
		k = binary(func(a, b uint64) Scalar { return exact(f(a, b) & w.mask()) })
	} else if f := signedOps[name]; f != nil {
		k = binary(func(a, b uint64) Scalar { return w.wrap(f(w.signed(a), w.signed(b))) })
	} else {
		return nil
	}
	switch {
	case strings.HasPrefix(name, "sh"):
		return func(a, b, c Scalar) Scalar {
			if b.Bits >= uint64(w) {
				return Scalar{}
			}
			return k(a, b, c)
		}
	case strings.Contains(name, "div"), strings.HasPrefix(name, "rem"):
		overflows := strings.HasSuffix(name, "si")
		return func(a, b, c Scalar) Scalar {
			if b.State == Undefined || b.Bits == 0 {
				fail(UndefinedBehavior, "division by %s", b.Format(t))
			}
			if overflows && b.Bits == w.mask() && a == w.wrap(w.lowest()) {
				fail(UndefinedBehavior, "signed division overflows")
			}
			return k(a, b, c)
		}
	}
	return k
}

// The float ops, by their names in arith and math.
var (
	unaryFloatOps = map[string]func(float64) float64{
		"ceil": math.Ceil, "floor": math.Floor, "trunc": math.Trunc, "round": math.Round, "roundeven": math.RoundToEven,
		"sqrt": math.Sqrt, "cbrt": math.Cbrt, "erf": math.Erf, "erfc": math.Erfc,
		"exp": math.Exp, "exp2": math.Exp2, "expm1": math.Expm1,
		"log": math.Log, "log2": math.Log2, "log10": math.Log10, "log1p": math.Log1p,
		"sin": math.Sin, "cos": math.Cos, "tan": math.Tan, "asin": math.Asin, "acos": math.Acos, "atan": math.Atan,
		"sinh": math.Sinh, "cosh": math.Cosh, "tanh": math.Tanh, "asinh": math.Asinh, "acosh": math.Acosh, "atanh": math.Atanh,
	}
	binaryFloatOps = map[string]func(a, b float64) float64{
		"addf":     func(a, b float64) float64 { return a + b },
		"subf":     func(a, b float64) float64 { return a - b },
		"mulf":     func(a, b float64) float64 { return a * b },
		"divf":     func(a, b float64) float64 { return a / b },
		"maximumf": func(a, b float64) float64 { return max(a, b) },
		"minimumf": func(a, b float64) float64 { return min(a, b) },
		"maxnumf":  func(a, b float64) float64 { return max(orIfNaN(a, b), orIfNaN(b, a)) },
		"minnumf":  func(a, b float64) float64 { return min(orIfNaN(a, b), orIfNaN(b, a)) },
		"remf":     math.Mod,
		"powf":     math.Pow,
		"atan2":    math.Atan2,
	}
)

func orIfNaN(a, b float64) float64 {
	if math.IsNaN(a) {
		return b
	}
	return a
}

func (u *fpu) floatKernel(name string, t *mlir.Type) kernel {
	f, isExact := formatOf(t), exactnessOf(name)
	if g := unaryFloatOps[name]; g != nil {
		return unary(func(a uint64) Scalar {
			x := f.decode(a)
			return u.finish(f, f.round(g(x)), x, 0, isExact)
		})
	}
	if g := binaryFloatOps[name]; g != nil {
		return binary(func(a, b uint64) Scalar {
			x, y := f.decode(a), f.decode(b)
			return u.finish(f, f.round(g(x, y)), x, y, isExact)
		})
	}
	test := func(holds func(x float64) bool) kernel {
		return unary(func(a uint64) Scalar { return boolean(holds(f.decode(a))) })
	}
	switch name {
	case "negf":
		return func(a, _, _ Scalar) Scalar { return f.withSign(a, ^a.Bits) }
	case "absf":
		return func(a, _, _ Scalar) Scalar { return f.withSign(a, 0) }
	case "copysign":
		return func(a, b, _ Scalar) Scalar {
			if b.State != Exact {
				return Scalar{}
			}
			return f.withSign(a, b.Bits)
		}
	case "rsqrt":
		return unary(func(a uint64) Scalar {
			x := f.decode(a)
			return u.finish(f, f.round(1/f.decode(f.encode(math.Sqrt(x)))), x, 0, neverExact)
		})
	case "fma":
		return func(a, b, c Scalar) Scalar {
			if a.State == Undefined || b.State == Undefined || c.State == Undefined {
				return Scalar{}
			}
			x, y, z := f.decode(a.Bits), f.decode(b.Bits), f.decode(c.Bits)
			return u.finish(f, f.fma(x, y, z), x*y, z, exactSum)
		}
	case "clampf":
		lower, raise := u.floatKernel("minimumf", t), u.floatKernel("maximumf", t)
		return func(a, lo, hi Scalar) Scalar { return raise(lower(a, hi, a), lo, a) }
	case "isnan":
		return test(math.IsNaN)
	case "isinf":
		return test(func(x float64) bool { return math.IsInf(x, 0) })
	case "isfinite":
		return test(func(x float64) bool { return math.Abs(x) <= math.MaxFloat64 })
	case "isnormal":
		return test(func(x float64) bool { return math.Abs(x) <= math.MaxFloat64 && math.Abs(x) >= power2(1-f.bias) })
	}
	return nil
}

// withSign changes nothing but the sign bit, even of a NaN.
func (f *format) withSign(a Scalar, from uint64) Scalar {
	if a.State != Exact || f.special == nanNegZero && a.Bits&^f.sign() == 0 {
		return a
	}
	return exact(a.Bits&^f.sign() | from&f.sign())
}

// arithmetic returns the kernel of an op of arith or math, chosen by the type
// that it works on. A name is empty if there is no such op.
func (u *fpu) arithmetic(t *mlir.Type, floatName, intName string) kernel {
	var k kernel
	if isFloat(t) {
		k = u.floatKernel(floatName, t)
	} else {
		k = intKernel(intName, t)
	}
	if k == nil {
		fail(Unsupported, "no %s on %s", cmp.Or(floatName, intName), t)
	}
	return k
}

// The outcomes of a comparison, as a set.
const (
	less = 1 << iota
	equal
	greater
	unordered
)

// The predicates of arith.cmpi and arith.cmpf, in the order of their codes.
var (
	intPredicates = []int{
		equal, less | greater,
		less, less | equal, greater, greater | equal, // signed
		less, less | equal, greater, greater | equal, // unsigned
	}
	floatPredicates = []int{
		0, equal, greater, greater | equal, less, less | equal, less | greater, less | equal | greater,
		unordered | equal, unordered | greater, unordered | greater | equal, unordered | less,
		unordered | less | equal, unordered | less | greater, unordered, unordered | less | equal | greater,
	}
)

// compare returns a kernel that says whether a comparison has one of some outcomes.
func compare(t *mlir.Type, outcomes int, unsigned bool) kernel {
	holds := func(order int) Scalar { return boolean(outcomes&(1<<(order+1)) != 0) }
	if isFloat(t) {
		f := formatOf(t)
		return binary(func(a, b uint64) Scalar {
			x, y := f.decode(a), f.decode(b)
			if math.IsNaN(x) || math.IsNaN(y) {
				return boolean(outcomes&unordered != 0)
			}
			return holds(cmp.Compare(x, y))
		})
	}
	w := intWidth(t)
	if unsigned {
		return binary(func(a, b uint64) Scalar { return holds(cmp.Compare(a, b)) })
	}
	return binary(func(a, b uint64) Scalar { return holds(cmp.Compare(w.signed(a), w.signed(b))) })
}

// convert returns the kernel that changes a number's type. A float that no
// integer of the new type can hold becomes undefined.
func (u *fpu) convert(from, to *mlir.Type, unsigned bool) kernel {
	switch {
	case from.Equal(to):
		return identity
	case isFloat(from) && isFloat(to):
		f, g := formatOf(from), formatOf(to)
		return unary(func(a uint64) Scalar {
			x := f.decode(a)
			return u.finish(g, g.round(x), x, 0, exactCopy)
		})
	case isFloat(from):
		f, w := formatOf(from), intWidth(to)
		return unary(func(a uint64) Scalar {
			switch x := math.Trunc(f.decode(a)); {
			case unsigned && x >= 0 && x < power2(int(w)):
				return exact(uint64(x))
			case !unsigned && x >= -power2(int(w)-1) && x < power2(int(w)-1):
				return w.wrap(int64(x))
			}
			return Scalar{}
		})
	case isFloat(to):
		w, f := intWidth(from), formatOf(to)
		return unary(func(a uint64) Scalar {
			if n := w.signed(a); n < 0 && !unsigned {
				return u.finish(f, f.fromInt(uint64(-n), true), float64(n), 0, exactInteger)
			}
			return u.finish(f, f.fromInt(a, false), float64(a), 0, exactInteger)
		})
	}
	v, w := intWidth(from), intWidth(to)
	if unsigned {
		return unary(func(a uint64) Scalar { return exact(a & w.mask()) })
	}
	return unary(func(a uint64) Scalar { return w.wrap(v.signed(a)) })
}

// bitcast cannot give the bits of a NaN that arithmetic produced.
func bitcast(a, _, _ Scalar) Scalar {
	if a.State != Exact {
		return Scalar{}
	}
	return a
}
