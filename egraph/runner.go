package egraph

import "context"

// A Rule adds what follows from each match of its pattern.
type Rule struct {
	Pattern Pattern
	// Apply may call Add, AddTo and Union, but not Rebuild. It sees a match
	// once, and again whenever one of its nodes or their facts have changed.
	Apply func(*Match)
	// BackOff, if positive, is how many matches the rule may have in one
	// iteration. Beyond that it rests for a while, and then may have twice
	// as many. No match is lost.
	BackOff int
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
	searcher
	limits              Limits
	rules               map[*Rule]*ruleState
	iterations, matches int
}

type ruleState struct {
	progress
	rests int // how often it has backed off
	wakes int // the iteration in which it runs again
}

// NewRunner returns a runner for a graph.
func NewRunner(g *Graph, limits Limits) *Runner {
	return &Runner{searcher: searcher{g: g}, limits: limits, rules: map[*Rule]*ruleState{}}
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
	if r.limits.Iterations > 0 && r.iterations >= r.limits.Iterations {
		return IterationLimit
	}
	r.g.Rebuild()
	r.g.index(r.g.rebuilt)
	r.g.epoch++
	r.iterations++
	var resting []*ruleState
	for _, rule := range rules {
		if !r.g.mayMatch(rule.Pattern) {
			continue
		}
		state := r.rules[rule]
		if state == nil {
			state = &ruleState{}
			r.rules[rule] = state
		}
		if state.wakes <= r.iterations {
			if stop := r.apply(ctx, rule, state); stop != "" {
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

func (r *Runner) apply(ctx context.Context, rule *Rule, state *ruleState) (stop Stop) {
	allowed := r.matches + rule.BackOff<<state.rests
	r.found = func() bool {
		switch {
		case r.limits.Nodes > 0 && r.g.nodes >= r.limits.Nodes:
			stop = NodeLimit
		case r.limits.Matches > 0 && r.matches >= r.limits.Matches:
			stop = MatchLimit
		case r.matches%256 == 0 && ctx.Err() != nil:
			stop = Canceled
		case rule.BackOff > 0 && r.matches >= allowed:
			state.rests++
			state.wakes = r.iterations + 2<<state.rests
		default:
			r.matches++
			rule.Apply(&r.match)
			return true
		}
		return false
	}
	r.search(rule.Pattern, &state.progress)
	return stop
}
