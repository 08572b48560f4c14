package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/research/bench"
)

// A Series is the size of an e-graph after each iteration.
type Series struct {
	Label string `json:"label"`
	Nodes []int  `json:"nodes"`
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
	p.Figures = []Figure{{Label: "files", Value: fmt.Sprint(files.Size())}, {Label: "runs", Value: fmt.Sprint(len(records))}}
	for _, total := range bench.Totals(full) {
		if total.Compared > 0 {
			p.Figures = append(p.Figures, Figure{Label: "cost left: " + label(total.Setup, setups), Value: percent(total.Ratio).Text})
		}
	}
	return p
}

// label names a setup by what tells it from the others.
func label(s bench.Setup, all []bench.Setup) string {
	words := []string{string(s.Strategy)}
	if slices.ContainsFunc(all, func(t bench.Setup) bool { return t.Strategy == s.Strategy && t.Rules != s.Rules }) {
		words = append(words, s.Rules)
	}
	if slices.ContainsFunc(all, func(t bench.Setup) bool { return t.Model != s.Model }) {
		words = append(words, s.Model)
	}
	return strings.Join(words, "/")
}

// Costs has a table for each cost model, with a row for each file and a column for each setup.
// A star marks a run that reached a limit.
func Costs(records []bench.Record) (tables []Table) {
	for rest := bench.Full(records); len(rest) > 0; {
		model := rest[0].Model
		priced := lists.Filter(rest, func(r bench.Record) bool { return r.Model == model })
		rest = slices.DeleteFunc(rest, func(r bench.Record) bool { return r.Model == model })

		t, setups := Table{Title: "Cost by " + model, Columns: []string{"file", "input"}}, bench.Setups(priced)
		for _, s := range setups {
			t.Columns = append(t.Columns, label(s, setups))
		}
		rows := map[string][]Cell{}
		for _, r := range priced {
			if rows[r.File] == nil {
				t.add(text(r.File))
				rows[r.File] = t.Rows[len(t.Rows)-1]
			}
			row, column := rows[r.File], 2+slices.Index(setups, r.Setup)
			if row[column] = text("failed"); r.Error == "" {
				row[1], row[column] = cost(r.Before.Cost), cost(r.After.Cost)
			}
		}
		for _, row := range t.Rows {
			markCheapest(row[2:])
		}
		var limits []string
		for _, r := range priced {
			if r.ReachedLimit() {
				cell := &rows[r.File][2+slices.Index(setups, r.Setup)]
				cell.Text, limits = "*"+cell.Text, append(limits, r.Stop)
			}
		}
		if slices.Sort(limits); len(limits) > 0 {
			t.Title += " (* stopped at the " + strings.Join(slices.Compact(limits), " or the ") + ")"
		}
		tables = append(tables, t)
	}
	return tables
}

// markCheapest marks the cheapest cells, unless all tie.
func markCheapest(cells []Cell) {
	if lists.All(cells, func(c Cell) bool { return c.Text == cells[0].Text }) {
		return
	}
	for i, c := range cells {
		cells[i].Best = c.Number != nil && !slices.ContainsFunc(cells, func(d Cell) bool {
			return d.Number != nil && *d.Number < *c.Number && d.Text != c.Text
		})
	}
}

// Runs has a row for each record.
func Runs(records []bench.Record) Table {
	t := Table{Title: "Runs", Columns: []string{
		"file", "strategy", "rules", "model", "without", "before", "after", "classes", "nodes", "iterations", "stop", "time", "memory", "error",
	}}
	for _, r := range records {
		figures := make([]Cell, 8)
		if r.Error == "" {
			figures = []Cell{
				cost(r.Before.Cost), cost(r.After.Cost), unlessZero(count(r.Classes)), unlessZero(count(r.Nodes)),
				unlessZero(count(r.Iterations)), text(r.Stop), seconds(r.Seconds), unlessZero(memory(r.PeakBytes)),
			}
		}
		first, _, _ := strings.Cut(r.Error, "\n")
		t.add(slices.Concat([]Cell{text(r.File), text(r.Strategy), text(r.Rules), text(r.Model), text(r.Without)}, figures, []Cell{text(first)})...)
	}
	return t
}

// Failures has a row for each way in which a file failed.
func Failures(records []bench.Record) Table {
	t, seen := Table{Title: "Failures", Columns: []string{"file", "error"}}, map[[2]string]bool{}
	for _, r := range records {
		if first, _, _ := strings.Cut(r.Error, "\n"); first != "" && !seen[[2]string{r.File, first}] {
			seen[[2]string{r.File, first}] = true
			t.add(text(r.File), text(first))
		}
	}
	return t
}

// Totals has a row for each setup.
func Totals(records []bench.Record) Table {
	t := Table{Title: "Totals", Columns: []string{"setup", "files", "failed", "cheapest on", "cost left", "time", "memory"}}
	setups := bench.Setups(records)
	for _, s := range bench.Totals(records) {
		var left Cell
		if s.Compared > 0 {
			left = percent(s.Ratio)
		}
		t.add(text(label(s.Setup, setups)), count(s.Files), count(s.Failed), count(s.Best), left, seconds(s.Seconds), unlessZero(memory(s.PeakBytes)))
	}
	return t
}

// Rules has a row for each rule under each setup.
func Rules(records []bench.Record) Table {
	t := Table{Title: "Rules", Columns: []string{
		"setup", "rule", "files", "matches", "equalities", "time", "uses", "helps", "harms", "lost", "needed most by",
	}}
	setups := bench.Setups(records)
	// Not every setup counts matches and uses. Where one does, 0 is a figure too.
	rules, matches, uses := bench.Rules(records), map[bench.Setup]int{}, map[bench.Setup]int{}
	for _, r := range rules {
		matches[r.Setup] += r.Matches
		uses[r.Setup] += r.Uses
	}
	share := func(n, total int) Cell {
		if total == 0 {
			return Cell{}
		}
		return count(n)
	}
	t.Subsets = []Subset{{Label: "Fired"}, {Label: "Never fired"}}
	for i, r := range rules {
		subset := &t.Subsets[0]
		if r.Fired == 0 {
			subset = &t.Subsets[1]
		}
		subset.Rows = append(subset.Rows, i)
		row := []Cell{
			text(label(r.Setup, setups)), text(r.Name), count(r.Fired), share(r.Matches, matches[r.Setup]),
			count(r.Equalities), unlessZero(seconds(r.Seconds)), share(r.Uses, uses[r.Setup]),
		}
		if r.Ablated > 0 {
			row = append(row, count(r.Helps), count(r.Harms), percent(r.Lost), text(r.Needs))
		}
		t.add(row...)
	}
	return t
}

// Changes has a row for each run that differs between two sweeps.
func Changes(c bench.Comparison) Table {
	t := Table{Title: "Changes", Columns: []string{"file", "strategy", "rules", "model", "verdict", "old", "new", "change"}}
	for _, change := range c.Changes {
		figure, share := cost, Cell{}
		if change.Verdict == bench.Slower {
			figure = seconds
		}
		old, now := figure(change.Old), figure(change.New)
		switch change.Verdict {
		case bench.Fails, bench.OnlyOld:
			now = Cell{}
		case bench.Fixed, bench.OnlyNew:
			old = Cell{}
		default:
			x := (change.New - change.Old) / cmp.Or(change.Old, 1)
			share = Cell{Text: fmt.Sprintf("%+.2f%%", 100*x), Number: &x}
		}
		t.add(text(change.File), text(change.Strategy), text(change.Rules), text(change.Model), text(change.Verdict), old, now, share)
	}
	return t
}
