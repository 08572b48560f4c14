package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/satin/satin"
	"github.com/satin/satin/cost"
	"github.com/satin/satin/extract"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/rules"
)

// ruleFlags select rules, in every command that takes any.
type ruleFlags struct {
	Rules   []string `placeholder:"NAME" help:"Sets, rules, steps and .rules files to use, separated by commas. 'default' is all built-in rules, and 'none' is no rule and no step."`
	Disable []string `placeholder:"NAME" help:"Sets, rules and steps to leave out."`
	Inexact bool     `help:"Admit rules that hold in real arithmetic, but change rounding."`
}

func (f *ruleFlags) load() (*rulelang.Set, error) {
	enable := f.Rules
	if f.Inexact {
		enable = append(slices.Clip(enable), rulelang.Inexact)
	}
	set, err := rules.Load(enable, f.Disable)
	if _, unknown := errors.AsType[*rulelang.UnknownNameError](err); unknown {
		return nil, misuse{err}
	}
	return (*rulelang.Set)(set), err
}

// ruleFiles returns the names that are paths.
func (f *ruleFlags) ruleFiles() []string {
	return lists.Filter(f.Rules, rulelang.IsPath)
}

// versionFlags say how programs are read and written.
type versionFlags struct {
	MLIRVersion mlir.Version `json:",omitempty" name:"mlir-version" placeholder:"N" help:"The MLIR that wrote the input and will read the output: 19 or later (default: what the file shows, or else 22)."`
}

// Validate is called by kong.
func (f *versionFlags) Validate() error {
	if f.MLIRVersion != 0 && f.MLIRVersion < mlir.OldestVersion {
		return fmt.Errorf("--mlir-version must be %d or later", mlir.OldestVersion)
	}
	return nil
}

// optimizerFlags steer saturation and extraction.
type optimizerFlags struct {
	ruleFlags `embed:""`

	Cost              string        `default:"late-pads" placeholder:"MODEL" help:"Cost model: late-pads (the default), early-pads or ops, and weights to set, as in 'late-pads,ops=64'. Or a table of times: iree, xla, or a FILE.json."`
	Extract           string        `enum:"greedy,search,ilp" default:"search" help:"Extractor: greedy, search (the default) or ilp."`
	MaxNodes          uint32        `placeholder:"N" help:"Stop when a block's e-graph has this many nodes (default: 20000, and up to 40 for each of the input's)."`
	MaxIterations     uint32        `placeholder:"N" help:"Stop after this many iterations on a block."`
	TimeLimit         time.Duration `placeholder:"TIME" help:"Stop saturating, and stop the ILP solver, after this long (5s, 2m). The result then depends on the machine."`
	MaxConstantGrowth uint32        `default:"131072" placeholder:"BYTES" help:"How much folding may add to a constant (default: 131072)."`
	NominalSize       uint16        `default:"64" placeholder:"N" help:"What an unknown size is costed at (default: 64)."`
	Jobs              uint16        `short:"j" placeholder:"N" help:"Work on this many things at once (default: one for each processor). The result is the same."`

	versionFlags `embed:""`
}

var extractors = map[string]func(context.Context, *extract.Problem, extract.Options) (*extract.Solution, error){
	"greedy": extract.Greedy, "search": extract.Search, "ilp": extract.ILP,
}

// options states the flags as a caller of the library would.
func (f *optimizerFlags) options() (o satin.Options, err error) {
	o = satin.Options{
		Extract: extractors[f.Extract], MaxNodes: int(f.MaxNodes), MaxIterations: int(f.MaxIterations), TimeLimit: f.TimeLimit,
		MaxConstantGrowth: cmp.Or(int64(f.MaxConstantGrowth), -1), NominalSize: int(f.NominalSize), Jobs: int(f.Jobs),
		MLIRVersion: int(f.MLIRVersion),
	}
	set, err := f.load()
	if err != nil {
		return o, err
	}
	o.Rules = (*rules.Set)(set)
	if o.Cost, err = f.model(); err != nil {
		return o, err
	}
	if f.NominalSize == 0 || f.TimeLimit < 0 {
		return o, misuse{errors.New("--nominal-size and --time-limit must be positive")}
	}
	return o, nil
}

func (f *optimizerFlags) model() (cost.Model, error) {
	switch {
	case f.Cost == "iree":
		return cost.IREE(), nil
	case f.Cost == "xla":
		return cost.XLA(), nil
	case isTableFile(f.Cost):
		name, text, err := readText(context.Background(), f.Cost)
		if err != nil {
			return nil, err
		}
		return cost.ReadTable(name, []byte(text))
	}
	if table, _, weighted := strings.Cut(f.Cost, ","); weighted && (table == "iree" || table == "xla" || isTableFile(table)) {
		return nil, misuse{fmt.Errorf("%s is a table of times, which has no weights to set", table)}
	}
	weights, err := cost.Parse(f.Cost)
	if err != nil {
		return nil, misuse{fmt.Errorf("%w (or a table of times by itself: iree, xla, or a FILE.json)", err)}
	}
	return weights, nil
}

func isTableFile(name string) bool { return strings.EqualFold(filepath.Ext(name), ".json") }

// files returns those that the flags name: rule files, and a cost table.
func (f *optimizerFlags) files() []string {
	if isTableFile(f.Cost) {
		return append(f.ruleFiles(), f.Cost)
	}
	return f.ruleFiles()
}

func (f *optimizerFlags) config() (optimize.Config, error) {
	options, err := f.options()
	if err != nil {
		return optimize.Config{}, err
	}
	return optimize.Options(options).Config()
}
