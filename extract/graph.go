package extract

import (
	"math"
	"slices"

	"github.com/satin/satin/internal/lists"
)

// none stands for no class or no node.
const none = -1

// A graph is a Problem in the form that the solvers work on. Nodes are sorted
// by class, and a node's children are sorted and distinct.
//
// Classes that can depend on each other form a strongly connected component, an
// SCC. Once the graph is sorted, an SCC's classes are consecutive, and a
// child outside its parent's SCC has a lower number.
type graph struct {
	first []int32 // class c has the nodes first[c] to first[c+1]
	nodes []node
	edges []int32
	roots []int32
	scc   []int32 // the lowest class of each class's SCC

	firstUser, userList []int32    // built by indexUsers
	terms               derivation // built by anyTerms
}

type node struct {
	cost     int64
	class    int32
	origin   int32 // position in Problem.Nodes
	from, to int32 // the children, in graph.edges
	start    bool  // chosen by Options.Start, or no worse than that choice
	dead     bool  // to be left out of the next copy
}

// A choice holds a node, or none, for each class of a graph.
type choice []int32

// infinite is above the cost of every choice, and can be doubled safely.
const infinite = math.MaxInt64 / 2

func (g *graph) classes() int32 { return int32(len(g.first) - 1) }

// size measures the work of one pass over the graph.
func (g *graph) size() int { return len(g.nodes) + len(g.edges) }

func (g *graph) children(n int32) []int32 { return g.edges[g.nodes[n].from:g.nodes[n].to] }

// sccEnd returns the class after the SCC that starts at lo.
func (g *graph) sccEnd(lo int32) int32 {
	hi := lo + 1
	for hi < g.classes() && g.scc[hi] == lo {
		hi++
	}
	return hi
}

// sccs yields the first class of each SCC and the class after it, from the bottom up.
func (g *graph) sccs(yield func(lo, hi int32) bool) {
	for lo, hi := int32(0), int32(0); lo < g.classes(); lo = hi {
		if hi = g.sccEnd(lo); !yield(lo, hi) {
			return
		}
	}
}

// users returns the nodes that have c as a child. Call indexUsers first.
func (g *graph) users(c int32) []int32 { return g.userList[g.firstUser[c]:g.firstUser[c+1]] }

func (g *graph) indexUsers() {
	if g.firstUser != nil {
		return
	}
	g.firstUser, g.userList = groupBy(g.classes(), func(add func(key, value int32)) {
		for n := range int32(len(g.nodes)) {
			for _, c := range g.children(n) {
				add(c, n)
			}
		}
	})
}

// groupBy sorts the pairs that each adds by key, keeping their order
// otherwise. Key k gets values[first[k]:first[k+1]].
func groupBy(keys int32, each func(add func(key, value int32))) (first, values []int32) {
	first = make([]int32, keys+2)
	each(func(key, _ int32) { first[key+2]++ })
	for k := 2; k < len(first); k++ {
		first[k] += first[k-1]
	}
	values = make([]int32, first[keys+1])
	each(func(key, value int32) {
		values[first[key+1]] = value
		first[key+1]++
	})
	return first[:keys+1], values
}

func filled[T any](n int32, v T) []T {
	return slices.Repeat([]T{v}, int(n))
}

// add appends a node whose children are the edges from position from on.
func (g *graph) add(n node, from int) {
	if children := g.edges[from:]; len(children) > 1 {
		slices.Sort(children)
		g.edges = g.edges[:from+len(slices.Compact(children))]
	}
	n.from, n.to = int32(from), int32(len(g.edges))
	g.nodes = append(g.nodes, n)
}

// subgraph copies the given classes, numbered in that order, without their
// dead nodes. They must include their own children. The copy has no roots or
// SCCs yet. The new number of class c is left in index[c].
func (g *graph) subgraph(classes, index []int32) *graph {
	var nodes, edges int32
	for i, c := range classes {
		index[c] = int32(i)
		if lo, hi := g.first[c], g.first[c+1]; lo < hi {
			nodes += hi - lo
			edges += g.nodes[hi-1].to - g.nodes[lo].from
		}
	}
	sub := &graph{
		first: make([]int32, len(classes)+1),
		scc:   make([]int32, len(classes)),
		nodes: make([]node, 0, nodes),
		edges: make([]int32, 0, edges),
	}
	for i, c := range classes {
		for n := g.first[c]; n < g.first[c+1]; n++ {
			nd := g.nodes[n]
			if nd.dead {
				continue
			}
			from := len(sub.edges)
			for _, child := range g.children(n) {
				sub.edges = append(sub.edges, index[child])
			}
			nd.class = int32(i)
			sub.add(nd, from)
		}
		sub.first[i+1] = int32(len(sub.nodes))
	}
	return sub
}

// sorted returns what the roots reach through live nodes, SCC by SCC, with
// children first. This is Tarjan's algorithm.
func (g *graph) sorted() *graph {
	type frame struct{ class, node, edge, entered int32 }
	const finished = math.MaxInt32
	var (
		low    = make([]int32, g.classes()) // 0 before the first visit
		order  = make([]int32, 0, g.classes())
		scc    = make([]int32, 0, g.classes())
		open   []int32
		frames []frame
	)
	enter := func(c int32) {
		open = append(open, c)
		low[c] = int32(len(open))
		frames = append(frames, frame{class: c, node: g.first[c], entered: low[c]})
	}
	for _, root := range g.roots {
		if low[root] == 0 {
			enter(root)
		}
		for len(frames) > 0 {
			f := &frames[len(frames)-1]
			if f.node == g.first[f.class+1] {
				if low[f.class] == f.entered {
					lo := int32(len(order))
					for _, c := range open[f.entered-1:] {
						order, scc, low[c] = append(order, c), append(scc, lo), finished
					}
					open = open[:f.entered-1]
				}
				frames = frames[:len(frames)-1]
			} else if n := &g.nodes[f.node]; n.dead || n.from+f.edge == n.to {
				f.node, f.edge = f.node+1, 0
			} else if child := g.edges[n.from+f.edge]; low[child] == 0 {
				enter(child)
			} else {
				low[f.class] = min(low[f.class], low[child])
				f.edge++
			}
		}
	}
	index := low
	sub := g.subgraph(order, index)
	sub.scc, sub.roots = scc, renumbered(g.roots, index)
	return sub
}

// withTerms returns a sorted g without the classes that have no term in d, or
// the nodes that use them. The roots must have terms.
func (g *graph) withTerms(d derivation) *graph {
	for n := range g.nodes {
		g.nodes[n].dead = slices.ContainsFunc(g.children(int32(n)), func(c int32) bool { return d.choice[c] == none })
	}
	return g.sorted()
}

// renumbered returns the distinct new numbers of classes, in order.
func renumbered(classes, index []int32) []int32 {
	out := lists.Map(classes, func(c int32) int32 { return index[c] })
	slices.Sort(out)
	return slices.Compact(out)
}

// trim returns the part of an acyclic choice that the roots need, and its cost.
func (g *graph) trim(ch choice) (choice, int64) {
	var cost int64
	needed := filled[int32](g.classes(), none)
	for stack := slices.Clone(g.roots); len(stack) > 0; {
		c := pop(&stack)
		if needed[c] == none {
			needed[c] = ch[c]
			cost += g.nodes[ch[c]].cost
			stack = append(stack, g.children(ch[c])...)
		}
	}
	return needed, cost
}

// started returns the choice that stands for Options.Start.
func (g *graph) started() choice {
	ch := filled[int32](g.classes(), none)
	for n := range g.nodes {
		if g.nodes[n].start {
			ch[g.nodes[n].class] = int32(n)
		}
	}
	return ch
}

func pop[T any](stack *[]T) T {
	last := len(*stack) - 1
	v := (*stack)[last]
	*stack = (*stack)[:last]
	return v
}
