package extract

import (
	"math/bits"
	"slices"
)

// maxKnot bounds the classes of a knot that a menu can serve, and the knot's
// children outside it. Each takes a bit of a mask.
const maxKnot = 64

// A menu lists the ways to compute some classes of one knot from classes below.
//
// It finds them as shortest paths between sets of needed classes, where a step
// replaces a class by the children of one of its nodes. That needs no test for
// cycles: a path that goes round one pays for a class twice, and so is not the
// shortest.
type menu struct {
	s      *sweeper
	lo, hi int32

	dishes []dish
	lists  []int32 // what the dishes' spans refer to
	served []serving

	outside []int32        // the knot's children that are not certain, sorted
	least   [maxKnot]int64 // for each class of the knot, the cost of its cheapest node
	needs   []masks        // for each node of the knot
	steps   []step
	seen    table
	queue   heap[int64]
	found   []uint64
}

// A dish is one way through a knot.
type dish struct {
	cost  int64
	needs span // sorted classes below the knot
	nodes span // users before children
}

type serving struct {
	wanted uint64
	dishes span
}

// masks is a set of classes in and below a knot.
type masks struct{ in, out uint64 }

type step struct {
	needs          masks
	cost           int64
	node, previous int32
}

// open turns to the knot from lo to hi.
func (m *menu) open(s *sweeper, lo, hi int32) {
	g := s.g
	m.s, m.lo, m.hi = s, lo, hi
	m.dishes, m.lists = append(m.dishes[:0], dish{}), m.lists[:0]
	m.served = append(m.served[:0], serving{0, span{0, 1}})
	if hi-lo == 1 {
		return
	}
	m.outside = slices.DeleteFunc(g.outside(m.outside, lo, hi), func(c int32) bool { return s.certain[c] })
	m.needs = m.needs[:0]
	for n := g.first[lo]; n < g.first[hi]; n++ {
		if nd := &g.nodes[n]; n == g.first[nd.class] || nd.cost < m.least[nd.class-lo] {
			m.least[nd.class-lo] = nd.cost
		}
		var needs masks
		for _, c := range g.children(n) {
			if c >= lo {
				needs.in |= 1 << (c - lo)
			} else if i, ok := slices.BinarySearch(m.outside, c); ok {
				needs.out |= 1 << i
			}
		}
		m.needs = append(m.needs, needs)
	}
	s.work.spend(8 * len(m.needs))
}

// outside lists, in buffer, the children of a knot that lie below it.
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

// serve returns the dishes that compute the wanted classes, a bit for each.
func (m *menu) serve(wanted uint64) span {
	for _, old := range m.served {
		if old.wanted == wanted {
			return old.dishes
		}
	}
	from := int32(len(m.dishes))
	if m.hi-m.lo == 1 {
		m.listNodes()
	} else if !m.explore(wanted) {
		m.s.lost = 0
		m.followGuide(wanted)
	}
	dishes := span{from, int32(len(m.dishes))}
	m.served = append(m.served, serving{wanted, dishes})
	return dishes
}

// listNodes makes a dish of each node of a lone class.
func (m *menu) listNodes() {
	g := m.s.g
	for n := g.first[m.lo]; n < g.first[m.hi]; n++ {
		from := int32(len(m.lists))
		m.lists = append(m.lists, n)
		for _, c := range g.children(n) {
			if !m.s.certain[c] {
				m.lists = append(m.lists, c)
			}
		}
		m.dishes = append(m.dishes, dish{g.nodes[n].cost, span{from + 1, int32(len(m.lists))}, span{from, from + 1}})
	}
}

// explore adds dishes, cheapest first, and reports whether it found them all.
func (m *menu) explore(wanted uint64) bool {
	g := m.s.g
	m.steps, m.queue, m.found = m.steps[:0], m.queue[:0], m.found[:0]
	m.seen.reset()
	m.reach(step{needs: masks{in: wanted}, previous: none})
	for len(m.queue) > 0 {
		estimate, at := m.queue.pop()
		needs, cost := m.steps[at].needs, m.steps[at].cost
		if estimate > m.estimate(m.steps[at]) || m.covered(needs.out) {
			continue
		}
		if needs.in == 0 {
			m.found = append(m.found, needs.out)
			m.addPath(at)
			continue
		}
		if len(m.steps) > 256+16*m.s.width {
			return false
		}
		for rest := needs.in; rest != 0; rest &= rest - 1 {
			bit := int32(bits.TrailingZeros64(rest))
			for n := g.first[m.lo+bit]; n < g.first[m.lo+bit+1]; n++ {
				add := m.needs[n-g.first[m.lo]]
				next := masks{needs.in&^(1<<bit) | add.in, needs.out | add.out}
				m.reach(step{next, cost + g.nodes[n].cost, n, at})
			}
		}
	}
	return true
}

// covered reports whether a dish already found needs no more than out.
func (m *menu) covered(out uint64) bool {
	return slices.ContainsFunc(m.found, func(found uint64) bool { return found&^out == 0 })
}

func (m *menu) reach(st step) {
	m.s.work.spend(8 + len(m.found)/4)
	if st.cost >= m.s.best.cost || m.covered(st.needs.out) {
		return
	}
	hash := mix(mix(0, st.needs.in), st.needs.out)
	i := m.seen.find(hash, int32(len(m.steps)), func(i int32) bool { return m.steps[i].needs == st.needs })
	switch {
	case int(i) == len(m.steps):
		m.steps = append(m.steps, st)
	case st.cost < m.steps[i].cost:
		m.steps[i] = st
	default:
		return
	}
	m.queue.push(m.estimate(st), i)
}

// estimate returns a cost that no path through st is below.
func (m *menu) estimate(st step) int64 {
	cost := st.cost
	for rest := st.needs.in; rest != 0; rest &= rest - 1 {
		cost += m.least[bits.TrailingZeros64(rest)]
	}
	return cost
}

// addPath makes a dish of the steps that end at last.
func (m *menu) addPath(last int32) {
	from := len(m.lists)
	for st := m.steps[last]; st.previous != none; st = m.steps[st.previous] {
		m.lists = append(m.lists, st.node)
	}
	m.addDish(from, m.steps[last].cost, m.steps[last].needs.out)
}

// followGuide adds the dish that the best known choice would take.
func (m *menu) followGuide(wanted uint64) {
	m.s.startFinish()
	g, guide := m.s.g, m.s.finish.choice
	from := len(m.lists)
	var have masks
	var cost int64
	var visit func(in uint64)
	visit = func(in uint64) {
		for ; in&^have.in != 0; in &^= have.in {
			bit := int32(bits.TrailingZeros64(in &^ have.in))
			n := guide[m.lo+bit]
			needs := m.needs[n-g.first[m.lo]]
			have = masks{have.in | 1<<bit, have.out | needs.out}
			visit(needs.in)
			m.lists, cost = append(m.lists, n), cost+g.nodes[n].cost
		}
	}
	visit(wanted)
	m.addDish(from, cost, have.out)
}

// addDish finishes a dish whose nodes, children first, are in lists[from:].
func (m *menu) addDish(from int, cost int64, out uint64) {
	slices.Reverse(m.lists[from:])
	nodes := span{int32(from), int32(len(m.lists))}
	for ; out != 0; out &= out - 1 {
		m.lists = append(m.lists, m.outside[bits.TrailingZeros64(out)])
	}
	m.dishes = append(m.dishes, dish{cost, span{nodes.to, int32(len(m.lists))}, nodes})
}
