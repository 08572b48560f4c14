package greedy_test

import (
	"context"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/research/greedy"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/internal/verify/gen"
	"github.com/satin/satin/internal/verify/hlogen"
)

var descent = greedy.Search{Method: greedy.Descent}

func backtrack(alpha float64, budget int) greedy.Search {
	return greedy.Search{Method: greedy.Backtrack, Alpha: alpha, Budget: budget}
}

// search checks that the output computes what the input does.
func search(t testing.TB, config optimize.Config, text string, s greedy.Search) (*greedy.Result, string) {
	file, err := mlir.Parse("in.mlir", text)
	require.NoError(t, err)
	result, err := s.File(t.Context(), file, config)
	require.NoError(t, err)
	return result, requireSame(t, file, result, string(s.Method))
}

func TestSearchesKeepTheMeaningAndLoseNothing(t *testing.T) {
	var texts []string
	for seed := range uint64(100 / testenv.Slowdown) {
		if texts = append(texts, gen.Program(seed)); seed%2 == 0 {
			texts = append(texts, hlogen.Program(seed))
		}
	}
	for _, folder := range []string{"wins", "traps"} {
		paths, _ := filepath.Glob("../../../testdata/" + folder + "/*.mlir")
		require.NotEmpty(t, paths)
		for _, path := range paths {
			texts = append(texts, testenv.Read(t, path))
		}
	}
	config, steps := load(t), 0
	for i, text := range texts {
		config.Model = []cost.Model{cost.LatePads(), cost.IREE()}[i%2]
		for _, s := range []greedy.Search{descent, backtrack(1.5, 20)} {
			result, _ := search(t, config, text, s)
			assert.LessOrEqual(t, result.After.Cost, result.Before.Cost+1e-6, "%s\n%s", s.Method, text)
			steps += result.Steps
		}
	}
	assert.Greater(t, steps, len(texts))
}

func TestDescentRefusesWhatGreedyTakes(t *testing.T) {
	text := testenv.Read(t, "../../../testdata/traps/later-is-dearer.mlir")
	result, out := search(t, load(t), text, descent)
	assert.Equal(t, text, out)
	assert.Zero(t, result.Steps)
	assert.Equal(t, greedy.LocalMinimum, result.Stop)
}

// The transposes cancel only once one has crossed two ops, which gains nothing by itself.
func TestBacktrackingCrossesAPlateau(t *testing.T) {
	config, text := load(t, "sink_transpose_elementwise", "merge_transposes"), chain("t", "abs", "exp", "t")
	for _, c := range []struct {
		search greedy.Search
		steps  int
		stop   string
	}{
		{descent, 0, "local minimum"},
		{backtrack(1, 100), 0, "exhausted"},
		{backtrack(1.05, 2), 0, "budget limit"},
		{backtrack(1.05, 3), 3, "budget limit"},
		{backtrack(1.05, 100), 3, "exhausted"},
	} {
		result, out := search(t, config, text, c.search)
		assert.Equal(t, c.steps, result.Steps, "%+v", c.search)
		assert.EqualValues(t, c.stop, result.Stop, "%+v", c.search)
		assert.Equal(t, c.steps == 0, out == text, "%+v", c.search)
	}
}

// A transpose that moves above a sum becomes two, of which each then cancels.
func TestAlphaBoundsTheClimb(t *testing.T) {
	const text = `func.func @f(%x: tensor<4x4xf32>, %y: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %a = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<4x4xf32>) -> tensor<4x4xf32>
  %b = tosa.transpose %y {perms = array<i32: 1, 0>} : (tensor<4x4xf32>) -> tensor<4x4xf32>
  %s = tosa.add %a, %b : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
  %r = tosa.transpose %s {perms = array<i32: 1, 0>} : (tensor<4x4xf32>) -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}`
	config := own(t, `rule spread [explore]
  match s = generic(f, init, xs, maps, reduced)
        r = transpose(s, perm)
  when maps == [[0, 1], [0, 1]] and not accumulates(f)
  => generic(f, init, [transpose(x, perm) for x in xs], maps, reduced)
`, "merge_transposes")
	uphill, _ := rewrite(t, config, text, greedy.TopDown, "spread")
	climb := uphill.After.Cost / uphill.Before.Cost
	require.Greater(t, climb, 1.1)
	low, _ := search(t, config, text, backtrack(climb-0.01, 100))
	assert.Zero(t, low.Steps)
	high, out := search(t, config, text, backtrack(climb+0.01, 100))
	assert.Equal(t, map[string]int{"spread": 1, "merge_transposes": 2}, fired(high))
	assert.NotContains(t, out, "transpose")
}

func TestDescentPricesSharedValues(t *testing.T) {
	// Merging the transposes gains only if the first one then goes.
	const head = `func.func @f(%x: tensor<2x3x4xf32>) -> (tensor<4x2x3xf32>, tensor<3x4x2xf32>) {
  %a = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %b = tosa.transpose %a {perms = array<i32: 1, 2, 0>} : (tensor<3x4x2xf32>) -> tensor<4x2x3xf32>
`
	const tail = " : tensor<4x2x3xf32>, tensor<3x4x2xf32>\n}"
	config := load(t, "merge_transposes")
	shared, _ := search(t, config, head+"return %b, %a"+tail, descent)
	assert.Zero(t, shared.Steps)
	alone, _ := search(t, config, head+"%e = tensor.empty() : tensor<3x4x2xf32>\nreturn %b, %e"+tail, descent)
	assert.Equal(t, map[string]int{"merge_transposes": 1}, fired(alone))
}

func TestEffortEndsASearchWithItsBest(t *testing.T) {
	config, text := load(t), testenv.Read(t, "../../../bench/suite/borders.mlir")
	s := backtrack(1.05, 1000)
	whole, _ := search(t, config, text, s)
	s.Effort = whole.Work / 2
	cut, _ := search(t, config, text, s)
	assert.Equal(t, optimize.WorkLimit, cut.Stop)
	assert.Less(t, cut.Work, whole.Work)
	assert.Less(t, cut.After.Cost, cut.Before.Cost)
}

func TestSearchDropsAMoveThatMakesACycle(t *testing.T) {
	config := own(t, `rule loop [explore]
  match a = transpose(x, perm)
        b = transpose(a, perm)
  => a = transpose(b, perm)
`, "merge_pads")
	result, _ := search(t, config, chain("t", "t"), backtrack(10, 10))
	assert.Zero(t, result.Steps)
	assert.Equal(t, greedy.Exhausted, result.Stop)
}

func TestMistakeInARuleEndsASearch(t *testing.T) {
	config := own(t, "rule wrong [simplify]\n  match r = transpose(x, perm)\n  when perm[7] == 0\n  => x\n")
	file, err := mlir.Parse("in.mlir", chain("t"))
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, s := range []greedy.Search{descent, backtrack(1.05, 10)} {
		_, err = s.File(t.Context(), file, config)
		require.ErrorContains(t, err, "wrong: the subscript is outside")
		_, err = s.File(ctx, file, config)
		assert.ErrorIs(t, err, context.Canceled)
	}
}
