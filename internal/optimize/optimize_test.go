package optimize_test

import (
	"hash/crc32"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/internal/verify/gen"
)

func configFor(t *testing.T, model cost.Model) optimize.Config {
	config, err := optimize.Options{Cost: model}.Config()
	require.NoError(t, err)
	return config
}

func run(t *testing.T, config optimize.Config, text string) *optimize.Result {
	file, err := mlir.Parse("in.mlir", text)
	require.NoError(t, err)
	result, err := optimize.File(t.Context(), file, config)
	require.NoError(t, err, text)
	return result
}

// byName charges each op from one to ten times as much, by its name.
type byName struct{}

func (byName) Cost(op cost.Op) float64 {
	return cost.LatePads().Cost(op) * float64(1+crc32.ChecksumIEEE([]byte(op.Name))%10)
}

// fusing runs a transpose inside the elementwise op that reads it, at no cost.
type fusing struct{ cost.Weights }

func (m fusing) Fused(producer, consumer cost.Op) (float64, bool) {
	return m.Cost(consumer), producer.Kind == cost.Transpose && consumer.Kind == cost.Elementwise
}

func TestAfterIsWhatReadingTheOutputGives(t *testing.T) {
	for name, model := range map[string]cost.Model{"default": cost.LatePads(), "ops": cost.Ops(), "names": byName{}, "pairs": fusing{cost.EarlyPads()}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			config, improved := configFor(t, model), 0
			const programs = 80 / testenv.Slowdown
			for seed := range uint64(programs) {
				first := run(t, config, gen.Program(seed))
				assert.Equal(t, first.After, run(t, config, first.Output.Text).Before, "seed %d", seed)
				require.LessOrEqual(t, first.After.Cost, first.Before.Cost, "seed %d", seed)
				if first.After.Cost < first.Before.Cost {
					improved++
				}
			}
			assert.Greater(t, improved, programs/2)
		})
	}
}

func TestNoGainThatIsOnlyAName(t *testing.T) {
	for _, text := range []string{`func.func @f(%x: tensor<4x6xf32>) -> tensor<6x4xf32> {
  %t = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<4x6xf32>) -> tensor<6x4xf32>
  return %t : tensor<6x4xf32>
}`, `func.func @f(%x: tensor<64xf32>) -> tensor<64x64xf32> {
  %o = arith.constant dense<0.0> : tensor<64x64xf32>
  %r = linalg.broadcast ins(%x : tensor<64xf32>) outs(%o : tensor<64x64xf32>) dimensions = [1]
  return %r : tensor<64x64xf32>
}`} {
		result := run(t, configFor(t, byName{}), text)
		assert.Equal(t, result.Before, result.After)
		assert.Equal(t, text, result.Output.Text)
	}
}

func TestNoGainThatIsOnlyASize(t *testing.T) {
	const text = `func.func @f(%x: tensor<?xf32>, %p: i1) -> (tensor<?xf32>, tensor<?xf32>) {
  %r = math.exp %x : tensor<?xf32>
  %s = scf.if %p -> tensor<?xf32> {
    %dead = tensor.extract_slice %x[2000] [1] [1] : tensor<?xf32> to tensor<1xf32>
    %t = math.sin %x : tensor<?xf32>
    scf.yield %t : tensor<?xf32>
  } else {
    scf.yield %x : tensor<?xf32>
  }
  return %r, %s : tensor<?xf32>, tensor<?xf32>
}`
	result := run(t, configFor(t, nil), text)
	assert.NotContains(t, result.Output.Text, "%dead")
	assert.InDelta(t, 8*64+8*4096, result.Before.Bytes, 0, "the slice is in bounds only at the largest size")
	assert.InDelta(t, result.Before.Bytes, result.After.Bytes, 0)
}

func TestAReverseHasOnePrice(t *testing.T) {
	const text = `func.func @f(%x: tensor<4x6xi64>) -> tensor<4x6xi64> {
  %e = tensor.empty() : tensor<6x4xi64>
  %a = linalg.transpose ins(%x : tensor<4x6xi64>) outs(%e : tensor<6x4xi64>) permutation = [1, 0]
  %r = tosa.reverse %a {axis = 0 : i32} : (tensor<6x4xi64>) -> tensor<6x4xi64>
  %f = tensor.empty() : tensor<4x6xi64>
  %b = linalg.transpose ins(%r : tensor<6x4xi64>) outs(%f : tensor<4x6xi64>) permutation = [1, 0]
  return %b : tensor<4x6xi64>
}`
	result := run(t, configFor(t, nil), text)
	assert.Contains(t, result.Output.Text, "tensor.extract %x")
	assert.InDelta(t, 2*8*4*6, result.After.Bytes, 0)
}

func TestAFusedPairIsAChoice(t *testing.T) {
	const late = `func.func @f(%x: tensor<4x6xf32>) -> (tensor<6x4xf32>, tensor<4x6xf32>) {
  %a = tosa.exp %x : (tensor<4x6xf32>) -> tensor<4x6xf32>
  %t = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<4x6xf32>) -> tensor<6x4xf32>
  return %t, %x : tensor<6x4xf32>, tensor<4x6xf32>
}`
	assert.Equal(t, late, run(t, configFor(t, nil), late).Output.Text)
	config := configFor(t, fusing{cost.Weights{Bytes: 1}})
	fused := run(t, config, late)
	assert.Regexp(t, `(?s)tosa.transpose %x.*tosa.exp`, fused.Output.Text)
	assert.Equal(t, []float64{384, 192}, []float64{fused.Before.Cost, fused.After.Cost})

	shared := strings.NewReplacer("tosa.exp %x", "tosa.transpose %x {perms = array<i32: 1, 0>}", "(tensor<4x6xf32>) -> tensor<4x6xf32>", "(tensor<4x6xf32>) -> tensor<6x4xf32>",
		"tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<4x6xf32>)", "tosa.exp %a : (tensor<6x4xf32>)", "%t, %x", "%t, %a", ", tensor<4x6xf32>", ", tensor<6x4xf32>").Replace(late)
	assert.InDelta(t, 384, run(t, config, shared).After.Cost, 0, "a producer with another user is paid for")
}

func TestATransposeCostsTheSameAsABroadcast(t *testing.T) {
	price := func(op string) float64 {
		return run(t, configFor(t, cost.XLA()), `func.func @f(%x: tensor<40x60xf32>) -> tensor<60x40xf32> {
  %t = stablehlo.`+op+` %x, dims = [1, 0] : (tensor<40x60xf32>) -> tensor<60x40xf32>
  return %t : tensor<60x40xf32>
}`).Before.Cost
	}
	assert.Greater(t, price("transpose"), 1000.0)
	assert.InDelta(t, price("transpose"), price("broadcast_in_dim"), 1)
}

func TestARegionLearnsWhatTheOuterBlockFolded(t *testing.T) {
	result := run(t, configFor(t, nil), `func.func @f(%p: i1, %y: tensor<2xi32>) -> tensor<2xi32> {
  %c = arith.constant dense<[1, 2]> : tensor<2xi32>
  %d = arith.addi %c, %c : tensor<2xi32>
  %r = scf.if %p -> tensor<2xi32> {
    %e = arith.muli %d, %d : tensor<2xi32>
    scf.yield %e : tensor<2xi32>
  } else {
    scf.yield %y : tensor<2xi32>
  }
  return %r : tensor<2xi32>
}`)
	assert.Contains(t, result.Output.Text, "dense<[4, 16]>")
	assert.Len(t, result.Runs, 2)
}
