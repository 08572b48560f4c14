package satin_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/internal/verify/check"
	"github.com/satin/satin/internal/verify/check/checktest"
	"github.com/satin/satin/internal/verify/gen"
	"github.com/satin/satin/internal/verify/mlirrun"
	"github.com/satin/satin/rules"
)

var (
	firstSeed = flag.Uint64("seed", 0, "the first random program")
	programs  = flag.Uint64("programs", 600/testenv.Slowdown, "how many random programs the interpreter checks")
	once      = flag.Bool("once", false, "optimize each random program only once")
	compiled  = flag.Uint64("compiled", 60, "how many random programs MLIR checks")
)

func TestRandomPrograms(t *testing.T) {
	t.Parallel()
	var tally tally
	for seed := *firstSeed; seed < *firstSeed+*programs; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { checkProperties(t, gen.Program(seed), satin.Options{}, &tally) })
	}
	t.Logf("%d programs: %d improved, %d stopped at a limit", *programs, tally.improved, tally.limited)
	assert.Greater(t, tally.improved, int(*programs)/2, "most random programs have something to gain")
}

// TestRandomFamilies gives a twentieth as many programs to each family that [gen.Program] leaves out, with and without inexact rules.
func TestRandomFamilies(t *testing.T) {
	t.Parallel()
	for _, family := range []gen.Family{gen.Networks, gen.Gathers} {
		for _, selected := range []string{"default", "inexact"} {
			t.Run(fmt.Sprint(family, "-", selected), func(t *testing.T) {
				options, count := withRules(t, selected), *programs/20
				var tally tally
				for seed := *firstSeed; seed < *firstSeed+count; seed++ {
					t.Run(fmt.Sprint(seed), func(t *testing.T) { checkProperties(t, family.Program(seed), options, &tally) })
				}
				t.Logf("%d programs: %d improved, %d stopped at a limit", count, tally.improved, tally.limited)
			})
		}
	}
}

type tally struct{ improved, limited int }

// checkProperties tests all that must hold of an optimization.
func checkProperties(t *testing.T, input string, options satin.Options, tally *tally) {
	t.Helper()
	options.Jobs = 1
	output, report := optimize(t, input, options)
	defer func() {
		if t.Failed() {
			t.Logf("input:\n%s\noutput:\n%s", input, output)
		}
	}()
	require.Empty(t, report.Warnings)
	inexact := options.Rules != nil && slices.ContainsFunc(options.Rules.Rules(), func(r rules.Rule) bool { return r.Inexact })
	checktest.RequireSame(t, checktest.Untagged(t, parse(t, input)), checktest.Untagged(t, parse(t, output)), check.Options{Inexact: inexact}, checktest.OnlyNaN)
	require.LessOrEqual(t, report.After.Cost, report.Before.Cost)
	if report.After.Cost < report.Before.Cost {
		tally.improved++
	}
	if report.Stop != "saturated" {
		tally.limited++
	}
	if *once {
		return
	}
	options.Jobs = 4
	again, _ := optimize(t, input, options)
	require.Equal(t, output, again, "the output depends on the run or on the number of jobs")
	if second, _ := optimize(t, output, options); report.Stop == "saturated" {
		require.Equal(t, output, second, "a second run changes the result")
	}
}

func TestRandomProgramsUnderMLIR(t *testing.T) {
	t.Parallel()
	var inputs, outputs []string
	var calls []mlirrun.Call
	for seed := *firstSeed; seed < *firstSeed+*compiled; seed++ {
		input := gen.Program(seed)
		output, _ := optimize(t, input, satin.Options{})
		inputs, outputs = append(inputs, input), append(outputs, output)
		calls = append(calls, call(t, input, seed), call(t, output, seed))
	}
	_, err := mlirrun.Opt(t, strings.Join(outputs, mlir.SplitMarker+"\n"), "--split-input-file")
	require.NoError(t, err)
	results, compared := mlirrun.Run(t, calls), 0
	for i := range inputs {
		if before, after := results[2*i], results[2*i+1]; before.Err == nil {
			compared++
			assert.NoError(t, after.Mismatch(before.Values, 0), "input:\n%s\noutput:\n%s", inputs[i], outputs[i])
		}
	}
	t.Logf("MLIR ran %d of %d programs", compared, len(inputs))
	assert.Greater(t, compared, len(inputs)*3/4)
}

func TestStridedInsertionLowers(t *testing.T) {
	t.Parallel()
	const input = `func.func @f(%x: tensor<1x2x2x1xf32>, %n: index, %into: tensor<2x5x2x3xf32>) -> tensor<2x5x2x3xf32> {
  %empty = tensor.empty() : tensor<2x1x2x1xf32>
  %t = linalg.transpose ins(%x : tensor<1x2x2x1xf32>) outs(%empty : tensor<2x1x2x1xf32>) permutation = [1, 3, 2, 0]
  %cast = tensor.cast %t : tensor<2x1x2x1xf32> to tensor<2x?x2x?xf32>
  %r = tensor.insert_slice %cast into %into[0, 0, 0, 0] [2, %n, 2, %n] [1, 3, 1, 3] : tensor<2x?x2x?xf32> into tensor<2x5x2x3xf32>
  return %r : tensor<2x5x2x3xf32>
}
`
	output, _ := optimize(t, input, satin.Options{})
	require.NotContains(t, output, "linalg.transpose")
	_, err := mlirrun.Opt(t, output, "--one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map", "--expand-strided-metadata")
	require.NoError(t, err, output)
}

func call(t *testing.T, text string, seed uint64) mlirrun.Call {
	t.Helper()
	file := parse(t, text)
	for _, op := range file.Body.Ops {
		if op.Attrs.Get("sym_name") == mlir.String(gen.Function) {
			c, err := mlirrun.NewCall(file, op, check.Distinct, seed)
			require.NoError(t, err)
			return c
		}
	}
	require.FailNow(t, "the function is gone")
	return mlirrun.Call{}
}
