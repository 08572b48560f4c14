package eqsat_test

import (
	"cmp"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/eqsat"
)

func TestBestFollowsTheCost(t *testing.T) {
	g := eqsat.New(eqsat.Options{})
	root := g.Add(parse(t, "(* (f x) 2)"))
	saturate(t, g, eqsat.Rule{Left: "(* ?a 2)", Right: "(+ ?a ?a)"}, eqsat.Rule{Left: "?a", Right: "(id ?a)"})

	term, cost, err := g.Best(root, nil)
	require.NoError(t, err)
	assert.Equal(t, "(* (f x) 2)", term.String())
	assert.Equal(t, 4.0, cost)

	term, cost, err = g.BestDAG(t.Context(), root, nil)
	require.NoError(t, err)
	assert.Equal(t, "(+ (f x) (f x))", term.String())
	assert.Equal(t, 3.0, cost)

	term, cost, err = g.Best(root, func(op string, children []egraph.ID) float64 {
		if op == "*" && holds(t, g, children[1], "2") {
			return 10
		}
		return map[string]float64{"f": 0.5, "x": 2}[op] // so the cycles through id are free
	})
	require.NoError(t, err)
	assert.Equal(t, "(+ (f x) (f x))", term.String())
	assert.Equal(t, 5.0, cost)
}

func size(t eqsat.Term) float64 {
	n := 1.0
	for _, child := range t.Children {
		n += size(child)
	}
	return n
}

func TestBestAgreesWithRelaxation(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		type node struct{ class, left, right egraph.ID }
		g := eqsat.New(eqsat.Options{})
		ids, nodes := []egraph.ID{g.AddNode("x"), g.AddNode("y")}, []node{}
		draw := func() egraph.ID { return rapid.SampledFrom(ids).Draw(t, "class") }
		for range 30 {
			left, right := draw(), draw()
			ids = append(ids, g.AddNode("f", left, right))
			nodes = append(nodes, node{ids[len(ids)-1], left, right})
		}
		for range rapid.IntRange(0, 6).Draw(t, "unions") {
			g.Union(draw(), draw(), "")
		}
		least := map[egraph.ID]float64{g.Find(ids[0]): 1, g.Find(ids[1]): 1}
		for range nodes {
			for _, n := range nodes {
				cost := 1 + least[g.Find(n.left)] + least[g.Find(n.right)]
				least[g.Find(n.class)] = min(cost, cmp.Or(least[g.Find(n.class)], cost))
			}
		}
		root := draw()
		term, cost, err := g.Best(root, nil)
		require.NoError(t, err)
		assert.Equal(t, least[g.Find(root)], cost)
		assert.Equal(t, cost, size(term))
		assert.True(t, holds(t, g, root, term.String()))
	})
}

func TestBestRejectsBadCosts(t *testing.T) {
	g := eqsat.New(eqsat.Options{})
	for _, cost := range []float64{-1, math.NaN(), math.Inf(1)} {
		_, _, err := g.Best(g.AddNode("x"), func(string, []egraph.ID) float64 { return cost })
		assert.ErrorContains(t, err, `"x" costs`)
	}
}

func TestDeepestTerm(t *testing.T) {
	g, text := eqsat.New(eqsat.Options{}), nested(99_999, "x")
	assert.True(t, text == best(t, g, g.Add(parse(t, text))))
}
