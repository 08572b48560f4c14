package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/research/tune"
)

type tuneCmd struct {
	input `embed:""`

	Measure  *string       `placeholder:"CMD" help:"Shell command that measures the program in the file {}. Its output ends in a number, of which lower is better. The default is to time it under IREE, or with --cost xla under XLA."`
	Budget   uint16        `default:"30" placeholder:"N" help:"Measure at most this many programs, the input among them (default: 30). One that seems to gain is measured several times."`
	Output   string        `short:"o" default:"-" placeholder:"FILE" help:"Write here instead of to standard output. The file is replaced whole or not at all."`
	Log      string        `placeholder:"FILE" help:"Append each measurement as a line of JSON, and resume from those that the file has."`
	Timeout  time.Duration `placeholder:"TIME" help:"Drop a candidate whose measurement takes longer (default: 10 times the input's, and at least 1m)."`
	Function string        `placeholder:"NAME" help:"The function that IREE times (default: the only public one, or main)."`
	Args     string        `placeholder:"LIST" help:"The shapes and scalar values that IREE times it on, as in '2x3xf32, index=4'."`

	optimizerFlags `embed:""`
}

func (*tuneCmd) Help() string {
	return `Examples:

  satin tune model.mlir -o fast.mlir --log tune.jsonl
  satin tune model.mlir --inexact --measure './time.sh {}' --budget 50 -o fast.mlir

Ctrl-C writes the best program so far.`
}

func (c *tuneCmd) Run(ctx context.Context) error {
	config, err := c.config()
	if err != nil {
		return err
	}
	if err := c.checkFlags(ctx); err != nil {
		return err
	}
	file, err := parseFile(ctx, c.File, config.Version)
	if err != nil {
		return err
	}
	reportAll(append(config.Rules.Warnings(), diag.Grouped(file.Warnings)...))
	options := tune.Options{Config: config, Budget: int(c.Budget), Timeout: c.Timeout}
	if options.Measurer, err = c.measurer(ctx, file); err != nil {
		return err
	}
	if c.Log != "" {
		if options.Log, err = tune.Open(c.Log); err != nil {
			return err
		}
		defer options.Log.Close()
		reportAll(options.Log.Warnings)
	}
	result, stopped := c.search(ctx, file, options)
	if result == nil {
		return stopped
	}
	printGains(os.Stderr, result, options.Log, stopped != nil)
	err = writeFile(context.WithoutCancel(ctx), c.Output, func(w io.Writer) error {
		_, err := io.WriteString(w, result.Text)
		return err
	})
	if err != nil {
		return err
	}
	return stopped
}

// checkFlags finds now what would otherwise spoil a long search at its end.
func (c *tuneCmd) checkFlags(ctx context.Context) error {
	switch {
	case c.Measure != nil && !strings.Contains(*c.Measure, "{}"):
		return misuse{errors.New("--measure needs {} where the file's name goes")}
	case c.Budget == 0 || c.Timeout < 0:
		return misuse{errors.New("--budget and --timeout must be positive")}
	case c.Log == "-":
		return misuse{errors.New("--log needs a file")}
	case c.Log != "" && c.Output != "-" && samePlace(c.Log, c.Output):
		return misuse{errors.New("--log and -o name the same file")}
	}
	inputs := append(c.files(), c.File)
	for _, o := range []output{{"-o", c.Output, aProgram}, {"--log", c.Log, aTuningLog}} {
		if err := o.check(ctx, inputs...); err != nil {
			return err
		}
	}
	if c.Output == "-" {
		return nil
	}
	if info, err := os.Stat(c.Output); err == nil && info.IsDir() {
		return fmt.Errorf("cannot write %s: is a directory", c.Output)
	}
	_, err := os.Stat(filepath.Dir(resolve(c.Output)))
	return cannotWrite(c.Output, err)
}

func (c *tuneCmd) measurer(ctx context.Context, file *mlir.File) (tune.Measurer, error) {
	if c.Measure != nil {
		return tune.Command(*c.Measure), nil
	}
	if c.Cost == "xla" {
		if err := tune.FindXLA(ctx); err != nil {
			return nil, err
		}
		fmt.Fprintln(os.Stderr, "timing @main under XLA, in milliseconds")
		return tune.XLA{}, nil
	}
	if err := tune.FindIREE(); err != nil {
		return nil, err
	}
	call, err := tune.NewCall(file, strings.TrimPrefix(c.Function, "@"), c.Args)
	if err != nil {
		return nil, misuse{err}
	}
	fmt.Fprintf(os.Stderr, "timing %s under IREE, in milliseconds\n", call)
	return tune.NewIREE(call), nil
}

// search prints a line for each candidate and, on a terminal, what it is working on.
func (c *tuneCmd) search(ctx context.Context, file *mlir.File, options tune.Options) (*tune.Result, error) {
	line := newProgress()
	defer line.clear()
	options.OnWork = func(what string) { line.show(func() string { return diag.Clip(what, 64) }) }
	options.OnWarnings = func(warnings []diag.Diagnostic) {
		line.clear()
		reportAll(diag.Grouped(warnings))
	}
	options.OnTrial = func(t tune.Trial) {
		line.clear()
		count := fmt.Sprintf("[%d/%d]", t.Number, c.Budget)
		if t.Dropped != nil {
			fmt.Fprintf(os.Stderr, "%-9s %10s  %s: %v\n", count, "dropped", t.Decision, t.Dropped)
		} else {
			fmt.Fprintf(os.Stderr, "%-9s %10.5g  %s\n", count, t.Value, t.Decision)
		}
	}
	return tune.File(ctx, file, options)
}

func printGains(w io.Writer, r *tune.Result, log *tune.Log, interrupted bool) {
	if len(r.Trials) > 0 {
		fmt.Fprintf(w, "\n%8s  %-8s  %s\n", "gain", "outcome", "decision")
	}
	for _, t := range r.Trials {
		gained, outcome := "", "rejected"
		if t.Dropped != nil {
			outcome = "dropped"
		} else if t.HasRival {
			gained = gain(t.Rival, t.Value)
		}
		if t.Kept {
			outcome = "kept"
		}
		fmt.Fprintf(w, "%8s  %-8s  %s\n", gained, outcome, t.Decision)
	}
	stop := "the budget is spent"
	if interrupted {
		stop = "interrupted"
	} else if r.Exhausted {
		stop = "no other candidate is left"
	}
	fmt.Fprintf(w, "\nprograms measured: %d (%s)\n", r.Programs, stop)
	if log != nil && log.Reused > 0 {
		fmt.Fprintf(w, "measurements from the log: %d\n", log.Reused)
	}
	if r.Improved {
		fmt.Fprintf(w, "best: %.5g against the input's %.5g, a gain of %s\n", r.After, r.Before, gain(r.Before, r.After))
	} else {
		fmt.Fprintln(w, "best: the input, as nothing gained beyond the noise")
	}
}

// gain is a share of the measure before, unless that is 0.
func gain(before, after float64) string {
	if before == 0 {
		return fmt.Sprintf("%.3g", before-after)
	}
	return fmt.Sprintf("%.1f%%", 100*(before-after)/math.Abs(before))
}
