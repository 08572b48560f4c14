package rulecheck

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/satin/satin"
	"github.com/satin/satin/internal/testenv"
)

// The checker trusts our own verifier, for the programs that it makes and for what rules make of them.
func TestMLIRAcceptsBothSides(t *testing.T) {
	opt := exec.CommandContext(t.Context(), testenv.Tool(t, "mlir-opt-22"), "--split-input-file")
	program := builtin(t)
	var texts []string
	for i, rule := range program.Rules {
		if i%testenv.Slowdown != 0 {
			continue
		}
		_, err := Rule(t.Context(), program, rule, Options{Trials: *trials / 20, Seed: *seed + 1, OnRewrite: func(before, after string) {
			texts = append(texts, before, after)
		}})
		require.NoError(t, err)
	}
	var complaints strings.Builder
	opt.Stdin, opt.Stderr = strings.NewReader(strings.Join(texts, "// -----\n")), &complaints
	require.NoError(t, opt.Run(), "%s", &complaints)
	t.Logf("%d programs", len(texts))
}

// The type of a pack must not count 0 tiles of an unknown size: MLIR's verifier divides by that count.
func TestMLIRAcceptsAPackOfNothing(t *testing.T) {
	opt := exec.CommandContext(t.Context(), testenv.Tool(t, "mlir-opt-22"))
	var text strings.Builder
	_, err := satin.Optimize(t.Context(), &text, "pack.mlir", `
func.func @f(%x: tensor<0x2xf32>, %n: index, %d: tensor<?x2x?xf32>, %e: tensor<2x?x?xf32>) -> tensor<2x?x?xf32> {
  %p = linalg.pack %x inner_dims_pos = [0] inner_tiles = [%n] into %d : tensor<0x2xf32> -> tensor<?x2x?xf32>
  %t = linalg.transpose ins(%p : tensor<?x2x?xf32>) outs(%e : tensor<2x?x?xf32>) permutation = [1, 0, 2]
  return %t : tensor<2x?x?xf32>
}`, satin.Options{})
	require.NoError(t, err)
	opt.Stdin = strings.NewReader(text.String())
	require.NoError(t, opt.Run(), "%s", &text)
}
