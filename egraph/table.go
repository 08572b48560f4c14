package egraph

import (
	"math/bits"
	"slices"
)

// A table is the hash-cons: it finds a live row by its head and children.
//
// It is open-addressed. The low bits of a slot, those under mask, are a row's
// number plus one. The others are bits of the row's hash, which spare most
// visits to a wrong row. A slot is only a hint, checked against the row, so a
// row that changes or dies leaves its slot behind until the next refill.
type table struct {
	slots []uint32
	mask  uint32
	room  int // for more slots before a refill
}

func hash(head Head, children []ID) uint64 {
	const odd = 0x9E3779B97F4A7C15
	h := uint64(head) * odd
	for _, id := range children {
		h = (h ^ uint64(id)) * odd
		h ^= h >> 32
	}
	return h
}

// split returns where the probe for a hash starts, and the bits that its slot holds.
func (t *table) split(hash uint64) (home, tag uint32) {
	return uint32(hash) & t.mask, uint32(hash>>32) &^ t.mask
}

// find returns the row with exactly this head and these children, or nil.
func (g *Graph) find(head Head, children []ID) (*row, Node) {
	t, kids := &g.table, inline(children)
	for i, tag := t.split(hash(head, children)); t.slots[i] != 0; i = (i + 1) & t.mask {
		if n := Node(t.slots[i] ^ tag - 1); n < g.rows.len {
			r := g.rows.at(n)
			if r.head == head && r.class != dead &&
				(len(children) <= 2 && r.kids == kids || len(children) > 2 && slices.Equal(g.children(r), children)) {
				return r, n
			}
		}
	}
	return nil, 0
}

// enter makes a new or changed row findable.
func (g *Graph) enter(n Node, hash uint64) {
	if g.table.room == 0 {
		g.refill()
	} else {
		g.table.place(n, hash)
	}
}

func (t *table) place(n Node, hash uint64) {
	i, tag := t.split(hash)
	for t.slots[i] != 0 {
		i = (i + 1) & t.mask
	}
	t.slots[i] = tag | uint32(n+1)
	t.room--
}

// refill makes the table afresh, at most half full.
func (g *Graph) refill() {
	t := &g.table
	if size := max(64, 2<<bits.Len32(uint32(g.rows.len))); size > len(t.slots) {
		t.slots, t.mask = make([]uint32, size), uint32(size-1)
	} else {
		clear(t.slots)
	}
	t.room = len(t.slots)*3/4 - (int(g.rows.len) - g.nodes)
	for n := range g.rows.len {
		if r := g.rows.at(n); r.class != dead {
			t.place(n, hash(r.head, g.children(r)))
		}
	}
}
