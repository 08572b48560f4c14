package suite

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A shape lists sizes, offsets or amounts. An entry -n stands for the index value %n.
type shape []int

// unknown is a size of an argument that only tensor.dim can tell.
const unknown = -1 << 30

// A value is a tensor of f32 or, without a shape, one f32.
type value struct {
	id    int
	shape shape
}

func (v value) String() string { return "%" + strconv.Itoa(v.id) }

func (v value) Type() string {
	if v.shape == nil {
		return "f32"
	}
	text := "tensor<"
	for _, n := range v.shape {
		if n < 0 {
			text += "?x"
		} else {
			text += strconv.Itoa(n) + "x"
		}
	}
	return text + "f32>"
}

func (s shape) String() string {
	return "[" + join(s, func(n int) string {
		if n < 0 {
			return value{id: -n}.String()
		}
		return strconv.Itoa(n)
	}) + "]"
}

func (s shape) pick(axes shape) shape {
	picked := shape{}
	for _, d := range axes {
		picked = append(picked, s[d])
	}
	return picked
}

func (s shape) with(axis, n int) shape {
	s = slices.Clone(s)
	s[axis] = n
	return s
}

func (s shape) axes() shape {
	axes := make(shape, len(s))
	for d := range axes {
		axes[d] = d
	}
	return axes
}

func (s shape) all(n int) shape { return slices.Repeat(shape{n}, len(s)) }

func join[T any](items []T, text func(T) string) string {
	var texts []string
	for _, item := range items {
		texts = append(texts, text(item))
	}
	return strings.Join(texts, ", ")
}

func declaration(v value) string { return v.String() + ": " + v.Type() }
func typed(vs ...value) string   { return join(vs, value.String) + " : " + join(vs, value.Type) }

// A builder writes one function. Like a front end, it shares and simplifies nothing.
type builder struct {
	body          strings.Builder
	args, results []value
	last          int
}

// op writes an op. In the format, "RESULT" stands for the type of its result.
func (b *builder) op(sizes shape, format string, args ...any) value {
	b.last++
	v := value{b.last, sizes}
	fmt.Fprintf(&b.body, "  %s = %s\n", v, strings.ReplaceAll(fmt.Sprintf(format, args...), "RESULT", v.Type()))
	return v
}

func (b *builder) arg(sizes ...int) value {
	b.last++
	v := value{b.last, slices.Clone(sizes)}
	b.args = append(b.args, v)
	return b.measured(v)
}

// measured gives a value the results of tensor.dim for its unknown sizes.
func (b *builder) measured(v value) value {
	for d, n := range v.shape {
		if n == unknown {
			v.shape = v.shape.with(d, -b.op(nil, "tensor.dim %s, %s : %s", v, b.index(d), v.Type()).id)
		}
	}
	return v
}

func (b *builder) output(vs ...value) { b.results = append(b.results, vs...) }

func (b *builder) index(n int) value {
	if n < 0 {
		return value{id: -n}
	}
	return b.op(nil, "arith.constant %d : index", n)
}

// size writes arithmetic on two sizes.
func (b *builder) size(name string, m, n int) int {
	return -b.op(nil, "arith.%s %s, %s : index", name, b.index(m), b.index(n)).id
}

func (b *builder) plus(m, n int) int {
	if m >= 0 && n >= 0 || m == 0 || n == 0 {
		return m + n
	}
	return b.size("addi", m, n)
}

func (b *builder) scalar(x float64) value { return b.op(nil, "arith.constant %.3f : f32", x) }
