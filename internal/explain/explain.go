package explain

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/tensor"
)

// A Visitor receives the whole program after each step, as edits of the input.
// Steps count from 1. After the last, the edits are those of the optimization.
type Visitor func(number int, step Step, edits *mlir.Edits) error

// File optimizes a file, and explains the result. The visitor may be nil.
func File(ctx context.Context, file *mlir.File, config optimize.Config, visit Visitor) (*Explanation, error) {
	e := &explainer{file: file, speller: newSpeller(file), visit: visit}
	result, err := e.explain(ctx, config)
	if err != nil {
		return nil, err
	}
	var text strings.Builder
	if err := file.Write(&text, result.Edits); err != nil {
		return nil, err
	}
	output, err := mlir.Parse("<output>", text.String())
	if err != nil {
		return nil, err
	}
	summary := result.Summary()
	input := Program{Cost: summary.Before.Cost, Bytes: summary.Before.Bytes}
	optimized := Program{Cost: summary.After.Cost, Bytes: summary.After.Bytes}
	input.Ops, optimized.Ops = dataflows(file, output, result.Edits, config.NominalSize)
	return &Explanation{Version, file.Name, string(summary.Stop), input, append([]Step{}, e.steps...), optimized}, nil
}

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
	visit   Visitor
	steps   []Step
	cost    float64
	// done holds the output of each unit so far.
	done []*tensor.Output
	// unvisited is the program after the latest step.
	unvisited *mlir.Edits
}

func (e *explainer) explain(ctx context.Context, config optimize.Config) (*optimize.Result, error) {
	logs := record(&config)
	result, blocks, err := run(ctx, e.file, config)
	if err != nil {
		return nil, err
	}
	e.cost = result.Summary().Before.Cost
	for len(blocks) > 0 {
		out := tensor.NewOutput()
		for _, b := range blocks[0].Block.Blocks {
			if len(blocks) == 0 || b != blocks[0].Block { // it has nothing to optimize
				b.Raise(out, func(tensor.Term) tensor.Node { return tensor.Node{} })
				continue
			}
			if err := e.block(ctx, blocks[0], logs.get(b), &config, out); err != nil {
				return nil, fmt.Errorf("explaining @%s: %w", b.Name, err)
			}
			blocks = blocks[1:]
		}
		e.done = append(e.done, out)
	}
	e.unvisited = result.Edits
	return result, e.flush()
}

// block appends the steps of a block, and adds it to out.
func (e *explainer) block(ctx context.Context, b block, l *log, config *optimize.Config, out *tensor.Output) error {
	b.Block.OnFound = nil
	before, cost := out.Clone(), b.Before.Cost
	b.Block.Raise(out, b.chooser.Choice(b.Selection))
	r := &replay{program: newProgram(b, l, config.Model, before), ctx: ctx}
	r.report = func(c change) error {
		if err := e.flush(); err != nil {
			return err
		}
		now := r.cost()
		e.add(r.program, c, now-cost)
		if cost = now; e.visit != nil {
			after := before.Clone()
			r.E.Rebuild()
			r.Raise(after, r.choice)
			e.unvisited = tensor.Edits(append(slices.Clip(e.done), after)...)
		}
		return nil
	}
	return r.run(usersFirst(b))
}

// flush visits the latest step.
func (e *explainer) flush() error {
	if e.visit == nil || len(e.steps) == 0 {
		return nil
	}
	return e.visit(len(e.steps), e.steps[len(e.steps)-1], e.unvisited)
}

// noise is the least change in cost that counts.
const noise = 1e-3

func (e *explainer) add(p *program, c change, delta float64) {
	e.cost += delta
	ventures := c.move != nil && c.move.rule.Explore != c.move.backward
	step := Step{Rule: c.name, Function: p.Name, Cost: e.cost, Change: delta, Uphill: delta > noise || ventures && delta > -noise}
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
		if c.move != nil {
			step.Definition, step.Backward = c.move.rule.Position.String(), c.move.backward
		}
		step.Line, step.Column = e.file.Position(c.at.Offset)
		step.Before, step.After = e.speller.change(p, c)
	}
	e.steps = append(e.steps, step)
}

// usersFirst lists the classes of a block's output, each before those that it needs.
func usersFirst(b block) (order []tensor.Term) {
	seen := make([]bool, b.chooser.Classes)
	var walk func(class tensor.Term)
	walk = func(class tensor.Term) {
		if !seen[class] {
			seen[class] = true
			for _, t := range slices.Backward(b.chooser.Items[b.Selection[class]].Needs) {
				walk(t)
			}
			order = append(order, class)
		}
	}
	for _, root := range slices.Backward(b.chooser.Roots) {
		walk(root)
	}
	slices.Reverse(order)
	return order
}
