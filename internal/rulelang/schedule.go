package rulelang

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/satin/satin/internal/diag"
)

// A Schedule says in what order saturation applies rules.
//
//	saturate(saturate(simplify), backoff(1000, explore))
//
// A name is one iteration of a rule, a set, or all rules with a tag.
type Schedule struct {
	Position Position
	// Names are the rules of one iteration, which may have BackOff matches each if that is positive.
	Names   []string
	BackOff int
	// Otherwise Steps run in order, Rounds times or, if that is 0, until they change nothing.
	Steps  []*Schedule
	Rounds int
}

func (s *Schedule) runs(rule *Rule) bool {
	return slices.ContainsFunc(s.Names, rule.IsCalled) || slices.ContainsFunc(s.Steps, func(step *Schedule) bool { return step.runs(rule) })
}

// Warnings are about what was selected, but will not run.
func (s *Set) Warnings() (warnings []diag.Diagnostic) {
	warn := func(at Position, format string, args ...any) {
		warnings = append(warnings, at.File.At(at.Start, diag.Warning, fmt.Sprintf(format, args...)))
	}
	schedule := s.program.Schedule
	for _, old := range s.program.replaced {
		warn(old.Position, "this schedule is not used, as there is a later one at %s", schedule.Position)
	}
	if len(s.barred) > 0 {
		warn(s.barred[0].Heading, "%s is inexact, so it only runs with --inexact", s.barred[0].Name)
	}
	var idle []string
	for _, rule := range s.rules {
		if !schedule.runs(rule) {
			idle = append(idle, rule.Name)
		}
	}
	const shown = 3
	if n := len(idle); n > 0 {
		if n > shown {
			idle = append(idle[:shown], "...")
		}
		warn(schedule.Position, "this schedule never runs %d of the %d selected rules (%s); "+
			"name them in it, or drop it and cap a rule with [explore, rounds N]", n, len(s.rules), strings.Join(idle, ", "))
	}
	return warnings
}

func (s *scope) schedule(e *Expr) *Schedule {
	schedule, args := &Schedule{Position: s.at(e)}, e.Args
	isName := func(e *Expr) bool { return e.Kind == Name || e.Kind == String }
	count := func() int {
		n := 0
		if len(args) > 0 && args[0].Kind == Number {
			n, _ = strconv.Atoi(args[0].Text)
			args = args[1:]
		}
		if n < 1 {
			s.errorf(e, "%s takes a positive number first", e.Text)
		}
		return n
	}
	switch {
	case isName(e):
		schedule.Names = []string{e.Text}
		return schedule
	case e.Kind != Call:
		s.errorf(e, "want the name of a rule, a set or a tag, or a call")
		return schedule
	}
	switch e.Text {
	case "backoff":
		schedule.BackOff = count()
		fallthrough
	case "together":
		for _, arg := range args {
			if schedule.Names = append(schedule.Names, arg.Text); !isName(arg) {
				s.errorf(arg, "want the name of a rule, a set or a tag")
			}
		}
		return schedule
	case "repeat":
		schedule.Rounds = count()
	case "phases":
		schedule.Rounds = 1
	case "saturate":
	default:
		s.undefined(e, []string{"saturate", "repeat", "phases", "together", "backoff"})
	}
	for _, arg := range args {
		schedule.Steps = append(schedule.Steps, s.schedule(arg))
	}
	return schedule
}
