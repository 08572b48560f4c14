// Package optimize takes lowered blocks through saturation and extraction.
package optimize

import (
	"slices"
	"time"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/egraph"
	"github.com/satin/satin/extract"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/dialect"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/rulelang"
)

// A Config holds all that an optimization depends on. [Defaults] gives one to start from.
type Config struct {
	Rules   *rulelang.Set
	Model   cost.Model
	Extract Extractor

	// MaxNodes and MaxIterations hold for each block. Without the first, a
	// block may grow in proportion to its size; without the second, there is no limit.
	MaxNodes, MaxIterations int
	// TimeLimit, if positive, holds for a whole file. After it, only [extract.Search] goes on.
	TimeLimit time.Duration
	// MaxGrowth is how many bytes folding may add to a constant. The constants
	// of a file may grow to twice their size, and by [growthAllowances] times this.
	MaxGrowth int64
	// NominalSize is what an unknown size is costed at.
	NominalSize int
	// Jobs is how many functions are worked on at once. The result is the same for any number.
	Jobs int
	// Version is what a file is parsed with: see [mlir.Chunk].
	Version mlir.Version

	// Record keeps what explains the result, and does not change it: each block's proofs, and its chooser.
	Record bool

	// OnMatch, if set, hears of every match, before its results join the e-graph.
	OnMatch func(Match)
	// OnIteration, if set, is called after each iteration.
	OnIteration func(*lower.Block)

	// NoOpening gives the rules tagged "first" no run of their own, so that one e-graph of the input has all rules.
	NoOpening bool
	// opening leaves out the exploring rules that are not tagged "first".
	opening bool
}

const growthAllowances = 4

// Defaults returns the default configuration for some rules.
func Defaults(rules *rulelang.Set) Config {
	return Config{Rules: rules, Model: cost.LatePads(), Extract: extract.Search, MaxGrowth: 128 << 10, NominalSize: 64, Jobs: 1}
}

// reasonOf returns the reason that proofs give for the unions of a rule.
func (c *Config) reasonOf(rule *rulelang.Rule) egraph.Reason {
	return algebra.Viewed + 1 + egraph.Reason(slices.Index(c.Rules.Rules(), rule))
}

// RuleOf returns the rule that a reason stands for, or nil.
func (c *Config) RuleOf(reason egraph.Reason) *rulelang.Rule {
	if reason <= algebra.Viewed {
		return nil
	}
	return c.Rules.Rules()[reason-algebra.Viewed-1]
}

// Lowering returns the options for lowering a unit.
func (c *Config) Lowering() lower.Options {
	o := lower.Options{
		Dialects: dialect.All,
		Reify:    c.Rules.HasStep(rulelang.Reify), CSE: c.Rules.HasStep(rulelang.CSE), DCE: c.Rules.HasStep(rulelang.DCE),
		MaxGrowth: c.MaxGrowth, Declared: c.Rules.Program().Declared, Record: c.Record,
	}
	o.Views = o.Reify || len(c.Rules.Rules()) > 0
	return o
}
