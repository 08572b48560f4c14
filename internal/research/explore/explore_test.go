package explore

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/research/greedy"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/internal/verify/check"
	"github.com/satin/satin/internal/verify/check/checktest"
	"github.com/satin/satin/internal/verify/gen"
	"github.com/satin/satin/rules"
)

func load(t *testing.T, names ...string) optimize.Config {
	set, err := rules.Load(names, nil)
	require.NoError(t, err)
	return optimize.Defaults((*rulelang.Set)(set))
}

func read(t *testing.T, path string) string {
	text, err := os.ReadFile("../../../" + path)
	require.NoError(t, err)
	return string(text)
}

func parse(t *testing.T, text string) *mlir.File {
	file, err := mlir.Parse("in.mlir", text)
	require.NoError(t, err, text)
	return file
}

func edited(t *testing.T, file *mlir.File, edits *mlir.Edits) *mlir.File {
	var text strings.Builder
	require.NoError(t, file.Write(&text, edits))
	return parse(t, text.String())
}

func explore(t *testing.T, file *mlir.File, config optimize.Config, options Options) *Result {
	result, err := File(t.Context(), file, config, options)
	require.NoError(t, err)
	return result
}

func TestFewOrdersAreAllTried(t *testing.T) {
	config := load(t, "pad-reshape", "merge_pads", "merge_transposes")
	r := explore(t, parse(t, read(t, "testdata/wins/hoist-to-merge.mlir")), config, Options{Passes: ByRule(config.Rules), Orders: 12})
	assert.Equal(t, []string{"merge_transposes"}, r.Idle)
	assert.True(t, r.Exhaustive)
	assert.Equal(t, 12, r.Orders)
	require.Len(t, r.Groups, 3)
	best := r.Groups[0]
	assert.Equal(t, []string{"hoist_pad_reshape", "merge_pads"}, best.Order)
	assert.Equal(t, r.Saturation.ID, best.ID)
	assert.Zero(t, best.Regret)
	assert.Equal(t, r.Input.Cost, r.Median)
	assert.Equal(t, r.Input.Cost-best.Cost, r.Input.Regret)
}

func TestSearchDependsOnlyOnTheSeed(t *testing.T) {
	config, file := load(t), parse(t, read(t, "bench/suite/borders.mlir"))
	run := func(jobs int, seed uint64) string {
		config.Jobs = jobs
		r := explore(t, file, config, Options{Passes: ByRule(config.Rules), Orders: 60, Seed: seed, Top: 3})
		assert.Equal(t, []int{60, 45}, []int{r.Orders, r.Drawn})
		text, err := json.Marshal(r.Groups)
		require.NoError(t, err)
		return string(text)
	}
	assert.Equal(t, run(1, 0), run(5, 0))
	assert.NotEqual(t, run(1, 0), run(1, 1))
}

func TestEffortCutsTheSameOrdersAtAnyJobs(t *testing.T) {
	for name, c := range map[string]struct {
		config optimize.Config
		path   string
		effort int
	}{
		"drawn":      {load(t), "bench/suite/borders.mlir", 1_500_000},
		"exhaustive": {load(t, "pad-reshape", "merge_pads"), "testdata/wins/hoist-to-merge.mlir", 40_000},
	} {
		t.Run(name, func(t *testing.T) {
			run := func(jobs, effort int) (*Result, string) {
				c.config.Jobs = jobs
				r := explore(t, parse(t, read(t, c.path)), c.config, Options{Passes: ByRule(c.config.Rules), Orders: 60, Effort: effort})
				text, err := json.Marshal(r)
				require.NoError(t, err)
				return r, string(text)
			}
			whole, _ := run(1, 0)
			cut, want := run(1, c.effort)
			_, got := run(5, c.effort)
			assert.JSONEq(t, want, got)
			assert.False(t, whole.EffortSpent)
			assert.True(t, cut.EffortSpent)
			assert.False(t, cut.Exhaustive)
			assert.Greater(t, cut.Drawn, 1)
			assert.Less(t, cut.Orders, whole.Orders)
			least, _ := run(5, 1)
			assert.Equal(t, 1, least.Orders)
		})
	}
}

func TestShortestOrdersReachTheirGroups(t *testing.T) {
	config := load(t)
	for seed := range uint64(40 / testenv.Slowdown) {
		file := parse(t, gen.Program(seed))
		r, orders := explore(t, file, config, Options{Passes: ByRule(config.Rules), Orders: 12}), 0
		for _, g := range r.Groups {
			order, err := greedy.NewOrder(config.Rules, g.Order)
			require.NoError(t, err)
			result, err := greedy.File(t.Context(), file, config, order, g.Direction)
			require.NoError(t, err)
			assert.Equal(t, g.ID, identify(file, result.Edits), "seed %d, order %s", seed, g.Order)
			orders += g.Orders
		}
		assert.Equal(t, r.Orders, orders)
	}
}

func TestTopProgramsAreDistinctAndRight(t *testing.T) {
	config, programs := load(t), 0
	for seed := range uint64(40 / testenv.Slowdown) {
		file := parse(t, gen.Program(seed))
		r, texts := explore(t, file, config, Options{Orders: 2, Top: 4}), map[string]bool{}
		for _, p := range r.Top {
			output := edited(t, file, p.Edits)
			checktest.RequireSame(t, checktest.Untagged(t, file), checktest.Untagged(t, output), check.Options{Trials: 2, Args: check.Hint(file)}, checktest.OnlyNaN)
			texts[output.Text] = true
		}
		assert.Len(t, texts, len(r.Top))
		programs += len(r.Top)
	}
	assert.Greater(t, programs, 80/testenv.Slowdown)
}

// Each function has three programs, of which one is cheap. Together they have nine.
func TestTopCombinesFunctions(t *testing.T) {
	text := read(t, "testdata/wins/hoist-to-merge.mlir")
	config := load(t, "pad-reshape", "merge_pads")
	one := explore(t, parse(t, text), config, Options{Orders: 2, Top: 20})
	require.Len(t, one.Top, 3)
	var want, got []float64
	for _, p := range one.Top {
		for _, q := range one.Top {
			want = append(want, p.Cost+q.Cost)
		}
	}
	slices.Sort(want)
	two := explore(t, parse(t, text+strings.Replace(text, "func.func @", "func.func @other_", 1)), config, Options{Orders: 2, Top: 20})
	for _, p := range two.Top {
		got = append(got, p.Cost)
	}
	assert.Equal(t, want, got)
	assert.True(t, two.TopProved)
}

func TestIdentityIgnoresNamesAndOrder(t *testing.T) {
	id := func(body string) string {
		return identify(parse(t, "func.func @f(%x: f32, %y: f32) -> f32 {\n"+body+"\nreturn %r : f32\n}"), &mlir.Edits{})
	}
	const a, b = "%a = arith.negf %x : f32\n", "%b = arith.constant 1.0 : f32\n"
	base := id(a + b + "%r = arith.subf %a, %b : f32")
	assert.Equal(t, base, id(b+"%other = arith.negf %x : f32\n%r = arith.subf %other, %b : f32"))
	assert.NotEqual(t, base, id(a+b+"%r = arith.subf %b, %a : f32"))
	assert.NotEqual(t, base, id("%a = arith.negf %y : f32\n"+b+"%r = arith.subf %a, %b : f32"))
	assert.NotEqual(t, base, id(a+"%b = arith.constant 2.0 : f32\n%r = arith.subf %a, %b : f32"))
}
