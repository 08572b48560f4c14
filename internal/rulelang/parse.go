package rulelang

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2"

	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/lists"
)

var parser = sync.OnceValue(func() *participle.Parser[fileText] {
	return participle.MustBuild[fileText](participle.Lexer(&scanner{}), participle.UseLookahead(0))
})

// Parse reads a rule file. The error is a [diag.Diagnostic].
func Parse(filename, text string) (*File, error) {
	f := &File{Source: diag.Source{Name: filename, Text: strings.TrimPrefix(text, "\uFEFF")}}
	if len(f.Text) > maxFileSize {
		return nil, f.At(0, diag.Error, fmt.Sprintf("a rule file may have at most %d bytes", maxFileSize))
	}
	parsed, err := parser().ParseString(filename, f.Text)
	if syntax, ok := errors.AsType[participle.Error](err); ok {
		at := syntax.Position().Offset
		d := f.At(at, diag.Error, syntax.Message())
		if strings.HasPrefix(f.Text[at:], "//") || strings.HasPrefix(strings.TrimSpace(d.Source), "//") {
			d.Message += `; a comment starts with "#"`
		}
		return nil, d
	} else if err != nil {
		return nil, err
	}
	f.Rules = lists.Map(parsed.Rules, ruleText.decl)
	f.Defs = lists.Map(parsed.Defs, defText.decl)
	f.Ops = lists.Map(parsed.Ops, opText.decl)
	f.Switches = lists.Map(parsed.Switches, switchText.decl)
	f.Aliases = lists.Map(parsed.Aliases, aliasText.decl)
	f.Schedules = parsed.Schedules
	return f, nil
}

func (r ruleText) decl() *RuleDecl {
	return &RuleDecl{
		Heading: r.Heading.heading(),
		Binds:   lists.Map(r.Binds, bindText.bind),
		Clauses: lists.Map(r.Clauses, clauseText.clause),
		Results: lists.Map(r.Results, func(r resultText) *Clause { return &Clause{Name: r.Name.expr, Value: r.Value} }),
	}
}

func (h headingText) heading() Heading {
	heading := Heading{Name: h.Name.expr, Tag: h.Tag.expr}
	for _, t := range h.Traits {
		heading.Rounds = cmp.Or(t.rounds, heading.Rounds)
		heading.Inexact, heading.First = heading.Inexact || t.word == Inexact, heading.First || t.word == "first"
	}
	return heading
}

func (s switchText) decl() *SwitchDecl { return &SwitchDecl{s.Heading.heading(), s.Rule.expr, s.When} }

func (a aliasText) decl() *AliasDecl {
	return &AliasDecl{a.Name.expr, lists.Map(a.Rules, func(n name) *Expr { return n.expr })}
}

func (b bindText) bind() *Bind {
	return &Bind{b.Name.expr, lists.Map(b.Ops, func(p pattern) *Expr { return p.expr }), b.Among.expr}
}

func (c clauseText) clause() *Clause { return &Clause{c.Name.expr, c.Value, c.Message.text} }

func (d defText) decl() *DefDecl {
	return &DefDecl{d.Head.expr, d.Head.expr.Args, lists.Map(d.Clauses, clauseText.clause), d.Result}
}

func (o opText) decl() *OpDecl {
	return &OpDecl{
		Name: o.Name.expr, MLIR: o.MLIR.text, Shape: o.Shape, Cost: o.Cost,
		Params:   lists.Map(o.Params, func(p typedName) *Expr { return p.expr }),
		Requires: lists.Map(o.Requires, func(e *Expr) *Clause { return &Clause{Value: e} }),
	}
}
