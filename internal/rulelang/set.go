package rulelang

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/suggest"
)

// The steps that are no rules, but are selected like them.
const (
	Reify  = "reify"
	CSE    = "cse"
	DCE    = "dce"
	Inline = "inline"
)

// Inexact is the tag of rules that may change rounding, and the name that admits them.
const Inexact = "inexact"

// Steps lists the steps.
var Steps = []string{Reify, CSE, DCE, Inline}

// A Set is a selection of a program's rules, and of the steps.
type Set struct {
	program *Program
	rules   []*Rule
	// barred are the inexact rules that were asked for, but not admitted.
	barred []*Rule
	steps  []string
}

// Program returns all that was compiled, selected or not.
func (s *Set) Program() *Program { return s.program }

// Rules returns the selected rules.
func (s *Set) Rules() []*Rule { return s.rules }

// HasStep reports whether a step is selected.
func (s *Set) HasStep(name string) bool { return slices.Contains(s.steps, name) }

// IsInexact reports whether a selected rule may change rounding.
func (s *Set) IsInexact() bool {
	return slices.ContainsFunc(s.rules, func(r *Rule) bool { return r.Inexact })
}

// With returns the set with other rules of its program, and the same steps.
func (s *Set) With(rules []*Rule) *Set { return &Set{program: s.program, rules: rules, steps: s.steps} }

// IsPath reports whether a name that selects rules is that of a user's file.
func IsPath(name string) bool { return strings.EqualFold(path.Ext(name), ".rules") }

// Select compiles the built-in files, of which one is the prelude, and a user's
// own. It takes the rules that enable names, less those that disable does.
// A user's rule replaces a built-in one of the same name, so that new built-in
// rules break no file.
func Select(builtin, own []*File, enable, disable []string) (*Set, error) {
	prelude := slices.IndexFunc(builtin, func(f *File) bool { return f.Name == "prelude.rules" })
	program, err := Compile(builtin[prelude], slices.Concat(builtin[:prelude], builtin[prelude+1:], own)...)
	if err != nil {
		return nil, err
	}
	var rules []*Rule
	for _, r := range program.Rules {
		r.Builtin = slices.Contains(builtin, r.Heading.File)
		if i := slices.IndexFunc(rules, func(s *Rule) bool { return s.Name == r.Name }); i >= 0 {
			if rules[i].Builtin == r.Builtin {
				return nil, r.Heading.diagnostic(fmt.Sprintf("%s: this rule is also defined at %s", r.Name, rules[i].Heading))
			}
			rules = slices.Delete(rules, i, i+1)
		}
		rules = append(rules, r)
	}
	program.Rules = rules
	admitted := slices.Contains(enable, Inexact) && !slices.Contains(disable, Inexact)
	if !slices.ContainsFunc(rules, func(r *Rule) bool { return r.IsCalled(Inexact) }) { // a user's file may have the name
		enable, disable = lists.Without(enable, Inexact), lists.Without(disable, Inexact)
	}
	if len(enable) == 0 {
		enable = []string{"default"}
	}
	for _, name := range slices.Concat(enable, disable) {
		if !slices.ContainsFunc(own, func(f *File) bool { return f.Name == name }) && name != "none" && !slices.Contains(Steps, name) {
			if _, err := program.Named(name); err != nil {
				return nil, err
			}
		}
	}
	if err := program.checkSchedule(program.Schedule); err != nil {
		return nil, err
	}
	s := &Set{program: program}
	s.rules = lists.Filter(rules, func(r *Rule) bool {
		return slices.ContainsFunc(enable, r.IsCalled) && !slices.ContainsFunc(disable, r.IsCalled)
	})
	if !admitted {
		isInexact := func(r *Rule) bool { return r.Inexact }
		s.barred = lists.Filter(s.rules, func(r *Rule) bool { return r.Inexact && (!r.Builtin || slices.Contains(enable, r.Name)) })
		s.rules = slices.DeleteFunc(s.rules, isInexact)
	}
	s.steps = lists.Without(Steps, disable...)
	if slices.Contains(enable, "none") {
		s.steps = lists.Filter(s.steps, func(step string) bool { return slices.Contains(enable, step) })
	}
	return s, nil
}

// IsCalled reports whether a name selects the rule: its own, or that of its
// set, its file or its tag, or "default" for one that is built in.
func (r *Rule) IsCalled(name string) bool {
	switch name {
	case "default":
		return r.Builtin
	case "simplify", "explore":
		return r.Explore == (name == "explore")
	}
	return name == r.Name || name == r.Set || slices.Contains(r.Aliases, name) || !r.Builtin && name == r.Heading.File.Name
}

// Named returns the rules that a name selects. It is an error if it is no name of ours.
func (p *Program) Named(name string) ([]*Rule, error) {
	if rules := lists.Filter(p.Rules, func(r *Rule) bool { return r.IsCalled(name) }); rules != nil {
		return rules, nil
	}
	known := append([]string{"default", "none", "simplify", "explore"}, Steps...)
	for _, r := range p.Rules {
		known = append(known, r.Name, r.Set)
	}
	return nil, &UnknownNameError{name, suggest.Hint(name, known)}
}

// An UnknownNameError is about a name that selects no rule.
type UnknownNameError struct{ name, hint string }

func (e *UnknownNameError) Error() string {
	return fmt.Sprintf("no rule or set is called %q%s", e.name, e.hint)
}

func (p *Program) checkSchedule(s *Schedule) error {
	for _, name := range s.Names {
		if _, err := p.Named(name); err != nil {
			return s.Position.diagnostic("schedule: " + err.Error())
		}
	}
	for _, step := range s.Steps {
		if err := p.checkSchedule(step); err != nil {
			return err
		}
	}
	return nil
}
