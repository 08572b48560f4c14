package explain

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/testenv"
)

func TestACopyThatNoRuleMatches(t *testing.T) {
	e := explained(t, `
func.func @f(%x: tensor<4x8xf32>, %y: tensor<4x8xf32>) -> (tensor<8x4xf32>, tensor<8x4xf32>) {
  %a = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<4x8xf32>) -> tensor<8x4xf32>
  %b = tosa.transpose %y {perms = array<i32: 1, 0>} : (tensor<4x8xf32>) -> tensor<8x4xf32>
  return %a, %b : tensor<8x4xf32>, tensor<8x4xf32>
}`)
	assert.Equal(t, []Copy{{
		Name: "tosa.transpose", Type: "tensor<8x4xf32>", Line: 3, Ops: []int{2, 3}, Cost: e.Output.Cost,
		Outcome: Unmatched, Reason: "no rule matches it together with a neighbour",
	}}, e.Copies)
}

func TestACopyThatAGuardKeeps(t *testing.T) {
	e := explained(t, testenv.Read(t, "../../../testdata/traps/expand-misaligned.mlir"), "copies")
	i := slices.IndexFunc(e.Copies, func(c Copy) bool { return c.Type == "tensor<12xf32>" })
	require.GreaterOrEqual(t, i, 0)
	c := e.Copies[i]
	assert.Equal(t, []string{"refused", "sink_pad_reshape refused: low 2 is not a multiple of 4", "multiple(low, step)"}, []string{string(c.Outcome), c.Reason, c.Guard})
}

// A limit leaves matches whose results never joined the e-graph.
func TestCopiesAtALimit(t *testing.T) {
	config := defaults(t)
	config.MaxIterations = 1
	e, err := File(t.Context(), read(t, "../../../bench/suite/attention.mlir"), config, nil)
	require.NoError(t, err)
	require.NotEmpty(t, e.Copies)
	for _, c := range e.Copies {
		assert.Contains(t, c.Reason, "(saturation stopped at the iteration limit)")
	}
}

// After the cast, the transpose would move twice the bytes.
func TestACopyWhoseAlternativeIsDearer(t *testing.T) {
	const before, after = `
func.func @f(%x: tensor<4x8xf32>) -> tensor<8x4xf64> {
  %t = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<4x8xf32>) -> tensor<8x4xf32>
  %r = tosa.cast %t : (tensor<8x4xf32>) -> tensor<8x4xf64>
  return %r : tensor<8x4xf64>
}`, `
func.func @f(%x: tensor<4x8xf32>) -> tensor<8x4xf64> {
  %c = tosa.cast %x : (tensor<4x8xf32>) -> tensor<4x8xf64>
  %r = tosa.transpose %c {perms = array<i32: 1, 0>} : (tensor<4x8xf64>) -> tensor<8x4xf64>
  return %r : tensor<8x4xf64>
}`
	e := explained(t, before)
	require.Len(t, e.Copies, 1)
	assert.Equal(t, Lost, e.Copies[0].Outcome)
	assert.Equal(t, "sink_transpose_elementwise", e.Copies[0].Rule)
	assert.InDelta(t, explained(t, after).Input.Cost-e.Output.Cost, e.Copies[0].Loss, noise)
}
