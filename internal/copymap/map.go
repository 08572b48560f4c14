// Package copymap describes a static tensor that only moves data, as a map from its positions to those of its sources.
//
// A position is an element's number in row-major order, so a reshape changes
// nothing. A [Map] is a few pieces, each a nest of loops that copies a lattice
// of one source to a lattice of the result. Maps compose exactly, whatever the
// sizes: [Composer.Compose] cuts loops where a position carries from one axis to the
// next, and then joins what belongs together.
package copymap

import (
	"cmp"
	"slices"
)

// A Loop takes Count steps, each of To elements in the result and From in the source.
type Loop struct{ Count, To, From int }

// A Piece copies from a source, starting at the positions To and From. In normal form, its loops
// go forward in the result, the outermost first, and each stays within one step of the one before.
type Piece struct {
	Source   int
	To, From int
	Loops    []Loop
}

// A Map is pieces that do not overlap in the result. What they leave out is undefined.
type Map []Piece

// Identity returns the map of a source with some elements.
func Identity(source, elements int) Map {
	return Map{Piece{Source: source, Loops: []Loop{{elements, 1, 1}}}.normal()}
}

// Size returns how many elements a piece has.
func (p Piece) Size() int {
	n := 1
	for _, l := range p.Loops {
		n *= l.Count
	}
	return n
}

// Size returns how many elements are defined.
func (m Map) Size() (n int) {
	for _, p := range m {
		n += p.Size()
	}
	return n
}

// At returns where an element comes from, if it is defined.
func (m Map) At(position int) (source, from int, ok bool) {
	for _, p := range m {
		rest, from := position-p.To, p.From
		for _, l := range p.Loops {
			i := min(max(rest, 0)/l.To, l.Count-1)
			rest, from = rest-i*l.To, from+i*l.From
		}
		if rest == 0 {
			return p.Source, from, true
		}
	}
	return 0, 0, false
}

// normal puts the loops in order, and makes one of those that run on from each other.
func (p Piece) normal() Piece {
	loops := make([]Loop, 0, len(p.Loops))
	for _, l := range p.Loops {
		if l.To < 0 {
			p.To, p.From = p.To+(l.Count-1)*l.To, p.From+(l.Count-1)*l.From
			l.To, l.From = -l.To, -l.From
		}
		if l.Count > 1 {
			loops = append(loops, l)
		}
	}
	slices.SortFunc(loops, func(a, b Loop) int { return cmp.Compare(b.To, a.To) })
	p.Loops = loops[:0]
	for _, l := range loops {
		if n := len(p.Loops) - 1; n >= 0 && p.Loops[n].To == l.Count*l.To && p.Loops[n].From == l.Count*l.From {
			p.Loops[n] = Loop{p.Loops[n].Count * l.Count, l.To, l.From}
		} else {
			p.Loops = append(p.Loops, l)
		}
	}
	return p
}

// nests reports whether each loop stays within one step of the one before.
func (p Piece) nests() bool {
	span := 0
	for _, l := range slices.Backward(p.Loops) {
		if l.To <= span {
			return false
		}
		span += (l.Count - 1) * l.To
	}
	return true
}

// written and read return the first and the last position of a piece in the result, and in its source.
func (p Piece) written() (first, last int) { return p.extent(p.To, func(l Loop) int { return l.To }) }
func (p Piece) read() (first, last int)    { return p.extent(p.From, func(l Loop) int { return l.From }) }

func (p Piece) extent(start int, step func(Loop) int) (first, last int) {
	first, last = start, start
	for _, l := range p.Loops {
		span := (l.Count - 1) * step(l)
		first, last = first+min(span, 0), last+max(span, 0)
	}
	return first, last
}
