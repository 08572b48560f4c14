package bench

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The fixture is what version 1 wrote. It must stay readable, so it is never regenerated.
func fixture(t *testing.T) (string, []Record) {
	text, err := os.ReadFile("testdata/version1.jsonl")
	require.NoError(t, err)
	records, warnings, err := Parse("version1.jsonl", string(text))
	require.NoError(t, err)
	require.Empty(t, warnings)
	return string(text), records
}

func TestVersion1OpensWhole(t *testing.T) {
	text, records := fixture(t)
	lines := strings.Split(strings.TrimSpace(text), "\n")
	require.Len(t, records, len(lines))
	for i, r := range records {
		again, err := json.Marshal(r)
		require.NoError(t, err)
		assert.JSONEq(t, lines[i], string(again))
	}
}

func TestALogMayBeCutAnywhereAndConcatenated(t *testing.T) {
	text, all := fixture(t)
	for cut := range len(text) {
		records, warnings, err := Parse("log", text[:cut]+text)
		require.NoError(t, err, "cut at %d", cut)
		require.Equal(t, all, records[len(records)-len(all):])
		require.Len(t, records, strings.Count(text[:cut+1], "\n")+len(all))
		require.Equal(t, cut > 0 && text[cut] != '\n' && text[cut-1] != '\n', len(warnings) == 1)
	}
}

func TestALogMayHaveABOMAndCRLF(t *testing.T) {
	text, all := fixture(t)
	records, _, err := Parse("log", "\ufeff"+strings.ReplaceAll(text, "\n", "\r\n\r\n"))
	require.NoError(t, err)
	assert.Equal(t, all, records)
}

func TestOpenLeavesOtherFilesAlone(t *testing.T) {
	for text, message := range map[string]string{
		"func.func @f()":               ":1:1: error: this is not a record",
		"{\n  \"version\": 1\n}":       ":2:1: error: this is not a record",
		"\n{\"version\":2,\"file\":0}": ":2:1: error: this record has version 2",
	} {
		path := filepath.Join(t.TempDir(), "log")
		require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
		_, err := Open(path)
		require.ErrorContains(t, err, message)
		after, _ := os.ReadFile(path)
		assert.Equal(t, text, string(after))
	}
}

// A fake measures files that cost 99, of which the rule "good" saves 50 and
// "bad" wastes 10. "spare" fires for nothing, and "idle" never does.
type fake struct {
	mutex sync.Mutex
	ran   []string
}

func (f *fake) measure(_ context.Context, run Run) (Measurement, error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.ran = append(f.ran, run.File+"-"+run.Without)
	if run.File == "broken" {
		return Measurement{}, errors.New("no good")
	}
	m := Measurement{Before: Price{Cost: 99}, After: Price{Cost: 49 + map[string]float64{"good": 50, "bad": -10}[run.Without]}}
	if run.Without == "" {
		m.PerRule = []RuleWork{{Name: "bad", Equalities: 1}, {Name: "idle", Matches: 3}, {Name: "spare", Equalities: 2}, {Name: "good", Equalities: 1}}
	}
	return m, nil
}

func plan(files ...string) (records []Record) {
	for _, file := range files {
		records = append(records, Record{Run: Run{File: file, Setup: Setup{Strategy: Saturate}}})
	}
	return records
}

func TestAblationRanksRulesByWhatIsLost(t *testing.T) {
	var f fake
	records, err := (&Sweep{Plan: plan("a", "broken", "b"), Ablate: true, Jobs: 3, Measure: f.measure}).Run(t.Context())
	require.NoError(t, err)
	assert.ElementsMatch(t, strings.Fields("a- broken- b- a-good a-bad a-spare b-good b-bad b-spare"), f.ran)
	rules := Rules(records)
	require.Len(t, rules, 4)
	for i, want := range []RuleTotal{
		{RuleWork: RuleWork{Name: "good"}, Helps: 2, Lost: 0.5}, {RuleWork: RuleWork{Name: "spare"}},
		{RuleWork: RuleWork{Name: "idle"}}, {RuleWork: RuleWork{Name: "bad"}, Harms: 2, Lost: -0.1},
	} {
		assert.Equal(t, []any{want.Name, want.Helps, want.Harms}, []any{rules[i].Name, rules[i].Helps, rules[i].Harms})
		assert.InDelta(t, want.Lost, rules[i].Lost, 1e-9)
	}
	assert.Equal(t, []Total{{Setup: Setup{Strategy: Saturate}, Files: 3, Failed: 1, Compared: 2, Ratio: 0.5, Best: 2}}, Totals(records))
}

func TestASweepResumes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	sweep := func(plan []Record, interruptAt int) (ran []string, err error) {
		var f fake
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		log, err := Open(path)
		require.NoError(t, err)
		defer log.Close()
		_, err = (&Sweep{Plan: plan, Jobs: 1, Measure: f.measure, Log: log, OnProgress: func(done, _ int) {
			if done == interruptAt {
				cancel()
			}
		}}).Run(ctx)
		return f.ran, err
	}
	files := plan("a", "broken", "b", "c", "d")
	ran, err := sweep(files, 4)
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, []string{"a-", "broken-", "b-", "c-"}, ran)

	text, _ := os.ReadFile(path)
	require.NoError(t, os.WriteFile(path, text[:len(text)-20], 0o666))
	ran, err = sweep(files, 0)
	require.NoError(t, err)
	assert.Equal(t, []string{"broken-", "c-", "d-"}, ran, "the failed, the torn and the new")

	files[0].Input, files[2].Tools = "edited", "rebuilt"
	ran, err = sweep(files, 0)
	require.NoError(t, err)
	assert.Equal(t, []string{"a-", "broken-", "b-"}, ran)
}

func TestLatestDropsAblationsOfAnOlderInput(t *testing.T) {
	records := plan("a", "a", "a")
	records[1].Without, records[2].Input = "rule", "edited"
	assert.Equal(t, records[2:], Latest(records))
}

func TestCompare(t *testing.T) {
	run := func(cost, seconds float64, input, err string) []Record {
		return []Record{{Input: input, Error: err, Measurement: Measurement{After: Price{Cost: cost}, Seconds: seconds}}}
	}
	base, failed := run(100, 1, "x", ""), run(0, 0, "x", "no good")
	for _, c := range []struct {
		before, after []Record
		tolerate      Tolerances
		verdict       Verdict
		regressions   int
	}{
		{base, run(100, 9, "x", ""), Tolerances{}, "", 0},
		{base, run(100.25, 1, "x", ""), Tolerances{}, Dearer, 1},
		{base, run(100.25, 1, "x", ""), Tolerances{Cost: 0.01}, "", 0},
		{base, run(90, 2, "x", ""), Tolerances{Time: 0.5}, Slower, 1},
		{base, run(90, 1.5, "x", ""), Tolerances{Time: 0.5}, Cheaper, 0},
		{base, run(200, 1, "y", ""), Tolerances{}, InputChanged, 0},
		{base, []Record{{Input: "x", Measurement: Measurement{Before: Price{Cost: 300}, After: Price{Cost: 200}}}}, Tolerances{}, Repriced, 0},
		{base, failed, Tolerances{}, Fails, 1},
		{failed, base, Tolerances{}, Fixed, 0},
		{failed, failed, Tolerances{}, "", 0},
		{base, nil, Tolerances{}, OnlyOld, 0},
		{nil, base, Tolerances{}, OnlyNew, 0},
	} {
		got := Compare(c.before, c.after, c.tolerate)
		assert.Equal(t, c.verdict, append(got.Changes, Change{})[0].Verdict)
		assert.Equal(t, c.regressions, got.Regressions, c.verdict)
	}
}
