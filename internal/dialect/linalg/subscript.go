package linalg

import (
	"slices"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// A subscript is the part of a body that computes one position, as a body of its own.
type subscript struct {
	nest *nest
	body *algebra.Body
	// operands are those of the nest that it reads, and loops those that they have.
	operands, loops []int
	copied          map[algebra.Ref]algebra.Ref
	// opaque says that it reads a tensor as it pleases.
	opaque bool
}

// subscript returns what computes a value of the body, or nil.
func (n *nest) subscript(r algebra.Ref) *subscript {
	s := n.newSubscript()
	if s.body.Result = s.copy(r); s.opaque {
		return nil
	}
	return s
}

// flatSubscript returns what computes the number of an element of x, from its position on each axis.
func (n *nest) flatSubscript(x algebra.Term, position []algebra.Ref) *subscript {
	s := n.newSubscript()
	s.body.Result = indexLiteral(0)
	for d, size := range n.Shape(x) {
		s.opaque = s.opaque || !size.Static()
		s.body.Result = s.add("arith.addi", s.add("arith.muli", s.body.Result, indexLiteral(algebra.StaticSizes(n.Shape(x))[d])), s.copy(position[d]))
	}
	return s
}

func (n *nest) newSubscript() *subscript {
	return &subscript{nest: n, body: &algebra.Body{Form: asGeneric}, copied: map[algebra.Ref]algebra.Ref{}}
}

func indexLiteral(n int64) algebra.Ref {
	return algebra.Ref{Kind: algebra.LiteralRef, N: uint64(n), Type: mlir.Index}
}

func (s *subscript) add(name string, a, b algebra.Ref) algebra.Ref {
	return s.body.Add(name, mlir.Index, a, b)
}

// copy gives the subscript a value of the nest's body.
func (s *subscript) copy(r algebra.Ref) algebra.Ref {
	own, done := s.copied[r]
	if done {
		return own
	}
	switch own = r; r.Kind {
	case algebra.OperandRef:
		own.N, s.operands = uint64(len(s.operands)), append(s.operands, int(r.N))
		s.loops = slices.Compact(slices.Sorted(slices.Values(lists.Without(slices.Concat(s.loops, s.nest.Maps[r.N]), algebra.UnitAxis))))
	case algebra.StepRef:
		step := s.nest.Body.Steps[r.N]
		step.In = lists.Map(step.In, s.copy)
		if m, ok := lower.AttrsOf(step.Attrs).Get("map").(*mlir.AffineMap); ok && step.Name == "affine.apply" {
			own = s.affine(m.Results[0], step.In[:m.Dims], step.In[m.Dims:])
		} else {
			own = s.body.AddStep(step)
		}
	case algebra.LiteralRef:
	default:
		s.opaque = true
	}
	s.copied[r] = own
	return own
}

// affine spells an expression in arith, whose steps fold. Its divisors are positive.
func (s *subscript) affine(e *mlir.AffineExpr, dims, symbols []algebra.Ref) algebra.Ref {
	switch e.Op {
	case mlir.AffineConst:
		return indexLiteral(e.N)
	case mlir.AffineDim:
		return dims[e.N]
	case mlir.AffineSymbol:
		return symbols[e.N]
	}
	x, y := s.affine(e.X, dims, symbols), s.affine(e.Y, dims, symbols)
	modulo := func(x algebra.Ref) algebra.Ref {
		return s.add("arith.remsi", s.add("arith.addi", s.add("arith.remsi", x, y), y), y)
	}
	switch e.Op {
	case mlir.AffineAdd:
		return s.add("arith.addi", x, y)
	case mlir.AffineMul:
		return s.add("arith.muli", x, y)
	case mlir.AffineMod:
		return modulo(x)
	case mlir.AffineCeilDiv:
		x = s.add("arith.subi", s.add("arith.addi", x, y), indexLiteral(1))
	}
	return s.add("arith.divsi", s.add("arith.subi", x, modulo(x)), y)
}

// operand returns the one that the subscript is, but for a cast to an index, or Refused.
func (s *subscript) operand() algebra.Term {
	steps := s.body.Steps
	if len(s.operands) != 1 || len(steps) > 1 || len(steps) == 1 && (steps[0].Name != "arith.index_cast" || steps[0].In[0].Type.Width%8 != 0) {
		return algebra.Refused
	}
	if x := s.nest.Xs[s.operands[0]]; s.nest.Type(x).IsTensor() && slices.Equal(s.nest.Maps[s.operands[0]], s.loops) {
		return x
	}
	return algebra.Refused
}

// runsAlong reports whether the subscript is the counter of a loop of some size.
func (s *subscript) runsAlong(size index.Expr) bool {
	x := s.operand()
	return x != algebra.Refused && s.nest.IsIota(x) && s.nest.Sizes.Equal(s.nest.Loops[s.loops[0]], size) == index.True
}

// positions returns the subscript's values over its loops.
func (s *subscript) positions() algebra.Term {
	if x := s.operand(); x != algebra.Refused && !s.nest.IsIota(x) {
		return x
	}
	if t := s.constant(); t != algebra.Refused {
		return t
	}
	return s.computed()
}

// constant returns them as a constant, or Refused.
func (s *subscript) constant() algebra.Term {
	t := s.computed()
	if t == algebra.Refused || s.opaque {
		return algebra.Refused
	}
	return s.nest.Fold(s.nest.Members(t)[0])
}

func (s *subscript) computed() algebra.Term {
	n := s.nest
	maps := lists.Map(lists.Pick(n.Maps, s.operands), func(axes []int) []int {
		return lists.Map(axes, func(a int) int { return slices.Index(s.loops, a) }) // the unit axis stays -1
	})
	// IREE 3.14 fails on a tensor of indexes.
	f := &algebra.Body{Form: asGeneric, Elem: mlir.Int(64), Steps: slices.Clone(s.body.Steps)}
	f.Result = f.Add("arith.index_cast", f.Elem, s.body.Result)
	in := slices.Concat([]algebra.Term{n.Make(n.Empty(f.Elem, lists.Pick(n.Loops, s.loops)))}, lists.Pick(n.Xs, s.operands))
	return n.Make(algebra.Generic{Body: n.Intern(f), Maps: maps}, in...)
}
