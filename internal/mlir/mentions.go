package mlir

import "strings"

// Mentions counts how often some text names each symbol with an "@". It goes by the text, since any op may name a
// function in syntax that we cannot read. It skips lines that are comments, but no other "//": that may be part of an attribute.
func Mentions(text string) map[Symbol]int {
	mentions := map[Symbol]int{}
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if strings.HasPrefix(strings.TrimSpace(line), "//") {
			continue
		}
		for at := strings.IndexByte(line, '@'); at >= 0; at = strings.IndexByte(line, '@') {
			s := scanner{text: line, pos: at}
			catch(func() { mentions[Symbol(s.symbol())]++ })
			line = line[at+1:]
		}
	}
	return mentions
}
