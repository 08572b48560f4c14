package tosa

import (
	"encoding/binary"
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/dialect/arith"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// A constShape is a constant of type !tosa.shape.
type constShape struct{ Sizes []index.Expr }

var _ = algebra.Define[constShape]("", "sizes")

func init() {
	view("tosa.const_shape", cost.Scalar, func(v *lower.Viewer) algebra.Term { return holds(v, index.Consts(v.Op.Attrs.Ints("values"))) }, "values")
	view("tosa.dim", cost.Scalar, viewDim, "axis")
	view("tosa.concat_shape", cost.Scalar, func(v *lower.Viewer) algebra.Term {
		return derives(v, slices.Concat(lists.Map(v.Op.Operands, v.Held)...))
	})
	view("tosa.slice_shape", cost.Scalar, viewSliceShape)
	view(lower.Names(shapeArithmetic), cost.Scalar, viewShapeArithmetic)
	lower.Spell(Dialect, lower.Speller[constShape]{Name: "tosa.const_shape", Emit: emitShape})
}

// holds views an op whose result is the given shape.
func holds(v *lower.Viewer, sizes []index.Expr) algebra.Term {
	if len(sizes) != v.Result.Type.Width || slices.Contains(sizes, index.Invalid) {
		return algebra.Refused
	}
	if v.Holds = sizes; !algebra.AllStatic(sizes) {
		return algebra.Refused
	}
	return v.Make(constShape{sizes})
}

// derives is holds for an op that computes its result.
func derives(v *lower.Viewer, sizes []index.Expr) algebra.Term {
	if v.Answered = true; !v.Reifies() {
		return algebra.Refused
	}
	return holds(v, sizes)
}

func viewDim(v *lower.Viewer) algebra.Term {
	if shape, axis := v.Shape(v.In(0)), v.Axis("axis"); 0 <= axis && axis < len(shape) {
		return derives(v, shape[axis:axis+1])
	}
	return algebra.Refused
}

func viewSliceShape(v *lower.Viewer) algebra.Term {
	sizes, start := v.Held(v.Op.Operands[0]), v.Data(v.In(1))
	if start == nil || !start.Splat || start.Bits > uint64(len(sizes)) || int(start.Bits)+v.Result.Type.Width > len(sizes) {
		return algebra.Refused
	}
	return derives(v, sizes[start.Bits:][:v.Result.Type.Width])
}

var shapeArithmetic = map[string]arith.SizeFunc{
	"tosa.add_shape": index.Expr.Add, "tosa.sub_shape": index.Expr.Sub, "tosa.mul_shape": index.Expr.Mul,
	"tosa.div_floor_shape": arith.Natural(index.Expr.FloorDiv), "tosa.div_ceil_shape": arith.Natural(index.Expr.CeilDiv),
	"tosa.mod_shape": arith.Natural(index.Expr.Mod), "tosa.min_shape": index.Expr.Min, "tosa.max_shape": index.Expr.Max,
}

func viewShapeArithmetic(v *lower.Viewer) algebra.Term {
	f, a, b := shapeArithmetic[v.Op.Name], v.Held(v.Op.Operands[0]), v.Held(v.Op.Operands[1])
	return derives(v, lists.Map(lists.Range(min(len(a), len(b))), func(d int) index.Expr { return f(a[d], b[d]) }))
}

func (op constShape) Infer(g *algebra.Graph, _ []algebra.Term) (*algebra.Type, error) {
	return g.Types.Of(mlir.TosaShape(len(op.Sizes)), nil), nil
}

func (constShape) Work(g *algebra.Graph, n algebra.Node) algebra.Work { return g.Reads(cost.Scalar, n) }

func emitShape(r *lower.Raiser, op constShape, n algebra.Node) *mlir.Value {
	var bytes []byte
	for _, size := range op.Sizes {
		bytes = binary.LittleEndian.AppendUint64(bytes, uint64(size.Int()))
	}
	values := &mlir.Elements{Type: mlir.Tensor([]int64{int64(len(op.Sizes))}, mlir.Index), Load: func() []byte { return bytes }}
	return r.Add("tosa.const_shape", n.Type.MLIR, nil, lower.Attr("values", values))
}

func shapeOf(r *lower.Raiser, sizes []int64) *mlir.Value {
	return r.Shared(constShape{index.Consts(sizes)})
}
