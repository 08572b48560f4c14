package mlir

// A slab makes small slices out of few allocations. A tree is freed all at once anyway.
type slab[T any] struct {
	free []T
	next int // size of the next allocation, which grows so that small files stay small
}

// make returns n zero items, with no room to append in place.
func (s *slab[T]) make(n int) []T {
	if n == 0 {
		return nil
	}
	if n > len(s.free) {
		s.next = min(2*s.next+8, 1024)
		s.free = make([]T, max(n, s.next))
	}
	items := s.free[:n:n]
	s.free = s.free[n:]
	return items
}

func (s *slab[T]) new() *T { return &s.make(1)[0] }

func (s *slab[T]) clone(items []T) []T {
	own := s.make(len(items))
	copy(own, items)
	return own
}

// slabs holds the parts of a tree.
type slabs struct {
	ops     slab[Op]
	values  slab[Value]
	lists   slab[*Value]
	uses    slab[use]
	attrs   slab[NamedAttr]
	numbers slab[int64]
	types   slab[*Type]
}
