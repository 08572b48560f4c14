package egraph

import "slices"

// A table is the hash-cons: an open-addressed set of the live rows, keyed by
// head and children. A slot holds a row's number plus one, or 0.
type table struct {
	slots []Node
	used  int
}

func hash(head Head, children []ID) uint64 {
	const odd = 0x9E3779B97F4A7C15
	h := uint64(head) * odd
	for _, id := range children {
		h = (h ^ h>>29 ^ uint64(id)) * odd
	}
	return h >> 32
}

func (g *Graph) home(n Node) uint64 {
	return hash(g.rows[n].head, g.Children(n)) & uint64(len(g.table.slots)-1)
}

// find returns the row with exactly this head and these children.
func (g *Graph) find(head Head, children []ID) (Node, bool) {
	slots := g.table.slots
	if len(slots) == 0 {
		return 0, false
	}
	mask := uint64(len(slots) - 1)
	for i := hash(head, children) & mask; slots[i] != 0; i = (i + 1) & mask {
		if n := slots[i] - 1; g.rows[n].head == head && slices.Equal(g.Children(n), children) {
			return n, true
		}
	}
	return 0, false
}

// enter adds a row whose key is not in the table.
func (g *Graph) enter(n Node) {
	t := &g.table
	if t.used++; 2*t.used > len(t.slots) {
		old := t.slots
		t.slots = make([]Node, max(16, 2*len(old)))
		for _, slot := range old {
			if slot != 0 {
				g.place(slot - 1)
			}
		}
	}
	g.place(n)
}

func (g *Graph) place(n Node) {
	slots, i := g.table.slots, g.home(n)
	for slots[i] != 0 {
		i = (i + 1) & uint64(len(slots)-1)
	}
	slots[i] = n + 1
}

// leave removes a row, and shifts later ones back so that no probe meets a gap.
func (g *Graph) leave(n Node) {
	slots, gap := g.table.slots, g.home(n)
	mask := uint64(len(slots) - 1)
	for slots[gap] != n+1 {
		gap = (gap + 1) & mask
	}
	for i := (gap + 1) & mask; slots[i] != 0; i = (i + 1) & mask {
		if (i-g.home(slots[i]-1))&mask >= (i-gap)&mask {
			slots[gap], gap = slots[i], i
		}
	}
	slots[gap] = 0
	g.table.used--
}
