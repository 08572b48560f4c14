// Regexp simplifies a regular expression with rewrites, a rule that asks an
// analysis, and extraction.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/extract"
)

// The heads of regular expressions. Each is also an operator.
const letterA, letterB, star, option, concat egraph.Head = 0, 1, 2, 3, 4

// nullable is the analysis "matches the empty string".
type nullable struct{}

func (nullable) Merge(a, b bool) bool { return a || b }
func (nullable) Make(h egraph.Head, children []bool) bool {
	return h == star || h == option || h == concat && children[0] && children[1]
}

func main() {
	ctx, g := context.Background(), egraph.New()
	for op, arity := range []int{0, 0, 1, 1, 2} {
		g.NewHead(egraph.Op(op), arity)
	}
	empty := egraph.Analyze(g, nullable{})
	as, bs := g.Add(star, g.Add(letterA)), g.Add(star, g.Add(letterB))
	root := g.Add(concat, g.Add(option, g.Add(concat, as, bs)), bs) // (a*b*)?b*

	const x, y, z egraph.Var = 0, 1, 2
	egraph.NewRunner(g, egraph.Limits{}).Saturate(ctx, []*egraph.Rule{
		g.Rewrite(concat.Of(concat.Of(x, y), z), concat.Of(x, concat.Of(y, z))),
		g.Rewrite(concat.Of(star.Of(x), star.Of(x)), star.Of(x)),
		{Pattern: egraph.Pattern{{Op: egraph.Op(option), Class: y, Children: []egraph.Var{x}}}, Apply: func(m *egraph.Match) {
			if empty.Of(m.Classes[x]) { // x? is x
				g.Union(m.Classes[y], m.Classes[x])
			}
		}},
	})

	problem, heads := extract.Problem{Roots: []int{int(g.Find(root))}}, []egraph.Head{}
	for n := range g.Nodes() {
		node := extract.Node{Class: int(g.Class(n)), Cost: 1}
		for _, child := range g.Children(n) {
			node.Children = append(node.Children, int(child))
		}
		problem.Classes = max(problem.Classes, node.Class+1)
		problem.Nodes, heads = append(problem.Nodes, node), append(heads, g.Head(n))
	}
	best, err := extract.Search(ctx, &problem, extract.Options{})
	if err != nil {
		log.Fatal(err)
	}

	var spell func(class int) string
	spell = func(class int) (text string) {
		for _, child := range problem.Nodes[best.Choice[class]].Children {
			text += spell(child)
		}
		return text + []string{"a", "b", "*", "?", ""}[heads[best.Choice[class]]]
	}
	fmt.Println(spell(problem.Roots[0]))
}
