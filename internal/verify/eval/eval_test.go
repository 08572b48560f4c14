package eval_test

import (
	"context"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/verify/check"
	"github.com/satin/satin/internal/verify/eval"
	"github.com/satin/satin/internal/verify/mlirrun"
)

// preamble defines values for the cases below. %d holds 1, 2, 3 in a dynamic type.
const preamble = `
	%c0 = arith.constant 0 : index
	%c2 = arith.constant 2 : index
	%c3 = arith.constant 3 : index
	%minus = arith.constant -1 : index
	%zero = arith.constant 0 : i8
	%big = arith.constant -128 : i8
	%false = arith.constant false
	%s = arith.constant dense<[1, 2, 3]> : tensor<3xi8>
	%d = tensor.cast %s : tensor<3xi8> to tensor<?xi8>
	%e = tensor.empty(%c2) : tensor<?xi8>
	%u = tensor.extract %e[%c0] : tensor<?xi8>
`

// outcome runs ops that define %r, and spells it or the failure.
func outcome(ctx context.Context, t *testing.T, ops, typ string) (string, eval.Failure) {
	t.Helper()
	p := eval.New(parse(t, fmt.Sprintf("func.func @f() -> %s {%s%s\nreturn %%r : %[1]s\n}", typ, preamble, ops)))
	out, err := p.Run(ctx, p.Func("f"), nil, eval.Config{Work: 1 << 20})
	if e := (*eval.Error)(nil); err != nil {
		require.ErrorAs(t, err, &e)
		return e.Error(), e.Kind
	}
	return strings.Join(check.Elements(out.Results[0], 20), " "), 0
}

// These are the cases in which running under MLIR gives no answer to compare with.
func TestOutcomes(t *testing.T) {
	const ub = eval.UndefinedBehavior
	for _, c := range []struct {
		ops, typ, want string
		kind           eval.Failure
	}{
		{"%r = tensor.concat dim(0) %e, %d : (tensor<?xi8>, tensor<?xi8>) -> tensor<?xi8>", "tensor<?xi8>", "undefined undefined 1 2 3", 0},
		{"%r = bufferization.materialize_in_destination %s in %s : (tensor<3xi8>, tensor<3xi8>) -> tensor<3xi8>", "tensor<3xi8>", "1 2 3", 0},
		{"%m = memref.alloc() : memref<3xi8>\nbufferization.materialize_in_destination %s in writable %m : (tensor<3xi8>, memref<3xi8>) -> ()\n%r = bufferization.to_tensor %m restrict : memref<3xi8> to tensor<3xi8>", "tensor<3xi8>", "1 2 3", 0},
		{"%r = arith.muli %u, %zero : i8", "i8", "undefined", 0},
		{"%r = arith.select %false, %u, %zero : i8", "i8", "0", 0},
		{"%r = arith.shli %zero, %big : i8", "i8", "undefined", 0},
		{"%r = arith.addi %big, %big overflow<nsw> : i8", "i8", "undefined", 0},
		{"%r = arith.addi %big, %zero overflow<nsw, nuw> : i8", "i8", "-128", 0},
		{"%x = arith.constant 128.0 : f32\n%r = arith.fptosi %x : f32 to i8", "i8", "undefined", 0},
		{"%x = arith.constant 0.0 : f32\n%r = arith.divf %x, %x fastmath<nnan> : f32", "f32", "undefined", 0},
		{"%x = arith.constant 0.0 : f32\n%n = arith.divf %x, %x : f32\n%r = arith.bitcast %n : f32 to i32", "i32", "undefined", 0},
		{"%x = arith.constant 0x7FC00055 : f32\n%r = arith.negf %x : f32", "f32", "NaN(0xFFC00055)", 0},
		{"%x = arith.constant 0x7FC00055 : f32\n%r = arith.addf %x, %x : f32", "f32", "NaN", 0},
		{"%x = arith.constant 0x4000004000000001 : i64\n%r = arith.sitofp %x : i64 to f32", "f32", "4.6116866e+18", 0},
		{"%i = arith.constant dense<[[2], [0]]> : tensor<2x1xindex>\n%r = tensor.gather %s[%i] gather_dims([0]) : (tensor<3xi8>, tensor<2x1xindex>) -> tensor<2xi8>", "tensor<2xi8>", "3 1", 0},
		{"%i = arith.constant dense<[[2], [0], [1]]> : tensor<3x1xindex>\n%r = tensor.scatter %s into %s[%i] scatter_dims([0]) unique : (tensor<3xi8>, tensor<3xi8>, tensor<3x1xindex>) -> tensor<3xi8>", "tensor<3xi8>", "2 3 1", 0},
		{"%a = tosa.dim %d {axis = 0 : i32} : (tensor<?xi8>) -> !tosa.shape<1>\n%r = tosa.mul_shape %a, %a : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>", "!tosa.shape<1>", "9", 0},
		{"%o = tensor.empty(%c2, %c2) : tensor<?x?xi8>\n%r = linalg.pack %d padding_value(%big : i8) inner_dims_pos = [0] inner_tiles = [%c2] into %o : tensor<?xi8> -> tensor<?x?xi8>", "tensor<?x?xi8>", "1 2 3 -128", 0},

		{"%r = arith.remui %big, %zero : i8", "i8", "division by 0", ub},
		{"%r = arith.divui %big, %u : i8", "i8", "division by undefined", ub},
		{"%m = arith.constant -1 : i8\n%r = arith.divsi %big, %m : i8", "i8", "overflows", ub},
		{"%r = tensor.extract %d[%c3] : tensor<?xi8>", "i8", "position 3 is out of bounds for size 3", ub},
		{"%r = tensor.extract_slice %d[%c2] [2] [1] : tensor<?xi8> to tensor<2xi8>", "tensor<2xi8>", "out of bounds", ub},
		{"%r = tensor.cast %d : tensor<?xi8> to tensor<2xi8>", "tensor<2xi8>", "size is 3, want 2", ub},
		{"%r = linalg.copy ins(%d : tensor<?xi8>) outs(%e : tensor<?xi8>) -> tensor<?xi8>", "tensor<?xi8>", "size is 2, want 3", ub},
		{"%r = tensor.pad %d low[%minus] high[0] {\n^bb0(%i: index): tensor.yield %zero : i8 } : tensor<?xi8> to tensor<?xi8>", "tensor<?xi8>", "padding is -1", ub},
		{"%r = tensor.expand_shape %d [[0, 1]] output_shape [%c2, 2] : tensor<?xi8> into tensor<?x2xi8>", "tensor<?x2xi8>", "size is 4, want 3", ub},
		{"%o = tensor.empty() : tensor<2x2xi8>\n%r = linalg.pack %d inner_dims_pos = [0] inner_tiles = [2] into %o : tensor<?xi8> -> tensor<2x2xi8>", "tensor<2x2xi8>", "without a padding value", ub},
		{"%n = arith.index_cast %u : i8 to index\n%r = tensor.empty(%n) : tensor<?xi8>", "tensor<?xi8>", "is undefined", ub},
		{"cf.assert %false, \"no\"\n%r = arith.constant 0 : i8", "i8", "assertion failed", eval.AssertionFailed},

		{"%r = \"foo.bar\"() : () -> i8", "i8", "foo.bar: its meaning is not known", eval.Unsupported},
		{"%r = tensor.empty() : tensor<4000000000x4000000000x4xi8>", "tensor<4000000000x4000000000x4xi8>", "in memory", eval.OverLimit},
		{"%r = func.call @f() : () -> i8", "i8", "nested", eval.OverLimit},
		{"cf.br ^spin\n^spin: cf.cond_br %false, ^out, ^spin\n^out: %r = arith.constant 0 : i8", "i8", "steps", eval.OverLimit},
	} {
		got, kind := outcome(t.Context(), t, c.ops, c.typ)
		if assert.Equal(t, c.kind, kind, "%s: %s", c.ops, got); kind == 0 {
			assert.Equal(t, c.want, got, c.ops)
		} else {
			assert.Contains(t, got, c.want, c.ops)
		}
	}
}

func TestCancelsMidRun(t *testing.T) {
	p := eval.New(parse(t, "func.func @f() {\n\"foo.start\"() : () -> ()\ncf.br ^spin\n^spin: cf.br ^spin\n}"))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := p.Run(ctx, p.Func("f"), nil, eval.Config{Opaque: func(*mlir.Op, []*eval.Tensor, []*mlir.Value) ([]*eval.Tensor, error) {
		cancel()
		return nil, nil
	}})
	assert.ErrorIs(t, err, context.Canceled)
}

func TestLongChainFreesItsTensors(t *testing.T) {
	var text strings.Builder
	text.WriteString("func.func @f() -> tensor<10xi32> {\n%one = arith.constant dense<1> : tensor<10xi32>\n%v0 = arith.constant dense<0> : tensor<10xi32>\n")
	for i := range 100_000 {
		fmt.Fprintf(&text, "%%v%d = arith.addi %%v%d, %%one : tensor<10xi32>\n", i+1, i)
	}
	p := eval.New(parse(t, text.String()+"return %v100000 : tensor<10xi32>\n}"))
	out, err := p.Run(t.Context(), p.Func("f"), nil, eval.Config{Memory: 40})
	require.NoError(t, err)
	assert.Equal(t, uint64(100_000), out.Results[0].At(9).Bits)
}

// MLIR cannot run these formats, but it rounds literals to them.
func TestNarrowFloatsRoundAsMLIR(t *testing.T) {
	for _, elem := range []string{"f16", "bf16", "f8E5M2", "f8E4M3", "f8E3M4", "f8E4M3FN", "f8E5M2FNUZ", "f8E4M3FNUZ", "f8E4M3B11FNUZ", "f6E2M3FN", "f6E3M2FN", "f4E2M1FN"} {
		var values []float64
		var literals []string
		for e := -26; e <= 17; e++ {
			for _, x := range []float64{1, -1.03125, 1.0625, 1.125, -1.1875, 1.25, 1.375, 1.75, 1.8125, 1.9375, 1 + 0x1p-11, 1 + 0x3p-8} {
				values, literals = append(values, math.Ldexp(x, e)), append(literals, fmt.Sprintf("%.20e", math.Ldexp(x, e)))
			}
		}
		typ := fmt.Sprintf("tensor<%dx%s>", len(values), elem)
		hex, err := mlirrun.Opt(t, fmt.Sprintf("func.func @f() -> %s { %%c = arith.constant dense<[%s]> : %[1]s return %%c : %[1]s }", typ, strings.Join(literals, ", ")))
		require.NoError(t, err)
		p := eval.New(parse(t, hex))
		out, err := p.Run(t.Context(), p.Func("f"), nil, eval.Config{})
		require.NoError(t, err)
		want := out.Results[0]
		for i, x := range values {
			if got, w := eval.Float(want.Elem, x), want.At(int64(i)); !got.IsNaN(want.Elem) || !w.IsNaN(want.Elem) {
				assert.Equal(t, w, got, "%g as %s", x, elem)
			}
		}
	}
}

func BenchmarkConvolution(b *testing.B) {
	file := parse(b, `func.func @f(%x: tensor<1x30x30x64xf32>, %w: tensor<3x3x64x64xf32>, %y: tensor<1x28x28x64xf32>) -> tensor<1x28x28x64xf32> {
		%r = linalg.conv_2d_nhwc_hwcf ins(%x, %w : tensor<1x30x30x64xf32>, tensor<3x3x64x64xf32>) outs(%y : tensor<1x28x28x64xf32>) -> tensor<1x28x28x64xf32>
		return %r : tensor<1x28x28x64xf32>
	}`)
	p := eval.New(file)
	call, err := mlirrun.NewCall(file, p.Func("f"), check.Distinct, 0)
	require.NoError(b, err)
	for b.Loop() {
		_, err := p.Run(b.Context(), call.Func, call.Args, eval.Config{})
		require.NoError(b, err)
	}
}
