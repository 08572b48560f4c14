package check

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/internal/verify/eval"
	"github.com/satin/satin/internal/verify/gen"
)

func parse(t testing.TB, name, text string) *mlir.File {
	t.Helper()
	file, err := mlir.Parse(name, text)
	require.NoError(t, err)
	return file
}

func read(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	require.NoError(t, err)
	return string(text)
}

func glob(t testing.TB, pattern string) []string {
	t.Helper()
	names, _ := filepath.Glob(pattern)
	require.NotEmpty(t, names)
	return names
}

// byRunning compares even the functions that are the same op for op.
func byRunning(ctx context.Context, a, b *mlir.File, opts Options) Verdict {
	c := newComparison(ctx, a, b, opts)
	c.runIdentical = true
	return c.all()
}

// decides checks a verdict under several seeds, with the file's hint and without.
func decides(t *testing.T, want Kind, first, second string) {
	t.Helper()
	b := parse(t, second, read(t, second))
	for _, text := range []string{read(t, first), strings.ReplaceAll(read(t, first), "// args:", "//")} {
		for seed := range uint64(3) {
			v := Programs(t.Context(), parse(t, first, text), b, Options{Seed: seed})
			assert.Equal(t, want, v.Kind, "%s, seed %d: %s", second, seed, v)
			if v.Kind == Same && v.Trials < DefaultTrials {
				return // it is slow, or has one input
			}
		}
	}
}

func TestRejectsWrongRewrites(t *testing.T) {
	for _, wrong := range glob(t, "../../../testdata/traps-wrong/*.mlir") {
		decides(t, Different, strings.Replace(wrong, "traps-wrong", "traps", 1), wrong)
	}
}

func TestAcceptsRightRewrites(t *testing.T) {
	for _, best := range glob(t, "../../../testdata/wins/*.best.mlir") {
		decides(t, Same, strings.Replace(best, ".best", "", 1), best)
	}
}

// Each case in the file is two programs, after a line that gives the start of the verdict.
func TestCases(t *testing.T) {
	for _, chunk := range strings.Split(read(t, "testdata/cases.txt"), "\n== ")[1:] {
		want, rest, _ := strings.Cut(chunk, "\n")
		first, second, ok := strings.Cut(rest, "\n--\n")
		require.True(t, ok, chunk)
		v := Programs(t.Context(), parse(t, "a", first), parse(t, "b", second), Options{})
		assert.True(t, strings.HasPrefix(v.String(), want), "got  %s\nwant %s", v, chunk)
	}
}

func TestCorners(t *testing.T) { testChoices(t, "testdata/corners.txt", Options{}) }

func TestInexact(t *testing.T) { testChoices(t, "testdata/inexact.txt", Options{Inexact: true}) }

// Each case in the file is one text, in which "«first|second»" marks where two programs differ.
func testChoices(t *testing.T, path string, opts Options) {
	choice := regexp.MustCompile(`(?s)«(.*?)\|(.*?)»`)
	for _, chunk := range strings.Split(read(t, path), "\n== ")[1:] {
		title, text, _ := strings.Cut(chunk, "\n")
		want, name, _ := strings.Cut(title, ": ")
		t.Run(name, func(t *testing.T) {
			a, b := parse(t, "a", choice.ReplaceAllString(text, "$1")), parse(t, "b", choice.ReplaceAllString(text, "$2"))
			for opts.Seed = range uint64(5) {
				v := Programs(t.Context(), a, b, opts)
				assert.True(t, strings.HasPrefix(v.String(), want) && !v.Internal, "seed %d: %s", opts.Seed, v)
			}
			assert.Equal(t, Verdict{}, Programs(t.Context(), a, a, opts))
			if opts.Inexact {
				assert.Equal(t, Different, Programs(t.Context(), a, b, Options{}).Kind, "the bits should differ")
			}
		})
	}
}

func TestNothingToCompare(t *testing.T) {
	for _, text := range []string{"", "module {}", "func.func private @f()", "func.func private @g() { return }", "memref.global @g : memref<i8>"} {
		v := Programs(t.Context(), parse(t, "a", text), parse(t, "b", argument), Options{NeedCode: true})
		assert.Equal(t, Unknown, v.Kind, "%q: %s", text, v)
	}
}

func TestLargeArgumentsAreRefusedBeforeAnyIsMade(t *testing.T) {
	var params []*mlir.Value
	for range 200 {
		params = append(params, &mlir.Value{Type: mlir.Tensor([]int64{1024, 1024}, mlir.Int(32))})
	}
	// Making an argument notices the cancellation.
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := (&input{knobs: knobs{}, room: eval.DefaultMemory}).values(ctx, 0, params[:1])
	require.ErrorIs(t, err, context.Canceled)
	_, err = (&input{knobs: knobs{}, room: eval.DefaultMemory}).values(ctx, 0, params)
	assert.Equal(t, eval.OverLimit, kindOf(err))
}

func TestPanicIsAnInternalError(t *testing.T) {
	a, b := parse(t, "a", sizeOf), parse(t, "b", argument)
	dim := a.Body.Ops[0].Regions[0].Blocks[0].Ops[1]
	dim.Operands = nil
	v := Programs(t.Context(), a, b, Options{})
	assert.True(t, v.Internal)
	assert.Contains(t, v.String(), "cannot tell: @f: a:3:1: tensor.dim: internal error")
}

func TestRandomProgramEqualsItself(t *testing.T) {
	for seed := range uint64(300 / testenv.Slowdown) {
		text := gen.Program(seed)
		v := byRunning(t.Context(), parse(t, "a", text), parse(t, "b", text), Options{Trials: DefaultTrials + 4})
		if !strings.Contains(v.Reason, "nothing but NaN") {
			assert.Equal(t, Same, v.Kind, "seed %d: %s", seed, v)
			assert.Positive(t, v.Trials)
		}
	}
}

const (
	sizeOf   = "func.func @f(%x: tensor<?xf32>, %n: index) -> index {\n%c = arith.constant 0 : index\n%d = tensor.dim %x, %c : tensor<?xf32>\nreturn %d : index\n}"
	argument = "func.func @f(%x: tensor<?xf32>, %n: index) -> index {\nreturn %n : index\n}"
)

func TestOptions(t *testing.T) {
	a, b := parse(t, "a", sizeOf), parse(t, "b", argument)
	assert.Equal(t, Verdict{Trials: 5}, Programs(t.Context(), a, b, Options{Args: "70xf32, index=70", Trials: 5}))

	v := Programs(t.Context(), a, b, Options{})
	require.Equal(t, Different, v.Kind)
	assert.Equal(t, v.Element, Programs(t.Context(), a, b, Options{Args: v.Args, Trials: 1}).Element, "the printed input reproduces the difference")

	for _, args := range []string{"3xf32", "3x3xf32, index", "3xi8, index", "-1xf32, index", "3xf32, index=x", "3xf32, f32=1"} {
		assert.Contains(t, Programs(t.Context(), a, b, Options{Args: args}).Reason, "the arguments do not fit", args)
	}
	assert.Equal(t, Unknown, Programs(t.Context(), a, b, Options{Function: "g"}).Kind)
	assert.Contains(t, Programs(t.Context(), a, b, Options{Args: "70xf32, index=70", Memory: 10}).Reason, "too large")
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	v := Programs(ctx, parse(t, "a", sizeOf), parse(t, "b", argument), Options{})
	assert.Equal(t, "cannot tell: @f: context canceled", v.String())
}

func TestDistinctValuesAreDistinct(t *testing.T) {
	for _, elem := range []string{"f16", "bf16", "f32", "i8", "i32"} {
		fn := parse(t, "a", fmt.Sprintf("func.func @f(%%x: tensor<60x%s>) { return }", elem)).Body.Ops[0]
		args, err := Arguments(fn, "60x"+elem, Distinct, 1)
		require.NoError(t, err)
		seen := map[string]bool{}
		for _, text := range Elements(args[0], 60) {
			seen[text] = true
		}
		assert.Len(t, seen, 60, elem)
	}
}

func BenchmarkRandomPrograms(b *testing.B) {
	var files []*mlir.File
	for seed := range uint64(200) {
		files = append(files, parse(b, "a", gen.Program(seed)))
	}
	for i := 0; b.Loop(); i++ {
		byRunning(b.Context(), files[i%len(files)], files[i%len(files)], Options{})
	}
}
