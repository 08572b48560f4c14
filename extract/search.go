package extract

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
)

// Options steer an extractor. The zero value is ready for use.
type Options struct {
	// Start is a valid [Solution.Choice] to start from, or nil. The result is
	// never dearer, and Start wins ties.
	Start []int
	// Effort limits the work of [Search], in steps of roughly 15 ns. Zero
	// stands for 500,000 and 300 for each node. A few linear passes are made
	// whatever the limit.
	Effort int
}

// A budget counts work, so that results do not depend on the machine's speed.
type budget struct {
	ctx  context.Context
	left int
}

func (b *budget) spend(steps int) { b.left -= steps }
func (b *budget) cancelled() bool { return b.ctx.Err() != nil }
func (b *budget) exhausted() bool { return b.left <= 0 || b.cancelled() }

// Greedy chooses bottom-up, in a few passes over the problem. It misses gains
// that need several classes to change together.
func Greedy(_ context.Context, p *Problem, opts Options) (*Solution, error) {
	in, err := newInstance(p, opts.Start)
	if err != nil {
		return nil, err
	}
	return in.solution(in.g.chosen(nil, in.g.greedy(in.g.cheapestTrees()).choice), in.g.rootBound())
}

// Search looks for the optimum until it has proved it or spent its effort. The
// result depends only on p and opts, unless ctx ends first: Search then returns
// the best solution so far, and no error.
func Search(ctx context.Context, p *Problem, opts Options) (*Solution, error) {
	s, err := newSearcher(ctx, p, opts)
	if err != nil {
		return nil, err
	}
	s.run()
	return s.result(s.bound())
}

// A searcher holds a problem that has been cut into independent parts.
type searcher struct {
	*instance
	improver
	settled []node
	parts   []*part
}

func newSearcher(ctx context.Context, p *Problem, opts Options) (*searcher, error) {
	in, err := newInstance(p, opts.Start)
	if err != nil {
		return nil, err
	}
	s := &searcher{instance: in}
	s.work, s.random = budget{ctx, min(opts.Effort, math.MaxInt/8)}, rand.New(rand.NewPCG(1, 2))
	if opts.Effort <= 0 {
		s.work.left = 500_000 + 300*len(in.g.nodes)
	}
	s.parts, s.settled = divide(in.g, &s.work)
	return s, nil
}

// run deals out the budget in rounds, each twice as long as the last.
func (s *searcher) run() {
	// Small parts go first, as they tend to leave steps for the others.
	open := s.smallestFirst()
	for round := 0; len(open) > 0 && (round == 0 || !s.work.exhausted()); round++ {
		size := 0
		for _, p := range open {
			size += p.g.size()
		}
		for _, p := range open {
			if !p.solved() && !s.work.cancelled() && (round == 0 || !s.work.exhausted()) {
				steps := min(share(s.work.left, p.g.size(), size), (10_000+400*p.g.size())<<min(round, 16))
				s.round(p, round, steps)
			}
			size -= p.g.size()
		}
		open = slices.DeleteFunc(open, (*part).solved)
	}
}

func (s *searcher) smallestFirst() []*part {
	return slices.SortedStableFunc(slices.Values(s.parts), func(a, b *part) int { return cmp.Compare(a.g.size(), b.g.size()) })
}

// bound sums the parts' bounds.
func (s *searcher) bound() (sum int64) {
	for _, p := range s.parts {
		sum += p.bound
	}
	return sum
}

// result joins the parts, given a bound on their total cost.
func (s *searcher) result(bound int64) (*Solution, error) {
	nodes := s.settled
	for _, n := range nodes {
		bound += n.cost
	}
	for _, p := range s.parts {
		nodes = p.g.chosen(nodes, p.best.choice)
	}
	return s.solution(nodes, bound)
}
