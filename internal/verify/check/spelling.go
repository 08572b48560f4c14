package check

import (
	"crypto/sha256"
	"fmt"
	"iter"
	"strings"

	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/verify/eval"
)

// A speller says what the text of an op stands for, where its meaning is not
// known: two ops with one spelling hold the same data, whatever aliases,
// resources and symbols lie between them and it.
type speller struct {
	source *mlir.File
	// These are by name, with the sigil. They are filled when first needed.
	aliases, resources map[string]string
	symbols            map[string][]*mlir.Op

	spellings   map[*mlir.Op]string
	expansions  map[string]string // of aliases and resources
	resolutions map[string]string // of texts
}

func newSpeller(file *mlir.File) *speller {
	return &speller{source: file, spellings: map[*mlir.Op]string{}, expansions: map[string]string{}, resolutions: map[string]string{}}
}

// spelling returns all that tells an op from another of its name, apart from
// its operands and the ops in its regions.
func (s *speller) spelling(op *mlir.Op) string {
	text, ok := s.spellings[op]
	if !ok {
		text = s.withSymbols(s.header(op))
		s.spellings[op] = text
	}
	return text
}

// resolved is like spelling, for the text of an attribute or a type.
func (s *speller) resolved(text string) string {
	result, ok := s.resolutions[text]
	if !ok {
		result = s.withSymbols(s.expand(text))
		s.resolutions[text] = result
	}
	return result
}

// header returns the expanded text of an op, without its regions' ops and its location.
func (s *speller) header(op *mlir.Op) string {
	if !op.Opaque {
		return s.expand(op.Attrs.String())
	}
	return s.expand(s.ownText(op))
}

func (s *speller) ownText(op *mlir.Op) string {
	starts := set.New[int](len(op.Regions))
	for _, region := range op.Regions {
		if len(region.Blocks) > 0 && len(region.Blocks[0].Ops) > 0 {
			starts.Insert(region.Blocks[0].Ops[0].Offset - op.Offset)
		}
	}
	var own []string
	depth, regionDepth := 0, 0 // regionDepth is 0 outside the op's regions
	for at, token := range tokens(strings.TrimSuffix(op.Text(s.source), op.Loc)) {
		if regionDepth == 0 && starts.Contains(at) {
			regionDepth = depth
		}
		switch token {
		case "{":
			depth++
		case "}":
			depth--
		}
		if depth < regionDepth {
			regionDepth = 0
		}
		if regionDepth == 0 {
			own = append(own, token)
		}
	}
	return strings.Join(own, " ")
}

// expand spaces a text evenly, drops the names of values and blocks, and
// replaces aliases and resources by what they hold.
func (s *speller) expand(text string) string {
	s.index()
	var words []string
	previous := ""
	for _, token := range tokens(text) {
		word := token
		if alias, ok := s.aliases[token]; ok {
			word = s.expansion(token, alias)
		} else if blob, ok := s.resources[unquoted(token)]; ok && previous == "<" {
			word = s.expansion(token, blob)
		} else if token[0] == '%' || token[0] == '^' {
			word = token[:1]
		}
		words, previous = append(words, abridged(word)), token
	}
	return strings.Join(words, " ")
}

func (s *speller) expansion(name, definition string) string {
	if _, ok := s.expansions[name]; !ok {
		s.expansions[name] = name // in case it mentions itself
		s.expansions[name] = s.expand(definition)
	}
	return s.expansions[name]
}

// maxWord is the length past which a literal or an expansion is replaced by its hash.
const maxWord = 1 << 12

// abridged shortens a long text, and keeps the symbols that it names.
func abridged(text string) string {
	if len(text) <= maxWord {
		return text
	}
	return strings.Join(append(symbolsIn(text), fmt.Sprintf("%x", sha256.Sum256([]byte(text)))), " ")
}

// withSymbols appends the headers of the definitions that an expanded text
// names, and of those that they name. Bodies are compared by running them.
func (s *speller) withSymbols(text string) string {
	parts, seen := []string{text}, set.New[string](0)
	for i := 0; i < len(parts); i++ {
		for _, name := range symbolsIn(parts[i]) {
			if !seen.Insert(name) {
				continue
			}
			for _, def := range s.symbols[name] {
				parts = append(parts, def.Name+" "+s.header(def))
			}
		}
	}
	return strings.Join(parts, "\n")
}

// named returns the definitions of the symbols that an op mentions, in any scope.
func (s *speller) named(op *mlir.Op) (defs []*mlir.Op) {
	var names []string
	if op.Opaque {
		names = symbolsIn(s.header(op))
	}
	for _, attr := range op.Attrs {
		switch attr.Value.(type) {
		case mlir.Symbol, mlir.Text, mlir.Array, mlir.Attrs:
			names = append(names, symbolsIn(s.expand(attr.Value.String()))...)
		}
	}
	for _, name := range names {
		defs = append(defs, s.symbols[name]...)
	}
	return defs
}

// symbolsIn lists the symbols in a text, each once.
func symbolsIn(text string) (names []string) {
	if !strings.Contains(text, "@") {
		return nil
	}
	seen := set.New[string](0)
	for _, token := range tokens(text) {
		if token[0] == '@' && seen.Insert(token) {
			names = append(names, mlir.Symbol(unquoted(token[1:])).String())
		}
	}
	return names
}

func unquoted(token string) string { return strings.Trim(token, `"`) }

// index finds the definitions of the file.
func (s *speller) index() {
	if s.symbols != nil {
		return
	}
	s.aliases, s.resources, s.symbols = map[string]string{}, map[string]string{}, map[string][]*mlir.Op{}
	end := 0
	for _, op := range s.source.Body.Ops {
		s.indexGap(s.source.Text[end:op.Offset])
		end = op.Offset + len(op.Text(s.source))
	}
	s.indexGap(s.source.Text[end:])
	s.indexSymbols(s.source.Body)
}

// indexGap reads the aliases and resources between two top-level ops.
func (s *speller) indexGap(text string) {
	var (
		alias                    string // the one being defined
		beforePrevious, previous string
		previousAt, start        int
	)
	finish := func(end int) {
		if alias != "" {
			s.aliases[alias], alias = text[start:end], ""
		}
	}
	for at, token := range tokens(text) {
		switch {
		case token == "{-#":
			finish(at)
		case token == "=" && strings.IndexAny(previous, "#!") == 0:
			finish(previousAt)
			alias, start = previous, at+1
		case alias == "" && previous == ":" && token[0] == '"':
			s.resources[unquoted(beforePrevious)] = token
		}
		beforePrevious, previous, previousAt = previous, token, at
	}
	finish(len(text))
}

// indexSymbols takes an opaque op without results to define the first symbol in its text.
func (s *speller) indexSymbols(block *mlir.Block) {
	for _, op := range block.Ops {
		var names []string
		if name := eval.SymbolName(op); name != "" {
			names = []string{mlir.Symbol(name).String()}
		} else if op.Opaque && len(op.Results) == 0 {
			names = symbolsIn(s.ownText(op))
		}
		if len(names) > 0 {
			s.symbols[names[0]] = append(s.symbols[names[0]], op)
		}
		if strings.HasSuffix(op.Name, "func") {
			continue
		}
		for _, region := range op.Regions {
			for _, inner := range region.Blocks {
				s.indexSymbols(inner)
			}
		}
	}
}

// tokens yields, with its offset, each string, each word with its sigil, and
// each other character but a space. It leaves out comments.
func tokens(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at := 0; at < len(text); {
			token := text[at : at+tokenLength(text[at:])]
			if token[0] > ' ' && !strings.HasPrefix(token, "//") && !yield(at, token) {
				return
			}
			at += len(token)
		}
	}
}

func tokenLength(text string) int {
	n := 1
	switch sigil := strings.IndexByte("%^#!@", text[0]) >= 0; {
	case strings.HasPrefix(text, "{-#"):
		return len("{-#")
	case strings.HasPrefix(text, `@"`):
		return 1 + tokenLength(text[1:])
	case strings.HasPrefix(text, "//"):
		for n < len(text) && text[n] != '\n' && text[n] != '\r' {
			n++
		}
	case text[0] == '"':
		for ; n < len(text) && text[n] != '"'; n++ {
			if text[n] == '\\' {
				n++
			}
		}
		return min(n+1, len(text))
	case sigil || isWordByte(text[0]):
		for n < len(text) && (isWordByte(text[n]) || sigil && text[n] == '-' || text[0] == '%' && text[n] == '#') {
			n++
		}
	}
	return n
}

func isWordByte(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c == '_' || c == '$' || c == '.'
}
