package eqsat

import (
	"strings"

	"github.com/satin/satin/internal/sexp"
)

// A Term is an operator applied to terms. Those that a [Graph] returns share
// their subterms, so copy before changing one.
type Term struct {
	Op       string
	Children []Term
}

// Parse reads a term: a word, or a word and terms in parentheses. A word ends at
// white space or a parenthesis, and ";" starts a comment. Words that start with
// "?" are kept for the variables of a [Rule]. An error gives its line and column.
func Parse(text string) (Term, error) {
	s := scan("term", text)
	var term func() Term
	term = func() Term {
		if s.IsVariable() {
			s.Failf("%q is a variable, which only a rule may have", s.Token)
		}
		op, children := sexp.Application(s, func() string { return operator(s) }, term)
		return Term{op, children}
	}
	t := term()
	if s.ExpectEnd(); s.Err != nil {
		return Term{}, s.Err
	}
	return t, nil
}

func scan(name, text string) *sexp.Scanner {
	s := &sexp.Scanner{File: name, Comment: ';', End: "the end of the text"}
	s.Start(text, 1)
	return s
}

func operator(s *sexp.Scanner) string {
	if !s.IsSymbol() {
		s.Unexpected("an operator")
	}
	return s.Token
}

// String returns the term as an s-expression.
func (t Term) String() string {
	var b strings.Builder
	t.write(&b)
	return b.String()
}

func (t Term) write(b *strings.Builder) {
	if len(t.Children) == 0 {
		b.WriteString(t.Op)
		return
	}
	b.WriteByte('(')
	b.WriteString(t.Op)
	for _, child := range t.Children {
		b.WriteByte(' ')
		child.write(b)
	}
	b.WriteByte(')')
}
