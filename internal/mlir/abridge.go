package mlir

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"
)

// Each edit makes a new text, and most of a model's text is weights that no edit touches.
// So an abridged file has a short stand-in for each long literal, and leaves that in the first text.

// standIn starts a string whose other bytes are the number of a literal.
const standIn = "\"\x00"

// A file is worth abridging if its literals of at least longLiteral bytes add up to manyLiterals.
const (
	longLiteral  = 1 << 10
	manyLiterals = 4 << 20
)

// Abridged returns the same program with the same lines, which [File.Apply] can edit without copying its weights.
// Its Text, and that of the files that are made from it, is no longer MLIR: only [File.Write] gives that.
func (f *File) Abridged() (*File, error) {
	spans, total := f.longLiterals(), 0
	for _, s := range spans {
		total += int(s.end - s.start)
	}
	if total < manyLiterals || strings.IndexByte(f.Text, 0) >= 0 {
		return f, nil
	}
	var text strings.Builder
	var literals []string
	at := int32(0)
	for _, s := range spans {
		text.WriteString(f.Text[at:s.start])
		text.WriteString(standIn + strconv.Itoa(len(literals)) + `"`)
		literals, at = append(literals, f.Text[s.start:s.end]), s.end
	}
	text.WriteString(f.Text[at:])
	abridged, err := Chunk{Text: text.String(), LinesBefore: f.LinesBefore}.parse(f.Name, f.Syntax, literals)
	if err == nil {
		abridged.whole = f
	}
	return abridged, err
}

// Unabridged returns the file that [File.Abridged] made this one from, or else this one. Messages quote its text.
func (f *File) Unabridged() *File { return cmp.Or(f.whole, f) }

// longLiterals finds the hexadecimal strings of dense elements and of blobs. It goes by the text, as an opaque op may hold one.
func (f *File) longLiterals() (spans []span) {
	for at := 0; ; {
		i := strings.Index(f.Text[at:], `dense<"0x`)
		if i < 0 {
			break
		}
		at += i + len("dense<")
		contents, _, ends := strings.Cut(f.Text[at+1:], `"`)
		if _, ok := hexPayload(contents); ok && ends {
			spans = append(spans, span{int32(at), int32(at + len(contents) + 2)})
		}
	}
	for _, entry := range f.resources.entries {
		spans = append(spans, entry.literal)
	}
	slices.SortFunc(spans, func(a, b span) int { return int(a.start - b.start) })
	return slices.DeleteFunc(spans, func(s span) bool { return s.end-s.start < longLiteral })
}

// literal returns the text of a literal, which may start with a stand-in.
func (f *File) literal(text string) string {
	if number, ok := strings.CutPrefix(text, standIn); ok && f.literals != nil {
		i, _ := strconv.Atoi(number[:strings.IndexByte(number, '"')]) // Abridged wrote it
		return f.literals[i]
	}
	return text
}

// writeInFull writes a text that was made from f's, with the literals in the place of their stand-ins.
func (f *File) writeInFull(out io.Writer, text string) error {
	for f.literals != nil {
		start := strings.Index(text, standIn)
		if start < 0 {
			break
		}
		end := stringEnd(text, start)
		for _, part := range []string{text[:start], f.literal(text[start:end])} {
			if _, err := io.WriteString(out, part); err != nil {
				return err
			}
		}
		text = text[end:]
	}
	_, err := io.WriteString(out, text)
	return err
}
