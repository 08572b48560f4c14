package eqsat

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/extract"
)

// A Cost prices one node without its children, at a finite number that is not
// negative. It must not change the graph. If it is nil, each node costs 1.
type Cost func(op string, children []egraph.ID) float64

// Best returns the cheapest term of a class and its cost, which is the sum over
// the nodes of the term as a tree.
func (g *Graph) Best(class egraph.ID, cost Cost) (Term, float64, error) {
	return g.choose(class, cost, func(p *extract.Problem) (*extract.Solution, error) { return cheapestTree(p), nil })
}

// BestDAG is [Graph.Best] where a repeated subterm is paid for once. That problem
// is NP-hard, so the term is the cheapest that [extract.Search] finds.
func (g *Graph) BestDAG(ctx context.Context, class egraph.ID, cost Cost) (Term, float64, error) {
	return g.choose(class, cost, func(p *extract.Problem) (*extract.Solution, error) {
		return extract.Search(ctx, p, extract.Options{})
	})
}

func (g *Graph) choose(class egraph.ID, cost Cost, solve func(*extract.Problem) (*extract.Solution, error)) (Term, float64, error) {
	if g.saturating {
		return Term{}, 0, errSaturating
	}
	if cost == nil {
		cost = func(string, []egraph.ID) float64 { return 1 }
	}
	problem, ops, err := g.problem(class, cost)
	if err != nil {
		return Term{}, 0, err
	}
	solution, err := solve(problem)
	if err != nil {
		return Term{}, 0, err
	}
	terms := map[int]Term{}
	var chosen func(class int) Term
	chosen = func(class int) Term {
		t, ok := terms[class]
		if !ok {
			n := solution.Choice[class]
			t.Op = ops[n]
			for _, child := range problem.Nodes[n].Children {
				t.Children = append(t.Children, chosen(child))
			}
			terms[class] = t
		}
		return t
	}
	return chosen(0), solution.Cost, nil
}

// problem returns what a class can reach, with that class as number 0, and each node's operator.
func (g *Graph) problem(root egraph.ID, cost Cost) (p *extract.Problem, ops []string, err error) {
	g.core.Rebuild()
	var classes []egraph.ID
	numbers := map[egraph.ID]int{}
	number := func(id egraph.ID) int {
		n, ok := numbers[id]
		if !ok {
			n = len(classes)
			numbers[id], classes = n, append(classes, id)
		}
		return n
	}
	p = &extract.Problem{Roots: []int{number(g.Find(root))}}
	for ; p.Classes < len(classes); p.Classes++ {
		for n := range g.core.Members(classes[p.Classes]) {
			op, children := g.symbols[g.core.Head(n)].op, g.core.Children(n)
			node := extract.Node{Class: p.Classes, Children: make([]int, len(children))}
			for i, child := range children {
				node.Children[i] = number(child)
			}
			if node.Cost = cost(op, slices.Clone(children)); !(node.Cost >= 0 && node.Cost <= math.MaxFloat64) {
				return nil, nil, fmt.Errorf("eqsat: %q costs %v, want a finite cost that is not negative", op, node.Cost)
			}
			p.Nodes, ops = append(p.Nodes, node), append(ops, op)
		}
	}
	return p, ops, nil
}
