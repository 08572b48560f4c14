package main

import (
	"fmt"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/research/bench"
	"github.com/satin/satin/internal/research/greedy"
)

// warnOfIdleFlags names each flag that was given, and that the others leave without effect.
func warnOfIdleFlags(line *kong.Context) {
	idle := func(when bool, why string, flags ...string) {
		for _, word := range line.Path {
			if when && word.Flag != nil && slices.Contains(flags, word.Flag.Name) {
				report(diag.Diagnostic{File: "satin", Severity: diag.Warning, Message: fmt.Sprintf("--%s has no effect %s", word.Flag.Name, why)})
			}
		}
	}
	switch c := line.Selected().Target.Addr().Interface().(type) {
	case *optCmd:
		idle(c.Order != nil, "with --order", "extract", "max-nodes", "max-iterations")
		idle(c.Order == nil && c.searches(), "with --strategy "+c.Strategy, "extract", "max-nodes", "max-iterations")
		idle(c.Strategy != string(greedy.Backtrack), "without --strategy backtrack", "alpha", "budget")
	case *tuneCmd:
		idle(c.Measure != nil, "with --measure", "function", "args")
	case *explainCmd:
		idle(c.WhyNot != "", "with --why-not", "brief")
		idle(c.JSON, "with --json", "brief")
	case *graphCmd:
		idle(c.Choices != "", "with --choices", "format", "json")
		idle(c.Choices == "" && c.JSON && c.Format != "json", "with --json", "format")
	case *exploreCmd:
		idle(c.Passes != nil, "with --passes", "by")
		idle(c.JSON, "with --json", "groups")
	case *extractCmd:
		idle(c.Extract == "greedy", "with --extract greedy", "effort", "time-limit")
	case *benchRunCmd:
		leftOut := func(s bench.Strategy) bool { return c.Strategy != nil && !slices.Contains(c.Strategy, s) }
		onlySaturate := c.Strategy == nil && (c.Ablate || c.Only != nil)
		idle(onlySaturate || leftOut(bench.MLIROpt), "without the strategy mlir-opt", "mlir-opt")
		idle(leftOut(bench.Saturate), "without the strategy saturate", "extract", "max-nodes", "max-iterations", "proofs")
		idle(!slices.Contains(c.Strategy, bench.Backtrack), "without the strategy backtrack", "alpha", "budget")
	case *benchSuiteCmd:
		idle(c.Family == "", "without a family", "scale")
		idle(c.Family != "", "with a family", "json")
	}
}
