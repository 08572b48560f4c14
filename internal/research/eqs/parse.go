package eqs

import (
	"math"
	"strconv"
	"strings"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/sexp"
)

const maxRuleOps = 256 // on both sides together

// leafOp is the operator of v0, v1 and so on. Each leaf has a head of its own.
const leafOp egraph.Op = 0

type operator struct {
	head  egraph.Head
	arity int
}

// A parser reads a line at a time.
type parser struct {
	Workload
	sexp.Scanner

	operators map[string]operator
	ops       egraph.Op // declared so far
	terms     []egraph.ID
	variables map[string]egraph.Var // of the current rule
	ruleOps   int
	hasRun    bool
}

func newParser(file string) *parser {
	return &parser{
		Workload:  Workload{graph: egraph.New()},
		Scanner:   sexp.Scanner{File: file, Comment: '#', End: "the end of the line"},
		operators: map[string]operator{},
	}
}

// Parse reads a workload. Its error has a position.
func Parse(file, text string) (*Workload, error) {
	p, number := newParser(file), 0
	for line := range strings.SplitSeq(strings.TrimPrefix(text, "\uFEFF"), "\n") {
		number++
		p.Start(strings.TrimSuffix(line, "\r"), number)
		if p.statement(); p.Err != nil {
			return nil, p.Err
		}
	}
	if !p.hasRun {
		p.Failf(`the file has no "run" line`)
		return nil, p.Err
	}
	w := p.Workload
	return &w, nil
}

func (p *parser) statement() {
	if p.Token == "" {
		return
	}
	switch {
	case p.hasRun:
		p.Failf(`nothing may follow the "run" line`)
	case p.Accept("op"):
		p.op()
	case p.Accept("rule"):
		p.rule()
	case p.Accept("term"):
		p.terms = append(p.terms, p.term())
	case p.Accept("run"):
		p.hasRun, p.iterations = true, math.MaxInt
		if !p.Accept("fixpoint") {
			p.iterations = p.count(`a number of iterations or "fixpoint"`)
		}
	default:
		p.Unexpected(`"op", "rule", "term" or "run"`)
	}
	p.ExpectEnd()
}

func (p *parser) op() {
	name := p.Token
	if _, ok := p.operators[name]; ok {
		p.Failf("%q is already defined", name)
	} else if !p.isName() {
		p.Unexpected("a name")
	}
	p.Next()
	arity := p.count("an arity")
	p.ops++
	p.operators[name] = operator{p.graph.NewHead(leafOp+p.ops, arity), arity}
}

func (p *parser) rule() {
	p.variables, p.ruleOps = map[string]egraph.Var{}, 0
	left := p.side(true)
	p.Expect("=>")
	if right := p.side(false); p.Err == nil {
		rule := p.graph.Rewrite(left, right)
		p.rules = append(p.rules, rule)
		if len(p.variables) > 0 {
			p.withVariables = append(p.withVariables, rule)
		}
	}
}

func (p *parser) side(binds bool) egraph.Term {
	if !p.IsVariable() {
		if p.ruleOps++; p.ruleOps > maxRuleOps {
			p.Failf("a rule may have at most %d operators", maxRuleOps)
		}
		head, children := application(p, func() egraph.Term { return p.side(binds) })
		return head.Of(children...)
	}
	v, ok := p.variables[p.Token]
	if !ok {
		if !binds {
			p.Failf("%q does not occur on the left", p.Token)
		}
		v = egraph.Var(len(p.variables))
		p.variables[p.Token] = v
	}
	p.Next()
	return v
}

func (p *parser) term() egraph.ID {
	if digits, ok := strings.CutPrefix(p.Token, "%"); ok {
		if i, ok := natural(digits); ok && i < len(p.terms) {
			p.Next()
			return p.terms[i]
		}
		p.Failf("%q names no earlier term", p.Token)
	}
	head, children := application(p, p.term)
	if p.Err != nil {
		return 0
	}
	return p.graph.Add(head, children...)
}

// application reads an operator with as many operands as it was declared with.
func application[T any](p *parser, operand func() T) (egraph.Head, []T) {
	name, at := "", 0
	op, operands := sexp.Application(&p.Scanner, func() operator {
		name, at = p.Token, p.At
		return p.operator()
	}, operand)
	if len(operands) != op.arity {
		p.FailAt(at, "%q has arity %d, not %d", name, op.arity, len(operands))
	}
	return op.head, operands
}

func (p *parser) operator() operator {
	op, ok := p.operators[p.Token]
	switch {
	case ok:
	case !p.isName():
		p.Unexpected("an operator")
	case isLeaf(p.Token):
		op.head = p.graph.NewHead(leafOp, 0)
		p.operators[p.Token] = op
	default:
		p.Failf("undefined operator %q", p.Token)
	}
	return op
}

func (p *parser) count(what string) int {
	n, ok := natural(p.Token)
	if !ok {
		p.Unexpected(what)
	}
	p.Next()
	return n
}

func natural(digits string) (int, bool) {
	n, err := strconv.ParseUint(digits, 10, 31)
	return int(n), err == nil
}

func (p *parser) isName() bool { return p.IsSymbol() && p.Token != "=>" && p.Token[0] != '%' }

func isLeaf(name string) bool {
	_, numbered := natural(name[1:])
	return name[0] == 'v' && numbered
}
