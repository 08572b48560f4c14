package rules

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/go-set/v3"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/internal/verify/rulecheck"
)

// Each file of testdata holds functions, with this line between them. Above
// each, "// expect: rule" names a rule that fires on it, and "// expect-not:
// rule" one that matches but is refused. The file's .golden twin has what each
// rule made, or why it did not.
const separator = "\n// -----\n\n"

var (
	directive = regexp.MustCompile(`(?m)^// (expect|expect-not): (\w+)$`)
	comments  = regexp.MustCompile(`(?m)^(//.*)?\n`)
)

// An expectation is a directive with its function.
type expectation struct {
	rule  string
	fires bool
	file  *mlir.File
}

func readText(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func casePaths(t *testing.T) []string {
	paths, err := filepath.Glob("testdata/*.mlir")
	require.NoError(t, err)
	return paths
}

func expectations(t *testing.T, paths ...string) (all []expectation) {
	for _, path := range paths {
		lines := 0
		for chunk := range strings.SplitSeq(readText(t, path), separator) {
			file, err := mlir.Parse(path, strings.Repeat("\n", lines)+chunk) // so that positions are the file's
			require.NoError(t, err)
			directives := directive.FindAllStringSubmatch(chunk, -1)
			require.NotEmpty(t, directives, "%s:%d: the case expects nothing", path, lines+1)
			for _, d := range directives {
				all = append(all, expectation{d[2], d[1] == "expect", file})
			}
			lines += strings.Count(chunk+separator, "\n")
		}
	}
	return all
}

func compile(t *testing.T, files []*rulelang.File) *rulelang.Program {
	selected, err := rulelang.Select(files, nil, nil, nil)
	require.NoError(t, err)
	return selected.Program()
}

func named(t *testing.T, program *rulelang.Program, name string) *rulelang.Rule {
	i := slices.IndexFunc(program.Rules, func(r *rulelang.Rule) bool { return r.Name == name })
	require.GreaterOrEqual(t, i, 0, "no rule is called %s", name)
	return program.Rules[i]
}

// run returns the expectation's golden text, and what is wrong, if anything.
func (e expectation) run(t *testing.T, program *rulelang.Program) (golden, problem string) {
	var results []string
	report, err := rulecheck.Example(t.Context(), program, named(t, program, e.rule), e.file, rulecheck.Options{
		OnRewrite: func(_, after string) { results = append(results, comments.ReplaceAllString(after, "")) },
	})
	require.NoError(t, err)
	switch {
	case e.fires && report.Status != rulecheck.Passed:
		return "", fmt.Sprintf("%s: %s\n%s", report.Status, report.Reason, report.After)
	case e.fires:
		return "// " + e.rule + " gives\n" + strings.Join(slices.Compact(results), ""), ""
	case report.Status != rulecheck.NeverFired:
		return "", "it is not refused"
	case report.Matches == 0:
		return "", "it does not even match"
	}
	for _, refusal := range report.Refusals {
		golden += fmt.Sprintf("// %s is refused at: %s\n", e.rule, refusal.Source())
	}
	return golden, ""
}

// With -update, a rule that has no case gets a generated one.
func TestEveryRuleHasACase(t *testing.T) {
	program, covered := compile(t, builtin()), set.New[string](0)
	for _, e := range expectations(t, casePaths(t)...) {
		if e.fires {
			covered.Insert(e.rule)
		}
	}
	for _, rule := range program.Rules {
		if !covered.Contains(rule.Name) && (!*update || !addCase(t, program, rule, "expect", func(string) bool { return true })) {
			t.Errorf("%s has no case in testdata/%s.mlir: write one, or run go test ./rules -update", rule.Name, rule.Set)
		}
	}
}

// idle finds a pad or a transpose that does nothing.
var idle = regexp.MustCompile(`low\[[0, ]*\] high\[[0, ]*\]|permutation = \[0(, 1(, 2(, 3)?)?)?\]`)

// oddities make a case hard to read, or tell little.
var oddities = regexp.MustCompile(`\?|[<x][01]x|tensor<(\d+x)?[a-z]|2x2|3x3|4x4|index|tosa|dense<\[|f16|f64|i8|i64|yield %a :`)

// addCase writes down the plainest suitable program among those that a rule
// is seen to fire on. It reports whether there is one.
func addCase(t *testing.T, program *rulelang.Program, rule *rulelang.Rule, directive string, suitable func(text string) bool) bool {
	var texts []string
	burden := map[string]int{}
	_, err := rulecheck.Rule(t.Context(), program, rule, rulecheck.Options{Trials: 200, OnRewrite: func(before, after string) {
		texts, burden[before] = append(texts, before), len(before)+100*len(oddities.FindAllString(before, -1))
		if before == after || idle.MatchString(before) {
			burden[before] += 1000
		}
	}})
	require.NoError(t, err)
	slices.SortStableFunc(texts, func(a, b string) int { return cmp.Compare(burden[a], burden[b]) })
	i := slices.IndexFunc(texts, suitable)
	if i < 0 {
		return false
	}
	text, path := texts[i], filepath.Join("testdata", rule.Set+".mlir")
	if !strings.Contains(text, "?") && !strings.Contains(text, "index=") {
		text = comments.ReplaceAllString(text, "") // the types say as much as "// args:"
	}
	if text = "// " + directive + ": " + rule.Name + "\n" + text; slices.Contains(casePaths(t), path) {
		text = readText(t, path) + separator + text
	}
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	return true
}
