package extract

// A table is a hash set of ids that can be emptied in constant time.
type table struct {
	slots []slot
	used  int
	age   uint32 // slots of another age are empty
}

type slot struct {
	hash, age uint32
	id        int32
}

func mix(hash, v uint64) uint64 {
	hash = (hash ^ (v + 1)) * 0x9e3779b97f4a7c15
	return hash ^ hash>>32
}

func (t *table) reset() { t.used, t.age = 0, t.age+1 }

// find returns the id with this hash that is equal to the new one, after
// adding the new one if there is none. Call reset first.
func (t *table) find(hash uint64, id int32, equal func(id int32) bool) int32 {
	if 2*t.used >= len(t.slots) {
		old := t.slots
		t.slots, t.used = make([]slot, max(16, 4*len(old))), 0
		for _, s := range old {
			if s.age == t.age {
				t.find(uint64(s.hash), s.id, func(int32) bool { return false })
			}
		}
	}
	for i := uint32(hash); ; i++ {
		s := &t.slots[i&uint32(len(t.slots)-1)]
		if s.age != t.age {
			*s = slot{uint32(hash), t.age, id}
			t.used++
			return id
		}
		if s.hash == uint32(hash) && equal(s.id) {
			return s.id
		}
	}
}
