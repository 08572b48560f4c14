package satin_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "github.com/satin/satin"

// imports lists the packages from the bottom up, each with those of ours that
// it may import. All may import lists and diag, and commands anything.
var imports = []struct{ name, allowed string }{
	// These know nothing of the rest.
	{"egraph", ""},
	{"mip", ""},
	{"extract", "mip"},
	{"sexp", ""},
	{"eqsat", "egraph extract sexp"},
	{"cost", ""},
	{"types", ""},
	{"mlir", "types"},
	{"index", ""},
	{"dense", ""},
	{"copymap", ""},
	{"suggest", ""},
	{"lists", ""},
	{"diag", ""},
	{"testenv", ""},

	// What checks the optimizer shares only the parser with it.
	{"eval", "mlir"},
	{"check", "mlir eval"},
	{"build", ""},
	{"gen", "build"},
	{"disguise", "build"},
	{"checktest", "mlir check gen"},
	{"mlirrun", "mlir eval check build testenv"},
	{"hlogen", "build"},
	{"jaxrun", "mlir eval testenv"},

	// The optimizer. The algebra and the rule language know no MLIR text, and no dialect.
	{"algebra", "egraph cost types index dense copymap"},
	{"rulelang", "egraph types index suggest copymap algebra"},
	{"lower", "cost mlir index dense algebra"},
	{"control", "mlir index lower"},
	{"arith", "cost mlir index algebra lower"},
	{"linalg", "cost mlir index algebra lower arith"},
	{"tosa", "cost mlir index algebra lower arith"},
	{"stablehlo", "cost mlir index algebra lower"},
	{"dialect", "lower control arith linalg tosa stablehlo"},
	{"rules", "rulelang dialect"},
	{"optimize", "rules egraph extract cost mlir algebra lower dialect rulelang"},
	{"lang", "mlir index algebra lower dialect"},
	{"satin", "extract cost mlir optimize rules"},

	// Tools that ask questions of it.
	{"eqs", "egraph sexp"},
	{"suite", "suggest build"},
	{"rulecheck", "egraph mlir check build algebra lower dialect rulelang"},
	{"prove", "egraph types mlir index algebra lower dialect rulelang rulecheck"},
	{"choice", "extract"},
	{"greedy", "egraph extract cost mlir algebra lower rulelang optimize"},
	{"explain", "egraph extract cost mlir check index suggest algebra lower rulelang optimize"},
	{"explore", "egraph extract mlir algebra lower rulelang optimize greedy"},
	{"tune", "cost mlir eval check optimize"},
	{"stress", ""},
	{"bench", "mlir algebra lower rulelang optimize suite greedy explain"},
	{"report", "egraph cost explain explore tune bench"},
}

func TestImportsPointOneWay(t *testing.T) {
	allowed := map[string][]string{}
	for _, p := range imports {
		for _, name := range strings.Fields(p.allowed) {
			assert.Contains(t, allowed, name, "%s may only import what is listed above it", p.name)
		}
		allowed[p.name] = append(strings.Fields(p.allowed), "lists", "diag")
	}
	list, err := exec.CommandContext(t.Context(), "go", "list", "-f",
		`{{if and .GoFiles (ne .Name "main")}}{{.Name}} {{join .Imports " "}}{{end}}`, "./...").Output()
	require.NoError(t, err)
	require.NotEmpty(t, list)
	for line := range strings.Lines(string(list)) {
		words := strings.Fields(line)
		name := words[0]
		if _, listed := allowed[name]; !listed {
			t.Errorf("package %s is not in the table", name)
		}
		for _, path := range words[1:] {
			if strings.HasPrefix(path, module) && !slices.Contains(allowed[name], path[strings.LastIndex(path, "/")+1:]) {
				t.Errorf("package %s must not import %s", name, path)
			}
		}
	}
}
