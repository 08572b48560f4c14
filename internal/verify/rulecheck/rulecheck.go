// Package rulecheck tests a rule from its text alone.
//
// It writes small programs in which the rule's pattern matches, and lowers
// them. At each match where the rule fires, it raises the program with the
// rule's right side in place, whatever that costs. That text must parse, and
// must agree with the first in the interpreter, which knows nothing of rules.
//
// A rule is most often wrong just outside of where it is right. So the programs
// in which it fired, or a guard refused, are kept and varied. And it is often
// wrong only in a corner, such as a high rank, so each corner gets its share.
package rulecheck

import (
	"cmp"
	"context"
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/dialect"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/internal/verify/build"
	"github.com/satin/satin/internal/verify/check"
)

// DefaultTrials is how often a rule should fire, unless [Options] say otherwise.
const DefaultTrials = 300

const (
	matchesPerProgram = 4
	// A large program gets only the inputs that have its own sizes.
	inputsPerProgram, inputsPerLargeProgram = 4, 2
	// workPerRun limits the interpreter's steps, and its elements in memory.
	// A large program gets workPerElement of its largest tensor.
	workPerRun, workPerElement = 1 << 22, 32
)

// Options adjust a check. The zero value is ready to use.
type Options struct {
	// Trials is how often the rule should fire. Its alternatives share them.
	Trials int
	// Seed picks other programs.
	Seed uint64
	// SkipShrinking leaves a counterexample as it was found.
	SkipShrinking bool
	// Work is what each run of an [Example] may take, if that is more than a small program needs.
	Work int64
	// OnRewrite, if set, is given both sides each time that they agree.
	OnRewrite func(before, after string)
}

// A Status sums up the check of a rule.
type Status string

// The statuses.
const (
	Passed Status = "ok"
	Wrong  Status = "wrong"
	// NeverFired means that the rule, or one of its alternatives, is untested.
	NeverFired Status = "never fired"
	// Undecided means that the rule fired, but the interpreter cannot judge it.
	Undecided Status = "cannot tell"
)

// A Report is the result of checking a rule.
type Report struct {
	Status Status
	// Reason explains any status but Passed.
	Reason string
	// Before is a small program on which the rule is wrong. After is what the
	// rule makes of it, if it got that far.
	Before, After string
	// Matches counts the evaluations of the rule, Fired those that gave a
	// result, and Agreed those whose result the interpreter confirmed.
	Matches, Fired, Agreed int
	// Refusals are in the order of their positions.
	Refusals []Refusal
	// Doubts has the reason for each result that the interpreter could not judge.
	Doubts   []string
	Coverage Coverage
}

// A Refusal counts the matches that a guard or an expression abandoned.
type Refusal struct {
	rulelang.Position
	Count int
	// Example says why it abandoned the first.
	Example string
}

// Rule checks a rule of a program. Its only error is that of ctx.
func Rule(ctx context.Context, program *rulelang.Program, rule *rulelang.Rule, options Options) (*Report, error) {
	name := fnv.New64a()
	name.Write([]byte(rule.Name))
	random := rand.New(rand.NewPCG(options.Seed, name.Sum64()))
	c := newChecker(ctx, program, options)
	trials := cmp.Or(options.Trials, DefaultTrials)
	var unfired *rulelang.Variant
	for _, v := range rule.Variants {
		before := c.Fired
		if c.search(v, max(trials/len(rule.Variants), (trials+3)/4), random); c.Status == Wrong {
			break
		}
		if c.Fired == before {
			unfired = cmp.Or(unfired, v)
		}
	}
	return c.report(unfired), ctx.Err()
}

// Example checks a rule on one function, instead of generated ones.
func Example(ctx context.Context, program *rulelang.Program, rule *rulelang.Rule, file *mlir.File, options Options) (*Report, error) {
	c := newChecker(ctx, program, options)
	for _, v := range rule.Variants {
		if c.Status != Wrong {
			c.apply(v, file)
		}
	}
	if c.Fired == 0 {
		return c.report(rule.Variants[0]), ctx.Err()
	}
	return c.report(nil), ctx.Err()
}

type checker struct {
	Report
	ctx       context.Context
	options   Options
	program   *rulelang.Program
	evaluator *rulelang.Evaluator
	refusals  map[rulelang.Position]Refusal
	// inputs is how many a program gets, and work limits the run on each.
	inputs int
	work   int64
}

func newChecker(ctx context.Context, program *rulelang.Program, options Options) *checker {
	return &checker{
		ctx: ctx, options: options, program: program, evaluator: program.NewEvaluator(),
		refusals: map[rulelang.Position]Refusal{}, inputs: inputsPerProgram, work: max(workPerRun, options.Work),
		Report: Report{Coverage: Coverage{Ranks: []int{}, ElementTypes: []string{}}},
	}
}

// report settles the status, given a variant that should have fired and did not, or nil.
func (c *checker) report(unfired *rulelang.Variant) *Report {
	c.Refusals = slices.SortedFunc(maps.Values(c.refusals), func(a, b Refusal) int {
		return cmp.Or(cmp.Compare(a.File.Name, b.File.Name), cmp.Compare(a.Start, b.Start), cmp.Compare(a.End, b.End))
	})
	switch {
	case c.Status == Wrong:
	case unfired != nil:
		c.Status, c.Reason = NeverFired, c.whyUnfired(unfired)+"; generated programs have results of rank 0 to 6"
	case c.Status != Undecided && c.Agreed > 0:
		c.Status, c.Reason = Passed, ""
	default:
		c.Status = Undecided
	}
	return &c.Report
}

func (c *checker) whyUnfired(v *rulelang.Variant) string {
	lacksMaker := func(sig *algebra.Signature) bool {
		return sig != nil && sig.Declaration == nil && tensorMakers[sig.Name] == nil && scalarMakers[sig.Name] == nil
	}
	switch i := slices.IndexFunc(v.Ops, lacksMaker); {
	case i >= 0:
		return "the checker has no generator for " + v.Ops[i].Name
	case c.Fired > 0:
		names := lists.Map(v.Ops, func(sig *algebra.Signature) string { return cmp.Or((&line{sig: sig}).op(), "_") })
		return "it fired, but not with the ops " + build.Join(names)
	case c.Matches == 0:
		return "no program was found that its pattern matches"
	}
	most := slices.MaxFunc(c.Refusals, func(a, b Refusal) int { return cmp.Compare(a.Count, b.Count) })
	return fmt.Sprintf("of %d matches, %d were refused at %s: %s", c.Matches, most.Count, most.Position, most.Example)
}

// lower returns the block of a file's only function.
func lowered(ctx context.Context, file *mlir.File, options lower.Options) (*lower.Block, error) {
	unit := lower.Units(file)[1]
	if err := unit.Lower(ctx, options); err != nil {
		return nil, err
	}
	return unit.Blocks[0], nil
}

type match struct {
	nodes   []algebra.Node
	classes []algebra.Term
}

func (c *checker) matches(b *lower.Block, v *rulelang.Variant) (found []match) {
	collect := &egraph.Rule{Pattern: v.Pattern, AmongRest: true, Apply: func(m *egraph.Match) {
		found = append(found, match{lists.Map(m.Nodes, b.Node), lists.Map(m.Classes, func(id egraph.ID) algebra.Term { return algebra.Term(id) })})
	}}
	egraph.NewRunner(b.E, egraph.Limits{}).Iterate(c.ctx, []*egraph.Rule{collect})
	return found[:min(len(found), matchesPerProgram)]
}

// try is apply for a generated program, whose largest tensor has some elements.
func (c *checker) try(v *rulelang.Variant, text string, elements int) (ending rulelang.Position, matched bool) {
	c.inputs, c.work = inputsPerProgram, max(workPerRun, workPerElement*int64(elements))
	if elements > usualElements/2 {
		c.inputs = inputsPerLargeProgram
	}
	file, err := mlir.Parse("before", text)
	if err != nil || len(file.Warnings) > 0 { // the generator leaves some of MLIR's demands to the verifier
		return ending, false
	}
	return c.apply(v, file)
}

// apply applies a variant to each match in a program. It returns where the last
// was refused, or nowhere if one fired.
func (c *checker) apply(v *rulelang.Variant, file *mlir.File) (ending rulelang.Position, matched bool) {
	b, err := lowered(c.ctx, file, lower.Options{Dialects: dialect.All, Views: true, Reify: true, CSE: true, DCE: true, MaxGrowth: workPerRun, Declared: c.program.Declared})
	if err != nil {
		return ending, false
	}
	c.evaluator.Graph = b.Graph
	matches, fired := c.matches(b, v), c.Fired
	for _, m := range matches {
		c.Matches++
		equalities, refusal := c.evaluator.Apply(v, m.nodes, m.classes)
		switch {
		case refusal == nil:
			c.Fired++
			if c.judge(file, b, equalities, v.Rule.Inexact) {
				c.Agreed++
				c.Coverage.add(b.Graph, v.Ops, m)
			}
		case refusal.Bug:
			c.fail(refusal.Position().String()+": "+c.evaluator.Explain(), file.Text, "")
		default:
			ending = refusal.Position()
			r, ok := c.refusals[ending]
			if !ok {
				r = Refusal{Position: ending, Example: c.evaluator.Explain()}
			}
			r.Count++
			c.refusals[ending] = r
		}
		if c.Status == Wrong {
			break
		}
	}
	if c.Fired > fired {
		ending = rulelang.Position{}
	}
	return ending, len(matches) > 0
}

func (c *checker) fail(reason, before, after string) {
	c.Status, c.Reason, c.Before, c.After = Wrong, reason, before, after
}

// judge compares a program with each that an equality makes of it, and reports whether all agree.
func (c *checker) judge(before *mlir.File, b *lower.Block, equalities []rulelang.Equality, inexact bool) bool {
	for _, e := range equalities {
		out := lower.NewOutput()
		b.Substitute(out, e.Class, e.Term)
		var text strings.Builder
		var after *mlir.File
		err := before.Write(&text, lower.Edits(out))
		if err == nil {
			after, err = mlir.Parse("after", text.String())
		}
		if err == nil && len(after.Warnings) > 0 {
			err = after.Warnings[0]
		}
		if err != nil {
			c.fail("the result is not valid: "+err.Error(), before.Text, text.String())
			return false
		}
		verdict := check.Programs(c.ctx, before, after, check.Options{Trials: c.inputs, Work: c.work, Memory: 2 * c.work, Inexact: inexact})
		verdict.Function = ""
		switch name := c.declaredIn(before.Text + after.Text); {
		case verdict.Internal:
			c.Status, c.Reason = Undecided, verdict.Reason
			return false
		case verdict.Kind != check.Same && name != "":
			c.Status, c.Reason = Undecided, "its results are well typed, but their values depend on what "+name+" computes"
			return false
		case verdict.Kind == check.Different:
			c.fail(strings.TrimPrefix(verdict.String(), "different: "), before.Text, after.Text)
			return false
		case verdict.Kind == check.Unknown:
			c.Reason, c.Doubts = cmp.Or(c.Reason, verdict.Reason), append(c.Doubts, verdict.Reason)
			return false
		case c.options.OnRewrite != nil:
			c.options.OnRewrite(before.Text, after.Text)
		}
	}
	return true
}

// declaredIn returns the name of a declared op that a text uses and the interpreter does not know, or "".
func (c *checker) declaredIn(text string) string {
	for _, name := range slices.Sorted(maps.Keys(c.program.Declared)) {
		if strings.Contains(text, `"`+name+`"`) && !mlir.Knows(name) {
			return name
		}
	}
	return ""
}
