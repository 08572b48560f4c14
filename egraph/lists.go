package egraph

// lists holds a list of nodes for each class, all in one pointer-free pool.
// A list that outgrows its span moves to the end of the pool.
type lists struct {
	spans []span
	pool  []Node
}

type span struct{ start, size, room uint32 }

func (l *lists) of(id ID) []Node {
	if int(id) >= len(l.spans) {
		return nil
	}
	s := l.spans[id]
	return l.pool[s.start : s.start+s.size]
}

func (l *lists) add(id ID, n Node) {
	for int(id) >= len(l.spans) {
		l.spans = append(l.spans, span{})
	}
	s := &l.spans[id]
	if s.size == s.room {
		old := l.of(id)
		s.start, s.room = uint32(len(l.pool)), max(2, 2*s.size)
		l.pool = append(l.pool, make([]Node, s.room)...)
		copy(l.pool[s.start:], old)
	}
	l.pool[s.start+s.size] = n
	s.size++
}

// truncate keeps the first size nodes of a list.
func (l *lists) truncate(id ID, size int) {
	if int(id) < len(l.spans) {
		l.spans[id].size = uint32(size)
	}
}
