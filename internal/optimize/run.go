package optimize

import (
	"cmp"
	"context"
	"slices"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/rulelang"
)

// A Run is one trip of a file through lowering, saturation, extraction and raising.
type Run struct {
	File  *mlir.File
	Edits *mlir.Edits
	// Before and After are the prices of the file, and of its edited text.
	Before, After Price
	// Units are nil for those that earlier runs have settled.
	Units []*UnitResult
	// Inlined is set for a run that does nothing but inline calls.
	Inlined []Inlining

	stats []map[*rulelang.Rule]*RuleStats
}

// Blocks returns the results of all blocks.
func (r *Run) Blocks() (blocks []BlockResult) {
	for _, u := range r.Units {
		if u != nil {
			blocks = append(blocks, u.Blocks...)
		}
	}
	return blocks
}

// fired reports whether a rule told an e-graph something new.
func (r *Run) fired(rule *rulelang.Rule) bool {
	return slices.ContainsFunc(r.stats, func(stats map[*rulelang.Rule]*RuleStats) bool {
		return stats[rule] != nil && stats[rule].Equalities > 0
	})
}

// A UnitResult is the part of a run that concerns one unit.
type UnitResult struct {
	Unit   *lower.Unit
	Blocks []BlockResult
	// Changed says that the run's edits hold the blocks' selections.
	Changed bool

	output   *lower.Output
	warnings []diag.Diagnostic
}

// stop returns why the first block that did not saturate stopped.
func (u *UnitResult) stop() egraph.Stop {
	if i := slices.IndexFunc(u.Blocks, func(b BlockResult) bool { return b.Stop != egraph.Saturated }); i >= 0 {
		return u.Blocks[i].Stop
	}
	return egraph.Saturated
}

// isUnsettled reports whether another run may gain more, and would not just meet the same limit.
func (u *UnitResult) isUnsettled() bool {
	ended := func(b BlockResult) bool { return b.Stop == egraph.Saturated || b.Stop == ClassLimit }
	return u == nil || u.Changed && (lists.All(u.Blocks, ended) || slices.ContainsFunc(u.Blocks, func(b BlockResult) bool { return b.Stop == Restart }))
}

// A BlockResult is the part of a run that concerns one block.
type BlockResult struct {
	Block      *lower.Block
	Stop       egraph.Stop
	Iterations int
	Extraction
	// Chooser has the menu that the selection is from, if [Config.Record] is set.
	Chooser *Chooser
}

// run optimizes some units, and returns the program that results: p itself, if nothing changed.
func (p *program) run(ctx, saturation context.Context, selected func(unit int) bool) (*Run, *program, error) {
	run := &Run{File: p.file, Before: p.price(), Units: make([]*UnitResult, len(p.units))}
	saturators := make(chan *saturator, p.config.Jobs)
	for range p.config.Jobs {
		saturators <- nil // made when first needed
	}
	err := p.eachUnit(func(i int, u *lower.Unit) (err error) {
		if !selected(i) {
			return nil
		}
		s := <-saturators
		defer func() { saturators <- s }()
		if s == nil {
			s = newSaturator(p.config)
		}
		run.Units[i], err = s.unit(ctx, saturation, u)
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	close(saturators)
	for s := range saturators {
		if s != nil {
			run.stats = append(run.stats, s.Stats)
		}
	}
	next, err := p.keepGains(ctx, run)
	if err != nil {
		return nil, nil, err
	}
	run.After = next.price()
	return run, next, nil
}

func (s *saturator) unit(ctx, saturation context.Context, u *lower.Unit) (*UnitResult, error) {
	result := &UnitResult{Unit: u}
	out, err := u.Raise(func(b *lower.Block, out *lower.Output) (lower.Choice, error) {
		block, err := s.optimize(ctx, saturation, b, out)
		if err != nil {
			return nil, err
		}
		choice := block.Chooser.Choice(block.Selection)
		if !s.config.Record {
			block.Chooser = nil
		}
		result.Blocks = append(result.Blocks, block)
		return choice, nil
	})
	result.output, result.Changed, result.warnings, s.Warnings = out, out.HasEdits(), s.Warnings, nil
	return result, cmp.Or(err, ctx.Err())
}

// optimize saturates a block, and chooses from it.
func (s *saturator) optimize(ctx, saturation context.Context, b *lower.Block, out *lower.Output) (result BlockResult, err error) {
	var failed error
	choose := func() {
		result.Block, result.Chooser = b, NewChooser(s.config, b, out)
		result.Extraction, failed = result.Chooser.Choose(ctx)
	}
	// A chain of n ops that merge has n^2 forms, of which the first few already shorten it.
	isHalved := func() bool { return 2*result.Price.Ops < Written(s.config, b).Ops }
	result.Stop, result.Iterations, err = s.saturate(saturation, b, func() egraph.Stop {
		if choose(); failed != nil || isHalved() {
			return Restart
		}
		return ""
	})
	if err == nil && result.Stop != Restart {
		choose()
		if slices.Contains([]egraph.Stop{egraph.NodeLimit, egraph.MatchLimit, WorkLimit}, result.Stop) && !s.config.isBounded() && isHalved() {
			result.Stop = Restart
		}
	}
	return result, cmp.Or(err, failed)
}

// keepGains writes a run's program and reads it back. That verifies every new
// op, and gives the true price. A unit stays as it was if it has not gained, or if
// the parser now doubts one of its ops, as it does a size that turns out negative.
func (p *program) keepGains(ctx context.Context, run *Run) (*program, error) {
	for {
		var outputs []*lower.Output
		for _, u := range run.Units {
			if u != nil && u.Changed {
				outputs = append(outputs, u.output)
			}
		}
		if run.Edits = lower.Edits(outputs...); len(outputs) == 0 {
			return p, nil
		}
		file, err := p.file.Apply(run.Edits)
		if err != nil {
			return nil, err
		}
		next, err := load(ctx, file, p.config, p)
		if err != nil {
			return nil, err
		}
		kept := true
		for i, u := range run.Units {
			if u != nil && u.Changed && !p.gains(next, i) {
				u.Changed, kept = false, false
			}
		}
		if kept {
			return next, nil
		}
	}
}

// gains reports whether a unit is better in the next program. If that has other units, the whole files are compared.
func (p *program) gains(next *program, unit int) bool {
	if len(next.units) != len(p.units) {
		return next.score(0, len(next.units)).beats(p.score(0, len(p.units)))
	}
	return next.score(unit, unit+1).beats(p.score(unit, unit+1))
}

// A score is what some units are judged by.
type score struct {
	cost         float64
	size, opaque int
}

func (p *program) score(from, to int) (sum score) {
	for i := from; i < to; i++ {
		sum.cost += p.prices[i].Cost
		sum.size += p.units[i].Size
		sum.opaque += p.units[i].Opaque
	}
	return sum
}

func (s score) beats(t score) bool {
	return s.opaque <= t.opaque && cmp.Or(cmp.Compare(s.cost, t.cost), s.size-t.size) < 0
}
