package extract

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// scheduled renumbers a sorted graph so that, going down from the highest
// class, few classes at a time have been asked for and not yet reached. Class
// c becomes index[c].
//
// A knot comes as soon as all its users have come, the one with the least
// below it first. A knot without users comes only when another waits for it.
func (g *graph) scheduled() (_ *graph, index []int32) {
	eachEdge := func(lo, hi int32, visit func(user, child int32)) {
		for n := g.first[lo]; n < g.first[hi]; n++ {
			for _, c := range g.children(n) {
				if user := g.knot[g.nodes[n].class]; g.knot[c] != user {
					visit(user, g.knot[c])
				}
			}
		}
	}
	height, waiting := make([]int32, g.classes()), make([]int32, g.classes())
	var tallest int32
	eachEdge(0, g.classes(), func(user, child int32) {
		height[user] = max(height[user], height[child]+1)
		waiting[child]++
		if height[user] > height[tallest] {
			tallest = user
		}
	})
	nextUser, users := groupBy(g.classes(), func(add func(key, value int32)) {
		eachEdge(0, g.classes(), func(user, child int32) { add(child, user) })
	})

	var (
		order   = make([]int32, 0, g.classes())
		done    = make([]bool, g.classes())
		asked   = make([]bool, g.classes())
		ready   = []int32{tallest}
		blocked heap[int32]
		climb   []int32 // from a blocked knot up through users that have not come
	)
	for unseen := g.classes() - 1; len(order) < len(done); {
		switch {
		case len(ready) > 0:
			lo := pop(&ready)
			hi, fresh := g.knotEnd(lo), len(ready)
			for c := hi - 1; c >= lo; c-- {
				order, done[c] = append(order, c), true
			}
			eachEdge(lo, hi, func(_, child int32) {
				if waiting[child]--; waiting[child] == 0 {
					ready = append(ready, child)
				} else if !asked[child] {
					asked[child] = true
					blocked.push(-height[child], child)
				}
			})
			slices.SortStableFunc(ready[fresh:], func(a, b int32) int { return cmp.Compare(height[b], height[a]) })
		case len(climb) > 0:
			switch k := climb[len(climb)-1]; {
			case done[k]:
				pop(&climb)
			case waiting[k] == 0:
				ready = append(ready, k)
			default:
				climb = append(climb, users[nextUser[k]])
				nextUser[k]++
			}
		case len(blocked) > 0:
			_, k := blocked.pop()
			climb = append(climb, k)
		default:
			climb = append(climb, g.knot[unseen])
			unseen--
		}
	}
	slices.Reverse(order)
	index = waiting
	sub := g.subgraph(order, index)
	for i, c := range order {
		sub.knot[i] = index[g.knot[c]]
	}
	sub.roots = renumbered(g.roots, index)
	return sub, index
}

// untied returns a copy of g without the knots that are too large for a menu,
// or nil if there are none. It puts their classes in a random order that suits
// the guide, and drops the nodes that go against it. Class i of the copy is
// order[i] in g.
func (g *graph) untied(guide derivation, random *rand.Rand) (_ *graph, order []int32) {
	var large []span
	var outside []int32
	for lo, hi := int32(0), int32(0); lo < g.classes(); lo = hi {
		if hi = g.knotEnd(lo); hi-lo > 1 {
			if outside = g.outside(outside, lo, hi); max(int(hi-lo), len(outside)) > maxKnot {
				large = append(large, span{lo, hi})
			}
		}
	}
	if large == nil {
		return nil, nil
	}
	order = make([]int32, g.classes())
	for c := range order {
		order[c] = int32(c)
	}
	level, knot := make([]int, g.classes()), slices.Clone(g.knot)
	for _, k := range large {
		for _, c := range k.of(guide.order) {
			for _, child := range g.children(guide.choice[c]) {
				if child >= k.from {
					level[c] = max(level[c], level[child])
				}
			}
			level[c] += 1 + random.IntN(1024)
			knot[c] = c
		}
		slices.SortStableFunc(k.of(order), func(a, b int32) int { return cmp.Compare(level[a], level[b]) })
		for n := g.first[k.from]; n < g.first[k.to]; n++ {
			nd := &g.nodes[n]
			nd.dead = slices.ContainsFunc(g.children(n), func(c int32) bool { return c >= k.from && level[c] >= level[nd.class] })
		}
	}
	index := make([]int32, g.classes())
	loose := g.subgraph(order, index)
	loose.knot, loose.roots = knot, renumbered(g.roots, index)
	for n := range g.nodes {
		g.nodes[n].dead = false
	}
	return loose, order
}
