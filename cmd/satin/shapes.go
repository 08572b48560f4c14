package main

import (
	"context"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/satin/satin/lang"
)

type shapesCmd struct {
	input `embed:""`

	JSON bool `help:"Print JSON."`
}

func (*shapesCmd) Help() string {
	return `Examples:

  satin shapes in.mlir
  satin opt in.mlir | satin shapes --json`
}

func (c *shapesCmd) Run(ctx context.Context) error {
	name, text, err := readText(ctx, c.File)
	if err != nil {
		return err
	}
	program, err := lang.Parse(ctx, name, text)
	if err != nil {
		return err
	}
	type entry struct {
		Function string   `json:"function"`
		Name     string   `json:"name"`
		Type     string   `json:"type"`
		Shape    []string `json:"shape,omitzero"`
		Holds    []string `json:"holds,omitzero"`
	}
	entries := []entry{}
	for _, v := range program.Values() {
		if e := (entry{v.Function(), v.Name(), v.Type(), v.Shape(), v.Holds()}); e.Shape != nil || e.Holds != nil {
			entries = append(entries, e)
		}
	}
	if c.JSON {
		return printJSON(struct {
			Version int     `json:"version"`
			Values  []entry `json:"values"`
		}{1, entries})
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for i, e := range entries {
		if e.Function != "" && (i == 0 || e.Function != entries[i-1].Function) {
			fmt.Fprintf(table, "@%s\n", e.Function)
		}
		sizes := "[" + strings.Join(e.Shape, ", ") + "]"
		if e.Shape == nil {
			sizes = "= " + strings.Join(e.Holds, ", ")
		}
		fmt.Fprintf(table, "  %s\t%s\t%s\n", e.Name, e.Type, sizes)
	}
	return table.Flush()
}
