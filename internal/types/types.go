// Package types describes the built-in types of MLIR, which all dialects share.
package types

import (
	"math"
	"strconv"
	"strings"
)

// Dynamic stands for "?" in a shape, and in a list of static offsets, sizes
// or amounts for an entry that an operand supplies.
const Dynamic = math.MinInt64

// A Kind is a family of types.
type Kind uint8

// The kinds of type.
const (
	OtherType Kind = iota // known by its text alone
	IntType               // i32, si8, ui1
	IndexType
	FloatType    // every width and format; the text tells them apart
	TensorType   // ranked
	UnrankedType // tensor<*xf32>
	MemRefType   // ranked
	VectorType   // with fixed sizes
	ShapeType    // !tosa.shape<Width>
	FunctionType
)

// A Type is immutable. Two types are the same if their Text is.
type Type struct {
	Kind Kind
	// Text is the type as MLIR prints it, with aliases resolved.
	Text string
	// Width is the bits of an integer, index or float, or the rank of a ShapeType.
	Width int
	// Shape and Elem describe tensors, memrefs and vectors.
	Shape []int64
	Elem  *Type
	// Encoding is the text after the element type, or empty.
	Encoding string
	// Inputs and Results describe a FunctionType.
	Inputs, Results []*Type
}

// Index is the type of sizes and positions.
var Index = &Type{Kind: IndexType, Text: "index", Width: 64}

// Int returns the signless integer type of a width.
func Int(width int) *Type {
	return &Type{Kind: IntType, Text: "i" + strconv.Itoa(width), Width: width}
}

// TosaShape returns the type of TOSA shapes of a rank.
func TosaShape(rank int) *Type {
	return &Type{Kind: ShapeType, Text: "!tosa.shape<" + strconv.Itoa(rank) + ">", Width: rank}
}

// Tensor returns a ranked tensor type without an encoding.
func Tensor(shape []int64, elem *Type) *Type {
	var text strings.Builder
	text.WriteString("tensor<")
	for _, n := range shape {
		if n == Dynamic {
			text.WriteByte('?')
		} else {
			text.WriteString(strconv.FormatInt(n, 10))
		}
		text.WriteByte('x')
	}
	text.WriteString(elem.Text)
	text.WriteByte('>')
	return &Type{Kind: TensorType, Text: text.String(), Shape: shape, Elem: elem}
}

func (t *Type) String() string { return t.Text }

// Equal reports whether both types are known and the same.
func (t *Type) Equal(u *Type) bool { return t != nil && u != nil && t.Text == u.Text }

// IsInteger reports whether the type is an integer or an index.
func (t *Type) IsInteger() bool { return t.Kind == IntType || t.Kind == IndexType }

// IsUnsigned reports whether the type is spelled like ui8.
func (t *Type) IsUnsigned() bool { return t.Kind == IntType && t.Text[0] == 'u' }

// IsNumber reports whether 64 bits can hold the type's values.
func (t *Type) IsNumber() bool {
	return (t.IsInteger() || t.Kind == FloatType) && t.Width > 0 && t.Width <= 64
}

// Bytes is the size of a number in memory.
func (t *Type) Bytes() int { return (t.Width + 7) / 8 }

// HasShape reports whether the type has a rank.
func (t *Type) HasShape() bool {
	return t.Kind == TensorType || t.Kind == VectorType || t.Kind == MemRefType
}

// Element returns the type of the elements of a tensor or vector, and any other type itself.
func (t *Type) Element() *Type {
	if t.Elem != nil {
		return t.Elem
	}
	return t
}

// IsTensor reports whether the type is a tensor, ranked or not.
func (t *Type) IsTensor() bool { return t.Kind == TensorType || t.Kind == UnrankedType }

// HasSign reports whether an integer is signed or unsigned, and not signless.
func (t *Type) HasSign() bool { return t.Kind == IntType && t.Text[0] != 'i' }
