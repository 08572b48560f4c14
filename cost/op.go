package cost

// An Op describes an operation to a [Model]. Fields may be added.
type Op struct {
	// Name is the MLIR name of the op, such as "tensor.pad". It is the name
	// that the op has in the input, or will have in the output.
	Name string
	// Kind says what it does, in any dialect.
	Kind Kind
	// Bytes is what the op reads and writes, if it materializes its result.
	// Reshapes, casts and tensors of one element move nothing.
	Bytes float64
	// ConstantBytes is the size of a constant that is not a splat.
	ConstantBytes float64
	// Count is the number of ops on tensors that it takes, constants and
	// tensor.empty aside. A concat takes one for each piece.
	Count int
	// EarlyPad marks a reshape of a pad's result, and LatePad a pad of a reshape's.
	EarlyPad, LatePad bool
	// Vague marks an op that computes, or has a "?" for, what is already known.
	Vague bool
	// Departures counts the ways in which a named op is not in its plain
	// form, for which back ends have their fast paths. A matmul with indexing
	// maps has 1, and a linalg.contract 2, or more if it has more loops than a batched matmul.
	Departures int
	// Arithmetic counts its operations on scalars.
	Arithmetic float64
	// Known marks an op whose operands are all fixed before the program runs, as weights are.
	Known bool
	// Grows marks an op whose result is larger than each operand. A back end does not store such a result ahead.
	Grows bool
	// StridedBytes are those of Bytes that a transpose or an elementwise op reads across the rows of an operand.
	StridedBytes float64
	// Detail is set for an op on tensors. Ops with equal details share one, within a block.
	Detail *Detail
}

// A Kind is a family of ops.
type Kind string

// The kinds of op. More may be added.
const (
	Other    Kind = "other"
	Scalar   Kind = "scalar" // has no tensor as its result
	Constant Kind = "constant"
	Splat    Kind = "splat" // a constant that is written as one number
	Empty    Kind = "empty"
	Cast     Kind = "cast"
	Reshape  Kind = "reshape"

	Fill      Kind = "fill"
	Slice     Kind = "slice"
	Insert    Kind = "insert"
	Concat    Kind = "concat"
	Pad       Kind = "pad"
	Transpose Kind = "transpose"
	Broadcast Kind = "broadcast"
	Pack      Kind = "pack"
	Unpack    Kind = "unpack"

	Elementwise Kind = "elementwise"
	Reduction   Kind = "reduction"
	Contraction Kind = "contraction" // a reduction over several operands, such as a matmul
	Convolution Kind = "convolution" // or a pool
)

// A Detail describes the tensors of an op, and how it goes through them. A model must not change it.
type Detail struct {
	// Inputs are the operands that it reads, which a destination is not.
	Inputs []Tensor
	// Result is its first result.
	Result Tensor
	// Reduced are the sizes of the loops that follow those over the result's axes.
	Reduced []float64
	// Strides are those of a slice or an insert, by axis.
	Strides []float64
}

// A Tensor is an operand or a result. An unknown size has the value that it is costed at.
type Tensor struct {
	Shape []float64
	// Element is a type, such as "f32".
	Element string
	// Map has the loop that runs along each axis of an input, if the op is a nest of loops, as
	// transposes and broadcasts are too. It is -1 for a fixed position, and past the last loop for a window.
	Map []int
}
