// Package explore compares what greedy orders reach with what saturation does.
package explore

import (
	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/research/greedy"
)

// Version is that of a [Result] in JSON.
const Version = 1

// A Result is what the orders of some passes make of one file.
type Result struct {
	Version int    `json:"version"`
	File    string `json:"file"`
	// Passes are the sets or rules that were put in order. Idle are those
	// that were left out, as they can never fire on this file.
	Passes []string `json:"passes"`
	Idle   []string `json:"idle"`
	// Orders counts the runs: an order in two directions is two. Unless they
	// are Exhaustive, the first were Drawn evenly with Seed, and the rest sought near the best.
	Orders     int    `json:"orders"`
	Drawn      int    `json:"drawn"`
	Exhaustive bool   `json:"exhaustive"`
	Seed       uint64 `json:"seed"`
	// EffortSpent says that [Options.Effort] left some orders out.
	EffortSpent bool `json:"effort_spent"`

	Input      Program    `json:"input"`
	Saturation Saturation `json:"saturation"`
	// Groups are the distinct programs that the orders reach, cheapest first.
	Groups []Group `json:"groups"`
	// Best, Median and Worst are costs. The median is that of the drawn orders.
	Best   float64 `json:"best"`
	Median float64 `json:"median"`
	Worst  float64 `json:"worst"`
	// Together is the run with all rules in one pass. It is not one of Orders.
	Together Group `json:"together"`
	// Descent and Backtrack are the searches that ask the cost model, with all rules.
	Descent   *Searched `json:"descent,omitempty"`
	Backtrack *Searched `json:"backtrack,omitempty"`
	// Top are the cheapest distinct programs of the e-graph, if asked for.
	// Unless TopProved, a cheaper one may be missing.
	Top       []Program `json:"top,omitempty"`
	TopProved bool      `json:"top_proved,omitempty"`
}

// Searches returns those that ran.
func (r *Result) Searches() []*Searched {
	return lists.Without([]*Searched{r.Descent, r.Backtrack}, nil)
}

// A Program is a form of the file.
type Program struct {
	// ID is the same for programs that differ only in the names and the order of their pure ops.
	ID    string  `json:"id"`
	Cost  float64 `json:"cost"`
	Bytes float64 `json:"bytes"`
	Ops   int     `json:"ops"`
	// Regret is how much more it costs than the cheapest program that anything reached.
	Regret float64 `json:"regret"`
	// Edits make it of the input. Groups have none: run their order.
	Edits *mlir.Edits `json:"-"`
}

func newProgram(file *mlir.File, price optimize.Price, edits *mlir.Edits) Program {
	return Program{ID: identify(file, edits), Cost: price.Cost, Bytes: price.Bytes, Ops: price.Ops, Edits: edits}
}

// Saturation is what 'satin opt' makes of the file.
type Saturation struct {
	Program
	Stop egraph.Stop `json:"stop"`
	// Optimal says that the e-graph holds no cheaper program.
	Optimal bool `json:"optimal"`
}

// Searched is what a [greedy.Search] makes of the file, in Steps rewrites.
type Searched struct {
	Program
	Method greedy.Method `json:"-"`
	Alpha  float64       `json:"alpha,omitempty"`
	Budget int           `json:"budget,omitempty"`
	Steps  int           `json:"steps"`
	Stop   egraph.Stop   `json:"stop"`
}

// ReachedLimit reports whether the search was cut short.
func (s *Searched) ReachedLimit() bool {
	return s.Stop != greedy.LocalMinimum && s.Stop != greedy.Exhausted
}

// A Group is a program, and the orders that reach it.
type Group struct {
	Program
	Orders int `json:"orders"`
	// Order is a shortest one of them, less the passes that did nothing.
	// In Direction it takes Steps rewrites, and ends with Stop.
	Order     []string         `json:"order"`
	Direction greedy.Direction `json:"direction"`
	Steps     int              `json:"steps"`
	Stop      egraph.Stop      `json:"stop"`
}
