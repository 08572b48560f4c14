package build

import (
	"fmt"
	"math/bits"
	"strconv"

	"github.com/satin/satin/internal/lists"
)

// This file has the ops that make tensors from scalars, and scalars from tensors.

// Numeral spells a number in a type of element.
func Numeral(elem string, n int) string {
	if elem == "i1" {
		return strconv.Itoa(bits.OnesCount(uint(n)) % 2) // which has no period for a layout to hide in
	}
	if IsFloat(elem) {
		return strconv.Itoa(n) + ".0"
	}
	return strconv.Itoa(n)
}

// Number writes a constant scalar.
func (b *Builder) Number(elem, literal string) *Value {
	v := b.Define(Scalar(elem), "arith.constant %s :", literal)
	v.Literal = literal
	return v
}

// Constant writes a constant tensor that holds an attribute.
func (b *Builder) Constant(t Type, attribute string) *Value {
	if t = t.Static(); b.TOSA {
		return b.Define(t, `"tosa.const"() <{values = %s : %s}> : () ->`, attribute, t)
	}
	return b.Define(t, "arith.constant %s :", attribute)
}

// Dense writes a constant tensor from a nested list, or from one element for all.
func (b *Builder) Dense(t Type, contents string) *Value { return b.Constant(t, "dense<"+contents+">") }

// Table writes a constant tensor from the text of each element, by its position in row-major order.
func (b *Builder) Table(t Type, element func(i int) string) *Value {
	if t.Count() == 0 {
		return b.Dense(t, "")
	}
	var nested func(shape []int, i int) string
	nested = func(shape []int, i int) string {
		if len(shape) == 0 {
			return element(i)
		}
		return List(lists.Map(lists.Range(shape[0]), func(k int) string { return nested(shape[1:], i*shape[0]+k) }))
	}
	return b.Dense(t, nested(t.Shape, 0))
}

// Varied writes a constant tensor whose elements differ from those near them.
func (b *Builder) Varied(t Type) *Value {
	first := 1 + b.Choose(8)
	return b.Table(t, func(i int) string {
		n := (first + i) % 101 * (1 - (first+i)%3/2*2)
		if IsFloat(t.Elem) {
			return fmt.Sprintf("%.2f", float64(n)/4)
		}
		return Numeral(t.Elem, n)
	})
}

// Empty writes a tensor whose elements are undefined.
func (b *Builder) Empty(elem string, sizes []Index) *Value {
	return b.Define(Sized(elem, sizes), "tensor.empty(%s) :", Hidden(sizes))
}

// Fill writes a tensor that holds one scalar.
func (b *Builder) Fill(v *Value, sizes []Index) *Value {
	switch t := Sized(v.Elem, sizes); {
	case v.Literal != "" && t.IsStatic() && (b.TOSA || b.Chance(25)):
		return b.Dense(t, v.Literal)
	case !b.Chance(35):
		return b.Named("fill", b.Empty(v.Elem, sizes), v)
	case t.IsStatic():
		return b.Define(t, "tensor.splat %s :", v)
	default:
		return b.Define(t, "tensor.splat %s[%s] :", v, Hidden(sizes))
	}
}

// FromElements writes a tensor that lists its elements.
func (b *Builder) FromElements(shape []int, xs ...*Value) *Value {
	return b.Define(Tensor(xs[0].Elem, shape), "tensor.from_elements %s :", Join(xs))
}

// An Element writes the ops that give the element at a position.
type Element func(position []Index) *Value

// Always gives one scalar everywhere.
func Always(v *Value) Element { return func([]Index) *Value { return v } }

func (b *Builder) yielding(rank int, element Element) string {
	position := lists.Map(lists.Range(rank), func(d int) Index { return Index{Text: fmt.Sprint("%i", d)} })
	return b.Region(lists.Map(position, Index.Value), func() { b.Line("tensor.yield %s", Typed(element(position))) })
}

// Generate writes a tensor whose elements follow from their positions.
func (b *Builder) Generate(elem string, sizes []Index, element Element) *Value {
	return b.Define(Sized(elem, sizes), "tensor.generate %s %s :", Hidden(sizes), b.yielding(len(sizes), element))
}

// Extract reads an element.
func (b *Builder) Extract(x *Value, position ...Index) *Value {
	return b.Op(Scalar(x.Elem), "tensor.extract %s%s : %s", x, List(lists.Map(position, b.Operand)), x.Type)
}

// InsertElement replaces an element.
func (b *Builder) InsertElement(v, dest *Value, position ...Index) *Value {
	return b.Define(dest.Type, "tensor.insert %s into %s%s :", v, dest, List(lists.Map(position, b.Operand)))
}
