package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/verify/check"
)

type checkCmd struct {
	First  string `arg:"" help:"The original program."`
	Second string `arg:"" help:"The program that is to replace it. Either may be '-', for standard input."`

	Function string `placeholder:"NAME" help:"Compare only this function."`
	Args     string `placeholder:"LIST" help:"Fix the arguments' shapes and scalar values, as in '2x3xf32, index=4'."`
	Inexact  bool   `help:"Let floats differ by what rounding explains, on ordinary data."`
	Trials   uint16 `placeholder:"N" help:"Inputs to try on each function (default: 16 and some for each constant, or fewer if it is slow)."`
	Seed     uint64 `placeholder:"N" help:"Pick other inputs."`
	Work     uint32 `placeholder:"MILLIONS" help:"Limit the steps of each run (default: 1074 million)."`
	Memory   uint32 `placeholder:"MILLIONS" help:"Limit the elements in memory, 5 to 9 bytes each (default: 134 million)."`
	JSON     bool   `help:"Print the verdict as JSON."`

	versionFlags `embed:""`
}

func (c *checkCmd) Help() string {
	return `Runs both programs on generated inputs. Exits with 0 if they agree, 1 if they differ, and 2 if it cannot tell.

Examples:

  satin check model.mlir better.mlir
  mlir-opt --canonicalize in.mlir | satin check in.mlir - --args '2x3xf32, index=4'`
}

func (c *checkCmd) Run(ctx context.Context) (err error) {
	if c.First == "-" && c.Second == "-" {
		return misuse{errors.New("only one program can come from standard input")}
	}
	var files [2]*mlir.File
	for i, path := range []string{c.First, c.Second} {
		if files[i], err = parseFile(ctx, path, c.MLIRVersion); err != nil {
			return err
		}
	}
	verdict := check.Programs(ctx, files[0], files[1], check.Options{
		Trials: int(c.Trials), Seed: c.Seed, Function: c.Function, Args: c.Args, Inexact: c.Inexact, NeedCode: true,
		Work: int64(c.Work) * 1e6, Memory: int64(c.Memory) * 1e6,
	})
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err := c.print(verdict); err != nil {
		return err
	}
	return map[check.Kind]error{check.Different: exitCode(1), check.Unknown: exitCode(2)}[verdict.Kind]
}

// inputElementsInJSON is how many elements of each input --json lists.
const inputElementsInJSON = 4096

func (c *checkCmd) print(v check.Verdict) error {
	if !c.JSON {
		_, err := fmt.Println(v)
		return err
	}
	report := struct {
		Version  int            `json:"version"`
		Verdict  string         `json:"verdict"`
		Trials   int            `json:"trials"`
		Function string         `json:"function,omitempty"`
		Reason   string         `json:"reason,omitempty"`
		Args     string         `json:"args,omitempty"`
		Inputs   [][]string     `json:"inputs,omitempty"`
		Element  *check.Element `json:"element,omitempty"`
	}{1, v.Kind.String(), v.Trials, v.Function, v.Reason, v.Args, nil, v.Element}
	for _, t := range v.Inputs {
		report.Inputs = append(report.Inputs, check.Elements(t, inputElementsInJSON))
	}
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(report)
}
