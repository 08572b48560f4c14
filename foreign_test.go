package satin_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin"
)

func TestForeignPrograms(t *testing.T) {
	const add = "$k%[1]d = arith.addf $x, $x : tensor<2xf32>"
	unary := func(n int, name string) string {
		return repeatLines(n, `$u%[1]d = "`+name+`"($x) : (tensor<2xf32>) -> tensor<2xf32>`)
	}
	for _, c := range []struct{ name, body, warning string }{
		{"StableHLO", "%0 = chlo.acos %x : tensor<2xf32> -> tensor<2xf32>", "test.mlir:2:1: warning: 1 of 1 ops are not understood, " +
			"and stay as they are: this is serialized or high-level StableHLO; convert it with: iree-compile --compile-to=input"},
		{"torch", unary(2, "torch.aten.relu") + repeatLines(1, add), "this is torch-mlir's torch dialect"},
		{"ONNX through torch", `%0 = torch.operator "onnx.Relu"(%x) : (tensor<2xf32>) -> tensor<2xf32>`, "torch dialect"},
		{"onnx", unary(1, "onnx.Relu"), "iree-import-onnx"},
		{"flow", unary(1, "flow.tensor.clone"), "stop IREE earlier"},
		{"llvm", unary(1, "llvm.fneg"), "before bufferization"},
		{"any other", unary(9, "my.op") + repeatLines(1, add), `9 of 10 ops are not understood, and stay as they are: most are of the dialect "my"`},
		{"a dialect of ours", unary(1, "linalg.someday"), "most are linalg ops that Satin does not know"},
		{"enough is understood", unary(8, "my.op") + repeatLines(1, add), ""},
		{"a remnant", unary(1, "chlo.acos") + repeatLines(1, add), ""},
		{"no ops", "", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, report := optimize(t, "func.func @f(%x: tensor<2xf32>) {\n"+c.body+"\nreturn\n}", satin.Options{})
			assert.Equal(t, c.warning == "", report.Optimal)
			if c.warning == "" {
				assert.Empty(t, report.Warnings)
				return
			}
			require.Len(t, report.Warnings, 1)
			assert.ErrorContains(t, report.Warnings[0], c.warning)
		})
	}
}
