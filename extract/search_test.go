package extract

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

type extractor func(context.Context, *Problem, Options) (*Solution, error)

// smallProblem draws a problem with cycles, self-loops, repeated children,
// free nodes and empty classes.
func smallProblem(t *rapid.T) *Problem {
	p := &Problem{Classes: rapid.IntRange(1, 11).Draw(t, "classes")}
	class := rapid.IntRange(0, p.Classes-1)
	cost := rapid.SampledFrom([]float64{1, 0, 2, 3, 5, 8, 20, 0x1p-12, 1e11, 1e11 + 0x1p-12})
	for c := range p.Classes {
		for range rapid.SampledFrom([]int{2, 3, 1, 2, 3, 4, 0}).Draw(t, "nodes") {
			n := Node{Class: c, Cost: cost.Draw(t, "cost")}
			for range rapid.SampledFrom([]int{1, 2, 1, 2, 0, 3}).Draw(t, "arity") {
				// Mostly downward, so that terms exist and are deep.
				child := c + rapid.SampledFrom([]int{1, 2, -1, 3, 1, 4, -2, 0, -5}).Draw(t, "child")
				if child >= 0 && child < p.Classes {
					n.Children = append(n.Children, child)
				}
			}
			p.Nodes = append(p.Nodes, n)
		}
	}
	p.Roots = append(rapid.SliceOfN(class, 0, 2).Draw(t, "roots"), 0)
	return p
}

// bruteForce returns the least cost over all orders of building classes.
func bruteForce(p *Problem) float64 {
	mask := func(classes []int) (m int) {
		for _, c := range classes {
			m |= 1 << c
		}
		return m
	}
	cost := filled(1<<p.Classes, math.Inf(1))
	cost[0] = 0
	best := math.Inf(1)
	for have := range cost {
		if mask(p.Roots)&^have == 0 {
			best = min(best, cost[have])
		}
		for _, n := range p.Nodes {
			if next := have | 1<<n.Class; next != have && mask(n.Children)&^have == 0 {
				cost[next] = min(cost[next], cost[have]+n.Cost)
			}
		}
	}
	return best
}

// solve runs an extractor and checks what every solution promises.
func solve(t require.TestingT, extract extractor, p *Problem, opts Options) *Solution {
	s, err := extract(context.Background(), p, opts)
	require.NoError(t, err)
	needed, err := p.needed(s.Choice)
	require.NoError(t, err)
	require.Equal(t, needed, s.Choice)
	require.Equal(t, p.cost(needed), s.Cost)
	require.LessOrEqual(t, s.Bound, s.Cost)
	return s
}

func TestAgainstBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := smallProblem(t)
		want := bruteForce(p)
		if math.IsInf(want, 1) {
			_, err := Search(context.Background(), p, Options{})
			require.ErrorAs(t, err, new(*NoTermError))
			return
		}
		greedy := solve(t, Greedy, p, Options{})
		require.LessOrEqual(t, greedy.Bound, want)

		brief := solve(t, Search, p, Options{Start: greedy.Choice, Effort: 1})
		require.LessOrEqual(t, brief.Bound, want)
		require.LessOrEqual(t, brief.Cost, greedy.Cost)

		best := solve(t, Search, p, Options{})
		require.Equal(t, want, best.Cost)
		require.True(t, best.Optimal)

		again := solve(t, Search, p, Options{Start: brief.Choice})
		require.Equal(t, want, again.Cost)
		if brief.Cost == want {
			require.Equal(t, brief.Choice, again.Choice, "the start wins ties")
		}
	})
}

// tangle returns a problem without structure, where most classes lie on cycles.
func tangle(seed uint64, classes int) *Problem {
	random := rand.New(rand.NewPCG(seed, 0))
	p := &Problem{Classes: classes}
	for c := range classes {
		for i := range 4 {
			n := Node{Class: c, Cost: float64(1 + random.IntN(20))}
			for range 2 {
				if child := random.IntN(classes); i > 0 {
					n.Children = append(n.Children, child)
				} else if c > 0 {
					n.Children = append(n.Children, c-1-child%min(c, 4))
				}
			}
			p.Nodes = append(p.Nodes, n)
		}
		if c > classes/2 && c%4 == 0 || c == classes-1 {
			p.Roots = append(p.Roots, c)
		}
	}
	return p
}

// Every way to improve a part is tried alone, as the first beam search would solve
// problems this small and hide the others.
func TestMovesAndBoundsAgainstBruteForce(t *testing.T) {
	var found, proved int
	for seed := range uint64(150) {
		p := tangle(seed, 12)
		want := bruteForce(p)
		for _, move := range []func(*searcher, *part){
			func(s *searcher, p *part) { s.beamSearch(p, 2, 1e6) },
			func(s *searcher, p *part) { s.raise(p, 1e6) },
			func(s *searcher, p *part) { s.raise(p, 1e6); s.close(p, 3, 1e6) },
			func(s *searcher, p *part) { s.raise(p, 1); s.searchLocally(p, 1e5) },
		} {
			s, err := newSearcher(context.Background(), p, Options{Effort: 1e8})
			require.NoError(t, err)
			before, _ := s.result(s.bound())
			for _, part := range s.parts {
				move(s, part)
			}
			after, err := s.result(s.bound())
			require.NoError(t, err)
			require.LessOrEqual(t, after.Bound, want)
			require.LessOrEqual(t, after.Cost, before.Cost)
			if before.Cost > want && after.Cost == want {
				found++
			}
			if !before.Optimal && after.Optimal {
				proved++
			}
		}
	}
	require.Greater(t, found, 30)
	require.Greater(t, proved, 100)
}

func TestNetworksAreSolved(t *testing.T) {
	for layouts := 2; layouts <= 4; layouts++ {
		for _, anchors := range []bool{false, true} {
			p, start := newNetwork(7, 3000, layouts, anchors)
			best := solve(t, Search, p, Options{Start: start, Effort: 1e8})
			require.True(t, best.Optimal, "%d layouts", layouts)
			require.Less(t, best.Cost, solve(t, Greedy, p, Options{Start: start}).Cost)
			require.InEpsilon(t, best.Cost, solve(t, Search, p, Options{Start: start}).Cost, 0.001)
		}
	}
}

// ladder returns a chain of residual joins in two layouts, written in the
// first. Only moving the whole chain to the second gains, by one tie-break.
func ladder(rungs int) (p *Problem, start []int, best float64) {
	const bytes = 1 << 22
	p = &Problem{Classes: 2 * rungs, Roots: []int{2 * (rungs - 1)}}
	for c := range p.Classes {
		op := Node{Class: c, Cost: bytes}
		switch c {
		case 0:
			op.Cost = 3*bytes + tieBreak
		case 1:
		case 2, 3:
			op.Children = []int{c - 2}
		default:
			op.Children = []int{c - 2, c - 4}
		}
		start = append(start, len(p.Nodes))
		p.Nodes = append(p.Nodes, op, Node{c, 2 * bytes, []int{c ^ 1}})
	}
	return p, start, float64(rungs+2) * bytes
}

func TestDeepChainHonoursATieBreak(t *testing.T) {
	p, start, want := ladder(100_000)
	s, err := Search(context.Background(), p, Options{Start: start})
	require.NoError(t, err)
	require.Equal(t, want, s.Cost)
	require.True(t, s.Optimal)
}

func TestTangleImprovesWithEffortAndRepeats(t *testing.T) {
	p := tangle(3, 400)
	s := solve(t, Search, p, Options{Effort: 1e7})
	require.Less(t, s.Cost, solve(t, Greedy, p, Options{}).Cost)
	require.Greater(t, s.Bound, s.Cost/3)
	require.Equal(t, s, solve(t, Search, p, Options{Effort: 1e7}))
}

func TestCancelledSearchAnswers(t *testing.T) {
	p, start := newNetwork(1, 3000, 3, true)
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	s, err := Search(ctx, p, Options{Start: start, Effort: math.MaxInt})
	require.NoError(t, err)
	require.False(t, s.Optimal)
	require.LessOrEqual(t, s.Cost, p.cost(start))
}

func TestProhibitiveCostDoesNotBlurOthers(t *testing.T) {
	p := tangle(2, 12)
	want := bruteForce(p)
	for c := range p.Classes {
		p.Nodes = append(p.Nodes, Node{Class: c, Cost: math.MaxFloat64})
	}
	require.Equal(t, want, solve(t, Search, p, Options{}).Cost)
}

func TestNoRoots(t *testing.T) {
	require.Equal(t, &Solution{Choice: []int{-1}, Optimal: true}, solve(t, Search, &Problem{Classes: 1}, Options{}))
}

func TestBadInput(t *testing.T) {
	loop := []Node{{0, 1, []int{1}}, {1, 1, []int{0}}, {1, 1, nil}}
	for _, c := range []struct {
		p     Problem
		start []int
		want  string
	}{
		{Problem{1, []Node{{1, 0, nil}}, nil}, nil, "node 0 names a class outside"},
		{Problem{1, []Node{{0, 0, []int{-1}}}, nil}, nil, "node 0 names a class outside"},
		{Problem{1, []Node{{0, math.NaN(), nil}}, nil}, nil, "node 0 has cost NaN"},
		{Problem{1, []Node{{0, -1, nil}}, nil}, nil, "node 0 has cost -1"},
		{Problem{1, nil, []int{1}}, nil, "a root is outside"},
		{Problem{2, loop[:2], []int{1}}, nil, "root class 1 has no acyclic term"},
		{Problem{2, loop, []int{0}}, []int{0}, "invalid start: 1 choices for 2 classes"},
		{Problem{2, loop, []int{0}}, []int{0, 1}, "invalid start: class 0 depends on itself"},
		{Problem{2, loop, []int{0}}, []int{0, -1}, "invalid start: class 1 is needed"},
		{Problem{2, loop, []int{0}}, []int{2, 2}, "invalid start: class 0 is needed"},
	} {
		for _, extract := range []extractor{Greedy, Search} {
			_, err := extract(context.Background(), &c.p, Options{Start: c.start})
			require.ErrorContains(t, err, c.want)
		}
	}
}

func BenchmarkNetwork(b *testing.B) {
	for _, nodes := range []int{40, 30_000, 300_000} {
		p, start := newNetwork(1, nodes, 3, true)
		for name, extract := range map[string]extractor{"greedy": Greedy, "search": Search} {
			b.Run(fmt.Sprintf("%s/%d", name, len(p.Nodes)), func(b *testing.B) {
				var s *Solution
				for b.Loop() {
					s, _ = extract(context.Background(), p, Options{Start: start})
				}
				b.ReportMetric(s.Cost/p.cost(start), "cost/start")
				b.ReportMetric(s.Bound/s.Cost, "bound/cost")
			})
		}
	}
}

func TestOneLongCycleDoesNotHideLayouts(t *testing.T) {
	p, start := newNetwork(1, 3000, 3, true)
	want := solve(t, Search, p, Options{Start: start}).Cost
	for early := 20; early < 23; early++ {
		p.Nodes = append(p.Nodes, Node{early, 1e9, []int{p.Classes - 1}})
	}
	require.InEpsilon(t, want, solve(t, Search, p, Options{Start: start}).Cost, 0.001)
}
