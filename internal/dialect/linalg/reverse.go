package linalg

import (
	"slices"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

func init() {
	lower.Spell(Dialect, lower.Speller[algebra.Reverse]{Name: "linalg.generic", Emit: emitReverse})
}

// viewReverse views a generic such as [emitReverse] writes, and refuses any other.
func viewReverse(v *lower.Viewer) algebra.Term {
	if len(v.Op.Operands) != 1 || !slices.EqualFunc(indexingMaps(v), identityMaps(v), sameMap) {
		return algebra.Refused
	}
	body := v.Op.Regions[0].Blocks[0]
	read := stepOf(body, body.Ops[len(body.Ops)-1].Operands[0], "tensor.extract")
	if read == nil {
		return algebra.Refused
	}
	source, position := read.Operands[0], read.Operands[1:]
	isPlain := source.Type != nil && source.Type.Kind == mlir.TensorType && source.Type.Encoding == ""
	if !isPlain || source.Def != nil && source.Def.Parent == body {
		return algebra.Refused
	}
	x, shape := v.Class(source), v.Shape(v.In(0))
	same := func(a, b index.Expr) bool { return a.Valid() && v.Sizes.Equal(a, b) == index.True }
	moved := lists.Filter(lists.Range(len(position)), func(d int) bool { return !isLoopIndex(body, position[d], d) })
	if len(moved) != 1 || !slices.EqualFunc(v.Shape(x), shape, same) {
		return algebra.Refused
	}
	axis := moved[0]
	sub := stepOf(body, position[axis], "arith.subi")
	if sub == nil || !isLoopIndex(body, sub.Operands[1], axis) || !same(v.Size(sub.Operands[0]), shape[axis].Sub(index.Const(1))) {
		return algebra.Refused
	}
	return v.Make(algebra.Reverse{Axis: axis}, x)
}

func sameMap(a, b *mlir.AffineMap) bool { return a.String() == b.String() }

// stepOf returns the op of a body that defines a value, if it has some name.
func stepOf(body *mlir.Block, value *mlir.Value, name string) *mlir.Op {
	if op := value.Def; op != nil && op.Parent == body && op.Name == name && !op.Opaque {
		return op
	}
	return nil
}

func isLoopIndex(body *mlir.Block, value *mlir.Value, loop int) bool {
	op := stepOf(body, value, "linalg.index")
	if op == nil {
		return false
	}
	dim, _ := op.Attrs.Int("dim")
	return dim == int64(loop)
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
