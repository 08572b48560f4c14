package index

import "slices"

// A Truth is the answer to a question about sizes.
type Truth int8

// The answers, ordered so that "and" is min, "or" is max and "not" is minus.
const (
	False Truth = iota - 1
	Unknown
	True
)

// TruthOf converts a certain answer.
func TruthOf(b bool) Truth {
	if b {
		return True
	}
	return False
}

// Facts holds equations that a program's ops require, such as that the
// operands of an addition have one size. They decide questions, but never
// change an expression: a size that the program itself compares, perhaps to
// guard that very addition, keeps its own spelling. The zero value is ready.
type Facts struct {
	solved  map[*Atom]Expr
	reduced map[*poly]Expr
}

// Assume records that a and b are equal, if that can be solved for an atom.
func (f *Facts) Assume(a, b Expr) {
	if a == b {
		return
	}
	d := f.Reduce(a.Sub(b))
	var best Term
	for i, t := range d.Terms() {
		atom := t.Factors[0]
		elsewhere := func(u Term) bool { return slices.Contains(u.Factors, atom) }
		alone := len(t.Factors) == 1 && !slices.ContainsFunc(d.Terms()[:i], elsewhere) && !slices.ContainsFunc(d.Terms()[i+1:], elsewhere)
		if alone && d.Div(Const(t.Coef)).Valid() && (best.Factors == nil || atom.IsLeaf() || !best.Factors[0].IsLeaf()) {
			best = t
		}
	}
	if best.Factors == nil {
		return
	}
	if f.solved == nil {
		f.solved = map[*Atom]Expr{}
	}
	f.solved[best.Factors[0]] = best.expr().Sub(d).Div(Const(best.Coef))
	f.reduced = map[*poly]Expr{}
}

// Reduce replaces the atoms that were solved for. It does not look inside
// other atoms, so that n = 4*(n/4) can be a fact.
func (f *Facts) Reduce(e Expr) Expr {
	if e.p == nil || f.solved == nil || !e.Valid() {
		return e
	}
	sum, ok := f.reduced[e.p]
	if !ok {
		for _, t := range e.p.terms {
			product := Const(t.Coef)
			for _, a := range t.Factors {
				if value, ok := f.solved[a]; ok {
					product = product.Mul(f.Reduce(value))
				} else {
					product = product.Mul(a.Expr())
				}
			}
			sum = sum.Add(product)
		}
		f.reduced[e.p] = sum
	}
	return sum.Add(Const(e.c))
}

// Equal answers whether a == b.
func (f *Facts) Equal(a, b Expr) Truth {
	if a.p == b.p && a.Valid() {
		return TruthOf(a.c == b.c)
	}
	switch d := f.difference(a, b); {
	case d == interval{}:
		return True
	case d.lo > 0 || d.hi < 0:
		return False
	}
	return Unknown
}

// AtMost answers whether a <= b.
func (f *Facts) AtMost(a, b Expr) Truth {
	if a.p == b.p && a.Valid() {
		return TruthOf(a.c <= b.c)
	}
	switch d := f.difference(a, b); {
	case d.hi <= 0:
		return True
	case d.lo > 0:
		return False
	}
	return Unknown
}

func (f *Facts) difference(a, b Expr) interval {
	d := a.Sub(b)
	return d.bounds().meet(f.Reduce(d).bounds())
}
