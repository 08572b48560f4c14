package tensor

import (
	"maps"
	"slices"
	"strings"

	"github.com/satin/satin/internal/mlir"
)

// elementwise gives the scalar ops of linalg's named elementwise ops, on floats and on integers.
var elementwise = map[string]struct{ kind, float, integer string }{
	"linalg.add":          {"add", "arith.addf", "arith.addi"},
	"linalg.sub":          {"sub", "arith.subf", "arith.subi"},
	"linalg.mul":          {"mul", "arith.mulf", "arith.muli"},
	"linalg.div":          {"div", "arith.divf", "arith.divsi"},
	"linalg.div_unsigned": {"div_unsigned", "", "arith.divui"},
	"linalg.max":          {"max_signed", "arith.maximumf", "arith.maxsi"},
	"linalg.min":          {"min_signed", "arith.minimumf", "arith.minsi"},
	"linalg.select":       {"select", "arith.select", "arith.select"},
	"linalg.square":       {"square", "arith.mulf", ""},
	"linalg.reciprocal":   {"reciprocal", "arith.divf", ""},
	"linalg.negf":         {"negf", "arith.negf", ""},
	"linalg.abs":          {"abs", "math.absf", ""},
	"linalg.powf":         {"powf", "math.powf", ""},
	"linalg.exp":          {"exp", "math.exp", ""},
	"linalg.log":          {"log", "math.log", ""},
	"linalg.ceil":         {"ceil", "math.ceil", ""},
	"linalg.floor":        {"floor", "math.floor", ""},
	"linalg.round":        {"round", "math.round", ""},
	"linalg.sqrt":         {"sqrt", "math.sqrt", ""},
	"linalg.rsqrt":        {"rsqrt", "math.rsqrt", ""},
	"linalg.tanh":         {"tanh", "math.tanh", ""},
	"linalg.erf":          {"erf", "math.erf", ""},
}

func elementwiseKind(name string) string { return elementwise[name].kind }

// contractions gives the maps of linalg's products in normal form, and the rank of their result.
var contractions = map[string]struct {
	rank int
	maps [][]int
}{
	"linalg.dot":                 {0, [][]int{{0}, {0}}},
	"linalg.matvec":              {1, [][]int{{0, 1}, {1}}},
	"linalg.vecmat":              {1, [][]int{{1}, {1, 0}}},
	"linalg.matmul":              {2, [][]int{{0, 2}, {2, 1}}},
	"linalg.batch_matvec":        {2, [][]int{{0, 1, 2}, {0, 2}}},
	"linalg.batch_vecmat":        {2, [][]int{{0, 2}, {0, 2, 1}}},
	"linalg.batch_matmul":        {3, [][]int{{0, 1, 3}, {0, 3, 2}}},
	"linalg.batch_reduce_matmul": {2, [][]int{{2, 0, 3}, {2, 3, 1}}},
}

var (
	_ = views(namesOf(elementwise), func(v *viewer) Term { return v.elementwise(v.op.Name, v.identityMaps()) })
	_ = views("linalg.elementwise", viewElementwise, "kind", "indexing_maps")
	_ = views(namesOf(contractions)+" linalg.contract", viewContraction, "indexing_maps", "cast")
	_ = views(namesOf(quantized), viewQuantized)
	_ = views("linalg.copy", viewCopy, "cast")
)

func namesOf[V any](table map[string]V) string {
	return strings.Join(slices.Collect(maps.Keys(table)), " ")
}

// contractionName returns the most specific product that can have some maps.
func contractionName(maps [][]int, rank, reductions int, unsigned bool) string {
	for name, c := range contractions { // at most one fits
		if (takesCast(name) || !unsigned) && c.rank == rank && slices.EqualFunc(maps, c.maps, slices.Equal) {
			return name
		}
	}
	// These two can have either factor's last axes swapped.
	for _, name := range []string{"linalg.matmul", "linalg.batch_matmul"} {
		fits := func(have, want []int) bool {
			return len(have) == rank && slices.Equal(have[:rank-2], want[:rank-2]) && len(without(have, want)) == 0
		}
		if c := contractions[name]; c.rank == rank && reductions == 1 && slices.EqualFunc(maps, c.maps, fits) {
			return name
		}
	}
	return "linalg.contract"
}

// takesCast reports whether a product honours the attribute "cast". The others always extend the sign.
func takesCast(name string) bool {
	return strings.HasSuffix(name, "matmul") || name == "linalg.contract"
}

func viewElementwise(v *viewer) Term {
	maps := v.indexingMaps()
	if len(maps) == 0 {
		maps = v.identityMaps()
	}
	for name, e := range elementwise { // at most one fits
		if v.op.Attrs.Get("kind") == mlir.Text("#linalg.elementwise_kind<"+e.kind+">") {
			return v.elementwise(name, maps)
		}
	}
	return Refused
}

func (v *viewer) elementwise(name string, maps []*mlir.AffineMap) Term {
	n := v.newNest(&Body{spelling: asElementwise, name: name}, maps, noReduction)
	if n == nil || len(n.xs) == 0 {
		return Refused
	}
	f, in := n.body, each(count(len(n.xs)), n.operand)
	scalar := byKind(f.elem, elementwise[name].float, elementwise[name].integer)
	t, known := number(f.elem)
	if scalar == "" || !known || f.elem.Width == 1 || !in[len(in)-1].typ.Equal(f.elem) || !in[max(len(in)-2, 0)].typ.Equal(f.elem) {
		return Refused
	}
	switch name {
	case "linalg.select":
		if in[0].typ.Text != "i1" {
			return Refused
		}
	case "linalg.square":
		in = append(in, in[0])
	case "linalg.reciprocal":
		in = []ref{{literalRef, t.Round(1), f.elem}, in[0]}
	}
	f.result = f.add(scalar, f.elem, nil, in...)
	return n.finish()
}

func byKind(t *mlir.Type, float, integer string) string {
	if t.Kind == mlir.FloatType {
		return float
	}
	return integer
}

func viewContraction(v *viewer) Term {
	maps := v.indexingMaps()
	if c := contractions[v.op.Name]; len(maps) == 0 {
		maps = affineMaps(slices.Max(slices.Concat(c.maps...))+1, c.maps[0], c.maps[1], count(c.rank))
	}
	f := &Body{spelling: asContraction}
	if cast := v.op.Attrs.Get("cast"); cast != nil && !strings.Contains(cast.String(), "cast_signed") {
		f.attrs, v.partial = f.attrs.With("cast", cast), v.partial || !takesCast(v.op.Name)
	}
	isReduction := func(loop int) bool {
		return !slices.ContainsFunc(maps[len(maps)-1].Results, func(e *mlir.AffineExpr) bool { return e.N == int64(loop) })
	}
	n := v.newNest(f, maps, isReduction)
	if n == nil || len(n.xs) != 2 {
		return Refused
	}
	if a, b := n.operand(0), n.operand(1); a.typ.Equal(f.elem) && b.typ.Equal(f.elem) && f.elem.Width > 1 {
		product := f.add(byKind(f.elem, "arith.mulf", "arith.muli"), f.elem, nil, a, b)
		f.result = f.add(byKind(f.elem, "arith.addf", "arith.addi"), f.elem, nil, ref{kind: accumulatorRef, typ: f.elem}, product)
	}
	return n.finish()
}

// quantized gives the maps of the products that take zero points. They can have no others.
var quantized = map[string][][]int{
	"linalg.quantized_matmul":       {{0, 2}, {2, 1}, {}, {}},
	"linalg.quantized_batch_matmul": {{0, 1, 3}, {0, 3, 2}, {}, {}},
}

func quantizedName(maps [][]int) string {
	for name, want := range quantized { // at most one fits
		if slices.EqualFunc(maps, want, slices.Equal) {
			return name
		}
	}
	return ""
}

func viewQuantized(v *viewer) Term {
	rank := len(v.result.Type.Shape)
	maps := affineMaps(rank+1, append(slices.Clip(quantized[v.op.Name]), count(rank))...)
	if n := v.newNest(&Body{spelling: asQuantized}, maps, func(loop int) bool { return loop == rank }); n != nil {
		return n.finish()
	}
	return Refused
}

func viewCopy(v *viewer) Term {
	n := v.newNest(&Body{spelling: asMap}, v.identityMaps(), noReduction)
	if n == nil || len(n.xs) != 1 {
		return Refused
	}
	switch f, x := n.body, n.operand(0); {
	case x.typ.Equal(f.elem):
		f.result = x
	case x.typ.Kind == mlir.FloatType && f.elem.Kind == mlir.FloatType && x.typ.Width != f.elem.Width:
		f.result = f.convert(x, f.elem)
	default:
		return Refused
	}
	return n.finish()
}

// convert adds the step that widens or narrows a signed number, or makes it a float.
func (f *Body) convert(x ref, to *mlir.Type) ref {
	switch from := x.typ; {
	case from.Equal(to):
		return x
	case from.Kind != to.Kind:
		return f.add("arith.sitofp", to, nil, x)
	case from.Width < to.Width:
		return f.add(byKind(to, "arith.extf", "arith.extsi"), to, nil, x)
	}
	return f.add(byKind(to, "arith.truncf", "arith.trunci"), to, nil, x)
}
