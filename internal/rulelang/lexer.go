package rulelang

import (
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

const (
	nameToken lexer.TokenType = iota + 1
	numberToken
	stringToken
	fixedToken // a keyword, an operator or punctuation
)

// Limits on a rule file, which keep parsing and checking shallow.
const (
	maxFileSize = 256 << 10
	maxNesting  = 100
	maxChain    = 2000 // operators, brackets, commas and keywords in one declaration
)

var (
	keywords = strings.Fields("rule def match let when and or not if else for in")
	marks    = strings.Fields("( ) , [ ] => == != <= >= // = - + * % < > :")
)

// foreignMarks says what to write for a mark that only other languages have.
var foreignMarks = map[string]string{
	"&": `: write "and"`, "|": `: write "or"`, "!": `: write "not"`, "/": `: write "//" or div(a, b)`, "->": `: the arrow is "=>"`,
	".": `: an op has no dialect here, so write "transpose" for "linalg.transpose"`,
}

// A scanner cuts a text into tokens, whose positions are offsets alone.
// Its zero value is the [lexer.Definition].
type scanner struct {
	text  string
	at    int
	depth int // of brackets
	fixed int // tokens in this declaration
}

func (*scanner) Symbols() map[string]lexer.TokenType {
	return map[string]lexer.TokenType{"EOF": lexer.EOF, "Name": nameToken}
}

func (*scanner) Lex(_ string, r io.Reader) (lexer.Lexer, error) {
	text, err := io.ReadAll(r)
	return &scanner{text: string(text)}, err
}

func (s *scanner) Next() (lexer.Token, error) {
	for s.skip(isSpace); strings.HasPrefix(s.text[s.at:], "#"); s.skip(isSpace) {
		s.skip(isInLine)
	}
	t, rest := lexer.Token{Pos: lexer.Position{Offset: s.at}}, s.text[s.at:]
	switch {
	case rest == "":
		t.Type = lexer.EOF
	case isDigit(rest[0]):
		t.Type, t.Value = numberToken, s.skip(isDigit)
	case isInName(rest[0]):
		t.Type, t.Value = nameToken, s.skip(isInName)
		if slices.Contains(keywords, t.Value) {
			t.Type = fixedToken
		}
	case rest[0] == '"':
		end := 1 + strings.IndexAny(rest[1:], "\"\r\n")
		if end == 0 || rest[end] != '"' {
			return t, participle.Errorf(t.Pos, "this string does not end on its line")
		}
		t.Type, t.Value = stringToken, rest[:end+1]
	case strings.HasPrefix(rest, "->"):
		return t, unexpected(t.Pos, "->")
	default:
		i := slices.IndexFunc(marks, func(mark string) bool { return strings.HasPrefix(rest, mark) })
		if i < 0 {
			_, size := utf8.DecodeRuneInString(rest)
			return t, unexpected(t.Pos, rest[:size])
		}
		t.Type, t.Value = fixedToken, marks[i]
	}
	s.at = t.Pos.Offset + len(t.Value)
	return t, s.checkLimits(t)
}

// skip passes the bytes of a class, and returns them.
func (s *scanner) skip(class func(byte) bool) string {
	start := s.at
	for s.at < len(s.text) && class(s.text[s.at]) {
		s.at++
	}
	return s.text[start:s.at]
}

func isSpace(c byte) bool  { return strings.IndexByte(" \t\r\n\f", c) >= 0 }
func isInLine(c byte) bool { return c != '\r' && c != '\n' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isInName(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || c == '_' || isDigit(c)
}

func unexpected(at lexer.Position, mark string) error {
	if !utf8.ValidString(mark) || mark == "\x00" {
		return participle.Errorf(at, "this is not UTF-8 text")
	}
	return participle.Errorf(at, "unexpected %q%s", mark, foreignMarks[mark])
}

func (s *scanner) checkLimits(t lexer.Token) error {
	if t.Type == fixedToken {
		s.fixed++
	}
	switch t.Value {
	case "(", "[":
		s.depth++
	case ")", "]":
		s.depth--
	case "rule", "def", "op", "switch", "alias":
		if s.depth == 0 {
			s.fixed = 0
		}
	}
	switch {
	case s.depth > maxNesting:
		return participle.Errorf(t.Pos, "nested deeper than the limit of %d", maxNesting)
	case s.fixed > maxChain:
		return participle.Errorf(t.Pos, "this declaration has more than the limit of %d operators, brackets, commas and keywords", maxChain)
	}
	return nil
}
