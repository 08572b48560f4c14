package rulelang

import (
	"slices"

	"github.com/satin/satin/internal/lists"
)

// A switchGuard admits to a rule only the matches on its side of a switch.
// It is written in the switch's file, and reads the variables of the rule's pattern.
type switchGuard struct {
	name   string
	home   *fileScope
	clause *Clause
}

// target returns the rule that a switch names: that of its own file, or else the first.
func (s *scope) target(name *Expr) *Rule {
	rules := lists.Filter(s.program.Rules, func(r *Rule) bool { return r.Name == name.Text && r.Position == r.Heading })
	if len(rules) == 0 {
		s.undefinedRule(name)
		return nil
	}
	return rules[max(slices.IndexFunc(rules, func(r *Rule) bool { return r.home == s.fileScope }), 0)]
}

func (s *scope) undefinedRule(name *Expr) {
	s.undefined(name, lists.Map(s.program.Rules, func(r *Rule) string { return r.Name }))
}

// split makes part a copy of a switch's target, and divides the matches between the two.
func (s *scope) split(decl *SwitchDecl, part *Rule) {
	whole := s.target(decl.Rule)
	if whole == nil {
		return
	}
	when := decl.When
	unless := &Expr{Kind: Operator, Start: decl.Name.Start, End: when.End, Text: "not", Args: []*Expr{when}}
	part.Position, part.Decl, part.home = whole.Position, whole.Decl, whole.home
	part.guards = []switchGuard{{part.Name, s.fileScope, &Clause{Value: when}}}
	whole.guards = append(whole.guards, switchGuard{part.Name, s.fileScope, &Clause{Value: unless, Message: "a switch gives this case to " + part.Name}})
}

// alias lets a name select some rules, unless a rule has that name itself.
func (s *scope) alias(decl *AliasDecl) {
	isRule := func(name string) bool {
		return slices.ContainsFunc(s.program.Rules, func(r *Rule) bool { return r.Name == name })
	}
	for _, name := range decl.Rules {
		if !isRule(name.Text) {
			s.undefinedRule(name)
		}
		for _, r := range s.program.Rules { // also a user's, which replaces the target
			if r.Name == name.Text && !isRule(decl.Name.Text) {
				r.Aliases = append(r.Aliases, decl.Name.Text)
			}
		}
	}
}
