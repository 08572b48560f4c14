package linalg

import (
	"slices"
	"strings"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// elementwise gives the kind of linalg.elementwise that each named op is.
var elementwise = map[string]string{
	"linalg.add": "add", "linalg.sub": "sub", "linalg.mul": "mul", "linalg.div": "div", "linalg.div_unsigned": "div_unsigned",
	"linalg.max": "max_signed", "linalg.min": "min_signed", "linalg.select": "select", "linalg.powf": "powf",
	"linalg.square": "square", "linalg.reciprocal": "reciprocal", "linalg.negf": "negf", "linalg.abs": "abs",
	"linalg.exp": "exp", "linalg.log": "log", "linalg.ceil": "ceil", "linalg.floor": "floor", "linalg.round": "round",
	"linalg.sqrt": "sqrt", "linalg.rsqrt": "rsqrt", "linalg.tanh": "tanh", "linalg.erf": "erf",
}

func kindAttr(name string) mlir.NamedAttr {
	return lower.Attr("kind", mlir.Text("#linalg.elementwise_kind<"+elementwise[name]+">"))
}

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

	"linalg.matmul_transpose_a":       {2, [][]int{{2, 0}, {2, 1}}},
	"linalg.matmul_transpose_b":       {2, [][]int{{0, 2}, {1, 2}}},
	"linalg.batch_matmul_transpose_a": {3, [][]int{{0, 3, 1}, {0, 3, 2}}},
	"linalg.batch_matmul_transpose_b": {3, [][]int{{0, 1, 3}, {0, 2, 3}}},
}

func init() {
	view(lower.Names(elementwise), cost.Elementwise, func(v *lower.Viewer) algebra.Term { return viewNamed(v, v.Op.Name, identityMaps(v)) })
	view("linalg.elementwise", cost.Elementwise, viewElementwise, "kind", "indexing_maps")
	view(lower.Names(contractions)+" linalg.contract", cost.Contraction, viewContraction, "indexing_maps", "cast")
	view(lower.Names(quantized), cost.Contraction, viewQuantized)
	view("linalg.copy", cost.Elementwise, viewCopy, "cast")
}

// contractionName returns the most specific product that can have some maps, or "".
func contractionName(s *mlir.Syntax, maps [][]int, rank, reductions int, unsigned bool) string {
	for name, c := range contractions { // at most one fits
		if c.rank == rank && slices.EqualFunc(maps, c.maps, slices.Equal) && s.HasOp(name) && (!unsigned || takesCast(s, name)) {
			return name
		}
	}
	if !s.Has(mlir.GeneralProducts) {
		return ""
	}
	// These two can have either factor's last axes swapped.
	for _, name := range []string{"linalg.matmul", "linalg.batch_matmul"} {
		fits := func(have, want []int) bool {
			return len(have) == rank && slices.Equal(have[:rank-2], want[:rank-2]) && len(lists.Without(have, want...)) == 0
		}
		if c := contractions[name]; c.rank == rank && reductions == 1 && slices.EqualFunc(maps, c.maps, fits) {
			return name
		}
	}
	return "linalg.contract"
}

// takesCast reports whether a product honours the attribute "cast". The others always extend the sign.
func takesCast(s *mlir.Syntax, name string) bool {
	return strings.HasPrefix(name, "linalg.matmul") || s.Has(mlir.GeneralProducts) && (strings.HasSuffix(name, "matmul") || name == "linalg.contract")
}

func viewElementwise(v *lower.Viewer) algebra.Term {
	maps := indexingMaps(v)
	if len(maps) == 0 {
		maps = identityMaps(v)
	}
	for name := range elementwise { // at most one fits
		if v.Op.Attrs.Get("kind") == kindAttr(name).Value {
			return viewNamed(v, name, maps)
		}
	}
	return algebra.Refused
}

func viewNamed(v *lower.Viewer, name string, maps []*mlir.AffineMap) algebra.Term {
	n := newNest(v, &algebra.Body{Form: asElementwise, Name: name}, maps, noReduction)
	if n == nil || len(n.Xs) == 0 {
		return algebra.Refused
	}
	f, in := n.Body, lists.Map(lists.Range(len(n.Xs)), n.Operand)
	scalar := mlir.ElementwiseScalar(elementwise[name], f.Elem)
	t, known := algebra.Arithmetic(f.Elem)
	if scalar == "" || !known || f.Elem.Width == 1 || !in[len(in)-1].Type.Equal(f.Elem) || !in[max(len(in)-2, 0)].Type.Equal(f.Elem) {
		return algebra.Refused
	}
	switch name {
	case "linalg.select":
		if in[0].Type.Text != "i1" {
			return algebra.Refused
		}
	case "linalg.square":
		in = append(in, in[0])
	case "linalg.reciprocal":
		in = []algebra.Ref{{Kind: algebra.LiteralRef, N: t.Round(1), Type: f.Elem}, in[0]}
	}
	f.Result = f.Add(scalar, f.Elem, in...)
	return n.finish()
}

func viewContraction(v *lower.Viewer) algebra.Term {
	maps := indexingMaps(v)
	if c := contractions[v.Op.Name]; len(maps) == 0 {
		maps = affineMaps(slices.Max(slices.Concat(c.maps...))+1, c.maps[0], c.maps[1], lists.Range(c.rank))
	}
	f := &algebra.Body{Form: asContraction}
	if cast := v.Op.Attrs.Get("cast"); cast != nil && !strings.Contains(cast.String(), "cast_signed") {
		f.Attrs, v.Partial = mlir.Attrs{lower.Attr("cast", cast)}, v.Partial || !takesCast(v.Unit.Syntax(), v.Op.Name)
	}
	isReduction := func(loop int) bool {
		return !slices.ContainsFunc(maps[len(maps)-1].Results, func(e *mlir.AffineExpr) bool { return e.N == int64(loop) })
	}
	n := newNest(v, f, maps, isReduction)
	if n == nil || len(n.Xs) != 2 {
		return algebra.Refused
	}
	multiplyAdd(f, n.Operand(0), n.Operand(1))
	return n.finish()
}

// multiplyAdd gives a body the steps of a product. If its factors need a cast, they stay unknown.
func multiplyAdd(f *algebra.Body, a, b algebra.Ref) {
	if a.Type.Equal(f.Elem) && b.Type.Equal(f.Elem) && f.Elem.Width > 1 {
		product := f.Add(algebra.ByKind(f.Elem, "arith.mulf", "arith.muli"), f.Elem, a, b)
		f.Result = f.Add(algebra.ByKind(f.Elem, "arith.addf", "arith.addi"), f.Elem, algebra.Ref{Kind: algebra.AccumulatorRef, Type: f.Elem}, product)
	}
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

func viewQuantized(v *lower.Viewer) algebra.Term {
	rank := len(v.Result.Type.Shape)
	maps := affineMaps(rank+1, append(slices.Clip(quantized[v.Op.Name]), lists.Range(rank))...)
	if n := newNest(v, &algebra.Body{Form: asQuantized}, maps, func(loop int) bool { return loop == rank }); n != nil {
		return n.finish()
	}
	return algebra.Refused
}

func viewCopy(v *lower.Viewer) algebra.Term {
	n := newNest(v, &algebra.Body{Form: asMap}, identityMaps(v), noReduction)
	if n == nil || len(n.Xs) != 1 {
		return algebra.Refused
	}
	switch f, x := n.Body, n.Operand(0); {
	case x.Type.Equal(f.Elem):
		f.Result = x
	case x.Type.Kind == mlir.FloatType && f.Elem.Kind == mlir.FloatType && x.Type.Width != f.Elem.Width:
		f.Result = f.Convert(x, f.Elem)
	default:
		return algebra.Refused
	}
	return n.finish()
}
