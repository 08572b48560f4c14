package tosa

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// asConvolution is the form of tosa.conv2d and tosa.conv3d as an [algebra.Convolution].
// Its body captures the bias and the zero points, and does not accumulate.
var asConvolution = algebra.Form{Name: "tosa convolution", TensorsOnly: true}

func init() {
	spell(lower.Speller[algebra.Convolution]{Can: canConvolution, Describe: describeConvolution, Emit: emitConvolution})
}

// channelsLast returns TOSA's only layout.
func channelsLast(rank int) [][]int {
	space := lists.Range(algebra.SpatialAxis + rank)[algebra.SpatialAxis:]
	around := func(first, last int) []int { return slices.Concat([]int{first}, space, []int{last}) }
	return [][]int{
		around(algebra.BatchAxis, algebra.InputChannelAxis),
		around(algebra.OutputChannelAxis, algebra.InputChannelAxis),
		around(algebra.BatchAxis, algebra.OutputChannelAxis),
	}
}

// viewConvolution views the op as a pad with some value, and then a convolution.
func viewConvolution(v *lower.Viewer, pad algebra.Pad, value algebra.Term) algebra.Term {
	x, result := v.In(0), v.Result.Type
	if slices.Contains(result.Shape, mlir.Dynamic) || !algebra.AllStatic(v.Shape(x), v.Shape(v.In(1))) {
		return algebra.Refused
	}
	if !lists.All(slices.Concat(pad.Low, pad.High), func(n index.Expr) bool { return n.Is(0) }) {
		x = padded(v, x, pad, value)
	}
	f := bodyOf(v, "pad", "stride", "dilation")
	f.Form = asConvolution
	for _, extra := range v.Op.Operands[2:] {
		f.Captures = append(f.Captures, algebra.Capture{Value: v.Capture(extra), Type: v.Type(v.Class(extra))})
	}
	op := algebra.Convolution{Body: v.Intern(f), Layout: channelsLast(len(result.Shape) - 2), Strides: v.Axes("stride"), Dilations: v.Axes("dilation")}
	return v.Make(op, v.Make(v.Empty(result.Elem, index.Consts(result.Shape))), x, v.In(1))
}

// padded views the pad of an image. A level may allow no pad of its rank, so the channels are part of each row.
func padded(v *lower.Viewer, x algebra.Term, pad algebra.Pad, value algebra.Term) algebra.Term {
	shape := v.Shape(x)
	if !v.HasRank(x, len(pad.Low)) {
		return algebra.Refused
	}
	last := len(shape) - 1
	merged := func(sizes []index.Expr) []index.Expr {
		return append(slices.Clone(sizes[:last-1]), sizes[last-1].Mul(shape[last]))
	}
	rows := v.Make(algebra.Pad{Low: merged(pad.Low), High: merged(pad.High)}, v.Make(algebra.Reshape{Sizes: merged(shape)}, x), value)
	return v.Make(algebra.Reshape{Sizes: algebra.Padded(shape, pad.Low, pad.High)}, rows)
}

// canConvolution asks for a bias for each feature, and for a last window that ends with the image.
func canConvolution(b *lower.Block, op algebra.Convolution, n algebra.Node) bool {
	x, w, out := b.Shape(n.In[1]), b.Shape(n.In[2]), n.Type.Shape
	if op.Body.Form != asConvolution || !slices.EqualFunc(op.Layout, channelsLast(len(op.Strides)), slices.Equal) || !algebra.AllStatic(x, w, out) {
		return false
	}
	for i, stride := range op.Strides {
		if (out[1+i].Int()-1)*int64(stride)+(w[1+i].Int()-1)*int64(op.Dilations[i])+1 != x[1+i].Int() {
			return false
		}
	}
	bias := op.Body.Captures[0].Type.Shape
	return index.Product(bias).Is(1) || slices.Equal(bias, w[:1])
}

func describeConvolution(_ *lower.Meter, op algebra.Convolution, _ algebra.Node, usage cost.Op) []cost.Op {
	return lower.Renamed(usage, op.Body.Name)
}

func emitConvolution(r *lower.Raiser, op algebra.Convolution, n algebra.Node) *mlir.Value {
	operands := append(lists.Map(n.In[1:], r.Value), lists.Map(op.Body.Captures, r.Captured)...)
	return emitLike(r, op.Body, n, operands,
		lower.IntsAttr("dilation", op.Dilations), lower.IntsAttr("pad", make([]int, 2*len(op.Strides))), lower.IntsAttr("stride", op.Strides))
}
