package main

import (
	"context"
	"errors"

	"github.com/satin/satin/internal/research/explain"
)

type graphCmd struct {
	input `embed:""`

	Format   string `enum:"dot,json" default:"dot" help:"dot (the default) for Graphviz, or json for 'satin extract' and other e-graph tools."`
	JSON     bool   `help:"The same as --format json."`
	Function string `placeholder:"NAME" help:"Export only this function."`
	Output   string `short:"o" default:"-" placeholder:"FILE" help:"Write here instead of to standard output."`

	optimizerFlags `embed:""`
}

func (*graphCmd) Help() string {
	return `Examples:

  satin graph small.mlir | dot -Tsvg -o egraph.svg
  satin graph model.mlir --function main --format json | satin extract --extract ilp`
}

func (c *graphCmd) Run(ctx context.Context) error {
	config, err := c.config()
	if err != nil {
		return err
	}
	if err := (output{"-o", c.Output, disposable}).check(ctx, append(c.files(), c.File)...); err != nil {
		return err
	}
	file, err := c.parse(ctx, config)
	if err != nil {
		return err
	}
	graph, err := explain.Saturate(ctx, file, config, c.Function)
	if err != nil {
		return unknownIsMisuse(err)
	}
	if c.JSON || c.Format == "json" {
		return writeFile(ctx, c.Output, graph.WriteJSON)
	}
	return writeFile(ctx, c.Output, graph.WriteDOT)
}

func unknownIsMisuse(err error) error {
	if _, unknown := errors.AsType[explain.UnknownError](err); unknown {
		return misuse{err}
	}
	return err
}
