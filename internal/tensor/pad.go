package tensor

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// Pad surrounds a tensor with a scalar. The amounts are not negative, which
// is assumed of those that are unknown.
type Pad struct{ Low, High []index.Expr }

var (
	_ = define[Pad]("pad", "x", "low", "high", "value")
	_ = views("tensor.pad", viewPad, "static_low", "static_high") // but not nofold
	_ = views("tosa.pad", viewTosaPad)
)

func viewPad(v *viewer) Term {
	amounts := v.mixed(v.op.Operands[1:], v.op.Attrs.Ints("static_low"), v.op.Attrs.Ints("static_high"))
	low, high, x := amounts[0], amounts[1], v.in(0)
	v.require(slices.Concat(low, high)...)
	// Where the result's type says more, it fixes an amount.
	for d, size := range v.sharpened(padded(v.Shape(x), low, high)) {
		if !high[d].Static() {
			high[d] = size.Sub(low[d]).Sub(v.Shape(x)[d])
		}
	}
	value := v.invariant(v.op.Regions[0].Blocks[0])
	if value == Refused {
		value, v.partial = v.Make(v.scalar(v.elem(x), 0)), true
	}
	return v.Make(Pad{low, high}, x, value)
}

// invariant returns the scalar that a region yields, if it is the same at all positions.
func (v *viewer) invariant(region *mlir.Block) Term {
	yielded := region.Ops[len(region.Ops)-1].Operands[0]
	switch {
	case yielded.Block == region:
		return Refused
	case yielded.Def == nil || yielded.Def.Parent != region:
		return v.class(yielded)
	}
	if n, ok := yielded.Def.Attrs.Get("value").(mlir.Number); ok && yielded.Def.Name == "arith.constant" {
		return v.Make(v.scalar(n.Type, n.Bits))
	}
	return Refused
}

func viewTosaPad(v *viewer) Term {
	amounts := v.held(v.op.Operands[1])
	var op Pad
	for pair := range slices.Chunk(amounts, 2) {
		op.Low, op.High = append(op.Low, pair[0]), append(op.High, pair[len(pair)-1])
	}
	return v.Make(op, v.in(0), v.uniform(v.in(2)))
}

func padded(shape, low, high []index.Expr) []index.Expr {
	return each(count(len(shape)), func(d int) index.Expr { return shape[d].Add(low[d]).Add(high[d]) })
}

func (op Pad) infer(g *Graph, in []Term) (*Type, error) {
	if !g.hasRank(in[0], len(op.Low), len(op.High)) || !g.Type(in[1]).MLIR.Equal(g.elem(in[0])) {
		return nil, errMismatch
	}
	if g.negative(op.Low...) || g.negative(op.High...) {
		return nil, refusal("an amount is negative")
	}
	return g.tensor(g.elem(in[0]), padded(g.Shape(in[0]), op.Low, op.High))
}

func (Pad) usage(m *Meter, n Node) cost.Op { return m.moves("tensor.pad", n, n.In[0]) }

func (op Pad) fold(in []dense.Tensor, shape []int) dense.Tensor {
	result := in[1].Broadcast(nil, shape).Clone()
	result.Slice(ints(op.Low), in[0].Shape, nil).Set(in[0])
	return result
}

func (op Pad) inTosa(g *Graph, n Node) bool {
	return len(op.Low) > 0 && 2*len(op.Low) <= g.tosaLimits.shapeLength && allStatic(op.Low, op.High) && g.IsConstant(n.In[1])
}

func (op Pad) emit(r *raiser, n Node) *mlir.Value {
	x := r.operand(n.In[0])
	if r.tosa(n) {
		var amounts []int64
		for d := range op.Low {
			amounts = append(amounts, op.Low[d].Int(), op.High[d].Int())
		}
		return r.add("tosa.pad", n.Type.MLIR, list(x, r.tosaShape(amounts), r.tosaSplat(n.In[1], ones(1))))
	}
	value, operands := r.value(n.In[1]), append(list(x), r.dynamic(op.Low, op.High)...)
	result := r.add("tensor.pad", n.Type.MLIR, operands, sizesAttr("static_low", op.Low), sizesAttr("static_high", op.High))
	region := result.Def.AddRegion(slices.Repeat([]*mlir.Type{mlir.Index}, len(op.Low))...)
	region.Ops = []*mlir.Op{mlir.NewOp("tensor.yield", list(value), nil)}
	return result
}
