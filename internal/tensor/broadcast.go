package tensor

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// Broadcast makes axis i of a tensor axis Axes[i] of a result with the given
// sizes, and repeats it along the others. The axes may be in any order.
type Broadcast struct {
	Axes  []int
	Sizes []index.Expr
}

var (
	_ = define[Broadcast]("broadcast", "x", "axes", "sizes")
	_ = views("linalg.broadcast", func(v *viewer) Term {
		sizes, added := v.Shape(v.in(1)), v.axes("dimensions")
		return v.spread(v.in(0), without(count(len(sizes)), added), sizes)
	}, "dimensions")
	_ = views("tosa.tile", viewTile)
)

func without(axes, gone []int) []int {
	return slices.DeleteFunc(slices.Clone(axes), func(a int) bool { return slices.Contains(gone, a) })
}

// spread views an op that only copies x, whose axes it reads as an indexing map says.
func (v *viewer) spread(x Term, axes []int, sizes []index.Expr) Term {
	var kept []index.Expr
	for d, a := range axes {
		if a != UnitAxis {
			kept = append(kept, v.Shape(x)[d])
		}
	}
	x, axes = v.reshaped(x, kept), without(axes, []int{UnitAxis})
	if !distinctAxes(axes, len(sizes)) {
		return Refused
	}
	v.agree(kept, pick(sizes, axes))
	if len(axes) == len(sizes) {
		return v.Make(Transpose{inverse(axes)}, x)
	}
	sizes = slices.Clone(sizes)
	for d, a := range axes {
		sizes[a] = kept[d]
	}
	return v.Make(Broadcast{axes, sizes}, x)
}

// A tile of an axis of size n by m is a broadcast to m x n, flattened.
func viewTile(v *viewer) Term {
	x, multiples := v.in(0), v.held(v.op.Operands[1])
	if len(multiples) != len(v.Shape(x)) {
		return Refused
	}
	var sizes, tiled []index.Expr
	var axes []int
	for d, n := range v.Shape(x) {
		m := multiples[d]
		if !m.Is(1) {
			sizes = append(sizes, m)
		}
		if tiled = append(tiled, n.Mul(m)); n.Is(1) && !m.Is(1) {
			axes = append(axes, UnitAxis)
		} else {
			axes, sizes = append(axes, len(sizes)), append(sizes, n)
		}
	}
	return v.reshaped(v.spread(x, axes, sizes), tiled)
}

func (op Broadcast) infer(g *Graph, in []Term) (*Type, error) {
	if !g.hasRank(in[0], len(op.Axes)) || !distinctAxes(op.Axes, len(op.Sizes)) || g.differ(g.Shape(in[0]), pick(op.Sizes, op.Axes)) {
		return nil, errMismatch
	}
	return g.tensor(g.elem(in[0]), op.Sizes)
}

func (Broadcast) usage(m *Meter, n Node) cost.Op {
	usage := m.moves("linalg.broadcast", n, n.In[0])
	if m.g.pureTosa {
		usage.Count++ // a reshape comes first
	}
	return usage
}

func (op Broadcast) fold(in []dense.Tensor, shape []int) dense.Tensor {
	return in[0].Broadcast(op.Axes, shape)
}

func (op Broadcast) inTosa(g *Graph, n Node) bool {
	return len(op.Sizes) > 0 && g.canAlign(n.In[0], op.Axes, len(op.Sizes)) && allStatic(pick(op.Sizes, without(count(len(op.Sizes)), op.Axes)))
}

func (op Broadcast) emit(r *raiser, n Node) *mlir.Value {
	if r.tosa(n) {
		multiples := staticSizes(op.Sizes)
		for _, a := range op.Axes {
			multiples[a] = 1
		}
		return r.add("tosa.tile", n.Type.MLIR, list(r.aligned(n.In[0], op.Axes, len(op.Sizes)), r.tosaShape(multiples)))
	}
	x, dest := r.operand(n.In[0]), r.destination(n.Type)
	if slices.IsSorted(op.Axes) && slices.Equal(x.Type.Shape, pick(n.Type.MLIR.Shape, op.Axes)) {
		return r.add("linalg.broadcast", n.Type.MLIR, list(x, dest), intsAttr("dimensions", without(count(len(op.Sizes)), op.Axes)))
	}
	rank := len(op.Sizes)
	result := r.add("linalg.generic", n.Type.MLIR, list(x, dest), mapsAttr(rank, rank, nil, op.Axes), iteratorsAttr(rank, 0))
	region := result.Def.AddRegion(n.Type.Elem(), n.Type.Elem())
	region.Ops = []*mlir.Op{mlir.NewOp("linalg.yield", region.Args[:1], nil)}
	return result
}
