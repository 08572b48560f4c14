package control

import (
	"regexp"
	"strings"

	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/internal/mlir"
)

// The parser does not know the ops for globals, so we go by their text, in custom or generic form.
var (
	symbol  = regexp.MustCompile(`@("[^"]*"|[\w$.]+)`)
	mutable = regexp.MustCompile(`^[^@]*\bmutable\b`)
)

// constantLoads returns the loads of IREE's and ml_program's immutable globals.
func constantLoads(file *mlir.File) *set.Set[*mlir.Op] {
	immutable, loads := map[string]bool{}, set.New[*mlir.Op](0)
	for op := range file.Body.Walk {
		if op.Name == "util.global" || op.Name == "ml_program.global" {
			name, isMutable := describeGlobal(file, op)
			_, twice := immutable[name]
			immutable[name] = !isMutable && !twice
		}
	}
	for op := range file.Body.Walk {
		if op.Name == "util.global.load" || op.Name == "ml_program.global_load" || op.Name == "ml_program.global_load_const" {
			if name, _ := describeGlobal(file, op); immutable[name] {
				loads.Insert(op)
			}
		}
	}
	return loads
}

// describeGlobal returns the global that an op defines or loads, and whether it says that this is mutable.
func describeGlobal(file *mlir.File, op *mlir.Op) (name string, isMutable bool) {
	if name, ok := op.Attrs.Get("sym_name").(mlir.String); ok {
		return string(name), op.Attrs.Get("is_mutable") != nil
	}
	text := op.Text(file)
	if match := symbol.FindStringSubmatch(text); match != nil {
		name = strings.Trim(match[1], `"`)
	}
	return name, mutable.MatchString(text)
}
