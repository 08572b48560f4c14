package eval

import "github.com/satin/satin/internal/mlir"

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
	"bufferization.to_tensor": func(x exec) { x.give(x.clone(x.tensor(0))) },
	"bufferization.alloc_tensor": func(x exec) {
		if len(x.in) > 0 && !isScalar(x.op.Operands[0].Type) {
			x.give(x.tensor(0))
		} else {
			empty(x)
		}
	},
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
