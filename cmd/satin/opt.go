package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/research/greedy"
	"github.com/satin/satin/internal/verify/check"
)

type optCmd struct {
	input `embed:""`

	Output         string `short:"o" default:"-" placeholder:"FILE" help:"Write here instead of to standard output. The file is replaced whole or not at all."`
	SplitInputFile bool   `help:"Optimize each part between '// -----' lines by itself."`
	Stats          bool   `help:"Print costs, sizes, the reason for stopping and the costliest copies that are left to standard error."`
	Strict         bool   `help:"Make warnings errors."`
	Check          bool   `help:"Run the output against the input, and write nothing if they differ."`
	JSON           bool   `help:"Print JSON, with the errors and warnings, the figures of --stats and, unless -o is given, the program."`

	optimizerFlags `embed:""`
	orderFlags     `embed:""`

	warned []diag.Diagnostic
}

func (*optCmd) Help() string {
	return `Examples:

  satin opt model.mlir -o better.mlir --stats
  mlir-opt --inline in.mlir | satin opt --disable named-ops | mlir-opt --canonicalize
  satin opt --rules default,mine.rules --check in.mlir
  satin opt --order pad-reshape,pad,reshape --bottom-up in.mlir
  satin opt --strategy backtrack --alpha 1.05 --budget 1000 in.mlir`
}

// A part is a program, or one of those in a split file, and its optimization.
type part struct {
	file    *mlir.File
	result  *optimize.Result
	greedy  *greedy.Result // under --order, or a --strategy that searches
	verdict *check.Verdict // under --check
	marker  string
}

func writeParts(w io.Writer, parts []part) error {
	for _, p := range parts {
		if err := p.result.Output.Write(w, nil); err != nil {
			return err
		}
		if _, err := io.WriteString(w, p.marker); err != nil {
			return err
		}
	}
	return nil
}

func (c *optCmd) Run(ctx context.Context) error {
	parts, err := c.optimizeFile(ctx)
	if c.JSON {
		return c.printDocument(parts, err)
	}
	return err
}

// optimizeFile does all but print JSON.
func (c *optCmd) optimizeFile(ctx context.Context) ([]part, error) {
	start := time.Now()
	defer runtime.KeepAlive(make([]byte, ballast))
	config, err := c.config()
	if err != nil {
		return nil, err
	}
	if err := (output{"-o", c.Output, aProgram}).check(ctx, c.files()...); err != nil {
		return nil, err
	}
	if err := c.warn(config.Rules.Warnings()); err != nil {
		return nil, err
	}
	name, text, err := readText(ctx, c.File)
	if err != nil {
		return nil, err
	}
	setGCPercentFor(len(text))
	chunks := []mlir.Chunk{{Text: text}}
	if c.SplitInputFile {
		chunks = mlir.Split(text)
	}
	var parts []part
	var errs []error
	for _, chunk := range chunks {
		if p, err := c.optimize(ctx, name, chunk, config); err != nil {
			errs = append(errs, err)
		} else {
			parts = append(parts, p)
		}
	}
	if len(errs) > 0 {
		return nil, errors.Join(errs...)
	}
	if err := c.write(ctx, parts); err != nil || !c.Stats {
		return parts, err
	}
	memory, err := measurePeaks(ctx, parts, config)
	if err != nil {
		return nil, err
	}
	printStats(os.Stderr, parts, memory, time.Since(start))
	for _, p := range parts {
		if p.verdict != nil {
			word, _, _ := strings.Cut(p.verdict.String(), ":")
			fmt.Fprintf(os.Stderr, "  check: %s\n", word)
		}
	}
	return parts, printCopies(ctx, os.Stderr, parts, config)
}

func (c *optCmd) write(ctx context.Context, parts []part) error {
	if c.JSON && c.Output == "-" {
		return nil // the program is in the document
	}
	return writeFile(ctx, c.Output, func(w io.Writer) error { return writeParts(w, parts) })
}

func (c *optCmd) optimize(ctx context.Context, name string, chunk mlir.Chunk, config optimize.Config) (p part, err error) {
	chunk.Version = config.Version
	if p.file, err = chunk.Parse(name); err != nil {
		return p, err
	}
	if err := c.warn(p.file.Warnings); err != nil {
		return p, err
	}
	if p.file, err = p.file.Abridged(); err != nil {
		return p, err
	}
	line := newProgress()
	if line != nil {
		config.OnIteration = func(b *lower.Block) {
			line.show(func() string {
				classes, nodes := b.E.Size()
				return fmt.Sprintf("saturating @%s: %d classes, %d nodes", b.Unit.Name, classes, nodes)
			})
		}
	}
	p.marker = chunk.Marker
	err = c.run(ctx, &p, config)
	line.clear()
	if err == nil {
		err = c.warn(p.result.Warnings)
	}
	if err == nil && c.Check {
		err = c.check(ctx, &p, config)
	}
	return p, err
}

// warn prints warnings or, under --strict, returns them as errors.
func (c *optCmd) warn(warnings []diag.Diagnostic) error {
	if warnings = diag.Grouped(warnings); !c.Strict {
		reportAll(warnings)
		c.warned = append(c.warned, warnings...)
		return nil
	}
	return errors.Join(lists.Map(warnings, func(warning diag.Diagnostic) error {
		warning.Severity = diag.Error
		return warning
	})...)
}

// checkOptions tells the checker which ops the rules declare, and whether they may change rounding.
func checkOptions(config optimize.Config) check.Options {
	return check.Options{
		Declared: slices.Collect(maps.Keys(config.Rules.Program().Declared)),
		Inexact:  config.Rules.IsInexact(),
	}
}

func (c *optCmd) check(ctx context.Context, p *part, config optimize.Config) error {
	verdict := check.Programs(ctx, p.file, p.result.Output, checkOptions(config))
	p.verdict = &verdict
	switch verdict.Kind {
	case check.Different:
		return fmt.Errorf("the output is wrong, and was not written. If you use rules of your own, try 'satin rules check'.\n%s", verdict)
	case check.Unknown:
		if ctx.Err() != nil {
			return ctx.Err()
		}
		return c.warn([]diag.Diagnostic{{File: p.file.Name, Severity: diag.Warning, Message: "--check: " + verdict.String()}})
	}
	return nil
}
