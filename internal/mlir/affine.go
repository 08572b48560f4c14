package mlir

import "math"

// maxAffineTerms bounds one result of a map, since its users recurse over it.
const maxAffineTerms = 4096

// An affineParser reads the results of one map.
type affineParser struct {
	*scanner
	names map[string]*AffineExpr
	terms int
}

func (p *parser) affineMap() *AffineMap {
	m, a := &AffineMap{}, affineParser{scanner: &p.scanner, names: map[string]*AffineExpr{}}
	declare := func(op AffineOp, count *int) func() {
		return func() {
			start := p.pos
			name := p.ident()
			if a.names[name] != nil {
				reject(start, "%s is already defined", name)
			}
			a.names[name] = &AffineExpr{Op: op, N: int64(*count)}
			*count++
		}
	}
	p.ident()
	p.expect("<")
	p.list("(", ")", declare(AffineDim, &m.Dims))
	if p.peek() == '[' {
		p.list("[", "]", declare(AffineSymbol, &m.Symbols))
	}
	p.expect("->")
	p.list("(", ")", func() {
		a.terms = 0
		m.Results = append(m.Results, a.sum())
	})
	p.expect(">")
	return m
}

func (a *affineParser) sum() *AffineExpr {
	for x := a.product(); ; {
		switch {
		case a.accept("+"):
			x = combine(AffineAdd, x, a.product())
		case a.accept("-"):
			x = combine(AffineAdd, x, combine(AffineMul, a.product(), affineConst(-1)))
		default:
			return x
		}
	}
}

func (a *affineParser) product() *AffineExpr {
	for x := a.operand(); ; {
		var op AffineOp
		switch {
		case a.accept("*"):
			op = AffineMul
		case a.accept("floordiv"):
			op = AffineFloorDiv
		case a.accept("ceildiv"):
			op = AffineCeilDiv
		case a.accept("mod"):
			op = AffineMod
		default:
			return x
		}
		start := a.pos
		y := a.operand()
		if y.hasDim() && (op != AffineMul || x.hasDim()) {
			reject(start, "this is not affine: expected a constant or a symbol")
		}
		x = combine(op, x, y)
	}
}

func (a *affineParser) operand() (x *AffineExpr) {
	if a.terms++; a.terms > maxAffineTerms {
		reject(a.pos, "this expression has more than the limit of %d terms", maxAffineTerms)
	}
	a.nest()
	switch start := a.pos; {
	case a.accept("("):
		x = a.sum()
		a.expect(")")
	case a.accept("-"):
		x = combine(AffineMul, a.operand(), affineConst(-1))
	case isDigit(a.peek()):
		x = affineConst(int64(a.literal().bits(Index)))
	default:
		name := a.ident()
		if x = a.names[name]; x == nil {
			reject(start, "%s is not a dimension or symbol of this map", name)
		}
	}
	a.unnest()
	return x
}

func affineConst(n int64) *AffineExpr { return &AffineExpr{Op: AffineConst, N: n} }

func (e *AffineExpr) hasDim() bool {
	return e.Op == AffineDim || e.Op >= AffineAdd && (e.X.hasDim() || e.Y.hasDim())
}

// combine builds an expression. Like MLIR, it folds constants, puts them on
// the right and drops identities, so that "d0 + 0" is a dimension.
func combine(op AffineOp, x, y *AffineExpr) *AffineExpr {
	commutes := op == AffineAdd || op == AffineMul
	if commutes && y.Op != AffineConst && (x.Op == AffineConst || x.Op == AffineSymbol && y.hasDim()) {
		x, y = y, x
	}
	if y.Op == AffineConst {
		switch {
		case x.Op == AffineConst:
			if n, ok := op.apply(x.N, y.N); ok {
				return affineConst(n)
			}
		case op == AffineMul && y.N == 0, op == AffineMod && y.N == 1:
			return affineConst(0)
		case op == AffineAdd && y.N == 0, op != AffineAdd && y.N == 1:
			return x
		case commutes && x.Op == op && x.Y.Op == AffineConst:
			if n, ok := op.apply(x.Y.N, y.N); ok {
				return combine(op, x.X, affineConst(n))
			}
		}
	}
	return &AffineExpr{Op: op, X: x, Y: y}
}

// apply computes x op y. It fails on overflow and on a divisor below 1.
func (op AffineOp) apply(x, y int64) (int64, bool) {
	switch {
	case op == AffineAdd:
		return x + y, (x+y > x) == (y > 0)
	case op == AffineMul:
		return x * y, x == 0 || x*y/x == y && (x != -1 || y != math.MinInt64)
	case y < 1:
		return 0, false
	}
	quotient, remainder := x/y, x%y
	if remainder < 0 {
		quotient, remainder = quotient-1, remainder+y
	}
	if op == AffineMod {
		return remainder, true
	}
	if op == AffineCeilDiv && remainder > 0 {
		quotient++
	}
	return quotient, true
}

// at evaluates an expression that has no symbols.
func (e *AffineExpr) at(dims []int64) (int64, bool) {
	switch e.Op {
	case AffineConst:
		return e.N, true
	case AffineDim:
		return dims[e.N], true
	}
	x, okX := e.X.at(dims)
	y, okY := e.Y.at(dims)
	n, ok := e.Op.apply(x, y)
	return n, okX && okY && ok
}

func (m *AffineMap) isIdentity() bool {
	for i, e := range m.Results {
		if e.Op != AffineDim || e.N != int64(i) {
			return false
		}
	}
	return m.Dims == len(m.Results)
}
