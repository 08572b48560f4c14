// Command satin optimizes tensor programs in MLIR by equality saturation.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"

	"github.com/alecthomas/kong"
)

// commands lists the subcommands. Each has a file of its own, and a method
// Run(context.Context) error.
type commands struct {
	Check   checkCmd   `cmd:"" help:"Test whether two programs compute the same."`
	Bench   benchCmd   `cmd:"" help:"Measure Satin."`
	Extract extractCmd `cmd:"" help:"Find the cheapest term in an e-graph given as JSON."`
}

// An exitCode ends a command that has already said what went wrong.
type exitCode int

func (c exitCode) Error() string { return fmt.Sprintf("exit status %d", int(c)) }

func main() { os.Exit(run()) }

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	err := kong.Parse(&commands{}, kong.Name("satin"), kong.BindTo(ctx, (*context.Context)(nil))).Run()
	if code, ok := errors.AsType[exitCode](err); ok {
		return int(code)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "satin: error:", err)
		return 1
	}
	return 0
}
