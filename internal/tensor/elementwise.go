package tensor

import (
	"slices"
	"strings"

	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// viewArith views an op of arith, math or index, on scalars or on tensors.
func viewArith(v *viewer) Term {
	if t := viewInteger(v); t != Refused {
		return t
	}
	if len(v.op.Results) > 1 || len(v.op.Operands) == 0 {
		return Refused
	}
	n := &nest{viewer: v, body: &Body{elem: elemOf(v.result.Type)}, rank: len(v.result.Type.Shape)}
	if v.result.Type.Kind == mlir.TensorType {
		n.body.spelling, n.body.name, n.body.attrs = asArith, v.op.Name, v.op.Attrs
		n.loops = slices.Clone(v.Shape(v.in(len(v.op.Operands) - 1)))
	}
	in := each(v.op.Operands, func(x *mlir.Value) ref { return n.read(v.class(x), count(len(v.Shape(v.class(x))))) })
	n.body.result = n.body.add(v.op.Name, n.body.elem, v.op.Attrs, in...)
	if n.body.spelling == asArith {
		return n.finish()
	}
	return v.Make(Apply{v.intern(n.body)}, n.xs...)
}

// tosaElementwise gives how many operands of a TOSA op broadcast and, where
// they are exact, the scalar ops that it lowers to on floats and on integers.
var tosaElementwise = map[string]struct {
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

var _ = views(namesOf(tosaElementwise), viewTosaElementwise, "*")

// In TOSA a "?" broadcasts if it turns out to be 1, so there is a view only
// where the sizes that meet are known to be equal.
func viewTosaElementwise(v *viewer) Term {
	arity, rank := tosaElementwise[v.op.Name].arity, len(v.result.Type.Shape)
	if perChannel, _ := v.op.Attrs.Int("per_channel"); perChannel != 0 || len(v.op.Operands) < arity {
		return Refused
	}
	f := &Body{spelling: asTosa, name: v.op.Name, attrs: v.op.Attrs, elem: v.result.Type.Elem, free: v.op.Operands[arity:]}
	n := &nest{viewer: v, body: f, rank: rank, loops: ones(rank)}
	xs := each(v.op.Operands[:arity], v.class)
	for _, x := range xs {
		if !v.hasRank(x, rank) {
			return Refused
		}
		for d, size := range v.Shape(x) {
			if n.loops[d].Is(1) {
				n.loops[d] = size
			} else if !size.Is(1) && v.Sizes.Equal(size, n.loops[d]) != index.True {
				return Refused
			}
		}
	}
	in := each(xs, func(x Term) ref {
		return n.read(x, each(count(rank), func(d int) int {
			if v.Shape(x)[d].Is(1) && !n.loops[d].Is(1) {
				return UnitAxis
			}
			return d
		}))
	})
	for _, extra := range f.free {
		v.class(extra)
	}
	f.result = v.tosaSteps(f, in)
	return v.Make(Generic{v.intern(f), n.maps, nil}, append([]Term{v.Make(v.empty(f.elem, n.loops))}, n.xs...)...)
}

// tosaSteps gives a body the scalar ops that its op lowers to, if we know them.
func (v *viewer) tosaSteps(f *Body, in []ref) ref {
	from, to := in[len(in)-1].typ, f.elem
	t, known := number(from)
	nonZero := func(x *mlir.Value) bool { d := v.fact(v.class(x)).data; return d == nil || !d.splat || d.bits != 0 }
	if _, resultKnown := number(to); !known || !resultKnown || slices.ContainsFunc(f.free, nonZero) || strings.Contains(f.attrs.String(), "IGNORE") {
		return ref{}
	}
	scalar := byKind(from, tosaElementwise[f.name].float, tosaElementwise[f.name].integer)
	compare := func(float, integer int) ref {
		predicate := map[string]int{"arith.cmpf": float, "arith.cmpi": integer}[scalar]
		return f.add(scalar, to, mlir.Attrs{intAttr("predicate", 64, predicate)}, in...)
	}
	switch f.name {
	case "tosa.equal":
		return compare(1, 0)
	case "tosa.greater":
		return compare(2, 4)
	case "tosa.greater_equal":
		return compare(3, 5)
	case "tosa.cast":
		if from.Width > 1 && to.Width > 1 && (from.Kind == to.Kind && from.Width != to.Width || from.Kind == mlir.IntType) {
			return f.convert(in[0], to)
		}
	case "tosa.clamp":
		lowest, hasLowest := f.attrs.Get("min_val").(mlir.Number)
		highest, hasHighest := f.attrs.Get("max_val").(mlir.Number)
		if hasLowest && hasHighest && lowest.Type.Equal(to) && highest.Type.Equal(to) {
			capped := f.add(byKind(to, "arith.minimumf", "arith.minsi"), to, nil, in[0], ref{literalRef, highest.Bits, to})
			return f.add(byKind(to, "arith.maximumf", "arith.maxsi"), to, nil, capped, ref{literalRef, lowest.Bits, to})
		}
	case "tosa.reciprocal":
		in = []ref{{literalRef, t.Round(1), to}, in[0]}
	}
	if scalar == "" || !from.Equal(to) {
		return ref{}
	}
	return f.add(scalar, to, nil, in...)
}
