package extract

import (
	"bytes"
	"context"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestReadJSON(t *testing.T) {
	const text = `{"comment": [1], "root_eclasses": ["y"], "nodes": {
		"f": {"op": "<é\"", "eclass": "y", "children": ["old", "f"], "extra": null},
		"banned": {"eclass": "y", "cost": null},
		"old": {"eclass": "x", "subsumed": true},
		"a": {"op": "a", "eclass": "x", "cost": 0}}}`
	want := &Document{
		Problem:  Problem{Classes: 2, Roots: []int{0}, Nodes: []Node{{0, 1, []int{1, 0}}, {1, 0, nil}}},
		ClassIDs: []string{"y", "x"},
		NodeIDs:  []string{"f", "a"},
		Ops:      []string{`<é"`, "a"},
	}
	var written strings.Builder
	require.NoError(t, want.WriteJSON(&written))
	for _, text := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), written.String()} {
		got, err := ReadJSON("g.json", []byte(text))
		require.NoError(t, err)
		require.Equal(t, want, got)
	}
}

func TestReadJSONErrors(t *testing.T) {
	for text, want := range map[string]string{
		``:                                "1:1: error: unexpected end of JSON input",
		`[]`:                              "1:1: error: the e-graph must be an object",
		`{}`:                              `1:1: error: not an e-graph: there is no "nodes"`,
		`{"nodes": {}} x`:                 "1:15: error: invalid character 'x' after top-level value",
		"{\"nodes\": {\n \"a\": ?":        "2:7: error: invalid character '?' looking for beginning of value",
		`{"nodes": []}`:                   `1:2: error: "nodes" must be an object`,
		`{"nodes": {"a": 1}}`:             `1:12: error: node "a" must be an object`,
		`{"nodes": {"a": {}}}`:            `1:12: error: node "a" has no "eclass"`,
		`{"root_eclasses": "x"}`:          `1:2: error: "root_eclasses" must be a list of strings`,
		`{"nodes": {"a": {"eclass": 1}}}`: `1:12: error: node "a" has an unexpected number in "eclass"`,
		`{"nodes": {"a": {"eclass": "x", "cost": -1}}}`:    `1:12: error: node "a" has the negative cost -1`,
		`{"nodes": {"a": {"eclass": "x", "cost": 1e999}}}`: `1:12: error: node "a" has an unexpected number 1e999 in "cost"`,
		`{"nodes": {"a": {"eclass": "x"}, "a": {}}}`:       `1:34: error: node "a" is defined twice`,
	} {
		_, err := ReadJSON("g.json", []byte(text))
		require.EqualError(t, err, "g.json:"+want, text)
	}
}

func TestWriteJSONRefusesInfinity(t *testing.T) {
	var text strings.Builder
	doc := Document{Problem: Problem{Classes: 1, Nodes: []Node{{Cost: math.Inf(1)}}}}
	require.ErrorContains(t, doc.WriteJSON(&text), "want a finite cost")
	require.Empty(t, text.String())
}

func TestWriteJSONKeepsTheOptimum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := smallProblem(t)
		var text bytes.Buffer
		require.NoError(t, (&Document{Problem: *p}).WriteJSON(&text))
		doc, err := ReadJSON("g.json", text.Bytes())
		require.NoError(t, err)
		require.Len(t, doc.Nodes, len(p.Nodes))
		if s, err := Search(context.Background(), p, Options{}); err == nil {
			require.Equal(t, s.Cost, bruteForce(&doc.Problem))
		}
	})
}

// The fixture is what version 1 wrote. It must stay readable, so it is never regenerated.
func TestVersion1OpensWhole(t *testing.T) {
	text, err := os.ReadFile("testdata/version1.json")
	require.NoError(t, err)
	doc, err := ReadJSON("version1.json", text)
	require.NoError(t, err)
	var again strings.Builder
	require.NoError(t, doc.WriteJSON(&again))
	require.JSONEq(t, string(text), again.String())
}
