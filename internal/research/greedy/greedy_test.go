package greedy_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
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

var directions = []greedy.Direction{greedy.TopDown, greedy.BottomUp}

func load(t testing.TB, names ...string) optimize.Config {
	set, err := rules.Load(names, nil)
	require.NoError(t, err)
	return optimize.Defaults((*rulelang.Set)(set))
}

// own loads a rule file besides some built-in rules, or all of them.
func own(t testing.TB, text string, builtin ...string) optimize.Config {
	path := filepath.Join(t.TempDir(), "own.rules")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	if builtin == nil {
		builtin = []string{"default"}
	}
	return load(t, append(builtin, path)...)
}

// rewrite runs an order, and checks that the output computes what the input does.
func rewrite(t testing.TB, config optimize.Config, text string, direction greedy.Direction, passes ...string) (*greedy.Result, string) {
	file, err := mlir.Parse("in.mlir", text)
	require.NoError(t, err)
	order, err := greedy.NewOrder(config.Rules, passes)
	require.NoError(t, err)
	result, err := greedy.File(t.Context(), file, config, order, direction)
	require.NoError(t, err)
	return result, requireSame(t, file, result, fmt.Sprint(passes, " ", direction))
}

// requireSame returns the text of an output, which must compute what the input does.
func requireSame(t testing.TB, file *mlir.File, result *greedy.Result, how string) string {
	text := file.Text
	var out strings.Builder
	require.NoError(t, file.Write(&out, result.Edits), "%s\n%s", how, text)
	output, err := mlir.Parse("out.mlir", out.String())
	require.NoError(t, err, "%s\n%s\n%s", how, text, out.String())
	excuses := []checktest.Excuse{checktest.OnlyNaN}
	if tooLarge.MatchString(text) {
		excuses = append(excuses, "too large to run")
	}
	checktest.RequireSame(t, checktest.Untagged(t, file), checktest.Untagged(t, output), check.Options{Trials: 2, Work: 1 << 20, Memory: 1 << 22, Args: check.Hint(file)}, excuses...)
	return out.String()
}

// tooLarge matches the cases that have millions of elements. Smaller ones cover their rules.
var tooLarge = regexp.MustCompile(`@(core_fill_pad_expand|core_pad_expand|huge_constant)\b`)

func fired(result *greedy.Result) map[string]int {
	counts := map[string]int{}
	for rule, n := range result.Fired {
		counts[rule.Name] = n
	}
	return counts
}

func TestRandomOrdersKeepTheMeaning(t *testing.T) {
	config, steps := load(t), 0
	all := config.Rules.Rules()
	for seed := range uint64(150 / testenv.Slowdown) {
		random := rand.New(rand.NewPCG(seed, 0))
		var sets, single []string
		for _, i := range random.Perm(len(all)) {
			sets, single = append(sets, all[i].Set), append(single, all[i].Name)
		}
		for _, passes := range [][]string{{"all"}, sets[:12], single, {strings.Join(single, "+")}} {
			result, _ := rewrite(t, config, gen.Program(seed), directions[random.IntN(2)], passes...)
			steps += result.Steps
		}
	}
	assert.Greater(t, steps, 500/testenv.Slowdown)
}

func TestCasesKeepTheirMeaning(t *testing.T) {
	config := load(t)
	for _, folder := range []string{"wins", "traps"} {
		paths, _ := filepath.Glob("../../../testdata/" + folder + "/*.mlir")
		require.NotEmpty(t, paths)
		for _, path := range paths {
			for _, direction := range directions {
				rewrite(t, config, testenv.Read(t, path), direction, "all")
			}
		}
	}
}

func TestOrderMatters(t *testing.T) {
	config, text := load(t), testenv.Read(t, "../../../testdata/wins/hoist-to-merge.mlir")
	good, _ := rewrite(t, config, text, greedy.TopDown, "hoist_pad_reshape", "merge_pads")
	bad, _ := rewrite(t, config, text, greedy.TopDown, "merge_pads", "hoist_pad_reshape")
	assert.Less(t, good.After.Cost, good.Before.Cost)
	assert.Equal(t, []bool{true, true}, good.Changed)
	assert.Greater(t, bad.After.Cost, good.After.Cost)
	assert.Equal(t, []bool{false, true}, bad.Changed)
}

func TestCostIsNoGuard(t *testing.T) {
	result, _ := rewrite(t, load(t), testenv.Read(t, "../../../testdata/traps/later-is-dearer.mlir"), greedy.TopDown, "all")
	assert.Greater(t, result.After.Cost, result.Before.Cost)
}

func TestUntouchedOpsKeepTheirBytes(t *testing.T) {
	config := load(t)
	text := testenv.Read(t, "../../../testdata/models/minilm.mlir")
	file, err := mlir.Parse("in.mlir", text)
	require.NoError(t, err)
	order, err := greedy.NewOrder(config.Rules, []string{"merge_pads"})
	require.NoError(t, err)
	result, err := greedy.File(t.Context(), file, config, order, greedy.TopDown)
	require.NoError(t, err)
	config.Rules = config.Rules.With(nil)
	saturated, err := optimize.File(t.Context(), file, config)
	require.NoError(t, err)
	var got strings.Builder
	require.NoError(t, file.Write(&got, result.Edits))
	assert.Equal(t, saturated.Output.Text, got.String(), "a pass that does nothing changes what lowering alone does")

	config = load(t)
	const consumer = `%n   = tosa.abs %b : (tensor<2x3xf32>)->tensor<2x3xf32> // mine`
	_, out := rewrite(t, config, `func.func @f(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %a = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %b = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  `+consumer+`
  return %n : tensor<2x3xf32>
}`, greedy.BottomUp, "merge_transposes")
	assert.Contains(t, out, strings.Replace(consumer, "%b", "%x", 1))
}

// chain returns a function that applies each op to the result of the one before. "t" is a transpose.
func chain(ops ...string) string {
	var text strings.Builder
	const typ = "tensor<4x4xf32>"
	fmt.Fprintf(&text, "func.func @f(%%v0: %s) -> %[1]s {\n", typ)
	for i, op := range ops {
		attrs := ""
		if op == "t" {
			op, attrs = "transpose", " {perms = array<i32: 1, 0>}"
		}
		fmt.Fprintf(&text, "  %%v%d = tosa.%s %%v%d%s : (%s) -> %[5]s\n", i+1, op, i, attrs, typ)
	}
	fmt.Fprintf(&text, "  return %%v%d : %s\n}\n", len(ops), typ)
	return text.String()
}

func TestDirection(t *testing.T) {
	// The last transpose can merge with the one before, unless that has been hoisted away.
	config, text := load(t), chain("abs", "t", "t")
	const pass = "merge_transposes+hoist_transpose_elementwise"
	up, _ := rewrite(t, config, text, greedy.BottomUp, pass)
	assert.Equal(t, map[string]int{"merge_transposes": 1}, fired(up))
	down, _ := rewrite(t, config, text, greedy.TopDown, pass)
	assert.Equal(t, map[string]int{"merge_transposes": 1, "hoist_transpose_elementwise": 2}, fired(down))
}

func TestFirstRuleWinsAPingPong(t *testing.T) {
	const sink, hoist = "sink_transpose_elementwise", "hoist_transpose_elementwise"
	config := load(t)
	for _, direction := range directions {
		for _, text := range []string{chain("t", "abs", "exp"), chain("abs", "t", "exp"), chain("abs", "exp", "t")} {
			result, out := rewrite(t, config, text, direction, sink+"+"+hoist)
			assert.Regexp(t, `(?s)abs.*exp.*transpose`, out)
			assert.Equal(t, greedy.Cycled, result.Stop)
			require.Len(t, result.Warnings, 1)
			assert.Contains(t, result.Warnings[0].Message, sink+" and "+hoist+" undo each other; "+hoist+" gives way")

			_, out = rewrite(t, config, text, direction, hoist+"+"+sink)
			assert.Regexp(t, `(?s)transpose.*abs.*exp`, out)
		}
	}
}

func TestGrowthIsBounded(t *testing.T) {
	config := own(t, `rule grow [explore]
  match r = transpose(x, perm)
  => transpose(concat([x], 0), perm)
`)
	for _, direction := range directions {
		result, out := rewrite(t, config, chain("t", "t", "abs", "t"), direction, "merge_transposes+grow")
		assert.Equal(t, greedy.StepLimit, result.Stop)
		assert.Equal(t, map[string]int{"merge_transposes": 1}, fired(result))
		assert.Contains(t, result.Warnings[0].Message, "runs without grow")
		assert.NotContains(t, out, "concat")
	}
}

// Rewrites that nest without end are found long before the pass has had all its steps.
func TestNestingIsCutShort(t *testing.T) {
	config := own(t, "rule grow [explore]\n  match r = transpose(x, perm)\n  => transpose(concat([x], 0), perm)\n")
	text := chain(strings.Fields("t" + strings.Repeat(" abs", 500))...)
	idle, _ := rewrite(t, config, text, greedy.TopDown, "merge_pads")
	result, _ := rewrite(t, config, text, greedy.TopDown, "grow")
	assert.Equal(t, greedy.StepLimit, result.Stop)
	assert.Less(t, result.Work, 3*idle.Work/2)
}

func TestRuleOverSiblings(t *testing.T) {
	config := own(t, `rule share [explore]
  match a = transpose(x, perm)
        b = reshape(x, sizes)
  => a = transpose(reshape(b, shape(x)), perm)
`)
	const text = `func.func @f(%x: tensor<2x3xf32>) -> (tensor<3x2xf32>, tensor<6xf32>) {
  %a = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %b = tensor.collapse_shape %x [[0, 1]] : tensor<2x3xf32> into tensor<6xf32>
  return %a, %b : tensor<3x2xf32>, tensor<6xf32>
}`
	for _, direction := range directions {
		result, out := rewrite(t, config, text, direction, "share")
		assert.Equal(t, 1, result.Steps)
		assert.Contains(t, out, "reshape %b")
	}
}

func TestMistakeInARule(t *testing.T) {
	config := own(t, "rule wrong [simplify]\n  match r = transpose(x, perm)\n  when perm[7] == 0\n  => x\n")
	file, err := mlir.Parse("in.mlir", chain("t"))
	require.NoError(t, err)
	_, err = greedy.File(t.Context(), file, config, greedy.Together(config.Rules), greedy.TopDown)
	assert.ErrorContains(t, err, "wrong: the subscript is outside")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = greedy.File(ctx, file, config, nil, greedy.TopDown)
	assert.ErrorIs(t, err, context.Canceled)
}

func BenchmarkChain(b *testing.B) {
	config := load(b)
	for _, n := range []int{500, 5000, 50000} {
		file, err := mlir.Parse("in.mlir", chain(strings.Fields(strings.Repeat("t abs exp t abs ", n/5))...))
		require.NoError(b, err)
		for _, direction := range directions {
			b.Run(fmt.Sprint(n, "/", direction), func(b *testing.B) {
				for b.Loop() {
					_, err := greedy.File(b.Context(), file, config, greedy.Together(config.Rules), direction)
					require.NoError(b, err)
				}
			})
		}
	}
}
