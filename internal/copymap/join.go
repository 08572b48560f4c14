package copymap

import (
	"cmp"
	"slices"
	"sort"
)

// join makes fewer pieces of the same map: one, if there is such a form.
func (c *Composer) join(m Map) Map {
	if whole, ok := c.asOne(m); ok {
		return Map{whole}
	}
	slices.SortFunc(m, func(a, b Piece) int { return cmp.Compare(a.To, b.To) })
	// A piece gets a new loop only once no loop can be lengthened.
	for newLoops := false; c.Budget >= 0; {
		before := len(m)
		for i := 0; i < len(m); i++ {
			for j := i + 1; j < min(len(m), i+neighbours); j++ {
				c.Budget--
				if both, ok := joined(m[i], m[j], newLoops); ok {
					m[i], m, j = both, slices.Delete(m, j, j+1), i
				}
			}
		}
		if newLoops && len(m) == before {
			break
		}
		newLoops = len(m) == before
	}
	return m
}

// neighbours is how many of the pieces that start next are tried with each.
const neighbours = 32

// joined returns the piece that does the work of two, if b goes on from a along some loop.
func joined(a, b Piece, newLoops bool) (Piece, bool) {
	if a.Source != b.Source || abs(len(a.Loops)-len(b.Loops)) > 1 {
		return Piece{}, false
	}
	gap := Loop{To: b.To - a.To, From: b.From - a.From}
	directions := slices.Concat(a.Loops, b.Loops)
	if newLoops {
		directions = append(directions, gap)
	}
	for _, d := range directions {
		if gap.To%d.To != 0 || gap.To/d.To*d.From != gap.From {
			continue
		}
		m, restOfA := a.along(d)
		n, restOfB := b.along(d)
		if gap.To == m*d.To && slices.Equal(restOfA, restOfB) {
			both := Piece{a.Source, a.To, a.From, append(restOfA, Loop{m + n, d.To, d.From})}.normal()
			if both.nests() {
				return both, true
			}
		}
	}
	return Piece{}, false
}

// along returns how many steps a piece takes in the direction of a loop, and its other loops.
func (p Piece) along(d Loop) (count int, others []Loop) {
	count = 1
	for _, l := range p.Loops {
		if l.To == d.To && l.From == d.From {
			count = l.Count
		} else {
			others = append(others, l)
		}
	}
	return count, others
}

// asOne guesses, from a few positions, the one piece that a map of one source may be. It then proves that.
func (c *Composer) asOne(m Map) (whole Piece, ok bool) {
	size := m.Size()
	isOutside := func(p Piece) bool { _, last := p.written(); return last >= size || p.Source != m[0].Source }
	if len(m) < 2 || slices.ContainsFunc(m, isOutside) {
		return whole, false
	}
	at := func(position int) int {
		c.Budget -= len(m)
		_, from, _ := m.At(position)
		return from
	}
	whole = Piece{Source: m[0].Source, From: at(0)}
	for step := 1; step < size; {
		l := Loop{To: step, From: at(step) - whole.From}
		ends := func(i int) bool { return i >= size/step || at(i*step) != whole.From+i*l.From }
		bound := 2
		for !ends(bound) {
			bound *= 2
		}
		if l.Count = bound/2 + 1 + sort.Search(bound/2-1, func(i int) bool { return ends(bound/2 + 1 + i) }); size/step%l.Count != 0 {
			return whole, false
		}
		whole.Loops, step = append(whole.Loops, l), step*l.Count
	}
	whole = whole.normal()
	for _, p := range m {
		// This has p's positions in the source where a piece has those in the result. So where the two agree, it becomes an identity.
		swapped := Piece{To: p.From, From: p.To}
		for _, l := range p.Loops {
			swapped.Loops = append(swapped.Loops, Loop{l.Count, l.From, l.To})
		}
		if parts := c.through(swapped, whole); c.Budget < 0 || slices.ContainsFunc(parts, func(p Piece) bool { return !p.isInPlace() }) {
			return whole, false
		}
	}
	return whole, true
}

// isInPlace reports whether each element has the same position in the result as in the source.
func (p Piece) isInPlace() bool {
	return p.To == p.From && !slices.ContainsFunc(p.Loops, func(l Loop) bool { return l.To != l.From })
}
