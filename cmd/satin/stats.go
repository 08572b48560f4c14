package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/research/explain"
)

func printStats(out io.Writer, parts []part, memory *peaks, elapsed time.Duration) {
	if len(parts) > 0 && parts[0].greedy != nil {
		printGreedyStats(out, parts, memory)
		return
	}
	s := summarize(parts)
	printPrices(out, s.Before, s.After, memory)
	fmt.Fprintf(out, "  e-graph: %d classes, %d nodes, %d iterations\n", s.Classes, s.Nodes, s.Iterations)
	fmt.Fprintf(out, "  stopped: %s\n", s.Stop)
	proof := "optimum not proved"
	if s.Optimal {
		proof = "optimum proved"
	}
	fmt.Fprintf(out, "  extraction: lower bound %.2f, %s\n", s.Bound, proof)
	fmt.Fprintf(out, "  time: %s\n", elapsed.Round(time.Millisecond))
	fmt.Fprintf(out, "  ops not understood: %s\n", cmp.Or(tally(s.Unknown), "none"))
	if len(s.Unviewed) > 0 {
		fmt.Fprintf(out, "  ops that rules cannot see, for their kind, types or attributes: %s\n", tally(s.Unviewed))
	}
}

func tally(counts map[string]int) string {
	return strings.Join(lists.Map(slices.Sorted(maps.Keys(counts)), func(name string) string { return fmt.Sprintf("%s (%d)", name, counts[name]) }), ", ")
}

// mostCopies is how many copies --stats lists.
const mostCopies = 5

// printCopies lists the costliest copies that saturation has left, each with its reason.
func printCopies(ctx context.Context, out io.Writer, parts []part, config optimize.Config) error {
	var copies []explain.Copy
	lines := 0 // of the output so far
	for _, p := range parts {
		if p.greedy != nil {
			return nil
		}
		own, err := explain.Copies(ctx, p.result, config, mostCopies)
		if err != nil {
			return err
		}
		for _, c := range own {
			c.Line += lines - p.result.Output.LinesBefore
			copies = append(copies, c)
		}
		lines += strings.Count(p.result.Output.Text, "\n") + strings.Count(p.marker, "\n")
	}
	slices.SortStableFunc(copies, func(a, b explain.Copy) int { return cmp.Compare(b.Cost, a.Cost) })
	if len(copies) > 0 {
		fmt.Fprintln(out, "  costliest copies left:")
	}
	total := summarize(parts).After.Cost
	for _, c := range copies[:min(len(copies), mostCopies)] {
		fmt.Fprintf(out, "  %6.1f%%  %d x %s %s, at output line %d\n", 100*c.Cost/total, len(c.Ops), c.Name, c.Type, c.Line)
		fmt.Fprintf(out, "%11s%s\n", "", diag.Clip(c.Reason, 160))
		if guard, _, _ := strings.Cut(c.Guard, "\n"); guard != "" {
			fmt.Fprintf(out, "%11s%s: %s\n", "", c.Definition, guard)
		}
	}
	return nil
}

// peaks are the bytes that are live at once. They are measured under a cost table, whose costs are nanoseconds.
type peaks struct{ before, after float64 }

// measurePeaks returns nil if the model is no table.
func measurePeaks(ctx context.Context, parts []part, config optimize.Config) (*peaks, error) {
	if _, isTable := config.Model.(*cost.Table); !isTable {
		return nil, nil
	}
	var most peaks
	for _, p := range parts {
		before, err := optimize.PeakMemory(ctx, p.file, config)
		if err != nil {
			return nil, err
		}
		after, err := optimize.PeakMemory(ctx, p.result.Output, config)
		if err != nil {
			return nil, err
		}
		most = peaks{max(most.before, before), max(most.after, after)}
	}
	return &most, nil
}

func printPrices(out io.Writer, before, after optimize.Price, memory *peaks) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintf(table, "%-14s\tbefore\tafter\t\n", "")
	if memory != nil {
		fmt.Fprintf(table, "%-14s\t%.4f ms\t%.4f ms\t\n", "estimated time", before.Cost/1e6, after.Cost/1e6)
		fmt.Fprintf(table, "%-14s\t%.0f B\t%.0f B\t\n", "peak memory", memory.before, memory.after)
	}
	fmt.Fprintf(table, "%-14s\t%.2f\t%.2f\t\n", "cost", before.Cost, after.Cost)
	fmt.Fprintf(table, "%-14s\t%.0f\t%.0f\t\n", "bytes moved", before.Bytes, after.Bytes)
	fmt.Fprintf(table, "%-14s\t%.0f\t%.0f\t\n", "constant bytes", before.ConstantBytes, after.ConstantBytes)
	fmt.Fprintf(table, "%-14s\t%d\t%d\t\n", "early pads", before.EarlyPads, after.EarlyPads)
	fmt.Fprintf(table, "%-14s\t%d\t%d\t\n", "tensor ops", before.Ops, after.Ops)
	table.Flush()
}
