// Package report presents results: as tables, and as one HTML page that needs no network.
//
// A [Page] is data. It is embedded as JSON, and the scripts in assets draw it.
// They set users' text only as text, never as markup.
package report

import (
	"cmp"
	"embed"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/internal/research/bench"
	"github.com/satin/satin/internal/research/explain"
	"github.com/satin/satin/internal/research/explore"
)

//go:embed assets
var assets embed.FS

// A Page shows those of its parts that it has.
type Page struct {
	Command  string   `json:"command"`
	Subject  string   `json:"subject"`
	Figures  []Figure `json:"figures"`
	Spread   *Spread  `json:"spread,omitempty"`
	Dataflow []Hunk   `json:"dataflow,omitempty"`
	Proof    *Proof   `json:"proof,omitempty"`
	Growth   []Series `json:"growth,omitempty"`
	Tables   []Table  `json:"tables"`
}

// A Figure is a headline.
type Figure struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

// A Proof is steps from a cost.
type Proof struct {
	Start float64        `json:"start"`
	Steps []explain.Step `json:"steps"`
}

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

// A Series is the size of an e-graph after each iteration.
type Series struct {
	Label string `json:"label"`
	Nodes []int  `json:"nodes"`
}

// Write writes the page as HTML.
func (p Page) Write(w io.Writer) error {
	read := func(name string) string {
		text, _ := assets.ReadFile("assets/" + name) // embedded
		return string(text)
	}
	return template.Must(template.New("").Parse(read("page.html"))).Execute(w, struct {
		Page   Page
		Style  template.CSS
		Script template.JS
	}{p, template.CSS(read("page.css")), template.JS(read("dom.js") + read("dataflow.js") + read("charts.js") + read("page.js"))})
}

func relative(from, to float64) string {
	if from == 0 {
		return "0%"
	}
	return fmt.Sprintf("%+.1f%%", 100*(to-from)/from)
}

// Explanation returns the page of 'satin explain'.
func Explanation(e *explain.Explanation) Page {
	uphill, rules := 0, Table{Title: "Rules in the proof", Columns: []string{"rule", "uses", "change in cost", "defined at"}}
	uses, changes := e.Uses(), map[string]float64{}
	for _, step := range e.Steps {
		if changes[step.Rule] += step.Change; step.Uphill {
			uphill++
		}
	}
	for _, step := range e.Steps {
		if n, ok := uses[step.Rule]; ok {
			rules.add(text(step.Rule), count(n), cost(changes[step.Rule]), text(step.Definition))
			delete(uses, step.Rule)
		}
	}
	p := Page{Command: "explain", Subject: e.File, Dataflow: Hunks(e.Input, e.Output), Tables: []Table{rules}, Figures: []Figure{
		{"cost before", cost(e.Input.Cost).Text}, {"cost after", cost(e.Output.Cost).Text}, {"change", relative(e.Input.Cost, e.Output.Cost)},
		{"steps", fmt.Sprint(len(e.Steps))}, {"uphill", fmt.Sprint(uphill)}, {"stopped", e.Stop},
	}}
	if len(e.Steps) > 0 {
		p.Proof = &Proof{e.Input.Cost, e.Steps}
	}
	return p
}

// Exploration returns the page of 'satin explore'. The explanation is that of saturation's result.
func Exploration(r *explore.Result, e *explain.Explanation) Page {
	spread := &Spread{Costs: []float64{}, Marks: []Mark{{"saturation", r.Saturation.Cost}, {"one pass", r.Together.Cost}}}
	figures := []Figure{{"input", cost(r.Input.Cost).Text}, {"saturation", cost(r.Saturation.Cost).Text}}
	for _, s := range r.Searches() {
		name := string(s.Method)
		if s.ReachedLimit() {
			name += " (" + string(s.Stop) + ")"
		}
		figures = append(figures, Figure{name, cost(s.Cost).Text})
	}
	orders := fmt.Sprint(r.Orders)
	if r.EffortSpent {
		orders += " (effort spent)"
	}
	figures = append(figures, Figure{"best order", cost(r.Best).Text}, Figure{"median order", cost(r.Median).Text},
		Figure{"worst order", cost(r.Worst).Text}, Figure{"orders", orders})
	groups := Table{Title: "Programs that the orders reach", Columns: []string{"program", "cost", "regret", "orders", "direction", "steps", "stop", "a shortest order"}}
	for _, g := range r.Groups {
		spread.Costs, spread.Orders = append(spread.Costs, g.Cost), append(spread.Orders, g.Orders)
		groups.add(text(g.ID), cost(g.Cost), cost(g.Regret), count(g.Orders), text(g.Direction), count(g.Steps), text(g.Stop), text(strings.Join(g.Order, ", ")))
	}
	top := Table{Title: "Cheapest programs in the e-graph", Columns: []string{"program", "cost", "regret", "ops"}}
	for _, program := range r.Top {
		top.add(text(program.ID), cost(program.Cost), cost(program.Regret), count(program.Ops))
	}
	return Page{Command: "explore", Subject: r.File, Spread: spread, Dataflow: Hunks(e.Input, e.Output), Tables: []Table{groups, top}, Figures: figures}
}

// Sweep returns the page of 'satin bench'.
func Sweep(records []bench.Record) Page {
	const lines = 8 // as many as colours can tell apart
	full := bench.Full(records)
	setups, files := bench.Setups(full), set.New[string](0)
	p := Page{Command: "bench", Tables: slices.Concat([]Table{Totals(full), Failures(records)}, Costs(full), []Table{Rules(records), Runs(full)})}
	for _, r := range full {
		if files.Insert(r.File); len(r.Growth) > 0 {
			_, variant, _ := strings.Cut(label(r.Setup, setups), "/") // only saturation grows
			p.Growth = append(p.Growth, Series{strings.TrimSpace(r.File + " " + variant), r.Growth})
		}
	}
	slices.SortStableFunc(p.Growth, func(a, b Series) int { return cmp.Compare(slices.Max(b.Nodes), slices.Max(a.Nodes)) })
	p.Growth = p.Growth[:min(len(p.Growth), lines)]
	p.Figures = []Figure{{"files", fmt.Sprint(files.Size())}, {"runs", fmt.Sprint(len(records))}}
	for _, total := range bench.Totals(full) {
		if total.Compared > 0 {
			p.Figures = append(p.Figures, Figure{"cost left: " + label(total.Setup, setups), percent(total.Ratio).Text})
		}
	}
	return p
}
