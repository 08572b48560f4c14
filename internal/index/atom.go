package index

import (
	"cmp"
	"encoding/binary"
	"iter"
	"slices"

	"github.com/satin/satin/internal/lists"
)

// A Space owns the atoms of expressions that may meet. It is not safe for
// concurrent use. The zero value is ready.
type Space struct {
	polys   map[string]*poly
	derived map[Atom]*Atom
	atoms   int
	leaves  int
	work    int
	key     []byte
}

// Work counts the terms that arithmetic in the space has handled so far.
func (s *Space) Work() int { return s.work }

// A Kind says what an [Atom] stands for.
type Kind uint8

// The kinds of atom.
const (
	Integer  Kind = iota // a leaf that may have any value
	Size                 // a leaf that is not negative
	FloorDiv             // X by the positive constant Y
	Minimum
	Maximum
)

// An Atom is a factor that arithmetic cannot take apart.
type Atom struct {
	Kind Kind
	// Leaf numbers the leaves of a space from 0.
	Leaf  int
	X, Y  Expr
	space *Space
	id    int
	depth int
}

// IsLeaf reports whether the atom is an Integer or a Size.
func (a *Atom) IsLeaf() bool { return a.Kind <= Size }

// Expr returns the atom as an expression.
func (a *Atom) Expr() Expr { return Term{1, []*Atom{a}}.expr() }

// NewLeaf returns a new unknown, of kind Integer or Size.
func (s *Space) NewLeaf(kind Kind) Expr {
	s.atoms++
	s.leaves++
	return (&Atom{Kind: kind, Leaf: s.leaves - 1, space: s, id: s.atoms}).Expr()
}

// Atom returns the atom that e consists of, or nil.
func (e Expr) Atom() *Atom {
	if ts := e.Terms(); e.c == 0 && len(ts) == 1 && ts[0].Coef == 1 && len(ts[0].Factors) == 1 {
		return ts[0].Factors[0]
	}
	return nil
}

// Leaves yields the leaves of e, some perhaps repeatedly.
func (e Expr) Leaves() iter.Seq[*Atom] { return func(yield func(*Atom) bool) { e.leaves(yield) } }

func (e Expr) leaves(yield func(*Atom) bool) bool {
	for _, t := range e.Terms() {
		for _, a := range t.Factors {
			if a.IsLeaf() && !yield(a) || !a.X.leaves(yield) || !a.Y.leaves(yield) {
				return false
			}
		}
	}
	return true
}

func (s *Space) intern(terms []Term) *poly {
	s.key = s.key[:0]
	depth := 0
	for _, t := range terms {
		s.key = binary.AppendVarint(s.key, t.Coef)
		for _, a := range t.Factors {
			s.key = binary.AppendUvarint(s.key, uint64(a.id))
			depth = max(depth, a.depth)
		}
		s.key = append(s.key, 0)
	}
	p := s.polys[string(s.key)]
	if p == nil {
		if s.polys == nil {
			s.polys = map[string]*poly{}
		}
		p = &poly{space: s, id: len(s.polys) + 1, terms: slices.Clone(terms), depth: depth}
		s.polys[string(s.key)] = p
	}
	return p
}

func derive(kind Kind, x, y Expr) Expr {
	s := cmp.Or(x.p, y.p).space
	key := Atom{Kind: kind, X: x, Y: y}
	a := s.derived[key]
	if a == nil {
		depth := 1 + max(x.depth(), y.depth())
		if depth > maxDepth {
			return Invalid
		}
		if s.derived == nil {
			s.derived = map[Atom]*Atom{}
		}
		s.atoms++
		a = &Atom{Kind: kind, X: x, Y: y, space: s, id: s.atoms, depth: depth}
		s.derived[key] = a
	}
	return a.Expr()
}

func (e Expr) depth() int {
	if e.p == nil {
		return 0
	}
	return e.p.depth
}

// FloorDiv returns e / f, rounded down. It is [Invalid] unless f is a positive
// constant or divides e exactly.
func (e Expr) FloorDiv(f Expr) Expr {
	if q := e.Div(f); q.Valid() || !e.Valid() || f.p != nil || f.c <= 0 {
		return q
	}
	k := f.c
	whole, rest, g := Const(floorDiv(e.c, k)), Expr{}, k
	for _, t := range e.Terms() {
		if t.Coef%k == 0 {
			whole = whole.Add(Term{t.Coef / k, t.Factors}.expr())
		} else {
			rest, g = rest.Add(t.expr()), lists.GCD(g, t.Coef)
		}
	}
	rest, k = rest.Div(Const(g)).Add(Const(floorMod(e.c, k)/g)), k/g
	if b := rest.bounds(); b.finite() && floorDiv(b.lo, k) == floorDiv(b.hi, k) {
		return whole.Add(Const(floorDiv(b.lo, k)))
	}
	return whole.Add(derive(FloorDiv, rest, Const(k)))
}

// CeilDiv returns e / f, rounded up, under the conditions of FloorDiv.
func (e Expr) CeilDiv(f Expr) Expr {
	if q := e.Div(f); q.Valid() || !f.Static() || f.c <= 0 {
		return q
	}
	return e.Add(f).Sub(Const(1)).FloorDiv(f)
}

// Mod returns what FloorDiv leaves over.
func (e Expr) Mod(f Expr) Expr { return e.Sub(e.FloorDiv(f).Mul(f)) }

// Min returns the smaller of e and f.
func (e Expr) Min(f Expr) Expr { return extreme(Minimum, e, f) }

// Max returns the larger of e and f.
func (e Expr) Max(f Expr) Expr { return extreme(Maximum, e, f) }

func extreme(kind Kind, e, f Expr) Expr {
	d := f.Sub(e)
	if !d.Valid() {
		return Invalid
	}
	if b := d.bounds(); b.lo >= 0 || b.hi <= 0 {
		if (b.lo >= 0) == (kind == Minimum) {
			return e
		}
		return f
	}
	if e.p == nil || f.p != nil && f.p.id < e.p.id {
		e, f = f, e
	}
	return derive(kind, e, f)
}

func floorDiv(a, k int64) int64 {
	if a%k < 0 {
		return a/k - 1
	}
	return a / k
}

func floorMod(a, k int64) int64 { return a - floorDiv(a, k)*k }
