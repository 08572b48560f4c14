package extract

import (
	"context"
	"math/rand/v2"
	"slices"
)

// Options steer an extractor. The zero value is ready for use.
type Options struct {
	// Start is a valid [Solution.Choice] to start from, or nil. The result is
	// never dearer, and Start wins ties.
	Start []int
	// Effort limits the work of [Search], in steps of a few nanoseconds. Zero
	// stands for a default that grows in proportion to the problem.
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
	return in.solution(in.g.chosen(nil, in.g.greedy(in.trees).choice), in.g.rootBound())
}

// Search looks for the optimum until it has proved it or spent its effort. The
// result depends only on p and opts, unless ctx ends first: Search then returns
// the best solution so far, and no error.
func Search(ctx context.Context, p *Problem, opts Options) (*Solution, error) {
	s, err := search(ctx, p, opts)
	if err != nil {
		return nil, err
	}
	var bound int64
	for _, p := range s.parts {
		bound += p.bound
	}
	return s.result(bound)
}

// A searcher holds a problem that has been cut into independent parts.
type searcher struct {
	*instance
	settled []node
	parts   []*part
	work    budget
	sweeper sweeper
	random  *rand.Rand
}

type part struct {
	g     *graph
	best  incumbent
	bound int64
	alone []int64 // tree costs
}

func (p *part) solved() bool { return p.bound >= p.best.cost }

func search(ctx context.Context, p *Problem, opts Options) (*searcher, error) {
	in, err := newInstance(p, opts.Start)
	if err != nil {
		return nil, err
	}
	s := &searcher{instance: in, work: budget{ctx, opts.Effort}, random: rand.New(rand.NewPCG(1, 2))}
	if opts.Effort <= 0 {
		s.work.left = 500_000 + 400*len(in.g.nodes)
	}
	var graphs []*graph
	graphs, s.settled = in.g.reduced(&s.work).split()
	for _, g := range graphs {
		s.parts = append(s.parts, newPart(g))
	}
	open := slices.Clone(s.parts)
	for round := 0; len(open) > 0 && !s.work.exhausted(); round++ {
		for _, p := range open {
			if !p.solved() && !s.work.cancelled() && (round == 0 || !s.work.exhausted()) {
				s.sweep(p, 8<<min(round, 10))
			}
		}
		open = slices.DeleteFunc(open, (*part).solved)
	}
	return s, nil
}

func newPart(g *graph) *part {
	const short = 8 // classes; any order will do
	if g.classes() > short {
		g, _ = g.scheduled()
	}
	trees := g.cheapestTrees()
	return &part{g: g, best: g.greedy(trees), bound: g.rootBound(), alone: g.treeCosts(trees)}
}

// sweep tries to improve or prove a part with a sweep of the given width.
func (s *searcher) sweep(p *part, width int) {
	g, guide := p.g, p.g.complete(p.best.choice)
	s.work.spend(8 * g.size())
	if loose, order := g.untied(guide, s.random); loose != nil {
		s.work.spend(16 * g.size())
		index := make([]int32, len(order))
		for i, c := range order {
			index[c] = int32(i)
		}
		alone := make([]int64, len(order))
		for i, c := range order {
			alone[i] = p.alone[c]
		}
		if ch, _ := s.sweeper.sweep(loose, loose.adopt(g, guide.choice, index), alone, p.best.cost, width, &s.work); ch != nil {
			p.best.offer(g, g.adopt(loose, ch, order))
		}
		return
	}
	ch, exact := s.sweeper.sweep(g, guide.choice, p.alone, p.best.cost, width, &s.work)
	if ch != nil {
		p.best.offer(g, ch)
	}
	if exact {
		p.bound = p.best.cost
	}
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
