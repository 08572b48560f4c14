package tensor

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// Reshape gives the same elements, in the same order, other sizes. It is
// expand_shape, collapse_shape and both general reshapes in one, so that a
// chain of them has a normal form. [Graph.Groups] recovers the reassociation.
type Reshape struct{ Sizes []index.Expr }

var (
	_ = define[Reshape]("reshape", "x", "sizes")
	_ = views("tensor.expand_shape", viewExpand, "reassociation", "static_output_shape")
	_ = views("tensor.collapse_shape", viewCollapse, "reassociation")
	_ = views("tensor.reshape", viewReshape)
	_ = views("tosa.reshape", viewTosaReshape)
)

func (v *viewer) reassociation() [][]int {
	groups, _ := v.op.Attrs.Get("reassociation").(mlir.Array)
	return each(groups, func(group mlir.Attr) []int { return convert[int](mlir.Attrs{attr("axes", group)}.Ints("axes")) })
}

func viewExpand(v *viewer) Term {
	sizes := v.sharpened(v.mixed(v.op.Operands[1:], v.op.Attrs.Ints("static_output_shape"))[0])
	for i, axes := range v.reassociation() {
		whole, dynamic := v.Shape(v.in(0))[i], slices.DeleteFunc(slices.Clone(axes), func(d int) bool { return sizes[d].Static() })
		// Where it can, MLIR's lowering infers a size and ignores output_shape. So do we.
		if rest := index.Product(pick(sizes, without(axes, dynamic))); len(dynamic) == 1 && !rest.Is(0) {
			if inferred := whole.FloorDiv(rest); inferred.Valid() {
				v.assume(sizes[dynamic[0]], inferred)
				sizes[dynamic[0]] = inferred
			}
		}
		v.assume(whole, index.Product(pick(sizes, axes)))
	}
	return v.Make(Reshape{sizes}, v.in(0))
}

func viewCollapse(v *viewer) Term {
	size := func(axes []int) index.Expr { return index.Product(pick(v.Shape(v.in(0)), axes)) }
	return v.Make(Reshape{each(v.reassociation(), size)}, v.in(0))
}

func viewReshape(v *viewer) Term {
	sizes := slices.Repeat([]index.Expr{index.Invalid}, len(v.result.Type.Shape))
	if def := v.op.Operands[1].Def; def != nil && def.Name == "tensor.from_elements" && !def.Opaque {
		sizes = each(def.Operands, v.size)
	} else if data := v.fact(v.in(1)).data; data != nil && v.elem(v.in(1)).Width >= 32 {
		sizes = index.Consts(v.integers(data))
	}
	return v.generalReshape(sizes)
}

func viewTosaReshape(v *viewer) Term {
	sizes := slices.Clone(v.held(v.op.Operands[1]))
	if d := slices.Index(sizes, index.Const(-1)); d >= 0 {
		sizes[d] = index.Const(1)
		if rest := index.Product(sizes); rest.Static() && !rest.Is(0) {
			sizes[d] = index.Product(v.Shape(v.in(0))).FloorDiv(rest)
		} else {
			sizes[d] = index.Invalid
		}
	}
	return v.generalReshape(sizes)
}

func (v *viewer) generalReshape(sizes []index.Expr) Term {
	if len(sizes) != len(v.result.Type.Shape) {
		return Refused
	}
	sizes = v.sharpened(sizes)
	v.assume(index.Product(v.Shape(v.in(0))), index.Product(sizes))
	return v.Make(Reshape{sizes}, v.in(0))
}

func (op Reshape) infer(g *Graph, in []Term) (*Type, error) {
	if !g.hasRank(in[0]) || g.Sizes.Equal(index.Product(g.Shape(in[0])), index.Product(op.Sizes)) == index.False {
		return nil, refusal("a reshape changes the number of elements")
	}
	return g.tensor(g.elem(in[0]), op.Sizes)
}

// A Group is a run of axes on each side of a reshape, with equally many elements.
type Group struct{ From, To []int }

// Groups divides two shapes of one tensor into the finest groups that are
// known to correspond. An axis of size 1 that has no partner joins the next
// group, or the last. If a shape has rank 0 there are no groups.
func (g *Graph) Groups(from, to []index.Expr) []Group {
	if len(from) == 0 || len(to) == 0 {
		return nil
	}
	next := func(i, j int) (p, q int, ok bool) {
		for p, a := i, index.Const(1); p < len(from); p++ {
			a = a.Mul(from[p])
			for q, b := j, index.Const(1); q < len(to); q++ {
				if b = b.Mul(to[q]); g.Sizes.Equal(a, b) == index.True {
					return p + 1, q + 1, true
				}
			}
		}
		return i, j, false
	}
	fromAxes, toAxes := count(len(from)), count(len(to))
	var groups []Group
	i, j := 0, 0
	for p, q, ok := next(0, 0); ok; p, q, ok = next(p, q) {
		groups = append(groups, Group{fromAxes[i:p:p], toAxes[j:q:q]})
		i, j = p, q
	}
	if len(groups) == 0 || !index.Product(slices.Concat(from[i:], to[j:])).Is(1) {
		return []Group{{fromAxes, toAxes}}
	}
	last := &groups[len(groups)-1]
	last.From, last.To = fromAxes[last.From[0]:], toAxes[last.To[0]:]
	return groups
}

// steps returns the reassociations of the collapse and the expand that spell
// a reshape, or nil for one that is not needed.
func (op Reshape) steps(g *Graph, from []index.Expr) (collapse, expand [][]int) {
	groups := g.Groups(from, op.Sizes)
	if len(from) > len(groups) {
		collapse = each(groups, func(g Group) []int { return g.From })
	}
	if len(op.Sizes) > len(groups) {
		expand = each(groups, func(g Group) []int { return g.To })
	}
	return collapse, expand
}

// isGeneral reports whether an expand has two dynamic sizes in one group.
// MLIR 22 cannot lower that, so it is written as tensor.reshape.
func (op Reshape) isGeneral(expand [][]int) bool {
	return slices.ContainsFunc(expand, func(axes []int) bool {
		return len(slices.DeleteFunc(pick(op.Sizes, axes), index.Expr.Static)) > 1
	})
}

func (op Reshape) usage(m *Meter, n Node) cost.Op {
	collapse, expand := op.steps(m.g, m.g.Shape(n.In[0]))
	switch {
	case op.isGeneral(expand):
		return cost.Op{Name: "tensor.reshape", Bytes: float64(8 * len(op.Sizes)), Count: 2}
	case collapse == nil:
		return cost.Op{Name: "tensor.expand_shape", Count: 1}
	case expand == nil || m.g.pureTosa:
		return cost.Op{Name: "tensor.collapse_shape", Count: 1}
	}
	return cost.Op{Name: "tensor.reshape", Count: 2}
}

func (Reshape) fold(in []dense.Tensor, shape []int) dense.Tensor { return in[0].Reshape(shape) }

// TOSA infers at most one size.
func (Reshape) inTosa(g *Graph, n Node) bool { return g.canReshape(n.Type.Elem(), n.Type.Shape) }

func (g *Graph) canReshape(elem *mlir.Type, to []index.Expr) bool {
	return len(slices.DeleteFunc(slices.Clone(to), index.Expr.Static)) <= 1 && g.tosaLimits.copies("tosa.reshape", elem)
}

func (r *raiser) tosaReshape(x *mlir.Value, to *Type) *mlir.Value {
	sizes := each(staticSizes(to.Shape), func(n int64) int64 { return max(n, -1) })
	return r.add("tosa.reshape", to.MLIR, list(x, r.tosaShape(sizes)))
}

func (op Reshape) emit(r *raiser, n Node) *mlir.Value {
	x := r.operand(n.In[0])
	if r.tosa(n) {
		return r.tosaReshape(x, n.Type)
	}
	// MLIR wants a group to be dynamic on both sides or on neither.
	flat := func(shape []int64, groups [][]int) *mlir.Type {
		return mlir.Tensor(each(groups, func(axes []int) int64 {
			if slices.Contains(pick(shape, axes), mlir.Dynamic) {
				return mlir.Dynamic
			}
			return index.Product(index.Consts(pick(shape, axes))).Int()
		}), n.Type.Elem())
	}
	collapse, expand := op.steps(r.Graph, r.Shape(n.In[0]))
	if op.isGeneral(expand) {
		shape := r.add("tensor.from_elements", mlir.Tensor([]int64{int64(len(op.Sizes))}, mlir.Index), each(op.Sizes, r.size))
		return r.add("tensor.reshape", n.Type.MLIR, list(x, shape))
	}
	if len(op.Sizes) == 0 {
		x = r.convert(x, mlir.Tensor(staticSizes(ones(len(x.Type.Shape))), n.Type.Elem()))
	}
	if collapse != nil {
		x = r.add("tensor.collapse_shape", flat(x.Type.Shape, collapse), list(x), reassociation(collapse))
		r.retypes[x.Def] = true
	}
	if expand != nil {
		sizes := op.Sizes
		if len(expand) == 0 {
			sizes = ones(len(sizes))
		}
		typ := mlir.Tensor(staticSizes(sizes), n.Type.Elem())
		operands := append(list(r.convert(x, flat(typ.Shape, expand))), r.dynamic(sizes)...)
		x = r.add("tensor.expand_shape", typ, operands, reassociation(expand), sizesAttr("static_output_shape", sizes))
	}
	return r.convert(x, n.Type.MLIR)
}

func reassociation(groups [][]int) mlir.NamedAttr {
	return attr("reassociation", mlir.Array(each(groups, func(axes []int) mlir.Attr {
		return mlir.Array(each(axes, func(a int) mlir.Attr { return intAttr("", 64, a).Value }))
	})))
}
