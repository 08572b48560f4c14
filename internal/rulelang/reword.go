package rulelang

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2"
)

// expected matches the first symbol of the grammar that participle still wanted.
var expected = regexp.MustCompile(` \(expected \(*("[^"]+"|<?\w+>?)`)

// wanted says what the grammar's symbols are to a user.
var wanted = map[string]string{
	"":            `"rule", "def", "op" or "schedule"`,
	"RuleText":    "a name",
	"DefText":     "a name",
	"OpText":      "a name",
	`"=>"`:        `"let", "when" or "=>"`,
	"Name":        "a name",
	"CountText":   "a number",
	"<name>":      "a name",
	"<string>":    "a string in double quotes",
	`"["`:         "a tag: [simplify] or [explore]",
	`"shape"`:     `"requires" or "shape"`,
	"ParamText":   `a parameter, such as "x: Tensor"`,
	"BindText":    `a pattern, such as "r = reshape(x, sizes)"`,
	"PatternText": "an op",
	"ClauseText":  `"let", "when" or "=>"`,
	"CloseText":   "a closing bracket",
	"ItemsText":   "an expression or a closing bracket",
}

// strays says what to write for a character that the language does not have.
var strays = map[rune]string{
	'&': `: write "and"`, '|': `: write "or"`, '!': `: write "not"`, '/': `: write "//" or div(a, b)`,
	'.': `: an op has no dialect here, so write "transpose" for "linalg.transpose"`,
}

// hints says what was probably meant, by the text before an error and the text from there on.
var hints = []struct {
	before, after *regexp.Regexp
	advice        string
}{
	{regexp.MustCompile(`(^|[\r\n])[ \t]*//[^\r\n]*$`), regexp.MustCompile(``), `a comment starts with "#"`},
	{regexp.MustCompile(``), regexp.MustCompile(`^//`), `a comment starts with "#"`},
	{regexp.MustCompile(``), regexp.MustCompile(`^->`), `the arrow is "=>"`},
	{regexp.MustCompile(`-$`), regexp.MustCompile(`^>`), `the arrow is "=>"`},
	{regexp.MustCompile(inPattern + `\w$`), regexp.MustCompile(`^\(`), "patterns do not nest: one op to a line"},
	{regexp.MustCompile(inPattern + `$`), regexp.MustCompile(`^[-\d\[]`), `a pattern has no literals: name it, and use "when"`},
}

// inPattern matches from "match" into the arguments of one of its ops.
const inPattern = `\bmatch\s(?:[\w\s=]*\([\w\s,]*\)|\s*#.*)*[\w\s=]*\([\w\s,]*`

// hint returns advice on a syntax error at an offset, or "".
func (f *File) hint(offset int) string {
	for _, h := range hints {
		if h.after.MatchString(f.Text[offset:]) && h.before.MatchString(f.Text[:offset]) {
			return "; " + h.advice
		}
	}
	return ""
}

// reword states a syntax error in terms of the language, not of its grammar.
func (f *File) reword(syntax participle.Error) string {
	unexpected, ok := errors.AsType[*participle.UnexpectedTokenError](syntax)
	if !ok {
		switch r, size := utf8.DecodeRuneInString(f.Text[syntax.Position().Offset:]); {
		case r == '"':
			return "this string does not end on its line"
		case r == utf8.RuneError && size == 1 || r == 0:
			return "this is not UTF-8 text"
		default:
			return fmt.Sprintf("unexpected %q%s", string(r), strays[r])
		}
	}
	got, symbol := strconv.Quote(unexpected.Unexpected.Value), ""
	if unexpected.Unexpected.EOF() {
		got = "the end of the file"
	}
	if match := expected.FindStringSubmatch(syntax.Message()); match != nil {
		symbol = match[1]
	}
	if wanted[symbol] == "" && symbol[0] != '"' {
		symbol = "an expression"
	}
	return fmt.Sprintf("got %s, want %s", got, cmp.Or(wanted[symbol], symbol))
}
