package stablehlo

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// A product or a reduction is viewed as accumulating onto a constant fill, which its op implies.
// Its sums run in the order of the reference interpreter, and no plan changes that.

func init() {
	view("stablehlo.dot_general", cost.Contraction, viewProduct, "dot_dimension_numbers", "precision_config")
	view("stablehlo.reduce", cost.Reduction, viewReduction, "dimensions")
}

// productBody returns the body that adds up the products of the op's two operands.
func productBody(v *lower.Viewer) *algebra.Body {
	f := &algebra.Body{Form: asProduct, Name: "stablehlo.dot_general", Elem: v.Result.Type.Elem, ReadsInit: true}
	if precision := v.Op.Attrs.Get("precision_config"); precision != nil {
		f.Attrs = mlir.Attrs{lower.Attr("precision_config", precision)}
	}
	// A back end may sum narrow floats in a wider type.
	if _, known := algebra.Arithmetic(f.Elem); known && f.Elem.Width >= 32 && v.Elem(v.In(0)).Equal(f.Elem) && v.Elem(v.In(1)).Equal(f.Elem) {
		product := steps(f, "stablehlo.multiply", nil, algebra.Ref{Kind: algebra.OperandRef, Type: f.Elem}, algebra.Ref{Kind: algebra.OperandRef, N: 1, Type: f.Elem})
		f.Result = steps(f, "stablehlo.add", nil, algebra.Ref{Kind: algebra.AccumulatorRef, Type: f.Elem}, product)
	}
	return f
}

// zeroFill views the zeros that a product starts from.
func zeroFill(v *lower.Viewer) algebra.Term {
	return v.Make(algebra.Fill{Sizes: resultShape(v)}, v.Make(v.Scalar(v.Result.Type.Elem, 0)))
}

func viewProduct(v *lower.Viewer) algebra.Term {
	dot, rank := mlir.DotOf(v.Op.Attrs.Get("dot_dimension_numbers")), len(v.Result.Type.Shape)
	n := &lower.Nest{Viewer: v, Body: productBody(v)}
	n.Loops = append(resultShape(v), lists.Pick(v.Shape(v.In(0)), lists.Convert[int](dot.Contracted[0]))...)
	next := len(dot.Batch[0])
	for side, x := range v.Operands(0) {
		loops := make([]int, len(v.Shape(x)))
		for i, d := range dot.Batch[side] {
			loops[d] = i
		}
		for _, d := range dot.Free(side, len(loops)) {
			loops[d], next = next, next+1
		}
		for i, d := range dot.Contracted[side] {
			loops[d] = rank + i
		}
		n.Read(x, loops)
	}
	op, operands := n.Generic(rank, zeroFill(v))
	product := v.Make(op, operands...)
	if product != algebra.Refused {
		work := op.Work(v.Graph, algebra.Node{Head: &algebra.Head{Type: v.Type(product)}, In: operands})
		work, v.Departures = asMatmul(work)
		v.Costs(op, work)
	}
	return product
}

// asMatmul returns the work and the departures of a product. A back end runs it as a batched matmul, so it first copies
// a factor whose axes of one kind lie apart. That counts for a little less than a transpose, which would be one more op.
func asMatmul(work algebra.Work) (algebra.Work, int) {
	const batch, free, summed = 0, 1, 2
	rank, bytes, most := len(work.Out.Shape), bytesOf(work.Out), 0
	for i, factor := range work.In {
		loops := lists.Pick(work.Maps[i], solid(factor.Shape))
		kinds := lists.Map(loops, func(loop int) int {
			switch {
			case loop >= rank:
				return summed
			case slices.Contains(work.Maps[1-i], loop):
				return batch
			}
			return free
		})
		runs, sums := slices.Compact(slices.Clone(kinds)), lists.Filter(loops, func(loop int) bool { return loop >= rank })
		if bytes += bytesOf(factor); !algebra.DistinctAxes(runs, 3) || slices.Index(runs, batch) > 0 || !slices.IsSorted(sums) {
			bytes += 2*bytesOf(factor) - bytesOf(factor)/8
		}
		most = max(most, len(sums), len(lists.Without(kinds, free, summed)))
	}
	departures := 0
	if most > 1 { // its loops must be merged, and then no neighbour fuses with it, but makes a pass of its own
		bytes, departures = 2*bytes, 2
	}
	work.Bytes = new(index.Const(bytes))
	return work, departures
}

func bytesOf(t *algebra.Type) int64 {
	if allAre(t.Shape, 1) {
		return 0
	}
	return min(index.Product(t.Shape).Int(), 1<<55) * int64(algebra.Width(t.Elem()))
}

// withoutUnitAxes returns an operand's map without [algebra.UnitAxis], and the reshape that drops those axes.
func withoutUnitAxes(g *algebra.Graph, x algebra.Term, loops []int) ([]int, moves) {
	kept := lists.Filter(lists.Range(len(loops)), func(d int) bool { return loops[d] != algebra.UnitAxis })
	return lists.Pick(loops, kept), reshaping(g, g.Type(x), lists.Pick(g.Shape(x), kept))
}

// gives ends a plan whose op has some loops of a node as its axes. It numbers the loops of its work likewise.
func (p *plan) gives(g *algebra.Graph, n algebra.Node, loops []int) *plan {
	rank := len(n.Type.Shape)
	p.work.Out = tensorOf(g, n.Type, lists.Pick(n.Type.Shape, loops))
	p.after = spreadingType(g, p.work.Out, loops, n.Type.Shape)
	for i, axes := range p.work.Maps {
		p.work.Maps[i] = lists.Map(axes, func(a int) int {
			if a >= rank {
				return a - rank + len(loops)
			}
			return slices.Index(loops, a)
		})
	}
	return p
}

// planProduct swaps the factors if that spares a transpose of the result.
func planProduct(g *algebra.Graph, op algebra.Generic, n algebra.Node) *plan {
	bits, isFill := repeated(g, n.In[0])
	if !isFill || bits != 0 || len(n.In) != 3 || !lists.All(n.In[1:], func(x algebra.Term) bool { return g.Type(x).IsTensor() && !g.IsIota(x) }) {
		return nil
	}
	p := planFactors(g, op, n, 0, 1)
	if p != nil && slices.ContainsFunc(p.after, func(mv move) bool { return mv.work.Kind == cost.Transpose }) {
		if swapped := planFactors(g, op, n, 1, 0); lists.All(swapped.after, func(mv move) bool { return mv.work.Kind == cost.Reshape }) {
			return swapped
		}
	}
	return p
}

func planFactors(g *algebra.Graph, op algebra.Generic, n algebra.Node, order ...int) *plan {
	p, rank := &plan{name: "stablehlo.dot_general", work: op.Work(g, n)}, len(n.Type.Shape)
	p.work.In, p.work.Maps = nil, nil
	for _, side := range order {
		loops, ms := withoutUnitAxes(g, n.In[1+side], op.Maps[side])
		p.read(g, n.In[1+side], ms, loops)
	}
	var dot mlir.Dot
	var batch []int
	left, right := p.work.Maps[0], p.work.Maps[1]
	for loop := range rank + len(op.Reduced) {
		a, b := int64(slices.Index(left, loop)), int64(slices.Index(right, loop))
		switch both := a >= 0 && b >= 0; {
		case both && loop < rank:
			dot.Batch, batch = [2][]int64{append(dot.Batch[0], a), append(dot.Batch[1], b)}, append(batch, loop)
		case both:
			dot.Contracted = [2][]int64{append(dot.Contracted[0], a), append(dot.Contracted[1], b)}
		case loop >= rank:
			return nil
		}
	}
	p.attrs = []mlir.NamedAttr{lower.Attr("dot_dimension_numbers", dot.Attr())}
	if precision, ok := lower.AttrsOf(op.Body.Attrs).Get("precision_config").(mlir.Array); ok {
		if len(precision) == 2 {
			precision = lists.Pick(precision, order)
		}
		p.attrs = append(p.attrs, lower.Attr("precision_config", precision))
	}
	p.gives(g, n, slices.Concat(batch, lists.Without(left, right...), lists.Without(right, left...)))
	p.work, p.departures = asMatmul(p.work)
	return p
}

// reducerBody returns the body that the op's region is, and the constant that it starts from, if it has one of each.
func reducerBody(v *lower.Viewer) (f *algebra.Body, start algebra.Term) {
	name, elem := mlir.Applied(v.Op.Regions[0]), v.Result.Type.Elem
	if _, ok := onBooleans[name]; !ok || !v.Elem(v.In(0)).Equal(elem) || !v.Op.Regions[0].Blocks[0].Args[0].Type.Equal(mlir.Tensor(nil, elem)) {
		return nil, algebra.Refused
	}
	f = &algebra.Body{Form: asReduction, Name: name, Elem: elem, ReadsInit: true}
	if elem.Kind != mlir.FloatType || elem.Width >= 32 { // as for a product
		f.Result = steps(f, name, nil, algebra.Ref{Kind: algebra.AccumulatorRef, Type: elem}, algebra.Ref{Kind: algebra.OperandRef, Type: elem})
	}
	if start = v.Uniform(v.In(1)); start == algebra.Refused || !mayStart(f, v.Data(start).Bits) {
		return f, algebra.Refused
	}
	return f, start
}

// mayStart reports whether a reduction can start from a number. A back end may take that in any number of times.
func mayStart(f *algebra.Body, bits uint64) bool {
	n, isInteger := algebra.Integer(f.Elem, bits)
	switch {
	case isIdempotent(f):
		return true
	case f.Name == "stablehlo.multiply":
		return isInteger && n == 1
	}
	return bits == 0 || f.Elem.Kind == mlir.FloatType && bits == 1<<(f.Elem.Width-1)
}

func isIdempotent(f *algebra.Body) bool {
	return !slices.Contains([]string{"stablehlo.add", "stablehlo.multiply", "stablehlo.xor"}, f.Name) || f.Elem.Width == 1 && f.Name != "stablehlo.xor"
}

// inAnyOrder reports whether a reducer gives the same for any order of its elements.
func inAnyOrder(f *algebra.Body) bool {
	return f.Elem.Kind == mlir.IntType || f.Name == "stablehlo.maximum" || f.Name == "stablehlo.minimum"
}

func viewReduction(v *lower.Viewer) algebra.Term {
	f, start := reducerBody(v)
	if f != nil && start == algebra.Refused && isIdempotent(f) {
		start = scalarIn(v, v.In(1))
	}
	if start == algebra.Refused {
		return start
	}
	x, reduced := v.In(0), slices.Sorted(slices.Values(v.Axes("dimensions")))
	order := append(lists.Without(lists.Range(len(v.Shape(x))), reduced...), reduced...)
	n := &lower.Nest{Viewer: v, Body: f, Loops: lists.Pick(v.Shape(x), order)}
	n.Read(x, lists.Inverse(order))
	op, operands := n.Generic(len(order)-len(reduced), v.Make(algebra.Fill{Sizes: resultShape(v)}, start))
	return v.Make(op, operands...)
}

// scalarOf returns the scalar that a fill repeats, or Refused.
func scalarOf(g *algebra.Graph, x algebra.Term) algebra.Term {
	for _, n := range g.Members(x) {
		if _, ok := n.Op.(algebra.Fill); ok {
			return n.In[0]
		}
	}
	return algebra.Refused
}

func planReduction(g *algebra.Graph, op algebra.Generic, n algebra.Node) *plan {
	if len(n.In) != 2 || !g.Type(n.In[1]).IsTensor() || g.IsIota(n.In[1]) {
		return nil
	}
	p, rank := &plan{name: "stablehlo.reduce", reducer: op.Body.Name, work: op.Work(g, n)}, len(n.Type.Shape)
	p.work.In, p.work.Maps = nil, nil
	loops, ms := withoutUnitAxes(g, n.In[1], op.Maps[0])
	p.read(g, n.In[1], ms, loops)
	summed := lists.Filter(loops, func(loop int) bool { return loop >= rank && !op.Reduced[loop-rank].Is(1) })
	switch start, isFill := repeated(g, n.In[0]); {
	case !slices.IsSorted(summed) && !inAnyOrder(op.Body):
		return nil
	case isFill && mayStart(op.Body, start):
		p.start = &start
	case allAre(op.Reduced, 1):
		return planOneStep(g, op, n)
	case isIdempotent(op.Body) && scalarOf(g, n.In[0]) != algebra.Refused:
		p.read(g, scalarOf(g, n.In[0]), nil, nil)
	default:
		return nil
	}
	p.attrs = []mlir.NamedAttr{lower.IntsAttr("dimensions", lists.Filter(lists.Range(len(loops)), func(d int) bool { return loops[d] >= rank }))}
	return p.gives(g, n, lists.Filter(loops, func(loop int) bool { return loop < rank }))
}

// planOneStep writes a reduction of one element as the elementwise op that takes it in.
func planOneStep(g *algebra.Graph, op algebra.Generic, n algebra.Node) *plan {
	p, all := &plan{name: op.Body.Name, work: algebra.Work{Kind: cost.Elementwise, Out: n.Type, Steps: 1}}, lists.Range(len(n.Type.Shape))
	p.read(g, n.In[0], nil, all)
	p.read(g, n.In[1], spreading(g, n.In[1], lists.Map(op.Maps[0], func(loop int) int { return slices.Index(all, loop) }), n.Type.Shape), all)
	return p
}
