package rules

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/rulelang"
)

var update = flag.Bool("update", false, "rewrite generated files")

const pageIntroduction = `# The built-in rules

This page is generated from the files in [rules/](../rules) by ` + "`go generate ./rules`" + `. Each file is a set, and
` + "`--rules` and `--disable`" + ` take the names of sets and of rules. A rule marked * explores: it may lead uphill.

Four steps are selected like rules, and are on unless ` + "`none` or `--disable`" + ` turns them off: ` + "`reify`" + ` answers size
queries, ` + "`cse`" + ` shares the input's equal ops, ` + "`dce`" + ` drops its dead ones, and ` + "`inline`" + ` optimizes
[across calls](guarantees.md#calls) to small private functions.

The last column has the bounds of each exact rule's [proof](proving.md), or what stands in its way. Every rule is also [tested](checking.md#checking-rules).
`

func TestRulesPageIsCurrent(t *testing.T) {
	set, err := rulelang.Select(builtin(), nil, []string{"default", rulelang.Inexact}, nil)
	require.NoError(t, err)
	proofs, err := os.ReadFile("testdata/proofs.txt")
	require.NoError(t, err)
	var page strings.Builder
	page.WriteString(pageIntroduction)
	var file *rulelang.File
	for _, r := range set.Rules() {
		if r.Heading.File != file {
			file = r.Heading.File
			heading := rulelang.Position{File: file, Start: strings.Index(file.Text, "\n\n") + 1}.Comment()
			fmt.Fprintf(&page, "\n## %s\n\n%s\n\n| Rule | Why it holds | Proof |\n|---|---|---|\n", r.Set, heading)
		}
		doc := strings.ReplaceAll(r.Heading.Comment(), "\n", " ")
		require.NotEmpty(t, doc, "%s does not say why it holds", r.Name)
		fmt.Fprintf(&page, "| `%s`%s | %s | %s |\n", r.Name, map[bool]string{true: " *"}[r.Explore]+map[bool]string{true: " (inexact)"}[r.Inexact], doc, proofOf(t, r, proofs))
	}
	const path = "../docs/rules.md"
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(page.String()), 0o644))
	}
	current, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Equal(t, page.String(), string(current), "run go generate ./rules")
}

// proofOf returns what the output of "satin rules prove" says of a rule.
func proofOf(t *testing.T, r *rulelang.Rule, proofs []byte) string {
	if r.Inexact {
		return ""
	}
	line := regexp.MustCompile(`(?m)^` + r.Name + ` +(proved|unknown) +(?:\S+:\d+:\d+: .*: )?(.*)$`).FindSubmatch(proofs)
	require.NotNil(t, line, "%s is not in testdata/proofs.txt: see docs/proving.md", r.Name)
	if string(line[1]) == "proved" {
		return "Proved " + string(line[2])
	}
	return "Not proved: " + string(line[2])
}
