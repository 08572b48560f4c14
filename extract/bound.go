package extract

import "slices"

// rootBound is a quick lower bound: each root costs at least its cheapest node.
func (g *graph) rootBound() (bound int64) {
	for _, c := range g.roots {
		least := int64(infinite)
		for _, n := range g.nodes[g.first[c]:g.first[c+1]] {
			least = min(least, n.cost)
		}
		bound += least
	}
	return bound
}

// An ascent raises a lower bound, by dual ascent.
//
// Take any zone of classes that includes a root. An acyclic solution must leave
// the zone by a node that has no child in it. So some price can be taken off
// all those nodes, the cut, and added to the bound once. What remains of a
// node's cost is its slack: a solution costs at least the bound plus the slack
// of its nodes. Zones grow towards the child that is dearest to reach, as in
// the landmark-cut heuristic of classical planning.
type ascent struct {
	g     *graph
	slack []int64
	bound int64
	done  bool
}

func newAscent(g *graph) *ascent {
	g.indexUsers()
	a := &ascent{g: g, slack: make([]int64, len(g.nodes))}
	for n, nd := range g.nodes {
		a.slack[n] = nd.cost
	}
	return a
}

// pass prices a few zones around each root that is not yet free.
func (a *ascent) pass(work *budget) {
	g := a.g
	work.spend(6 * g.size())
	distance := g.deriveBy(nil, func(n int32, distance []float64) (far float64) {
		for _, c := range g.children(n) {
			far = max(far, distance[c])
		}
		return far + float64(a.slack[n])
	}).value
	z := zone{ascent: a, distance: distance, inside: make([]bool, g.classes()), inCut: make([]bool, len(g.nodes))}
	a.done = true
	for _, root := range g.roots {
		if distance[root] > 0 && !work.exhausted() {
			z.grow(root, work)
		}
		a.done = a.done && distance[root] == 0
	}
}

type zone struct {
	*ascent
	distance []float64 // by class: the most slack on one path of its best term
	inside   []bool
	classes  []int32
	inCut    []bool      // such a node's slack is too high by price
	cut      heap[int64] // by slack; includes nodes that have left the cut
	price    int64
}

func (z *zone) grow(root int32, work *budget) {
	// Distances go stale with every cut, and the bound suffers from that.
	g, cuts := z.g, 4
	for z.add(root, work); len(z.cut) > 0; {
		slack, n := z.cut.pop()
		if !z.inCut[n] {
			continue
		}
		if slack > z.price {
			if cuts--; cuts < 0 {
				break
			}
			z.price = slack
		}
		next, far := int32(none), 0.0
		for _, c := range g.children(n) {
			if z.distance[c] > far {
				next, far = c, z.distance[c]
			}
		}
		if next == none {
			break
		}
		z.add(next, work)
	}
	for _, c := range z.classes {
		z.inside[c] = false
		for n := g.first[c]; n < g.first[c+1]; n++ {
			z.leave(n)
		}
	}
	z.bound += z.price
	z.classes, z.cut, z.price = z.classes[:0], z.cut[:0], 0
}

func (z *zone) add(c int32, work *budget) {
	g := z.g
	z.inside[c], z.classes = true, append(z.classes, c)
	for _, n := range g.users(c) {
		z.leave(n)
	}
	for n := g.first[c]; n < g.first[c+1]; n++ {
		if !slices.ContainsFunc(g.children(n), func(c int32) bool { return z.inside[c] }) {
			z.inCut[n], z.slack[n] = true, z.slack[n]+z.price
			z.cut.push(z.slack[n], n)
		}
	}
	work.spend(len(g.users(c)) + 8*int(g.first[c+1]-g.first[c]))
}

func (z *zone) leave(n int32) {
	if z.inCut[n] {
		z.inCut[n], z.slack[n] = false, z.slack[n]-z.price
	}
}
