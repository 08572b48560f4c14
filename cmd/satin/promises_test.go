package main

import (
	"errors"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/hashicorp/go-set/v3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "github.com/satin/satin"

// keepPromises compares what exists with a file of api/. The flag -update only
// ever adds lines: to break a promise, someone has to delete its line.
func keepPromises(t *testing.T, name string, lines []string) {
	t.Helper()
	path := filepath.Join(repository, "api", name)
	text, err := os.ReadFile(path)
	if !errors.Is(err, fs.ErrNotExist) {
		require.NoError(t, err)
	}
	promised, actual := set.From(strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })), set.From(lines)
	join := func(s set.Collection[string]) string { return strings.Join(slices.Sorted(s.Items()), "\n") }
	if gone := promised.Difference(actual); !gone.Empty() {
		t.Errorf("api/%s promises what is now gone or changed:\n%s", name, join(gone))
	}
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(join(promised.Union(actual))+"\n"), 0o644))
	} else if added := actual.Difference(promised); !added.Empty() {
		t.Errorf("api/%s lacks these lines. To promise them for good, run 'go test ./cmd/satin -run Promised -update'.\n%s", name, join(added))
	}
}

func TestPromisedRules(t *testing.T) { keepPromises(t, "rules.txt", builtinNames()) }

func TestPromisedCommands(t *testing.T) {
	var lines []string
	for _, command := range visibleCommands(newParser(t.Context()).Model.Node) {
		name := command.FullPath()
		lines = append(lines, name)
		for i, argument := range command.Positional {
			lines = append(lines, fmt.Sprintf("%s ARGUMENT%d", name, i+1))
			for _, choice := range choices(argument) {
				lines = append(lines, name+" "+choice)
			}
		}
		for _, flag := range command.Flags {
			for _, spelling := range spellings(flag) {
				if !flag.IsBool() {
					spelling += " VALUE"
				}
				lines = append(lines, name+" "+spelling)
			}
			for _, choice := range choices(flag.Value) {
				lines = append(lines, name+" --"+flag.Name+" "+choice)
			}
		}
	}
	keepPromises(t, "commands.txt", lines)
}

func visibleCommands(node *kong.Node) []*kong.Node {
	if node.Hidden {
		return nil
	}
	nodes := []*kong.Node{node}
	for _, child := range node.Children {
		nodes = append(nodes, visibleCommands(child)...)
	}
	return nodes
}

func TestPromisedGoAPI(t *testing.T) {
	list, err := exec.CommandContext(t.Context(), "go", "list", "-export", "-f",
		`{{if and .GoFiles (ne .Name "main")}}{{.ImportPath}} {{.Export}}{{end}}`, module+"/...").Output()
	require.NoError(t, err)
	var lines []string
	for line := range strings.Lines(string(list)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		if strings.Contains(path, "/internal/") {
			continue
		}
		open := func(string) (io.ReadCloser, error) { return os.Open(file) }
		pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import(path)
		require.NoError(t, err)
		for _, name := range pkg.Scope().Names() {
			lines = append(lines, describe(pkg.Name()+"."+name, pkg.Scope().Lookup(name))...)
		}
	}
	for _, line := range lines {
		assert.NotContains(t, line, "internal/", "the API leaks an internal type")
	}
	keepPromises(t, "go.txt", lines)
}

// describe gives a line to an exported name, and to each of its fields and
// methods. An interface is one line, since a new method breaks its users.
func describe(name string, object types.Object) (lines []string) {
	if !object.Exported() {
		return nil
	}
	named, _ := object.Type().(*types.Named)
	if constant, ok := object.(*types.Const); ok {
		return []string{name + " " + spell(object.Type()) + " = " + constant.Val().ExactString()}
	} else if _, isType := object.(*types.TypeName); !isType || named == nil {
		return []string{name + " " + spell(object.Type())}
	}
	for method := range named.Methods() {
		receiver := name
		if _, ok := method.Signature().Recv().Type().(*types.Pointer); ok {
			receiver += "*"
		}
		lines = append(lines, describe(receiver+"."+method.Name(), method)...)
	}
	record, ok := named.Underlying().(*types.Struct)
	if !ok {
		return append(lines, spell(named)+" type "+spell(named.Underlying()))
	}
	for field := range record.Fields() {
		lines = append(lines, describe(name+"."+field.Name(), field)...)
	}
	return append(lines, spell(named)+" type struct")
}

// spell leaves out the names of a function's parameters, which may change.
func spell(t types.Type) string {
	if f, ok := t.(*types.Signature); ok && f.TypeParams() == nil {
		unnamed := func(tuple *types.Tuple) *types.Tuple {
			var variables []*types.Var
			for v := range tuple.Variables() {
				variables = append(variables, types.NewParam(token.NoPos, nil, "", v.Type()))
			}
			return types.NewTuple(variables...)
		}
		t = types.NewSignatureType(nil, nil, nil, unnamed(f.Params()), unnamed(f.Results()), f.Variadic())
	}
	return types.TypeString(t, func(p *types.Package) string {
		if strings.Contains(p.Path(), "/internal/") {
			return p.Path()
		}
		return p.Name()
	})
}
