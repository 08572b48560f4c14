package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/satin/satin/internal/research/bench"
	"github.com/satin/satin/internal/research/greedy"
)

type benchRunCmd struct {
	Files []string `arg:"" optional:"" predictor:"file" help:"MLIR files, folders of them, and members of the suite such as suite:attention:8. The default, 'suite:', is every family."`

	Strategy   []bench.Strategy `enum:"saturate,top-down,bottom-up,descent,backtrack,mlir-opt" placeholder:"NAME" help:"Any of saturate, top-down, bottom-up, descent, backtrack and mlir-opt. The default is the first three and, if it can run, the last; or saturate with --ablate."`
	Versus     []string         `sep:"none" placeholder:"RULES" help:"Another rule set to measure, as for --rules; '-NAME' leaves a name out. May be repeated."`
	VersusCost []string         `sep:"none" placeholder:"MODEL" help:"Another cost model to measure. May be repeated."`
	MLIROpt    string           `name:"mlir-opt" default:"--canonicalize --cse" placeholder:"FLAGS" help:"What mlir-opt runs (default: '--canonicalize --cse')."`
	Ablate     bool             `help:"Leave each rule out in turn, and rank the rules by what is lost."`
	Only       []string         `placeholder:"NAME" help:"Ablate only these rules, sets or rule files."`
	Proofs     bool             `help:"Explain each saturation too, to count the uses of each rule. --per-rule implies it."`
	Log        string           `placeholder:"FILE" help:"Append each result to this file as a line of JSON, and skip the runs that it already has."`

	searchFlags    `embed:""`
	benchOutput    `embed:""`
	optimizerFlags `embed:""`
}

func (*benchRunCmd) Help() string {
	return `Examples:

  satin bench
  satin bench models/ --versus default,mine.rules --versus default,-named-ops --per-rule
  satin bench models/ suite: --ablate --proofs --log sweep.jsonl --html sweep.html
  satin bench suite:transformer:50 --strategy saturate --csv
  satin bench models/ --strategy saturate,descent,backtrack --budget 100

A file that fails is a row of the report, and makes the exit code 1.`
}

func (c *benchRunCmd) Run(ctx context.Context) error {
	if err := c.checkBounds(); err != nil {
		return err
	}
	config, err := c.config()
	if err != nil {
		return err
	}
	c.Ablate, c.Proofs = c.Ablate || len(c.Only) > 0, c.Proofs || c.PerRule
	s := bench.Sweep{Ablate: c.Ablate, Jobs: config.Jobs}
	for _, name := range c.Only {
		rules, err := config.Rules.Program().Named(name)
		if err != nil {
			return misuse{err}
		}
		for _, rule := range rules {
			s.Only = append(s.Only, rule.Name)
		}
	}
	s.Measure = func(ctx context.Context, run bench.Run) (bench.Measurement, error) {
		return benchJob{run, c.flagsFor(run), c.searchFor(run.Setup), c.Proofs}.inWorker(ctx)
	}
	if s.Plan, err = c.plan(ctx); err != nil {
		return err
	}
	if err := c.checkOutputs(ctx, s.Plan); err != nil {
		return err
	}
	if c.Log != "" {
		if s.Log, err = bench.Open(c.Log); err != nil {
			return err
		}
		defer s.Log.Close()
		reportAll(s.Log.Warnings)
	}
	line := newProgress()
	s.OnProgress = func(done, total int) {
		const width = 30
		line.show(func() string {
			return fmt.Sprintf("[%-*s] %d of %d runs", width, strings.Repeat("=", width*done/total), done, total)
		})
	}
	records, err := s.Run(ctx)
	line.clear()
	if err == nil {
		err = c.print(ctx, records)
	}
	// That mlir-opt cannot read a file is a result, not a failure of ours.
	if err == nil && slices.ContainsFunc(records, func(r bench.Record) bool { return r.Error != "" && r.Strategy != bench.MLIROpt }) {
		return exitCode(1)
	}
	return err
}

func (c *benchRunCmd) checkOutputs(ctx context.Context, plan []bench.Record) error {
	if c.Log != "" && c.HTML != "" && samePlace(c.Log, c.HTML) {
		return misuse{fmt.Errorf("--html would overwrite the log %s", c.Log)}
	}
	var inputs []string
	for _, r := range plan {
		flags := c.flagsFor(r.Run)
		inputs = append(append(inputs, r.File), flags.files()...)
	}
	if err := c.checkPage(ctx, inputs...); err != nil {
		return err
	}
	return output{"--log", c.Log, aLog}.check(ctx, inputs...)
}

// plan lists every file under every setup.
func (c *benchRunCmd) plan(ctx context.Context) (plan []bench.Record, err error) {
	setups, err := c.setups()
	if err != nil {
		return nil, err
	}
	tools := make([]string, len(setups))
	for i, setup := range setups {
		if tools[i], err = c.tools(setup); err != nil {
			return nil, err
		}
	}
	files, err := bench.Files(c.Files)
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		var r bench.Record
		if text, err := readProgram(ctx, file); err != nil {
			r.Error = err.Error()
		} else {
			r.Input = bench.Digest(text)
		}
		for i, setup := range setups {
			r.Run, r.Tools = bench.Run{File: file, Setup: setup}, tools[i]
			plan = append(plan, r)
		}
	}
	return plan, nil
}

func (c *benchRunCmd) setups() (setups []bench.Setup, err error) {
	strategies := c.Strategy
	_, absent := bench.FindMLIROpt()
	switch {
	case slices.Contains(strategies, bench.MLIROpt) && absent != nil:
		return nil, absent
	case len(strategies) > 0:
	case c.Ablate:
		strategies = []bench.Strategy{bench.Saturate}
	case absent != nil:
		strategies = []bench.Strategy{bench.Saturate, bench.TopDown, bench.BottomUp}
	default:
		strategies = []bench.Strategy{bench.Saturate, bench.TopDown, bench.BottomUp, bench.MLIROpt}
	}
	first := "default"
	if len(c.Rules) > 0 {
		first = kong.JoinEscaped(c.Rules, ',')
	}
	for _, model := range append([]string{c.Cost}, c.VersusCost...) {
		for _, strategy := range strategies {
			for _, rules := range append([]string{first}, c.Versus...) {
				for _, name := range c.Disable {
					rules += ",-" + name
				}
				if strategy == bench.MLIROpt {
					rules = c.MLIROpt
				}
				if setup := (bench.Setup{Rules: rules, Strategy: strategy, Model: model}); !slices.Contains(setups, setup) {
					setups = append(setups, setup)
				}
			}
		}
	}
	return setups, nil
}

// flagsFor returns the flags with which 'satin opt' would do a run.
func (c *benchRunCmd) flagsFor(run bench.Run) optimizerFlags {
	flags := c.optimizerFlags
	flags.Cost, flags.Jobs = run.Model, 1
	if run.Strategy == bench.MLIROpt {
		return flags
	}
	flags.ruleFlags = ruleFlags{Inexact: c.Inexact}
	for _, name := range kong.SplitEscaped(run.Rules, ',') {
		if name, isOut := strings.CutPrefix(name, "-"); isOut {
			flags.Disable = append(flags.Disable, name)
		} else {
			flags.Rules = append(flags.Rules, name)
		}
	}
	if run.Without != "" {
		flags.Disable = append(flags.Disable, run.Without)
	}
	return flags
}

// searchFor leaves the bounds of backtracking out of other setups, whose logged runs they do not change.
func (c *benchRunCmd) searchFor(setup bench.Setup) greedy.Search {
	if setup.Strategy != bench.Backtrack {
		return greedy.Search{}
	}
	return c.search(greedy.Backtrack)
}

// tools checks a setup, and digests what its results depend on besides the program.
func (c *benchRunCmd) tools(setup bench.Setup) (string, error) {
	flags := c.flagsFor(bench.Run{Setup: setup})
	config, err := flags.config()
	if err != nil {
		return "", err
	}
	if setup.Strategy == bench.Saturate && setup.Model == c.Cost {
		reportAll(config.Rules.Warnings())
	}
	settings, _ := json.Marshal(benchJob{Flags: flags, Search: c.searchFor(setup), Proofs: c.Proofs})
	self, err := executableDigest()
	texts := []string{self, string(settings)}
	for _, name := range flags.files() {
		text, failed := os.ReadFile(name)
		texts, err = append(texts, string(text)), errors.Join(err, failed)
	}
	return bench.Digest(texts...), err
}
