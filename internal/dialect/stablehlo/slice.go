package stablehlo

import (
	"encoding/binary"
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// A start index that only a run knows is viewed as the size min(max(index, 0), limit), since the op clamps it.
// So the box is always in bounds, and the rules for slices and inserts hold as they are.

func init() {
	view("stablehlo.slice", cost.Slice, func(v *lower.Viewer) algebra.Term {
		return v.Make(algebra.Slice{Offsets: sizesOf(v, "start_indices"), Sizes: resultShape(v), Strides: sizesOf(v, "strides")}, v.In(0))
	}, "start_indices", "limit_indices", "strides")
	view("stablehlo.dynamic_slice", cost.Slice, func(v *lower.Viewer) algebra.Term {
		sizes := resultShape(v)
		offsets := clamped(v, v.Op.Operands[1:], sizes)
		if algebra.AllStatic(offsets) {
			v.Departures = 1
		}
		return v.Make(algebra.Slice{Offsets: offsets, Sizes: sizes, Strides: algebra.Ones(len(sizes))}, v.In(0))
	}, "slice_sizes")
	view("stablehlo.dynamic_update_slice", cost.Insert, func(v *lower.Viewer) algebra.Term {
		sizes := v.Shape(v.In(1))
		return v.Make(algebra.Insert{Offsets: clamped(v, v.Op.Operands[2:], sizes), Strides: algebra.Ones(len(sizes))}, v.In(1), v.In(0))
	})
	spell(lower.Speller[algebra.Slice]{Name: "stablehlo.slice", Can: canSlice, Describe: describeSlice, Emit: emitSlice})
	spell(lower.Speller[algebra.Insert]{Name: "stablehlo.dynamic_update_slice", Can: canInsert, Reads: insertReads, Describe: describeInsert, Emit: emitInsert})
}

// clamped returns the offsets of a box in the op's first operand. They may be invalid.
func clamped(v *lower.Viewer, starts []*mlir.Value, box []index.Expr) []index.Expr {
	return lists.Map(lists.Range(len(box)), func(d int) index.Expr {
		limit, elem := v.Shape(v.In(0))[d].Sub(box[d]), starts[d].Type.Elem
		switch known := indices(v.Graph, v.Class(starts[d])); {
		case limit.Is(0):
			return limit
		case known != nil:
			return index.Const(min(max(known[0], 0), limit.Int()))
		case alone.Of(v.Unit) && elem.IsNumber() && elem.Width > 1 && !elem.IsUnsigned():
			return clamp(v.Contents(starts[d]), limit)
		}
		return index.Invalid
	})
}

// maxIndices bounds the constant indices that are looked at.
const maxIndices = 1 << 20

// indices returns the elements of a constant, or nil. It refuses an unsigned
// one with its top bit set, which the reference interpreter takes for negative and XLA does not.
func indices(g *algebra.Graph, x algebra.Term) (ns []int64) {
	data, elem := g.Data(x), g.Elem(x)
	if data == nil || elem.Width < 2 || index.Product(g.Shape(x)).Int() > maxIndices {
		return nil
	}
	for bytes := range slices.Chunk(g.Evaluate(data).Bytes(), elem.Bytes()) {
		n := mlir.Number{Type: mlir.Int(elem.Width), Bits: binary.LittleEndian.Uint64(append(slices.Clip(bytes), make([]byte, 8)...))}.Int()
		if ns = append(ns, n); n < 0 && elem.IsUnsigned() {
			return nil
		}
	}
	return ns
}

func clamp(start, limit index.Expr) index.Expr { return start.Max(index.Const(0)).Min(limit) }

func canSlice(b *lower.Block, op algebra.Slice, _ algebra.Node) bool {
	return algebra.AllStatic(op.Offsets, op.Strides) || allAre(op.Strides, 1) && canCompute(b, op.Offsets...)
}

func describeSlice(m *lower.Meter, op algebra.Slice, n algebra.Node, usage cost.Op) []cost.Op {
	if algebra.AllStatic(op.Offsets) {
		return []cost.Op{usage}
	}
	usage.Name = "stablehlo.dynamic_slice"
	return append(describeStarts(m, op, n.In[0]), usage)
}

func emitSlice(r *lower.Raiser, op algebra.Slice, n algebra.Node) *mlir.Value {
	x := r.Value(n.In[0])
	if !algebra.AllStatic(op.Offsets) {
		return r.Add("stablehlo.dynamic_slice", n.Type.MLIR, append(lower.Values(x), emitStarts(r, op, n.In[0])...), lower.SizesAttr("slice_sizes", op.Sizes))
	}
	limits := lists.Map(lists.Range(len(op.Sizes)), op.End)
	return r.Add("stablehlo.slice", n.Type.MLIR, lower.Values(x),
		lower.SizesAttr("start_indices", op.Offsets), lower.SizesAttr("limit_indices", limits), lower.SizesAttr("strides", op.Strides))
}

// leavesGaps reports whether an insert has strides that matter. Only a pad can write it then, into a constant fill.
func leavesGaps(g *algebra.Graph, op algebra.Insert, n algebra.Node) bool {
	return !allAre(op.Box(g, n.In[0]).Normal().Strides, 1)
}

// canInsert builds no tensor from pieces. Without a buffer to write them in, XLA does that no faster than concats.
func canInsert(b *lower.Block, op algebra.Insert, n algebra.Node) bool {
	isEmpty := func(dest algebra.Node) bool { return dest.Sig == algebra.SignatureOf[algebra.Empty]() }
	if !leavesGaps(b.Graph, op, n) {
		return canCompute(b, op.Offsets...) && !slices.ContainsFunc(b.Members(n.In[1]), isEmpty)
	}
	_, isFill := repeated(b.Graph, n.In[1])
	return isFill && algebra.AllStatic(op.Offsets, op.Strides)
}

func insertReads(b *lower.Block, op algebra.Insert, n algebra.Node) []algebra.Term {
	if leavesGaps(b.Graph, op, n) {
		return n.In[:1]
	}
	return n.In
}

func describeInsert(m *lower.Meter, op algebra.Insert, n algebra.Node, usage cost.Op) []cost.Op {
	g := m.Block.Graph
	if !leavesGaps(g, op, n) {
		return append(describeStarts(m, op.Box(g, n.In[0]), n.In[1]), usage)
	}
	pad := m.Describe("stablehlo.pad", g.Reads(cost.Pad, n, n.In[0]))
	pad.Known = g.IsKnown(n.In[0])
	return []cost.Op{pad}
}

func emitInsert(r *lower.Raiser, op algebra.Insert, n algebra.Node) *mlir.Value {
	box := op.Box(r.Graph, n.In[0]).Normal()
	if !leavesGaps(r.Graph, op, n) {
		return r.Add("stablehlo.dynamic_update_slice", n.Type.MLIR, append(lower.Values(r.Value(n.In[1]), r.Value(n.In[0])), emitStarts(r, box, n.In[1])...))
	}
	bits, _ := repeated(r.Graph, n.In[1])
	high := lists.Map(lists.Range(len(box.Sizes)), func(d int) index.Expr { return n.Type.Shape[d].Sub(box.End(d)) })
	gaps := lists.Map(box.Strides, func(stride index.Expr) index.Expr { return stride.Sub(index.Const(1)) })
	return emitPad(r, n, number(r, n.Type.Elem(), bits), algebra.Pad{Low: box.Offsets, High: high}, gaps)
}

// canCompute reports whether offsets are sums of multiples of indices, minima and maxima.
func canCompute(b *lower.Block, offsets ...index.Expr) bool {
	return lists.All(offsets, func(offset index.Expr) bool {
		return lists.All(offset.Terms(), func(t index.Term) bool {
			a := t.Factors[0]
			if a.IsLeaf() {
				return len(t.Factors) == 1 && a.Kind == index.Integer && alone.Of(b.Unit)
			}
			return len(t.Factors) == 1 && a.Kind != index.FloorDiv && canCompute(b, a.X, a.Y)
		})
	})
}

// unclamped returns the offsets of a box, less the clamps that the op applies anyway.
func unclamped(g *algebra.Graph, box algebra.Slice, of algebra.Term) []index.Expr {
	return lists.Map(lists.Range(len(box.Offsets)), func(d int) index.Expr {
		for leaf := range box.Offsets[d].Leaves() {
			if clamp(leaf.Expr(), g.Shape(of)[d].Sub(box.Sizes[d])) == box.Offsets[d] {
				return leaf.Expr()
			}
		}
		return box.Offsets[d]
	})
}

// describeStarts counts the ops that compute start indices, roughly.
func describeStarts(m *lower.Meter, box algebra.Slice, of algebra.Term) (ops []cost.Op) {
	var count func(e index.Expr)
	count = func(e index.Expr) {
		for _, t := range e.Terms() {
			if a := t.Factors[0]; !a.IsLeaf() {
				scalar, _ := m.Block.Types.Tensor(mlir.Int(64), nil)
				ops = append(ops, m.Describe("stablehlo.add", algebra.Work{Kind: cost.Elementwise, Out: scalar}))
				count(a.X)
				count(a.Y)
			}
		}
	}
	for _, start := range unclamped(m.Block.Graph, box, of) {
		count(start)
	}
	return ops
}

// emitStarts returns the start indices of a box. They have the type of those in the input if all fit that, and else i64.
func emitStarts(r *lower.Raiser, box algebra.Slice, of algebra.Term) []*mlir.Value {
	starts, elem := unclamped(r.Graph, box, of), mlir.Int(64)
	var given []*mlir.Type
	for _, start := range starts {
		for leaf := range start.Leaves() {
			x, _ := r.Unit.SizeLeaf(leaf)
			given = append(given, x.Type.Elem)
		}
	}
	fits := func(start index.Expr) bool {
		return start.Static() && start.Int()>>(given[0].Width-1) == 0 || start.Atom() != nil && start.Atom().IsLeaf()
	}
	if len(given) > 0 && lists.All(given, given[0].Equal) && lists.All(starts, fits) {
		elem = given[0]
	}
	return lists.Map(starts, func(start index.Expr) *mlir.Value { return emitIndex(r, start, elem) })
}

func emitIndex(r *lower.Raiser, e index.Expr, elem *mlir.Type) (sum *mlir.Value) {
	t := mlir.Tensor(nil, elem)
	add := func(x *mlir.Value) {
		if sum != nil {
			x = r.Add("stablehlo.add", t, lower.Values(sum, x))
		}
		sum = x
	}
	for _, term := range e.Terms() {
		var x *mlir.Value
		if a := term.Factors[0]; a.IsLeaf() {
			x, _ = r.Unit.SizeLeaf(a)
			if x = r.Original(x); !x.Type.Equal(t) {
				x = r.Add("stablehlo.convert", t, lower.Values(x))
			}
		} else {
			name := map[index.Kind]string{index.Minimum: "stablehlo.minimum", index.Maximum: "stablehlo.maximum"}[a.Kind]
			x = r.Add(name, t, lower.Values(emitIndex(r, a.X, elem), emitIndex(r, a.Y, elem)))
		}
		if term.Coef != 1 {
			x = r.Add("stablehlo.multiply", t, lower.Values(x, number(r, elem, uint64(term.Coef))))
		}
		add(x)
	}
	if sum == nil || e.Int() != 0 {
		add(number(r, elem, uint64(e.Int())))
	}
	return sum
}
