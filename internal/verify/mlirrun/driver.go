package mlirrun

import (
	"fmt"
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/verify/build"
	"github.com/satin/satin/internal/verify/eval"
)

// program joins the files of the calls, and adds a main function that makes them in turn and prints their results.
func program(calls []Call) string {
	var text strings.Builder
	main := build.New(&build.Tape{})
	suffixes, printers := map[*mlir.File]string{}, map[string]string{}
	for i, call := range calls {
		if suffixes[call.File] == "" {
			suffixes[call.File] = fmt.Sprint("_file", len(suffixes))
			fmt.Fprintln(&text, isolated(call.File.Text, suffixes[call.File]))
		}
		b, typ := build.New(&build.Tape{}), signature(call.Func)
		var args []*build.Value
		for k, arg := range call.Args {
			args = append(args, constant(b, arg, typeOf(typ.Inputs[k])))
		}
		callee := eval.SymbolName(call.Func) + suffixes[call.File]
		for k, result := range b.Results(lists.Map(typ.Results, typeOf), "func.call @%s(%s) : %s", callee, build.Join(args), typ) {
			if !result.IsScalar { // so that few printers serve all results
				result = b.Cast(result, slices.Repeat([]bool{true}, result.Rank()))
			}
			t := result.Type.String()
			if printers[t] == "" {
				printers[t] = fmt.Sprint("print", len(printers))
				text.WriteString(printer(printers[t], result.Type, eval.ElemType(typ.Results[k])))
			}
			b.Line("func.call @%s(%s) : (%s) -> ()", printers[t], result, t)
		}
		text.WriteString(b.Func(fmt.Sprint("call", i)))
		main.Line("func.call @call%d() : () -> ()", i)
	}
	return text.String() + main.Func("main")
}

func typeOf(t *mlir.Type) build.Type {
	if t.Kind != mlir.TensorType {
		return build.Scalar(t.Text)
	}
	return build.Tensor(t.Elem.Text, lists.Convert[int](t.Shape)).Hiding(func(d int) bool { return t.Shape[d] == mlir.Dynamic })
}

func constant(b *build.Builder, v *eval.Tensor, t build.Type) *build.Value {
	literal := func(i int) string {
		if v.Elem.Kind == mlir.FloatType {
			return fmt.Sprintf("0x%X", v.At(int64(i)).Bits)
		}
		return v.At(int64(i)).Format(v.Elem)
	}
	shape := lists.Convert[int](v.Shape)
	switch {
	case t.String() == "i1":
		return b.Op(t, "arith.constant %s", literal(0))
	case t.IsScalar:
		return b.Number(t.Elem, literal(0))
	case v.Len() == 0:
		return b.Cast(b.Empty(t.Elem, build.Literals(shape)), t.Dynamic)
	}
	return b.Cast(b.Table(build.Tensor(t.Elem, shape), literal), t.Dynamic)
}

// printer returns a function that prints the sizes of a value, then the bits of each element.
func printer(name string, t build.Type, elem *mlir.Type) string {
	b := build.New(&build.Tape{})
	x := b.Argument(t)
	sizes, zero, one := b.Dims(x), b.Operand(build.Literal(0)), b.Operand(build.Literal(1))
	for _, size := range sizes {
		b.Line("vector.print %s : index", size)
	}
	var position []build.Index
	for d, size := range sizes {
		position = append(position, build.Index{Text: fmt.Sprint("%i", d)})
		b.Line("scf.for %s = %s to %s step %s {", position[d], zero, size, one)
	}
	if !t.IsScalar {
		x = b.Extract(x, position...)
	}
	switch elem.Kind {
	case mlir.FloatType:
		x = b.Convert("bitcast", x, fmt.Sprint("i", elem.Width))
	case mlir.IndexType:
		x = b.Convert("index_cast", x, "i64")
	}
	if x.Elem != "i64" {
		x = b.Convert("extui", x, "i64")
	}
	b.Line("vector.print %s%s", build.Typed(x), strings.Repeat("\n}", len(sizes)))
	return b.Func(name)
}
