package extract

// A heap yields ids by least key, then by least id.
type heap[K int32 | int64 | float64] []entry[K]

type entry[K int32 | int64 | float64] struct {
	key K
	id  int32
}

func (a entry[K]) before(b entry[K]) bool { return a.key < b.key || a.key == b.key && a.id < b.id }

func (h *heap[K]) push(key K, id int32) {
	e := entry[K]{key, id}
	s := append(*h, e)
	i := len(s) - 1
	for ; i > 0 && e.before(s[(i-1)/2]); i = (i - 1) / 2 {
		s[i] = s[(i-1)/2]
	}
	s[i], *h = e, s
}

func (h *heap[K]) pop() (key K, id int32) {
	s := *h
	top, e := s[0], s[len(s)-1]
	i, n := 0, len(s)-1
	for j := 1; j < n; i, j = j, 2*j+1 {
		if j+1 < n && s[j+1].before(s[j]) {
			j++
		}
		if !s[j].before(e) {
			break
		}
		s[i] = s[j]
	}
	s[i], *h = e, s[:n]
	return top.key, top.id
}
