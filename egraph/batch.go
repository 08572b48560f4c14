package egraph

// batchSize is small enough for a batch's rows and slots to stay in the cache,
// and for a uint8 to number its matches.
const batchSize = 256

// A batch holds matches of a rewrite, and builds the right side for all of
// them a subterm at a time.
//
// In a large graph most subterms exist already, and finding one is a wait for
// memory. A batch looks for them in short loops, where the waits overlap.
type batch struct {
	g         *Graph
	rewrite   *rewrite
	ambiguous []int // the atoms whose operators have other heads too
	size      int
	columns   []column // by variable

	zeros   column // for a child that is missing
	hashes  [batchSize]uint64
	pairs   [batchSize][2]ID
	missing [batchSize]uint8
	key     []ID
}

// A column holds one variable's class in each match.
type column [batchSize]ID

func (b *batch) reset(w *rewrite) {
	b.rewrite, b.ambiguous = w, b.ambiguous[:0]
	for i, t := range w.left {
		if b.g.ops[b.g.heads[t.head].op].heads > 1 {
			b.ambiguous = append(b.ambiguous, i)
		}
	}
	for len(b.columns) < int(w.variables) {
		b.columns = append(b.columns, column{})
	}
}

// fits reports whether a match of the pattern has the heads of the left side too.
func (b *batch) fits(m *Match) bool {
	for _, i := range b.ambiguous {
		if b.g.Head(m.Nodes[i]) != b.rewrite.left[i].head {
			return false
		}
	}
	return true
}

func (b *batch) push(m *Match) {
	columns, i := b.columns[:len(m.Classes)], uint8(b.size)
	for v, id := range m.Classes {
		columns[v][i] = id
	}
	b.size++
}

// flush applies the rewrite to the matches, and forgets them.
func (b *batch) flush() {
	g, w := b.g, b.rewrite
	from, to := &b.columns[w.from], &b.columns[w.to]
	for _, t := range w.right {
		for _, i := range b.lookUp(t) {
			b.key = b.key[:0]
			for _, child := range t.children {
				b.key = append(b.key, b.columns[child][i])
			}
			if t.class == w.to {
				g.AddTo(from[i], t.head, b.key...)
				to[i] = from[i]
			} else {
				b.columns[t.class][i] = g.Add(t.head, b.key...)
			}
		}
	}
	for i, id := range from[:b.size] {
		if id != to[i] {
			g.Union(id, to[i])
		}
	}
	b.size = 0
}

// lookUp fills in a subterm's class wherever one quick look finds it, and
// returns the other matches.
func (b *batch) lookUp(t subterm) []uint8 {
	missing := b.missing[:0]
	if len(t.children) > 2 {
		for i := range b.size {
			missing = append(missing, uint8(i))
		}
		return missing
	}
	g, hashes, classes := b.g, b.hashes[:b.size], &b.columns[t.class]
	left, right := b.child(t, 0), b.child(t, 1)
	for i := range hashes {
		x, y := g.parent[left[i]], g.parent[right[i]] // most often canonical
		b.pairs[i], hashes[i] = [2]ID{x, y}, hashPair(t.head, x, y)
	}
	g.table.fetch(hashes)
	for i, h := range hashes {
		if n := g.table.guess(h); n < g.rows.len {
			if r := g.rows.at(n); r.kids == b.pairs[i] && r.head == t.head && r.class != dead {
				classes[i] = r.class
				continue
			}
		}
		missing = append(missing, uint8(i))
	}
	return missing
}

func (b *batch) child(t subterm, i int) *column {
	if i < len(t.children) {
		return &b.columns[t.children[i]]
	}
	return &b.zeros
}
