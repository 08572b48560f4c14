package tune

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/satin/satin/internal/diag"
)

// version is that of the records that this Satin writes.
const version = 1

// A Record is one measurement, and one line of a log.
type Record struct {
	Version int `json:"version"`
	Question
	Answer
}

// A Question says what was measured. Programs go by the SHA-256 of their text.
type Question struct {
	Measurer string `json:"measurer"`
	Input    string `json:"input"`
	Program  string `json:"program"`
	// Rival is the program with which it took turns, if any.
	Rival string `json:"rival,omitempty"`
}

// An Answer is a value, or why there is none.
type Answer struct {
	Value   float64 `json:"value"`
	Dropped string  `json:"dropped,omitempty"`
	// Seconds is how long the measuring took.
	Seconds float64 `json:"seconds"`
}

// opening starts every record.
const opening = `{"version":`

// Parse reads records in JSON Lines. One that an interruption cut short is skipped with a warning.
func Parse(name, text string) (records []Record, warnings []diag.Diagnostic, err error) {
	for i, line := range strings.Split(text, "\n") {
		at := func(severity diag.Severity, message string) diag.Diagnostic {
			return diag.Diagnostic{File: name, Line: i + 1, Col: 1, Severity: severity, Message: message}
		}
		if line = strings.Trim(line, "\ufeff \t\r"); line == "" {
			continue
		}
		var r Record
		switch err := json.Unmarshal([]byte(line), &r); {
		case !json.Valid([]byte(line)) && (strings.HasPrefix(line, opening) || strings.HasPrefix(opening, line)):
			warnings = append(warnings, at(diag.Warning, "skipping a record that was cut short"))
		case r.Version > version:
			return nil, nil, at(diag.Error, fmt.Sprintf("this record has version %d, and this Satin reads up to %d", r.Version, version))
		case err != nil || r.Version < 1 || r.Measurer == "" || r.Program == "":
			return nil, nil, at(diag.Error, "this is not a record of 'satin tune --log'")
		default:
			records = append(records, r)
		}
	}
	return records, warnings, nil
}

// A Log is a file of records that only grows. The nil log keeps nothing.
type Log struct {
	// Warnings are about what it held when it was opened.
	Warnings []diag.Diagnostic
	// Reused counts the measurements that it has saved.
	Reused int

	unused map[Question][]Answer
	file   *os.File
}

// Open opens or creates a log. It leaves a file that holds anything else untouched.
func Open(path string) (*Log, error) {
	var text []byte
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() { // a pipe has no past
		if text, err = os.ReadFile(path); err != nil {
			return nil, err
		}
	}
	records, warnings, err := Parse(path, string(text))
	if err != nil {
		return nil, err
	}
	l := &Log{Warnings: warnings, unused: map[Question][]Answer{}}
	for _, r := range records {
		l.unused[r.Question] = append(l.unused[r.Question], r.Answer)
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

// take returns the next answer to a question that the file had. Each is given once.
func (l *Log) take(q Question) (Answer, bool) {
	if l == nil || len(l.unused[q]) == 0 {
		return Answer{}, false
	}
	answer := l.unused[q][0]
	l.unused[q] = l.unused[q][1:]
	l.Reused++
	return answer, true
}

func (l *Log) append(q Question, a Answer) error {
	if l == nil {
		return nil
	}
	encoder := json.NewEncoder(l.file)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(Record{version, q, a})
}

// Close closes the file.
func (l *Log) Close() error { return l.file.Close() }
