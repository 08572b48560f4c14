package gen

import (
	"slices"
)

// maxTosaRank is the limit of TOSA's level 8K.
const maxTosaRank = 6

var (
	floats   = []string{"f32", "f16"}
	wide     = []string{"f32", "f16", "i32"}
	integers = []string{"i8", "i16", "i32"}
	// movable leaves out i48, which TOSA has no layout op for.
	movable = []string{"f32", "f16", "i8", "i16", "i32", "i1"}
)

var profileSteps = []weighted{
	{8, only(movable, shallowPad)}, {6, only(movable, reshape)}, {5, only(movable, deepen)}, {14, only(movable, transpose)},
	{6, only(movable, tosaSlice)}, {4, only(movable, concat)}, {10, only(movable, tile)}, {1, only(movable, reverse)},
	{5, only(movable, convert)}, {2, tosaIdentity},
	{5, only(wide, tosaUnary)}, {8, only(wide, tosaBinary)}, {3, only(floats, tosaReduce)}, {2, only(wide, compare)},
	{4, only(floats, tosaMatmul)}, {3, only(floats, tosaConv)}, {2, only(floats, tosaPool)},
	{6, only(integers, bitwise)}, {4, only([]string{"i1"}, bitwise)},
	{14, only([]string{"i8", "i16"}, wideningMatmul)}, {3, only([]string{"i48"}, rescale)},
}

// only limits a step to some element types.
func only(elems []string, s step) step {
	return func(g *generator, x *value) *value {
		if !slices.Contains(elems, x.elem) {
			return nil
		}
		return s(g, x)
	}
}

// shallowPad pads an x of low rank. MLIR 22 holds the number of amounts, two for each dim, to the limit on ranks.
func shallowPad(g *generator, x *value) *value {
	if 2*x.rank() > maxTosaRank {
		return nil
	}
	return pad(g, x)
}

// deepShape returns a small shape of a high rank.
func (g *generator) deepShape() []int64 {
	return each(upTo(int(g.between(4, maxTosaRank))), func(int) int64 { return pick[int64](g, 1, 2, 2, 2, 3) })
}

// deepen splits sizes of x, up to the highest rank.
func deepen(g *generator, x *value) *value {
	if x.rank() == 0 || x.rank() == maxTosaRank {
		return nil
	}
	shape := slices.Clone(x.shape)
	for range g.between(1, int64(maxTosaRank-x.rank())) {
		d := g.random.IntN(len(shape))
		factor := g.divisor(shape[d])
		shape = slices.Replace(shape, d, d+1, shape[d]/factor, factor)
	}
	return g.tosaReshaped(x, shape)
}

// tosaCasts are those of the profiles that are defined on every element.
var tosaCasts = map[string][]string{
	"i1": integers, "i8": {"i1", "i16", "i32", "f16"}, "i16": {"i1", "i8", "i32", "f32"}, "i32": {"i1", "i8", "i16", "f32"},
	"f16": {"f32"}, "f32": {"f16"},
}

func convert(g *generator, x *value) *value {
	return g.mapped(x, pick(g, tosaCasts[x.elem]...), "cast", "", x)
}

func compare(g *generator, x *value) *value {
	return g.mapped(x, "i1", pick(g, "greater", "equal"), "", x, g.partner(x.elem, x.shape))
}

func bitwise(g *generator, x *value) *value {
	prefix := "bitwise_"
	if x.elem == "i1" {
		prefix = "logical_"
	}
	if g.chance(30) {
		return g.mapped(x, x.elem, prefix+"not", "", x)
	}
	other := g.partner(x.elem, each(x.shape, func(size int64) int64 { return pick(g, 1, size, size) }))
	return g.mapped(x, x.elem, prefix+pick(g, "and", "or", "xor"), "", x, other)
}

// wideningMatmul multiplies i8 into i32, or i16 into i48. Its operands are often transposed.
func wideningMatmul(g *generator, x *value) *value {
	if x.rank() != 3 {
		k := g.divisor(x.count())
		x = g.tosaReshaped(x, []int64{1, x.count() / k, k})
	}
	if g.chance(50) {
		x = g.transposed(x, []int{0, 2, 1})
	}
	y, n, zero := like(x, map[string]string{"i8": "i32", "i16": "i48"}[x.elem]), g.between(1, 4), g.zero(x.elem)
	if g.chance(50) {
		y.shape[1] = n
		return g.tosaOp(y, "matmul", "", g.partner(x.elem, []int64{x.shape[0], n, x.shape[1]}), x, zero, zero)
	}
	y.shape[2] = n
	return g.tosaOp(y, "matmul", "", x, g.partner(x.elem, []int64{x.shape[0], x.shape[2], n}), zero, zero)
}

// rescale narrows an i48, by a factor that keeps any sum of products within 32 bits.
func rescale(g *generator, x *value) *value {
	const mode = " {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false}"
	elem := pick(g, integers...)
	return g.mapped(x, elem, "rescale", mode, x, g.single("i16", "16384"), g.single("i8", "30"), g.zero(x.elem), g.zero(elem))
}
