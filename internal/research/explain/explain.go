package explain

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/rulelang"
)

// A Visitor receives the whole program after each step. Steps count from 1.
// After the last, the program is the output of the optimization.
type Visitor func(number int, step Step, program *mlir.File) error

// File optimizes a file, and explains the result. The visitor may be nil.
func File(ctx context.Context, file *mlir.File, config optimize.Config, visit Visitor) (*Explanation, error) {
	e := &explainer{file: file, speller: newSpeller(file), visit: visit}
	result, err := e.explain(ctx, config)
	if err != nil {
		return nil, err
	}
	output, err := newFlow(ctx, result, result.Output, &config)
	if err != nil {
		return nil, err
	}
	table, timed := config.Model.(*cost.Table)
	if !timed {
		table = cost.IREE()
	}
	e.input.describe(table)
	output.describe(table)
	x := &Explanation{Version: Version, File: file.Name, Stop: string(result.Stop), Steps: append([]Step{}, e.steps...), Timed: timed}
	x.Changes, x.Input, x.Output = compare(e.lineage, e.input, output), e.input.program(result.Before), output.program(result.After)
	x.Rules = lists.Map(config.Rules.Rules(), func(rule *rulelang.Rule) Rule {
		stats := cmp.Or(result.Rules[rule], &optimize.RuleStats{})
		return Rule{rule.Name, rule.Position.String(), stats.Matches, stats.Equalities}
	})
	x.Copies, err = output.copies(ctx, &config, mostCopies)
	return x, err
}

// mostCopies is how many copies an explanation accounts for. Each takes an extraction.
const mostCopies = 30

// RuleUses optimizes a file, and counts the steps of its explanation by rule.
// Any OnMatch of the configuration is still called.
func RuleUses(ctx context.Context, file *mlir.File, config optimize.Config) (map[string]int, error) {
	e := &explainer{file: file}
	if _, err := e.explain(ctx, config); err != nil {
		return nil, err
	}
	return (&Explanation{Steps: e.steps}).Uses(), nil
}

// An explainer joins the replays of a file's blocks.
type explainer struct {
	file    *mlir.File
	speller *speller // nil if the steps need no text
	input   *flow    // likewise
	lineage *lineage
	visit   Visitor
	steps   []Step
	visited int
	cost    float64
	// done holds the output of each unit so far.
	done []*lower.Output
	// unvisited is the program after the latest step.
	unvisited *mlir.Edits
}

func (e *explainer) explain(ctx context.Context, config optimize.Config) (*optimize.Result, error) {
	config.Record = true
	result, err := optimize.File(ctx, e.file, config)
	if err != nil {
		return nil, err
	}
	if e.speller != nil {
		if e.input, err = newFlow(ctx, result, e.file, &config); err != nil {
			return nil, err
		}
		e.lineage = newLineage(result)
	}
	for i, run := range result.Runs {
		if e.file, e.cost, e.done = run.File, run.Before.Cost, nil; e.speller != nil {
			e.speller = newSpeller(run.File)
		}
		if len(run.Inlined) > 0 {
			e.steps = append(e.steps, e.inlineStep(run, result.FileAfter(i)))
		}
		for _, u := range run.Units {
			if u != nil && u.Changed {
				if err := e.unit(ctx, u.Unit, u.Blocks, &config); err != nil {
					return nil, fmt.Errorf("explaining @%s: %w", u.Unit.Name, err)
				}
			}
		}
		if last := len(e.steps) - 1; last >= e.visited { // only the text has its true price
			e.steps[last].Change += run.After.Cost - e.steps[last].Cost
			e.steps[last].Cost = run.After.Cost
		}
		e.unvisited = run.Edits
		if err := e.flush(); err != nil {
			return nil, err
		}
	}
	return result, nil
}

// inlineStep returns the one step of a run that inlines calls. It stands at the first.
func (e *explainer) inlineStep(run *optimize.Run, next *mlir.File) Step {
	step := Step{Rule: rulelang.Inline, Function: run.Inlined[0].Function, Cost: run.Before.Cost, After: []string{}}
	if e.speller == nil {
		return step
	}
	e.locate(&step, run.Inlined[0].Call)
	for _, in := range run.Inlined {
		step.Before = append(step.Before, in.Call.Text(run.File))
		for _, op := range in.Ops {
			step.After = append(step.After, excerpt(next, e.lineage.kept[op]))
		}
	}
	return step
}

// locate puts a step at the op of the input that an op of its run came from.
func (e *explainer) locate(step *Step, at *mlir.Op) {
	at = e.lineage.origin(at)
	step.Op = e.input.places[at]
	step.Line, step.Column = e.input.file.Position(at.Offset)
}

// unit appends the steps of a unit's blocks.
func (e *explainer) unit(ctx context.Context, u *lower.Unit, blocks []optimize.BlockResult, config *optimize.Config) error {
	var before []*lower.Output
	out, err := u.Raise(func(_ *lower.Block, out *lower.Output) (lower.Choice, error) {
		b := blocks[len(before)]
		before = append(before, out.Clone())
		return b.Chooser.Choice(b.Selection), nil
	})
	for i := 0; i < len(blocks) && err == nil; i++ {
		err = e.block(ctx, blocks[i], config, before[i])
	}
	e.done = append(e.done, out)
	return err
}

// stepsPerNode is far more than a proof takes for each node of its e-graph.
const stepsPerNode = 20

// block appends the steps of a block, which comes after those in before.
func (e *explainer) block(ctx context.Context, b optimize.BlockResult, config *optimize.Config, before *lower.Output) error {
	price := optimize.Written(config, b.Block).Cost
	p := newProgram(b.Block, before, b.Chooser.Pricers[0])
	_, nodes := b.Block.E.Size()
	order, goals := output(b, p)
	r := &replay{program: p, config: config, goals: goals, budget: stepsPerNode * nodes}
	r.report = func(c change) error {
		if err := e.flush(); err != nil {
			return err
		}
		now := r.cost()
		e.add(r.program, c, now-price)
		if price = now; e.visit != nil {
			after := before.Clone()
			r.Raise(after, r.choice)
			e.unvisited = lower.Edits(append(slices.Clip(e.done), after)...)
		}
		return ctx.Err()
	}
	return r.run(order)
}

// flush visits the latest step.
func (e *explainer) flush() error {
	if e.visited == len(e.steps) {
		return nil
	}
	if e.visited = len(e.steps); e.visit == nil {
		return nil
	}
	program, err := e.file.Apply(e.unvisited)
	if err != nil {
		return fmt.Errorf("step %d: %w", e.visited, err)
	}
	return e.visit(e.visited, e.steps[e.visited-1], program)
}

// noise is the least change in cost that counts.
const noise = 1e-3

func (e *explainer) add(p *program, c change, delta float64) {
	e.cost += delta
	ventures := c.rule != nil && c.rule.Explore != c.backward
	step := Step{Rule: c.name, Function: p.Unit.Name, Cost: e.cost, Change: delta, Uphill: delta > noise || ventures && delta > -noise}
	for _, v := range slices.Backward(c.went) {
		if c.at == nil {
			c.at = v.origin
		}
	}
	if c.at == nil {
		c.at = p.parts[0].origin
	}
	for _, v := range c.came {
		if v.origin == nil {
			v.origin = c.at
		}
	}
	if e.speller != nil {
		if c.rule != nil {
			step.Definition, step.Backward = c.rule.Position.String(), c.backward
		}
		e.locate(&step, c.at)
		step.Before, step.After = e.speller.change(p, c)
	}
	e.steps = append(e.steps, step)
}

// output lists the classes of a block's output, each before those that it needs, and gives [replay.goals].
func output(b optimize.BlockResult, p *program) (order []algebra.Term, goals map[algebra.Term]algebra.Term) {
	goals = map[algebra.Term]algebra.Term{}
	var walk func(class algebra.Term)
	walk = func(class algebra.Term) {
		if _, seen := goals[class]; seen {
			return
		}
		item := b.Chooser.Items[b.Selection[class]]
		if kept, ok := item.Op.(lower.Kept); ok {
			goals[class] = kept.Term()
		} else {
			goals[class] = p.Restate(item.Node)
		}
		for _, t := range slices.Backward(item.Needs) {
			walk(t)
		}
		order = append(order, class)
	}
	for _, root := range slices.Backward(b.Chooser.Roots) {
		walk(root)
	}
	slices.Reverse(order)
	return order, goals
}
