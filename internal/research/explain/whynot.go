package explain

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/extract"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/internal/suggest"
)

// An Inquiry says what became of some rules, everywhere or at one value.
type Inquiry struct {
	Version int    `json:"version"`
	File    string `json:"file"`
	// Subject is the name of a rule, a set or a value.
	Subject  string    `json:"subject"`
	Stop     string    `json:"stop"`
	Findings []Finding `json:"findings"`
	// Omitted counts the further matches, by outcome. Those that fired are not priced, and count as [Fired].
	Omitted map[Outcome]int `json:"omitted"`
}

// A Finding is what became of a rule at one place.
type Finding struct {
	Rule    string  `json:"rule"`
	Outcome Outcome `json:"outcome"`
	// Function, Line and Column give the op of the input that the match is at, or came from.
	Function string `json:"function,omitempty"`
	Line     int    `json:"line,omitempty"`
	Column   int    `json:"column,omitempty"`
	// Matched are the nodes that the lines of the pattern matched.
	Matched []string `json:"matched,omitempty"`
	Reason  string   `json:"reason"`
	// Guard is the text that refused, and Definition its place as "file:line:column".
	Guard      string `json:"guard,omitempty"`
	Definition string `json:"definition,omitempty"`
	// Loss is how much dearer the best program that was found with the rule's result is.
	Loss float64 `json:"loss,omitempty"`
}

// An Outcome is how far a match got.
type Outcome string

// The outcomes.
const (
	Unmatched Outcome = "no match"
	Refused   Outcome = "refused"
	Unapplied Outcome = "not applied" // the rule is off, or saturation did not get there
	Fired     Outcome = "fired"       // and is one of the following
	Lost      Outcome = "lost"
	Bypassed  Outcome = "bypassed" // the output has no need of the value
	Chosen    Outcome = "chosen"
	Used      Outcome = "used" // in a step of the proof
)

// mostFindings is how many findings of each kind an inquiry lists. Each that fired takes an extraction.
const mostFindings = 8

// WhyNot optimizes a file, and then tries rules on its e-graphs once more. The
// subject names the rules or, with "%", the value at which all are tried.
func WhyNot(ctx context.Context, file *mlir.File, config optimize.Config, subject string) (*Inquiry, error) {
	rules, ops, err := subjectOf(file, config.Rules.Program(), subject)
	if err != nil {
		return nil, err
	}
	proof := &explainer{file: file, speller: newSpeller(file)}
	if _, err := proof.explain(ctx, config); err != nil && !errors.Is(err, errUnfinished) {
		return nil, err
	}
	config.Record, config.NoOpening = true, true
	result, err := optimize.File(ctx, file, config)
	if err != nil {
		return nil, err
	}
	q := &inquirer{
		Inquiry: Inquiry{Version, file.Name, subject, string(result.Stop), []Finding{}, map[Outcome]int{}},
		file:    file, config: &config, evaluator: config.Rules.Program().NewEvaluator(), listed: map[Outcome]int{},
	}
	var scenes []*scene
	for _, b := range result.Main.Blocks() {
		scenes = append(scenes, newScene(b, ops))
	}
	for _, rule := range rules {
		matches := q.uses(proof, rule, ops)
		for _, s := range scenes {
			n, err := q.inquire(ctx, s, rule)
			if matches += n; err != nil {
				return nil, err
			}
		}
		if matches == 0 && ops == nil {
			q.Findings = append(q.Findings, q.nearest(ctx, scenes, rule))
		}
	}
	if ops != nil {
		slices.SortStableFunc(q.Findings, func(a, b Finding) int {
			return slices.Index(farthestFirst, a.Outcome) - slices.Index(farthestFirst, b.Outcome)
		})
	}
	return &q.Inquiry, ctx.Err()
}

// farthestFirst is the order of the findings at a value.
var farthestFirst = []Outcome{Used, Chosen, Lost, Bypassed, Unapplied, Refused}

// subjectOf returns the rules to try and, for a value, the ops that define one of its name.
func subjectOf(file *mlir.File, program *rulelang.Program, subject string) ([]*rulelang.Rule, []*mlir.Op, error) {
	if slices.Contains(rulelang.Steps, subject) || subject == "none" {
		return nil, nil, UnknownError(subject + " is no rule, and has no pattern or guard to ask about")
	}
	if !strings.HasPrefix(subject, "%") {
		rules, err := program.Named(subject)
		if err != nil {
			return nil, nil, UnknownError(err.Error())
		}
		return rules, nil, nil
	}
	var ops []*mlir.Op
	var known []string
	var walk func(b *mlir.Block)
	walk = func(b *mlir.Block) {
		for _, op := range b.Ops {
			for _, v := range op.Results {
				if known = append(known, v.Name); v.Name == subject || strings.HasPrefix(v.Name, subject+"#") {
					ops = append(ops, op)
				}
			}
			for _, inner := range nested(op) {
				walk(inner)
			}
		}
	}
	if walk(file.Body); ops == nil {
		return nil, nil, UnknownError(fmt.Sprintf("no op defines %s%s", subject, suggest.Hint(subject, known)))
	}
	return program.Rules, ops, nil
}

type inquirer struct {
	Inquiry
	file      *mlir.File
	config    *optimize.Config
	evaluator *rulelang.Evaluator
	listed    map[Outcome]int
}

func (q *inquirer) finding(s *scene, m match, outcome Outcome) Finding {
	f := Finding{Rule: m.variant.Rule.Name, Outcome: outcome, Function: s.Block.Unit.Name, Matched: lists.Map(m.nodes, s.Block.Label)}
	f.Line, f.Column = q.file.Position(s.offset(m))
	return f
}

// uses adds a finding if the proof has a rule, at some ops or else anywhere, and returns how often it does.
// The other findings cannot tell, as a later step may rewrite a result, and a later run may be the first to match.
func (q *inquirer) uses(proof *explainer, rule *rulelang.Rule, ops []*mlir.Op) int {
	numbers := lists.Filter(lists.Range(len(proof.steps)), func(n int) bool {
		step := proof.steps[n]
		return step.Rule == rule.Name && (ops == nil || slices.Contains(ops, proof.input.sources[step.Op]))
	})
	if len(numbers) > 0 {
		first := proof.steps[numbers[0]]
		q.Findings = append(q.Findings, Finding{
			Rule: rule.Name, Outcome: Used, Function: first.Function, Line: first.Line, Column: first.Column,
			Reason: fmt.Sprintf("the proof has it in %s, from step %d on", plural(len(numbers), "step"), numbers[0]+1),
		})
	}
	return len(numbers)
}

// inquire adds the findings about a rule in one block, and returns how often it matches.
func (q *inquirer) inquire(ctx context.Context, s *scene, rule *rulelang.Rule) (int, error) {
	var matches []match
	for _, v := range rule.Variants {
		matches = append(matches, s.search(ctx, v, v.Pattern)...)
	}
	slices.SortStableFunc(matches, func(a, b match) int { return s.offset(a) - s.offset(b) })
	q.evaluator.Graph = s.Block.Graph
	for _, m := range matches {
		equalities, refusal := q.evaluator.Apply(m.variant, m.nodes, m.classes)
		outcome := Fired
		if refusal != nil {
			outcome = Refused
		} else if slices.ContainsFunc(equalities, func(e rulelang.Equality) bool { return s.Block.Find(e.Term) != e.Class }) {
			outcome = Unapplied
		}
		if q.listed[outcome]++; q.listed[outcome] > mostFindings {
			q.Omitted[outcome]++
			continue
		}
		f := q.finding(s, m, outcome)
		switch {
		case refusal != nil:
			f.Reason, f.Guard, f.Definition = q.evaluator.Explain(), refusal.Position().Source(), refusal.Position().String()
		case outcome == Fired:
			if err := q.price(ctx, s, m, &f); err != nil {
				return 0, err
			}
		case !slices.Contains(q.config.Rules.Rules(), rule):
			f.Reason = "it would fire, but is not selected"
		default:
			f.Reason = fmt.Sprintf("it would fire, but saturation passed it over or did not get there (%s)", s.Stop)
		}
		q.Findings = append(q.Findings, f)
	}
	return len(matches), nil
}

// price tells whether the output has the result of a match and, if not, what it would cost to have it.
func (q *inquirer) price(ctx context.Context, s *scene, m match, f *Finding) error {
	chooser := s.Chooser
	equalities, _ := q.evaluator.Apply(m.variant, m.nodes, m.classes)

	// Only the top of a result is forced: what is below it may have been improved in turn.
	forced := map[algebra.Term]algebra.Node{}
	problem := chooser.Problem()
	for _, e := range equalities {
		if e.Term != e.Class { // as it is if the result is a variable
			forced[e.Class] = s.node(e.Term)
		}
		if s.Selection[e.Class] >= 0 {
			problem.Roots = append(slices.Clip(problem.Roots), int(e.Class))
		}
	}
	allowed := func(i int) bool {
		it := chooser.Items[i]
		n, ok := forced[it.Class]
		return !ok || it.Head == n.Head && slices.Equal(it.In, n.In) || s.isWritten(it, n)
	}
	present, needed := true, false
	for _, e := range equalities {
		i := s.Selection[e.Class]
		needed, present = needed || i >= 0, present && i >= 0 && allowed(i)
	}
	switch {
	case present:
		f.Outcome, f.Reason = Chosen, "it fired, and the output has its result"
		return nil
	case !needed:
		f.Outcome, f.Reason = Bypassed, "it fired, but the output does without the value that it rewrites"
		return nil
	}
	selection, _, err := problem.Among(ctx, allowed)
	if _, none := errors.AsType[*extract.NoTermError](err); none {
		f.Outcome, f.Reason = Lost, "it fired, but its result needs itself, or a value that is defined too late"
		return nil
	} else if err != nil {
		return err
	}
	f.Outcome, f.Loss = Lost, chooser.Price(selection).Cost-s.Price.Cost
	switch {
	case math.Abs(f.Loss) < noise:
		f.Loss, f.Reason = 0, "it fired, but gains nothing, and ties go to what is nearest the input"
	case f.Loss < 0:
		f.Reason = fmt.Sprintf("it fired and would save %.2f at the nominal size, but is dearer at another, or the extractor missed it", -f.Loss)
	default:
		f.Reason = fmt.Sprintf("it fired, but the best program with its result costs %.2f more", f.Loss)
	}
	return ctx.Err()
}

// nearest describes the longest start of a rule's pattern that matches somewhere.
func (q *inquirer) nearest(ctx context.Context, scenes []*scene, rule *rulelang.Rule) Finding {
	lines := slices.DeleteFunc(slices.Clone(rule.Decl.Binds), func(b *rulelang.Bind) bool { return b.Among != nil })
	line := func(i int) rulelang.Position {
		file, last := rule.Position.File, lines[i].Ops[len(lines[i].Ops)-1].End
		return rulelang.Position{File: file, Start: lines[i].Name.Start, End: last + strings.Index(file.Text[last:], ")") + 1}
	}
	f := Finding{Rule: rule.Name, Outcome: Unmatched, Reason: "no op matches the first line of its pattern"}
	f.Guard, f.Definition = line(0).Source(), line(0).String()
	for n := len(lines) - 1; n > 0; n-- {
		count := 0
		for _, s := range scenes {
			for _, v := range rule.Variants {
				if start := v.Pattern[:n]; isPattern(start) {
					matches := s.search(ctx, v, start)
					if count == 0 && len(matches) > 0 {
						f = q.finding(s, matches[0], Unmatched)
					}
					count += len(matches)
				}
			}
		}
		if count > 0 {
			f.Reason = fmt.Sprintf("its pattern gets as far as line %d of %d in %s, and no op there matches the next", n, len(lines), plural(count, "place"))
			f.Guard, f.Definition = line(n).Source(), line(n).String()
			break
		}
	}
	return f
}

// isPattern reports whether each atom shares a variable with an earlier one.
func isPattern(atoms egraph.Pattern) bool {
	var seen []egraph.Var
	for i, a := range atoms {
		vars := slices.Concat(a.Children, a.Among, []egraph.Var{a.Class})
		if i > 0 && !slices.ContainsFunc(vars, func(v egraph.Var) bool { return slices.Contains(seen, v) }) {
			return false
		}
		seen = append(seen, vars...)
	}
	return true
}
