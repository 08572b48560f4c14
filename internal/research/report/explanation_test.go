package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/research/explain"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/rules"
)

func explained(t *testing.T, name, text string) *explain.Explanation {
	file, err := mlir.Parse(name, text)
	require.NoError(t, err)
	set, err := rules.Load(nil, nil)
	require.NoError(t, err)
	e, err := explain.File(t.Context(), file, optimize.Defaults((*rulelang.Set)(set)), nil)
	require.NoError(t, err)
	return e
}

// A row is that of a table on a page, by column.
type row map[string]string

func (r row) number(t *testing.T, column string) float64 {
	n, err := strconv.ParseFloat(strings.ReplaceAll(r[column], ",", ""), 64)
	require.NoError(t, err, "%s of %v", column, r)
	return n
}

// A drawing is one side of a change, as the page has it.
type drawing struct{ Inputs, Outputs, Ops []string }

func TestAModelInABrowser(t *testing.T) {
	t.Parallel()
	e := explained(t, "minilm.mlir", testenv.Read(t, "../../../testdata/models/minilm.mlir"))
	contract := e.Output.Ops[slices.IndexFunc(e.Output.Ops, func(op explain.Op) bool { return op.Name == "linalg.contract" })]
	contracts := len(lists.Filter(e.Output.Ops, func(op explain.Op) bool { return op.Name == contract.Name }))
	seen := browse[struct {
		Folded, Each, Total, Filtered, Copies, Idle []row
		Pictures                                    [][2]drawing
		Titles, Search, Proof, Back                 []string
		Count                                       string
	}](t, Explanation(e), `
		const seen = {folded: rowsOf("#ops"), total: rowsOf("#ops", "tfoot"), copies: rowsOf("#copies"), pictures: []};
		enter("#ops", "Rows", "Each op");
		seen.each = rowsOf("#ops");
		enter("#ops", "Filter", "LINALG.Contract");
		Object.assign(seen, {filtered: rowsOf("#ops"), count: see("#ops .count"), titles: texts("#changes [aria-label=Change] option")});

		const drawing = side => ({
			inputs: texts(side + " .port.input :is(.name, .type, .price)"), outputs: texts(side + " .port.output :is(.name, .type, .price)"), ops: texts(side + " .op:not(.port) .name"),
		});
		for (const title of seen.titles) {
			enter("#changes", "Change", title);
			for (const place of texts("#changes [aria-label=Place] option")) {
				enter("#changes", "Place", place);
				seen.pictures.push([drawing("#changes .before"), drawing("#changes .after")]);
			}
		}

		enter("#graph", "Search", "Linalg.CONTRACT");
		const centred = $(".viewport").getBoundingClientRect(), under = $$(".viewport g.op").find(op => {
			const box = op.getBoundingClientRect(), x = centred.x + centred.width / 2, y = centred.y + centred.height / 2;
			return box.left < x && x < box.right && box.top < y && y < box.bottom;
		});
		seen.search = [see("#graph .count"), under.querySelector("title").textContent, see("#graph pre")];
		click($$("#graph .facts .link")[0]);
		seen.search.push($("#graph [aria-label=Program]").value, $("#graph .facts dd").textContent);

		const step = () => [see(".step b"), $("#proof [aria-label=Step]").value, $("#proof [aria-label=Rule]").value].join(" ");
		click("#steps tbody .link");
		seen.proof = [step()];
		enter("#proof", "Step", 40);
		seen.proof.push(step());
		enter("#proof", "Rule", "merge_reshapes");
		seen.proof.push(step());
		enter("#proof", "Input line", page.explanation.steps[70].line);
		seen.proof.push(see(".step .link"));
		click("#proof circle.downhill");
		seen.proof.push(step());

		press("#rules", "merge_reshapes");
		await back();
		seen.back = [step()];

		enter("#rules", "Subset", "Never fired");
		seen.idle = rowsOf("#rules");
		return seen`)

	t.Run("the table agrees with the JSON", func(t *testing.T) {
		for side, p := range map[string]explain.Program{"input": e.Input, "output": e.Output} {
			column := map[string]string{"input": "cost before", "output": "cost after"}[side]
			rows := map[string]row{}
			for _, r := range seen.Each {
				rows[r[side+" line"]] = r
			}
			for _, op := range lists.Filter(p.Ops, func(op explain.Op) bool { return op.Cost > 0 }) {
				r := rows[fmt.Sprint(op.Line)]
				assert.InDelta(t, op.Cost, r.number(t, column), 0.5, op.Text)
				assert.Equal(t, string(op.Fate), r["fate"], op.Text)
			}
			folded := 0.0
			for _, r := range lists.Filter(seen.Folded, func(r row) bool { return r[column] != "" }) {
				folded += r.number(t, column)
			}
			assert.InDelta(t, p.Cost, folded, float64(len(seen.Folded)))
			assert.InDelta(t, p.Cost, seen.Total[0].number(t, column), 0.5)
		}
		assert.Less(t, 5*len(seen.Folded), len(seen.Each), "the layers repeat")
		require.NotEmpty(t, e.Copies)
		assert.Equal(t, lists.Map(e.Copies, func(c explain.Copy) string { return string(c.Outcome) }), lists.Map(seen.Copies, func(r row) string { return r["outcome"] }))
	})
	t.Run("a filter ignores case, and counts", func(t *testing.T) {
		assert.Len(t, seen.Filtered, contracts)
		assert.Equal(t, fmt.Sprintf("%d of %d rows", contracts, len(seen.Each)), seen.Count)
	})
	t.Run("both sides of a picture are one computation", func(t *testing.T) {
		require.Len(t, seen.Pictures, len(e.Changes))
		products := func(d drawing) int {
			return len(lists.Filter(d.Ops, func(name string) bool { return strings.Contains(name, "matmul") || strings.Contains(name, "contract") }))
		}
		for _, p := range seen.Pictures {
			assert.NotEmpty(t, p[0].Outputs)
			assert.Equal(t, p[0].Inputs, p[1].Inputs)
			assert.Equal(t, p[0].Outputs, p[1].Outputs)
			assert.NotContains(t, p[0].Inputs, "not read")
			assert.Equal(t, products(p[0]), products(p[1]))
		}
	})
	t.Run("changes are ranked by what they save", func(t *testing.T) {
		savings := lists.Map(seen.Titles, func(title string) float64 { return row{"": strings.Fields(title)[4]}.number(t, "") })
		assert.True(t, slices.IsSortedFunc(savings, func(a, b float64) int { return cmp.Compare(b, a) }), seen.Titles)
		assert.Greater(t, savings[0]+savings[1]+savings[2], (e.Input.Cost-e.Output.Cost)/2)
	})
	t.Run("search finds an op, and leads to what it was", func(t *testing.T) {
		assert.Equal(t, []string{
			fmt.Sprintf("1 of %d found", contracts), fmt.Sprintf("output line %d: %s", contract.Line, contract.Text), contract.Text,
			"Input", fmt.Sprintf("input line %d in @forward", e.Input.Ops[*contract.Counterpart].Line),
		}, seen.Search)
	})
	t.Run("the proof goes to a step, a rule, a line and a saving", func(t *testing.T) {
		step := func(n int) string { return fmt.Sprintf("%s %d %[1]s", e.Steps[n].Rule, n+1) }
		best := slices.MinFunc(lists.Range(len(e.Steps)), func(a, b int) int { return cmp.Compare(e.Steps[a].Change, e.Steps[b].Change) })
		merge := slices.IndexFunc(e.Steps, func(s explain.Step) bool { return s.Rule == "merge_reshapes" })
		assert.Equal(t, []string{step(best), step(39), step(merge), fmt.Sprint("input line ", e.Steps[70].Line), step(best)}, seen.Proof)
		assert.Equal(t, []string{step(best)}, seen.Back)
	})
	t.Run("rules that never fired are listed", func(t *testing.T) {
		idle := lists.Filter(e.Rules, func(r explain.Rule) bool { return r.Equalities == 0 })
		require.NotEmpty(t, idle)
		assert.ElementsMatch(t, lists.Map(idle, func(r explain.Rule) string { return r.Name }), lists.Map(seen.Idle, func(r row) string { return r["rule"] }))
	})
}

// withMarkup transposes its argument so many times, and has markup wherever MLIR allows it.
func withMarkup(transposes int) string {
	const typ = "tensor<8x8xf32>"
	quoted := `"` + strings.ReplaceAll(markup, `"`, "") + `"`
	text := fmt.Sprintf("func.func @%s(%%v0: %s) -> %[2]s {\n", quoted, typ)
	for i := range transposes {
		text += fmt.Sprintf("%%v%d = tosa.transpose %%v%d {perms = array<i32: 1, 0>} : (%s) -> %[3]s loc(#place)\n", i+1, i, typ)
	}
	return text + fmt.Sprintf("%%r = %s(%%v%d) : (%s) -> %[3]s\nreturn %%r : %[3]s\n}\n#place = loc(%[1]s)\n", `"my.`+quoted[1:], transposes, typ)
}

func TestMarkupStaysText(t *testing.T) {
	t.Parallel()
	const name = "</script><b id=injected>é"
	page := Explanation(explained(t, markup, withMarkup(2)))
	page.Warnings = []string{markup}
	assert.Equal(t, []string{markup, markup, "my." + name, `"my.` + name + `"`, "output line 2 in @" + name},
		browse[[]string](t, page, `
			enter("#graph", "Search", "my.<\/script>");
			click("#changes .removed");
			return [see("h1 span"), see(".warning"), rowsOf("#ops").find(row => row.fate === "kept").op,
				rowsOf("#ops").find(row => row.fate === "removed").location, $("#graph .facts dd").textContent]`))
}

func TestAPageHasItsOpsThoughNothingChanged(t *testing.T) {
	t.Parallel()
	e := explained(t, "in.mlir", withMarkup(1))
	require.Empty(t, e.Steps)
	assert.Equal(t, []string{"Where the time goes|Copies that are left|Ops|Graph|Rules", "tosa.transpose kept 512 B 512 B no match"},
		browse[[]string](t, Explanation(e), `
			const [first] = rowsOf("#ops");
			return [see("h2"), ["op", "fate", "bytes before", "bytes after", "why left"].map(column => first[column]).join(" ")]`))
}
