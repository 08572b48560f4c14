package egraph

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// drawPattern returns up to three connected atoms.
func drawPattern(t *rapid.T) (p Pattern) {
	variables := 0
	for range rapid.IntRange(1, 3).Draw(t, "atoms") {
		s := rapid.SampledFrom(signature).Draw(t, "head")
		if rapid.IntRange(0, 7).Draw(t, "any") == 4 {
			s.op = AnyOp
		}
		children := max(0, s.arity-rapid.SampledFrom([]int{0, 0, 0, 1, 4}).Draw(t, "omitted"))
		vars := make([]Var, 1+children+rapid.SampledFrom([]int{0, 0, 0, 1, 2}).Draw(t, "among"))
		earlier, link := variables, rapid.IntRange(0, len(vars)-1).Draw(t, "link")
		for i := range vars {
			switch {
			case i == link && earlier > 0:
				vars[i] = Var(rapid.IntRange(0, earlier-1).Draw(t, "shared"))
			case variables > 0 && rapid.IntRange(0, 4).Draw(t, "repeat") == 3:
				vars[i] = Var(rapid.IntRange(0, variables-1).Draw(t, "repeated"))
			default:
				vars[i] = Var(variables)
				variables++
			}
		}
		p = append(p, Atom{s.op, vars[0], vars[1 : 1+children], vars[1+children:]})
	}
	return p
}

// naiveMatches tries every node for every atom.
func naiveMatches(g *Graph, p Pattern, m Match, yield func(*Match)) {
	if len(p) == 0 {
		yield(&m)
		return
	}
	a := p[0]
	vars := slices.Concat([]Var{a.Class}, a.Children, a.Among)
	var bind func(n Node, ids []ID)
	bind = func(n Node, ids []ID) {
		if len(ids) < len(vars) {
			for _, child := range slices.Compact(slices.Sorted(slices.Values(g.Children(n)))) {
				bind(n, append(ids, child))
			}
			return
		}
		classes := slices.Clone(m.Classes)
		for i, v := range vars {
			if int(v) == len(classes) { // drawPattern numbers variables in this order
				classes = append(classes, ids[i])
			} else if classes[v] != ids[i] {
				return
			}
		}
		naiveMatches(g, p[1:], Match{classes, append(m.Nodes, n)}, yield)
	}
	for n := range g.Nodes() {
		if (a.Op == AnyOp || a.Op == signature[g.Head(n)].op) && len(g.Children(n)) >= len(a.Children) {
			bind(n, append([]ID{g.Class(n)}, g.Children(n)[:len(a.Children)]...))
		}
	}
}

// An observer is a rule that records its matches.
type observer struct {
	Rule
	seen  map[string]bool // with the facts that it could read
	fresh []string        // in this iteration
}

// describe spells a match in a way that outlasts a Rebuild.
func (m *model) describe(match *Match) string {
	text := fmt.Sprint(match.Classes)
	for _, n := range match.Nodes {
		text += fmt.Sprint(m.g.Head(n), m.g.Children(n))
	}
	return text
}

// factsAround returns the facts that a rule may read for a match.
func (m *model) factsAround(match *Match) (facts []uint) {
	if m.facts == nil {
		return nil
	}
	for _, n := range match.Nodes {
		for _, id := range append([]ID{m.g.Class(n)}, m.g.Children(n)...) {
			facts = append(facts, m.facts.Of(id))
		}
	}
	return facts
}

// Each iteration runs some of the rules, which change the graph as they go.
// A rule must see only matches of the graph as it stood, none twice in an
// iteration, and each that it has not yet seen with the present facts.
func TestSearchAgreesWithNaiveMatcher(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := newModel(t)
		runner := NewRunner(m.g, Limits{})
		observers := make([]*observer, 6)
		for i := range observers {
			o := &observer{Rule: Rule{Pattern: drawPattern(t)}, seen: map[string]bool{}}
			meddles := rapid.Bool().Draw(t, "meddles")
			o.Apply = func(match *Match) {
				if o.fresh = append(o.fresh, m.describe(match)); meddles && len(o.fresh) == 1 {
					m.mutate(2)
					m.g.compact(m.g.repairYoung()) // as tidy does in a larger graph
				}
			}
			observers[i] = o
		}
		for range 6 {
			m.mutate(rapid.SampledFrom([]int{2, 12}).Draw(t, "pace"))
			m.g.Rebuild()
			var rules []*Rule
			present := map[*observer]map[string]string{}
			for _, o := range observers {
				if rapid.IntRange(0, 3).Draw(t, "skip") == 2 {
					continue
				}
				rules, o.fresh, present[o] = append(rules, &o.Rule), nil, map[string]string{}
				naiveMatches(m.g, o.Pattern, Match{}, func(match *Match) {
					present[o][m.describe(match)] = fmt.Sprint(m.factsAround(match))
				})
			}
			runner.Iterate(context.Background(), rules)
			m.check()
			for o, matches := range present {
				o.compare(t, matches)
			}
		}
	})
}

func (o *observer) compare(t *rapid.T, present map[string]string) {
	for _, match := range o.fresh {
		facts, ok := present[match]
		require.True(t, ok, "%v: %s is false or repeated", o.Pattern, match)
		require.False(t, facts == "[]" && o.seen[match+facts], "%v: %s has not changed", o.Pattern, match)
		o.seen[match+facts] = true
		delete(present, match)
	}
	for match, facts := range present {
		require.True(t, o.seen[match+facts], "%v: %s was missed", o.Pattern, match)
	}
}

// Among many users, a step whose children are known asks the hash-cons,
// which also holds the nodes that this iteration added.
func TestKeyedStepSeesTheFrozenGraph(t *testing.T) {
	g := New()
	f := g.NewHead(0, 2)
	var leaves []ID
	for range 6 {
		leaves = append(leaves, g.Add(g.NewHead(1, 0)))
	}
	for i, x := range leaves {
		for _, y := range leaves[i+1:] {
			g.Add(f, x, y)
		}
	}
	matches := 0
	rules := []*Rule{g.Rewrite(f.Of(a, b), f.Of(b, a)), {
		Pattern: Pattern{{Op: 0, Class: 2, Children: []Var{a, b}}, {Op: 0, Class: 3, Children: []Var{b, a}}},
		Apply:   func(*Match) { matches++ },
	}}
	runner := NewRunner(g, Limits{})
	runner.Iterate(t.Context(), rules)
	require.Zero(t, matches)
	runner.Iterate(t.Context(), rules)
	require.Equal(t, 30, matches)
}
