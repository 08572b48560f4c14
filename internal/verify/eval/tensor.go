package eval

import (
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/satin/satin/internal/mlir"
)

// A State says how much is known of a scalar's bits.
type State uint8

// The states of a scalar.
const (
	Undefined State = iota // never written, or poison
	Exact
	AnyNaN // a NaN that arithmetic produced, whose sign and payload are open
)

// A Scalar is an element. Bits holds its representation, zero-extended.
type Scalar struct {
	Bits  uint64
	State State
}

func exact(b uint64) Scalar { return Scalar{b, Exact} }

func boolean(b bool) Scalar {
	if b {
		return exact(1)
	}
	return exact(0)
}

// Int returns n, wrapped to the width of a type.
func Int(t *mlir.Type, n int64) Scalar { return widthOf(t).wrap(n) }

// Float returns the value of a float type that is nearest to x.
func Float(t *mlir.Type, x float64) Scalar {
	f := formats[t.Text]
	if f == nil {
		return widthOf(t).wrap(int64(math.Float64bits(x) >> (64 - widthOf(t))))
	}
	return exact(f.encode(x))
}

// Value returns the number that s is in a type, rounded to a float64.
func (s Scalar) Value(t *mlir.Type) float64 {
	if f := formats[t.Text]; f != nil {
		return f.decode(s.Bits)
	}
	return float64(widthOf(t).signed(s.Bits))
}

// IsNaN reports whether s is a NaN of a type.
func (s Scalar) IsNaN(t *mlir.Type) bool {
	f := formats[t.Text]
	return f != nil && s.State != Undefined && math.IsNaN(f.decode(s.Bits))
}

// Allows reports whether a program that computes s may be replaced by one
// that computes r.
func (s Scalar) Allows(r Scalar, t *mlir.Type) bool {
	if s == r || s.State == Undefined {
		return true
	}
	return (s.State == AnyNaN || r.State == AnyNaN) && s.IsNaN(t) && r.IsNaN(t)
}

// Format spells a scalar of a type so that different bits look different.
func (s Scalar) Format(t *mlir.Type) string {
	f := formats[t.Text]
	hex := "0x" + strings.ToUpper(strconv.FormatUint(s.Bits, 16))
	switch {
	case s.State == Undefined:
		return "undefined"
	case s.State == AnyNaN:
		return "NaN"
	case s.IsNaN(t):
		return "NaN(" + hex + ")"
	case f != nil:
		text := strconv.FormatFloat(f.decode(s.Bits), 'g', -1, max(32, t.Width))
		if !strings.ContainsAny(text, ".eI") {
			text += ".0"
		}
		return text
	case t.Text == "i1":
		return strconv.FormatBool(s.Bits != 0)
	case isUnsigned(t):
		return strconv.FormatUint(s.Bits, 10)
	case isInt(t):
		return strconv.FormatInt(widthOf(t).signed(s.Bits), 10)
	}
	return hex
}

// A Tensor is any value: a tensor, memref or vector with its elements in
// row-major order, a TOSA shape as a list of sizes, or a scalar as rank 0.
type Tensor struct {
	Elem  *mlir.Type
	Shape []int64
	// low and high hold the halves of each element. For 32 bits or fewer, high is nil.
	low, high []uint32
	state     []State
}

// NewTensor returns a tensor whose elements are all undefined.
func NewTensor(elem *mlir.Type, shape []int64) *Tensor {
	n := Count(shape)
	t := &Tensor{Elem: elem, Shape: shape, low: make([]uint32, n), state: make([]State, n)}
	if widthOf(elem) > 32 {
		t.high = make([]uint32, n)
	}
	return t
}

// Count returns the product of sizes, or math.MaxInt64 if that is less.
func Count(sizes []int64) int64 {
	n := uint64(1)
	for _, size := range sizes {
		hi, lo := bits.Mul64(n, uint64(size))
		if n = min(lo, math.MaxInt64); hi != 0 {
			n = math.MaxInt64
		}
	}
	return int64(n)
}

// Len returns the number of elements.
func (t *Tensor) Len() int64 { return int64(len(t.low)) }

// At returns the element at a row-major position.
func (t *Tensor) At(i int64) Scalar {
	if t.high == nil {
		return Scalar{uint64(t.low[i]), t.state[i]}
	}
	return Scalar{uint64(t.high[i])<<32 | uint64(t.low[i]), t.state[i]}
}

// Set changes the element at a row-major position.
func (t *Tensor) Set(i int64, s Scalar) {
	t.low[i], t.state[i] = uint32(s.Bits), s.State
	if t.high != nil {
		t.high[i] = uint32(s.Bits >> 32)
	}
}

// Clone returns a copy that shares no elements.
func (t *Tensor) Clone() *Tensor {
	return &Tensor{t.Elem, t.Shape, slices.Clone(t.low), slices.Clone(t.high), slices.Clone(t.state)}
}

func (t *Tensor) fill(s Scalar) *Tensor {
	for i := range t.Len() {
		t.Set(i, s)
	}
	return t
}

func (t *Tensor) reshaped(shape []int64) *Tensor {
	return &Tensor{t.Elem, shape, t.low, t.high, t.state}
}

func scalarTensor(t *mlir.Type, s Scalar) *Tensor { return NewTensor(t, nil).fill(s) }

// ints reads the elements as signed integers, which must be defined.
func (t *Tensor) ints() []int64 {
	list := make([]int64, t.Len())
	for i := range list {
		list[i] = widthOf(t.Elem).signed(defined(t.At(int64(i))))
	}
	return list
}

func defined(s Scalar) uint64 {
	if s.State == Undefined {
		fail(UndefinedBehavior, "a size, position or condition is undefined")
	}
	return s.Bits
}

func isInt(t *mlir.Type) bool { return t.Kind == mlir.IntType || t.Kind == mlir.IndexType }

func isFloat(t *mlir.Type) bool { return t.Kind == mlir.FloatType }

func isUnsigned(t *mlir.Type) bool { return t.Kind == mlir.IntType && t.Text[0] == 'u' }

// ElemType returns the type of a value's elements, which for a scalar is its own.
func ElemType(t *mlir.Type) *mlir.Type {
	switch {
	case t.Kind == mlir.ShapeType:
		return mlir.Index
	case t.Elem != nil:
		return t.Elem
	}
	return t
}

func isScalar(t *mlir.Type) bool { return t != nil && ElemType(t) == t }
