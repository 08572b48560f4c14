// Package prove proves a rule for all sizes, from the very text that runs.
//
// It enumerates the forms of a match: ranks, permutations, axes and the lengths
// of lists. In each, every size is a symbol. The rule's own evaluator runs on
// that, and forks where a condition is unknown. For each path on which the rule
// fires, an SMT solver must show that the right side is defined wherever the
// left is, has its shape, and reads the same element at any position.
package prove

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/internal/verify/rulecheck"
)

// Options bound a proof.
type Options struct {
	// Rank is the highest of a tensor in the pattern, and of a nest of loops.
	Rank int
	// Paths is how many evaluations a rule may take.
	Paths int
	// Tests is how often a rule that was not refuted should also fire on generated programs, which go past the bounds.
	Tests int
}

// A Status sums up the proof of a rule.
type Status string

// The statuses.
const (
	Proved  Status = "proved"
	Refuted Status = "refuted"
	Unknown Status = "unknown"
)

// A Report is the result of a proof.
type Report struct {
	Status Status
	// Reason has the bounds of a proof, what is wrong, or what stood in the way.
	Reason string
	// Cases counts the paths on which the rule fired.
	Cases int
	// Before is a program on which the rule is wrong. After is what the rule makes of it, if it got that far.
	Before, After string
}

// An obstacle ends a proof without a verdict.
type obstacle string

func (o obstacle) Error() string { return string(o) }

// A misfit is the panic that abandons choices which lead to no match. An obstacle may be one too.
type misfit struct{}

func need(ok bool) {
	if !ok {
		panic(misfit{})
	}
}

// attempt runs f to its end, to a misfit or to an obstacle.
func attempt(f func() error) (err error) {
	defer func() {
		switch p := recover().(type) {
		case nil, misfit:
		case obstacle:
			err = p
		default:
			panic(p)
		}
	}()
	return f()
}

var errRefuted = errors.New(string(Refuted))

type prover struct {
	Report
	Options
	ctx       context.Context
	solver    *Solver
	program   *rulelang.Program
	evaluator *rulelang.Evaluator
	variant   *rulelang.Variant
	paths     int
	// satisfied says that the variant has fired on a path that some sizes take.
	satisfied bool
	// doubt is the first claim that was not shown. A few more are tried, for a counterexample.
	doubt  obstacle
	doubts int
}

// maxDoubts is how many claims may fail before the search for a counterexample ends.
const maxDoubts = 24

// Rule proves a rule of a program. Its errors are those of ctx and of the solver.
func Rule(ctx context.Context, solver *Solver, program *rulelang.Program, rule *rulelang.Rule, options Options) (*Report, error) {
	p := &prover{Options: options, ctx: ctx, solver: solver, program: program, evaluator: program.NewEvaluator()}
	var err error
	for i := 0; i < len(rule.Variants) && err == nil; i++ {
		err = p.prove(rule.Variants[i])
	}
	stopped, isObstacle := errors.AsType[obstacle](err)
	switch {
	case errors.Is(err, errRefuted):
		p.Status = Refuted
	case err != nil && !isObstacle:
		return nil, err
	case p.doubt != "":
		p.Status, p.Reason = Unknown, string(p.doubt)
	case isObstacle:
		p.Status, p.Reason = Unknown, string(stopped)
	default:
		p.Status, p.Reason = Proved, bounds(rule, options.Rank)
	}
	if p.Status == Refuted || options.Tests == 0 {
		return &p.Report, nil
	}
	tested, err := rulecheck.Rule(ctx, program, rule, rulecheck.Options{Trials: options.Tests})
	if err == nil && tested.Status == rulecheck.Wrong {
		p.Status, p.Reason, p.Before, p.After = Refuted, tested.Reason, tested.Before, tested.After
	}
	return &p.Report, err
}

func bounds(rule *rulelang.Rule, rank int) string {
	text := fmt.Sprint("to rank ", rank)
	for _, limit := range [][2]string{{"concat", "3 pieces"}, {"generic", "some maps"}, {"convolution", "some windows"}} {
		has := func(v *rulelang.Variant) bool {
			return slices.ContainsFunc(v.Ops, func(sig *algebra.Signature) bool { return sig.Name == limit[0] })
		}
		if slices.ContainsFunc(rule.Variants, has) {
			text += ", " + limit[1]
		}
	}
	return text
}

func (p *prover) prove(v *rulelang.Variant) error {
	p.variant, p.satisfied = v, false
	for form := range choices {
		if err := p.proveForm(form); err != nil {
			return err
		}
	}
	if !p.satisfied {
		return obstacle(fmt.Sprintf("no match of rank %d or less passes its guards", p.Rank))
	}
	return nil
}

// proveForm starts with all sizes symbolic. Where it matters whether one is
// known to be a constant, as it does for an axis of size 1, it goes again with that constant.
func (p *prover) proveForm(form *tape) error {
	queue, seen := []fixed{{}}, map[string]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		form.at = 0
		m := newMatch(p.variant, form, p.Rank, queue[0])
		m.again = func(more fixed) {
			maps.Copy(more, m.fixed)
			if key := fmt.Sprint(more); !seen[key] {
				queue, seen[key] = append(queue, more), true
			}
		}
		err := attempt(func() error {
			m.build()
			for forks := range choices {
				if err := attempt(func() error { return p.provePath(newPath(m, forks)) }); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return p.ctx.Err()
}

func (p *prover) provePath(path *path) error {
	if p.paths++; p.paths > p.Paths {
		return obstacle(fmt.Sprintf("it has more than %d paths", p.Paths))
	}
	p.evaluator.Graph, p.evaluator.Oracle = path.Graph, path
	equalities, refusal := p.evaluator.Apply(p.variant, path.nodes, path.classes)
	if refusal != nil && !refusal.Bug && refusal.IsFinal() {
		return nil
	}
	if refusal != nil {
		if axis, ok := errors.AsType[algebra.NotOne](refusal.Cause()); ok && path.tryAgain(axis.Size.Sub(one)) {
			return nil
		}
	}
	c := newClaim(path)
	if refusal != nil {
		return p.refute(c, "false", fmt.Sprintf("%s: %s: %v", refusal.Position(), refusal.Position().Source(), refusal.Cause()))
	}
	p.Cases++
	goal := and(lists.Map(equalities, c.holds)...)
	if !p.satisfied {
		answer, err := p.possible(c.assumed)
		if p.satisfied = answer == sat; err != nil {
			return err
		}
	}
	return p.refute(c, goal, "it rests on more than where elements are read, such as what a body computes")
}

// refute looks for sizes on a path for which a goal fails. If there are some, but the interpreter sees no fault, there is a doubt.
func (p *prover) refute(c *claim, goal, doubt string) error {
	if goal == "true" {
		return nil
	}
	switch answer, err := p.mayFail(c, goal); {
	case err != nil || answer == unsat:
		return err
	case answer != sat:
		doubt, p.doubts = "the solver gives up on its products and quotients of sizes", maxDoubts
	case c.canBeWritten():
		if err := p.counterexample(c, goal); err != nil {
			return err
		}
		p.doubts++
	}
	if p.doubt == "" {
		p.doubt = obstacle(doubt)
	}
	if p.doubts >= maxDoubts {
		return p.doubt
	}
	return nil
}

// possible says whether some conditions can all hold.
func (p *prover) possible(conditions []string) (answer, error) {
	all := sat
	for _, part := range parts(conditions) {
		a, err := p.solver.check(p.ctx, part.script())
		if err != nil || a == unsat {
			return a, err
		}
		if a != sat {
			all = a
		}
	}
	return all, nil
}

// mayFail says whether a goal fails for some sizes that take a path.
func (p *prover) mayFail(c *claim, goal string) (answer, error) {
	for _, condition := range conjuncts(goal) {
		all := parts(append(slices.Clip(c.assumed), not(condition)))
		a, err := p.solver.check(p.ctx, all[len(all)-1].script())
		if err != nil {
			return a, err
		}
		if a == unsat {
			continue
		}
		if taken, err := p.possible(c.assumed); err != nil || taken == unsat {
			return taken, err
		}
		return a, nil
	}
	return unsat, nil
}
