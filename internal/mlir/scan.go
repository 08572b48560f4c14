package mlir

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/satin/satin/internal/diag"
)

// A scanner reads text without a stream of tokens, since what a token is
// depends on the place: "4x8xf32" is a shape in one and nonsense in another.
// Between calls, pos is past all white space and comments.
type scanner struct {
	text  string
	pos   int // start of the next token
	last  int // end of the previous one
	depth int // of nesting
}

// A failure is what the parser panics with. It never leaves the package.
type failure struct {
	offset  int
	message string
	// final says that the text is wrong, not merely in a form unknown to us.
	final bool
}

// catch runs f and returns its failure, if any.
func catch(f func()) (failed *failure) {
	defer func() {
		if r := recover(); r != nil {
			var ok bool
			if failed, ok = r.(*failure); !ok {
				panic(r)
			}
		}
	}()
	f()
	return nil
}

// reject gives up on the file.
func reject(offset int, format string, args ...any) {
	panic(&failure{offset, fmt.Sprintf(format, args...), true})
}

// expected gives up on the form being read, and at the end of the text on the file.
func (s *scanner) expected(what string) {
	if s.atEnd() {
		reject(s.last, "expected %s, but the file ends", what)
	}
	found := s.text[s.pos:max(suffixEnd(s.text, s.pos+1), s.pos+1)]
	if !isLetter(found[0]) && strings.IndexByte("%#!@^", found[0]) < 0 {
		found = found[:1]
	}
	panic(&failure{offset: s.pos, message: fmt.Sprintf("expected %s, found %q", what, diag.Clip(found, 40))})
}

func isDigit(c byte) bool  { return c-'0' < 10 }
func isLetter(c byte) bool { return (c|0x20)-'a' < 26 || c == '_' }
func isBreak(c byte) bool  { return c == '\n' || c == '\r' }

var identByte = func() (table [256]bool) {
	for c := range table {
		table[c] = isLetter(byte(c)) || isDigit(byte(c)) || c == '.' || c == '$'
	}
	return table
}()

// identEnd returns the end of the bare identifier at text[i:], or i.
func identEnd(text string, i int) int {
	if i >= len(text) || !isLetter(text[i]) {
		return i
	}
	for i < len(text) && identByte[text[i]] {
		i++
	}
	return i
}

func digitsEnd(text string, i int) int {
	for i < len(text) && isDigit(text[i]) {
		i++
	}
	return i
}

// suffixEnd returns the end of the name at text[i:], which follows one of "%^#!".
func suffixEnd(text string, i int) int {
	if end := digitsEnd(text, i); end > i {
		return end
	}
	for i < len(text) && (identByte[text[i]] || text[i] == '-') {
		i++
	}
	return i
}

// lineEnd returns the offset of the first line break from i on, or the end.
func lineEnd(text string, i int) int {
	for i < len(text) && !isBreak(text[i]) {
		i++
	}
	return i
}

// spaceEnd returns the start of the first token from i on.
func spaceEnd(text string, i int) int {
	for i < len(text) {
		switch c := text[i]; {
		case c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == 0:
			i++
		case c == '/' && strings.HasPrefix(text[i:], "//"):
			i = lineEnd(text, i)
		default:
			return i
		}
	}
	return i
}

// stringEnd returns the end of the string literal at text[i:], or -1.
func stringEnd(text string, i int) int {
	for end := i + 1; ; {
		n := strings.IndexByte(text[end:], '"')
		if n < 0 {
			return -1
		}
		end += n + 1
		if backslashes := end - 1 - len(strings.TrimRight(text[:end-1], `\`)); backslashes%2 == 0 {
			if strings.IndexByte(text[i:end], '\n') >= 0 {
				return -1
			}
			return end
		}
	}
}

func (s *scanner) atEnd() bool { return s.pos >= len(s.text) }

// peek returns the first byte of the next token, or 0 at the end.
func (s *scanner) peek() byte {
	if s.atEnd() {
		return 0
	}
	return s.text[s.pos]
}

// take consumes and returns the text up to end.
func (s *scanner) take(end int) string {
	token := s.text[s.pos:end]
	s.last, s.pos = end, spaceEnd(s.text, end)
	return token
}

// since returns the span from start to the end of the previous token.
func (s *scanner) since(start int) span { return span{int32(start), int32(s.last)} }

// startsLine reports whether a line break precedes the next token.
func (s *scanner) startsLine() bool { return lineEnd(s.text[:s.pos], s.last) < s.pos }

// at reports whether token, a keyword or punctuation, comes next.
func (s *scanner) at(token string) bool {
	if s.peek() != token[0] || !strings.HasPrefix(s.text[s.pos:], token) {
		return false
	}
	end := s.pos + len(token)
	return !isLetter(token[0]) || end == len(s.text) || !identByte[s.text[end]]
}

func (s *scanner) accept(token string) bool {
	if !s.at(token) {
		return false
	}
	s.take(s.pos + len(token))
	return true
}

func (s *scanner) expect(token string) {
	if !s.accept(token) {
		s.expected(strconv.Quote(token))
	}
}

// peekIdent returns the identifier that comes next, or "".
func (s *scanner) peekIdent() string { return s.text[s.pos:identEnd(s.text, s.pos)] }

func (s *scanner) ident() string {
	end := identEnd(s.text, s.pos)
	if end == s.pos {
		s.expected("a name")
	}
	return s.take(end)
}

// sigil reads a name such as "%x" or "^bb0".
func (s *scanner) sigil(c byte) string {
	end := suffixEnd(s.text, s.pos+1)
	if s.peek() != c || end == s.pos+1 {
		s.expected("a name that starts with " + string(c))
	}
	return s.take(end)
}

// quoted reads a string literal, and returns what is between the quotes.
func (s *scanner) quoted() string {
	if s.peek() != '"' {
		s.expected("a string")
	}
	end := stringEnd(s.text, s.pos)
	if end < 0 {
		reject(s.pos, "this string does not end on its line")
	}
	token := s.take(end)
	return token[1 : len(token)-1]
}

// str reads a string literal and resolves its escapes.
func (s *scanner) str() string {
	start := s.pos
	rest := s.quoted()
	var text []byte
	for {
		plain, escape, found := strings.Cut(rest, `\`)
		if !found && text == nil {
			return plain
		}
		if text = append(text, plain...); !found {
			return string(text)
		}
		if i := strings.IndexByte(`"\nt`, escape[0]); i >= 0 {
			text, rest = append(text, "\"\\\n\t"[i]), escape[1:]
		} else if len(escape) >= 2 && isHex(escape[:2]) {
			text, rest = append(text, hexByte(escape, 0)), escape[2:]
		} else {
			reject(start, "this string has an unknown escape")
		}
	}
}

// name reads an identifier or a string.
func (s *scanner) name() string {
	if s.peek() == '"' {
		return s.str()
	}
	return s.ident()
}

func (s *scanner) symbol() string {
	s.expect("@")
	return s.name()
}

// A literal is a number or boolean as it is written.
type literal struct {
	offset   int
	digits   string // without the sign
	negative bool
	float    bool
}

func (l literal) isHex() bool { return strings.HasPrefix(l.digits, "0x") }

// magnitude returns the value of an integer without its sign, if 64 bits hold it.
func (l literal) magnitude() (uint64, bool) {
	digits, base := l.digits, 10
	if l.isHex() {
		digits, base = digits[2:], 16
	}
	n, err := strconv.ParseUint(digits, base, 64)
	return n, err == nil
}

func (s *scanner) literal() literal {
	l := literal{offset: s.pos}
	l.negative = s.accept("-")
	text, end := s.text, digitsEnd(s.text, s.pos)
	switch {
	case end == s.pos:
		if l.negative || !s.at("true") && !s.at("false") {
			s.expected("a number")
		}
		end = identEnd(text, end)
	case strings.HasPrefix(text[s.pos:], "0x") && end+1 < len(text) && isHex(text[end+1:end+2]):
		for end++; end < len(text) && hexValue[text[end]] < 16; {
			end++
		}
	case end < len(text) && text[end] == '.':
		l.float, end = true, digitsEnd(text, end+1)
		if exp := end + 1; exp < len(text) && text[end]|0x20 == 'e' {
			if text[exp] == '+' || text[exp] == '-' {
				exp++
			}
			if after := digitsEnd(text, exp); after > exp {
				end = after
			}
		}
	}
	l.digits = s.take(end)
	return l
}

// integer reads an integer of 64 bits.
func (s *scanner) integer() int64 { return int64(s.literal().bits(i64)) }

// nest counts a level of recursion, which unnest undoes.
func (s *scanner) nest() {
	if s.depth++; s.depth > MaxNesting {
		tooDeep(s.pos)
	}
}

func tooDeep(offset int) { reject(offset, "nested deeper than the limit of %d", MaxNesting) }

func (s *scanner) unnest() { s.depth-- }

// list reads items with commas between them, in brackets.
func (s *scanner) list(opener, closer string, item func()) {
	s.nest()
	s.expect(opener)
	if !s.accept(closer) {
		for item(); s.accept(","); {
			item()
		}
		s.expect(closer)
	}
	s.unnest()
}

func (s *scanner) integers() []int64 {
	values := make([]int64, 0, 4)
	s.list("[", "]", func() { values = append(values, s.integer()) })
	return values[:len(values):len(values)]
}

// closerOf returns the bracket that matches an opening one.
func closerOf(c byte) byte { return ")]}>"[strings.IndexByte("([{<", c)] }

// skipBrackets skips from an opening bracket past the one that closes it.
func (s *scanner) skipBrackets() { s.skipNested(true) }

// skipDialectText is like skipBrackets for "#dialect.name<...>", in which MLIR sees no comments.
func (s *scanner) skipDialectText() { s.skipNested(false) }

func (s *scanner) skipNested(comments bool) {
	text, open := s.text, make([]int, 0, 8)
	for i := s.pos; i < len(text); i++ {
		switch c := text[i]; c {
		case '"':
			s.pos = i
			s.quoted()
			i = s.last - 1
		case '/':
			if comments && strings.HasPrefix(text[i:], "//") {
				i = lineEnd(text, i)
			}
		case '(', '[', '{', '<':
			if c == '<' && len(open) > 0 && strings.HasPrefix(text[i:], "<=") {
				continue
			}
			if open = append(open, i); s.depth+len(open) > MaxNesting {
				tooDeep(i)
			}
		case ')', ']', '}', '>':
			switch closer := closerOf(text[open[len(open)-1]]); {
			case c == '>' && (text[i-1] == '-' || closer != '>'):
			case c != closer:
				s.pos = i
				s.expected(strconv.Quote(string(closer)))
			case len(open) == 1:
				s.take(i + 1)
				return
			default:
				open = open[:len(open)-1]
			}
		}
	}
	s.unclosed(open[len(open)-1])
}

func (s *scanner) unclosed(bracket int) {
	reject(bracket, "the file ends before this %q is closed", s.text[bracket:bracket+1])
}

// location reads "loc(...)" if it comes next.
func (s *scanner) location() string {
	start := s.pos
	if !s.accept("loc") {
		return ""
	}
	if s.peek() != '(' {
		s.expected(`"("`)
	}
	s.skipBrackets()
	return s.text[start:s.last]
}
