package eqsat_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/eqsat"
)

func TestExplain(t *testing.T) {
	g := eqsat.New(eqsat.Options{Explanations: true})
	eqsat.Analyze(g, folding)
	g.AddNode("2")
	g.Add(parse(t, "(f (* (+ 1 1) n))"))
	g.Union(g.AddNode("n"), g.AddNode("3"), "given")
	saturate(t, g, eqsat.Rule{Left: "(f ?a)", Compute: func(m eqsat.Match) (egraph.ID, bool) { return g.AddNode("g", m.Class("?a")), true }})

	// The graph has no h.
	why, err := g.Explain(parse(t, "(h (f (* (+ 1 1) n)) 3)"), parse(t, "(h (g 6) n)"))
	require.NoError(t, err)
	assert.Equal(t, `  (h (f (* (+ 1 1) n)) 3)
= (h (g (* (+ 1 1) n)) 3)  by rule 1
= (h (g (* 2 n)) 3)  by fold
= (h (g (* 2 3)) 3)  by given
= (h (g 6) 3)  by fold
= (h (g 6) n)  by given, backward`, why.String())

	why, err = g.Explain(parse(t, "n"), parse(t, "n"))
	require.NoError(t, err)
	assert.Equal(t, eqsat.Explanation{{Term: parse(t, "n")}}, why)

	for _, pair := range [][2]string{{"n", "2"}, {"n", "m"}, {"m", "n"}, {"(h n)", "(h 2)"}, {"(h n)", "(h n n)"}} {
		_, err = g.Explain(parse(t, pair[0]), parse(t, pair[1]))
		assert.ErrorIs(t, err, eqsat.ErrNotEqual, pair)
	}
}

func TestExplainNeedsItsOption(t *testing.T) {
	_, err := eqsat.New(eqsat.Options{}).Explain(parse(t, "x"), parse(t, "x"))
	assert.ErrorContains(t, err, "Options.Explanations")
}

func TestLongChainFoldsAStepAtATime(t *testing.T) {
	g := eqsat.New(eqsat.Options{Explanations: true})
	eqsat.Analyze(g, folding)
	start := parse(t, strings.Repeat("(+ 1 ", 300)+"1"+strings.Repeat(")", 300))
	g.Add(start)
	saturate(t, g)
	why, err := g.Explain(start, parse(t, "301"))
	require.NoError(t, err)
	assert.Len(t, why, 301)
	assert.Equal(t, "(+ 1 300)", why[299].Term.String())
}

// bind matches a pattern, whose variables are written with "$", against a term.
func bind(pattern, term eqsat.Term, bound map[string]string) bool {
	if strings.HasPrefix(pattern.Op, "$") {
		earlier, ok := bound[pattern.Op]
		bound[pattern.Op] = term.String()
		return !ok || earlier == term.String()
	}
	return pattern.Op == term.Op && slices.EqualFunc(pattern.Children, term.Children, func(p, t eqsat.Term) bool { return bind(p, t, bound) })
}

// somewhere reports whether two terms differ in one subterm, of which step holds.
func somewhere(from, to eqsat.Term, step func(from, to eqsat.Term) bool) bool {
	if step(from, to) {
		return true
	}
	if from.Op != to.Op || len(from.Children) != len(to.Children) {
		return false
	}
	var differing []int
	for i := range from.Children {
		if from.Children[i].String() != to.Children[i].String() {
			differing = append(differing, i)
		}
	}
	return len(differing) == 1 && somewhere(from.Children[differing[0]], to.Children[differing[0]], step)
}

// foldsTo reports whether from is an operator on literals, whose value is to.
func foldsTo(from, to eqsat.Term) bool {
	var args []constant
	for _, child := range from.Children {
		args = append(args, evaluate(child.Op, make([]constant, len(child.Children))))
	}
	value, ok := literal(evaluate(from.Op, args))
	return ok && value.String() == to.String()
}

func drawExpression(t *rapid.T, depth int) eqsat.Term {
	if depth == 0 || rapid.IntRange(0, 4).Draw(t, "leaf") == 4 {
		return eqsat.Term{Op: rapid.SampledFrom([]string{"x", "y", "0", "1", "2"}).Draw(t, "word")}
	}
	op := rapid.SampledFrom([]string{"+", "-", "*"}).Draw(t, "op")
	return eqsat.Term{Op: op, Children: []eqsat.Term{drawExpression(t, depth-1), drawExpression(t, depth-1)}}
}

func TestEachStepIsOneUseOfItsReason(t *testing.T) {
	steps := map[string]func(from, to eqsat.Term) bool{"fold": foldsTo}
	for _, rule := range ringLaws {
		left, right := parse(t, strings.ReplaceAll(rule.Left, "?", "$")), parse(t, strings.ReplaceAll(rule.Right, "?", "$"))
		steps[rule.Name] = func(from, to eqsat.Term) bool {
			bound := map[string]string{}
			return bind(left, from, bound) && bind(right, to, bound)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		start, limits := drawExpression(t, 3), egraph.Limits{Iterations: rapid.IntRange(1, 3).Draw(t, "iterations")}
		g, plain := eqsat.New(eqsat.Options{Explanations: true}), eqsat.New(eqsat.Options{})
		var sizes [2][2]int
		for i, g := range []*eqsat.Graph{g, plain} {
			eqsat.Analyze(g, folding)
			g.Add(start)
			_, err := g.Saturate(t.Context(), ringLaws, limits)
			require.NoError(t, err)
			sizes[i][0], sizes[i][1] = g.Size()
		}
		require.Equal(t, sizes[1], sizes[0], "explanations change the graph")

		end := parse(t, best(t, g, g.Add(start)))
		why, err := g.Explain(start, end)
		require.NoError(t, err)
		require.Equal(t, start, why[0].Term)
		require.Equal(t, end, why[len(why)-1].Term)
		seen := map[string]bool{start.String(): true}
		for i, s := range why[1:] {
			from, to := why[i].Term, s.Term
			if s.Backward {
				from, to = to, from
			}
			require.True(t, somewhere(from, to, steps[s.Reason]), "step %d of\n%v", i+1, why)
			require.False(t, seen[s.Term.String()], "%v comes twice in\n%v", s.Term, why)
			seen[s.Term.String()] = true
		}
	})
}
