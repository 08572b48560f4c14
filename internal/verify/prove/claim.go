package prove

import (
	"fmt"
	"slices"
	"strings"

	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/rulelang"
)

// A claim is what must hold at the end of a path, in SMT-LIB. Elements are integers,
// inputs are uninterpreted functions of a position, and bodies of their operands.
type claim struct {
	*path
	assumed []string
	// names has the name of each symbol, or the term that a leaf of the claim's own stands for.
	names     map[*index.Atom]string
	leaves    map[string]size
	functions []string
	// depth counts the reductions around the element that is being read.
	depth int
}

func newClaim(p *path) *claim {
	c := &claim{path: p, names: map[*index.Atom]string{}, leaves: map[string]size{}}
	for _, s := range p.symbols {
		if a := s.Atom(); a != nil && a.Kind == index.Size {
			c.assume(apply(">=", c.text(s), "0"))
		}
	}
	for _, d := range p.decided {
		c.assume(c.decision(d))
	}
	for _, q := range p.quotients {
		whole := q.result.Mul(q.b)
		if q.exact {
			c.assume(c.equal(q.a, whole))
		} else {
			c.assume(and(c.atMost(one, q.b), c.below(q.a.Sub(whole), q.b)))
		}
	}
	for _, t := range p.built {
		c.assume(c.defined(p.nodeOf[t])...)
	}
	return c
}

// decision must not be simplified by the bounds of symbols, which may follow from it.
func (c *claim) decision(d decision) string {
	text := apply(">=", c.text(d.Difference), "0")
	if d.Equation {
		text = identical(c.text(d.Difference), "0")
	}
	if d.holds {
		return text
	}
	return not(text)
}

func (c *claim) assume(conditions ...string) {
	c.assumed = append(c.assumed, conjuncts(conditions...)...)
}

// holds returns the condition that the right side of an equality is defined, has the shape of the left, and has its element at any position.
func (c *claim) holds(e rulelang.Equality) string {
	shape := c.Shape(e.Class)
	at := lists.Map(lists.Range(len(shape)), func(d int) size { return c.unknown(fmt.Sprint("i", d)) })
	left, right := c.read(e.Class, at), c.read(e.Term, at)
	same := or(not(c.inside(at, shape)), left.undefined, and(not(right.undefined), identical(left.text, right.text)))
	conditions := lists.Without(conjuncts(c.allDefined(e.Term)...), c.assumed...)
	return and(append(conditions, c.sameShape(shape, c.Shape(e.Term)), same)...)
}

// script asks for sizes on the path for which a goal fails.
func (c *claim) script(goal string, bounds ...string) string {
	var text strings.Builder
	for _, name := range slices.Compact(slices.Sorted(slices.Values(c.functions))) {
		text.WriteString(declaration(name, name))
	}
	for _, condition := range lists.Without(slices.Concat(c.assumed, bounds, []string{not(goal)}), "true") {
		fmt.Fprintf(&text, "(assert %s)\n", condition)
	}
	return text.String()
}

// call applies an uninterpreted function.
func (c *claim) call(name string, args ...string) string {
	name = fmt.Sprint(name, "_", len(args))
	c.functions = append(c.functions, name)
	return apply(name, args...)
}

// leaf returns a size that stands for a term.
func (c *claim) leaf(text string) size {
	if _, ok := c.leaves[text]; !ok {
		c.leaves[text] = c.space.NewLeaf(index.Integer)
		c.names[c.leaves[text].Atom()] = text
	}
	return c.leaves[text]
}

func (c *claim) unknown(name string) size { return c.leaf(c.call(name)) }

// text spells a size in normal form, so that most claims are plain to see.
func (c *claim) text(n size) string {
	n = c.facts.Reduce(n)
	needValid(n)
	terms := lists.Map(n.Terms(), func(t index.Term) string {
		factors := lists.Map(t.Factors, c.atom)
		if t.Coef != 1 {
			factors = append(factors, numeral(t.Coef))
		}
		return variadic("*", factors)
	})
	if n.Int() != 0 || len(terms) == 0 {
		terms = append(terms, numeral(n.Int()))
	}
	return variadic("+", terms)
}

func (c *claim) atom(a *index.Atom) string {
	switch a.Kind {
	case index.FloorDiv:
		return apply("div", c.text(a.X), c.text(a.Y))
	case index.Minimum:
		return ite(c.atMost(a.X, a.Y), c.text(a.X), c.text(a.Y))
	case index.Maximum:
		return ite(c.atMost(a.X, a.Y), c.text(a.Y), c.text(a.X))
	}
	if number, ok := c.numberOf[a]; ok {
		return c.call(fmt.Sprint("s", number))
	}
	if c.names[a] == "" {
		c.names[a] = c.call(fmt.Sprint("n", len(c.names)))
	}
	return c.names[a]
}

func (c *claim) compare(t index.Truth, operator string, a, b size) string {
	if t != index.Unknown {
		return fmt.Sprint(t == index.True)
	}
	return apply(operator, c.text(b.Sub(a)), "0")
}

func (c *claim) equal(a, b size) string {
	if c.same(a, b) {
		return "true"
	}
	return c.compare(c.facts.Equal(a, b), "=", a, b)
}

// same reports whether two sizes are plainly equal on the path.
func (c *claim) same(a, b size) bool {
	difference := c.facts.Reduce(a.Sub(b))
	return difference.Is(0) || difference.Valid() && slices.ContainsFunc(c.decided, func(d decision) bool {
		if !d.Equation || !d.holds {
			return false
		}
		known := c.facts.Reduce(d.Difference)
		return known == difference || known.Add(difference).Is(0)
	})
}

func (c *claim) atMost(a, b size) string { return c.compare(c.facts.AtMost(a, b), ">=", a, b) }

// below is the condition that i is a position along an axis of size n.
func (c *claim) below(i, n size) string { return and(c.atMost(zero, i), c.atMost(i.Add(one), n)) }

func (c *claim) inside(at, shape []size) string { return and(pairwise(at, shape, c.below)...) }

func (c *claim) sameShape(a, b []size) string {
	if len(a) != len(b) {
		return "false"
	}
	return and(pairwise(a, b, c.equal)...)
}

func (c *claim) hasElements(shape []size) string { return c.inside(make([]size, len(shape)), shape) }

// divide returns a quotient and a remainder, for a positive divisor.
func (c *claim) divide(a, b size) (q, rest size) {
	if q = c.facts.Reduce(a).Div(c.facts.Reduce(b)); q.Valid() {
		return q, zero
	}
	return c.leaf(apply("div", c.text(a), c.text(b))), c.leaf(apply("mod", c.text(a), c.text(b)))
}

func pairwise[T any](as, bs []size, f func(a, b size) T) []T {
	return lists.Map(lists.Range(len(as)), func(i int) T { return f(as[i], bs[i]) })
}
