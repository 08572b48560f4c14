package rules

import (
	"flag"
	"fmt"
	"os"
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
[across calls](architecture.md#decisions) to small private functions.
`

func TestRulesPageIsCurrent(t *testing.T) {
	set, err := rulelang.Select(builtin(), nil, []string{"default", rulelang.Inexact}, nil)
	require.NoError(t, err)
	var page strings.Builder
	page.WriteString(pageIntroduction)
	var file *rulelang.File
	for _, r := range set.Rules() {
		if r.Heading.File != file {
			file = r.Heading.File
			heading := rulelang.Position{File: file, Start: strings.Index(file.Text, "\n\n") + 1}.Comment()
			fmt.Fprintf(&page, "\n## %s\n\n%s\n\n| Rule | Why it holds |\n|---|---|\n", r.Set, heading)
		}
		doc := strings.ReplaceAll(r.Heading.Comment(), "\n", " ")
		require.NotEmpty(t, doc, "%s does not say why it holds", r.Name)
		fmt.Fprintf(&page, "| `%s`%s | %s |\n", r.Name, map[bool]string{true: " *"}[r.Explore]+map[bool]string{true: " (inexact)"}[r.Inexact], doc)
	}
	const path = "../docs/rules.md"
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(page.String()), 0o644))
	}
	current, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Equal(t, page.String(), string(current), "run go generate ./rules")
}
