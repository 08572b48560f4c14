package extract

import "slices"

// A derivation gives an acyclic term to every class that has one.
type derivation struct {
	choice choice
	value  []float64
	order  []int32 // SCC by SCC, and each class after its chosen children
}

// derive gives each class its node of least value: the node's cost plus, for
// each child c, share[c] times the child's value. With shares of 1 that is the
// cost as a tree. A class that has a node in fixed, which may be nil, keeps it.
func (g *graph) derive(share []float64, fixed choice) derivation {
	return g.deriveBy(fixed, func(n int32, values []float64) float64 {
		value := float64(g.nodes[n].cost)
		for _, c := range g.children(n) {
			// The conversion forbids a fused multiply-add, which rounds differently.
			value += float64(share[c] * values[c])
		}
		return min(value, 1e300)
	})
}

// deriveBy is derive for any way to value a node, given its children's values.
// Within an SCC it is Knuth's generalization of Dijkstra's algorithm.
func (g *graph) deriveBy(fixed choice, value func(n int32, values []float64) float64) derivation {
	d := derivation{
		choice: filled[int32](g.classes(), none),
		value:  make([]float64, g.classes()),
		order:  make([]int32, 0, g.classes()),
	}
	var ready heap[float64]
	waiting := make([]int32, len(g.nodes))
	offer := func(n int32) {
		class := g.nodes[n].class
		if d.choice[class] == none && (fixed == nil || fixed[class] == none || fixed[class] == n) {
			ready.push(value(n, d.value), n)
		}
	}
	for lo, hi := range g.sccs {
		g.countWaiting(lo, hi, d.choice, waiting)
		for n := g.first[lo]; n < g.first[hi]; n++ {
			if waiting[n] == 0 {
				offer(n)
			}
		}
		for left := hi - lo; left > 0 && len(ready) > 0; {
			value, n := ready.pop()
			c := g.nodes[n].class
			if d.choice[c] != none {
				continue
			}
			d.choice[c], d.value[c], d.order = n, value, append(d.order, c)
			if left--; left == 0 {
				break
			}
			g.indexUsers()
			for _, user := range g.users(c) {
				if user >= g.first[hi] {
					break
				}
				if waiting[user]--; waiting[user] == 0 {
					offer(user)
				}
			}
		}
		ready = ready[:0]
	}
	return d
}

// anyTerms derives each class from the first node that can, without values.
func (g *graph) anyTerms() derivation {
	if g.terms.choice != nil {
		return g.terms
	}
	d := derivation{choice: filled[int32](g.classes(), none), order: make([]int32, 0, g.classes())}
	waiting := make([]int32, len(g.nodes))
	take := func(n int32) {
		if c := g.nodes[n].class; waiting[n] == 0 && d.choice[c] == none {
			d.choice[c], d.order = n, append(d.order, c)
		}
	}
	for lo, hi := range g.sccs {
		next := len(d.order)
		g.countWaiting(lo, hi, d.choice, waiting)
		for n := g.first[lo]; n < g.first[hi]; n++ {
			take(n)
		}
		for end := next + int(hi-lo); next < len(d.order) && len(d.order) < end; next++ {
			g.indexUsers()
			for _, user := range g.users(d.order[next]) {
				if user >= g.first[hi] {
					break
				}
				waiting[user]--
				take(user)
			}
		}
	}
	g.terms = d
	return d
}

// countWaiting counts, for each node of an SCC, the children without a choice.
func (g *graph) countWaiting(lo, hi int32, ch choice, waiting []int32) {
	for n := g.first[lo]; n < g.first[hi]; n++ {
		for _, c := range g.children(n) {
			if ch[c] == none {
				waiting[n]++
			}
		}
	}
}

// cheapestTrees derives each class at its least cost as a tree.
func (g *graph) cheapestTrees() derivation { return g.derive(filled(g.classes(), 1.0), nil) }

// complete extends a trimmed choice to every class, at the least extra cost.
func (g *graph) complete(ch choice) derivation {
	share := make([]float64, g.classes())
	for c, n := range ch {
		if n == none {
			share[c] = 1
		}
	}
	return g.derive(share, ch)
}

// shared chooses again, splitting each class's value among the uses that it
// has in a trimmed choice. Unlike tree costs, such values do not double at
// every join.
func (g *graph) shared(ch choice) choice {
	share := make([]float64, g.classes())
	for _, c := range g.roots {
		share[c]++
	}
	for _, n := range ch {
		if n != none {
			for _, c := range g.children(n) {
				share[c]++
			}
		}
	}
	for c, uses := range share {
		share[c] = 1 / max(uses, 1)
	}
	return g.derive(share, nil).choice
}

// An incumbent is the best trimmed choice found so far.
type incumbent struct {
	choice choice
	cost   int64
}

// offer takes an acyclic choice if it is strictly cheaper.
func (best *incumbent) offer(g *graph, ch choice) {
	if ch, cost := g.trim(ch); best.choice == nil || cost < best.cost {
		*best = incumbent{ch, cost}
	}
}

// greedy returns the best of the start, the cheapest trees, and the choice by
// shared values.
func (g *graph) greedy(trees derivation) incumbent {
	var best incumbent
	if slices.ContainsFunc(g.nodes, func(n node) bool { return n.start }) {
		best.offer(g, g.started())
	}
	best.offer(g, trees.choice)
	best.offer(g, g.shared(best.choice))
	return best
}

// treeCosts returns the exact cost of each class's term as a tree, or infinite.
func (g *graph) treeCosts(d derivation) []int64 {
	costs := make([]int64, g.classes())
	for _, c := range d.order {
		cost := g.nodes[d.choice[c]].cost
		for _, child := range g.children(d.choice[c]) {
			cost = min(cost+costs[child], infinite)
		}
		costs[c] = cost
	}
	return costs
}
