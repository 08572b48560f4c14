package report

import (
	"cmp"
	"fmt"
	"math"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/research/tune"
)

// Measurements are those of a tuning that have a value, in order.
type Measurements struct {
	Unit   string  `json:"unit"`
	Points []Point `json:"points"`
}

// A Point is one measurement.
type Point struct {
	Label string  `json:"label"`
	Value float64 `json:"value"`
	// Input marks one of the input, and Kept one of a program that won its trial.
	Input bool `json:"input"`
	Kept  bool `json:"kept"`
}

// Tuning returns the page of 'satin tune'.
func Tuning(file string, measurer tune.Measurer, r *tune.Result, taken []tune.Measurement) Page {
	t := tuning{r, taken, "ms", map[int]tune.Trial{1: {Decision: "the input"}}}
	how := fmt.Sprintf("Timed under %s.", measurer)
	if command, ok := measurer.(tune.Command); ok {
		t.unit, how = "", "Measured by the command: "+string(command)
	}
	for _, trial := range r.Trials {
		if _, ok := t.programs[trial.Number]; !ok {
			t.programs[trial.Number] = trial
		}
	}
	logged := len(lists.Filter(taken, func(m tune.Measurement) bool { return m.Logged }))
	return Page{
		Command: "tune", Subject: file, Notes: []string{"Best: " + r.Verdict() + ".", how},
		Measurements: t.chart(), Tables: []Table{t.decisions(), t.measurements()},
		Figures: []Figure{
			{Label: "input", Value: t.measure(r.Before).Text}, {Label: "best", Value: t.measure(r.After).Text}, {Label: "gain", Value: tune.Gain(r.Before, r.After)},
			{"programs measured", fmt.Sprint(r.Programs), r.Stop()},
			{"measurements", fmt.Sprint(len(taken)), fmt.Sprint(logged, " from the log")},
		},
	}
}

type tuning struct {
	*tune.Result
	taken []tune.Measurement
	unit  string // "" for a command's
	// programs have the trial in which each was first measured.
	programs map[int]tune.Trial
}

func (t tuning) measure(value float64) Cell {
	c := number("%.5g", value, value)
	if t.unit != "" {
		c.Text += " " + t.unit
	}
	return c
}

func (t tuning) chart() *Measurements {
	chart := &Measurements{Unit: t.unit}
	for _, m := range t.taken {
		if program := t.programs[m.Program]; m.Dropped == "" {
			chart.Points = append(chart.Points, Point{fmt.Sprintf("program %d, %s", m.Program, program.Decision), m.Value, m.Program == 1, program.Kept})
		}
	}
	if chart.Points == nil {
		return nil
	}
	return chart
}

func (t tuning) decisions() Table {
	table := Table{Title: "Decisions", Columns: []string{"programs so far", "decision", "outcome", "gain", "measure", "its rival's", "why dropped"}}
	table.Remark = "A gain is over the program that the candidate had to beat. After turns, a measure is their median."
	for _, trial := range t.Trials {
		row := []Cell{count(trial.Number), text(trial.Decision), text(trial.Outcome()), {}, t.measure(trial.Value), {}, {}}
		if trial.Dropped != nil {
			row[4], row[6] = Cell{}, text(trial.Dropped.Error())
		} else if trial.HasRival {
			row[3], row[5] = Cell{Text: trial.Gain(), Number: new((trial.Rival - trial.Value) / cmp.Or(math.Abs(trial.Rival), 1)), Best: trial.Kept}, t.measure(trial.Rival)
		}
		table.add(row...)
	}
	return table
}

func (t tuning) measurements() Table {
	table := Table{Title: "Each measurement", Columns: []string{"number", "program", "decision", "measure", "in turns with", "took", "from", "why dropped"}}
	for i, m := range t.taken {
		row := []Cell{count(i + 1), count(m.Program), text(t.programs[m.Program].Decision), t.measure(m.Value), unlessZero(count(m.Rival)), seconds(m.Seconds), {}, text(m.Dropped)}
		if m.Dropped != "" {
			row[3] = Cell{}
		}
		if m.Logged {
			row[6] = text("the log")
		}
		table.add(row...)
	}
	return table
}
