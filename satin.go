// Package satin optimizes tensor programs in MLIR by equality saturation.
//
//	text ─parse→ module ─lower→ e-graph ─saturate→ e-graph ─extract→ choice ─raise→ module ─print→ text
//
// [Optimize] does all of that. The program that comes out computes the same
// bits as the one that went in, is never dearer, and differs from it only where
// something was gained. Package rules selects the rewrites, and package cost
// says what "dearer" means.
package satin

import (
	"context"
	"io"
	"time"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/extract"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/rules"
)

// Options steer [Optimize]. The zero value gives the defaults.
type Options struct {
	// Rules are the rewrites. The default is all built-in ones.
	Rules *rules.Set
	// Cost ranks programs. The default is [cost.LatePads].
	Cost cost.Model
	// Extract picks the cheapest program. The default is [extract.Search].
	Extract func(context.Context, *extract.Problem, extract.Options) (*extract.Solution, error)

	// MaxNodes and MaxIterations limit the saturation of each block. By
	// default, its e-graph may grow in proportion to its size.
	MaxNodes, MaxIterations int
	// TimeLimit limits saturation and Extract, for the whole file. After it,
	// [extract.Search] finishes the choice with its default effort. Unlike
	// the other limits, it makes the result depend on the machine.
	TimeLimit time.Duration
	// MaxConstantGrowth is how many bytes folding may add to a constant.
	// The default is 128 KiB, and a negative number allows none.
	MaxConstantGrowth int64
	// NominalSize is what an unknown size is costed at. The default is 64.
	NominalSize int
	// Jobs is how many functions are optimized at once. It does not affect
	// the result. The default is one for each processor.
	Jobs int
	// MLIRVersion is the major version, 19 or later, of the MLIR that will read
	// the output. The default is to go by what the input shows.
	MLIRVersion int
}

// Optimize writes an optimized form of some MLIR to w. The name is for
// messages. At any limit it writes the best program so far. Bad input gives an
// error of the form "name:line:column: error: ...", and a canceled ctx its
// error; in both cases nothing is written.
func Optimize(ctx context.Context, w io.Writer, name, text string, options Options) (*Report, error) {
	config, err := optimize.Options(options).Config()
	if err != nil {
		return nil, err
	}
	file, err := mlir.Chunk{Text: text, Version: config.Version}.Parse(name)
	if err != nil {
		return nil, err
	}
	abridged, err := file.Abridged()
	if err != nil {
		return nil, err
	}
	result, err := optimize.File(ctx, abridged, config)
	if err != nil {
		return nil, err
	}
	return newReport(file, config, result), result.Output.Write(w, nil)
}
