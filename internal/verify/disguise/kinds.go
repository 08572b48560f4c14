package disguise

import (
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

var kinds = []struct {
	name    string
	apply   disguise
	twoAxes bool
}{
	{name: "roll", apply: roll},
	{name: "channel shuffle", apply: shuffle},
	{name: "reverse", apply: reverse},
	{name: "space to depth", apply: spaceToDepth, twoAxes: true},
	{name: "pad and crop", apply: padAndCrop},
	{name: "tile and crop", apply: tileAndCrop},
	{name: "upsample and subsample", apply: upsample},
	{name: "dilate and subsample", apply: dilate},
	{name: "any permutation", apply: scramble},
	{name: "cut and join", apply: cutAndJoin},
	{name: "strided cut and join", apply: stridedCutAndJoin},
	{name: "overwrite and restore", apply: overwrite},
	{name: "pack and unpack", apply: packAndUnpack},
}

var counter = build.Counter

func roll(g *generator, x *value, a, _ int) (*value, inverse) {
	n := x.Shape[a]
	by := 1 + g.Choose(n-1)
	if rest := n - by; rest > 1 && g.Chance(30) { // three rolls make the round
		first := 1 + g.Choose(rest-1)
		return g.rolled(x, a, by), func(x *value, a, _ int) *value { return g.rolled(g.rolled(x, a, first), a, rest-first) }
	}
	return g.rolled(x, a, by), func(x *value, a, _ int) *value { return g.rolled(x, a, n-by) }
}

// rolled starts an axis at another position, and wraps around.
func (g *generator) rolled(x *value, axis, by int) *value {
	n := x.Shape[axis]
	switch g.Choose(5) {
	case 0:
		return g.computed(x, axis, n, counter.By("+", by).By("mod", n))
	case 1:
		return g.cut(g.tiled(x, axis, 2), axis, by, n)
	case 2:
		return g.Reverse(g.joined(axis, g.Reverse(g.cut(x, axis, 0, by), axis), g.Reverse(g.cut(x, axis, by, n-by), axis)), axis)
	}
	return g.joined(axis, g.cut(x, axis, by, n-by), g.cut(x, axis, 0, by))
}

func shuffle(g *generator, x *value, a, _ int) (*value, inverse) {
	n := x.Shape[a]
	groups := g.divisor(n)
	if groups == 0 {
		return nil, nil
	}
	return g.shuffled(x, a, groups), func(x *value, a, _ int) *value { return g.shuffled(x, a, n/groups) }
}

// shuffled takes an axis for a matrix with a row for each group, and transposes that.
func (g *generator) shuffled(x *value, axis, groups int) *value {
	n := x.Shape[axis]
	size := n / groups
	switch g.Choose(5) {
	case 0:
		return g.computed(x, axis, n, counter.By("mod", groups).By("*", size).With("+", counter.By("floordiv", groups)))
	case 1:
		return g.joined(axis, g.phases(x, axis, size)...)
	case 2:
		return g.interleaved(axis, g.blocks(x, axis, groups))
	}
	return g.merged(g.moved(g.split(x, axis, groups), axis, axis+1), axis)
}

func reverse(g *generator, x *value, a, _ int) (*value, inverse) {
	spelled := func(x *value, axis, _ int) *value {
		n := x.Shape[axis]
		switch outer := g.divisor(n); {
		case outer > 0 && g.Chance(30):
			return g.merged(g.Reverse(g.Reverse(g.split(x, axis, outer), axis), axis+1), axis)
		case n <= maxParts && g.Chance(25):
			parts := g.blocks(x, axis, n)
			slices.Reverse(parts)
			return g.joined(axis, parts...)
		case g.Chance(25):
			return g.computed(x, axis, n, build.Fixed(n-1).With("-", counter))
		}
		return g.Reverse(x, axis)
	}
	return spelled(x, a, a), spelled
}

// spaceToDepth moves the phases of axis a to axis b, as its outer or its inner part.
func spaceToDepth(g *generator, x *value, a, b int) (*value, inverse) {
	k, outer := g.divisor(x.Shape[a]), g.Chance(50)
	if k == 0 {
		return nil, nil
	}
	var y *value
	if outer {
		y = g.joined(b, g.phases(x, a, k)...)
	} else {
		y = g.interleaved(b, g.phases(x, a, k))
	}
	return y, func(x *value, a, b int) *value {
		switch {
		case g.Chance(60):
			return g.depthToSpace(x, a, b, k, outer)
		case outer:
			return g.interleaved(a, g.blocks(x, b, k))
		}
		return g.interleaved(a, g.phases(x, b, k))
	}
}

// depthToSpace makes the outer or inner k of axis b the inner part of a, by one transpose.
func (g *generator) depthToSpace(x *value, a, b, k int, outer bool) *value {
	part, first := b+1, x.Shape[b]/k
	if outer {
		part, first = b, k
	}
	return g.merged(g.moved(g.split(x, b, first), part, a+1), a)
}

func padAndCrop(g *generator, x *value, a, _ int) (*value, inverse) {
	n := x.Shape[a]
	low, high := g.Choose(min(n, 3)), 1+g.Choose(min(n-1, 2))
	var y *value
	switch g.Choose(6) {
	case 0:
		y = g.computed(x, a, low+n+high, pick(g, build.Reflected(n, low), build.Clamped(n, low)))
	case 1: // it wraps around
		y = g.joined(a, g.cut(x, a, n-high, high), x, g.cut(x, a, 0, high))
		low = high
	default:
		y = g.padded(x, a, low, high)
	}
	return y, func(x *value, a, _ int) *value { return g.cropped(x, a, low, n) }
}

// cropped is cut, in one step or in two, or by a gather.
func (g *generator) cropped(x *value, axis, offset, size int) *value {
	switch g.Choose(5) {
	case 0:
		return g.computed(x, axis, size, counter.By("+", offset))
	case 1:
		return g.cut(g.cut(x, axis, 0, offset+size), axis, offset, size)
	}
	return g.cut(x, axis, offset, size)
}

// tileAndCrop keeps any one of the copies, or the end of one before the start of an earlier one.
func tileAndCrop(g *generator, x *value, a, _ int) (*value, inverse) {
	n, times := x.Shape[a], pick(g, 2, 3)
	return g.tiled(x, a, times), func(x *value, a, _ int) *value {
		if head := 1 + g.Choose(n-1); g.Chance(30) {
			return g.joined(a, g.cut(x, a, n, head), g.cut(x, a, head, n-head))
		}
		return g.cropped(x, a, n*g.Choose(times), n)
	}
}

func upsample(g *generator, x *value, a, _ int) (*value, inverse) {
	k := pick(g, 2, 2, 3)
	var y *value
	switch g.Choose(3) {
	case 0:
		y = g.computed(x, a, k*x.Shape[a], counter.By("floordiv", k))
	case 1:
		y = g.interleaved(a, slices.Repeat([]*value{x}, k))
	default:
		y = g.merged(g.repeated(x, a+1, k), a)
	}
	return y, func(x *value, a, _ int) *value { return g.phase(x, a, g.Choose(k), k) }
}

// dilate puts a constant between the elements of an axis.
func dilate(g *generator, x *value, a, _ int) (*value, inverse) {
	k := pick(g, 2, 2, 3)
	own := g.Choose(k)
	var y *value
	if g.TOSA || g.Chance(40) {
		y = g.merged(g.padded(g.split(x, a, x.Shape[a]), a+1, own, k-1-own), a)
	} else {
		y = g.Insert(x, g.filled(x, a, k*x.Shape[a]), along(x, a, own, x.Shape[a], k))
	}
	return y, func(x *value, a, _ int) *value { return g.phase(x, a, own, k) }
}

func scramble(g *generator, x *value, a, _ int) (*value, inverse) {
	perm := g.Shuffled(x.Shape[a])
	return g.gathered(x, a, perm), func(x *value, a, _ int) *value {
		if len(perm) <= maxParts && g.Chance(40) {
			return g.joined(a, lists.Pick(g.blocks(x, a, len(perm)), lists.Inverse(perm))...)
		}
		return g.gathered(x, a, lists.Inverse(perm))
	}
}

// cutAndJoin cuts an axis at any places, and at times each part along another axis.
func cutAndJoin(g *generator, x *value, a, b int) (*value, inverse) {
	parts := g.pieces(x, a)
	if g.Chance(40) {
		parts = lists.Map(parts, func(part *value) *value { return g.joined(b, g.pieces(part, b)...) })
	}
	return g.joined(a, parts...), nil
}

// pieces cuts an axis in two or three.
func (g *generator) pieces(x *value, axis int) (parts []*value) {
	n := x.Shape[axis]
	ends := append(slices.Sorted(slices.Values(g.Shuffled(n - 1)[:min(n-1, pick(g, 1, 2))])), n-1)
	start := 0
	for _, last := range ends {
		parts, start = append(parts, g.cut(x, axis, start, last+1-start)), last+1
	}
	return parts
}

func stridedCutAndJoin(g *generator, x *value, a, _ int) (*value, inverse) {
	k := g.divisor(x.Shape[a])
	if k == 0 {
		return nil, nil
	}
	return g.interleaved(a, g.phases(x, a, k)), nil
}

// overwrite fills a part of x, and then puts back a part that covers it.
func overwrite(g *generator, x *value, a, _ int) (*value, inverse) {
	if g.TOSA {
		return nil, nil
	}
	size := 1 + g.Choose(x.Shape[a]-1)
	offset, spoiled := g.Choose(x.Shape[a]-size+1), 1+g.Choose(size)
	y := g.Insert(g.filled(x, a, spoiled), x, along(x, a, offset+g.Choose(size-spoiled+1), spoiled, 1))
	return g.Insert(g.cut(x, a, offset, size), y, along(x, a, offset, size, 1)), nil
}

// packAndUnpack spells one of the two with a transpose and a reshape.
func packAndUnpack(g *generator, x *value, a, _ int) (*value, inverse) {
	tile := g.divisor(x.Shape[a])
	if g.TOSA || tile == 0 {
		return nil, nil
	}
	tiling := build.Tiling{Axes: []int{a}, Tiles: build.Literals([]int{tile}), Perm: x.Axes()}
	if g.Chance(50) {
		return g.merged(g.moved(g.Pack(x, tiling, nil), x.Rank(), a+1), a), nil
	}
	return g.Unpack(g.moved(g.split(x, a, x.Shape[a]/tile), a+1, x.Rank()), tiling, g.Dims(x)), nil
}
