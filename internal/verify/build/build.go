// Package build writes the MLIR text of programs for tests and benchmarks.
//
// It knows the result type of each op, and its spellings in linalg and TOSA.
// Which ops to write is up to its users. It shares nothing with the optimizer's
// dialects, so that a mistake in those is not repeated in their tests.
//
//	b := build.New(&build.Tape{})
//	x := b.Argument(build.Tensor("f32", []int{2, 3}))
//	text := b.Func("f", b.Transpose(x, []int{1, 0}))
package build

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
)

// A Builder writes one function. Its tape chooses among spellings, and an empty one gives the plainest.
type Builder struct {
	*Tape
	// TOSA asks for that dialect's spelling of each op that has one.
	TOSA bool
	// Dynamic is the percentage of sizes and amounts that types do not show.
	Dynamic int
	// Cyclic is the percentage of permutations that are made a cycle of three
	// or more, and Reversed that of identities that are reversed.
	Cyclic, Reversed int
	// Traps is the percentage of operators on integers that divide, perhaps by 0.
	Traps int
	// Annotate, if set, edits the text of each op that has results.
	Annotate func(op string) string
	// Values, Scalars and Indices are offered for reuse. A region forgets its own at its end.
	Values, Scalars []*Value
	Indices         []Index

	amounts      map[int]Index
	permutations [][]int
	names        int
	params       []parameter
	ops          []string
}

// A parameter has an example, in the syntax of "satin check --args".
type parameter struct {
	*Value
	example string
}

// New returns a builder of an empty function.
func New(t *Tape) *Builder { return &Builder{Tape: t, amounts: map[int]Index{}} }

// Names returns how many values have been named.
func (b *Builder) Names() int { return b.names }

// Fresh names a value, such as a block's argument, and writes nothing.
func (b *Builder) Fresh(t Type) *Value {
	b.names++
	if t.Dynamic == nil {
		t = t.Static()
	}
	return &Value{Type: t, Name: fmt.Sprint("%", b.names)}
}

// Argument adds an argument to the function.
func (b *Builder) Argument(t Type) *Value {
	v := b.Fresh(t)
	b.params = append(b.params, parameter{v, t.Static().contents()})
	return v
}

// Line writes an op that has no results.
func (b *Builder) Line(format string, args ...any) {
	b.ops = append(b.ops, fmt.Sprintf(format, args...))
}

// Results writes an op that has results of some types.
func (b *Builder) Results(types []Type, format string, args ...any) []*Value {
	results, op := lists.Map(types, b.Fresh), fmt.Sprintf(format, args...)
	if b.Annotate != nil {
		op = b.Annotate(op)
	}
	b.Line("%s = %s", Join(results), op)
	return results
}

// Op writes an op that has one result.
func (b *Builder) Op(result Type, format string, args ...any) *Value {
	return b.Results([]Type{result}, format, args...)[0]
}

// Define writes an op whose text ends in the type of its result, which the format leaves out.
func (b *Builder) Define(result Type, format string, args ...any) *Value {
	return b.Op(result, "%s %s", fmt.Sprintf(format, args...), result)
}

// Region returns in braces the ops that a function writes, as a block with some arguments.
func (b *Builder) Region(args []*Value, write func()) string {
	outer := *b
	b.ops, b.amounts = nil, maps.Clone(b.amounts)
	write()
	text := "{\n"
	if len(args) > 0 {
		text += "^bb0(" + declarations(args) + "):\n"
	}
	text += indent(b.ops) + "}"
	b.ops, b.amounts = outer.ops, outer.amounts
	b.Values, b.Scalars, b.Indices = outer.Values, outer.Scalars, outer.Indices
	return text
}

func indent(ops []string) string {
	return "  " + strings.ReplaceAll(strings.Join(ops, "\n"), "\n", "\n  ") + "\n"
}

func declarations(xs []*Value) string {
	return Join(lists.Map(xs, func(x *Value) string { return x.Name + ": " + x.Type.String() }))
}

var valueName = regexp.MustCompile(`%\d+`)

// Prune drops the ops and arguments that some results do not need, whatever their effects.
func (b *Builder) Prune(results ...*Value) {
	needed := map[string]bool{}
	for _, v := range results {
		needed[v.Name] = true
	}
	for i, op := range slices.Backward(b.ops) {
		defined, _, _ := strings.Cut(op, " = ")
		if !slices.ContainsFunc(strings.Split(defined, ", "), func(name string) bool { return needed[name] }) {
			b.ops = slices.Delete(b.ops, i, i+1)
			continue
		}
		for _, name := range valueName.FindAllString(op, -1) {
			needed[name] = true
		}
	}
	b.params = lists.Filter(b.params, func(p parameter) bool { return needed[p.Name] })
}

// Func returns the text of the function.
func (b *Builder) Func(name string, results ...*Value) string {
	params := lists.Map(b.params, func(p parameter) *Value { return p.Value })
	end := "return"
	if len(results) > 0 {
		end += " " + Typed(results...)
	}
	return fmt.Sprintf("func.func @%s(%s) -> (%s) {\n%s}\n", name, declarations(params), Types(results), indent(append(b.ops, end)))
}

// Program is Func with the values numbered in order, below an "// args:" line that it is defined on.
func (b *Builder) Program(name string, results ...*Value) string {
	renamed := map[string]string{}
	for i, p := range b.params {
		renamed[p.Name] = fmt.Sprint("%arg", i)
	}
	text := valueName.ReplaceAllStringFunc(b.Func(name, results...), func(old string) string {
		if renamed[old] == "" {
			renamed[old] = fmt.Sprint("%", len(renamed)-len(b.params))
		}
		return renamed[old]
	})
	return "// args: " + Join(lists.Map(b.params, func(p parameter) string { return p.example })) + "\n" + text
}
