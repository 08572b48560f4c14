package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/mlir"
	present "github.com/satin/satin/internal/research/report"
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

	htmlFlag       `embed:""`
	optimizerFlags `embed:""`
}

func (*tuneCmd) Help() string {
	return `Examples:

  satin tune model.mlir -o fast.mlir --log tune.jsonl --html tune.html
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
	c.warn(append(config.Rules.Warnings(), diag.Grouped(file.Warnings)...))
	options := tune.Options{Config: config, Budget: int(c.Budget), Timeout: c.Timeout}
	if options.Measurer, err = c.measurer(ctx, file); err != nil {
		return err
	}
	if c.Log != "" {
		if options.Log, err = tune.Open(c.Log); err != nil {
			return err
		}
		defer options.Log.Close()
		c.warn(options.Log.Warnings)
	}
	var taken []tune.Measurement
	options.OnMeasurement = func(m tune.Measurement) { taken = append(taken, m) }
	result, stopped := c.search(ctx, file, options)
	if result == nil {
		return stopped
	}
	printGains(os.Stderr, result, options.Log)
	ctx = context.WithoutCancel(ctx)
	err = writeFile(ctx, c.Output, func(w io.Writer) error {
		_, err := io.WriteString(w, result.Text)
		return err
	})
	if err == nil {
		err = c.draw(ctx, present.Tuning(file.Name, options.Measurer, result, taken))
	}
	return cmp.Or(err, stopped)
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
	case c.HTML != "" && (samePlace(c.HTML, c.Output) || c.Log != "" && samePlace(c.HTML, c.Log)):
		return misuse{errors.New("--html needs a file of its own, apart from -o and --log")}
	}
	inputs := append(c.files(), c.File)
	for _, o := range []output{{"-o", c.Output, aProgram}, {"--log", c.Log, aTuningLog}, {"--html", c.HTML, disposable}} {
		if err := o.check(ctx, inputs...); err != nil {
			return err
		}
	}
	return cmp.Or(checkPlace(c.Output), checkPlace(c.HTML))
}

// checkPlace refuses a path where no file can be.
func checkPlace(path string) error {
	if path == "" || path == "-" {
		return nil
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("cannot write %s: is a directory", path)
	}
	_, err := os.Stat(filepath.Dir(resolve(path)))
	return cannotWrite(path, err)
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
		c.warn(diag.Grouped(warnings))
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

func printGains(w io.Writer, r *tune.Result, log *tune.Log) {
	if len(r.Trials) > 0 {
		fmt.Fprintf(w, "\n%8s  %-8s  %s\n", "gain", "outcome", "decision")
	}
	for _, t := range r.Trials {
		fmt.Fprintf(w, "%8s  %-8s  %s\n", t.Gain(), t.Outcome(), t.Decision)
	}
	fmt.Fprintf(w, "\nprograms measured: %d (%s)\n", r.Programs, r.Stop())
	if log != nil && log.Reused > 0 {
		fmt.Fprintf(w, "measurements from the log: %d\n", log.Reused)
	}
	fmt.Fprintf(w, "best: %s\n", r.Verdict())
}
