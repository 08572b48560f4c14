package main

import (
	"context"
	"errors"
	"io"

	"github.com/satin/satin/internal/research/choice"
	"github.com/satin/satin/internal/research/explain"
)

type graphCmd struct {
	input `embed:""`

	Format   string `enum:"dot,json" default:"dot" help:"dot (the default) for Graphviz, or json for 'satin extract' and other e-graph tools."`
	JSON     bool   `help:"The same as --format json."`
	Function string `placeholder:"NAME" help:"Export only this function."`
	Choices  string `placeholder:"FILE" predictor:"file" help:"Print the program that an extractor chose from this e-graph. The file is JSON, as 'satin extract --json' prints it."`
	Output   string `short:"o" default:"-" placeholder:"FILE" help:"Write here instead of to standard output."`

	optimizerFlags `embed:""`
}

func (*graphCmd) Help() string {
	return `Examples:

  satin graph small.mlir | dot -Tsvg -o egraph.svg
  satin graph model.mlir --function main --format json | satin extract --extract ilp
  satin graph model.mlir --json | satin extract --json | satin graph model.mlir --choices -`
}

func (c *graphCmd) Run(ctx context.Context) error {
	config, err := c.config()
	if err != nil {
		return err
	}
	if err := c.checkOutput(ctx); err != nil {
		return err
	}
	chosen, err := c.readChoices(ctx)
	if err != nil {
		return err
	}
	file, err := c.parse(ctx, config, reportAll)
	if err != nil {
		return err
	}
	graph, err := explain.Saturate(ctx, file, config, c.Function)
	if err != nil {
		return unknownIsMisuse(err)
	}
	if chosen != nil {
		return c.writeProgram(ctx, graph, chosen)
	}
	if c.JSON || c.Format == "json" {
		return writeFile(ctx, c.Output, graph.WriteJSON)
	}
	return writeFile(ctx, c.Output, graph.WriteDOT)
}

func (c *graphCmd) checkOutput(ctx context.Context) error {
	inputs := append(c.files(), c.File)
	if c.Choices == "" {
		return output{"-o", c.Output, disposable}.check(ctx, inputs...)
	}
	return output{"-o", c.Output, aProgram}.check(ctx, append(inputs, c.Choices)...)
}

// readChoices returns nil without --choices.
func (c *graphCmd) readChoices(ctx context.Context) (*choice.File, error) {
	switch {
	case c.Choices == "":
		return nil, nil
	case c.Choices == "-" && c.File == "-":
		return nil, misuse{errors.New("the program and --choices cannot both be standard input")}
	case c.TimeLimit > 0:
		return nil, misuse{errors.New("--choices needs the e-graph that was exported, which --time-limit does not repeat: use --max-nodes or --max-iterations")}
	}
	name, text, err := readText(ctx, c.Choices)
	if err != nil {
		return nil, err
	}
	return choice.Parse(name, text)
}

func (c *graphCmd) writeProgram(ctx context.Context, graph *explain.EGraph, chosen *choice.File) error {
	nodes, err := chosen.Resolve(&graph.Document)
	if err != nil {
		return err
	}
	program, err := graph.Raise(nodes)
	if err != nil {
		return err
	}
	return writeFile(ctx, c.Output, func(w io.Writer) error {
		_, err := io.WriteString(w, program.Text)
		return err
	})
}

func unknownIsMisuse(err error) error {
	if _, unknown := errors.AsType[explain.UnknownError](err); unknown {
		return misuse{err}
	}
	return err
}
