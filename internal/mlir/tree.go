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

import "github.com/satin/satin/internal/diag"

// A File is one parsed source text.
type File struct {
	diag.Source
	// Body holds the top-level ops, whether or not a module encloses them.
	Body *Block
	// Warnings are about ops that are passed through although we know their name.
	Warnings []diag.Diagnostic
	// Syntax is what new ops are written in.
	Syntax Syntax

	resources resources
	literals  []string // by the numbers of their stand-ins: see [File.Abridged]
	whole     *File    // that this one abridges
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

	// unlisted is an implied body that the text spells out. Its names are taken.
	unlisted []*Region

	nameAt, end int32  // where the text after "=" starts, and where it ends
	def         *opDef // nil for a name that we do not know
	uses        []use  // the text of each operand
	labels      []span // the text of each successor
}

// A span is a part of [File.Text]. It is empty for what the text only implies.
type span struct{ start, end int32 }

// A use is a mention of a value, before names are resolved.
type use struct {
	span
	typ   *Type // what the op says that the type is, or nil
	group slot
	role  role
}

// Text returns the source of an op that was parsed from f, and otherwise "".
func (op *Op) Text(f *File) string {
	if op.Parent == nil || op.implied() {
		return ""
	}
	return f.Text[op.Offset:op.end]
}

// implied reports whether a parsed op has no text: it is in the body of a short form.
func (op *Op) implied() bool { return op.end == 0 }

// parentOp returns the op whose region holds op, or nil.
func (op *Op) parentOp() *Op {
	if op.Parent == nil {
		return nil
	}
	return op.Parent.owner()
}

func (b *Block) owner() *Op {
	if b.Parent == nil {
		return nil
	}
	return b.Parent.Parent
}

// Blocks yields the blocks of all the op's regions.
func (op *Op) Blocks(yield func(*Block) bool) {
	for _, region := range op.Regions {
		for _, block := range region.Blocks {
			if !yield(block) {
				return
			}
		}
	}
}

// A Region is a list of blocks, of which the first is the entry.
type Region struct {
	Blocks []*Block
	Parent *Op

	text span // with the braces
}

// A Block is a list of ops. An implied terminator is not listed.
type Block struct {
	Args []*Value
	Ops  []*Op
	// Parent is nil for [File.Body].
	Parent *Region

	file  *File // nil for a built block
	label string
	text  span // from the brace or label before the ops to the one after
}

// A Value is the result of an op or the argument of a block.
type Value struct {
	// Name is how uses spell the value: "%x" or "%x#1". It is empty
	// for a built value, which gets a fresh name when it is written, and for
	// a parsed one that the text does not name.
	Name string
	// Type is nil if an opaque op defines the value and no known op uses it.
	Type *Type
	// Def is the op whose result this is, and nil for a block argument.
	Def *Op
	// Block is the block whose argument this is, and nil for a result.
	Block *Block
	// Index is the value's position among the results or the arguments.
	Index int

	offset int32 // of the definition
	// follows is set on an argument of an opaque op's region that may really be
	// this outer value of the same name. The two are always spelled alike.
	follows *Value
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
