package egraph

import (
	"cmp"
	"context"
	"math"
)

// backOff stops one rule, not the iteration.
const backOff Stop = "back off"

// An applier applies one rule at a time to its matches, within the limits.
type applier struct {
	g       *Graph
	limits  Limits
	batch   *batch // made when a rewrite first matches
	matches int    // so far, of all rules

	ctx     context.Context
	rule    *Rule
	checkAt int // the count of matches at which to look at the limits again
	restAt  int // and at which the rule backs off
	stop    Stop
}

// begin starts a rule's turn. An allowance of 0 is no limit.
func (a *applier) begin(ctx context.Context, rule *Rule, allowance int) {
	if a.g.proofs != nil {
		rule = a.g.recorded(rule)
	}
	a.ctx, a.rule, a.checkAt, a.restAt, a.stop = ctx, rule, a.matches, math.MaxInt, ""
	if allowance > 0 {
		a.restAt = a.matches + allowance
	}
}

// end returns what cut the turn short, or "".
func (a *applier) end() Stop {
	a.flush()
	return a.stop
}

// accept applies the rule, now or with a batch, unless it is time to stop.
func (a *applier) accept(m *Match) bool {
	if a.matches == a.checkAt && !a.check() {
		return false
	}
	a.matches++
	rule := a.rule
	if rule.rewrite != nil && !a.batch.fits(m) || rule.If != nil && !rule.If(m) {
		return true
	}
	if rule.rewrite != nil {
		a.batch.push(m)
	}
	if rule.Apply != nil {
		rule.Apply(m)
	}
	return true
}

// check allows as many more matches as cannot pass a limit, if there are any.
func (a *applier) check() bool {
	a.flush()
	a.g.tidy()
	nodesLeft := cmp.Or(max(0, a.limits.Nodes), math.MaxInt) - a.g.nodes
	matchesLeft := cmp.Or(max(0, a.limits.Matches), math.MaxInt) - a.matches
	switch {
	case nodesLeft <= 0:
		a.stop = NodeLimit
	case matchesLeft <= 0:
		a.stop = MatchLimit
	case a.canceled():
	case a.matches == a.restAt:
		a.stop = backOff
	}
	allowed := min(batchSize, matchesLeft, a.restAt-a.matches)
	if w := a.rule.rewrite; w != nil {
		if a.batch == nil {
			a.batch = &batch{g: a.g}
		}
		a.batch.reset(w)
		allowed = min(allowed, max(1, nodesLeft/max(1, len(w.right))))
	}
	if a.rule.Apply != nil && a.limits.Nodes > 0 {
		allowed = 1 // Apply may add any number
	}
	a.checkAt += allowed
	return a.stop == ""
}

func (a *applier) canceled() bool {
	if a.ctx.Err() != nil {
		a.stop = Canceled
	}
	return a.stop == Canceled
}

func (a *applier) flush() {
	if a.batch != nil && a.batch.size > 0 {
		a.batch.flush()
	}
}
