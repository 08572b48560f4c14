package build

import (
	"fmt"
	"strconv"

	"github.com/satin/satin/internal/lists"
)

// A Formula computes a position from the counter of a loop.
type Formula struct {
	// operator is one of [operators]. Without one, the formula is the counter or else the number n.
	operator string
	x, y     *Formula
	n        int
}

// Counter is the formula that gives the counter itself.
var Counter = &Formula{}

// Fixed returns the formula that gives one number.
func Fixed(n int) *Formula { return &Formula{n: n} }

// operators have the names of affine maps. What is divided is never negative.
var operators = map[string]struct {
	arith string
	apply func(x, y int) int
}{
	"+":        {"addi", func(x, y int) int { return x + y }},
	"-":        {"subi", func(x, y int) int { return x - y }},
	"*":        {"muli", func(x, y int) int { return x * y }},
	"floordiv": {"divui", func(x, y int) int { return x / y }},
	"mod":      {"remui", func(x, y int) int { return x % y }},
	"min":      {"minsi", func(x, y int) int { return min(x, y) }},
	"max":      {"maxsi", func(x, y int) int { return max(x, y) }},
}

// With combines two formulas by "+", "-", "*", "floordiv", "mod", "min" or "max".
func (f *Formula) With(operator string, g *Formula) *Formula {
	return &Formula{operator: operator, x: f, y: g}
}

// By is With for a number.
func (f *Formula) By(operator string, n int) *Formula { return f.With(operator, Fixed(n)) }

// Reflected gives the positions of a pad that mirrors an axis of size n about its ends.
func Reflected(n, low int) *Formula {
	distance := Counter.By("-", low).With("max", Fixed(low).With("-", Counter))
	return distance.With("min", Fixed(2*n-2).With("-", distance))
}

// Clamped gives the positions of a pad that repeats the ends of an axis of size n.
func Clamped(n, low int) *Formula { return Counter.By("-", low).By("max", 0).By("min", n-1) }

// Positions returns what the formula gives for the first counters.
func (f *Formula) Positions(count int) []int { return lists.Map(lists.Range(count), f.at) }

func (f *Formula) at(i int) int {
	switch {
	case f == Counter:
		return i
	case f.operator == "":
		return f.n
	}
	return operators[f.operator].apply(f.x.at(i), f.y.at(i))
}

// affine spells the formula as an affine expression of d0, if it is one.
func (f *Formula) affine() (text string, ok bool) {
	switch {
	case f == Counter:
		return "d0", true
	case f.operator == "":
		return strconv.Itoa(f.n), true
	}
	x, xOK := f.x.affine()
	y, yOK := f.y.affine()
	return fmt.Sprintf("(%s %s %s)", x, f.operator, y), xOK && yOK && f.operator != "min" && f.operator != "max"
}

// Evaluate writes a formula in a body: as an affine map, or in arith on indices or, as exporters do, on i64.
func (b *Builder) Evaluate(f *Formula, loop int) Index {
	counter := b.Position(loop)
	switch text, isAffine := f.affine(); {
	case f == Counter:
		return counter
	case isAffine && b.Chance(25):
		return b.IndexOp(0, "affine.apply affine_map<(d0) -> (%s)>(%s)", text, counter)
	case b.Chance(30):
		return b.ToIndex(b.inArith(f, b.FromIndex(counter, "i64")))
	}
	return b.ToIndex(b.inArith(f, counter.Value()))
}

func (b *Builder) inArith(f *Formula, counter *Value) *Value {
	switch {
	case f == Counter:
		return counter
	case f.operator == "":
		return b.Number(counter.Elem, strconv.Itoa(f.n))
	}
	return b.Apply("arith."+operators[f.operator].arith, b.inArith(f.x, counter), b.inArith(f.y, counter))
}

// ToIndex turns an integer into an index.
func (b *Builder) ToIndex(v *Value) Index {
	if v.Elem != "index" {
		v = b.Convert("index_cast", v, "index")
	}
	return Index{Text: v.Name}
}
