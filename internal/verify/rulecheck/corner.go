package rulecheck

import (
	"slices"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

// A corner is a way for a program to be unusual. Chance alone seldom gets
// there, and a program that was unusual in every way would be slow to run.
// So each aims for one corner or two.
type corner uint8

const (
	ordinary corner = iota
	// equalSizes lets a wrong permutation give the right shape.
	equalSizes
	highRank
	largeSizes
	largeAmounts
	largeStrides
	longLists
	zeroSizes
	unitSizes
	dynamicSizes
	booleans
	// allLarge makes every size of a tensor large at once.
	allLarge
	// quotations takes ranks, permutations, shapes and amounts from the rule's text.
	quotations
	// layers are static ops as networks have them: products with weights, and a scale or a bias for each channel.
	layers
	// chains have copies where the pattern says nothing of an operand.
	chains
	// formulas have the bodies that the rule looks for.
	formulas
	corners // how many there are
)

// An aim is the corners that a program is to be in. If the second is ordinary, chance may add one.
type aim [2]corner

// aims lists the corners that share a pattern's trials. It leaves out those
// that mean nothing to its ops, and repeats those where mistakes are likeliest.
func (p *pattern) aims() []aim {
	aims := []aim{{ordinary}, {equalSizes}, {highRank}, {highRank}, {zeroSizes}, {unitSizes}, {dynamicSizes}, {dynamicSizes}, {booleans}}
	if p.takes("perm", "axes", "maps") {
		aims = append(aims, aim{equalSizes})
	}
	if p.takes("tiled") { // whose tiles leave few axes to permute
		aims = append(aims, aim{equalSizes, highRank}, aim{equalSizes, highRank})
	}
	large := []aim{{largeSizes}}
	if p.takes("low", "offsets") {
		large, aims = append(large, aim{largeAmounts}), append(aims, aim{largeAmounts, highRank})
	}
	if p.takes("strides", "others") {
		large = append(large, aim{largeStrides})
	}
	if p.takes("xs") {
		large = append(large, aim{longLists})
	}
	if len(p.literals)+len(p.entries) > 0 {
		aims = append(aims, slices.Repeat([]aim{{quotations}}, 4)...)
	}
	if len(p.numbers) > 0 {
		aims = slices.Concat(aims, large, []aim{{largeSizes}, {allLarge}})
	}
	aims = slices.Concat(aims, large, []aim{{allLarge}})
	if len(p.formulas) > 0 && !p.callsAny("is_known") {
		return append(aims, slices.Repeat(lists.Map(aims, func(a aim) aim { return aim{a[0], formulas} }), 4)...)
	}
	if p.callsAny("multiply_adds", "is_matmul", "is_known", "is_zero") {
		aims = append(aims, slices.Repeat([]aim{{layers}}, 3*len(aims))...)
	} else if p.callsAny("has_maps") {
		aims = append(aims, aim{layers})
	}
	if p.callsAny("copy_sources", "copy_pieces") {
		aims = append(slices.Repeat([]aim{{chains}}, len(aims)), lists.Map(aims, func(a aim) aim { return aim{a[0], chains} })...)
	}
	return aims
}

// takes reports whether some op of the pattern may have an argument of one of some names.
func (p *pattern) takes(names ...string) bool {
	named := func(arg algebra.Arg) bool { return slices.Contains(names, arg.Name) }
	return slices.ContainsFunc(p.ops, func(sig *algebra.Signature) bool {
		return sig == nil || sig.Declaration != nil || slices.ContainsFunc(sig.Args, named)
	})
}

// The limits of generated programs, unless a rule mentions larger numbers.
const (
	usualRank, highestRank = 4, 6
	longestList            = 9
	// These count the elements of one tensor.
	usualElements, mostElements = 600, 3000
	// cubeElements is the most that a rule's numbers can give a tensor whose sizes are all large.
	cubeElements = 1 << 17
)

// The largest numbers in a rule that are taken for a rank, a length and a size.
const mentionedRank, mentionedLength, mentionedSize = 8, 32, 1 << 20

// elementLimit returns how many elements a tensor may have, so that each of
// some numbers can be one of its sizes, and a modest one can be two.
func elementLimit(numbers []int) int {
	limit := mostElements
	for _, n := range numbers {
		limit = max(limit, 4*n, min(2*n, 200)*min(2*n, 200))
	}
	return limit
}

// cubes returns the shapes whose sizes all just pass a number that the rule mentions. If
// there are none, they are the largest of each rank that an ordinary limit allows.
func (p *pattern) cubes() (shapes [][]int) {
	for _, n := range p.numbers {
		if n < 8 || slices.Contains(p.numbers, n+1) { // other corners get there
			continue
		}
		for shape := []int{n, n}; lists.Product(shape) <= max(cubeElements, p.elementLimit); shape = append(shape, n) {
			shapes = append(shapes, slices.Clone(shape))
		}
	}
	if shapes == nil {
		return [][]int{{33, 33}, {11, 11, 11}, {6, 6, 6, 6}}
	}
	return shapes
}

// A style is what the parts of one program have in common.
type style struct {
	// in tells which corners it is in.
	in   [corners]bool
	elem string
	// side is the size of most axes, with equalSizes.
	side int
	// sparse leaves all axes but busyAxis unpadded, whole and unstrided. Guards
	// ask for that, and the more axes there are, the less likely it is by chance.
	sparse   bool
	busyAxis int // -1 is the last
	// cube is the shape of the result, with allLarge.
	cube []int
	// maxElements limits each tensor.
	maxElements int
	// These are percentages.
	constants, zeros, strided, hollows int
}

// chooseStyle makes the first choices of a tape. Their number is fixed, so
// that changing one leaves the meaning of the later ones.
func (g *generator) chooseStyle() {
	g.in[g.Choose(int(corners))] = true
	second := corner(g.Choose(int(corners)))
	if other := corner(g.Choose(int(allLarge))); g.Chance(40) && second == ordinary {
		second = other
	}
	g.in[second] = true
	g.TOSA = g.Chance(20) && !g.in[zeroSizes] && !g.in[largeStrides] || g.onlyTOSA
	g.Dynamic, g.constants = pick(g, 0, 0, 0, 0, 15, 40, 80), pick(g, 0, 0, 0, 0, 30, 100)
	g.zeros, g.strided, g.hollows = pick(g, 60, 30, 85), pick(g, 0, 25, 60), pick(g, 0, 0, 0, 0, 0, 0, 20)
	g.side, g.maxElements = pick(g, 2, 2, 3, 3, 4), usualElements
	sparse := 15
	if g.in[highRank] || g.in[dynamicSizes] {
		sparse = 55
	}
	g.sparse, g.busyAxis = g.Chance(sparse), pick(g, 0, -1, -1, -1, 1, 2, 3, 4)
	elems := []string{"f32", "i32", "f32", "i32", "f16", "i8", "i64", "bf16", "f64", "i16"}
	if g.TOSA {
		elems = []string{"f32", "i32", "f32", "f16", "i32", "i8", "bf16"}
	}
	g.elem = pick(g, elems...)
	if dynamic := pick(g, 40, 80, 100); g.in[dynamicSizes] {
		g.Dynamic, g.constants = dynamic, 0
	}
	if g.in[formulas] {
		g.TOSA = g.onlyTOSA
		if named := lists.Filter(g.elems, func(elem string) bool { return slices.Contains(slices.Concat(byWidth...), elem) }); len(named) > 0 && g.Chance(70) {
			g.elem = pick(g, named...)
		}
	}
	if g.in[layers] {
		g.TOSA, g.Dynamic, g.constants, g.hollows = g.onlyTOSA, 0, 0, 0
	}
	if g.in[chains] && !g.in[dynamicSizes] {
		g.Dynamic, g.constants, g.hollows = 0, 0, 0
	}
	if g.in[equalSizes] {
		g.Cyclic = 60
	}
	if g.in[zeroSizes] {
		g.hollows = 25
	}
	if g.TOSA {
		g.hollows = 0
	}
	if g.in[booleans] {
		g.elem = "i1"
	}
	if g.in[highRank] {
		g.zeros, g.strided = max(g.zeros, 70), g.strided/2
		g.side, g.maxElements = min(g.side, 3), mostElements
	}
	if g.isLarge() && !g.in[dynamicSizes] && g.Dynamic > 0 { // a guard cannot see that a symbol is large
		g.Dynamic /= 5
	}
	if g.isLarge() || g.in[longLists] {
		g.maxElements = g.elementLimit
	}
	if g.in[quotations] {
		g.maxElements = max(g.elementLimit, cubeElements/4)
	}
	if g.cube = pick(g, g.cubes()...); g.in[allLarge] {
		g.maxElements = max(mostElements, 2*lists.Product(g.cube))
	}
	if g.Traps = 33; g.maxElements > usualElements { // among many divisors, one is often 0
		g.Traps = 3
	}
}

// isLarge reports whether some numbers of the program are to be large.
func (s *style) isLarge() bool { return s.in[largeSizes] || s.in[largeAmounts] || s.in[largeStrides] }

// pickNear returns one of the usual numbers or, more often, one that the rule
// mentions, if any is from low to high.
func (g *generator) pickNear(low, high int, usual ...int) int {
	near := lists.Filter(g.numbers, func(n int) bool { return low <= n && n <= high })
	if g.Chance(75) && len(near) > 0 {
		return pick(g, near...)
	}
	return pick(g, usual...)
}

// large returns a number that is large, if a limit allows that.
func (g *generator) large(limit int) int {
	usual := lists.Filter(build.LargeNumbers, func(n int) bool { return n <= limit })
	if len(usual) == 0 {
		return limit
	}
	return g.pickNear(4, limit, usual...)
}

// rank returns a rank for a tensor that is free to have any.
func (g *generator) rank() int {
	switch {
	case g.in[allLarge]:
		return len(g.cube)
	case g.in[quotations] && len(g.ranks) > 0 && g.Chance(85):
		return pick(g, g.ranks...)
	case g.in[quotations]:
		return 2 + g.Choose(highestRank-1)
	case g.in[highRank] && g.TOSA:
		return pick(g, 5, highestRank)
	case g.in[highRank]:
		return g.pickNear(5, mentionedRank+1, 5, highestRank, highestRank)
	case g.isLarge() || g.in[longLists]:
		return pick(g, 1, 2, 2, 2, 3, 3, usualRank)
	case g.in[equalSizes]:
		return pick(g, 2, 3, 3, 3, 3, 3, usualRank, usualRank, usualRank)
	}
	return pick(g, 1, 2, 2, 2, 3, 3, usualRank, usualRank, 0)
}

// length returns how many operands an op is to have, if it can have any number.
func (g *generator) length(usual ...int) int {
	if g.in[longLists] && !g.Chance(15) {
		return g.pickNear(4, mentionedLength+1, 4, 5, 6, 7, 8, longestList)
	}
	return pick(g, usual...)
}
