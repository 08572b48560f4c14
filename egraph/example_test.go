package egraph_test

import (
	"context"
	"fmt"

	"github.com/satin/satin/egraph"
)

func ExampleGraph_Rebuild() {
	g := egraph.New()
	f := g.NewHead(0, 1)
	a, b := g.Add(g.NewHead(1, 0)), g.Add(g.NewHead(1, 0))
	fa, fb := g.Add(f, a), g.Add(f, b)

	g.Union(a, b)
	g.Rebuild()
	fmt.Println(g.Find(fa) == g.Find(fb))
	fmt.Println(g.Size())
	// Output:
	// true
	// 2 3
}

func ExampleGraph_Rewrite() {
	const opAdd, opLeaf egraph.Op = 0, 1
	g := egraph.New()
	add := g.NewHead(opAdd, 2)
	leaf := func() egraph.ID { return g.Add(g.NewHead(opLeaf, 0)) }
	a, b, c := leaf(), leaf(), leaf()
	abc, cba := g.Add(add, g.Add(add, a, b), c), g.Add(add, g.Add(add, c, b), a)

	const x, y, z egraph.Var = 0, 1, 2
	stop := egraph.NewRunner(g, egraph.Limits{Nodes: 1000}).Saturate(context.Background(), []*egraph.Rule{
		g.Rewrite(add.Of(x, y), add.Of(y, x)),
		g.Rewrite(add.Of(add.Of(x, y), z), add.Of(x, add.Of(y, z))),
	})
	fmt.Println(stop, g.Find(abc) == g.Find(cba))
	// Output: saturated true
}

// A rule with an Apply can read payloads: here, two rotations are one.
func ExampleRule() {
	const opRotate, opImage egraph.Op = 0, 1
	g := egraph.New()
	for range 360 {
		g.NewHead(opRotate, 1) // heads count from 0, so this one is its angle
	}
	image := g.Add(g.NewHead(opImage, 0))
	turned := g.Add(270, g.Add(180, image))

	const x, inner, outer egraph.Var = 0, 1, 2
	compose := &egraph.Rule{
		Pattern: egraph.Pattern{
			{Op: opRotate, Class: outer, Children: []egraph.Var{inner}},
			{Op: opRotate, Class: inner, Children: []egraph.Var{x}},
		},
		Apply: func(m *egraph.Match) {
			angle := (g.Head(m.Nodes[0]) + g.Head(m.Nodes[1])) % 360
			g.AddTo(m.Classes[outer], angle, m.Classes[x])
		},
	}
	egraph.NewRunner(g, egraph.Limits{}).Saturate(context.Background(), []*egraph.Rule{compose})
	for n := range g.Members(turned) {
		fmt.Println("rotate by", g.Head(n))
	}
	// Output:
	// rotate by 270
	// rotate by 90
}

func ExampleGraph_Explain() {
	g := egraph.New()
	g.Record()
	names := []string{"a", "neg", "abs"} // by head
	a, neg, abs := g.NewHead(0, 0), g.NewHead(1, 1), g.NewHead(2, 1)
	var text func(egraph.ID) string
	text = func(id egraph.ID) string {
		head, children := g.Term(id)
		if len(children) == 0 {
			return names[head]
		}
		return names[head] + "(" + text(children[0]) + ")"
	}
	long := g.Add(abs, g.Add(abs, g.Add(neg, g.Add(a))))

	const x egraph.Var = 0
	rules := []*egraph.Rule{
		g.Rewrite(abs.Of(abs.Of(x)), abs.Of(x)),
		g.Rewrite(abs.Of(neg.Of(x)), abs.Of(x)),
	}
	reasons := []string{"abs is idempotent", "abs is even"}
	for i, rule := range rules {
		rule.Reason = egraph.Reason(i)
	}
	egraph.NewRunner(g, egraph.Limits{}).Saturate(context.Background(), rules)

	steps, _ := g.Explain(long, g.Add(abs, g.Add(a)))
	for _, s := range steps {
		if s.Reason != egraph.Congruence {
			fmt.Println(text(s.From), "=", text(s.To), "as", reasons[s.Reason])
		}
	}
	// Output:
	// abs(abs(neg(a))) = abs(neg(a)) as abs is idempotent
	// abs(neg(a)) = abs(a) as abs is even
}
