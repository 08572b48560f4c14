package rulelang

import (
	"strconv"
	"strings"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// Parse reads an expression for participle, by precedence climbing. A production
// for each kind of expression would make every start of the program slow.
func (e *Expr) Parse(l *tokens) error {
	p := reader{tokens: l}
	*e = *p.expr()
	return p.err
}

// A reader keeps its first error, and takes no token after it.
type reader struct {
	*tokens
	end int // of the last token taken
	err error
}

func (p *reader) fail(wanted string) {
	if p.err == nil {
		p.err = missing(p.tokens, wanted)
	}
}

// require fails at the next token, unless something holds.
func (p *reader) require(holds bool, message string) {
	if !holds && p.err == nil {
		p.err = participle.Errorf(p.Peek().Pos, "%s", message)
	}
}

func (p *reader) accept(token string) bool {
	if p.err != nil || p.Peek().Value != token {
		return false
	}
	p.end = p.Next().Pos.Offset + len(token)
	return true
}

func (p *reader) want(token string) {
	if !p.accept(token) {
		p.fail(strconv.Quote(token))
	}
}

var leafKinds = map[lexer.TokenType]ExprKind{nameToken: Name, numberToken: Number, stringToken: String}

// token reads a name, a number or a string.
func (p *reader) token(typ lexer.TokenType, wanted string) *Expr {
	t := p.Peek()
	if t.Type != typ || !p.accept(t.Value) {
		p.fail(wanted)
	}
	return p.node(leafKinds[typ], t.Pos.Offset, strings.Trim(t.Value, `"`))
}

func (p *reader) name() *Expr { return p.token(nameToken, "a name") }

// list reads one or more items, with commas between them.
func (p *reader) list(item func() *Expr) []*Expr {
	items := []*Expr{item()}
	for p.accept(",") {
		items = append(items, item())
	}
	return items
}

// callOfNames reads a call whose arguments are names. Its position is that of the callee.
func (p *reader) callOfNames(callee string, arg func() *Expr) *Expr {
	call := p.token(nameToken, callee)
	call.Kind = Call
	if p.want("("); !p.accept(")") {
		call.Args = p.list(arg)
		p.want(")")
	}
	return call
}

// node returns an expression that ends with the last token taken.
func (p *reader) node(kind ExprKind, start int, text string, args ...*Expr) *Expr {
	return &Expr{Kind: kind, Start: start, End: p.end, Text: text, Args: args}
}

func (p *reader) expr() *Expr {
	value := p.binary(1)
	if !p.accept("if") {
		return value
	}
	condition := p.binary(1)
	p.want("else")
	return p.node(Conditional, value.Start, "", condition, value, p.expr())
}

// Operators group as in Python. After an operand, "not" starts "not in".
var precedence = map[string]int{
	"or": 1, "and": 2, "in": 4, "not": 4, "==": 4, "!=": 4, "<": 4, "<=": 4, ">": 4, ">=": 4,
	"+": 5, "-": 5, "*": 6, "//": 6, "%": 6,
}

const notPrecedence = 3

// binary reads operands, and the operators between them of some least precedence.
func (p *reader) binary(least int) *Expr {
	left := p.unary()
	for {
		operator := p.Peek().Value
		level := precedence[operator]
		if level < least || !p.accept(operator) {
			return left
		}
		if operator == "not" {
			p.want("in")
			operator = "notin"
		}
		left = p.node(Operator, left.Start, operator, left, p.binary(level+1))
	}
}

func (p *reader) unary() *Expr {
	switch start := p.Peek().Pos.Offset; {
	case p.accept("not"):
		return p.node(Operator, start, "not", p.binary(notPrecedence))
	case p.accept("-"):
		return p.node(Operator, start, "-", &Expr{Kind: Number, Text: "0"}, p.subscripted())
	}
	return p.subscripted()
}

func (p *reader) subscripted() *Expr {
	bound := func() *Expr {
		if next := p.Peek().Value; next == ":" || next == "]" {
			return &Expr{Kind: Omitted}
		}
		return p.expr()
	}
	e := p.primary()
	for p.accept("[") {
		p.require(p.Peek().Value != "]", "a subscript is missing")
		kind, args := Subscript, []*Expr{e, bound()}
		if p.accept(":") {
			kind, args = Sublist, append(args, bound())
		}
		p.want("]")
		e = p.node(kind, e.Start, "", args...)
	}
	return e
}

func (p *reader) primary() (e *Expr) {
	first := p.Peek()
	switch {
	case first.Type == numberToken || first.Type == stringToken:
		return p.token(first.Type, "")
	case p.accept("("):
		e = p.expr()
		p.want(")")
	case p.accept("["):
		items, isComprehension := p.items("]")
		if e = (&Expr{Kind: List, Args: items}); isComprehension {
			e = items[0]
		}
	default:
		if e = p.token(nameToken, "an expression"); p.accept("(") {
			e.Kind = Call
			e.Args, _ = p.items(")")
		}
	}
	e.Start, e.End = first.Pos.Offset, p.end
	return e
}

// items reads a list of expressions, or one comprehension, and the closing bracket.
func (p *reader) items(bracket string) (items []*Expr, isComprehension bool) {
	if p.accept(bracket) {
		return nil, false
	}
	items = p.list(p.expr)
	if isComprehension = p.Peek().Value == "for"; isComprehension {
		p.require(len(items) == 1, "a comprehension among other items needs brackets of its own")
		items[0] = p.comprehension(items[0])
	}
	p.want(bracket)
	return items, isComprehension
}

func (p *reader) comprehension(item *Expr) *Expr {
	args := []*Expr{item}
	for p.accept("for") {
		names := p.list(p.name)
		p.want("in")
		over := p.binary(1)
		args = append(args, p.node(For, over.Start, "", append([]*Expr{over}, names...)...))
		for p.accept("if") {
			args = append(args, &Expr{Kind: If, Args: []*Expr{p.binary(1)}})
		}
	}
	return p.node(Comprehension, item.Start, "", args...)
}
