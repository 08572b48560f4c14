// Package diag has positions in texts, and the errors and warnings that point to them.
package diag

import (
	"fmt"
	"strings"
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
	before, after := d.Source[:at], Clip(d.Source[at:], reach)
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

// Clip shortens text to about n bytes.
func Clip(text string, n int) string {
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
