package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/research/bench"
	present "github.com/satin/satin/internal/research/report"
)

// benchOutput says how to report on a sweep.
type benchOutput struct {
	Long     bool `help:"Print a row for each run: e-graph size, iterations, stop reason, time and memory."`
	PerRule  bool `help:"Print a row for each rule: matches, new equalities, time, and uses in the proofs."`
	JSON     bool `xor:"format" help:"Print all runs and totals as JSON."`
	CSV      bool `xor:"format" help:"Print the runs as CSV or, with --per-rule, the rules."`
	htmlFlag `embed:""`
}

type sweepReport struct {
	Version int               `json:"version"`
	Totals  []bench.Total     `json:"totals"`
	Rules   []bench.RuleTotal `json:"rules"`
	Runs    []bench.Record    `json:"runs"`
}

func (o benchOutput) print(ctx context.Context, records []bench.Record) (err error) {
	switch {
	case o.JSON:
		err = printJSON(sweepReport{bench.Version, bench.Totals(records), bench.Rules(records), records})
	case o.CSV && o.PerRule:
		err = present.Rules(records).WriteCSV(os.Stdout)
	case o.CSV:
		err = present.Runs(records).WriteCSV(os.Stdout)
	default:
		err = printTables(o.tables(records)...)
	}
	if err != nil {
		return err
	}
	return o.draw(ctx, present.Sweep(records))
}

func (o benchOutput) tables(records []bench.Record) []present.Table {
	full := bench.Full(records)
	tables := present.Costs(full)
	if o.Long || len(bench.Setups(full)) == 1 {
		tables = []present.Table{present.Runs(full).Without("error")}
	}
	if o.PerRule || len(full) < len(records) {
		tables = append(tables, present.Rules(records))
	}
	return append(tables, present.Failures(records), present.Totals(full))
}

// printTables leaves out those without rows.
func printTables(tables ...present.Table) error {
	tables = lists.Filter(tables, func(t present.Table) bool { return len(t.Rows) > 0 })
	_, err := fmt.Print(strings.Join(lists.Map(tables, present.Table.String), "\n"))
	return err
}

type benchShowCmd struct {
	Logs []string `arg:"" predictor:"file" help:"Files that --log wrote, or '-' for standard input."`

	benchOutput `embed:""`
}

func (*benchShowCmd) Help() string {
	return `Examples:

  satin bench show sweep.jsonl --per-rule
  satin bench show node*.jsonl --html sweep.html`
}

func (c *benchShowCmd) Run(ctx context.Context) error {
	if err := c.checkPage(ctx, c.Logs...); err != nil {
		return err
	}
	records, err := readLogs(ctx, c.Logs...)
	if err != nil {
		return err
	}
	return c.print(ctx, records)
}

// readLogs returns the latest record of each run.
func readLogs(ctx context.Context, paths ...string) (all []bench.Record, err error) {
	for _, path := range paths {
		name, text, err := readText(ctx, path)
		if err != nil {
			return nil, err
		}
		records, warnings, err := bench.Parse(name, text)
		if err != nil {
			return nil, err
		}
		reportAll(warnings)
		all = slices.Concat(all, records)
	}
	if all = bench.Latest(all); len(all) == 0 {
		return nil, fmt.Errorf("no runs in %s", strings.Join(paths, ", "))
	}
	bench.Sort(all)
	return all, nil
}
