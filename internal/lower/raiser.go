package lower

import (
	"cmp"
	"slices"
	"strings"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

// This file is the vocabulary in which dialects write their spellers.

// Operand returns the value of a class in its sharpest type, which is what
// the types of new ops are inferred from.
func (r *Raiser) Operand(class algebra.Term) *mlir.Value {
	if t := r.Type(class); t.IsVague() && !r.Unit.target.loose {
		return r.Convert(r.Value(class), mlir.Tensor(algebra.StaticSizes(t.Shape), t.Elem()))
	}
	return r.Value(class)
}

// Original returns what stands for a value of the input.
func (r *Raiser) Original(v *mlir.Value) *mlir.Value {
	if info := r.block.own(v); info != nil && r.choice(r.Find(info.class)).Head != nil {
		return r.Value(info.class)
	}
	return v
}

// Shared returns the value of an op without operands, which it makes only once.
func (r *Raiser) Shared(op algebra.Op) *mlir.Value {
	typ, _ := op.Infer(r.Graph, nil)
	return r.emit(algebra.Node{Head: r.Head(op, typ, 0)})
}

// Size returns an index that holds a size.
func (r *Raiser) Size(n index.Expr) *mlir.Value {
	if n.Static() {
		return r.Shared(r.Scalar(mlir.Index, uint64(n.Int())))
	}
	return r.Shared(algebra.Size{Value: n})
}

// Dynamic returns the operands for those sizes that are not static.
func (r *Raiser) Dynamic(groups ...[]index.Expr) []*mlir.Value {
	return lists.Map(slices.DeleteFunc(slices.Concat(groups...), index.Expr.Static), r.Size)
}

// Convert gives a value a type that is more or less static, unless it has it already.
func (r *Raiser) Convert(v *mlir.Value, to *mlir.Type) *mlir.Value {
	return r.ConvertTo(v, r.Types.Of(to, lists.Map(to.Shape, func(int64) index.Expr { return index.Invalid })))
}

// ConvertTo is [Raiser.Convert] for a type whose sizes are known.
func (r *Raiser) ConvertTo(v *mlir.Value, to *algebra.Type) *mlir.Value {
	if v.Type.Equal(to.MLIR) {
		return v
	}
	dialects := r.Unit.target.dialects[0]
	return dialects[slices.IndexFunc(dialects, func(d *Dialect) bool { return d.Convert != nil })].Convert(r, v, to)
}

// Retypes says that a new op only changes a type, so that the op before may take over its result. See [OpInfo.MergesInto].
func (r *Raiser) Retypes(v *mlir.Value) *mlir.Value {
	r.retypes.Insert(v.Def)
	return v
}

// Scratch returns a tensor of some type for a new op to overwrite. Since
// bufferization depends on it, that is the destination of the op being replaced, or of
// one just dropped, if it fits and costs nothing. Otherwise it is an empty tensor.
func (r *Raiser) Scratch(t *algebra.Type) *mlir.Value {
	same := func(a, b index.Expr) bool { return r.Sizes.Equal(a, b) == index.True }
	for _, s := range []*source{r.at, r.dropped} {
		if s == nil || s.pinned || r.Unit.Destinations(s.op) == nil || s.work.Kind == cost.Insert {
			continue
		}
		dest := r.CastSource(r.Find(s.in[r.Unit.firstDestination(s.op)]))
		if v := r.ready(dest); v != nil && v.Type.Equal(t.MLIR) && slices.EqualFunc(r.Shape(dest), t.Shape, same) {
			return v
		}
	}
	return r.Shared(r.Empty(t.Elem(), t.Shape))
}

// Elements returns the data of a [algebra.Splat] or an [algebra.Constant], as an attribute.
func (r *Raiser) Elements(n algebra.Node) *mlir.Elements {
	if splat, ok := n.Op.(algebra.Splat); ok {
		return &mlir.Elements{Type: n.Type.MLIR, Splat: true, Load: dense.Splat(splat.Bits, algebra.Width(n.Type.Elem()), nil).Bytes}
	}
	blob := r.Blob(n.Op.(algebra.Constant).Contents)
	if !slices.Contains(blobElements, strings.TrimLeft(n.Type.Elem().Text, "su")) {
		blob.Name = ""
	}
	return &mlir.Elements{Type: n.Type.MLIR, Load: blob.Load, Resource: blob.Name, Alignment: blob.Alignment}
}

// blobElements are the types, but for a sign, of which MLIR can lower a resource to LLVM.
var blobElements = []string{"i8", "i16", "i32", "i64", "f16", "bf16", "f32", "f64"}

// Block returns the block being raised.
func (r *Raiser) Block() *mlir.Block { return r.block.MLIR }

// Append adds a built op to the block, and returns its first result.
func (r *Raiser) Append(op *mlir.Op) *mlir.Value {
	op.Loc = cmp.Or(op.Loc, r.origin.op.Loc)
	r.ops = append(r.ops, op)
	return op.Results[0]
}

// Add builds an op with one result.
func (r *Raiser) Add(name string, typ *mlir.Type, operands []*mlir.Value, attrs ...mlir.NamedAttr) *mlir.Value {
	var sorted mlir.Attrs
	for _, a := range attrs {
		sorted = sorted.With(a.Name, a.Value)
	}
	return r.Append(mlir.NewOp(name, operands, sorted, typ))
}

// Attr names an attribute.
func Attr(name string, value mlir.Attr) mlir.NamedAttr {
	return mlir.NamedAttr{Name: name, Value: value}
}

// IntsAttr names an array<i64>.
func IntsAttr(name string, ns []int) mlir.NamedAttr {
	return Attr(name, mlir.Ints(lists.Convert[int64](ns)...))
}

// IntAttr names an integer of some width.
func IntAttr(name string, width, n int) mlir.NamedAttr {
	return Attr(name, mlir.Number{Type: mlir.Int(width), Bits: uint64(n)})
}

// SizesAttr names an array<i64> of sizes, with a mark for those that are not static.
func SizesAttr(name string, sizes []index.Expr) mlir.NamedAttr {
	return Attr(name, mlir.Ints(algebra.StaticSizes(sizes)...))
}

// Values lists operands.
func Values(values ...*mlir.Value) []*mlir.Value { return values }

// EmitCast spells a cast by [Raiser.Convert].
func EmitCast(r *Raiser, _ algebra.Cast, n algebra.Node) *mlir.Value {
	x := r.Value(n.In[0])
	if x.Type.Equal(n.Type.MLIR) {
		return x
	}
	return r.Retypes(r.ConvertTo(x, n.Type))
}

// Has reports whether a class can be raised. One that only [Speller.Reads] names cannot, where a choice is not from a menu.
func (r *Raiser) Has(class algebra.Term) bool {
	return r.raised[r.Find(class)] != nil || r.choice(r.Find(class)).Head != nil
}
