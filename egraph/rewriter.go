package egraph

// A rewriter builds the right side of a rewrite for a batch of matches, a
// subterm at a time.
//
// In a large graph most subterms exist already, and finding one is a wait for
// memory. A rewriter looks for them in short loops, where the waits overlap.
type rewriter struct {
	g *Graph

	given   operands
	zeros   column[ID]
	doubts  column[ID] // not 0 once a match has strayed from how it was resolved
	pairs   [batchSize][2]ID
	hashes  [batchSize]uint64
	guesses column[Node]
	key     []ID

	open, missing [batchSize]uint8 // selections
}

// operands are the columns of a subterm's children. As in a row, zeros make them up to two.
type operands []*column[ID]

// rewrite applies a rewrite to some matches of a batch.
func (r *rewriter) rewrite(w *rewrite, b *batch, selection []uint8) {
	g, from, to := r.g, &b.classes[w.from], &b.classes[w.to]
	if b.resolved {
		clear(r.doubts[:])
	}
	for _, t := range w.right {
		children, classes, open := r.operands(b, t), &b.classes[t.class], selection
		if b.resolved {
			open = r.doubtful(children, classes, selection)
		}
		for _, i := range r.lookUp(t.head, children, classes, open) {
			if key := r.keyOf(t.head, children, i); t.class == w.to {
				g.AddTo(from[i], t.head, key...)
				to[i] = from[i]
			} else {
				classes[i] = g.Add(t.head, key...)
			}
		}
	}
	for _, i := range selection {
		if from[i] != to[i] {
			g.merge(from[i], to[i])
		}
	}
}

// resolve looks up the right side in a graph that has only old rows.
func (r *rewriter) resolve(w *rewrite, b *batch) {
	selection := everyMatch[:b.size]
	for _, t := range w.right {
		classes := &b.classes[t.class]
		fill(classes[:], dead)
		r.lookUp(t.head, r.operands(b, t), classes, selection)
		n := 0
		for _, i := range selection {
			r.open[uint8(n)] = i
			n += count(classes[i] != dead)
		}
		selection = r.open[:n]
	}
	b.resolved = true
}

// doubtful returns the matches for which lookUp might not give the class that
// resolve did. For this subterm or an earlier one, either resolve found no row,
// or a child has since been merged away.
func (r *rewriter) doubtful(children operands, classes *column[ID], selection []uint8) []uint8 {
	parent := r.g.parent
	for _, child := range children {
		for _, i := range selection {
			r.doubts[i] |= child[i] ^ parent[child[i]]
		}
	}
	n := 0
	for _, i := range selection {
		r.doubts[i] |= ID(count(classes[i] == dead))
		r.open[uint8(n)] = i
		n += count(r.doubts[i] != 0)
	}
	return r.open[:n]
}

// lookUp sets each class to that of the row over the children's parents, which
// are most often canonical, or to dead. It returns the matches that have no such row.
func (r *rewriter) lookUp(head Head, children operands, classes *column[ID], selection []uint8) (missing []uint8) {
	g, guesses := r.g, r.guesses[:len(selection)]
	hashes := r.hash(head, children, selection)
	g.table.fetch(hashes)
	g.table.guess(hashes, guesses)
	g.rows.fetch(guesses)
	missing = r.missing[:0]
	for j, i := range selection {
		if n := guesses[j]; n < g.rows.len {
			row := g.rows.at(n)
			if row.head != head || row.class == dead || len(children) == 2 && row.kids != r.pairs[uint8(j)] ||
				len(children) > 2 && !g.over(row, children, i) {
				row = r.find(head, children, i)
			}
			if row != nil {
				classes[i] = row.class
				continue
			}
		}
		classes[i], missing = dead, append(missing, i)
	}
	return missing
}

// hash returns the hashes that lookUp needs, and keeps the first two parents of each.
func (r *rewriter) hash(head Head, children operands, selection []uint8) []uint64 {
	parent, left, right := r.g.parent, children[0][:], children[1][:]
	hashes, pairs := r.hashes[:len(selection)], r.pairs[:len(selection)]
	for j, i := range selection {
		x, y := parent[left[i]], parent[right[i]]
		pairs[j], hashes[j] = [2]ID{x, y}, hashPair(head, x, y)
	}
	for _, child := range children[2:] {
		for j, i := range selection {
			hashes[j] = mix(hashes[j] ^ uint64(parent[child[i]]))
		}
	}
	return hashes
}

// over reports whether a wide row holds the parents of the children in one match.
func (g *Graph) over(r *row, children operands, i uint8) bool {
	var differs ID
	for k, id := range g.wide[r.kids[0]:][:len(children)] {
		differs |= id ^ g.parent[children[k][i]]
	}
	return differs == 0
}

// find is lookUp for one match, whose guess was wrong.
func (r *rewriter) find(head Head, children operands, i uint8) *row {
	key := r.keyOf(head, children, i)
	for k, id := range key {
		key[k] = r.g.parent[id]
	}
	row, _ := r.g.find(head, key)
	return row
}

// operands returns a slice that is valid until the next call.
func (r *rewriter) operands(b *batch, t subterm) operands {
	r.given = r.given[:0]
	for _, child := range t.children {
		r.given = append(r.given, &b.classes[child])
	}
	for len(r.given) < 2 {
		r.given = append(r.given, &r.zeros)
	}
	return r.given
}

// keyOf returns the children in one match, in a slice that is valid until the next call.
func (r *rewriter) keyOf(head Head, children operands, i uint8) []ID {
	r.key = r.key[:0]
	for _, child := range children[:r.g.heads[head].arity] {
		r.key = append(r.key, child[i])
	}
	return r.key
}
