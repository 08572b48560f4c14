package main

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/satin/satin/internal/rulelang"
)

type rulesCmd struct {
	List  rulesListCmd  `cmd:"" help:"List rules, by set."`
	Check rulesCheckCmd `cmd:"" help:"Test rules on generated programs."`
	Prove rulesProveCmd `cmd:"" help:"Prove rules for all sizes, with an SMT solver."`
}

type rulesListCmd struct {
	ruleFlags `embed:""`

	JSON bool `help:"Print JSON."`
}

func (*rulesListCmd) Help() string {
	return `Examples:

  satin rules list
  satin rules list --rules pad,mine.rules --json`
}

var stepDocs = map[string]string{
	rulelang.Reify:  "Size queries are answered from the operands' sizes.",
	rulelang.CSE:    "Equal ops are shared.",
	rulelang.DCE:    "Ops that nothing uses are dropped.",
	rulelang.Inline: "Calls to small private functions are inlined, where that gains.",
}

func (c *rulesListCmd) Run() error {
	set, err := c.load()
	if err != nil {
		return err
	}
	type entry struct {
		Name string `json:"name"`
		Set  string `json:"set,omitempty"`
		Tag  string `json:"tag"`
		Doc  string `json:"doc"`
		// Inexact marks a rule that is listed only with --inexact.
		Inexact bool `json:"inexact,omitempty"`
	}
	entries := []entry{}
	for _, step := range rulelang.Steps {
		if set.HasStep(step) {
			entries = append(entries, entry{Name: step, Tag: "step", Doc: stepDocs[step]})
		}
	}
	for _, r := range set.Rules() {
		tag := "simplify"
		if r.Explore {
			tag = "explore"
		}
		entries = append(entries, entry{r.Name, r.Set, tag, strings.ReplaceAll(r.Heading.Comment(), "\n", " "), r.Inexact})
	}
	if c.JSON {
		return printJSON(struct {
			Version int     `json:"version"`
			Rules   []entry `json:"rules"`
		}{1, entries})
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "SET\tRULE\tTAG\tWHAT IT SAYS")
	for _, e := range entries {
		sentence, _, _ := strings.Cut(e.Doc, ". ")
		if e.Inexact {
			e.Tag += ", inexact"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", e.Set, e.Name, e.Tag, strings.TrimSuffix(sentence, "."))
	}
	return table.Flush()
}
