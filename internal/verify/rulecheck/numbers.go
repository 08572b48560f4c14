package rulecheck

import (
	"cmp"
	"slices"

	"github.com/satin/satin/internal/lists"
)

// This file chooses the numbers of a program.

// A role is what a list of numbers is for.
type role uint8

const (
	sizes   role = iota
	amounts      // and offsets
	strides
)

func (g *generator) remember(r role, list []int) { g.drawn[r] = append(g.drawn[r], list) }

// earlier returns the lists of n numbers that the program has in a role.
func (g *generator) earlier(r role, n int) [][]int {
	return lists.Filter(g.drawn[r], func(list []int) bool { return len(list) == n })
}

// draw returns a small number.
func (g *generator) draw(r role) int {
	switch r {
	case sizes:
		return g.size()
	case amounts:
		return g.amount()
	}
	return g.stride()
}

func (g *generator) size() int {
	switch {
	case g.Chance(g.hollows):
		return 0
	case g.in[unitSizes] && g.Chance(45):
		return 1
	case g.in[equalSizes] && !g.Chance(8):
		return g.side
	case g.in[highRank] || g.isLarge() || g.in[longLists]:
		return pick(g, 1, 2, 2, 2, 2, 3, 3, 4)
	}
	return pick(g, 1, 2, 2, 3, 3, 4, 4, 5, 6)
}

func (g *generator) amount() int {
	switch {
	case !g.Chance(100 - g.zeros):
		return 0
	case g.in[highRank]:
		return pick(g, 1, 1, 1, 2)
	}
	return pick(g, 1, 1, 1, 2, 2, 3, 4)
}

func (g *generator) stride() int {
	switch {
	case !g.Chance(g.strided):
		return 1
	case g.Dynamic > 0 && g.Chance(30):
		return pick(g, -1, 0, -2) // which only a value can be
	}
	return pick(g, 2, 2, 3, 2, 3, 4)
}

// list returns n numbers: new ones, or an earlier list, perhaps with one number changed.
func (g *generator) list(r role, n int) []int {
	if r != sizes && g.in[quotations] && g.Chance(60) {
		return g.quoted(r, n)
	}
	if r != sizes && n > 1 && g.sparse && !g.Chance(15) {
		return g.onOneAxis(r, n)
	}
	old := g.earlier(r, n)
	if n == 0 || len(old) == 0 || !g.Chance(55) {
		return lists.Map(lists.Range(n), func(int) int { return g.draw(r) })
	}
	list := slices.Clone(pick(g, old...))
	switch d := g.Choose(n); g.Choose(4) {
	case 2:
		list[d] = pick(g, old...)[d]
	case 3:
		list[d] = g.draw(r)
	}
	return list
}

// quoted returns amounts or strides that the rule mentions.
func (g *generator) quoted(r role, n int) []int {
	list := g.quote(lists.Map(lists.Range(n), func(int) int { return g.draw(r) }))
	if r == strides {
		return lists.Map(list, func(stride int) int { return cmp.Or(stride, 1) })
	}
	return list
}

// onOneAxis returns amounts or strides that do nothing but on the program's busy axis.
func (g *generator) onOneAxis(r role, n int) []int {
	neutral := 0
	if r == strides {
		neutral = 1
	}
	list := slices.Repeat([]int{neutral}, n)
	if g.Chance(50) {
		list[(g.busyAxis+n)%n] += pick(g, 1, 1, 2)
	}
	return list
}

// shape returns the sizes of a tensor that is free to have any.
func (g *generator) shape(rank int) []int {
	switch {
	case g.in[allLarge] && rank == len(g.cube):
		return slices.Clone(g.cube)
	case g.in[quotations]:
		return g.quotedShape(rank)
	}
	shape := g.list(sizes, rank)
	if rank == 0 {
		return shape
	}
	d := g.Choose(rank)
	others := max(lists.Product(slices.Delete(slices.Clone(shape), d, d+1)), 1)
	room := g.maxElements / others
	switch {
	case g.in[largeSizes] && len(g.numbers) > 0 && g.Chance(20): // the rule may be counting elements
		shape[d] = max(g.large(g.maxElements)/others+pick(g, 1, 1, 0), 1)
	case g.in[largeSizes] && g.Chance(85):
		shape[d] = g.large(g.maxElements / 4)
		for _, other := range lists.Without(lists.Range(rank), d) { // which make way
			if lists.Product(shape) > g.maxElements {
				shape[other] = min(shape[other], pick(g, 1, 2))
			}
		}
		if other := g.Choose(rank); other != d && g.Chance(30) {
			shape[other] = g.large(g.maxElements * shape[other] / max(lists.Product(shape), 1))
			if shape[other] > 4 && g.Chance(40) {
				shape[d] = shape[other]
			}
		}
	case g.isLarge() && g.Chance(70): // room for some large amounts or strides
		times := pick(g, 1, 2, 3)
		shape[d] += times * g.large(room/times)
	case g.in[longLists] && g.Chance(70): // room for many pieces
		shape[d] += g.length(2) * pick(g, 1, 2)
	}
	return shape
}

// longest returns the axis of a shape that has the largest size.
func longest(shape []int) int { return slices.Index(shape, slices.Max(shape)) }

// enlarges reports whether a list of amounts or strides is to have a large one.
func (g *generator) enlarges(r role) bool {
	return (r == amounts && g.in[largeAmounts] || r == strides && g.in[largeStrides]) && g.Chance(75)
}

// within returns amounts or strides for the axes of a shape. A large one goes where there is room for it.
func (g *generator) within(r role, shape []int) []int {
	list := g.list(r, len(shape))
	if len(shape) > 0 && g.enlarges(r) {
		d := longest(shape)
		list[d] = g.large(max(shape[d]-1, 1))
	}
	return list
}

// around returns amounts or strides for the axes of a shape, which a larger tensor will make room for.
func (g *generator) around(r role, shape []int) []int {
	list := g.list(r, len(shape))
	if len(shape) > 0 && g.enlarges(r) {
		d := g.Choose(len(shape))
		room := g.maxElements / max(lists.Product(shape), 1)
		if r == amounts {
			room *= max(shape[d], 1)
		}
		list[d] = g.large(max(room, 1))
	}
	return list
}
