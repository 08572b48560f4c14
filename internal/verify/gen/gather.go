package gen

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

var gatherSteps = []weighted{
	{14, resample}, {12, take}, {4, takeAlong}, {3, tensorGather}, {4, amidTransposes(resample)}, {4, amidTransposes(take)},
	{2, softmax}, {4, amidTransposes(softmax)},
	{10, pointwise}, {4, namedPointwise}, {10, slice}, {3, pad}, {3, concat}, {3, collapse}, {3, expand}, {3, broadcast}, {2, reduce},
}

var tosaGatherSteps = []weighted{
	{14, tosaGather}, {5, amidTransposes(tosaGather)}, {6, resize}, {8, amidTransposes(resize)},
	{6, only(integers, requantize)}, {10, only(integers, amidTransposes(requantize))},
	{5, only(wide, tosaUnary)}, {5, only(wide, tosaBinary)}, {4, convert}, {8, slice}, {3, pad}, {3, concat}, {4, reshape},
}

// formula returns a count, and positions below n for it: a slice, a flip, a broadcast, an upsampling, a roll, a tiling or a pad.
func (g *generator) formula(n int) (int, *build.Formula) {
	i, first, step := build.Counter, g.Choose(n), pick(g, 1, 1, 2, 3)
	switch g.Choose(9) {
	case 0:
		return (n - first + step - 1) / step, i.By("*", step).By("+", first)
	case 1:
		return first/step + 1, build.Fixed(first).With("-", i.By("*", step))
	case 2:
		return n, build.Fixed(n-1).With("-", i)
	case 3:
		return g.between(1, 3), build.Fixed(first)
	case 4:
		return n * step, i.By("floordiv", step)
	case 5:
		return n, i.By("+", first).By("mod", n)
	case 6:
		return n * step, i.By("mod", n)
	case 7:
		return n + first + g.Choose(n), build.Reflected(n, first)
	}
	return n + step + g.Choose(2), build.Clamped(n, step)
}

func resample(g *generator, x *value) *value {
	if x.Rank() == 0 || x.Count() == 0 {
		return nil
	}
	axis := g.Choose(x.Rank())
	count, f := g.formula(x.Shape[axis])
	return g.Resample(x, axis, count, f)
}

// positions returns a list of numbers below n. They follow a formula, exactly or with a slip, or none.
func (g *generator) positions(n int) []int {
	if g.Chance(30) {
		return lists.Map(lists.Range(g.between(1, 6)), func(int) int { return g.Choose(n) })
	}
	count, f := g.formula(n)
	list := f.Positions(count)
	if g.Chance(25) {
		list[g.Choose(count)] = g.Choose(n)
	}
	return list
}

// cycled returns a constant of some shape that repeats a list.
func (g *generator) cycled(elem string, shape, list []int) *value {
	return g.Table(build.Tensor(elem, shape), func(i int) string { return strconv.Itoa(list[i%len(list)]) })
}

// bounded returns what brings any integer below n.
func (g *generator) bounded(n int) func(*value) *value {
	return func(v *value) *value {
		number := func(n int) *value { return g.Number(v.Elem, strconv.Itoa(n)) }
		if g.Chance(50) {
			return g.Apply("arith.remui", v, number(n))
		}
		return g.Apply("arith.minsi", g.Apply("arith.maxsi", v, number(0)), number(n-1))
	}
}

// indices returns a tensor of numbers below n that depend on data.
func (g *generator) indices(elem string, shape []int, n int) *value {
	data := g.Argument(build.Tensor(elem, shape))
	if g.TOSA {
		number := func(n int) *value {
			return g.Dense(build.Tensor(elem, slices.Repeat([]int{1}, len(shape))), strconv.Itoa(n))
		}
		return g.TosaMap("minimum", elem, g.TosaMap("bitwise_and", elem, data, number(7)), number(n-1))
	}
	return g.Nest(build.Pointwise(data), build.Pointwise(g.Empty(elem, g.Dims(data))), func(in, _ *value) *value { return g.bounded(n)(in) })
}

// take reads whole slices, as an embedding does.
func take(g *generator, x *value) *value {
	if x.Rank() == 0 || x.Count() == 0 {
		return nil
	}
	axis, elem := g.Choose(x.Rank()), pick(g, "i64", "i32")
	n, list := x.Shape[axis], g.positions(x.Shape[axis])
	shape := []int{len(list)}
	if rows := g.Factor(len(list)); x.Rank() < maxRank && g.Chance(30) {
		shape = []int{rows, len(list) / rows}
	}
	switch g.Choose(4) {
	case 0:
		return g.Take(x, axis, g.indices(elem, shape, n), nil)
	case 1:
		return g.Take(x, axis, g.source(elem, shape), g.bounded(n))
	}
	return g.Take(x, axis, g.Integers(pick(g, elem, "index"), shape, list), nil)
}

// takeAlong has an index for each element.
func takeAlong(g *generator, x *value) *value {
	if x.Rank() == 0 || x.Count() == 0 {
		return nil
	}
	axis, sizes := g.Choose(x.Rank()), g.Dims(x)
	sizes[axis] = build.Literal(g.between(1, 4))
	indices := g.weights("i64", build.Numbers(sizes))
	return g.Lookup(x, sizes, []build.Operand{build.Pointwise(indices)}, func(elements []*value) []index {
		position := lists.Map(x.Axes(), g.Position)
		position[axis] = g.ToIndex(g.bounded(x.Shape[axis])(elements[0]))
		return position
	})
}

func tensorGather(g *generator, x *value) *value {
	if x.Rank() == 0 || x.Rank() >= maxRank || x.Count() == 0 || !x.IsStatic() {
		return nil
	}
	axes := slices.Sorted(slices.Values(g.Shuffled(x.Rank())[:min(pick(g, 1, 1, 2), x.Rank())]))
	n := slices.Min(lists.Pick(x.Shape, axes))
	list := g.positions(n)
	shape := []int{len(list), len(axes)}
	if g.Chance(40) {
		return g.TensorGather(x, g.indices("i32", shape, n), axes, g.Chance(50))
	}
	return g.TensorGather(x, g.cycled(pick(g, "index", "i32"), shape, list), axes, g.Chance(50))
}

// tosaGather reads along any axis, which it first makes the middle one of three.
func tosaGather(g *generator, x *value) *value {
	if x.Rank() == 0 {
		return nil
	}
	if x.Rank() != 3 {
		axis := g.Choose(x.Rank())
		x = g.Reshape(x, []int{lists.Product(x.Shape[:axis]), x.Shape[axis], lists.Product(x.Shape[axis+1:])})
	}
	list := g.positions(x.Shape[1])
	shape := []int{x.Shape[0], len(list)}
	switch g.Choose(5) {
	case 0, 1:
		return g.TosaGather(x, g.indices("i32", shape, x.Shape[1]))
	case 2:
		list = append(list, g.Choose(x.Shape[1])) // so that the batches differ
	}
	return g.TosaGather(x, g.cycled("i32", shape, list))
}

func resize(g *generator, x *value) *value {
	if x.Rank() == 2 || x.Rank() == 3 {
		x = g.Reshape(x, append(slices.Repeat([]int{1}, 4-x.Rank()), x.Shape...))
	}
	if x.Rank() != 4 || x.Elem != "i8" && !build.IsFloat(x.Elem) {
		return nil
	}
	return g.TosaResize(x, g.zoom(x.Shape[1]), g.zoom(x.Shape[2]), g.Chance(40))
}

// zoom scales an axis of size n: by 2 with or without half-pixel centres, or in any other way.
func (g *generator) zoom(n int) build.Zoom {
	z := pick(g, build.Zoom{Up: 4, Down: 2, Offset: -1, Border: 1}, build.Zoom{Up: 2, Down: 1, Border: 1}, build.Zoom{Up: 1, Down: 1})
	if g.Chance(40) {
		z = build.Zoom{Up: g.between(1, 3), Down: g.between(1, 3)}
		z.Offset = -g.Choose(z.Up)
		z.Border = -(((n-1)*z.Up - z.Offset) % z.Down)
	}
	return z
}

// requantize rescales integers, mostly by a factor for each channel. No product leaves 32 bits.
func requantize(g *generator, x *value) *value {
	if x.Rank() == 0 {
		return nil
	}
	perChannel, count := g.Chance(70), 1
	if perChannel {
		count = x.Shape[x.Rank()-1]
	}
	shift := map[string]int{"i8": 30, "i16": 36, "i32": 40}[x.Elem]
	multipliers := g.Table(build.Tensor("i32", []int{count}), func(int) string { return strconv.Itoa(1<<30 + g.Choose(1<<30)) })
	shifts := g.Table(build.Tensor("i8", []int{count}), func(int) string { return strconv.Itoa(shift + g.Choose(3)) })
	zero := func(elem string) *value {
		if elem == "i8" {
			return g.Single(elem, g.number(elem))
		}
		return g.Zero(elem)
	}
	elem := pick(g, "i8", "i8", "i16", "i32")
	mode := fmt.Sprintf("input_unsigned = false, output_unsigned = false, per_channel = %t, rounding_mode = SINGLE_ROUND, scale32 = true", perChannel)
	return g.Tosa("rescale", x.Of(elem), mode, x, multipliers, shifts, zero(x.Elem), zero(elem))
}
