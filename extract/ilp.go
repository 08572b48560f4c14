package extract

import (
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/satin/satin/extract/internal/mip"
	"github.com/satin/satin/internal/lists"
)

// ILP solves the problem as an integer program, with HiGHS or else CBC, one of
// which must be on the PATH. The solver starts from the result of [Search], and
// its answer is verified. It is given every part, even those that Search has
// proved. Where Bound and Optimal rest on its word, they hold only within its
// floating-point tolerances.
//
// Only ctx limits the time. When it ends, ILP returns the best solution so far;
// a deadline, unlike a cancellation, lets the solver report its own.
func ILP(ctx context.Context, p *Problem, opts Options) (*Solution, error) {
	solver, err := mip.Find()
	if err != nil {
		return nil, err
	}
	s, err := newSearcher(ctx, p, opts)
	if err != nil {
		return nil, err
	}
	s.run()
	return s.askSolver(ctx, solver)
}

func (s *searcher) askSolver(ctx context.Context, solver *mip.Solver) (*Solution, error) {
	// Solvers are slow to start, and slow to see that parts are independent.
	const batchSize = 2000
	rest := s.smallestFirst()
	var bound int64
	for len(rest) > 0 {
		n := 1
		for size := rest[0].g.size(); n < len(rest) && size+rest[n].g.size() <= batchSize; n++ {
			size += rest[n].g.size()
		}
		limit := 365 * 24 * time.Hour
		if deadline, ok := ctx.Deadline(); ok {
			limit = time.Until(deadline) * 8 / 10 / time.Duration(min(1+len(rest)-n, 3))
		}
		b, err := solveBatch(ctx, solver, rest[:n], limit)
		if err != nil {
			return nil, err
		}
		bound, rest = bound+b, rest[n:]
	}
	return s.result(bound)
}

// solveBatch improves some parts with one run of the solver, and returns a
// bound on their total cost.
func solveBatch(ctx context.Context, solver *mip.Solver, parts []*part, limit time.Duration) (bound int64, err error) {
	var cost int64
	for _, p := range parts {
		cost, bound = cost+p.best.cost, bound+p.bound
	}
	if ctx.Err() != nil {
		return bound, nil
	}
	_, exponent := math.Frexp(float64(cost))
	scale := math.Ldexp(1, 24-exponent) // suits the solvers' absolute tolerances
	var model mip.Model
	picks := lists.Map(parts, func(p *part) []mip.Var { return p.formulate(&model, scale) })
	result, err := solver.Solve(ctx, &model, limit)
	if err != nil {
		return 0, err
	}
	cost = 0
	for i, p := range parts {
		// Deriving from the picked nodes alone yields no term for a class on a cycle.
		ch := slices.Clone(p.g.first[:p.g.classes()])
		for n, v := range picks[i] {
			if result.Values[v] > 0.5 {
				ch[p.g.nodes[n].class] = int32(n)
			}
		}
		ch = p.g.derive(make([]float64, len(ch)), ch).choice
		if !slices.ContainsFunc(p.g.roots, func(c int32) bool { return ch[c] == none }) {
			p.best.offer(p.g, ch)
		} else if result.Optimal {
			return 0, errors.New("the ILP solver's answer has a cycle")
		}
		cost += p.best.cost
	}
	if result.Optimal {
		return cost, nil
	}
	return max(bound, int64(min(result.Bound/scale, float64(cost-1)))), nil
}

// formulate adds a part to the model, and returns each node's variable.
func (p *part) formulate(m *mip.Model, scale float64) []mip.Var {
	g, start := p.g, p.best.choice
	f := formulation{Model: m, g: g}
	for n, nd := range g.nodes {
		cost := min(nd.cost, 2*p.best.cost+int64(1/scale)+1)
		f.picked = append(f.picked, m.Binary(float64(cost)*scale, start[nd.class] == int32(n)))
	}
	level := make([]int, g.classes())
	for i, c := range g.complete(start).order {
		level[c] = i - int(g.scc[c])
	}
	for lo, hi := range g.sccs {
		for c := lo; c < hi; c++ {
			f.used = append(f.used, m.Binary(0, start[c] != none))
			f.entered, f.level = append(f.entered, f.used[c]), append(f.level, 0)
		}
		if hi-lo > 1 {
			entered := m.Binary(0, slices.Max(start[lo:hi]) != none)
			for c := lo; c < hi; c++ {
				f.entered[c], f.level[c] = entered, m.Real(float64(hi-lo-1), float64(level[c]))
			}
			f.scc(lo, hi)
		}
		for c := lo; c < hi; c++ {
			f.class(c, int(hi-lo))
		}
	}
	for _, c := range g.roots {
		m.Equal(1, plus(f.used[c]))
	}
	return f.picked
}

type formulation struct {
	*mip.Model
	g       *graph
	picked  []mip.Var // by node
	used    []mip.Var // by class
	entered []mip.Var // by class: some class of its SCC is used
	level   []mip.Var // by class: its place in an order of its SCC
}

func plus(v mip.Var) mip.Term  { return mip.Term{Times: 1, Var: v} }
func minus(v mip.Var) mip.Term { return mip.Term{Times: -1, Var: v} }

// class says that a used class picks one node, whose children are used and,
// within an SCC of the given size, have lower levels.
func (f *formulation) class(c int32, size int) {
	g := f.g
	sum := []mip.Term{minus(f.used[c])}
	users := map[int32][]mip.Term{}
	for n := g.first[c]; n < g.first[c+1]; n++ {
		sum = append(sum, plus(f.picked[n]))
		for _, child := range g.children(n) {
			users[child] = append(users[child], plus(f.picked[n]))
		}
	}
	f.Equal(0, sum...)
	for _, child := range slices.Sorted(maps.Keys(users)) {
		f.AtMost(0, append(users[child], minus(f.used[child]))...)
		if g.scc[child] == g.scc[c] {
			terms := []mip.Term{plus(f.level[child]), minus(f.level[c])}
			for _, t := range users[child] {
				terms = append(terms, mip.Term{Times: size, Var: t.Var})
			}
			f.AtMost(size-1, terms...)
		}
	}
}

// scc says that an SCC that is entered is also left, and so is any SCC that
// all its ways out lead to. The levels imply that, but not for fractions.
func (f *formulation) scc(lo, hi int32) {
	g := f.g
	for c := lo; c < hi; c++ {
		f.AtMost(0, plus(f.used[c]), minus(f.entered[c]))
	}
	exits := []mip.Term{plus(f.entered[lo])}
	leadTo := map[int32]int{}
	for n := g.first[lo]; n < g.first[hi]; n++ {
		if children := g.children(n); len(children) == 0 || children[len(children)-1] < lo {
			exits = append(exits, minus(f.picked[n]))
			for i, c := range children {
				if i == 0 || g.scc[c] != g.scc[children[i-1]] {
					leadTo[g.scc[c]]++
				}
			}
		}
	}
	f.AtMost(0, exits...)
	for _, k := range slices.Sorted(maps.Keys(leadTo)) {
		if leadTo[k] == len(exits)-1 {
			f.AtMost(0, plus(f.entered[lo]), minus(f.entered[k]))
		}
	}
}
