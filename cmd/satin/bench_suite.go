package main

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/satin/satin/internal/research/suite"
)

type benchSuiteCmd struct {
	Family string `arg:"" optional:"" help:"The family to write a member of."`
	Scale  int    `default:"1" placeholder:"N" help:"How many layers it has."`
	Output string `short:"o" default:"-" placeholder:"FILE" help:"Write here instead of to standard output."`
	JSON   bool   `help:"Print the list of families as JSON."`
}

func (*benchSuiteCmd) Help() string {
	return `Examples:

  satin bench suite
  satin bench suite transformer --scale 50 -o big.mlir`
}

type familyList struct {
	Version  int            `json:"version"`
	Families []suite.Family `json:"families"`
}

func (c *benchSuiteCmd) Run(ctx context.Context) error {
	var text strings.Builder
	out := output{"-o", c.Output, disposable}
	switch family, err := suite.Find(c.Family); {
	case c.Family == "" && c.JSON:
		if err := writeJSON(&text, familyList{1, suite.Families}); err != nil {
			return err
		}
	case c.Family == "":
		for _, f := range suite.Families {
			fmt.Fprintf(&text, "%-12s %s\n", f.Name, f.About)
		}
	case err != nil:
		return misuse{err}
	case c.Scale < 1 || c.Scale > suite.MaxScale:
		return misuse{fmt.Errorf("--scale is %d: want a number from 1 to %d", c.Scale, suite.MaxScale)}
	default:
		text.WriteString(family.Member(c.Scale))
		out.content = aProgram
	}
	if err := out.check(ctx); err != nil {
		return err
	}
	return writeFile(ctx, c.Output, func(w io.Writer) error {
		_, err := io.WriteString(w, text.String())
		return err
	})
}
