package egraph

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

const a, b, c Var = 0, 1, 2

// sum returns a sum of leaves, and the rules that reorder it. Saturated, it
// has a class for each set of leaves, and a node for each way to split one.
func sum(leaves int) (*Graph, []*Rule) {
	g := New()
	add := g.NewHead(0, 2)
	total := g.Add(g.NewHead(1, 0))
	for range leaves - 1 {
		total = g.Add(add, total, g.Add(g.NewHead(1, 0)))
	}
	return g, []*Rule{
		g.Rewrite(add.Of(a, b), add.Of(b, a)),
		g.Rewrite(add.Of(add.Of(a, b), c), add.Of(a, add.Of(b, c))),
	}
}

func requireSaturatedSumOfSix(t require.TestingT, g *Graph) {
	classes, nodes := g.Size()
	require.Equal(t, 63, classes)
	require.Equal(t, 608, nodes)
	checkIndexes(t, g)
}

// byHand returns the rules of [sum] with an Apply, which first calls f.
func byHand(g *Graph, f func()) []*Rule {
	const add, ab, root = 0, 3, 4
	return []*Rule{{
		Pattern: Pattern{{Op: 0, Class: c, Children: []Var{a, b}}},
		Apply:   func(m *Match) { f(); g.AddTo(m.Classes[c], add, m.Classes[b], m.Classes[a]) },
	}, {
		Pattern: Pattern{{Op: 0, Class: root, Children: []Var{ab, c}}, {Op: 0, Class: ab, Children: []Var{a, b}}},
		Apply: func(m *Match) {
			f()
			g.AddTo(m.Classes[root], add, m.Classes[a], g.Add(add, m.Classes[b], m.Classes[c]))
		},
	}}
}

// drawSumOfSix returns either kind of rules.
func drawSumOfSix(t *rapid.T) (*Graph, []*Rule) {
	g, rules := sum(6)
	if rapid.Bool().Draw(t, "by hand") {
		rules = byHand(g, func() {})
	}
	return g, rules
}

func TestBackOffLosesNoMatch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, rules := drawSumOfSix(t)
		for _, rule := range rules {
			rule.BackOff = rapid.IntRange(0, 100).Draw(t, "allowance")
		}
		require.Equal(t, Saturated, NewRunner(g, Limits{}).Saturate(context.Background(), rules))
		requireSaturatedSumOfSix(t, g)
	})
}

func TestBackOffRestsAndDoubles(t *testing.T) {
	g, _ := sum(30)
	matches := 0
	rules := byHand(g, func() { matches++ })[:1]
	rules[0].BackOff = 3
	runner, leaf := NewRunner(g, Limits{}), g.NewHead(2, 1)
	busy := &Rule{Pattern: Pattern{{Op: AnyOp}}, Apply: func(m *Match) { g.Add(leaf, m.Classes[0]) }}
	var history []int
	for range 6 {
		matches = 0
		require.Empty(t, runner.Iterate(t.Context(), append(rules, busy)))
		history = append(history, matches)
	}
	assert.Equal(t, []int{3, 0, 0, 0, 6, 0}, history)
}

func TestLimitsHold(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ctx, limit := context.Background(), rapid.IntRange(12, 600).Draw(t, "limit")
		g, rules := drawSumOfSix(t)
		require.Equal(t, NodeLimit, NewRunner(g, Limits{Nodes: limit}).Saturate(ctx, rules))
		_, nodes := g.Size()
		require.LessOrEqual(t, nodes, limit+1) // the last match may add two
		checkIndexes(t, g)

		runner := NewRunner(g, Limits{Matches: limit})
		require.Equal(t, MatchLimit, runner.Saturate(ctx, rules))
		require.Equal(t, limit, runner.applier.matches)

		require.Equal(t, Saturated, NewRunner(g, Limits{}).Saturate(ctx, rules))
		requireSaturatedSumOfSix(t, g)
	})
}

// This sum is large enough to be tidied in the middle of an iteration.
func TestLargeSum(t *testing.T) {
	g, _ := sum(9)
	require.Equal(t, Saturated, NewRunner(g, Limits{}).Saturate(t.Context(), byHand(g, func() {})))
	classes, nodes := g.Size()
	assert.Equal(t, 511, classes)
	assert.Equal(t, 18669, nodes)
}

func TestLimitHoldsAmongChildren(t *testing.T) {
	g, _ := sum(2)
	matches := 0
	rule := &Rule{Pattern: Pattern{{Op: 0, Class: a, Among: []Var{b, c}}}, Apply: func(*Match) { matches++ }}
	assert.Equal(t, MatchLimit, NewRunner(g, Limits{Matches: 3}).Iterate(t.Context(), []*Rule{rule}))
	assert.Equal(t, 3, matches)
}

func TestIterationLimit(t *testing.T) {
	g, rules := sum(6)
	runner := NewRunner(g, Limits{Iterations: 3})
	assert.Equal(t, IterationLimit, runner.Saturate(t.Context(), rules))
	assert.Equal(t, 3, runner.Iterations())
}

func TestCancelStopsSoonAndLosesNoMatch(t *testing.T) {
	g, _ := sum(6)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	matches := 0
	rules := byHand(g, func() {
		if matches++; matches == 1000 {
			cancel()
		}
	})
	runner := NewRunner(g, Limits{})
	require.Equal(t, Canceled, runner.Saturate(ctx, rules))
	assert.LessOrEqual(t, matches, 1000+256)
	require.Equal(t, Saturated, runner.Saturate(t.Context(), rules))
	requireSaturatedSumOfSix(t, g)
}

func TestMisuseIsNamed(t *testing.T) {
	g := New()
	f := g.NewHead(0, 1)
	assert.PanicsWithValue(t, "egraph: wrong number of children for a head", func() { g.Rewrite(f.Of(a, b), a) })
	assert.PanicsWithValue(t, "egraph: a variable occurs only on the right of a rewrite", func() { g.Rewrite(f.Of(a), b) })
	leaf := g.Add(g.NewHead(1, 0))
	assert.PanicsWithValue(t, "egraph: wrong number of children for a head", func() { g.Add(f, leaf, leaf) })
	assert.PanicsWithValue(t, "egraph: Analyze on a graph that has nodes", func() { Analyze(g, reach{}) })
	assert.PanicsWithValue(t, "egraph: the atoms of a pattern are not connected", func() {
		NewRunner(g, Limits{}).Iterate(t.Context(), []*Rule{{Pattern: Pattern{{Op: 1, Class: a}, {Op: 1, Class: b}}}})
	})
}

func TestAmongRestAndAdmitNarrowTheMatches(t *testing.T) {
	g := New()
	x, y := g.Add(g.NewHead(0, 0)), g.Add(g.NewHead(0, 0))
	pair := g.NewHead(1, 2)
	first, _ := g.Add(pair, x, y), g.Add(pair, y, x)
	members := func(rule Rule) (found []ID) {
		rule.Pattern = Pattern{{Op: 1, Class: 0, Children: []Var{1}, Among: []Var{2}}}
		rule.Apply = func(m *Match) { found = append(found, m.Classes[2]) }
		NewRunner(g, Limits{}).Iterate(t.Context(), []*Rule{&rule})
		return found
	}
	assert.Equal(t, []ID{x, y, y, x}, members(Rule{}))
	assert.Equal(t, []ID{y, x}, members(Rule{AmongRest: true}))
	assert.Equal(t, []ID{x, y}, members(Rule{Admit: func(_ int, n Node) bool { return g.Class(n) == first }}))
}
