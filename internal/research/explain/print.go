package explain

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/satin/satin/egraph"

	"github.com/satin/satin/internal/lists"
)

// mostOps is how many ops are printed for one side of a step.
const mostOps = 12

// Print writes a table of the steps and, unless brief is set, the ops that each one changes.
func (e *Explanation) Print(w io.Writer, brief bool) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "%s: cost %.2f -> %.2f in %s (%s)\n", e.File, e.Input.Cost, e.Output.Cost, plural(len(e.Steps), "step"), e.Stop)
	if len(e.Steps) == 0 {
		return out.Flush()
	}
	var rows strings.Builder
	table := tabwriter.NewWriter(&rows, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "step\trule\tat\tchange\tcost\t")
	for i, s := range e.Steps {
		var marks []string
		if s.Uphill {
			marks = append(marks, "uphill")
		}
		if s.Backward {
			marks = append(marks, "backward")
		}
		fmt.Fprintf(table, "%d\t%s\t%d:%d\t%+.2f\t%.2f\t%s\n", i+1, s.Rule, s.Line, s.Column, s.Change, s.Cost, strings.Join(marks, ", "))
	}
	table.Flush()
	for i, row := range strings.Split(strings.TrimSpace(rows.String()), "\n") {
		if i == 0 || i > 1 && !brief {
			fmt.Fprintln(out)
		}
		fmt.Fprintln(out, strings.TrimRight(row, " "))
		if i > 0 && !brief {
			printOps(out, "-", e.Steps[i-1].Before)
			printOps(out, "+", e.Steps[i-1].After)
		}
	}
	uses := e.Uses()
	names := slices.SortedFunc(maps.Keys(uses), func(a, b string) int { return cmp.Or(uses[b]-uses[a], cmp.Compare(a, b)) })
	fmt.Fprintf(out, "\nused: %s\n", strings.Join(lists.Map(names, func(name string) string { return fmt.Sprintf("%s (%d)", name, uses[name]) }), ", "))
	return out.Flush()
}

func printOps(out io.Writer, sign string, ops []string) {
	for _, op := range ops[:min(len(ops), mostOps)] {
		for line := range strings.SplitSeq(op, "\n") {
			fmt.Fprintf(out, "    %s %s\n", sign, line)
		}
	}
	if len(ops) > mostOps {
		fmt.Fprintf(out, "    %s ... and %d more\n", sign, len(ops)-mostOps)
	}
}

// Print writes the findings, each with the nodes that matched and the text that refused.
func (q *Inquiry) Print(w io.Writer) error {
	out := bufio.NewWriter(w)
	if len(q.Findings) == 0 {
		fmt.Fprintf(out, "%s: no rule's pattern matches at %s\n", q.File, q.Subject)
	}
	for i, f := range q.Findings {
		repeats := func(g Finding) bool {
			return f.Rule == g.Rule && f.Line == g.Line && f.Column == g.Column && f.Reason == g.Reason && f.Definition == g.Definition
		}
		if slices.ContainsFunc(q.Findings[:i], repeats) {
			continue
		}
		if n := len(slices.DeleteFunc(slices.Clone(q.Findings[i:]), func(g Finding) bool { return !repeats(g) })); n > 1 {
			f.Reason += fmt.Sprintf(" (%d matches)", n)
		}
		place := q.File
		if f.Line > 0 {
			place += fmt.Sprintf(":%d:%d", f.Line, f.Column)
		}
		fmt.Fprintf(out, "%s: %s: %s: %s\n", place, f.Rule, f.Outcome, f.Reason)
		for _, node := range f.Matched {
			fmt.Fprintf(out, "    matched  %s\n", node)
		}
		if f.Guard != "" {
			fmt.Fprintf(out, "    stopped  %s: %s\n", f.Definition, f.Guard)
		}
	}
	for _, outcome := range slices.Sorted(maps.Keys(q.Omitted)) {
		fmt.Fprintf(out, "and %d more: %s\n", q.Omitted[outcome], outcome)
	}
	if q.Stop != string(egraph.Saturated) {
		fmt.Fprintf(out, "saturation stopped early (%s), so there may be more matches\n", q.Stop)
	}
	return out.Flush()
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
