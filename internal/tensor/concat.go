package tensor

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/mlir"
)

// Concat joins tensors along an axis.
type Concat struct{ Axis int }

var (
	_ = define[Concat]("concat", "xs...", "axis")
	_ = views("tensor.concat", func(v *viewer) Term { return v.concat(v.axis("dim")) }, "dim")
	_ = views("tosa.concat", func(v *viewer) Term { return v.concat(v.axis("axis")) }, "axis")
)

func (v *viewer) concat(axis int) Term {
	xs := each(v.op.Operands, v.class)
	t := v.Make(Concat{axis}, xs...)
	if t != Refused {
		others := without(count(len(v.Shape(t))), []int{axis})
		for _, x := range xs {
			v.agree(pick(v.Shape(x), others), pick(v.Shape(t), others))
		}
	}
	return t
}

func (op Concat) infer(g *Graph, in []Term) (*Type, error) {
	if len(in) == 0 || op.Axis < 0 || op.Axis >= len(g.Shape(in[0])) {
		return nil, errMismatch
	}
	shape := slices.Clone(g.Shape(in[0]))
	for _, x := range in[1:] {
		if !g.hasRank(x, len(shape)) || !g.elem(x).Equal(g.elem(in[0])) {
			return nil, errMismatch
		}
		for d, n := range g.Shape(x) {
			switch {
			case d == op.Axis:
				shape[d] = shape[d].Add(n)
			case g.differ(shape[d:d+1], g.Shape(x)[d:d+1]):
				return nil, errMismatch
			case n.Static():
				shape[d] = n
			}
		}
	}
	return g.tensor(g.elem(in[0]), shape)
}

// A back end copies each piece by itself, so a concat is no fewer ops than the inserts that it stands for.
func (Concat) usage(m *Meter, n Node) cost.Op {
	usage := m.moves("tensor.concat", n, n.In...)
	usage.Count = len(n.In)
	return usage
}

func (op Concat) fold(in []dense.Tensor, shape []int) dense.Tensor {
	result, offsets := dense.New(in[0].Width, shape), make([]int, len(shape))
	for _, x := range in {
		result.Slice(offsets, x.Shape, nil).Set(x)
		offsets[op.Axis] += x.Shape[op.Axis]
	}
	return result
}

func (Concat) inTosa(g *Graph, n Node) bool {
	return len(n.In) <= g.tosaLimits.pieces && g.tosaLimits.copies("tosa.concat", n.Type.Elem())
}

func (op Concat) emit(r *raiser, n Node) *mlir.Value {
	if r.tosa(n) {
		return r.add("tosa.concat", n.Type.MLIR, each(n.In, r.operand), intAttr("axis", 32, op.Axis))
	}
	return r.add("tensor.concat", n.Type.MLIR, each(n.In, r.operand), intAttr("dim", 64, op.Axis))
}
