package tensor

import (
	"encoding/binary"
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// inTosa reports whether TOSA can spell a node. It has no tensors without elements.
func (g *Graph) inTosa(n Node) bool {
	switch n.Op.(type) {
	case Leaf, Foreign, Result, Size, Extract, Apply:
		return true // they come from the input, or do not concern tensors
	}
	op, ok := n.Op.(tosaOp)
	for _, t := range append(each(n.In, g.Type), n.Type) {
		ok = ok && !slices.Contains(t.Shape, index.Const(0)) && t.Elem().Kind != mlir.IndexType && len(t.Shape) <= g.tosaLimits.rank
	}
	switch n.Op.(type) {
	case Transpose, Broadcast, Slice, Pad:
		ok = ok && (isIdentity(n.Op) || g.tosaLimits.copies("", n.Type.Elem()))
	}
	return ok && op.inTosa(g, n)
}

func isIdentity(op Op) bool {
	t, ok := op.(Transpose)
	return ok && slices.IsSorted(t.Perm)
}

// isTosaOnly reports whether an op has no spelling in another dialect.
func isTosaOnly(op Op) bool {
	switch op := op.(type) {
	case Generic:
		return op.Body.spelling == asTosa
	case Reduce, Matmul, Convolve:
		return true
	}
	return false
}

// tosa reports whether to spell a new node in TOSA: in a function that mixes
// dialects, a node follows the op that it replaces.
func (r *raiser) tosa(n Node) bool { return (r.pureTosa || dialect(r.at.op) == "tosa") && r.inTosa(n) }

// tosaSplat returns a constant tensor that repeats a constant scalar.
func (r *raiser) tosaSplat(scalar Term, shape []index.Expr) *mlir.Value {
	t, _ := r.tensor(r.elem(scalar), shape)
	splat := Splat{t, r.fact(scalar).data.bits, false}
	if v := r.spares[r.head(splat, t, 0)]; v != nil {
		return v
	}
	splat.tosa = !r.pureTosa
	return r.spare(splat)
}

// alignment returns the shape that lets TOSA broadcast x along the axes that a map leaves out.
func (g *Graph) alignment(x Term, axes []int, rank int) []index.Expr {
	shape := ones(rank)
	for d, a := range axes {
		if a != UnitAxis {
			shape[a] = g.Shape(x)[d]
		}
	}
	return shape
}

func (g *Graph) canAlign(x Term, axes []int, rank int) bool {
	var order []int
	for d, a := range axes {
		if !g.Shape(x)[d].Is(1) {
			order = append(order, a)
		}
	}
	if !distinctAxes(order, rank) || !slices.IsSorted(order) {
		return false
	}
	shape := g.alignment(x, axes, rank)
	return slices.Equal(shape, g.Shape(x)) || g.canReshape(g.elem(x), shape)
}

func (r *raiser) aligned(x Term, axes []int, rank int) *mlir.Value {
	shape := r.alignment(x, axes, rank)
	if slices.Equal(shape, r.Shape(x)) {
		return r.value(x)
	}
	t, _ := r.tensor(r.elem(x), shape)
	return r.tosaReshape(r.value(x), t)
}

// TosaShape is a constant of type !tosa.shape.
type TosaShape struct{ Sizes []index.Expr }

var (
	_ = define[TosaShape]("", "sizes")
	_ = views("tosa.const_shape", func(v *viewer) Term { return v.holds(index.Consts(v.op.Attrs.Ints("values"))) }, "values")
	_ = views("tosa.dim", viewTosaDim, "axis")
	_ = views("tosa.concat_shape", func(v *viewer) Term { return v.derives(slices.Concat(each(v.op.Operands, v.held)...)) })
	_ = views("tosa.slice_shape", viewSliceShape)
	_ = views("tosa.add_shape tosa.sub_shape tosa.mul_shape tosa.div_floor_shape tosa.div_ceil_shape "+
		"tosa.mod_shape tosa.min_shape tosa.max_shape", viewShapeArithmetic)
)

// holds views an op whose result is the given shape.
func (v *viewer) holds(sizes []index.Expr) Term {
	if len(sizes) != v.result.Type.Width || slices.Contains(sizes, index.Invalid) {
		return Refused
	}
	if v.sizes = sizes; !allStatic(sizes) {
		return Refused
	}
	return v.Make(TosaShape{sizes})
}

// derives is holds for an op that computes its result.
func (v *viewer) derives(sizes []index.Expr) Term {
	if v.answered = true; !v.options.Reify {
		return Refused
	}
	return v.holds(sizes)
}

func viewTosaDim(v *viewer) Term {
	if shape, axis := v.Shape(v.in(0)), v.axis("axis"); 0 <= axis && axis < len(shape) {
		return v.derives(shape[axis : axis+1])
	}
	return Refused
}

func viewSliceShape(v *viewer) Term {
	sizes, start := v.held(v.op.Operands[0]), v.fact(v.in(1)).data
	if start == nil || !start.splat || start.bits > uint64(len(sizes)) || int(start.bits)+v.result.Type.Width > len(sizes) {
		return Refused
	}
	return v.derives(sizes[start.bits:][:v.result.Type.Width])
}

func viewShapeArithmetic(v *viewer) Term {
	f := map[string]sizeFunc{
		"tosa.add_shape": index.Expr.Add, "tosa.sub_shape": index.Expr.Sub, "tosa.mul_shape": index.Expr.Mul,
		"tosa.div_floor_shape": natural(index.Expr.FloorDiv), "tosa.div_ceil_shape": natural(index.Expr.CeilDiv),
		"tosa.mod_shape": natural(index.Expr.Mod), "tosa.min_shape": index.Expr.Min, "tosa.max_shape": index.Expr.Max,
	}[v.op.Name]
	a, b := v.held(v.op.Operands[0]), v.held(v.op.Operands[1])
	return v.derives(each(count(min(len(a), len(b))), func(d int) index.Expr { return f(a[d], b[d]) }))
}

func (op TosaShape) infer(g *Graph, _ []Term) (*Type, error) {
	return g.typed(mlir.TosaShape(len(op.Sizes)), nil), nil
}

func (TosaShape) inTosa(*Graph, Node) bool   { return true }
func (TosaShape) usage(*Meter, Node) cost.Op { return cost.Op{Name: "tosa.const_shape"} }

func (op TosaShape) emit(r *raiser, n Node) *mlir.Value {
	var bytes []byte
	for _, size := range op.Sizes {
		bytes = binary.LittleEndian.AppendUint64(bytes, uint64(size.Int()))
	}
	values := &mlir.Elements{Type: mlir.Tensor([]int64{int64(len(op.Sizes))}, mlir.Index), Load: func() []byte { return bytes }}
	return r.add("tosa.const_shape", n.Type.MLIR, nil, attr("values", values))
}

func (r *raiser) tosaShape(sizes []int64) *mlir.Value { return r.spare(TosaShape{index.Consts(sizes)}) }
