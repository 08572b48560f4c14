package egraph

import (
	"context"
	"maps"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// drawTerm returns a term whose variables come from variable.
func drawTerm(t *rapid.T, depth int, variable func() Term) Term {
	if depth == 0 || rapid.IntRange(0, 3).Draw(t, "variable") == 2 {
		return variable()
	}
	head := Head(rapid.IntRange(0, len(signature)-1).Draw(t, "head"))
	children := make([]Term, signature[head].arity)
	for i := range children {
		children[i] = drawTerm(t, rapid.IntRange(0, depth-1).Draw(t, "depth"), variable)
	}
	return head.Of(children...)
}

type binding map[Var]ID

// bindings extends b in each way that makes a class hold a term.
func bindings(g *Graph, t Term, class ID, b binding) (all []binding) {
	if v, ok := t.(Var); ok {
		if id, bound := b[v]; bound && id != class {
			return nil
		}
		b = maps.Clone(b)
		b[v] = class
		return []binding{b}
	}
	for n := range g.Nodes() {
		if t := t.(application); g.Class(n) == class && g.Head(n) == t.head {
			partial := []binding{b}
			for i, child := range t.children {
				var next []binding
				for _, b := range partial {
					next = append(next, bindings(g, child, g.Children(n)[i], b)...)
				}
				partial = next
			}
			all = append(all, partial...)
		}
	}
	return all
}

func instantiate(g *Graph, t Term, b binding) ID {
	if v, ok := t.(Var); ok {
		return b[v]
	}
	var children []ID
	for _, child := range t.(application).children {
		children = append(children, instantiate(g, child, b))
	}
	return g.Add(t.(application).head, children...)
}

// rewriteNaively finds all matches, and then applies them.
func rewriteNaively(g *Graph, sides [][2]Term) {
	var pending []func()
	for class := range ID(len(g.parent)) {
		for _, side := range sides {
			if g.Find(class) != class {
				break
			}
			for _, b := range bindings(g, side[0], class, binding{}) {
				pending = append(pending, func() { g.Union(class, instantiate(g, side[1], b)) })
			}
		}
	}
	for _, apply := range pending {
		apply()
	}
	g.Rebuild()
}

func TestRewriteAgreesWithNaiveRewriter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := newModel(t)
		m.mutate(30)
		m.g.Rebuild()
		g, naive, first := m.g, New(), ID(len(m.g.parent))
		for _, s := range signature {
			naive.NewHead(s.op, s.arity)
		}
		for range first {
			naive.Add(naive.NewHead(99, 0)) // a placeholder, so that the IDs agree
		}
		for _, e := range m.told {
			naive.AddTo(e.class, e.head, e.children...)
			naive.Union(e.class, g.Find(e.class))
		}
		naive.Rebuild()

		var rules []*Rule
		var sides [][2]Term
		for range 4 {
			vars := []Term{Head(0).Of()}
			left := drawTerm(t, 2, func() Term {
				vars = append(vars, Var(rapid.IntRange(0, 9).Draw(t, "binds")))
				return vars[len(vars)-1]
			})
			right := drawTerm(t, 2, func() Term { return rapid.SampledFrom(vars).Draw(t, "uses") })
			rules, sides = append(rules, g.Rewrite(left, right)), append(sides, [2]Term{left, right})
		}
		runner := NewRunner(g, Limits{})
		for i := 0; i < 3 && g.nodes < 100; i++ {
			runner.Iterate(context.Background(), rules)
			rewriteNaively(naive, sides)
			require.Equal(t, naive.classes, g.classes)
			require.Equal(t, naive.nodes-int(first), g.nodes)
			for id := range first {
				require.Equal(t, naive.Find(id), g.Find(id))
			}
			checkIndexes(t, g)
		}
	})
}

func TestRewriteCallsApply(t *testing.T) {
	g := New()
	sub, other := g.NewHead(0, 2), g.NewHead(0, 2)
	a, b := g.Add(g.NewHead(1, 0)), g.Add(g.NewHead(1, 0))
	matched := g.Add(sub, a, b)
	g.Add(other, b, a) // has the operator, but not the head
	flipped, mark := g.NewHead(2, 2), g.NewHead(3, 0)

	const x, y Var = 3, 0
	rule := g.Rewrite(sub.Of(x, y), flipped.Of(y, x))
	var seen [][3]ID
	rule.Apply = func(m *Match) {
		root := g.Class(m.Nodes[0])
		seen = append(seen, [3]ID{root, m.Classes[x], m.Classes[y]})
		g.AddTo(root, mark)
	}
	require.Equal(t, Saturated, NewRunner(g, Limits{}).Saturate(t.Context(), []*Rule{rule}))
	require.Equal(t, [][3]ID{{matched, a, b}}, seen)
	require.Equal(t, g.Find(matched), g.Find(g.Add(mark)))
	require.Equal(t, g.Find(matched), g.Find(g.Add(flipped, b, a)))
}

func TestIfRefusesMatches(t *testing.T) {
	for _, records := range []bool{false, true} {
		g := New()
		if records {
			g.Record()
		}
		f, other := g.NewHead(0, 1), g.NewHead(0, 1)
		a, b := g.Add(g.NewHead(1, 0)), g.Add(g.NewHead(1, 0))
		fa, fb := g.Add(f, a), g.Add(f, b)
		g.Add(other, a) // has the operator, but not the head

		const x Var = 0
		rule := g.Rewrite(f.Of(x), x)
		var asked, applied []ID
		rule.If = func(m *Match) bool {
			asked = append(asked, m.Classes[x])
			return m.Classes[x] == a
		}
		rule.Apply = func(m *Match) { applied = append(applied, m.Classes[x]) }
		NewRunner(g, Limits{}).Iterate(t.Context(), []*Rule{rule})
		require.Equal(t, []ID{a, b}, asked)
		require.Equal(t, []ID{a}, applied)
		require.Equal(t, g.Find(a), g.Find(fa))
		require.NotEqual(t, g.Find(b), g.Find(fb))
	}
}
