package greedy

import (
	"context"
	"math"
	"slices"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/rulelang"
)

// A searcher finds the moves of a block's candidates.
type searcher struct {
	*workspace
	Search
	ctx     context.Context
	driver  *driver
	plans   *planIndex
	matcher matcher
	// outcomes has the move that each match gives, or nil, by a hash of the match.
	outcomes map[uint64]*move
	found    []option
	// stop is set when a limit ends the search.
	stop egraph.Stop
}

// An option is a move, and an estimate of the cost that it leads to.
type option struct {
	*move
	cost float64
}

func newSearcher(ctx context.Context, d *driver, prog *program, search Search) *searcher {
	s := &searcher{
		workspace: newWorkspace(prog, d.config), Search: search, ctx: ctx, driver: d,
		plans: newPlanIndex(Together(d.config.Rules)[0].Rules), outcomes: map[uint64]*move{},
	}
	s.matcher = matcher{
		program: prog, accept: s.consider,
		nodesOf: func(t algebra.Term) []algebra.Node { return s.slots[t].op.views },
		users:   func(t algebra.Term) []algebra.Term { return s.users[t] },
	}
	return s
}

// options returns the moves that start at an op of the loaded candidate. They are valid until the next call.
func (s *searcher) options(o *op) []option {
	s.found = s.found[:0]
	s.visits++
	for _, p := range s.plans.at(o.views) {
		if s.matcher.match(p, o.name) {
			break
		}
	}
	return s.found
}

// isOver reports whether a limit has ended the search.
func (s *searcher) isOver() bool {
	switch {
	case s.stop != "":
	case s.ctx.Err() != nil:
		s.stop = optimize.TimeLimit
	case s.Effort > 0 && s.driver.Work+s.driver.evaluator.Steps+s.work() > s.Effort:
		s.stop = optimize.WorkLimit
	}
	return s.stop != ""
}

// consider notes the move of a match, and reports whether the search is over.
func (s *searcher) consider() bool {
	match := &s.matcher
	key := hashNode(uint64(match.plan.number), match.classes)
	for _, n := range match.nodes {
		key = mix(key, hashNode(uint64(n.ID), n.In))
	}
	m, known := s.outcomes[key]
	if s.matches++; !known {
		m = s.evaluate()
		s.outcomes[key] = m
	}
	if m != nil {
		if added := s.estimate(m); !math.IsInf(added, 1) && !math.IsNaN(added) {
			s.found = append(s.found, option{m, s.loaded.cost + added})
		}
	}
	return s.stop != "" || !known && s.isOver()
}

// evaluate returns the move of the current match, or nil if the rule refuses or changes nothing.
func (s *searcher) evaluate() *move {
	match, evaluator := &s.matcher, s.driver.evaluator
	evaluator.Steps++
	equalities, refusal := evaluator.Apply(match.plan.Variant, match.nodes, match.classes)
	if refusal != nil && refusal.Bug && !match.plan.Rule.Builtin {
		s.stop, s.driver.err = egraph.Canceled, evaluator.Error()
	}
	var results []rulelang.Equality
	for _, e := range equalities {
		if e.Term = s.commit(e.Term); !s.opOf(e.Term).isLike(s.slots[e.Class].op) {
			results = append(results, e)
		}
	}
	if results == nil {
		return nil
	}
	return &move{match.plan.Rule, slices.Clip(results)}
}
