package egraph

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// An auditor accepts a step only if it follows from what the graph was told.
type auditor struct {
	t      *rapid.T
	g      *Graph
	axioms [][2]Term // by reason
	// proved is false for a pair whose proof is being checked.
	proved map[[2]ID]bool
}

// A named is a term of the graph within an axiom.
type named ID

func (named) isTerm() {}

func (a *auditor) because(left, right Term) Reason {
	a.axioms = append(a.axioms, [2]Term{left, right})
	return Reason(len(a.axioms) - 1)
}

func (a *auditor) audit(from, to ID) {
	pair := [2]ID{from, to}
	if done, seen := a.proved[pair]; seen {
		require.True(a.t, done, "the proof is circular")
		return
	}
	a.proved[pair] = false
	steps, equal := a.g.Explain(from, to)
	require.True(a.t, equal)
	for _, s := range steps {
		require.Equal(a.t, from, s.From)
		a.step(s)
		from = s.To
	}
	require.Equal(a.t, to, from)
	a.proved[pair] = true
}

func (a *auditor) step(s Step) {
	if s.Backward {
		s.From, s.To = s.To, s.From
	}
	if s.Reason != Congruence {
		bound := binding{}
		a.match(a.axioms[s.Reason][0], s.From, s.Fresh, bound)
		a.match(a.axioms[s.Reason][1], s.To, s.Fresh, bound)
		return
	}
	head, from := a.g.Term(s.From)
	other, to := a.g.Term(s.To)
	require.Equal(a.t, head, other)
	for i := range from {
		a.audit(from[i], to[i])
	}
}

// match requires a term to be an instance of a side, to the letter.
func (a *auditor) match(side Term, id, fresh ID, bound binding) {
	switch side := side.(type) {
	case named:
		require.Equal(a.t, ID(side), id)
	case Var:
		if _, ok := bound[side]; !ok {
			bound[side] = id
		}
		require.Equal(a.t, bound[side], id)
		require.Less(a.t, id, fresh)
	case application:
		head, children := a.g.Term(id)
		require.Equal(a.t, side.head, head)
		require.GreaterOrEqual(a.t, id, fresh)
		for i, child := range children {
			a.match(side.children[i], child, fresh, bound)
		}
	}
}

// shape describes a rebuilt graph, with its classes numbered by age.
func shape(g *Graph) (nodes []string) {
	var classes []ID
	for n := range g.Nodes() {
		classes = append(classes, g.Class(n))
	}
	classes = slices.Compact(slices.Sorted(slices.Values(classes)))
	for n := range g.Nodes() {
		text := fmt.Sprint(slices.Index(classes, g.Class(n)), g.Head(n))
		for _, child := range g.Children(n) {
			text += fmt.Sprint(" ", slices.Index(classes, child))
		}
		nodes = append(nodes, text)
	}
	return nodes
}

func TestProofsFollowFromWhatWasTold(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, plain := New(), New()
		g.Record()
		facts, plainFacts := Analyze(g, reach{}), Analyze(plain, reach{})
		for _, s := range signature {
			g.NewHead(s.op, s.arity)
			plain.NewHead(s.op, s.arity)
		}
		a := &auditor{t: t, g: g, proved: map[[2]ID]bool{}}
		ids := []ID{g.Add(0)}
		inPlain := map[ID]ID{ids[0]: plain.Add(0)}
		draw := func() ID { return rapid.SampledFrom(ids).Draw(t, "term") }
		for range rapid.IntRange(0, 60).Draw(t, "changes") {
			head := Head(rapid.IntRange(0, len(signature)-1).Draw(t, "head"))
			var children, plainChildren []ID
			var terms []Term
			for range signature[head].arity {
				child := draw()
				children, plainChildren = append(children, child), append(plainChildren, inPlain[child])
				terms = append(terms, named(child))
			}
			switch x, y := draw(), draw(); rapid.IntRange(0, 9).Draw(t, "kind") {
			case 5:
				g.Because(a.because(named(x), named(y)))
				require.Equal(t, plain.Union(inPlain[x], inPlain[y]), g.Union(x, y))
			case 6:
				g.Because(a.because(named(x), head.Of(terms...)))
				require.Equal(t, plain.AddTo(inPlain[x], head, plainChildren...), g.AddTo(x, head, children...))
			case 7:
				g.Rebuild()
				plain.Rebuild()
			default:
				id := g.Add(head, children...)
				ids, inPlain[id] = append(ids, id), plain.Add(head, plainChildren...)
				a.match(head.Of(terms...), id, 0, nil)
			}
		}
		g.Rebuild()
		plain.Rebuild()
		require.Equal(t, shape(plain), shape(g))
		for _, id := range ids {
			require.Equal(t, plainFacts.Of(inPlain[id]), facts.Of(id))
		}

		var rules, plainRules []*Rule
		for range 4 {
			vars := []Term{Head(0).Of()}
			left := drawTerm(t, 2, func() Term {
				vars = append(vars, Var(rapid.IntRange(0, 9).Draw(t, "binds")))
				return vars[len(vars)-1]
			})
			right := drawTerm(t, 2, func() Term { return rapid.SampledFrom(vars).Draw(t, "uses") })
			rule := g.Rewrite(left, right)
			rule.Reason = a.because(left, right)
			rules, plainRules = append(rules, rule), append(plainRules, plain.Rewrite(left, right))
		}
		runner, plainRunner := NewRunner(g, Limits{}), NewRunner(plain, Limits{})
		for i := 0; i < 3 && g.nodes < 100; i++ {
			runner.Iterate(t.Context(), rules)
			plainRunner.Iterate(t.Context(), plainRules)
			require.Equal(t, plain.nodes, g.nodes)
			require.Equal(t, plain.classes, g.classes)
		}

		for id := range ID(min(len(g.parent), 500)) {
			a.audit(id, g.Find(id))
		}
		for _, x := range ids {
			y := draw()
			_, equal := g.Explain(x, y)
			require.Equal(t, plain.Find(inPlain[x]) == plain.Find(inPlain[y]), equal)
			if equal {
				a.audit(x, y)
			}
		}
	})
}
