package rulelang

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
)

// These take a part of the rule's text as it stands, and not its value.
var quoting = map[string][]param{
	"computes": {{"f", bodyType}, {"formula", anyType}},
	"body":     {{"x", termType}, {"formula", anyType}},
	"is_op":    {{"f", bodyType}, {"name", anyType}},
	"has_type": {{"x", termType}, {"name", anyType}},
}

// quote compiles a call of one of those.
func (s *scope) quote(e *Expr) (code, typ) {
	params := quoting[e.Text]
	if !s.hasArity(e, params) {
		return nil, anyType
	}
	subject, quoted, site := s.want(e.Args[0], params[0].typ), e.Args[1], s.site(e, "")
	var run func(*Evaluator, value) value
	result, mayHold := boolType, func(*Evaluator, value) bool { return true }
	switch e.Text {
	case "computes":
		x := s.formula(quoted, true)
		run = func(e *Evaluator, f value) value { return boolean(e.Graph.Body(f).Computes(x)) }
		mayHold = func(e *Evaluator, f value) bool {
			lacksOperands := func(n algebra.Node) bool {
				op, ok := n.Op.(algebra.Generic)
				return ok && op.Body == e.Graph.Body(f) && len(op.Maps) < x.Operands()
			}
			return e.Graph.Body(f).ReadsInit == x.Has(algebra.AccumulatorFormula) && !slices.ContainsFunc(e.nodes, lacksOperands)
		}
	case "body":
		x := s.formula(quoted, false)
		run, result = func(e *Evaluator, like value) value {
			f, err := e.Graph.BodyOf(x, e.Graph.Elem(like.Term()))
			if err != nil {
				e.refuse(site, err)
			}
			return f
		}, bodyType
	case "is_op":
		run = func(e *Evaluator, f value) value { return boolean(e.Graph.Body(f).Name == quoted.Text) }
	case "has_type":
		run = func(e *Evaluator, x value) value { return boolean(e.Graph.Elem(x.Term()).Text == quoted.Text) }
	}
	if params[1].name == "name" && quoted.Kind != String {
		s.errorf(quoted, "want a name in quotes")
	}
	return func(e *Evaluator) value {
		switch v := subject(e); {
		case !e.spend(site, 1):
			return value{}
		case e.Oracle != nil && result == boolType:
			return boolean(mayHold(e, v) && e.Oracle.Holds(question(site.Source(), v)))
		default:
			return run(e, v)
		}
	}, result
}

var (
	operandName    = regexp.MustCompile(`^x\d{1,3}$`)
	scalarOperator = map[string]string{"+": "add", "-": "sub", "*": "mul"}
)

// formula reads a tree of scalar ops. One that is only matched may have wildcards and change the type.
func (s *scope) formula(e *Expr, matched bool) algebra.Formula {
	x, err := ReadFormula(e)
	if mistake, ok := errors.AsType[formulaError](err); ok {
		s.errorf(mistake.at, "%s", mistake.message)
	} else if !matched && !canMake(x) {
		s.errorf(e, "a new body has one type throughout, and no wildcard")
	}
	return x
}

func canMake(x algebra.Formula) bool {
	return x.Kind != algebra.AnyFormula && !strings.HasPrefix(x.Op, "widen") && x.Op != "narrow" && lists.All(x.Args, canMake)
}

type formulaError struct {
	at      *Expr
	message string
}

func (e formulaError) Error() string { return e.message }

// ReadFormula returns the formula that an expression is.
func ReadFormula(e *Expr) (x algebra.Formula, err error) {
	args := e.Args
	switch arities := algebra.ScalarOps(); {
	case e.Kind == Name && e.Text == "_":
		x.Kind = algebra.AnyFormula
	case e.Kind == Name && e.Text == "acc":
		x.Kind = algebra.AccumulatorFormula
	case e.Kind == Name && operandName.MatchString(e.Text):
		x.Kind = algebra.OperandFormula
		x.N, _ = strconv.ParseInt(e.Text[1:], 10, 64)
	case e.Kind == Number:
		x.Kind = algebra.NumberFormula
		if x.N, err = strconv.ParseInt(e.Text, 10, 64); err != nil {
			return x, formulaError{e, "the number does not fit 64 bits"}
		}
	case e.Kind == Operator && e.Text == "-" && args[0].End == 0 && args[1].Kind == Number: // the parser supplies the 0
		x, err = ReadFormula(args[1])
		x.N = -x.N
		return x, err
	case e.Kind == Operator && e.Text == "-" && args[0].End == 0:
		x.Op, args = "neg", args[1:]
	case e.Kind == Operator && scalarOperator[e.Text] != "":
		x.Op = scalarOperator[e.Text]
	case e.Kind == Call && arities[e.Text] == len(args) && len(args) > 0:
		x.Op = e.Text
	case e.Kind == Call && arities[e.Text] > 0:
		return x, formulaError{e, "got " + strconv.Itoa(len(args)) + " arguments, but " + e.Text + " takes " + strconv.Itoa(arities[e.Text])}
	default:
		return x, formulaError{e, "a formula has x0, x1 and so on, acc, _, integers, + - * and " + strings.Join(slices.Sorted(maps.Keys(arities)), ", ")}
	}
	for _, arg := range args {
		part, err := ReadFormula(arg)
		if err != nil {
			return x, err
		}
		x.Args = append(x.Args, part)
	}
	return x, nil
}
