package mlir

// An Attr is an attribute's value. String spells it as MLIR does, with
// aliases resolved.
type Attr interface{ String() string }

// A NamedAttr is an entry of an attribute dictionary.
type NamedAttr struct {
	Name  string
	Value Attr
}

// Attrs is an attribute dictionary.
type Attrs []NamedAttr

type (
	// A Number is an integer, index, boolean (i1) or float of at most 64
	// bits. Bits holds its representation, zero-extended.
	Number struct {
		Type *Type
		Bits uint64
	}
	// A String is a string attribute, with its escapes resolved.
	String string
	// A Symbol is a reference to a symbol, without its "@".
	Symbol string
	// Unit is the value of an attribute that only has a name.
	Unit struct{}
	// An Array is a list in square brackets.
	Array []Attr
	// An IntArray is "array<i64: ...>" of some width.
	IntArray struct {
		Width  int
		Values []int64
	}
	// Text is any other attribute: "#linalg.iterator_type<parallel>".
	Text string
)

// Elements is "dense<...>" or "dense_resource<...>". Its data is not decoded
// until Load is called.
type Elements struct {
	Type *Type
	// Splat says that one element stands for all.
	Splat bool
	// Resource is the name of the blob that holds the data, or empty.
	// In a built attribute it is a suggestion, which Write makes unique.
	Resource string
	// Alignment is what the blob asks for, in bytes, or 0.
	Alignment uint32
	// Source is the literal, or the blob, as the file spells it.
	Source string
	// Load returns the elements in row-major order, or the one element of a
	// splat. Each is little-endian in the fewest whole bytes that hold it,
	// zero-extended. Load is nil for a resource without data, and for elements
	// that are not numbers of at most 64 bits. It keeps nothing between calls.
	Load func() []byte

	parsed *Elements // points to itself if Source is current, so not in a copy
}

// An AffineMap takes dimensions and symbols to a list of results.
type AffineMap struct {
	Dims, Symbols int
	Results       []*AffineExpr
}

// An AffineOp says what an [AffineExpr] computes.
type AffineOp uint8

// The forms of an affine expression. A difference is a sum with a product by -1.
const (
	AffineConst AffineOp = iota
	AffineDim
	AffineSymbol
	AffineAdd
	AffineMul
	AffineFloorDiv
	AffineCeilDiv
	AffineMod
)

// An AffineExpr is a leaf with the constant or position N, or an operation on X and Y.
type AffineExpr struct {
	Op   AffineOp
	N    int64
	X, Y *AffineExpr
}
