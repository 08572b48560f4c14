package copymap

import (
	"slices"

	"github.com/satin/satin/internal/lists"
)

// This file has what the maps of single ops are built from.

// Lattice returns the piece that copies some counts of elements between two places.
func Lattice(source int, counts []int, to, from Place) Piece {
	p := Piece{Source: source, To: to.Start, From: from.Start}
	for d, n := range counts {
		p.Loops = append(p.Loops, Loop{n, to.Steps[d], from.Steps[d]})
	}
	return p.normal()
}

// A Place is a first position, and how far a step along each axis leads from it.
type Place struct {
	Start int
	Steps []int
}

// Whole returns the place of all of a shape.
func Whole(shape []int) Place { return Place{0, lists.Strides(shape)} }

// Nowhere returns the place that stays at the first element.
func Nowhere(rank int) Place { return Place{0, make([]int, rank)} }

// In returns the place of a box in a shape. Nil strides are all 1.
func In(shape, offsets, strides []int) Place {
	p := Whole(shape)
	for d, step := range p.Steps {
		if p.Start += offsets[d] * step; strides != nil {
			p.Steps[d] *= strides[d]
		}
	}
	return p
}

// Around returns pieces that read, in place, the positions of a shape that a box leaves out.
func Around(source int, shape, offsets, sizes, strides []int) (m Map) {
	counts, place := slices.Clone(shape), Whole(shape) // the box along the axes so far, and all of the others
	for d, step := range lists.Strides(shape) {
		add := func(first int, loops ...Loop) {
			part := Place{place.Start + first*step, place.Steps}
			counts[d] = 1
			p := Lattice(source, counts, part, part)
			if p.Loops = append(p.Loops, loops...); p.Size() > 0 {
				m = append(m, p.normal())
			}
		}
		run := func(count, stride int) Loop { return Loop{count, stride * step, stride * step} }
		end := offsets[d] + (sizes[d]-1)*strides[d] + 1
		add(0, run(offsets[d], 1))
		add(offsets[d]+1, run(sizes[d]-1, strides[d]), run(strides[d]-1, 1))
		add(end, run(shape[d]-end, 1))
		counts[d], place.Start, place.Steps[d] = sizes[d], place.Start+offsets[d]*step, strides[d]*step
	}
	return m
}

// Table returns the map of a vector whose elements are those of a source at some positions.
func (c *Composer) Table(source int, positions []int) (Map, bool) {
	var m Map
	for i := 0; i < len(positions); {
		l := Loop{1, 1, 0}
		if i+1 < len(positions) {
			l.From = positions[i+1] - positions[i]
		}
		for i+l.Count < len(positions) && positions[i+l.Count] == positions[i]+l.Count*l.From {
			l.Count++
		}
		// A jump to the start of a longer run is no run of its own.
		if next := i + 1; l.Count == 2 && abs(l.From) > 1 && next+1 < len(positions) && abs(positions[next+1]-positions[next]) <= 1 {
			l.Count = 1
		}
		m, i = append(m, Piece{source, i, positions[i], []Loop{l}}.normal()), i+l.Count
	}
	c.Budget -= len(positions)
	return c.finish(m)
}

// Uniform returns a piece that writes the same positions, all from the first of its source.
func (p Piece) Uniform() Piece {
	uniform := Piece{Source: p.Source, To: p.To}
	for _, l := range p.Loops {
		uniform.Loops = append(uniform.Loops, Loop{l.Count, l.To, 0})
	}
	return uniform.normal()
}

// Between returns a piece of a vector as that of an axis, which has a loop outside it and runs of elements inside.
func (p Piece) Between(outer Loop, run int) Piece {
	whole := Piece{p.Source, p.To * run, p.From * run, []Loop{outer, {run, 1, 1}}}
	for _, l := range p.Loops {
		whole.Loops = append(whole.Loops, Loop{l.Count, l.To * run, l.From * run})
	}
	return whole.normal()
}
