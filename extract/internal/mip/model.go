// Package mip solves mixed-integer programs with HiGHS or CBC, run as a
// subprocess.
package mip

import (
	"bytes"
	"fmt"
)

// A Model asks for the least cost of variables that satisfy linear constraints.
type Model struct {
	vars        []variable
	constraints bytes.Buffer
	rows        int
}

// A Var is a variable's position in its model and in [Result.Values].
type Var int

type variable struct {
	cost, upper, start float64
	binary             bool
}

// A Term is a variable with a coefficient.
type Term struct {
	Times int
	Var   Var
}

// Binary adds a variable that is 0 or 1. Together, the variables' start values
// should be a solution.
func (m *Model) Binary(cost float64, start bool) Var {
	v := variable{cost: cost, upper: 1, binary: true}
	if start {
		v.start = 1
	}
	m.vars = append(m.vars, v)
	return Var(len(m.vars) - 1)
}

// Real adds a variable without cost, between 0 and upper.
func (m *Model) Real(upper, start float64) Var {
	m.vars = append(m.vars, variable{upper: upper, start: start})
	return Var(len(m.vars) - 1)
}

// AtMost bounds a sum of terms, whose variables must be distinct.
func (m *Model) AtMost(limit int, terms ...Term) { m.constrain("<=", limit, terms) }

// Equal fixes a sum of terms, whose variables must be distinct.
func (m *Model) Equal(value int, terms ...Term) { m.constrain("=", value, terms) }

func (m *Model) constrain(relation string, value int, terms []Term) {
	fmt.Fprintf(&m.constraints, " r%d:", m.rows)
	for _, t := range terms {
		fmt.Fprintf(&m.constraints, " %+d x%d\n", t.Times, t.Var)
	}
	fmt.Fprintf(&m.constraints, " %s %d\n", relation, value)
	m.rows++
}

// lp spells the model in the LP format. The objective names every variable, so
// that solvers number them as the model does.
func (m *Model) lp() []byte {
	text := []byte("Minimize\n cost:")
	for i, v := range m.vars {
		text = fmt.Appendf(text, " %+g x%d\n", v.cost, i)
	}
	text = fmt.Appendf(text, "Subject To\n%sBounds\n", m.constraints.Bytes())
	for i, v := range m.vars {
		text = fmt.Appendf(text, " 0 <= x%d <= %g\n", i, v.upper)
	}
	text = append(text, "Generals\n"...)
	for i, v := range m.vars {
		if v.binary {
			text = fmt.Appendf(text, " x%d\n", i)
		}
	}
	return append(text, "End\n"...)
}
