package build

import (
	"fmt"
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
)

// An Operand of a structured op has an affine expression for each of its axes.
type Operand struct {
	*Value
	Map []string
}

// Loops returns the expressions that are some loops. A negative one stands for the constant 0.
func Loops(loops []int) []string {
	return lists.Map(loops, func(d int) string {
		if d < 0 {
			return "0"
		}
		return fmt.Sprint("d", d)
	})
}

// Access returns an operand that has a loop for each axis.
func Access(x *Value, loops []int) Operand { return Operand{x, Loops(loops)} }

// Pointwise returns an operand whose axes are the first loops, in order.
func Pointwise(x *Value) Operand { return Access(x, x.Axes()) }

func values(operands []Operand) []*Value {
	return lists.Map(operands, func(o Operand) *Value { return o.Value })
}

func insOuts(dest *Value, ins ...*Value) string {
	return "ins(" + Typed(ins...) + ") outs(" + Typed(dest) + ")"
}

func indexingMaps(loops []int, operands []Operand) string {
	return "indexing_maps = " + List(lists.Map(operands, func(o Operand) string {
		return "affine_map<(" + Join(Loops(loops)) + ") -> (" + Join(o.Map) + ")>"
	}))
}

// Named writes a named op of linalg. The name may go on with attributes.
func (b *Builder) Named(name string, dest *Value, ins ...*Value) *Value {
	return b.Define(dest.Type, "linalg.%s %s ->", name, insOuts(dest, ins...))
}

// Mapped writes a named op that states its indexing maps, over a number of loops.
func (b *Builder) Mapped(name string, loops int, dest Operand, ins ...Operand) *Value {
	maps := indexingMaps(lists.Range(loops), append(slices.Clip(ins), dest))
	return b.Named(name+" "+maps, dest.Value, values(ins)...)
}

// Elementwise returns the name of the linalg.elementwise that does what a named op does.
func Elementwise(name string) string {
	if name == "max" || name == "min" {
		name += "_signed"
	}
	return "elementwise kind=#linalg.elementwise_kind<" + name + ">"
}

// A Contraction is a named op, with the loops of its factors and of its result.
type Contraction struct {
	Name      string
	A, B, Out []int
}

// Products are contractions with one reduction, by the rank of their result.
var Products = []Contraction{
	{"dot", []int{0}, []int{0}, nil},
	{"matvec", []int{0, 1}, []int{1}, []int{0}},
	{"matmul", []int{0, 2}, []int{2, 1}, []int{0, 1}},
	{"batch_matmul", []int{0, 1, 3}, []int{0, 3, 2}, []int{0, 1, 2}},
}

// A Body is given an element of each input and then of each output. It writes the ops that give what it yields.
type Body func(args []*Value) []*Value

// elements names an element of each input and output.
func elements(ins []*Value, outs ...*Value) []*Value {
	var args []*Value
	for i, x := range slices.Concat(ins, outs) {
		name := fmt.Sprintf("%%x%d", i)
		if i == len(ins) {
			name = "%out"
		} else if i < 2 {
			name = []string{"%a", "%b"}[i]
		}
		args = append(args, &Value{Type: Scalar(x.Elem), Name: name})
	}
	return args
}

func (b *Builder) yield(body Body, args []*Value) func() {
	return func() { b.Line("linalg.yield %s", Typed(body(args)...)) }
}

// Generic writes a linalg.generic that has its loops in an order. Those that its first output lacks are reductions.
func (b *Builder) Generic(loops []int, ins, outs []Operand, body Body) []*Value {
	kinds := lists.Map(Loops(loops), func(loop string) string {
		if slices.Contains(outs[0].Map, loop) {
			return `"parallel"`
		}
		return `"reduction"`
	})
	args, types := elements(values(ins), values(outs)...), Types(values(outs))
	if len(outs) > 1 {
		types = "(" + types + ")"
	}
	operands := "outs(" + Typed(values(outs)...) + ")"
	if len(ins) > 0 {
		operands = "ins(" + Typed(values(ins)...) + ") " + operands
	}
	return b.Results(TypesOf(values(outs)), "linalg.generic {%s, iterator_types = %s}\n    %s %s -> %s",
		indexingMaps(loops, slices.Concat(ins, outs)), List(kinds), operands, b.Region(args, b.yield(body, args)), types)
}

// Nest writes a generic with one input and one output, over the axes of the one that has more.
func (b *Builder) Nest(in, out Operand, body func(in, out *Value) *Value) *Value {
	return b.Generic(lists.Range(max(in.Rank(), out.Rank())), []Operand{in}, []Operand{out}, func(args []*Value) []*Value {
		return []*Value{body(args[0], args[1])}
	})[0]
}

// move writes a generic that only yields its input.
func (b *Builder) move(from, to Operand) *Value {
	return b.Nest(from, to, func(in, _ *Value) *Value { return in })
}

// Map writes a linalg.map.
func (b *Builder) Map(dest *Value, ins []*Value, body Body) *Value {
	args := elements(ins, dest)
	return b.Op(dest.Type, "linalg.map %s (%s) %s", insOuts(dest, ins...), declarations(args), b.Region(nil, b.yield(body, args)))
}

// Reduce writes a linalg.reduce that folds some axes with a scalar op, in its short form or with a body.
func (b *Builder) Reduce(op string, x, dest *Value, axes []int) *Value {
	if !b.Chance(60) && !strings.Contains(op, " ") {
		return b.Op(dest.Type, "linalg.reduce { %s } %s dimensions = %s", op, insOuts(dest, x), List(axes))
	}
	args := elements([]*Value{x}, dest)
	body := func([]*Value) []*Value { return []*Value{b.Apply(op, lists.Pick(args, b.Shuffled(2))...)} }
	return b.Op(dest.Type, "linalg.reduce %s dimensions = %s (%s) %s", insOuts(dest, x), List(axes), declarations(args), b.Region(nil, b.yield(body, args)))
}

// MapOp writes a linalg.map of one scalar op, in its short form.
func (b *Builder) MapOp(op string, dest *Value, ins ...*Value) *Value {
	return b.Op(dest.Type, "linalg.map { %s } %s", op, insOuts(dest, ins...))
}
