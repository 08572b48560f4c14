package tensor

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// Fill is a tensor whose elements are all one scalar. A splat constant is one too.
type Fill struct{ Sizes []index.Expr }

// Empty is a tensor of undefined elements, of the type that Like computes.
type Empty struct {
	Like  *Body
	Sizes []index.Expr
}

var (
	_ = define[Fill]("fill", "value", "sizes")
	_ = define[Empty]("empty", "like", "sizes")
	_ = views("linalg.fill", func(v *viewer) Term { return v.Make(Fill{v.Shape(v.in(1))}, v.in(0)) })
	_ = views("tensor.splat", func(v *viewer) Term { return v.Make(Fill{v.ownSizes(1)}, v.in(0)) })
	_ = views("tensor.empty", func(v *viewer) Term { return v.Make(v.empty(v.result.Type.Elem, v.ownSizes(0))) })
)

// ownSizes returns the result's sizes, of an op whose operands from the given one on are its dynamic ones.
func (v *viewer) ownSizes(first int) []index.Expr {
	sizes := v.mixed(v.op.Operands[first:], v.result.Type.Shape)[0]
	v.require(sizes...)
	return sizes
}

func (g *Graph) empty(elem *mlir.Type, sizes []index.Expr) Empty {
	if g.emptyOf[elem.Text] == nil {
		g.emptyOf[elem.Text] = g.intern(&Body{elem: elem})
	}
	return Empty{g.emptyOf[elem.Text], sizes}
}

func (op Fill) infer(g *Graph, in []Term) (*Type, error) {
	if t := g.Type(in[0]); t.IsTensor() || t.Results != nil {
		return nil, errMismatch
	}
	return g.tensor(g.elem(in[0]), op.Sizes)
}

func (op Empty) infer(g *Graph, _ []Term) (*Type, error) { return g.tensor(op.Like.elem, op.Sizes) }

func (op Empty) normal(g *Graph) Op { return g.empty(op.Like.elem, op.Sizes) }

func (Fill) usage(m *Meter, n Node) cost.Op { return m.moves("linalg.fill", n) }
func (Empty) usage(*Meter, Node) cost.Op    { return cost.Op{Name: "tensor.empty"} }

func (op Fill) data(t *Type, in []*Data) *Data {
	if in[0] == nil || !allStatic(op.Sizes) {
		return nil
	}
	return &Data{typ: t, splat: true, bits: in[0].bits}
}

func (op Fill) inTosa(g *Graph, n Node) bool { return allStatic(op.Sizes) && g.IsConstant(n.In[0]) }

// An empty tensor stands for the destination that a TOSA op lacks, and is never written.
func (Empty) inTosa(*Graph, Node) bool { return true }

func (op Fill) emit(r *raiser, n Node) *mlir.Value {
	switch {
	case r.tosa(n):
		return r.tosaSplat(n.In[0], op.Sizes)
	case r.linalg:
		return r.add("linalg.fill", n.Type.MLIR, list(r.value(n.In[0]), r.destination(n.Type)))
	}
	return r.add("tensor.splat", n.Type.MLIR, append(list(r.value(n.In[0])), r.dynamic(op.Sizes)...))
}

func (op Empty) emit(r *raiser, n Node) *mlir.Value {
	return r.add("tensor.empty", n.Type.MLIR, r.dynamic(op.Sizes))
}

// destination returns the "outs" of a new op that does not read it. Since
// bufferization depends on it, that is the one of the op being replaced, or of
// one just dropped, if it fits and costs nothing. Otherwise it is an empty tensor.
func (r *raiser) destination(t *Type) *mlir.Value {
	same := func(a, b index.Expr) bool { return r.Sizes.Equal(a, b) == index.True }
	for _, s := range []*source{r.at, r.dropped} {
		if s == nil || dialect(s.op) != "linalg" || firstDestination(s.op) < 0 {
			continue
		}
		dest := r.castSource(r.Find(s.in[firstDestination(s.op)]))
		if v := r.ready(dest); v != nil && v.Type.Equal(t.MLIR) && slices.EqualFunc(r.Shape(dest), t.Shape, same) {
			return v
		}
	}
	return r.spare(r.empty(t.Elem(), t.Shape))
}
