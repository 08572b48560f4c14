package explain

import "github.com/satin/satin/cost"

// Version is that of the JSON forms in this package.
const Version = 1

// An Explanation leads from a program to its optimized form.
type Explanation struct {
	Version int    `json:"version"`
	File    string `json:"file"`
	// Stop is "saturated", or the first limit that a block reached.
	Stop   string  `json:"stop"`
	Input  Program `json:"input"`
	Steps  []Step  `json:"steps"`
	Output Program `json:"output"`
	// Changes hold the ops that only one program has, but for those of functions that inlining removed. The first saves most.
	Changes []Change `json:"changes"`
	// Copies are the costliest that the output has.
	Copies []Copy `json:"copies"`
	// Rules are all that were selected.
	Rules []Rule `json:"rules"`
	// Timed says that costs are nanoseconds, as a table's are. If not, times are by the built-in table for IREE.
	Timed bool `json:"timed"`
}

// A Rule is what saturation did with one.
type Rule struct {
	Name       string `json:"name"`
	Definition string `json:"definition"`
	Matches    int    `json:"matches"`
	// Equalities counts the matches that told an e-graph something new.
	Equalities int `json:"equalities"`
}

// A Step turns one valid program into the next.
type Step struct {
	// Rule is the name of a rule, or reify, cse, dce, inline or [View].
	Rule string `json:"rule"`
	// Definition is the rule's place, as "file:line:column", if it has one.
	Definition string `json:"definition,omitempty"`
	// Backward marks a rule that is used from right to left.
	Backward bool `json:"backward,omitempty"`

	// Function, Line and Column give the op of the input that the step
	// rewrites, or that the rewritten op came from.
	Function string `json:"function"`
	Line     int    `json:"line"`
	Column   int    `json:"column"`
	// Op is its position in the input's [Program.Ops].
	Op int `json:"op"`

	// Before and After are the ops that change, as MLIR. An item is one op,
	// and may have several lines.
	Before []string `json:"before"`
	After  []string `json:"after"`

	// Cost is that of the whole file after the step, and Change what the step added to it.
	Cost   float64 `json:"cost"`
	Change float64 `json:"change"`
	// Uphill marks a step that a greedy pass would not take: one that makes
	// the program dearer, or an exploring rule that gains nothing.
	Uphill bool `json:"uphill,omitempty"`
}

// View is the step that respells an op as the algebra sees it: without what it
// does not read, or with a sharper type. Neither rule files nor --rules name it.
const View = "view"

// A Program is the dataflow of the input or the output.
type Program struct {
	Cost float64 `json:"cost"`
	// Bytes are read and written by all its ops.
	Bytes float64 `json:"bytes"`
	// Time is an estimate, in nanoseconds.
	Time float64 `json:"time"`
	// Ops of one function are adjacent, and each comes after its operands.
	Ops []Op `json:"ops"`
}

// An Op is a vertex of a dataflow graph.
type Op struct {
	Function string `json:"function"`
	// Name is such as "tensor.pad", or [Argument].
	Name string `json:"name"`
	// Value is the name of its first result, if it has one, and Type is its type.
	Value string `json:"value,omitempty"`
	Type  string `json:"type,omitempty"`
	// Text is the op as MLIR, shortened if it holds data or blocks of ops.
	Text string `json:"text"`
	// Line is where it starts in its own program.
	Line     int    `json:"line"`
	Operands []Edge `json:"operands"`
	// Location is what its "loc(...)" says.
	Location string `json:"location,omitempty"`
	// Auxiliary marks a size, a scalar constant or an empty tensor. Pictures leave those out.
	Auxiliary bool `json:"auxiliary,omitempty"`

	// Cost, Bytes and Time add up to the program's. An op that may have effects has none of them, and no Kind.
	Kind  cost.Kind `json:"kind,omitempty"`
	Cost  float64   `json:"cost"`
	Bytes float64   `json:"bytes"`
	Time  float64   `json:"time"`
	// Runs is the cost of the ops that a call runs, if only its own program has the call. Those ops have it as their Cost.
	Runs float64 `json:"runs,omitempty"`

	Fate Fate `json:"fate"`
	// Changed marks an op that the other program lacks, so one that is not [Kept].
	Changed bool `json:"changed,omitempty"`
	// Counterpart is the position of a kept or changed op in the other program.
	Counterpart *int `json:"counterpart,omitempty"`
	// Rearranged marks an op at which changes are cut, though the other program has its value in another layout.
	Rearranged bool `json:"rearranged,omitempty"`
}

// Argument is the name of the [Op] that stands for an argument of a block.
const Argument = "argument"

// A Fate is what became of an op.
type Fate string

// The fates.
const (
	Kept    Fate = "kept"
	Changed Fate = "changed" // for another op of its kind
	Removed Fate = "removed"
	New     Fate = "new"
)

// A Change is one computation, as the input has it and as the output does.
type Change struct {
	// Saving counts an op that several changes need in equal parts, and one that is only drawn as context not at all.
	// A call that was inlined counts with the ops that it ran.
	Saving float64 `json:"saving"`
	// The two have the same values for inputs, and for outputs, in the same order: up to their layout, if they are [Op.Rearranged].
	Before Picture `json:"before"`
	After  Picture `json:"after"`
}

// A Picture is a part of a program.
type Picture struct {
	// Inputs and Ops are positions in [Program.Ops].
	Inputs []int `json:"inputs"`
	Ops    []int `json:"ops"`
	// Operands, for each op, and Outputs count through Inputs and then through Ops.
	Operands [][]int `json:"operands"`
	Outputs  []int   `json:"outputs"`
}

// An Edge is the use of a value.
type Edge struct {
	// From is the position in [Program.Ops] of the op that defines the value.
	From int `json:"from"`
	// Bytes is the value's size, with unknown sizes at the nominal one. It is 0 for a scalar.
	Bytes float64 `json:"bytes"`
}

// Uses counts the steps by rule.
func (e *Explanation) Uses() map[string]int {
	uses := map[string]int{}
	for _, step := range e.Steps {
		uses[step.Rule]++
	}
	return uses
}
