package explain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/egraph"
	"github.com/satin/satin/extract"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/rulelang"
)

// A Copy is an op of the output that only moves data, together with its like in other layers.
type Copy struct {
	// Name, Type and Line are those of the first.
	Name string `json:"name"`
	Type string `json:"type"`
	Line int    `json:"line"`
	// Ops are the positions of all in the output's [Program.Ops], and Cost is their sum.
	Ops  []int   `json:"ops"`
	Cost float64 `json:"cost"`

	// Outcome says why the first is left: [Unmatched], [Refused], [Lost], or [Unapplied] after a limit.
	Outcome Outcome `json:"outcome"`
	Reason  string  `json:"reason"`
	// Rule, if set, is the one that refused or that gives the alternative. The rest is as in a [Finding].
	Rule       string  `json:"rule,omitempty"`
	Guard      string  `json:"guard,omitempty"`
	Definition string  `json:"definition,omitempty"`
	Loss       float64 `json:"loss,omitempty"`
}

// CopyKinds are those of the ops that only move data.
var CopyKinds = []cost.Kind{cost.Slice, cost.Insert, cost.Concat, cost.Pad, cost.Transpose, cost.Broadcast, cost.Pack, cost.Unpack}

// Copies returns the costliest copies that an optimization has left, and why.
func Copies(ctx context.Context, result *optimize.Result, config optimize.Config, most int) ([]Copy, error) {
	output, err := newFlow(ctx, result, result.Output, &config)
	if err != nil {
		return nil, err
	}
	return output.copies(ctx, &config, most)
}

// copies saturates the program once more, so that the answers are about the ops that it has.
func (f *flow) copies(ctx context.Context, config *optimize.Config, most int) ([]Copy, error) {
	copies := foldCopies(f.ops)
	copies = copies[:min(len(copies), most)]
	ops := lists.Map(copies, func(c Copy) *mlir.Op { return f.sources[c.Ops[0]] })
	blocks, err := f.listing.Saturate(ctx, ops)
	if err != nil {
		return nil, err
	}
	for _, b := range blocks {
		s := newScene(b, ops)
		q := &copyInquirer{scene: s, problem: b.Chooser.Problem(), evaluator: config.Rules.Program().NewEvaluator()}
		q.evaluator.Graph = b.Block.Graph
		for _, rule := range config.Rules.Rules() {
			for _, v := range rule.Variants {
				q.matches = append(q.matches, s.search(ctx, v, v.Pattern)...)
			}
		}
		for _, it := range b.Block.Written() {
			if i := slices.Index(ops, it.Op.(lower.Kept).MLIR()); i >= 0 {
				if err := q.inquire(ctx, &copies[i], it.Class); err != nil {
					return nil, err
				}
			}
		}
	}
	return copies, ctx.Err()
}

// foldCopies groups the copies that look the same, and have neighbours that do. The costliest come first.
func foldCopies(ops []Op) []Copy {
	copies, numbers, users := []Copy{}, map[string]int{}, users(ops)
	for i, op := range ops {
		if !slices.Contains(CopyKinds, op.Kind) || op.Cost <= noise {
			continue
		}
		names := func(places []int) []string {
			return slices.Compact(lists.Map(places, func(j int) string { return ops[j].Name + ops[j].Type }))
		}
		look := fmt.Sprint(op.Name, op.Type, op.Cost, names(operands(ops, i)), names(users[i]))
		if _, ok := numbers[look]; !ok {
			numbers[look], copies = len(copies), append(copies, Copy{Name: op.Name, Type: op.Type, Line: op.Line})
		}
		c := &copies[numbers[look]]
		c.Ops, c.Cost = append(c.Ops, i), c.Cost+op.Cost
	}
	slices.SortStableFunc(copies, func(a, b Copy) int { return cmp.Compare(b.Cost, a.Cost) })
	return copies
}

// A copyInquirer has the matches at the copies of one block.
type copyInquirer struct {
	*scene
	problem   *optimize.Problem
	evaluator *rulelang.Evaluator
	matches   []match
}

// inquire says why a class is computed by a copy.
func (q *copyInquirer) inquire(ctx context.Context, c *Copy, class algebra.Term) error {
	matches := lists.Filter(q.matches, func(m match) bool { return slices.Contains(m.at, class) })
	other, _, err := q.problem.Among(ctx, func(i int) bool {
		it := q.Chooser.Items[i]
		return it.Class != class || !slices.Contains(CopyKinds, it.Kind)
	})
	if _, none := errors.AsType[*extract.NoTermError](err); none {
		q.refusal(c, class, matches)
	} else if err != nil {
		return err
	} else {
		q.alternative(c, matches, other)
	}
	if q.Stop != egraph.Saturated {
		c.Reason += fmt.Sprintf(" (saturation stopped at the %s)", q.Stop)
	}
	return nil
}

// alternative describes the best selection that does without the copy.
func (q *copyInquirer) alternative(c *Copy, matches []match, other []int) {
	isTaken := func(e rulelang.Equality) bool {
		if q.Block.Find(e.Term) != e.Class || other[e.Class] < 0 || other[e.Class] == q.Selection[e.Class] {
			return false
		}
		it, n := q.Chooser.Items[other[e.Class]], q.node(e.Term)
		return it.Head == n.Head && slices.Equal(it.In, n.In)
	}
	subject := "the best program without it"
	for _, m := range matches {
		if equalities, _ := q.evaluator.Apply(m.variant, m.nodes, m.classes); slices.ContainsFunc(equalities, isTaken) {
			c.Rule = m.variant.Rule.Name
			subject += ", by " + c.Rule + ","
			break
		}
	}
	switch loss := q.Chooser.Price(other).Cost - q.Price.Cost; {
	case loss > noise:
		c.Outcome, c.Loss, c.Reason = Lost, loss, fmt.Sprintf("%s costs %.2f more", subject, loss)
	case loss > -noise:
		c.Outcome, c.Reason = Lost, subject+" costs the same"
	default:
		c.Outcome, c.Loss = Unapplied, loss
		c.Reason = fmt.Sprintf("%s costs %.2f less, but a limit came first, or it is dearer at another size", subject, -loss)
	}
}

// refusal describes the match that came nearest to joining the copy with a neighbour: the one
// with the most ops as they are written, and of those the one that passed the most guards.
func (q *copyInquirer) refusal(c *Copy, class algebra.Term, matches []match) {
	c.Outcome, c.Reason = Unmatched, "no rule matches it together with a neighbour"
	var best []int
	var fired []string
	for _, m := range matches {
		if !hasNeighbour(m, class) {
			continue
		}
		rule := m.variant.Rule
		_, refusal := q.evaluator.Apply(m.variant, m.nodes, m.classes)
		if refusal == nil {
			fired = append(fired, rule.Name)
			continue
		}
		at := refusal.Position()
		if rank := []int{q.written(m), progress(rule, at)}; slices.Compare(rank, best) > 0 {
			best, c.Outcome, c.Rule, c.Guard, c.Definition = rank, Refused, rule.Name, at.Source(), at.String()
			c.Reason = rule.Name + " refused: " + q.evaluator.Explain()
		}
	}
	if c.Outcome == Unmatched && fired != nil {
		c.Reason = "the rules that match it leave a copy like it: " + strings.Join(slices.Compact(fired), ", ")
	}
}

// hasNeighbour reports whether a match has an op besides that of a class. A constant does not count.
func hasNeighbour(m match, class algebra.Term) bool {
	for k, n := range m.nodes {
		if m.at[k] != class && len(n.In) > 0 {
			return true
		}
	}
	return false
}

// written counts the nodes of a match that the program has.
func (q *copyInquirer) written(m match) (n int) {
	for k, class := range m.at {
		if i := q.Selection[class]; i >= 0 && q.isWritten(q.Chooser.Items[i], m.nodes[k]) {
			n++
		}
	}
	return n
}

// progress is how far into its text a rule got. A refusal in a definition elsewhere counts for nothing.
func progress(rule *rulelang.Rule, at rulelang.Position) int {
	if at.File != rule.Position.File {
		return 0
	}
	return max(at.Start-rule.Position.Start, 0)
}
