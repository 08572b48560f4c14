package eval

import (
	"slices"
	"strings"

	"github.com/satin/satin/internal/mlir"
)

// A memref is a Tensor that changes in place. Ops that make views of one are opaque.
var memrefOps = map[string]func(exec){
	"memref.alloc":      empty,
	"memref.alloca":     empty,
	"memref.dealloc":    func(exec) {},
	"memref.global":     func(exec) {},
	"memref.get_global": func(x exec) { x.give(x.global(x.Resolve(x.op, x.op.Attrs.Get("name").(mlir.Symbol)))) },
	"memref.cast":       func(x exec) { x.set(x.out[0], x.regs[x.in[0]], x.resultType()) },
	"memref.dim":        dim,
	"memref.load":       extract,
	"memref.store":      func(x exec) { x.tensor(1).Set(x.offset(x.tensor(1), 2), x.scalar(0)) },
	"memref.copy": func(x exec) {
		from, to := x.tensor(0), x.tensor(1)
		x.sameShape(to.Shape, from.Shape)
		x.move(whole(to), whole(from), from.Shape)
	},
	"bufferization.to_tensor":                  ifTyped(func(x exec) { x.give(x.clone(x.tensor(0))) }),
	"bufferization.materialize_in_destination": ifTyped(materialize),
	"bufferization.alloc_tensor": func(x exec) {
		if len(x.in) > 0 && !isScalar(x.op.Operands[0].Type) {
			x.give(x.tensor(0))
		} else {
			empty(x)
		}
	},
}

// plainOps gives the number of operands of the ops that can be run even where
// the parser leaves them opaque, as their operands are all there is to read.
var plainOps = map[string]int{
	"memref.copy": 2, "memref.dealloc": 1, "bufferization.to_tensor": 1, "bufferization.materialize_in_destination": 2,
}

// isPlain reports whether an opaque op is one of plainOps, without attributes.
func isPlain(op *mlir.Op, file *mlir.File) bool {
	operands, ok := plainOps[op.Name]
	return ok && len(op.Operands) == operands && !strings.Contains(op.Text(file), "{")
}

// ifTyped leaves an op opaque if an operand was made up without a known type.
func ifTyped(run func(exec)) func(exec) {
	return func(x exec) {
		if slices.ContainsFunc(x.tensors(0), func(t *Tensor) bool { return t.Elem.Kind == mlir.OtherType }) {
			opaque(x)
		} else {
			run(x)
		}
	}
}

// materialize has a result if its destination is a tensor, and otherwise writes to it.
func materialize(x exec) {
	from, to := x.tensor(0), x.tensor(1)
	x.sameShape(to.Shape, from.Shape)
	if len(x.out) > 0 {
		x.give(from)
	} else {
		x.move(whole(to), whole(from), from.Shape)
	}
}

func (x exec) global(def *mlir.Op) *Tensor {
	if def == nil || def.Opaque {
		fail(Unsupported, "cannot read the global")
	}
	name := SymbolName(def)
	if g, ok := x.globals[name]; ok {
		return g.Final
	}
	var t *Tensor
	switch initial := def.Attrs.Get("initial_value").(type) {
	case *mlir.Elements:
		t = x.elements(def, initial)
	case mlir.Unit:
		t = x.allocResult(x.resultType().Shape)
	case nil: // defined in another file
		t = x.elements(def, &mlir.Elements{Type: x.resultType(), Resource: name})
	default:
		fail(Unsupported, "cannot read the global")
	}
	if x.globals == nil {
		x.globals = map[string]Global{}
	}
	x.globals[name] = Global{x.clone(t), t}
	return t
}
