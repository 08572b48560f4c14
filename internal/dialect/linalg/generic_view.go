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

// The forms of a structured op.
var (
	asGeneric     = algebra.Form{Name: "generic", Maps: true}
	asMap         = algebra.Form{Name: "map", Named: true}
	asReduce      = algebra.Form{Name: "reduce", Named: true}
	asElementwise = algebra.Form{Name: "elementwise", Named: true}             // linalg.add and the like
	asContraction = algebra.Form{Name: "contraction", Named: true, Maps: true} // linalg.matmul and the like
	asQuantized   = algebra.Form{Name: "quantized", Named: true}               // linalg.quantized_matmul and its batched form
)

func init() {
	view("linalg.generic", cost.Other, viewGeneric, "indexing_maps", "iterator_types")
	view("linalg.map", cost.Elementwise, viewMap)
	view("linalg.reduce", cost.Reduction, viewReduce, "dimensions")
	Dialect.Op("tensor.generate", lower.OpInfo{View: viewGenerate, Kind: cost.Elementwise, Shape: func(v *lower.Viewer) []index.Expr {
		return ownSizes(v, 0)
	}})
}

// A nest is a structured op on its way to becoming an [algebra.Generic].
type nest struct {
	lower.Nest
	init algebra.Term // or Refused, for an op without a destination
	rank int
	// loopOf renumbers the op's own loops.
	loopOf []int
	// captured are the classes of the body's captures.
	captured []algebra.Term
}

// newNest puts the loops of a linalg op in normal form, and reads its inputs.
// Its maps are for the inputs and then the destinations.
func newNest(v *lower.Viewer, body *algebra.Body, maps []*mlir.AffineMap, isReduction func(loop int) bool) *nest {
	inputs := len(v.Op.Operands) - len(v.Op.Results)
	if len(maps) != len(v.Op.Operands) || maps[0].Symbols > 0 {
		return nil
	}
	body.Elem = v.Result.Type.Elem
	n := &nest{Nest: lower.Nest{Viewer: v, Body: body}, init: v.In(inputs + v.Result.Index), loopOf: slices.Repeat([]int{algebra.UnitAxis}, maps[0].Dims)}
	n.Loops = slices.Clone(v.Shape(n.init))
	n.rank = len(n.Loops)
	for d, e := range maps[inputs+v.Result.Index].Results {
		if e.Op == mlir.AffineDim && n.loopOf[e.N] == algebra.UnitAxis && !isReduction(int(e.N)) {
			n.loopOf[e.N] = d
		} else if e.Op != mlir.AffineConst || !n.Loops[d].Is(1) {
			return nil
		}
	}
	for loop, to := range n.loopOf {
		if to == algebra.UnitAxis {
			n.loopOf[loop], n.Loops = len(n.Loops), append(n.Loops, index.Invalid)
		}
	}
	for i := range inputs {
		if len(maps[i].Results) != len(v.Shape(v.In(i))) {
			return nil // a vector
		}
		n.Read(v.In(i), lists.Map(lists.Range(len(maps[i].Results)), func(d int) int { return n.axis(maps[i].Results[d], v.Shape(v.In(i))[d]) }))
	}
	for loop, to := range n.loopOf {
		if to >= n.rank && !isReduction(loop) && !n.Loops[to].Is(1) {
			return nil // several iterations write one element, in no order
		}
	}
	body.ReadsInit = len(n.Loops) > n.rank
	return n
}

// axis translates an entry of a map, for an axis of the given size.
func (n *nest) axis(e *mlir.AffineExpr, size index.Expr) int {
	switch {
	case e.Op == mlir.AffineDim:
		return n.loopOf[e.N]
	case e.Op == mlir.AffineConst && e.N == 0 && size.Is(1):
		return algebra.UnitAxis
	}
	var renumber func(e *mlir.AffineExpr) *mlir.AffineExpr
	renumber = func(e *mlir.AffineExpr) *mlir.AffineExpr {
		switch {
		case e.Op == mlir.AffineDim:
			return &mlir.AffineExpr{Op: e.Op, N: int64(n.loopOf[e.N])}
		case e.X == nil:
			return e
		}
		return &mlir.AffineExpr{Op: e.Op, X: renumber(e.X), Y: renumber(e.Y)}
	}
	n.Body.Windows = append(n.Body.Windows, renumber(e))
	return len(n.Loops) + len(n.Body.Windows) - 1
}

func (n *nest) position(loop int) algebra.Ref {
	return n.Read(n.Make(algebra.Iota{Size: n.Loops[loop]}), []int{loop})
}

// translate takes from a region what it needs for this result. Args gives the region's arguments.
func (n *nest) translate(region *mlir.Block, arg func(i int) algebra.Ref) algebra.Term {
	refs, ok := map[*mlir.Value]algebra.Ref{}, true
	var resolve func(v *mlir.Value) algebra.Ref
	resolve = func(v *mlir.Value) algebra.Ref {
		r, done := refs[v]
		if done {
			return r
		}
		switch op := v.Def; {
		case v.Block == region:
			r = arg(v.Index)
		case op == nil || op.Parent != region:
			r = n.outside(v)
		case op.Name == "linalg.index":
			if loop, _ := op.Attrs.Int("dim"); 0 <= loop && loop < int64(len(n.loopOf)) {
				r = n.position(n.loopOf[loop])
			}
		case len(op.Results) > 1 || len(op.Regions) > 0 || !n.Unit.IsPure(op):
		default:
			if number, isNumber := op.Attrs.Get("value").(mlir.Number); isNumber && op.Name == "arith.constant" {
				r = algebra.Ref{Kind: algebra.LiteralRef, N: number.Bits, Type: v.Type}
			} else {
				r = lower.AddStep(n.Body, op.Name, v.Type, op.Attrs, lists.Map(op.Operands, resolve)...)
				n.Steps = append(n.Steps, op)
			}
		}
		n.Body.ReadsInit = n.Body.ReadsInit || r.Kind == algebra.AccumulatorRef
		refs[v], ok = r, ok && r.Kind != algebra.UnknownRef
		return r
	}
	if n.Body.Result = resolve(region.Ops[len(region.Ops)-1].Operands[n.Result.Index]); !ok {
		return algebra.Refused
	}
	n.Steps = append(n.Steps, region.Ops[len(region.Ops)-1])
	n.dropUnread()
	return n.finish()
}

// outside translates a value that a region captures.
func (n *nest) outside(v *mlir.Value) algebra.Ref {
	x := n.Class(v)
	switch data := n.Data(x); {
	case v.Type == nil:
		return algebra.Ref{}
	case v.Type.IsTensor():
		n.Body.Captures, n.captured = append(n.Body.Captures, algebra.Capture{Value: n.Capture(v)}), append(n.captured, x)
		return algebra.Ref{Kind: algebra.CaptureRef, N: uint64(len(n.Body.Captures) - 1), Type: v.Type}
	case data != nil:
		return algebra.Ref{Kind: algebra.LiteralRef, N: data.Bits, Type: v.Type}
	}
	return n.Read(x, nil)
}

// dropUnread drops the operands that neither the body nor a reduction's size needs.
func (n *nest) dropUnread() {
	refs := []*algebra.Ref{&n.Body.Result}
	for _, s := range n.Body.Steps {
		for i := range s.In {
			refs = append(refs, &s.In[i])
		}
	}
	for i := len(n.Xs) - 1; i >= 0; i-- {
		isRead := func(r *algebra.Ref) bool { return r.Kind == algebra.OperandRef && r.N == uint64(i) }
		if slices.ContainsFunc(refs, isRead) || slices.ContainsFunc(n.Maps[i], func(a int) bool { return a >= n.rank }) {
			continue
		}
		n.Xs, n.Maps = slices.Delete(n.Xs, i, i+1), slices.Delete(n.Maps, i, i+1)
		for _, r := range refs {
			if r.Kind == algebra.OperandRef && r.N > uint64(i) {
				r.N--
			}
		}
	}
}

// finish returns the op as a [Generic], or as the copy, gather or fill that it really is.
func (n *nest) finish() algebra.Term {
	f, sizes := n.Body, n.Loops[:n.rank]
	if slices.Contains(n.Xs, algebra.Refused) {
		return algebra.Refused
	}
	if len(f.Steps) == 0 && len(n.Loops) == n.rank && !f.HasWindows() {
		switch r := f.Result; {
		case r.Kind == algebra.AccumulatorRef:
			return n.Spread(n.init, lists.Range(n.rank), sizes)
		case r.Kind == algebra.LiteralRef:
			return n.Make(algebra.Fill{Sizes: sizes}, n.Make(n.Scalar(r.Type, r.N)))
		case r.Kind != algebra.OperandRef || n.IsIota(n.Xs[r.N]):
		case !n.Type(n.Xs[r.N]).IsTensor():
			return n.Make(algebra.Fill{Sizes: sizes}, n.Xs[r.N])
		default:
			if t := n.Spread(n.Xs[r.N], n.Maps[r.N], sizes); t != algebra.Refused {
				return t
			}
		}
	}
	if t := n.gather(); t != algebra.Refused {
		return t
	}
	op, in := n.Generic(n.rank, n.init)
	t := n.Make(op, in...)
	if t != algebra.Refused {
		n.Departures = departures(n.Unit.Syntax(), n.Graph, op, in)
	}
	return t
}

// region translates the body of a linalg op.
func (n *nest) region() algebra.Term {
	if n == nil {
		return algebra.Refused
	}
	inputs := len(n.Xs)
	return n.translate(n.Op.Regions[0].Blocks[0], func(i int) algebra.Ref {
		switch {
		case i < inputs:
			return n.Operand(i)
		case i == inputs+n.Result.Index:
			return algebra.Ref{Kind: algebra.AccumulatorRef, Type: n.Body.Elem}
		}
		return algebra.Ref{} // another result's accumulator
	})
}

func indexingMaps(v *lower.Viewer) []*mlir.AffineMap {
	maps, _ := v.Op.Attrs.Get("indexing_maps").(mlir.Array)
	return lists.Map(maps, func(m mlir.Attr) *mlir.AffineMap { return m.(*mlir.AffineMap) })
}

func affineMaps(loops int, maps ...[]int) []*mlir.AffineMap {
	return lists.Map(maps, func(axes []int) *mlir.AffineMap {
		return mapsAttr(0, loops, nil, axes).Value.(mlir.Array)[0].(*mlir.AffineMap)
	})
}

func identityMaps(v *lower.Viewer) []*mlir.AffineMap {
	rank := len(v.Result.Type.Shape)
	return affineMaps(rank, lists.Map(v.Op.Operands, func(x *mlir.Value) []int { return lists.Range(min(rank, len(x.Type.Shape))) })...)
}

func noReduction(int) bool { return false }

func viewGeneric(v *lower.Viewer) algebra.Term {
	iterators, _ := v.Op.Attrs.Get("iterator_types").(mlir.Array)
	isReduction := func(loop int) bool { return iterators[loop].String() != string(parallel) }
	if !slices.ContainsFunc(lists.Range(len(iterators)), isReduction) {
		if t := viewReverse(v); t != algebra.Refused {
			return t
		}
	}
	return newNest(v, &algebra.Body{Form: asGeneric}, indexingMaps(v), isReduction).region()
}

func viewMap(v *lower.Viewer) algebra.Term {
	return newNest(v, &algebra.Body{Form: asMap}, identityMaps(v), noReduction).region()
}

func viewReduce(v *lower.Viewer) algebra.Term {
	loops, reduced, n := lists.Range(len(v.Shape(v.In(0)))), v.Axes("dimensions"), len(v.Op.Results)
	maps := slices.Concat(slices.Repeat([][]int{loops}, n), slices.Repeat([][]int{lists.Without(loops, reduced...)}, n))
	isReduction := func(loop int) bool { return slices.Contains(reduced, loop) }
	return newNest(v, &algebra.Body{Form: asReduce}, affineMaps(len(loops), maps...), isReduction).region()
}

func viewGenerate(v *lower.Viewer) algebra.Term {
	body, sizes := &algebra.Body{Form: asGeneric, Elem: v.Result.Type.Elem}, ownSizes(v, 0)
	n := &nest{Nest: lower.Nest{Viewer: v, Body: body, Loops: sizes}, init: algebra.Refused, rank: len(sizes)}
	return n.translate(v.Op.Regions[0].Blocks[0], n.position)
}
