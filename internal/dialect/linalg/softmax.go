package linalg

import (
	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// Softmax is linalg.softmax, which does not read its destination.
type Softmax struct{ Axis int }

var _ = algebra.Define[Softmax]("softmax", "x", "axis")

func init() {
	view("linalg.softmax", cost.Other, viewSoftmax, "dimension")
	lower.Spell(Dialect, lower.Speller[Softmax]{Name: "linalg.softmax", Emit: func(r *lower.Raiser, op Softmax, n algebra.Node) *mlir.Value {
		return r.Add("linalg.softmax", n.Type.MLIR, lower.Values(r.Operand(n.In[0]), r.Scratch(n.Type)), lower.IntAttr("dimension", 64, op.Axis))
	}})
}

func viewSoftmax(v *lower.Viewer) algebra.Term {
	if !v.Elem(v.In(0)).Equal(v.Result.Type.Elem) {
		return algebra.Refused
	}
	v.Agree(v.Shape(v.In(0)), v.Shape(v.In(1)))
	return v.Make(Softmax{v.Axis("dimension")}, v.In(0))
}

// Infer implements [algebra.Op].
func (op Softmax) Infer(g *algebra.Graph, in []algebra.Term) (*algebra.Type, error) {
	if op.Axis < 0 || op.Axis >= len(g.Shape(in[0])) || g.Elem(in[0]).Kind != mlir.FloatType {
		return nil, algebra.ErrMismatch
	}
	return g.Types.Tensor(g.Elem(in[0]), g.Shape(in[0]))
}

// Work implements [algebra.Op].
func (Softmax) Work(g *algebra.Graph, n algebra.Node) algebra.Work {
	return g.Reads(cost.Other, n, n.In...)
}
