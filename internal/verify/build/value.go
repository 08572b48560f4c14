package build

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/satin/satin/internal/lists"
)

// A Type is that of a tensor or a scalar, with the sizes that it has when the program runs.
type Type struct {
	Elem     string
	IsScalar bool
	Shape    []int
	// Dynamic marks the sizes that the type hides. In a type that is asked for, it is nil if any will do.
	Dynamic []bool
}

// Tensor returns the type of a tensor.
func Tensor(elem string, shape []int) Type { return Type{Elem: elem, Shape: shape} }

// Scalar returns the type of a scalar.
func Scalar(elem string) Type { return Type{Elem: elem, IsScalar: true} }

// Sized returns the type that has some sizes, static where they are literals.
func Sized(elem string, sizes []Index) Type {
	return Type{Elem: elem, Shape: Numbers(sizes), Dynamic: lists.Map(sizes, Index.IsDynamic)}
}

// Rank returns the number of axes.
func (t Type) Rank() int { return len(t.Shape) }

// Axes returns each axis, in order.
func (t Type) Axes() []int { return lists.Range(t.Rank()) }

// Count returns the number of elements.
func (t Type) Count() int { return lists.Product(t.Shape) }

// IsStatic reports whether the type shows every size.
func (t Type) IsStatic() bool { return !slices.Contains(t.Dynamic, true) }

// Hiding returns the type with the sizes hidden that a function says.
func (t Type) Hiding(dynamic func(d int) bool) Type {
	t.Dynamic = lists.Map(t.Axes(), dynamic)
	return t
}

// Static returns the type with no size hidden.
func (t Type) Static() Type { return t.Hiding(func(int) bool { return false }) }

// Of returns a copy of the type with another type of element.
func (t Type) Of(elem string) Type {
	return Type{elem, t.IsScalar, slices.Clone(t.Shape), slices.Clone(t.Dynamic)}
}

// Pick returns the type that has some of the axes.
func (t Type) Pick(axes []int) Type {
	return Type{Elem: t.Elem, Shape: lists.Pick(t.Shape, axes), Dynamic: lists.Pick(t.Dynamic, axes)}
}

// Fits reports whether the type is one that is asked for.
func (t Type) Fits(want Type) bool {
	return t.Elem == want.Elem && t.IsScalar == want.IsScalar && slices.Equal(t.Shape, want.Shape) &&
		(want.Dynamic == nil || slices.Equal(t.Dynamic, want.Dynamic))
}

// contents spells the type without "tensor<>".
func (t Type) contents() string {
	var text strings.Builder
	for d, n := range t.Shape {
		if t.Dynamic != nil && t.Dynamic[d] {
			text.WriteString("?x")
		} else {
			text.WriteString(strconv.Itoa(n) + "x")
		}
	}
	return text.String() + t.Elem
}

func (t Type) String() string {
	if t.IsScalar {
		return t.Elem
	}
	return "tensor<" + t.contents() + ">"
}

// A Value is a value of the program. It prints as its name.
type Value struct {
	Type
	Name string
	// Literal is the text of a constant scalar.
	Literal string
	// Sizes, if set, spare [Builder.Dim] from asking.
	Sizes []Index
}

func (v *Value) String() string { return v.Name }

// IsFloat reports whether a type of element is a float.
func IsFloat(elem string) bool { return strings.Contains(elem, "f") }

// Join spells a list as "a, b".
func Join[T any](xs []T) string {
	return strings.Join(lists.Map(xs, func(x T) string { return fmt.Sprint(x) }), ", ")
}

// List spells a list as "[a, b]".
func List[T any](xs []T) string { return "[" + Join(xs) + "]" }

// Array spells a list as an attribute.
func Array(ns []int) string {
	if len(ns) == 0 {
		return "array<i64>"
	}
	return "array<i64: " + Join(ns) + ">"
}

// TypesOf returns the type of each value.
func TypesOf(xs []*Value) []Type { return lists.Map(xs, func(x *Value) Type { return x.Type }) }

// Types spells the types of values as "A, B".
func Types(xs []*Value) string { return Join(TypesOf(xs)) }

// Typed spells operands as "%a, %b : A, B".
func Typed(xs ...*Value) string { return Join(xs) + " : " + Types(xs) }
