package satin_test

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin"
	"github.com/satin/satin/internal/testenv"
)

const genericFlag = "--mlir-print-op-generic"

var namedElementwise = regexp.MustCompile(`linalg\.(sub|exp)\b`)

// TestOutputIsReadByTheToolThatWroteTheInput also expects as few bytes moved as from the file that the tool was given.
func TestOutputIsReadByTheToolThatWroteTheInput(t *testing.T) {
	t.Parallel()
	everywhere := []string{"versions/products", "versions/mask", "versions/elementwise", "wins/core-cast-matmul", "wins/dyn-merge-relu-collapse"}
	recent := append([]string{"wins/pad-relu-pack", "wins/core-cast-unpack", "wins/tosa-pad-transpose-conv", "wins/tosa-constant-bias"}, everywhere...)
	for _, c := range []struct {
		tool    string
		version int // nothing shows that a file in custom form is from MLIR 19
		files   []string
	}{{"mlir-opt-19", 19, everywhere}, {"mlir-opt-22", 0, recent}, {"iree-opt", 0, recent}} {
		for _, name := range c.files {
			t.Run(c.tool+"/"+name, func(t *testing.T) {
				t.Parallel()
				text := testenv.Read(t, "testdata/"+name+".mlir")
				_, want := optimize(t, text, satin.Options{})
				require.Less(t, want.After.Cost, want.Before.Cost)
				if strings.Contains(name, "tosa") {
					text = testenv.MLIROpt(t, "mlir-opt-22", text, genericFlag)
				} else if c.tool == "iree-opt" {
					text = namedElementwise.ReplaceAllString(text, "linalg.elementwise <$1>")
				}
				for _, form := range [][]string{nil, {genericFlag}} {
					input := testenv.MLIROpt(t, c.tool, text, form...)
					output, got := optimize(t, input, satin.Options{MLIRVersion: c.version})
					assert.Empty(t, got.Warnings)
					assert.Equal(t, want.After.Bytes, got.After.Bytes)
					assert.Equal(t, form != nil, parse(t, output).Syntax.Generic)
					requireSame(t, input, testenv.MLIROpt(t, c.tool, output))
				}
			})
		}
	}
}

func TestGenericFormShowsMLIR19(t *testing.T) {
	t.Parallel()
	input := testenv.MLIROpt(t, "mlir-opt-19", testenv.Read(t, "testdata/versions/products.mlir"), genericFlag)
	output, _ := optimize(t, input, satin.Options{})
	assert.Contains(t, testenv.MLIROpt(t, "mlir-opt-19", output), "linalg.matmul_transpose_b")
}

// In MLIR 19, a batch_matmul takes the attribute "cast" and ignores it.
func TestMLIR19GainsNoUnsignedBatchMatmul(t *testing.T) {
	t.Parallel()
	input := strings.Replace(testenv.Read(t, "testdata/versions/products.mlir"), "batch_matmul", "batch_matmul {cast = #linalg.type_fn<cast_unsigned>}", 1)
	output, _ := optimize(t, input, satin.Options{MLIRVersion: 19})
	assert.Contains(t, output, "permutation = [0, 2, 1]")
}

func TestUnsignedCastIsNotFoldedAsSigned(t *testing.T) {
	t.Parallel()
	const input = `func.func @f() -> tensor<2xi32> {
  %0 = tosa.const values(dense<[-1, 2]> : tensor<2xi8>) : () -> tensor<2xi8>
  %1 = tosa.cast %0 input_unsigned(true) : (tensor<2xi8>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}`
	output, _ := optimize(t, input, satin.Options{})
	assert.Equal(t, input, output)
	output, _ = optimize(t, strings.Replace(input, " input_unsigned(true)", "", 1), satin.Options{})
	assert.Contains(t, output, "values(dense<[-1, 2]> : tensor<2xi32>)")
}

func TestTooOldAVersionIsRefused(t *testing.T) {
	_, err := satin.Optimize(t.Context(), io.Discard, "test.mlir", "", satin.Options{MLIRVersion: 18})
	assert.ErrorContains(t, err, "is 19, not 18")
}
