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
	matches int // so far, of all rules

	ctx     context.Context
	rule    *Rule
	checkAt int // the count of matches at which to look at the limits again
	restAt  int // and at which the rule backs off
	stop    Stop

	rewriter *rewriter // made when a rewrite first matches
	match    Match     // of a batch
	chosen   []uint8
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

// accept applies the rule to a match, unless it is time to stop.
func (a *applier) accept(m *Match) bool {
	if a.matches == a.checkAt && !a.check() {
		return false
	}
	a.matches++
	a.consider(m)
	return true
}

// consider reports whether a match meets the rule's condition, and if so calls its Apply.
func (a *applier) consider(m *Match) bool {
	rule := a.rule
	if rule.If != nil && !rule.If(m) {
		return false
	}
	if rule.Apply != nil {
		rule.Apply(m)
	}
	return true
}

// acceptBatch applies a rewrite to a batch and returns it, or nil if it is time to stop.
func (a *applier) acceptBatch(b *batch) *batch {
	if a.rewriter == nil {
		a.rewriter = &rewriter{g: a.g}
	}
	for rest := everyMatch[:b.size]; len(rest) > 0; {
		if a.matches == a.checkAt && !a.check() {
			return nil
		}
		n := min(len(rest), a.checkAt-a.matches)
		a.matches += n
		a.rewriter.rewrite(a.rule.rewrite, b, a.choose(b, rest[:n]))
		rest = rest[n:]
	}
	return b
}

// choose considers the selected matches, and returns those to rewrite.
func (a *applier) choose(b *batch, selection []uint8) []uint8 {
	if len(b.nodes) == 0 {
		return selection
	}
	m, chosen := &a.match, a.chosen[:0]
	m.Classes, m.Nodes = resized(m.Classes, a.rule.Pattern.variables()), resized(m.Nodes, len(b.nodes))
	for _, i := range selection {
		if b.load(m, i); a.consider(m) {
			chosen = append(chosen, i)
		}
	}
	a.chosen = chosen
	return chosen
}

// check allows as many more matches as cannot pass a limit, if there are any.
func (a *applier) check() bool {
	a.g.tidy()
	nodesLeft := cmp.Or(max(0, a.limits.Nodes), math.MaxInt) - a.g.nodes
	matchesLeft := cmp.Or(max(0, a.limits.Matches), math.MaxInt) - a.matches
	switch {
	case nodesLeft <= 0:
		a.stop = NodeLimit
	case matchesLeft <= 0:
		a.stop = MatchLimit
	case a.ctx.Err() != nil:
		a.stop = Canceled
	case a.matches == a.restAt:
		a.stop = backOff
	}
	allowed := min(batchSize, matchesLeft, a.restAt-a.matches)
	if w := a.rule.rewrite; w != nil {
		allowed = min(allowed, max(1, nodesLeft/max(1, len(w.right))))
	}
	if a.rule.Apply != nil && a.limits.Nodes > 0 {
		allowed = 1 // Apply may add any number
	}
	a.checkAt += allowed
	return a.stop == ""
}
