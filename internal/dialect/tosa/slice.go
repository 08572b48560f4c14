package tosa

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

func init() {
	view("tosa.slice", cost.Slice, viewSlice)
	spell(lower.Speller[algebra.Slice]{Name: "tosa.slice", Can: canSlice, Describe: describeSlice, Emit: emitSlice})
}

func viewSlice(v *lower.Viewer) algebra.Term {
	x, offsets, sizes := v.In(0), v.Held(v.Op.Operands[1]), slices.Clone(v.Held(v.Op.Operands[2]))
	if !v.HasRank(x, len(offsets), len(sizes)) {
		return algebra.Refused
	}
	for d, n := range v.Shape(x) {
		if sizes[d].Is(-1) {
			sizes[d] = n.Sub(offsets[d])
		}
		v.Require(sizes[d], n.Sub(offsets[d]).Sub(sizes[d]))
	}
	return v.Make(algebra.Slice{Offsets: offsets, Sizes: v.Sharpened(sizes), Strides: algebra.Ones(len(sizes))}, x)
}

// A step is a tosa.slice from some offsets or, without them, a tosa.reshape.
type step struct {
	offsets []index.Expr
	result  *algebra.Type
}

// sliceSteps returns the ops that make a slice of x, or nil. TOSA has no strides, so
// they cut such an axis into rows as long as its stride, and take one column of those.
func sliceSteps(g *algebra.Graph, op algebra.Slice, x algebra.Term, result *algebra.Type) (steps []step) {
	shape := g.Shape(x)
	if slices.Equal(op.Strides, algebra.Ones(len(shape))) {
		return []step{{op.Offsets, result}}
	}
	if !algebra.AllStatic(shape, op.Offsets, op.Sizes, op.Strides) {
		return nil
	}
	var starts, spans, rows, offsets, column []index.Expr
	for d, n := range shape {
		size, stride, zero := op.Sizes[d], op.Strides[d], index.Const(0)
		if stride.Is(1) {
			starts, spans = append(starts, zero), append(spans, n)
			rows, offsets, column = append(rows, n), append(offsets, op.Offsets[d]), append(column, size)
			continue
		}
		span := size.Mul(stride)
		if span.Int() > n.Int() {
			return nil
		}
		start := op.Offsets[d].Min(n.Sub(span))
		starts, spans = append(starts, start), append(spans, span)
		rows, offsets, column = append(rows, size, stride), append(offsets, zero, op.Offsets[d].Sub(start)), append(column, size, index.Const(1))
	}
	if len(rows) > maxRank {
		return nil
	}
	typ := func(sizes []index.Expr) *algebra.Type {
		t, _ := g.Types.Tensor(result.Elem(), sizes)
		return t
	}
	if !slices.Equal(spans, shape) {
		steps = append(steps, step{starts, typ(spans)})
	}
	return append(steps, step{nil, typ(rows)}, step{offsets, typ(column)}, step{nil, result})
}

// A size is static, or reaches to the end.
func canSlice(b *lower.Block, op algebra.Slice, n algebra.Node) bool {
	for d, size := range b.Shape(n.In[0]) {
		if !op.Offsets[d].Static() || !op.Sizes[d].Static() && op.End(d) != size {
			return false
		}
	}
	return len(op.Sizes) > 0 && copies(b, "", n.Type.Elem()) && sliceSteps(b.Graph, op, n.In[0], n.Type) != nil
}

func describeSlice(m *lower.Meter, op algebra.Slice, n algebra.Node, usage cost.Op) []cost.Op {
	steps, in := sliceSteps(m.Block.Graph, op, n.In[0], n.Type), m.Block.Type(n.In[0])
	if len(steps) == 1 {
		return []cost.Op{usage}
	}
	return lists.Map(steps, func(s step) cost.Op {
		name, work := "tosa.reshape", algebra.Work{Kind: cost.Reshape, In: []*algebra.Type{in}, Out: s.result}
		if in = s.result; s.offsets != nil {
			name, work.Kind, work.Strides = "tosa.slice", cost.Slice, algebra.Ones(len(s.offsets))
		}
		own := m.Describe(name, work)
		own.Known = usage.Known
		return own
	})
}

func emitSlice(r *lower.Raiser, op algebra.Slice, n algebra.Node) *mlir.Value {
	x := r.Operand(n.In[0])
	for _, s := range sliceSteps(r.Graph, op, n.In[0], n.Type) {
		if s.offsets == nil {
			x = reshape(r, x, s.result)
			continue
		}
		offsets, sizes := algebra.StaticSizes(s.offsets), lists.Convert[int64](algebra.Dims(s.result.MLIR))
		x = r.Add("tosa.slice", s.result.MLIR, lower.Values(x, shapeOf(r, offsets), shapeOf(r, sizes)))
	}
	return x
}
