package rulecheck

import "slices"

// This file chooses the numbers of a program, and how they are spelled.

// A role is what a list of numbers is for.
type role uint8

const (
	sizes   role = iota
	amounts      // and offsets
	strides
	permutations
)

func (g *generator) remember(r role, list []int) { g.lists[r] = append(g.lists[r], list) }

// earlier returns the lists of n numbers that the program has in a role.
func (g *generator) earlier(r role, n int) [][]int {
	return filter(g.lists[r], func(list []int) bool { return len(list) == n })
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
	case g.chance(g.hollows):
		return 0
	case g.in[unitSizes] && g.chance(45):
		return 1
	case g.in[equalSizes] && !g.chance(8):
		return g.side
	case g.in[highRank] || g.isLarge() || g.in[longLists]:
		return pick(g, 1, 2, 2, 2, 2, 3, 3, 4)
	}
	return pick(g, 1, 2, 2, 3, 3, 4, 4, 5, 6)
}

func (g *generator) amount() int {
	switch {
	case !g.chance(100 - g.zeros):
		return 0
	case g.in[highRank]:
		return pick(g, 1, 1, 1, 2)
	}
	return pick(g, 1, 1, 1, 2, 2, 3, 4)
}

func (g *generator) stride() int {
	switch {
	case !g.chance(g.strided):
		return 1
	case g.dynamic > 0 && g.chance(30):
		return pick(g, -1, 0, -2) // which only a value can be
	}
	return pick(g, 2, 2, 3, 2, 3, 4)
}

// list returns n numbers: new ones, or an earlier list, perhaps with one number changed.
func (g *generator) list(r role, n int) []int {
	if r != sizes && n > 1 && g.sparse && !g.chance(15) {
		return g.onOneAxis(r, n)
	}
	old := g.earlier(r, n)
	if n == 0 || len(old) == 0 || !g.chance(55) {
		return each(upTo(n), func(int) int { return g.draw(r) })
	}
	list := slices.Clone(pick(g, old...))
	switch d := g.choose(n); g.choose(4) {
	case 2:
		list[d] = pick(g, old...)[d]
	case 3:
		list[d] = g.draw(r)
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
	if g.chance(50) {
		list[(g.busyAxis+n)%n] += pick(g, 1, 1, 2)
	}
	return list
}

// shape returns the sizes of a tensor that is free to have any.
func (g *generator) shape(rank int) []int {
	shape := g.list(sizes, rank)
	if rank == 0 {
		return shape
	}
	d := g.choose(rank)
	others := max(product(slices.Delete(slices.Clone(shape), d, d+1)), 1)
	room := g.maxElements / others
	switch {
	case g.in[largeSizes] && len(g.numbers) > 0 && g.chance(20): // the rule may be counting elements
		shape[d] = max(g.large(g.maxElements)/others+pick(g, 1, 1, 0), 1)
	case g.in[largeSizes] && g.chance(85):
		shape[d] = g.large(g.maxElements / 4)
		for _, other := range without(upTo(rank), []int{d}) { // which make way
			if product(shape) > g.maxElements {
				shape[other] = min(shape[other], pick(g, 1, 2))
			}
		}
		if other := g.choose(rank); other != d && g.chance(30) {
			shape[other] = g.large(g.maxElements * shape[other] / max(product(shape), 1))
			if shape[other] > 4 && g.chance(40) {
				shape[d] = shape[other]
			}
		}
	case g.isLarge() && g.chance(70): // room for some large amounts or strides
		times := pick(g, 1, 2, 3)
		shape[d] += times * g.large(room/times)
	case g.in[longLists] && g.chance(70): // room for many pieces
		shape[d] += g.length(2) * pick(g, 1, 2)
	}
	return shape
}

// longest returns the axis of a shape that has the largest size.
func longest(shape []int) int { return slices.Index(shape, slices.Max(shape)) }

// enlarges reports whether a list of amounts or strides is to have a large one.
func (g *generator) enlarges(r role) bool {
	return (r == amounts && g.in[largeAmounts] || r == strides && g.in[largeStrides]) && g.chance(75)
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
		d := g.choose(len(shape))
		room := g.maxElements / max(product(shape), 1)
		if r == amounts {
			room *= max(shape[d], 1)
		}
		list[d] = g.large(max(room, 1))
	}
	return list
}

// permutation returns an order of n axes. Few of a high rank have any pattern,
// so it favours those that guards ask for, and those that are not their own inverse.
func (g *generator) permutation(n int) []int {
	perm, kind := g.shuffled(n), g.choose(10)
	switch old := g.earlier(permutations, n); {
	case n < 3:
	case len(old) > 0 && g.chance(30):
		if perm = slices.Clone(pick(g, old...)); g.chance(50) {
			perm = inverse(perm)
		}
	case g.in[equalSizes] && g.chance(60): // a cycle of three or more
		perm = cycle(n, perm[:3+g.choose(n-2)])
	case kind == 4:
		perm = cycle(n, perm[:2])
	case kind == 5 || kind == 6:
		perm = cycle(n, perm[:3])
	case kind == 7: // one axis moves, and others make way
		perm = slices.Insert(without(upTo(n), perm[:1]), perm[1], perm[0])
	case kind == 8:
		perm = slices.Concat(upTo(n)[perm[0]:], upTo(perm[0]))
	case kind == 9 && n > 3:
		perm = upTo(n)
		slices.Reverse(perm[pick(g, n-2, 0, n):])
	}
	g.remember(permutations, slices.Clone(perm))
	return perm
}

// cycle returns the permutation of n axes that moves each of some to the next.
func cycle(n int, axes []int) []int {
	perm := upTo(n)
	for i, d := range axes {
		perm[d] = axes[(i+1)%len(axes)]
	}
	return perm
}

// spell returns a number as a literal or as a value, and mostly as it did before.
func (g *generator) spell(n int) number {
	if g.dynamic == 0 || g.tosa {
		return literal(n)
	}
	if old, ok := g.spelled[n]; ok && !g.chance(15) {
		return old
	}
	g.spelled[n] = literal(n)
	if percent := g.dynamic; n > 1 && g.chance(percent) || n <= 1 && g.chance(percent/3) {
		g.spelled[n] = g.hide(n)
	}
	return g.spelled[n]
}

// hide returns an index that is n: one that there is, one computed from those, or a new argument.
func (g *generator) hide(n int) number {
	if same := filter(g.symbols, func(s number) bool { return s.value == n }); len(same) > 0 && !g.chance(25) {
		return pick(g, same...)
	}
	if len(g.symbols) == 0 || !g.chance(50) {
		g.symbols = append(g.symbols, number{g.add("index", "index="+literal(n).text), n})
		return g.symbols[len(g.symbols)-1]
	}
	a := pick(g, g.symbols...)
	op, b := "addi", n-a.value
	switch {
	case b < 0:
		op, b = "subi", -b
	case a.value > 0 && n%a.value == 0 && g.chance(50):
		op, b = "muli", n/a.value
	}
	other := pick(g, append(filter(g.symbols, func(s number) bool { return s.value == b }), literal(b))...)
	g.symbols = append(g.symbols, number{g.emit("arith.%s %s, %s : index", op, a, g.index(other)), n})
	return g.symbols[len(g.symbols)-1]
}
