package index

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Estimate returns the value of e for given values of its leaves.
// It is a float so that it cannot overflow.
func (e Expr) Estimate(leaf func(*Atom) float64) float64 {
	sum := float64(e.c)
	for _, t := range e.Terms() {
		product := float64(t.Coef)
		for _, a := range t.Factors {
			switch x, y := a.X.Estimate(leaf), a.Y.Estimate(leaf); a.Kind {
			case FloorDiv:
				product *= math.Floor(x / y)
			case Minimum:
				product *= min(x, y)
			case Maximum:
				product *= max(x, y)
			default:
				product *= leaf(a)
			}
		}
		sum += float64(product) // the conversion forbids a fused multiply-add
	}
	return sum
}

// Format spells e, with the given names for its leaves.
func (e Expr) Format(name func(*Atom) string) string {
	if !e.Valid() {
		return "invalid"
	}
	if e.Static() {
		return strconv.FormatInt(e.c, 10)
	}
	var text strings.Builder
	for i, t := range e.allTerms() {
		switch {
		case t.Coef < 0 && i == 0:
			text.WriteString("-")
		case t.Coef < 0:
			text.WriteString(" - ")
		case i > 0:
			text.WriteString(" + ")
		}
		var factors []string
		if n := max(t.Coef, -t.Coef); n != 1 || len(t.Factors) == 0 {
			factors = append(factors, strconv.FormatInt(n, 10))
		}
		for _, a := range t.Factors {
			factors = append(factors, a.format(name))
		}
		text.WriteString(strings.Join(factors, " * "))
	}
	return text.String()
}

func (a *Atom) format(name func(*Atom) string) string {
	if a.IsLeaf() {
		return name(a)
	}
	function := map[Kind]string{FloorDiv: "floordiv", Minimum: "min", Maximum: "max"}[a.Kind]
	return fmt.Sprintf("%s(%s, %s)", function, a.X.Format(name), a.Y.Format(name))
}

func (e Expr) String() string {
	return e.Format(func(a *Atom) string { return "s" + strconv.Itoa(a.Leaf) })
}
