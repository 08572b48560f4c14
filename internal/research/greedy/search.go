package greedy

import (
	"cmp"
	"container/heap"
	"context"
	"slices"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
)

// A Method is a way to rewrite that asks the cost model.
type Method string

// The methods.
const (
	// Descent takes only rewrites that lower the cost.
	Descent Method = "descent"
	// Backtrack is the cost-based backtracking search of TASO.
	Backtrack Method = "backtrack"
)

// A Search says how to look for a cheaper form of each block.
type Search struct {
	Method Method
	// Backtrack admits a program that costs less than Alpha times the best
	// so far, and tries all rewrites on at most Budget programs.
	Alpha  float64
	Budget int
	// Effort, if positive, is the work after which the search ends, for a whole file.
	Effort int
}

// File searches each block of a file, with all selected rules. Of the limits in config, only that on time holds.
func (s Search) File(ctx context.Context, file *mlir.File, config optimize.Config) (*Result, error) {
	d := newDriver(file, config)
	d.Stop = LocalMinimum
	if s.Method == Backtrack {
		d.Stop = Exhausted
	}
	return d.rewriteFile(ctx, func(ctx context.Context, prog *program) {
		searcher := newSearcher(ctx, d, prog, s)
		best := searcher.run()
		if searcher.stop != "" {
			d.Stop = Worse(d.Stop, searcher.stop)
		}
		for h := best.history; h != nil; h = h.before {
			d.Steps++
			d.Fired[h.rule]++
		}
		prog.adopt(best)
	})
}

// run returns the cheapest candidate that it finds.
func (s *searcher) run() *candidate {
	input := s.after(&candidate{roots: s.roots}, &move{})
	s.noteDiscounts()
	input.history, input.cost = nil, s.load(input)
	if s.Method == Descent {
		return s.descend(input)
	}
	return s.backtrack(input)
}

// isBelow reports whether a cost is less than another, by more than sums in another order differ.
func isBelow(a, b float64) bool { return a < b*(1-1e-13)-1e-6 }

func byCost(a, b option) int { return cmp.Compare(a.cost, b.cost) }

// descend visits producers before their consumers, and takes at each op the
// move that gains most, until none gains anything.
func (s *searcher) descend(best *candidate) *candidate {
	for start := (*candidate)(nil); start != best; {
		start = best
		for _, o := range start.ops {
			if s.isOver() {
				return best
			}
			if o = s.slots[o.name].op; o != nil {
				best = s.improve(best, s.options(o))
			}
		}
	}
	return best
}

// improve returns what the best of some options makes of the loaded candidate, if that is cheaper, and leaves the result loaded.
func (s *searcher) improve(c *candidate, options []option) *candidate {
	slices.SortStableFunc(options, byCost)
	for _, o := range options {
		if !isBelow(o.cost, c.cost) {
			break
		}
		if next := s.after(c, o.move); next != nil && isBelow(next.cost, c.cost) {
			return next
		}
		s.load(c)
	}
	return c
}

// backtrack takes the cheapest candidate from a queue, and puts in those that
// one rewrite makes of it, if they are new and cost less than Alpha times the best.
func (s *searcher) backtrack(c *candidate) *candidate {
	best, seen := c, map[uint64]bool{c.hash: true}
	var queue queue
	admits := func(cost float64) bool { return isBelow(cost, s.Alpha*best.cost) }
	for expanded := 0; ; expanded++ {
		if expanded == s.Budget {
			s.stop = BudgetLimit
			return best
		}
		var options []option
		for _, o := range c.ops {
			if s.isOver() {
				return best
			}
			for _, option := range s.options(o) {
				if admits(option.cost) {
					options = append(options, option)
				}
			}
		}
		if slices.SortStableFunc(options, byCost); len(options) > 0 {
			heap.Push(&queue, &branch{c, options, expanded})
		}
		for c = nil; c == nil || seen[c.hash]; {
			if len(queue) == 0 || s.isOver() {
				return best
			}
			parent, m := queue.next()
			if s.loaded != parent {
				s.load(parent)
			}
			c = s.after(parent, m)
		}
		if seen[c.hash] = true; isBelow(c.cost, best.cost) {
			best = c
		}
	}
}

// A branch stands in the queue for the candidates that follow from one, which are built only as they leave.
type branch struct {
	parent  *candidate
	options []option // cheapest first
	age     int
}

// A queue is a heap of branches. Of two that are as cheap, the later comes first, so that a search crosses a plateau.
type queue []*branch

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q queue) Less(i, j int) bool {
	return cmp.Or(byCost(q[i].options[0], q[j].options[0]), q[j].age-q[i].age) < 0
}
func (q *queue) Push(b any) { *q = append(*q, b.(*branch)) }
func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

// next takes out the cheapest move.
func (q *queue) next() (*candidate, *move) {
	b := (*q)[0]
	m := b.options[0].move
	if len(b.options) == 1 {
		heap.Pop(q)
	} else {
		b.options = b.options[1:]
		heap.Fix(q, 0)
	}
	return b.parent, m
}

// The reasons for a search to stop, besides [optimize.WorkLimit] and [optimize.TimeLimit]. Its best program comes out at each.
const (
	// LocalMinimum says that no single rewrite lowers the cost.
	LocalMinimum egraph.Stop = "local minimum"
	// Exhausted says that the queue ran empty.
	Exhausted egraph.Stop = "exhausted"
	// BudgetLimit says that the budget ran out first.
	BudgetLimit egraph.Stop = "budget limit"
)
