package linalg

import (
	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/dialect/arith"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

func init() {
	Dialect.Op("tensor.dim", lower.OpInfo{View: viewDim, IsSize: true})
	view("tensor.rank", cost.Scalar, func(v *lower.Viewer) algebra.Term {
		return arith.ViewSize(v, index.Const(int64(len(v.Shape(v.In(0))))))
	})
	view("tensor.extract", cost.Scalar, func(v *lower.Viewer) algebra.Term {
		return v.Make(algebra.Extract{Position: lists.Map(v.Op.Operands[1:], v.Size)}, v.In(0))
	})
	view("tensor.from_elements", cost.Fill, func(v *lower.Viewer) algebra.Term {
		return v.Make(algebra.Elements{Sizes: index.Consts(v.Result.Type.Shape)}, v.Operands(0)...)
	})
	Dialect.Op("tensor.insert", lower.OpInfo{Kind: cost.Insert})
	lower.Spell(Dialect, lower.Speller[algebra.Extract]{Name: "tensor.extract", Emit: emitExtract})
	lower.Spell(Dialect, lower.Speller[algebra.Elements]{Name: "tensor.from_elements", Emit: emitElements})
}

func viewDim(v *lower.Viewer) algebra.Term {
	shape, axis := v.Shape(v.In(0)), v.Size(v.Op.Operands[1])
	if !axis.Static() || axis.Int() < 0 || axis.Int() >= int64(len(shape)) {
		return algebra.Refused
	}
	size := shape[axis.Int()]
	v.Answered = true
	if atom := size.Atom(); atom != nil && atom.IsLeaf() {
		of, _ := v.Unit.SizeLeaf(atom)
		v.Answered = of != v.Op.Operands[0]
	}
	return arith.ViewSize(v, size)
}

func emitExtract(r *lower.Raiser, op algebra.Extract, n algebra.Node) *mlir.Value {
	return r.Add("tensor.extract", n.Type.MLIR, append(lower.Values(r.Value(n.In[0])), lists.Map(op.Position, r.Size)...))
}

func emitElements(r *lower.Raiser, _ algebra.Elements, n algebra.Node) *mlir.Value {
	return r.Add("tensor.from_elements", n.Type.MLIR, lists.Map(n.In, r.Value))
}
