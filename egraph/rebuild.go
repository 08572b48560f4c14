package egraph

import "slices"

// Rebuild restores the invariants: every ID in a node is canonical, equal
// nodes are one node, and each analysis is at its fixed point. Its work is
// proportional to what changed.
func (g *Graph) Rebuild() { g.rebuild() }

func (g *Graph) rebuild() (changed bool) {
	if int(g.indexed) == len(g.rows) && len(g.merged) == 0 {
		return false
	}
	for ; int(g.indexed) < len(g.rows); g.indexed++ {
		g.index(g.indexed)
	}
	var shrunk []ID
	for len(g.merged)+len(g.refined) > 0 {
		if len(g.merged) > 0 {
			shrunk = g.dissolve(pop(&g.merged), shrunk)
		} else {
			g.announce(g.Find(pop(&g.refined)))
		}
	}
	g.sweep(shrunk)
	for _, n := range g.changed {
		if r := g.rows[n]; r.class != dead {
			op := &g.ops[g.heads[r.head].op]
			op.log = append(op.log, change{n, g.epoch})
		}
	}
	g.changed = g.changed[:0]
	g.epoch++
	return true
}

func pop(stack *[]ID) ID {
	top := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	return top
}

// index lists a new row under its class, and once under each distinct child.
func (g *Graph) index(n Node) {
	g.changed = append(g.changed, n)
	g.members.add(g.rows[n].class, n)
	children := g.Children(n)
	for i, child := range children {
		if !slices.Contains(children[:i], child) {
			g.users.add(child, n)
		}
	}
}

func (g *Graph) touch(n Node) {
	if g.stamps[n] != g.epoch {
		g.stamps[n] = g.epoch
		g.changed = append(g.changed, n)
	}
}

// dissolve hands the members and users of a class that was merged away to its
// heir. A user that now duplicates another node dies, and its class joins
// shrunk.
func (g *Graph) dissolve(id ID, shrunk []ID) []ID {
	heir := g.Find(id)
	for _, n := range g.members.of(id) {
		if g.rows[n].class != dead {
			g.rows[n].class = heir
			g.members.add(heir, n)
			g.touch(n)
		}
	}
	for _, n := range g.users.of(id) {
		if g.rows[n].class == dead {
			continue
		}
		g.leave(n)
		children := g.Children(n)
		listed := slices.Contains(children, heir)
		for i, child := range children {
			if child == id {
				children[i] = heir
			}
		}
		if twin, ok := g.find(g.rows[n].head, children); ok {
			shrunk = append(shrunk, g.rows[n].class)
			g.Union(g.rows[n].class, g.rows[twin].class)
			g.rows[n].class = dead
			g.nodes--
			continue
		}
		g.enter(n)
		g.touch(n)
		if !listed {
			g.users.add(heir, n)
		}
	}
	g.members.truncate(id, 0)
	g.users.truncate(id, 0)
	return shrunk
}

// announce tells the nodes in and above a class that its facts changed.
func (g *Graph) announce(id ID) {
	for _, n := range g.members.of(id) {
		g.touch(n)
	}
	for _, n := range g.users.of(id) {
		if g.rows[n].class != dead {
			g.touch(n)
			for _, a := range g.analyses {
				a.revisit(n)
			}
		}
	}
}

// sweep drops dead rows from the member lists. Lists of users keep theirs.
func (g *Graph) sweep(ids []ID) {
	g.canonicalize(ids)
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		live := slices.DeleteFunc(g.members.of(id), func(n Node) bool { return g.rows[n].class == dead })
		g.members.truncate(id, len(live))
	}
}
