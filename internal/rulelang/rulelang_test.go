package rulelang_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/rulelang"
)

func TestMessages(t *testing.T) {
	message := regexp.MustCompile(`(?m)^my\.rules:(\d+:\d+): error: (.*)$`)
	for _, path := range []string{"testdata/syntax.rules", "testdata/mistakes.rules"} {
		for _, text := range strings.Split(read(t, path), "\n\n")[1:] {
			var want, got, lines []string
			for i, line := range strings.Split(text, "\n") {
				parts := strings.Split(line, " #! ")
				lines = append(lines, parts[0])
				for _, expected := range parts[1:] {
					want = append(want, fmt.Sprintf("%d:%s", i+1, expected))
				}
			}
			_, err := load(t, strings.Join(lines, "\n"))
			require.Error(t, err, text)
			for _, m := range message.FindAllStringSubmatch(err.Error(), -1) {
				got = append(got, m[1]+": "+m[2])
			}
			assert.Equal(t, want, got)
		}
	}
}

// run optimizes a program with a user's rules alone.
func run(t *testing.T, rules, program string, onMatch func(optimize.Match)) (string, optimize.Summary, error) {
	t.Helper()
	set, err := load(t, rules)
	if err != nil {
		return "", optimize.Summary{}, err
	}
	file, err := mlir.Parse("in.mlir", program)
	require.NoError(t, err)
	config := optimize.Defaults(set)
	config.OnMatch, config.MaxNodes = onMatch, 2000
	result, err := optimize.File(t.Context(), file, config)
	if err != nil {
		return "", optimize.Summary{}, err
	}
	return result.Output.Text, result.Summary, nil
}

// onPad starts a rule that matches once in layouts.mlir, where x is a tensor<?x4xf32>.
const onPad = "rule a [simplify] match r = pad(x, low, high, v) let n = shape(x)[0]\n"

// refusal returns why a rule refused its match, or its error.
func refusal(t *testing.T, rules string) (why string) {
	t.Helper()
	_, _, err := run(t, rules, read(t, "testdata/layouts.mlir"), func(m optimize.Match) {
		if m.Refusal != nil {
			why = m.Evaluator.Explain()
		}
	})
	if err != nil {
		why, _, _ = strings.Cut(err.Error(), "\n")
	}
	return why
}

func TestEvaluation(t *testing.T) {
	for expr, want := range map[string]string{
		"1 + 2 * 3 - -4":                              "11",
		"[7 - 2 - 1, -7 // 2, -7 % 2]":                "[4, -4, 1]",
		"not 1 == 2 and 1 < 2 or 1 > 2":               "true",
		"[2 in low, 2 not in low]":                    "[false, true]",
		"1 if 1 > 2 else 2 if 2 > 1 else 3":           "2",
		"[range(5)[1:-1], range(5)[-9:2], low[9:]]":   "[[1, 2, 3], [0, 1], []]",
		"[i * b for i, b in enumerate([5, 6, 7])]":    "[0, 6, 14]",
		"[a + b for a in [1, 2] for b in [3] if a>1]": "[5]",
		"order([30, 10, 20, 10])":                     "[1, 3, 2, 0]",
		"[sum([]), prod([]), min(1, 2), max(1, 2)]":   "[0, 1, 1, 2]",
		"groups([2, 3, 4], [6, 2, 2])":                "[[[0, 1], [0]], [[2], [1, 2]]]",
		"shape(r)":                                    "[dim(%x, 0) + 2, 4]",
		"type(r)":                                     "[-1, 4]",
		"div(4 * n + 8, 4)":                           "dim(%x, 0) + 2",
		"[n >= 0, n > 0, n < 0, not n > 0]":           "[true, unknown, false, unknown]",
		"[n > 0 or n >= 0, n > 0 and n < 0]":          "[true, false]",
		"[all([n > 0, n < 0]), any([n > 0, n < 0])]":  "[false, unknown]",
		"[known(n > 0), static(n), static(low)]":      "[false, false, true]",
		"1 > 2 and low[9] == 0":                       "false",

		"1 if n > 0 else 2":          "it is not known to hold (n = dim(%x, 0))",
		"div(3, 2)":                  "cannot divide 3 by 2",
		"1 // 0":                     "cannot compute (1) // (0)",
		"9223372036854775807 + 1":    "cannot compute (9223372036854775807) + (1)",
		"range(n)":                   "a number must be known while rewriting (n = dim(%x, 0))",
		"pad(x, [-1, 0], [0, 0], v)": "an amount is negative (x = tensor<?x4xf32>, v = f32)",

		"low[2]":                          "my.rules:2:9: error: a: the subscript is outside a list of 2 (low = [1, 0])",
		"[a for a, b in zip([1], [1,2])]": "my.rules:2:24: error: a: lists of 1 and 2 items do not zip",
	} {
		assert.Equal(t, want, refusal(t, onPad+"let e = "+expr+` when 0 == 1 else "{e}" => r`), expr)
	}
	assert.Contains(t, refusal(t, onPad+"=> x"), "error: a: the result is a tensor<?x4xf32>, but what it replaces is a")
}

// With proofs, a term that is made again has a number of its own.
func TestTermsAreComparedByClass(t *testing.T) {
	set, err := load(t, onPad+`let p = pad(x, low, high, v)
		let e = [p == r, p != r, p in [x, r], p not in [r], [[p]] == [[r]], p == x]
		when 0 == 1 else "{e}" => r`)
	require.NoError(t, err)
	file, err := mlir.Parse("in.mlir", read(t, "testdata/layouts.mlir"))
	require.NoError(t, err)
	for _, record := range []bool{false, true} {
		var got string
		config := optimize.Defaults(set)
		config.Record, config.OnMatch = record, func(m optimize.Match) { got = m.Evaluator.Explain() }
		_, err := optimize.File(t.Context(), file, config)
		require.NoError(t, err)
		assert.Equal(t, "[true, false, true, false, true, false]", got, "recording: %v", record)
	}
}

// lines returns n lines, in which %[1]d counts from 1 and %[2]d from 0.
func lines(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format+"\n", i+1, i)
	}
	return text.String()
}

func TestLimits(t *testing.T) {
	const tooLong = "more than 100000 steps"
	shared := "let a0 = [[1 for _ in [1]] for _ in [1]]\n" + lines(60, "let a%[1]d = [a%[2]d, a%[2]d]")
	for name, c := range map[string]struct{ rules, want string }{
		"size":            {strings.Repeat("#", 1<<20), "at most 262144 bytes"},
		"brackets":        {"def f() = " + strings.Repeat("(", 100_000), "my.rules:1:111: error: nested deeper than the limit of 100"},
		"conditions":      {"def f(a) = [1 for b in a" + strings.Repeat(" if a", 10_000) + "]", "more than the limit of 2000"},
		"doubling lists":  {"def f0(x) = x + x\n" + lines(99, "def f%[1]d(x) = f%[2]d(f%[2]d(x))") + onPad + "when f99(low) == low => r", tooLong},
		"doubling calls":  {"def f0(x) = x\n" + lines(99, "def f%[1]d(x) = f%[2]d(x) * f%[2]d(x)") + onPad + "when f99(1) == 1 => r", tooLong},
		"doubling types":  {"def f0(x) = [x]\n" + lines(99, "def f%[1]d(x) = f%[2]d(f%[2]d(x))"), "too many different types"},
		"shared, read":    {onPad + shared + "when static(a60) => r", tooLong},
		"shared, passed":  {"def g(x) = [[1 for _ in x] for _ in x]\n" + onPad + shared + "when g(a60) == [] => r", "it is false (a60 = [...])"},
		"shared, made":    {"def g()\n" + shared + "=> [[1 for _ in [1]] for _ in [1]] == [] or len(a60) == 0\n" + onPad + "when g() => r", "it is false"},
		"long sums":       {onPad + "let big = range(30000) when all(sum(big) > 0 for _ in big) => r", tooLong},
		"groups of ranks": {onPad + "when groups(range(9000), range(9000)) == [] => r", "too large"},
	} {
		assert.Contains(t, refusal(t, c.rules), c.want, name)
	}
	_, err := load(t, lines(5000, "def f%d() = x%d"))
	assert.Equal(t, 100, strings.Count(err.Error(), "error:"))
}

const widen = "rule widen [simplify] match r = pad(x, low, high, v)\n" +
	"=> slice(pad(x, low, [n + 1 for n in high], v), [0, 0], shape(r), [1, 1])\n"

func TestSchedules(t *testing.T) {
	for schedule, want := range map[string]struct {
		stop       egraph.Stop
		iterations int
	}{
		"widen":                             {optimize.Scheduled, 1},
		"repeat(3, widen)":                  {optimize.Scheduled, 3},
		`phases(my, repeat(2, "my.rules"))`: {optimize.Scheduled, 3},
		"saturate(explore)":                 {egraph.Saturated, 1},
		"saturate(backoff(9, simplify))":    {egraph.NodeLimit, 0},
	} {
		_, summary, err := run(t, widen+"schedule "+schedule, read(t, "testdata/layouts.mlir"), nil)
		require.NoError(t, err)
		assert.Equal(t, want.stop, summary.Stop, schedule)
		if want.iterations > 0 {
			assert.Equal(t, want.iterations, summary.Iterations, schedule)
		}
	}
}

const (
	rolls = `
op roll(x: Tensor, by: Int) = "my.roll" requires by >= 0 shape shape(x)
# Two rolls
# are one.
rule merge [simplify]
  match a = roll(x, m)
        b = roll(a, n)
  => roll(x, m + n)
`
	rolled = `func.func @f(%x: tensor<8xf32>) -> tensor<8xf32> {
  %a = "my.roll"(%x) {by = 1 : i64} : (tensor<8xf32>) -> tensor<8xf32>
  %b = "my.roll"(%a) {by = 2 : i64} : (tensor<8xf32>) -> tensor<8xf32>
  return %b : tensor<8xf32>
}`
)

func TestDeclaredOps(t *testing.T) {
	for name, rules := range map[string]string{
		"clean": rolls, "CRLF": strings.ReplaceAll(rolls, "\n", "\r\n"), "BOM": "\uFEFF" + rolls,
		"tabs": strings.ReplaceAll(rolls, " ", "\t"), "no final newline": strings.TrimSpace(rolls), "comment": rolls + "# größe → 大",
	} {
		out, _, err := run(t, rules, rolled, nil)
		require.NoError(t, err, name)
		assert.Contains(t, out, `"my.roll"(%x) {by = 3 : i64}`, name)
		set, _ := load(t, rules)
		assert.Equal(t, []string{"Two", "rolls", "are", "one."}, strings.Fields(set.Rules()[0].Position.Comment()), name)
	}
	for _, other := range []string{"by = -1 : i64", "by = 1 : i32", "by = 1 : i64, wrap", "amount = 1 : i64"} {
		program := strings.Replace(rolled, "by = 1 : i64", other, 1)
		out, _, err := run(t, rolls, program, nil)
		require.NoError(t, err)
		assert.Equal(t, program, out, "an op that its declaration does not cover is left alone")
	}
}

func TestSeveralResults(t *testing.T) {
	program := strings.NewReplacer("(%a)", "(%x)", "-> tensor<8xf32> {", "-> (tensor<8xf32>, tensor<8xf32>) {",
		"return %b :", "return %a, %b : tensor<8xf32>,").Replace(rolled)
	out, _, err := run(t, rolls+"rule both [simplify] match a = roll(x, m) b = roll(x, n) when m < n => a = x, b = x", program, nil)
	require.NoError(t, err)
	assert.Contains(t, out, "return %x, %x")
}

func TestSwitchesAndAliases(t *testing.T) {
	const rules = rolls + `
switch merge_small [explore] = merge when m == 1
alias old = merge`
	shared, err := builtin()
	require.NoError(t, err)
	own, err := rulelang.Parse("my.rules", rules)
	require.NoError(t, err)
	merges := func(program, enable, disable string) bool {
		set, err := rulelang.Select(shared, []*rulelang.File{own}, []string{enable}, strings.Fields(disable))
		require.NoError(t, err)
		file, err := mlir.Parse("in.mlir", program)
		require.NoError(t, err)
		result, err := optimize.File(t.Context(), file, optimize.Defaults(set))
		require.NoError(t, err)
		return strings.Count(result.Output.Text, "my.roll") == 1
	}
	small, large := rolled, strings.Replace(rolled, "by = 1", "by = 4", 1)
	for _, c := range []struct {
		enable, disable string
		small, large    bool
	}{
		{"my", "", true, true},
		{"my", "merge_small", false, true},
		{"my", "explore", false, true},
		{"my", "merge", true, false},
		{"my", "old", true, false},
		{"merge_small", "", true, false},
		{"old", "", false, true},
	} {
		assert.Equal(t, c.small, merges(small, c.enable, c.disable), c)
		assert.Equal(t, c.large, merges(large, c.enable, c.disable), c)
	}
}

func TestSelection(t *testing.T) {
	shared, err := builtin()
	require.NoError(t, err)
	selected := func(own, enable, disable string) string {
		file, err := rulelang.Parse("dir/my.rules", "rule "+own+" [explore] match r = reshape(x, _) => r")
		require.NoError(t, err)
		set, err := rulelang.Select(shared, []*rulelang.File{file}, strings.Fields(enable), strings.Fields(disable))
		if err != nil {
			return err.Error()
		}
		var names []string
		for _, r := range set.Rules() {
			names = append(names, r.Set+"."+r.Name)
		}
		for _, step := range rulelang.Steps {
			if set.HasStep(step) {
				names = append(names, step)
			}
		}
		return strings.Join(names, " ")
	}
	assert.Equal(t, "small.shrink small.grow reify cse dce inline", selected("a", "", ""))
	assert.Equal(t, "", selected("a", "none", ""))
	assert.Equal(t, "small.grow cse", selected("a", "none cse grow", ""))
	assert.Equal(t, "small.shrink reify cse inline", selected("a", "small my", "explore dce"))
	assert.Equal(t, "my.a", selected("a", "none dir/my.rules", ""))
	assert.Equal(t, "small.shrink my.grow", selected("grow", "none default my", ""))
	assert.Equal(t, `no rule or set is called "smal" (did you mean small?)`, selected("a", "", "smal"))
}
