package eqs

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/egraph"
)

// A path turns the rule that a parser has just read into one that the engine
// runs in another way. The parser stands at the rule's right side again.
type path struct {
	name    string
	convert func(*parser, *egraph.Rule) *egraph.Rule
}

var paths = []path{
	{"rewrite", func(_ *parser, rule *egraph.Rule) *egraph.Rule { return rule }},
	{"if", withCondition},
	{"apply", withApply},
}

// withCondition adds a condition that reads the match, and always holds.
func withCondition(_ *parser, rule *egraph.Rule) *egraph.Rule {
	rule.If = func(m *egraph.Match) bool { return m.Classes[0] != math.MaxUint32 }
	return rule
}

// withApply builds the right side a node at a time, as the optimizer's rules do.
func withApply(p *parser, rule *egraph.Rule) *egraph.Rule {
	g, root, right := p.graph, rule.Pattern[0].Class, readTemplate(p)
	return &egraph.Rule{Pattern: rule.Pattern, Apply: func(m *egraph.Match) {
		if right.isVariable {
			g.Union(m.Classes[root], m.Classes[right.variable])
		} else {
			g.AddTo(m.Classes[root], right.head, right.addChildren(g, m)...)
		}
	}}
}

// A template is a right side.
type template struct {
	isVariable bool
	variable   egraph.Var
	head       egraph.Head
	children   []template
	classes    []egraph.ID // of the children, in the current match
}

func readTemplate(p *parser) template {
	if p.IsVariable() {
		defer p.Next()
		return template{isVariable: true, variable: p.variables[p.Token]}
	}
	head, children := application(p, func() template { return readTemplate(p) })
	return template{head: head, children: children, classes: make([]egraph.ID, len(children))}
}

func (t *template) addChildren(g *egraph.Graph, m *egraph.Match) []egraph.ID {
	for i := range t.children {
		if child := &t.children[i]; child.isVariable {
			t.classes[i] = m.Classes[child.variable]
		} else {
			t.classes[i] = g.Add(child.head, child.addChildren(g, m)...)
		}
	}
	return t.classes
}

// run runs a workload under a node limit, as the optimizer has one, that it never reaches.
func (path path) run(t testing.TB, text string) Counts {
	p := newParser("w.eqs")
	for line := range strings.Lines(text) {
		p.Start(line, 1)
		p.statement()
		if _, right, ok := strings.Cut(line, "=>"); ok && strings.HasPrefix(line, "rule") {
			p.Start(right, 1)
			p.rules[len(p.rules)-1] = path.convert(p, p.rules[len(p.rules)-1])
		}
	}
	require.NoError(t, p.Err)
	runner := egraph.NewRunner(p.graph, egraph.Limits{Iterations: p.iterations, Nodes: math.MaxInt32})
	runner.Saturate(t.Context(), p.rules)
	classes, nodes := p.graph.Size()
	return Counts{runner.Iterations(), classes, nodes}
}

func TestPathsAgree(t *testing.T) {
	for _, name := range []string{"ac8", "ring6", "bool6", "matchain48", "sparse"} {
		for _, path := range paths {
			assert.Equal(t, expected(t, name), path.run(t, read(t, name+".eqs")), "%s by %s", name, path.name)
		}
	}
}

func BenchmarkPaths(b *testing.B) {
	for _, name := range []string{"ac12", "ring9", "bool8", "matchain80", "sparse"} {
		for _, path := range paths {
			b.Run(name+"/"+path.name, func(b *testing.B) {
				text, want := read(b, name+".eqs"), expected(b, name)
				for b.Loop() {
					require.Equal(b, want, path.run(b, text))
				}
			})
		}
	}
}
