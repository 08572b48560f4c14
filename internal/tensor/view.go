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
	traps      bool
	departures int
	// kind is that of the op that the term stands for, and steps are the ops of its body.
	kind  kind
	steps []*mlir.Op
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
	attrs []string // that it understands; "*" if it carries all that the op is defined to have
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

// view returns the built-in view of a result. If a rule file declares the op, that node joins it.
func (b *Block) view(op *mlir.Op, result int) view {
	f, ok := viewOf(op)
	builtin, sig := b.viewWith(f, ok, op, result), b.options.Declared[op.Name]
	if sig == nil {
		return builtin
	}
	declared := b.viewWith(viewFunc{func(v *viewer) Term { return viewDeclared(v, sig) }, []string{"*"}}, true, op, result)
	switch {
	case declared.term == Refused:
		return builtin
	case builtin.term == Refused:
		return declared
	}
	builtin.term, builtin.node = b.Commit(builtin.term), declared.node
	b.Equate(builtin.term, declared.term)
	return builtin
}

func (b *Block) viewWith(f viewFunc, ok bool, op *mlir.Op, result int) view {
	v := &viewer{Block: b, op: op, result: op.Results[result], partial: !b.options.Views}
	v.term = Refused
	if op.Opaque || v.result.Type == nil || mlir.Knows(op.Name) && op.HasUnknownAttrs() && b.isPure(op) { // it may compute anything
		return v.view
	}
	if ok && v.typesAreSimple() {
		b.made = b.made[:0]
		b.recording = true
		v.term = f.build(v)
		b.recording = false
		strange := func(a mlir.NamedAttr) bool { return !slices.Contains(f.attrs, a.Name) }
		v.partial = v.partial || f.attrs[0] != "*" && slices.ContainsFunc(op.Attrs, strange)
	}
	if v.term != Refused {
		v.traps = slices.ContainsFunc(v.made, b.mayTrap)
		for _, n := range v.made { // the last that does more than give the result its type
			if role := roleOf(n); v.kind.sig == nil || role != reshapes && role != casts {
				v.kind = b.kindOf(n.Head)
			}
		}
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

func viewOf(op *mlir.Op) (viewFunc, bool) {
	if f, ok := viewFuncs[op.Name]; ok {
		return f, true
	}
	return viewFunc{viewArith, []string{"*"}}, mlir.Knows(op.Name) && slices.Contains([]string{"arith", "math", "index"}, dialect(op))
}

// typesAreSimple reports whether all tensors are ranked. An encoding, which the
// algebra would lose, makes the view partial. So do elements that name an axis.
func (v *viewer) typesAreSimple() bool {
	for _, value := range slices.Concat(v.op.Operands, v.op.Results) {
		if t := value.Type; t == nil || t.Kind == mlir.UnrankedType || t.Kind == mlir.MemRefType {
			return false
		} else if t.Encoding != "" || isPerAxis(elemOf(t)) {
			v.partial = true
		}
	}
	return true
}

// isPerAxis reports whether a type is quantized with a list of scales.
func isPerAxis(elem *mlir.Type) bool {
	return strings.HasPrefix(elem.Text, "!quant") && strings.Contains(elem.Text, "{")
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

// assume records that the op requires two sizes to be equal. After a barrier,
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
