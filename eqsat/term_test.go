package eqsat_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/eqsat"
)

func nested(depth int, leaf string) string {
	return strings.Repeat("(f ", depth) + leaf + strings.Repeat(")", depth)
}

func firstLine(err error) string {
	line, _, _ := strings.Cut(err.Error(), "\n")
	return line
}

func TestParse(t *testing.T) {
	assert.Equal(t, eqsat.Term{Op: "+", Children: []eqsat.Term{{Op: "x"}, {Op: "-1.5"}}}, parse(t, "(+ x -1.5)"))
	for text, want := range map[string]string{
		"x":                          "x",
		"(x)":                        "x",
		"(f(g x)y)":                  "(f (g x) y)",
		"; é\r\n(λ\t#t ; )\n nil?) ": "(λ #t nil?)",
	} {
		assert.Equal(t, want, parse(t, text).String())
	}
}

func TestParseErrors(t *testing.T) {
	for _, c := range [][2]string{
		{"", `1:1: error: got the end of the text, want an operator`},
		{"()", `1:2: error: got ")", want an operator`},
		{"((f x) y)", `1:2: error: got "(", want an operator`},
		{"(f x", `1:5: error: got the end of the text, want ")"`},
		{"(f x))", `1:6: error: got ")", want the end of the text`},
		{"x y", `1:3: error: got "y", want the end of the text`},
		{"(f\n  ?x)", `2:3: error: "?x" is a variable, which only a rule may have`},
		{nested(100_000, "x"), `1:300002: error: expressions may nest at most 100000 deep`},
	} {
		_, err := eqsat.Parse(c[0])
		require.Error(t, err)
		assert.Equal(t, "term:"+c[1], firstLine(err))
	}
}

func TestAnyTextParsesOrHasAPosition(t *testing.T) {
	piece := rapid.OneOf(rapid.SampledFrom([]string{"(", "(f ", ")", " ", "\n", "\r", ";", "x", "?", "?a", "\xff"}), rapid.StringN(0, 2, -1))
	text := rapid.Map(rapid.SliceOfN(piece, 0, 8), func(pieces []string) string { return strings.Join(pieces, "") })
	rapid.Check(t, func(t *rapid.T) {
		left, right := text.Draw(t, "left"), text.Draw(t, "right")
		g := eqsat.New(eqsat.Options{})
		if term, err := eqsat.Parse(left); err != nil {
			assert.Regexp(t, `^term:\d+:\d+: error: `, err.Error())
		} else {
			assert.Equal(t, term, parse(t, term.String()))
			g.Add(term)
		}
		if _, err := g.Saturate(t.Context(), []eqsat.Rule{{Left: left, Right: right}}, egraph.Limits{Iterations: 2}); err != nil {
			assert.Regexp(t, `^rule 1 \((left|right)\):\d+:\d+: error: `, err.Error())
		}
	})
}
