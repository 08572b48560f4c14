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
	slots   []uint32
	mask    uint32
	room    int    // for more slots before a refill
	fetched uint32 // keeps the compiler from dropping fetch's loads
}

func hash(head Head, children []ID) uint64 {
	a, b := pair(children)
	h := hashPair(head, a, b)
	for i := 2; i < len(children); i++ {
		h = mix(h ^ uint64(children[i]))
	}
	return h
}

func hashPair(head Head, a, b ID) uint64 {
	return mix(uint64(head+1)*0xD6E8FEB86659FD93 + uint64(a)<<32 + uint64(b))
}

func mix(x uint64) uint64 {
	hi, lo := bits.Mul64(x, 0x9E3779B97F4A7C15)
	return hi ^ lo
}

// split returns where the probe for a hash starts, and the bits that its slot holds.
func (t *table) split(hash uint64) (home, tag uint32) {
	return uint32(hash) & t.mask, uint32(hash>>32) &^ t.mask
}

// guess finds for each hash the first row whose slot fits it, or else a number past all rows.
func (t *table) guess(hashes []uint64, guesses []Node) {
	slots, mask := t.slots, t.mask
	for j, hash := range hashes {
		i, tag := t.split(hash)
		for slots[i] != 0 && slots[i]^tag > mask {
			i = (i + 1) & mask
		}
		guesses[j] = Node(slots[i]&mask - 1)
	}
}

// fetch brings the slots for some hashes into the cache. As no load waits for
// another, their misses overlap.
func (t *table) fetch(hashes []uint64) {
	var sum uint32
	for _, h := range hashes {
		sum += t.slots[uint32(h)&t.mask]
	}
	t.fetched = sum
}

func (t *table) place(n Node, hash uint64) {
	i, tag := t.split(hash)
	for t.slots[i] != 0 {
		i = (i + 1) & t.mask
	}
	t.slots[i] = tag | uint32(n+1)
	t.room--
}

// find returns the row with exactly this head and these children, or nil.
func (g *Graph) find(head Head, children []ID) (*row, Node) {
	t := &g.table
	for i, tag := t.split(hash(head, children)); t.slots[i] != 0; i = (i + 1) & t.mask {
		if n := Node(t.slots[i]^tag) - 1; n < g.rows.len {
			if r := g.rows.at(n); r.head == head && r.class != dead && slices.Equal(g.children(r), children) {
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

// refill makes the table afresh, at most half full. Dead rows count towards
// that, so that every row's number fits in a slot.
func (g *Graph) refill() {
	t := &g.table
	if size := max(64, 2<<bits.Len32(uint32(g.rows.len))); size > len(t.slots) {
		t.slots, t.mask = make([]uint32, size), uint32(size-1)
	} else {
		clear(t.slots)
	}
	t.room = len(t.slots)*3/4 - (int(g.rows.len) - g.nodes)
	for n := Node(0); n < g.rows.len; {
		nodes, hashes := make([]Node, 0, 64), make([]uint64, 0, 64)
		for ; n < g.rows.len && len(nodes) < cap(nodes); n++ {
			if r := g.rows.at(n); r.class != dead {
				nodes, hashes = append(nodes, n), append(hashes, hash(r.head, g.children(r)))
			}
		}
		t.fetch(hashes)
		for i, h := range hashes {
			t.place(nodes[i], h)
		}
	}
}
