package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"

	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/research/explain"
	present "github.com/satin/satin/internal/research/report"
)

type explainCmd struct {
	input `embed:""`

	WhyNot string `xor:"check,steps" placeholder:"RULE|%VALUE" help:"Say instead where a rule or a set was refused or lost on cost, or what became of all rules at a value."`
	Brief  bool   `help:"Print the table of steps without their ops."`
	Check  bool   `xor:"check" help:"Run the program after each step against the one before it."`
	Steps  string `xor:"steps" placeholder:"DIR" help:"Write the input, and the whole program after each step, to files here."`
	JSON   bool   `help:"Print JSON."`

	htmlFlag       `embed:""`
	optimizerFlags `embed:""`

	doubts int // steps that --check could not judge
}

func (*explainCmd) Help() string {
	return `Prints the rewrites that lead from the input to what 'satin opt' gives with the same flags.

Examples:

  satin explain in.mlir
  satin explain model.mlir --brief --html model.html
  satin explain in.mlir --check --steps steps/
  satin explain in.mlir --why-not sink_pad_reshape
  satin explain in.mlir --why-not %padded`
}

func (c *explainCmd) Run(ctx context.Context) error {
	config, err := c.config()
	if err != nil {
		return err
	}
	if err := c.checkOutputs(ctx); err != nil {
		return err
	}
	file, err := c.parse(ctx, config, c.warn)
	if err != nil {
		return err
	}
	if c.WhyNot != "" {
		return c.whyNot(ctx, file, config)
	}
	explanation, err := c.explain(ctx, file, config)
	if err != nil {
		return err
	}
	page := present.Explanation(explanation)
	if c.Check {
		checked := fmt.Sprintf("checked %d of %d steps", len(explanation.Steps)-c.doubts, len(explanation.Steps))
		fmt.Fprintln(os.Stderr, checked)
		page.Notes = append(page.Notes, checked)
	}
	if err := c.draw(ctx, page); err != nil {
		return err
	}
	if c.JSON {
		return printJSON(explanation)
	}
	return explanation.Print(os.Stdout, c.Brief)
}

// stepName matches what writeStep calls its files.
var stepName = regexp.MustCompile(`^\d{4,}-.+\.mlir$`)

func (c *explainCmd) checkOutputs(ctx context.Context) error {
	if c.WhyNot != "" && c.HTML != "" {
		return misuse{errors.New("--why-not and --html can't be used together")}
	}
	inputs := append(c.files(), c.File)
	if err := c.checkPage(ctx, inputs...); err != nil {
		return err
	}
	return checkFolder(ctx, "--steps", c.Steps, stepName.MatchString, inputs...)
}

func (c *explainCmd) whyNot(ctx context.Context, file *mlir.File, config optimize.Config) error {
	inquiry, err := explain.WhyNot(ctx, file, config, c.WhyNot)
	if err != nil {
		return unknownIsMisuse(err)
	}
	if c.JSON {
		return printJSON(inquiry)
	}
	return inquiry.Print(os.Stdout)
}

func (c *explainCmd) explain(ctx context.Context, file *mlir.File, config optimize.Config) (*explain.Explanation, error) {
	if !c.Check && c.Steps == "" {
		return explain.File(ctx, file, config, nil)
	}
	if err := c.writeStep(ctx, file, 0, "input"); err != nil {
		return nil, err
	}
	checker := explain.NewChecker(file, checkOptions(config))
	explanation, err := explain.File(ctx, file, config, func(number int, step explain.Step, program *mlir.File) error {
		if err := c.writeStep(ctx, program, number, step.Rule); err != nil || !c.Check {
			return err
		}
		return checker.Check(ctx, number, step, program)
	})
	for _, doubt := range checker.Doubts {
		c.warn([]diag.Diagnostic{{File: file.Name, Severity: diag.Warning, Message: "--check: " + doubt}})
	}
	c.doubts = len(checker.Doubts)
	return explanation, err
}

func (c *explainCmd) writeStep(ctx context.Context, file *mlir.File, number int, name string) error {
	if c.Steps == "" {
		return nil
	}
	if err := os.MkdirAll(c.Steps, 0o777); err != nil {
		return err
	}
	path := filepath.Join(c.Steps, fmt.Sprintf("%04d-%s.mlir", number, name))
	return writeFile(ctx, path, func(w io.Writer) error { return file.Write(w, nil) })
}
