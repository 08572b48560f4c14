package tensor

import (
	"reflect"
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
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
	sig  *Signature
	args []Value // the parameters
}

func declaredOp(sig *Signature, args []Value) Declared {
	args = slices.Clone(args)
	for i, arg := range sig.Args {
		if args[i].List = slices.Clone(args[i].List); arg.IsOperand() {
			args[i] = Value{}
		}
	}
	return Declared{sig, args}
}

// Arguments returns a node's operands and parameters, as its signature orders them.
func (n Node) Arguments() []Value {
	args, in := slices.Clone(n.Parameters), n.In
	for i, arg := range n.Sig.Args {
		switch arg.Kind {
		case TermKind:
			args[i], in = Int(in[0]), in[1:]
		case TermsKind:
			args[i] = Ints(in)
		}
	}
	return args
}

func viewDeclared(v *viewer, sig *Signature) Term {
	args, operands, attrs := make([]Value, len(sig.Args)), each(v.op.Operands, v.class), 0
	for i, arg := range sig.Args {
		switch value := v.op.Attrs.Get(arg.Name).(type) {
		case mlir.Number:
			args[i], attrs = Int(value.Int()), attrs+1
			v.partial = v.partial || arg.Kind != IntKind || value.Type.Text != "i64"
		case mlir.IntArray:
			args[i], attrs = Sizes(index.Consts(value.Values)), attrs+1
			v.partial = v.partial || arg.Kind != IntsKind || value.Width != 64
		default:
			switch {
			case arg.Kind == TermsKind:
				args[i], operands = Ints(operands), nil
			case arg.Kind == TermKind && len(operands) > 0:
				args[i], operands = Int(operands[0]), operands[1:]
			default:
				return Refused
			}
		}
	}
	if v.partial || len(operands) > 0 || attrs < len(v.op.Attrs) || len(v.op.Results) > 1 {
		return Refused
	}
	t := v.Construct(sig, args)
	if t != Refused {
		v.node = Node{v.head(declaredOp(sig, args), v.Type(t), len(v.op.Operands)), each(v.op.Operands, v.class)}
	}
	return t
}

func (op Declared) arguments(in []Term) []Value {
	return Node{&Head{Sig: op.sig, Parameters: op.args}, in}.Arguments()
}

func (op Declared) infer(g *Graph, in []Term) (*Type, error) {
	if len(in) == 0 {
		return nil, errMismatch
	}
	shape, _, err := op.sig.Declaration.Infer(g, op.arguments(in))
	if err != nil {
		return nil, err
	}
	return g.tensor(g.elem(in[0]), shape)
}

func (Declared) inTosa(*Graph, Node) bool { return true }

func (op Declared) usage(m *Meter, n Node) cost.Op {
	usage := m.moves(op.sig.Declaration.MLIR, n, n.In...)
	if _, bytes, err := op.sig.Declaration.Infer(m.g, op.arguments(n.In)); err == nil && bytes.Valid() {
		usage.Bytes = max(m.estimate(bytes), 0)
	}
	return usage
}

func (op Declared) emit(r *raiser, n Node) *mlir.Value {
	var attrs []mlir.NamedAttr
	for i, arg := range op.sig.Args {
		switch arg.Kind {
		case IntKind:
			attrs = append(attrs, intAttr(arg.Name, 64, op.args[i].Int()))
		case IntsKind:
			attrs = append(attrs, intsAttr(arg.Name, op.args[i].Ints()))
		}
	}
	return r.add(op.sig.Declaration.MLIR, n.Type.MLIR, each(n.In, r.value), attrs...)
}
