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
	fmt.Fprintf(out, "\nused: %s\n", strings.Join(each(names, func(name string) string { return fmt.Sprintf("%s (%d)", name, uses[name]) }), ", "))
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

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
