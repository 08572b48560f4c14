package mlir

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func firstBody(f *File) *Block { return f.Body.Ops[0].Regions[0].Blocks[0] }

func constant(value Attr) *Op {
	return NewOp("arith.constant", nil, Attrs{{"value", value}}, typeOfAttr(value))
}

func TestEditsKeepTheRest(t *testing.T) {
	const before = `func.func @f(%x: tensor<4xi64>) -> tensor<6xi64> { // opening
	// about the constant
	%c0_i64 = arith.constant   0 : i64 // zero

	// about the pad
	%padded = tensor.pad %x low[1] high[1] {
	^bb0(%i: index): // inside
		tensor.yield %c0_i64 : i64
	} : tensor<4xi64> to tensor<6xi64> loc("pad") // after
	return   %padded : tensor<6xi64>
}`
	const after = `func.func @f(%x: tensor<4xi64>) -> tensor<6xi64> { // opening
	// about the constant
	%c0_i64 = arith.constant   0 : i64 // zero

	// about the pad
	// inside
	// after
	%c0_i64_0 = arith.constant 0 : i64
	%c2 = arith.constant 2 : index
	%padded = tensor.pad %x low[0] high[%c2] {
	^bb0(%arg0: index):
	  tensor.yield %c0_i64_0 : i64
	} {tag} : tensor<4xi64> to tensor<6xi64> loc("pad")
	return   %padded : tensor<6xi64>
}`
	for _, newline := range []string{"\n", "\r\n"} {
		f := mustParse(t, strings.ReplaceAll(before, "\n", newline))
		body := firstBody(f)
		old, zero, two := body.Ops[1], constant(Number{i64, 0}), constant(Number{Index, 2})
		attrs := Attrs{{"tag", Unit{}}, {"static_low", Ints(0)}, {"static_high", Ints(Dynamic)}}
		pad := NewOp("tensor.pad", []*Value{body.Args[0], two.Results[0]}, attrs, old.Results[0].Type)
		pad.AddRegion(Index).Ops, pad.Loc = []*Op{NewOp("tensor.yield", zero.Results, nil)}, old.Loc
		got := written(t, f, &Edits{
			Blocks: map[*Block][]*Op{body: {body.Ops[0], zero, two, pad, body.Ops[2]}},
			Uses:   map[*Value]*Value{old.Results[0]: pad.Results[0]},
		})
		assert.Equal(t, strings.ReplaceAll(after, "\n", newline), got)
	}
}

// TestReordering gives the first block of each text its ops in another order.
func TestReordering(t *testing.T) {
	for _, c := range []struct {
		text  string
		order []int
		want  string
	}{
		{"x.f { x.a %b = x.b // b\n}", []int{1, 0}, "x.f { %b = x.b // b\n  x.a\n}"},
		{"x.f { %a = x.a // a\n %b = x.b }", []int{1, 0}, "x.f {\n %b = x.b %a = x.a // a\n }"},
		{"x.f {\n  x.a { %t = x.t }\n  %t = x.b\n  x.c %t\n}", []int{1, 0, 2}, "x.f {\n  %0 = x.b\n  x.a { %t = x.t }\n  x.c %0\n}"},
		{"x.f {\n  x.a\n  x.b \"//\"\n}", []int{}, "x.f {\n}"},
	} {
		f := mustParse(t, c.text)
		ops := []*Op{}
		for _, i := range c.order {
			ops = append(ops, firstBody(f).Ops[i])
		}
		assert.Equal(t, c.want, written(t, f, &Edits{Blocks: map[*Block][]*Op{firstBody(f): ops}}))
	}
}

func TestAliasesStayAboveTheirUses(t *testing.T) {
	f := mustParse(t, "#a = 1\nx.a\n#b = 2\nx.b #a\n")
	ops := []*Op{constant(Number{Index, 1}), f.Body.Ops[1]}
	assert.Equal(t, "#a = 1\n#b = 2\n%c1 = arith.constant 1 : index\nx.b #a\n", written(t, f, &Edits{Blocks: map[*Block][]*Op{f.Body: ops}}))
}

func TestRedirection(t *testing.T) {
	f := mustParse(t, "arith.constant 1 : i8\n%a = x.a\nx.sort outs(%a : i8) { x.r %a #0 }\nx.func @f(%a: i8) { x.r %a }")
	edits := &Edits{Uses: map[*Value]*Value{f.Body.Ops[1].Results[0]: f.Body.Ops[0].Results[0]}}
	assert.Equal(t, "%c1_i8 = arith.constant 1 : i8\n%a = x.a\nx.sort outs(%c1_i8 : i8) { x.r %c1_i8 }\nx.func @f(%a: i8) { x.r %a }", written(t, f, edits))
}

func TestBrokenEditsFail(t *testing.T) {
	f := mustParse(t, "%a = x.a\nx.b %a")
	assert.ErrorContains(t, f.Write(io.Discard, &Edits{Blocks: map[*Block][]*Op{f.Body: f.Body.Ops[1:]}}), "%a is used, but its op was left out")
	assert.ErrorContains(t, f.Write(io.Discard, &Edits{Blocks: map[*Block][]*Op{f.Body: {NewOp("arith.constant", nil, nil, i1)}}}), "lacks the attribute value")
}

func TestBlobs(t *testing.T) {
	const ops = "%a = arith.constant dense_resource<a> : tensor<2xi8>\n"
	section := func(entries ...string) string {
		return "\n{-#\n  dialect_resources: {\n    builtin: {\n      " + strings.Join(entries, ",\n      ") + "\n    }\n  }\n#-}\n"
	}
	a, unused, loads := `a: "0x010000000102"`, `unused: "0x01000000"`, 0
	built := constant(&Elements{Type: Tensor([]int64{1}, i32), Resource: "a", Load: func() []byte { loads++; return []byte{1, 2, 3, 4} }})
	builtText := func(name string) string {
		return "%cst = arith.constant dense_resource<" + name + "> : tensor<1xi32>\n"
	}
	replace := func(text string, with ...*Op) string {
		f := mustParse(t, text)
		return written(t, f, &Edits{Blocks: map[*Block][]*Op{f.Body: with}})
	}
	parsed := mustParse(t, ops+section(a)).Body.Ops[0].Attrs.Get("value")
	assert.Equal(t, []byte{1, 2}, parsed.(*Elements).Load())
	assert.Equal(t, "x.y\n", strings.Replace(replace(ops+section(a), NewOp("x.y", nil, nil)), `"x.y"() : () -> ()`, "x.y", 1))
	assert.Equal(t, "%cst"+ops[2:]+section(a), replace(ops+section(a), constant(parsed)))
	assert.Equal(t, builtText("a_0")+section(unused, `a_0: "0x0400000001020304"`), replace(ops+section(a, unused), built))
	created := replace("x.y\n", built)
	assert.Equal(t, builtText("a")+section(`a: "0x0400000001020304"`), created)
	assert.Equal(t, 2, loads)
	assert.Contains(t, mlirOpt(t, created), "0x0400000001020304")
}

func TestFormat(t *testing.T) {
	matrix, err := ParseType("tensor< 2 x 2 x f32 >")
	require.NoError(t, err)
	function := NewOp("func.func", nil, Attrs{{"sym_name", String("f")}, {"function_type", Function([]*Type{matrix}, []*Type{matrix})}})
	body := function.AddRegion(matrix)
	x := body.Args[0]
	product := NewOp("linalg.matmul", []*Value{x, x, x}, nil, matrix)
	flipped := NewOp("linalg.transpose", []*Value{product.Results[0], x}, Attrs{{"permutation", Ints(1, 0)}}, matrix)
	pair := NewOp("my.pair", flipped.Results, Attrs{{"n", Number{i32, 3}}}, matrix, matrix)
	body.Ops = []*Op{product, flipped, pair, NewOp("func.return", pair.Results[1:], nil)}
	text := Format([]*Op{function})
	assert.Equal(t, mlirOpt(t, "module {"+text+"}"), "module {\n  "+strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n  ")+"\n}\n\n")
}

func TestAccessors(t *testing.T) {
	f := mustParse(t, `"x.y"() {a = dense<-2> : vector<2xi8>, b = [1, 2], c = array<i32: 3>, d = 255 : i8, e = 255 : ui8} : () -> () // done`)
	op := f.Body.Ops[0]
	assert.Equal(t, [][]int64{{-2, -2}, {1, 2}, {3}, nil}, [][]int64{op.Attrs.Ints("a"), op.Attrs.Ints("b"), op.Attrs.Ints("c"), op.Attrs.Ints("d")})
	assert.Equal(t, "{aa, d = -1 : i8, e = 255 : ui8}", op.Attrs.With("aa", Unit{}).Without("a", "b", "c").String())
	assert.Equal(t, strings.TrimSuffix(f.Text, " // done"), op.Text(f))
}
