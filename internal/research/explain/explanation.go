package explain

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
	// Ops of one function are adjacent, and each comes after its operands.
	Ops []Op `json:"ops"`
}

// An Op is a vertex of a dataflow graph.
type Op struct {
	Function string `json:"function"`
	// Name is such as "tensor.pad", or "argument" for an argument of a block.
	Name string `json:"name"`
	// Value is the name of its first result, if it has one, and Type is its type.
	Value string `json:"value,omitempty"`
	Type  string `json:"type,omitempty"`
	// Text is the op as MLIR, shortened if it holds data or blocks of ops.
	Text string `json:"text"`
	// Line is where it starts in its own program.
	Line     int    `json:"line"`
	Operands []Edge `json:"operands"`
	// Changed marks an op that the other program lacks.
	Changed bool `json:"changed,omitempty"`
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
