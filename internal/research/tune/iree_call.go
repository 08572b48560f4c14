package tune

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/verify/check"
	"github.com/satin/satin/internal/verify/eval"
)

// A Call is a function, and the arguments to time it on.
type Call struct {
	function  string
	arguments []argument
}

// An argument is a tensor of a static type, which gets random data, or a scalar with its value.
type argument struct {
	typ   *mlir.Type
	value string
}

func (c Call) String() string {
	arguments := lists.Map(c.arguments, func(a argument) string { return strings.TrimSuffix(bare(a.typ)+"="+a.value, "=") })
	return "@" + c.function + "(" + strings.Join(arguments, ", ") + ")"
}

// bare spells a type as --args and IREE do: "2x3xf32".
func bare(t *mlir.Type) string {
	return strings.TrimSuffix(strings.TrimPrefix(t.Text, "tensor<"), ">")
}

// NewCall picks a function: the one that is named, or main, or the only public one. Its arguments are
// args, spelled as for [check.Options], or those of an "// args:" comment, or those of its signature.
func NewCall(file *mlir.File, function, args string) (call Call, err error) {
	functions := publicFunctions(file)
	names := lists.Filter(slices.Sorted(maps.Keys(functions)), func(name string) bool { return !strings.HasSuffix(name, asyncSuffix) })
	if function == "" && len(names) == 1 {
		function = names[0]
	}
	call.function = cmp.Or(function, "main")
	body := functions[call.function]
	if body == nil {
		return call, fmt.Errorf("%s has no public function @%s to time: --function takes one of [%s]", file.Name, call.function, strings.Join(names, ", "))
	}
	entries := split(args)
	if hint := split(check.Hint(file)); args == "" && len(hint) == len(body.Args) { // it may be meant for another function
		entries = hint
	}
	if len(entries) == 0 {
		imports := cmp.Or(functions[call.function+asyncSuffix], body)
		entries = lists.Map(body.Args, func(v *mlir.Value) string { return describe(file, v, imports) })
	}
	if len(entries) != len(body.Args) {
		return call, fmt.Errorf("--args has %d arguments, and @%s takes %d", len(entries), call.function, len(body.Args))
	}
	for i, entry := range entries {
		a, ok := parseArgument(entry)
		if !ok {
			return call, fmt.Errorf("cannot make argument %d of @%s from %q: give sizes and values, as in --args '2x3xf32, index=4'", i, call.function, entry)
		}
		call.arguments = append(call.arguments, a)
	}
	return call, nil
}

func split(list string) []string {
	return lists.Map(strings.FieldsFunc(list, func(r rune) bool { return r == ',' }), strings.TrimSpace)
}

// IREE's importers write a util.func, which the parser does not know. It takes buffers, and may
// pass them on to a function with this suffix. There, an import gives the type of each.
const asyncSuffix = "$async"

var (
	publicUtilFunc = regexp.MustCompile(`^util\.func\s+(?:public\s+)?@([\w$.]+)`)
	importedType   = regexp.MustCompile(`->\s*tensor<([^>]*)>`)
)

// publicFunctions returns their entry blocks, by name.
func publicFunctions(file *mlir.File) map[string]*mlir.Block {
	functions := map[string]*mlir.Block{}
	for op := range file.Body.Walk {
		if op.Name != "func.func" && op.Name != "util.func" || len(op.Regions) == 0 || len(op.Regions[0].Blocks) == 0 {
			continue
		}
		name := eval.SymbolName(op)
		if match := publicUtilFunc.FindStringSubmatch(op.Text(file)); match != nil {
			name = match[1]
		}
		if visibility, _ := op.Attrs.Get("sym_visibility").(mlir.String); name != "" && cmp.Or(visibility, "public") == "public" {
			functions[name] = op.Regions[0].Blocks[0]
		}
	}
	return functions
}

// describe spells the type of a parameter as --args would.
func describe(file *mlir.File, parameter *mlir.Value, imports *mlir.Block) string {
	for _, op := range imports.Ops {
		if op.Name == "hal.tensor.import" && parameter.Index < len(imports.Args) && slices.Contains(op.Operands, imports.Args[parameter.Index]) {
			if match := importedType.FindStringSubmatch(op.Text(file)); match != nil {
				return match[1]
			}
		}
	}
	if parameter.Type == nil {
		return parameter.Name
	}
	if t := parameter.Type; t.Kind == mlir.FloatType {
		return t.Text + "=0.5"
	} else if !t.IsTensor() {
		return t.Text + "=" // it may be a size, so only the user knows
	}
	return bare(parameter.Type)
}

func parseArgument(entry string) (argument, bool) {
	if name, value, isScalar := strings.Cut(entry, "="); isScalar {
		t, err := mlir.ParseType(name)
		value = strings.NewReplacer("true", "1", "false", "0").Replace(value)
		return argument{t, value}, err == nil && t.IsNumber() && value != ""
	}
	t, err := mlir.ParseType("tensor<" + entry + ">")
	isStatic := err == nil && t.HasShape() && !slices.Contains(t.Shape, mlir.Dynamic)
	return argument{typ: t}, isStatic && t.Elem.IsNumber() && eval.Count(t.Shape) <= mostElements
}

const mostElements = 1 << 30

// flags returns those that make IREE's tools do the call. It writes the data to a folder.
func (c Call) flags(dir string, seed uint64) ([]string, error) {
	flags := []string{"--function=" + c.function}
	for i, a := range c.arguments {
		if a.value != "" {
			flags = append(flags, "--input="+a.value)
			continue
		}
		path := filepath.Join(dir, fmt.Sprintf("argument-%d-%d.bin", i, seed))
		if err := os.WriteFile(path, randomData(a.typ, rand.New(rand.NewPCG(seed, uint64(i)))), 0o666); err != nil {
			return nil, err
		}
		flags = append(flags, "--input="+bare(a.typ)+"=@"+path)
	}
	return flags, nil
}

// randomData draws floats from the normal distribution. Integers are 0 or 1, as they may be positions or masks.
func randomData(t *mlir.Type, random *rand.Rand) (data []byte) {
	for range eval.Count(t.Shape) {
		bits := random.Uint64N(2)
		if t.Elem.Kind == mlir.FloatType {
			bits = eval.Float(t.Elem, random.NormFloat64()).Bits
		}
		data = binary.LittleEndian.AppendUint64(data, bits)[:len(data)+t.Elem.Bytes()]
	}
	return data
}
