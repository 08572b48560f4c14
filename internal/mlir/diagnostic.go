package mlir

import (
	"fmt"
	"sort"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A Severity says whether a [Diagnostic] stops the work.
type Severity uint8

// The severities.
const (
	Error Severity = iota
	Warning
)

func (s Severity) String() string {
	if s == Warning {
		return "warning"
	}
	return "error"
}

// A Diagnostic is a message about a place in a file.
type Diagnostic struct {
	File string
	// Line and Col count from 1, Col in bytes. Both are 0 if there is no place.
	Line, Col int
	Severity  Severity
	Message   string
	// Source is the whole line, without its ending.
	Source string
}

// Error gives "file:line:col: severity: message", the line and a caret.
func (d Diagnostic) Error() string {
	if d.Line == 0 {
		return fmt.Sprintf("%s: %s: %s", d.File, d.Severity, d.Message)
	}
	head := fmt.Sprintf("%s:%d:%d: %s: %s", d.File, d.Line, d.Col, d.Severity, d.Message)
	if d.Source == "" {
		return head
	}
	const reach = 120 // bytes shown on either side of the caret
	at := min(max(d.Col-1, 0), len(d.Source))
	before, after := d.Source[:at], clip(d.Source[at:], reach)
	if len(before) > reach {
		before = "..." + before[len(before)-reach:]
	}
	before, after = printable(before), printable(after)
	margin := strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return ' '
	}, before)
	return head + "\n" + before + after + "\n" + margin + "^"
}

// clip shortens text to about n bytes.
func clip(text string, n int) string {
	if len(text) <= n {
		return text
	}
	return text[:n] + "..."
}

// printable keeps control characters and broken UTF-8 away from a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\t' && unicode.IsControl(r) {
			return utf8.RuneError
		}
		return r
	}, text)
}

// A lineTable finds the line of an offset. It is filled on first use.
type lineTable struct {
	once   sync.Once
	starts []int
}

// line returns the number, from 0, and the start of the line that holds offset.
func (t *lineTable) line(text string, offset int) (number, start int) {
	t.once.Do(func() {
		at := 0
		for line := range strings.SplitAfterSeq(text, "\n") {
			t.starts = append(t.starts, at)
			at += len(line)
		}
	})
	number = sort.SearchInts(t.starts, max(offset, 0)+1) - 1
	return number, t.starts[number]
}

// Position returns the line and column, from 1, of an offset in f.Text.
func (f *File) Position(offset int) (line, col int) {
	number, start := f.lines.line(f.Text, offset)
	return f.linesBefore + number + 1, offset - start + 1
}

// Errorf returns an error at a parsed op. For any other it names only the file.
func (f *File) Errorf(op *Op, format string, args ...any) Diagnostic {
	if op == nil || op.Parent == nil {
		return Diagnostic{File: f.Name, Message: fmt.Sprintf(format, args...)}
	}
	return f.diagnose(op.Offset, Error, fmt.Sprintf(format, args...))
}

// ErrorAt returns an error at an offset in the text.
func (f *File) ErrorAt(offset int, message string) Diagnostic {
	return f.diagnose(offset, Error, message)
}

// Warningf is like [File.Errorf], for a warning.
func (f *File) Warningf(op *Op, format string, args ...any) Diagnostic {
	d := f.Errorf(op, format, args...)
	d.Severity = Warning
	return d
}

func (f *File) diagnose(offset int, severity Severity, message string) Diagnostic {
	offset = min(offset, len(f.Text))
	line, col := f.Position(offset)
	source, _, _ := strings.Cut(f.Text[offset-col+1:], "\n")
	return Diagnostic{f.Name, line, col, severity, printable(message), strings.TrimSuffix(source, "\r")}
}
