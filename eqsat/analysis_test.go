package eqsat_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/eqsat"
)

func TestModifyNeedsNoRules(t *testing.T) {
	eitherWay(t, func(t *testing.T, g *eqsat.Graph) {
		value := eqsat.Analyze(g, folding)
		root := g.Add(parse(t, "(* (+ 1 2) (- x 3))"))
		saturate(t, g)
		assert.True(t, holds(t, g, root, "(* 3 (- x 3))"))
		assert.False(t, value(root).known)

		g.Union(g.AddNode("x"), g.AddNode("10"), "given")
		assert.Equal(t, constant{21, true}, value(root))
		saturate(t, g)
		assert.Equal(t, "21", best(t, g, root))
	})
}

func TestRulesAndModifyFeedEachOther(t *testing.T) {
	eitherWay(t, func(t *testing.T, g *eqsat.Graph) {
		eqsat.Analyze(g, folding)
		root := g.Add(parse(t, "(* y (+ (- x x) 1))"))
		saturate(t, g, eqsat.Rule{Left: "(- ?a ?a)", Right: "0"}, eqsat.Rule{Left: "(* ?a 1)", Right: "?a"})
		assert.Equal(t, "y", best(t, g, root))
	})
}

// A set of candidates, as bits, may be a single one only after two nodes are merged.
func TestTwoAnalysesFeedEachOther(t *testing.T) {
	eitherWay(t, func(t *testing.T, g *eqsat.Graph) {
		eqsat.Analyze(g, folding)
		eqsat.Analyze(g, eqsat.Analysis[uint8]{
			Make: func(op string, _ []uint8) uint8 {
				return ^map[string]uint8{"one-or-two": ^uint8(0b0110), "two-or-three": ^uint8(0b1100)}[op]
			},
			Merge:  func(a, b uint8) uint8 { return a & b },
			Modify: func(set uint8) (eqsat.Term, bool) { return eqsat.Term{Op: "2"}, set == 0b0100 },
		})
		root := g.Add(parse(t, "(+ one-or-two 40)"))
		saturate(t, g, eqsat.Rule{Left: "one-or-two", Right: "two-or-three"})
		assert.Equal(t, "42", best(t, g, root))
	})
}

func TestEndlessModifyMeetsTheNodeLimit(t *testing.T) {
	g := eqsat.New(eqsat.Options{})
	eqsat.Analyze(g, eqsat.Analysis[constant]{Make: evaluate, Modify: func(c constant) (eqsat.Term, bool) {
		return eqsat.Term{Op: "pred", Children: []eqsat.Term{{Op: strconv.FormatInt(c.value+1, 10)}}}, c.known
	}})
	g.AddNode("0")
	stop, err := g.Saturate(t.Context(), nil, egraph.Limits{Nodes: 100})
	require.NoError(t, err)
	assert.Equal(t, egraph.NodeLimit, stop)
}
