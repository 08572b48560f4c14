// Package sexp reads s-expressions a token at a time. Its callers say what the
// words mean, and build their own terms.
package sexp

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/satin/satin/internal/diag"
)

// MaxDepth is how deep expressions may nest.
const MaxDepth = 100_000

// A Scanner splits a text into parentheses and words. After the first error,
// it sees only the end of the text.
type Scanner struct {
	File    string
	Comment byte   // hides the rest of its line
	End     string // what errors call the end of the text

	Token string // "" at the end
	At    int    // the token's offset in the text
	Err   error  // a [diag.Diagnostic]

	text  string
	line  int // on which the text starts
	depth int
}

// Start moves to the first token of a text that starts on some line of the file.
func (s *Scanner) Start(text string, line int) {
	s.text, s.line, s.Token, s.At = text, line, "", 0
	s.Next()
}

// Next moves to the next token.
func (s *Scanner) Next() {
	if s.Err != nil {
		return
	}
	start := s.At + len(s.Token)
	for inComment := false; start < len(s.text); start++ {
		c := s.text[start]
		if inComment = c == s.Comment || inComment && c != '\n'; !inComment && !isSpace(c) {
			break
		}
	}
	end := start
	for end < len(s.text) && !s.endsWord(s.text[end]) {
		end++
	}
	if end == start && end < len(s.text) { // a parenthesis
		end++
	}
	s.At, s.Token = start, s.text[start:end]
}

func isSpace(c byte) bool { return c == ' ' || c == '\t' || c == '\r' || c == '\n' }

func (s *Scanner) endsWord(c byte) bool { return isSpace(c) || c == '(' || c == ')' || c == s.Comment }

// IsVariable reports whether the token is a variable of a pattern.
func (s *Scanner) IsVariable() bool { return strings.HasPrefix(s.Token, "?") }

// IsSymbol reports whether the token is a word, and no variable.
func (s *Scanner) IsSymbol() bool {
	return s.Token != "" && s.Token != "(" && s.Token != ")" && !s.IsVariable()
}

// Accept moves past the token if it is this one.
func (s *Scanner) Accept(token string) bool {
	if s.Token != token {
		return false
	}
	s.Next()
	return true
}

// Expect moves past the token, which must be this one.
func (s *Scanner) Expect(token string) {
	if !s.Accept(token) {
		s.Unexpected(strconv.Quote(token))
	}
}

// ExpectEnd fails if a token is left.
func (s *Scanner) ExpectEnd() {
	if s.Token != "" {
		s.Unexpected(s.End)
	}
}

// Unexpected fails, saying what should have stood in the token's place.
func (s *Scanner) Unexpected(want string) {
	if s.Token == "" {
		s.Failf("got %s, want %s", s.End, want)
	} else {
		s.Failf("got %.40q, want %s", s.Token, want)
	}
}

// Failf notes an error at the token, unless there is one already.
func (s *Scanner) Failf(format string, args ...any) { s.FailAt(s.At, format, args...) }

// FailAt notes an error at an offset, unless there is one already.
func (s *Scanner) FailAt(offset int, format string, args ...any) {
	if s.Err == nil {
		source := diag.Source{Name: s.File, Text: s.text, LinesBefore: s.line - 1}
		s.Err = source.At(offset, diag.Error, fmt.Sprintf(format, args...))
	}
	s.Token = ""
}

// Application reads "(operator operand...)", or an operator alone. The function
// operator only looks at its token, while operand reads a whole expression.
func Application[O, T any](s *Scanner, operator func() O, operand func() T) (op O, operands []T) {
	open := s.Accept("(")
	op = operator()
	s.Next()
	if s.depth++; s.depth > MaxDepth {
		s.Failf("expressions may nest at most %d deep", MaxDepth)
	}
	for open && s.Token != ")" && s.Token != "" {
		operands = append(operands, operand())
	}
	s.depth--
	if open {
		s.Expect(")")
	}
	return op, operands
}
