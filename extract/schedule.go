package extract

import (
	"cmp"
	"slices"
)

// scheduled renumbers a sorted graph so that, going down from the highest
// class, few classes at a time have been asked for and not yet reached.
//
// An SCC comes as soon as all its users have come, the one with the least
// below it first. An SCC without users comes only when another waits for it.
func (g *graph) scheduled() *graph {
	eachEdge := func(lo, hi int32, visit func(user, child int32)) {
		for n := g.first[lo]; n < g.first[hi]; n++ {
			for _, c := range g.children(n) {
				if user := g.scc[g.nodes[n].class]; g.scc[c] != user {
					visit(user, g.scc[c])
				}
			}
		}
	}
	height, waiting := make([]int32, g.classes()), make([]int32, g.classes())
	weight := make([]int32, g.classes()) // in nodes, so that a plain chain goes before the choices beside it
	for lo, hi := range g.sccs {
		weight[lo] = g.first[hi] - g.first[lo]
	}
	var tallest int32
	eachEdge(0, g.classes(), func(user, child int32) {
		height[user] = max(height[user], height[child]+weight[child])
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
		climb   []int32 // from a blocked SCC up through users that have not come
	)
	for unseen := g.classes() - 1; len(order) < len(done); {
		switch {
		case len(ready) > 0:
			lo := pop(&ready)
			hi, fresh := g.sccEnd(lo), len(ready)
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
			climb = append(climb, g.scc[unseen])
			unseen--
		}
	}
	slices.Reverse(order)
	index := waiting
	sub := g.subgraph(order, index)
	for i, c := range order {
		sub.scc[i] = index[g.scc[c]]
	}
	sub.roots = renumbered(g.roots, index)
	return sub
}
