package eqsat

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/sexp"
)

// maxWords bounds a side of a rule, and so its variables to those that keep
// their numbers in [egraph.Graph.Rewrite].
const maxWords = 256

// A Rule makes whatever matches Left equal to Right, or to what Compute returns.
//
// If and Compute see a match again when its nodes or their facts change. One that
// they refused, they also see again before the graph counts as saturated.
type Rule struct {
	// Name stands for the rule in errors and explanations. The default is "rule N",
	// counting from 1.
	Name string
	// Left and Right are terms of at most 256 words, in which a word such as ?a
	// is a variable. Each variable of Right must occur in Left.
	Left, Right string
	// If, if set, must hold for a match to be rewritten. It only reads the graph.
	If func(Match) bool
	// Compute takes the place of Right. It adds what it needs to the graph, and
	// returns a class that equals the match, or false to leave the match alone.
	Compute func(Match) (egraph.ID, bool)
	// BackOff is as in [egraph.Rule]: it rests a rule that has more matches than this.
	BackOff int
}

// A Match is a place where the left side of a rule fits. It is valid only
// during the call that receives it.
type Match struct {
	rule  *compiledRule
	match *egraph.Match
}

// Root returns the class that the whole left side matched.
func (m Match) Root() egraph.ID { return m.match.Classes[m.rule.core.Pattern[0].Class] }

// Class returns the class of a variable, such as "?a". If the left side has no
// such variable, the match is dropped and [Graph.Saturate] returns an error.
func (m Match) Class(variable string) egraph.ID {
	if v := slices.Index(m.rule.variables, variable); v >= 0 {
		return m.match.Classes[v]
	}
	m.rule.run.fail(fmt.Errorf("%s: %q does not occur on the left", m.rule.Name, variable))
	return m.Root()
}

// A compiledRule is a rule in one run on one graph.
type compiledRule struct {
	Rule
	run       *run
	core      *egraph.Rule
	variables []string // by [egraph.Var]
	refused   bool     // If or Compute has said no since the last search of the whole graph
}

func (r *run) compile(rule Rule, position int) (*compiledRule, error) {
	c, g := &compiledRule{Rule: rule, run: r}, r.graph
	c.Name = cmp.Or(rule.Name, fmt.Sprint("rule ", position+1))
	left, err := c.parse("left", rule.Left, true)
	if err != nil {
		return nil, err
	}
	switch {
	case rule.Compute == nil:
		right, err := c.parse("right", rule.Right, false)
		if err != nil {
			return nil, err
		}
		c.core = g.core.Rewrite(left, right)
	case rule.Right == "":
		c.core = &egraph.Rule{Pattern: g.core.Rewrite(left, left).Pattern, Apply: c.compute}
	default:
		return nil, errors.New(c.Name + ": got both Right and Compute, want one")
	}
	if rule.If != nil {
		c.core.If = c.holds
	}
	c.core.BackOff, c.core.Reason = rule.BackOff, g.reason(c.Name)
	return c, nil
}

// parse reads a side. Only one that binds may bring new variables.
func (c *compiledRule) parse(side, text string, binds bool) (egraph.Term, error) {
	s, words := scan(c.Name+" ("+side+")", text), 0
	var pattern func() egraph.Term
	pattern = func() egraph.Term {
		if words++; words > maxWords {
			s.Failf("a side of a rule may have at most %d words", maxWords)
		}
		if s.IsVariable() {
			return c.variable(s, binds)
		}
		op, children := sexp.Application(s, func() string { return operator(s) }, pattern)
		return c.run.graph.head(op, len(children)).Of(children...)
	}
	t := pattern()
	s.ExpectEnd()
	return t, s.Err
}

func (c *compiledRule) variable(s *sexp.Scanner, binds bool) egraph.Var {
	v := slices.Index(c.variables, s.Token)
	switch {
	case s.Token == "?":
		s.Failf(`a variable needs a name after "?"`)
	case v < 0 && binds:
		v, c.variables = len(c.variables), append(c.variables, s.Token)
	case v < 0:
		s.Failf("%q does not occur on the left", s.Token)
	}
	s.Next()
	return egraph.Var(v)
}

func (c *compiledRule) holds(m *egraph.Match) bool { return c.verdict(c.If(Match{c, m})) }

func (c *compiledRule) compute(m *egraph.Match) {
	match := Match{c, m}
	if id, ok := c.Compute(match); c.verdict(ok) {
		c.run.graph.core.Union(match.Root(), id)
	}
}

// verdict notes what If or Compute said, and reports whether to act on it.
func (c *compiledRule) verdict(ok bool) bool {
	if !ok {
		c.refused = true
	}
	return ok && c.run.err == nil
}
