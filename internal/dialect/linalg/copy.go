package linalg

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

func init() {
	view("linalg.transpose", cost.Transpose, viewTranspose, "permutation")
	view("linalg.broadcast", cost.Broadcast, viewBroadcast, "dimensions")
	view("tensor.concat", cost.Concat, func(v *lower.Viewer) algebra.Term { return v.Concat(v.Axis("dim")) }, "dim")
	lower.Spell(Dialect, lower.Speller[algebra.Transpose]{Name: "linalg.transpose", Emit: emitTranspose})
	lower.Spell(Dialect, lower.Speller[algebra.Broadcast]{Name: "linalg.broadcast", Describe: describeBroadcast, Emit: emitBroadcast})
	lower.Spell(Dialect, lower.Speller[algebra.Concat]{Name: "tensor.concat", Emit: emitConcat})
}

func viewTranspose(v *lower.Viewer) algebra.Term {
	t := v.Make(algebra.Transpose{Perm: v.Axes("permutation")}, v.In(0))
	if t != algebra.Refused {
		v.Agree(v.Shape(t), v.Shape(v.In(1)))
	}
	return t
}

func emitTranspose(r *lower.Raiser, op algebra.Transpose, n algebra.Node) *mlir.Value {
	x := r.Operand(n.In[0])
	if len(op.Perm) == 0 {
		return x
	}
	return r.Add("linalg.transpose", n.Type.MLIR, lower.Values(x, r.Scratch(n.Type)), lower.IntsAttr("permutation", op.Perm))
}

func viewBroadcast(v *lower.Viewer) algebra.Term {
	sizes := v.Shape(v.In(1))
	return v.Spread(v.In(0), lists.Without(lists.Range(len(sizes)), v.Axes("dimensions")...), sizes)
}

// isPlain reports whether a broadcast keeps its operand's axes in order, and as static as they are.
func isPlain(g *algebra.Graph, op algebra.Broadcast, n algebra.Node) bool {
	return slices.IsSorted(op.Axes) && slices.Equal(algebra.StaticSizes(g.Shape(n.In[0])), lists.Pick(n.Type.MLIR.Shape, op.Axes))
}

func describeBroadcast(m *lower.Meter, op algebra.Broadcast, n algebra.Node, usage cost.Op) []cost.Op {
	if !isPlain(m.Block.Graph, op, n) {
		usage.Name = "linalg.generic"
	}
	return []cost.Op{usage}
}

func emitBroadcast(r *lower.Raiser, op algebra.Broadcast, n algebra.Node) *mlir.Value {
	operands, rank := lower.Values(r.Operand(n.In[0]), r.Scratch(n.Type)), len(op.Sizes)
	if isPlain(r.Graph, op, n) {
		return r.Add("linalg.broadcast", n.Type.MLIR, operands, lower.IntsAttr("dimensions", lists.Without(lists.Range(rank), op.Axes...)))
	}
	result := r.Add("linalg.generic", n.Type.MLIR, operands, mapsAttr(rank, rank, nil, op.Axes), iteratorsAttr(rank, 0))
	region := result.Def.AddRegion(n.Type.Elem(), n.Type.Elem())
	region.Ops = []*mlir.Op{mlir.NewOp("linalg.yield", region.Args[:1], nil)}
	return result
}

func emitConcat(r *lower.Raiser, op algebra.Concat, n algebra.Node) *mlir.Value {
	return r.Add("tensor.concat", n.Type.MLIR, lists.Map(n.In, r.Operand), lower.IntAttr("dim", 64, op.Axis))
}
