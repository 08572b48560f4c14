package egraph

import (
	"math/bits"
	"slices"
)

// lists holds a list of nodes for each class, all in one pointer-free pool.
// A list has room up to the next power of two, and moves when that is full.
type lists struct {
	spans []span
	pool  []Node
	free  [][]uint32 // by the logarithm of their room, places that lists have left
}

type span struct {
	start, size uint32
	dead        uint32 // how many of the nodes have died
	ops         opSet
}

// An opSet may hold more operators than were put in it, but never fewer.
type opSet uint32

func setOf(op Op) opSet {
	if op == AnyOp {
		return ^opSet(0)
	}
	return 1 << (op % 32)
}

// extend makes lists for the classes that have none.
func (l *lists) extend(classes int) {
	l.spans = append(l.spans, make([]span, classes-len(l.spans))...)
}

// of returns a class's list, which may include dead nodes.
func (l *lists) of(id ID) []Node { return l.having(id, ^opSet(0)) }

// having returns a class's list, or nil if it is sure to have none of these operators.
func (l *lists) having(id ID, ops opSet) []Node {
	if int(id) >= len(l.spans) || l.spans[id].ops&ops == 0 {
		return nil
	}
	s := &l.spans[id]
	return l.pool[s.start : s.start+s.size]
}

// add appends a node to a list, unless it is already the last.
func (l *lists) add(id ID, n Node, op Op) {
	s := &l.spans[id]
	if s.size > 0 && l.pool[s.start+s.size-1] == n {
		return
	}
	if s.size&(s.size-1) == 0 {
		start := l.allocate(bits.Len32(s.size))
		copy(l.pool[start:], l.pool[s.start:s.start+s.size])
		l.release(s)
		s.start = start
	}
	l.pool[s.start+s.size] = n
	s.size++
	s.ops |= setOf(op)
}

// drop empties a list.
func (l *lists) drop(id ID) {
	l.release(&l.spans[id])
	l.spans[id] = span{}
}

// bury notes that a node of a list has died, and removes the dead once they are many.
func (l *lists) bury(id ID, rows *rows) {
	s := &l.spans[id]
	if s.dead++; 8*s.dead > s.size {
		live := slices.DeleteFunc(l.of(id), func(n Node) bool { return rows.at(n).class == dead })
		s.size, s.dead = uint32(len(live)), 0
	}
}

func (l *lists) allocate(log int) (start uint32) {
	if log == len(l.free) {
		l.free = append(l.free, nil)
	}
	if len(l.free[log]) > 0 {
		return pop(&l.free[log])
	}
	start = uint32(len(l.pool))
	l.pool = append(l.pool, make([]Node, 1<<log)...)
	return start
}

func (l *lists) release(s *span) {
	if s.size > 0 {
		log := bits.Len32(s.size - 1)
		l.free[log] = append(l.free[log], s.start)
	}
}

func pop[T any](stack *[]T) T {
	top := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	return top
}
