package gen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

var networkSteps = []weighted{
	{24, convolution}, {12, amidTransposes(convolution)}, {6, grouped}, {14, perChannel}, {5, relu}, {3, residual},
	{4, pad}, {5, slice}, {6, concat}, {2, collapse}, {2, reduce}, {2, matmul}, {2, amidTransposes(softmax)},
}

var tosaNetworkSteps = []weighted{
	{14, tosaConv}, {8, amidTransposes(tosaConv)}, {5, tosaPool}, {4, amidTransposes(tosaPool)}, {12, perChannel},
	{3, tosaUnary}, {4, pad}, {5, slice}, {6, concat}, {2, reshape}, {2, tosaMatmul},
}

// imageShape returns a batch, channels and one to three spatial sizes, with the channels first or last.
func (g *generator) imageShape() []int {
	spatial := pick(g, 1, 2, 2, 2, 3)
	if g.TOSA {
		spatial = 2
	}
	shape := []int{pick(g, 1, 1, 2)}
	for range spatial {
		shape = append(shape, g.between(2, 9-2*spatial))
	}
	return slices.Insert(shape, g.channelAxis(spatial+2), pick(g, 1, 2, 2, 3, 4, 4))
}

// channelAxis returns where the program mostly has its channels, in a tensor of some rank.
func (g *generator) channelAxis(rank int) int {
	if g.channelsFirst {
		return min(1, rank-1)
	}
	return rank - 1
}

// amidTransposes applies a step to x in another layout, most often that of other channels, and then restores the layout.
func amidTransposes(s step) step {
	return func(g *generator, x *value) *value {
		if x.Rank() < 2 {
			return nil
		}
		perm := append(lists.Without(x.Axes(), 1), 1)
		if g.Chance(30) {
			perm = g.Permutation(x.Rank())
		} else if !g.channelsFirst {
			perm = lists.Inverse(perm)
		}
		g.channelsFirst = !g.channelsFirst
		y := s(g, g.Transpose(x, perm))
		if g.channelsFirst = !g.channelsFirst; y == nil || y.Rank() != x.Rank() {
			return y
		}
		return g.Transpose(y, lists.Inverse(perm))
	}
}

// weights returns a tensor that is mostly a constant.
func (g *generator) weights(elem string, shape []int) *value {
	if g.Chance(35) {
		return g.partner(elem, shape)
	}
	return g.Varied(build.Tensor(elem, shape))
}

// convolution slides a filter or a pool over x, mostly in the program's layout.
func convolution(g *generator, x *value) *value {
	anyLayout := g.Chance(25)
	fits := lists.Filter(build.Convolutions, func(c build.Convolution) bool {
		return len(c.X) == x.Rank() && (anyLayout || c.X[g.channelAxis(x.Rank())] == 'c')
	})
	if len(fits) == 0 || x.Count() == 0 {
		return nil
	}
	c := pick(g, fits...)
	y := g.convolved(c, x)
	if y.Rank() > x.Rank() && (y.Rank() > maxRank || g.Chance(70)) { // it has a multiplier
		return g.Collapse(y, build.Joining(y.Rank(), x.Rank()-1))
	}
	return y
}

// grouped splits the channels of an image into groups, convolves each, and joins them again.
func grouped(g *generator, x *value) *value {
	if x.Rank() != 4 || x.Count() == 0 {
		return nil
	}
	axis := g.channelAxis(4)
	c := pick(g, lists.Filter(build.Convolutions, func(c build.Convolution) bool { return strings.IndexByte(c.X, 'g') == axis })...)
	groups, count := build.Joining(5, axis), g.Factor(x.Shape[axis])
	shape := slices.Replace(slices.Clone(x.Shape), axis, axis+1, count, x.Shape[axis]/count)
	return g.Collapse(g.convolved(c, g.Expand(x, groups, g.ExpandedSizes(x, groups, shape))), groups)
}

// quantized lists the convolutions that have a form with zero points.
var quantized = strings.Fields(`conv_2d_nchw_fchw conv_2d_nhwc_hwcf conv_2d_nhwc_fhwc conv_2d_ngchw_gfchw conv_2d_nhwgc_gfhwc
	conv_3d_ndhwc_dhwcf depthwise_conv_2d_nhwc_hwc depthwise_conv_2d_nhwc_hwcm`)

func (g *generator) convolved(c build.Convolution, x *value) *value {
	if g.Chance(35) {
		margins := lists.Map([]rune(c.X), func(axis rune) int { return min(strings.Count("dhw", string(axis)), pick(g, 1, 1, 0)) })
		x = g.Pad(x, build.Literals(margins), build.Literals(margins), build.Always(g.scalar(x.Elem)))
	}
	s, sizes := g.slide(c, x)
	if strings.HasPrefix(c.Name, "pooling") {
		return g.Convolve(s, x, g.Empty(x.Elem, build.Literals(s.Filter)), g.accumulator(x.Elem, sizes))
	}
	filter := g.weights(x.Elem, s.Filter)
	if x.Elem == "i8" && slices.Contains(quantized, c.Name) && g.Chance(60) {
		return g.Convolve(s, x, filter, g.accumulator("i32", sizes), g.scalar("i32"), g.scalar("i32"))
	}
	elem := x.Elem
	if wider[elem] != "" && g.Chance(30) {
		elem = wider[elem]
	}
	if channel := strings.IndexAny(c.Out, "fc"); g.Chance(25) { // a bias
		bias := g.weights(elem, []int{sizes[channel].N})
		return g.Convolve(s, x, filter, g.Broadcast(bias, []int{channel}, sizes))
	}
	return g.Convolve(s, x, filter, g.accumulator(elem, sizes))
}

// slide chooses a window that fits x, and returns the sizes of the result. It is often one element, or a patch.
func (g *generator) slide(c build.Convolution, x *value) (build.Slide, []index) {
	s := build.Slide{Convolution: c, Image: x.Shape}
	filter, result := map[rune]int{'f': g.between(1, 4), 'm': g.between(1, 2)}, map[rune]index{}
	result['f'], result['m'] = build.Literal(filter['f']), build.Literal(filter['m'])
	pointwise, patches := g.Chance(20), g.Chance(20)
	for d, axis := range c.X {
		if filter[axis], result[axis] = x.Shape[d], g.Dim(x, d); !strings.ContainsRune("dhw", axis) {
			continue
		}
		stride, dilation := pick(g, 1, 1, 1, 2), pick(g, 1, 1, 1, 2)
		size := min(pick(g, 1, 2, 3, 3), (x.Shape[d]-1)/dilation+1)
		if pointwise {
			size = 1
		} else if patches {
			stride, dilation = size, 1
		}
		s.Strides, s.Dilations, filter[axis] = append(s.Strides, stride), append(s.Dilations, dilation), size
		result[axis] = g.Compute(g.Compute(result[axis], "-", build.Literal((size-1)*dilation)), "ceildiv", build.Literal(stride))
	}
	s.Filter = lists.Map([]rune(c.W), func(axis rune) int { return filter[axis] })
	return s, lists.Map([]rune(c.Out), func(axis rune) index { return result[axis] })
}

// perChannel scales, shifts or normalizes x by vectors, which mostly lie along its channels.
func perChannel(g *generator, x *value) *value {
	if x.Rank() == 0 || x.Count() == 0 {
		return nil
	}
	axis := pick(g, g.channelAxis(x.Rank()), g.channelAxis(x.Rank()), g.channelAxis(x.Rank()), g.Choose(x.Rank()))
	names := pick(g, []string{"mul"}, []string{"mul"}, []string{"add"}, []string{"mul", "add"}, []string{"sub", "mul", "mul", "add"})
	if g.TOSA {
		shape := slices.Repeat([]int{1}, x.Rank())
		shape[axis] = x.Shape[axis]
		for _, name := range names {
			x = g.TosaMap(name, x.Elem, x, g.weights(x.Elem, shape))
		}
		return x
	}
	suffix := "i"
	if build.IsFloat(x.Elem) {
		suffix, names[0] = "f", pick(g, names[0], names[0], names[0], "div")
	}
	ins := []build.Operand{build.Pointwise(x)}
	for range names {
		ins = append(ins, build.Access(g.weights(x.Elem, x.Shape[axis:axis+1]), []int{axis}))
	}
	return g.Generic(x.Axes(), ins, []build.Operand{build.Pointwise(g.destination(x, x.Elem))}, func(args []*value) []*value {
		y := args[0]
		for i, name := range names {
			y = g.Apply("arith."+name+suffix, y, args[1+i])
		}
		return []*value{y}
	})[0]
}

func relu(g *generator, x *value) *value {
	return g.Nest(build.Pointwise(x), build.Pointwise(g.destination(x, x.Elem)), func(in, _ *value) *value {
		zero := g.Number(x.Elem, build.Numeral(x.Elem, 0))
		return g.Select(g.Compare(in, zero), zero, in)
	})
}

func residual(g *generator, x *value) *value {
	return g.Named("add", g.destination(x, x.Elem), x, g.sibling(x))
}

func softmax(g *generator, x *value) *value {
	if x.Rank() == 0 || !build.IsFloat(x.Elem) {
		return nil
	}
	return g.Named(fmt.Sprintf("softmax dimension(%d)", g.Choose(x.Rank())), g.Empty(x.Elem, g.Dims(x)), x)
}
