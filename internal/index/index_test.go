package index

import (
	"math"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// A world gives each leaf of a space a value.
type world struct {
	*rapid.T
	leaves []Expr
	values []int64
	number *rapid.Generator[int64]
}

func newWorld(t *rapid.T) *world {
	w, space := &world{T: t, number: rapid.Int64Range(-9, 9)}, &Space{}
	if rapid.IntRange(0, 3).Draw(t, "huge") == 3 {
		w.number = rapid.OneOf(w.number, rapid.SampledFrom([]int64{1 << 31, 1 << 62, math.MaxInt64, -math.MaxInt64}))
	}
	for _, kind := range []Kind{Size, Size, Integer} {
		n := rapid.Int64Range(-9, 9).Draw(t, "leaf")
		if kind == Size {
			n = max(n, -n)
		}
		w.leaves, w.values = append(w.leaves, space.NewLeaf(kind)), append(w.values, n)
	}
	return w
}

func quotient(a, b *big.Int) *big.Int {
	r := new(big.Rat).SetFrac(a, b)
	return new(big.Int).Div(r.Num(), r.Denom())
}

func least(a, b *big.Int) *big.Int {
	if a.Cmp(b) < 0 {
		return a
	}
	return b
}

func negated(a *big.Int) *big.Int { return new(big.Int).Neg(a) }

func greatest(a, b *big.Int) *big.Int { return negated(least(negated(a), negated(b))) }

var operations = []struct {
	symbolic func(a, b Expr) Expr
	concrete func(a, b *big.Int) *big.Int
	divides  bool
}{
	{Expr.Add, func(a, b *big.Int) *big.Int { return new(big.Int).Add(a, b) }, false},
	{Expr.Sub, func(a, b *big.Int) *big.Int { return new(big.Int).Sub(a, b) }, false},
	{Expr.Mul, func(a, b *big.Int) *big.Int { return new(big.Int).Mul(a, b) }, false},
	{Expr.Min, least, false},
	{Expr.Max, greatest, false},
	{Expr.Div, quotient, true},
	{Expr.FloorDiv, quotient, true},
	{Expr.CeilDiv, func(a, b *big.Int) *big.Int { return negated(quotient(negated(a), b)) }, true},
	{Expr.Mod, func(a, b *big.Int) *big.Int { return new(big.Int).Sub(a, new(big.Int).Mul(quotient(a, b), b)) }, true},
}

// draw returns a valid expression, and the value that its operations give on numbers.
func (w *world) draw(depth int) (Expr, *big.Int) {
	if depth == 0 {
		if i := rapid.IntRange(0, 4).Draw(w.T, "atom"); i < len(w.leaves) {
			return w.leaves[i], big.NewInt(w.values[i])
		}
		n := w.number.Draw(w.T, "number")
		return Const(n), big.NewInt(n)
	}
	op := operations[rapid.IntRange(0, len(operations)-1).Draw(w.T, "operation")]
	a, x := w.draw(depth - 1)
	b, y := w.draw(rapid.IntRange(0, depth-1).Draw(w.T, "depth"))
	if op.divides && rapid.Bool().Draw(w.T, "constant") {
		n := rapid.Int64Range(2, 6).Draw(w.T, "divisor")
		b, y = Const(n), big.NewInt(n)
	}
	if e := op.symbolic(a, b); e.Valid() && (!op.divides || y.Sign() != 0) {
		return e, op.concrete(x, y)
	}
	return a, x
}

func (w *world) any() (Expr, *big.Int) { return w.draw(rapid.IntRange(0, 4).Draw(w.T, "depth")) }

// value evaluates a normal form.
func (w *world) value(e Expr) *big.Int {
	sum := big.NewInt(e.Int())
	for _, t := range e.Terms() {
		product := big.NewInt(t.Coef)
		for _, a := range t.Factors {
			if a.IsLeaf() {
				product.Mul(product, big.NewInt(w.values[a.Leaf]))
			} else {
				f := map[Kind]func(a, b *big.Int) *big.Int{FloorDiv: quotient, Minimum: least, Maximum: greatest}[a.Kind]
				product.Mul(product, f(w.value(a.X), w.value(a.Y)))
			}
		}
		sum.Add(sum, product)
	}
	return sum
}

func property(t *testing.T, holds func(w *world)) {
	t.Helper()
	for range 20 {
		rapid.Check(t, func(t *rapid.T) { holds(newWorld(t)) })
	}
}

func TestArithmetic(t *testing.T) {
	property(t, func(w *world) {
		e, want := w.any()
		require.Equal(w, want.String(), w.value(e).String(), "%s", e)
	})
}

func TestBounds(t *testing.T) {
	property(t, func(w *world) {
		e, x := w.any()
		b := e.bounds()
		require.True(w, b.lo == -inf || x.Cmp(big.NewInt(b.lo)) >= 0, "%s = %s is below %d", e, x, b.lo)
		require.True(w, b.hi == inf || x.Cmp(big.NewInt(b.hi)) <= 0, "%s = %s is above %d", e, x, b.hi)
	})
}

func TestComparisonsUnderFacts(t *testing.T) {
	property(t, func(w *world) {
		var facts Facts
		for range rapid.IntRange(0, 3).Draw(w.T, "facts") {
			a, x := w.draw(1)
			b, y := w.any()
			if gap := new(big.Int).Sub(x, y); gap.IsInt64() {
				facts.Assume(a, b.Add(Const(gap.Int64())))
			}
		}
		a, x := w.any()
		b, y := w.any()
		if reduced := facts.Reduce(a); reduced.Valid() {
			require.Equal(w, x.String(), w.value(reduced).String(), "%s reduces to %s", a, reduced)
		}
		require.NotEqual(w, -TruthOf(x.Cmp(y) == 0), facts.Equal(a, b), "%s == %s", a, b)
		require.NotEqual(w, -TruthOf(x.Cmp(y) <= 0), facts.AtMost(a, b), "%s <= %s", a, b)
	})
}

// The properties would hold of arithmetic that knew nothing.
func TestWhatIsKnown(t *testing.T) {
	var space Space
	var facts Facts
	n, m, four := space.NewLeaf(Size), space.NewLeaf(Size), Const(4)
	assert.Equal(t, n.Mul(four), n.Add(Const(2)).Mul(four).Sub(Const(8)))
	assert.Equal(t, n, n.Mul(four).Add(Const(3)).FloorDiv(four))
	assert.Equal(t, m.Add(four), n.Mul(m.Add(four)).Div(n))
	assert.Equal(t, n.Min(m), m.Min(n))
	assert.Equal(t, True, facts.AtMost(n.Mod(four), Const(3)))
	assert.Equal(t, True, facts.AtMost(n, n.CeilDiv(four).Mul(four)))
	assert.Equal(t, True, facts.AtMost(n.Min(m), n))
	assert.Equal(t, Unknown, facts.Equal(n, m.Mul(four)))
	facts.Assume(n, m.Mul(four))
	assert.Equal(t, True, facts.Equal(n, m.Mul(four)))
	assert.Equal(t, "s0 - 4 * floordiv(s0, 4)", n.Mod(four).String())
	assert.InDelta(t, 3, n.Mod(four).Estimate(func(*Atom) float64 { return 7 }), 0)
	assert.False(t, Const(1).CeilDiv(Const(-2)).Valid())
	assert.False(t, Const(math.MaxInt64).Add(Const(1)).Valid())
	assert.Equal(t, Unknown, facts.Equal(Invalid, Invalid))
}
