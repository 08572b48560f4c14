package algebra

import (
	"slices"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/types"
)

// A fact is what is known of a class.
type fact struct {
	typ  *Type
	data *Data // its value, if that is constant
	flags
}

type flags uint8

const (
	isIota     flags = 1 << iota
	isKnown          // its value is fixed before the program runs, even if we do not have it
	isNeeded         // see [Graph.IsNeeded]
	isShuffled       // see [Graph.IsShuffled]
	hasFill
	hasLeaf
)

// ofUse are those that say how the input uses a value. They pass to its other layouts, and to what a rule makes in its place.
const ofUse = isNeeded | isShuffled

func (f flags) has(flag flags) bool { return f&flag != 0 }

type analysis struct{ g *Graph }

func (a analysis) Make(id egraph.Head, in []fact) fact {
	head := a.g.heads[id]
	f := fact{typ: head.Type}
	if op, ok := head.Op.(constantOp); ok {
		f.data = op.data(head.Type, lists.Map(in, func(f fact) *Data { return f.data }))
	}
	known := head.IsStatic() && lists.All(in, func(f fact) bool { return f.has(isKnown) })
	switch op := head.Op.(type) {
	case Iota:
		f.flags = isIota
	case Fill:
		f.flags = hasFill
	case Transpose, Reshape:
		f.flags = in[0].flags & ofUse
	case Leaf:
		f.flags, known = hasLeaf, op.Known
	}
	if known {
		f.flags |= isKnown
	}
	return f
}

// Merge keeps the sizes of the older class, whose leaves are defined earlier.
func (analysis) Merge(a, b fact) fact {
	if a.data == nil || b.data != nil && b.data.Literal && !a.data.Literal {
		a.data = b.data
	}
	a.flags |= b.flags &^ isIota
	return a
}

func (g *Graph) fact(t Term) fact {
	if t < 0 {
		return g.drafts[^t].fact
	}
	return g.facts.Of(egraph.ID(t))
}

// Type returns the type of a term.
func (g *Graph) Type(t Term) *Type { return g.fact(t).typ }

// Shape returns the sizes of a tensor. A scalar has none.
func (g *Graph) Shape(t Term) []index.Expr { return g.fact(t).typ.Shape }

// IsStatic reports whether all of a head's sizes and parameters are constants.
func (h *Head) IsStatic() bool { return !h.dynamic && h.Type.static }

// Elem returns the element type of a tensor, or the type of a scalar.
func (g *Graph) Elem(t Term) *types.Type { return g.Type(t).Elem() }

// Data returns the value of a term, or nil if it is not a constant.
func (g *Graph) Data(t Term) *Data { return g.fact(t).data }

// IsKnown reports whether a term is computed only from constants and weights.
func (g *Graph) IsKnown(t Term) bool { return g.fact(t).has(isKnown) }

// IsIota reports whether a term is an [Iota].
func (g *Graph) IsIota(t Term) bool { return g.fact(t).has(isIota) }

// IsConstant reports whether the value of a term is known.
func (g *Graph) IsConstant(t Term) bool { return g.Data(t) != nil }

// IsZero reports whether all of a term's elements are 0, of either sign.
func (g *Graph) IsZero(t Term) bool {
	d := g.Data(t)
	return d != nil && d.Splat && isZero(d.Type.Elem(), d.Bits)
}

// HasZero reports whether a term is a constant with such an element.
func (g *Graph) HasZero(t Term) (has bool) {
	d := g.Data(t)
	if d == nil || d.Splat {
		return g.IsZero(t)
	}
	g.Evaluate(d).Clone().Update(func(elements []uint64) uint64 {
		has = has || isZero(d.Type.Elem(), elements[0])
		return 0
	})
	return has
}

func isZero(elem *types.Type, bits uint64) bool {
	if _, hasSignBit := Arithmetic(elem); elem.Kind == types.FloatType {
		return hasSignBit && bits&^(1<<(elem.Width-1)) == 0
	}
	return bits == 0
}

// IsLiteral reports whether a term can be written as a constant.
func (g *Graph) IsLiteral(t Term) bool { return g.IsConstant(t) && g.Data(t).Literal }

// Traits are equal for terms that no test of one term tells apart.
type Traits uint64

// Traits returns those of a term.
func (g *Graph) Traits(t Term) Traits {
	f := g.fact(t)
	traits := Traits(g.Types.number(f.typ))<<4 | Traits(f.flags&(isIota|isKnown|ofUse))
	return traits.and(g.IsWritten(t)).and(f.data != nil).and(f.data != nil && f.data.Literal).and(f.data != nil && g.IsZero(t))
}

func (t Traits) and(holds bool) Traits {
	if holds {
		return t<<1 | 1
	}
	return t << 1
}

// IsIdle reports whether a node only leads back to where it came from: it
// equals one of its own operands, or a leaf, or it cuts a value out of one that
// the input makes later. Rewriting it could only wrap its class in more such nodes.
func (g *Graph) IsIdle(n egraph.Node) bool {
	class, operands := g.E.Class(n), g.E.Children(n)
	switch g.HeadOf(n).Op.(type) {
	case Fill, Constant, Scalar: // how rules see a constant of another block
		return false
	case Slice:
		if whole := g.E.Find(operands[0]); class < whole && Term(whole) < g.Input {
			return true
		}
	}
	return len(operands) > 0 && g.facts.Of(class).has(hasLeaf) || slices.ContainsFunc(operands, func(id egraph.ID) bool { return g.E.Find(id) == class })
}

// IsOutdone reports whether a node moves data to make what is known to be a fill.
func (g *Graph) IsOutdone(n egraph.Node) bool {
	_, isFill := g.HeadOf(n).Op.(Fill)
	return !isFill && g.facts.Of(g.E.Class(n)).has(hasFill)
}

// IsAhead reports whether a match is all work on weights that only rules have asked
// for. Other forms of that would gain next to nothing, unless it repeats its elements.
func (g *Graph) IsAhead(match []egraph.Node) bool {
	written := true
	for _, n := range match {
		class := Term(g.E.Class(n))
		if _, repeats := g.HeadOf(n).Op.(Broadcast); repeats || !g.IsKnown(class) {
			return false
		}
		written = written && g.IsWritten(class)
	}
	return !written
}
