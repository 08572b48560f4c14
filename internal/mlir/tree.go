// Package mlir turns MLIR text into a syntax tree and back, losing nothing.
//
// Whichever way an op was written, the tree describes it as its generic form
// would: a name, operands, results, attributes and regions. So
//
//	%p = tensor.pad %x low[1] high[%n] { ... } : tensor<4xf32> to tensor<?xf32>
//
// has the operands %x and %n, and the attributes static_low, static_high and
// operandSegmentSizes. A parsed tree is never modified. A caller states what
// should change as [Edits], and [File.Write] copies all other bytes through.
package mlir

// A File is one parsed source text.
type File struct {
	Name string
	Text string
	// Body holds the top-level ops, whether or not a module encloses them.
	Body *Block
	// Warnings are about ops that are passed through although we know their name.
	Warnings []Diagnostic

	lines       lineTable
	linesBefore int // of the whole file, if Text is a chunk of it
}

// An Op is an operation, either parsed or built by a caller for [Edits].
type Op struct {
	// Name includes the dialect, even where the text omits it: "func.return".
	Name string
	// Opaque marks an op whose custom syntax we cannot read, or one that
	// earned a warning. Its Operands are then the values that its text
	// mentions, its Attrs are empty, and its results may have no Type.
	Opaque   bool
	Operands []*Value
	Results  []*Value
	// Attrs holds properties and discardable attributes alike, sorted by name,
	// with aliases resolved. One that has its default value may be absent.
	Attrs Attrs
	// Regions of a named linalg op whose body is implied are left out,
	// even if the generic form spelled them.
	Regions []*Region
	// Successors are the blocks that a terminator may branch to.
	Successors []*Block
	// Loc is the text of the trailing "loc(...)", or empty.
	Loc string
	// Parent is nil for an op that was built, not parsed.
	Parent *Block
	// Offset is where the op starts in [File.Text].
	Offset int
}

// A Region is a list of blocks, of which the first is the entry.
type Region struct {
	Blocks []*Block
	Parent *Op
}

// A Block is a list of ops. An implied terminator is not listed.
type Block struct {
	Args []*Value
	Ops  []*Op
	// Parent is nil for [File.Body].
	Parent *Region
}

// A Value is the result of an op or the argument of a block.
type Value struct {
	// Name is how uses spell the value: "%x" or "%x#1". It is empty
	// for a built value, which gets a fresh name when it is written.
	Name string
	// Type is nil if an opaque op defines the value and no known op uses it.
	Type *Type
	// Def is the op whose result this is, and nil for a block argument.
	Def *Op
	// Block is the block whose argument this is, and nil for a result.
	Block *Block
	// Index is the value's position among the results or the arguments.
	Index int
}

// NewOp builds an op with one new result for each type.
func NewOp(name string, operands []*Value, attrs Attrs, results ...*Type) *Op {
	op := &Op{Name: name, Operands: operands, Attrs: attrs}
	for i, t := range results {
		op.Results = append(op.Results, &Value{Type: t, Def: op, Index: i})
	}
	return op
}

// AddRegion gives a built op a region of one block with arguments of the
// given types, and returns that block.
func (op *Op) AddRegion(args ...*Type) *Block {
	region := &Region{Parent: op}
	block := &Block{Parent: region}
	for i, t := range args {
		block.Args = append(block.Args, &Value{Type: t, Block: block, Index: i})
	}
	region.Blocks = []*Block{block}
	op.Regions = append(op.Regions, region)
	return block
}

// Edits describe a changed program in terms of a parsed one.
type Edits struct {
	// Blocks gives the new contents of blocks: their own parsed ops, in any
	// order and with any left out, and built ops.
	Blocks map[*Block][]*Op
	// Uses redirects every use of a parsed value, in parsed and built ops
	// alike. It is applied once, not repeatedly.
	Uses map[*Value]*Value
}
