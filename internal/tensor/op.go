package tensor

import (
	"encoding/binary"
	"reflect"
	"slices"
	"strings"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// An Op is an operator of the algebra with its parameters, but without its operands.
type Op interface {
	// infer returns the result's type, or why the op would be invalid.
	infer(g *Graph, in []Term) (*Type, error)
	// usage describes a node to the cost model.
	usage(m *Meter, n Node) cost.Op
	// emit builds MLIR for a node, of exactly the node's type.
	emit(r *raiser, n Node) *mlir.Value
}

// A tosaOp has a spelling in TOSA, at least for some nodes.
type tosaOp interface {
	inTosa(g *Graph, n Node) bool
}

// A folder computes its result from constant operands, when all is static.
type folder interface {
	fold(in []dense.Tensor, shape []int) dense.Tensor
}

// A normalizer has parameters that may not matter, and a normal form without them.
type normalizer interface {
	normal(g *Graph) Op
}

// A refusal is the reason why a node cannot be made.
type refusal string

func (r refusal) Error() string { return string(r) }

const errMismatch = refusal("the operands and parameters do not fit each other")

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
	Name  string
	Kind  Kind
	field int
}

// IsOperand reports whether the argument is one term, or all that remain.
func (a Arg) IsOperand() bool { return a.Kind <= TermsKind }

var (
	signatures []*Signature
	byGoType   = map[reflect.Type]*Signature{}
)

// Signatures lists the built-in ops. Those without a name are hidden from rules.
func Signatures() []*Signature { return signatures }

// define registers an op. Of its arguments, those that name a field are
// parameters. The others are operands, of which "xs..." takes the rest.
func define[T Op](name string, args ...string) *Signature {
	sig := &Signature{Name: name, Op: egraph.Op(len(signatures)), goType: reflect.TypeFor[T]()}
	kinds := map[reflect.Type]Kind{
		reflect.TypeFor[int](): IntKind, reflect.TypeFor[index.Expr](): SizeKind,
		reflect.TypeFor[[]int](): IntsKind, reflect.TypeFor[[]index.Expr](): SizesKind,
		reflect.TypeFor[[][]int](): MapsKind, reflect.TypeFor[*Body](): BodyKind,
	}
	parameters := 0
	for _, name := range args {
		if field, ok := sig.goType.FieldByName(strings.ToUpper(name[:1]) + name[1:]); ok {
			sig.Args = append(sig.Args, Arg{name, kinds[field.Type], field.Index[0]})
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

// A Value is a value of the rule language, whose static types tell what it
// holds: a list, an integer, or the number of a term, a body or a truth.
type Value struct {
	Size index.Expr
	List []Value
}

// Int returns an integer as a Value.
func Int[N ~int | ~int8 | ~int32 | ~int64](n N) Value { return Value{Size: index.Const(int64(n))} }

// Int returns the integer that a static value holds.
func (v Value) Int() int { return int(v.Size.Int()) }

// Term returns the term that a value holds.
func (v Value) Term() Term { return Term(v.Size.Int()) }

// Sizes returns a list of sizes as a Value.
func Sizes(sizes []index.Expr) Value {
	return listOf(sizes, func(n index.Expr) Value { return Value{Size: n} })
}

// Ints returns a list of integers or terms as a Value.
func Ints[N int | Term](ns []N) Value { return listOf(ns, Int) }

// Sizes returns the sizes that a list holds.
func (v Value) Sizes() []index.Expr { return each(v.List, func(n Value) index.Expr { return n.Size }) }

// Ints returns the integers that a static list holds.
func (v Value) Ints() []int { return each(v.List, Value.Int) }

// Static reports whether a value holds no unknown size.
func (v Value) Static() bool {
	return v.Size.Static() && !slices.ContainsFunc(v.List, func(w Value) bool { return !w.Static() })
}

func listOf[T any](xs []T, f func(T) Value) Value { return Value{List: each(xs, f)} }

func each[T, U any](xs []T, f func(T) U) []U {
	ys := make([]U, len(xs))
	for i, x := range xs {
		ys[i] = f(x)
	}
	return ys
}

// Clone returns a value that shares no list with v.
func (v Value) Clone() Value {
	if len(v.List) == 0 {
		return Value{Size: v.Size}
	}
	return listOf(v.List, Value.Clone)
}

// AppendKey appends bytes that tell v from the other values of its type.
func (v Value) AppendKey(key []byte) []byte {
	if len(v.List) == 0 {
		return v.Size.AppendKey(append(key, 0))
	}
	key = binary.AppendUvarint(key, uint64(len(v.List)))
	for _, w := range v.List {
		key = w.AppendKey(key)
	}
	return key
}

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
func (g *Graph) Construct(sig *Signature, args []Value) Term {
	var in []Term
	op := reflect.New(sig.goType).Elem()
	for i, arg := range sig.Args {
		switch v := args[i]; {
		case arg.Kind == TermKind:
			in = append(in, v.Term())
		case arg.Kind == TermsKind:
			in = append(in, each(v.List, Value.Term)...)
		case arg.Kind != SizeKind && arg.Kind != SizesKind && !v.Static():
			return g.refuse(refusal(arg.Name + " is not static"))
		case sig.Declaration == nil:
			g.setField(op.Field(arg.field), v)
		}
	}
	if sig.Declaration != nil {
		return g.Make(declaredOp(sig, args), in...)
	}
	return g.Make(op.Interface().(Op), in...)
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
		*to = each(v.List, Value.Ints)
	case **Body:
		*to = g.Body(v)
	}
}
