package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/research/explain"
)

// A Hunk is the changes that look the same, as those of a model's layers do.
type Hunk struct {
	// Places are positions in [explain.Explanation.Changes], and Saving is their sum.
	Places []int   `json:"places"`
	Saving float64 `json:"saving"`
}

// Explanation returns the page of 'satin explain'. Its figures come from the explanation.
func Explanation(e *explain.Explanation) Page {
	p := Page{Command: "explain", Subject: e.File}
	p.explain(e)
	return p
}

// explain adds the sections about an optimization.
func (p *Page) explain(e *explain.Explanation) {
	p.Explanation, p.Hunks, p.CopyKinds = e, hunks(e), explain.CopyKinds
	if e.Stop != string(egraph.Saturated) {
		p.Warnings = append(p.Warnings, fmt.Sprintf("Saturation stopped early (%s), so its rules may reach a cheaper program.", e.Stop))
	}
}

// hunks folds the changes. The first saves most, in all its places together.
func hunks(e *explain.Explanation) (all []Hunk) {
	numbers := map[string]int{}
	for i, c := range e.Changes {
		key := look(c.Before, e.Input.Ops) + "|" + look(c.After, e.Output.Ops)
		if _, ok := numbers[key]; !ok {
			numbers[key], all = len(all), append(all, Hunk{})
		}
		h := &all[numbers[key]]
		h.Places, h.Saving = append(h.Places, i), h.Saving+c.Saving
	}
	slices.SortStableFunc(all, func(a, b Hunk) int { return cmp.Compare(b.Saving, a.Saving) })
	return all
}

// look is the same for pictures that differ only in their values' names and in what feeds them.
func look(p explain.Picture, ops []explain.Op) string {
	var text strings.Builder
	for n, op := range lists.Pick(ops, p.Ops) {
		fmt.Fprintln(&text, op.Name, op.Type, op.Changed, lists.Map(p.Operands[n], func(from int) string {
			if from < len(p.Inputs) {
				return ops[p.Inputs[from]].Type
			}
			return fmt.Sprint(from - len(p.Inputs))
		}))
	}
	return text.String()
}
