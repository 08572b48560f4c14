package eqsat

import (
	"container/heap"

	"github.com/satin/satin/extract"
)

// cheapestTree solves a problem of one root, paying for each use of a class. It
// settles classes in order of cost, as Dijkstra's algorithm does: a node is on
// offer once all its children are settled.
func cheapestTree(p *extract.Problem) *extract.Solution {
	choice, users := make([]int, p.Classes), make([][]int, p.Classes)
	for class := range choice {
		choice[class] = -1
	}
	queue := &offers{costs: make([]float64, len(p.Nodes))}
	waiting := make([]int, len(p.Nodes))
	for n, node := range p.Nodes {
		queue.costs[n], waiting[n] = node.Cost, len(node.Children)
		for _, child := range node.Children {
			users[child] = append(users[child], n)
		}
		if waiting[n] == 0 {
			heap.Push(queue, n)
		}
	}
	root := p.Roots[0]
	for choice[root] < 0 { // each class of a graph has a term
		n := heap.Pop(queue).(int)
		class := p.Nodes[n].Class
		if choice[class] >= 0 {
			continue
		}
		choice[class] = n
		for _, user := range users[class] {
			queue.costs[user] += queue.costs[n]
			if waiting[user]--; waiting[user] == 0 && choice[p.Nodes[user].Class] < 0 {
				heap.Push(queue, user)
			}
		}
	}
	return &extract.Solution{Choice: choice, Cost: queue.costs[choice[root]]}
}

// offers is a heap of nodes, by cost and then by number.
type offers struct {
	nodes []int
	costs []float64 // by node, with the children that are settled
}

func (o *offers) Len() int      { return len(o.nodes) }
func (o *offers) Swap(i, j int) { o.nodes[i], o.nodes[j] = o.nodes[j], o.nodes[i] }
func (o *offers) Push(n any)    { o.nodes = append(o.nodes, n.(int)) }

func (o *offers) Less(i, j int) bool {
	a, b := o.nodes[i], o.nodes[j]
	return o.costs[a] < o.costs[b] || o.costs[a] == o.costs[b] && a < b
}

func (o *offers) Pop() any {
	n := o.nodes[len(o.nodes)-1]
	o.nodes = o.nodes[:len(o.nodes)-1]
	return n
}
