package egraph

// searchBatches finds the matches of a rewrite, and delivers them in batches.
// The function deliver returns the batch to fill next, or nil to stop.
func (s *searcher) searchBatches(q *query, b *batch, deliver func(*batch) *batch) (complete bool) {
	b.reset(s.rule)
	s.batch, s.deliver = b, deliver
	return s.search(q) && (s.batch.size == 0 || deliver(s.batch) != nil)
}

// ship delivers the batch if it is full.
func (s *searcher) ship() bool {
	if s.batch.size < batchSize {
		return true
	}
	if s.batch = s.deliver(s.batch); s.batch == nil {
		return false
	}
	s.batch.reset(s.rule)
	return true
}

// collect does what try would for the last step of a plan, if that is flat. It
// does not branch on a candidate, and writes to the batch a column at a time.
func (s *searcher) collect(st *step, candidates []Node) bool {
	f := filter{want: row{head: st.head}}
	if st.class.bound {
		f.want.class, f.mask.class = s.match.Classes[st.class.v], ^ID(0)
	}
	// The class is written last, so its column can stand in for a child that is missing.
	vars := [2]Var{st.class.v, st.class.v}
	for k, child := range st.children {
		if vars[k] = child.v; child.bound {
			f.want.kids[k], f.mask.kids[k] = s.match.Classes[child.v], ^ID(0)
		}
	}
	for len(candidates) > 0 {
		b := s.batch
		some := candidates[:min(len(candidates), batchSize-b.size)]
		candidates = candidates[len(some):]
		if st.old {
			some = stampedBefore(s.stamps(st), s.since, some, &s.kept)
		}
		some = f.apply(&s.g.rows, some, &s.kept)
		start, end := b.size, b.size+len(some)
		left, right, classes := b.classes[vars[0]][start:end], b.classes[vars[1]][start:end], b.classes[st.class.v][start:end]
		for i, n := range some {
			r := s.g.rows.at(n)
			left[i], right[i], classes[i] = r.kids[0], r.kids[1], r.class
		}
		for _, v := range st.others {
			fill(b.classes[v][start:end], s.match.Classes[v])
		}
		for atom := range b.nodes {
			if atom == st.atom {
				copy(b.nodes[atom][start:end], some)
			} else {
				fill(b.nodes[atom][start:end], s.match.Nodes[atom])
			}
		}
		if b.size = end; !s.ship() {
			return false
		}
	}
	return true
}

// stampedBefore returns the nodes that last changed before an epoch, in kept.
func stampedBefore(stamps []uint32, epoch uint32, nodes []Node, kept *column[Node]) []Node {
	n := 0
	for _, node := range nodes {
		kept[uint8(n)] = node
		n += count(stamps[node] < epoch)
	}
	return kept[:n]
}

// A filter passes the live rows that have the head of want, and agree with it in the bits of mask.
type filter struct{ want, mask row }

// apply returns the nodes that pass, in kept.
func (f *filter) apply(rows *rows, nodes []Node, kept *column[Node]) []Node {
	n := 0
	for _, node := range nodes {
		r := rows.at(node)
		differs := ID(r.head^f.want.head) | (r.class^f.want.class)&f.mask.class |
			(r.kids[0]^f.want.kids[0])&f.mask.kids[0] | (r.kids[1]^f.want.kids[1])&f.mask.kids[1]
		kept[uint8(n)] = node
		n += count(differs == 0) & count(r.class != dead)
	}
	return kept[:n]
}

func fill[T ~uint32](s []T, value T) {
	for i := range s {
		s[i] = value
	}
}
