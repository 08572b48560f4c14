package eqsat

import (
	"context"
	"errors"

	"github.com/satin/satin/egraph"
)

// A run is one call of Saturate.
type run struct {
	graph  *Graph
	rules  []*compiledRule
	err    error // the first misuse of a match
	cancel context.CancelFunc
}

// Saturate applies rules until nothing changes, a limit is reached or ctx ends,
// and says which. Without limits, rules that feed themselves never stop. Each
// [Analysis.Modify] runs before the first iteration and after each.
//
// If any rules are malformed, the error has the first fault of each, with its
// line and column, and nothing is applied.
func (g *Graph) Saturate(ctx context.Context, rules []Rule, limits egraph.Limits) (egraph.Stop, error) {
	if g.saturating {
		return "", errSaturating
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	r := &run{graph: g, rules: make([]*compiledRule, len(rules)), cancel: cancel}
	errs := make([]error, len(rules))
	for i, rule := range rules {
		r.rules[i], errs[i] = r.compile(rule, i)
	}
	if err := errors.Join(errs...); err != nil {
		return "", err
	}
	g.saturating = true
	defer func() { g.saturating = false }()
	if stop := r.saturate(ctx, limits); r.err == nil {
		return stop, nil
	}
	return "", r.err
}

func (r *run) fail(err error) {
	if r.err == nil {
		r.err = err
		r.cancel()
	}
}

func (r *run) saturate(ctx context.Context, limits egraph.Limits) egraph.Stop {
	g := r.graph
	runner := egraph.NewRunner(g.core, limits)
	watcher := egraph.NewRunner(g.core, egraph.Limits{})
	rules := make([]*egraph.Rule, len(r.rules))
	for i, rule := range r.rules {
		rules[i] = rule.core
	}
	for {
		if stop := g.modify(ctx, watcher, limits.Nodes); stop != "" {
			return stop
		}
		stop := runner.Iterate(ctx, rules)
		if stop == egraph.Saturated {
			if refused := r.refused(); len(refused) > 0 {
				stop = runner.Iterate(ctx, refused)
			}
		}
		if stop != "" {
			g.modify(ctx, watcher, limits.Nodes) // for an iteration that a limit cut short
			return stop
		}
	}
}

// refused returns a copy of each rule that has refused a match.
//
// A runner shows a match again only when its own nodes or facts change, but a
// condition may read anything. To a rule that is new, it shows every match.
func (r *run) refused() (rules []*egraph.Rule) {
	for _, rule := range r.rules {
		if rule.refused {
			fresh := *rule.core
			fresh.BackOff = 0
			rules, rule.refused = append(rules, &fresh), false
		}
	}
	return rules
}
