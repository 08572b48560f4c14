package eval_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/internal/verify/check"
	"github.com/satin/satin/internal/verify/eval"
	"github.com/satin/satin/internal/verify/mlirrun"
)

func parse(t testing.TB, text string) *mlir.File {
	t.Helper()
	file, err := mlir.Parse("test.mlir", text)
	require.NoError(t, err)
	return file
}

// agreesWithMLIR runs each public function on several kinds of data, here and
// under MLIR. One whose name starts with "near" may be off in the last places.
func agreesWithMLIR(t *testing.T, texts ...string) {
	t.Helper()
	var calls []mlirrun.Call
	var wants [][]*eval.Tensor
	for _, text := range texts {
		file := parse(t, text)
		p := eval.New(file)
		for _, fn := range p.Funcs() {
			if fn.Attrs.Get("sym_visibility") != nil {
				continue
			}
			before := len(calls)
			for _, flavor := range []check.Flavor{check.Distinct, check.Special, check.Small} {
				call, err := mlirrun.NewCall(file, fn, flavor, uint64(len(calls)))
				require.NoError(t, err)
				out, err := p.Run(t.Context(), fn, call.Args, eval.Config{})
				if err != nil {
					var failure *eval.Error
					require.ErrorAs(t, err, &failure)
					require.Equal(t, eval.UndefinedBehavior, failure.Kind, "%s: %v", eval.SymbolName(fn), err)
					continue
				}
				calls, wants = append(calls, call), append(wants, out.Results)
			}
			require.Greater(t, len(calls), before, "%s is never defined", eval.SymbolName(fn))
			for i := range wants[before] {
				assert.True(t, slices.ContainsFunc(wants[before:], func(results []*eval.Tensor) bool { return !allUndefined(results[i]) }),
					"result %d of %s is never defined", i, eval.SymbolName(fn))
			}
		}
	}
	for i, result := range mlirrun.Run(t, calls) {
		name, ulps := eval.SymbolName(calls[i].Func), uint64(0)
		if strings.HasPrefix(name, "near") {
			ulps = 4
		}
		assert.NoError(t, result.Mismatch(wants[i], ulps), name)
	}
}

func allUndefined(t *eval.Tensor) bool {
	for i := range t.Len() {
		if t.At(i).State != eval.Undefined {
			return false
		}
	}
	return t.Len() > 0
}

func TestFilesAgreeWithMLIR(t *testing.T) {
	names, _ := filepath.Glob("testdata/*.mlir")
	require.NotEmpty(t, names)
	var texts []string
	for _, name := range names {
		text, err := os.ReadFile(name)
		require.NoError(t, err)
		texts = append(texts, string(text))
	}
	agreesWithMLIR(t, texts...)
}

// A form is an op on %a, %b and %c, and the type of its result.
type form struct{ op, result string }

// scalarOps returns a function that applies ops to every element of its three inputs.
func scalarOps(name, elem string, forms ...form) string {
	var body, results, types, outs, outArgs []string
	tensor := func(elem string) string { return "tensor<48x" + elem + ">" }
	text := ""
	for i, f := range forms {
		text += fmt.Sprintf("%%e%d = tensor.empty() : %s\n", i, tensor(f.result))
		body = append(body, fmt.Sprintf("%%s%d = %s", i, f.op))
		results, types = append(results, fmt.Sprintf("%%s%d", i)), append(types, f.result)
		outs, outArgs = append(outs, fmt.Sprintf("%%e%d", i)), append(outArgs, fmt.Sprintf("%%o%d: %s", i, f.result))
	}
	list := func(items []string) string { return strings.Join(items, ", ") }
	tensors, returned := "tensor<48x"+strings.Join(types, ">, tensor<48x")+">", strings.ReplaceAll(list(results), "%s", "%r#")
	return fmt.Sprintf(`func.func @%s_%s(%%x: %s, %%y: %[3]s, %%z: %[3]s) -> (%s) {
		%s %%r:%d = linalg.generic {indexing_maps = [%s], iterator_types = ["parallel"]} ins(%%x, %%y, %%z : %[3]s, %[3]s, %[3]s) outs(%[8]s : %[4]s) {
		^bb0(%%a: %[2]s, %%b: %[2]s, %%c: %[2]s, %[9]s):
			%s
			linalg.yield %s : %s
		} -> (%[4]s)
		return %[13]s : %[4]s
	}`, name, elem, tensor(elem), tensors, text, len(forms), list(slices.Repeat([]string{"affine_map<(i) -> (i)>"}, 3+len(forms))),
		list(outs), list(outArgs), strings.Join(body, "\n"), list(results), list(types), returned)
}

// forms applies each op of a list to some operands.
func forms(prefix, names, operands, elem, result string) (list []form) {
	for name := range strings.FieldsSeq(names) {
		list = append(list, form{fmt.Sprintf("%s%s %s : %s", prefix, name, operands, elem), result})
	}
	return list
}

func conversions(names, from string, to ...string) (list []form) {
	for _, result := range to {
		list = append(list, forms("arith.", names, "%a", from+" to "+result, result)...)
	}
	return list
}

func TestScalarOpsAgreeWithMLIR(t *testing.T) {
	var texts []string
	for _, elem := range []string{"i4", "i8", "i32", "i64"} {
		texts = append(texts,
			scalarOps("integers", elem, slices.Concat(
				forms("arith.", "addi subi muli andi ori xori maxsi minsi maxui minui shli shrsi shrui", "%a, %b", elem, elem),
				forms("math.", "absi ctlz cttz ctpop", "%a", elem, elem),
				forms("arith.cmpi ", "eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge,", "%a, %b", elem, "i1"),
				conversions("sitofp uitofp", elem, "f16", "f32", "f64"),
				conversions("index_cast index_castui", elem, "index"),
				conversions("trunci", elem, "i3"))...))
		if elem != "i4" { // 48 elements of i4 always hold a zero
			texts = append(texts, scalarOps("divisions", elem,
				forms("arith.", "divsi divui remsi remui ceildivsi ceildivui floordivsi", "%a, %b", elem, elem)...))
		}
	}
	texts = append(texts, scalarOps("extensions", "i8", conversions("extsi extui", "i8", "i13", "i64")...))
	for _, elem := range []string{"f16", "bf16", "f32", "f64"} {
		texts = append(texts, scalarOps("floats", elem, slices.Concat(
			forms("arith.", "addf subf mulf divf remf maximumf minimumf", "%a, %b", elem, elem),
			forms("arith.", "negf", "%a", elem, elem),
			forms("math.", "copysign", "%a, %b", elem, elem),
			forms("math.", "absf ceil floor trunc round roundeven sqrt rsqrt", "%a", elem, elem),
			forms("math.", "isnan isfinite", "%a", elem, "i1"),
			forms("arith.cmpf ", "oeq, ogt, oge, olt, ole, one, ord, ueq, ugt, uge, ult, ule, une, uno,", "%a, %b", elem, "i1"),
			conversions("fptosi fptoui", elem, "i8", "i64"))...))
	}
	texts = append(texts,
		scalarOps("narrow", "f32", slices.Concat(conversions("truncf", "f32", "f16", "bf16"), forms("math.", "fma", "%a, %b, %c", "f32", "f32"))...),
		scalarOps("narrow", "f64", conversions("truncf", "f64", "f32", "f16")...),
		scalarOps("widen", "f16", conversions("extf", "f16", "f32", "f64")...),
		scalarOps("near", "f32", slices.Concat(
			forms("math.", "exp exp2 log log2 log10 sin cos tan asin acos atan sinh cosh tanh erf erfc cbrt", "%a", "f32", "f32"),
			forms("math.", "powf atan2", "%a, %b", "f32", "f32"))...))
	agreesWithMLIR(t, texts...)
}

// Each op is listed with the shapes of its operands. A letter stands for a size.
var structuredOps = []string{
	"dot k k -", "matvec mk k m", "vecmat k kn n", "matmul mk kn mn", "mmt4d mkfc nkgc mnfg", "batch_matvec gmk gk gm",
	"batch_vecmat gk gkn gn", "batch_matmul gmk gkn gmn", "batch_mmt4d gmkfc gnkgc gmnfg", "batch_reduce_matmul gmk gkn mn",
	"quantized_matmul mk kn mn", "quantized_batch_matmul gmk gkn gmn",
	"conv_1d W w x", "conv_2d HW hw yx", "conv_3d DHW dhw zyx", "conv_1d_ncw_fcw ncW fcw nfx", "conv_1d_nwc_wcf nWc wcf nxf",
	"conv_2d_nchw_fchw ncHW fchw nfyx", "conv_2d_nchw_fchw_q ncHW fchw nfyx", "conv_2d_ngchw_fgchw ngcHW fgchw ngfyx",
	"conv_2d_ngchw_gfchw ngcHW gfchw ngfyx", "conv_2d_ngchw_gfchw_q ngcHW gfchw ngfyx", "conv_2d_nhwc_fhwc nHWc fhwc nyxf",
	"conv_2d_nhwc_fhwc_q nHWc fhwc nyxf", "conv_2d_nhwc_hwcf nHWc hwcf nyxf", "conv_2d_nhwc_hwcf_q nHWc hwcf nyxf",
	"conv_2d_nhwgc_gfhwc nHWgc gfhwc nyxgf", "conv_2d_nhwgc_gfhwc_q nHWgc gfhwc nyxgf", "conv_3d_ncdhw_fcdhw ncDHW fcdhw nfzyx",
	"conv_3d_ndhwc_dhwcf nDHWc dhwcf nzyxf", "conv_3d_ndhwc_dhwcf_q nDHWc dhwcf nzyxf", "depthwise_conv_1d_ncw_cw ncW cw ncx",
	"depthwise_conv_1d_nwc_wc nWc wc nxc", "depthwise_conv_1d_nwc_wcm nWc wcm nxcm", "depthwise_conv_2d_nchw_chw ncHW chw ncyx",
	"depthwise_conv_2d_nhwc_hwc nHWc hwc nyxc", "depthwise_conv_2d_nhwc_hwc_q nHWc hwc nyxc",
	"depthwise_conv_2d_nhwc_hwcm nHWc hwcm nyxcm", "depthwise_conv_2d_nhwc_hwcm_q nHWc hwcm nyxcm",
	"depthwise_conv_3d_ncdhw_cdhw ncDHW cdhw nczyx", "depthwise_conv_3d_ndhwc_dhwc nDHWc dhwc nzyxc",
	"depthwise_conv_3d_ndhwc_dhwcm nDHWc dhwcm nzyxcm", "pooling_nchw_max ncHW hw ncyx", "pooling_nchw_sum ncHW hw ncyx",
	"pooling_ncw_max ncW w ncx", "pooling_ncw_sum ncW w ncx", "pooling_ndhwc_max nDHWc dhw nzyxc", "pooling_ndhwc_min nDHWc dhw nzyxc",
	"pooling_ndhwc_sum nDHWc dhw nzyxc", "pooling_nhwc_max nHWc hw nyxc", "pooling_nhwc_max_unsigned nHWc hw nyxc",
	"pooling_nhwc_min nHWc hw nyxc", "pooling_nhwc_min_unsigned nHWc hw nyxc", "pooling_nhwc_sum nHWc hw nyxc",
	"pooling_nwc_max nWc w nxc", "pooling_nwc_max_unsigned nWc w nxc", "pooling_nwc_min nWc w nxc",
	"pooling_nwc_min_unsigned nWc w nxc", "pooling_nwc_sum nWc w nxc",
}

func TestNamedOpsAgreeWithMLIR(t *testing.T) {
	sizes := map[rune]int{'k': 4, 'm': 3, 'n': 2, 'g': 2, 'f': 3, 'c': 2, 'D': 6, 'd': 2, 'z': 2, 'H': 5, 'W': 7, 'h': 2, 'w': 3, 'y': 2, 'x': 2}
	var texts []string
	for _, line := range structuredOps {
		words := strings.Fields(line)
		name, elems, zeros, zeroTypes, attrs := words[0], []string{"f32", "f32", "f32"}, "", "", ""
		if quantized := strings.HasSuffix(name, "_q") || strings.HasPrefix(name, "quantized"); quantized {
			elems, zeros, zeroTypes = []string{"i8", "i8", "i32"}, ", %p, %q", ", i32, i32"
		} else if strings.HasSuffix(name, "unsigned") {
			elems = []string{"i8", "i8", "i32"}
		}
		if n := strings.Count(words[1], "D") + strings.Count(words[1], "H") + strings.Count(words[1], "W"); 0 < n && n < len(words[1]) {
			strides, dilations := []string{"2", "[3, 2]", "[1, 3, 2]"}[n-1], []string{"2", "[1, 2]", "[3, 1, 2]"}[n-1]
			attrs = fmt.Sprintf("{strides = dense<%s> : tensor<%dxi64>, dilations = dense<%s> : tensor<%[2]dxi64>}", strides, n, dilations)
		}
		var types []any
		for i, letters := range words[1:] {
			shape := ""
			for _, letter := range strings.Trim(letters, "-") {
				shape += fmt.Sprint(sizes[letter], "x")
			}
			types = append(types, "tensor<"+shape+elems[i]+">")
		}
		texts = append(texts, fmt.Sprintf(`func.func @%[4]s(%%a: %[1]s, %%b: %[2]s, %%c: %[3]s, %%p: i32, %%q: i32) -> %[3]s {
			%%r = linalg.%[4]s %[5]s ins(%%a, %%b%[6]s : %[1]s, %[2]s%[7]s) outs(%%c : %[3]s) -> %[3]s
			return %%r : %[3]s
		}`, append(types, name, attrs, zeros, zeroTypes)...))
	}
	agreesWithMLIR(t, texts...)
}

// MLIR lowers a transposed convolution only by decomposing it, into ops that the other tests cover.
func TestTransposedConvolutionAgreesWithMLIR(t *testing.T) {
	const path = "testdata/decomposed/transpose_conv.mlir"
	out, err := exec.CommandContext(t.Context(), testenv.Tool(t, "mlir-opt-22"), "--tosa-optional-decompositions", path).CombinedOutput()
	require.NoError(t, err, "%s", out)
	require.NotContains(t, string(out), "transpose_conv2d")
	v := check.Programs(t.Context(), parse(t, testenv.Read(t, path)), parse(t, string(out)), check.Options{Trials: check.DefaultTrials})
	assert.Equal(t, check.Same, v.Kind, "%s", v)
}

// MLIR cannot lower tensor.gather. So it runs a tensor.generate that reads the same elements, and the gather must equal that.
func TestGatherAgreesWithMLIR(t *testing.T) {
	const function = `func.func @f(%%x: tensor<3x4x5xf32>) -> tensor<2x2x4xf32> {
		%%at = arith.constant dense<[[[2, 4], [0, 1]], [[1, 0], [2, 3]]]> : tensor<2x2x2xindex>
		%s
		return %%r : tensor<2x2x4xf32>
	}`
	generic := fmt.Sprintf(function, `%r = tensor.generate {
		^bb0(%i: index, %j: index, %k: index):
			%c0 = arith.constant 0 : index
			%c1 = arith.constant 1 : index
			%first = tensor.extract %at[%i, %j, %c0] : tensor<2x2x2xindex>
			%last = tensor.extract %at[%i, %j, %c1] : tensor<2x2x2xindex>
			%v = tensor.extract %x[%first, %k, %last] : tensor<3x4x5xf32>
			tensor.yield %v : f32
		} : tensor<2x2x4xf32>`)
	for _, gather := range []string{
		`%r = tensor.gather %x[%at] gather_dims([0, 2]) : (tensor<3x4x5xf32>, tensor<2x2x2xindex>) -> tensor<2x2x4xf32>`,
		`%g = tensor.gather %x[%at] gather_dims([0, 2]) : (tensor<3x4x5xf32>, tensor<2x2x2xindex>) -> tensor<2x2x1x4x1xf32>
		%r = tensor.collapse_shape %g [[0], [1], [2, 3, 4]] : tensor<2x2x1x4x1xf32> into tensor<2x2x4xf32>`,
	} {
		v := check.Programs(t.Context(), parse(t, generic), parse(t, fmt.Sprintf(function, gather)), check.Options{})
		assert.Equal(t, check.Same, v.Kind, "%s", v)
	}
	agreesWithMLIR(t, generic)
}
