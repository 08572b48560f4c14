package hlogen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

func unary(g *generator, x *value) *value {
	switch {
	case build.IsFloat(g.elem):
		return g.plain(x.Type, pick(g, "negate", "abs", "floor", "ceil", "sign", "round_nearest_even", "round_nearest_afz"), x)
	case g.elem[0] == 'u':
		return g.plain(x.Type, pick(g, "negate", "not", "popcnt"), x)
	}
	return g.plain(x.Type, pick(g, "negate", "not", "abs", "sign", "count_leading_zeros"), x)
}

func (g *generator) combine(x, y *value) *value {
	names := []string{"add", "add", "add", "subtract", "multiply", "multiply", "maximum", "minimum", "divide"}
	if !build.IsFloat(g.elem) {
		names = append(names[:len(names)-1], "and", "or", "xor")
	}
	if g.Chance(50) {
		x, y = y, x
	}
	return g.plain(x.Type, pick(g, names...), x, y)
}

func binary(g *generator, x *value) *value {
	if x.Rank() > 0 && g.Chance(30) {
		axes := slices.Sorted(slices.Values(g.someAxes(x.Rank())))
		return g.combine(x, g.spread(g.source(lists.Pick(x.Shape, axes)), axes, x.Shape))
	}
	return g.combine(x, g.source(x.Shape))
}

// twins combines two pads of one shape, as a gradient does. They may overlap, touch or lie apart.
func twins(g *generator, x *value) *value {
	if x.Rank() == 0 {
		return nil
	}
	axis, border, none := g.Choose(x.Rank()), g.scalar(), g.amounts(x, 0)
	room := x.Shape[axis] + pick(g, 0, 0, 1, -1)
	shifted := func(x *value, before int) *value {
		low, high := slices.Clone(none), slices.Clone(none)
		if low[axis], high[axis] = before, room-before; g.Chance(10) {
			border = g.scalar()
		}
		return g.padded(x, border, low, high, none)
	}
	a, b := shifted(x, 0), shifted(g.source(x.Shape), pick(g, room, room, room-1))
	if a == nil || b == nil {
		return nil
	}
	return g.combine(a, b)
}

func (g *generator) compare(direction string, x, y *value) *value {
	return g.op(x.Of("i1"), "compare", []*value{x, y}, fmt.Sprintf("%s, %s, %s : $", direction, x, y),
		"comparison_direction = #stablehlo<comparison_direction "+direction+">")
}

func choose(g *generator, x *value) *value {
	small := func() *value { return g.source(pick(g, x.Shape, nil)) }
	if g.Chance(30) {
		return g.plain(x.Type, "clamp", small(), x, small())
	}
	left := small()
	test := g.compare(pick(g, "LT", "LE", "GT", "GE", "EQ", "NE"), left, g.source(left.Shape))
	if left.Fits(x.Type) && g.Chance(30) {
		return g.plain(x.Type, "convert", test)
	}
	return g.plain(x.Type, "select", test, x, g.source(x.Shape))
}

// convert goes to another type and back, with some data movement between.
func convert(g *generator, x *value) *value {
	elem, other := g.elem, pick(g, "i32", "i8", "i64", "ui8")
	if build.IsFloat(elem) {
		other = pick(g, "f32", "f64", "f32")
	}
	values := g.Values
	g.elem, g.Values = other, nil
	y := g.plain(x.Of(other), "convert", x)
	if moved := pick(g, transpose, pad, slice, concatenate, reshape)(g, y); moved != nil {
		y = moved
	}
	g.elem, g.Values = elem, values
	return g.plain(y.Of(elem), "convert", y)
}

// moved returns a value of some shape, which may be a transpose or a broadcast.
func (g *generator) moved(shape []int) *value {
	switch axes := g.Shuffled(len(shape)); g.Choose(4) {
	case 0:
		return g.along(shape, "transpose", g.source(lists.Pick(shape, axes)), "permutation", lists.Inverse(axes))
	case 1:
		axes = axes[:max(len(axes)-1, 0)]
		return g.spread(g.source(lists.Pick(shape, axes)), axes, shape)
	}
	return g.source(shape)
}

func dot(g *generator, x *value) *value {
	order := g.Shuffled(x.Rank())
	batches := min(pick(g, 0, 0, 1), x.Rank())
	paired := order[:min(batches+pick(g, 1, 1, 2, 0), x.Rank())]
	sizes := append(lists.Pick(x.Shape, paired), []int{pick(g, 2, 3, 1), 2}[:g.Choose(3)]...)
	places := g.Shuffled(len(sizes))
	xs, axes := []*value{x, g.moved(lists.Pick(sizes, lists.Inverse(places)))}, [][]int{paired, places[:len(paired)]}
	if g.Chance(50) {
		slices.Reverse(xs)
		slices.Reverse(axes)
	}
	shape := slices.Clone(sizes[:batches])
	for i, x := range xs {
		shape = append(shape, lists.Pick(x.Shape, lists.Without(x.Axes(), axes[i]...))...)
	}
	numbers := lists.Map([][]int{axes[0][:batches], axes[1][:batches], axes[0][batches:], axes[1][batches:]}, build.List)
	return g.op(g.tensor(shape), "dot_general", xs,
		fmt.Sprintf("%s, batching_dims = %s x %s, contracting_dims = %s x %s%s : $",
			build.Join(xs), numbers[0], numbers[1], numbers[2], numbers[3], pick(g, "", ", precision = [DEFAULT, HIGHEST]")),
		fmt.Sprintf("dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = %s, rhs_batching_dimensions = %s, "+
			"lhs_contracting_dimensions = %s, rhs_contracting_dimensions = %s>", numbers[0], numbers[1], numbers[2], numbers[3]))
}

// reducer returns a region that applies an op to two elements, or for "" takes the second.
func (g *generator) reducer(name string) string {
	args := []*value{g.Fresh(g.tensor(nil)), g.Fresh(g.tensor(nil))}
	return g.region(args, func() []*value {
		if name == "" {
			return args[1:]
		}
		return []*value{g.plain(g.tensor(nil), name, args...)}
	})
}

func reduce(g *generator, x *value) *value {
	axes, name, start := g.someAxes(x.Rank()), pick(g, "add", "add", "maximum", "minimum", "multiply"), g.scalar()
	if neutral, ok := map[string]int{"add": 0, "multiply": 1}[name]; ok && !strings.HasPrefix(g.elem, "complex") && g.Chance(70) {
		start = g.constant(g.tensor(nil), build.Numeral(g.elem, neutral))
	}
	return g.op(g.tensor(lists.Pick(x.Shape, lists.Without(x.Axes(), axes...))), "reduce", []*value{x, start},
		fmt.Sprintf("(%s init: %s) applies stablehlo.%s across dimensions = %s : $", x, start, name, build.List(axes)),
		"dimensions = "+build.Array(axes), g.reducer(name))
}

// slides say how a window moves along some axes, and how often it fits.
type slides struct {
	window, strides, bases, dilations, places []int
	padding                                   []string
}

// slide returns those for some sizes. The window fits at least once.
func (g *generator) slide(sizes []int) (s slides) {
	for _, n := range sizes {
		window, stride, base, dilation, low, high := 1, 1, 1, 1, 0, 0
		if g.Chance(70) {
			window, stride, dilation, low, high = pick(g, 2, 3, 1), pick(g, 1, 1, 2), pick(g, 1, 1, 1, 2), pick(g, 0, 0, 1), pick(g, 0, 0, 1)
		}
		if g.Chance(5) {
			base = 2
		}
		room := (n-1)*base + low + high - (window-1)*dilation
		if room < 0 {
			high, room = high-room, 0
		}
		s.window, s.strides, s.bases, s.dilations = append(s.window, window), append(s.strides, stride), append(s.bases, base), append(s.dilations, dilation)
		s.places, s.padding = append(s.places, room/stride+1), append(s.padding, build.List([]int{low, high}))
	}
	return s
}

func (s slides) attrs(bases, dilations string) string {
	return fmt.Sprintf("window_strides = %s, %s = %s, %s = %s, padding = dense<%s> : tensor<%dx2xi64>",
		build.Array(s.strides), bases, build.Array(s.bases), dilations, build.Array(s.dilations), build.List(s.padding), len(s.padding))
}

func reduceWindow(g *generator, x *value) *value {
	if x.Rank() == 0 || x.Count() == 0 {
		return nil
	}
	s := g.slide(x.Shape)
	return g.op(g.tensor(s.places), "reduce_window", []*value{x, g.scalar()}, "",
		"window_dimensions = "+build.Array(s.window)+", "+s.attrs("base_dilations", "window_dilations"), g.reducer(pick(g, "add", "maximum")))
}

func convolution(g *generator, x *value) *value {
	if x.Rank() < 3 || x.Count() == 0 {
		return nil
	}
	// Each layout gives the role of each axis: batch or output feature, feature, and then space.
	layouts := [][]int{g.Shuffled(x.Rank()), g.Shuffled(x.Rank()), g.Shuffled(x.Rank())}
	for i := range layouts {
		if g.Chance(70) { // only the feature axis is out of order
			layouts[i] = slices.Insert(lists.Without(x.Axes(), 1), g.Choose(x.Rank()), 1)
		}
	}
	if b, f := slices.Index(layouts[2], 0), slices.Index(layouts[2], 1); f < b { // jaxlib's interpreter aborts
		layouts[2][b], layouts[2][f] = 1, 0
	}
	sizes := lists.Pick(x.Shape, lists.Inverse(layouts[0]))
	s, batches, groups := g.slide(sizes[2:]), 1, pick(g, 1, 1, sizes[1])
	if groups == 1 && g.Chance(10) {
		batches = sizes[0]
	}
	features := batches * groups * pick(g, 1, 1, 2)
	w := g.moved(lists.Pick(append([]int{features, sizes[1] / groups}, s.window...), layouts[1]))
	labels := func(i int, first ...string) string {
		return build.List(lists.Pick(append(first, lists.Map(lists.Range(x.Rank()-2), strconv.Itoa)...), layouts[i]))
	}
	numbers := labels(0, "b", "f") + "x" + labels(1, "o", "i") + "->" + labels(2, "b", "f")
	counts := fmt.Sprintf("batch_group_count = %d : i64, feature_group_count = %d : i64", batches, groups)
	reversed := lists.Map(s.window, func(int) bool { return g.Chance(5) })
	return g.op(g.tensor(lists.Pick(append([]int{sizes[0] / batches, features}, s.places...), layouts[2])), "convolution", []*value{x, w},
		fmt.Sprintf("(%s, %s) dim_numbers = %s, window = {stride = %s, pad = %s, lhs_dilate = %s, rhs_dilate = %s, reverse = %s} {%s} : $",
			x, w, numbers, build.List(s.strides), build.List(s.padding), build.List(s.bases), build.List(s.dilations), build.List(reversed), counts),
		fmt.Sprintf("dimension_numbers = #stablehlo.conv<%s>, %s, %s, window_reversal = array<i1: %s>",
			numbers, counts, s.attrs("lhs_dilation", "rhs_dilation"), build.Join(reversed)))
}
