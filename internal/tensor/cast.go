package tensor

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// Cast gives a tensor a type with the static sizes Dims, where -1 is "?".
// It asserts the sizes that its source's type lacks.
type Cast struct{ Dims []int }

var (
	_ = define[Cast]("cast", "x", "dims")
	_ = views("tensor.cast", func(v *viewer) Term {
		if !v.result.Type.Equal(v.op.Operands[0].Type) {
			return v.Retype(v.in(0), v.result.Type)
		}
		return v.Make(Cast{Dims(v.result.Type)}, v.in(0))
	})
)

// Dims returns the static sizes of a type, with -1 for "?".
func Dims(t *mlir.Type) []int {
	return each(t.Shape, func(n int64) int { return int(max(n, -1)) })
}

func (op Cast) infer(g *Graph, in []Term) (*Type, error) {
	if !g.hasRank(in[0], len(op.Dims)) {
		return nil, errMismatch
	}
	dims := convert[int64](op.Dims)
	for d, n := range g.Shape(in[0]) {
		if dims[d] < 0 {
			dims[d] = mlir.Dynamic
		} else if n.Static() && !n.Is(dims[d]) {
			return nil, refusal("a cast contradicts its source")
		}
	}
	return g.typed(mlir.Tensor(dims, g.elem(in[0])), g.Shape(in[0])), nil
}

func (Cast) usage(*Meter, Node) cost.Op { return cost.Op{Name: "tensor.cast", Count: 1} }

// TOSA has no cast, but a reshape to the same shape may have any compatible type.
func (Cast) inTosa(g *Graph, n Node) bool { return Reshape{}.inTosa(g, n) }

func (Cast) emit(r *raiser, n Node) *mlir.Value {
	x := r.value(n.In[0])
	if x.Type.Equal(n.Type.MLIR) {
		return x
	}
	if r.pureTosa {
		x = r.tosaReshape(x, n.Type)
	} else {
		x = r.convert(x, n.Type.MLIR)
	}
	r.retypes[x.Def] = true
	return x
}

// refines reports whether a has every static size that b has.
func refines(a, b *mlir.Type) bool {
	return slices.EqualFunc(a.Shape, b.Shape, func(m, n int64) bool { return n == mlir.Dynamic || m == n })
}

// convert casts a value, unless it has the type already.
func (r *raiser) convert(v *mlir.Value, to *mlir.Type) *mlir.Value {
	if v.Type.Equal(to) {
		return v
	}
	return r.add("tensor.cast", to, list(v))
}

// Retype returns t, behind a cast if its type is more or less static than the given one.
func (g *Graph) Retype(t Term, to *mlir.Type) Term {
	switch {
	case t == Refused || g.Type(t).MLIR.Equal(to):
		return t
	case to.Kind != mlir.TensorType || !g.elem(t).Equal(to.Elem):
		return g.refuse(refusal("the types differ by more than a cast"))
	}
	return g.Make(Cast{Dims(to)}, t)
}

// CanFoldCast answers whether a node is a cast that can fold into its
// consumers: it only forgets sizes, so its source may stand in for it. A cast
// that adds information must stay, or the assertion would be lost.
func (g *Graph) CanFoldCast(n Node) bool {
	_, isCast := n.Op.(Cast)
	return isCast && refines(g.Type(n.In[0]).MLIR, n.Type.MLIR)
}

// FoldCasts returns a node with the source of each foldable cast in place of
// that operand. The result's type may be sharper than the node's, and whoever
// replaces the node must then cast back. It returns [Refused] if no operand
// is such a cast, or the op cannot take their sources.
func (g *Graph) FoldCasts(n Node) Term {
	in := each(n.In, g.castSource)
	if foreign, ok := n.Op.(Foreign); ok { // its regions still use what they captured
		copy(in[len(foreign.Model.Operands):], n.In[len(foreign.Model.Operands):])
	}
	if slices.Equal(in, n.In) {
		return g.refuse(refusal("no operand is a cast that can fold"))
	}
	op := n.Op
	if foreign, ok := op.(Foreign); ok {
		if op, ok = foreign.over(g, in); !ok {
			return g.refuse(refusal("the op cannot take other types"))
		}
	}
	return g.Make(op, in...)
}

// castSource returns the most static tensor of which t is a foldable cast, or t.
func (g *Graph) castSource(t Term) Term {
	if !slices.Contains(g.Type(t).MLIR.Shape, mlir.Dynamic) {
		return t
	}
	for _, n := range g.Members(t) {
		if g.CanFoldCast(n) && !g.Type(n.In[0]).MLIR.Equal(n.Type.MLIR) {
			return g.castSource(g.Find(n.In[0]))
		}
	}
	return t
}

// asserted returns x with the static sizes that an op's other operands show.
func (v *viewer) asserted(x Term, shape []index.Expr) Term {
	if x == Refused || !v.hasRank(x, len(shape)) {
		return x
	}
	dims, more := Dims(v.Type(x).MLIR), false
	for d, n := range v.Shape(x) {
		if !n.Static() && shape[d].Static() {
			dims[d], more = int(shape[d].Int()), true
		}
	}
	if !more {
		return x
	}
	return v.Make(Cast{dims}, x)
}
