package eqs

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/satin/satin/internal/sexp"
)

const workloads = "../../../bench/engine/"

func read(t testing.TB, name string) string {
	text, err := os.ReadFile(workloads + name)
	require.NoError(t, err)
	return string(text)
}

func run(t testing.TB, text string) Counts { return runWith(t, text, Options{}) }

func runWith(t testing.TB, text string, options Options) Counts {
	w, err := Parse("w.eqs", text)
	require.NoError(t, err)
	counts, err := w.Run(t.Context(), options)
	require.NoError(t, err)
	return counts
}

// expected returns the counts that egg and egglog give for a workload.
func expected(t testing.TB, name string) (c Counts) {
	_, row, _ := strings.Cut(read(t, "expected.tsv"), "\n"+name+"\t")
	var limit string
	_, err := fmt.Sscan(row, &limit, &c.Iterations, &c.Classes, &c.Nodes)
	require.NoError(t, err)
	return c
}

func TestWorkloads(t *testing.T) {
	for _, name := range []string{"ac8", "ac10", "ring6", "ring8", "bool6", "matchain48", "sparse"} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, expected(t, name), run(t, read(t, name+".eqs"))) })
	}
}

func TestOptions(t *testing.T) {
	assert.Equal(t, expected(t, "ac8"), runWith(t, read(t, "ac8.eqs"), Options{Parallel: true}))
	// The condition refuses some matches here, and egg and egglog give these counts too.
	assert.Equal(t, Counts{6, 3667, 9899}, runWith(t, read(t, "bool6.eqs"), Options{Conditional: true}))
	const closed = "op F 1\nrule (F v0) => v0\nterm (F v0)\nrun 1"
	assert.Equal(t, Counts{1, 1, 2}, runWith(t, closed, Options{Conditional: true}))
}

func BenchmarkWorkloads(b *testing.B) {
	for _, name := range []string{"ac12", "ring9", "bool8", "matchain80", "sparse"} {
		b.Run(name, func(b *testing.B) {
			text, want := read(b, name+".eqs"), expected(b, name)
			for b.Loop() {
				require.Equal(b, want, run(b, text))
			}
		})
	}
}

func TestFormat(t *testing.T) {
	for name, c := range map[string]struct {
		text string
		want Counts
	}{
		"nothing":           {"run fixpoint", Counts{1, 0, 0}},
		"no iterations":     {"op F 1\nrule (F ?x) => ?x\nterm (F v0)\nrun 0", Counts{0, 2, 2}},
		"early fixpoint":    {"op F 1\nrule (F ?x) => ?x\nterm (F v0)\nrun 9", Counts{2, 1, 2}},
		"BOM, CRLF and tab": {"\uFEFF# é\r\nop\tF 1 # one\r\n\r\nterm (F(F v0))\r\nrun 1\r\n", Counts{1, 3, 3}},
		"earlier terms":     {"op F 2\nterm v0\nterm (F %0 v0)\nterm (F v0 %0)\nrun 1", Counts{1, 2, 2}},
		"bare constant":     {"op Z 0\nterm Z\nterm (Z)\nrun 1", Counts{1, 1, 1}},
		"leaf in a rule":    {"op F 1\nrule (F v0) => v0\nterm (F v0)\nterm (F v1)\nrun 1", Counts{1, 3, 4}},
		"variable alone":    {"op F 1\nrule ?x => (F ?x)\nterm v0\nterm v1\nrun fixpoint", Counts{2, 2, 4}},
		"wide":              {"op F 3\nrule (F ?a ?b ?c) => (F ?b ?c ?a)\nterm (F v0 v1 v2)\nrun fixpoint", Counts{3, 4, 6}},
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, c.want, run(t, c.text)) })
	}
}

func TestErrors(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("(F ", depth) + "v0" + strings.Repeat(")", depth) }
	for _, c := range [][2]string{
		{"", `2:1: error: the file has no "run" line`},
		{"opp G 1", `2:1: error: got "opp", want "op", "rule", "term" or "run"`},
		{"op F 2", `2:4: error: "F" is already defined`},
		{"op ?x 2", `2:4: error: got "?x", want a name`},
		{"op G -1", `2:6: error: got "-1", want an arity`},
		{"op G 1 2", `2:8: error: got "2", want the end of the line`},
		{"term (G v0)", `2:7: error: undefined operator "G"`},
		{"term (F v0 v1)", `2:7: error: "F" has arity 1, not 2`},
		{"term (F v0", `2:11: error: got the end of the line, want ")"`},
		{"term (F ?x)", `2:9: error: got "?x", want an operator`},
		{"term %0", `2:6: error: "%0" names no earlier term`},
		{"rule (F ?x) ?x", `2:13: error: got "?x", want "=>"`},
		{"rule (F ?x) => ?y", `2:16: error: "?y" does not occur on the left`},
		{"run soon", `2:5: error: got "soon", want a number of iterations or "fixpoint"`},
		{"run 1\nterm v0", `3:1: error: nothing may follow the "run" line`},
		{"rule v0 => " + nested(300), `2:777: error: a rule may have at most 256 operators`},
		{"term " + nested(sexp.MaxDepth+1), `2:300009: error: expressions may nest at most 100000 deep`},
	} {
		_, err := Parse("w.eqs", "op F 1\n"+c[0])
		require.Error(t, err)
		message, _, _ := strings.Cut(err.Error(), "\n")
		assert.Equal(t, "w.eqs:"+c[1], message)
	}
}

func TestAnyLineParsesOrHasAPosition(t *testing.T) {
	word := rapid.SampledFrom(strings.Fields("( ( ) ) F F G v0 ?x ?y %0 %9 => # 1 \x00"))
	rapid.Check(t, func(t *rapid.T) {
		line := rapid.SampledFrom([]string{"op ", "rule ", "term "}).Draw(t, "keyword") +
			strings.Join(rapid.SliceOf(word).Draw(t, "words"), " ")
		if _, err := Parse("w.eqs", "op F 1\nterm v0\n"+line+"\nrun 1"); err != nil {
			assert.Regexp(t, `^w\.eqs:3:\d+: error: `, err.Error())
		}
	})
}

func TestCanceled(t *testing.T) {
	w, err := Parse("w.eqs", "run fixpoint")
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = w.Run(ctx, Options{})
	assert.ErrorIs(t, err, context.Canceled)
}
