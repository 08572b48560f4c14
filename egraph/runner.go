package egraph

import (
	"cmp"
	"context"
)

// A Rule adds what follows from each match of its pattern.
type Rule struct {
	Pattern Pattern
	// AmongRest keeps each [Atom.Among] to the children after [Atom.Children].
	AmongRest bool
	// If, if set, is the rule's condition: a match that it refuses is neither
	// applied nor rewritten. It is asked as often as Apply would be, and must not
	// change the graph. Earlier matches may still be waiting to be rewritten.
	If func(*Match) bool
	// Apply may call Add, AddTo and Union, but not Rebuild. It sees a match
	// once, and again whenever one of its nodes or their facts have changed.
	Apply func(*Match)
	// Admit, if set, is asked about a node for an atom, before other nodes are joined to it.
	// It may refuse those with which Apply would do nothing.
	Admit func(atom int, n Node) bool
	// BackOff, if positive, is how many matches the rule may have in one
	// iteration. Beyond that it rests for a while, and then may have twice
	// as many. No match is lost.
	BackOff int
	// Reason is given for the rule's unions, if the graph records.
	Reason Reason

	rewrite *rewrite // beside Apply, which may then be nil
}

// amongFrom returns the first position for the Among of an atom with some Children.
func (r *Rule) amongFrom(children int) int {
	if r.AmongRest {
		return children
	}
	return 0
}

// Limits bound a [Runner]'s work. Zero means no limit.
type Limits struct {
	Nodes      int
	Iterations int
	Matches    int
}

// A Stop is the reason why a [Runner] stopped.
type Stop string

// The reasons to stop.
const (
	Saturated      Stop = "saturated"
	NodeLimit      Stop = "node limit"
	IterationLimit Stop = "iteration limit"
	MatchLimit     Stop = "match limit"
	Canceled       Stop = "canceled"
)

// A Runner applies rules to a graph. It remembers what each rule has seen, so
// an iteration costs only as much as the graph has changed.
type Runner struct {
	// Parallel lets a second goroutine search for the matches of a rule from
	// [Graph.Rewrite] while they are applied, if it has no Apply or Admit. The graph
	// comes out the same, ID for ID. Conditions and analyses stay on the caller's goroutine.
	Parallel bool

	g          *Graph
	rules      map[*Rule]*ruleState
	iterations int
	searcher   searcher
	applier    applier
	batch      batch
	deliver    func(*batch) *batch // to the applier
	pipeline   *pipeline           // made when first needed
}

type ruleState struct {
	query
	rests int // how often it has backed off
	wakes int // the iteration in which it runs again
}

// NewRunner returns a runner for a graph.
func NewRunner(g *Graph, limits Limits) *Runner {
	r := &Runner{g: g, rules: map[*Rule]*ruleState{}, applier: applier{g: g, limits: limits}}
	r.searcher = searcher{g: g, out: &r.applier}
	r.deliver = r.applier.acceptBatch
	return r
}

// Iterations returns how many iterations have run.
func (r *Runner) Iterations() int { return r.iterations }

// Saturate iterates until nothing changes or a limit is reached.
func (r *Runner) Saturate(ctx context.Context, rules []*Rule) Stop {
	for {
		if stop := r.Iterate(ctx, rules); stop != "" {
			return stop
		}
	}
}

// Iterate applies each rule to its matches in the graph as it now stands,
// and rebuilds. It returns "" if another iteration could find more.
// Saturated speaks only of these rules: a schedule may go on with others.
func (r *Runner) Iterate(ctx context.Context, rules []*Rule) Stop {
	if ctx.Err() != nil {
		return Canceled
	}
	if limit := r.applier.limits.Iterations; limit > 0 && r.iterations >= limit {
		return IterationLimit
	}
	r.g.freeze()
	r.iterations++
	var resting []*ruleState
	for _, rule := range rules {
		if !r.g.mayMatch(rule.Pattern) {
			continue
		}
		state := r.rules[rule]
		if state == nil {
			state = &ruleState{query: newQuery(rule)}
			r.rules[rule] = state
		}
		if state.wakes <= r.iterations {
			if stop := r.fire(ctx, rule, state); stop != "" {
				r.g.Rebuild()
				return stop
			}
		}
		if state.wakes > r.iterations {
			resting = append(resting, state)
		}
	}
	if r.g.dirty() {
		r.g.Rebuild()
		return ""
	}
	if len(resting) == 0 {
		return Saturated
	}
	for _, state := range resting {
		state.wakes = 0 // nothing else is left to do
	}
	return ""
}

// fire applies a rule to the matches that it has not seen.
func (r *Runner) fire(ctx context.Context, rule *Rule, state *ruleState) Stop {
	r.applier.begin(ctx, rule, rule.BackOff<<state.rests)
	if r.search(ctx, rule, &state.query) {
		state.since = r.g.epoch
		return ""
	}
	stop := cmp.Or(r.applier.stop, Canceled)
	if stop == backOff {
		state.rests++
		state.wakes = r.iterations + 2<<state.rests
		return ""
	}
	return stop
}

// search hands a rule's new matches to the applier, and reports whether that took them all.
func (r *Runner) search(ctx context.Context, rule *Rule, q *query) (complete bool) {
	r.searcher.ctx, r.searcher.rule, r.searcher.batch = ctx, rule, nil
	if rule.rewrite == nil || r.g.proofs != nil {
		return r.searcher.search(q)
	}
	if r.Parallel {
		if r.pipeline == nil {
			r.pipeline = newPipeline()
		}
		if r.pipeline.suits(r.g, rule, q) {
			return r.pipeline.run(ctx, &r.applier, q)
		}
	}
	return r.searcher.searchBatches(q, &r.batch, r.deliver)
}
