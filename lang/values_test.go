package lang_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/lang"
)

const casts = `func.func @f(%a: tensor<4x4xf32>, %u: tensor<?x?xf32>, %e: tensor<2x4x2xf32>, %v: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %vague = tensor.cast %a : tensor<4x4xf32> to tensor<?x?xf32>
  %sharp = tensor.cast %u : tensor<?x?xf32> to tensor<4x4xf32>
  %mixed = tensor.cast %e : tensor<2x4x2xf32> to tensor<?x?x?xf32>
  %matmul = linalg.matmul ins(%vague, %u : tensor<?x?xf32>, tensor<?x?xf32>) outs(%vague : tensor<?x?xf32>) -> tensor<?x?xf32>
  %kept = linalg.matmul ins(%sharp, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  %pad = tensor.pad %vague low[%n, 1] high[2, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<?x?xf32> to tensor<?x?xf32>
  %rows = tensor.dim %pad, %c0 : tensor<?x?xf32>
  %pack = linalg.pack %vague inner_dims_pos = [0] inner_tiles = [%c2] into %mixed : tensor<?x?xf32> -> tensor<?x?x?xf32>
  %one, %two = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>], iterator_types = ["parallel", "parallel"]}
      outs(%vague, %sharp : tensor<?x?xf32>, tensor<4x4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %q, %p : f32, f32
  } -> (tensor<?x?xf32>, tensor<4x4xf32>)
  return
}`

func values(t *testing.T) map[string]lang.Value {
	t.Helper()
	program, err := lang.Parse(t.Context(), "in.mlir", casts)
	require.NoError(t, err)
	byName := map[string]lang.Value{}
	for _, v := range program.Values() {
		byName[v.Name()] = v
	}
	return byName
}

func TestShapes(t *testing.T) {
	v := values(t)
	assert.Equal(t, []string{"dim(%u, 0)", "dim(%u, 1)"}, v["%u"].Shape())
	assert.Equal(t, []string{"%n + 6", "5"}, v["%pad"].Shape())
	assert.Equal(t, []string{"%n + 6"}, v["%rows"].Holds())
	assert.Nil(t, v["%v"].Shape())
	assert.Nil(t, v["%v"].Holds())
	assert.Equal(t, "f", v["%pad"].Function())
	assert.Equal(t, "tensor<?x?xf32>", v["%pad"].Type())
}

func TestCanFoldCast(t *testing.T) {
	for name, v := range values(t) {
		assert.Equal(t, name == "%vague" || name == "%mixed", v.CanFoldCast(), name)
	}
}

func TestFoldCasts(t *testing.T) {
	v := values(t)
	for name, want := range map[string]string{
		"%matmul": "%a %u %a -> tensor<4x4xf32>",
		"%pad":    "%a %n -> tensor<?x5xf32>",
		"%pack":   "%a %e %c2 -> tensor<2x4x2xf32>",
		"%one":    "%a %sharp -> tensor<4x4xf32> tensor<4x4xf32>",
		"%two":    "%a %sharp -> tensor<4x4xf32> tensor<4x4xf32>",
		"%kept":   "->",
		"%a":      "->",
	} {
		operands, results, ok := v[name].FoldCasts()
		var words []string
		for _, operand := range operands {
			words = append(words, operand.Name())
		}
		assert.Equal(t, want, strings.Join(append(append(words, "->"), results...), " "), name)
		assert.Equal(t, want != "->", ok, name)
	}
}

func TestBadInput(t *testing.T) {
	_, err := lang.Parse(t.Context(), "in.mlir", "\n%a = arith.negf %b : f32")
	assert.ErrorContains(t, err, "in.mlir:2:17: error: ")
}
