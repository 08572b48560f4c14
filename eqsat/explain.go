package eqsat

import (
	"errors"
	"fmt"
	"strings"
)

// ErrNotEqual says that a graph does not know two terms to be equal.
var ErrNotEqual = errors.New("eqsat: the terms are not known to be equal")

// An Explanation leads from one term to an equal one. Its first step holds the
// first term and no reason. Each other step rewrites one subterm of the one before.
type Explanation []Step

// A Step is a whole term, and how it came from the one before.
type Step struct {
	Term Term
	// Reason is the name of a rule or an analysis, or what [Graph.Union] was told.
	Reason string
	// Backward is set if the reason was used from right to left.
	Backward bool
}

// String gives a line to each step.
func (e Explanation) String() string {
	lines := make([]string, len(e))
	for i, s := range e {
		switch {
		case i == 0:
			lines[i] = "  " + s.Term.String()
		case s.Backward:
			lines[i] = fmt.Sprintf("= %v  by %s, backward", s.Term, s.Reason)
		default:
			lines[i] = fmt.Sprintf("= %v  by %s", s.Term, s.Reason)
		}
	}
	return strings.Join(lines, "\n")
}

// Explain says why two terms are equal, or returns [ErrNotEqual]. The graph needs
// [Options.Explanations]. No term occurs twice, but a shorter way may exist.
func (g *Graph) Explain(from, to Term) (Explanation, error) {
	if g.saturating {
		return nil, errSaturating
	}
	if !g.options.Explanations {
		return nil, errors.New("eqsat: Explain needs a graph made with Options.Explanations")
	}
	f := newFlattener(g)
	links, ok := f.betweenTerms(from, to)
	if !ok {
		return nil, ErrNotEqual
	}
	steps := make(Explanation, len(links))
	for i, l := range links {
		if steps[i].Term = f.terms[l.term].Term; i > 0 {
			steps[i].Reason, steps[i].Backward = g.reasons[l.reason], l.backward
		}
	}
	return steps, nil
}
