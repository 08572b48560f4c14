package linalg

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

func init() {
	view("tensor.expand_shape", cost.Reshape, viewExpand, "reassociation", "static_output_shape")
	view("tensor.reshape", cost.Reshape, viewReshape)
	Dialect.Op("tensor.collapse_shape", lower.OpInfo{
		View: viewCollapse, Attrs: []string{"reassociation"}, Kind: cost.Reshape,
		MergesInto: func(op *mlir.Op, to *mlir.Type) bool {
			return op.Name == "tensor.extract_slice" && dropsUnitAxes(op.Results[0].Type, to)
		},
	})
	lower.Spell(Dialect, lower.Speller[algebra.Reshape]{Describe: describeReshape, Emit: emitReshape})
}

func groupsOf(v *lower.Viewer) [][]int {
	groups, _ := v.Op.Attrs.Get("reassociation").(mlir.Array)
	return lists.Map(groups, func(group mlir.Attr) []int {
		return lists.Convert[int](mlir.Attrs{lower.Attr("axes", group)}.Ints("axes"))
	})
}

func viewExpand(v *lower.Viewer) algebra.Term {
	sizes := v.Sharpened(v.Mixed(v.Op.Operands[1:], v.Op.Attrs.Ints("static_output_shape"))[0])
	for i, axes := range groupsOf(v) {
		whole, dynamic := v.Shape(v.In(0))[i], slices.DeleteFunc(slices.Clone(axes), func(d int) bool { return sizes[d].Static() })
		// Where it can, MLIR's lowering infers a size and ignores output_shape. So do we.
		if rest := index.Product(lists.Pick(sizes, lists.Without(axes, dynamic...))); len(dynamic) == 1 && !rest.Is(0) {
			if inferred := whole.FloorDiv(rest); inferred.Valid() {
				v.Assume(sizes[dynamic[0]], inferred)
				sizes[dynamic[0]] = inferred
			}
		}
		v.Assume(whole, index.Product(lists.Pick(sizes, axes)))
	}
	return v.Make(algebra.Reshape{Sizes: sizes}, v.In(0))
}

func viewCollapse(v *lower.Viewer) algebra.Term {
	size := func(axes []int) index.Expr { return index.Product(lists.Pick(v.Shape(v.In(0)), axes)) }
	return v.Make(algebra.Reshape{Sizes: lists.Map(groupsOf(v), size)}, v.In(0))
}

func viewReshape(v *lower.Viewer) algebra.Term {
	sizes := slices.Repeat([]index.Expr{index.Invalid}, len(v.Result.Type.Shape))
	if def := v.Op.Operands[1].Def; def != nil && def.Name == "tensor.from_elements" && !def.Opaque {
		sizes = lists.Map(def.Operands, v.Size)
	} else if data := v.Data(v.In(1)); data != nil && v.Elem(v.In(1)).Width >= 32 {
		sizes = index.Consts(integers(v.Graph, data))
	}
	return v.Reshape(sizes)
}

// reshapeSteps returns the reassociations of the collapse and the expand that spell
// a reshape, or nil for one that is not needed.
func reshapeSteps(g *algebra.Graph, op algebra.Reshape, from []index.Expr) (collapse, expand [][]int) {
	groups := g.Groups(from, op.Sizes)
	if len(from) > len(groups) {
		collapse = lists.Map(groups, func(g algebra.Group) []int { return g.From })
	}
	if len(op.Sizes) > len(groups) {
		expand = lists.Map(groups, func(g algebra.Group) []int { return g.To })
	}
	return collapse, expand
}

// isGeneral reports whether an expand has two dynamic sizes in one group.
// MLIR 22 cannot lower that, so it is written as tensor.reshape.
func isGeneral(op algebra.Reshape, expand [][]int) bool {
	return slices.ContainsFunc(expand, func(axes []int) bool {
		return len(slices.DeleteFunc(lists.Pick(op.Sizes, axes), index.Expr.Static)) > 1
	})
}

// integers returns the elements of a small constant list of sizes.
func integers(g *algebra.Graph, d *algebra.Data) []int64 {
	var ns []int64
	t := g.Evaluate(d).Clone()
	t.Update(func(elements []uint64) uint64 {
		ns = append(ns, mlir.Number{Type: d.Type.Elem(), Bits: elements[0]}.Int())
		return 0
	})
	return ns
}

func describeReshape(m *lower.Meter, op algebra.Reshape, n algebra.Node, usage cost.Op) []cost.Op {
	switch collapse, expand := reshapeSteps(m.Block.Graph, op, m.Block.Shape(n.In[0])); {
	case isGeneral(op, expand):
		shape, _ := m.Block.Types.Tensor(mlir.Index, []index.Expr{index.Const(int64(len(op.Sizes)))})
		sizes := m.Describe("tensor.from_elements", algebra.Work{Kind: cost.Fill, Out: shape})
		return append([]cost.Op{sizes}, lower.Renamed(usage, "tensor.reshape")...)
	case collapse == nil:
		return lower.Renamed(usage, "tensor.expand_shape")
	case expand == nil:
		return lower.Renamed(usage, "tensor.collapse_shape")
	}
	first := lower.Renamed(usage, "tensor.collapse_shape")
	usage.Vague = false
	return append(first, lower.Renamed(usage, "tensor.expand_shape")...)
}

func emitReshape(r *lower.Raiser, op algebra.Reshape, n algebra.Node) *mlir.Value {
	x := r.Operand(n.In[0])
	// MLIR wants a group to be dynamic on both sides or on neither.
	flat := func(shape []int64, groups [][]int) *mlir.Type {
		return mlir.Tensor(lists.Map(groups, func(axes []int) int64 {
			if slices.Contains(lists.Pick(shape, axes), mlir.Dynamic) {
				return mlir.Dynamic
			}
			return index.Product(index.Consts(lists.Pick(shape, axes))).Int()
		}), n.Type.Elem())
	}
	collapse, expand := reshapeSteps(r.Graph, op, r.Shape(n.In[0]))
	if isGeneral(op, expand) {
		shape := r.Add("tensor.from_elements", mlir.Tensor([]int64{int64(len(op.Sizes))}, mlir.Index), lists.Map(op.Sizes, r.Size))
		return r.Add("tensor.reshape", n.Type.MLIR, lower.Values(x, shape))
	}
	if len(op.Sizes) == 0 {
		x = r.Convert(x, mlir.Tensor(algebra.StaticSizes(algebra.Ones(len(x.Type.Shape))), n.Type.Elem()))
	}
	if collapse != nil {
		x = r.Convert(x, mlir.Tensor(hideZeros(x.Type.Shape, collapse), n.Type.Elem()))
		x = r.Add("tensor.collapse_shape", flat(x.Type.Shape, collapse), lower.Values(x), reassociation(collapse))
		r.Retypes(x)
	}
	if expand != nil {
		sizes := op.Sizes
		if len(expand) == 0 {
			sizes = algebra.Ones(len(sizes))
		}
		typ := mlir.Tensor(algebra.StaticSizes(sizes), n.Type.Elem())
		operands := append(lower.Values(r.Convert(x, flat(typ.Shape, expand))), r.Dynamic(sizes)...)
		x = r.Add("tensor.expand_shape", typ, operands, reassociation(expand), lower.SizesAttr("static_output_shape", sizes))
	}
	return r.Convert(x, n.Type.MLIR)
}

// hideZeros makes each size of 0 dynamic that shares a group with a dynamic size.
// MLIR 22 takes their product to be dynamic on tensors but 0 on buffers, and then fails to bufferize.
func hideZeros(shape []int64, groups [][]int) []int64 {
	shape = slices.Clone(shape)
	for _, axes := range groups {
		for _, d := range axes {
			if shape[d] == 0 && slices.Contains(lists.Pick(shape, axes), mlir.Dynamic) {
				shape[d] = mlir.Dynamic
			}
		}
	}
	return shape
}

func reassociation(groups [][]int) mlir.NamedAttr {
	return lower.Attr("reassociation", mlir.Array(lists.Map(groups, func(axes []int) mlir.Attr {
		return mlir.Array(lists.Map(axes, func(a int) mlir.Attr { return lower.IntAttr("", 64, a).Value }))
	})))
}
