package tensor

import (
	"slices"
	"strings"

	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// A view is what we make of one result of an op.
type view struct {
	// term equals the result and has its type, or is Refused.
	term Term
	// shape may be known even so. Its entries may be invalid.
	shape []index.Expr
	// sizes is what an integer or a TOSA shape holds.
	sizes      []index.Expr
	node       Node // that the term was made from, if it is a declared op
	spare      *Head
	answered   bool
	departures int
}

// A viewer builds the view of one result of an op.
type viewer struct {
	*Block
	view
	op     *mlir.Op
	result *mlir.Value
	// partial marks a term that has the result's shape, but does not say all
	// that the op does.
	partial bool
}

type viewFunc struct {
	build func(*viewer) Term
	attrs []string // that it understands; "*" if it carries all
}

var viewFuncs = map[string]viewFunc{}

// views registers how to view some ops, whose names spaces separate.
//
//nolint:unparam // the result lets a declaration call it, next to define
func views(names string, build func(*viewer) Term, attrs ...string) viewFunc {
	f := viewFunc{build, append(attrs, "operandSegmentSizes")}
	for name := range strings.FieldsSeq(names) {
		viewFuncs[name] = f
	}
	return f
}

// HasView reports whether the algebra covers an op, in at least some of its forms.
func HasView(name string) bool { return viewFuncs[name].build != nil }

func (b *Block) view(op *mlir.Op, result int) view {
	v := &viewer{Block: b, op: op, result: op.Results[result], partial: !b.options.Views}
	v.term = Refused
	if op.Opaque || v.result.Type == nil {
		return v.view
	}
	f, ok := b.viewFunc(op)
	if ok && v.typesAreSimple() {
		v.term = f.build(v)
		strange := func(a mlir.NamedAttr) bool { return !slices.Contains(f.attrs, a.Name) }
		v.partial = v.partial || f.attrs[0] != "*" && slices.ContainsFunc(op.Attrs, strange)
	}
	if v.term == Refused {
		v.shape, v.answered = v.inheritedShape(), false
		return v.view
	}
	v.shape = b.Shape(v.term)
	if v.term < 0 && len(b.Draft(v.term).In) == 0 && b.Type(v.term).MLIR.Equal(v.result.Type) {
		v.spare = b.Draft(v.term).Head
	}
	v.term = b.Retype(v.term, v.result.Type)
	if v.partial || !b.options.CSE && v.term >= 0 && !v.answered {
		v.term, v.spare, v.answered = Refused, nil, false
	}
	return v.view
}

func (b *Block) viewFunc(op *mlir.Op) (viewFunc, bool) {
	if f, ok := viewFuncs[op.Name]; ok {
		return f, true
	}
	if sig := b.options.Declared[op.Name]; sig != nil {
		return viewFunc{func(v *viewer) Term { return viewDeclared(v, sig) }, []string{"*"}}, true
	}
	return viewFunc{viewArith, []string{"*"}}, mlir.Knows(op.Name) && slices.Contains([]string{"arith", "math", "index"}, dialect(op))
}

// typesAreSimple reports whether all tensors are ranked. An encoding, which
// the algebra would lose, makes the view partial.
func (v *viewer) typesAreSimple() bool {
	for _, value := range slices.Concat(v.op.Operands, v.op.Results) {
		if t := value.Type; t == nil || t.Kind == mlir.UnrankedType || t.Kind == mlir.MemRefType {
			return false
		} else if t.Encoding != "" {
			v.partial = true
		}
	}
	return true
}

// in returns the class of an operand.
func (v *viewer) in(i int) Term { return v.class(v.op.Operands[i]) }

// held returns what an integer or a TOSA shape is known to hold.
func (v *viewer) held(value *mlir.Value) []index.Expr {
	if info := v.values[value]; info != nil {
		return info.sizes
	}
	return nil
}

func (v *viewer) size(value *mlir.Value) index.Expr {
	if sizes := v.held(value); len(sizes) == 1 {
		return sizes[0]
	}
	return index.Invalid
}

// mixed merges lists of static sizes with the operands that fill their gaps.
func (v *viewer) mixed(operands []*mlir.Value, lists ...[]int64) [][]index.Expr {
	return each(lists, func(list []int64) []index.Expr {
		return each(list, func(n int64) index.Expr {
			if n != mlir.Dynamic {
				return index.Const(n)
			}
			operand := operands[0]
			operands = operands[1:]
			return v.size(operand)
		})
	})
}

// sharpened returns a shape with the result type's static sizes in place.
func (v *viewer) sharpened(shape []index.Expr) []index.Expr {
	shape = slices.Clone(shape)
	for d, n := range v.result.Type.Shape {
		if n != mlir.Dynamic && d < len(shape) && !shape[d].Static() {
			v.assume(shape[d], index.Const(n))
			shape[d] = index.Const(n)
		}
	}
	return shape
}

// assume records that the op requires two sizes to be equal. After an assertion,
// which may be there to test just that, the ops before it could not rely on it.
func (v *viewer) assume(a, b index.Expr) {
	if !v.guarded {
		v.Sizes.Assume(a, b)
	}
}

// agree records that the op requires two shapes to be the same.
func (v *viewer) agree(a, b []index.Expr) {
	for d := range min(len(a), len(b)) {
		v.assume(a[d], b[d])
	}
}

// require records that the op needs sizes to be at least 0.
func (v *viewer) require(sizes ...index.Expr) {
	for _, n := range sizes {
		if n.Valid() && !n.NonNegative() {
			v.required = append(v.required, n)
		}
	}
}

// reshaped views x under a shape, unless it has that rank already.
func (v *viewer) reshaped(x Term, shape []index.Expr) Term {
	if x == Refused || len(v.Shape(x)) == len(shape) {
		return x
	}
	return v.Make(Reshape{shape}, x)
}

func (v *viewer) axes(attr string) []int { return convert[int](v.op.Attrs.Ints(attr)) }

func (v *viewer) axis(attr string) int {
	n, _ := v.op.Attrs.Int(attr)
	return int(n)
}

// inheritedShape returns the sizes that an op without a view takes from its operands.
func (v *viewer) inheritedShape() []index.Expr {
	if first := firstDestination(v.op); first >= 0 {
		return v.Shape(v.in(first + v.result.Index))
	}
	switch v.op.Name {
	case "scf.for":
		body := v.op.Regions[0].Blocks[0]
		carried := v.values[body.Args[1+v.result.Index]]
		yielded := v.values[body.Ops[len(body.Ops)-1].Operands[v.result.Index]]
		if carried != nil && yielded != nil && slices.Equal(carried.typ.Shape, yielded.typ.Shape) {
			return v.Shape(v.in(3 + v.result.Index))
		}
	case "tosa.reverse", "tosa.rescale", "tensor.bitcast":
		return v.Shape(v.in(0))
	case "tosa.conv2d", "tosa.conv3d", "tosa.depthwise_conv2d", "tosa.transpose_conv2d", "tosa.max_pool2d", "tosa.avg_pool2d", "tosa.resize":
		if shape := v.Shape(v.in(0)); len(shape) > 0 {
			return append(shape[:1:1], slices.Repeat([]index.Expr{index.Invalid}, len(shape)-1)...)
		}
	}
	return nil
}
