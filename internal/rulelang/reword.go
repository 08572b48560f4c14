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
