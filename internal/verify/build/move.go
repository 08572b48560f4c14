package build

import (
	"slices"

	"github.com/satin/satin/internal/lists"
)

// A Mover is a kind of op that moves the elements of one tensor, and keeps its rank.
type Mover struct {
	// Name is that of the op in rules, where its operand is "x".
	Name string
	// Weight says how often random programs have it. That of a pad is about 10.
	Weight int
	// UsualRank is the least rank at which it does anything.
	UsualRank int
	// Draw chooses the parameters for a rank. It returns nil if there are none that suit.
	Draw func(b *Builder, rank int, bind Bind) *Move
}

// Movers lists the ops that both random programs and the rule checker take from here.
var Movers = []Mover{
	Transposes,
	{Name: "reverse", Weight: 1, UsualRank: 1, Draw: drawReverse},
}

// Transposes is the mover that the generators also ask for by name.
var Transposes = Mover{Name: "transpose", Weight: 11, UsualRank: 2, Draw: drawTranspose}

// A Bind is given the numbers that were drawn for an argument of an op. It returns
// as many to use: others, where a rule's pattern ties the argument to an earlier one.
type Bind func(arg string, drawn []int) []int

// A Move is an op whose parameters are chosen.
type Move struct {
	// Write applies it. Undo applies the op that takes it back.
	Write, Undo func(x *Value) *Value
	// From returns the shape of the operand that gives a result.
	From func(result []int) []int
}

func drawTranspose(b *Builder, rank int, bind Bind) *Move {
	perm := bind("perm", b.Permutation(rank))
	if len(lists.Without(lists.Range(rank), perm...)) > 0 {
		return nil
	}
	return &Move{
		Write: func(x *Value) *Value { return b.Transpose(x, perm) },
		Undo:  func(x *Value) *Value { return b.Transpose(x, lists.Inverse(perm)) },
		From:  func(result []int) []int { return lists.Pick(result, lists.Inverse(perm)) },
	}
}

// Transpose puts the axes of a tensor in an order.
func (b *Builder) Transpose(x *Value, perm []int) *Value {
	if b.TOSA && len(perm) > 0 {
		return b.Tosa("transpose", x.Pick(perm), "perms = array<i32: "+Join(perm)+">", x)
	}
	return b.TransposeInto(x, b.Empty(x.Elem, lists.Pick(b.Dims(x), perm)), perm)
}

// TransposeInto is Transpose with a destination.
func (b *Builder) TransposeInto(x, dest *Value, perm []int) *Value {
	switch {
	case len(perm) > 0 && !b.Chance(30):
		return b.Op(dest.Type, "linalg.transpose %s permutation = %s", insOuts(dest, x), List(perm))
	case b.Chance(50):
		return b.move(Pointwise(x), Access(dest, perm))
	}
	return b.move(Access(x, lists.Inverse(perm)), Pointwise(dest))
}

func drawReverse(b *Builder, rank int, bind Bind) *Move {
	if rank == 0 {
		return nil
	}
	axis := bind("axis", []int{b.Choose(rank)})[0]
	if !slices.Contains(lists.Range(rank), axis) {
		return nil
	}
	reverse := func(x *Value) *Value { return b.Reverse(x, axis) }
	return &Move{Write: reverse, Undo: reverse, From: slices.Clone[[]int]}
}

// Reverse flips an axis.
func (b *Builder) Reverse(x *Value, axis int) *Value {
	if b.TOSA {
		return b.Tosa("reverse", x.Type, tosaAxis(axis), x)
	}
	dest, last := b.Empty(x.Elem, b.Dims(x)), b.Compute(b.Dim(x, axis), "-", Literal(1))
	return b.Generic(x.Axes(), nil, []Operand{Pointwise(dest)}, func([]*Value) []*Value {
		position := lists.Map(x.Axes(), b.Position)
		position[axis] = b.Arith("subi", last, position[axis], 0)
		return []*Value{b.Extract(x, position...)}
	})[0]
}
