package linalg

import (
	"cmp"
	"slices"
	"strings"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

func init() {
	lower.Spell(Dialect, lower.Speller[algebra.Generic]{
		Can: canSpell,
		Describe: func(m *lower.Meter, op algebra.Generic, n algebra.Node, usage cost.Op) []cost.Op {
			s, g := m.Block.Unit.Syntax(), m.Block.Graph
			usage.Departures = departures(s, g, op, n.In)
			return lower.Renamed(usage, nameOf(s, g, op, n.In))
		},
		Emit: emitGeneric,
	})
}

// canSpell reports whether an op of the body's form can have these maps. So a matmul never becomes a generic.
func canSpell(b *lower.Block, op algebra.Generic, n algebra.Node) bool {
	switch rank := len(n.Type.Shape); op.Body.Form {
	case asGeneric, asMap, asReduce, asElementwise:
		return true
	case asQuantized:
		return quantizedName(op.Maps) != ""
	case asContraction:
		// Each factor has every reduction, and one or the other each axis of the result.
		loops := lists.Range(rank + len(op.Reduced))
		fits := func(axes []int) bool {
			return algebra.DistinctAxes(axes, len(loops)) && len(lists.Without(loops[rank:], axes...)) == 0
		}
		return len(op.Reduced) > 0 && lists.All(op.Maps, fits) && len(lists.Without(loops[:rank], slices.Concat(op.Maps...)...)) == 0 &&
			(b.Unit.Syntax().Has(mlir.GeneralProducts) || nameOf(b.Unit.Syntax(), b.Graph, op, n.In) != "")
	}
	// Another dialect's op becomes a generic only for maps that it cannot have itself.
	return !op.Body.Form.TensorsOnly && !op.IsPointwise(b.Graph, n.In) && b.Unit.Uses("linalg")
}

// nameOf returns the op that spells a node: the most specific that can have its maps.
func nameOf(s *mlir.Syntax, g *algebra.Graph, op algebra.Generic, in []algebra.Term) string {
	switch f, rank := op.Body, len(g.Shape(in[0])); f.Form {
	case asQuantized:
		return quantizedName(op.Maps)
	case asMap:
		if op.IsPointwise(g, in) && sameTypedShape(g, in) && (!f.ReadsInit || s.Has(mlir.MapDestination)) {
			return "linalg.map"
		}
	case asReduce:
		if reducedAxes(g, op, in) != nil {
			return "linalg.reduce"
		}
	case asElementwise:
		if op.IsPointwise(g, in) && s.HasOp(f.Name) {
			return f.Name
		}
		if s.HasOp("linalg.elementwise") {
			return "linalg.elementwise"
		}
	case asContraction:
		return contractionName(s, op.Maps, rank, len(op.Reduced), f.Attrs != nil)
	}
	return "linalg.generic"
}

// departures says how far the op that spells a node is from a plain named op.
func departures(s *mlir.Syntax, g *algebra.Graph, op algebra.Generic, in []algebra.Term) int {
	name := nameOf(s, g, op, in)
	switch plain, isProduct := contractions[name]; {
	case name == "linalg.contract" || isProduct && len(op.Reduced) > 1:
		return 2 + max(len(g.Shape(in[0]))-3, 0) + 4*(len(op.Reduced)-1)
	case isProduct && (transposesFactor(g, op, plain.maps, in[1:]) || strings.Contains(name, "transpose")):
		return 1
	case op.Body.IsNamed() && (name == "linalg.generic" || name == "linalg.elementwise" && !op.IsPointwise(g, in)):
		return 1
	}
	return 0
}

// transposesFactor reports whether a product reads a factor otherwise than a plain one does. A single row or column reads alike both ways.
func transposesFactor(g *algebra.Graph, op algebra.Generic, plain [][]int, factors []algebra.Term) bool {
	for i, axes := range op.Maps {
		if sizes := g.Shape(factors[i]); !slices.Equal(axes, plain[i]) && !slices.Contains(sizes[max(len(sizes)-2, 0):], index.Const(1)) {
			return true
		}
	}
	return false
}

func sameTypedShape(g *algebra.Graph, in []algebra.Term) bool {
	first := algebra.StaticSizes(g.Shape(in[0]))
	return !slices.ContainsFunc(in, func(x algebra.Term) bool { return !slices.Equal(algebra.StaticSizes(g.Shape(x)), first) })
}

// reducedAxes returns the "dimensions" of the linalg.reduce that spells a node, or nil.
func reducedAxes(g *algebra.Graph, op algebra.Generic, in []algebra.Term) (reduced []int) {
	rank := len(g.Shape(in[0]))
	if len(op.Maps) != 1 || g.IsIota(in[1]) {
		return nil
	}
	for d, a := range op.Maps[0] {
		if a >= rank {
			reduced = append(reduced, d)
		}
	}
	kept := lists.Without(lists.Range(len(op.Maps[0])), reduced...)
	if !slices.Equal(lists.Pick(op.Maps[0], slices.Concat(kept, reduced)), lists.Range(rank+len(op.Reduced))) ||
		!slices.Equal(algebra.StaticSizes(lists.Pick(g.Shape(in[1]), kept)), algebra.StaticSizes(g.Shape(in[0]))) {
		return nil
	}
	return reduced
}

func emitGeneric(r *lower.Raiser, op algebra.Generic, n algebra.Node) *mlir.Value {
	f, rank, xs := op.Body, len(n.Type.Shape), n.In[1:]
	var dest *mlir.Value
	if f.ReadsInit {
		dest = r.Operand(n.In[0])
	} else {
		dest = r.Scratch(n.Type)
	}
	name, maps := nameOf(r.Unit.Syntax(), r.Graph, op, n.In), mapsAttr(rank, rank+len(op.Reduced), f.Windows, op.Maps...)
	switch name {
	case "linalg.generic", "linalg.map", "linalg.reduce":
		return emitWithRegion(r, op, n, name, dest)
	case "linalg.elementwise":
		return r.Add(name, n.Type.MLIR, append(lists.Map(xs, r.Operand), dest), kindAttr(f.Name), maps)
	}
	attrs := lower.AttrsOf(f.Attrs)
	if f.Form == asContraction && !slices.EqualFunc(op.Maps, contractions[name].maps, slices.Equal) {
		attrs = attrs.With(maps.Name, maps.Value)
	}
	return r.Add(name, n.Type.MLIR, append(lists.Map(xs, r.Operand), dest), attrs...)
}

func emitWithRegion(r *lower.Raiser, op algebra.Generic, n algebra.Node, name string, dest *mlir.Value) *mlir.Value {
	f, rank, xs := op.Body, len(n.Type.Shape), n.In[1:]
	var ins []*mlir.Value
	var maps [][]int
	for i, x := range xs {
		if r.Type(x).IsTensor() && !r.IsIota(x) {
			ins, maps = append(ins, r.Operand(x)), append(maps, op.Maps[i])
		}
	}
	built := mlir.NewOp(name, append(ins, dest), nil, n.Type.MLIR)
	switch name {
	case "linalg.generic":
		built.Attrs = mlir.Attrs{mapsAttr(rank, rank+len(op.Reduced), f.Windows, maps...), iteratorsAttr(rank, len(op.Reduced))}
	case "linalg.reduce":
		built.Attrs = mlir.Attrs{lower.IntsAttr("dimensions", reducedAxes(r.Graph, op, n.In))}
	}
	region := built.AddRegion(lists.Map(built.Operands, func(v *mlir.Value) *mlir.Type { return v.Type.Elem })...)
	add := func(op *mlir.Op) {
		op.Loc = cmp.Or(op.Loc, r.StepLocation(f, len(f.Steps)))
		region.Ops = append(region.Ops, op)
	}
	var operands []*mlir.Value
	for i, next := 0, 0; i < len(xs); i++ {
		switch {
		case !r.Type(xs[i]).IsTensor():
			operands = append(operands, r.Value(xs[i]))
		case !r.IsIota(xs[i]):
			operands, next = append(operands, region.Args[next]), next+1
		case op.Maps[i][0] == algebra.UnitAxis:
			operands = append(operands, r.Size(index.Expr{}))
		default:
			position := mlir.NewOp("linalg.index", nil, mlir.Attrs{lower.IntAttr("dim", 64, op.Maps[i][0])}, mlir.Index)
			add(position)
			operands = append(operands, position.Results[0])
		}
	}
	add(mlir.NewOp("linalg.yield", lower.Values(r.Inline(f, region.Args[len(ins)], operands, add)), nil))
	return r.Append(built)
}

// mapsAttr spells the maps of some operands, and then that of the result.
func mapsAttr(rank, loops int, windows []algebra.Opaque, maps ...[]int) mlir.NamedAttr {
	return lower.Attr("indexing_maps", mlir.Array(lists.Map(append(slices.Clip(maps), lists.Range(rank)), func(axes []int) mlir.Attr {
		return &mlir.AffineMap{Dims: loops, Results: lists.Map(axes, func(a int) *mlir.AffineExpr {
			switch {
			case a == algebra.UnitAxis:
				return &mlir.AffineExpr{}
			case a >= loops:
				return windows[a-loops].(*mlir.AffineExpr)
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
	return lower.Attr("iterator_types", slices.Concat(slices.Repeat(mlir.Array{parallel}, rank), slices.Repeat(mlir.Array{reduction}, reductions)))
}

func init() {
	Dialect.SpellBody = func(_ *lower.Unit, f *algebra.Body) bool {
		f.Form = asGeneric
		return true
	}
}
