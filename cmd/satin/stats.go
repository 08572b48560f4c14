package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/optimize"
)

func printStats(out io.Writer, parts []part, elapsed time.Duration) {
	if len(parts) > 0 && parts[0].greedy != nil {
		printGreedyStats(out, parts)
		return
	}
	s := optimize.NewSummary()
	for _, p := range parts {
		s.Add(p.result.Summary)
	}
	printPrices(out, s.Before, s.After)
	fmt.Fprintf(out, "  e-graph: %d classes, %d nodes, %d iterations\n", s.Classes, s.Nodes, s.Iterations)
	fmt.Fprintf(out, "  stopped: %s\n", s.Stop)
	proof := "optimum not proved"
	if s.Optimal {
		proof = "optimum proved"
	}
	fmt.Fprintf(out, "  extraction: lower bound %.2f, %s\n", s.Bound, proof)
	fmt.Fprintf(out, "  time: %s\n", elapsed.Round(time.Millisecond))
	names := lists.Map(slices.Sorted(maps.Keys(s.Unknown)), func(name string) string { return fmt.Sprintf("%s (%d)", name, s.Unknown[name]) })
	if len(names) == 0 {
		names = []string{"none"}
	}
	fmt.Fprintf(out, "  ops not understood: %s\n", strings.Join(names, ", "))
}

func printPrices(out io.Writer, before, after optimize.Price) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintf(table, "%-14s\tbefore\tafter\t\n", "")
	fmt.Fprintf(table, "%-14s\t%.2f\t%.2f\t\n", "cost", before.Cost, after.Cost)
	fmt.Fprintf(table, "%-14s\t%.0f\t%.0f\t\n", "bytes moved", before.Bytes, after.Bytes)
	fmt.Fprintf(table, "%-14s\t%.0f\t%.0f\t\n", "constant bytes", before.ConstantBytes, after.ConstantBytes)
	fmt.Fprintf(table, "%-14s\t%d\t%d\t\n", "early pads", before.EarlyPads, after.EarlyPads)
	fmt.Fprintf(table, "%-14s\t%d\t%d\t\n", "tensor ops", before.Ops, after.Ops)
	table.Flush()
}
