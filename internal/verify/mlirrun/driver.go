package mlirrun

import (
	"fmt"
	"strings"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/verify/eval"
)

// A driver is MLIR text that makes calls and prints their results.
type driver struct {
	strings.Builder
	names int
}

func (d *driver) line(format string, args ...any) { fmt.Fprintf(d, format+"\n", args...) }

func (d *driver) name() string {
	d.names++
	return fmt.Sprintf("%%v%d", d.names)
}

func (d *driver) emit(format string, args ...any) string {
	name := d.name()
	d.line("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

// program joins the files of the calls, and adds a main function that makes them in turn.
func program(calls []Call) string {
	var d driver
	suffixes, printers := map[*mlir.File]string{}, map[string]string{}
	for _, call := range calls {
		if suffixes[call.File] == "" {
			suffixes[call.File] = fmt.Sprint("_file", len(suffixes))
			d.line("%s", isolated(call.File.Text, suffixes[call.File]))
		}
		for _, t := range signature(call.Func).Results {
			if erased := erase(t); printers[erased.Text] == "" {
				printers[erased.Text] = fmt.Sprint("@print", len(printers))
				d.printer(printers[erased.Text], erased)
			}
		}
	}
	for i, call := range calls {
		typ := signature(call.Func)
		d.line("func.func private @call%d() {", i)
		var args []string
		for k, arg := range call.Args {
			args = append(args, d.constant(arg, typ.Inputs[k]))
		}
		results := d.name()
		d.line("%s:%d = func.call @%s%s(%s) : %s", results, len(typ.Results), eval.SymbolName(call.Func), suffixes[call.File], strings.Join(args, ", "), typ)
		for k, t := range typ.Results {
			result, erased := fmt.Sprint(results, "#", k), erase(t)
			if t.Kind == mlir.TensorType {
				result = d.emit("tensor.cast %s : %s to %s", result, t, erased)
			}
			d.line("func.call %s(%s) : (%s) -> ()", printers[erased.Text], result, erased)
		}
		d.line("return\n}")
	}
	d.line("func.func @main() {")
	for i := range calls {
		d.line("func.call @call%d() : () -> ()", i)
	}
	d.line("return\n}")
	return d.String()
}

// erase makes every size of a type dynamic, so that few printers serve all results.
func erase(t *mlir.Type) *mlir.Type {
	if t.Kind != mlir.TensorType {
		return t
	}
	shape := make([]int64, len(t.Shape))
	for d := range shape {
		shape[d] = mlir.Dynamic
	}
	return mlir.Tensor(shape, t.Elem)
}

func (d *driver) constant(v *eval.Tensor, t *mlir.Type) string {
	var next int64
	var literal func(shape []int64) string
	literal = func(shape []int64) string {
		if len(shape) == 0 {
			s := v.At(next)
			if next++; v.Elem.Kind == mlir.FloatType {
				return fmt.Sprintf("0x%X", s.Bits)
			}
			return s.Format(v.Elem)
		}
		items := make([]string, shape[0])
		for i := range items {
			items[i] = literal(shape[1:])
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	static := mlir.Tensor(v.Shape, v.Elem)
	switch {
	case t.Text == "i1":
		return d.emit("arith.constant %s", literal(nil))
	case t.Kind != mlir.TensorType:
		return d.emit("arith.constant %s : %s", literal(nil), t)
	case v.Len() == 0:
		return d.emit("tensor.cast %s : %s to %s", d.emit("tensor.empty() : %s", static), static, t)
	}
	return d.emit("tensor.cast %s : %s to %s", d.emit("arith.constant dense<%s> : %s", literal(v.Shape), static), static, t)
}

// printer writes a function that prints the sizes of a value, then the bits of each element.
func (d *driver) printer(name string, t *mlir.Type) {
	d.line("func.func private %s(%%x: %s) {", name, t)
	zero, one := d.emit("arith.constant 0 : index"), d.emit("arith.constant 1 : index")
	var sizes, position []string
	for dim := range t.Shape {
		size := d.emit("tensor.dim %%x, %s : %s", d.emit("arith.constant %d : index", dim), t)
		d.line("vector.print %s : index", size)
		sizes = append(sizes, size)
	}
	for _, size := range sizes {
		position = append(position, d.name())
		d.line("scf.for %s = %s to %s step %s {", position[len(position)-1], zero, size, one)
	}
	element, elem := "%x", eval.ElemType(t)
	if t.Kind == mlir.TensorType {
		element = d.emit("tensor.extract %%x[%s] : %s", strings.Join(position, ", "), t)
	}
	switch elem.Kind {
	case mlir.FloatType:
		element = d.emit("arith.bitcast %s : %s to i%d", element, elem, elem.Width)
	case mlir.IndexType:
		element = d.emit("arith.index_cast %s : index to i64", element)
	}
	if elem.Width < 64 {
		element = d.emit("arith.extui %s : i%d to i64", element, elem.Width)
	}
	d.line("vector.print %s : i64\n%sreturn\n}", element, strings.Repeat("}\n", len(sizes)))
}
