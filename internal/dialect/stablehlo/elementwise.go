package stablehlo

import (
	"maps"
	"math"
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// elementwise gives the scalar op that each is exactly, on floats and on signed integers, if there is one.
// A division or a shift of integers has none, as each back end may define its corners in its own way.
var elementwise = map[string]struct{ float, integer string }{
	"stablehlo.add": {"arith.addf", "arith.addi"}, "stablehlo.subtract": {"arith.subf", "arith.subi"},
	"stablehlo.multiply": {"arith.mulf", "arith.muli"}, "stablehlo.divide": {"arith.divf", ""},
	"stablehlo.maximum": {"arith.maximumf", "arith.maxsi"}, "stablehlo.minimum": {"arith.minimumf", "arith.minsi"},
	"stablehlo.and": {"", "arith.andi"}, "stablehlo.or": {"", "arith.ori"}, "stablehlo.xor": {"", "arith.xori"},
	"stablehlo.abs": {"math.absf", "math.absi"}, "stablehlo.negate": {"arith.negf", ""}, "stablehlo.sqrt": {"math.sqrt", ""},
	"stablehlo.ceil": {"math.ceil", ""}, "stablehlo.floor": {"math.floor", ""},
	"stablehlo.round_nearest_afz": {"math.round", ""}, "stablehlo.round_nearest_even": {"math.roundeven", ""},
	"stablehlo.select": {"arith.select", "arith.select"},

	"stablehlo.clamp": {}, "stablehlo.compare": {}, "stablehlo.convert": {}, "stablehlo.not": {},
	"stablehlo.atan2": {}, "stablehlo.cbrt": {}, "stablehlo.complex": {}, "stablehlo.cosine": {}, "stablehlo.count_leading_zeros": {},
	"stablehlo.exponential": {}, "stablehlo.exponential_minus_one": {}, "stablehlo.imag": {}, "stablehlo.is_finite": {},
	"stablehlo.log": {}, "stablehlo.log_plus_one": {}, "stablehlo.logistic": {}, "stablehlo.popcnt": {}, "stablehlo.power": {},
	"stablehlo.real": {}, "stablehlo.remainder": {}, "stablehlo.rsqrt": {}, "stablehlo.shift_left": {},
	"stablehlo.shift_right_arithmetic": {}, "stablehlo.shift_right_logical": {}, "stablehlo.sign": {}, "stablehlo.sine": {},
	"stablehlo.tan": {}, "stablehlo.tanh": {},
}

// onBooleans gives the scalar ops on i1, where a sum is an "or".
var onBooleans = map[string]string{
	"stablehlo.and": "arith.andi", "stablehlo.multiply": "arith.andi", "stablehlo.minimum": "arith.andi",
	"stablehlo.or": "arith.ori", "stablehlo.add": "arith.ori", "stablehlo.maximum": "arith.ori",
	"stablehlo.xor": "arith.xori", "stablehlo.select": "arith.select",
}

// takesScalar lists the operands that may have rank 0, whatever the others have.
var takesScalar = map[string][]int{"stablehlo.select": {0}, "stablehlo.clamp": {0, 2}}

func init() {
	Dialect.SpellBody = spellBody
	view(lower.Names(elementwise), cost.Elementwise, viewElementwise, "comparison_direction", "compare_type", "result_accuracy")
	view("stablehlo.iota", cost.Elementwise, viewIota, "iota_dimension")
	spell(lower.Speller[algebra.Apply]{
		Can: func(_ *lower.Block, op algebra.Apply, _ algebra.Node) bool { return op.Body.Form == asElementwise },
		Describe: func(m *lower.Meter, op algebra.Apply, n algebra.Node, _ cost.Op) []cost.Op {
			return []cost.Op{m.Describe(op.Body.Name, algebra.Work{Kind: cost.Elementwise, Out: tensorOf(m.Block.Graph, n.Type, nil)})}
		},
		Emit: func(r *lower.Raiser, op algebra.Apply, n algebra.Node) *mlir.Value {
			operands := lists.Map(n.In, func(x algebra.Term) *mlir.Value { return value(r, x) })
			return r.Add(op.Body.Name, mlir.Tensor(nil, n.Type.MLIR), operands, lower.AttrsOf(op.Body.Attrs)...)
		},
	})
}

func spellBody(u *lower.Unit, f *algebra.Body) bool {
	name := f.NameIn(slices.Sorted(maps.Keys(elementwise)), func(op string) (string, string) { return elementwise[op].float, elementwise[op].integer })
	if name == "" || f.Elem.Width == 1 {
		return false
	}
	f.Form, f.Name = asElementwise, name
	f.Form.TensorsOnly = !alone.Of(u)
	return true
}

func viewElementwise(v *lower.Viewer) algebra.Term {
	f := &algebra.Body{Form: asElementwise, Name: v.Op.Name, Attrs: lower.Opaque(v.Op.Attrs), Elem: v.Result.Type.Elem}
	from := v.Elem(v.In(len(v.Op.Operands) - 1))
	if f.Name == "stablehlo.convert" && from.Equal(f.Elem) {
		return v.In(0)
	}
	n := &lower.Nest{Viewer: v, Body: f, Loops: resultShape(v)}
	in := lists.Map(v.Operands(0), func(x algebra.Term) algebra.Ref { return n.Read(x, lists.Range(len(v.Shape(x)))) })
	f.Form.TensorsOnly = !alone.Of(v.Unit)
	f.Traps = from.Kind == mlir.IntType && (f.Name == "stablehlo.divide" || f.Name == "stablehlo.remainder")
	if f.Result = steps(f, f.Name, v.Op.Attrs, in...); f.Result.Kind == algebra.UnknownRef {
		f.Steps = nil
	}
	op, operands := n.Generic(len(n.Loops), algebra.Refused)
	return v.Make(op, operands...)
}

// steps gives a body the scalar ops that some op is, if we know them.
func steps(f *algebra.Body, name string, attrs mlir.Attrs, in ...algebra.Ref) algebra.Ref {
	from := in[len(in)-1].Type
	_, known := algebra.Arithmetic(from)
	if _, resultKnown := algebra.Arithmetic(f.Elem); !known || !resultKnown || attrs.Get("result_accuracy") != nil {
		return algebra.Ref{}
	}
	literal := func(bits uint64) algebra.Ref { return algebra.Ref{Kind: algebra.LiteralRef, N: bits, Type: from} }
	switch {
	case name == "stablehlo.compare":
		return compare(f, mlir.StablehloCase(attrs.Get("comparison_direction")), mlir.StablehloCase(attrs.Get("compare_type")), in...)
	case name == "stablehlo.convert" && f.Elem.Width == 1:
		return compare(f, "NE", "", in[0], literal(0))
	case name == "stablehlo.convert":
		return convert(f, in[0])
	case !from.Equal(f.Elem):
		return algebra.Ref{}
	case name == "stablehlo.clamp":
		return steps(f, "stablehlo.minimum", nil, steps(f, "stablehlo.maximum", nil, in[1], in[0]), in[2])
	case name == "stablehlo.not":
		return steps(f, "stablehlo.xor", nil, in[0], literal(math.MaxUint64>>(64-from.Width)))
	case name == "stablehlo.negate" && from.Kind == mlir.IntType:
		return steps(f, "stablehlo.subtract", nil, literal(0), in[0])
	}
	scalar := algebra.ByKind(from, elementwise[name].float, elementwise[name].integer)
	if from.Width == 1 {
		scalar = onBooleans[name]
	}
	if scalar == "" {
		return algebra.Ref{}
	}
	return f.Add(scalar, f.Elem, in...)
}

// predicates has those of arith for each direction, by the type of the comparison.
var predicates = map[string]map[string]int{
	"FLOAT":    {"EQ": 1, "GT": 2, "GE": 3, "LT": 4, "LE": 5, "NE": 13},
	"SIGNED":   {"EQ": 0, "NE": 1, "LT": 2, "LE": 3, "GT": 4, "GE": 5},
	"UNSIGNED": {"EQ": 0, "NE": 1, "LT": 6, "LE": 7, "GT": 8, "GE": 9},
}

func compare(f *algebra.Body, direction, stated string, in ...algebra.Ref) algebra.Ref {
	usual := algebra.ByKind(in[0].Type, "FLOAT", "SIGNED")
	if in[0].Type.Width == 1 {
		usual = "UNSIGNED"
	}
	predicate, ok := predicates[usual][direction]
	if !ok || stated != "" && stated != usual {
		return algebra.Ref{}
	}
	return lower.AddStep(f, algebra.ByKind(in[0].Type, "arith.cmpf", "arith.cmpi"), f.Elem, mlir.Attrs{lower.IntAttr("predicate", 64, predicate)}, in...)
}

// convert leaves out a float that becomes an integer, which may not hold it.
func convert(f *algebra.Body, x algebra.Ref) algebra.Ref {
	switch from, to := x.Type, f.Elem; {
	case from.Width == 1:
		return f.Add(algebra.ByKind(to, "arith.uitofp", "arith.extui"), to, x)
	case from.Kind == mlir.IntType || to.Kind == mlir.FloatType && from.Width != to.Width:
		return f.Convert(x, to)
	}
	return algebra.Ref{}
}

func planElementwise(g *algebra.Graph, op algebra.Generic, n algebra.Node) *plan {
	p := &plan{name: op.Body.Name, attrs: lower.AttrsOf(op.Body.Attrs), work: algebra.Work{Kind: cost.Elementwise, Out: n.Type, Steps: max(len(op.Body.Steps), 1)}}
	for i, x := range n.In[1:] {
		switch {
		case g.IsIota(x):
			return nil
		case len(g.Shape(x)) == 0 && slices.Contains(takesScalar[p.name], i):
			p.read(g, x, nil, nil)
		default:
			p.read(g, x, spreading(g, x, op.Maps[i], n.Type.Shape), lists.Range(len(n.Type.Shape)))
		}
	}
	return p
}

func viewIota(v *lower.Viewer) algebra.Term {
	f, axis := &algebra.Body{Form: asIota, Name: v.Op.Name, Elem: v.Result.Type.Elem}, v.Axis("iota_dimension")
	n := &lower.Nest{Viewer: v, Body: f, Loops: resultShape(v)}
	position := n.Read(v.Make(algebra.Iota{Size: n.Loops[axis]}), []int{axis})
	if _, known := algebra.Arithmetic(f.Elem); known && f.Elem.Width > 1 {
		f.Result = f.Convert(f.Add("arith.index_cast", mlir.Int(64), position), f.Elem)
	}
	op, operands := n.Generic(len(n.Loops), algebra.Refused)
	return v.Make(op, operands...)
}

func planIota(g *algebra.Graph, op algebra.Generic, n algebra.Node) *plan {
	if !g.IsIota(n.In[1]) || op.Maps[0][0] == algebra.UnitAxis {
		return nil
	}
	return &plan{name: "stablehlo.iota", attrs: []mlir.NamedAttr{lower.IntAttr("iota_dimension", 64, op.Maps[0][0])}, work: op.Work(g, n)}
}
