package algebra

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
)

// An Op is an operator of the algebra with its parameters, but without its operands.
type Op interface {
	// Infer returns the result's type, or why the op would be invalid.
	Infer(g *Graph, in []Term) (*Type, error)
	// Work says what a node does when the program runs.
	Work(g *Graph, n Node) Work
}

// A folder computes its result from constant operands, when all is static.
type folder interface {
	fold(in []dense.Tensor, shape []int) dense.Tensor
}

// A normalizer has parameters that may not matter, and a normal form without them.
type normalizer interface {
	normal(g *Graph) Op
}

// A Refusal is the reason why a node cannot be made.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// A Limitation is the reason why a node that may be valid is not made: a size is not static, or is past a limit.
type Limitation string

func (l Limitation) Error() string { return string(l) }

// ErrMismatch is the commonest refusal.
const ErrMismatch = Refusal("the operands and parameters do not fit each other")

// A Kind is the type of an argument, to the rule language.
type Kind uint8

// The kinds of argument. The first two are operands, the rest parameters.
const (
	TermKind Kind = iota
	TermsKind
	IntKind
	SizeKind
	IntsKind
	SizesKind
	MapsKind
	BodyKind
)

// A Signature is how rules match and make an op.
type Signature struct {
	Name string
	Op   egraph.Op
	Args []Arg
	// MatchOnly marks an op whose contents rules cannot supply.
	MatchOnly bool
	// Declaration is set for an op that a rule file declares.
	Declaration *Declaration
	goType      reflect.Type
}

// An Arg is an operand or a parameter.
type Arg struct {
	Name string
	Kind Kind
	// perAxis marks a list with an entry for each axis of the first operand.
	perAxis bool
	field   int
}

// IsOperand reports whether the argument is one term, or all that remain.
func (a Arg) IsOperand() bool { return a.Kind <= TermsKind }

var (
	signatures []*Signature
	byGoType   = map[reflect.Type]*Signature{}
)

// Signatures lists the built-in ops. Those without a name are hidden from rules.
func Signatures() []*Signature { return signatures }

// Define registers an op. Of its arguments, those that name a field are
// parameters. The others are operands, of which "xs..." takes the rest.
// A parameter with an entry for each axis of the first operand ends in "[]".
func Define[T Op](name string, args ...string) *Signature {
	sig := &Signature{Name: name, Op: egraph.Op(len(signatures)), goType: reflect.TypeFor[T]()}
	kinds := map[reflect.Type]Kind{
		reflect.TypeFor[int](): IntKind, reflect.TypeFor[index.Expr](): SizeKind,
		reflect.TypeFor[[]int](): IntsKind, reflect.TypeFor[[]index.Expr](): SizesKind,
		reflect.TypeFor[[][]int](): MapsKind, reflect.TypeFor[*Body](): BodyKind,
	}
	parameters := 0
	for _, name := range args {
		name, perAxis := strings.CutSuffix(name, "[]")
		if field, ok := sig.goType.FieldByName(strings.ToUpper(name[:1]) + name[1:]); ok {
			sig.Args = append(sig.Args, Arg{name, kinds[field.Type], perAxis, field.Index[0]})
			parameters++
		} else if name, ok := strings.CutSuffix(name, "..."); ok {
			sig.Args = append(sig.Args, Arg{Name: name, Kind: TermsKind})
		} else {
			sig.Args = append(sig.Args, Arg{Name: name})
		}
	}
	sig.MatchOnly = parameters < sig.goType.NumField()
	signatures = append(signatures, sig)
	byGoType[sig.goType] = sig
	return sig
}

// SignatureOf returns the signature that was defined for an op.
func SignatureOf[T Op]() *Signature { return byGoType[reflect.TypeFor[T]()] }

// parameters returns an op's fields as rules see them, by argument.
func (sig *Signature) parameters(op Op) []Value {
	values := make([]Value, len(sig.Args))
	for i, arg := range sig.Args {
		if arg.IsOperand() {
			continue
		}
		switch field := reflect.ValueOf(op).Field(arg.field).Interface().(type) {
		case int:
			values[i] = Int(field)
		case index.Expr:
			values[i].Size = field
		case []int:
			values[i] = Ints(field)
		case []index.Expr:
			values[i] = Sizes(field)
		case [][]int:
			values[i] = listOf(field, Ints)
		case *Body:
			values[i] = Int(field.id)
		}
	}
	return values
}

// Construct makes a node as a rule spells it. See [Graph.Make].
func (g *Graph) Construct(sig *Signature, args []Value) Term { return g.Place(g.Prepare(sig, args)) }

// Prepare returns the node that a rule spells, for [Graph.Place]. If it is invalid, it has no head, and [Graph.Refusal] says why.
func (g *Graph) Prepare(sig *Signature, args []Value) Node {
	var in []Term
	op := reflect.New(sig.goType).Elem()
	for i, arg := range sig.Args {
		switch v := args[i]; {
		case arg.Kind == TermKind:
			in = append(in, v.Term())
		case arg.Kind == TermsKind:
			in = append(in, lists.Map(v.List, Value.Term)...)
		case arg.Kind != SizeKind && arg.Kind != SizesKind && !v.Static():
			g.refuse(Limitation(arg.Name + " is not static"))
			return Node{}
		case sig.Declaration == nil:
			g.setField(op.Field(arg.field), v)
		}
	}
	if sig.Declaration != nil {
		return g.prepare(NewDeclared(sig, args), in)
	}
	return g.prepare(op.Interface().(Op), in)
}

func (g *Graph) setField(field reflect.Value, v Value) {
	switch to := field.Addr().Interface().(type) {
	case *int:
		*to = v.Int()
	case *index.Expr:
		*to = v.Size
	case *[]int:
		*to = v.Ints()
	case *[]index.Expr:
		*to = v.Sizes()
	case *[][]int:
		*to = lists.Map(v.List, Value.Ints)
	case **Body:
		*to = g.Body(v)
	}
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

// CheckLengths describes a list among the arguments of [Graph.Prepare] whose
// length is not the rank of its operand. It returns nil if there is none.
func (g *Graph) CheckLengths(sig *Signature, args []Value) error {
	for i, arg := range sig.Args {
		if x, n := args[0].Term(), len(args[i].List); arg.perAxis && g.Type(x).IsTensor() && n != len(g.Shape(x)) {
			entries := "entries"
			if n == 1 {
				entries = "entry"
			}
			return fmt.Errorf("%s: %s has %d %s, but %s has rank %d", sig.Name, arg.Name, n, entries, sig.Args[0].Name, len(g.Shape(x)))
		}
	}
	return nil
}
