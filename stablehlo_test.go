package satin_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/internal/verify/check"
	"github.com/satin/satin/internal/verify/eval"
	"github.com/satin/satin/internal/verify/hlogen"
	"github.com/satin/satin/internal/verify/jaxrun"
)

var hloPrograms = flag.Uint64("stablehlo", 160/testenv.Slowdown, "how many random StableHLO programs are checked")

func TestRandomStableHLO(t *testing.T) {
	t.Parallel()
	var tally tally
	for seed := *firstSeed; seed < *firstSeed+*hloPrograms; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { checkProperties(t, hlogen.Program(seed), satin.Options{}, &tally) })
	}
	t.Logf("%d programs: %d improved, %d stopped at a limit", *hloPrograms, tally.improved, tally.limited)
	assert.Greater(t, tally.improved, int(*hloPrograms)/2, "most random programs have something to gain")
}

// Both the input and the output must give under jaxlib what our interpreter says that the input does.
func TestRandomStableHLOUnderJAX(t *testing.T) {
	t.Parallel()
	jaxrun.Python(t)
	var calls []jaxrun.Call
	var wants [][]*eval.Tensor
	var seeds []uint64
	for seed := *firstSeed; seed < *firstSeed+*hloPrograms; seed++ {
		input := hlogen.Program(seed)
		output, _ := optimize(t, input, satin.Options{Jobs: 1})
		assert.NotRegexp(t, `\b(arith|tensor|linalg|affine)\.`, output, "seed %d gains a dialect", seed)
		p := eval.New(parse(t, input))
		sizes := lists.Map(p.Func(hlogen.Function).Regions[0].Blocks[0].Args, func(v *mlir.Value) string {
			return strings.TrimSuffix(strings.TrimPrefix(v.Type.Text, "tensor<"), ">")
		})
		args, err := check.Arguments(p.Func(hlogen.Function), strings.Join(sizes, ","), []check.Flavor{check.Distinct, check.Special, check.Small}[seed%3], seed)
		require.NoError(t, err)
		out, err := p.Run(t.Context(), p.Func(hlogen.Function), args, eval.Config{})
		require.NoError(t, err, input)
		calls = append(calls, jaxrun.Call{Module: input, Args: args}, jaxrun.Call{Module: output, Args: args})
		wants, seeds = append(wants, out.Results), append(seeds, seed)
	}
	results := jaxrun.Run(t, calls)
	for i, want := range wants {
		if assert.NoError(t, results[2*i].Mismatch(want), "the input of seed %d:\n%s", seeds[i], calls[2*i].Module) {
			assert.NoError(t, results[2*i+1].Mismatch(want), "the output of seed %d:\n%s\n%s", seeds[i], calls[2*i].Module, calls[2*i+1].Module)
		}
	}
}

// XLA reads the halves in place, so two products would save nothing.
func TestAProductThatIsAllNeededStaysWhole(t *testing.T) {
	t.Parallel()
	const text = `func.func @main(%x: tensor<4096x8xf32>, %w: tensor<8x128xf32>) -> (tensor<4096x64xf32>, tensor<4096x64xf32>) {
  %p = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<4096x8xf32>, tensor<8x128xf32>) -> tensor<4096x128xf32>
  %a = stablehlo.slice %p [0:4096, 0:64] : (tensor<4096x128xf32>) -> tensor<4096x64xf32>
  %b = stablehlo.slice %p [0:4096, 64:128] : (tensor<4096x128xf32>) -> tensor<4096x64xf32>
  return %a, %b : tensor<4096x64xf32>, tensor<4096x64xf32>
}
`
	whole, _ := optimize(t, text, satin.Options{})
	assert.Equal(t, text, whole)
	half, _ := optimize(t, strings.Replace(text, "return %a, %b", "return %a, %a", 1), satin.Options{})
	assert.NotContains(t, half, "tensor<4096x128xf32>")
}
