package eqs

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/diag"
)

const (
	maxDepth   = 100_000 // of an expression
	maxRuleOps = 256     // on both sides together
)

// leafOp is the operator of v0, v1 and so on. Each leaf has a head of its own.
const leafOp egraph.Op = 0

type operator struct {
	head  egraph.Head
	arity int
}

// A parser reads a line at a time. After the first error, it sees only the
// end of the line.
type parser struct {
	Workload
	file, line string
	number     int    // of the line
	token      string // "" at the end of the line
	at         int    // the token's offset in the line
	err        error

	operators map[string]operator
	ops       egraph.Op // declared so far
	terms     []egraph.ID
	variables map[string]egraph.Var // of the current rule
	ruleOps   int
	depth     int
	hasRun    bool
}

// Parse reads a workload. Its error is a [diag.Diagnostic].
func Parse(file, text string) (*Workload, error) {
	p := parser{Workload: Workload{graph: egraph.New()}, file: file, operators: map[string]operator{}}
	for line := range strings.SplitSeq(strings.TrimPrefix(text, "\uFEFF"), "\n") {
		p.line, p.token, p.at = strings.TrimSuffix(line, "\r"), "", 0
		p.number++
		if p.statement(); p.err != nil {
			return nil, p.err
		}
	}
	if !p.hasRun {
		p.failf(`the file has no "run" line`)
		return nil, p.err
	}
	w := p.Workload
	return &w, nil
}

func (p *parser) statement() {
	if p.next(); p.token == "" {
		return
	}
	switch {
	case p.hasRun:
		p.failf(`nothing may follow the "run" line`)
	case p.accept("op"):
		p.op()
	case p.accept("rule"):
		p.rule()
	case p.accept("term"):
		p.terms = append(p.terms, p.term())
	case p.accept("run"):
		p.hasRun, p.iterations = true, math.MaxInt
		if !p.accept("fixpoint") {
			p.iterations = p.count(`a number of iterations or "fixpoint"`)
		}
	default:
		p.unexpected(`"op", "rule", "term" or "run"`)
	}
	if p.token != "" {
		p.unexpected("the end of the line")
	}
}

func (p *parser) op() {
	name := p.token
	if _, ok := p.operators[name]; ok {
		p.failf("%q is already defined", name)
	} else if !isName(name) {
		p.unexpected("a name")
	}
	p.next()
	arity := p.count("an arity")
	p.ops++
	p.operators[name] = operator{p.graph.NewHead(leafOp+p.ops, arity), arity}
}

func (p *parser) rule() {
	p.variables, p.ruleOps = map[string]egraph.Var{}, 0
	left := p.side(true)
	p.expect("=>")
	if right := p.side(false); p.err == nil {
		p.rules = append(p.rules, p.graph.Rewrite(left, right))
	}
}

func (p *parser) side(binds bool) egraph.Term {
	if !strings.HasPrefix(p.token, "?") {
		if p.ruleOps++; p.ruleOps > maxRuleOps {
			p.failf("a rule may have at most %d operators", maxRuleOps)
		}
		head, children := application(p, func() egraph.Term { return p.side(binds) })
		return head.Of(children...)
	}
	v, ok := p.variables[p.token]
	if !ok {
		if !binds {
			p.failf("%q does not occur on the left", p.token)
		}
		v = egraph.Var(len(p.variables))
		p.variables[p.token] = v
	}
	p.next()
	return v
}

func (p *parser) term() egraph.ID {
	if digits, ok := strings.CutPrefix(p.token, "%"); ok {
		if i, ok := natural(digits); ok && i < len(p.terms) {
			p.next()
			return p.terms[i]
		}
		p.failf("%q names no earlier term", p.token)
	}
	head, children := application(p, p.term)
	if p.err != nil {
		return 0
	}
	return p.graph.Add(head, children...)
}

// application reads "(name operand...)", or a name alone.
func application[T any](p *parser, operand func() T) (head egraph.Head, operands []T) {
	open := p.accept("(")
	name, at := p.token, p.at
	op := p.operator()
	if p.depth++; p.depth > maxDepth {
		p.failf("expressions may nest at most %d deep", maxDepth)
	}
	for open && p.token != ")" && p.token != "" {
		operands = append(operands, operand())
	}
	p.depth--
	if open {
		p.expect(")")
	}
	if len(operands) != op.arity {
		p.at = at
		p.failf("%q has arity %d, not %d", name, op.arity, len(operands))
	}
	return op.head, operands
}

func (p *parser) operator() operator {
	op, ok := p.operators[p.token]
	switch {
	case ok:
	case !isName(p.token):
		p.unexpected("an operator")
	case isLeaf(p.token):
		op.head = p.graph.NewHead(leafOp, 0)
		p.operators[p.token] = op
	default:
		p.failf("undefined operator %q", p.token)
	}
	p.next()
	return op
}

func (p *parser) count(what string) int {
	n, ok := natural(p.token)
	if !ok {
		p.unexpected(what)
	}
	p.next()
	return n
}

func natural(digits string) (int, bool) {
	n, err := strconv.ParseUint(digits, 10, 31)
	return int(n), err == nil
}

func isName(token string) bool {
	return token != "" && token != "=>" && !strings.ContainsAny(token[:1], "()?%")
}

func isLeaf(name string) bool {
	_, numbered := natural(name[1:])
	return name[0] == 'v' && numbered
}

// next moves to the next token: a parenthesis or a word.
func (p *parser) next() {
	if p.err != nil {
		return
	}
	rest := strings.TrimLeft(p.line[p.at+len(p.token):], " \t")
	p.at, p.token = len(p.line)-len(rest), rest
	switch end := strings.IndexAny(rest, " \t()#"); {
	case end == 0 && rest[0] == '#':
		p.token = ""
	case end >= 0:
		p.token = rest[:max(end, 1)]
	}
}

func (p *parser) accept(token string) bool {
	if p.token != token {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(token string) {
	if !p.accept(token) {
		p.unexpected(strconv.Quote(token))
	}
}

func (p *parser) unexpected(want string) {
	if p.token == "" {
		p.failf("got the end of the line, want %s", want)
	} else {
		p.failf("got %.40q, want %s", p.token, want)
	}
}

func (p *parser) failf(format string, args ...any) {
	if p.err == nil {
		p.err = diag.Diagnostic{File: p.file, Line: p.number, Col: p.at + 1, Message: fmt.Sprintf(format, args...), Source: p.line}
	}
	p.token = ""
}
