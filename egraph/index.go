package egraph

import "slices"

// A change is an entry in an operator's log. It is outdated once the node has
// a later stamp.
type change struct {
	node  Node
	epoch uint32
}

// young returns the first young row.
func (g *Graph) young() Node { return Node(len(g.stamps)) }

// freeze readies the graph for a search: it makes every row old, and starts an epoch.
func (g *Graph) freeze() {
	g.Rebuild()
	g.index(g.rows.len)
	g.epoch++
}

// index makes the rows before end old. It is put off until something needs the
// indexes, as many rows die young.
func (g *Graph) index(end Node) {
	start := g.young()
	if start == end {
		return
	}
	g.members.extend(len(g.parent))
	g.users.extend(len(g.parent))
	g.stamps = append(g.stamps, make([]uint32, end-start)...)
	g.keyStamps = append(g.keyStamps, make([]uint32, end-start)...)
	fill(g.keyStamps[start:], g.epoch)
	for n := start; n < end; n++ {
		if r := g.rows.at(n); r.class != dead {
			op := g.heads[r.head].op
			g.members.add(r.class, n, op)
			for _, child := range g.children(r) {
				g.users.add(child, n, op)
			}
			g.touch(n)
		}
	}
}

// touch makes the rules see a live old row again.
func (g *Graph) touch(n Node) {
	if g.stamps[n] == g.epoch {
		return
	}
	g.stamps[n] = g.epoch
	op := &g.ops[g.heads[g.Head(n)].op]
	if len(op.log) == cap(op.log) {
		op.log = slices.DeleteFunc(op.log, g.outdated)
		op.log = slices.Grow(op.log, len(op.log))
	}
	op.log = append(op.log, change{n, g.epoch})
}

func (g *Graph) outdated(c change) bool { return g.stamps[c.node] != c.epoch }

// since returns the changes from an epoch on.
func (op *opInfo) since(epoch uint32) []change {
	i := len(op.log)
	for i > 0 && op.log[i-1].epoch >= epoch {
		i--
	}
	return op.log[i:]
}
