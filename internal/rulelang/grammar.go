package rulelang

import (
	"strconv"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// These types are the grammar of declarations, as participle reads it. A quoted
// token starts a choice. Any other is a terminal from the end of this file,
// which says what it wants if that is not there.

type fileText struct {
	Rules     []ruleText   `parser:"( 'rule' @@"`
	Defs      []defText    `parser:"| 'def' @@"`
	Ops       []opText     `parser:"| 'op' @@"`
	Switches  []switchText `parser:"| 'switch' @@"`
	Aliases   []aliasText  `parser:"| 'alias' @@"`
	Schedules []*Expr      `parser:"| 'schedule' @@ )*"`
	End       endOfFile    `parser:"@@"`
}

type ruleText struct {
	Heading headingText  `parser:"@@"`
	Match   matchWord    `parser:"@@"`
	Binds   []bindText   `parser:"@@+"`
	Clauses []clauseText `parser:"@@*"`
	Arrow   arrow        `parser:"@@"`
	Results []resultText `parser:"@@ (',' @@)*"`
}

type switchText struct {
	Heading headingText `parser:"@@"`
	Equals  equals      `parser:"@@"`
	Rule    name        `parser:"@@"`
	Word    whenWord    `parser:"@@"`
	When    *Expr       `parser:"@@"`
}

type aliasText struct {
	Name   name   `parser:"@@"`
	Equals equals `parser:"@@"`
	Rules  []name `parser:"@@ (',' @@)*"`
}

type headingText struct {
	Name   name     `parser:"@@"`
	Open   openTag  `parser:"@@"`
	Tag    name     `parser:"@@"`
	Traits []trait  `parser:"(',' @@)*"`
	Close  closeTag `parser:"@@"`
}

type bindText struct {
	Name   name      `parser:"@@"`
	Among  name      `parser:"( 'in' @@"`
	Equals equals    `parser:"| @@"`
	Ops    []pattern `parser:"  @@ ('or' @@)* )"`
}

type clauseText struct {
	Name    name   `parser:"( 'when' | 'let' @@"`
	Equals  equals `parser:"  @@ )"`
	Value   *Expr  `parser:"@@"`
	Message quoted `parser:"('else' @@)?"`
}

type resultText struct {
	Name  name  `parser:"((?= Name '=') @@ '=')?"`
	Value *Expr `parser:"@@"`
}

type defText struct {
	Head    defHead      `parser:"@@"`
	Clauses []clauseText `parser:"( '=' | @@*"`
	Arrow   arrow        `parser:"  @@ )"`
	Result  *Expr        `parser:"@@"`
}

type opText struct {
	Name     name        `parser:"@@"`
	Open     openParen   `parser:"@@"`
	Params   []typedName `parser:"@@ (',' @@)*"`
	Close    closeParen  `parser:"@@"`
	Equals   equals      `parser:"@@"`
	MLIR     quoted      `parser:"@@"`
	Requires []*Expr     `parser:"('requires' @@)*"`
	Word     shapeWord   `parser:"@@"`
	Shape    *Expr       `parser:"@@"`
	Cost     *Expr       `parser:"('cost' @@)?"`
}

// The terminals.
type (
	endOfFile  struct{}
	matchWord  struct{}
	shapeWord  struct{}
	whenWord   struct{}
	arrow      struct{}
	equals     struct{}
	openTag    struct{}
	closeTag   struct{}
	openParen  struct{}
	closeParen struct{}

	name      struct{ expr *Expr }
	pattern   struct{ expr *Expr }
	defHead   struct{ expr *Expr }
	typedName struct{ expr *Expr }
	trait     struct {
		word   string
		rounds *Expr // or nil
	}
	quoted struct{ text string }
)

type tokens = lexer.PeekingLexer

func (*endOfFile) Parse(l *tokens) error {
	return want(l, "", `"rule", "def", "op", "switch", "alias" or "schedule"`)
}
func (*shapeWord) Parse(l *tokens) error  { return want(l, "shape", `"requires" or "shape"`) }
func (*whenWord) Parse(l *tokens) error   { return want(l, "when", `"when"`) }
func (*arrow) Parse(l *tokens) error      { return want(l, "=>", `"let", "when" or "=>"`) }
func (*equals) Parse(l *tokens) error     { return want(l, "=", `"="`) }
func (*openTag) Parse(l *tokens) error    { return want(l, "[", "a tag: [simplify] or [explore]") }
func (*closeTag) Parse(l *tokens) error   { return want(l, "]", `"]"`) }
func (*openParen) Parse(l *tokens) error  { return want(l, "(", `"("`) }
func (*closeParen) Parse(l *tokens) error { return want(l, ")", `")"`) }

func (*matchWord) Parse(l *tokens) error {
	err := want(l, "match", `"match"`)
	if err == nil && l.Peek().Type != nameToken {
		return missing(l, `a pattern, such as "r = reshape(x, sizes)"`)
	}
	return err
}

func (n *name) Parse(l *tokens) error {
	p := reader{tokens: l}
	n.expr = p.name()
	return p.err
}

func (c *pattern) Parse(l *tokens) error {
	p := reader{tokens: l}
	c.expr = p.callOfNames("an op", func() *Expr {
		if t := l.Peek(); t.Type == numberToken || t.Value == "-" || t.Value == "[" {
			p.fail(`a name; a pattern has no literals: name it, and use "when"`)
		}
		arg := p.name()
		if l.Peek().Value == "(" {
			p.fail(`")"; patterns do not nest: one op to a line`)
		}
		return arg
	})
	return p.err
}

func (h *defHead) Parse(l *tokens) error {
	p := reader{tokens: l}
	h.expr = p.callOfNames("a name", p.name)
	return p.err
}

func (a *typedName) Parse(l *tokens) error {
	p := reader{tokens: l}
	a.expr = p.token(nameToken, `a parameter, such as "x: Tensor"`)
	p.want(":")
	isList := p.accept("[")
	typ := p.token(nameToken, "a type").Text
	if isList {
		p.want("]")
		typ = "[" + typ + "]"
	}
	a.expr.Args = []*Expr{{Start: a.expr.Start, End: a.expr.End, Text: typ}}
	return p.err
}

func (t *trait) Parse(l *tokens) error {
	switch t.word = l.Peek().Value; t.word {
	case "first":
		l.Next()
		return nil
	case "rounds":
		l.Next()
	default:
		return want(l, Inexact, `"inexact", "first" or "rounds"`)
	}
	p := reader{tokens: l}
	t.rounds = p.token(numberToken, "a number")
	return p.err
}

func (q *quoted) Parse(l *tokens) error {
	p := reader{tokens: l}
	q.text = p.token(stringToken, "a string in double quotes").Text
	return p.err
}

// want reads a token, or says what is missing.
func want(l *tokens, token, what string) error {
	if l.Peek().Value != token {
		return missing(l, what)
	}
	l.Next()
	return nil
}

func missing(l *tokens, what string) error {
	got := strconv.Quote(l.Peek().Value)
	if l.Peek().EOF() {
		got = "the end of the file"
	}
	return participle.Errorf(l.Peek().Pos, "got %s, want %s", got, what)
}
