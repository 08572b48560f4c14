package tensor

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// Generic is every op that computes each element of its result by one body:
// linalg's structured ops, TOSA's elementwise ones, and arith on tensors.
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

// Iota holds 0, 1, 2 and so on. It is how a [Generic] reads its position, and
// can be nothing else's operand.
type Iota struct{ Size index.Expr }

// IsIota reports whether a term is an [Iota].
func (g *Graph) IsIota(t Term) bool { return g.fact(t).iota }

// Apply is a body applied to scalars.
type Apply struct{ Body *Body }

var (
	_ = define[Generic]("generic", "body", "init", "xs...", "maps", "reduced")
	_ = define[Iota]("iota", "size")
	_ = define[Apply]("apply", "body", "xs...")
)

func (op Generic) infer(g *Graph, in []Term) (*Type, error) {
	init, xs := in[0], in[1:]
	if !g.hasRank(init) || !g.elem(init).Equal(op.Body.elem) || len(xs) != len(op.Maps) || !op.Body.takes(g, xs) {
		return nil, errMismatch
	}
	rank := len(g.Shape(init))
	loops := slices.Concat(g.Shape(init), op.Reduced)
	bounded := make([]bool, len(loops))
	for i, x := range xs {
		shape := g.Shape(x)
		if len(shape) != len(op.Maps[i]) {
			return nil, errMismatch
		}
		for d, a := range op.Maps[i] {
			switch {
			case a == UnitAxis && shape[d].Is(1), len(loops) <= a && a < len(loops)+len(op.Body.windows):
			case a < 0 || a >= len(loops) || g.Sizes.Equal(shape[d], loops[a]) == index.False:
				return nil, errMismatch
			case shape[d].Static():
				loops[a], bounded[a] = shape[d], bounded[a] || !g.fact(x).iota
			default:
				bounded[a] = bounded[a] || !g.fact(x).iota
			}
		}
	}
	if slices.Contains(bounded[rank:], false) {
		return nil, refusal("no operand gives the size of a reduction")
	}
	if !op.canSpell(g, in) {
		return nil, refusal("the op has no such form")
	}
	return g.tensor(op.Body.elem, g.Shape(init))
}

// takes reports whether terms have the element types that the body reads.
func (f *Body) takes(g *Graph, xs []Term) bool {
	fits := func(r ref) bool { return r.kind != operandRef || int(r.n) < len(xs) && g.elem(xs[r.n]).Equal(r.typ) }
	misfit := func(s step) bool { return slices.ContainsFunc(s.in, func(r ref) bool { return !fits(r) }) }
	return fits(f.result) && !slices.ContainsFunc(f.steps, misfit)
}

func (op Generic) usage(m *Meter, n Node) cost.Op {
	usage := m.moves(op.name(m.g, n.In), n, n.In[1:]...)
	usage.Departures = op.departures(m.g, n.In)
	if op.Body.spelling == asTosa {
		for i, x := range n.In[1:] {
			if m.g.Type(x).IsTensor() && !slices.Equal(m.g.alignment(x, op.Maps[i], len(n.Type.Shape)), m.g.Shape(x)) {
				usage.Count++
			}
		}
		if t, _ := m.g.tensor(op.splatElem(m.g, n.In), op.uncovered(n.Type.Shape)); t != nil {
			usage.Bytes += 2 * m.bytes(t)
		}
		for _, v := range op.Body.free {
			usage.Bytes += m.bytes(m.g.values[v].typ)
		}
	}
	return usage
}

func (op Generic) canFold(t *Type) bool {
	work := index.Product(op.Reduced).Mul(index.Product(t.Shape))
	return op.Body.exact != nil && !op.Body.HasWindows() && (len(op.Reduced) == 0 || work.Valid() && work.Int() <= maxReduction)
}

// Where the body is undefined on constants, so is the program, and any result will do.
func (op Generic) fold(in []dense.Tensor, shape []int) dense.Tensor {
	loops, result, f := slices.Concat(shape, ints(op.Reduced)), in[0].Clone(), op.Body.evaluator()
	xs := each(count(len(op.Maps)), func(i int) dense.Tensor { return in[1+i].Broadcast(op.Maps[i], loops) })
	result.Broadcast(count(len(shape)), loops).Update(func(elements []uint64) uint64 {
		x, _ := f(elements)
		return x
	}, xs...)
	return result
}

func (op Generic) foldSplats(in []*Data) uint64 {
	elements, f := each(in, func(d *Data) uint64 { return d.bits }), op.Body.evaluator()
	for range min(index.Product(op.Reduced).Int(), maxReduction) {
		elements[0], _ = f(elements)
	}
	return elements[0]
}

func (op Iota) infer(g *Graph, _ []Term) (*Type, error) {
	return g.tensor(mlir.Index, []index.Expr{op.Size})
}

func (Iota) usage(*Meter, Node) cost.Op { return cost.Op{} }

// The generic that reads an iota emits linalg.index instead.
func (Iota) emit(*raiser, Node) *mlir.Value { return nil }

func (op Iota) data(t *Type, _ []*Data) *Data {
	if !op.Size.Static() {
		return nil
	}
	return &Data{typ: t, recipe: positions{}}
}

type positions struct{}

func (positions) fold(_ []dense.Tensor, shape []int) dense.Tensor {
	t, next := dense.New(8, shape), uint64(0)
	t.Update(func([]uint64) uint64 { next++; return next - 1 })
	return t
}

func (op Apply) infer(g *Graph, in []Term) (*Type, error) {
	f, t := op.Body, g.typed(op.Body.elem, nil)
	switch {
	case f.accumulates || !f.takes(g, in) || slices.ContainsFunc(in, func(x Term) bool { return g.Type(x).IsTensor() }):
		return nil, errMismatch
	case op.data(t, each(in, func(x Term) *Data { return g.fact(x).data })) != nil:
		return t, nil
	case f.spelling == asTosa:
		return nil, refusal("TOSA has no scalar ops")
	case f.MayTrap():
		return nil, refusal("the body may be undefined on these scalars")
	}
	return t, nil
}

func (op Apply) data(t *Type, in []*Data) *Data {
	if op.Body.exact == nil || slices.Contains(in, nil) {
		return nil
	}
	bits, ok := op.Body.evaluator()(append([]uint64{0}, each(in, func(d *Data) uint64 { return d.bits })...))
	if !ok {
		return nil
	}
	return splatData(t, bits)
}

func (Apply) usage(*Meter, Node) cost.Op { return cost.Op{Name: "arith"} }

func (op Apply) emit(r *raiser, n Node) *mlir.Value {
	if d := op.data(n.Type, each(n.In, func(x Term) *Data { return r.fact(x).data })); d != nil {
		return r.spare(r.scalar(n.Type.MLIR, d.bits))
	}
	return r.inline(op.Body, nil, each(n.In, r.value), func(op *mlir.Op) { r.append(op) })
}
