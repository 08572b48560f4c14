package optimize

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/mlir"
)

// A level is a stage of some compiler, above or below the dialects that Satin reads.
type level struct {
	name     string
	dialects []string
	advice   string
}

const convertWithIREE = "convert it with: iree-compile --compile-to=input in.mlir -o out.mlir"

var levels = []level{
	{"torch-mlir's torch dialect", []string{"torch", "torch_c"}, convertWithIREE},
	{"serialized or high-level StableHLO", []string{"chlo", "vhlo"}, convertWithIREE},
	{"onnx-mlir's onnx dialect", []string{"onnx"},
		"import the model with: iree-import-onnx model.onnx | iree-compile --compile-to=input - -o out.mlir"},
	{"TensorFlow", []string{"tf", "tf_executor", "tf_saved_model", "mhlo"},
		"import the saved model with iree-import-tf, and convert that with: iree-compile --compile-to=input in.mlirbc -o out.mlir"},
	{"TensorFlow Lite", []string{"tfl"},
		"import the model with: tosa-converter-for-tflite model.tflite --text -o out.mlir"},
	{"a late stage of IREE", []string{"flow", "stream", "vm", "iree_tensor_ext"},
		"stop IREE earlier with: iree-compile --compile-to=input in.mlir -o out.mlir"},
	{"low-level code", []string{"llvm", "spirv", "nvvm", "rocdl", "emitc"},
		"run Satin earlier, before bufferization"},
}

// A census counts the ops that compute something. Functions, terminators,
// plain constants and scalar bodies do not count.
type census struct {
	config  *Config
	total   int
	unknown map[string][]*mlir.Op // by dialect
}

// WrongLevel returns a warning if a file is at a level that Satin does not read,
// or if nine in ten of its ops are not understood.
func WrongLevel(file *mlir.File, config *Config) (warning diag.Diagnostic, wrong bool) {
	c := census{config: config, unknown: map[string][]*mlir.Op{}}
	c.count(file.Body)
	dialects := slices.Sorted(maps.Keys(c.unknown))
	unknown := c.ops(dialects)
	say := func(ops []*mlir.Op, why string) (diag.Diagnostic, bool) {
		first := slices.MinFunc(ops, func(a, b *mlir.Op) int { return a.Offset - b.Offset })
		return file.Warningf(first, "%d of %d ops are not understood, and stay as they are: %s", len(unknown), c.total, why), true
	}
	nearlyAll := len(unknown) > 0 && 10*len(unknown) >= 9*c.total
	for _, l := range levels {
		if ops := c.ops(l.dialects); 2*len(ops) > c.total || nearlyAll && 2*len(ops) >= len(unknown) {
			return say(ops, fmt.Sprintf("this is %s; %s", l.name, l.advice))
		}
	}
	if !nearlyAll {
		return warning, false
	}
	commonest := slices.MaxFunc(dialects, func(a, b string) int { return cmp.Compare(len(c.unknown[a]), len(c.unknown[b])) })
	if slices.Contains([]string{"tensor", "linalg", "tosa", "stablehlo"}, commonest) {
		return say(c.unknown[commonest], fmt.Sprintf("most are %s ops that Satin does not know, or not in this form", commonest))
	}
	return say(c.unknown[commonest], fmt.Sprintf("most are of the dialect %q; "+
		"convert them to the tensor, linalg or tosa ops of MLIR 22, or declare them in a rule file", commonest))
}

func (c *census) ops(dialects []string) (ops []*mlir.Op) {
	for _, dialect := range dialects {
		ops = append(ops, c.unknown[dialect]...)
	}
	return ops
}

func (c *census) count(block *mlir.Block) {
	for _, op := range block.Ops {
		dialect, name, _ := strings.Cut(op.Name, ".")
		known := !op.Opaque && (mlir.Knows(op.Name) || c.config.Rules.Program().Declared[op.Name] != nil)
		switch {
		case slices.Contains([]string{"module", "func", "return", "yield"}, name):
		case known && strings.HasPrefix(name, "const"):
		case known:
			c.total++
		default:
			c.total++
			c.unknown[dialect] = append(c.unknown[dialect], op)
		}
		if known && (dialect == "linalg" || dialect == "tensor") {
			continue
		}
		for _, region := range op.Regions {
			for _, inner := range region.Blocks {
				c.count(inner)
			}
		}
	}
}
