package tensor

import (
	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/mlir"
)

// Transpose makes axis Perm[i] of a tensor its axis i. A copy is the identity transpose.
type Transpose struct{ Perm []int }

var (
	_ = define[Transpose]("transpose", "x", "perm")
	_ = views("linalg.transpose", func(v *viewer) Term {
		t := v.Make(Transpose{v.axes("permutation")}, v.in(0))
		if t != Refused {
			v.agree(v.Shape(t), v.Shape(v.in(1)))
		}
		return t
	}, "permutation")
	_ = views("tosa.transpose", func(v *viewer) Term { return v.Make(Transpose{v.axes("perms")}, v.in(0)) }, "perms")
	_ = views("tosa.identity", func(v *viewer) Term { return v.Make(Transpose{count(len(v.Shape(v.in(0))))}, v.in(0)) })
)

func (op Transpose) infer(g *Graph, in []Term) (*Type, error) {
	if !g.hasRank(in[0], len(op.Perm)) || !distinctAxes(op.Perm, len(op.Perm)) {
		return nil, errMismatch
	}
	return g.tensor(g.elem(in[0]), pick(g.Shape(in[0]), op.Perm))
}

func (Transpose) usage(m *Meter, n Node) cost.Op { return m.moves("linalg.transpose", n, n.In[0]) }

func (op Transpose) fold(in []dense.Tensor, shape []int) dense.Tensor {
	return in[0].Broadcast(inverse(op.Perm), shape)
}

func (Transpose) inTosa(*Graph, Node) bool { return true }

func (op Transpose) emit(r *raiser, n Node) *mlir.Value {
	switch x := r.operand(n.In[0]); {
	case len(op.Perm) == 0:
		return x
	case r.tosa(n):
		return r.add("tosa.transpose", n.Type.MLIR, list(x), attr("perms", mlir.IntArray{Width: 32, Values: convert[int64](op.Perm)}))
	default:
		return r.add("linalg.transpose", n.Type.MLIR, list(x, r.destination(n.Type)), intsAttr("permutation", op.Perm))
	}
}
