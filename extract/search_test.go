package extract

import (
	"context"
	"math"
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

		hasty := solve(t, Search, p, Options{Start: greedy.Choice, Effort: 1})
		require.LessOrEqual(t, hasty.Bound, want)
		require.LessOrEqual(t, hasty.Cost, greedy.Cost)

		best := solve(t, Search, p, Options{})
		require.Equal(t, want, best.Cost)
		require.True(t, best.Optimal)

		again := solve(t, Search, p, Options{Start: hasty.Choice})
		require.Equal(t, want, again.Cost)
		if hasty.Cost == want {
			require.Equal(t, hasty.Choice, again.Choice, "the start wins ties")
		}
	})
}
