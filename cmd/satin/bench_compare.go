package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/satin/satin/internal/research/bench"
	present "github.com/satin/satin/internal/research/report"
)

type benchCompareCmd struct {
	Old string `arg:"" predictor:"file" help:"The log to compare with."`
	New string `arg:"" predictor:"file" help:"The log to judge."`

	Dearer float64 `placeholder:"PERCENT" help:"Let a cost grow by this much."`
	Slower float64 `placeholder:"PERCENT" help:"Count a run that takes this much longer, and 50 ms more, as a regression too."`
	JSON   bool    `help:"Print the changes as JSON."`
}

func (*benchCompareCmd) Help() string {
	return `Examples:

  satin bench compare main.jsonl branch.jsonl
  satin bench compare main.jsonl branch.jsonl --dearer 0.5 --slower 50

The exit code is 1 if a run is dearer or newly fails, and 2 if the logs share no run.`
}

func (c *benchCompareCmd) Run(ctx context.Context) error {
	if !(c.Dearer >= 0 && c.Slower >= 0) { // nor NaN
		return misuse{errors.New("--dearer and --slower must not be negative")}
	}
	before, err := readLogs(ctx, c.Old)
	if err != nil {
		return err
	}
	after, err := readLogs(ctx, c.New)
	if err != nil {
		return err
	}
	comparison := bench.Compare(before, after, bench.Tolerances{Cost: c.Dearer / 100, Time: c.Slower / 100})
	if c.JSON {
		err = printJSON(comparison)
	} else if err = printTables(present.Changes(comparison)); err == nil {
		_, err = fmt.Printf("runs compared: %d, regressions: %d\n", comparison.Compared, comparison.Regressions)
	}
	switch {
	case err == nil && comparison.Compared == 0:
		return misuse{fmt.Errorf("%s and %s share no run on the same input", c.Old, c.New)}
	case err == nil && comparison.Regressions > 0:
		return exitCode(1)
	}
	return err
}
