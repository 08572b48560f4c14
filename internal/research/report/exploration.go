package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/research/explain"
	"github.com/satin/satin/internal/research/explore"
)

// A Spread says how many orders reach each cost, beside some costs of note.
type Spread struct {
	Costs  []float64 `json:"costs"`
	Orders []int     `json:"orders"`
	Marks  []Mark    `json:"marks"`
}

// A Mark is a cost of note.
type Mark struct {
	Label string  `json:"label"`
	Cost  float64 `json:"cost"`
}

// Exploration returns the page of 'satin explore'. The explanation is that of saturation's result.
func Exploration(r *explore.Result, e *explain.Explanation) Page {
	p := Page{Command: "explore", Subject: r.File, Spread: spread(r), Tables: []Table{strategies(r), groups(r), top(r)}, Figures: []Figure{
		{Label: "input", Value: cost(r.Input.Cost).Text},
		{"saturation", cost(r.Saturation.Cost).Text, string(r.Saturation.Stop)},
		{"one pass", cost(r.Together.Cost).Text, string(r.Together.Stop)},
	}}
	for _, s := range r.Searches() {
		p.Figures = append(p.Figures, Figure{string(s.Method), cost(s.Cost).Text, string(s.Stop)})
	}
	p.Figures = append(p.Figures, Figure{Label: "best order", Value: cost(r.Best).Text},
		Figure{Label: "median order", Value: cost(r.Median).Text}, Figure{Label: "worst order", Value: cost(r.Worst).Text})
	list := func(names []string) string {
		return strings.TrimSuffix(fmt.Sprintf("%d (%s)", len(names), strings.Join(names, ", ")), " ()")
	}
	p.Notes = []string{"Orders: " + r.Coverage() + ".", fmt.Sprintf("Passes: %s, and %s that cannot fire.", list(r.Passes), list(r.Idle))}
	if len(r.Top) > 0 && !r.TopProved {
		p.Warnings = []string{explore.TopCutShort}
	}
	p.explain(e)
	return p
}

func spread(r *explore.Result) *Spread {
	saturation := "saturation"
	if r.Saturation.Stop != egraph.Saturated {
		saturation += " (" + string(r.Saturation.Stop) + ")"
	}
	s := &Spread{Costs: []float64{}, Marks: []Mark{{saturation, r.Saturation.Cost}, {"one pass", r.Together.Cost}}}
	for _, g := range r.Groups {
		s.Costs, s.Orders = append(s.Costs, g.Cost), append(s.Orders, g.Orders)
	}
	return s
}

// programTable has a column for what made a program, those for the program, and then some more.
func programTable(title, first string, more ...string) Table {
	return Table{Title: title, Columns: slices.Concat([]string{first, "program", "cost", "regret", "ops"}, more)}
}

func (t *Table) addProgram(first Cell, p explore.Program, more ...Cell) {
	t.add(slices.Concat([]Cell{first, text(fmt.Sprintf("%.6s", p.ID)), cost(p.Cost), cost(p.Regret), count(p.Ops)}, more)...)
}

func flags(s string) Cell { return Cell{Text: s, Flags: true} }

func strategies(r *explore.Result) Table {
	t := programTable("Strategies", "strategy", "steps", "stop", "flags for satin opt")
	t.Remark = "Regret is the cost above the cheapest program that anything reached. The sections from \"Where the time goes\" on are about saturation's."
	t.addProgram(text("input"), r.Input)
	t.addProgram(text("saturation"), r.Saturation.Program, Cell{}, text(r.Saturation.Stop))
	t.addProgram(text("one pass"), r.Together.Program, count(r.Together.Steps), text(r.Together.Stop), flags(r.Together.Flags()))
	for _, s := range r.Searches() {
		t.addProgram(text(s.Method), s.Program, count(s.Steps), text(s.Stop), flags(s.Flags()))
	}
	return t
}

func groups(r *explore.Result) Table {
	t := programTable("Programs that the orders reach", "group", "orders", "steps", "stop", "a shortest order")
	t.Remark = "Give an order to satin opt, with the same rules. A group without one is the input."
	for i, g := range r.Groups {
		t.addProgram(count(i+1), g.Program, count(g.Orders), count(g.Steps), text(g.Stop), flags(g.Flags()))
	}
	return t
}

func top(r *explore.Result) Table {
	t := programTable("Cheapest programs in the e-graph", "top")
	for i, program := range r.Top {
		t.addProgram(count(i+1), program)
	}
	return t
}
