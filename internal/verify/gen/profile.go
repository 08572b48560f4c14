package gen

import (
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

var (
	floats   = []string{"f32", "f16"}
	wide     = []string{"f32", "f16", "i32"}
	integers = []string{"i8", "i16", "i32"}
	// movable leaves out i48, which TOSA has no layout op for.
	movable = []string{"f32", "f16", "i8", "i16", "i32", "i1"}
)

var profileSteps = []weighted{
	{8, only(movable, shallowPad)}, {6, only(movable, reshape)}, {5, only(movable, deepen)},
	{6, only(movable, slice)}, {4, only(movable, concat)}, {10, only(movable, tile)},
	{5, only(movable, convert)}, {2, tosaIdentity},
	{5, only(wide, tosaUnary)}, {8, only(wide, tosaBinary)}, {3, only(floats, tosaReduce)}, {2, only(wide, compare)},
	{4, only(floats, tosaMatmul)}, {3, only(floats, tosaConv)}, {2, only(floats, tosaPool)},
	{6, only(integers, bitwise)}, {4, only([]string{"i1"}, bitwise)},
	{14, only([]string{"i8", "i16"}, wideningMatmul)}, {3, only([]string{"i48"}, rescale)},
}

// only limits a step to some element types.
func only(elems []string, s step) step {
	return func(g *generator, x *value) *value {
		if !slices.Contains(elems, x.Elem) {
			return nil
		}
		return s(g, x)
	}
}

// shallowPad pads an x of low rank. MLIR 22 holds the number of amounts, two for each dim, to the limit on ranks.
func shallowPad(g *generator, x *value) *value {
	if 2*x.Rank() > build.MaxTosaRank {
		return nil
	}
	return pad(g, x)
}

// deepShape returns a small shape of a high rank.
func (g *generator) deepShape() []int {
	return lists.Map(lists.Range(g.between(4, build.MaxTosaRank)), func(int) int { return pick(g, 1, 2, 2, 2, 3) })
}

// deepen splits sizes of x, up to the highest rank.
func deepen(g *generator, x *value) *value {
	if x.Rank() == 0 || x.Rank() == build.MaxTosaRank {
		return nil
	}
	shape, _ := g.Split(x.Shape, build.MaxTosaRank, 55)
	return g.reshaped(x, shape)
}

// tosaCasts are those of the profiles that are defined on every element.
var tosaCasts = map[string][]string{
	"i1": integers, "i8": {"i1", "i16", "i32", "f16"}, "i16": {"i1", "i8", "i32", "f32"}, "i32": {"i1", "i8", "i16", "f32"},
	"f16": {"f32"}, "f32": {"f16"},
}

func convert(g *generator, x *value) *value {
	return g.TosaMap("cast", pick(g, tosaCasts[x.Elem]...), x)
}

func compare(g *generator, x *value) *value {
	return g.TosaMap(pick(g, "greater", "equal"), "i1", x, g.partner(x.Elem, x.Shape))
}

func bitwise(g *generator, x *value) *value {
	prefix := "bitwise_"
	if x.Elem == "i1" {
		prefix = "logical_"
	}
	if g.Chance(30) {
		return g.TosaMap(prefix+"not", x.Elem, x)
	}
	other := g.partner(x.Elem, lists.Map(x.Shape, func(size int) int { return pick(g, 1, size, size) }))
	return g.TosaMap(prefix+pick(g, "and", "or", "xor"), x.Elem, x, other)
}

// wideningMatmul multiplies i8 into i32, or i16 into i48. Its operands are often transposed.
func wideningMatmul(g *generator, x *value) *value {
	if x.Rank() != 3 {
		k := g.Factor(x.Count())
		x = g.reshaped(x, []int{1, x.Count() / k, k})
	}
	if g.Chance(50) {
		x = g.Transpose(x, []int{0, 2, 1})
	}
	return g.multiplied(x)
}

// rescale narrows an i48, by a factor that keeps any sum of products within 32 bits.
func rescale(g *generator, x *value) *value {
	const mode = "input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false"
	elem := pick(g, integers...)
	return g.Tosa("rescale", x.Of(elem), mode, x, g.Single("i16", "16384"), g.Single("i8", "30"), g.Zero(x.Elem), g.Zero(elem))
}
