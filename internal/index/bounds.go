package index

import "math"

// An interval holds every value that an expression can have.
// Its ends saturate at ±inf, which mean "no bound".
type interval struct{ lo, hi int64 }

const inf = math.MaxInt64

var anything = interval{-inf, inf}

func (a interval) finite() bool { return a.lo > -inf && a.hi < inf }

func (a interval) meet(b interval) interval { return interval{max(a.lo, b.lo), min(a.hi, b.hi)} }

func (a interval) plus(b interval) interval {
	end := func(x, y, open int64) int64 {
		if sum, ok := add(x, y); ok && x != open && y != open {
			return sum
		}
		return open
	}
	return interval{end(a.lo, b.lo, -inf), end(a.hi, b.hi, inf)}
}

func (a interval) times(b interval) interval {
	corner := func(x, y int64) int64 {
		if product, ok := mul(x, y); ok {
			return product
		}
		if (x < 0) != (y < 0) {
			return -inf
		}
		return inf
	}
	p, q, r, s := corner(a.lo, b.lo), corner(a.lo, b.hi), corner(a.hi, b.lo), corner(a.hi, b.hi)
	return interval{min(p, q, r, s), max(p, q, r, s)}
}

func (e Expr) bounds() interval {
	switch {
	case !e.Valid():
		return anything
	case e.p == nil:
		return interval{e.c, e.c}
	case e.p.bounds == nil:
		b := e.p.termwise().meet(e.p.unfolded())
		e.p.bounds = &b
	}
	return e.p.bounds.plus(interval{e.c, e.c})
}

func (p *poly) termwise() interval {
	var sum interval
	for _, t := range p.terms {
		product := interval{t.Coef, t.Coef}
		for _, a := range t.Factors {
			product = product.times(a.bounds())
		}
		sum = sum.plus(product)
	}
	return sum
}

func (a *Atom) bounds() interval {
	x, y := a.X.bounds(), a.Y.bounds()
	switch a.Kind {
	case Size:
		return interval{0, inf}
	case FloorDiv:
		if x.lo > -inf {
			x.lo = floorDiv(x.lo, y.lo)
		}
		if x.hi < inf {
			x.hi = floorDiv(x.hi, y.lo)
		}
		return x
	case Minimum:
		return interval{min(x.lo, y.lo), min(x.hi, y.hi)}
	case Maximum:
		return interval{max(x.lo, y.lo), max(x.hi, y.hi)}
	}
	return anything
}

// unfolded bounds p by opening its newest derived atom, which finds what
// cancels: n - 4*(n/4) is in [0, 3], and n - min(n, m) is not negative.
func (p *poly) unfolded() interval {
	const mostTerms = 6 // each extreme doubles the work
	if len(p.terms) > mostTerms {
		return anything
	}
	t := p.terms[len(p.terms)-1]
	for _, u := range p.terms {
		if len(u.Factors) == 1 && !u.Factors[0].IsLeaf() {
			t = u
		}
	}
	a, rest := t.Factors[0], Expr{p: p}.Sub(t.expr())
	switch {
	case len(t.Factors) > 1 || a.IsLeaf():
		return anything
	case a.Kind == FloorDiv && t.Coef%a.Y.c != 0:
		return anything
	case a.Kind == FloorDiv:
		q := t.Coef / a.Y.c
		return rest.Add(a.X.Mul(Const(q))).bounds().plus(interval{0, a.Y.c - 1}.times(interval{-q, -q}))
	}
	x, y := rest.Add(a.X.Mul(Const(t.Coef))).bounds(), rest.Add(a.Y.Mul(Const(t.Coef))).bounds()
	if (a.Kind == Minimum) == (t.Coef > 0) {
		return interval{min(x.lo, y.lo), min(x.hi, y.hi)}
	}
	return interval{max(x.lo, y.lo), max(x.hi, y.hi)}
}

// NonNegative reports whether e is at least 0 whatever its leaves are.
func (e Expr) NonNegative() bool { return e.bounds().lo >= 0 }
