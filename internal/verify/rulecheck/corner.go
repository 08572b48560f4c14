package rulecheck

import (
	"slices"
	"strconv"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/internal/verify/build"
)

// A corner is a way for a program to be unusual. Chance alone seldom gets
// there, and a program that was unusual in every way would be slow to run.
// So each aims for one corner, and at times for another.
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
	corners // how many there are
)

// aims lists the corners that share a pattern's trials. It leaves out those
// that mean nothing to its ops, and repeats those where mistakes are likeliest.
func (p *pattern) aims() []corner {
	aims := []corner{ordinary, equalSizes, highRank, highRank, zeroSizes, unitSizes, dynamicSizes, dynamicSizes, booleans}
	if p.takes("perm", "axes", "maps") {
		aims = append(aims, equalSizes)
	}
	large := []corner{largeSizes}
	if p.takes("low", "offsets") {
		large = append(large, largeAmounts)
	}
	if p.takes("strides", "others") {
		large = append(large, largeStrides)
	}
	if p.takes("xs") {
		large = append(large, longLists)
	}
	if len(p.numbers) > 0 {
		return slices.Concat(aims, large, large, []corner{largeSizes})
	}
	return append(aims, large...)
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
)

// The largest numbers in a rule that are taken for a rank, a length and a size.
const mentionedRank, mentionedLength, mentionedSize = 8, 32, 1 << 20

// mentioned returns the numbers at and beside those in a rule, in the defs
// that it calls and in the declarations of its file, in order. That is where
// its guards and conditionals change their minds.
func mentioned(rule *rulelang.Rule) []int {
	var numbers []int
	file := rule.Position.File
	unread := slices.Clone(file.Defs)
	var read func(e *rulelang.Expr)
	readClauses := func(clauses []*rulelang.Clause) {
		for _, c := range clauses {
			read(c.Value)
		}
	}
	read = func(e *rulelang.Expr) {
		if n, ok := constantValue(e); ok && 3 <= n && n <= mentionedSize {
			numbers = append(numbers, n-1, n, n+1)
		}
		called := func(d *rulelang.DefDecl) bool { return d.Name.Text == e.Text }
		if i := slices.IndexFunc(unread, called); i >= 0 && e.Kind == rulelang.Call {
			def := unread[i]
			unread = slices.Delete(unread, i, i+1)
			readClauses(def.Clauses)
			read(def.Result)
		}
		for _, arg := range e.Args {
			read(arg)
		}
	}
	readClauses(rule.Decl.Clauses)
	readClauses(rule.Decl.Results)
	for _, op := range file.Ops {
		readClauses(op.Requires)
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// constantValue returns the value of a number, or of a sum or a product of numbers.
func constantValue(e *rulelang.Expr) (int, bool) {
	if e.Kind == rulelang.Number {
		n, err := strconv.ParseInt(e.Text, 10, 32)
		return int(n), err == nil
	}
	if e.Kind != rulelang.Operator || len(e.Args) != 2 || e.Text != "+" && e.Text != "*" {
		return 0, false
	}
	a, okA := constantValue(e.Args[0])
	b, okB := constantValue(e.Args[1])
	ok := okA && okB && max(a, b) <= mentionedSize
	if e.Text == "+" {
		return a + b, ok
	}
	return a * b, ok
}

// elementLimit returns how many elements a tensor may have, so that each of
// some numbers can be one of its sizes, and a modest one can be two.
func elementLimit(numbers []int) int {
	limit := mostElements
	for _, n := range numbers {
		limit = max(limit, 4*n, min(2*n, 200)*min(2*n, 200))
	}
	return limit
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
	// maxElements limits each tensor.
	maxElements int
	// These are percentages.
	constants, zeros, strided, hollows int
}

// chooseStyle makes the first choices of a tape. Their number is fixed, so
// that changing one leaves the meaning of the later ones.
func (g *generator) chooseStyle() {
	g.in[g.Choose(int(corners))] = true
	if other := g.Choose(int(corners)); g.Chance(40) {
		g.in[other] = true
	}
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
