// Package arith views and spells arithmetic: on scalars, on whole tensors, and on sizes.
package arith

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// Dialect is arith, math, index and the pure ops of affine.
var Dialect = &lower.Dialect{
	Prefixes: []string{"arith", "math", "index", "affine"}, Common: true,
	Unlisted: lower.OpInfo{View: viewArithmetic, AllAttrs: true},
}

// onTensors is the form of an op that has tensors for its scalars.
var onTensors = algebra.Form{Name: "arith", Named: true}

func init() {
	Dialect.Op("arith.constant index.constant", lower.OpInfo{View: viewConstant, Attrs: []string{"value"}, Kind: cost.Constant})
	lower.Spell(Dialect, lower.Speller[algebra.Scalar]{Name: "arith.constant", Can: isSignless, Emit: emitScalar})
	lower.Spell(Dialect, lower.Speller[algebra.Splat]{Name: "arith.constant", Emit: emitElements[algebra.Splat]})
	lower.Spell(Dialect, lower.Speller[algebra.Constant]{Name: "arith.constant", Emit: emitElements[algebra.Constant]})
	lower.Spell(Dialect, lower.Speller[algebra.Apply]{Describe: describeApply, Emit: emitApply})
	lower.Spell(Dialect, lower.Speller[algebra.Generic]{
		Can: func(b *lower.Block, op algebra.Generic, n algebra.Node) bool {
			return op.Body.Form == onTensors && op.IsPointwise(b.Graph, n.In)
		},
		Describe: func(_ *lower.Meter, op algebra.Generic, _ algebra.Node, usage cost.Op) []cost.Op {
			return lower.Renamed(usage, op.Body.Name)
		},
		Emit: emitPointwise,
	})
}

func viewConstant(v *lower.Viewer) algebra.Term {
	n, ok := v.Op.Attrs.Get("value").(mlir.Number)
	if !ok {
		return lower.ViewElements(v)
	}
	if typ := v.Result.Type; typ.Kind == mlir.IndexType || typ.Text == "i64" {
		v.Holds = []index.Expr{index.Const(n.Int())}
	}
	return v.Make(v.Scalar(v.Result.Type, n.Bits))
}

// isSignless reports whether arith has such a scalar. Only its tensors may have a sign.
func isSignless(_ *lower.Block, op algebra.Scalar, _ algebra.Node) bool { return !op.Type.HasSign() }

func emitScalar(r *lower.Raiser, op algebra.Scalar, _ algebra.Node) *mlir.Value {
	return r.Add("arith.constant", op.Type, nil, lower.Attr("value", mlir.Number{Type: op.Type, Bits: op.Bits}))
}

func emitElements[T algebra.Op](r *lower.Raiser, _ T, n algebra.Node) *mlir.Value {
	return r.Add("arith.constant", n.Type.MLIR, nil, lower.Attr("value", r.Elements(n)))
}

func viewArithmetic(v *lower.Viewer) algebra.Term {
	if t := viewInteger(v); t != algebra.Refused {
		return t
	}
	if len(v.Op.Results) > 1 || len(v.Op.Operands) == 0 {
		return algebra.Refused
	}
	f, xs := &algebra.Body{Elem: algebra.ElemOf(v.Result.Type)}, v.Operands(0)
	n := &lower.Nest{Viewer: v, Body: f, Loops: slices.Clone(v.Shape(xs[len(xs)-1]))}
	in := lists.Map(xs, func(x algebra.Term) algebra.Ref { return n.Read(x, lists.Range(len(v.Shape(x)))) })
	if f.Result = lower.AddStep(f, v.Op.Name, f.Elem, v.Op.Attrs, in...); v.Result.Type.Kind != mlir.TensorType {
		return v.Make(algebra.Apply{Body: v.Intern(f)}, xs...)
	}
	f.Form, f.Name = onTensors, v.Op.Name
	op, operands := n.Generic(len(n.Loops), algebra.Refused)
	return v.Make(op, operands...)
}

func emitPointwise(r *lower.Raiser, op algebra.Generic, n algebra.Node) *mlir.Value {
	operands := lists.Map(n.In[1:], func(x algebra.Term) *mlir.Value {
		return r.Convert(r.Value(x), mlir.Tensor(n.Type.MLIR.Shape, r.Elem(x)))
	})
	return r.Add(op.Body.Name, n.Type.MLIR, operands, lower.AttrsOf(op.Body.Steps[0].Attrs)...)
}

func describeApply(_ *lower.Meter, op algebra.Apply, _ algebra.Node, usage cost.Op) []cost.Op {
	return lists.Map(op.Body.Steps, func(s algebra.Step) cost.Op { return lower.Renamed(usage, s.Name)[0] })
}

func emitApply(r *lower.Raiser, op algebra.Apply, n algebra.Node) *mlir.Value {
	if d := op.Fold(r.Graph, n); d != nil {
		return r.Shared(r.Scalar(n.Type.MLIR, d.Bits))
	}
	return r.Inline(op.Body, nil, lists.Map(n.In, r.Value), func(op *mlir.Op) { r.Append(op) })
}
