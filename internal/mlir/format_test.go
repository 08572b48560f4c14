package mlir

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/diag"
)

func TestOtherFormatsAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"\x08\x0a\x12\x07pytorch":              "iree-import-onnx",
		"\x08\x01\x12\x9f":                     "TensorFlow saved model",
		"\x1c\x00\x00\x00TFL3":                 "TensorFlow Lite",
		"PK\x03\x04\x00\x00":                   "PyTorch",
		"\x08\x01\x00\x00\x00\x00\x00\x00{\"w": "safetensors",
		"GGUF\x03\x00":                         "GGUF",
		"\x1f\x8b\x08":                         "gunzip",
		"\xfe\xff\x00m":                        "UTF-16",
		"m\x00o\x00d\x00":                      "not UTF-8",
		"\x7fELF\x02\x01":                      "binary data",
		"\tmodel é":                            "expected",
	} {
		_, err := Parse("in", text)
		assert.ErrorContains(t, err, want, "%q", text)
	}
	mustParse(t, "// \x1b in a comment\n")
}

func TestGrouped(t *testing.T) {
	file := mustParse(t, `func.func @f(%x: tensor<2xf32>, %y: tensor<3xi8>) {
  %0 = tosa.abs %x one : tensor<2xf32>
  %1 = tosa.exp %x one : tensor<2xf32>
  %2 = tosa.abs %y two : tensor<3xi8>
  %3 = tosa.abs %x one : tensor<2xf32>
  return
}`)
	grouped := diag.Grouped(file.Warnings)
	require.Len(t, grouped, 2)
	assert.Regexp(t, `:2:\d+: warning: tosa.abs .* \(and 2 more like it\)\n`, grouped[0].Error())
	assert.Equal(t, file.Warnings[1], grouped[1])
}
