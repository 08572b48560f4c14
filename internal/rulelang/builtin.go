package rulelang

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/types"
)

// A builtin is a word of the general vocabulary. Its error abandons the match.
type builtin struct {
	params []param
	result typ
	run    func(e *Evaluator, args []value) (value, error)
	// standIn, if set, runs instead where there is an [Oracle].
	standIn standIn
}

func function(params []param, result typ, run func(*Evaluator, []value) (value, error)) builtin {
	return builtin{params: params, result: result, run: run}
}

func (b builtin) with(s standIn) builtin {
	b.standIn = s
	return b
}

type param struct {
	name string
	typ  typ
}

var (
	errUnknown   = errors.New("it is not known to hold")
	errNotStatic = errors.New("a number must be known while rewriting")
	errTooLarge  = errors.New("a size is too large or too complex")
)

// maxGrouped bounds the ranks that groups takes, as its work is quadratic.
const maxGrouped = 64

var builtins = map[string]builtin{
	"len": function([]param{{"xs", listType}}, intType, func(_ *Evaluator, args []value) (value, error) {
		return algebra.Int(len(args[0].List)), nil
	}),
	"range": function([]param{{"n", intType}}, intsType, func(e *Evaluator, args []value) (value, error) {
		if !args[0].Static() || args[0].Int() > maxSteps {
			return value{}, errNotStatic
		}
		for len(e.naturals) < args[0].Int() {
			e.naturals = append(e.naturals, algebra.Int(len(e.naturals)))
		}
		return value{List: e.naturals[:max(args[0].Int(), 0)]}, nil
	}),
	"order": function([]param{{"keys", intsType}}, intsType, order),
	"sum":   total(index.Const(0), index.Expr.Add),
	"prod":  total(index.Const(1), index.Expr.Mul),
	"min":   extreme(index.Expr.Min, 0),
	"max":   extreme(index.Expr.Max, 1),
	"div": function([]param{{"a", intType}, {"b", intType}}, intType, func(e *Evaluator, args []value) (value, error) {
		if q := args[0].Size.Div(args[1].Size); q.Valid() {
			return value{Size: q}, nil
		}
		return value{}, fmt.Errorf("cannot divide %s by %s", e.Graph.Format(args[0].Size), e.Graph.Format(args[1].Size))
	}).with(askQuotient),
	"multiple": function([]param{{"a", intType}, {"b", intType}}, boolType, func(_ *Evaluator, args []value) (value, error) {
		if ok := args[0].Size.Div(args[1].Size).Valid(); ok || args[0].Static() && args[1].Static() {
			return boolean(ok), nil
		}
		return algebra.Int(index.Unknown), nil
	}).with(askMultiple),
	"static": function([]param{{"n", anyType}}, boolType, func(_ *Evaluator, args []value) (value, error) {
		return boolean(args[0].Static()), nil
	}).with(askStatic),

	"shape": ofTerm(intsType, func(g *algebra.Graph, x algebra.Term) value { return g.Type(x).Sizes() }),
	"type":  ofTerm(intsType, func(g *algebra.Graph, x algebra.Term) value { return algebra.Ints(algebra.Dims(g.Type(x).MLIR)) }).with(notSymbolic),
	"groups": function([]param{{"from", intsType}, {"to", intsType}}, intsType.list().list(), func(e *Evaluator, args []value) (v value, _ error) {
		if max(len(args[0].List), len(args[1].List)) > maxGrouped {
			return v, errTooLarge
		}
		for _, g := range e.Graph.Groups(args[0].Sizes(), args[1].Sizes()) {
			v.List = append(v.List, value{List: []value{algebra.Ints(g.From), algebra.Ints(g.To)}})
		}
		return v, nil
	}),

	"is_scalar":   termTest(func(g *algebra.Graph, x algebra.Term) bool { return !g.Type(x).IsTensor() }),
	"is_constant": termTest((*algebra.Graph).IsConstant).with(askWhether),
	"is_literal":  termTest((*algebra.Graph).IsLiteral).with(askWhether),
	"is_iota":     termTest((*algebra.Graph).IsIota),
	"is_known":    termTest((*algebra.Graph).IsKnown).with(askWhether),
	"is_zero":     termTest((*algebra.Graph).IsZero).with(askWhether),
	"is_needed":   termTest((*algebra.Graph).IsNeeded).with(askWhether),
	"is_shuffled": termTest((*algebra.Graph).IsShuffled).with(askWhether),
	"is_written":  termTest((*algebra.Graph).IsWritten).with(askWhether),
	"is_float":    termTest(func(g *algebra.Graph, x algebra.Term) bool { return g.Elem(x).Kind == types.FloatType }).with(askWhether),
	"bits":        ofTerm(intType, func(g *algebra.Graph, x algebra.Term) value { return algebra.Int(algebra.Bits(g.Elem(x))) }).with(askNumber),
	"like":        ofTerm(bodyType, func(g *algebra.Graph, x algebra.Term) value { return g.Like(x) }),
	"accumulates": bodyTest((*algebra.Body).Accumulates),
	"is_named":    bodyTest((*algebra.Body).IsNamed).with(askWhether),
	"has_maps":    bodyTest((*algebra.Body).HasMaps).with(askWhether),
	"may_trap":    bodyTest((*algebra.Body).MayTrap).with(askWhether),
	"has_windows": bodyTest((*algebra.Body).HasWindows),

	"has_zero": function([]param{{"x", termType}}, boolType, func(e *Evaluator, args []value) (value, error) {
		e.tracer.recording = nil // as for a value
		return boolean(e.Graph.HasZero(args[0].Term())), nil
	}).with(askWhether),
	"has_value": function([]param{{"x", termType}}, boolType, func(e *Evaluator, args []value) (value, error) {
		_, err := constantValue(e, args)
		return boolean(err == nil), nil
	}).with(askWhether),
	"value": function([]param{{"x", termType}}, intType, constantValue).with(askNumber),

	"copy_sources": ofCopies(termType, copySource).with(notSymbolic),
	"copy_pieces":  ofCopies(intsType.list().list(), copyPiece).with(notSymbolic),

	"can_fold_cast": ofMatch(boolType, func(e *Evaluator, n algebra.Node) (value, error) { return boolean(e.Graph.CanFoldCast(n)), nil }).with(notSymbolic),
	"fold_casts":    ofMatch(termType, func(e *Evaluator, n algebra.Node) (value, error) { return e.made(e.Graph.FoldCasts(n)) }).with(notSymbolic),
	"evaluate":      ofMatch(termType, func(e *Evaluator, n algebra.Node) (value, error) { return e.made(e.Graph.Fold(n)) }).with(notSymbolic),
}

// order returns the positions of some keys from the least key up.
func order(_ *Evaluator, args []value) (value, error) {
	if !args[0].Static() {
		return value{}, errNotStatic
	}
	keys, positions := args[0].List, lists.Range(len(args[0].List))
	slices.SortStableFunc(positions, func(i, j int) int { return cmp.Compare(keys[i].Int(), keys[j].Int()) })
	return algebra.Ints(positions), nil
}

var errNoValue = errors.New("it is not one integer throughout")

func constantValue(e *Evaluator, args []value) (value, error) {
	d := e.Graph.Data(args[0].Term())
	if d == nil {
		return value{}, errNoValue
	}
	e.tracer.recording = nil // traits do not tell constants apart
	if n, ok := algebra.Integer(d.Type.Elem(), d.Bits); ok && d.Splat {
		return size(index.Const(n))
	}
	return value{}, errNoValue
}

func size(n index.Expr) (value, error) {
	if !n.Valid() {
		return value{}, errTooLarge
	}
	return value{Size: n}, nil
}

func total(neutral index.Expr, f func(a, b index.Expr) index.Expr) builtin {
	return function([]param{{"xs", intsType}}, intType, func(_ *Evaluator, args []value) (value, error) {
		n := neutral
		for _, x := range args[0].List {
			n = f(n, x.Size)
		}
		return size(n)
	})
}

// extreme takes its argument number pick if the first is known to be at most the second.
func extreme(f func(a, b index.Expr) index.Expr, pick int) builtin {
	return function([]param{{"a", intType}, {"b", intType}}, intType, func(e *Evaluator, args []value) (value, error) {
		switch a, b := args[0].Size, args[1].Size; {
		case e.Graph.Sizes.AtMost(a, b) == index.True:
			return args[pick], nil
		case e.Graph.Sizes.AtMost(b, a) == index.True:
			return args[1-pick], nil
		default:
			return size(f(a, b))
		}
	})
}

func ofTerm(result typ, f func(*algebra.Graph, algebra.Term) value) builtin {
	return function([]param{{"x", termType}}, result, func(e *Evaluator, args []value) (value, error) {
		return f(e.Graph, args[0].Term()), nil
	})
}

func termTest(f func(*algebra.Graph, algebra.Term) bool) builtin {
	return ofTerm(boolType, func(g *algebra.Graph, x algebra.Term) value { return boolean(f(g, x)) })
}

func bodyTest(f func(*algebra.Body) bool) builtin {
	return function([]param{{"f", bodyType}}, boolType, func(e *Evaluator, args []value) (value, error) {
		return boolean(f(e.Graph.Body(args[0]))), nil
	})
}

// ofMatch makes a builtin that takes a line of the pattern, and works on the op matched there.
func ofMatch(result typ, f func(*Evaluator, algebra.Node) (value, error)) builtin {
	return function([]param{{"matched", termType}}, result, func(e *Evaluator, args []value) (value, error) {
		n, err := e.matched(args[0])
		if err != nil {
			return value{}, err
		}
		return f(e, n)
	})
}

// matched returns the op that the pattern matched for a value. Its caller may look past that op, so no trace is kept.
func (e *Evaluator) matched(class value) (algebra.Node, error) {
	e.tracer.recording = nil
	for i, n := range slices.Backward(e.nodes) {
		if e.slots[e.variant.classSlots[e.variant.Pattern[i].Class]].Size == class.Size {
			return n, nil
		}
	}
	return algebra.Node{}, errors.New("the value is not the result of an op in the pattern")
}
