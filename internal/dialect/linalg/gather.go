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
	view("tensor.gather", cost.Slice, viewGather, "gather_dims", "unique")
	lower.Spell(Dialect, lower.Speller[algebra.Gather]{Name: "linalg.generic", Emit: emitGather})
}

// viewGather views a tensor.gather along one axis. It puts the axes of the positions first, and may keep the one that it reads.
func viewGather(v *lower.Viewer) algebra.Term {
	x, positions, axes := v.In(0), v.In(1), v.Axes("gather_dims")
	picked := len(v.Shape(positions)) - 1
	if len(axes) != 1 || picked < 0 {
		return algebra.Refused
	}
	t := v.Make(algebra.Gather{Axis: axes[0]}, x, v.Reshaped(positions, v.Shape(positions)[:picked]))
	if t == algebra.Refused {
		return t
	}
	all := lists.Range(len(v.Shape(t)))
	own := all[axes[0]:][:picked]
	if perm := slices.Concat(own, lists.Without(all, own...)); !slices.IsSorted(perm) {
		t = v.Make(algebra.Transpose{Perm: perm}, t)
	}
	if t == algebra.Refused || len(v.Result.Type.Shape) == len(all) {
		return t
	}
	return v.Reshaped(t, slices.Insert(slices.Clone(v.Shape(t)), picked+axes[0], index.Const(1)))
}

// gather views a nest that yields what it reads from one tensor with tensor.extract, and refuses any other.
func (n *nest) gather() algebra.Term {
	f := n.Body
	if f.Result.Kind != algebra.StepRef || f.ReadsInit || f.HasWindows() || len(n.captured) != 1 {
		return algebra.Refused
	}
	read, x := f.Steps[f.Result.N], n.captured[0]
	if read.Name != "tensor.extract" || read.In[0].Kind != algebra.CaptureRef || !n.HasRank(x, len(read.In)-1) || n.Type(x).MLIR.Encoding != "" {
		return algebra.Refused
	}
	coordinates := lists.Map(read.In[1:], n.subscript)
	if slices.Contains(coordinates, nil) {
		return algebra.Refused
	}
	loops := slices.Concat(lists.Map(coordinates, func(s *subscript) []int { return s.loops })...)
	// An op without iterations reads nothing. So each of several ops must have the same ones, or some.
	isPlain := func(d int) bool { return coordinates[d].runsAlong(n.Shape(x)[d]) }
	gathered := lists.Filter(lists.Range(len(coordinates)), func(d int) bool { return !isPlain(d) })
	isOneOp := len(loops) == n.rank && (len(gathered) == 0 || len(gathered) == 1 && !coordinates[gathered[0]].body.MayTrap())
	if !isOneOp && (!algebra.AllStatic(n.Loops) || index.Product(n.Loops).Is(0)) {
		return algebra.Refused
	}
	if !algebra.DistinctAxes(loops, n.rank) {
		flat := n.flatSubscript(x, read.In[1:])
		return n.spread(n.Make(algebra.Gather{}, n.Make(algebra.Reshape{Sizes: []index.Expr{index.Product(n.Shape(x))}}, x), flat.constant()), flat.loops)
	}
	for _, d := range slices.Backward(gathered) {
		x = n.Make(algebra.Gather{Axis: d}, x, coordinates[d].positions())
	}
	if len(gathered) == 0 {
		return n.Spread(x, loops, n.Loops)
	}
	return n.spread(x, loops)
}

// spread gives the result's shape to a tensor that has some of its loops.
func (n *nest) spread(t algebra.Term, loops []int) algebra.Term {
	switch {
	case t == algebra.Refused:
		return t
	case slices.Equal(loops, lists.Range(n.rank)):
		n.Agree(n.Shape(t), n.Loops)
		return t
	case len(loops) < n.rank && index.Product(n.Shape(t)) == index.Product(n.Loops) && slices.IsSorted(loops):
		return n.Make(algebra.Reshape{Sizes: n.Loops}, t)
	}
	return n.Spread(t, loops, n.Loops)
}

func emitGather(r *lower.Raiser, op algebra.Gather, n algebra.Node) *mlir.Value {
	x, positions, loops := r.Operand(n.In[0]), r.Operand(n.In[1]), lists.Range(len(n.Type.Shape))
	end := op.Axis + len(positions.Type.Shape) - op.Batch
	maps := mapsAttr(len(loops), len(loops), nil, slices.Concat(loops[:op.Batch], loops[op.Axis:end]))
	result := r.Add("linalg.generic", n.Type.MLIR, lower.Values(positions, r.Scratch(n.Type)), maps, iteratorsAttr(len(loops), 0))
	body := result.Def.AddRegion(positions.Type.Elem, n.Type.Elem())
	add := func(op *mlir.Op) *mlir.Value {
		body.Ops = append(body.Ops, op)
		return op.Results[0]
	}
	at := body.Args[0]
	if at.Type.Kind != mlir.IndexType {
		at = add(mlir.NewOp("arith.index_cast", lower.Values(at), nil, mlir.Index))
	}
	counter := func(d int) *mlir.Value {
		return add(mlir.NewOp("linalg.index", nil, mlir.Attrs{lower.IntAttr("dim", 64, d)}, mlir.Index))
	}
	operands := slices.Concat(lower.Values(x), lists.Map(loops[:op.Axis], counter), lower.Values(at), lists.Map(loops[end:], counter))
	element := add(mlir.NewOp("tensor.extract", operands, nil, n.Type.Elem()))
	body.Ops = append(body.Ops, mlir.NewOp("linalg.yield", lower.Values(element), nil))
	return result
}
