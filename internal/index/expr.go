// Package index is arithmetic on sizes that may be unknown.
//
// A size is a polynomial, in normal form, over atoms: leaves such as "the first
// size of %x", and the quotients, minima and maxima that do not simplify. So
// (n + 2) * 4 - 8 and n * 4 are the same [Expr], and == tells so. A static size
// is the constant case and costs no allocation.
package index

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
)

// Beyond these limits an expression is [Invalid].
const (
	maxTerms  = 32
	maxDegree = 16
	maxDepth  = 4 // of atoms inside atoms
)

// An Expr is an integer, known or not. The zero value is 0.
// Expressions of different spaces must not meet.
type Expr struct {
	c int64
	p *poly // the rest, or nil
}

// A poly is a sum of terms, none of them constant. Its space interns it.
type poly struct {
	space  *Space
	id     int
	terms  []Term // in the order of compareFactors, with no Coef 0
	depth  int
	bounds *interval
}

// A Term is a product of atoms, in order of age, and a coefficient.
type Term struct {
	Coef    int64
	Factors []*Atom
}

// Invalid is the result of arithmetic that overflows, grows past a limit or
// is undefined. It spreads, and nothing is known about it.
var Invalid = Expr{p: &poly{id: -1}}

// Const returns a known integer.
func Const(n int64) Expr {
	if n == math.MinInt64 {
		return Invalid
	}
	return Expr{c: n}
}

// Consts returns known integers.
func Consts[N int | int64](ns []N) []Expr {
	es := make([]Expr, len(ns))
	for i, n := range ns {
		es[i] = Const(int64(n))
	}
	return es
}

// Valid reports whether e is not [Invalid].
func (e Expr) Valid() bool { return e.p != Invalid.p }

// Static reports whether e is a constant.
func (e Expr) Static() bool { return e.p == nil }

// Is reports whether e is the constant n.
func (e Expr) Is(n int64) bool { return e == Expr{c: n} }

// Int returns the constant term, which is all of a static expression.
func (e Expr) Int() int64 { return e.c }

// Terms returns the terms that are not constant. Do not change them.
func (e Expr) Terms() []Term {
	if e.p == nil {
		return nil
	}
	return e.p.terms
}

// AppendKey appends bytes that tell e from all other expressions of its space.
func (e Expr) AppendKey(key []byte) []byte {
	id := 0
	if e.p != nil {
		id = e.p.id
	}
	return binary.AppendVarint(binary.AppendVarint(key, e.c), int64(id))
}

// Add returns e + f.
func (e Expr) Add(f Expr) Expr {
	c, ok := add(e.c, f.c)
	switch {
	case !ok || !e.Valid() || !f.Valid():
		return Invalid
	case e.p == nil || f.p == nil:
		return Expr{c, cmp.Or(e.p, f.p)}
	}
	return e.p.space.sum(c, slices.Concat(e.p.terms, f.p.terms))
}

// Sub returns e - f.
func (e Expr) Sub(f Expr) Expr {
	if e.p == f.p && e.Valid() {
		return Const(e.c).Add(Const(-f.c))
	}
	return e.Add(f.Mul(Const(-1)))
}

// Mul returns e * f.
func (e Expr) Mul(f Expr) Expr {
	c, ok := mul(e.c, f.c)
	switch {
	case !ok || !e.Valid() || !f.Valid():
		return Invalid
	case e.p == nil && f.p == nil:
		return Const(c)
	case e.Is(1):
		return f
	case f.Is(1):
		return e
	}
	var terms []Term
	for _, s := range e.allTerms() {
		for _, t := range f.allTerms() {
			coef, ok := mul(s.Coef, t.Coef)
			factors := slices.Concat(s.Factors, t.Factors)
			if !ok || len(factors) > maxDegree {
				return Invalid
			}
			if len(factors) > 0 {
				slices.SortFunc(factors, compareAtoms)
				terms = append(terms, Term{coef, factors})
			}
		}
	}
	return cmp.Or(e.p, f.p).space.sum(c, terms)
}

// Product multiplies expressions.
func Product(es []Expr) Expr {
	p := Const(1)
	for _, e := range es {
		p = p.Mul(e)
	}
	return p
}

// Div returns the q for which e is q * f as a polynomial, if there is one and
// f is a single term. Zero divided by anything is zero.
func (e Expr) Div(f Expr) Expr {
	switch {
	case !e.Valid() || !f.Valid():
		return Invalid
	case e.Is(0):
		return e
	case f.Is(0):
		return Invalid
	case e == f:
		return Const(1)
	case e.p == nil && f.p == nil && e.c%f.c == 0:
		return Const(e.c / f.c)
	case e.p == nil || len(f.allTerms()) > 1:
		return Invalid
	}
	divisor := f.allTerms()[0]
	var q Expr
	for _, t := range e.allTerms() {
		rest := slices.Clone(t.Factors)
		for _, a := range divisor.Factors {
			i := slices.Index(rest, a)
			if i < 0 {
				return Invalid
			}
			rest = slices.Delete(rest, i, i+1)
		}
		if t.Coef%divisor.Coef != 0 {
			return Invalid
		}
		q = q.Add(Term{t.Coef / divisor.Coef, rest}.expr())
	}
	return q
}

// allTerms includes the constant, unless that is 0.
func (e Expr) allTerms() []Term {
	if e.c == 0 {
		return e.Terms()
	}
	return append(slices.Clip(e.Terms()), Term{Coef: e.c})
}

func (t Term) expr() Expr {
	if len(t.Factors) == 0 {
		return Const(t.Coef)
	}
	return t.Factors[0].space.sum(0, []Term{t})
}

// sum puts c plus some terms, which it may reorder, in normal form.
func (s *Space) sum(c int64, terms []Term) Expr {
	s.work += 1 + len(terms)
	slices.SortFunc(terms, compareFactors)
	merged := terms[:0]
	for _, t := range terms {
		last := len(merged) - 1
		if last < 0 || compareFactors(merged[last], t) != 0 {
			merged = append(merged, t)
		} else if coef, ok := add(merged[last].Coef, t.Coef); ok {
			merged[last].Coef = coef
		} else {
			return Invalid
		}
	}
	merged = slices.DeleteFunc(merged, func(t Term) bool { return t.Coef == 0 })
	if len(merged) == 0 {
		return Const(c)
	}
	if len(merged) > maxTerms {
		return Invalid
	}
	return Expr{c, s.intern(merged)}
}

func compareAtoms(a, b *Atom) int { return cmp.Compare(a.id, b.id) }

func compareFactors(s, t Term) int { return slices.CompareFunc(s.Factors, t.Factors, compareAtoms) }

func add(a, b int64) (int64, bool) {
	c := a + b
	return c, (c > a) == (b > 0) && c != math.MinInt64
}

func mul(a, b int64) (int64, bool) {
	hi, lo := bits.Mul64(uint64(max(a, -a)), uint64(max(b, -b)))
	return a * b, hi == 0 && lo <= math.MaxInt64
}
