package tensor

import (
	"cmp"
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// Scalar is a constant number, compared by its bits.
type Scalar struct {
	typ  *mlir.Type
	bits uint64
}

// Splat is a constant tensor that is written as one number.
type Splat struct {
	typ  *Type
	bits uint64
	tosa bool // must be spelled as tosa.const
}

// Constant is any other constant tensor.
type Constant struct{ contents *Data }

var (
	_ = define[Scalar]("scalar")
	_ = define[Splat]("")
	_ = define[Constant]("constant")
	_ = views("arith.constant tosa.const index.constant", viewConstant, "value", "values")
)

// A constantOp may know its value from those of its operands, which may be nil.
type constantOp interface {
	data(t *Type, in []*Data) *Data
}

func elementsOf(op *mlir.Op) *mlir.Elements {
	data, _ := cmp.Or(op.Attrs.Get("value"), op.Attrs.Get("values")).(*mlir.Elements)
	return data
}

func viewConstant(v *viewer) Term {
	typ := v.result.Type
	if n, ok := v.op.Attrs.Get("value").(mlir.Number); ok {
		if typ.Kind == mlir.IndexType || typ.Text == "i64" {
			v.sizes = []index.Expr{index.Const(n.Int())}
		}
		return v.Make(v.scalar(typ, n.Bits))
	}
	source := elementsOf(v.op)
	if source == nil || source.Load == nil || typ.Kind != mlir.TensorType || !source.Type.Equal(typ) || v.partial {
		return Refused
	}
	t, err := v.tensor(typ.Elem, index.Consts(typ.Shape))
	if err != nil {
		return Refused
	}
	if source.Splat {
		return v.Make(Splat{t, dense.Of(source.Load(), width(typ.Elem), nil).First(), false})
	}
	key := typeKey{typ.Text, cmp.Or(source.Resource, source.Source)}
	if v.constants[key] == nil {
		data := &Data{typ: t, literal: true, source: source}
		data.sources = []*Data{data}
		v.constants[key] = data
	}
	return v.Make(Constant{v.constants[key]})
}

func (u *Unit) scalar(t *mlir.Type, bits uint64) Scalar { return Scalar{u.typed(t, nil).MLIR, bits} }

// constant returns the node that spells some data.
func (g *Graph) constant(d *Data) Term {
	switch {
	case !d.typ.IsTensor():
		return g.Make(g.scalar(d.typ.MLIR, d.bits))
	case d.splat:
		return g.Make(Splat{d.typ, d.bits, false})
	}
	return g.Make(Constant{d})
}

// uniform returns the scalar that a constant tensor repeats.
func (g *Graph) uniform(t Term) Term {
	d := g.fact(t).data
	if d == nil || !d.splat && !index.Product(d.typ.Shape).Is(1) {
		return Refused
	}
	return g.Make(g.scalar(d.typ.Elem(), g.evaluate(d).First()))
}

func (op Scalar) infer(g *Graph, _ []Term) (*Type, error) { return g.typed(op.typ, nil), nil }
func (op Splat) infer(*Graph, []Term) (*Type, error)      { return op.typ, nil }
func (op Constant) infer(*Graph, []Term) (*Type, error)   { return op.contents.typ, nil }

func (op Scalar) data(t *Type, _ []*Data) *Data { return splatData(t, op.bits) }
func (op Splat) data(t *Type, _ []*Data) *Data  { return splatData(t, op.bits) }
func (op Constant) data(*Type, []*Data) *Data   { return op.contents }

func splatData(t *Type, bits uint64) *Data {
	return &Data{typ: t, splat: true, literal: true, bits: bits}
}

func (Scalar) inTosa(*Graph, Node) bool   { return true }
func (Splat) inTosa(*Graph, Node) bool    { return true }
func (Constant) inTosa(*Graph, Node) bool { return true }

func (Scalar) usage(*Meter, Node) cost.Op { return cost.Op{Name: "arith.constant"} }

// A splat is written out like a fill.
func (Splat) usage(m *Meter, n Node) cost.Op {
	return cost.Op{Name: "arith.constant", Bytes: m.bytes(n.Type)}
}

func (Constant) usage(m *Meter, n Node) cost.Op {
	return cost.Op{Name: "arith.constant", ConstantBytes: m.bytes(n.Type)}
}

func (op Scalar) emit(r *raiser, _ Node) *mlir.Value {
	if hasSign(op.typ) {
		t, _ := r.tensor(op.typ, nil)
		return r.add("tensor.extract", op.typ, list(r.spare(Splat{t, op.bits, true})))
	}
	return r.add("arith.constant", op.typ, nil, attr("value", mlir.Number{Type: op.typ, Bits: op.bits}))
}

func (op Splat) emit(r *raiser, n Node) *mlir.Value {
	bytes := dense.Splat(op.bits, width(op.typ.Elem()), nil).Bytes
	return r.constantTensor(&mlir.Elements{Type: op.typ.MLIR, Splat: true, Load: bytes}, op.tosa || r.tosa(n))
}

// blobElements are the types of which MLIR can lower a resource to LLVM.
var blobElements = []string{"i8", "i16", "i32", "i64", "ui8", "ui16", "ui32", "ui64", "si8", "si16", "si32", "si64", "f16", "bf16", "f32", "f64"}

func (op Constant) emit(r *raiser, n Node) *mlir.Value {
	elements := &mlir.Elements{Type: n.Type.MLIR, Load: func() []byte { return r.evaluate(op.contents).Bytes() }}
	for _, d := range op.contents.sources {
		if slices.Contains(blobElements, n.Type.Elem().Text) {
			elements.Resource, elements.Alignment = cmp.Or(elements.Resource, d.source.Resource), max(elements.Alignment, d.source.Alignment)
		}
	}
	return r.constantTensor(elements, r.tosa(n))
}

func (r *raiser) constantTensor(elements *mlir.Elements, tosa bool) *mlir.Value {
	if tosa || hasSign(elements.Type.Elem) {
		return r.add("tosa.const", elements.Type, nil, attr("values", elements))
	}
	return r.add("arith.constant", elements.Type, nil, attr("value", elements))
}

// hasSign reports whether a type is signed or unsigned. MLIR's arith has no such constants.
func hasSign(t *mlir.Type) bool { return t.Kind == mlir.IntType && t.Text[0] != 'i' }
