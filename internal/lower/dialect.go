package lower

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// A Dialect says how its ops are viewed, and how it spells nodes.
type Dialect struct {
	// Prefixes start the names of its ops.
	Prefixes []string
	// Common says that any function may gain its ops. Otherwise only one that has some may.
	Common bool
	// Unlisted describes the ops that the parser knows, and [Dialect.Op] was not told of.
	Unlisted OpInfo
	// ScalarBodies says that a region of its ops computes one element, unless the op [Stops], as a loop may.
	ScalarBodies bool
	// Destination, if set, returns the position of the first operand that gives a result its type, or -1.
	Destination func(*mlir.Op) int
	// Pins, if set, returns the pure ops of a file that must stay as they are. It is given any one of its units.
	Pins func(*Unit, *mlir.File) *set.Set[*mlir.Op]
	// Weights, if set, returns the pinned ops of a file whose results are fixed before it runs.
	Weights func(*mlir.File) *set.Set[*mlir.Op]
	// Convert, if set, gives a value a type that is more or less static.
	Convert func(r *Raiser, v *mlir.Value, to *algebra.Type) *mlir.Value
	// SpellBody, if set, gives a body that has only steps the form and the name of an op that computes it, if there is one.
	SpellBody func(*Unit, *algebra.Body) bool
	// LooseTypes says that its ops take operands of any compatible type, so that a sharper one gains nothing.
	LooseTypes bool
	// FusesSlices says that its usual back end reads a slice in place. A product in pieces then saves no copy, and rereads a factor.
	FusesSlices bool

	ops      map[string]*OpInfo
	spellers map[*algebra.Signature]*speller
}

// An OpInfo describes an op. The zero value is a pure op without a view.
type OpInfo struct {
	Effects Effects
	// View restates the op in the algebra. Attrs are the attributes that it understands.
	View  func(*Viewer) algebra.Term
	Attrs []string
	// AllAttrs says that the view carries every attribute that the op is defined to have.
	AllAttrs bool
	// Shape and Kind stand in where there is no view. The shape's entries may be invalid.
	Shape func(*Viewer) []index.Expr
	Kind  cost.Kind
	// IsSize says that the result is an index that is not negative.
	IsSize bool
	// MergesInto reports whether the new op that gives this new one its operand may take over its result.
	MergesInto func(producer *mlir.Op, result *mlir.Type) bool
}

// Effects are what an op does besides giving results.
type Effects uint8

// The effects, from least to most.
const (
	Pure Effects = iota
	// Local is for an op that is pure within the scalar body that holds it, such as a yield.
	Local
	// Ordered is for one that must keep its place.
	Ordered
	// Stops is for one that may also stop the run, as an assertion does.
	Stops
	// Unknown is for one that may do anything.
	Unknown
)

// Op describes some ops, whose names spaces separate.
func (d *Dialect) Op(names string, info OpInfo) {
	if d.ops == nil {
		d.ops = map[string]*OpInfo{}
	}
	for name := range strings.FieldsSeq(names) {
		d.ops[name] = &info
	}
}

// Names lists the keys of a table of ops, as [Dialect.Op] takes them.
func Names[V any](table map[string]V) string {
	return strings.Join(slices.Collect(maps.Keys(table)), " ")
}

// A Speller writes nodes of the op T.
type Speller[T algebra.Op] struct {
	// Can, if set, reports whether it can write a node.
	Can func(b *Block, op T, n algebra.Node) bool
	// Name is that of the op that it writes.
	Name string
	// Describe, if set, takes that op, and returns the one or more that it really writes. The last gives the result.
	Describe func(m *Meter, op T, n algebra.Node, usage cost.Op) []cost.Op
	// Reads, if set, returns the classes that Emit takes in place of the node's operands. An op may imply
	// an operand, as a product implies the zeros that it starts from, or have one built in, as a convolution has a pad.
	Reads func(b *Block, op T, n algebra.Node) []algebra.Term
	// Emit builds the ops, and returns a value of exactly the node's type.
	Emit func(r *Raiser, op T, n algebra.Node) *mlir.Value
}

type speller = Speller[algebra.Op]

// Spell gives a dialect its speller for an op. A dialect without one cannot write that op.
func Spell[T algebra.Op](d *Dialect, s Speller[T]) {
	if algebra.SignatureOf[T]() == nil {
		panic(fmt.Sprintf("%T has a speller, but no algebra.Define", *new(T)))
	}
	if d.spellers == nil {
		d.spellers = map[*algebra.Signature]*speller{}
	}
	d.spellers[algebra.SignatureOf[T]()] = &speller{
		Name: s.Name,
		Can:  func(b *Block, op algebra.Op, n algebra.Node) bool { return s.Can == nil || s.Can(b, op.(T), n) },
		Describe: func(m *Meter, op algebra.Op, n algebra.Node, usage cost.Op) []cost.Op {
			if s.Describe == nil {
				return []cost.Op{usage}
			}
			return s.Describe(m, op.(T), n, usage)
		},
		Reads: func(b *Block, op algebra.Op, n algebra.Node) []algebra.Term {
			if s.Reads == nil {
				return n.In
			}
			return s.Reads(b, op.(T), n)
		},
		Emit: func(r *Raiser, op algebra.Op, n algebra.Node) *mlir.Value { return s.Emit(r, op.(T), n) },
	}
}

// A Table lists dialects, by preference. A function that has none but common ones may gain ops of the first.
type Table []*Dialect

var unknownOp = &OpInfo{Effects: Unknown}

// find returns the number of an op's dialect, or -1, and what that says of the op.
func (t Table) find(op *mlir.Op) (int, *OpInfo) {
	i := slices.IndexFunc(t, func(d *Dialect) bool { return slices.Contains(d.Prefixes, op.Dialect()) })
	if i < 0 || op.Opaque || !mlir.Knows(op.Name) {
		return i, unknownOp
	}
	return i, cmp.Or(t[i].ops[op.Name], &t[i].Unlisted)
}

// A Survey is something that a dialect finds out once about each unit.
type Survey[T any] struct{ Find func(*Unit) T }

// Of returns the result for a unit.
func (s *Survey[T]) Of(u *Unit) T {
	if _, done := u.surveys[s]; !done {
		u.surveys[s] = s.Find(u)
	}
	return u.surveys[s].(T)
}
