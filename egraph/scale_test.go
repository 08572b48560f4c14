package egraph

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// towers returns a graph of f(f(...f(x))) and f(f(...f(y))), and x and y.
// Each f is added to a class made beforehand, top first, so that a pass
// advances a chain of merges by only one step.
func towers(height int) (g *Graph, x, y ID) {
	g = New()
	f := g.NewHead(0, 1)
	for range 2 * (height + 1) {
		g.Add(g.NewHead(1, 0))
	}
	for id := ID(2*height + 1); id >= 2; id-- {
		g.AddTo(id, f, id-2)
	}
	return g, 0, 1
}

func TestLongChainOfMerges(t *testing.T) {
	const height = 20 * maxPasses
	g, x, y := towers(height)
	g.Union(x, y)
	g.Rebuild()
	classes, nodes := g.Size()
	assert.Equal(t, height+1, classes)
	assert.Equal(t, 3*height+2, nodes)
	checkIndexes(t, g)
}

// counting is an analysis that counts its own work.
type counting struct{ calls *int }

func (c counting) Make(head Head, _ []bool) bool { *c.calls++; return head == 0 }
func (counting) Merge(a, b bool) bool            { return a || b }

// hub returns a graph in which one class has many users, each with a head of
// its own, and a function that makes a small change next to it.
func hub(users int, makes *int) (g *Graph, change func()) {
	g = New()
	Analyze(g, counting{makes})
	center := g.Add(g.NewHead(0, 0))
	change = func() {
		leaf := g.Add(g.NewHead(0, 0))
		g.Add(g.NewHead(1, 2), center, leaf)
		g.Add(g.NewHead(2, 2), center, leaf)
		g.Union(center, g.Add(g.NewHead(3, 1), leaf))
	}
	for range users / 2 {
		change()
	}
	return g, change
}

func siblings(apply func(*Match)) []*Rule {
	return []*Rule{{Apply: apply, Pattern: Pattern{
		{Op: 1, Class: 2, Children: []Var{a, b}},
		{Op: 2, Class: 3, Children: []Var{a, b}},
	}}}
}

func TestSmallChangeBesideAHubIsSmallWork(t *testing.T) {
	makes, matches := 0, 0
	g, change := hub(10_000, &makes)
	runner, rules := NewRunner(g, Limits{}), siblings(func(*Match) { matches++ })
	runner.Iterate(t.Context(), rules)
	require.Equal(t, 5000, matches)
	makes, matches = 0, 0
	change()
	runner.Iterate(t.Context(), rules)
	assert.Equal(t, 1, matches)
	assert.Equal(t, 4, makes)
}

func TestAWideNodeHearsOfItsChildrenOnce(t *testing.T) {
	const width, news = 1000, 1 << 2
	g, makes := New(), 0
	Analyze(g, counting{&makes})
	facts, children := Analyze(g, reach{}), make([]ID, width)
	wide, outer := g.NewHead(0, width), g.NewHead(1, 1)
	g.NewHead(2, 0) // whose bit is the news
	for i := range children {
		children[i] = g.Add(g.NewHead(3, 0))
	}
	top := g.Add(outer, g.Add(wide, children...))
	g.Rebuild()
	before := facts.Of(top)
	require.Zero(t, before&news)
	makes = 0
	for _, child := range children {
		facts.Join(child, news)
	}
	g.Rebuild()
	assert.Equal(t, 2, makes)
	assert.Equal(t, before|news, facts.Of(top))
}

func TestCancelStopsASearchThatFindsNothing(t *testing.T) {
	g, rules := sum(8)
	runner := NewRunner(g, Limits{})
	runner.Saturate(t.Context(), rules)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	canceler := &Rule{Pattern: Pattern{{Op: 1}}, Apply: func(*Match) { cancel() }}
	cycle := Head(0).Of(Head(0).Of(a, b), a)
	assert.Equal(t, Canceled, runner.Iterate(ctx, []*Rule{canceler, g.Rewrite(cycle, a)}))
}

func BenchmarkSmallChangeBesideAHub(b *testing.B) {
	g, change := hub(10_000, new(int))
	runner, rules := NewRunner(g, Limits{}), siblings(func(*Match) {})
	for b.Loop() {
		change()
		runner.Iterate(b.Context(), rules)
	}
}

func BenchmarkLongChainOfMerges(b *testing.B) {
	for b.Loop() {
		g, x, y := towers(100_000)
		g.Union(x, y)
		g.Rebuild()
	}
}

// Ten nodes of three operators meet 80 rules over twelve.
func BenchmarkTinyGraph(b *testing.B) {
	var rules []*Rule
	for i := range Op(80) {
		rules = append(rules, &Rule{Apply: func(*Match) {}, Pattern: Pattern{
			{Op: i % 12, Class: 2, Children: []Var{1}},
			{Op: i / 7, Class: 1, Children: []Var{0}},
		}})
	}
	b.ReportAllocs()
	for b.Loop() {
		g := New()
		id := g.Add(g.NewHead(0, 0))
		for i := range Op(9) {
			id = g.Add(g.NewHead(1+i%2, 1), id)
		}
		NewRunner(g, Limits{}).Saturate(b.Context(), rules)
	}
}
