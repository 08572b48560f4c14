package algebra

import (
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/types"
)

// A Formula is a tree of scalar ops, by which a rule looks into a body or makes one.
type Formula struct {
	Kind FormulaKind
	// Op is one of [ScalarOps].
	Op   string
	Args []Formula
	N    int64 // an operand's position, or a number
}

// A FormulaKind says what a [Formula] is.
type FormulaKind uint8

// The kinds of formula.
const (
	OpFormula FormulaKind = iota
	OperandFormula
	AccumulatorFormula
	NumberFormula
	// AnyFormula is anything that does not read the accumulator.
	AnyFormula
)

// scalarOps has the ops that a formula may name, with how many operands each takes, on floats and on signed integers.
var scalarOps = map[string]struct {
	arity          int
	float, integer string
}{
	"add": {2, "arith.addf", "arith.addi"}, "sub": {2, "arith.subf", "arith.subi"}, "mul": {2, "arith.mulf", "arith.muli"},
	"div": {2, "arith.divf", "arith.divsi"}, "neg": {1, "arith.negf", ""}, "abs": {1, "math.absf", "math.absi"},
	"max": {2, "arith.maximumf", "arith.maxsi"}, "min": {2, "arith.minimumf", "arith.minsi"},
	"andi": {2, "", "arith.andi"}, "ori": {2, "", "arith.ori"}, "xori": {2, "", "arith.xori"},
	"select": {3, "arith.select", "arith.select"}, "sqrt": {1, "math.sqrt", ""}, "exp": {1, "math.exp", ""}, "log": {1, "math.log", ""},
	"tanh": {1, "math.tanh", ""}, "floor": {1, "math.floor", ""}, "ceil": {1, "math.ceil", ""},
	"widen": {1, "arith.extf", "arith.extsi"}, "widen_unsigned": {1, "", "arith.extui"}, "narrow": {1, "arith.truncf", "arith.trunci"},
}

// commutative ops match their operands in either order.
var commutative = []string{"add", "mul", "max", "min", "andi", "ori", "xori"}

// ScalarOps returns the arity of each op that a formula may name.
func ScalarOps() map[string]int {
	arities := map[string]int{}
	for name, op := range scalarOps {
		arities[name] = op.arity
	}
	return arities
}

// Has reports whether a formula has a part of some kind.
func (x Formula) Has(kind FormulaKind) bool {
	return x.Kind == kind || slices.ContainsFunc(x.Args, func(arg Formula) bool { return arg.Has(kind) })
}

// Operands returns how many a body must have to compute the formula.
func (x Formula) Operands() (n int) {
	if x.Kind == OperandFormula {
		return int(x.N) + 1
	}
	for _, arg := range x.Args {
		n = max(n, arg.Operands())
	}
	return n
}

// on returns the name of the step on some type, and its operands. An integer is negated by taking it from 0.
func (x Formula) on(t *types.Type) (string, []Formula) {
	if x.Op == "neg" && t.Kind != types.FloatType {
		return "arith.subi", []Formula{{Kind: NumberFormula}, x.Args[0]}
	}
	return ByKind(t, scalarOps[x.Op].float, scalarOps[x.Op].integer), x.Args
}

// Computes reports whether the body's result is a formula.
func (f *Body) Computes(x Formula) bool {
	return f.ReadsInit == x.Has(AccumulatorFormula) && f.matches(f.Result, x)
}

func (f *Body) matches(r Ref, x Formula) bool {
	switch x.Kind {
	case OperandFormula:
		return r.Kind == OperandRef && int64(r.N) == x.N
	case AccumulatorFormula:
		return r.Kind == AccumulatorRef
	case AnyFormula:
		return r.Kind != UnknownRef && !f.readsAccumulator(r)
	case NumberFormula:
		if r.Kind != LiteralRef {
			return false
		}
		n, ok := Integer(r.Type, r.N)
		return ok && n == x.N
	}
	if r.Kind != StepRef {
		return false
	}
	s := f.Steps[r.N]
	name, args := x.on(s.Type)
	if s.Name != name || len(s.In) != len(args) || !s.isPlain() {
		return false
	}
	return slices.EqualFunc(s.In, args, f.matches) || slices.Contains(commutative, x.Op) && f.matches(s.In[0], args[1]) && f.matches(s.In[1], args[0])
}

func (f *Body) readsAccumulator(r Ref) bool {
	reads := make([]bool, len(f.Steps))
	is := func(r Ref) bool { return r.Kind == AccumulatorRef || r.Kind == StepRef && reads[r.N] }
	for i, s := range f.Steps {
		reads[i] = slices.ContainsFunc(s.In, is)
	}
	return is(r)
}

// isPlain rules out a step that rounds in another way, or that promises not to overflow, which it might on other operands.
func (s Step) isPlain() bool {
	return !s.Inexact && (s.Attrs == nil || !strings.Contains(s.Attrs.String(), "nsw") && !strings.Contains(s.Attrs.String(), "nuw"))
}

// Integer returns the integer that the bits of a number are, if any. -0.0 is none, and an i1 is 0 or 1.
func Integer(t *types.Type, bits uint64) (int64, bool) {
	if t.Kind == types.IndexType || t.Kind == types.IntType && t.Width == 1 {
		return int64(bits), true
	}
	number, ok := Arithmetic(t)
	if !ok {
		return 0, false
	}
	return number.Integer(bits)
}

// BodyOf returns a body that computes a formula on elements of one type, as the dialect of the latest match spells it.
func (g *Graph) BodyOf(x Formula, elem *types.Type) (Value, error) {
	f := &Body{Elem: elem, ReadsInit: x.Has(AccumulatorFormula)}
	number, ok := Arithmetic(elem)
	var add func(x Formula, t *types.Type) Ref
	add = func(x Formula, t *types.Type) Ref {
		switch x.Kind {
		case OperandFormula:
			return Ref{OperandRef, uint64(x.N), t}
		case AccumulatorFormula:
			return Ref{AccumulatorRef, 0, t}
		case NumberFormula:
			bits := number.FromInteger(x.N)
			n, exact := Integer(t, bits)
			ok = ok && exact && n == x.N
			return Ref{LiteralRef, bits, t}
		}
		name, args := x.on(t)
		ok = ok && name != ""
		return f.Add(name, t, lists.Map(lists.Range(len(args)), func(i int) Ref {
			if x.Op == "select" && i == 0 {
				ok = ok && args[0].Kind == OperandFormula
				return add(args[0], types.Int(1))
			}
			return add(args[i], t)
		})...)
	}
	if ok {
		f.Result = add(x, elem)
	}
	if !ok || g.options.SpellBody == nil || !g.options.SpellBody(f) {
		return Value{}, Refusal("the function's dialects have no such op on " + elem.Text)
	}
	return g.Intern(f).Value(), nil
}
