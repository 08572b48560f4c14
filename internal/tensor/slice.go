package tensor

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// Slice reads a strided box of a tensor. It keeps the rank: a rank-reducing
// slice is viewed as a reshape of one.
type Slice struct{ Offsets, Sizes, Strides []index.Expr }

// Insert overwrites a strided box of dest with x, which has dest's rank.
type Insert struct{ Offsets, Strides []index.Expr }

var (
	_ = define[Slice]("slice", "x", "offsets", "sizes", "strides")
	_ = define[Insert]("insert", "x", "dest", "offsets", "strides")
	_ = views("tensor.extract_slice", viewSlice, "static_offsets", "static_sizes", "static_strides")
	_ = views("tensor.insert_slice", viewInsert, "static_offsets", "static_sizes", "static_strides")
	_ = views("tosa.slice", viewTosaSlice)
)

// box reads the slice that an op takes of its operand i.
func (v *viewer) box(i int) Slice {
	attrs := v.op.Attrs
	lists := v.mixed(v.op.Operands[i+1:], attrs.Ints("static_offsets"), attrs.Ints("static_sizes"), attrs.Ints("static_strides"))
	box := Slice{lists[0], lists[1], lists[2]}
	for d, n := range v.Shape(v.in(i)) {
		v.require(box.Offsets[d], box.Sizes[d], n.Sub(box.end(d)))
	}
	return box
}

// end returns the position after the last that the box has on an axis.
func (op Slice) end(d int) index.Expr {
	one := index.Const(1)
	return op.Offsets[d].Add(op.Sizes[d].Sub(one).Mul(op.Strides[d])).Add(one)
}

// reduced returns the sizes that a rank-reduced type keeps.
func reduced(sizes []index.Expr, static []int64, t *mlir.Type) (kept []index.Expr) {
	for d, n := range static {
		if len(kept) < len(t.Shape) && t.Shape[len(kept)] == n {
			kept = append(kept, sizes[d])
		}
	}
	return kept
}

// dropsUnitAxes reports whether a type is a rank-reduced form of another.
func dropsUnitAxes(full, reduced *mlir.Type) bool {
	rest := reduced.Shape
	for _, n := range full.Shape {
		if len(rest) > 0 && rest[0] == n {
			rest = rest[1:]
		} else if n != 1 {
			return false
		}
	}
	return len(rest) == 0
}

func viewSlice(v *viewer) Term {
	box := v.box(0)
	return v.reshaped(v.Make(box, v.in(0)), reduced(box.Sizes, v.op.Attrs.Ints("static_sizes"), v.result.Type))
}

func viewInsert(v *viewer) Term {
	box := v.box(1)
	kept := reduced(box.Sizes, v.op.Attrs.Ints("static_sizes"), v.op.Operands[0].Type)
	v.agree(v.Shape(v.in(0)), kept)
	return v.Make(Insert{box.Offsets, box.normal(nil).(Slice).Strides}, v.reshaped(v.asserted(v.in(0), kept), box.Sizes), v.in(1))
}

func viewTosaSlice(v *viewer) Term {
	x, offsets, sizes := v.in(0), v.held(v.op.Operands[1]), slices.Clone(v.held(v.op.Operands[2]))
	if !v.hasRank(x, len(offsets), len(sizes)) {
		return Refused
	}
	for d, n := range v.Shape(x) {
		if sizes[d].Is(-1) {
			sizes[d] = n.Sub(offsets[d])
		}
		v.require(sizes[d], n.Sub(offsets[d]).Sub(sizes[d]))
	}
	return v.Make(Slice{offsets, v.sharpened(sizes), ones(len(sizes))}, x)
}

// check refuses a box that MLIR's verifier would, or that is known to be nonsense.
func (op Slice) check(g *Graph, of Term) error {
	if !g.hasRank(of, len(op.Offsets), len(op.Sizes), len(op.Strides)) {
		return errMismatch
	}
	one := index.Const(1)
	for d, n := range g.Shape(of) {
		if g.negative(op.Offsets[d], op.Sizes[d], op.Strides[d].Sub(one), n.Sub(op.end(d))) ||
			n.Static() && op.Offsets[d].Static() && (n.Int() <= op.Offsets[d].Int() || op.end(d).Static() && op.end(d).Int() < 0) {
			return refusal("a slice is out of bounds")
		}
	}
	return nil
}

func (op Slice) infer(g *Graph, in []Term) (*Type, error) {
	if err := op.check(g, in[0]); err != nil {
		return nil, err
	}
	return g.tensor(g.elem(in[0]), op.Sizes)
}

// The stride between fewer than two elements does not matter.
func (op Slice) normal(*Graph) Op {
	op.Strides = slices.Clone(op.Strides)
	for d := range min(len(op.Sizes), len(op.Strides)) {
		if op.Sizes[d].Is(0) || op.Sizes[d].Is(1) {
			op.Strides[d] = index.Const(1)
		}
	}
	return op
}

func (op Insert) box(g *Graph, x Term) Slice { return Slice{op.Offsets, g.Shape(x), op.Strides} }

func (op Insert) infer(g *Graph, in []Term) (*Type, error) {
	if !g.hasRank(in[0]) || !g.elem(in[0]).Equal(g.elem(in[1])) {
		return nil, errMismatch
	}
	if err := op.box(g, in[0]).check(g, in[1]); err != nil {
		return nil, err
	}
	return g.tensor(g.elem(in[1]), g.Shape(in[1]))
}

func (Slice) usage(m *Meter, n Node) cost.Op { return m.copies("tensor.extract_slice", n.Type) }

func (Insert) usage(m *Meter, n Node) cost.Op {
	return m.copies("tensor.insert_slice", m.g.Type(n.In[0]))
}

func (op Slice) fold(in []dense.Tensor, shape []int) dense.Tensor {
	return in[0].Slice(ints(op.Offsets), shape, ints(op.Strides))
}

func (op Insert) fold(in []dense.Tensor, _ []int) dense.Tensor {
	result := in[1].Clone()
	result.Slice(ints(op.Offsets), in[0].Shape, ints(op.Strides)).Set(in[0])
	return result
}

// In TOSA a size is static, or reaches to the end.
func (op Slice) inTosa(g *Graph, n Node) bool {
	for d, size := range g.Shape(n.In[0]) {
		if !op.Strides[d].Is(1) || !op.Offsets[d].Static() || !op.Sizes[d].Static() && op.end(d) != size {
			return false
		}
	}
	return len(op.Sizes) > 0
}

func (op Slice) emit(r *raiser, n Node) *mlir.Value {
	x := r.operand(n.In[0])
	if r.tosa(n) {
		sizes := convert[int64](Dims(n.Type.MLIR))
		return r.add("tosa.slice", n.Type.MLIR, list(x, r.tosaShape(staticSizes(op.Offsets)), r.tosaShape(sizes)))
	}
	return op.build(r, "tensor.extract_slice", n, x)
}

func (op Insert) emit(r *raiser, n Node) *mlir.Value {
	x := r.operand(n.In[0])
	// MLIR 22 can crash as it lowers a rank-reducing insertion that has strides.
	contiguous := slices.Equal(op.Strides, ones(len(op.Strides)))
	if def := x.Def; contiguous && def != nil && def.Parent == nil && def.Name == "tensor.expand_shape" && dropsUnitAxes(x.Type, def.Operands[0].Type) {
		x = def.Operands[0] // the op adds axes of size 1 by itself
	}
	return op.box(r.Graph, n.In[0]).build(r, "tensor.insert_slice", n, x, r.operand(n.In[1]))
}

func (op Slice) build(r *raiser, name string, n Node, tensors ...*mlir.Value) *mlir.Value {
	return r.add(name, n.Type.MLIR, append(tensors, r.dynamic(op.Offsets, op.Sizes, op.Strides)...),
		sizesAttr("static_offsets", op.Offsets), sizesAttr("static_sizes", op.Sizes), sizesAttr("static_strides", op.Strides))
}
