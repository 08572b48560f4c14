// Package gen writes random MLIR programs for tests.
//
// A program is a small DAG of tensor ops, in linalg or in TOSA. It is valid,
// and at the sizes in its "// args:" line it is defined in every element,
// whatever the data. Random ops seldom meet a rewrite, so each value remembers
// how to undo the layout ops that led to it. The generator often does that,
// exactly or with a slip, and draws amounts and constants from small sets.
// A [Family] says which ops a program is made of.
package gen

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// Function is the name of the public function of each program.
const Function = "f"

const (
	maxRank     = 5
	maxElements = 400
)

// program writes a chain of steps that branches at times, and starts anew at others.
func (g *generator) program(all []weighted) string {
	// A few kinds of op are favoured, so that they meet each other.
	for _, s := range all {
		g.steps = append(g.steps, slices.Repeat([]step{s.step}, s.weight)...)
	}
	for range 3 {
		g.steps = append(g.steps, slices.Repeat([]step{pick(g, g.steps...)}, 20)...)
	}
	x := g.source(g.elem, g.shape())
	for range g.between(2, pick[int64](g, 4, 8, 14)) {
		switch {
		case g.chance(15):
			x = pick(g, g.values...)
		case g.chance(4), x.count() > maxElements:
			x = g.source(g.elem, g.shape())
		}
		x = g.advance(x)
	}
	return g.finish(x)
}

// A step applies some op to a value. It returns nil if the op does not suit the value.
type step func(g *generator, x *value) *value

type weighted struct {
	weight int
	step   step
}

// A value is a tensor, with the sizes that it has on the stated arguments.
type value struct {
	name    string
	elem    string
	shape   []int64
	dynamic []bool
	// undo takes any tensor of this shape back to the shape that this one came from.
	undo step
	// inner marks a value that some other one is made from.
	inner bool
}

func (v *value) String() string { return v.name }

func (v *value) rank() int { return len(v.shape) }

func (v *value) count() int64 { return product(v.shape) }

func (v *value) static() bool { return !slices.Contains(v.dynamic, true) }

func (v *value) typ() string {
	text := "tensor<"
	for d, size := range v.shape {
		if v.dynamic[d] {
			text += "?x"
		} else {
			text += fmt.Sprint(size, "x")
		}
	}
	return text + v.elem + ">"
}

// An index is a size, offset or amount: a literal, or the name of a value.
type index struct {
	text string
	n    int64
}

func (i index) String() string { return i.text }

func (i index) dynamic() bool { return i.text[0] == '%' }

func literal(n int64) index { return index{fmt.Sprint(n), n} }

// tensor describes a value that is not defined yet.
func tensor(elem string, sizes []index) *value {
	return &value{elem: elem, shape: each(sizes, func(i index) int64 { return i.n }), dynamic: each(sizes, index.dynamic)}
}

// like describes a value with the sizes of v and some element type.
func like(v *value, elem string) *value {
	return &value{elem: elem, shape: slices.Clone(v.shape), dynamic: slices.Clone(v.dynamic)}
}

type generator struct {
	random *rand.Rand
	family Family
	tosa   bool
	elem   string
	// dynamic is the percentage of sizes and amounts that types do not show.
	dynamic int
	// tagged and located are the percentages of ops with an unknown attribute, and with a location.
	tagged, located int
	steps           []step
	// padding and orders are those used before, which are likely to be used again.
	padding *border
	orders  [maxRank + 3][]int

	params, args []string
	body         strings.Builder
	indent       string
	names        int
	// helpers and resources surround the function.
	helpers, resources []string

	// values, indices and scalars are in scope.
	values  []*value
	indices []index
	scalars []scalar
	// counters are those of the enclosing loops, each at its last value.
	counters []index
}

// A scalar is a named element. Its text is empty for an argument.
type scalar struct{ name, elem, text string }

func (g *generator) chance(percent int) bool { return g.random.IntN(100) < percent }

func (g *generator) between(lo, hi int64) int64 { return lo + g.random.Int64N(hi-lo+1) }

func pick[T any](g *generator, choices ...T) T { return choices[g.random.IntN(len(choices))] }

func each[T, U any](list []T, f func(T) U) []U {
	mapped := make([]U, len(list))
	for i, item := range list {
		mapped[i] = f(item)
	}
	return mapped
}

func filter[T any](list []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !keep(item) })
}

func permute[T any](list []T, order []int) []T { return each(order, func(i int) T { return list[i] }) }

func inverse(order []int) []int {
	back := make([]int, len(order))
	for i, from := range order {
		back[from] = i
	}
	return back
}

// upTo returns 0, 1, ..., n-1.
func upTo(n int) []int {
	list := make([]int, n)
	for i := range list {
		list[i] = i
	}
	return list
}

func product(sizes []int64) int64 {
	n := int64(1)
	for _, size := range sizes {
		n *= size
	}
	return n
}

func join[T any](list []T) string {
	return strings.Join(each(list, func(item T) string { return fmt.Sprint(item) }), ", ")
}

// typed spells operands as "%a, %b : A, B".
func typed(values ...*value) string { return join(values) + " : " + join(each(values, (*value).typ)) }

func (g *generator) line(format string, args ...any) {
	fmt.Fprintf(&g.body, g.indent+format+"\n", args...)
}

func (g *generator) name() string {
	g.names++
	return fmt.Sprintf("%%v%d", g.names)
}

// emit writes an op with one result, and returns its name.
func (g *generator) emit(format string, args ...any) string {
	name := g.name()
	g.line("%s = %s", name, g.annotated(fmt.Sprintf(format, args...)))
	return name
}

// define writes the op that yields v.
func (g *generator) define(v *value, format string, args ...any) *value {
	v.name = g.emit(format, args...)
	return v
}

// nested writes the ops of a region, whose values go out of scope at its end.
func (g *generator) nested(write func()) {
	values, indices, scalars, counters, indent := g.values, g.indices, g.scalars, g.counters, g.indent
	g.indent += "  "
	write()
	g.values, g.indices, g.scalars, g.counters, g.indent = values, indices, scalars, counters, indent
}

func (g *generator) param(typ, arg string) string {
	name := fmt.Sprint("%arg", len(g.params))
	g.params, g.args = append(g.params, name+": "+typ), append(g.args, arg)
	return name
}

// advance applies a step to x, and offers the result to later steps.
func (g *generator) advance(x *value) *value {
	for {
		s := pick(g, g.steps...)
		if x.undo != nil && g.chance(30) {
			s = x.undo
		}
		if y := s(g, x); y != nil {
			x.inner = true
			g.values = append(g.values, y)
			return y
		}
	}
}

// undoable records how to take y back to the shape of x, from where x's own undo goes on.
func undoable(y, x *value, undo step) *value {
	y.undo = func(g *generator, v *value) *value {
		back := undo(g, v)
		if back != nil && back != v && slices.Equal(back.shape, x.shape) {
			back.undo = x.undo
		}
		return back
	}
	return y
}

// finish returns the last value, the ends of other chains, and at times one that is also used.
func (g *generator) finish(last *value) string {
	results := filter(g.values, func(v *value) bool { return v == last || !v.inner && g.chance(85) || g.chance(5) })
	names, types := each(results, (*value).String), each(results, (*value).typ)
	if x := pick(g, g.values...); !g.tosa && x.rank() > 0 && g.chance(15) {
		names, types = append(names, g.dim(x, g.random.IntN(x.rank())).text), append(types, "index")
	}
	g.line("return %s : %s", join(names), join(types))
	text := fmt.Sprintf("// args: %s\n%sfunc.func @%s(%s) -> (%s) {\n%s}\n",
		join(g.args), strings.Join(g.helpers, ""), Function, join(g.params), join(types), g.body.String())
	if len(g.resources) > 0 {
		text += "{-#\n  dialect_resources: {\n    builtin: {\n      " + strings.Join(g.resources, ",\n      ") + "\n    }\n  }\n#-}\n"
	}
	return text
}
