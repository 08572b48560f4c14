package stablehlo

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// A convolution or a reduce_window is viewed as the algebra's convolution of a pad. Its plan takes that pad in again.

func init() {
	view("stablehlo.convolution", cost.Convolution, viewConvolution, "dimension_numbers", "feature_group_count", "batch_group_count",
		"precision_config", "window_strides", "padding", "lhs_dilation", "rhs_dilation", "window_reversal")
	view("stablehlo.reduce_window", cost.Convolution, viewPool, "window_dimensions", "window_strides", "base_dilations", "window_dilations", "padding")
	spellByPlan(func(g *algebra.Graph, op algebra.Convolution, n algebra.Node, reach bool) *plan {
		start, isFill := repeated(g, n.In[0])
		switch {
		case isFill && op.Body.Form == asProduct && start == 0:
			return planConvolution(g, op, n, reach)
		case isFill && op.Body.Form == asReduction:
			return planPool(g, op, n, start, reach)
		}
		return nil
	})
}

// viewWindows views an op whose window slides along some axes of its first operand, which it pads with a scalar.
func viewWindows(v *lower.Viewer, op algebra.Convolution, slides []mlir.Slide, init, border, w algebra.Term) algebra.Term {
	x := v.In(0)
	low, high := make([]int64, len(op.Layout[0])), make([]int64, len(op.Layout[0]))
	for i, s := range slides {
		if s.BaseDilation != 1 || min(s.Low, s.High) < 0 {
			return algebra.Refused
		}
		d := slices.Index(op.Layout[0], algebra.SpatialAxis+i)
		low[d], high[d] = s.Low, s.High
		op.Strides, op.Dilations = append(op.Strides, int(s.Stride)), append(op.Dilations, int(s.Dilation))
	}
	if pad := (algebra.Pad{Low: index.Consts(low), High: index.Consts(high)}); !allAre(slices.Concat(pad.Low, pad.High), 0) {
		x = v.Make(pad, x, border)
	}
	return v.Make(op, init, x, w)
}

// viewConvolution knows plain and depthwise convolutions. They sum over the window and within that over
// the channels, whatever the filter's layout, so the view may have to transpose it.
func viewConvolution(v *lower.Viewer) algebra.Term {
	axes, w := mlir.ConvolutionAxes(v.Op.Attrs.Get("dimension_numbers")), v.In(1)
	space := lists.Map(lists.Range(len(axes[0])-2), func(i int) int { return algebra.SpatialAxis + i })
	roles := [][]int{{algebra.BatchAxis, algebra.InputChannelAxis}, {algebra.OutputChannelAxis, algebra.InputChannelAxis}, {algebra.BatchAxis, algebra.OutputChannelAxis}}
	_, isNumber := algebra.Arithmetic(v.Elem(v.In(0)))
	switch groups, shape := v.Axis("feature_group_count"), v.Shape(w); {
	case !isNumber && v.Elem(v.In(0)).Kind != mlir.IntType: // its zero is not known
		return algebra.Refused
	case v.Axis("batch_group_count") != 1 || !allAre(sizesOf(v, "window_reversal"), 0):
		return algebra.Refused
	case groups > 1 && shape[axes[1][0]].Is(int64(groups)) && shape[axes[1][1]].Is(1):
		roles[0][1], roles[1][0], roles[2][1] = algebra.GroupAxis, algebra.GroupAxis, algebra.GroupAxis
	case groups > 1:
		return algebra.Refused
	}
	op := algebra.Convolution{Body: v.Intern(productBody(v))}
	for i, own := range roles {
		op.Layout = append(op.Layout, lists.Pick(slices.Concat(own, space), lists.Inverse(axes[i])))
	}
	if !lists.All([]int{0, 2}, func(i int) bool { return slices.IsSorted(append(axes[i][:1:1], axes[i][2:]...)) }) {
		return algebra.Refused // rules count on pixels in the order of batch and then space
	}
	if order := slices.Concat(space, roles[1][1:]); !slices.IsSorted(axes[1][2:]) || !sumsChannelsLast(v.Shape(w), op.Layout[1]) {
		w, op.Layout[1] = v.Make(algebra.Transpose{Perm: slices.Concat(axes[1][2:], axes[1][1:2], axes[1][:1])}, w), append(order, roles[1][0])
	}
	if d := slices.Index(op.Layout[1], algebra.InputChannelAxis); roles[1][0] == algebra.GroupAxis && w != algebra.Refused {
		w, op.Layout[1] = v.Reshaped(w, slices.Delete(slices.Clone(v.Shape(w)), d, d+1)), lists.Without(op.Layout[1], algebra.InputChannelAxis)
	}
	return viewWindows(v, op, mlir.SlidesOf(v.Op, len(space)), zeroFill(v), v.Make(v.Scalar(v.Elem(v.In(0)), 0)), w)
}

// viewPool takes the first two axes along which nothing slides for the batch and the groups.
func viewPool(v *lower.Viewer) algebra.Term {
	f, start := reducerBody(v)
	if start == algebra.Refused {
		return start
	}
	var image, filter []int
	var slides []mlir.Slide
	var sizes []index.Expr
	window, inert := sizesOf(v, "window_dimensions"), []int{algebra.BatchAxis, algebra.GroupAxis}
	for d, s := range mlir.SlidesOf(v.Op, len(window)) {
		if window[d].Is(1) && len(inert) > 0 && s == (mlir.Slide{Stride: 1, BaseDilation: 1, Dilation: 1}) {
			image, inert = append(image, inert[0]), inert[1:]
			continue
		}
		role := algebra.SpatialAxis + len(slides)
		image, filter, slides, sizes = append(image, role), append(filter, role), append(slides, s), append(sizes, window[d])
	}
	op := algebra.Convolution{Body: v.Intern(f), Layout: [][]int{image, filter, image}}
	return viewWindows(v, op, slides, v.Make(algebra.Fill{Sizes: resultShape(v)}, start), start, v.Make(v.Empty(f.Elem, sizes)))
}

// summed returns the roles of a filter's axes along which sums run, in their order.
func summed(shape []index.Expr, roles []int) []int {
	return lists.Filter(lists.Pick(roles, solid(shape)), func(role int) bool { return role == algebra.InputChannelAxis || role >= algebra.SpatialAxis })
}

func sumsChannelsLast(shape []index.Expr, roles []int) bool {
	order := summed(shape, roles)
	return !slices.Contains(order[:max(len(order)-1, 0)], algebra.InputChannelAxis)
}

// An image is an operand with a role for each axis, and the padding of each role.
type image struct {
	class   algebra.Term
	roles   []int
	padding map[int][2]int64
}

// source returns a node of some op that makes an operand from an older class. So no chain of sources has a cycle.
func source[T algebra.Op](g *algebra.Graph, x algebra.Term, fits func(T, algebra.Node) bool) (T, algebra.Term, bool) {
	for _, n := range g.Members(x) {
		if op, ok := n.Op.(T); ok && (x < 0 || g.Find(n.In[0]) < g.Find(x)) && fits(op, n) {
			return op, n.In[0], true
		}
	}
	var none T
	return none, x, false
}

// unpadded returns the image before a pad of its spatial axes with some constant.
func (im image) unpadded(g *algebra.Graph, border uint64) image {
	pad, x, ok := source(g, im.class, func(pad algebra.Pad, n algebra.Node) bool {
		return g.IsConstant(n.In[1]) && g.Data(n.In[1]).Bits == border && algebra.AllStatic(pad.Low, pad.High) &&
			lists.All(lists.Range(len(im.roles)), func(d int) bool { return im.roles[d] >= algebra.SpatialAxis || pad.Low[d].Is(0) && pad.High[d].Is(0) })
	})
	if ok {
		im.class, im.padding = x, map[int][2]int64{}
		for d, role := range im.roles {
			im.padding[role] = [2]int64{pad.Low[d].Int(), pad.High[d].Int()}
		}
	}
	return im
}

// untransposed returns the image before a transpose.
func (im image) untransposed(g *algebra.Graph) image {
	if t, x, ok := source(g, im.class, func(algebra.Transpose, algebra.Node) bool { return true }); ok {
		im.class, im.roles = x, lists.Pick(im.roles, lists.Inverse(t.Perm))
	}
	return im
}

// slidesFor returns the window's sizes and its attributes, along the axes of some roles.
// It reports false if more windows fit the image than the node has.
func slidesFor(g *algebra.Graph, op algebra.Convolution, n algebra.Node, x image, roles []int, dilations string) (window []int, attrs []mlir.NamedAttr, ok bool) {
	var strides, gaps []int
	var amounts []int64
	for _, role := range roles {
		size, stride, dilation := 1, 1, 1
		if i := role - algebra.SpatialAxis; i >= 0 {
			along := func(operand, layout int) int {
				return int(g.Shape(n.In[operand])[slices.Index(op.Layout[layout], role)].Int())
			}
			size, stride, dilation = along(2, 1), op.Strides[i], op.Dilations[i]
			if room := along(1, 0) - (size-1)*dilation - 1; size < 1 || room < 0 || room/stride+1 != along(0, 2) {
				return nil, nil, false
			}
		}
		pair := x.padding[role]
		window, strides, gaps, amounts = append(window, size), append(strides, stride), append(gaps, dilation), append(amounts, pair[:]...)
	}
	if len(roles) == 0 {
		return nil, nil, true
	}
	return window, []mlir.NamedAttr{lower.IntsAttr("window_strides", strides), lower.IntsAttr(dilations, gaps), lower.Attr("padding", mlir.PaddingAttr(amounts))}, true
}

func planConvolution(g *algebra.Graph, op algebra.Convolution, n algebra.Node, reach bool) *plan {
	x := image{class: n.In[1], roles: op.Layout[0]}
	w := image{class: n.In[2], roles: op.Layout[1]}
	if reach {
		x, w = x.unpadded(g, 0).untransposed(g), w.untransposed(g)
	}
	space := lists.Filter(op.Layout[1], func(role int) bool { return role >= algebra.SpatialAxis })
	roles := [][]int{{algebra.BatchAxis, algebra.InputChannelAxis}, {algebra.OutputChannelAxis, algebra.InputChannelAxis}, {algebra.BatchAxis, algebra.OutputChannelAxis}}
	groups, filter := 1, moves(nil)
	if d := slices.Index(x.roles, algebra.GroupAxis); d >= 0 {
		roles[0][1], roles[1][0], roles[2][1] = algebra.GroupAxis, algebra.GroupAxis, algebra.GroupAxis
		groups, filter = int(g.Shape(x.class)[d].Int()), reshaping(g, g.Type(w.class), append(slices.Clip(g.Shape(w.class)), index.Const(1)))
		w.roles = append(slices.Clip(w.roles), algebra.InputChannelAxis)
	}
	var axes [][]int
	for i, own := range [][]int{x.roles, w.roles, op.Layout[2]} {
		if axes = append(axes, lists.Map(slices.Concat(roles[i], space), func(role int) int { return slices.Index(own, role) })); len(axes[i]) != len(own) || !algebra.DistinctAxes(axes[i], len(own)) {
			return nil
		}
	}
	if axes[2][1] < axes[2][0] { // the reference interpreter cannot run it
		return nil
	}
	_, attrs, ok := slidesFor(g, op, n, x, space, "rhs_dilation")
	if !ok || groups < 1 || !sumsChannelsLast(g.Shape(n.In[2]), op.Layout[1]) {
		return nil
	}
	attrs = append(attrs, lower.Attr("dimension_numbers", mlir.ConvolutionAttr(axes)), lower.IntAttr("feature_group_count", 64, groups), lower.IntAttr("batch_group_count", 64, 1))
	return &plan{
		name: "stablehlo.convolution", attrs: append(attrs, lower.AttrsOf(op.Body.Attrs)...), work: op.Work(g, n),
		operands: []operand{{x.class, nil}, {w.class, filter}},
	}
}

func planPool(g *algebra.Graph, op algebra.Convolution, n algebra.Node, start uint64, reach bool) *plan {
	x := image{class: n.In[1], roles: op.Layout[0]}
	if reach {
		x = x.unpadded(g, start)
	}
	order := summed(g.Shape(n.In[2]), op.Layout[1])
	inOrder := slices.Equal(order, lists.Filter(x.roles, func(role int) bool { return slices.Contains(order, role) }))
	window, attrs, ok := slidesFor(g, op, n, x, x.roles, "window_dilations")
	if !ok || !mayStart(op.Body, start) || !slices.Equal(x.roles, op.Layout[2]) || len(op.Layout[1]) != len(op.Strides) || !inOrder && !inAnyOrder(op.Body) {
		return nil
	}
	return &plan{
		name: "stablehlo.reduce_window", attrs: append(attrs, lower.IntsAttr("window_dimensions", window)), work: op.Work(g, n),
		operands: []operand{{x.class, nil}}, reducer: op.Body.Name, start: &start,
	}
}
