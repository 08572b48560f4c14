package mlir

import (
	"bytes"
	goflag "flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/testenv"
)

var corpus = goflag.String("corpus", "testdata/valid", "a folder of valid .mlir files to compare with mlir-opt")

// eachFile runs a test on each .mlir file under a folder.
func eachFile(t *testing.T, root string, test func(t *testing.T, text string)) {
	files := 0
	require.NoError(t, filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".mlir" {
			return err
		}
		text, err := os.ReadFile(path)
		files++
		t.Run(strings.TrimPrefix(path, root+"/"), func(t *testing.T) { test(t, string(text)) })
		return err
	}))
	require.NotZero(t, files)
}

func mlirOpt(t *testing.T, text string, flags ...string) string {
	t.Helper()
	return testenv.MLIROpt(t, "mlir-opt-22", text, flags...)
}

func mustParse(t testing.TB, text string) *File {
	t.Helper()
	f, err := Parse("in.mlir", text)
	require.NoError(t, err)
	return f
}

func written(t testing.TB, f *File, edits *Edits) string {
	t.Helper()
	var out bytes.Buffer
	require.NoError(t, f.Write(&out, edits))
	return out.String()
}

// sameLines compares texts, and shows only the first line that differs.
func sameLines(t *testing.T, want, got string) {
	t.Helper()
	a, b := strings.Split(want, "\n"), strings.Split(got, "\n")
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			t.Fatalf("line %d\nwant %q\n got %q", i+1, diag.Clip(a[i], 400), diag.Clip(b[i], 400))
		}
	}
	require.Equal(t, len(a), len(b), "lines")
}

// A matcher checks that two trees are the same program, wherever the first is not opaque.
type matcher struct {
	*testing.T
	file  *File
	twins map[*Value]*Value
}

// spelledOps leaves out the terminators that a custom form may imply.
func spelledOps(block *Block) []*Op {
	return slices.DeleteFunc(slices.Clone(block.Ops), func(op *Op) bool {
		return len(op.Operands) == 0 && (strings.HasSuffix(op.Name, "yield") || strings.HasSuffix(op.Name, "terminator"))
	})
}

func (m matcher) blocks(custom, generic *Block) {
	a, b := spelledOps(custom), spelledOps(generic)
	require.Equal(m, join(b, func(op *Op) string { return op.Name }), join(a, func(op *Op) string { return op.Name }))
	for i, op := range a {
		for k, v := range op.Results {
			m.twins[v] = b[i].Results[k]
		}
	}
	for i, op := range a {
		m.ops(op, b[i])
	}
}

func (m matcher) ops(custom, generic *Op) {
	where := m.file.Errorf(custom, "differs").Error()
	for _, v := range custom.Operands {
		if twin := m.twins[v]; twin != nil && (len(custom.Regions) == 0 || !custom.Opaque) {
			require.True(m, slices.Contains(generic.Operands, twin), where)
		}
	}
	require.Equal(m, len(generic.Successors), len(custom.Successors), where)
	if custom.Opaque {
		require.True(m, len(custom.Regions) > 0 || len(custom.Operands) >= len(generic.Operands), where)
	} else {
		require.False(m, generic.Opaque, where)
		require.Equal(m, describe(generic), describe(custom), where)
		for i, v := range custom.Operands {
			require.True(m, m.twins[v] == nil || m.twins[v] == generic.Operands[i], where)
		}
	}
	a, b := slices.Collect(custom.Blocks), slices.Collect(generic.Blocks)
	if custom.Opaque && len(a) != len(b) {
		return // its syntax implies a region, or hides one
	}
	require.Equal(m, len(b), len(a), where)
	for i, block := range a {
		for k, arg := range block.Args {
			if !custom.Opaque {
				m.twins[arg] = b[i].Args[k]
			}
		}
		m.blocks(block, b[i])
	}
}

// describe spells an op's types and attributes, with elements by their data.
func describe(op *Op) string {
	text := fmt.Sprint(op.Name, typesOf(op.Operands), typesOf(op.Results), len(op.Regions))
	for _, a := range op.Attrs {
		switch e, _ := a.Value.(*Elements); {
		case e == nil:
			text += " " + a.String()
		case e.Load != nil:
			text += fmt.Sprintf(" %s = %s %t %x", a.Name, e.Type, e.Splat, e.Load())
		}
	}
	return text
}

// topOps returns the block inside the module that mlir-opt adds.
func topOps(f *File) *Block {
	if ops := f.Body.Ops; len(ops) == 1 && ops[0].Name == "builtin.module" {
		return ops[0].Regions[0].Blocks[0]
	}
	return f.Body
}

// rebuilt returns edits that replace each op that can be built by a built copy,
// which borrows its regions and loads its elements.
func rebuilt(f *File) *Edits {
	edits := &Edits{Blocks: map[*Block][]*Op{}, Uses: map[*Value]*Value{}}
	var visit func(block *Block)
	visit = func(block *Block) {
		ops := slices.Clone(block.Ops)
		for i, op := range ops {
			if op.Opaque || op.def == nil || op.def.isolated || !op.def.form.printable() && op.def.form != nil {
				for inner := range op.Blocks {
					visit(inner)
				}
				continue
			}
			ops[i] = NewOp(op.Name, op.Operands, op.Attrs, typesOf(op.Results)...)
			ops[i].Regions, ops[i].Loc = op.Regions, op.Loc
			for _, a := range op.Attrs {
				if e, ok := a.Value.(*Elements); ok && e.Load != nil && e.Resource == "" {
					ops[i].Attrs = ops[i].Attrs.With(a.Name, &Elements{Type: e.Type, Splat: e.Splat, Load: e.Load})
				}
			}
			for k, v := range op.Results {
				edits.Uses[v] = ops[i].Results[k]
			}
		}
		edits.Blocks[block] = ops
	}
	visit(f.Body)
	return edits
}

var incidental = regexp.MustCompile(`(%[\w$.-]+(#\d+|:\d+)?(, )?)+|  +| *//.*`)

// TestAgainstMLIR reads each file as it is and in generic form, and expects one
// tree. It then prints every op anew, and expects what mlir-opt prints.
func TestAgainstMLIR(t *testing.T) {
	eachFile(t, *corpus, func(t *testing.T, text string) {
		f := mustParse(t, text)
		assert.Empty(t, fmt.Sprint(f.Warnings)[1:len(fmt.Sprint(f.Warnings))-1])
		require.True(t, text == written(t, f, &Edits{}))
		generic := mlirOpt(t, text, "--mlir-print-op-generic")
		matcher{t, f, map[*Value]*Value{}}.blocks(topOps(f), topOps(mustParse(t, generic)))
		sameLines(t, generic, mlirOpt(t, written(t, f, rebuilt(f)), "--mlir-print-op-generic"))

		printed := mlirOpt(t, text, "--mlir-print-debuginfo", "--mlir-print-local-scope")
		f = mustParse(t, printed)
		plain := func(text string) string {
			return incidental.ReplaceAllString(argumentLocation.ReplaceAllString(text, "$1"), " ")
		}
		sameLines(t, plain(printed), plain(written(t, f, rebuilt(f))))
	})
}

// argumentLocation matches what a rebuilt region loses.
var argumentLocation = regexp.MustCompile(` loc\((?:unknown|"[^"]*":\d+:\d+)\)([,)])`)
