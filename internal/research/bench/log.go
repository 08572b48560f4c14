package bench

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/satin/satin/internal/diag"
)

// opening starts every record, and occurs nowhere inside one.
const opening = `{"version":`

// Parse reads records in JSON Lines. A record that an interruption cut short is
// skipped with a warning, even if concatenation has put another on its line.
func Parse(name, text string) (records []Record, warnings []diag.Diagnostic, err error) {
	number := 0
	for line := range strings.Lines(text) {
		number++
		at := func(severity diag.Severity, format string, args ...any) diag.Diagnostic {
			return diag.Diagnostic{File: name, Line: number, Col: 1, Severity: severity, Message: fmt.Sprintf(format, args...)}
		}
		line = strings.Trim(line, "\ufeff \t\r\n")
		for line != "" {
			end := len(line)
			if i := strings.Index(line[1:], opening); i >= 0 {
				end = i + 1
			}
			piece := line[:end]
			line = line[end:]
			if !json.Valid([]byte(piece)) && (strings.HasPrefix(piece, opening) || strings.HasPrefix(opening, piece)) {
				warnings = append(warnings, at(diag.Warning, "skipping a record that was cut short"))
				continue
			}
			var r Record
			switch err := json.Unmarshal([]byte(piece), &r); {
			case r.Version > Version:
				return nil, nil, at(diag.Error, "this record has version %d, and this Satin reads up to %d", r.Version, Version)
			case err != nil || r.Version < 1 || r.Strategy == "":
				return nil, nil, at(diag.Error, "this is not a record of 'satin bench --log'")
			}
			records = append(records, r)
		}
	}
	return records, warnings, nil
}

// A Log is a file of records that only grows.
type Log struct {
	// Records and Warnings are from what it held when it was opened.
	Records  []Record
	Warnings []diag.Diagnostic

	file *os.File
}

// Open opens or creates a log. It leaves a file that holds anything else untouched.
func Open(path string) (*Log, error) {
	text, err := os.ReadFile(path)
	if err != nil && !os.IsNotExist(err) {
		return nil, err
	}
	l := &Log{}
	if l.Records, l.Warnings, err = Parse(path, string(text)); err != nil {
		return nil, err
	}
	if l.file, err = os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666); err != nil {
		return nil, err
	}
	if len(text) > 0 && text[len(text)-1] != '\n' {
		if _, err := l.file.WriteString("\n"); err != nil {
			l.file.Close()
			return nil, err
		}
	}
	return l, nil
}

// Append adds a record in a single write.
func (l *Log) Append(r Record) error { return json.NewEncoder(l.file).Encode(r) }

// Close closes the file.
func (l *Log) Close() error { return l.file.Close() }
