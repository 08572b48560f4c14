package extract

import (
	"math/rand/v2"
	"slices"

	"github.com/satin/satin/internal/lists"
)

// A restriction leaves out some nodes of a part, but none of its best choice.
// What remains is easier, and is searched like a problem of its own. That is
// the local search: one move changes any number of classes together.
type restriction struct {
	g  *graph // a copy of the part's, where origin is a node's position
	ch choice
}

func (p *part) restrict() restriction {
	g := *p.g
	g.nodes = slices.Clone(g.nodes)
	for n := range int32(len(g.nodes)) {
		nd := &g.nodes[n]
		nd.origin, nd.start = n, p.best.choice[nd.class] == n
	}
	return restriction{&g, p.best.choice}
}

// hasLargeSCC reports whether some SCC is too large for a pathFinder.
func (g *graph) hasLargeSCC() bool {
	for lo, hi := range g.sccs {
		if g.larger(lo, hi, maxSCC) {
			return true
		}
	}
	return false
}

// larger reports whether the SCC from lo to hi has more than limit classes, or
// more than maxSCC children below it.
func (g *graph) larger(lo, hi, limit int32) bool {
	edges := g.nodes[g.first[hi]-1].to - g.nodes[g.first[lo]].from
	return hi-lo > limit || hi-lo > 1 && edges > maxSCC && len(g.outside(nil, lo, hi)) > maxSCC
}

// breakCycles puts the classes of each SCC above the limit in a random order that
// suits the best choice, and leaves out the nodes that go against the order.
// It keeps those that stay within a cluster of at most that many classes, or
// that follow the order of the clusters.
func (r restriction) breakCycles(limit, cluster int32, random *rand.Rand) {
	// Classes in use lie far apart, which leaves room for detours between them.
	g, room := r.g, 32<<random.IntN(5)
	gap := make([]float64, g.classes())
	for c, n := range r.ch {
		if gap[c] = float64(1 + random.IntN(16)); n != none {
			gap[c] = float64(room + random.IntN(16*room))
		}
	}
	level := g.deriveBy(r.ch, func(n int32, levels []float64) (level float64) {
		for _, c := range g.children(n) {
			level = max(level, levels[c])
		}
		return level + gap[g.nodes[n].class]
	}).value
	clusters, top := g.clusters(cluster), make([]float64, g.classes())
	for c := range g.classes() {
		top[clusters.Find(c)] = max(top[clusters.Find(c)], level[c])
	}
	for lo, hi := range g.sccs {
		if g.larger(lo, hi, limit) {
			for n := g.first[lo]; n < g.first[hi]; n++ {
				nd := &g.nodes[n]
				nd.dead = slices.ContainsFunc(g.children(n), func(c int32) bool {
					child, user := clusters.Find(c), clusters.Find(nd.class)
					return c >= lo && level[c] >= level[nd.class] && child != user && top[child] >= top[user]
				})
			}
		}
	}
}

// clusters groups classes that use each other directly, like the layouts of one
// value, into sets of at most limit.
func (g *graph) clusters(limit int32) lists.Partition[int32] {
	sets, size := lists.NewPartition(g.classes()), filled[int32](g.classes(), 1)
	uses := filled[int32](g.classes(), none)
	g.indexUsers()
	for c := range g.classes() {
		for _, n := range g.users(c) {
			uses[g.nodes[n].class] = c
		}
		for n := g.first[c]; n < g.first[c+1]; n++ {
			for _, child := range g.children(n) {
				if a, b := sets.Find(c), sets.Find(child); uses[child] == c && a != b && size[a]+size[b] <= limit {
					size[sets.Union(a, b)] = size[a] + size[b]
				}
			}
		}
	}
	return sets
}

// window frees a random share of the classes in use, in a few connected
// patches, and holds the others to their nodes.
func (r restriction) window(random *rand.Rand) {
	g := r.g
	g.indexUsers()
	var used []int32
	for c, n := range r.ch {
		if n != none {
			used = append(used, int32(c))
		}
	}
	free := make([]bool, g.classes())
	var queue []int32
	reach := func(c int32) {
		if !free[c] {
			free[c], queue = true, append(queue, c)
		}
	}
	for range 1 << random.IntN(4) {
		reach(used[random.IntN(len(used))])
	}
	for left := max(4, len(used)*(1+random.IntN(6))/8); left > 0 && len(queue) > 0; {
		i := random.IntN(len(queue))
		queue[i], queue[len(queue)-1] = queue[len(queue)-1], queue[i]
		c := pop(&queue)
		if r.ch[c] != none {
			left--
		}
		for n := g.first[c]; n < g.first[c+1]; n++ {
			for _, child := range g.children(n) {
				reach(child)
			}
		}
		for _, n := range g.users(c) {
			reach(g.nodes[n].class)
		}
	}
	for _, c := range queue {
		free[c] = false
	}
	for _, c := range used {
		for n := g.first[c]; n < g.first[c+1] && !free[c]; n++ {
			g.nodes[n].dead = n != r.ch[c]
		}
	}
}

// core keeps the nodes with a slack of at most limit, by the prices of a lower
// bound.
func (r restriction) core(slack []int64, limit int64) {
	for n := range r.g.nodes {
		nd := &r.g.nodes[n]
		nd.dead = !nd.start && slack[n] > limit
	}
}

// graph returns what remains, less the classes that it leaves without a term.
func (r restriction) graph() *graph {
	g := r.g.sorted()
	if d := g.anyTerms(); len(d.order) < len(d.choice) {
		return g.withTerms(d)
	}
	return g
}
