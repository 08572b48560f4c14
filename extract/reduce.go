package extract

import (
	"cmp"
	"slices"

	"github.com/satin/satin/internal/lists"
)

// reduced returns a smaller graph with the same least cost, whose solutions
// are solutions of g. Every class in g must have a term. It uses g up.
func (g *graph) reduced(work *budget) *graph {
	const rounds = 8
	for range rounds {
		before := g.size()
		marks := g.landmarks()
		g.dropCircular(marks)
		g.detachForced(marks)
		g.dropDominated()
		g = g.sorted()
		if g.size() >= before-before/4 || work.cancelled() {
			break
		}
	}
	return g
}

// A landmarkSet holds some of the classes that every term of one class uses,
// the class itself first. Only the nearest few are kept; the others are found
// through those. Each is stored as height<<32 | class, in falling order, and
// unused places hold 0.
type landmarkSet [8]uint64

func (s *landmarkSet) has(mark uint64) bool { return slices.Contains(s[:], mark) }

func (s *landmarkSet) unite(t *landmarkSet) {
	if s[0] == 0 {
		*s = *t
		return
	}
	old := *s
	for i, j, k := 0, 0, 0; k < len(s); k++ {
		mark := max(old[i], t[j])
		if s[k] = mark; mark == 0 {
			return
		}
		if old[i] == mark {
			i++
		}
		if t[j] == mark {
			j++
		}
	}
}

// intersect leaves the first place, the class itself, alone.
func (s *landmarkSet) intersect(t *landmarkSet) (changed bool) {
	kept := 1
	for i := 1; i < len(s) && s[i] != 0; i++ {
		mark := s[i]
		if s[i] = 0; t.has(mark) {
			s[kept] = mark
			kept++
		} else {
			changed = true
		}
	}
	return changed
}

// landmarks finds for each class what all its nodes need, directly or not. It
// starts from what one term uses, and strikes out what another node can avoid.
func (g *graph) landmarks() []landmarkSet {
	d := g.anyTerms()
	marks := make([]landmarkSet, g.classes())
	below := func(n int32) (s landmarkSet) {
		for _, c := range g.children(n) {
			s.unite(&marks[c])
		}
		return s
	}
	narrow := func(c int32) (changed bool) {
		for n := g.first[c]; n < g.first[c+1] && marks[c][1] != 0; n++ {
			// A node that needs its own class is in no term.
			if s := below(n); !s.has(marks[c][0]) && marks[c].intersect(&s) {
				changed = true
			}
		}
		return changed
	}
	var queue []int32
	queued := make([]bool, g.classes())
	for lo, hi := range g.sccs {
		for _, c := range d.order[lo:hi] {
			s := below(d.choice[c])
			marks[c][0] = (s[0]>>32+1)<<32 | uint64(c)
			copy(marks[c][1:], s[:])
			queued[c] = true
		}
		if hi-lo == 1 {
			if g.first[hi]-g.first[lo] > 1 {
				narrow(lo)
			}
			continue
		}
		g.indexUsers()
		queue = append(queue[:0], d.order[lo:hi]...)
		for i := 0; i < len(queue); i++ {
			c := queue[i]
			if queued[c] = false; !narrow(c) {
				continue
			}
			for _, n := range g.users(c) {
				if user := g.nodes[n].class; user < hi && !queued[user] {
					queued[user], queue = true, append(queue, user)
				}
			}
		}
	}
	return marks
}

// dropCircular kills the nodes with a child whose every term uses the node's
// own class.
func (g *graph) dropCircular(marks []landmarkSet) {
	for n := range g.nodes {
		nd := &g.nodes[n]
		for _, c := range g.children(int32(n)) {
			if g.scc[c] == g.scc[nd.class] && marks[c].has(marks[nd.class][0]) {
				nd.dead = true
			}
		}
	}
}

// detachForced makes a root of each class that every solution needs. An edge
// to it then says nothing, and goes, unless it might close a cycle.
func (g *graph) detachForced(marks []landmarkSet) {
	forced := make([]bool, g.classes())
	force := func(c int32) {
		if !forced[c] {
			forced[c], g.roots = true, append(g.roots, c)
		}
	}
	for _, c := range g.roots {
		forced[c] = true
	}
	for i := 0; i < len(g.roots); i++ {
		c := g.roots[i]
		for _, mark := range marks[c] {
			if mark != 0 {
				force(int32(uint32(mark)))
			}
		}
		// A node can have more children than a landmark set has places.
		if g.first[c+1]-g.first[c] == 1 {
			for _, child := range g.children(g.first[c]) {
				force(child)
			}
		}
	}
	for n := range g.nodes {
		nd := &g.nodes[n]
		rest := slices.DeleteFunc(g.children(int32(n)), func(c int32) bool {
			return forced[c] && g.scc[c] != g.scc[nd.class]
		})
		nd.to = nd.from + int32(len(rest))
	}
}

// dropDominated kills each node that costs no less than another of its class
// and needs all that the other needs.
func (g *graph) dropDominated() {
	const rivals = 128 // keeps huge classes linear
	var order, kept []int32
	for c := range g.classes() {
		order, kept = order[:0], kept[:0]
		for n := g.first[c]; n < g.first[c+1]; n++ {
			if !g.nodes[n].dead {
				order = append(order, n)
			}
		}
		slices.SortFunc(order, func(m, n int32) int {
			a, b := &g.nodes[m], &g.nodes[n]
			if a.cost != b.cost {
				return cmp.Compare(a.cost, b.cost)
			}
			return cmp.Or(cmp.Compare(a.to-a.from, b.to-b.from), cmp.Compare(m, n))
		})
		for _, n := range order {
			i := slices.IndexFunc(kept, func(m int32) bool { return subset(g.children(m), g.children(n)) })
			if i >= 0 {
				better := &g.nodes[kept[i]]
				g.nodes[n].dead, better.start = true, better.start || g.nodes[n].start
			} else if len(kept) < rivals {
				kept = append(kept, n)
			}
		}
	}
}

// subset reports whether one sorted set lies within another.
func subset(a, b []int32) bool {
	for _, c := range b {
		if len(a) > 0 && a[0] == c {
			a = a[1:]
		}
	}
	return len(a) == 0
}

// split cuts g into parts that share no class. The classes with nothing left
// to decide or to need form no part; their nodes are returned as settled.
func (g *graph) split() (parts []*graph, settled []node) {
	sets := lists.NewPartition(g.classes())
	for n, nd := range g.nodes {
		for _, c := range g.children(int32(n)) {
			sets.Union(c, nd.class)
		}
	}
	first, members := groupBy(g.classes(), func(add func(key, value int32)) {
		for c := range g.classes() {
			add(sets.Find(c), c)
		}
	})
	index := make([]int32, g.classes())
	partOf := make([]*graph, g.classes())
	for c := range g.classes() {
		classes := members[first[c]:first[c+1]]
		if len(classes) == 1 && g.first[c+1]-g.first[c] == 1 {
			settled = append(settled, g.nodes[g.first[c]])
		} else if len(classes) > 0 {
			part := g.subgraph(classes, index)
			for i, member := range classes {
				part.scc[i] = index[g.scc[member]]
			}
			parts, partOf[c] = append(parts, part), part
		}
	}
	for _, c := range g.roots {
		if part := partOf[sets.Find(c)]; part != nil {
			part.roots = append(part.roots, index[c])
		}
	}
	return parts, settled
}
