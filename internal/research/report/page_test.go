package report

import (
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/research/bench"
	"github.com/satin/satin/internal/research/explore"
	"github.com/satin/satin/internal/research/greedy"
	"github.com/satin/satin/internal/research/tune"
)

func TestExplorationInABrowser(t *testing.T) {
	t.Parallel()
	group := func(cost float64, orders int, order ...string) explore.Group {
		return explore.Group{Program: explore.Program{Cost: cost}, Orders: orders, Order: order, Direction: greedy.BottomUp}
	}
	e := explained(t, "in.mlir", withMarkup(2))
	e.Stop = string(egraph.NodeLimit)
	r := &explore.Result{
		Input: explore.Program{Cost: 80000}, Saturation: explore.Saturation{Stop: egraph.NodeLimit}, Orders: 6, Exhaustive: true, Passes: []string{"pad", markup},
		Together: group(40, 1), Groups: []explore.Group{group(20, 3, "pad", "slice"), group(20.1, 2), group(40, 1)}, Top: []explore.Program{{}},
	}
	assert.Equal(t, []string{
		"5 near 20|1 near 40", "saturation (node limit): 0|one pass: 40", "80,000.00", "node limit", "--order pad,slice --bottom-up",
		explore.TopCutShort + "|Saturation stopped early (node limit), so its rules may reach a cheaper program.",
		"Orders: all 6.|Passes: 2 (pad, " + markup + "), and 0 that cannot fire.", "−tosa.transpose|−tosa.transpose",
	}, browse[[]string](t, Exploration(r, e), `
		const [input, saturation] = rowsOf("#table1");
		return [see("#spread rect title"), see("#spread .label"), input.cost, saturation.stop, rowsOf("#table2")[0]["a shortest order"],
			see(".warning"), see("body > .note"), see(".before .removed .name")]`))
}

func TestTuningInABrowser(t *testing.T) {
	t.Parallel()
	r := &tune.Result{Improved: true, Before: 2000, After: 1500, Programs: 3, Trials: []tune.Trial{
		{Number: 2, Decision: "first", Value: 1500, Rival: 2000, HasRival: true, Kept: true},
		{Number: 3, Decision: "second", Dropped: errors.New(markup)},
	}}
	taken := []tune.Measurement{
		{Program: 1, Answer: tune.Answer{Value: 2000}, Logged: true},
		{Program: 2, Rival: 1, Answer: tune.Answer{Value: 1500}},
		{Program: 3, Answer: tune.Answer{Dropped: markup}},
	}
	assert.Equal(t, []string{
		"2,000 ms|1,500 ms|25.0%|3|the budget is spent|3|1 from the log", "program 1, the input: 2000|program 2, first: 1500",
		"2|first|kept|25.0%|1,500 ms|2,000 ms||3|second|dropped||||" + markup, "the input 2,000 ms|first 1,500 ms|second ",
	}, browse[[]string](t, Tuning("in.mlir", tune.XLA{}, r, taken), `
		return [see(".figures dd"), see("#measurements circle"), see("#table1 td"), rowsOf("#table2").map(row => row.decision + " " + row.measure).join("|")]`))
}

func TestSweepInABrowser(t *testing.T) {
	t.Parallel()
	record := func(file string, matches int) bench.Record {
		return bench.Record{Run: bench.Run{File: file, Setup: bench.Setup{Strategy: bench.Saturate}}, Measurement: bench.Measurement{
			Growth: []int{1, matches}, PerRule: []bench.RuleWork{{Name: "r" + fmt.Sprint(matches), Matches: matches, Equalities: matches / 10}},
		}}
	}
	assert.Equal(t, []string{markup + "|c|a", "r100|r20|r9", "r9|r20|r100", "r9"},
		browse[[]string](t, Sweep([]bench.Record{record("a", 9), record(markup, 100), record("c", 20)}), `
			const rules = "section:nth-last-of-type(2)", names = () => see(rules + " td:nth-child(2)"), sorted = () => (press(rules, "matches"), names());
			return [see(".legend span"), sorted(), sorted(), (enter(rules, "Subset", "Never fired"), names())]`))
}
