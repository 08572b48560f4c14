package explain

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/internal/verify/check"
	"github.com/satin/satin/internal/verify/gen"
	"github.com/satin/satin/internal/verify/hlogen"
	"github.com/satin/satin/rules"
)

var seeds = flag.Uint64("seeds", 200/testenv.Slowdown, "how many random programs to explain")

func defaults(t *testing.T, disable ...string) optimize.Config {
	set, err := rules.Load(nil, disable)
	require.NoError(t, err)
	return optimize.Defaults((*rulelang.Set)(set))
}

func read(t *testing.T, path string) *mlir.File {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return parse(t, string(text))
}

func parse(t *testing.T, text string) *mlir.File {
	file, err := mlir.Parse("in.mlir", text)
	require.NoError(t, err)
	return file
}

// replayed explains a file. Each step must keep the program's meaning, and the
// last must have the text and the cost of an optimization that kept no log.
func replayed(t *testing.T, file *mlir.File, config optimize.Config) *Explanation {
	want, err := optimize.File(t.Context(), file, config)
	require.NoError(t, err)
	checker := NewChecker(file, check.Options{Trials: 2, Work: 1 << 20, Memory: 1 << 18})
	e, err := File(t.Context(), file, config, func(number int, step Step, program *mlir.File) error {
		return checker.Check(t.Context(), number, step, program)
	})
	require.NoError(t, err)
	assert.Equal(t, want.Output.Text, checker.last.Text)
	endsAtOutput(t, e)
	return e
}

func endsAtOutput(t *testing.T, e *Explanation) {
	cost := e.Input.Cost
	for _, step := range e.Steps {
		assert.NotEmpty(t, slices.Concat(step.Before, step.After))
		cost += step.Change
	}
	assert.InDelta(t, e.Output.Cost, cost, noise+e.Input.Cost*0x1p-52) // an ulp of the first sum
	isConsistent(t, e)
}

func names(e *Explanation) []string { return lists.Map(e.Steps, func(s Step) string { return s.Rule }) }

func TestCorpus(t *testing.T) {
	config := defaults(t)
	for _, folder := range []string{"wins", "traps"} {
		paths, err := filepath.Glob("../../../testdata/" + folder + "/*.mlir")
		require.NoError(t, err)
		require.NotEmpty(t, paths)
		for _, path := range slices.DeleteFunc(paths, func(p string) bool { return strings.HasSuffix(p, ".best.mlir") }) {
			t.Run(filepath.Base(path), func(t *testing.T) {
				e := replayed(t, read(t, path), config)
				if folder == "wins" {
					assert.NotEmpty(t, e.Steps)
					assert.False(t, slices.ContainsFunc(e.Steps, func(s Step) bool { return s.Backward }))
				}
			})
		}
	}
}

func TestRandomPrograms(t *testing.T) {
	config := defaults(t)
	steps, backward := 0, 0
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			for _, step := range replayed(t, parse(t, gen.Program(seed)), config).Steps {
				if steps++; step.Backward {
					backward++
				}
			}
		})
	}
	t.Logf("%d steps, %d of them backward", steps, backward)
	assert.LessOrEqual(t, backward, steps/20)
}

// Their proofs pass through a value that equals its own operand, or through a node that no op spells.
func TestRoundaboutProofs(t *testing.T) {
	for i, text := range []string{gen.Program(249), gen.Program(832), hlogen.Program(890), hlogen.Program(2402)} {
		t.Run(fmt.Sprint(i), func(t *testing.T) { replayed(t, parse(t, text), defaults(t)) })
	}
}

func TestARuleInsideAViewHasItsStep(t *testing.T) {
	e := replayed(t, parse(t, `
func.func @f(%x: tensor<8xi32>) -> tensor<?xi32> {
  %zero = arith.constant 0 : i32
  %n = arith.constant 8 : index
  %e = tensor.empty(%n) : tensor<?xi32>
  %zeros = linalg.fill ins(%zero : i32) outs(%e : tensor<?xi32>) -> tensor<?xi32>
  %y = tensor.cast %x : tensor<8xi32> to tensor<?xi32>
  %r = linalg.add ins(%zeros, %y : tensor<?xi32>, tensor<?xi32>) outs(%e : tensor<?xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}`), defaults(t))
	assert.Equal(t, []string{"drop_neutral"}, names(e))
}

// Its ops imply operands that the algebra spells out.
func TestRandomStableHLO(t *testing.T) {
	config := defaults(t)
	for seed := range *seeds / 4 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { replayed(t, parse(t, hlogen.Program(seed)), config) })
	}
}

func TestAGainThatNeedsInliningFirst(t *testing.T) {
	e := replayed(t, parse(t, `
func.func @f(%x: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %a = call @flip(%x) : (tensor<4x4xf32>) -> tensor<4x4xf32>
  %b = call @flip(%a) : (tensor<4x4xf32>) -> tensor<4x4xf32>
  return %b : tensor<4x4xf32>
}
func.func private @flip(%x: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %t = stablehlo.transpose %x, dims = [1, 0] : (tensor<4x4xf32>) -> tensor<4x4xf32>
  return %t : tensor<4x4xf32>
}`), defaults(t))
	assert.Equal(t, rulelang.Inline, e.Steps[0].Rule)
	assert.Equal(t, 3, e.Steps[0].Line)
}

func TestViewsOfSeveralResults(t *testing.T) {
	e := replayed(t, parse(t, `
func.func @f(%s: i64) -> (tensor<4xi64>, tensor<4xi64>) {
  %zero = arith.constant 0 : i64
  %e = tensor.empty() : tensor<4xi64>
  %x = linalg.fill ins(%zero : i64) outs(%e : tensor<4xi64>) -> tensor<4xi64>
  %a, %b = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%x : tensor<4xi64>) outs(%e, %e : tensor<4xi64>, tensor<4xi64>) {
  ^bb0(%in: i64, %p: i64, %q: i64):
    %m = arith.muli %in, %in : i64
    %n = arith.addi %in, %s : i64
    linalg.yield %m, %n : i64, i64
  } -> (tensor<4xi64>, tensor<4xi64>)
  return %x, %a : tensor<4xi64>, tensor<4xi64>
}`), defaults(t))
	assert.NotContains(t, fmt.Sprint(e.Output.Ops), "linalg.generic")
}

func TestWithoutSteps(t *testing.T) {
	for _, step := range rulelang.Steps {
		config := defaults(t, step)
		for seed := range *seeds / 10 {
			t.Run(fmt.Sprint(step, seed), func(t *testing.T) { replayed(t, parse(t, gen.Program(seed)), config) })
		}
	}
}

func TestAtALimit(t *testing.T) {
	config := defaults(t)
	config.MaxIterations = 2
	for seed := range *seeds / 10 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { replayed(t, parse(t, gen.Program(seed)), config) })
	}
}

func TestModel(t *testing.T) {
	e, err := File(t.Context(), read(t, "../../../testdata/models/minilm.mlir"), defaults(t), nil)
	require.NoError(t, err)
	endsAtOutput(t, e)
	assert.Less(t, e.Uses()[rulelang.CSE], 5, "rules use the ops that the program has")
	for _, p := range []Program{e.Input, e.Output} {
		assert.True(t, slices.ContainsFunc(p.Ops, func(op Op) bool { return op.Changed }))
		for i, op := range p.Ops {
			assert.False(t, slices.ContainsFunc(op.Operands, func(e Edge) bool { return e.From >= i }))
		}
	}
}

func TestUphill(t *testing.T) {
	file := read(t, "../../../testdata/wins/hoist-to-merge.mlir")
	assert.Equal(t, []string{"insert_pieces"}, names(replayed(t, file, defaults(t))))
	pairs, err := rules.Load(nil, []string{"copies"})
	require.NoError(t, err)
	config := optimize.Defaults((*rulelang.Set)(pairs))
	e := replayed(t, file, config)
	require.Equal(t, []string{"hoist_pad_reshape", "merge_pads"}, names(e))
	assert.True(t, e.Steps[0].Uphill)
	assert.False(t, e.Steps[1].Uphill)

	uses, err := RuleUses(t.Context(), file, config)
	require.NoError(t, err)
	assert.Equal(t, map[string]int{"hoist_pad_reshape": 1, "merge_pads": 1}, uses)
}

// As a tree, this program has 2^30 transposes.
func TestSharedValuesAreRewrittenOnce(t *testing.T) {
	const depth, typ = 30, "tensor<4x4xf32>"
	transpose := func(to, from string) string {
		return fmt.Sprintf("%s = tosa.transpose %s {perms = array<i32: 1, 0>} : (%s) -> %[3]s\n", to, from, typ)
	}
	text := fmt.Sprintf("func.func @f(%%x: %s) -> %[1]s {\n", typ) + transpose("%v0", "%x")
	for i := range depth {
		text += fmt.Sprintf("%%a%d = tosa.abs %%v%[1]d : (%[3]s) -> %[3]s\n", i, i+1, typ)
		text += fmt.Sprintf("%%v%[2]d = tosa.sub %%a%[1]d, %%v%[1]d : (%[3]s, %[3]s) -> %[3]s\n", i, i+1, typ)
	}
	text += transpose("%r", fmt.Sprintf("%%v%d", depth)) + "return %r : " + typ + "\n}\n"
	e := replayed(t, parse(t, text), defaults(t))
	assert.NotContains(t, fmt.Sprint(e.Output.Ops), "tosa.transpose")
	assert.LessOrEqual(t, len(e.Steps), 6*depth, names(e))
}

func TestCanceled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := File(ctx, read(t, "../../../testdata/wins/weights-fold.mlir"), defaults(t), func(int, Step, *mlir.File) error {
		cancel()
		return nil
	})
	assert.ErrorIs(t, err, context.Canceled)
}
