package bench

import (
	"context"
	"fmt"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/research/explain"
	"github.com/satin/satin/internal/research/greedy"
	"github.com/satin/satin/internal/rulelang"
)

// Measure does a run, with the rules and the model that config has for it.
// The search has the bounds of [Backtrack]. With proofs, it also counts the rules'
// uses. The memory is that of the whole process, which should do nothing else.
func Measure(ctx context.Context, run Run, text string, config optimize.Config, search greedy.Search, proofs bool) (m Measurement, err error) {
	start := time.Now()
	file, err := mlir.Chunk{Text: text, Version: config.Version}.Parse(run.File)
	if err != nil {
		return m, err
	}
	config.Jobs = 1
	switch run.Strategy {
	case MLIROpt:
		return peer(ctx, file, run.Rules, config)
	case Saturate:
		m, err = saturate(ctx, file, config)
	default:
		m, err = rewrite(ctx, file, run.Strategy, config, search)
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory) // Sys never falls, so it is the peak
	m.Seconds, m.PeakBytes = time.Since(start).Seconds(), memory.Sys
	switch {
	case run.Without != "":
		m.Growth, m.PerRule = nil, nil
	case proofs && run.Strategy == Saturate && err == nil: // a second time, since proofs take time and memory
		var uses map[string]int
		uses, err = explain.RuleUses(ctx, file, config)
		for i, work := range m.PerRule {
			m.PerRule[i].Uses = uses[work.Name]
		}
	}
	return m, err
}

func priceOf(p optimize.Price) Price { return Price{p.Cost, p.Bytes, p.Ops} }

func saturate(ctx context.Context, file *mlir.File, config optimize.Config) (Measurement, error) {
	times, growth := map[*rulelang.Rule]time.Duration{}, map[*lower.Block][]int{}
	config.OnMatch = func(match optimize.Match) { times[match.Variant.Rule] += match.Time }
	config.OnIteration = func(b *lower.Block) {
		_, nodes := b.E.Size()
		growth[b] = append(growth[b], nodes)
	}
	result, err := optimize.File(ctx, file, config)
	if err != nil {
		return Measurement{}, err
	}
	s := result.Summary
	m := Measurement{
		Before: priceOf(s.Before), After: priceOf(s.After), Stop: string(s.Stop),
		Classes: s.Classes, Nodes: s.Nodes, Iterations: s.Iterations,
	}
	largest := 0
	for _, b := range result.Main.Blocks() {
		if _, nodes := b.Block.E.Size(); nodes > largest {
			largest, m.Growth = nodes, growth[b.Block]
		}
	}
	for _, rule := range config.Rules.Rules() {
		work := RuleWork{Name: rule.Name, Seconds: times[rule].Seconds()}
		if stats := result.Rules[rule]; stats != nil {
			work.Matches, work.Equalities = stats.Matches, stats.Equalities
		}
		m.PerRule = append(m.PerRule, work)
	}
	return m, nil
}

func rewrite(ctx context.Context, file *mlir.File, strategy Strategy, config optimize.Config, search greedy.Search) (m Measurement, err error) {
	var result *greedy.Result
	if strategy == Descent || strategy == Backtrack {
		search.Method = greedy.Method(strategy)
		result, err = search.File(ctx, file, config)
	} else {
		result, err = greedy.File(ctx, file, config, greedy.Together(config.Rules), greedy.Direction(strategy))
	}
	if err != nil {
		return m, err
	}
	m = Measurement{Before: priceOf(result.Before), After: priceOf(result.After), Stop: string(result.Stop), Iterations: result.Steps}
	for _, rule := range config.Rules.Rules() {
		m.PerRule = append(m.PerRule, RuleWork{Name: rule.Name, Equalities: result.Fired[rule], Uses: result.Fired[rule]})
	}
	return m, nil
}

// FindMLIROpt returns the path of mlir-opt.
func FindMLIROpt() (string, error) {
	if path, err := exec.LookPath("mlir-opt-22"); err == nil {
		return path, nil
	}
	return exec.LookPath("mlir-opt")
}

// peer runs mlir-opt, and prices its output as we price our own.
func peer(ctx context.Context, file *mlir.File, passes string, config optimize.Config) (m Measurement, err error) {
	path, err := FindMLIROpt()
	if err != nil {
		return m, err
	}
	var complaints strings.Builder
	cmd := exec.CommandContext(ctx, path, append(strings.Fields(passes), "--allow-unregistered-dialect")...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(strings.TrimPrefix(file.Text, "\ufeff")), &complaints
	start := time.Now()
	text, err := cmd.Output()
	if err != nil {
		first, _, _ := strings.Cut(complaints.String(), "\n")
		return m, fmt.Errorf("mlir-opt: %w: %s", err, first)
	}
	m.Seconds = time.Since(start).Seconds()
	output, err := mlir.Parse("<output of mlir-opt>", string(text))
	if err != nil {
		return m, err
	}
	if m.Before, err = asWritten(ctx, file, config); err == nil {
		m.After, err = asWritten(ctx, output, config)
	}
	return m, err
}

func asWritten(ctx context.Context, file *mlir.File, config optimize.Config) (Price, error) {
	price, err := optimize.Measure(ctx, file, config)
	return priceOf(price), err
}
