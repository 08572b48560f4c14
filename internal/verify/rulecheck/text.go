package rulecheck

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// A form is the type of a value, with the sizes that it has when the program runs.
type form struct {
	elem   string
	scalar bool
	shape  []int
	// dynamic marks the sizes that the type hides. In a form that is asked
	// for, it is nil if any will do.
	dynamic []bool
}

func tensorOf(elem string, shape []int) form { return form{elem: elem, shape: shape} }
func scalarOf(elem string) form              { return form{elem: elem, scalar: true} }

// sized returns the form that has some sizes, static where they are literals.
func sized(elem string, sizes []number) form {
	return form{elem: elem, shape: each(sizes, func(n number) int { return n.value }), dynamic: each(sizes, number.isDynamic)}
}

func (f form) rank() int { return len(f.shape) }

// hiding returns the form with the sizes hidden that a function says.
func (f form) hiding(dynamic func(d int) bool) form {
	f.dynamic = each(upTo(f.rank()), dynamic)
	return f
}

func (f form) static() form { return f.hiding(func(int) bool { return false }) }

func (f form) fits(want form) bool {
	return f.elem == want.elem && f.scalar == want.scalar && slices.Equal(f.shape, want.shape) &&
		(want.dynamic == nil || slices.Equal(f.dynamic, want.dynamic))
}

// sizes spells the form without "tensor<>".
func (f form) sizes() string {
	var text strings.Builder
	for d, n := range f.shape {
		if f.dynamic[d] {
			text.WriteString("?x")
		} else {
			text.WriteString(strconv.Itoa(n) + "x")
		}
	}
	return text.String() + f.elem
}

func (f form) typ() string {
	if f.scalar {
		return f.elem
	}
	return "tensor<" + f.sizes() + ">"
}

// A value is a value of the program.
type value struct {
	form
	name string
	// literal is the text of a constant scalar.
	literal string
}

func (v *value) String() string { return v.name }

// A number is a size, an offset or an amount: a literal, or the name of an index.
type number struct {
	text  string
	value int
}

func literal(n int) number       { return number{strconv.Itoa(n), n} }
func (n number) String() string  { return n.text }
func (n number) isDynamic() bool { return n.text[0] == '%' }

func join[T any](xs []T) string {
	return strings.Join(each(xs, func(x T) string { return fmt.Sprint(x) }), ", ")
}

func types(xs []*value) string { return join(each(xs, (*value).typ)) }

// typed spells operands as "%a, %b : A, B".
func typed(xs ...*value) string { return join(xs) + " : " + types(xs) }

// A function is the text of a program under construction. What its results do
// not need is left out in the end, so there is no harm in defining too much.
type function struct {
	definitions []definition
}

// A definition is an op or, if it has an example, an argument of the type in its text.
type definition struct{ name, text, example string }

func (f *function) add(text, example string) string {
	name := "%v" + strconv.Itoa(len(f.definitions))
	f.definitions = append(f.definitions, definition{name, text, example})
	return name
}

// emit adds an op, and returns its name.
func (f *function) emit(format string, args ...any) string {
	return f.add(fmt.Sprintf(format, args...), "")
}

// define adds an op whose text ends in its result's type.
func (f *function) define(result form, format string, args ...any) *value {
	return &value{form: result, name: f.emit(format+" %s", append(args, result.typ())...)}
}

func (f *function) argument(of form) *value {
	return &value{form: of, name: f.add(of.typ(), of.static().sizes())}
}

// index returns a number as a value.
func (f *function) index(n number) string {
	if n.isDynamic() {
		return n.text
	}
	return f.emit("arith.constant %d : index", n.value)
}

// dim returns a size of a tensor.
func (f *function) dim(x *value, d int) number {
	if !x.dynamic[d] {
		return literal(x.shape[d])
	}
	return number{f.emit("tensor.dim %s, %s : %s", x, f.index(literal(d)), x.typ()), x.shape[d]}
}

func (f *function) dims(x *value) []number {
	return each(upTo(x.rank()), func(d int) number { return f.dim(x, d) })
}

func (f *function) empty(elem string, sizes []number) *value {
	return f.define(sized(elem, sizes), "tensor.empty(%s) :", join(filter(sizes, number.isDynamic)))
}

// uses yields each part of a text that ends in a use of a definition, without
// the use, and the definition's position. The rest of the text has position -1.
func uses(text string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for {
			before, after, found := strings.Cut(text, "%v")
			if !found {
				yield(text, -1)
				return
			}
			text = strings.TrimLeft(after, "0123456789")
			position, _ := strconv.Atoi(after[:len(after)-len(text)])
			if !yield(before, position) {
				return
			}
		}
	}
}

// text returns the program that gives some results, with an "// args:" line that it is defined on.
func (f *function) text(results []*value) string {
	end := "return " + typed(results...)
	needed := make([]bool, len(f.definitions))
	need := func(text string) {
		for _, i := range uses(text) {
			if i >= 0 {
				needed[i] = true
			}
		}
	}
	need(end)
	for i, d := range slices.Backward(f.definitions) {
		if needed[i] {
			need(d.text)
		}
	}
	var params, examples, ops []string
	names := make([]string, len(f.definitions))
	for i, d := range f.definitions {
		switch {
		case !needed[i]:
		case d.example != "":
			names[i] = "%arg" + strconv.Itoa(len(params))
			params, examples = append(params, d.name+": "+d.text), append(examples, d.example)
		default:
			names[i] = "%" + strconv.Itoa(len(ops))
			if !strings.HasPrefix(d.text, ":") { // which counts several results
				d.text = " = " + d.text
			}
			ops = append(ops, d.name+d.text)
		}
	}
	body := strings.ReplaceAll(strings.Join(append(ops, end), "\n"), "\n", "\n  ")
	text := fmt.Sprintf("// args: %s\nfunc.func @f(%s) -> (%s) {\n  %s\n}\n", join(examples), join(params), types(results), body)
	var renamed strings.Builder
	for part, i := range uses(text) {
		renamed.WriteString(part)
		if i >= 0 {
			renamed.WriteString(names[i])
		}
	}
	return renamed.String()
}
