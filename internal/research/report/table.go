package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/satin/satin/internal/lists"
)

// A Table can be printed, written as CSV, or put on a page.
type Table struct {
	Title   string   `json:"title"`
	Columns []string `json:"columns"`
	Rows    [][]Cell `json:"rows"`
	// Only a page shows these.
	Subsets []Subset `json:"subsets,omitempty"`
	Remark  string   `json:"remark,omitempty"`
}

// A Subset is some rows of a table, by position.
type Subset struct {
	Label string `json:"label"`
	Rows  []int  `json:"rows"`
}

// A Cell is text, or a number and its rounded spelling.
type Cell struct {
	Text   string   `json:"text"`
	Number *float64 `json:"number,omitempty"`
	// Best marks the cheapest of a row.
	Best bool `json:"best,omitempty"`
	// Flags marks text to copy into a command.
	Flags bool `json:"flags,omitempty"`
}

func text[S ~string](s S) Cell { return Cell{Text: string(s)} }

func number(format string, shown, exact float64) Cell {
	return Cell{Text: fmt.Sprintf(format, shown), Number: &exact}
}

func count(n int) Cell       { return number("%.0f", float64(n), float64(n)) }
func cost(c float64) Cell    { return number("%.2f", c, c) }
func percent(x float64) Cell { return number("%.2f%%", 100*x, x) }
func memory(n uint64) Cell   { return number("%.0f MiB", float64(n)/(1<<20), float64(n)) }

func seconds(s float64) Cell {
	if s < 1 {
		return number("%.1f ms", 1000*s, s)
	}
	return number("%.2f s", s, s)
}

// unlessZero leaves out a figure that a run does not have.
func unlessZero(c Cell) Cell {
	if *c.Number == 0 {
		return Cell{}
	}
	return c
}

func (t *Table) add(cells ...Cell) {
	t.Rows = append(t.Rows, append(cells, make([]Cell, len(t.Columns)-len(cells))...))
}

// String aligns the columns that are not empty: numbers to the right, and text to the left.
func (t Table) String() string {
	lines := make([]string, 1+len(t.Rows))
	for i, name := range t.Columns {
		texts, width, isNumber := []string{oneLine(name)}, 0, false
		for _, row := range t.Rows {
			texts, isNumber = append(texts, oneLine(row[i].Text)), isNumber || row[i].Number != nil
		}
		if lists.All(texts[1:], func(s string) bool { return s == "" }) {
			continue
		}
		for _, s := range texts {
			width = max(width, utf8.RuneCountInString(s))
		}
		for k, s := range texts {
			if gap := strings.Repeat(" ", width-utf8.RuneCountInString(s)); isNumber {
				lines[k] += gap + s + "  "
			} else {
				lines[k] += s + gap + "  "
			}
		}
	}
	for k, line := range lines {
		lines[k] = strings.TrimRight(line, " ")
	}
	return t.Title + "\n" + strings.Join(lines, "\n") + "\n"
}

func oneLine(s string) string {
	if strings.ContainsFunc(s, unicode.IsControl) {
		return strconv.Quote(s)
	}
	return s
}

// WriteCSV writes numbers in full, as seconds, bytes and fractions. Text that
// a spreadsheet would take for a formula gets an apostrophe in front.
func (t Table) WriteCSV(w io.Writer) error {
	rows := [][]string{t.Columns}
	for _, row := range t.Rows {
		rows = append(rows, lists.Map(row, Cell.field))
	}
	return csv.NewWriter(w).WriteAll(rows)
}

func (c Cell) field() string {
	switch {
	case c.Number != nil:
		return strconv.FormatFloat(*c.Number, 'f', -1, 64)
	case strings.IndexAny(c.Text, "=+-@\t\r") == 0:
		return "'" + c.Text
	}
	return c.Text
}

// Without returns the table less one column.
func (t Table) Without(column string) Table {
	i := slices.Index(t.Columns, column)
	less := Table{Title: t.Title, Columns: slices.Concat(t.Columns[:i], t.Columns[i+1:])}
	for _, row := range t.Rows {
		less.add(slices.Concat(row[:i], row[i+1:])...)
	}
	return less
}
