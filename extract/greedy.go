package extract

import "slices"

// A derivation gives an acyclic term to every class that has one.
type derivation struct {
	choice choice
	value  []float64
	order  []int32 // knot by knot, and each class after its chosen children
}

// derive gives each class its node of least value: the node's cost plus, for
// each child c, share[c] times the child's value. With shares of 1 that is the
// cost as a tree. A class that has a node in fixed, which may be nil, keeps it.
// Within a knot this is Knuth's generalization of Dijkstra's algorithm.
func (g *graph) derive(share []float64, fixed choice) derivation {
	d := derivation{
		choice: filled[int32](g.classes(), none),
		value:  make([]float64, g.classes()),
		order:  make([]int32, 0, g.classes()),
	}
	var ready heap[float64]
	waiting := make([]int32, len(g.nodes))
	offer := func(n int32) {
		class := g.nodes[n].class
		if d.choice[class] != none || fixed != nil && fixed[class] != none && fixed[class] != n {
			return
		}
		value := float64(g.nodes[n].cost)
		for _, c := range g.children(n) {
			// The conversion forbids a fused multiply-add, which rounds differently.
			value += float64(share[c] * d.value[c])
		}
		ready.push(min(value, 1e300), n)
	}
	for lo, hi := int32(0), int32(0); lo < g.classes(); lo = hi {
		hi = g.knotEnd(lo)
		for n := g.first[lo]; n < g.first[hi]; n++ {
			for _, c := range g.children(n) {
				if d.choice[c] == none {
					waiting[n]++
				}
			}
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
