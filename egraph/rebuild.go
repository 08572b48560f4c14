package egraph

import "slices"

// maxPasses bounds the passes of one Rebuild. Each takes a chain of merges at
// least one step further, so a long chain is left to the indexes.
const maxPasses = 12

// Rebuild restores the invariants: every ID in a node is canonical, equal
// nodes are one node, and each analysis is at its fixed point. Its work is
// proportional to what changed.
func (g *Graph) Rebuild() {
	if len(g.merged) > 0 {
		g.index(g.rebuilt)
		var gaps Node
		for i := 0; i < maxPasses && len(g.merged) > 0; i++ {
			g.dissolveMerged()
			gaps = g.repairYoung()
		}
		g.compact(gaps)
	}
	var wide []Node
	// Long chains of merges, and changed facts, need the young rows indexed too.
	for len(g.merged)+len(g.refined) > 0 {
		g.index(g.rows.len)
		g.dissolveMerged()
		if len(g.refined) > 0 {
			wide = g.announce(pop(&g.refined), wide)
		}
		if len(g.refined) == 0 { // so that n changed children do not cost n visits of n
			slices.Sort(wide)
			for _, n := range slices.Compact(wide) {
				if r := g.rows.at(n); r.class != dead {
					g.revisit(r)
				}
			}
			wide = wide[:0]
		}
	}
	g.rebuilt, g.tidied = g.rows.len, 0
}

// dirty reports whether anything was added or merged since the last Rebuild.
func (g *Graph) dirty() bool { return g.rebuilt < g.rows.len || len(g.merged) > 0 }

// tidy removes duplicates in the middle of an iteration, each time the young
// rows have grown by half. Left alone, each would breed more above it.
func (g *Graph) tidy() {
	if g.rows.len-g.young() > g.tidied+g.tidied/2+4096 && len(g.merged) > 0 {
		g.compact(g.repairYoung())
		g.tidied = g.rows.len - g.young()
	}
}

// repairYoung repairs the young rows, in one pass, and returns how many of them are dead.
func (g *Graph) repairYoung() (gaps Node) {
	for n := g.young(); n < g.rows.len; n++ {
		r := g.rows.at(n)
		if r.class != dead {
			r.class = g.Find(r.class)
			if children := g.children(r); !g.canonical(children) {
				g.rekey(n, r, g.canonicalized(children))
			}
		}
		gaps += Node(count(r.class == dead))
	}
	return gaps
}

// rekey gives a row other children. If it would then duplicate another row, it dies.
func (g *Graph) rekey(n Node, r *row, children []ID) (survives bool) {
	if twin, _ := g.find(r.head, children); twin != nil {
		if g.merge(r.class, twin.class) && g.proofs != nil {
			g.proofs.link(Step{From: g.proofs.termOf[twin], To: g.proofs.termOf[r], Reason: Congruence})
		}
		r.class = dead
		g.nodes--
		return false
	}
	copy(g.children(r), children)
	g.enter(n, hash(r.head, children))
	g.revisit(r)
	return true
}

// compact closes the gaps among the young rows, if that is worth a refill.
func (g *Graph) compact(gaps Node) {
	if gaps <= g.rows.len/8 {
		return
	}
	end, wideEnd := g.young(), ID(len(g.wide))
	for n := end; n < g.rows.len; n++ {
		r := g.rows.at(n)
		children := g.children(r)
		if len(children) > len(r.kids) { // the young rows' children come last, and in order
			wideEnd = min(wideEnd, r.kids[0])
			if r.class != dead {
				r.kids[0] = wideEnd
				wideEnd += ID(copy(g.wide[wideEnd:], children))
			}
		}
		if r.class != dead {
			*g.rows.at(end) = *r
			if g.proofs != nil {
				g.proofs.termOf[g.rows.at(end)] = g.proofs.termOf[r]
			}
			end++
		}
	}
	g.rows.len, g.wide = end, g.wide[:wideEnd]
	g.refill()
}

// dissolveMerged repairs the old rows.
func (g *Graph) dissolveMerged() {
	for len(g.merged) > 0 {
		if id := pop(&g.merged); int(id) < len(g.members.spans) {
			g.dissolve(id)
		}
	}
}

// dissolve hands the members and users of a class that was merged away to its heir.
func (g *Graph) dissolve(id ID) {
	heir := g.Find(id)
	for _, n := range g.members.of(id) {
		if r := g.rows.at(n); r.class != dead {
			r.class = heir
			g.members.add(heir, n, g.heads[r.head].op)
			g.touch(n)
		}
	}
	for _, n := range g.users.of(id) {
		if g.rows.at(n).class != dead {
			g.replace(n, id, heir)
		}
	}
	g.members.drop(id)
	g.users.drop(id)
}

// replace substitutes heir for gone among the children of an old row.
func (g *Graph) replace(n Node, gone, heir ID) {
	r := g.rows.at(n)
	class, children := r.class, g.children(r)
	listed := slices.Contains(children, heir)
	g.scratch = append(g.scratch[:0], children...)
	for i, child := range children {
		if child == gone {
			g.scratch[i] = heir
		}
	}
	if g.rekey(n, r, g.scratch) {
		g.touch(n)
		g.keyStamps[n] = g.epoch
		if !listed {
			g.users.add(heir, n, g.heads[r.head].op)
		}
		return
	}
	g.stamps[n] = 0 // which outdates its entry in the log
	g.members.bury(class, &g.rows)
	for _, child := range children {
		if child != gone {
			g.users.bury(child, &g.rows)
		}
	}
}

// announce tells the nodes in and above a class that its facts changed.
// It appends the users with many children to wide, for the caller to revisit.
func (g *Graph) announce(id ID, wide []Node) []Node {
	const many = 16
	for _, n := range g.members.of(id) {
		if g.rows.at(n).class != dead {
			g.touch(n)
		}
	}
	for _, n := range g.users.of(id) {
		if r := g.rows.at(n); r.class != dead {
			if g.touch(n); len(g.children(r)) > many {
				wide = append(wide, n)
			} else {
				g.revisit(r)
			}
		}
	}
	return wide
}
