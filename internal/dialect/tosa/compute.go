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

// Reduce is a TOSA reduction. It leaves its axis with size 1.
type Reduce struct {
	Body *algebra.Body
	Axis int
}

// Matmul is TOSA's batched matrix product, with a zero point for each factor.
type Matmul struct{ Body *algebra.Body }

// Convolve is a TOSA convolution or maximum pool. It first pads x with a
// scalar that the op dictates: its zero point, or the lowest number.
// Sizes are those of the result, but for the batch.
type Convolve struct {
	Body      *algebra.Body
	Low, High []index.Expr
	Sizes     []index.Expr
}

var (
	_ = algebra.Define[Reduce]("tosa_reduce", "body", "x", "axis")
	_ = algebra.Define[Matmul]("tosa_matmul", "body", "a", "b", "a_zero", "b_zero")
	_ = algebra.Define[Convolve]("tosa_convolve", "body", "x", "low", "high", "value", "others...", "sizes")
)

func init() {
	view("tosa.reduce_sum tosa.reduce_product tosa.reduce_min tosa.reduce_max tosa.reduce_all tosa.reduce_any", cost.Reduction,
		func(v *lower.Viewer) algebra.Term {
			return v.Make(Reduce{v.Intern(bodyOf(v, "axis")), v.Axis("axis")}, v.In(0))
		}, "axis", "nan_mode")
	view("tosa.matmul", cost.Contraction, func(v *lower.Viewer) algebra.Term { return v.Make(Matmul{v.Intern(bodyOf(v))}, v.Operands(0)...) })
	Dialect.Op("tosa.conv2d tosa.conv3d tosa.depthwise_conv2d tosa.max_pool2d",
		lower.OpInfo{View: viewConvolve, AllAttrs: true, Kind: cost.Convolution, Shape: sameBatch})
	Dialect.Op("tosa.transpose_conv2d tosa.avg_pool2d", lower.OpInfo{Kind: cost.Convolution, Shape: sameBatch})
	spell(lower.Speller[Reduce]{Describe: describeLike[Reduce], Emit: emitReduce})
	spell(lower.Speller[Matmul]{Name: "tosa.matmul", Emit: emitMatmul})
	spell(lower.Speller[Convolve]{Can: canConvolve, Describe: describeLike[Convolve], Emit: emitConvolve})
}

func sameBatch(v *lower.Viewer) []index.Expr {
	shape := slices.Clone(sameShape(v))
	for d := 1; d < len(shape); d++ {
		shape[d] = index.Invalid
	}
	return shape
}

// bodyOf returns a body that stands for the op itself, less some attributes.
func bodyOf(v *lower.Viewer, parameters ...string) *algebra.Body {
	return &algebra.Body{Form: form, Name: v.Op.Name, Attrs: lower.Opaque(v.Op.Attrs.Without(parameters...)), Elem: v.Result.Type.Elem}
}

func viewConvolve(v *lower.Viewer) algebra.Term {
	x := v.In(0)
	op := Convolve{Body: v.Intern(bodyOf(v, "pad")), Low: []index.Expr{{}}, High: []index.Expr{{}}, Sizes: index.Consts(v.Result.Type.Shape[1:])}
	for pair := range slices.Chunk(index.Consts(append(slices.Clone(v.Op.Attrs.Ints("pad")), 0, 0)), 2) {
		op.Low, op.High = append(op.Low, pair[0]), append(op.High, pair[len(pair)-1])
	}
	value := algebra.Refused
	if t, ok := algebra.Arithmetic(v.Elem(x)); ok && len(v.Op.Operands) == 1 {
		value = v.Make(v.Scalar(v.Elem(x), t.Lowest()))
	} else if ok && len(v.Op.Operands) == 5 {
		if value = v.Uniform(v.In(3)); value != algebra.Refused && v.Elem(x).Kind == mlir.FloatType {
			value = v.Make(v.Scalar(v.Elem(x), 0))
		}
	}
	if v.Op.Name == "tosa.conv2d" || v.Op.Name == "tosa.conv3d" {
		v.Also = func() algebra.Term { return viewConvolution(v, algebra.Pad{Low: op.Low, High: op.High}, value) }
	}
	return v.Make(op, append([]algebra.Term{x, value}, v.Operands(1)...)...)
}

func (op Reduce) Infer(g *algebra.Graph, in []algebra.Term) (*algebra.Type, error) {
	shape := slices.Clone(g.Shape(in[0]))
	if op.Axis < 0 || op.Axis >= len(shape) {
		return nil, algebra.ErrMismatch
	}
	shape[op.Axis] = index.Const(1)
	return g.Types.Tensor(op.Body.Elem, shape)
}

func (op Matmul) Infer(g *algebra.Graph, in []algebra.Term) (*algebra.Type, error) {
	if len(in) != 4 || !g.HasRank(in[0], 3) || !g.HasRank(in[1], 3) || !g.Elem(in[0]).Equal(g.Elem(in[1])) {
		return nil, algebra.ErrMismatch
	}
	a, b := g.Shape(in[0]), g.Shape(in[1])
	if g.Differ([]index.Expr{a[0], a[2]}, b[:2]) {
		return nil, algebra.ErrMismatch
	}
	return g.Types.Tensor(op.Body.Elem, []index.Expr{a[0], a[1], b[2]})
}

func (op Convolve) Infer(g *algebra.Graph, in []algebra.Term) (*algebra.Type, error) {
	if !g.HasRank(in[0], len(op.Low), len(op.High), len(op.Sizes)+1) || !algebra.AllStatic(op.Low, op.High) || g.Negative(slices.Concat(op.Low, op.High)...) {
		return nil, algebra.ErrMismatch
	}
	kernel := lower.AttrsOf(op.Body.Attrs).Ints("kernel")
	for d := range op.Low {
		amount := max(op.Low[d].Int(), op.High[d].Int())
		if spatial := 0 < d && d < len(op.Low)-1; !spatial && amount > 0 || spatial && d <= len(kernel) && amount >= kernel[d-1] {
			return nil, algebra.Refusal("the op cannot pad so")
		}
	}
	return g.Types.Tensor(op.Body.Elem, slices.Concat(g.Shape(in[0])[:1], op.Sizes))
}

func (op Reduce) Work(g *algebra.Graph, n algebra.Node) algebra.Work {
	work, axes := g.Reads(cost.Reduction, n, n.In...), lists.Range(len(n.Type.Shape))
	axes[op.Axis] = len(axes)
	work.Maps, work.Reduced, work.Steps = [][]int{axes}, g.Shape(n.In[0])[op.Axis:][:1], 1
	return work
}

func (Matmul) Work(g *algebra.Graph, n algebra.Node) algebra.Work {
	work := g.Reads(cost.Contraction, n, n.In...)
	work.Maps, work.Reduced, work.Steps = [][]int{{0, 1, 3}, {0, 3, 2}}, g.Shape(n.In[0])[2:], 2
	return work
}

func (op Convolve) Work(g *algebra.Graph, n algebra.Node) algebra.Work {
	work := g.Reads(cost.Convolution, n, slices.Concat(n.In[:1], n.In[2:])...)
	switch {
	case len(n.In) == 2:
		work.Reduced, work.Steps = index.Consts(lower.AttrsOf(op.Body.Attrs).Ints("kernel")), 1
	case op.Body.Name == "tosa.depthwise_conv2d":
		work.Reduced, work.Steps = g.Shape(n.In[2])[:2], 2
	default:
		work.Reduced, work.Steps = g.Shape(n.In[2])[1:], 2
	}
	work.Strides = index.Consts(lower.AttrsOf(op.Body.Attrs).Ints("stride"))
	return work
}

func canConvolve(_ *lower.Block, op Convolve, _ algebra.Node) bool {
	return slices.Max(algebra.StaticSizes(slices.Concat(op.Low, op.High))) <= maxKernel
}

// describeLike names an op whose first parameter is its body.
func describeLike[T algebra.Op](m *lower.Meter, _ T, n algebra.Node, usage cost.Op) []cost.Op {
	return lower.Renamed(usage, m.Block.Body(n.Parameters[0]).Name)
}

func emitReduce(r *lower.Raiser, op Reduce, n algebra.Node) *mlir.Value {
	return emitLike(r, op.Body, n, lists.Map(n.In, r.Value), lower.IntAttr("axis", 32, op.Axis))
}

func emitMatmul(r *lower.Raiser, op Matmul, n algebra.Node) *mlir.Value {
	return emitLike(r, op.Body, n, lists.Map(n.In, r.Value))
}

func emitConvolve(r *lower.Raiser, op Convolve, n algebra.Node) *mlir.Value {
	var amounts []index.Expr
	for d := 1; d < len(op.Low)-1; d++ {
		amounts = append(amounts, op.Low[d], op.High[d])
	}
	return emitLike(r, op.Body, n, lists.Map(slices.Concat(n.In[:1], n.In[2:]), r.Value), lower.SizesAttr("pad", amounts))
}

// emitLike builds the op that a body stands for.
func emitLike(r *lower.Raiser, f *algebra.Body, n algebra.Node, operands []*mlir.Value, attrs ...mlir.NamedAttr) *mlir.Value {
	return r.Add(f.Name, n.Type.MLIR, operands, slices.Concat(lower.AttrsOf(f.Attrs), attrs)...)
}
