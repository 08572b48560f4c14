package algebra

import (
	"reflect"
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/index"
)

// A Declaration describes a pure op of any dialect, in generic form. It has one
// result, a tensor with the element type of its first operand. Its parameters
// are attributes: an i64, or an array<i64>.
type Declaration struct {
	MLIR string
	// Infer returns the result's sizes and the bytes that the op moves,
	// or [index.Invalid] for all its operands and its result.
	Infer func(g *Graph, args []Value) (shape []index.Expr, bytes index.Expr, err error)
}

// Declare returns the signature of the nth declared op.
func Declare(n int, name string, args []Arg, d *Declaration) *Signature {
	return &Signature{Name: name, Op: egraph.Op(len(signatures) + n), Args: args, Declaration: d, goType: reflect.TypeFor[Declared]()}
}

// Declared is an op that a rule file declares.
type Declared struct {
	Sig  *Signature
	Args []Value // the parameters
}

var _ = Define[Declared]("")

// NewDeclared returns a declared op with the parameters among some arguments.
func NewDeclared(sig *Signature, args []Value) Declared {
	args = slices.Clone(args)
	for i, arg := range sig.Args {
		if args[i].List = slices.Clone(args[i].List); arg.IsOperand() {
			args[i] = Value{}
		}
	}
	return Declared{sig, args}
}

func (op Declared) arguments(in []Term) []Value {
	return Node{&Head{Sig: op.Sig, Parameters: op.Args}, in}.Arguments()
}

func (op Declared) Infer(g *Graph, in []Term) (*Type, error) {
	if len(in) == 0 {
		return nil, ErrMismatch
	}
	shape, _, err := op.Sig.Declaration.Infer(g, op.arguments(in))
	if err != nil {
		return nil, err
	}
	return g.Types.Tensor(g.Elem(in[0]), shape)
}

func (op Declared) Work(g *Graph, n Node) Work {
	work := g.Reads(cost.Other, n, n.In...)
	if _, bytes, err := op.Sig.Declaration.Infer(g, op.arguments(n.In)); err == nil && bytes.Valid() {
		work.Bytes = &bytes
	}
	return work
}
