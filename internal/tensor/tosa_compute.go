package tensor

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// Reduce is a TOSA reduction. It leaves its axis with size 1.
type Reduce struct {
	Body *Body
	Axis int
}

// Matmul is TOSA's batched matrix product, with a zero point for each factor.
type Matmul struct{ Body *Body }

// Convolve is a TOSA convolution or maximum pool. It first pads x with a
// scalar that the op dictates: its zero point, or the lowest number.
// Sizes are those of the result, but for the batch.
type Convolve struct {
	Body      *Body
	Low, High []index.Expr
	Sizes     []index.Expr
}

var (
	_ = define[Reduce]("tosa_reduce", "body", "x", "axis")
	_ = define[Matmul]("tosa_matmul", "body", "a", "b", "a_zero", "b_zero")
	_ = define[Convolve]("tosa_convolve", "body", "x", "low", "high", "value", "others...", "sizes")

	_ = views("tosa.reduce_sum tosa.reduce_product tosa.reduce_min tosa.reduce_max tosa.reduce_all tosa.reduce_any",
		func(v *viewer) Term { return v.Make(Reduce{v.modelBody("axis"), v.axis("axis")}, v.in(0)) }, "axis", "nan_mode")
	_ = views("tosa.matmul", func(v *viewer) Term { return v.Make(Matmul{v.modelBody()}, each(v.op.Operands, v.class)...) })
	_ = views("tosa.conv2d tosa.conv3d tosa.depthwise_conv2d tosa.max_pool2d", viewConvolve, "*")
)

// modelBody returns a body that stands for the op itself, less some attributes.
func (v *viewer) modelBody(parameters ...string) *Body {
	return v.intern(&Body{spelling: asTosa, name: v.op.Name, attrs: v.op.Attrs.Without(parameters...), elem: v.result.Type.Elem})
}

func viewConvolve(v *viewer) Term {
	x := v.in(0)
	op := Convolve{Body: v.modelBody("pad"), Low: []index.Expr{{}}, High: []index.Expr{{}}, Sizes: index.Consts(v.result.Type.Shape[1:])}
	for pair := range slices.Chunk(index.Consts(append(slices.Clone(v.op.Attrs.Ints("pad")), 0, 0)), 2) {
		op.Low, op.High = append(op.Low, pair[0]), append(op.High, pair[len(pair)-1])
	}
	value := Refused
	if t, ok := number(v.elem(x)); ok && len(v.op.Operands) == 1 {
		value = v.Make(v.scalar(v.elem(x), t.Lowest()))
	} else if ok && len(v.op.Operands) == 5 {
		if value = v.uniform(v.in(3)); value != Refused && v.elem(x).Kind == mlir.FloatType {
			value = v.Make(v.scalar(v.elem(x), 0))
		}
	}
	return v.Make(op, append([]Term{x, value}, each(v.op.Operands[1:], v.class)...)...)
}

func (op Reduce) infer(g *Graph, in []Term) (*Type, error) {
	shape := slices.Clone(g.Shape(in[0]))
	if op.Axis < 0 || op.Axis >= len(shape) {
		return nil, errMismatch
	}
	shape[op.Axis] = index.Const(1)
	return g.tensor(op.Body.elem, shape)
}

func (op Matmul) infer(g *Graph, in []Term) (*Type, error) {
	if len(in) != 4 || !g.hasRank(in[0], 3) || !g.hasRank(in[1], 3) || !g.elem(in[0]).Equal(g.elem(in[1])) {
		return nil, errMismatch
	}
	a, b := g.Shape(in[0]), g.Shape(in[1])
	if g.differ([]index.Expr{a[0], a[2]}, b[:2]) {
		return nil, errMismatch
	}
	return g.tensor(op.Body.elem, []index.Expr{a[0], a[1], b[2]})
}

func (op Convolve) infer(g *Graph, in []Term) (*Type, error) {
	if !g.hasRank(in[0], len(op.Low), len(op.High), len(op.Sizes)+1) || !allStatic(op.Low, op.High) || g.negative(slices.Concat(op.Low, op.High)...) {
		return nil, errMismatch
	}
	kernel := op.Body.attrs.Ints("kernel")
	for d := range op.Low {
		amount := max(op.Low[d].Int(), op.High[d].Int())
		if spatial := 0 < d && d < len(op.Low)-1; !spatial && amount > 0 || spatial && d <= len(kernel) && amount >= kernel[d-1] {
			return nil, refusal("the op cannot pad so")
		}
	}
	return g.tensor(op.Body.elem, slices.Concat(g.Shape(in[0])[:1], op.Sizes))
}

func (Reduce) inTosa(*Graph, Node) bool { return true }
func (Matmul) inTosa(*Graph, Node) bool { return true }

func (op Convolve) inTosa(*Graph, Node) bool {
	return slices.Max(ints(slices.Concat(op.Low, op.High))) <= tosaMaxKernel
}

func (op Reduce) usage(m *Meter, n Node) cost.Op   { return m.moves(op.Body.name, n, n.In...) }
func (op Matmul) usage(m *Meter, n Node) cost.Op   { return m.moves(op.Body.name, n, n.In...) }
func (op Convolve) usage(m *Meter, n Node) cost.Op { return m.moves(op.Body.name, n, n.In...) }

func (op Reduce) emit(r *raiser, n Node) *mlir.Value {
	return r.likeModel(op.Body, n, each(n.In, r.value), intAttr("axis", 32, op.Axis))
}

func (op Matmul) emit(r *raiser, n Node) *mlir.Value {
	return r.likeModel(op.Body, n, each(n.In, r.value))
}

func (op Convolve) emit(r *raiser, n Node) *mlir.Value {
	var amounts []index.Expr
	for d := 1; d < len(op.Low)-1; d++ {
		amounts = append(amounts, op.Low[d], op.High[d])
	}
	return r.likeModel(op.Body, n, each(slices.Concat(n.In[:1], n.In[2:]), r.value), sizesAttr("pad", amounts))
}

func (r *raiser) likeModel(f *Body, n Node, operands []*mlir.Value, attrs ...mlir.NamedAttr) *mlir.Value {
	return r.add(f.name, n.Type.MLIR, operands, slices.Concat(f.attrs, attrs)...)
}
