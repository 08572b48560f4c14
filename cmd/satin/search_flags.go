package main

import (
	"errors"
	"math"

	"github.com/satin/satin/internal/research/greedy"
)

// searchFlags steer the backtracking search, in every command that runs it.
type searchFlags struct {
	Alpha  float64 `default:"1.05" placeholder:"RATIO" help:"Backtracking admits programs that cost less than this many times the best so far (default: 1.05)."`
	Budget uint32  `default:"1000" placeholder:"N" help:"Backtracking tries all rewrites on at most this many forms of a block (default: 1000)."`
}

func (f *searchFlags) checkBounds() error {
	switch {
	case f.Alpha < 1 || math.IsNaN(f.Alpha) || math.IsInf(f.Alpha, 0):
		return misuse{errors.New("--alpha must be a finite number, and at least 1")}
	case f.Budget == 0:
		return misuse{errors.New("--budget must be positive")}
	}
	return nil
}

func (f *searchFlags) search(method greedy.Method) greedy.Search {
	return greedy.Search{Method: method, Alpha: f.Alpha, Budget: int(f.Budget)}
}
