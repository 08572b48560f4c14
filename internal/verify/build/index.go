package build

import (
	"strconv"

	"github.com/satin/satin/internal/lists"
)

// An Index is a size, an offset or an amount: a literal, or the name of a value that is N when the program runs.
type Index struct {
	Text string
	N    int
}

func (i Index) String() string { return i.Text }

// IsDynamic reports whether the index is a value.
func (i Index) IsDynamic() bool { return i.Text[0] == '%' }

// Value returns a dynamic index as a scalar.
func (i Index) Value() *Value { return &Value{Type: Scalar("index"), Name: i.Text} }

// Literal returns a number as an index.
func Literal(n int) Index { return Index{strconv.Itoa(n), n} }

// Literals returns numbers as indices.
func Literals(ns []int) []Index { return lists.Map(ns, Literal) }

// Numbers returns what indices are when the program runs.
func Numbers(is []Index) []int { return lists.Map(is, func(i Index) int { return i.N }) }

// Hidden spells those of some sizes that are values.
func Hidden(sizes []Index) string { return Join(lists.Filter(sizes, Index.IsDynamic)) }

// IndexOp writes an op that gives the index n.
func (b *Builder) IndexOp(n int, format string, args ...any) Index {
	return Index{b.Op(Scalar("index"), format, args...).Name, n}
}

// IndexArgument adds an argument that is n in the "// args:" line.
func (b *Builder) IndexArgument(n int) Index {
	v := b.Fresh(Scalar("index"))
	b.params = append(b.params, parameter{v, "index=" + strconv.Itoa(n)})
	return Index{v.Name, n}
}

// Operand returns an index as a value.
func (b *Builder) Operand(i Index) Index {
	if i.IsDynamic() {
		return i
	}
	return b.IndexOp(i.N, "arith.constant %d : index", i.N)
}

// Arith writes an op of arith on two indices, which gives n.
func (b *Builder) Arith(name string, x, y Index, n int) Index {
	return b.IndexOp(n, "arith.%s %s, %s : index", name, b.Operand(x), b.Operand(y))
}

// Compute writes, unless the result is plain, an operator of affine maps in arith or in affine. A divisor is positive.
func (b *Builder) Compute(x Index, operator string, y Index) Index {
	var n int
	var name string
	neutral := "1"
	switch operator {
	case "+":
		n, name, neutral = x.N+y.N, "addi", "0"
	case "-":
		n, name, neutral = x.N-y.N, "subi", "0"
	case "*":
		n, name = x.N*y.N, "muli"
	case "floordiv":
		n, name = x.N/y.N, Pick(b.Tape, "divui", "divsi", "floordivsi")
	case "ceildiv":
		n, name = (x.N+y.N-1)/y.N, Pick(b.Tape, "ceildivui", "ceildivsi")
	}
	switch {
	case !x.IsDynamic() && !y.IsDynamic():
		return Literal(n)
	case y.Text == neutral:
		return x
	case !b.Chance(50) || y.IsDynamic() && neutral == "1":
		return b.Arith(name, x, y, n)
	case y.IsDynamic():
		return b.IndexOp(n, "affine.apply affine_map<()[s0, s1] -> (s0 %s s1)>()[%s, %s]", operator, b.Operand(x), y)
	}
	return b.IndexOp(n, "affine.apply affine_map<()[s0] -> (s0 %s %s)>()[%s]", operator, y, x)
}

// Measure asks for a size, even a static one.
func (b *Builder) Measure(x *Value, d int) Index {
	return b.IndexOp(x.Shape[d], "tensor.dim %s, %s : %s", x, b.Operand(Literal(d)), x.Type)
}

// Dim returns a size of a tensor.
func (b *Builder) Dim(x *Value, d int) Index {
	switch {
	case !x.Dynamic[d]:
		return Literal(x.Shape[d])
	case x.Sizes != nil:
		return x.Sizes[d]
	}
	return b.Measure(x, d)
}

// Dims returns each size of a tensor.
func (b *Builder) Dims(x *Value) []Index {
	return lists.Map(x.Axes(), func(d int) Index { return b.Dim(x, d) })
}

// Amount returns a number as a literal or as a value, and mostly as it did before.
func (b *Builder) Amount(n int) Index {
	if b.Dynamic == 0 || b.TOSA {
		return Literal(n)
	}
	if old, ok := b.amounts[n]; ok && !b.Chance(15) {
		return old
	}
	b.amounts[n] = Literal(n)
	if n > 1 && b.Chance(b.Dynamic) || n <= 1 && b.Chance(b.Dynamic/3) {
		b.amounts[n] = b.Hide(n)
	}
	return b.amounts[n]
}

// Hide returns a value that is n: one that there is, one computed from those, or a new argument.
func (b *Builder) Hide(n int) (hidden Index) {
	known := func(n int) []Index { return lists.Filter(b.Indices, func(i Index) bool { return i.N == n }) }
	switch {
	case len(known(n)) > 0 && !b.Chance(25):
		return Pick(b.Tape, known(n)...)
	case len(b.Indices) == 0 || !b.Chance(50):
		hidden = b.IndexArgument(n)
	default:
		x := Pick(b.Tape, b.Indices...)
		name, y := "addi", n-x.N
		if y < 0 {
			name, y = "subi", -y
		} else if x.N > 0 && n%x.N == 0 && b.Chance(50) {
			name, y = "muli", n/x.N
		}
		hidden = b.Arith(name, x, Pick(b.Tape, append(known(y), Literal(y))...), n)
	}
	b.Indices = append(b.Indices, hidden)
	return hidden
}
