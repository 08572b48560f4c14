package algebra

import (
	"encoding/binary"
	"slices"

	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
)

// A Value is a value of the rule language, whose static types tell what it
// holds: a list, an integer, or the number of a term, a body or a truth.
type Value struct {
	Size index.Expr
	List []Value
}

// Int returns an integer as a Value.
func Int[N ~int | ~int8 | ~int32 | ~int64](n N) Value { return Value{Size: index.Const(int64(n))} }

// Int returns the integer that a static value holds.
func (v Value) Int() int { return int(v.Size.Int()) }

// Term returns the term that a value holds.
func (v Value) Term() Term { return Term(v.Size.Int()) }

// Sizes returns a list of sizes as a Value.
func Sizes(sizes []index.Expr) Value {
	return listOf(sizes, func(n index.Expr) Value { return Value{Size: n} })
}

// Ints returns a list of integers or terms as a Value.
func Ints[N int | Term](ns []N) Value { return listOf(ns, Int) }

// Sizes returns the sizes that a list holds.
func (v Value) Sizes() []index.Expr {
	return lists.Map(v.List, func(n Value) index.Expr { return n.Size })
}

// Ints returns the integers that a static list holds.
func (v Value) Ints() []int { return lists.Map(v.List, Value.Int) }

// Static reports whether a value holds no unknown size.
func (v Value) Static() bool {
	return v.Size.Static() && !slices.ContainsFunc(v.List, func(w Value) bool { return !w.Static() })
}

func listOf[T any](xs []T, f func(T) Value) Value { return Value{List: lists.Map(xs, f)} }

// Clone returns a value that shares no list with v.
func (v Value) Clone() Value {
	if len(v.List) == 0 {
		return Value{Size: v.Size}
	}
	return listOf(v.List, Value.Clone)
}

// AppendKey appends bytes that tell v from the other values of its type.
func (v Value) AppendKey(key []byte) []byte {
	if len(v.List) == 0 {
		return v.Size.AppendKey(append(key, 0))
	}
	key = binary.AppendUvarint(key, uint64(len(v.List)))
	for _, w := range v.List {
		key = w.AppendKey(key)
	}
	return key
}
