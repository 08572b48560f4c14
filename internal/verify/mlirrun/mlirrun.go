// Package mlirrun lets tests run programs with MLIR's own compiler, many to a process.
package mlirrun

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/internal/verify/check"
	"github.com/satin/satin/internal/verify/eval"
)

// A Call is a function with its arguments. Its file has no enclosing module,
// and it takes and returns only ranked tensors and scalars.
type Call struct {
	File *mlir.File
	Func *mlir.Op
	Args []*eval.Tensor
}

// NewCall makes arguments for a function, with the sizes that the file's
// "// args:" comment gives, or else those of its static types.
func NewCall(file *mlir.File, fn *mlir.Op, flavor check.Flavor, seed uint64) (Call, error) {
	sizes := check.Hint(file)
	if sizes == "" {
		var entries []string
		for _, t := range signature(fn).Inputs {
			entries = append(entries, strings.TrimSuffix(strings.TrimPrefix(t.Text, "tensor<"), ">"))
		}
		sizes = strings.Join(entries, ",")
	}
	args, err := check.Arguments(fn, sizes, flavor, seed)
	return Call{file, fn, args}, err
}

func signature(fn *mlir.Op) *mlir.Type { return fn.Attrs.Get("function_type").(*mlir.Type) }

// ErrLowering marks a program that MLIR's passes reject or crash on. They do
// so on some valid ones, such as a pad of an empty tensor, or an expand_shape
// with two dynamic sizes in one group.
var ErrLowering = errors.New("MLIR cannot lower the program")

// A Result is what a call returned, or why MLIR could not compile or run it.
type Result struct {
	Values []*eval.Tensor
	Err    error
}

// Run makes the calls with mlir-runner-22. They share one process, unless that
// fails, when it is halved until the culprits are alone.
func Run(t testing.TB, calls []Call) []Result {
	t.Helper()
	results, err := runBatch(t, calls)
	switch {
	case err == nil:
		return results
	case len(calls) <= 1:
		return []Result{{Err: err}}
	}
	return append(Run(t, calls[:len(calls)/2]), Run(t, calls[len(calls)/2:])...)
}

// Mismatch returns an error unless MLIR's values are among those that the
// interpreter's allow. Floats may be some units in the last place apart. MLIR
// widens narrow floats to move them, so all of their NaNs count as one.
func (r Result) Mismatch(want []*eval.Tensor, ulps uint64) error {
	if r.Err != nil {
		return r.Err
	}
	for k, got := range r.Values {
		elem := got.Elem
		if !slices.Equal(got.Shape, want[k].Shape) {
			return fmt.Errorf("result %d has shape %v under MLIR, want %v", k, got.Shape, want[k].Shape)
		}
		for i := range got.Len() {
			g, w := got.At(i), want[k].At(i)
			near := elem.Kind == mlir.FloatType && max(g.Bits, w.Bits)-min(g.Bits, w.Bits) <= ulps
			if !w.Allows(g, elem) && !near && (elem.Width >= 32 || !g.IsNaN(elem) || !w.IsNaN(elem)) {
				return fmt.Errorf("element %d of result %d is %s under MLIR, want %s", i, k, g.Format(elem), w.Format(elem))
			}
		}
	}
	return nil
}

// timeout ends a run of one of MLIR's tools that hangs. [Run] then tries the halves.
const timeout = time.Minute

// Opt passes a program through mlir-opt-22.
func Opt(t testing.TB, text string, flags ...string) (string, error) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), timeout)
	defer cancel()
	return pipe(exec.CommandContext(ctx, testenv.Tool(t, "mlir-opt-22"), append(flags, "--mlir-disable-threading")...), text)
}

func pipe(cmd *exec.Cmd, input string) (string, error) {
	var stdout, stderr bytes.Buffer
	cmd.Env = append(cmd.Environ(), "LLVM_DISABLE_SYMBOLIZATION=1")
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &stdout, &stderr
	if err := cmd.Run(); err != nil {
		return "", fmt.Errorf("%s: %w: %.2000s", filepath.Base(cmd.Path), err, stderr.String())
	}
	return stdout.String(), nil
}

//go:embed lower.mlir
var lowerLinalg []byte

// pipeline leaves out arith-expand, whose maximumf takes no account of the sign of a zero.
// It bufferizes without copy-before-write, under which MLIR 22 hangs at random.
const pipeline = `builtin.module(
	func.func(tosa-to-scf, tosa-to-linalg-named, tosa-to-linalg, tosa-to-arith{include-apply-rescale}, tosa-to-tensor),
	transform-preload-library{transform-library-paths=%s}, transform-interpreter,
	convert-elementwise-to-linalg,
	one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map},
	convert-bufferization-to-memref, convert-linalg-to-loops, scf-forall-to-for,
	memref-expand, expand-strided-metadata, lower-affine, convert-scf-to-cf,
	convert-vector-to-llvm, convert-math-to-llvm, convert-math-to-libm, convert-to-llvm, reconcile-unrealized-casts)`

// baselineCPU keeps the runner from using what only some CPUs have, such as
// the conversion of AVX512-BF16, which flushes subnormals. It takes no -mcpu,
// but turning a feature off turns off all that build on it: without SSE3 there
// is no SSE4, AVX, FMA, F16C or AVX-512.
var baselineCPU = map[string][]string{
	"amd64": {"--mattr=-sse3"},
	"arm64": {"--mattr=-bf16,-fullfp16"},
}

// baselineLibm does the same for glibc, which picks its math functions by CPU.
const baselineLibm = "GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX2,-AVX,-FMA,-FMA4,-SSE4_1"

func runBatch(t testing.TB, calls []Call) ([]Result, error) {
	t.Helper()
	runner, err := filepath.EvalSymlinks(testenv.Tool(t, "mlir-runner-22"))
	if err != nil {
		t.Fatal(err)
	}
	libraries, _ := filepath.Glob(filepath.Join(filepath.Dir(runner), "..", "lib", "libmlir_c_runner_utils.*"))
	if len(libraries) == 0 {
		t.Fatalf("libmlir_c_runner_utils is not installed beside %s", runner)
	}
	library := filepath.Join(t.TempDir(), "lower.mlir")
	if err := os.WriteFile(library, lowerLinalg, 0o600); err != nil {
		t.Fatal(err)
	}
	lowered, err := Opt(t, program(calls), "--pass-pipeline="+strings.Join(strings.Fields(fmt.Sprintf(pipeline, library)), " "))
	if err != nil {
		return nil, errors.Join(ErrLowering, err)
	}
	flags := append([]string{"-O0", "--entry-point-result=void", "--shared-libs=" + libraries[0]}, baselineCPU[runtime.GOARCH]...)
	ctx, cancel := context.WithTimeout(t.Context(), timeout)
	defer cancel()
	run := exec.CommandContext(ctx, runner, flags...)
	run.Env = append(run.Environ(), baselineLibm)
	printed, err := pipe(run, lowered)
	if err != nil {
		return nil, err
	}
	return readResults(calls, strings.Fields(printed))
}

// readResults reads, for each result, its sizes and then the bits of its elements.
func readResults(calls []Call, words []string) (results []Result, err error) {
	next := func() int64 {
		if len(words) == 0 {
			err = errors.New("the program printed too little")
			return 0
		}
		n, failure := strconv.ParseInt(words[0], 10, 64)
		words, err = words[1:], errors.Join(err, failure)
		return n
	}
	for _, call := range calls {
		var r Result
		for _, t := range signature(call.Func).Results {
			v := eval.NewTensor(eval.ElemType(t), lists.Map(t.Shape, func(int64) int64 { return next() }))
			for i := range v.Len() {
				v.Set(i, eval.Int(v.Elem, next()))
			}
			r.Values = append(r.Values, v)
		}
		results = append(results, r)
	}
	return results, err
}

var (
	aliasDefinition = regexp.MustCompile(`(?m)^[#!]\w+ *=`)
	// globalName matches a symbol, a resource's use or definition, or what may be an alias.
	globalName = regexp.MustCompile(`@\w+|dense_resource<\w+|\w+: "0x|[#!][\w.]+`)
)

// isolated gives the symbols, aliases and resources of a file a suffix, so that files can be joined.
func isolated(text, suffix string) string {
	aliases := map[string]bool{}
	for _, definition := range aliasDefinition.FindAllString(text, -1) {
		aliases[strings.TrimRight(definition, " =")] = true
	}
	return globalName.ReplaceAllStringFunc(text, func(name string) string {
		if resource, ok := strings.CutSuffix(name, `: "0x`); ok {
			return resource + suffix + `: "0x`
		}
		if (name[0] == '#' || name[0] == '!') && !aliases[name] {
			return name
		}
		return name + suffix
	})
}
