package mlir

import "strings"

// Mentions counts how often the text names each symbol with an "@", comments aside. It goes by the
// text, since any op may name a function in syntax that we cannot read, even inside a string.
func (f *File) Mentions() map[Symbol]int {
	mentions, text := map[Symbol]int{}, f.Text
	for i, quotedTo := 0, 0; ; i++ {
		n := strings.IndexAny(text[i:], `@/"`)
		if n < 0 {
			return mentions
		}
		switch i += n; {
		case text[i] == '@':
			s := scanner{text: text, pos: i}
			catch(func() { mentions[Symbol(s.symbol())]++ })
		case i < quotedTo:
		case text[i] == '"':
			quotedTo = stringEnd(text, i)
		case strings.HasPrefix(text[i:], "//"):
			i = lineEnd(text, i) - 1
		}
	}
}
