package tensor

import (
	"slices"

	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

var (
	_ = views("linalg.generic", viewGeneric, "indexing_maps", "iterator_types")
	_ = views("linalg.map", viewMap)
	_ = views("linalg.reduce", viewReduce, "dimensions")
	_ = views("tensor.generate", viewGenerate)
)

// A nest is a structured op on its way to becoming a [Generic].
type nest struct {
	*viewer
	body  *Body
	init  Term // or Refused, for an op without a destination
	rank  int
	loops []index.Expr
	// loopOf renumbers the op's own loops.
	loopOf []int
	xs     []Term
	maps   [][]int
}

// newNest puts the loops of a linalg op in normal form, and reads its inputs.
// Its maps are for the inputs and then the destinations.
func (v *viewer) newNest(body *Body, maps []*mlir.AffineMap, isReduction func(loop int) bool) *nest {
	inputs := len(v.op.Operands) - len(v.op.Results)
	if len(maps) != len(v.op.Operands) || maps[0].Symbols > 0 {
		return nil
	}
	body.elem = v.result.Type.Elem
	n := &nest{viewer: v, body: body, init: v.in(inputs + v.result.Index), loopOf: slices.Repeat([]int{UnitAxis}, maps[0].Dims)}
	n.loops = slices.Clone(v.Shape(n.init))
	n.rank = len(n.loops)
	for d, e := range maps[inputs+v.result.Index].Results {
		if e.Op == mlir.AffineDim && n.loopOf[e.N] == UnitAxis && !isReduction(int(e.N)) {
			n.loopOf[e.N] = d
		} else if e.Op != mlir.AffineConst || !n.loops[d].Is(1) {
			return nil
		}
	}
	for loop, to := range n.loopOf {
		if to == UnitAxis {
			n.loopOf[loop], n.loops = len(n.loops), append(n.loops, index.Invalid)
		}
	}
	for i := range inputs {
		if len(maps[i].Results) != len(v.Shape(v.in(i))) {
			return nil // a vector
		}
		n.read(v.in(i), each(count(len(maps[i].Results)), func(d int) int { return n.axis(maps[i].Results[d], v.Shape(v.in(i))[d]) }))
	}
	for loop, to := range n.loopOf {
		if to >= n.rank && !isReduction(loop) && !n.loops[to].Is(1) {
			return nil // several iterations write one element, in no order
		}
	}
	body.accumulates = len(n.loops) > n.rank
	return n
}

// axis translates an entry of a map, for an axis of the given size.
func (n *nest) axis(e *mlir.AffineExpr, size index.Expr) int {
	switch {
	case e.Op == mlir.AffineDim:
		return n.loopOf[e.N]
	case e.Op == mlir.AffineConst && e.N == 0 && size.Is(1):
		return UnitAxis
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
	n.body.windows = append(n.body.windows, renumber(e))
	return len(n.loops) + len(n.body.windows) - 1
}

// read adds an operand, and learns the sizes of loops from it.
func (n *nest) read(x Term, axes []int) ref {
	n.xs, n.maps = append(n.xs, x), append(n.maps, axes)
	if x == Refused {
		return ref{operandRef, uint64(len(n.xs) - 1), mlir.Index}
	}
	for d, a := range axes {
		if size := n.Shape(x)[d]; 0 <= a && a < len(n.loops) {
			if n.assume(size, n.loops[a]); !n.loops[a].Valid() || size.Static() && !n.loops[a].Static() {
				n.loops[a] = size
			}
		}
	}
	return n.operand(len(n.xs) - 1)
}

func (n *nest) operand(i int) ref { return ref{operandRef, uint64(i), n.elem(n.xs[i])} }

func (n *nest) position(loop int) ref { return n.read(n.Make(Iota{n.loops[loop]}), []int{loop}) }

// translate takes from a region what it needs for this result. Args gives the region's arguments.
func (n *nest) translate(region *mlir.Block, arg func(i int) ref) Term {
	refs, ok := map[*mlir.Value]ref{}, true
	var resolve func(v *mlir.Value) ref
	resolve = func(v *mlir.Value) ref {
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
		case len(op.Results) > 1 || len(op.Regions) > 0 || !n.isPure(op):
		default:
			if number, isNumber := op.Attrs.Get("value").(mlir.Number); isNumber && op.Name == "arith.constant" {
				r = ref{literalRef, number.Bits, v.Type}
			} else {
				r = n.body.add(op.Name, v.Type, op.Attrs, each(op.Operands, resolve)...)
				n.steps = append(n.steps, op)
			}
		}
		n.body.accumulates = n.body.accumulates || r.kind == accumulatorRef
		refs[v], ok = r, ok && r.kind != unknownRef
		return r
	}
	if n.body.result = resolve(region.Ops[len(region.Ops)-1].Operands[n.result.Index]); !ok {
		return Refused
	}
	n.steps = append(n.steps, region.Ops[len(region.Ops)-1])
	n.dropUnread()
	return n.finish()
}

// outside translates a value that a region captures.
func (n *nest) outside(v *mlir.Value) ref {
	x := n.class(v)
	switch data := n.fact(x).data; {
	case v.Type == nil:
		return ref{}
	case elemOf(v.Type) != v.Type:
		n.body.free = append(n.body.free, v)
		return ref{freeRef, uint64(len(n.body.free) - 1), v.Type}
	case data != nil:
		return ref{literalRef, data.bits, v.Type}
	}
	return n.read(x, nil)
}

// dropUnread drops the operands that neither the body nor a reduction's size needs.
func (n *nest) dropUnread() {
	refs := []*ref{&n.body.result}
	for _, s := range n.body.steps {
		for i := range s.in {
			refs = append(refs, &s.in[i])
		}
	}
	for i := len(n.xs) - 1; i >= 0; i-- {
		isRead := func(r *ref) bool { return r.kind == operandRef && r.n == uint64(i) }
		if slices.ContainsFunc(refs, isRead) || slices.ContainsFunc(n.maps[i], func(a int) bool { return a >= n.rank }) {
			continue
		}
		n.xs, n.maps = slices.Delete(n.xs, i, i+1), slices.Delete(n.maps, i, i+1)
		for _, r := range refs {
			if r.kind == operandRef && r.n > uint64(i) {
				r.n--
			}
		}
	}
}

// finish returns the op as a [Generic], or as the copy or fill that it really is.
func (n *nest) finish() Term {
	f, sizes := n.body, n.loops[:n.rank]
	if slices.Contains(n.xs, Refused) {
		return Refused
	}
	if len(f.steps) == 0 && len(n.loops) == n.rank && !f.HasWindows() {
		switch r := f.result; {
		case r.kind == accumulatorRef:
			return n.spread(n.init, count(n.rank), sizes)
		case r.kind == literalRef:
			return n.Make(Fill{sizes}, n.Make(n.scalar(r.typ, r.n)))
		case r.kind != operandRef || n.fact(n.xs[r.n]).iota:
		case !n.Type(n.xs[r.n]).IsTensor():
			return n.Make(Fill{sizes}, n.xs[r.n])
		default:
			if t := n.spread(n.xs[r.n], n.maps[r.n], sizes); t != Refused {
				return t
			}
		}
	}
	init := n.init
	if !f.accumulates {
		init = n.Make(n.empty(f.elem, sizes))
	}
	op, in := Generic{n.intern(f), n.maps, n.loops[n.rank:]}, append([]Term{init}, n.xs...)
	t := n.Make(op, in...)
	if t != Refused {
		n.departures = op.departures(n.Graph, in)
	}
	return t
}

// region translates the body of a linalg op.
func (n *nest) region() Term {
	if n == nil {
		return Refused
	}
	inputs := len(n.xs)
	return n.translate(n.op.Regions[0].Blocks[0], func(i int) ref {
		switch {
		case i < inputs:
			return n.operand(i)
		case i == inputs+n.result.Index:
			return ref{kind: accumulatorRef, typ: n.body.elem}
		}
		return ref{} // another result's accumulator
	})
}

func (v *viewer) indexingMaps() []*mlir.AffineMap {
	maps, _ := v.op.Attrs.Get("indexing_maps").(mlir.Array)
	return each(maps, func(m mlir.Attr) *mlir.AffineMap { return m.(*mlir.AffineMap) })
}

func affineMaps(loops int, maps ...[]int) []*mlir.AffineMap {
	return each(maps, func(axes []int) *mlir.AffineMap {
		return mapsAttr(0, loops, nil, axes).Value.(mlir.Array)[0].(*mlir.AffineMap)
	})
}

func (v *viewer) identityMaps() []*mlir.AffineMap {
	rank := len(v.result.Type.Shape)
	return affineMaps(rank, each(v.op.Operands, func(x *mlir.Value) []int { return count(min(rank, len(x.Type.Shape))) })...)
}

func noReduction(int) bool { return false }

func viewGeneric(v *viewer) Term {
	iterators, _ := v.op.Attrs.Get("iterator_types").(mlir.Array)
	isReduction := func(loop int) bool { return iterators[loop].String() != string(parallel) }
	return v.newNest(&Body{}, v.indexingMaps(), isReduction).region()
}

func viewMap(v *viewer) Term {
	return v.newNest(&Body{spelling: asMap}, v.identityMaps(), noReduction).region()
}

func viewReduce(v *viewer) Term {
	loops, reduced, n := count(len(v.Shape(v.in(0)))), v.axes("dimensions"), len(v.op.Results)
	maps := slices.Concat(slices.Repeat([][]int{loops}, n), slices.Repeat([][]int{without(loops, reduced)}, n))
	isReduction := func(loop int) bool { return slices.Contains(reduced, loop) }
	return v.newNest(&Body{spelling: asReduce}, affineMaps(len(loops), maps...), isReduction).region()
}

func viewGenerate(v *viewer) Term {
	sizes := v.ownSizes(0)
	n := &nest{viewer: v, body: &Body{elem: v.result.Type.Elem}, init: Refused, rank: len(sizes), loops: sizes}
	if t := n.translate(v.op.Regions[0].Blocks[0], n.position); t != Refused {
		return t
	}
	v.partial = true
	return v.Make(v.empty(v.result.Type.Elem, sizes))
}
