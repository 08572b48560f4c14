// Command satin optimizes tensor programs in MLIR by equality saturation.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

// commands lists the subcommands. Each has a file of its own, and a method
// Run(context.Context) error.
type commands struct {
	Opt     optCmd     `cmd:"" help:"Optimize a program."`
	Tune    tuneCmd    `cmd:"" help:"Measure candidates, and print the fastest program."`
	Explain explainCmd `cmd:"" help:"Show the rewrites that lead to the optimized program, or why one does not."`
	Graph   graphCmd   `cmd:"" help:"Export the saturated e-graph."`
	Explore exploreCmd `cmd:"" help:"Compare greedy rewrite orders and searches with saturation."`
	Shapes  shapesCmd  `cmd:"" help:"Print each value's sizes, in terms of the arguments."`
	Rules   rulesCmd   `cmd:"" help:"List and test rules."`
	Check   checkCmd   `cmd:"" help:"Test whether two programs compute the same."`
	Bench   benchCmd   `cmd:"" help:"Measure Satin."`
	Extract extractCmd `cmd:"" help:"Find the cheapest term in an e-graph given as JSON."`

	Completion completionCmd `cmd:"" help:"Print a script that makes a shell complete satin's commands."`
	Complete   completeCmd   `cmd:"" hidden:""`

	Version versionFlag `help:"Print the version."`
}

const description = `Satin optimizes tensor programs in MLIR by equality saturation.

Examples:

  satin opt model.mlir -o better.mlir --stats
  satin check model.mlir better.mlir
  satin explore model.mlir

Exit codes: 0 success, 1 failure or bad input, 2 misuse or "cannot tell".`

// An exitCode ends a command that has already said what went wrong.
type exitCode int

func (c exitCode) Error() string { return fmt.Sprintf("exit status %d", int(c)) }

// A misuse is a mistake on the command line.
type misuse struct{ error }

func newParser(ctx context.Context) *kong.Kong {
	return kong.Must(&commands{}, kong.Name("satin"), kong.Description(description),
		kong.BindTo(ctx, (*context.Context)(nil)), kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
}

// withHelpHint says where to read about the command whose arguments were wrong.
func withHelpHint(err error) error {
	name := "satin"
	if failed, ok := errors.AsType[*kong.ParseError](err); ok && failed.Context.Selected() != nil {
		name = failed.Context.Selected().FullPath()
	}
	return fmt.Errorf("%w\nsee '%s --help'", err, name)
}

func main() { os.Exit(run()) }

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal kills
	// A terminal that closes may hang up twice, and under nohup the work goes on.
	if !signal.Ignored(syscall.SIGHUP) {
		var stopListening context.CancelFunc
		ctx, stopListening = signal.NotifyContext(ctx, syscall.SIGHUP)
		defer stopListening()
	}
	args := os.Args[1:]
	if len(args) == 0 {
		args = []string{"--help"}
	}
	command, err := newParser(ctx).Parse(args)
	if err != nil {
		err = misuse{withHelpHint(err)}
	} else {
		warnOfIdleFlags(command)
		err = command.Run()
	}
	code, reported := errors.AsType[exitCode](err)
	switch _, misused := errors.AsType[misuse](err); {
	case err == nil || reported:
		return int(code)
	case errors.Is(err, context.Canceled):
		return 130
	case misused:
		report(err)
		return 2
	}
	report(err)
	return 1
}
