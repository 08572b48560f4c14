package linalg

import (
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

func init() {
	lower.Spell(Dialect, lower.Speller[algebra.Reverse]{Name: "linalg.generic", Emit: emitReverse})
}

// emitReverse writes a generic that reads each element from the other end.
func emitReverse(r *lower.Raiser, op algebra.Reverse, n algebra.Node) *mlir.Value {
	x, last, rank := r.Operand(n.In[0]), r.Size(n.Type.Shape[op.Axis].Sub(index.Const(1))), len(n.Type.Shape)
	result := r.Add("linalg.generic", n.Type.MLIR, lower.Values(r.Scratch(n.Type)), mapsAttr(rank, rank, nil), iteratorsAttr(rank, 0))
	body := result.Def.AddRegion(n.Type.Elem())
	add := func(op *mlir.Op) *mlir.Value {
		body.Ops = append(body.Ops, op)
		return op.Results[0]
	}
	position := lists.Map(lists.Range(rank), func(d int) *mlir.Value {
		return add(mlir.NewOp("linalg.index", nil, mlir.Attrs{lower.IntAttr("dim", 64, d)}, mlir.Index))
	})
	position[op.Axis] = add(mlir.NewOp("arith.subi", lower.Values(last, position[op.Axis]), nil, mlir.Index))
	element := add(mlir.NewOp("tensor.extract", append(lower.Values(x), position...), nil, n.Type.Elem()))
	body.Ops = append(body.Ops, mlir.NewOp("linalg.yield", lower.Values(element), nil))
	return result
}
