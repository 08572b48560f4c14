package algebra

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/types"
)

// Generic is every op that computes each element of its result by one body:
// elementwise ops, reductions and products.
//
// Its loops are in normal form. First come the axes of the result, which has
// the shape of the operand init, and then the reductions, with the sizes
// Reduced and in the order in which they run. Maps gives the loop for each
// axis of each further operand. A scalar has an empty map. An entry may also
// be [UnitAxis] or, past the last loop, one of the body's windows.
//
// Unless the body accumulates, init is an empty tensor.
type Generic struct {
	Body    *Body
	Maps    [][]int
	Reduced []index.Expr
}

// UnitAxis in a map reads position 0 of an axis of size 1.
const UnitAxis = -1

// NotOne refuses a [UnitAxis] whose size is not static.
type NotOne struct{ Size index.Expr }

func (NotOne) Error() string { return "an axis of size 1 must be static" }

// Iota holds 0, 1, 2 and so on. It is how a [Generic] reads its position, and
// can be nothing else's operand.
type Iota struct{ Size index.Expr }

// Apply is a body applied to scalars.
type Apply struct{ Body *Body }

var (
	_ = Define[Generic]("generic", "body", "init", "xs...", "maps", "reduced")
	_ = Define[Iota]("iota", "size")
	_ = Define[Apply]("apply", "body", "xs...")
)

func (op Generic) Infer(g *Graph, in []Term) (*Type, error) {
	init, xs := in[0], in[1:]
	if !g.HasRank(init) || !g.Elem(init).Equal(op.Body.Elem) || len(xs) != len(op.Maps) || !op.Body.takes(g, xs) {
		return nil, ErrMismatch
	}
	rank := len(g.Shape(init))
	loops := slices.Concat(g.Shape(init), op.Reduced)
	bounded := make([]bool, len(loops))
	for i, x := range xs {
		shape := g.Shape(x)
		if len(shape) != len(op.Maps[i]) {
			return nil, ErrMismatch
		}
		for d, a := range op.Maps[i] {
			switch {
			case a == UnitAxis && shape[d].Is(1), len(loops) <= a && a < len(loops)+len(op.Body.Windows):
			case a == UnitAxis && !shape[d].Static():
				return nil, NotOne{shape[d]}
			case a < 0 || a >= len(loops) || g.Sizes.Equal(shape[d], loops[a]) == index.False:
				return nil, ErrMismatch
			case shape[d].Static():
				loops[a], bounded[a] = shape[d], bounded[a] || !g.IsIota(x)
			default:
				bounded[a] = bounded[a] || !g.IsIota(x)
			}
		}
	}
	if slices.Contains(bounded[rank:], false) {
		return nil, Refusal("no operand gives the size of a reduction")
	}
	return g.Types.Tensor(op.Body.Elem, g.Shape(init))
}

func (op Generic) Work(g *Graph, n Node) Work {
	work := Work{Kind: cost.Elementwise, Out: n.Type, Reduced: op.Reduced, Steps: max(len(op.Body.Steps), 1)}
	reduced := 0 // operands
	for i, x := range n.In[1:] {
		if g.Type(x).IsTensor() && !g.IsIota(x) {
			work.In, work.Maps = append(work.In, g.Type(x)), append(work.Maps, op.Maps[i])
			if slices.ContainsFunc(op.Maps[i], func(a int) bool { return a >= len(n.Type.Shape) }) {
				reduced++
			}
		}
	}
	for _, c := range op.Body.Captures {
		if c.Type != nil {
			work.In, work.Maps = append(work.In, c.Type), append(work.Maps, nil)
		}
	}
	switch {
	case len(op.Reduced) == 0:
	case op.Body.HasWindows():
		work.Kind = cost.Convolution
	case reduced > 1:
		work.Kind = cost.Contraction
	default:
		work.Kind = cost.Reduction
	}
	return work
}

// IsPointwise reports whether all operands are tensors of the result's shape.
func (op Generic) IsPointwise(g *Graph, in []Term) bool {
	for i, x := range in[1:] {
		if !g.Type(x).IsTensor() || g.IsIota(x) || !slices.Equal(op.Maps[i], lists.Range(len(g.Shape(in[0])))) {
			return false
		}
	}
	return len(op.Reduced) == 0
}

func (op Generic) canFold(t *Type) bool {
	work := index.Product(op.Reduced).Mul(index.Product(t.Shape))
	return op.Body.exact != nil && !op.Body.HasWindows() && (len(op.Reduced) == 0 || work.Valid() && work.Int() <= maxReduction)
}

// Where the body is undefined on constants, so is the program, and any result will do.
func (op Generic) fold(in []dense.Tensor, shape []int) dense.Tensor {
	loops, result, f := slices.Concat(shape, ints(op.Reduced)), in[0].Clone(), op.Body.evaluator()
	xs := lists.Map(lists.Range(len(op.Maps)), func(i int) dense.Tensor { return in[1+i].Broadcast(op.Maps[i], loops) })
	result.Broadcast(lists.Range(len(shape)), loops).Update(func(elements []uint64) uint64 {
		x, _ := f(elements)
		return x
	}, xs...)
	return result
}

func (op Generic) foldSplats(in []*Data) uint64 {
	elements, f := lists.Map(in, func(d *Data) uint64 { return d.Bits }), op.Body.evaluator()
	for range min(index.Product(op.Reduced).Int(), maxReduction) {
		elements[0], _ = f(elements)
	}
	return elements[0]
}

func (op Iota) Infer(g *Graph, _ []Term) (*Type, error) {
	return g.Types.Tensor(types.Index, []index.Expr{op.Size})
}

func (Iota) Work(*Graph, Node) Work { return Work{} }

func (op Iota) data(t *Type, _ []*Data) *Data {
	if !op.Size.Static() {
		return nil
	}
	return &Data{Type: t, recipe: positions{}}
}

type positions struct{}

func (positions) fold(_ []dense.Tensor, shape []int) dense.Tensor {
	t, next := dense.New(8, shape), uint64(0)
	t.Update(func([]uint64) uint64 { next++; return next - 1 })
	return t
}

func (op Apply) Infer(g *Graph, in []Term) (*Type, error) {
	if f := op.Body; f.ReadsInit || !f.takes(g, in) || slices.ContainsFunc(in, func(x Term) bool { return g.Type(x).IsTensor() }) {
		return nil, ErrMismatch
	}
	return g.Types.Of(op.Body.Elem, nil), nil
}

// unfolded says why the op must not be left to run.
func (op Apply) unfolded() error {
	switch {
	case op.Body.Form.TensorsOnly:
		return Refusal("the op has no form for scalars")
	case op.Body.MayTrap():
		return Refusal("the body may be undefined on these scalars")
	}
	return nil
}

func (op Apply) data(t *Type, in []*Data) *Data {
	if op.Body.exact == nil || slices.Contains(in, nil) {
		return nil
	}
	bits, ok := op.Body.evaluator()(append([]uint64{0}, lists.Map(in, func(d *Data) uint64 { return d.Bits })...))
	if !ok {
		return nil
	}
	return splatData(t, bits)
}

func (Apply) Work(g *Graph, n Node) Work { return g.Reads(cost.Scalar, n) }

// Fold returns a node's value, if its operands have become constants.
func (op Apply) Fold(g *Graph, n Node) *Data { return op.data(n.Type, lists.Map(n.In, g.Data)) }
