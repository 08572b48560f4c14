package optimize

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/rulelang"
)

// The default limits of a block count work, so that they give the same result everywhere.
const (
	baseNodes      = 20_000
	nodesPerNode   = 40      // of the input
	mostNodes      = 250_000 // beyond which it is only 2 for each
	matchesPerNode = 20      // of the limit
	workPerNode    = 400
	trialPerNode   = 3 // of the input, past which a graph is tried for a much smaller program
)

// The reasons to stop that the engine does not know of.
const (
	TimeLimit egraph.Stop = "time limit"
	WorkLimit egraph.Stop = "work limit"
	// RoundLimit says that nothing was left to do but for rules that had had their rounds.
	RoundLimit egraph.Stop = "round limit"
	// ClassLimit says the same of rules that had crowded a class.
	ClassLimit egraph.Stop = "class limit"
	// Restart says that a large e-graph held a program of half the size, which is quicker to go on from.
	Restart egraph.Stop = "restart"
	// Scheduled ends a schedule that does not run until nothing changes.
	Scheduled egraph.Stop = "end of schedule"
)

// runsToTheEnd reports whether the schedule goes on until nothing changes.
func (c *Config) runsToTheEnd() bool {
	schedule := c.Rules.Program().Schedule
	return schedule.Rounds == 0 && schedule.Names == nil
}

// isBounded reports whether the user has said how far saturation may go. Another run would go further.
func (c *Config) isBounded() bool { return c.MaxNodes > 0 || c.MaxIterations > 0 || !c.runsToTheEnd() }

// A Match is a rule's evaluation on one match. It is valid only during the call that receives it.
type Match struct {
	Block   *lower.Block
	Variant *rulelang.Variant
	Nodes   []algebra.Node
	Classes []algebra.Term
	// There are either Equalities or a Refusal, which Evaluator can explain.
	Equalities []rulelang.Equality
	Refusal    *rulelang.Refusal
	Evaluator  *rulelang.Evaluator
	Time       time.Duration
}

// RuleStats counts what a rule did.
type RuleStats struct {
	Matches int
	// Equalities counts the matches that told the e-graph something new.
	Equalities int
	// Refusals counts the abandoned matches, by the guard or expression that refused.
	Refusals map[rulelang.Position]int
}

func (s *RuleStats) add(t *RuleStats) {
	s.Matches += t.Matches
	s.Equalities += t.Equalities
	addCounts(s.Refusals, t.Refusals)
}

// A saturator saturates blocks, one at a time.
type saturator struct {
	// Stats are by rule, over all blocks so far.
	Stats map[*rulelang.Rule]*RuleStats
	// Warnings are about built-in rules that met nonsense, and did not fire.
	Warnings []diag.Diagnostic

	config    *Config
	evaluator *rulelang.Evaluator
	steps     map[*rulelang.Schedule][]*egraph.Rule
	engine    map[*rulelang.Rule][]*egraph.Rule

	block   *lower.Block
	runner  *egraph.Runner
	maxWork int
	// rounds has the iterations in which each capped rule added something to the block.
	rounds map[*rulelang.Rule][]int
	crowds crowds
	// skipped is the limit for which some match was left out, if any was.
	skipped egraph.Stop
	// trial is called once the graph has trialNodes, unless the user has set a limit. It may give a reason to stop.
	trial      func() egraph.Stop
	trialNodes int
	cancel     context.CancelCauseFunc
	match      Match
}

func newSaturator(config *Config) *saturator {
	return &saturator{
		Stats: map[*rulelang.Rule]*RuleStats{}, config: config, evaluator: config.Rules.Program().NewEvaluator(),
		steps: map[*rulelang.Schedule][]*egraph.Rule{}, engine: map[*rulelang.Rule][]*egraph.Rule{},
	}
}

var errWorkLimit = errors.New(string(WorkLimit))

// saturate runs the schedule on a block, and says why it stopped. If ctx has a
// deadline, that is the time limit. The error is a mistake in a user's rule.
func (s *saturator) saturate(ctx context.Context, b *lower.Block, trial func() egraph.Stop) (stop egraph.Stop, iterations int, err error) {
	_, nodes := b.E.Size()
	generous := baseNodes + min(nodesPerNode*nodes, mostNodes+2*nodes)
	limits := egraph.Limits{Nodes: cmp.Or(s.config.MaxNodes, generous), Iterations: s.config.MaxIterations}
	limits.Matches = matchesPerNode * max(limits.Nodes, generous)
	ctx, s.cancel = context.WithCancelCause(ctx)
	defer s.cancel(nil)
	s.block, s.evaluator.Graph, s.runner = b, b.Graph, egraph.NewRunner(b.E, limits)
	s.maxWork, s.evaluator.SkipExplanations = s.work()+workPerNode*max(limits.Nodes, generous), s.config.OnMatch == nil

	s.rounds, s.crowds, s.skipped = map[*rulelang.Rule][]int{}, crowds{}, ""
	s.trial, s.trialNodes = trial, baseNodes+trialPerNode*nodes

	stop = s.run(ctx, s.config.Rules.Program().Schedule)
	b.Discard()
	switch cause := context.Cause(ctx); {
	case stop == "" && s.skipped != "":
		stop = s.skipped
	case stop == "" && s.config.runsToTheEnd():
		stop = egraph.Saturated
	case stop == "":
		stop = Scheduled
	case stop == egraph.Canceled && errors.Is(cause, errWorkLimit):
		stop = WorkLimit
	case stop == egraph.Canceled && errors.Is(cause, context.DeadlineExceeded):
		stop = TimeLimit
	}
	if bug, ok := errors.AsType[diag.Diagnostic](context.Cause(ctx)); ok {
		err = bug
	}
	return stop, s.runner.Iterations(), err
}

func (s *saturator) work() int { return s.evaluator.Steps + s.block.Unit.SizeWork() }

// isSpent reports whether the block has had all its work, and then ends the run.
func (s *saturator) isSpent() bool {
	spent := s.work() > s.maxWork
	if spent {
		s.cancel(errWorkLimit)
	}
	return spent
}

// run returns Saturated if the schedule changed nothing, "" if it did, or a limit.
func (s *saturator) run(ctx context.Context, schedule *rulelang.Schedule) egraph.Stop {
	if schedule.Names != nil {
		rules := s.rules(schedule)
		for _, rule := range rules {
			rule.BackOff = schedule.BackOff
		}
		stop := s.runner.Iterate(ctx, rules)
		if s.config.OnIteration != nil {
			s.config.OnIteration(s.block)
		}
		if _, nodes := s.block.E.Size(); stop == "" && nodes > s.trialNodes && !s.config.isBounded() {
			s.trialNodes = math.MaxInt
			return s.trial()
		}
		return stop
	}
	result := egraph.Saturated
	for round := 0; schedule.Rounds == 0 || round < schedule.Rounds; round++ {
		changed := false
		for _, step := range schedule.Steps {
			if stop := s.run(ctx, step); stop == "" {
				changed, result = true, ""
			} else if stop != egraph.Saturated {
				return stop
			}
		}
		if !changed {
			break
		}
	}
	return result
}

// rules returns the selected rules of one iteration, as the engine takes them.
func (s *saturator) rules(step *rulelang.Schedule) []*egraph.Rule {
	rules, ok := s.steps[step]
	if ok {
		return rules
	}
	for _, rule := range s.config.Rules.Rules() {
		if !slices.ContainsFunc(step.Names, rule.IsCalled) || s.config.opening && rule.Explore && !rule.First {
			continue
		}
		if s.engine[rule] == nil {
			stats := &RuleStats{Refusals: map[rulelang.Position]int{}}
			s.Stats[rule] = stats
			for _, v := range rule.Variants {
				r := &egraph.Rule{Pattern: v.Pattern, AmongRest: true, Apply: func(m *egraph.Match) { s.apply(v, stats, m) }, Reason: s.config.reasonOf(rule)}
				if v.IsScreened() {
					r.Admit = func(atom int, n egraph.Node) bool { return !s.isSpent() && s.evaluator.Admits(v, atom, n) }
				}
				s.engine[rule] = append(s.engine[rule], r)
			}
		}
		rules = append(rules, s.engine[rule]...)
	}
	s.steps[step] = rules
	return rules
}

func (s *saturator) apply(v *rulelang.Variant, stats *RuleStats, found *egraph.Match) {
	b, m := s.block, &s.match
	if s.isSpent() {
		return
	}
	if slices.ContainsFunc(found.Nodes, b.IsIdle) || v.Rule.Explore && slices.ContainsFunc(found.Nodes, b.IsOutdone) ||
		v.Rule.Explore && v.Rule.Builtin && b.IsAhead(found.Nodes) {
		return
	}
	if had := s.rounds[v.Rule]; len(had) > 0 && len(had) == v.Rule.Rounds && had[len(had)-1] != s.runner.Iterations() {
		s.skipped = RoundLimit
		return
	}
	root := found.Nodes[len(found.Nodes)-1]
	at, now := ruleInClass{v.Rule, b.E.Class(root)}, turn{s.runner.Iterations(), root}
	if !s.crowds.admits(at, now) {
		s.skipped = cmp.Or(s.skipped, ClassLimit)
		return
	}
	m.Nodes, m.Classes = slices.Grow(m.Nodes[:0], len(found.Nodes))[:len(found.Nodes)], m.Classes[:0]
	for i, n := range found.Nodes {
		b.NodeIn(&m.Nodes[i], n)
	}
	for _, id := range found.Classes {
		m.Classes = append(m.Classes, algebra.Term(id))
	}
	if s.config.OnMatch == nil {
		m.Equalities, m.Refusal = s.evaluator.Apply(v, m.Nodes, m.Classes)
	} else {
		start := time.Now()
		m.Equalities, m.Refusal = s.evaluator.Apply(v, m.Nodes, m.Classes)
		m.Block, m.Variant, m.Evaluator, m.Time = b, v, s.evaluator, time.Since(start)
		s.config.OnMatch(*m)
	}
	stats.Matches++
	if m.Refusal != nil {
		s.refused(v.Rule, stats, m.Refusal)
	}
	changed := false
	for _, equality := range m.Equalities {
		changed = b.Equate(equality.Class, equality.Term) || changed
	}
	if changed {
		stats.Equalities++
		s.crowds.note(at, now)
	}
	if changed && v.Rule.Rounds > 0 {
		s.rounds[v.Rule] = slices.Compact(append(s.rounds[v.Rule], s.runner.Iterations()))
	}
}

func (s *saturator) refused(rule *rulelang.Rule, stats *RuleStats, refusal *rulelang.Refusal) {
	stats.Refusals[refusal.Position()]++
	switch {
	case refusal.Bug && !rule.Builtin:
		s.cancel(s.evaluator.Error())
	case refusal.Bug && len(s.Warnings) == 0:
		warning := s.evaluator.Error()
		warning.Severity = diag.Warning
		s.Warnings = append(s.Warnings, warning)
	}
}
