package explore

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/research/greedy"
)

// A trial is an order to run: a permutation of the passes, in a direction.
type trial struct {
	passes    []int
	direction greedy.Direction
	reached   Group // once it has run
}

func byCost(a, b trial) int { return cmp.Compare(a.reached.Cost, b.reached.Cost) }

var directions = []greedy.Direction{greedy.TopDown, greedy.BottomUp}

// climbWidth is how many neighbours of the best order are tried before it may change.
const climbWidth = 8

// search tries all orders if it may. Otherwise it draws three quarters of them
// evenly, and spends the rest on moving one pass of the best order so far.
// It divides the effort in the same way.
func (e *explorer) search(ctx context.Context, r *Result) error {
	random, effort := rand.New(rand.NewPCG(e.Seed, 0)), cmp.Or(e.Effort, math.MaxInt)
	if all := e.all(); all != nil {
		// In a random order, so that they are an even draw if the effort ends first.
		places := random.Perm(len(all))
		done, err := e.try(ctx, lists.Pick(all, places), effort)
		if r.Exhaustive, r.Drawn, r.EffortSpent = done, len(e.trials), !done; done {
			e.trials = lists.Pick(e.trials, lists.Inverse(places))
		}
		return err
	}
	trials := e.fresh(e.Orders-e.Orders/4, func() trial {
		return trial{passes: random.Perm(len(e.passes)), direction: directions[random.IntN(2)]}
	})
	done, err := e.try(ctx, trials, effort-effort/4)
	r.Drawn, r.EffortSpent = len(e.trials), !done
	for err == nil {
		best := e.trials[0]
		for _, t := range e.trials { // the latest of equals, so that the search can cross a plateau
			if byCost(t, best) <= 0 {
				best = t
			}
		}
		trials = e.fresh(min(climbWidth, e.Orders-len(e.trials)), func() trial { return best.neighbour(random) })
		if done, err = e.try(ctx, trials, effort); !done || len(trials) == 0 {
			r.EffortSpent = r.EffortSpent || !done
			break
		}
	}
	return err
}

// all returns every order, or nil if they are too many.
func (e *explorer) all() []trial {
	trials := lists.Map(directions, func(d greedy.Direction) trial { return trial{direction: d} })
	for pass := 0; len(trials) <= e.Orders; pass++ {
		if pass == len(e.passes) {
			return trials
		}
		var longer []trial
		for _, t := range trials {
			for at := pass; at >= 0; at-- {
				longer = append(longer, trial{passes: slices.Insert(slices.Clone(t.passes), at, pass), direction: t.direction})
			}
		}
		trials = longer
	}
	return nil
}

// fresh draws n orders that have not been tried, or fewer if they are hard to come by.
func (e *explorer) fresh(n int, draw func() trial) (trials []trial) {
	for attempts := 16 * n; attempts > 0 && len(trials) < n; attempts-- {
		t := draw()
		if key := fmt.Sprint(t.passes, t.direction); !e.tried[key] {
			e.tried[key], trials = true, append(trials, t)
		}
	}
	return trials
}

// neighbour returns the order with one pass moved, in either direction.
func (t trial) neighbour(random *rand.Rand) trial {
	from, to := random.IntN(len(t.passes)), random.IntN(len(t.passes))
	rest := slices.Delete(slices.Clone(t.passes), from, from+1)
	return trial{passes: slices.Insert(rest, to, t.passes[from]), direction: directions[random.IntN(2)]}
}
