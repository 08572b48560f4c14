package mlir

func isDigit(c byte) bool  { return c-'0' < 10 }
func isLetter(c byte) bool { return (c|0x20)-'a' < 26 || c == '_' }

// identEnd returns the end of the bare identifier at text[i:], or i.
func identEnd(text string, i int) int {
	if i >= len(text) || !isLetter(text[i]) {
		return i
	}
	for i < len(text) && (isLetter(text[i]) || isDigit(text[i]) || text[i] == '.' || text[i] == '$') {
		i++
	}
	return i
}
