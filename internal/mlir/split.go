package mlir

import "strings"

// SplitMarker separates the inputs in a file for --split-input-file.
const SplitMarker = "// -----"

// A Chunk is a part of a file that is a program by itself.
type Chunk struct {
	Text string
	// Marker is the line that ends the chunk, with its line ending.
	// It is empty for the last.
	Marker string
	// LinesBefore counts the file's lines before Text.
	LinesBefore int
	// Version, if not 0, is that of the MLIR that wrote Text and will read what becomes of it.
	Version Version
}

// Split cuts a file at each line that starts with [SplitMarker], but not with
// a longer row of dashes. The chunks' Text and Marker add up to the file.
func Split(text string) []Chunk {
	text = strings.TrimPrefix(text, byteOrderMark)
	var chunks []Chunk
	start, at, lines, linesBefore := 0, 0, 0, 0
	for line := range strings.Lines(text) {
		lines++
		rest, found := strings.CutPrefix(strings.TrimLeft(line, " \t"), SplitMarker)
		if found && !strings.HasPrefix(rest, "-") {
			chunks = append(chunks, Chunk{Text: text[start:at], Marker: line, LinesBefore: linesBefore})
			start, linesBefore = at+len(line), lines
		}
		at += len(line)
	}
	return append(chunks, Chunk{Text: text[start:], LinesBefore: linesBefore})
}
