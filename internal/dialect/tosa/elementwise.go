package tosa

import (
	"maps"
	"slices"
	"strings"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// form is that of every TOSA op with a body.
var form = algebra.Form{Name: "tosa", TensorsOnly: true}

// elementwise gives how many operands of a TOSA op broadcast and, where
// they are exact, the scalar ops that it lowers to on floats and on integers.
var elementwise = map[string]struct {
	arity          int
	float, integer string
}{
	"tosa.add": {2, "arith.addf", "arith.addi"}, "tosa.sub": {2, "arith.subf", "arith.subi"},
	"tosa.mul": {2, "arith.mulf", "arith.muli"}, "tosa.intdiv": {2, "", "arith.divsi"},
	"tosa.maximum": {2, "arith.maximumf", "arith.maxsi"}, "tosa.minimum": {2, "arith.minimumf", "arith.minsi"},
	"tosa.bitwise_and": {2, "", "arith.andi"}, "tosa.bitwise_or": {2, "", "arith.ori"}, "tosa.bitwise_xor": {2, "", "arith.xori"},
	"tosa.logical_and": {2, "", "arith.andi"}, "tosa.logical_or": {2, "", "arith.ori"}, "tosa.logical_xor": {2, "", "arith.xori"},
	"tosa.logical_left_shift": {2, "", "arith.shli"}, "tosa.logical_right_shift": {2, "", "arith.shrui"},
	"tosa.equal": {2, "arith.cmpf", "arith.cmpi"}, "tosa.greater": {2, "arith.cmpf", "arith.cmpi"},
	"tosa.greater_equal": {2, "arith.cmpf", "arith.cmpi"}, "tosa.select": {3, "arith.select", "arith.select"},
	"tosa.abs": {1, "math.absf", "math.absi"}, "tosa.ceil": {1, "math.ceil", ""}, "tosa.floor": {1, "math.floor", ""},
	"tosa.negate": {1, "arith.negf", ""}, "tosa.reciprocal": {1, "arith.divf", ""},

	"tosa.arithmetic_right_shift": {arity: 2}, "tosa.pow": {arity: 2}, "tosa.clamp": {arity: 1}, "tosa.cast": {arity: 1},
	"tosa.exp": {arity: 1}, "tosa.log": {arity: 1}, "tosa.rsqrt": {arity: 1}, "tosa.sin": {arity: 1}, "tosa.cos": {arity: 1},
	"tosa.erf": {arity: 1}, "tosa.tanh": {arity: 1}, "tosa.sigmoid": {arity: 1}, "tosa.clz": {arity: 1},
	"tosa.bitwise_not": {arity: 1}, "tosa.logical_not": {arity: 1}, "tosa.table": {arity: 1}, "tosa.rescale": {arity: 1},
}

func init() {
	Dialect.SpellBody = spellBody
	Dialect.Op(lower.Names(elementwise), lower.OpInfo{View: viewElementwise, AllAttrs: true, Kind: cost.Elementwise, Shape: func(v *lower.Viewer) []index.Expr {
		if elementwise[v.Op.Name].arity > 1 {
			return nil
		}
		return sameShape(v)
	}})
	spell(lower.Speller[algebra.Generic]{Can: canElementwise, Describe: describeElementwise, Emit: emitElementwise})
}

// spellBody takes the types on which every version of TOSA has its ops.
func spellBody(_ *lower.Unit, f *algebra.Body) bool {
	names := lists.Without(slices.Sorted(maps.Keys(elementwise)), "tosa.reciprocal")
	name := f.NameIn(names, func(op string) (string, string) { return elementwise[op].float, elementwise[op].integer })
	if name == "" || !slices.Contains([]string{"f32", "f16", "bf16", "i32"}, f.Elem.Text) {
		return false
	}
	f.Form, f.Name = form, name
	return true
}

// zeroOperands returns the shift or the zero points of a new op.
func zeroOperands(r *lower.Raiser, f *algebra.Body) []*mlir.Value {
	elems := map[string][]*mlir.Type{"tosa.mul": {mlir.Int(8)}, "tosa.negate": {f.Elem, f.Elem}}[f.Name]
	return lists.Map(elems[min(len(f.Captures), len(elems)):], func(elem *mlir.Type) *mlir.Value {
		t, _ := r.Types.Tensor(elem, algebra.Ones(1))
		return r.Shared(algebra.Splat{Type: t})
	})
}

// In TOSA a "?" broadcasts if it turns out to be 1, so there is a view only
// where the sizes that meet are known to be equal.
func viewElementwise(v *lower.Viewer) algebra.Term {
	arity, rank := elementwise[v.Op.Name].arity, len(v.Result.Type.Shape)
	f := bodyOf(v)
	if len(v.Op.Operands) < arity+perChannel(f) || rank == 0 && perChannel(f) > 0 {
		return algebra.Refused
	}
	n := &lower.Nest{Viewer: v, Body: f, Loops: algebra.Ones(rank)}
	xs := lists.Map(v.Op.Operands[:arity], v.Class)
	for _, x := range xs {
		if !v.HasRank(x, rank) {
			return algebra.Refused
		}
		for d, size := range v.Shape(x) {
			if n.Loops[d].Is(1) {
				n.Loops[d] = size
			} else if !size.Is(1) && v.Sizes.Equal(size, n.Loops[d]) != index.True {
				return algebra.Refused
			}
		}
	}
	in := lists.Map(xs, func(x algebra.Term) algebra.Ref {
		return n.Read(x, lists.Map(lists.Range(rank), func(d int) int {
			if v.Shape(x)[d].Is(1) && !n.Loops[d].Is(1) {
				return algebra.UnitAxis
			}
			return d
		}))
	})
	for _, x := range v.Operands(arity)[:perChannel(f)] {
		if !v.HasRank(x, 1) {
			return algebra.Refused
		}
		n.Read(x, []int{rank - 1})
	}
	for _, extra := range v.Op.Operands[arity+perChannel(f):] {
		f.Captures = append(f.Captures, algebra.Capture{Value: v.Capture(extra), Type: v.Type(v.Class(extra))})
	}
	f.Result, f.Traps = steps(v, f, in), v.Op.Name == "tosa.intdiv"
	op, operands := n.Generic(rank, algebra.Refused)
	return v.Make(op, operands...)
}

// perChannel returns how many operands follow the first that are constant vectors along the last axis, as a rescale may have them.
func perChannel(f *algebra.Body) int {
	if set, _ := lower.AttrsOf(f.Attrs).Int("per_channel"); set != 0 {
		return 2
	}
	return 0
}

// steps gives a body the scalar ops that its op lowers to, if we know them.
func steps(v *lower.Viewer, f *algebra.Body, in []algebra.Ref) algebra.Ref {
	from, to := in[len(in)-1].Type, f.Elem
	t, known := algebra.Arithmetic(from)
	nonZero := func(x *mlir.Value) bool { d := v.Data(v.Class(x)); return d == nil || !d.Splat || d.Bits != 0 }
	if _, resultKnown := algebra.Arithmetic(to); !known || !resultKnown || slices.ContainsFunc(v.Op.Operands[len(in):], nonZero) || strings.Contains(v.Op.Attrs.String(), "IGNORE") {
		return algebra.Ref{}
	}
	scalar := algebra.ByKind(from, elementwise[f.Name].float, elementwise[f.Name].integer)
	compare := func(float, integer int) algebra.Ref {
		predicate := map[string]int{"arith.cmpf": float, "arith.cmpi": integer}[scalar]
		return lower.AddStep(f, scalar, to, mlir.Attrs{lower.IntAttr("predicate", 64, predicate)}, in...)
	}
	switch f.Name {
	case "tosa.equal":
		return compare(1, 0)
	case "tosa.greater":
		return compare(2, 4)
	case "tosa.greater_equal":
		return compare(3, 5)
	case "tosa.cast":
		if from.Width == 1 && to.Width > 1 {
			return f.Add(algebra.ByKind(to, "arith.uitofp", "arith.extui"), to, in[0])
		}
		if from.Width > 1 && to.Width > 1 && (from.Kind == to.Kind && from.Width != to.Width || from.Kind == mlir.IntType) {
			return f.Convert(in[0], to)
		}
	case "tosa.clamp":
		lowest, hasLowest := v.Op.Attrs.Get("min_val").(mlir.Number)
		highest, hasHighest := v.Op.Attrs.Get("max_val").(mlir.Number)
		if hasLowest && hasHighest && lowest.Type.Equal(to) && highest.Type.Equal(to) {
			capped := f.Add(algebra.ByKind(to, "arith.minimumf", "arith.minsi"), to, in[0], algebra.Ref{Kind: algebra.LiteralRef, N: highest.Bits, Type: to})
			return f.Add(algebra.ByKind(to, "arith.maximumf", "arith.maxsi"), to, capped, algebra.Ref{Kind: algebra.LiteralRef, N: lowest.Bits, Type: to})
		}
	case "tosa.reciprocal":
		in = []algebra.Ref{{Kind: algebra.LiteralRef, N: t.Round(1), Type: to}, in[0]}
	}
	if scalar == "" || !from.Equal(to) {
		return algebra.Ref{}
	}
	return f.Add(scalar, to, in...)
}

// canElementwise allows operands that TOSA can broadcast, and constant scalars, which become splats.
func canElementwise(b *lower.Block, op algebra.Generic, n algebra.Node) bool {
	if op.Body.Form != form {
		return false
	}
	if rank := len(n.Type.Shape); perChannel(op.Body) > 0 {
		return slices.EqualFunc(op.Maps, [][]int{lists.Range(rank), {rank - 1}, {rank - 1}}, slices.Equal) && rank > 0 && lists.All(n.In[2:], b.IsLiteral)
	}
	hasScalar := false
	for i, x := range n.In[1:] {
		isScalar := !b.Type(x).IsTensor()
		if hasScalar = hasScalar || isScalar; isScalar && !b.IsConstant(x) || !isScalar && !canAlign(b, x, op.Maps[i], len(n.Type.Shape)) {
			return false
		}
	}
	rest := uncovered(op, n.Type.Shape)
	return index.Product(rest).Is(1) || algebra.AllStatic(rest) && hasScalar
}

// uncovered returns a shape with 1 for each axis that some operand has. TOSA
// takes the others from the first scalar operand, as the shape of its splat.
func uncovered(op algebra.Generic, shape []index.Expr) []index.Expr {
	shape = slices.Clone(shape)
	for _, a := range slices.Concat(op.Maps...) {
		if a != algebra.UnitAxis {
			shape[a] = index.Const(1)
		}
	}
	return shape
}

func describeElementwise(m *lower.Meter, op algebra.Generic, n algebra.Node, usage cost.Op) (ops []cost.Op) {
	b, rank, shape := m.Block, len(n.Type.Shape), uncovered(op, n.Type.Shape)
	for i, x := range n.In[1 : len(n.In)-perChannel(op.Body)] {
		if b.Type(x).IsTensor() {
			ops = append(ops, describeAligned(m, x, op.Maps[i], rank)...)
			continue
		}
		t, _ := b.Types.Tensor(b.Elem(x), shape)
		ops, shape = append(ops, describeSplat(m, t)), algebra.Ones(rank)
		usage.Bytes += ops[len(ops)-1].Bytes
	}
	return append(ops, lower.Renamed(usage, op.Body.Name)...)
}

func emitElementwise(r *lower.Raiser, op algebra.Generic, n algebra.Node) *mlir.Value {
	rank, shape := len(n.Type.Shape), uncovered(op, n.Type.Shape)
	var operands []*mlir.Value
	for i, x := range n.In[1:] {
		switch {
		case perChannel(op.Body) > 0:
			operands = append(operands, r.Value(x))
		case r.Type(x).IsTensor():
			operands = append(operands, aligned(r, x, op.Maps[i], rank))
		default:
			operands, shape = append(operands, splat(r, x, shape)), algebra.Ones(rank)
		}
	}
	return emitLike(r, op.Body, n, slices.Concat(operands, lists.Map(op.Body.Captures, r.Captured), zeroOperands(r, op.Body)))
}
