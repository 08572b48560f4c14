package rulelang

import (
	"errors"

	"github.com/satin/satin/internal/index"
)

// An Oracle decides what a match on symbolic sizes leaves open. One that answers
// in every way, over many evaluations, sees all that a rule can do on matches of that form.
type Oracle interface {
	// Decide answers a comparison.
	Decide(Comparison) bool
	// Knows says whether known(c) is to hold, given the comparisons that keep c unknown.
	// If it does but c then comes out false, Abandon is called.
	// The condition names c, and isEquation says that c holds only if its one open equation does.
	Knows(condition string, open []Comparison, isEquation bool) bool
	Abandon()
	// Holds answers a question on which no meaning depends, and Number one for a number.
	Holds(question string) bool
	Number(question string) index.Expr
	// Quotient returns a over b, which is exact or else rounded down.
	Quotient(a, b index.Expr, exact bool) index.Expr
}

// A Comparison asks whether a difference is 0 or, unless it is an Equation, at least that.
type Comparison struct {
	Difference index.Expr
	Equation   bool
}

// TrapQuestion is what an oracle is asked about may_trap.
func TrapQuestion(f value) string { return question("may_trap", f) }

func question(name string, args ...value) string {
	return string(value{List: args}.AppendKey([]byte(name)))
}

// decide puts an unknown comparison to the oracle.
func (e *Evaluator) decide(t index.Truth, a, b index.Expr, equation bool) index.Truth {
	if t != index.Unknown || e.Oracle == nil || e.stopped() {
		return t
	}
	c := Comparison{b.Sub(a), equation}
	if e.open != nil {
		*e.open = append(*e.open, c)
		return t
	}
	return index.TruthOf(e.Oracle.Decide(c))
}

// needsEquation reports whether one equation is open, and the condition is false if it fails.
func (e *Evaluator) needsEquation(condition code, open []Comparison) bool {
	if len(open) != 1 || !open[0].Equation {
		return false
	}
	oracle, outer := e.Oracle, e.open
	defer func() { e.Oracle, e.open = oracle, outer }()
	e.Oracle, e.open = denying{oracle}, nil
	return truth(condition(e)) == index.False
}

// denying is an oracle to which no open comparison holds.
type denying struct{ Oracle }

func (denying) Decide(Comparison) bool { return false }

var errNotSymbolic = errors.New("it needs the ops of a real program")

// A standIn answers for the builtin of some name, on symbolic terms.
type standIn func(o Oracle, name string, args []value) (value, error)

func askWhether(o Oracle, name string, args []value) (value, error) {
	return boolean(o.Holds(question(name, args...))), nil
}

func askNumber(o Oracle, name string, args []value) (value, error) {
	return size(o.Number(question(name, args...)))
}

func askStatic(o Oracle, name string, args []value) (value, error) {
	return boolean(args[0].Static() || o.Holds(question(name, args...))), nil
}

func askQuotient(o Oracle, _ string, args []value) (value, error) {
	return size(o.Quotient(args[0].Size, args[1].Size, true))
}

func askMultiple(o Oracle, name string, args []value) (value, error) {
	a, b := args[0].Size, args[1].Size
	return boolean(a.Div(b).Valid() || (!a.Static() || !b.Static()) && o.Holds(question(name, args...)) && o.Quotient(a, b, true).Valid()), nil
}

func notSymbolic(Oracle, string, []value) (value, error) { return value{}, errNotSymbolic }

// divide is "//" or "%" by a size that the oracle takes for a constant.
func (e *Evaluator) divide(a, b index.Expr, symbol string) index.Expr {
	q := e.Oracle.Quotient(a, b, false)
	if symbol == "%" {
		return a.Sub(q.Mul(b))
	}
	return q
}
