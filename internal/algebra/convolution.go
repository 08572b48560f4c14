package algebra

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/index"
)

// Convolution slides a filter w along the spatial axes of an image x, without
// padding, and accumulates onto init. A pool is one whose body ignores the filter.
// Unless the body accumulates, init is an empty tensor.
//
// Layout gives a role to each axis of x, of w and of the result. A depthwise
// convolution or a pool has a group for each channel. The reductions run in
// the order of the filter's axes. Strides and Dilations are by spatial axis.
type Convolution struct {
	Body               *Body
	Layout             [][]int
	Strides, Dilations []int
}

// The roles of an axis in a [Convolution]. Spatial axis i has the role SpatialAxis + i.
const (
	BatchAxis = iota
	GroupAxis
	InputChannelAxis
	OutputChannelAxis
	SpatialAxis
)

// maxStep keeps the extent of a window from overflowing.
const maxStep = 1 << 20

var _ = Define[Convolution]("convolution", "body", "init", "x", "w", "layout", "strides", "dilations")

// Infer implements [Op].
func (op Convolution) Infer(g *Graph, in []Term) (*Type, error) {
	if len(op.Layout) != 3 || len(op.Strides) != len(op.Dilations) || !g.Elem(in[0]).Equal(op.Body.Elem) {
		return nil, ErrMismatch
	}
	for i, t := range []Term{in[1], in[2], in[0]} {
		if !g.HasRank(t, len(op.Layout[i])) || !DistinctAxes(op.Layout[i], SpatialAxis+len(op.Strides)) {
			return nil, ErrMismatch
		}
	}
	x, w, out := op.sizes(g, in)
	for role := range SpatialAxis {
		if g.disagree(x[role], w[role]) || g.disagree(x[role], out[role]) || g.disagree(w[role], out[role]) {
			return nil, ErrMismatch
		}
	}
	for i, stride := range op.Strides {
		role, dilation := SpatialAxis+i, op.Dilations[i]
		if !x[role].Valid() || !w[role].Valid() || !out[role].Valid() || min(stride, dilation) < 1 || max(stride, dilation) > maxStep {
			return nil, ErrMismatch
		}
		one := index.Const(1)
		last := out[role].Sub(one).Mul(index.Const(int64(stride))).Add(w[role].Sub(one).Mul(index.Const(int64(dilation))))
		if g.Negative(x[role].Sub(one).Sub(last)) {
			return nil, Refusal("the window leaves the image")
		}
	}
	return g.Types.Tensor(op.Body.Elem, g.Shape(in[0]))
}

// sizes returns those of the image, the filter and the result, by role. A role that is missing has an invalid one.
func (op Convolution) sizes(g *Graph, in []Term) (x, w, out []index.Expr) {
	byRole := func(t Term, roles []int) []index.Expr {
		sizes := slices.Repeat([]index.Expr{index.Invalid}, SpatialAxis+len(op.Strides))
		for d, role := range roles {
			sizes[role] = g.Shape(t)[d]
		}
		return sizes
	}
	return byRole(in[1], op.Layout[0]), byRole(in[2], op.Layout[1]), byRole(in[0], op.Layout[2])
}

func (g *Graph) disagree(a, b index.Expr) bool {
	return a.Valid() && b.Valid() && g.Sizes.Equal(a, b) == index.False
}

// Work implements [Op]. Its reductions are the window's axes, and then any input channel.
func (op Convolution) Work(g *Graph, n Node) Work {
	work := g.Reads(cost.Convolution, n, n.In[1:]...)
	for _, c := range op.Body.Captures {
		work.In = append(work.In, c.Type)
	}
	_, w, _ := op.sizes(g, n.In)
	work.Reduced, work.Steps = slices.Clone(w[SpatialAxis:]), 1
	if w[InputChannelAxis].Valid() {
		work.Reduced = append(work.Reduced, w[InputChannelAxis])
	}
	if len(op.Layout[1]) > len(op.Strides) { // no pool
		work.Steps = 2
	}
	work.Strides = index.Consts(op.Strides)
	return work
}
