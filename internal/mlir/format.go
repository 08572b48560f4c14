package mlir

import (
	"strings"
	"unicode"
)

// formats are what users pass in the place of MLIR text, by their magic bytes.
var formats = []struct {
	offset  int
	magic   string
	message string
}{
	{0, "ML\xefR", "this is MLIR bytecode; convert it to text with: mlir-opt in.mlirbc -o out.mlir"},
	{0, "\xff\xfe", utf16Message},
	{0, "\xfe\xff", utf16Message},
	{0, "\x1f\x8b", "this is compressed with gzip; unpack it with: gunzip in.mlir.gz"},
	{0, "PK\x03\x04", "this is a zip archive, such as PyTorch saves; " + exportFromPyTorch},
	{0, "GGUF", "this is GGUF, " + onlyWeights},
	{4, "\x00\x00\x00\x00{", "this is safetensors, " + onlyWeights},
	{4, "TFL3", "this is a TensorFlow Lite model; import it with: tosa-converter-for-tflite model.tflite --text -o out.mlir"},
	// A protocol buffer has no magic, but these start with their version as field 1.
	{0, "\x08\x01\x12", "this looks like a TensorFlow saved model; import its folder with iree-import-tf"},
	{0, "\x08", "this looks like an ONNX model; " +
		"import it with: iree-import-onnx model.onnx | iree-compile --compile-to=input - -o out.mlir"},
}

const (
	utf16Message      = "this is UTF-16; save it as UTF-8, or convert it with: iconv -f UTF-16 -t UTF-8 in.mlir"
	exportFromPyTorch = `export the model from Python with: torch_mlir.fx.export_and_import(model, *inputs, output_type="linalg-on-tensors")`
	onlyWeights       = "which holds weights but no program; " + exportFromPyTorch
)

// otherFormat says what a text that did not parse is instead, or returns "".
func otherFormat(text string) string {
	for _, format := range formats {
		if strings.HasPrefix(text[min(format.offset, len(text)):], format.magic) {
			return format.message
		}
	}
	firstLine, _, _ := strings.Cut(text[:min(len(text), 256)], "\n")
	if strings.ContainsFunc(firstLine, func(r rune) bool { return r < ' ' && !unicode.IsSpace(r) }) {
		return "this is binary data, or text that is not UTF-8; Satin reads MLIR as UTF-8 text"
	}
	return ""
}
