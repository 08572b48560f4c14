package diag

import (
	"sort"
	"strings"
	"sync"
)

// A Source is a named text. It is safe for concurrent use.
type Source struct {
	Name string
	Text string
	// LinesBefore counts the lines of a file that precede Text, if that is a part of it.
	LinesBefore int

	once   sync.Once
	starts []int // of the lines; filled on first use
}

// Position returns the line and column, from 1, of an offset in the text.
func (s *Source) Position(offset int) (line, col int) {
	s.once.Do(func() {
		at := 0
		for line := range strings.SplitAfterSeq(s.Text, "\n") {
			s.starts = append(s.starts, at)
			at += len(line)
		}
	})
	line = sort.SearchInts(s.starts, max(offset, 0)+1)
	return s.LinesBefore + line, offset - s.starts[line-1] + 1
}

// At returns a diagnostic at an offset in the text.
func (s *Source) At(offset int, severity Severity, message string) Diagnostic {
	offset = min(offset, len(s.Text))
	line, col := s.Position(offset)
	source, _, _ := strings.Cut(s.Text[offset-col+1:], "\n")
	return Diagnostic{s.Name, line, col, severity, printable(message), strings.TrimSuffix(source, "\r")}
}
