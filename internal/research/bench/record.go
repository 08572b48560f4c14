// Package bench measures many programs under many setups, stores the results,
// and sums them up.
package bench

import (
	"cmp"
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/research/greedy"
)

// Version is that of a [Record] in JSON.
const Version = 1

// A Strategy is a way to optimize.
type Strategy string

// The strategies. TopDown and BottomUp apply all rules in one greedy pass, and the next two are a [greedy.Search].
const (
	Saturate  Strategy = "saturate"
	TopDown   Strategy = "top-down"
	BottomUp  Strategy = "bottom-up"
	Descent            = Strategy(greedy.Descent)
	Backtrack          = Strategy(greedy.Backtrack)
	MLIROpt   Strategy = "mlir-opt"
)

// A Setup is how a program is optimized and priced.
type Setup struct {
	// Rules is as for --rules, with "-" before each name that is left out.
	// For [MLIROpt] it is the passes.
	Rules    string   `json:"rules"`
	Strategy Strategy `json:"strategy"`
	Model    string   `json:"model"`
}

// A Run is one program under one setup, perhaps Without one of its rules.
type Run struct {
	File string `json:"file"`
	Setup
	Without string `json:"without,omitempty"`
}

// A Record is the outcome of a run, and one line of a [Log].
type Record struct {
	Version int `json:"version"` // comes first: it marks where a record starts
	Run
	// Input is a digest of the program. Tools is one of all else that the
	// outcome depends on: Satin's executable, rule files and limits.
	Input string `json:"input"`
	Tools string `json:"tools"`
	// Error is set for a run that failed, which has no measurement.
	Error string `json:"error,omitempty"`
	Measurement
}

// A Measurement is what a run gave and took.
type Measurement struct {
	Before Price  `json:"before,omitzero"`
	After  Price  `json:"after,omitzero"`
	Stop   string `json:"stop,omitempty"`
	// Classes and Nodes are summed over blocks, and Iterations is the most of
	// any. For a greedy strategy, Iterations counts the rewrites.
	Classes    int     `json:"classes,omitempty"`
	Nodes      int     `json:"nodes,omitempty"`
	Iterations int     `json:"iterations,omitempty"`
	Seconds    float64 `json:"seconds,omitempty"`
	PeakBytes  uint64  `json:"peak_bytes,omitempty"`
	// Growth is the nodes of the largest e-graph after each iteration.
	Growth []int `json:"growth,omitempty"`
	// PerRule has every selected rule, except in a run without one.
	PerRule []RuleWork `json:"per_rule,omitempty"`
}

// ReachedLimit reports whether the run was cut short.
func (m Measurement) ReachedLimit() bool { return strings.HasSuffix(m.Stop, " limit") }

// A Price is what a program costs, the bytes that it moves, and its ops on tensors.
type Price struct {
	Cost  float64 `json:"cost"`
	Bytes float64 `json:"bytes"`
	Ops   int     `json:"ops"`
}

// RuleWork is what a rule did.
type RuleWork struct {
	Name    string `json:"name"`
	Matches int    `json:"matches,omitempty"`
	// Equalities counts the matches that changed the e-graph or, greedily, the program.
	Equalities int `json:"equalities,omitempty"`
	// Seconds is the time in its guards and its result, without the search.
	Seconds float64 `json:"seconds,omitempty"`
	// Uses counts its steps on the way from the input to the output.
	Uses int `json:"uses,omitempty"`
}

// Latest keeps the last record of each run, in the place of its first.
// A rule's absence counts only beside a full run of the same input and tools.
func Latest(records []Record) []Record {
	var latest []Record
	places := map[Run]int{}
	for _, r := range records {
		if i, ok := places[r.Run]; ok {
			latest[i] = r
		} else {
			places[r.Run], latest = len(latest), append(latest, r)
		}
	}
	return lists.Filter(latest, func(r Record) bool {
		i, ok := places[Run{File: r.File, Setup: r.Setup}]
		return ok && latest[i].Input == r.Input && latest[i].Tools == r.Tools
	})
}

// Sort orders records by what was run, whenever and wherever it finished.
func Sort(records []Record) {
	strategies := []Strategy{Saturate, TopDown, BottomUp, Descent, Backtrack, MLIROpt}
	slices.SortStableFunc(records, func(a, b Record) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Model, b.Model),
			slices.Index(strategies, a.Strategy)-slices.Index(strategies, b.Strategy),
			cmp.Compare(a.Rules, b.Rules), cmp.Compare(a.Without, b.Without))
	})
}
