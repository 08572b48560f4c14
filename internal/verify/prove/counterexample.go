package prove

import (
	"fmt"
	"slices"
	"strings"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/dialect"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/verify/rulecheck"
)

// maxWork bounds the run of a counterexample, as satin check does by default.
const maxWork = 1 << 26

// counterexample writes a small program on which a goal fails. It returns errRefuted if the interpreter sees the rule go wrong on that.
func (p *prover) counterexample(c *claim, goal string) error {
	values, err := p.smallModel(c, goal)
	if values == nil {
		return err
	}
	var file *mlir.File
	_ = attempt(func() error { // a size may be one that no static program has
		file = p.write(c.match, values)
		return nil
	})
	if file == nil {
		return nil
	}
	report, err := rulecheck.Example(p.ctx, p.program, p.variant.Rule, file, rulecheck.Options{Work: maxWork})
	if err != nil || report.Status != rulecheck.Wrong {
		return err
	}
	p.Reason, p.Before, p.After = report.Reason, report.Before, report.After
	return errRefuted
}

// smallModel returns a value for each symbol. It takes the bounds that it can have, from the most useful on.
func (p *prover) smallModel(c *claim, goal string) (fixed, error) {
	symbols := lists.Map(c.symbols, c.text)
	wishes := lists.Map(c.strides, func(stride size) string { return c.atMost(one, stride) })
	// An op that is plainly undefined would be refused, so a wrong element makes the better example.
	readsNothing := func(condition string) bool {
		return !strings.Contains(condition, "(x") && !strings.Contains(condition, " x")
	}
	wishes = append(wishes, lists.Filter(conjuncts(goal), readsNothing)...)
	for _, t := range c.built {
		wishes = append(wishes, c.hasElements(c.Shape(t)))
	}
	for _, most := range []int64{1 << 24, 1 << 21, 1 << 12, 64, 8, 3, 2, 1} {
		wishes = append(wishes, lists.Map(symbols, func(s string) string { return apply("<=", s, numeral(most)) })...)
	}
	var granted []string
	for _, wish := range wishes {
		answer, err := p.solver.solve(p.ctx, c.script(goal, append(granted, wish)...))
		if err != nil {
			return nil, err
		}
		if answer == sat {
			granted = append(granted, wish)
		} else if answer != unsat {
			break
		}
	}
	values, err := p.solver.model(p.ctx, c.script(goal, granted...), symbols)
	if values == nil {
		return nil, err
	}
	model := fixed{}
	for i, n := range values {
		model[i] = n
	}
	return model, nil
}

// write returns a match as a function that returns the value of each op in its pattern. The dialects spell it.
func (p *prover) write(symbolic *match, values fixed) *mlir.File {
	rebuild := func(g *algebra.Graph) *match {
		m := newMatch(p.variant, &tape{made: slices.Clone(symbolic.made), options: slices.Clone(symbolic.options)}, p.Rank, values)
		if m.again = func(fixed) {}; g != nil {
			m.Graph, m.concrete = g, true
		}
		m.build()
		return m
	}
	m := rebuild(nil)
	results := lists.Filter(lists.Range(len(m.nodes)), func(i int) bool { return !m.isOperand(m.classes[p.variant.Pattern[i].Class]) })
	typeOf := func(i int) string { return m.nodes[i].Type.MLIR.Text }
	inputs := lists.Map(lists.Range(len(m.inputs)), func(i int) string { return fmt.Sprintf("%%x%d: %s", i, m.Type(m.inputs[i]).MLIR) })
	types, names := strings.Join(lists.Map(results, typeOf), ", "), lists.Map(results, func(i int) string { return fmt.Sprint("%r", i) })

	// Each result is first a constant, in whose place its op is raised.
	holes := lists.Map(results, func(i int) string {
		if m.nodes[i].Type.IsTensor() {
			return fmt.Sprintf("  %%r%d = arith.constant dense<%[1]d.5> : %s\n", i, typeOf(i))
		}
		return fmt.Sprintf("  %%r%d = arith.constant %[1]d.5 : %s\n", i, typeOf(i))
	})
	file, err := mlir.Parse("before", fmt.Sprintf("func.func @f(%s) -> (%s) {\n%s  return %s : %[2]s\n}\n",
		strings.Join(inputs, ", "), types, strings.Join(holes, ""), strings.Join(names, ", ")))
	need(err == nil)
	unit := lower.Units(file)[1]
	need(unit.Lower(p.ctx, lower.Options{Dialects: dialect.All}) == nil)
	b, out := unit.Blocks[0], lower.NewOutput()
	written := b.Written()
	m = rebuild(b.Graph)
	b.E.Rebuild()
	b.Raise(out, func(t term) algebra.Node {
		if k := slices.IndexFunc(written, func(it lower.Item) bool { return it.Class == t }); k >= 0 {
			return m.nodes[results[k]]
		}
		return b.Members(t)[0]
	})
	var text strings.Builder
	need(file.Write(&text, lower.Edits(out)) == nil)
	file, err = mlir.Parse("before", text.String())
	need(err == nil && len(file.Warnings) == 0)
	return file
}

// canBeWritten reports whether a match has only bodies that formulas can make.
func (m *match) canBeWritten() bool {
	return !slices.ContainsFunc(m.bodies, (*algebra.Body).HasWindows) && !slices.ContainsFunc(m.built, m.IsIota)
}

func (m *match) isOperand(t term) bool {
	return slices.ContainsFunc(m.nodes, func(n algebra.Node) bool { return slices.Contains(n.In, t) })
}
