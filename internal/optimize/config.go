// Package optimize takes lowered blocks through saturation and extraction.
package optimize

import (
	"time"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/extract"
	"github.com/satin/satin/internal/dialect"
	"github.com/satin/satin/internal/lower"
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

	// OnLowered and OnChoice, if set, hear of each block before its saturation, and after its extraction.
	OnLowered func(*lower.Block)
	OnChoice  func(*lower.Block, *Chooser)
	// OnMatch, if set, hears of every match, before its results join the e-graph.
	OnMatch func(Match)
	// OnIteration, if set, is called after each iteration.
	OnIteration func(*lower.Block)
}

const growthAllowances = 4

// Defaults returns the default configuration for some rules.
func Defaults(rules *rulelang.Set) Config {
	return Config{Rules: rules, Model: cost.LatePads(), Extract: extract.Search, MaxGrowth: 128 << 10, NominalSize: 64, Jobs: 1}
}

// Lowering returns the options for lowering a unit.
func (c *Config) Lowering() lower.Options {
	o := lower.Options{
		Dialects: dialect.All,
		Reify:    c.Rules.HasStep(rulelang.Reify), CSE: c.Rules.HasStep(rulelang.CSE), DCE: c.Rules.HasStep(rulelang.DCE),
		MaxGrowth: c.MaxGrowth, Declared: c.Rules.Program().Declared,
	}
	o.Views = o.Reify || len(c.Rules.Rules()) > 0
	return o
}
