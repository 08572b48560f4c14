package egraph

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// eager returns a parallel runner that moves even the smallest search to the
// other goroutine. With a backlog of 0 that resolves every batch.
func eager(g *Graph, limits Limits, backlog int) *Runner {
	r := NewRunner(g, limits)
	r.Parallel, r.pipeline = true, newPipeline()
	r.pipeline.least, r.pipeline.backlog = 0, backlog
	return r
}

// An outcome is all that a run leaves behind.
type outcome struct {
	stop    Stop
	matches int
	asked   uint64 // a hash of the matches that conditions saw, in order
	rows    []row
	wide    []ID
	parent  []ID
}

func (o *outcome) ask(m *Match) bool {
	o.asked = mix(o.asked ^ hash(Head(m.Nodes[0]), m.Classes))
	return o.asked%8 > 0
}

func (o *outcome) saturate(r *Runner, rules []*Rule) {
	o.stop = r.Saturate(context.Background(), rules)
	o.matches, o.wide, o.parent = r.applier.matches, r.g.wide, r.g.parent
	for n := range r.g.rows.len {
		o.rows = append(o.rows, *r.g.rows.at(n))
	}
}

// drawSides returns a rewrite whose left side has each variable up to its largest.
func drawSides(t *rapid.T) [2]Term {
	vars := []Term{Head(0).Of()}
	left := drawTerm(t, 2, func() Term {
		v := Var(rapid.IntRange(0, len(vars)-1).Draw(t, "binds"))
		if int(v) == len(vars)-1 {
			vars = append(vars, v)
		}
		return v
	})
	return [2]Term{left, drawTerm(t, 2, func() Term { return rapid.SampledFrom(vars).Draw(t, "uses") })}
}

// drawTwins returns graphs that have had the same random calls.
func drawTwins(t *rapid.T, n int) []*Graph {
	twins := make([]*Graph, n)
	for i := range twins {
		twins[i] = New()
		for _, s := range signature {
			twins[i].NewHead(s.op, s.arity)
		}
		twins[i].Add(0)
	}
	for range 40 {
		class := rapid.Map(rapid.IntRange(0, len(twins[0].parent)-1), func(i int) ID { return ID(i) })
		head := rapid.IntRange(0, len(signature)-1).Draw(t, "head")
		children := rapid.SliceOfN(class, signature[head].arity, signature[head].arity).Draw(t, "children")
		joins, other := rapid.IntRange(0, 3).Draw(t, "joins") == 3, class.Draw(t, "other")
		for _, g := range twins {
			if id := g.Add(Head(head), children...); joins {
				g.Union(id, other)
			}
		}
	}
	return twins
}

func TestParallelGivesTheSameGraph(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limits := Limits{Iterations: 4, Nodes: rapid.IntRange(100, 1000).Draw(t, "nodes"), Matches: rapid.IntRange(100, 5000).Draw(t, "matches")}
		graphs := drawTwins(t, 3)
		runners := []*Runner{NewRunner(graphs[0], limits), eager(graphs[1], limits, 0), eager(graphs[2], limits, chunks)}
		outcomes, rules := make([]outcome, len(graphs)), make([][]*Rule, len(graphs))
		for range 5 {
			sides := drawSides(t)
			conditional, allowance := rapid.Bool().Draw(t, "conditional"), rapid.IntRange(0, 300).Draw(t, "allowance")
			for i, g := range graphs {
				rule := g.Rewrite(sides[0], sides[1])
				if rule.BackOff = allowance; conditional {
					rule.If = outcomes[i].ask
				}
				rules[i] = append(rules[i], rule)
			}
		}
		for i, runner := range runners {
			outcomes[i].saturate(runner, rules[i])
			require.Equal(t, outcomes[0], outcomes[i])
		}
	})
}

// This sum fills many chunks, and is tidied while the search goes on.
func TestParallelGivesTheSameLargeSum(t *testing.T) {
	limits := Limits{Matches: 150_000}
	var outcomes [3]outcome
	for i := range outcomes {
		g, rules := sum(9)
		runner := NewRunner(g, limits)
		if runner.Parallel = i == 1; i == 2 {
			runner = eager(g, limits, 0)
		}
		outcomes[i].saturate(runner, rules)
		require.Equal(t, MatchLimit, outcomes[i].stop)
		assert.True(t, assert.ObjectsAreEqual(outcomes[0], outcomes[i]), "runner %d", i)
		assert.Equal(t, i > 0, runner.pipeline != nil && runner.pipeline.snapshot.epoch > 0, "whether a search moved")
	}
}

// interning makes a head for each node that it sees.
type interning struct{ g *Graph }

func (a interning) Make(Head, []int) int {
	a.g.NewHead(0, 2)
	return 0
}

func (interning) Merge(x, _ int) int { return x }

// The race detector judges this too.
func TestAnAnalysisMayMakeHeadsDuringAParallelSearch(t *testing.T) {
	var outcomes [2]outcome
	for i := range outcomes {
		g := New()
		add := g.NewHead(0, 2)
		Analyze[int](g, interning{g})
		leaves := []ID{g.Add(g.NewHead(1, 0)), g.Add(g.NewHead(1, 0)), g.Add(g.NewHead(1, 0))}
		root := leaves[0]
		for n := range 9 {
			root = g.Add(add, root, leaves[n%len(leaves)])
		}
		a, b, c := Var(0), Var(1), Var(2)
		limits := Limits{Matches: 50_000}
		runner := NewRunner(g, limits)
		if i == 1 {
			runner = eager(g, limits, 0)
		}
		outcomes[i].saturate(runner, []*Rule{
			g.Rewrite(add.Of(a, b), add.Of(b, a)), g.Rewrite(add.Of(add.Of(a, b), c), add.Of(a, add.Of(b, c))),
			g.Rewrite(add.Of(add.Of(a, b), add.Of(c, add.Of(a, b))), add.Of(add.Of(a, c), b)), g.Rewrite(add.Of(a, add.Of(a, b)), add.Of(b, add.Of(b, a))),
		})
	}
	assert.True(t, assert.ObjectsAreEqual(outcomes[0], outcomes[1]))
}

func TestParallelSearchEndsEarlyAndLosesNoMatch(t *testing.T) {
	g, rules := sum(8)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	runner, matches := eager(g, Limits{}, 0), 0
	rules[1].If = func(*Match) bool {
		switch matches++; matches {
		case 10_000:
			cancel()
		case 20_000:
			panic("in a condition")
		}
		return true
	}
	require.Equal(t, Canceled, runner.Saturate(ctx, rules))
	assert.LessOrEqual(t, matches, 10_000+batchSize)
	require.PanicsWithValue(t, "in a condition", func() { runner.Saturate(t.Context(), rules) })
	require.Equal(t, Saturated, runner.Saturate(t.Context(), rules))
	classes, nodes := g.Size()
	assert.Equal(t, 255, classes)
	assert.Equal(t, 6058, nodes)
}

func TestBatchesHoldTheMatchesOfThePattern(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, left := drawTwins(t, 1)[0], drawSides(t)[0]
		var want, got []string
		batched := g.Rewrite(left, left)
		batched.If = func(m *Match) bool {
			got = append(got, fmt.Sprint(*m))
			return false
		}
		single := &Rule{Pattern: batched.Pattern, Apply: func(m *Match) {
			heads := batched.rewrite.left
			if len(heads) == 0 || slices.EqualFunc(heads, m.Nodes, func(t subterm, n Node) bool { return t.head == g.Head(n) }) {
				want = append(want, fmt.Sprint(*m))
			}
		}}
		runner := NewRunner(g, Limits{})
		for range 3 {
			runner.Iterate(context.Background(), []*Rule{single, batched})
			require.Equal(t, want, got)
			g.Union(0, ID(rapid.IntRange(0, len(g.parent)-1).Draw(t, "merged")))
		}
	})
}
