package tensor

import (
	"cmp"
	"slices"

	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// canSpell reports whether an op that is spelled as the body's can have these maps.
func (op Generic) canSpell(g *Graph, in []Term) bool {
	rank, xs := len(g.Shape(in[0])), in[1:]
	switch op.Body.spelling {
	case asArith:
		return g.linalg || op.isPointwise(g, in)
	case asQuantized:
		return quantizedName(op.Maps) != ""
	case asContraction:
		// Each factor has every reduction, and one or the other each axis of the result.
		loops := rank + len(op.Reduced)
		for _, axes := range op.Maps {
			if !distinctAxes(axes, loops) || len(without(count(loops)[rank:], axes)) > 0 {
				return false
			}
		}
		return len(op.Reduced) > 0 && len(without(count(rank), slices.Concat(op.Maps...))) == 0
	case asTosa:
		for i, x := range xs {
			if g.Type(x).IsTensor() && !g.canAlign(x, op.Maps[i], rank) || !g.Type(x).IsTensor() && !g.IsConstant(x) {
				return false
			}
		}
		rest := op.uncovered(g.Shape(in[0]))
		return index.Product(rest).Is(1) || allStatic(rest) && slices.ContainsFunc(xs, func(x Term) bool { return !g.Type(x).IsTensor() })
	}
	return true
}

func (op Generic) inTosa(*Graph, Node) bool {
	return op.Body.spelling == asTosa || op.Body.spelling == asArith
}

// isPointwise reports whether all operands are tensors of the result's shape.
func (op Generic) isPointwise(g *Graph, in []Term) bool {
	for i, x := range in[1:] {
		if !g.Type(x).IsTensor() || g.fact(x).iota || !slices.Equal(op.Maps[i], count(len(g.Shape(in[0])))) {
			return false
		}
	}
	return len(op.Reduced) == 0
}

// uncovered returns a shape with 1 for each axis that some operand has. TOSA
// takes the others from the first scalar operand, as the shape of its splat.
func (op Generic) uncovered(shape []index.Expr) []index.Expr {
	shape = slices.Clone(shape)
	for _, a := range slices.Concat(op.Maps...) {
		if a != UnitAxis {
			shape[a] = index.Const(1)
		}
	}
	return shape
}

func (op Generic) splatElem(g *Graph, in []Term) *mlir.Type {
	if i := slices.IndexFunc(in, func(x Term) bool { return !g.Type(x).IsTensor() }); i >= 0 {
		return g.elem(in[i])
	}
	return op.Body.elem
}

// name returns the op that spells a node: the most specific that can have its maps.
func (op Generic) name(g *Graph, in []Term) string {
	switch f, rank := op.Body, len(g.Shape(in[0])); f.spelling {
	case asTosa:
		return f.name
	case asArith:
		if op.isPointwise(g, in) {
			return f.name
		}
	case asQuantized:
		return quantizedName(op.Maps)
	case asMap:
		if op.isPointwise(g, in) && sameTypedShape(g, in) {
			return "linalg.map"
		}
	case asReduce:
		if op.reducedAxes(g, in) != nil {
			return "linalg.reduce"
		}
	case asElementwise:
		if op.isPointwise(g, in) {
			return f.name
		}
		return "linalg.elementwise"
	case asContraction:
		return contractionName(op.Maps, rank, len(op.Reduced), f.attrs.Get("cast") != nil)
	}
	return "linalg.generic"
}

// departures says how far the op that spells a node is from a plain named op.
func (op Generic) departures(g *Graph, in []Term) int {
	name := op.name(g, in)
	switch plain, isProduct := contractions[name]; {
	case name == "linalg.contract" || isProduct && len(op.Reduced) > 1:
		return 2 + max(len(g.Shape(in[0]))-3, 0) + 4*(len(op.Reduced)-1)
	case isProduct && !slices.EqualFunc(op.Maps, plain.maps, slices.Equal):
		return 1
	case op.Body.IsNamed() && (name == "linalg.generic" || name == "linalg.elementwise"):
		return 1
	}
	return 0
}

func sameTypedShape(g *Graph, in []Term) bool {
	first := staticSizes(g.Shape(in[0]))
	return !slices.ContainsFunc(in, func(x Term) bool { return !slices.Equal(staticSizes(g.Shape(x)), first) })
}

// reducedAxes returns the "dimensions" of the linalg.reduce that spells a node, or nil.
func (op Generic) reducedAxes(g *Graph, in []Term) (reduced []int) {
	rank := len(g.Shape(in[0]))
	if len(op.Maps) != 1 || g.fact(in[1]).iota {
		return nil
	}
	for d, a := range op.Maps[0] {
		if a >= rank {
			reduced = append(reduced, d)
		}
	}
	kept := without(count(len(op.Maps[0])), reduced)
	if !slices.Equal(pick(op.Maps[0], slices.Concat(kept, reduced)), count(rank+len(op.Reduced))) ||
		!slices.Equal(staticSizes(pick(g.Shape(in[1]), kept)), staticSizes(g.Shape(in[0]))) {
		return nil
	}
	return reduced
}

func (op Generic) emit(r *raiser, n Node) *mlir.Value {
	f, rank, xs := op.Body, len(n.Type.Shape), n.In[1:]
	switch {
	case f.spelling == asTosa:
		return op.emitTosa(r, n)
	case f.spelling == asArith && op.isPointwise(r.Graph, n.In):
		return r.likeModel(f, n, each(xs, func(x Term) *mlir.Value {
			return r.convert(r.value(x), mlir.Tensor(n.Type.MLIR.Shape, r.elem(x)))
		}))
	}
	var dest *mlir.Value
	if f.accumulates {
		dest = r.operand(n.In[0])
	} else {
		dest = r.destination(n.Type)
	}
	name, maps := op.name(r.Graph, n.In), mapsAttr(rank, rank+len(op.Reduced), f.windows, op.Maps...)
	switch name {
	case "linalg.generic", "linalg.map", "linalg.reduce":
		return op.emitWithRegion(r, n, name, dest)
	case "linalg.elementwise":
		kind := attr("kind", mlir.Text("#linalg.elementwise_kind<"+elementwiseKind(f.name)+">"))
		return r.add(name, n.Type.MLIR, append(each(xs, r.operand), dest), kind, maps)
	}
	attrs := f.attrs
	if f.spelling == asContraction && !slices.EqualFunc(op.Maps, contractions[name].maps, slices.Equal) {
		attrs = attrs.With(maps.Name, maps.Value)
	}
	return r.add(name, n.Type.MLIR, append(each(xs, r.operand), dest), attrs...)
}

func (op Generic) emitWithRegion(r *raiser, n Node, name string, dest *mlir.Value) *mlir.Value {
	f, rank, xs := op.Body, len(n.Type.Shape), n.In[1:]
	var ins []*mlir.Value
	var maps [][]int
	for i, x := range xs {
		if r.Type(x).IsTensor() && !r.fact(x).iota {
			ins, maps = append(ins, r.operand(x)), append(maps, op.Maps[i])
		}
	}
	built := mlir.NewOp(name, append(ins, dest), nil, n.Type.MLIR)
	switch name {
	case "linalg.generic":
		built.Attrs = mlir.Attrs{mapsAttr(rank, rank+len(op.Reduced), f.windows, maps...), iteratorsAttr(rank, len(op.Reduced))}
	case "linalg.reduce":
		built.Attrs = mlir.Attrs{intsAttr("dimensions", op.reducedAxes(r.Graph, n.In))}
	}
	region := built.AddRegion(each(built.Operands, func(v *mlir.Value) *mlir.Type { return v.Type.Elem })...)
	add := func(op *mlir.Op) {
		op.Loc = cmp.Or(op.Loc, r.stepLocation(f, len(f.steps)))
		region.Ops = append(region.Ops, op)
	}
	var operands []*mlir.Value
	for i, next := 0, 0; i < len(xs); i++ {
		switch {
		case !r.Type(xs[i]).IsTensor():
			operands = append(operands, r.value(xs[i]))
		case !r.fact(xs[i]).iota:
			operands, next = append(operands, region.Args[next]), next+1
		case op.Maps[i][0] == UnitAxis:
			operands = append(operands, r.size(index.Expr{}))
		default:
			position := mlir.NewOp("linalg.index", nil, mlir.Attrs{intAttr("dim", 64, op.Maps[i][0])}, mlir.Index)
			add(position)
			operands = append(operands, position.Results[0])
		}
	}
	add(mlir.NewOp("linalg.yield", list(r.inline(f, region.Args[len(ins)], operands, add)), nil))
	return r.append(built)
}

func (op Generic) emitTosa(r *raiser, n Node) *mlir.Value {
	rank, shape := len(n.Type.Shape), op.uncovered(n.Type.Shape)
	var operands []*mlir.Value
	for i, x := range n.In[1:] {
		if r.Type(x).IsTensor() {
			operands = append(operands, r.aligned(x, op.Maps[i], rank))
		} else {
			operands, shape = append(operands, r.tosaSplat(x, shape)), ones(rank)
		}
	}
	return r.likeModel(op.Body, n, append(operands, each(op.Body.free, r.original)...))
}

// mapsAttr spells the maps of some operands, and then that of the result.
func mapsAttr(rank, loops int, windows []*mlir.AffineExpr, maps ...[]int) mlir.NamedAttr {
	return attr("indexing_maps", mlir.Array(each(append(slices.Clip(maps), count(rank)), func(axes []int) mlir.Attr {
		return &mlir.AffineMap{Dims: loops, Results: each(axes, func(a int) *mlir.AffineExpr {
			switch {
			case a == UnitAxis:
				return &mlir.AffineExpr{}
			case a >= loops:
				return windows[a-loops]
			}
			return &mlir.AffineExpr{Op: mlir.AffineDim, N: int64(a)}
		})}
	})))
}

const (
	parallel  = mlir.Text("#linalg.iterator_type<parallel>")
	reduction = mlir.Text("#linalg.iterator_type<reduction>")
)

func iteratorsAttr(rank, reductions int) mlir.NamedAttr {
	return attr("iterator_types", slices.Concat(slices.Repeat(mlir.Array{parallel}, rank), slices.Repeat(mlir.Array{reduction}, reductions)))
}
