package extract

import (
	"math/bits"
	"slices"
)

// maxSCC bounds the classes of an SCC that a pathFinder can handle, and the SCC's
// children outside it. Each takes a bit of a mask.
const maxSCC = 64

// A pathFinder lists the ways to compute some classes of one SCC from classes below.
//
// It finds them as shortest paths between sets of needed classes, where a step
// replaces a class by the children of one of its nodes. That needs no test for
// cycles: a path that goes round one pays for a class twice, and so is not the
// shortest.
type pathFinder struct {
	s      *beam
	lo, hi int32

	paths   []path
	lists   []int32 // what the paths' spans refer to
	queries []query

	outside []int32       // the SCC's children that are not certain, sorted
	least   [maxSCC]int64 // for each class of the SCC, the cost of its cheapest node
	needs   []masks       // for each node of the SCC
	steps   []step
	seen    table
	queue   heap[int64]
	found   []uint64
}

// A path is one way through an SCC.
type path struct {
	cost  int64
	needs span // sorted classes below the SCC
	nodes span // users before children
}

type query struct {
	wanted uint64
	paths  span
}

// masks is a set of classes in and below an SCC.
type masks struct{ in, out uint64 }

type step struct {
	needs          masks
	cost           int64
	node, previous int32
}

// open turns to the SCC from lo to hi.
func (f *pathFinder) open(s *beam, lo, hi int32) {
	g := s.g
	f.s, f.lo, f.hi = s, lo, hi
	f.paths, f.lists = append(f.paths[:0], path{}), f.lists[:0]
	f.queries = append(f.queries[:0], query{0, span{0, 1}})
	if hi-lo == 1 {
		return
	}
	f.outside = slices.DeleteFunc(g.outside(f.outside, lo, hi), func(c int32) bool { return s.certain[c] })
	f.needs = f.needs[:0]
	for n := g.first[lo]; n < g.first[hi]; n++ {
		if nd := &g.nodes[n]; n == g.first[nd.class] || nd.cost < f.least[nd.class-lo] {
			f.least[nd.class-lo] = nd.cost
		}
		var needs masks
		for _, c := range g.children(n) {
			if c >= lo {
				needs.in |= 1 << (c - lo)
			} else if i, ok := slices.BinarySearch(f.outside, c); ok {
				needs.out |= 1 << i
			}
		}
		f.needs = append(f.needs, needs)
	}
	s.work.spend(8 * len(f.needs))
}

// outside lists, in buffer, the children of an SCC that lie below it.
func (g *graph) outside(buffer []int32, lo, hi int32) []int32 {
	buffer = buffer[:0]
	for n := g.first[lo]; n < g.first[hi]; n++ {
		for _, c := range g.children(n) {
			if c < lo {
				buffer = append(buffer, c)
			}
		}
	}
	slices.Sort(buffer)
	return slices.Compact(buffer)
}

// find returns the paths that compute the wanted classes, a bit for each.
func (f *pathFinder) find(wanted uint64) span {
	for _, old := range f.queries {
		if old.wanted == wanted {
			return old.paths
		}
	}
	from := int32(len(f.paths))
	if f.hi-f.lo == 1 {
		f.listNodes()
	} else if !f.explore(wanted) {
		f.s.lost = 0
		f.followBest(wanted)
	}
	paths := span{from, int32(len(f.paths))}
	f.queries = append(f.queries, query{wanted, paths})
	return paths
}

// listNodes makes a path of each node of a lone class.
func (f *pathFinder) listNodes() {
	g := f.s.g
	for n := g.first[f.lo]; n < g.first[f.hi]; n++ {
		from := int32(len(f.lists))
		f.lists = append(f.lists, n)
		for _, c := range g.children(n) {
			if !f.s.certain[c] {
				f.lists = append(f.lists, c)
			}
		}
		f.paths = append(f.paths, path{g.nodes[n].cost, span{from + 1, int32(len(f.lists))}, span{from, from + 1}})
	}
}

// explore adds paths, cheapest first, and reports whether it found them all.
func (f *pathFinder) explore(wanted uint64) bool {
	g := f.s.g
	f.steps, f.queue, f.found = f.steps[:0], f.queue[:0], f.found[:0]
	f.seen.reset()
	f.reach(step{needs: masks{in: wanted}, previous: none})
	for len(f.queue) > 0 {
		estimate, at := f.queue.pop()
		needs, cost := f.steps[at].needs, f.steps[at].cost
		if estimate > f.estimate(f.steps[at]) || f.covered(needs.out) {
			continue
		}
		if needs.in == 0 {
			f.found = append(f.found, needs.out)
			f.addSteps(at)
			continue
		}
		if len(f.steps) > 256+16*f.s.width {
			return false
		}
		for rest := needs.in; rest != 0; rest &= rest - 1 {
			bit := int32(bits.TrailingZeros64(rest))
			for n := g.first[f.lo+bit]; n < g.first[f.lo+bit+1]; n++ {
				add := f.needs[n-g.first[f.lo]]
				next := masks{needs.in&^(1<<bit) | add.in, needs.out | add.out}
				f.reach(step{next, cost + g.nodes[n].cost, n, at})
			}
		}
	}
	return true
}

// covered reports whether a path already found needs no more than out.
func (f *pathFinder) covered(out uint64) bool {
	return slices.ContainsFunc(f.found, func(found uint64) bool { return found&^out == 0 })
}

func (f *pathFinder) reach(st step) {
	f.s.work.spend(8 + len(f.found)/4)
	if st.cost >= f.s.best.cost || f.covered(st.needs.out) {
		return
	}
	hash := mix(mix(0, st.needs.in), st.needs.out)
	i := f.seen.find(hash, int32(len(f.steps)), func(i int32) bool { return f.steps[i].needs == st.needs })
	switch {
	case int(i) == len(f.steps):
		f.steps = append(f.steps, st)
	case st.cost < f.steps[i].cost:
		f.steps[i] = st
	default:
		return
	}
	f.queue.push(f.estimate(st), i)
}

// estimate returns a cost that no path through st is below.
func (f *pathFinder) estimate(st step) int64 {
	cost := st.cost
	for rest := st.needs.in; rest != 0; rest &= rest - 1 {
		cost += f.least[bits.TrailingZeros64(rest)]
	}
	return cost
}

// addSteps makes a path of the steps that end at last.
func (f *pathFinder) addSteps(last int32) {
	from := len(f.lists)
	for st := f.steps[last]; st.previous != none; st = f.steps[st.previous] {
		f.lists = append(f.lists, st.node)
	}
	f.addPath(from, f.steps[last].cost, f.steps[last].needs.out)
}

// followBest adds the path that the best known choice would take.
func (f *pathFinder) followBest(wanted uint64) {
	f.s.startFinish()
	g, best := f.s.g, f.s.finish.choice
	from := len(f.lists)
	var have masks
	var cost int64
	var visit func(in uint64)
	visit = func(in uint64) {
		for ; in&^have.in != 0; in &^= have.in {
			bit := int32(bits.TrailingZeros64(in &^ have.in))
			n := best[f.lo+bit]
			needs := f.needs[n-g.first[f.lo]]
			have = masks{have.in | 1<<bit, have.out | needs.out}
			visit(needs.in)
			f.lists, cost = append(f.lists, n), cost+g.nodes[n].cost
		}
	}
	visit(wanted)
	f.addPath(from, cost, have.out)
}

// addPath finishes a path whose nodes, children first, are in lists[from:].
func (f *pathFinder) addPath(from int, cost int64, out uint64) {
	slices.Reverse(f.lists[from:])
	nodes := span{int32(from), int32(len(f.lists))}
	for ; out != 0; out &= out - 1 {
		f.lists = append(f.lists, f.outside[bits.TrailingZeros64(out)])
	}
	f.paths = append(f.paths, path{cost, span{nodes.to, int32(len(f.lists))}, nodes})
}
