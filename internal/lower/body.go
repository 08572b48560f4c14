package lower

import (
	"fmt"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

// A Nest is an op with a body on its way to becoming an [algebra.Generic].
type Nest struct {
	*Viewer
	Body  *algebra.Body
	Loops []index.Expr
	Xs    []algebra.Term
	Maps  [][]int
}

// Read adds an operand, and learns the sizes of loops from it.
func (n *Nest) Read(x algebra.Term, axes []int) algebra.Ref {
	n.Xs, n.Maps = append(n.Xs, x), append(n.Maps, axes)
	if x == algebra.Refused {
		return algebra.Ref{Kind: algebra.OperandRef, N: uint64(len(n.Xs) - 1), Type: mlir.Index}
	}
	for d, a := range axes {
		if size := n.Shape(x)[d]; 0 <= a && a < len(n.Loops) {
			if n.Assume(size, n.Loops[a]); !n.Loops[a].Valid() || size.Static() && !n.Loops[a].Static() {
				n.Loops[a] = size
			}
		}
	}
	return n.Operand(len(n.Xs) - 1)
}

// Operand refers to an operand that was read.
func (n *Nest) Operand(i int) algebra.Ref {
	return algebra.Ref{Kind: algebra.OperandRef, N: uint64(i), Type: n.Elem(n.Xs[i])}
}

// Generic returns the op, with some rank. It needs its destination only if the body reads that.
func (n *Nest) Generic(rank int, init algebra.Term) (algebra.Generic, []algebra.Term) {
	if !n.Body.ReadsInit {
		init = n.Make(n.Empty(n.Body.Elem, n.Loops[:rank]))
	}
	return algebra.Generic{Body: n.Intern(n.Body), Maps: n.Maps, Reduced: n.Loops[rank:]}, append([]algebra.Term{init}, n.Xs...)
}

// AddStep adds a scalar op to a body.
func AddStep(f *algebra.Body, name string, typ *mlir.Type, attrs mlir.Attrs, in ...algebra.Ref) algebra.Ref {
	step := algebra.Step{Name: name, In: in, Type: typ, Attrs: Opaque(attrs), Inexact: attrs.Get("roundingmode") != nil}
	step.Predicate, _ = attrs.Int("predicate")
	f.Unique = f.Unique || IsElided(attrs)
	return f.AddStep(step)
}

// Opaque returns attributes as a body or a step holds them.
func Opaque(attrs mlir.Attrs) algebra.Opaque {
	if len(attrs) == 0 {
		return nil
	}
	return attrs
}

// AttrsOf undoes [Opaque].
func AttrsOf(opaque algebra.Opaque) mlir.Attrs {
	attrs, _ := opaque.(mlir.Attrs)
	return attrs
}

// A capture is a value that a body reads from outside. Equal splats are the same.
type capture struct {
	value *mlir.Value
	key   string
}

func (c capture) String() string { return c.key }

// Capture returns a value as a body holds it.
func (v *Viewer) Capture(value *mlir.Value) algebra.Opaque {
	if d := v.Data(v.Class(value)); d != nil && d.Splat {
		return capture{value, fmt.Sprint(value.Type, d.Bits)}
	}
	return capture{value, fmt.Sprintf("%p", value)}
}

// Captured returns the value that a body reads from outside.
func (r *Raiser) Captured(c algebra.Capture) *mlir.Value { return r.Original(c.Value.(capture).value) }

// Inline builds a body's steps on the given values, and hands each op to add.
func (r *Raiser) Inline(f *algebra.Body, accumulator *mlir.Value, operands []*mlir.Value, add func(*mlir.Op)) *mlir.Value {
	var results []*mlir.Value
	get := func(x algebra.Ref) *mlir.Value {
		switch x.Kind {
		case algebra.OperandRef:
			return operands[x.N]
		case algebra.AccumulatorRef:
			return accumulator
		case algebra.StepRef:
			return results[x.N]
		case algebra.CaptureRef:
			return r.Captured(f.Captures[x.N])
		}
		return r.Shared(r.Scalar(x.Type, x.N))
	}
	for i, s := range f.Steps {
		op := mlir.NewOp(s.Name, lists.Map(s.In, get), AttrsOf(s.Attrs), s.Type)
		op.Loc = r.StepLocation(f, i)
		add(op)
		results = append(results, op.Results[0])
	}
	return get(f.Result)
}
