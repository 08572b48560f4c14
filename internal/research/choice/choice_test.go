package choice_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/extract"
	"github.com/satin/satin/internal/research/choice"
)

func graph(t *testing.T) *extract.Document {
	doc, err := extract.ReadJSON("graph.json", []byte(`{"nodes": {
		"x": {"eclass": "a"}, "back": {"eclass": "a", "children": ["f"]},
		"f": {"eclass": "b", "children": ["x", "x"]}, "y": {"eclass": "c"}},
		"root_eclasses": ["b"]}`))
	require.NoError(t, err)
	return doc
}

func resolve(t *testing.T, text string) ([]int, error) {
	file, err := choice.Parse("c.json", text)
	if err != nil {
		return nil, err
	}
	return file.Resolve(graph(t))
}

func TestOnlyNeededChoicesAreKept(t *testing.T) {
	var written strings.Builder
	require.NoError(t, graph(t).WriteJSON(&written))
	digest := fmt.Sprintf("%x", sha256.Sum256([]byte(written.String())))
	for _, text := range []string{
		`{"choices": {"b": "f", "a": "x"}}`,
		`{"cost": 2, "notes": [{"choices": 1}], "choices": {"a": "x", "b": "f", "c": "y"}, "egraph": "` + digest + `"}`,
		"\ufeff{\r\n\"choices\": {\"b\": \"f\",\r\n\"a\": \"x\"}}\r\n",
	} {
		nodes, err := resolve(t, text)
		require.NoError(t, err)
		assert.Equal(t, []int{0, 2, -1}, nodes, text)
	}
}

func TestMistakes(t *testing.T) {
	for text, want := range map[string]string{
		``:                      `1:1: error: unexpected end of JSON input`,
		`{"choices": {}} x`:     `1:17: error: invalid character 'x'`,
		`[]`:                    `1:1: error: the file must be an object`,
		`{}`:                    `1:1: error: there is no "choices"`,
		`{"choices": ["x"]}`:    `1:2: error: "choices" must be an object`,
		`{"choices": {"a": 0}}`: `1:14: error: the value of "a" must be a string`,
		`{"egraph": null}`:      `1:2: error: the value of "egraph" must be a string`,
		`{"choices": {}}`:       `1:2: error: root class "b" has no choice`,

		`{"egraph": "00", "choices": {"b": "f", "a": "x"}}`:  `1:2: error: these choices are for another e-graph`,
		`{"choices": {"d": "x"}}`:                            `1:14: error: the e-graph has no class "d"`,
		`{"choices": {"a": "z"}}`:                            `1:14: error: the e-graph has no node "z"`,
		`{"choices": {"a": "f"}}`:                            `1:14: error: node "f" is in class "b", not in "a"`,
		`{"choices": {"a": "x", "a": "back"}}`:               `1:24: error: class "a" has a second choice`,
		`{"choices": {"b": "f"}}`:                            `1:14: error: node "f" needs class "a", which has no choice`,
		"{\"choices\": {\"b\": \"f\",\r\n \"a\": \"back\"}}": `2:2: error: the choices form a cycle: node "back" needs class "b"`,
	} {
		_, err := resolve(t, text)
		assert.ErrorContains(t, err, "c.json:"+want, text)
	}
}
