package report

import (
	"encoding/json"
	"fmt"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/research/bench"
	"github.com/satin/satin/internal/research/explain"
	"github.com/satin/satin/internal/research/explore"
	"github.com/satin/satin/internal/testenv"
)

const markup = `</script><b id="injected">é`

// browse opens a page in Chromium, and returns what a script then sees. It may
// call see(selector) to note the text of what matches, and click(selector).
func browse(t *testing.T, page Page, script string) (seen []string) {
	chromium := testenv.Tool(t, "chromium")
	var text strings.Builder
	require.NoError(t, page.Write(&text))
	fmt.Fprintf(&text, `<script>
		const seen = [], see = selector => seen.push([...document.querySelectorAll(selector)].map(e => e.textContent).join("|"));
		const click = selector => document.querySelector(selector).click();
		try { %s } catch (e) { seen.push(String(e)) }
		if (document.getElementById("injected") || /NaN|undefined/.test([...document.querySelectorAll("section")].map(e => e.outerHTML))) seen.push("damaged");
		document.body.textContent = "SEEN" + JSON.stringify(seen);
	</script>`, script)
	path := filepath.Join(t.TempDir(), "page.html")
	require.NoError(t, os.WriteFile(path, []byte(text.String()), 0o666))
	dom, err := exec.Command(chromium, "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
		"--host-resolver-rules=MAP * ~NOTFOUND", "--dump-dom", path).Output()
	require.NoError(t, err)
	found := regexp.MustCompile(`SEEN(\[.*\])`).FindSubmatch(dom)
	require.NotNil(t, found, "%s", dom)
	require.NoError(t, json.Unmarshal([]byte(html.UnescapeString(string(found[1]))), &seen))
	return seen
}

// chain returns a program in which each op reads the one before. A name that
// starts with "*" is that of a changed op.
func chain(names ...string) (p explain.Program) {
	p.Ops = []explain.Op{{Function: "f", Name: "argument", Value: "%x", Type: "tensor<512xf32>"}}
	for i, name := range names {
		name, changed := strings.CutPrefix(name, "*")
		p.Ops = append(p.Ops, explain.Op{
			Function: "f", Name: name, Type: "tensor<512xf32>", Text: markup, Line: i + 1, Changed: changed,
			Operands: []explain.Edge{{From: i, Bytes: 2048}},
		})
	}
	return p
}

func TestExplanationInABrowser(t *testing.T) {
	e := &explain.Explanation{File: markup, Input: chain("*pad", "*pad", "return"), Output: chain("*wider", "return"), Steps: []explain.Step{
		{Rule: "first", Before: []string{markup}}, {Rule: "second"}, {Rule: "climb", Uphill: true, Cost: 4, Change: 4, After: []string{"up"}},
	}}
	assert.Equal(t, []string{markup, "−pad|−pad", "+wider", "2 KiB|2 KiB", "first", markup, "second", "climb", "up", "Next|Next uphill"},
		browse(t, Explanation(e), `
			see("h1 span"); see(".before .changed .name"); see(".after .changed .name"); see(".after .bytes");
			see(".step b"); see("#proof .before pre");
			click("#proof button:nth-of-type(2)"); see(".step b");
			click("#proof button:nth-of-type(1)"); click("#proof button:nth-of-type(3)"); see(".step b"); see("#proof .after pre");
			see("#proof button:disabled")`))
}

func TestExplorationInABrowser(t *testing.T) {
	group := func(cost float64, orders int) explore.Group {
		return explore.Group{Program: explore.Program{Cost: cost}, Orders: orders}
	}
	r := &explore.Result{Input: explore.Program{Cost: 80}, Together: group(40, 1), Groups: []explore.Group{group(20, 3), group(20.1, 2), group(40, 1)}}
	layers := func(ops string) []string { return strings.Fields(strings.Repeat(ops, 30) + "*last return") }
	e := &explain.Explanation{Input: chain(layers("*transpose *matmul add ")...), Output: chain(layers("*contract add ")...)}
	assert.Equal(t, []string{"5 near 20|1 near 40", "saturation 0|one pass 40", "+contract", "+last"},
		browse(t, Exploration(r, e), `
			see("#spread rect title"); see("#spread .label"); see(".after .changed .name");
			const menu = document.querySelector("select");
			menu.selectedIndex = 1; menu.dispatchEvent(new Event("change")); see(".after .changed .name")`))
}

func TestSweepInABrowser(t *testing.T) {
	record := func(file string, matches int) bench.Record {
		return bench.Record{Run: bench.Run{File: file, Setup: bench.Setup{Strategy: bench.Saturate}}, Measurement: bench.Measurement{
			Growth: []int{1, matches}, PerRule: []bench.RuleWork{{Name: "r" + fmt.Sprint(matches), Matches: matches}},
		}}
	}
	const rules = "section:nth-last-of-type(2) "
	assert.Equal(t, []string{markup + "|c|a", "r100|r20|r9", "r9|r20|r100"},
		browse(t, Sweep([]bench.Record{record("a", 9), record(markup, 100), record("c", 20)}), `see(".legend span");`+
			strings.Repeat(`click("`+rules+`th:nth-child(4)"); see("`+rules+`td:nth-child(2)");`, 2)))
}

func TestALargeProgramShowsEachKindOfChangeOnce(t *testing.T) {
	layers := func(ops string) []string { return strings.Fields(strings.Repeat(ops, 1000)) }
	hunks := Hunks(chain(layers("exp neg *transpose *matmul add ")...), chain(layers("exp neg *contract add ")...))
	require.Len(t, hunks, 1)
	assert.Len(t, hunks[0].Lines, 1000)
	names := func(vertices []Vertex) (names []string) {
		for _, v := range vertices {
			names = append(names, v.Name)
		}
		return names
	}
	assert.Equal(t, []string{"neg", "transpose", "matmul", "add"}, names(hunks[0].Before))
	assert.Equal(t, []string{"neg", "contract", "add"}, names(hunks[0].After))
}

func TestALongChangeIsCutIntoLegibleParts(t *testing.T) {
	var names []string
	for i := range 100 {
		names = append(names, fmt.Sprint("*op", i))
	}
	shown := 0
	for _, h := range Hunks(chain(names...), chain("*all")) {
		assert.LessOrEqual(t, len(h.Before), legible+1)
		shown += len(h.Before) - 1
	}
	assert.Equal(t, 100, shown)
}
