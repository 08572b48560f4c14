package rulelang

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2"

	"github.com/satin/satin/internal/diag"
)

// Limits on a rule file, which keep parsing and checking shallow.
const (
	maxFileSize = 256 << 10
	maxNesting  = 100
	maxChain    = 2000 // operators, brackets, commas and keywords in one declaration
)

var parser = sync.OnceValue(func() *participle.Parser[fileText] {
	return participle.MustBuild[fileText](participle.Lexer(tokens), participle.UseLookahead(0))
})

// Parse reads a rule file. The error is an [diag.Diagnostic].
func Parse(filename, text string) (*File, error) {
	f := &File{Source: diag.Source{Name: filename, Text: strings.TrimPrefix(text, "\uFEFF")}}
	if err := f.checkLimits(); err != nil {
		return nil, err
	}
	parsed, err := parser().ParseString(filename, f.Text)
	if syntax, ok := errors.AsType[participle.Error](err); ok {
		return nil, Position{File: f, Start: syntax.Position().Offset}.diagnostic(f.reword(syntax) + f.hint(syntax.Position().Offset))
	} else if err != nil {
		return nil, err
	}
	b := builder{file: f}
	for _, item := range parsed.Items {
		switch {
		case item.Rule != nil:
			f.Rules = append(f.Rules, b.rule(item.Rule))
		case item.Def != nil:
			d := item.Def
			f.Defs = append(f.Defs, &DefDecl{d.Name.expr(), names(d.Params), b.clauses(d.Clauses), b.expr(d.Result)})
		case item.Op != nil:
			f.Ops = append(f.Ops, b.op(item.Op))
		default:
			f.Schedules = append(f.Schedules, b.expr(item.Schedule))
		}
	}
	return f, b.err
}

// significant matches comments and strings, so as to skip them, and what deepens the tree.
var significant = regexp.MustCompile(`#[^\r\n]*|"[^"\r\n]*"|[-+*/%<>=,(\[\])]|\b(?:let|when|for|if|else|not|and|or|in|rule|def|op)\b`)

func (f *File) checkLimits() error {
	if len(f.Text) > maxFileSize {
		return Position{File: f}.diagnostic(fmt.Sprintf("a rule file may have at most %d bytes", maxFileSize))
	}
	depth, chain := 0, 0
	for _, at := range significant.FindAllStringIndex(f.Text, -1) {
		switch chain++; f.Text[at[0]:at[1]] {
		case "(", "[":
			depth++
		case ")", "]":
			depth--
		case "rule", "def", "op":
			if depth == 0 {
				chain = 0
			}
		}
		switch here := (Position{File: f, Start: at[0]}); {
		case depth > maxNesting:
			return here.diagnostic(fmt.Sprintf("nested deeper than the limit of %d", maxNesting))
		case chain > maxChain:
			return here.diagnostic(fmt.Sprintf("this declaration has more than the limit of %d operators, brackets, commas and keywords", maxChain))
		}
	}
	return nil
}

type builder struct {
	file *File
	err  error
}

func (n name) expr() *Expr {
	return &Expr{Start: n.Pos.Offset, End: n.Pos.Offset + len(n.Text), Text: n.Text}
}

func names(ns []name) (es []*Expr) {
	for _, n := range ns {
		es = append(es, n.expr())
	}
	return es
}

func unquote(s string) string { return strings.Trim(s, `"`) }

func (b *builder) rule(r *ruleText) *RuleDecl {
	decl := &RuleDecl{Name: r.Name.expr(), Tag: r.Tag.expr(), Clauses: b.clauses(r.Clauses)}
	if r.Rounds != nil {
		decl.Rounds = name(*r.Rounds).expr()
	}
	for _, line := range r.Binds {
		bind := &Bind{Name: line.Name.expr()}
		if line.Among != nil {
			bind.Among = line.Among.expr()
		}
		for _, p := range line.Ops {
			op := p.Op.expr()
			op.Kind, op.Args = Call, names(p.Args)
			bind.Ops = append(bind.Ops, op)
		}
		decl.Binds = append(decl.Binds, bind)
	}
	for _, result := range r.Results {
		decl.Results = append(decl.Results, b.clauses([]clauseText{{Name: result.Name, Value: result.Value}})...)
	}
	return decl
}

func (b *builder) op(o *opText) *OpDecl {
	decl := &OpDecl{Name: o.Name.expr(), MLIR: unquote(o.MLIR), Shape: b.expr(o.Shape)}
	for _, p := range o.Params {
		param := p.Name.expr()
		param.Args = []*Expr{{Start: param.Start, End: param.End, Text: p.Type}}
		decl.Params = append(decl.Params, param)
	}
	for _, condition := range o.Requires {
		decl.Requires = append(decl.Requires, &Clause{Value: b.expr(condition)})
	}
	if o.Cost != nil {
		decl.Cost = b.expr(o.Cost)
	}
	return decl
}

func (b *builder) clauses(texts []clauseText) (clauses []*Clause) {
	for _, c := range texts {
		clause := &Clause{Value: b.expr(c.Value), Message: unquote(c.Message)}
		if c.Name != nil {
			clause.Name = c.Name.expr()
		}
		clauses = append(clauses, clause)
	}
	return clauses
}

func (b *builder) expr(e *exprText) *Expr {
	value := b.chain(&e.Value)
	if e.Condition == nil {
		return value
	}
	otherwise := b.expr(e.Otherwise)
	return &Expr{Kind: Conditional, Start: value.Start, End: otherwise.End, Args: []*Expr{b.chain(e.Condition), value, otherwise}}
}

const notPrecedence = 3

var precedence = map[string]int{
	"or": 1, "and": 2, "in": 4, "notin": 4, "==": 4, "!=": 4, "<": 4, "<=": 4, ">": 4, ">=": 4,
	"+": 5, "-": 5, "*": 6, "//": 6, "%": 6,
}

// chain groups operators as Python does.
func (b *builder) chain(c *chainText) *Expr {
	rest := c.Rest
	var climb func(first operandText, least int) *Expr
	climb = func(first operandText, least int) *Expr {
		var left *Expr
		if len(first.Not) > 0 {
			first.Not = first.Not[1:]
			operand := climb(first, notPrecedence)
			left = &Expr{Kind: Operator, Start: first.Pos.Offset, End: operand.End, Text: "not", Args: []*Expr{operand}}
		} else {
			left = b.operand(&first)
		}
		for len(rest) > 0 && precedence[rest[0].Operator] >= least {
			link := rest[0]
			rest = rest[1:]
			right := climb(link.Operand, precedence[link.Operator]+1)
			left = &Expr{Kind: Operator, Start: left.Start, End: right.End, Text: link.Operator, Args: []*Expr{left, right}}
		}
		return left
	}
	return climb(c.First, 0)
}

func (b *builder) operand(o *operandText) *Expr {
	start := o.Pos.Offset
	var e *Expr
	switch {
	case o.Number != "":
		e = &Expr{Kind: Number, End: start + len(o.Number), Text: o.Number}
	case o.String != "":
		e = &Expr{Kind: String, End: start + len(o.String), Text: unquote(o.String)}
	case o.Call != nil:
		e = &Expr{Kind: Call, End: b.close(o.Call.End, ")"), Text: o.Name.Text, Args: b.items(o.Call)}
		start = o.Name.Pos.Offset
	case o.Name != nil:
		e, start = o.Name.expr(), o.Name.Pos.Offset
	case o.List != nil:
		e = &Expr{Kind: List, Args: b.items(o.List)}
		if len(o.List.Loops) > 0 {
			e = e.Args[0]
		}
		e.End = b.close(o.List.End, "]")
	default:
		e = b.expr(o.Group)
		e.End = b.close(*o.GroupEnd, ")")
	}
	e.Start = start
	for _, s := range o.Subscripts {
		e = &Expr{Kind: Subscript, Start: start, End: b.close(s.End, "]"), Args: []*Expr{e, b.optional(s.From)}}
		if s.Colon {
			e.Kind, e.Args = Sublist, append(e.Args, b.optional(s.To))
		} else if s.From == nil {
			b.fail(s.End, "a subscript is missing")
		}
	}
	if o.Minus {
		return &Expr{Kind: Operator, Start: o.Pos.Offset, End: e.End, Text: "-", Args: []*Expr{{Kind: Number, Text: "0"}, e}}
	}
	return e
}

func (b *builder) optional(e *exprText) *Expr {
	if e == nil {
		return &Expr{Kind: Omitted}
	}
	return b.expr(e)
}

// items returns a list of expressions, or one comprehension.
func (b *builder) items(list *itemsText) (items []*Expr) {
	for _, item := range list.Items {
		items = append(items, b.expr(item))
	}
	if len(list.Loops) == 0 {
		return items
	}
	if len(items) > 1 {
		b.fail(list.End, "a comprehension among other items needs brackets of its own")
	}
	e := &Expr{Kind: Comprehension, Start: items[0].Start, End: list.End.Pos.Offset, Args: items[:1]}
	for _, loop := range list.Loops {
		over := b.chain(&loop.Over)
		e.Args = append(e.Args, &Expr{Kind: For, Start: over.Start, End: over.End, Args: append([]*Expr{over}, names(loop.Names)...)})
		for _, condition := range loop.Conditions {
			e.Args = append(e.Args, &Expr{Kind: If, Args: []*Expr{b.chain(&condition)}})
		}
	}
	return []*Expr{e}
}

// close checks a closing bracket, and returns where it ends.
func (b *builder) close(c closeText, want string) int {
	if c.Mark != want {
		b.fail(c, fmt.Sprintf("got %q, want %q", c.Mark, want))
	}
	return c.Pos.Offset + 1
}

func (b *builder) fail(at closeText, message string) {
	if b.err == nil {
		b.err = Position{File: b.file, Start: at.Pos.Offset}.diagnostic(message)
	}
}
