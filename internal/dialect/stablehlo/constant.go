package stablehlo

import (
	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

func init() {
	view("stablehlo.constant", cost.Constant, lower.ViewElements, "value")
	spell(lower.Speller[algebra.Splat]{Name: "stablehlo.constant", Emit: emitConstant[algebra.Splat]})
	spell(lower.Speller[algebra.Constant]{Name: "stablehlo.constant", Emit: emitConstant[algebra.Constant]})
	spell(lower.Speller[algebra.Fill]{
		Name:     "stablehlo.broadcast_in_dim",
		Can:      func(b *lower.Block, _ algebra.Fill, n algebra.Node) bool { return canWrite(b, n.In[0]) },
		Describe: describeFill,
		Emit: func(r *lower.Raiser, op algebra.Fill, n algebra.Node) *mlir.Value {
			return spreading(r.Graph, n.In[0], nil, op.Sizes).emit(r, value(r, n.In[0]))
		},
	})
	spell(lower.Speller[algebra.Scalar]{
		Name: "stablehlo.constant",
		Can:  func(b *lower.Block, _ algebra.Scalar, _ algebra.Node) bool { return alone.Of(b.Unit) },
		Emit: func(r *lower.Raiser, op algebra.Scalar, _ algebra.Node) *mlir.Value {
			return number(r, op.Type, op.Bits)
		},
	})
	spell(lower.Speller[algebra.Extract]{
		Can: func(b *lower.Block, op algebra.Extract, _ algebra.Node) bool {
			return alone.Of(b.Unit) && len(op.Position) == 0
		},
		Describe: func(*lower.Meter, algebra.Extract, algebra.Node, cost.Op) []cost.Op { return nil },
		Emit:     func(r *lower.Raiser, _ algebra.Extract, n algebra.Node) *mlir.Value { return r.Value(n.In[0]) },
	})
	// An empty tensor mostly stands for the destination that an op lacks. Where it is read, it is zeros.
	spell(lower.Speller[algebra.Empty]{
		Can: func(b *lower.Block, _ algebra.Empty, _ algebra.Node) bool {
			return !b.Unit.Uses("tensor") && !b.Unit.Uses("linalg")
		},
		Describe: func(m *lower.Meter, _ algebra.Empty, n algebra.Node, _ cost.Op) []cost.Op {
			zeros := m.Describe("stablehlo.constant", algebra.Work{Kind: cost.Splat, Out: n.Type})
			zeros.Known = true
			return []cost.Op{zeros}
		},
		Emit: func(r *lower.Raiser, _ algebra.Empty, n algebra.Node) *mlir.Value {
			if isComplex(n.Type.Elem()) {
				return r.Add("stablehlo.constant", n.Type.MLIR, nil, lower.Attr("value", mlir.Text("dense<(0.0, 0.0)> : "+n.Type.MLIR.Text)))
			}
			return r.Shared(algebra.Splat{Type: n.Type})
		},
	})
}

func emitConstant[T algebra.Op](r *lower.Raiser, _ T, n algebra.Node) *mlir.Value {
	return r.Add("stablehlo.constant", n.Type.MLIR, nil, lower.Attr("value", r.Elements(n)))
}

func describeFill(_ *lower.Meter, op algebra.Fill, _ algebra.Node, usage cost.Op) []cost.Op {
	if len(op.Sizes) == 0 {
		return nil
	}
	return []cost.Op{usage}
}

// scalarIn views the one element of a tensor.
func scalarIn(v *lower.Viewer, x algebra.Term) algebra.Term {
	if v.IsConstant(x) {
		return v.Uniform(x)
	}
	return v.Make(algebra.Extract{}, v.Reshaped(x, nil))
}

// canWrite reports whether [value] can give an operand.
func canWrite(b *lower.Block, x algebra.Term) bool {
	return b.Type(x).IsTensor() || b.IsConstant(x) || alone.Of(b.Unit)
}

// value returns an operand, and a scalar as a tensor of rank 0.
func value(r *lower.Raiser, x algebra.Term) *mlir.Value {
	if !r.Type(x).IsTensor() && r.IsConstant(x) {
		return number(r, r.Elem(x), r.Data(x).Bits)
	}
	return r.Value(x)
}

// number returns a constant of rank 0.
func number(r *lower.Raiser, elem *mlir.Type, bits uint64) *mlir.Value {
	t, _ := r.Types.Tensor(elem, nil)
	return r.Shared(algebra.Splat{Type: t, Bits: bits})
}

// repeated returns the constant that fills a tensor. A rule may just have cut that from another, or moved it.
func repeated(g *algebra.Graph, x algebra.Term) (bits uint64, ok bool) {
	for range 8 {
		if d := g.Data(x); d != nil {
			return d.Bits, d.Splat
		}
		members := g.Members(x) // a class has none until the next rebuild
		if len(members) == 0 {
			break
		}
		switch n := members[0]; n.Op.(type) {
		case algebra.Slice, algebra.Reshape, algebra.Transpose, algebra.Broadcast:
			x = n.In[0]
		default:
			return 0, false
		}
	}
	return 0, false
}
