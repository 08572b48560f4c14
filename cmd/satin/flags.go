package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/extract"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/rules"
)

// ruleFlags select rules, in every command that takes any.
type ruleFlags struct {
	Rules   []string `placeholder:"NAME" help:"Sets, rules, steps and .rules files to use, separated by commas. 'default' is all built-in rules, and 'none' is no rule and no step."`
	Disable []string `placeholder:"NAME" help:"Sets, rules and steps to leave out."`
}

func (f *ruleFlags) load() (*rules.Set, error) {
	set, err := rules.Load(f.Rules, f.Disable)
	if _, unknown := errors.AsType[*rulelang.UnknownNameError](err); unknown {
		return nil, misuse{err}
	}
	return set, err
}

// ruleFiles returns the names that are paths.
func (f *ruleFlags) ruleFiles() []string {
	return slices.DeleteFunc(slices.Clone(f.Rules), func(name string) bool { return !strings.EqualFold(filepath.Ext(name), ".rules") })
}

// optimizerFlags steer saturation and extraction.
type optimizerFlags struct {
	ruleFlags `embed:""`

	Cost              string        `default:"late-pads" placeholder:"MODEL" help:"Cost model: late-pads (the default), early-pads or ops, and weights to set, as in 'late-pads,ops=64'."`
	Extract           string        `enum:"greedy,search,ilp" default:"search" help:"Extractor: greedy, search (the default) or ilp."`
	MaxNodes          uint32        `placeholder:"N" help:"Stop when a block's e-graph has this many nodes (default: 20000, and up to 40 for each of the input's)."`
	MaxIterations     uint32        `placeholder:"N" help:"Stop after this many iterations on a block."`
	TimeLimit         time.Duration `placeholder:"TIME" help:"Stop saturating, and stop the ILP solver, after this long (5s, 2m). The result then depends on the machine."`
	MaxConstantGrowth uint32        `default:"131072" placeholder:"BYTES" help:"How much folding may add to a constant (default: 131072)."`
	NominalSize       uint16        `default:"64" placeholder:"N" help:"What an unknown size is costed at (default: 64)."`
	Jobs              uint16        `short:"j" placeholder:"N" help:"Work on this many things at once (default: one for each processor). The result is the same."`
}

var extractors = map[string]func(context.Context, *extract.Problem, extract.Options) (*extract.Solution, error){
	"greedy": extract.Greedy, "search": extract.Search, "ilp": extract.ILP,
}

func (f *optimizerFlags) config() (optimize.Config, error) {
	set, err := f.load()
	if err != nil {
		return optimize.Config{}, err
	}
	c := optimize.Defaults((*rulelang.Set)(set))
	if c.Model, err = cost.Parse(f.Cost); err != nil {
		return c, misuse{err}
	}
	if f.NominalSize == 0 || f.TimeLimit < 0 {
		return c, misuse{fmt.Errorf("--nominal-size and --time-limit must be positive")}
	}
	c.Extract, c.MaxNodes, c.MaxIterations, c.TimeLimit = extractors[f.Extract], int(f.MaxNodes), int(f.MaxIterations), f.TimeLimit
	c.MaxGrowth, c.NominalSize, c.Jobs = int64(f.MaxConstantGrowth), int(f.NominalSize), int(f.Jobs)
	if c.Jobs == 0 {
		c.Jobs = runtime.GOMAXPROCS(0)
	}
	return c, nil
}
