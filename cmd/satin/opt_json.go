package main

import (
	"errors"
	"strings"

	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/optimize"
)

// An optDocument is what 'satin opt --json' prints. After a failure it has only diagnostics.
type optDocument struct {
	Version     int              `json:"version"`
	Diagnostics []diagnosticJSON `json:"diagnostics"`
	Report      *reportJSON      `json:"report,omitempty"`
	// Program is absent if it went to a file.
	Program *string `json:"program,omitempty"`
}

type diagnosticJSON struct {
	File     string `json:"file"`
	Line     int    `json:"line"`
	Column   int    `json:"column"`
	Severity string `json:"severity"`
	Message  string `json:"message"`
	// Text is all that standard error shows of it.
	Text string `json:"text"`
}

type reportJSON struct {
	Before     priceJSON      `json:"before"`
	After      priceJSON      `json:"after"`
	Stop       string         `json:"stop"`
	Classes    int            `json:"classes"`
	Nodes      int            `json:"nodes"`
	Iterations int            `json:"iterations"`
	Optimal    bool           `json:"optimal"`
	Bound      float64        `json:"bound"`
	Unknown    map[string]int `json:"unknown"`
}

type priceJSON struct {
	Cost          float64 `json:"cost"`
	Bytes         float64 `json:"bytes"`
	ConstantBytes float64 `json:"constant_bytes"`
	Ops           int     `json:"ops"`
	EarlyPads     int     `json:"early_pads"`
}

// printDocument prints the outcome of a run: some parts, or a failure.
func (c *optCmd) printDocument(parts []part, failure error) error {
	document := optDocument{Version: 1, Diagnostics: []diagnosticJSON{}}
	for _, d := range append(c.warned, diagnosticsOf(failure)...) {
		document.Diagnostics = append(document.Diagnostics, diagnosticJSON{d.File, d.Line, d.Col, d.Severity.String(), d.Message, d.Error()})
	}
	if failure != nil {
		return errors.Join(failure, printJSON(document))
	}
	s := summarize(parts)
	document.Report = &reportJSON{
		priceJSON(s.Before), priceJSON(s.After), string(s.Stop), s.Classes, s.Nodes, s.Iterations, s.Optimal, s.Bound, s.Unknown,
	}
	if c.Output == "-" {
		var text strings.Builder
		_ = writeParts(&text, parts) // a strings.Builder does not fail
		document.Program = new(text.String())
	}
	return printJSON(document)
}

func summarize(parts []part) optimize.Summary {
	s := optimize.NewSummary()
	for _, p := range parts {
		s.Add(p.result.Summary)
	}
	return s
}

// diagnosticsOf takes joined errors apart. One that has no place in a file gets our name.
func diagnosticsOf(err error) (all []diag.Diagnostic) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, err := range joined.Unwrap() {
			all = append(all, diagnosticsOf(err)...)
		}
	} else if d, ok := errors.AsType[diag.Diagnostic](err); ok {
		all = append(all, d)
	} else if err != nil {
		all = append(all, diag.Diagnostic{File: "satin", Message: err.Error()})
	}
	return all
}
