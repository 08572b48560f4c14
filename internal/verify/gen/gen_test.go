package gen_test

import (
	"errors"
	"flag"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/internal/verify/build"
	"github.com/satin/satin/internal/verify/check"
	"github.com/satin/satin/internal/verify/eval"
	"github.com/satin/satin/internal/verify/gen"
	"github.com/satin/satin/internal/verify/mlirrun"
)

var scale = flag.Uint64("scale", 1, "multiply the number of programs")

// program takes a fifth of its seeds from each of the families that [gen.Program] leaves to other tests.
func program(seed uint64) string {
	switch seed % 5 {
	case 3:
		return gen.Networks.Program(seed)
	case 4:
		return gen.Gathers.Program(seed)
	}
	return gen.Program(seed)
}

// run interprets the program of a seed on its stated sizes.
func run(t *testing.T, seed uint64) (mlirrun.Call, []*eval.Tensor) {
	t.Helper()
	text := program(seed)
	file, err := mlir.Parse(fmt.Sprint("seed ", seed), text)
	require.NoError(t, err, text)
	require.Empty(t, file.Warnings, text)
	p := eval.New(file)
	call, err := mlirrun.NewCall(file, p.Func(gen.Function), check.Flavor(seed%4), seed)
	require.NoError(t, err, text)
	out, err := p.Run(t.Context(), call.Func, call.Args, eval.Config{})
	require.NoError(t, err, "seed %d:\n%s", seed, text)
	return call, out.Results
}

func TestSeedDecidesProgram(t *testing.T) {
	distinct := map[string]bool{}
	for seed := range uint64(200) {
		assert.Equal(t, gen.Program(seed), gen.Program(seed))
		distinct[gen.Program(seed)] = true
	}
	assert.Len(t, distinct, 200)
}

func TestCoversOps(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(1000) {
		for _, name := range regexp.MustCompile(`[a-z]+\.[a-z_0-9]+`).FindAllString(program(seed)+gen.Buffers.Program(seed)+gen.Stores.Program(seed), -1) {
			seen[name] = true
		}
	}
	for dialect, names := range map[string]string{
		"tensor": "pad expand_shape collapse_shape reshape cast dim splat generate from_elements extract extract_slice insert_slice concat parallel_insert_slice gather",
		"linalg": "fill transpose broadcast copy pack unpack generic index map elementwise add reduce matmul contract softmax conv_2d_nchw_fchw_q",
		"tosa":   "pad reshape transpose slice concat tile identity add mul reduce_sum matmul conv2d max_pool2d avg_pool2d rescale gather resize",
		"scf":    "for if while forall", "cf": "assert", "memref": "alloc store",
		"bufferization": "materialize_in_destination alloc_tensor to_tensor",
		"func":          "call", "affine": "apply",
	} {
		for name := range strings.FieldsSeq(names) {
			assert.True(t, seen[dialect+"."+name], "%s.%s", dialect, name)
		}
	}
	for _, c := range build.Convolutions {
		assert.True(t, seen["linalg."+c.Name], c.Name)
	}
}

func TestDefined(t *testing.T) {
	for seed := range 3000 * *scale / testenv.Slowdown {
		_, results := run(t, seed)
		for _, r := range results {
			for i := range r.Len() {
				if r.At(i).State == eval.Undefined {
					t.Fatalf("seed %d has an undefined element:\n%s", seed, program(seed))
				}
			}
		}
	}
}

func TestValidForMLIR(t *testing.T) {
	var texts []string
	for seed := range 500 * *scale / testenv.Slowdown {
		texts = append(texts, program(seed))
		if seed%10 == 0 {
			texts = append(texts, gen.Buffers.Program(seed), gen.Stores.Program(seed))
		}
	}
	_, err := mlirrun.Opt(t, strings.Join(texts, "// -----\n"), "--split-input-file")
	assert.NoError(t, err)
}

// incomparable matches an exponential, which may differ in its last place, and later ops can magnify that.
// MLIR 22 cannot lower tensor.gather, and it may divide by a size of 0 to infer another of an expand_shape.
var incomparable = regexp.MustCompile(`\b(exp|softmax|tensor\.gather)\b|output_shape \[([^]]* )?0[],]`)

func TestAgreeWithMLIR(t *testing.T) {
	const batchSize = 30
	var compared uint64
	for batch := range *scale {
		var calls []mlirrun.Call
		var wants [][]*eval.Tensor
		for seed := batchSize * batch; seed < batchSize*(batch+1); seed++ {
			if call, want := run(t, seed); !incomparable.MatchString(call.File.Text) {
				calls, wants = append(calls, call), append(wants, want)
			}
		}
		for i, result := range mlirrun.Run(t, calls) {
			if errors.Is(result.Err, mlirrun.ErrLowering) {
				t.Logf("%s: %.200s", calls[i].File.Name, result.Err)
				continue
			}
			compared++
			assert.NoError(t, result.Mismatch(wants[i], 0), calls[i].File.Name)
		}
	}
	t.Logf("compared %d programs", compared)
	assert.GreaterOrEqual(t, compared, batchSize**scale*3/4)
}
