package mlir

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/diag"
)

func readFile(t testing.TB, path string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

var expectation = regexp.MustCompile(`// (error|warning): (.*)`)

func TestDiagnostics(t *testing.T) {
	for _, chunk := range Split(readFile(t, "testdata/diagnostics.txt")) {
		var got []diag.Diagnostic
		if f, err := chunk.Parse("in.mlir"); err != nil {
			got = make([]diag.Diagnostic, 1)
			require.ErrorAs(t, err, &got[0])
		} else {
			got = f.Warnings
		}
		for i, line := range strings.Split(chunk.Text, "\n") {
			if want := expectation.FindStringSubmatch(line); want != nil && assert.NotEmpty(t, got, line) {
				assert.Equal(t, fmt.Sprint(chunk.LinesBefore+i+1, want[1]), fmt.Sprint(got[0].Line, got[0].Severity.String()), got[0].Error())
				assert.Contains(t, got[0].Message, want[2])
				got = got[1:]
			}
		}
		assert.Empty(t, got)
	}
}

func TestDiagnosticText(t *testing.T) {
	_, err := Parse("in.mlir", "// one\r\n\tmy.op \"é\", %x\r\n")
	assert.EqualError(t, err, "in.mlir:2:14: error: %x is not defined\n\tmy.op \"é\", %x\n\t           ^")
	_, err = Parse("in.mlir", "my.op"+strings.Repeat(" ", 1<<20)+"%x"+strings.Repeat(" ", 1<<20))
	assert.Less(t, len(err.Error()), 500)
}

// outline spells a block, with the names of what each op defines and uses.
func outline(block *Block) string {
	name := func(v *Value) string { return v.Name }
	var lines []string
	for _, op := range block.Ops {
		line := op.Name + "(" + join(op.Operands, name) + ")"
		for inner := range op.Blocks {
			line += " {" + join(inner.Args, name) + ": " + outline(inner) + "}"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, " ")
}

func TestOpaque(t *testing.T) {
	for text, want := range map[string]string{
		"util.func public @f(%a: tensor<?xf32>, %n: index) -> %a {\n  %0 = flow.tensor.clone %a : tensor<?xf32>{%n}\n  util.return %0 : tensor<?xf32>\n}": "util.func() {%a, %n: flow.tensor.clone(%a, %n) util.return(%0)}",

		"util.func private @f(%a: i8) -> %a\nvm.import @g(%b : i8)":                                 "util.func() vm.import()",
		"%a = x.y\n%0 = flow.dispatch.workgroups[%a](%a) : (i8) -> %a =\n(%a: i8) { flow.return }":  "x.y() flow.dispatch.workgroups(%a, %a, %a) {%a: flow.return()}",
		"%a = x.y\n%0 = mhlo.while(%it = %a) : i8\n cond { x.r %it } do { x.r %it }":                "x.y() mhlo.while(%a) {%it: x.r(%it)} {%it: x.r(%it)}",
		"%a = x.y\n%0 = mhlo.reduce(%a init: %a) applies\nmhlo.add across dimensions = [1]":         "x.y() mhlo.reduce(%a, %a)",
		"%a = x.y\nx.sort outs(%a : i8) { x.r %a }":                                                 "x.y() x.sort(%a) {%a: x.r(%a)}",
		"%a = x.y\nx.launch @k(%a: i8) { x.r }":                                                     "x.y() x.launch(%a)",
		"x.first %later { x.r %later }\n%later = x.y":                                               "x.first(%later) {%later: x.r(%later)} x.y()",
		"%a = x.y {k = #x.z<\"%no\">} %b = torch.aten.t %a : !torch.vtensor<[?],f32> -> !torch.int": "x.y() torch.aten.t(%a)",
		"x.first { %a = x.y } with %a\n%a = x.y":                                                    "x.first(%a) {%a: x.y()} x.y()",
		"emitc.func @f(%a: i8) {\n  %0 = add %a, %a\n  return\n}":                                   "emitc.func() {%a: emitc.add(%a, %a) emitc.return()}",
	} {
		assert.Equal(t, want, outline(mustParse(t, text).Body), text)
	}
}

func TestOpaqueTypesAreLearnt(t *testing.T) {
	f := mustParse(t, "x.for %i, %j { %0 = arith.addi %i, %i : i8 }")
	args := f.Body.Ops[0].Regions[0].Blocks[0].Args
	assert.Equal(t, "i8", args[0].Type.Text)
	assert.Nil(t, args[1].Type)
}

func TestWaysOfSaving(t *testing.T) {
	eachFile(t, "testdata/valid", func(t *testing.T, text string) {
		clean := mustParse(t, text)
		for _, saved := range []string{
			byteOrderMark + "// naïve\n" + strings.TrimSpace(text),
			strings.ReplaceAll(text, "\n", "\r\n"),
			strings.ReplaceAll(text, "  ", "\t"),
			strings.NewReplacer(" : ", "\n:\n", ", ", " // ☃\n,\n").Replace(regexp.MustCompile(`(?m)(^| )//.*`).ReplaceAllString(text, "")),
		} {
			f := mustParse(t, saved)
			assert.Equal(t, outline(clean.Body), outline(f.Body))
			assert.Empty(t, f.Warnings)
			assert.Equal(t, strings.TrimPrefix(saved, byteOrderMark), written(t, f, &Edits{}))
		}
	})
}

func TestTruncation(t *testing.T) {
	text := readFile(t, "testdata/valid/control.mlir")
	for end := strings.Index(text, "@"); end < len(text)-1; end++ {
		f, err := Parse("in.mlir", text[:end])
		require.True(t, err != nil || end < strings.Index(text, "\n") || len(f.Warnings) > 0, text[:end])
	}
}

func TestLimits(t *testing.T) {
	deep := func(s string) string { return strings.Repeat(s, 100_000) }
	doubling := "!t0 = i8\n"
	for i := range 10 {
		doubling += fmt.Sprintf("!t%d = tuple<!t%d, !t%d>\n", i+1, i, i)
	}
	for text, want := range map[string]string{
		"#a = " + deep("["):                               "nested deeper",
		"#a = #x.y" + deep("<"):                           "nested deeper",
		"!a = " + deep("tuple<"):                          "nested deeper",
		"#a = affine_map<() -> " + deep("("):              "nested deeper",
		"#a = affine_map<(d) -> (d" + deep(" + d"):        "terms",
		"x.y " + deep("("):                                "nested deeper",
		deep("x.y {\n"):                                   "nested deeper",
		deep("module {"):                                  "nested deeper",
		"!a = tensor<" + deep("1x") + "i8>":               "rank is above",
		"%a:4000000000 = x.y":                             "expand past",
		doubling + "!a = tuple<" + deep("!t10, ") + "i8>": "expand past",
		"ML\xefR\x0d":                                     "mlir-opt",
		"\xff\xfem\x00":                                   "UTF-16",
	} {
		_, err := Parse("in.mlir", text)
		assert.ErrorContains(t, err, want, diag.Clip(text, 40))
	}
}

func TestNestedFallbacksAreReadOnce(t *testing.T) {
	f := mustParse(t, strings.Repeat("scf.execute_region {\n", 200)+strings.Repeat("} someday\n", 200))
	assert.Len(t, f.Warnings, 200)
}

// chain is a function of n ops, such as models have.
func chain(n int) string {
	var text strings.Builder
	text.WriteString("#map = affine_map<(d0, d1) -> (d0, d1)>\nfunc.func @f(%v0: tensor<64x128xf32>) {\n")
	for i := 0; i < n; i += 4 {
		fmt.Fprintf(&text, `  %%e%[1]d = tensor.empty() : tensor<64x128xf32>
  %%v%[2]d = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%%v%[1]d : tensor<64x128xf32>) outs(%%e%[1]d : tensor<64x128xf32>) {
  ^bb0(%%in: f32, %%out: f32):
    %%0 = arith.negf %%in : f32
    linalg.yield %%0 : f32
  } -> tensor<64x128xf32>
`, i, i+4)
	}
	return text.String() + "  return\n}\n"
}

func TestLongChain(t *testing.T) {
	f := mustParse(t, chain(100_000))
	assert.Len(t, mustParse(t, written(t, f, rebuilt(f))).Body.Ops[0].Regions[0].Blocks[0].Ops, 50_001)
}

func FuzzParse(f *testing.F) {
	paths, _ := filepath.Glob("testdata/valid/*.mlir")
	for _, path := range append(paths, "testdata/diagnostics.txt") {
		for _, chunk := range Split(readFile(f, path)) {
			f.Add(diag.Clip(chunk.Text, 6000))
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		file, err := Parse("in.mlir", text)
		if err != nil {
			require.Regexp(t, `^in.mlir:\d+:\d+: error: `, err.Error())
			return
		}
		require.Equal(t, file.Text, written(t, file, &Edits{}))
		mustParse(t, written(t, file, rebuilt(file)))
	})
}

func BenchmarkParse(b *testing.B) {
	const blob = 47 << 20
	for _, c := range []struct{ name, text string }{
		{"ops", chain(20_000)},
		{"hex", fmt.Sprintf(`%%0 = arith.constant dense<"0x01%s"> : tensor<%dxi8>`, strings.Repeat("A7", blob-1), blob)},
		{"list", fmt.Sprintf(`%%0 = arith.constant dense<[%s1.0]> : tensor<1000001xf32>`, strings.Repeat("-0.0212831032, ", 1_000_000))},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.SetBytes(int64(len(c.text)))
			b.ReportAllocs()
			for b.Loop() {
				mustParse(b, c.text)
			}
		})
	}
}
